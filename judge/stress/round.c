/* Puts one input to the test, in a worker: the jury first, then the solution, then its checked
 * build. */
#include "stress/round.h"

#include "grade/jury_run.h"
#include "os/fs.h"
#include "os/janitor.h"

/* Two builds may round real numbers differently. */
#define BUILDS_TOLERANCE 1e-6

static Limits limits_with(const Program *program, int64_t cpu_us) {
    Limits limits = program_limits(program);
    if (cpu_us) limits.cpu_us = cpu_us;
    return limits;
}

static bool is_excused(ReferenceUse use, Verdict verdict) {
    return use == REFERENCE_IF_ABLE ||
           (use == REFERENCE_OPTIONAL && verdict_is_too_costly(verdict));
}

/* Leaves the round unusable, or else passed so far. */
static bool ask_jury(Scratch *scratch, const RoundRules *rules, Case *one, Round *round,
                     Error *error) {
    Jury jury = *rules->jury;
    Limits limits = {0};
    Opinion opinion;
    jury.reference = rules->reference_use == REFERENCE_UNASKED ? NULL : rules->reference;
    if (jury.reference) limits = limits_with(jury.reference, rules->reference_cpu_us);
    if (!jury_run_case(scratch, &jury, &limits, one, &opinion, error)) return false;
    round->reference_cpu_us = opinion.reference_cpu_us;
    round->answered = one->answer || jury.interactor;
    round->by_checker = !round->answered && jury.checkers.count && !jury.problem->reference.path;
    if (opinion.kind == OPINION_REFERENCE_FAILED) {
        round->reference_verdict = opinion.reference_verdict;
        if (is_excused(rules->reference_use, opinion.reference_verdict)) return true;
    }
    if (opinion.kind != OPINION_SOUND) {
        round->status = ROUND_UNUSABLE;
        round->fault = opinion.detail;
    }
    return true;
}

static bool run_solution(Scratch *scratch, const RoundRules *rules, const Case *one, Round *round,
                         Error *error) {
    Limits limits = limits_with(rules->solution, rules->solution_cpu_us);
    GradeRequest request = {.jury = rules->jury, .solution = rules->solution, .limits = &limits};
    const CaseResult *result = &round->outcome.result;
    Case judged = *one;
    judged.any_answer = round->by_checker;
    if (!(round->answered || round->by_checker ? grade_case : grade_run_only)(
            scratch, &request, &judged, &round->outcome, error))
        return false;
    if (result->verdict == VERDICT_JUDGE_ERROR) {
        round->status = ROUND_UNUSABLE;
        round->fault = result->detail;
    } else if (result->verdict != VERDICT_ACCEPTED) {
        round->status = ROUND_FAILED;
    }
    return true;
}

/* With a tolerance, the word "nan" does not even match itself. */
static bool printed_the_same(Scratch *scratch) {
    Str usual, checked;
    Error unreadable;
    return fs_read(scratch->arena, scratch->temp_files[TEMP_MADE_ANSWER].path, LARGEST_CASE_FILE,
                   &usual, &unreadable) &&
           fs_read(scratch->arena, scratch->temp_files[TEMP_OUTPUT].path, LARGEST_CASE_FILE,
                   &checked, &unreadable) &&
           str_equal(usual, checked);
}

/* Its limits are not the problem's, and its stack frames are larger, so only a sanitizer's report
 * or a different output counts. */
static bool run_checked(Scratch *scratch, const RoundRules *rules, Case one, Round *round,
                        Error *error) {
    Limits limits = limits_with(rules->checked, CHECKED_CPU_US);
    Jury jury = *rules->jury;

    CaseSettings settings = one.settings ? *one.settings : (CaseSettings){0};
    Comparison loose = settings.comparison ? *settings.comparison : jury.problem->comparison;
    CaseOutcome outcome;
    if (!round->answered) { /* the usual build's output stands in, and no checker may reject both */
        loose.tolerant = true;
        loose.alternatives.exist = false;
        loose.absolute_tolerance = MAX(loose.absolute_tolerance, BUILDS_TOLERANCE);
        loose.relative_tolerance = MAX(loose.relative_tolerance, BUILDS_TOLERANCE);
        settings.comparison = &loose;
        one.settings = &settings;
        one.answer = scratch->temp_files[TEMP_MADE_ANSWER].path;
        jury.checkers = (Programs){0};
    }
    GradeRequest request = {.jury = &jury, .solution = rules->checked, .limits = &limits};
    if (!grade_case(scratch, &request, &one, &outcome, error)) return false;
    Verdict verdict = outcome.result.verdict;
    round->checked_in_part = verdict == VERDICT_TIME_LIMIT;
    if (verdict == VERDICT_RUNTIME_ERROR && outcome.crash &&
        outcome.result.detail.cause != CAUSE_STACK_OVERFLOW)
        round->status = ROUND_UNDEFINED;
    else if (verdict == VERDICT_WRONG_ANSWER && rules->compares_builds &&
             (round->answered || !printed_the_same(scratch)))
        round->status = ROUND_UNSTABLE;
    if (round->status != ROUND_PASSED) round->outcome = outcome;
    return true;
}

