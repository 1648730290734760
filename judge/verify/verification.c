/* Verifies one problem: its data, what each of its programs gets, and its time limit. */
#include "verify/verification.h"

#include <string.h>

#include "base/path.h"
#include "explain/explain.h"
#include "grade/schedule.h"
#include "problem/load.h"
#include "verify/data_checks.h"
#include "verify/margins.h"

void verification_find(Verification *verification, FindingKind kind, const char *format, ...) {
    Buffer message = {.arena = verification->session->arena};
    va_list values;
    va_start(values, format);
    buffer_vformat(&message, format, values);
    va_end(values);
    PUSH(message.arena, &verification->report.findings,
         (Finding){verification->jury->problem->name, kind, {.message = message.data}});
}

static bool is_submission(const Problem *problem, const char *path) {
    for (size_t i = 0; i < problem->submissions.count; i++)
        if (strcmp(problem->submissions.items[i].source.path, path) == 0) return true;
    return false;
}

Programs verification_plan(Verification *verification, Words solutions, Sanitizing sanitizing) {
    Arena *arena = verification->session->arena;
    const Jury *jury = verification->jury;
    const Problem *problem = jury->problem;
    Expectation accepted = native_expectation(arena, VERDICT_ACCEPTED);
    BuildRequest request = {.problem = problem, .sanitizing = sanitizing};
    if (jury->reference && !is_submission(problem, problem->reference.path))
        PUSH(arena, &verification->runs, (ExpectedRun){jury->reference, accepted, NULL});
    for (size_t i = 0; i < solutions.count; i++) {
        request.source = (Source){.path = solutions.items[i]};
        PUSH(arena, &verification->runs,
             (ExpectedRun){program_new(arena, request), accepted, NULL});
    }
    for (size_t i = 0; i < problem->submissions.count; i++) {
        const Submission *submission = &problem->submissions.items[i];
        request.source = submission->source;
        PUSH(arena, &verification->runs,
             (ExpectedRun){program_new(arena, request), submission->expectation, submission});
    }

    Programs programs = {0};
    for (size_t i = 0; i < verification->runs.count; i++)
        PUSH(arena, &programs, verification->runs.items[i].program);
    jury_list_validators(arena, jury, &programs);
    return programs;
}

/* The run that the time limit was derived from, if the final limit would not have changed it. */
static const Result *earlier_result(const ExpectedRun *run, Cases cases, Limits limits) {
    const Result *earlier = run->submission ? run->submission->timed_result : NULL;
    const Problem *problem = run->program->request->problem;
    if (!earlier || run->program->sanitizing || cases.count != problem->cases.count ||
        earlier->cases.count != cases.count)
        return NULL;
    for (size_t i = 0; i < cases.count; i++) {
        const CaseResult *one = &earlier->cases.items[i];
        if (MAX(one->cpu_us, one->wall_us) > limits.cpu_us) return NULL;
    }
    return earlier;
}

static bool grade_run(const Verification *verification, const ExpectedRun *run,
                      GradeRequest request, Result *result, Error *error) {
    Limits limits = grade_limits(&request);
    const Result *earlier = earlier_result(run, verification->cases, limits);
    if (verification->quick)
        request.stop_rule = (StopRule){expectation_is_settled, &run->expectation};
    if (!earlier)
        return schedule_solution(verification->session, &request, verification->cases, result,
                                 error);
    *result = *earlier;
    result->limits = limits;
    result->time_origin = verification->jury->problem->time_rule.origin;
    return true;
}

static bool judge_run(const Verification *verification, const ExpectedRun *run, Margins *margins,
                      Result *result, Error *error) {
    const Session *session = verification->session;
    const Jury *jury = verification->jury;
    const Expectation *expectation = &run->expectation;
    Cases cases = verification->cases;
    GradeRequest request = {.jury = jury, .solution = run->program};
    bool reference = run->program == jury->reference;
    if (run->program->status == BUILD_UNAVAILABLE && !reference) {
        *result = schedule_skipped(session->arena, &request, cases, run->program->failure.message);
        result->expected = expectation->name;
        return true;
    }
    if (!grade_run(verification, run, request, result, error)) return false;
    result->expected = expectation->name;
    result->unexpected = expectation_check(session->arena, expectation, result,
                                           cases.count < jury->problem->cases.count);
    if (result->unexpected)
        return explain_result(session, jury, run->program, cases, result, error);
    if (!reference && expectation_is_accepted(expectation))
        margins_add_accepted(session->arena, result, margins);
    return verification->quick || !expectation_is_too_slow(expectation) ||
           margins_add_too_slow(verification, run->program, result, margins, error);
}

static void suggest_stress(Verification *verification, const Result *result) {
    Arena *arena = verification->session->arena;
    const Problem *problem = verification->jury->problem;
    if (!result->unexpected || result->verdict != VERDICT_ACCEPTED ||
        str_is(str(result->expected), "AC"))
        return;
    verification_find(verification, FINDING_WARNING,
                      "no case catches %s; to find one, run: judge stress %s -p %s",
                      path_name(result->solution), shell_quote(arena, result->solution),
                      shell_quote(arena, problem->folder));
}

bool verification_run(Verification *verification, Error *error) {
    Margins margins = {0};
    if (!data_checks_run(verification, error)) return false;
    for (size_t i = 0; i < verification->runs.count; i++) {
        Result result;
        if (!judge_run(verification, &verification->runs.items[i], &margins, &result, error))
            return false;
        PUSH(verification->session->arena, &verification->report.results, result);
        if (result.verdict != VERDICT_SKIPPED) verification->checked = true;
        suggest_stress(verification, &result);
    }
    if (verification->runs.count == 0)
        verification_find(verification, FINDING_WARNING,
                          "there is no program to check the answers with");
    margins_report(verification, &margins);
    return true;
}
