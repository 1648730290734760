/* Guesses at the cause of a failure, only where the evidence supports one. */
#include "compare/hint.h"

#include <math.h>

#include "base/unicode.h"
#include "compare/excerpt.h"

#define LARGEST_ROUNDING_ERROR 0.01 /* beyond this, a number is wrong rather than imprecise */

#define NEXT_TO_NOTHING 1e-7

/* Comparing in any order holds both texts in memory, which a mere hint is worth only so far. */
#define LARGEST_REORDERED_TEXT (256 * KIB)

typedef struct {
    Arena *arena;
    const Comparison *comparison;
    Scanner answer, output;
    Cause cause;
} Mismatch;

static Str next_token(Scanner *scanner) {
    scanner_skip_space(scanner);
    return scanner_token(scanner);
}

static void go_to(Mismatch *facts, int64_t answer_offset, int64_t output_offset) {
    scanner_open(&facts->answer, facts->answer.stream, answer_offset);
    scanner_open(&facts->output, facts->output.stream, output_offset);
}

/* Each guess starts with the scanners at the difference. */

static const char *ends_early(Mismatch *facts) {
    if (next_token(&facts->output).size) return NULL;
    go_to(facts, 0, 0);
    return next_token(&facts->output).size ? "the output is cut short: what it has is right"
                                           : "nothing was printed";
}

/* The number at the scanner, which in function mode may be followed by a comma or a bracket. */
static bool take_integer(Scanner *scanner, int64_t *value) {
    Str token = next_token(scanner);
    return str_to_integer(str_slice(token, 0, MIN(str_find(token, ","), str_find(token, "]"))),
                          value);
}

static const char *right_by_a_modulus(Mismatch *facts) {
    static const int64_t moduli[] = {998244353, 1000000007, 1000000009};
    int64_t expected, actual;
    if (!take_integer(&facts->answer, &expected) || !take_integer(&facts->output, &actual) ||
        expected == actual)
        return NULL;
    for (size_t i = 0; i < COUNT(moduli); i++)
        if ((actual % moduli[i] + moduli[i]) % moduli[i] == expected)
            return str_format(facts->arena, "the value is right modulo %lld; %s",
                              (long long)moduli[i],
                              actual < 0 ? "add the modulus after a subtraction"
                                         : "take the remainder once more at the end");
    if (actual < INT32_MIN || actual > UINT32_MAX || (uint32_t)expected != (uint32_t)actual)
        return NULL;
    if (expected >= INT32_MIN && expected <= INT32_MAX)
        return "the value is right modulo 2^32; is it unsigned, or printed in the wrong format?";
    return "the value is right modulo 2^32: a 32-bit integer overflowed; use 64 bits";
}

static const char *not_a_number(Mismatch *facts) {
    Str actual = next_token(&facts->output);
    if (!facts->comparison->tolerant || !str_equal(actual, next_token(&facts->answer))) return NULL;
    return "nan never passes, even if the answer has it too";
}

static const char *letter_case(Mismatch *facts) {
    Comparison relaxed = *facts->comparison;
    relaxed.ignore_case = true;
    go_to(facts, 0, 0);
    if (relaxed.rule->compare(&relaxed, &facts->answer, &facts->output).verdict != VERDICT_ACCEPTED)
        return NULL;
    return "only the letter case differs";
}

static bool is_short(Stream text) {
    char byte;
    return text.read(text.source, LARGEST_REORDERED_TEXT, &byte, 1) == 0;
}

/* Where the answer is the numbers from 1 to n, their order is all that it says. */
static bool is_permutation(Mismatch *facts) {
    int64_t count = 0, sum = 0, largest = 0, value;
    go_to(facts, 0, 0);
    for (Str token; (token = next_token(&facts->answer)).size; count++) {
        if (!str_to_integer(token, &value) || value < 1 || value > INT32_MAX) return false;
        sum += value;
        largest = MAX(largest, value);
    }
    return count > 2 && largest == count && sum == count * (count + 1) / 2;
}

static const char *order(Mismatch *facts) {
    static const char *const settings[] = {
        [ORDER_FREE] = "--any-order, or `any_order = yes`",
        [ORDER_FREE_NESTED] = "--any-order=nested, or `any_order = nested`",
    };
    Stream answer = facts->answer.stream, output = facts->output.stream;
    if (facts->comparison->order_matters || !is_short(answer) || !is_short(output) ||
        is_permutation(facts))
        return NULL;
    for (Comparison relaxed = *facts->comparison; relaxed.order++ < ORDER_FREE_NESTED;)
        if (compare_streams(&relaxed, answer, output).verdict == VERDICT_ACCEPTED)
            return str_format(facts->arena,
                              "only the order differs; if the statement allows any order, use %s "
                              "in problem.conf",
                              settings[relaxed.order]);
    return NULL;
}