bool round_play(Scratch *scratch, const RoundRules *rules, Case *one, Round *round, Error *error) {
    /* A package's flags for its validators hang on its cases. The last is of the widest group. */
    Cases cases = rules->jury->problem->cases;
    one->settings = rules->settings;
    if (!one->settings && cases.count) one->settings = cases.items[cases.count - 1].settings;
    scratch->may_start_warm = rules->warm;
    *round =
        (Round){.status = one->fault ? ROUND_UNUSABLE : ROUND_PASSED, .fault.message = one->fault};

    if (round->status == ROUND_PASSED && !ask_jury(scratch, rules, one, round, error)) return false;
    if (round->status == ROUND_PASSED && !run_solution(scratch, rules, one, round, error))
        return false;
    return round->status != ROUND_PASSED || !rules->checked ||
           run_checked(scratch, rules, *one, round, error);
}

bool round_load(Arena *arena, const Case *one, Round *round, Error *error) {
    return fs_read(arena, one->input, LARGEST_CASE_FILE, &round->input, error) &&
           (!one->answer || fs_read(arena, one->answer, LARGEST_CASE_FILE, &round->answer, error));
}

bool round_write_case(Arena *arena, const Round *round, const char *name, Case *one, Error *error) {
    const char *folder;
    if (!janitor_folder(&folder, error)) return false;
    *one = (Case){.name = name,
                  .input = str_format(arena, "%s/%s.in", folder, name),
                  .answer = round->answered ? str_format(arena, "%s/%s.out", folder, name) : NULL,
                  .any_answer = !round->answered};
    return fs_write(one->input, round->input, error) &&
           (!one->answer || fs_write(one->answer, round->answer, error));
}

const char *round_failure_name(const Round *round) {
    return round->status == ROUND_FAILED ? verdict_code(round->outcome.result.verdict)
                                         : "undefined behaviour";
}

bool round_same_failure(const Round *a, const Round *b) {
    const CaseOutcome *x = &a->outcome, *y = &b->outcome;
    return a->status == b->status && x->result.verdict == y->result.verdict &&
           (x->result.detail.cause == CAUSE_IMPRECISE) ==
               (y->result.detail.cause == CAUSE_IMPRECISE) &&
           (x->result.verdict != VERDICT_RUNTIME_ERROR ||
            (x->signal == y->signal && x->crash_line == y->crash_line));
}

void round_wire(Wire *wire, Round *round) {
    if (!wire->sent) *round = (Round){0};
    WIRE_NUMBER(wire, round->status);
    wire_failure(wire, &round->fault);
    WIRE_NUMBER(wire, round->answered);
    WIRE_NUMBER(wire, round->by_checker);
    WIRE_NUMBER(wire, round->reference_verdict);
    WIRE_NUMBER(wire, round->checked_in_part);
    WIRE_NUMBER(wire, round->reference_cpu_us);
    outcome_wire(wire, &round->outcome);
    wire_str(wire, &round->input);
    wire_str(wire, &round->answer);
}

typedef struct {
    const Session *session;
    RoundRules rules;
    const char *path;
    Round round;
} Solo;

static bool play_solo(Worker *worker, void *job, Error *error) {
    Solo *solo = job;
    Case one = {.name = "input", .input = solo->path};
    return round_play(scratch_of(worker, solo->session), &solo->rules, &one, &solo->round, error) &&
           round_load(worker->arena, &one, &solo->round, error);
}

static void solo_wire(Wire *wire, void *job) {
    round_wire(wire, &((Solo *)job)->round);
}

/* The judge writes the file, so that the input does not count in the worker's size. */
bool round_play_alone(const Session *session, RoundRules rules, Str input, Round *round,
                      Error *error) {
    const char *folder;
    if (!janitor_folder(&folder, error)) return false;
    rules.warm = false;
    Solo solo = {session, rules, .path = path_join(session->arena, folder, "input")};
    if (!fs_write(solo.path, input, error) ||
        !pool_run_one(session->arena, play_solo, solo_wire, &solo, error))
        return false;
    *round = solo.round;
    return true;
}
