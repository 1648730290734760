/* Grades a solution on many cases in parallel, with the verdicts that it would get alone.
 *
 * Load can only make a run slower, so only time-outs are in doubt. The first one stops the parallel
 * work and is run again alone. That doubles its cost, so once a solution has timed out alone twice,
 * the remaining cases run on past the limit instead, and only the close ones are run again. */
#include "grade/schedule.h"

#include "compile/build.h"

enum { TIMEOUTS_BEFORE_PATIENCE = 2 };

/* macOS allows a little under 64 MB, and nobody can change that. It is named only after a crash. */
#define USUAL_STACK_CAP (60 * MIB)

typedef struct {
    const Session *session;
    GradeRequest request;
    Cases cases;
    Result *result;
    size_t first;                /* the case that job 0 of the running batch stands for */
    size_t next;                 /* the first case that has no result */
    bool crowded;                /* several run at once */
    LIST(size_t) needs_retiming; /* cases to run again */
    bool halted;                 /* by --fail-fast or the stop rule */
} Schedule;

static bool grade_in_worker(Worker *worker, const void *context, size_t index, Wire *reply,
                            Error *error) {
    const Schedule *schedule = context;
    CaseOutcome outcome;
    if (!grade_case(scratch_of(worker, schedule->session), &schedule->request,
                    &schedule->cases.items[schedule->first + index], &outcome, error))
        return false;
    outcome_wire(reply, &outcome);
    return true;
}

static void record(Schedule *schedule, size_t index, const CaseOutcome *outcome) {
    CaseResult *slot = &schedule->result->cases.items[index];
    *slot = outcome->result;
    const Case *one = &schedule->cases.items[index];
    slot->name = one->name;
    slot->input_path = one->temporary ? NULL : one->input;
    slot->answer_path = one->temporary ? NULL : one->answer;
    if (!verdict_is_failure(slot->verdict)) return;
    const Session *session = schedule->session;
    const StopRule *rule = &schedule->request.stop_rule;
    if (session->fail_fast ||
        (rule->holds && rule->holds(session->arena, rule->expectation, schedule->result)))
        schedule->halted = true;
}

static bool take_outcome(void *context, size_t index, Wire *reply) {
    Schedule *schedule = context;
    const Session *session = schedule->session;
    CaseOutcome outcome;
    outcome_wire(reply, &outcome);
    index += schedule->first;
    schedule->next = index + 1;
    session->progress(schedule->result->solution, schedule->next, schedule->cases.count);
    if (outcome.needs_retiming && schedule->crowded) {
        PUSH(session->arena, &schedule->needs_retiming, index);
        return schedule->request.patient;
    }
    record(schedule, index, &outcome);
    return !schedule->halted;
}

typedef struct {
    const Session *session;
    const GradeRequest *request;
    const Case *one;
    CaseOutcome outcome;
} LoneRun;

static bool grade_alone(Worker *worker, void *job, Error *error) {
    LoneRun *run = job;
    if (run->request->watched) sandbox_watch();
    if (!grade_case(scratch_of(worker, run->session), run->request, run->one, &run->outcome, error))
        return false;
    if (run->request->watched) run->outcome.refusal = sandbox_refusal();
    return true;
}

static void lone_run_wire(Wire *wire, void *job) {
    outcome_wire(wire, &((LoneRun *)job)->outcome);
}

bool schedule_alone(const Session *session, const GradeRequest *request, const Case *one,
                    CaseOutcome *outcome, Error *error) {
    LoneRun run = {.session = session, .request = request, .one = one};
    if (!pool_run_one(session->arena, grade_alone, lone_run_wire, &run, error)) return false;
    *outcome = run.outcome;
    outcome->result.name = one->name;
    return true;
}

static bool grade_all(Schedule *schedule, Error *error) {
    const Session *session = schedule->session;
    const GradeRequest alone = schedule->request;
    for (int timeouts = 0; schedule->next < schedule->cases.count && !schedule->halted;) {
        size_t left = schedule->cases.count - schedule->next;
        schedule->first = schedule->next;
        schedule->crowded = session->jobs > 1 && left > 1;
        schedule->request.patient = schedule->crowded && timeouts >= TIMEOUTS_BEFORE_PATIENCE;
        schedule->needs_retiming.count = 0;
        session->progress(schedule->result->solution, schedule->next, schedule->cases.count);
        if (!pool_run(&(Batch){.count = left,
                               .workers = session->jobs,
                               .work = grade_in_worker,
                               .done = take_outcome,
                               .context = schedule,
                               .arena = session->arena},
                      error))
            return false;
        for (size_t i = 0; i < schedule->needs_retiming.count; i++) {
            size_t index = schedule->needs_retiming.items[i];
            CaseOutcome outcome;
            session->progress("timing a slow case again, alone", 0, 0);
            if (!schedule_alone(session, &alone, &schedule->cases.items[index], &outcome, error))
                return false;
            record(schedule, index, &outcome);
            timeouts += outcome.result.verdict == VERDICT_TIME_LIMIT;
        }
    }
    return true;
}

Result schedule_skipped(Arena *arena, const GradeRequest *request, Cases cases, const char *why) {
    const Program *solution = request->solution;
    const Problem *problem = solution->request->problem;
    Result result = {.problem = problem->name,
                     .title = problem->title,
                     .solution = solution->request->source.path,
                     .detail.message = why,
                     .from_page = problem->from_page,
                     .limits = grade_limits(request),
                     .time_origin = solution->sanitizing
                                        ? "scaled for the sanitizers, like the memory limit"
                                        : problem->time_rule.origin,
                     .cases = {NEW(arena, CaseResult, cases.count), cases.count, cases.count}};
    for (size_t i = 0; i < cases.count; i++) result.cases.items[i].name = cases.items[i].name;
    return result;
}

static void warn_of_limits(const Session *session, const Program *solution, int64_t limit) {
    Arena *arena = session->arena;
    int64_t stack = process_stack_allowed(limit);
    if (solution->static_bytes > limit)
        SESSION_NOTE(
            session,
            "%s declares %s of static arrays, over the limit of %s; only memory that is used counts here, but some sites count it all",
            solution->request->source.path, size_text(arena, solution->static_bytes),
            size_text(arena, limit));
    if (stack < MIN(limit, USUAL_STACK_CAP))
        SESSION_NOTE(session,
                     "the stack is capped at %s by `ulimit -Hs`, so deep recursion may "
                     "crash here and not on a site",
                     size_text(arena, stack));
}

bool schedule_solution(const Session *session, const GradeRequest *request, Cases cases,
                       Result *result, Error *error) {
    const Jury *jury = request->jury;
    const Program *solution = request->solution;
    *result = schedule_skipped(session->arena, request, cases, NULL);
    if (solution->status == BUILD_REJECTED) {
        result->verdict = VERDICT_COMPILE_ERROR;
        result->detail = solution->failure;
        if (!session->explaining) result->detail.hints = (Words){0};
        return true;
    }
    if (!build_check(solution, error) || !jury_check_graders(jury, error)) {
        result->verdict = VERDICT_JUDGE_ERROR;
        result->detail = failure_of_error(session->arena, error);
        return true;
    }
    warn_of_limits(session, solution, result->limits.memory_bytes);
    Schedule schedule = {.session = session, .request = *request, .cases = cases, .result = result};
    if (!grade_all(&schedule, error)) return false;

    const CaseResult *failure = result_first_failure(result);
    result->verdict = failure ? failure->verdict : cases.count ? VERDICT_ACCEPTED : VERDICT_SKIPPED;
    if (jury->problem->scoring) score_result(session->arena, jury->problem->scoring, result);
    return true;
}