static const char *precision(Mismatch *facts) {
    double largest = 0;
    go_to(facts, 0, 0);
    for (;;) {
        Str expected = next_token(&facts->answer), actual = next_token(&facts->output);
        double x, y;
        int64_t whole;
        if (expected.size == 0 && actual.size == 0) break;
        if (str_equal(expected, actual)) continue;
        if ((str_to_integer(expected, &whole) && str_to_integer(actual, &whole)) ||
            !str_to_real(expected, &x) || !str_to_real(actual, &y) ||
            !(str_contains(expected, ".") || str_contains(actual, ".") ||
              str_contains(actual, "e")))
            return NULL;
        largest = MAX(largest, fabs(x - y) / MAX(fabs(x), 1));
        if (fabs(x - y) > MAX(fabs(x) * LARGEST_ROUNDING_ERROR, NEXT_TO_NOTHING)) return NULL;
    }
    facts->cause = CAUSE_IMPRECISE;
    const char *remedy =
        facts->comparison->tolerant ? "" : "; if the statement allows that, set a tolerance";
    if (largest == 0)
        return str_format(facts->arena, "the numbers are equal, but written differently%s", remedy);
    return str_format(facts->arena, "only the precision differs: the largest error is %.2g%s",
                      largest, remedy);
}

static bool has_words(Str token) {
    for (size_t i = 0; i < token.size; i++)
        if (is_letter(token.data[i]) || token.data[i] & 0x80) return true;
    return false;
}

/* "n=5" and "Answer:5" are the token "5" behind a label. */
static bool is_labelled(Str actual, Str expected) {
    if (expected.size == 0 || actual.size <= expected.size) return false;
    char before = actual.data[actual.size - expected.size - 1];
    return (before == ':' || before == '=' || before == '>' || before == '?') &&
           str_equal(str_skip(actual, actual.size - expected.size), expected);
}

static const char *extra_text(Mismatch *facts) {
    const char *words = NULL;
    bool wordy_answer = false, punctuated = false;
    go_to(facts, 0, 0);
    Str expected = next_token(&facts->answer);
    for (Str actual; (actual = next_token(&facts->output)).size;) {
        bool same = str_equal(expected, actual);
        wordy_answer |= has_words(expected);
        punctuated |= !same && (str_contains(actual, ":") || str_contains(actual, "=") ||
                                str_contains(actual, "?"));
        if (!same && !words && has_words(actual))
            words = excerpt_first_lines(facts->arena, unicode_prefix(actual, 30), 1);
        if (same || is_labelled(actual, expected)) expected = next_token(&facts->answer);
    }
    /* Where answers are words, one more word is just as likely a wrong answer. */
    if (expected.size || !words || (wordy_answer && !punctuated)) return NULL;
    return str_format(facts->arena,
                      "the answer is there, with extra text such as \"%s\"; "
                      "remove prompts and debugging output",
                      words);
}

const char *hint_for_difference(Arena *arena, const Comparison *comparison, Stream answer,
                                Stream output, Difference difference, Cause *cause) {
    static const char *(*const guesses[])(Mismatch *) = {
        ends_early, right_by_a_modulus, not_a_number, order, letter_case, precision, extra_text,
    };
    if (comparison->rule->part) return NULL; /* most guesses are about the whole output */
    Mismatch facts = {.arena = arena, .comparison = comparison};
    facts.answer.stream = answer;
    facts.output.stream = output;
    const char *hint = NULL;
    for (size_t i = 0; i < COUNT(guesses) && !hint; i++) {
        go_to(&facts, difference.answer_offset, difference.output_offset);
        hint = guesses[i](&facts);
    }
    *cause = facts.cause;
    return hint;
}

const char *hint_for_invisible(Arena *arena, const char *what, Stream text, int64_t offset,
                               int64_t size) {
    Scanner scanner;
    scanner_open(&scanner, text, offset);
    for (Str ahead;
         scanner_offset(&scanner) - offset < size && (ahead = scanner_look(&scanner)).size;) {
        size_t plain = 0;
        while (plain < ahead.size && !(ahead.data[plain] & 0x80)) plain++;
        Str rest = str_skip(ahead, plain);
        int32_t code = plain ? 0 : unicode_next(&rest);
        if (code == UNICODE_INVALID)
            return str_format(
                arena, "line %lld of %s is not UTF-8; save the file that it comes from as UTF-8",
                (long long)excerpt_line_of(text, scanner_offset(&scanner)), what);
        if (unicode_invisible_name(code))
            return str_format(arena, "line %lld of %s holds a %s (U+%04X); retype it",
                              (long long)excerpt_line_of(text, scanner_offset(&scanner)), what,
                              unicode_invisible_name(code), (unsigned)code);
        scanner_advance(&scanner, ahead.size - rest.size);
    }
    return NULL;
}
