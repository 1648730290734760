/* Compares an output with an answer as the values that they write, such as [1,2] and "text".
 *
 * Both are read in step as punctuation, strings and words. Equal values have equal sequences of
 * those, so nothing needs to be parsed or remembered. */
#include "function/compare_values.h"

#include "base/unicode.h"
#include "function/value.h"
#include "language/source.h"

/* A word of SCANNER_LOOKAHEAD bytes or more comes in pieces, as with scanner_token. */
static Str take_word(Scanner *scanner) {
    Str word = value_word(str_slice(scanner_look(scanner), 0, SCANNER_LOOKAHEAD));
    scanner_advance(scanner, word.size);
    return word;
}

/* Numbers */

/* 0.DIGITS times ten to the `exponent`. The digits may have a point among them. */
typedef struct {
    bool negative, integer;
    Str digits; /* no zeros at either end, so none at all for 0 */
    int64_t exponent;
} Decimal;

static bool parse_decimal(Str word, Decimal *number) {
    bool negative = str_starts(word, "-");
    word = str_skip(word, negative || str_starts(word, "+"));
    size_t end = 0, point = NOT_FOUND;
    for (; end < word.size; end++) {
        if (word.data[end] == '.' && point == NOT_FOUND)
            point = end;
        else if (!is_digit(word.data[end]))
            break;
    }
    if (end == (point != NOT_FOUND)) return false;
    int64_t exponent = 0;
    if (end < word.size &&
        (to_lower(word.data[end]) != 'e' || !str_to_integer(str_skip(word, end + 1), &exponent) ||
         exponent < INT32_MIN || exponent > INT32_MAX))
        return false;

    bool integer = point == NOT_FOUND && end == word.size;
    size_t first = 0;
    point = MIN(point, end);
    while (first < end && (word.data[first] == '0' || first == point)) first++;
    while (end > first && (word.data[end - 1] == '0' || end - 1 == point)) end--;
    exponent += (int64_t)point - (int64_t)first + (first > point);
    *number = (Decimal){negative, integer, str_slice(word, first, end), exponent};
    return true;
}

static bool decimals_equal(Decimal a, Decimal b) {
    if (!a.digits.size || !b.digits.size) return a.digits.size == b.digits.size;
    size_t i = 0, j = 0;
    for (; i < a.digits.size && j < b.digits.size; i++, j++) {
        i += a.digits.data[i] == '.';
        j += b.digits.data[j] == '.';
        if (a.digits.data[i] != b.digits.data[j]) return false;
    }
    return i == a.digits.size && j == b.digits.size && a.negative == b.negative &&
           a.exponent == b.exponent;
}

static bool numbers_match(const Comparison *comparison, Str expected, Str actual) {
    Decimal a, b;
    double x, y;
    if (!parse_decimal(expected, &a) || !parse_decimal(actual, &b)) return false;
    if (decimals_equal(a, b)) return true;
    return comparison->tolerant && !(a.integer && b.integer) && str_to_real(expected, &x) &&
           str_to_real(actual, &y) && compare_numbers(comparison, x, y);
}

/* Words */

static Str without_python(Str word) {
    if (str_is(word, "True")) return STR("true");
    if (str_is(word, "False")) return STR("false");
    return str_is(word, "None") ? STR("null") : word;
}

static bool take_matching_words(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Str expected = take_word(answer), actual = take_word(output);
    if (comparison->tolerant &&
        str_equal_folded(str_skip(actual, str_starts(actual, "-")), STR("nan")))
        return false;
    if (!compare_texts(comparison, expected, actual))
        return MAX(expected.size, actual.size) < SCANNER_LOOKAHEAD &&
               (compare_texts(comparison, without_python(expected), without_python(actual)) ||
                numbers_match(comparison, expected, actual));
    while (expected.size == SCANNER_LOOKAHEAD) {
        expected = take_word(answer);
        if (!compare_texts(comparison, expected, take_word(output))) return false;
    }
    return true;
}

/* Strings */

enum { STRING_CLOSED = -1, STRING_UNCLOSED = -2, STRAY_BYTE = 0x110000 };

