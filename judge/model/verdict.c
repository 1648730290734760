/* Turns the facts of a run into a verdict. */
#include "model/verdict.h"

#include <signal.h>

/* ----------------------------------------------------------------------------------------------
 * What went wrong, in parts. */

Failure failure_of_error(Arena *arena, const Error *error) {
    Failure failure = {.message = str_copy(arena, str(error->message))};
    if (error->hint[0]) failure_hint(arena, &failure, str_copy(arena, str(error->hint)));
    return failure;
}

void failure_to_error(const Failure *failure, Error *error) {
    error_set(error, "%s", failure->message);
    for (size_t i = 0; i < failure->explanations.count; i++)
        error_set(error, "%s\n%s", error->message, failure->explanations.items[i]);
    if (failure->hints.count) error_set_hint(error, failure->hints.items[0]);
}

void failure_explain(Arena *arena, Failure *failure, const char *explanation) {
    if (explanation && !str_is(str(failure->message), explanation))
        words_add_new(arena, &failure->explanations, explanation);
}

void failure_hint(Arena *arena, Failure *failure, const char *hint) {
    if (hint) words_add_new(arena, &failure->hints, hint);
}

/* ----------------------------------------------------------------------------------------------
 * Verdicts. */

static const struct {
    const char *code, *name;
} verdicts[VERDICT_COUNT] = {
    [VERDICT_SKIPPED] = {"SKIP", "skipped"},
    [VERDICT_ACCEPTED] = {"AC", "accepted"},
    [VERDICT_WRONG_ANSWER] = {"WA", "wrong answer"},
    [VERDICT_PRESENTATION] = {"PE", "presentation error"},
    [VERDICT_TIME_LIMIT] = {"TLE", "time limit exceeded"},
    [VERDICT_MEMORY_LIMIT] = {"MLE", "memory limit exceeded"},
    [VERDICT_OUTPUT_LIMIT] = {"OLE", "output limit exceeded"},
    [VERDICT_RUNTIME_ERROR] = {"RE", "run-time error"},
    [VERDICT_COMPILE_ERROR] = {"CE", "compile error"},
    [VERDICT_JUDGE_ERROR] = {"JE", "judge error"},
};

static const struct {
    int number;
    const char *words;
} signals[] = {
    {SIGSEGV, "segmentation fault (SIGSEGV)"},
    {SIGFPE, "arithmetic exception, usually division by zero (SIGFPE)"},
    {SIGABRT, "aborted (SIGABRT)"},
    {SIGBUS, "bus error (SIGBUS)"},
    {SIGILL, "illegal instruction (SIGILL)"},
    {SIGTRAP, "trap (SIGTRAP)"},
    {SIGKILL, "killed (SIGKILL)"},
    {SIGTERM, "terminated (SIGTERM)"},
    {SIGINT, "interrupted (SIGINT)"},
    {SIGQUIT, "quit (SIGQUIT)"},
    {SIGHUP, "hung up (SIGHUP)"},
    {SIGPIPE, "broken pipe (SIGPIPE)"},
    {SIGALRM, "alarm clock (SIGALRM)"},
    {SIGSYS, "bad system call (SIGSYS)"},
    {SIGUSR1, "user signal 1 (SIGUSR1)"},
    {SIGUSR2, "user signal 2 (SIGUSR2)"},
    {SIGXCPU, "CPU time signal (SIGXCPU)"},
};

const char *verdict_code(Verdict verdict) {
    return verdicts[verdict].code;
}

const char *verdict_name(Verdict verdict) {
    return verdicts[verdict].name;
}

bool verdict_is_too_costly(Verdict verdict) {
    return verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT;
}

bool verdict_is_failure(Verdict verdict) {
    return verdict != VERDICT_ACCEPTED && verdict != VERDICT_SKIPPED;
}

/* The recorded reason for a kill decides first, then the final figures. But where a running
 * program's clock cannot be read, only the final figures tell a busy one from an idle one. */
static Stop broken_limit(const RunResult *run, const Limits *limits) {
    bool timed_out = run->stop == STOP_IDLE || run->stop == STOP_DIALOGUE;
    if (timed_out && run->cpu_us > limits->cpu_us) return STOP_CPU;
    if (run->stop != STOP_NONE) return run->stop;
    if (run->cpu_us > limits->cpu_us) return STOP_CPU;
    if (run->peak_bytes > limits->memory_bytes || run->heap_exhausted) return STOP_MEMORY;
    if (run->output_bytes > limits->output_bytes || run->signal == SIGXFSZ) return STOP_OUTPUT;
    return STOP_NONE;
}

/* Whether it may have failed only because the system gave it less memory than the limit does. */
static bool lacked_memory(const RunResult *run, const Limits *limits) {
    return run->address_space_cap && run->address_space_cap < limits->memory_bytes &&
           run->stop == STOP_NONE && (run->signal || run->heap_exhausted);
}

