/* Decides whether an output matches an answer, streaming, in constant memory.
 *
 * Both texts are read as tokens with gaps of white space between them. A token that differs is a
 * wrong answer. The rules differ only in which gaps must agree; if one does not, and every
 * token does, that is a presentation error. */
#include "compare/compare.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ----------------------------------------------------------------------------------------------
 * Compares an output with an answer when the order of their lines or elements is free.
 * Unlike the other comparisons, this holds both in memory. */

/* Under a tolerance, parts with nearly the same numbers may sort differently in the two texts. A
 * partner is looked for this far ahead, which keeps a wrong output from costing quadratic time. */
enum { MOST_TRIED_PARTNERS = 1000 };

static bool is_separator(char c) {
    return is_space(c) || c == ',' || c == '[' || c == ']';
}

OrderPart compare_part(Arena *arena, const Comparison *comparison, Str text, int64_t offset) {
    OrderPart part = {.text = text, .offset = offset, .key = text};
    if (comparison->ignore_case) part.key = (Str){str_lower(arena, text), text.size};
    if (!comparison->tolerant) return part;
    Buffer key = {.arena = arena};
    size_t numbers = 0;
    for (Str rest = part.key; rest.size;) {
        size_t size = 0;
        while (size < rest.size && !is_separator(rest.data[size])) size++;
        double number;
        if (str_to_real(str_slice(rest, 0, size), &number))
            part.weight += number * sqrt((double)++numbers); /* so that 1 2 and 2 1 differ */
        else
            buffer_add(&key, str_slice(rest, 0, size));
        rest = str_skip(rest, size + 1);
    }
    part.key = buffer_str(&key);
    return part;
}

static int by_key(const void *left, const void *right) {
    const OrderPart *a = left, *b = right;
    if (a->key.size != b->key.size) return a->key.size < b->key.size ? -1 : 1;
    int bytes = a->key.size ? memcmp(a->key.data, b->key.data, a->key.size) : 0;
    return bytes ? bytes : (a->weight > b->weight) - (a->weight < b->weight);
}

static void sort(OrderParts parts) {
    if (parts.count) qsort(parts.items, parts.count, sizeof *parts.items, by_key);
}

Str compare_join_sorted(Arena *arena, OrderParts parts, const char *separator) {
    Buffer text = {.arena = arena};
    sort(parts);
    for (size_t i = 0; i < parts.count; i++) {
        if (i) buffer_text(&text, separator);
        buffer_add(&text, parts.items[i].text);
    }
    return buffer_str(&text);
}

static bool parts_match(const Comparison *comparison, Str expected, Str actual) {
    if (!comparison->tolerant && str_equal(expected, actual)) return true;
    Scanner answer, output;
    scanner_open(&answer, stream_of(&expected), 0);
    scanner_open(&output, stream_of(&actual), 0);
    return comparison->rule->compare(comparison, &answer, &output).verdict == VERDICT_ACCEPTED;
}

/* Moves a partner for `wanted` to the front of `rest`, if there is one. */
static bool take_partner(const Comparison *comparison, const OrderPart *wanted, OrderPart *rest,
                         size_t count) {
    size_t tries = MIN(count, comparison->tolerant ? MOST_TRIED_PARTNERS : 1);
    for (size_t i = 0; i < tries && str_equal(rest[i].key, wanted->key); i++) {
        if (!parts_match(comparison, wanted->text, rest[i].text)) continue;
        OrderPart partner = rest[i];
        memmove(rest + 1, rest, i * sizeof *rest);
        rest[0] = partner;
        return true;
    }
    return false;
}

