/* Writes a report as JUnit XML, for CI systems.
 *
 * `run` gives a suite for each solution and a test for each case. Under `verify` a wrong solution
 * is meant to fail, so there a test is a whole program, or a finding about a problem's data. */
#include "report/format.h"

#include <inttypes.h>

enum { PAGE_COLUMNS = 160 }; /* for what a failure shows */

typedef enum { PASSED, FAILED, BROKEN, SKIPPED, OUTCOME_COUNT } TestOutcome;

typedef struct {
    const char *name;
    TestOutcome outcome;
    const char *type; /* of a failure or an error */
    Str text;         /* its first line is the message */
    int64_t cpu_us;
} JunitTest;

/* A suite's opening tag counts its tests, so they are collected first. */
typedef struct {
    const char *name;
    Buffer body;
    size_t counts[OUTCOME_COUNT];
    int64_t cpu_us;
} Suite;

/* Jenkins's schema, junit-10.xsd, allows three decimals, and no `skipped` on the root. */
static const char *time_text(Arena *arena, int64_t us) {
    return str_format(arena, "%" PRId64 ".%03" PRId64, us / SECOND, us % SECOND / MILLISECOND);
}

/* Ends the suite's opening tag, and adds all that it holds. */
static void add_content(Buffer *out, const Suite *suite) {
    const size_t *counts = suite->counts;
    buffer_format(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" time=\"%s\">\n%s",
                  counts[PASSED] + counts[FAILED] + counts[BROKEN] + counts[SKIPPED],
                  counts[FAILED], counts[BROKEN], time_text(out->arena, suite->cpu_us),
                  buffer_str(&suite->body).data);
}

static void add_test(Suite *suite, JunitTest test) {
    static const char *const tags[OUTCOME_COUNT] = {"system-out", "failure", "error", "skipped"};
    Buffer *out = &suite->body;
    Arena *arena = out->arena;
    suite->counts[test.outcome]++;
    suite->cpu_us += test.cpu_us;
    buffer_format(out, "    <testcase classname=\"%s\" name=\"%s\" time=\"%s\"",
                  markup_line(arena, suite->name), markup_line(arena, test.name),
                  time_text(arena, test.cpu_us));
    if (test.outcome == PASSED && !test.text.size) {
        buffer_text(out, "/>\n");
        return;
    }
    buffer_format(out, ">\n      <%s", tags[test.outcome]);
    if (test.outcome == FAILED || test.outcome == BROKEN)
        buffer_format(out, " type=\"%s\"", test.type);
    if (test.outcome != PASSED)
        buffer_format(out, " message=\"%s\"", markup_lines(arena, str_before(test.text, "\n")));
    buffer_format(out, ">%s</%s>\n    </testcase>\n",
                  test.outcome == SKIPPED ? "" : markup_lines(arena, test.text),
                  tags[test.outcome]);
}

static void add_suite(Suite *all, const Suite *suite) {
    buffer_format(&all->body, "  <testsuite name=\"%s\" skipped=\"%zu\"",
                  markup_line(all->body.arena, suite->name), suite->counts[SKIPPED]);
    add_content(&all->body, suite);
    buffer_text(&all->body, "  </testsuite>\n");
    for (size_t i = 0; i < OUTCOME_COUNT; i++) all->counts[i] += suite->counts[i];
    all->cpu_us += suite->cpu_us;
}

static TestOutcome outcome_of(Verdict verdict) {
    if (verdict == VERDICT_JUDGE_ERROR) return BROKEN;
    if (verdict == VERDICT_SKIPPED) return SKIPPED;
    return verdict == VERDICT_ACCEPTED ? PASSED : FAILED;
}

static Str describe(Arena *arena, Verdict verdict, const Failure *detail) {
    if (verdict == VERDICT_ACCEPTED) return STR("");
    Str said = str_trim(str(failure_text(arena, detail)));
    return str(str_format(arena, "%s%s%.*s", verdict_name(verdict), said.size ? ": " : "",
                          STR_ARGS(said)));
}

