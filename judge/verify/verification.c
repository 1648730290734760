/* Verifies one problem: its data, what each of its programs gets, and its time limit. */
#include "verify/verification.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "compile/build.h"
#include "explain/explain.h"
#include "grade/jury_run.h"
#include "grade/schedule.h"
#include "input/evidence.h"
#include "os/fs.h"

/* ----------------------------------------------------------------------------------------------
 * Finds out whether a problem's data is sound. */

typedef struct Fingerprint {
    Hash hash; /* of the input; zeroed if it cannot be read */
    size_t index;
} Fingerprint;

static Hash fingerprint(Scratch *scratch, const Problem *problem, const Case *one) {
    Hash hash = {0};
    CaseFile input = NO_CASE_FILE;
    Error ignored;
    if (!one->fault && casefile_open_input(scratch, problem, one->input, &input, &ignored)) {
        Scanner scanner;
        scanner_open(&scanner, fs_stream(&input.fd), 0);
        hash_add_number(&hash, (uint64_t)input.size);
        for (Str piece; (piece = scanner_look(&scanner)).size;
             scanner_advance(&scanner, piece.size))
            hash_add(&hash, piece);
    }
    fs_close(&input.fd);
    return hash;
}

static bool inspect(Worker *worker, const void *context, size_t index, Wire *reply, Error *error) {
    const Verification *verification = context;
    const Case *one = &verification->cases.items[index];
    Scratch *scratch = scratch_of(worker, verification->session);
    Hash hash = fingerprint(scratch, verification->jury->problem, one);
    Failure fault;
    if (!jury_run_validators(scratch, verification->jury, one, &fault, error)) return false;
    wire_hash(reply, &hash);
    wire_failure(reply, &fault);
    return true;
}

static bool take_inspection(void *context, size_t index, Wire *reply) {
    Verification *verification = context;
    Arena *arena = verification->session->arena;
    const Problem *problem = verification->jury->problem;
    const Case *one = &verification->cases.items[index];
    verification->inputs[index].index = index;
    Failure fault;
    wire_hash(reply, &verification->inputs[index].hash);
    wire_failure(reply, &fault);
    if (fault.message) {
        fault.message = str_format(arena, "%s: %s", one->name, fault.message);
        PUSH(arena, &verification->report.findings, (Finding){problem->name, FINDING_FAULT, fault});
    }
    if (!one->answer && !one->any_answer && !problem->interactive)
        verification_add_finding(verification, FINDING_FAULT, "%s has no answer", one->name);
    verification->invalid += fault.message != NULL;
    verification->session->progress("validating inputs", index + 1, verification->cases.count);
    return true;
}

static int by_hash(const void *a, const void *b) {
    const Fingerprint *x = a, *y = b;
    if (x->hash.low != y->hash.low) return x->hash.low < y->hash.low ? -1 : 1;
    return x->index < y->index ? -1 : x->index > y->index;
}

/* Linking one file into several groups is done on purpose. */
static bool is_same_file(Arena *arena, const Case *a, const Case *b) {
    return str_equal(str(fs_real_path(arena, a->input)), str(fs_real_path(arena, b->input)));
}

static void find_duplicates(Verification *verification) {
    Arena *arena = verification->session->arena;
    Fingerprint *inputs = verification->inputs;
    qsort(inputs, verification->cases.count, sizeof *inputs, by_hash);
    for (size_t first = 0, i = 1; i < verification->cases.count; i++) {
        if (!hash_equal(inputs[i].hash, inputs[first].hash) ||
            hash_equal(inputs[i].hash, (Hash){0})) {
            first = i;
            continue;
        }
        const Case *a = &verification->cases.items[inputs[first].index],
                   *b = &verification->cases.items[inputs[i].index];
        if (!is_same_file(arena, a, b))
            verification_add_finding(verification, FINDING_WARNING,
                                     "%s is a duplicate: %s has the same input", b->name, a->name);
    }
}