Difference compare_match_parts(const Comparison *comparison, OrderParts expected, OrderParts actual,
                               Difference ends) {
    sort(expected);
    sort(actual);
    size_t paired = 0;
    while (paired < MIN(expected.count, actual.count) &&
           take_partner(comparison, &expected.items[paired], &actual.items[paired],
                        actual.count - paired))
        paired++;
    bool lacks = paired < expected.count, exceeds = paired < actual.count;
    if (!lacks && !exceeds) return (Difference){.verdict = VERDICT_ACCEPTED};
    if (lacks) ends.answer_offset = expected.items[paired].offset;
    if (exceeds) ends.output_offset = actual.items[paired].offset;
    /* Of two parts that differ, the one that sorts first is certain to have no partner. */
    if (lacks && exceeds) lacks = by_key(&expected.items[paired], &actual.items[paired]) <= 0;
    ends.verdict = VERDICT_WRONG_ANSWER;
    ends.reason = lacks ? "the order is free, but the output lacks what is expected here"
                        : "the order is free, but the output has this too many times";
    return ends;
}

/* Blanks between words are free too, and so are empty lines. */
static OrderParts lines_of(Arena *arena, const Comparison *comparison, Str text) {
    OrderParts lines = {0};
    for (Str rest = text, line; str_next_line(&rest, &line);) {
        line = str_trim(line);
        if (!line.size) continue;
        OrderParts words = {0};
        Buffer spaced = {.arena = arena};
        for (Str more = line, word; str_next_word(&more, &word);) {
            if (comparison->order == ORDER_FREE_NESTED)
                PUSH(arena, &words, compare_part(arena, comparison, word, 0));
            if (spaced.size) buffer_byte(&spaced, ' ');
            buffer_add(&spaced, word);
        }
        Str tidy = words.count ? compare_join_sorted(arena, words, " ") : buffer_str(&spaced);
        PUSH(arena, &lines, compare_part(arena, comparison, tidy, line.data - text.data));
    }
    return lines;
}

Str compare_read_all(Arena *arena, Stream stream) {
    Buffer text = {.arena = arena};
    for (size_t size = SCANNER_WINDOW; size == SCANNER_WINDOW;) {
        char *room = buffer_reserve(&text, SCANNER_WINDOW);
        size = stream.read(stream.source, (int64_t)text.size, room, SCANNER_WINDOW);
        buffer_resize(&text, text.size + size);
    }
    return buffer_str(&text);
}

static Difference order_compare(const Comparison *comparison, Stream answer, Stream output) {
    Arena arena = {0};
    Str expected = compare_read_all(&arena, answer), actual = compare_read_all(&arena, output);
    Difference found;
    if (comparison->rule->in_any_order) {
        found = comparison->rule->in_any_order(&arena, comparison, expected, actual);
    } else {
        Difference ends = {.answer_offset = (int64_t)expected.size,
                           .output_offset = (int64_t)actual.size};
        found = compare_match_parts(comparison, lines_of(&arena, comparison, expected),
                                    lines_of(&arena, comparison, actual), ends);
    }
    arena_free(&arena);
    /* cppcheck-suppress returnDanglingLifetime ; a Difference holds only offsets and a constant */
    return found;
}

/* ----------------------------------------------------------------------------------------------
 * The rules of comparison. */

typedef enum { GAPS_FREE, GAPS_LINES, GAPS_EXACT } Layout;

static size_t common_prefix(Str a, Str b) {
    size_t size = MIN(a.size, b.size), at = 0;
    while (at + 8 <= size && memcmp(a.data + at, b.data + at, 8) == 0) at += 8;
    while (at < size && a.data[at] == b.data[at]) at++;
    return at;
}

/* Passes over identical text at memory speed, stopping at the start of a gap. */
static void skip_identical(Scanner *answer, Scanner *output) {
    Str ahead = scanner_look(answer);
    size_t size = common_prefix(ahead, scanner_look(output));
    while (size && !is_space(ahead.data[size - 1])) size--;
    while (size && is_space(ahead.data[size - 1])) size--;
    scanner_advance(answer, size);
    scanner_advance(output, size);
}

static Str without_sign(Str token) {
    return str_skip(token, token.size && (token.data[0] == '-' || token.data[0] == '+'));
}

static bool is_integer(Str token) {
    Str digits = without_sign(token);
    for (size_t i = 0; i < digits.size; i++)
        if (!is_digit(digits.data[i])) return false;
    return digits.size > 0;
}