static JunitTest test_of_case(Arena *arena, const CaseResult *one) {
    Buffer text = {.arena = arena};
    buffer_add(&text, describe(arena, one->verdict, &one->detail));
    if (one->unchecked) buffer_text(&text, "the answer was not checked");
    if (one->evidence || one->rerun) buffer_byte(&text, '\n');
    text_evidence(&(Page){.out = &text, .columns = PAGE_COLUMNS}, one);
    return (JunitTest){one->name, outcome_of(one->unchecked ? VERDICT_SKIPPED : one->verdict),
                       verdict_code(one->verdict), buffer_str(&text), one->cpu_us};
}

static void add_cases(Suite *suite, const Result *result) {
    Arena *arena = suite->body.arena;
    for (size_t i = 0; i < result->cases.count; i++)
        add_test(suite, test_of_case(arena, &result->cases.items[i]));
    bool unexplained = verdict_is_failure(result->verdict) && !result_first_failure(result);
    if (unexplained || !result->cases.count)
        add_test(suite,
                 (JunitTest){result->verdict == VERDICT_COMPILE_ERROR ? "(compile)" : "(all)",
                             outcome_of(result->verdict), verdict_code(result->verdict),
                             describe(arena, result->verdict, &result->detail), 0});
}

static void add_expectation(Suite *suite, const Result *result) {
    Arena *arena = suite->body.arena;
    JunitTest test = {.name = str_format(arena, "gets %s", result->expected),
                      .type = verdict_code(result->verdict)};
    for (size_t i = 0; i < result->cases.count; i++) test.cpu_us += result->cases.items[i].cpu_us;
    Str what = describe(arena, result->verdict, result_detail(result));
    if (result->verdict == VERDICT_JUDGE_ERROR || result->verdict == VERDICT_SKIPPED) {
        test.outcome = outcome_of(result->verdict);
        test.text = what;
    } else if (result->unexpected) {
        test.outcome = FAILED;
        test.text = str_trim(str(str_format(arena, "expected %s, but %s\n%s", result->expected,
                                            result->unexpected, what.data)));
    }
    add_test(suite, test);
}

/* Some readers keep one test of each name, so findings are numbered. */
static void add_findings(Suite *all, const Report *report) {
    Arena *arena = all->body.arena;
    for (size_t i = 0; i < report->findings.count;) {
        Str problem = str(report->findings.items[i].problem);
        Suite suite = {.name = problem.data, .body = {.arena = arena}};
        for (size_t number = 1; i < report->findings.count; i++, number++) {
            const Finding *finding = &report->findings.items[i];
            if (!str_equal(str(finding->problem), problem)) break;
            add_test(&suite, (JunitTest){str_format(arena, "data check %zu", number),
                                         finding->kind == FINDING_FAULT ? FAILED : PASSED, "data",
                                         str(failure_text(arena, &finding->detail)), 0});
        }
        add_suite(all, &suite);
    }
}

static void add_own_words(Suite *all, const Report *report) {
    Arena *arena = all->body.arena;
    Suite suite = {.name = "judge", .body = {.arena = arena}};
    if (report->error.message)
        add_test(&suite,
                 (JunitTest){"(all)", BROKEN, "JE", str(failure_text(arena, &report->error)), 0});
    if (report->notes.count)
        buffer_format(&suite.body, "    <system-err>%s</system-err>\n",
                      markup_lines(arena, str(words_join(arena, report->notes, "\n"))));
    if (suite.body.size) add_suite(all, &suite);
}

void junit_report(Buffer *out, const Report *report) {
    Suite all = {.body = {.arena = out->arena}};
    add_findings(&all, report);
    for (size_t i = 0; i < report->results.count; i++) {
        const Result *result = &report->results.items[i];
        Suite suite = {.name = result->solution, .body = {.arena = out->arena}};
        (result->expected ? add_expectation : add_cases)(&suite, result);
        add_suite(&all, &suite);
    }
    add_own_words(&all, report);

    buffer_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\"");
    add_content(out, &all);
    buffer_text(out, "</testsuites>\n");
}
