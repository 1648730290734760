/* The checkers that package formats name and do not ship, as ways to compare. */
#include "compare/compare.h"

#include <math.h>
#include <string.h>

/* ----------------------------------------------------------------------------------------------
 * The flags of the ICPC package format's default output validator. */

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

typedef struct {
    CompareRule rule; /* first, so that a comparison's rule leads to its checker */
    bool (*can_read)(Str token);
    const char *wanted; /* in place of a token that it cannot read */
    double tolerance;
} Checker;

static void skip_order_mark(Scanner *output) {
    if (str_starts(scanner_look(output), "\xef\xbb\xbf")) scanner_advance(output, 3);
}

static Difference decide(Difference at, Verdict verdict, const char *reason) {
    return (Difference){verdict, at.answer_offset, at.output_offset, reason};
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
static int seek_tokens(Scanner *answer, Scanner *output) {
    return seek_token(answer) + seek_token(output);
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

static Difference finish(Scanner *answer, Scanner *output) {
    bool left_over = seek_token(output);
    Difference here = compare_here(VERDICT_ACCEPTED, answer, output);
    return left_over ? decide(here, VERDICT_PRESENTATION, "the output goes on after the answer")
                     : here;
}

static Difference by_words(const Comparison *comparison, Scanner *answer, Scanner *output) {
    for (skip_order_mark(output); seek_tokens(answer, output);) {
        Difference here = compare_here(VERDICT_WRONG_ANSWER, answer, output);
        if (!compare_take_tokens(comparison, answer, output, take_token)) return here;
    }
    return finish(answer, output);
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

/* lcmp compares the words of each line, and fcmp its bytes. */
static Difference by_lines(const Comparison *comparison, Scanner *answer, Scanner *output) {
    bool by_word = strcmp(comparison->rule->name, "lcmp") == 0;
    skip_order_mark(output);
    /* An empty last line of the answer is not compared. */
    for (bool in_line = false; in_line || line_end_size(answer) < scanner_look(answer).size;) {
        if (by_word) {
            skip_space_in_line(answer);
            skip_space_in_line(output);
        }
        Difference here = compare_here(VERDICT_WRONG_ANSWER, answer, output);
        in_line = !at_line_end(answer);
        if (in_line == at_line_end(output)) return here;
        if (in_line && by_word) {
            if (!compare_take_tokens(comparison, answer, output, scanner_token)) return here;
            continue;
        }
        if (in_line && scanner_peek(answer) != scanner_peek(output)) return here;
        scanner_advance(answer, in_line ? 1 : line_end_size(answer));
        scanner_advance(output, in_line ? 1 : line_end_size(output));
    }
    return finish(answer, output);
}

/* An integer in its only form: no plus sign, leading zero or "-0". */
static bool is_plain_integer(Str token) {
    return !str_starts(token, "+") && !str_starts(token, "-0") &&
           (token.size == 1 || !str_starts(token, "0")) && str_to_integer(token, &(int64_t){0});
}

static bool is_real(Str token) {
    return str_to_real(token, &(double){0});
}

static bool is_yes_or_no(Str token) {
    return str_equal_folded(token, STR("yes")) || str_equal_folded(token, STR("no"));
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

/* Reads the next token of each text, where a missing one cannot be read, and compares them. */
static Difference take_pair(const Comparison *comparison, Scanner *answer, Scanner *output) {
    const Checker *checker = (const Checker *)comparison->rule;
    seek_tokens(answer, output);
    Difference here = compare_here(VERDICT_WRONG_ANSWER, answer, output);
    Str expected = take_token(answer), actual = take_token(output);
    /* yesno notices a missing word before a wrong one. */
    bool is_missing = checker->can_read == is_yes_or_no && expected.size && !actual.size;
    if (!checker->can_read(expected) && !is_missing)
        return decide(here, VERDICT_JUDGE_ERROR, checker->wanted);
    if (!checker->can_read(actual)) return decide(here, VERDICT_PRESENTATION, checker->wanted);
    double x, y;
    bool is_close = checker->tolerance > 0 && str_to_real(expected, &x) &&
                    str_to_real(actual, &y) && is_close_for_testlib(comparison, x, y);
    return is_close || str_equal_folded(expected, actual) ? decide(here, VERDICT_ACCEPTED, NULL)
                                                          : here;
}

static Difference by_first_token(const Comparison *comparison, Scanner *answer, Scanner *output) {
    skip_order_mark(output);
    Difference found = take_pair(comparison, answer, output);
    return found.verdict == VERDICT_ACCEPTED ? finish(answer, output) : found;
}

static Difference by_answers_tokens(const Comparison *comparison, Scanner *answer,
                                    Scanner *output) {
    for (skip_order_mark(output); seek_token(answer);) {
        Difference found = take_pair(comparison, answer, output);
        if (found.verdict != VERDICT_ACCEPTED) return found;
    }
    return finish(answer, output);
}

/* Sequences of different lengths are WA. Only ncmp reads the longer one to its end. */
static Difference by_sequences(const Comparison *comparison, Scanner *answer, Scanner *output) {
    const Checker *checker = (const Checker *)comparison->rule;
    for (skip_order_mark(output); seek_tokens(answer, output) == 2;) {
        Difference found = take_pair(comparison, answer, output);
        if (found.verdict != VERDICT_ACCEPTED) return found;
    }
    Difference here = compare_here(
        seek_tokens(answer, output) ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED, answer, output);
    Scanner *longer = seek_token(answer) ? answer : output;
    while (checker->can_read == is_plain_integer && seek_token(longer))
        if (!is_plain_integer(take_token(longer)))
            return decide(here, longer == answer ? VERDICT_JUDGE_ERROR : VERDICT_PRESENTATION,
                          checker->wanted);
    return here;
}

static const Checker checkers[] = {
    {.rule = {"wcmp", by_words, .accepts_copy = true}},
    {.rule = {"lcmp", by_lines, .accepts_copy = true}},
    {.rule = {"fcmp", by_lines, .accepts_copy = true}},
    {{"ncmp", .compare = by_sequences},
     is_plain_integer,
     "each token must be a plain 64-bit integer",
     0},
    {{"rcmp4", .compare = by_answers_tokens}, is_real, "a number must stand here", 1e-4},
    {{"rcmp6", .compare = by_answers_tokens}, is_real, "a number must stand here", 1e-6},
    {{"rcmp9", .compare = by_answers_tokens}, is_real, "a number must stand here", 1e-9},
    {{"yesno", .compare = by_first_token}, is_yes_or_no, "YES or NO must stand here", 0},
    {{"nyesno", .compare = by_sequences}, is_yes_or_no, "YES or NO must stand here", 0},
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
