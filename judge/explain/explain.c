/* Learns more about a failed case, mostly by running it again: under sanitizers, with the
 * sandbox watching, or before the jury. */
#include "explain/explain.h"

#include "compile/build.h"
#include "explain/slow_line.h"
#include "explain/which_test.h"
#include "grade/jury_run.h"
#include "grade/schedule.h"
#include "language/language.h"
#include "os/fs.h"

/* ----------------------------------------------------------------------------------------------
 * Recognises a program that opens files in place of stdin and stdout, and names the cure. */

/* The source cannot tell: the call may lie under an #if. A symbol's name stands between NULs. */
static bool links_freopen(const Program *program) {
    Arena arena = {0};
    Str bytes = fs_contents(&arena, program->command.items[0], LARGEST_LOADED_CASE);
    bool links = false;
    for (Str name; !links && str_next_piece(&bytes, '\0', &name);)
        links = str_is(name, "freopen") || str_is(name, "freopen64") || str_is(name, "_freopen") ||
                str_starts(name, "freopen@");
    arena_free(&arena);
    return links;
}

/* `before` is the masked code up to the call, and `file` what it opens, if that is written out. */
static const char *cure_freopen(Arena *arena, const Program *program, Str before, Str file) {
    Str since_if = str_after_last(before, "#if");
    Str condition = str_contains(since_if, "#endif") ? STR("") : str_before(since_if, "\n");
    bool is_for_sites = str_contains(condition, "ONLINE_JUDGE");
    if (program->request->local && (is_for_sites || str_contains(condition, "LOCAL")))
        return "it calls freopen when it is built with --local; judge it without --local";
    if (is_for_sites)
        return "it calls freopen unless ONLINE_JUDGE is defined; name a site that defines it, as with --site codeforces";
    return str_format(
        arena,
        "it calls freopen%s%.*s, but this problem uses stdin and stdout; if it should use files, set input_file and "
        "output_file in problem.conf, and otherwise put the call under #ifdef LOCAL",
        file.size ? " on " : "", STR_ARGS(file));
}

const char *explain_named_files(Arena *arena, const Program *program) {
    const Problem *problem = program->request->problem;
    if (!program->native || program->sanitizing ||
        !language_family(program->language)->preprocessed || problem->input_file ||
        problem->output_file)
        return NULL;
    for (size_t i = 0; i < program->files.count; i++) {
        Str text = fs_contents(arena, program->files.items[i], LARGEST_SOURCE_FILE);
        Str code = source_mask(arena, text);
        size_t at = source_find_call(code, "freopen");
        if (at == NOT_FOUND) continue;
        Str argument = str_trim(str_after(str_skip(text, at), "("));
        Str file = str_starts(argument, "\"") ? str_before(str_skip(argument, 1), "\"") : STR("");
        if (str_starts(file, "/dev/") || !links_freopen(program)) return NULL;
        return cure_freopen(arena, program, str_slice(code, 0, at), file);
    }
    return NULL;
}

/* ----------------------------------------------------------------------------------------------
 * Finds out whether the sandbox refused something that a failed solution tried. */

/* Where the failure could come of a refusal, runs the case again with the sandbox watching, and
 * adds what that refused. */