bool compare_as_numbers(const Comparison *comparison, Str expected, Str actual) {
    double x, y;
    if (!comparison->tolerant || !str_to_real(expected, &x) || !str_to_real(actual, &y))
        return false;
    double allowed = MAX(comparison->relative_tolerance * fabs(x), comparison->absolute_tolerance);
    /* The ICPC jury's validator makes neither of the two exceptions that follow. */
    if (comparison->rule == &compare_icpc) return fabs(y - x) <= allowed;
    /* Whole numbers must be the same, but a small negative number is rounded to -0. */
    if (is_integer(expected) && is_integer(actual)) return x == 0 && y == 0;
    /* Reading decimals rounds them, which must not push a value on the bound over it. */
    double rounding = 2 * DBL_EPSILON * MAX(fabs(x), fabs(y));
    return fabs(y - x) <= allowed + rounding;
}

bool compare_texts(const Comparison *comparison, Str expected, Str actual) {
    return comparison->ignore_case ? str_equal_folded(expected, actual)
                                   : str_equal(expected, actual);
}

bool compare_take_tokens(const Comparison *comparison, Scanner *answer, Scanner *output,
                         Str (*take)(Scanner *)) {
    Str expected = take(answer), actual = take(output);
    if (comparison->tolerant && comparison->rule != &compare_icpc &&
        str_equal_folded(without_sign(actual), STR("nan")))
        return false;
    if (!compare_texts(comparison, expected, actual))
        return MAX(expected.size, actual.size) < SCANNER_LOOKAHEAD &&
               compare_as_numbers(comparison, expected, actual);
    while (expected.size == SCANNER_LOOKAHEAD) {
        expected = take(answer);
        if (!compare_texts(comparison, expected, take(output))) return false;
    }
    return true;
}

/* Passes over blanks, and says whether a line feed follows them. */
static bool skip_to_line_feed(Scanner *scanner) {
    for (int c; is_space(c = scanner_peek(scanner)); scanner_advance(scanner, 1))
        if (c == '\n') return true;
    return false;
}

/* Takes the white space off both texts, and says whether it agrees as far as the layout cares. If
 * not, `at` is the first byte that makes it differ. */
static bool take_gaps(Layout layout, Scanner *answer, Scanner *output, Difference *at) {
    bool agree = true;
    while (agree && (is_space(scanner_peek(answer)) || is_space(scanner_peek(output)))) {
        if (scanner_peek(answer) != scanner_peek(output)) {
            *at = compare_here(VERDICT_PRESENTATION, answer, output);
            agree = layout == GAPS_LINES && skip_to_line_feed(answer) && skip_to_line_feed(output);
        }
        scanner_advance(answer, agree);
        scanner_advance(output, agree);
    }
    scanner_skip_space(answer);
    scanner_skip_space(output);
    return agree;
}

static Difference by_layout(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Layout layout = comparison->rule == &compare_lines ? GAPS_LINES : GAPS_FREE;
    if (comparison->rule == &compare_exact || comparison->space_sensitive) layout = GAPS_EXACT;
    Difference found = {.verdict = VERDICT_ACCEPTED};
    for (bool ended = false; !ended;) {
        if (!comparison->tolerant) skip_identical(answer, output);
        Difference here;
        bool agree = take_gaps(layout, answer, output, &here);
        ended = scanner_peek(answer) == SCANNER_END && scanner_peek(output) == SCANNER_END;
        bool matters = layout == GAPS_EXACT || (layout == GAPS_LINES && !ended);
        if (!agree && matters && found.verdict == VERDICT_ACCEPTED) found = here;

        here = compare_here(VERDICT_WRONG_ANSWER, answer, output);
        if (!compare_take_tokens(comparison, answer, output, scanner_token)) return here;
    }
    return found;
}

static Difference as_icpc(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Difference found = by_layout(comparison, answer, output);
    if (found.verdict != VERDICT_PRESENTATION) return found;
    return (Difference){VERDICT_WRONG_ANSWER, found.answer_offset, found.output_offset,
                        "white space counts in this problem"};
}

const CompareRule compare_icpc = {"icpc", as_icpc, .accepts_copy = true};
const CompareRule compare_lines = {"lines", by_layout, .accepts_copy = true};
const CompareRule compare_tokens = {"tokens", by_layout, .accepts_copy = true};
const CompareRule compare_exact = {"exact", by_layout, .accepts_copy = true};