/* The next character of a string. A byte that is not UTF-8 comes as STRAY_BYTE plus its value. */
static int32_t take_character(Scanner *scanner, int quote, bool fold) {
    Str ahead = scanner_look(scanner), rest = ahead;
    if (!ahead.size) return STRING_UNCLOSED;
    int32_t code = value_take_character(&rest);
    scanner_advance(scanner, ahead.size - rest.size);
    if (ahead.data[0] == quote) return STRING_CLOSED;
    if (code == UNICODE_INVALID) return STRAY_BYTE + (unsigned char)ahead.data[0];
    return fold && is_letter(code) ? to_lower((char)code) : code;
}

static bool take_matching_strings(const Comparison *comparison, Scanner *answer, Scanner *output,
                                  Difference *at) {
    int answer_quote = scanner_peek(answer), output_quote = scanner_peek(output);
    scanner_advance(answer, 1);
    scanner_advance(output, 1);
    for (int32_t code = 0; code >= 0;) {
        at->answer_offset = scanner_offset(answer);
        at->output_offset = scanner_offset(output);
        code = take_character(answer, answer_quote, comparison->ignore_case);
        if (code != take_character(output, output_quote, comparison->ignore_case)) return false;
    }
    return true;
}

/* The whole text */

static void skip_heading(Scanner *scanner) {
    Str ahead = scanner_look(scanner), rest = ahead;
    example_take_heading(&rest, HEADING_OUTPUT);
    scanner_advance(scanner, ahead.size - rest.size);
}

static void skip_blanks(Scanner *scanner) {
    for (size_t skipped = 1; skipped;) {
        Str ahead = scanner_look(scanner);
        skipped = ahead.size - value_skip_blanks(ahead).size;
        scanner_advance(scanner, skipped);
    }
}

/* The nulls at the end of a tree mean nothing. */
static void skip_last_nulls(Scanner *scanner) {
    Str ahead = scanner_look(scanner), rest = ahead;
    while (str_starts(rest, ",")) {
        Str item = value_skip_blanks(str_skip(rest, 1)), word = value_word(item);
        if (!str_is(without_python(word), "null")) return;
        rest = value_skip_blanks(str_skip(item, word.size));
    }
    if (rest.size && value_punctuation(rest.data[0]) == ']')
        scanner_advance(scanner, ahead.size - rest.size);
}

static Difference by_values(const Comparison *comparison, Scanner *answer, Scanner *output) {
    skip_heading(answer);
    skip_heading(output);
    for (bool started = false;; started = true) {
        skip_blanks(output);
        bool ended = scanner_peek(output) == SCANNER_END;
        bool complete = ended && started && example_is_afterword(scanner_look(answer));
        skip_blanks(answer);
        if (comparison->rule == &compare_trees && scanner_peek(answer) != scanner_peek(output)) {
            skip_last_nulls(answer);
            skip_last_nulls(output);
        }
        Difference here = {VERDICT_WRONG_ANSWER, scanner_offset(answer), scanner_offset(output),
                           NULL};
        int x = scanner_peek(answer), y = scanner_peek(output);
        if (ended) {
            if (x == SCANNER_END || complete) here.verdict = VERDICT_ACCEPTED;
            return here;
        }
        if (value_punctuation(x) || value_punctuation(y) || x == SCANNER_END) {
            if (x == SCANNER_END || value_punctuation(x) != value_punctuation(y)) return here;
            scanner_advance(answer, 1);
            scanner_advance(output, 1);
        } else if (value_is_quote(x) != value_is_quote(y)) {
            here.reason = "only one of them is a string in quotes";
            return here;
        } else if (value_is_quote(x)) {
            if (!take_matching_strings(comparison, answer, output, &here)) return here;
        } else if (!take_matching_words(comparison, answer, output)) {
            return here;
        }
    }
}

/* In any order */

static Str sorted_inside(Arena *arena, const Comparison *comparison, Value value);

static OrderParts parts_of(Arena *arena, const Comparison *comparison, Str whole, Value list) {
    OrderParts parts = {0};
    Value item;
    for (Str rest = value_inside(list); value_next(&rest, &item);)
        PUSH(arena, &parts,
             compare_part(arena, comparison, sorted_inside(arena, comparison, item),
                          item.text.data - whole.data));
    return parts;
}