static bool add_refusal(const Session *session, Unexplained item, Error *error) {
    GradeRequest request = item.request;
    Verdict verdict = item.failure->verdict;
    /* A runtime throws an exception when it is refused. A compiled program may carry on unaware. */
    bool suspected = verdict == VERDICT_RUNTIME_ERROR ||
                     (verdict == VERDICT_WRONG_ANSWER && request.solution->native);
    if (!suspected || !session->sandboxed || request.jury->interactor ||
        request.solution->sanitizing)
        return true;
    Case unchecked = *item.one; /* so that only the solution runs */
    CaseOutcome again;
    unchecked.answer = NULL;
    unchecked.any_answer = true;
    request.verdict_only = true;
    request.watched = true;
    if (!schedule_alone(session, &request, &unchecked, &again, error)) return false;
    if (!again.refusal) return true;
    const char *remedy = request.solution->request->text.data ? "a site would not either"
                         : request.jury->problem->policy.forbids_file_writing
                             ? "this package does not set allow_file_writing"
                             : "--no-sandbox allows that";
    failure_explain(
        session->arena, &item.failure->detail,
        str_format(session->arena, "the sandbox did not let it %s; %s", again.refusal, remedy));
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Asks the problem's validator and reference about a failed case, which may itself be at fault. */

/* The reference is often a brute force, and a hint is not worth a long wait. */
#define REFERENCE_CPU_US (SECOND / 2)

typedef struct {
    const Session *session;
    Jury jury;
    Case one;
    Opinion opinion;
} Asking;

static bool ask(Worker *worker, void *job, Error *error) {
    Asking *asking = job;
    Limits limits =
        asking->jury.reference ? program_limits(asking->jury.reference) : DEFAULT_LIMITS;
    limits.cpu_us = REFERENCE_CPU_US;
    return jury_run_case(scratch_of(worker, asking->session), &asking->jury, &limits, &asking->one,
                         &asking->opinion, error);
}

static void asking_wire(Wire *wire, void *job) {
    opinion_wire(wire, &((Asking *)job)->opinion);
}

/* Adds a hint if the validator rejects the input, or if the reference fails the case too. */
static bool add_second_opinion(const Session *session, const Jury *jury, const Case *one,
                               Failure *failure, Error *error) {
    Arena *arena = session->arena;
    Asking asking = {session, *jury, *one, {0}};
    if (!one->answer) asking.jury.reference = NULL;
    Programs programs = jury_examiners(arena, &asking.jury, true);
    /* A package's cases were checked by its authors, and nobody adds to them. */
    if (programs.count == 0 || one->fault || jury->problem->policy.read_only) return true;
    if (!build_all(session, programs, error)) return false;
    if (jury->reference && jury->reference->status != BUILD_READY) asking.jury.reference = NULL;

    session->progress("checking the case itself", 0, 0);
    if (!pool_run_one(arena, ask, asking_wire, &asking, error)) return false;
    const Opinion *opinion = &asking.opinion;
    const char *doubt = opinion->detail.message;
    if (jury->reference && opinion->kind == OPINION_OTHER_ANSWER &&
        !verdict_is_too_costly(opinion->reference_verdict))
        doubt = str_format(arena, "the reference %s disagrees with it too: %s",
                           jury->reference->request->source.path, doubt);
    else if (opinion->kind != OPINION_INVALID)
        return true;
    failure_hint(arena, failure, str_format(arena, "the case may be at fault: %s", doubt));
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Chooses which runs may tell more. */

/* Without optimization, a sanitized C++ program may take 30 times as long. */
#define LONGEST_QUICK_RUN (30 * MILLISECOND)

/* Recording slows a dialogue down, so the run that is timed goes without. */
static bool add_conversation(const Session *session, Unexplained item, Error *error) {
    CaseResult *failure = item.failure;
    CaseOutcome again;
    item.request.recording = true;
    session->progress("replaying the conversation", 0, 0);
    if (!schedule_alone(session, &item.request, item.one, &again, error)) return false;
    if (again.result.verdict != failure->verdict || !failure->evidence) return true;
    Evidence *evidence = NEW(session->arena, Evidence, 1);
    *evidence = *failure->evidence;
    evidence->conversation = again.result.evidence->conversation;
    failure->evidence = evidence;
    return true;
}

static bool sanitizers_may_tell(const Program *solution, const CaseResult *failure) {
    const Language *language = solution->language;
    if (!language || !language->sanitizer_flags || solution->sanitizing) return false;
    if (language_family(language)->undefined_behaviour)
        return failure->verdict == VERDICT_RUNTIME_ERROR ||
               failure->verdict == VERDICT_WRONG_ANSWER ||
               (failure->verdict == VERDICT_MEMORY_LIMIT &&
                failure->detail.cause == CAUSE_STACK_OVERFLOW);
    /* Other languages name the line themselves, unless it lies in their library. */
    return failure->verdict == VERDICT_RUNTIME_ERROR && failure->detail.cause != CAUSE_OWN_LINE;
}

static bool add_crash_line(const Session *session, Unexplained item, Error *error) {
    const Program *solution = item.request.solution;
    CaseResult *failure = item.failure;
    BuildRequest traced = *solution->request;
    traced.sanitizing = SANITIZE_TO_TRACE;
    traced.quick = failure->cpu_us < LONGEST_QUICK_RUN;
    Program *twin = program_new(session->arena, traced);
    if (!build_one(session, twin, error)) return false;
    if (twin->status != BUILD_READY) return true; /* no sanitizers here: the signal must do */

    CaseOutcome again;
    session->progress("looking for the cause under sanitizers", 0, 0);
    Limits limits = program_limits(twin);
    GradeRequest request = {.jury = item.request.jury, .solution = twin, .limits = &limits};
    if (!schedule_alone(session, &request, item.one, &again, error)) return false;
    if (!again.crash && failure->detail.cause == CAUSE_STACK_OVERFLOW) {
        /* The recursion fitted the sanitizers' larger stack, so it now gets the usual one. */
        limits.memory_bytes = program_limits(solution).memory_bytes + SANITIZER_REPORT_BYTES;
        if (!schedule_alone(session, &request, item.one, &again, error)) return false;
    }
    failure_explain(session->arena, &failure->detail, again.crash);
    return true;
}

Unexplained explain_first_failure(GradeRequest request, Cases cases, const Result *result) {
    CaseResult *first = result_first_failure(result);
    return (Unexplained){request, first ? &cases.items[first - result->cases.items] : NULL, first};
}

bool explain_at_once(const Session *session, Unexplained item, Error *error) {
    const Program *solution = item.request.solution;
    if (item.request.jury->interactor && !item.one->fault &&
        !add_conversation(session, item, error))
        return false;
    which_test_narrow(session, item.request.jury->problem, item.one, item.failure);
    if (!session->explaining || item.failure->verdict == VERDICT_JUDGE_ERROR) return true;
    const char *named_files = explain_named_files(session->arena, solution);
    if (named_files)
        item.failure->detail.hints = (Words){0}; /* they guessed from the missing output */
    failure_hint(session->arena, &item.failure->detail, named_files);
    if (!solution->warnings_asked_for)
        for (size_t i = 0; i < solution->warnings.count; i++)
            failure_explain(session->arena, &item.failure->detail, solution->warnings.items[i]);
    return true;
}

bool explain_by_search(const Session *session, Unexplained item, Error *error) {
    const Program *solution = item.request.solution;
    CaseResult *failure = item.failure;
    if (!session->explaining || failure->verdict == VERDICT_JUDGE_ERROR) return true;
    if (failure->verdict == VERDICT_TIME_LIMIT && item.request.jury->problem->policy.prefers_pypy &&
        solution->language && str_is(str(solution->language->name), "python"))
        failure_hint(
            session->arena, &failure->detail,
            "contests run Python on PyPy, which is often much faster; install pypy3, or use --language pypy");
    if (solution->request->role == ROLE_SOLUTION &&
        !add_second_opinion(session, item.request.jury, item.one, &failure->detail, error))
        return false;
    if (failure->verdict == VERDICT_TIME_LIMIT)
        return slow_line_explain(session, &item.request, item.one, failure, error);
    if (!add_refusal(session, item, error)) return false;
    return !sanitizers_may_tell(solution, failure) || add_crash_line(session, item, error);
}

bool explain_result(const Session *session, const Jury *jury, const Program *solution, Cases cases,
                    Result *result, Error *error) {
    Unexplained item =
        explain_first_failure((GradeRequest){.jury = jury, .solution = solution}, cases, result);
    return !item.failure ||
           (explain_at_once(session, item, error) && explain_by_search(session, item, error));
}
