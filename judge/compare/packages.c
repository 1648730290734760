/* The checkers that package formats name and do not ship, as ways to compare. */
#include "compare/packages.h"

#include <math.h>

/* ----------------------------------------------------------------------------------------------
 * The default output validator of the ICPC package format. */

/* Unlike compare_numbers, this allows nothing for rounding, because the jury's validator does not.
 */
static bool is_close_for_icpc(const Comparison *comparison, double expected, double actual) {
    double distance = fabs(actual - expected);
    return distance <= comparison->absolute_tolerance ||
           distance <= comparison->relative_tolerance * fabs(expected);
}

static bool take_matching_tokens(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Str expected = scanner_token(answer), actual = scanner_token(output);
    if (!compare_texts(comparison, expected, actual)) {
        double x, y;
        return comparison->tolerant && str_to_real(expected, &x) && str_to_real(actual, &y) &&
               is_close_for_icpc(comparison, x, y);
    }
    while (expected.size == SCANNER_LOOKAHEAD) {
        expected = scanner_token(answer);
        if (!compare_texts(comparison, expected, scanner_token(output))) return false;
    }
    return true;
}

/* Stops at the first byte in which the two runs of white space differ, if there is one. */
static bool take_matching_gaps(Scanner *answer, Scanner *output) {
    for (;; scanner_advance(answer, 1), scanner_advance(output, 1)) {
        int expected = scanner_peek(answer), actual = scanner_peek(output);
        if (!is_space(expected) && !is_space(actual)) return true;
        if (expected != actual) return false;
    }
}

static Difference validate(const Comparison *comparison, Scanner *answer, Scanner *output) {
    for (;;) {
        if (comparison->space_sensitive && !take_matching_gaps(answer, output))
            return (Difference){VERDICT_WRONG_ANSWER, scanner_offset(answer),
                                scanner_offset(output), "white space counts in this problem"};
        scanner_skip_space(answer);
        scanner_skip_space(output);
        if (scanner_peek(answer) == SCANNER_END && scanner_peek(output) == SCANNER_END)
            return (Difference){.verdict = VERDICT_ACCEPTED};
        Difference here = compare_here(VERDICT_WRONG_ANSWER, answer, output);
        if (!take_matching_tokens(comparison, answer, output)) return here;
    }
}

const CompareRule compare_icpc = {"icpc", validate, .accepts_copy = true};

enum { ABSOLUTE = 1, RELATIVE = 2 };

static unsigned tolerances_set_by(Str flag) {
    if (str_is(flag, "float_absolute_tolerance")) return ABSOLUTE;
    if (str_is(flag, "float_relative_tolerance")) return RELATIVE;
    return str_is(flag, "float_tolerance") ? ABSOLUTE | RELATIVE : 0;
}

