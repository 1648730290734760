/* Makes sure that the reference can be trusted, since a false counterexample is worse than none. */
#include "stress/reference.h"

#include <math.h>

#include "compile/build.h"
#include "grade/schedule.h"
#include "stress/checked.h"

enum { SAMPLES_TRIED = 3 };

/* On a small input it gets this many times what a sample took, and some more. A brute force that
 * needs longer would leave time for few rounds. */
enum { SLOWDOWN_ALLOWED = 3 };
#define EXTRA_CPU_US (300 * MILLISECOND)
#define SAMPLE_CPU_US (2 * SECOND)
#define UNTIMED_CPU_US SECOND

static bool refuse(const StressRun *stress, const CaseResult *result, Error *error) {
    failure_to_error(&result->detail, error);
    error_prefix(error, "the reference %s gets %s on case %s: ",
                 stress->jury.reference->request->source.path, verdict_code(result->verdict),
                 result->name);
    if (result->verdict == VERDICT_WRONG_ANSWER || result->verdict == VERDICT_PRESENTATION)
        error_set_hint(
            error, "if more than one output is right, add --tolerance, --any-order or --checker; "
                   "otherwise correct the reference or the case");
    return false;
}

bool reference_try_samples(StressRun *stress, Error *error) {
    const Program *reference = stress->jury.reference;
    Cases samples = problem_sample_cases(stress->session->arena, stress->jury.problem);
    int64_t fastest_us = SAMPLE_CPU_US;
    bool passed_one = false;
    if (!reference || stress->jury.interactor) return true;
    Limits limits = program_limits(reference);
    limits.cpu_us = SAMPLE_CPU_US;
    GradeRequest request = {.jury = &stress->jury, .solution = reference, .limits = &limits};
    for (size_t i = 0; i < MIN(samples.count, SAMPLES_TRIED); i++) {
        const Case *one = &samples.items[i];
        CaseOutcome outcome;
        if (!one->answer) continue;
        if (!schedule_alone(stress->session, &request, one, &outcome, error)) return false;
        Verdict verdict = outcome.result.verdict;
        bool is_too_large = verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT ||
                            (verdict == VERDICT_RUNTIME_ERROR && passed_one);
        if (is_too_large) break;
        if (verdict != VERDICT_ACCEPTED) return refuse(stress, &outcome.result, error);
        passed_one = true;
        fastest_us = MIN(fastest_us, outcome.result.cpu_us);
    }
    stress->reference_cpu_us =
        passed_one ? MIN(SLOWDOWN_ALLOWED * fastest_us + EXTRA_CPU_US, SAMPLE_CPU_US)
                   : UNTIMED_CPU_US;
    return true;
}

bool reference_vet(StressRun *stress, Str valid_input, Error *error) {
    const Session *session = stress->session;
    const Program *plain = stress->jury.reference;
    bool wanted = !stress->reference_vetted && plain && !stress->jury.interactor &&
                  plain->language && language_family(plain->language)->undefined_behaviour;
    stress->reference_vetted = true;
    if (!wanted) return true;

    Program *sanitized = checked_program(session->arena, plain, true);
    if (!sanitized) return true;
    if (!build_one(session, sanitized, error)) return false;
    if (sanitized->status != BUILD_READY) return true;

    Round round;
    RoundRules rules = {
        .jury = &stress->jury, .solution = sanitized, .solution_cpu_us = SAMPLE_CPU_US};
    if (!round_play_alone(session, rules, valid_input, &round, error)) return false;
    if (round.status != ROUND_PASSED) return true;
    stress->jury.reference = sanitized;
    stress->reference_cpu_us += SLOWDOWN_ALLOWED * round.outcome.result.cpu_us;
    return true;
}
