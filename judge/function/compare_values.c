/* Compares an output with an answer as the values that they write, such as [1,2] and "text". */
#include "function/compare_values.h"

#include <math.h>

#include "language/source.h"

typedef struct {
    Arena *arena;
    const Comparison *comparison;
    Str answer, output;
} Texts;

/* A wrong answer that shows at the start of these pieces of the two texts. */
static Difference wrong_at(const Texts *texts, Str expected, Str actual, const char *reason) {
    return (Difference){VERDICT_WRONG_ANSWER, expected.data - texts->answer.data,
                        actual.data - texts->output.data, reason};
}

static const Difference accepted = {.verdict = VERDICT_ACCEPTED};

static Str without_python(Str word) {
    if (str_is(word, "True")) return STR("true");
    if (str_is(word, "False")) return STR("false");
    return str_is(word, "None") ? STR("null") : word;
}

static bool words_match(const Comparison *comparison, Str expected, Str actual) {
    double x, y;
    if (comparison->tolerant &&
        str_equal_folded(str_skip(actual, str_starts(actual, "-")), STR("nan")))
        return false;
    if (compare_texts(comparison, without_python(expected), without_python(actual))) return true;
    if (!str_to_real(expected, &x) || !str_to_real(actual, &y)) return false;
    /* From 2^53 on, a double cannot tell whole numbers apart, but their digits can. */
    bool equal = x == y && (fabs(x) < 0x1p53 ||
                            str_equal(str_before(expected, "."), str_before(actual, ".")));
    return equal || compare_as_numbers(comparison, expected, actual);
}

static int32_t take_character(const Comparison *comparison, Str *rest) {
    int32_t code = value_take_character(rest);
    return comparison->ignore_case && is_letter(code) ? to_lower((char)code) : code;
}

/* Each is what stands between the quotes. */
static Difference match_strings(const Texts *texts, Str expected, Str actual) {
    while (expected.size || actual.size) {
        Difference here = wrong_at(texts, expected, actual, NULL);
        if (!expected.size || !actual.size ||
            take_character(texts->comparison, &expected) !=
                take_character(texts->comparison, &actual))
            return here;
    }
    return accepted;
}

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

/* The lists of the outer `fixed` levels keep their order. */
static Difference match_values(const Texts *texts, Value expected, Value actual, int fixed) {
    const Comparison *comparison = texts->comparison;
    Difference here = wrong_at(texts, expected.text, actual.text, NULL);
    if (expected.kind == VALUE_STRING && actual.kind == VALUE_STRING)
        return match_strings(texts, value_inside(expected), value_inside(actual));
    if (expected.kind == VALUE_STRING || actual.kind == VALUE_STRING)
        here.reason = "only one of them is a string in quotes";
    if (expected.kind != VALUE_LIST || actual.kind != VALUE_LIST)
        return words_match(comparison, expected.text, actual.text) ? accepted : here;
    if (!fixed)
        return compare_match_parts(comparison,
                                   parts_of(texts->arena, comparison, texts->answer, expected),
                                   parts_of(texts->arena, comparison, texts->output, actual), here);
    for (Str answer = value_inside(expected), output = value_inside(actual);;) {
        bool more_expected = value_next(&answer, &expected), more = value_next(&output, &actual);
        if (!more_expected && !more) return accepted;
        if (more_expected && more) {
            here = match_values(texts, expected, actual, fixed - 1);
            if (here.verdict != VERDICT_ACCEPTED) return here;
        } else if (comparison->rule != &compare_trees ||
                   (more ? actual : expected).kind != VALUE_NULL) {
            /* Only the nulls at the end of a tree mean nothing. */
            return wrong_at(texts, expected.text, actual.text, NULL);
        }
    }
}

/* A text holds one value, or one for each of several cases. */
static Difference match_texts(const Texts *texts, int fixed) {
    Str answer = texts->answer, output = texts->output;
    example_take_heading(&answer, HEADING_OUTPUT);
    example_take_heading(&output, HEADING_OUTPUT);
    do {
        Value expected, actual;
        const char *wanted;
        if (!value_take(&answer, &expected, &wanted)) {
            /* An answer that is no value has only its tokens to go by. */
            Comparison plain = *texts->comparison;
            plain.rule = &compare_tokens;
            return compare_streams(&plain, stream_of(&texts->answer), stream_of(&texts->output));
        }
        if (!value_take(&output, &actual, &wanted))
            return wrong_at(texts, expected.text, output,
                            actual.text.size ? "the output is not a whole value" : NULL);
        Difference found = match_values(texts, expected, actual, fixed);
        if (found.verdict != VERDICT_ACCEPTED) return found;
        output = value_skip_blanks(output);
    } while (output.size && value_skip_blanks(answer).size);
    return !output.size && example_is_afterword(answer)
               ? accepted
               : wrong_at(texts, value_skip_blanks(answer), output, NULL);
}

/* A short text is at hand already. */
static Str whole_text(Arena *arena, Scanner *scanner) {
    Str start = scanner_look(scanner);
    return scanner->ended ? start : compare_read_all(arena, scanner->stream);
}

static Difference by_values(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Arena arena = {0};
    Difference found = match_texts(
        &(Texts){&arena, comparison, whole_text(&arena, answer), whole_text(&arena, output)},
        DEEPEST_NESTING);
    arena_free(&arena);
    return found;
}

static Difference in_any_order(Arena *arena, const Comparison *comparison, Str answer, Str output) {
    return match_texts(&(Texts){arena, comparison, answer, output},
                       comparison->rule == &compare_call_results ? 1 : 0);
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