/* ----------------------------------------------------------------------------------------------
 * Compares only what all right answers share. */

/* The words of a line that say whether there is an answer, in lower case. A number such as -1 says
 * that only if it stands alone. */
static const char *verdict_of(Arena *arena, const Comparison *comparison, Str line) {
    Buffer verdict = {.arena = arena};
    Words known = comparison->alternatives.verdict_words;
    if (str_contains(line, ": ")) line = str_after(line, ": "); /* "Case #1: -1" */
    for (Str rest = line, word; str_next_word(&rest, &word);)
        for (size_t i = 0; i < known.count; i++)
            if (str_equal_folded(word, str(known.items[i])) &&
                (is_letter(word.data[0]) || word.size == str_trim(line).size))
                buffer_text(&verdict, known.items[i]);
    return verdict.size ? verdict.data : "";
}

/* The verdicts must come in the same order. Between them, the lines may differ in number. */
static Difference by_verdicts(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Difference found = {.verdict = VERDICT_ACCEPTED};
    if (comparison->alternatives.verdict_words.count == 0) return found;
    Arena arena = {0};
    Str expected = compare_read_all(&arena, answer->stream),
        actual = compare_read_all(&arena, output->stream);
    Buffer wanted = {.arena = &arena}, given = {.arena = &arena};
    for (Str x = expected, y = actual; x.size || y.size;) {
        Difference here = {VERDICT_WRONG_ANSWER, (int64_t)(expected.size - x.size),
                           (int64_t)(actual.size - y.size),
                           "they disagree on whether there is an answer"};
        Str left = {0}, right = {0};
        str_next_line(&x, &left);
        str_next_line(&y, &right);
        const char *a = verdict_of(&arena, comparison, left),
                   *b = verdict_of(&arena, comparison, right);
        if (found.verdict == VERDICT_ACCEPTED && strcmp(a, b) != 0) found = here;
        buffer_text(&wanted, a);
        buffer_text(&given, b);
    }
    if (str_equal(buffer_str(&wanted), buffer_str(&given))) found.verdict = VERDICT_ACCEPTED;
    arena_free(&arena);
    return found;
}

static Difference by_start(const Comparison *comparison, Scanner *answer, Scanner *output) {
    scanner_skip_space(answer);
    scanner_skip_space(output);
    for (bool ended = false; !ended;) {
        bool answer_ends = skip_to_line_feed(answer), output_ends = skip_to_line_feed(output);
        Difference here = compare_here(VERDICT_WRONG_ANSWER, answer, output);
        answer_ends |= scanner_peek(answer) == SCANNER_END;
        output_ends |= scanner_peek(output) == SCANNER_END;
        if (answer_ends != output_ends ||
            (!answer_ends && !compare_take_tokens(comparison, answer, output, scanner_token)))
            return here;
        ended = answer_ends || comparison->rule == &compare_first_word;
    }
    return by_verdicts(comparison, answer, output);
}

const CompareRule compare_first_word = {"first-word", by_start, true, .part = "the first word"};
const CompareRule compare_first_line = {"first-line", by_start, true, .part = "the first line"};
const CompareRule compare_verdicts = {"verdicts", by_verdicts, true,
                                      .part = "whether there is an answer"};

Difference compare_streams(const Comparison *comparison, Stream answer, Stream output) {
    Scanner expected, actual;
    scanner_open(&expected, answer, 0);
    scanner_open(&actual, output, 0);
    Difference found = comparison->rule->compare(comparison, &expected, &actual);
    bool differs = found.verdict == VERDICT_WRONG_ANSWER || found.verdict == VERDICT_PRESENTATION;
    /* cppcheck-suppress returnDanglingLifetime ; a Difference holds only offsets */
    if (!differs || comparison->order == ORDER_FIXED || comparison->rule->part) return found;
    return order_compare(comparison, answer, output);
}

bool compare_accepts_copy(const Comparison *comparison) {
    return comparison->rule->accepts_copy && !comparison->tolerant; /* nan never passes */
}