/* The value as compact JSON, with its lists sorted if their order is free. */
static Str sorted_inside(Arena *arena, const Comparison *comparison, Value value) {
    Buffer text = {.arena = arena};
    if (value.kind == VALUE_LIST && comparison->order == ORDER_FREE_NESTED) {
        OrderParts parts = parts_of(arena, comparison, value.text, value);
        buffer_format(&text, "[%s]", compare_join_sorted(arena, parts, ",").data);
    } else {
        value_write(&text, value);
    }
    return buffer_str(&text);
}

typedef struct {
    Arena *arena;
    const Comparison *comparison;
    Str answer, output;
} Texts;

/* The lists of the outer `fixed` levels keep their order. */
static Difference match_values(const Texts *texts, Value expected, Value actual, int fixed) {
    Difference here = {VERDICT_WRONG_ANSWER, expected.text.data - texts->answer.data,
                       actual.text.data - texts->output.data, NULL};
    if (expected.kind != VALUE_LIST || actual.kind != VALUE_LIST) {
        if (compare_same_part(texts->comparison, expected.text, actual.text))
            here.verdict = VERDICT_ACCEPTED;
        return here;
    }
    if (!fixed)
        return compare_match_parts(
            texts->comparison, parts_of(texts->arena, texts->comparison, texts->answer, expected),
            parts_of(texts->arena, texts->comparison, texts->output, actual), here);
    Str answer = value_inside(expected), output = value_inside(actual);
    for (;;) {
        bool more_expected = value_next(&answer, &expected), more = value_next(&output, &actual);
        if (!more_expected && !more) here.verdict = VERDICT_ACCEPTED;
        if (!more_expected || !more) return here;
        Difference found = match_values(texts, expected, actual, fixed - 1);
        if (found.verdict != VERDICT_ACCEPTED) return found;
    }
}

/* `ordered` stands if either text is not a sequence of values. */
static Difference in_any_order(Arena *arena, const Comparison *comparison, Str answer, Str output,
                               Difference ordered) {
    const Texts texts = {arena, comparison, answer, output};
    int fixed = comparison->rule == &compare_call_results ? 1 : 0;
    example_take_heading(&answer, HEADING_OUTPUT);
    example_take_heading(&output, HEADING_OUTPUT);
    Difference found;
    do {
        Value expected, actual;
        const char *wanted;
        if (!value_take(&answer, &expected, &wanted) || !value_take(&output, &actual, &wanted))
            return ordered;
        found = match_values(&texts, expected, actual, fixed);
    } while (found.verdict == VERDICT_ACCEPTED && value_skip_blanks(output).size);
    return found.verdict != VERDICT_ACCEPTED || example_is_afterword(answer) ? found : ordered;
}

const CompareRule compare_values = {"values", by_values, true, in_any_order, NULL};
const CompareRule compare_trees = {"values", by_values, true, in_any_order, NULL};
const CompareRule compare_call_results = {"values", by_values, true, in_any_order, NULL};

/* ----------------------------------------------------------------------------------------------
 * Guesses when a function's wrong answer may be one of several right ones. */

#define REMEDY "that needs a checker in programs/"

static bool has_any_word(Str text, Words words) {
    for (size_t i = 0; i < words.count; i++)
        if (source_has_word(text, words.items[i])) return true;
    return false;
}

/* As in "[2,1] would also be accepted" and "Another valid answer is 3". */
static bool explains_other_answers(Arena *arena, Str answer) {
    Words verdicts = WORDS("accepted", "acceptable", "valid", "correct", "possible");
    for (Str rest = str(str_lower(arena, answer)), sentence; str_next_piece(&rest, '.', &sentence);)
        if (has_any_word(sentence, WORDS("also", "another")) && has_any_word(sentence, verdicts))
            return true;
    return false;
}

/* A single function that draws lots is more likely choosing a pivot. */
const char *compare_values_hint(Arena *arena, const Signature *signature, Str source, Str answer) {
    Words randomness =
        WORDS("rand", "random", "Random", "randint", "randrange", "choice", "mt19937");
    if (signature->calls.count && has_any_word(source, randomness))
        return "it uses random numbers; if its results may be random, " REMEDY;
    return explains_other_answers(arena, answer)
               ? "the explanation speaks of other answers; if several are right, " REMEDY
               : NULL;
}