bool compare_icpc_configure(Words flags, bool strict, Comparison *comparison, Error *error) {
    *comparison = (Comparison){.rule = &compare_icpc, .ignore_case = true};
    unsigned given = 0;
    for (size_t i = 0; i < flags.count; i++) {
        Str flag = str(flags.items[i]);
        unsigned tolerances = tolerances_set_by(flag);
        double value;
        if (str_is(flag, "case_sensitive")) {
            comparison->ignore_case = false;
        } else if (str_is(flag, "space_change_sensitive")) {
            comparison->space_sensitive = true;
        } else if (!tolerances) {
            return FAIL(error,
                        "the default output validator has no flag \"%.*s\"; it takes "
                        "case_sensitive, space_change_sensitive, float_tolerance, "
                        "float_absolute_tolerance and float_relative_tolerance",
                        STR_ARGS(flag));
        } else if (++i == flags.count || !str_to_real(str(flags.items[i]), &value) || value < 0) {
            return FAIL(error, "%.*s needs a number after it, such as 1e-6", STR_ARGS(flag));
        } else if (strict && (given & tolerances)) {
            return FAIL(error, "%.*s sets a tolerance again; give each once", STR_ARGS(flag));
        } else {
            if (tolerances & ABSOLUTE) comparison->absolute_tolerance = value;
            if (tolerances & RELATIVE) comparison->relative_tolerance = value;
            comparison->tolerant = true;
            given |= tolerances;
        }
    }
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * The standard checkers of testlib.
 *
 * They share three habits. What cannot be read is JE in the answer and PE in the output, and the
 * answer is read first. Output that is left over once the checker is content is PE. A byte order
 * mark in front of the output is passed over. */

/* The two texts, and where the pieces now being compared start. */
typedef struct {
    Scanner *answer, *output;
    Difference at;
} Pair;

static Pair open_pair(Scanner *answer, Scanner *output) {
    if (str_starts(scanner_look(output), "\xef\xbb\xbf")) scanner_advance(output, 3);
    return (Pair){.answer = answer, .output = output};
}

static void mark(Pair *pair) {
    pair->at.answer_offset = scanner_offset(pair->answer);
    pair->at.output_offset = scanner_offset(pair->output);
}

static Difference decide(const Pair *pair, Verdict verdict, const char *reason) {
    return (Difference){verdict, pair->at.answer_offset, pair->at.output_offset, reason};
}

/* To testlib, \v and \f are parts of a token. */
static bool is_blank(int c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Moves to the next token, and says whether there is one. */
static bool seek_token(Scanner *scanner) {
    while (is_blank(scanner_peek(scanner))) scanner_advance(scanner, 1);
    return scanner_peek(scanner) != SCANNER_END;
}

/* Moves both texts to their next tokens, and counts how many have one. */
static int seek_tokens(Pair *pair) {
    int count = seek_token(pair->answer) + seek_token(pair->output);
    mark(pair);
    return count;
}

/* Like scanner_token, it gives a long token in pieces. */
static Str take_token(Scanner *scanner) {
    Str ahead = scanner_look(scanner);
    size_t size = 0, most = MIN(ahead.size, SCANNER_LOOKAHEAD);
    /* cppcheck-suppress knownConditionTrueFalse ; it misreads scanner_look */
    while (size < most && !is_blank(ahead.data[size])) size++;
    scanner_advance(scanner, size);
    return (Str){ahead.data, size};
}

static bool take_equal_tokens(Pair *pair, Str (*take)(Scanner *)) {
    for (;;) {
        Str expected = take(pair->answer);
        if (!str_equal(expected, take(pair->output))) return false;
        if (expected.size < SCANNER_LOOKAHEAD) return true;
    }
}

static Difference finish(Pair *pair) {
    bool left_over = seek_token(pair->output);
    mark(pair);
    return left_over ? decide(pair, VERDICT_PRESENTATION, "the output goes on after the answer")
                     : decide(pair, VERDICT_ACCEPTED, NULL);
}

static Difference by_words(const Comparison *comparison, Scanner *answer, Scanner *output) {
    (void)comparison;
    Pair pair = open_pair(answer, output);
    while (seek_tokens(&pair))
        if (!take_equal_tokens(&pair, take_token)) return decide(&pair, VERDICT_WRONG_ANSWER, NULL);
    return finish(&pair);
}

/* The size of the line end that comes next, or 0. */
static size_t line_end_size(Scanner *scanner) {
    Str ahead = scanner_look(scanner);
    return str_starts(ahead, "\n") ? 1 : str_starts(ahead, "\r\n") ? 2 : 0;
}

static bool at_line_end(Scanner *scanner) {
    int c = scanner_peek(scanner);
    return c == SCANNER_END || c == '\n' || (c == '\r' && line_end_size(scanner));
}

static void skip_space_in_line(Scanner *scanner) {
    while (is_space(scanner_peek(scanner)) && !at_line_end(scanner)) scanner_advance(scanner, 1);
}

static bool take_lines_of_equal_words(Pair *pair) {
    for (;;) {
        skip_space_in_line(pair->answer);
        skip_space_in_line(pair->output);
        mark(pair);
        if (at_line_end(pair->answer) && at_line_end(pair->output)) return true;
        if (!take_equal_tokens(pair, scanner_token)) return false;
    }
}

static bool take_equal_lines(Pair *pair) {
    while (!at_line_end(pair->answer) && !at_line_end(pair->output) &&
           scanner_peek(pair->answer) == scanner_peek(pair->output)) {
        scanner_advance(pair->answer, 1);
        scanner_advance(pair->output, 1);
    }
    mark(pair);
    return at_line_end(pair->answer) && at_line_end(pair->output);
}

static Difference line_by_line(Pair pair, bool (*take_matching_lines)(Pair *)) {
    /* An empty last line of the answer is not compared. */
    while (line_end_size(pair.answer) < scanner_look(pair.answer).size) {
        if (!take_matching_lines(&pair)) return decide(&pair, VERDICT_WRONG_ANSWER, NULL);
        scanner_advance(pair.answer, line_end_size(pair.answer));
        scanner_advance(pair.output, line_end_size(pair.output));
    }
    return finish(&pair);
}

static Difference by_line_words(const Comparison *comparison, Scanner *answer, Scanner *output) {
    (void)comparison;
    return line_by_line(open_pair(answer, output), take_lines_of_equal_words);
}

static Difference by_whole_lines(const Comparison *comparison, Scanner *answer, Scanner *output) {
    (void)comparison;
    return line_by_line(open_pair(answer, output), take_equal_lines);
}

/* Takes an integer in its only form: no plus sign, leading zero or "-0". */
static bool take_integer(Scanner *scanner, int64_t *value) {
    Str token = take_token(scanner);
    return !str_starts(token, "+") && !str_starts(token, "-0") &&
           (token.size == 1 || !str_starts(token, "0")) && str_to_integer(token, value);
}

static bool rest_is_integers(Scanner *scanner) {
    for (int64_t value; seek_token(scanner);)
        if (!take_integer(scanner, &value)) return false;
    return true;
}

static Difference by_integers(const Comparison *comparison, Scanner *answer, Scanner *output) {
    static const char bad_answer[] = "the answer must hold only 64-bit integers";
    static const char bad_output[] = "the output must hold only plainly written 64-bit integers";
    (void)comparison;
    Pair pair = open_pair(answer, output);
    int going;
    while ((going = seek_tokens(&pair)) == 2) {
        int64_t expected, actual;
        if (!take_integer(answer, &expected)) return decide(&pair, VERDICT_JUDGE_ERROR, bad_answer);
        if (!take_integer(output, &actual)) return decide(&pair, VERDICT_PRESENTATION, bad_output);
        if (expected != actual) return decide(&pair, VERDICT_WRONG_ANSWER, NULL);
    }
    if (!rest_is_integers(answer)) return decide(&pair, VERDICT_JUDGE_ERROR, bad_answer);
    if (!rest_is_integers(output)) return decide(&pair, VERDICT_PRESENTATION, bad_output);
    return decide(&pair, going ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED, NULL);
}

static bool is_close_for_testlib(const Comparison *comparison, double expected, double actual) {
    const double slack = 1e-15, infinite = 1e300;
    if (fabs(expected) > infinite || fabs(actual) > infinite)
        return fabs(expected) > infinite && fabs(actual) > infinite &&
               (expected > 0) == (actual > 0);
    if (fabs(actual - expected) <= comparison->absolute_tolerance + slack) return true;
    double ratio = comparison->relative_tolerance + slack;
    double one_end = expected * (1 - ratio), other_end = expected * (1 + ratio);
    return actual >= MIN(one_end, other_end) && actual <= MAX(one_end, other_end);
}

static Difference by_reals(const Comparison *comparison, Scanner *answer, Scanner *output) {
    Pair pair = open_pair(answer, output);
    while (seek_token(answer)) {
        double expected, actual;
        seek_tokens(&pair);
        if (!str_to_real(take_token(answer), &expected))
            return decide(&pair, VERDICT_JUDGE_ERROR, "the answer must hold only numbers");
        if (!str_to_real(take_token(output), &actual))
            return decide(&pair, VERDICT_PRESENTATION, "a number must stand here");
        if (!is_close_for_testlib(comparison, expected, actual))
            return decide(&pair, VERDICT_WRONG_ANSWER, NULL);
    }
    return finish(&pair);
}

static bool is_yes_or_no(Str token) {
    return str_equal_folded(token, STR("yes")) || str_equal_folded(token, STR("no"));
}

static Difference take_yes_or_no(Pair *pair) {
    Str expected = take_token(pair->answer), actual = take_token(pair->output);
    /* A missing word is noticed before a wrong one. */
    if (!is_yes_or_no(expected) && (actual.size || !expected.size))
        return decide(pair, VERDICT_JUDGE_ERROR, "the answer must be YES or NO");
    if (!is_yes_or_no(actual))
        return decide(pair, VERDICT_PRESENTATION, "YES or NO must stand here");
    return decide(
        pair, str_equal_folded(expected, actual) ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER, NULL);
}

static Difference by_one_yes(const Comparison *comparison, Scanner *answer, Scanner *output) {
    (void)comparison;
    Pair pair = open_pair(answer, output);
    seek_tokens(&pair);
    Difference found = take_yes_or_no(&pair);
    return found.verdict == VERDICT_ACCEPTED ? finish(&pair) : found;
}

static Difference by_each_yes(const Comparison *comparison, Scanner *answer, Scanner *output) {
    (void)comparison;
    Pair pair = open_pair(answer, output);
    int going;
    while ((going = seek_tokens(&pair)) == 2) {
        Difference found = take_yes_or_no(&pair);
        if (found.verdict != VERDICT_ACCEPTED) return found;
    }
    return decide(&pair, going ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED, NULL);
}

static const struct {
    CompareRule rule;
    double tolerance;
} checkers[] = {
    {{"wcmp", by_words, .accepts_copy = true}, 0},
    {{"lcmp", by_line_words, .accepts_copy = true}, 0},
    {{"fcmp", by_whole_lines, .accepts_copy = true}, 0},
    {{"ncmp", by_integers, .accepts_copy = false}, 0},
    {{"rcmp4", by_reals, .accepts_copy = false}, 1e-4},
    {{"rcmp6", by_reals, .accepts_copy = false}, 1e-6},
    {{"rcmp9", by_reals, .accepts_copy = false}, 1e-9},
    {{"yesno", by_one_yes, .accepts_copy = false}, 0},
    {{"nyesno", by_each_yes, .accepts_copy = false}, 0},
};

bool compare_testlib_configure(Str name, Comparison *comparison) {
    for (size_t i = 0; i < COUNT(checkers); i++) {
        if (!str_is(name, checkers[i].rule.name)) continue;
        double tolerance = checkers[i].tolerance;
        *comparison = (Comparison){.rule = &checkers[i].rule,
                                   .tolerant = tolerance > 0,
                                   .absolute_tolerance = tolerance,
                                   .relative_tolerance = tolerance};
        return true;
    }
    return false;
}
