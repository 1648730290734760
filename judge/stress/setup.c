/* Prepares the programs of a search: the solution with sanitizers, and a reference to trust. */
#include "stress/setup.h"

#include "compile/build.h"
#include "grade/schedule.h"
#include "os/fs.h"

bool stress_has_validator(const Stress *stress) {
    for (size_t i = 0; i < stress->jury.validators.count; i++)
        if (stress->jury.validators.items[i]->status == BUILD_READY) return true;
    return false;
}

bool stress_can_judge_answers(const Stress *stress) {
    return stress->jury.reference || stress->jury.interactor || stress->jury.checkers.count;
}

Programs stress_find_witnesses(Arena *arena, const Jury *jury, const char *solution) {
    enum { MOST_WITNESSES = 2 };
    const Problem *problem = jury->problem;
    Programs witnesses = {0};
    Words known = {0};
    words_add(arena, &known, fs_real_path(arena, solution));
    if (jury->reference) words_add(arena, &known, fs_real_path(arena, problem->reference.path));
    for (size_t i = 0; i < problem->submissions.count && witnesses.count < MOST_WITNESSES; i++) {
        const Submission *other = &problem->submissions.items[i];
        if (expectation_is_accepted(&other->expectation) &&
            !words_contain(known, fs_real_path(arena, other->source.path)))
            PUSH(arena, &witnesses,
                 program_new(arena, (BuildRequest){.problem = problem, .source = other->source}));
    }
    return witnesses;
}

/* ---- The checked build. */

/* A quick build may run 30 times as long as the usual one. After a longer run than this, it would
 * not reach the end of its input in the time that it gets. */
#define LONGEST_QUICK_RUN_US (CHECKED_CPU_US / 30)

Program *checked_program(Arena *arena, const Program *plain, bool quick) {
    BuildRequest request = *plain->request;
    if (request.sanitizing) return NULL;
    request.sanitizing = SANITIZE_STRICTLY;
    request.quick = quick;
    return program_new(arena, request);
}

/* A program that reads the clock or the system's randomness may rightly differ between runs. */
static bool is_repeatable(Arena *arena, const Program *program) {
    static const char *const calls[] = {
        "time",         "clock",         "now",     "getpid",
        "gettimeofday", "clock_gettime", "__rdtsc", "__builtin_ia32_rdtsc",
        "getrandom",    "arc4random"};
    for (size_t i = 0; i < program->files.count; i++) {
        Str text;
        Error unreadable;
        if (!fs_read(arena, program->files.items[i], LARGEST_SOURCE_FILE, &text, &unreadable))
            return false;
        Str code = source_mask(arena, text);
        if (str_contains(code, "random_device")) return false;
        for (size_t j = 0; j < COUNT(calls); j++)
            if (source_find_call(code, calls[j]) != NOT_FOUND) return false;
    }
    return true;
}

bool checked_join(const Stress *stress, int64_t longest_us, RoundRules *rules, Error *error) {
    const Program *solution = stress->solution;
    bool quick = stress->quick_checked && longest_us <= LONGEST_QUICK_RUN_US;
    Program *checked = quick ? stress->quick_checked : stress->checked;
    if (!checked || !solution->language || !solution->language->sanitizer_flags) return true;
    if (!build_one(stress->session, checked, error)) return false;
    if (checked->status != BUILD_READY) {
        SESSION_NOTE(
            stress->session,
            "overflows and wrong indexes are not checked, since %s cannot be built with sanitizers here",
            solution->request->source.path);
        return true;
    }
    rules->checked = checked;
    rules->compares_builds = language_family(solution->language)->undefined_behaviour &&
                             is_repeatable(stress->session->arena, solution);
    return true;
}

/* ---- The reference. */

enum { SAMPLES_TRIED = 3 };

/* On a small input it gets this many times what a sample took, and some more. A brute force that
 * needs longer would leave time for few rounds. */
enum { SLOWDOWN_ALLOWED = 3 };
#define EXTRA_CPU_US (300 * MILLISECOND)
#define SAMPLE_CPU_US (2 * SECOND)
#define UNTIMED_CPU_US SECOND

static bool refuse(const Stress *stress, const CaseResult *result, Error *error) {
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

bool reference_try_samples(const Stress *stress, Reference *tried, Error *error) {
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
        bool is_too_large =
            verdict_is_too_costly(verdict) || (verdict == VERDICT_RUNTIME_ERROR && passed_one);
        if (is_too_large) break;
        if (verdict != VERDICT_ACCEPTED) return refuse(stress, &outcome.result, error);
        passed_one = true;
        fastest_us = MIN(fastest_us, outcome.result.cpu_us);
    }
    tried->small_cpu_us = passed_one
                              ? MIN(SLOWDOWN_ALLOWED * fastest_us + EXTRA_CPU_US, SAMPLE_CPU_US)
                              : UNTIMED_CPU_US;
    return true;
}

bool reference_vet(const Stress *stress, Str valid_input, Reference *reference, Error *error) {
    const Session *session = stress->session;
    const Program *plain = reference->program;
    bool wanted = !reference->vetted && plain && !stress->jury.interactor && plain->language &&
                  language_family(plain->language)->undefined_behaviour;
    reference->vetted = true;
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
    reference->program = sanitized;
    reference->small_cpu_us += SLOWDOWN_ALLOWED * round.outcome.result.cpu_us;
    return true;
}