static size_t count_validators(Verification *verification) {
    size_t ready = 0;
    for (size_t i = 0; i < verification->jury->validators.count; i++) {
        const Program *validator = verification->jury->validators.items[i];
        bool excused = jury_may_skip(validator);
        Error why;
        if (build_check(validator, &why))
            ready++;
        else
            verification_add_finding(verification, excused ? FINDING_WARNING : FINDING_FAULT,
                                     "%s%s", excused ? "skipped: " : "", why.message);
    }
    return ready;
}

/* Only all of the cases together can show that a bound is never reached. */
static void find_unreached_bounds(Verification *verification) {
    const Problem *problem = verification->jury->problem;
    Cases cases = verification->cases;
    if (!problem->spec || cases.count < problem->cases.count) return;
    Arena arena = {0};
    Str *inputs = NEW(&arena, Str, cases.count);
    int64_t room = LARGEST_LOADED_CASE;
    bool whole = true;
    for (size_t i = 0; whole && i < cases.count; i++) {
        Error unreadable;
        whole = !cases.items[i].fault &&
                fs_read_text(&arena, cases.items[i].input, room, &inputs[i], &unreadable);
        room -= (int64_t)inputs[i].size;
    }
    Words bounds =
        whole ? spec_unreached_bounds(&arena, problem->spec, inputs, cases.count) : (Words){0};
    for (size_t i = 0; i < bounds.count; i++)
        verification_add_finding(verification, FINDING_WARNING, "no case reaches the bound %s",
                                 bounds.items[i]);
    arena_free(&arena);
}