Verdict verdict_decide(const RunResult *run, const Limits *limits) {
    if (lacked_memory(run, limits)) return VERDICT_JUDGE_ERROR;
    switch (broken_limit(run, limits)) {
    case STOP_CPU:
    case STOP_IDLE:
    case STOP_DIALOGUE: return VERDICT_TIME_LIMIT;
    case STOP_MEMORY: return VERDICT_MEMORY_LIMIT;
    case STOP_OUTPUT: return VERDICT_OUTPUT_LIMIT;
    case STOP_TASKS: return VERDICT_RUNTIME_ERROR;
    case STOP_NONE: break;
    }
    return run->signal || run->status ? VERDICT_RUNTIME_ERROR : VERDICT_ACCEPTED;
}

/* The stack is only sampled, so a fault with as much memory as the stack may have counts too. */
static bool overflowed_stack(const RunResult *run) {
    int64_t room = run->stack_limit_bytes;
    if (room == 0) return false;
    if (run->stop == STOP_MEMORY) return run->stack_bytes > run->peak_bytes / 2;
    return run->signal == SIGSEGV && (run->stack_bytes > room / 2 ||
                                      (run->peak_bytes > room && run->peak_bytes < room + 8 * MIB));
}

static const char *describe_ending(Arena *arena, const RunResult *run) {
    if (!run->signal) return str_format(arena, "exited with status %d", run->status);
    for (size_t i = 0; i < COUNT(signals); i++)
        if (signals[i].number == run->signal) return signals[i].words;
    return str_format(arena, "killed by signal %d", run->signal);
}

static const char *describe(Arena *arena, const RunResult *run, const Limits *limits) {
    const char *stack = overflowed_stack(run) ? "stack overflow: " : "";
    switch (broken_limit(run, limits)) {
    case STOP_CPU:
        return str_format(arena, "used more than %s of CPU time",
                          duration_text(arena, limits->cpu_us));
    case STOP_IDLE:
    case STOP_DIALOGUE:
        return str_format(arena, "%s after %s, with %s of CPU time used",
                          run->stop == STOP_IDLE ? "idle: asleep or blocked"
                                                 : "still talking to the interactor",
                          duration_text(arena, run->wall_us), duration_text(arena, run->cpu_us));
    case STOP_MEMORY:
        return str_format(arena, "%s%s %s of memory", stack,
                          run->heap_exhausted ? "ran out of heap with a limit of"
                                              : "used more than",
                          size_text(arena, limits->memory_bytes));
    case STOP_OUTPUT:
        return str_format(arena, "wrote more than %s", size_text(arena, limits->output_bytes));
    case STOP_TASKS:
        return str_format(arena, "started more than the limit of %d processes and threads",
                          MOST_TASKS);
    case STOP_NONE: break;
    }
    return str_format(arena, "%s%s", stack, describe_ending(arena, run));
}

Failure verdict_describe(Arena *arena, const RunResult *run, const Limits *limits) {
    if (lacked_memory(run, limits))
        return (Failure){
            .message = str_format(
                arena,
                "it failed, but `ulimit -v` or `ulimit -d` allows only %s of its %s of memory; run judge from a shell without that limit",
                size_text(arena, run->address_space_cap), size_text(arena, limits->memory_bytes))};
    Failure failure = {.message = describe(arena, run, limits)};
    if (!overflowed_stack(run)) return failure;
    failure.cause = CAUSE_STACK_OVERFLOW;
    if (run->stack_capped)
        failure_explain(
            arena, &failure,
            str_format(arena,
                       "this system caps the stack at %s (`ulimit -Hs`); a site may allow more",
                       size_text(arena, run->stack_limit_bytes)));
    return failure;
}

/* A run that waited for a core still got more than one part in this many of its wall time. */
enum { ASLEEP_RATIO = 200 };

bool verdict_needs_retiming(const RunResult *run, int64_t cpu_limit_us, bool patient) {
    bool overran = run->cpu_us > cpu_limit_us;
    if (patient && overran) return run->stop != STOP_CPU;
    if (run->stop == STOP_IDLE || run->stop == STOP_DIALOGUE)
        return run->cpu_us >= run->wall_us / ASLEEP_RATIO;
    return run->stop == STOP_CPU || (run->stop == STOP_NONE && overran);
}

/* A solution that failed while the interactor was content has nobody else to blame. Even an
 * interactor that then trips over the sudden end of its input does not change that. */
Blame verdict_blame(DialogueEnd end) {
    bool content = end.interactor_first ? end.interactor == INTERACTOR_ACCEPTED
                                        : end.interactor != INTERACTOR_STOPPED;
    if (end.solution_failed && !end.solution_cut_short && content) return BLAME_SOLUTION_RUN;
    bool ruled = end.interactor == INTERACTOR_ACCEPTED || end.interactor == INTERACTOR_REJECTED;
    return ruled ? BLAME_RULING : end.was_endless ? BLAME_SOLUTION_RUN : BLAME_INTERACTOR;
}