/* Adds findings on invalid and duplicate inputs, and on files that lack their other half. */
static bool check_data(Verification *verification, Error *error) {
    const Session *session = verification->session;
    const Jury *jury = verification->jury;
    Cases cases = verification->cases;
    Arena *arena = session->arena;
    const Problem *problem = jury->problem;
    verification->inputs = NEW(arena, Fingerprint, cases.count);
    size_t validators = count_validators(verification);
    if (validators || problem->spec) verification->checked = true;
    if (!pool_run(&(Batch){.count = cases.count,
                           .workers = session->jobs,
                           .work = inspect,
                           .done = take_inspection,
                           .context = verification,
                           .arena = arena},
                  error))
        return false;
    if (jury->validators.count == 0 && problem->spec && !verification->invalid)
        verification_add_finding(verification, FINDING_GOOD, "%zu input%s fit %s", cases.count,
                                 plural(cases.count), problem->spec->path);
    else if (jury->validators.count == 0 && !problem->spec)
        verification_add_finding(verification, FINDING_WARNING,
                                 "there is no validator, so inputs were not checked");
    else if (validators && !verification->invalid)
        verification_add_finding(verification, FINDING_GOOD, "%zu input%s passed the validator%s",
                                 cases.count, plural(cases.count), plural(validators));
    find_duplicates(verification);
    find_unreached_bounds(verification);
    for (size_t i = 0; i < problem->orphans.count; i++)
        verification_add_finding(verification, FINDING_FAULT, "%s is an answer that has no input",
                                 problem->orphans.items[i]);
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Finds out how tight a problem's time limit is. */

/* How near the limit programs come from either side, as multiples of it. A zeroed one is ready. */
typedef struct {
    double accepted, too_slow; /* the slowest of one kind, the fastest of the other; or 0 */
    const char *accepted_run, *too_slow_run;
    bool beyond; /* even the fastest too-slow one was stopped before it finished */
} Margins;

#define USUAL_MARGIN 2.0 /* how far past the limit a too-slow program is followed */
/* Machines easily differ in speed by this much, so a run nearer to the limit gets a note. */
#define SAFE_ACCEPTED_SHARE 0.5
#define SAFE_TOO_SLOW_SHARE 1.5

static const char *run_name(Arena *arena, const Result *result, const CaseResult *one) {
    return str_format(arena, "%s on %s", path_name(result->solution), one->name);
}

static void margins_add_accepted(Arena *arena, const Result *result, Margins *margins) {
    const CaseResult *slowest = result_slowest(result);
    if (result->verdict != VERDICT_ACCEPTED || !slowest) return;
    double share = (double)slowest->cpu_us / (double)result->limits.cpu_us;
    if (margins->accepted_run && share <= margins->accepted) return;
    margins->accepted = share;
    margins->accepted_run = run_name(arena, result, slowest);
}

/* Runs the cases that `program` timed out on again, with more time. */
static bool margins_add_too_slow(const Verification *verification, const Program *program,
                                 const Result *result, Margins *margins, Error *error) {
    const Session *session = verification->session;
    const Jury *jury = verification->jury;
    Cases cases = verification->cases, slow = {0};
    for (size_t i = 0; i < cases.count; i++)
        if (result->cases.items[i].verdict == VERDICT_TIME_LIMIT)
            PUSH(session->arena, &slow, cases.items[i]);
    if (slow.count == 0) return true;

    double margin = MAX(jury->problem->time_rule.margin, USUAL_MARGIN);
    Limits patient = result->limits;
    Session alone = *session;
    Result again;
    patient.cpu_us = (int64_t)((double)result->limits.cpu_us * margin);
    alone.jobs = 1;
    alone.fail_fast = true;
    alone.explaining = false;
    if (!schedule_solution(&alone,
                           &(GradeRequest){.jury = jury, .solution = program, .limits = &patient},
                           slow, &again, error))
        return false;

    bool beyond = again.verdict == VERDICT_TIME_LIMIT;
    const CaseResult *slowest = beyond ? result_first_failure(&again) : result_slowest(&again);
    double share = beyond ? margin : (double)slowest->cpu_us / (double)result->limits.cpu_us;
    if (margins->too_slow_run && share >= margins->too_slow) return true;
    margins->too_slow = share;
    margins->too_slow_run = run_name(session->arena, result, slowest);
    margins->beyond = beyond;
    return true;
}

static void margins_report(Verification *verification, const Margins *margins) {
    Arena *arena = verification->session->arena;
    const Problem *problem = verification->jury->problem;
    const char *limit = duration_text(arena, problem->limits.cpu_us),
               *origin = problem->time_rule.origin;
    if (origin)
        verification_add_finding(verification, FINDING_GOOD, "the time limit is %s, %s", limit,
                                 origin);
    if (margins->accepted_run)
        verification_add_finding(
            verification, margins->accepted > SAFE_ACCEPTED_SHARE ? FINDING_WARNING : FINDING_GOOD,
            "the slowest accepted run takes %.1f%% of the %s limit (%s)", 100 * margins->accepted,
            limit, margins->accepted_run);
    if (!margins->too_slow_run) return;
    bool near =
        !margins->beyond && margins->too_slow < MAX(problem->time_rule.margin, SAFE_TOO_SLOW_SHARE);
    verification_add_finding(verification, near ? FINDING_WARNING : FINDING_GOOD,
                             "the fastest too-slow program takes %s%.1f times the limit (%s)%s",
                             margins->beyond ? "over " : "", margins->too_slow,
                             margins->too_slow_run, near ? "; a faster machine may accept it" : "");
}

/* ----------------------------------------------------------------------------------------------
 * Runs each program, and compares what it gets with what it should. */

void verification_add_finding(Verification *verification, FindingKind kind, const char *format,
                              ...) {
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
    Expectation accepted = problem_expectation(arena, VERDICT_ACCEPTED);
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

/* Takes the run that the time limit was derived from, if the final limit would not change it. */
static bool reuse_timed_result(const ExpectedRun *run, Cases cases, Limits limits, Result *result) {
    const Result *earlier = run->submission ? run->submission->timed_result : NULL;
    const Problem *problem = run->program->request->problem;
    if (!earlier || run->program->sanitizing || cases.count != problem->cases.count ||
        earlier->cases.count != cases.count)
        return false;
    for (size_t i = 0; i < cases.count; i++) {
        const CaseResult *one = &earlier->cases.items[i];
        if (MAX(one->cpu_us, one->wall_us) > limits.cpu_us) return false;
    }
    *result = *earlier;
    result->limits = limits;
    result->time_origin = problem->time_rule.origin;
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
    if (verification->quick) request.stop_rule = (StopRule){expectation_is_settled, expectation};
    if (!reuse_timed_result(run, cases, grade_limits(&request), result) &&
        !schedule_solution(session, &request, cases, result, error))
        return false;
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

static void suggest_stress(Verification *verification, const ExpectedRun *run,
                           const Result *result) {
    Arena *arena = verification->session->arena;
    const Problem *problem = verification->jury->problem;
    if (!result->unexpected || result->verdict != VERDICT_ACCEPTED ||
        expectation_is_accepted(&run->expectation))
        return;
    verification_add_finding(verification, FINDING_WARNING,
                             "no case catches %s; to find one, run: judge stress %s -p %s",
                             path_name(result->solution), shell_quote(arena, result->solution),
                             shell_quote(arena, problem->folder));
}

bool verification_run(Verification *verification, Error *error) {
    Margins margins = {0};
    if (!check_data(verification, error)) return false;
    for (size_t i = 0; i < verification->runs.count; i++) {
        Result result;
        if (!judge_run(verification, &verification->runs.items[i], &margins, &result, error))
            return false;
        PUSH(verification->session->arena, &verification->report.results, result);
        if (result.verdict != VERDICT_SKIPPED) verification->checked = true;
        suggest_stress(verification, &verification->runs.items[i], &result);
    }
    if (verification->runs.count == 0)
        verification_add_finding(verification, FINDING_WARNING,
                                 "there is no program to check the answers with");
    margins_report(verification, &margins);
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Finds the problems that verify is asked about, and the user's solutions to them. */

bool verification_find_problems(const Workspace *workspace, Words names, Words *folders,
                                Error *error) {
    Arena *arena = workspace->arena;
    *folders = (Words){0};
    if (names.count == 0 && !workspace_problems(workspace, &names, error)) return false;
    if (names.count == 0 && problem_is_marked(arena, ".")) words_add(arena, &names, ".");
    if (names.count == 0)
        return FAIL(error, "nothing to verify: no testdata/ here or above holds a problem; "
                           "name a problem's folder or a package");
    for (size_t i = 0; i < names.count; i++) {
        const char *folder;
        Words inside = {0};
        if (!workspace_find_problem(workspace, names.items[i], &folder, error)) return false;
        if (!problem_is_marked(arena, folder) && !problem_find_below(arena, folder, &inside, error))
            return false;
        if (inside.count == 0) words_add(arena, &inside, folder);
        for (size_t j = 0; j < inside.count; j++) words_add_new(arena, folders, inside.items[j]);
    }
    return true;
}

/* NULL if the problem is not in a testdata/ folder. */
static const char *solutions_folder(const Workspace *workspace, const Problem *problem) {
    Arena *arena = workspace->arena;
    if (strcmp(path_folder(arena, problem->folder), workspace->testdata) == 0)
        return workspace->solutions;
    const char *parent = path_folder(arena, str(fs_real_path(arena, problem->folder)).data);
    if (str_is(str(fs_real_path(arena, workspace->testdata)), parent)) return workspace->solutions;
    if (strcmp(path_name(parent), "testdata") != 0) return NULL;
    return path_join(arena, path_folder(arena, parent), "solutions");
}

bool verification_find_solutions(const Workspace *workspace, const Problem *problem,
                                 SolutionListing *listing, Words *sources, Error *error) {
    Workspace home = *workspace;
    home.solutions = solutions_folder(workspace, problem);
    *sources = (Words){0};
    if (!home.solutions) return true;
    if (!str_is(str(listing->folder), home.solutions) &&
        !workspace_solutions(&home, NULL, &listing->paths, error))
        return false;
    listing->folder = home.solutions;
    for (size_t i = 0; i < listing->paths.count; i++) {
        const char *path = listing->paths.items[i];
        if (str_is(str_before(str(path_name(path)), "."), problem->name))
            words_add(workspace->arena, sources, path);
    }
    return true;
}
