/* Turns the facts of a run into a verdict. */
#ifndef JUDGE_MODEL_VERDICT_H
#define JUDGE_MODEL_VERDICT_H

#include "model/limits.h"

typedef enum {
    CAUSE_OTHER,
    CAUSE_STACK_OVERFLOW,
    CAUSE_OWN_LINE,    /* its runtime named a line of the user's own files */
    CAUSE_IMPRECISE,   /* a wrong answer whose numbers are nearly right */
    CAUSE_NEEDS_CLANG, /* GCC cannot compile a function that Clang, and so its site, takes */
} Cause;

/* What went wrong, in parts. Decisions read the cause; only report/ joins the parts into a text.
 * A zeroed one says that nothing went wrong. */
typedef struct {
    Cause cause;
    const char *message; /* one line, perhaps followed by what a program said */
    Words explanations;  /* what a closer look found, such as the line of a crash */
    Words hints;         /* guesses at the cure */
} Failure;

Failure failure_of_error(Arena *arena, const Error *error);
/* The error reads the message and the explanations. It keeps the first hint. */
void failure_to_error(const Failure *failure, Error *error);

/* Each ignores NULL, and a text that the failure has already. */
void failure_explain(Arena *arena, Failure *failure, const char *explanation);
void failure_hint(Arena *arena, Failure *failure, const char *hint);

typedef enum {
    VERDICT_SKIPPED,
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_PRESENTATION,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_COMPILE_ERROR,
    VERDICT_JUDGE_ERROR,
    VERDICT_COUNT
} Verdict;

const char *verdict_code(Verdict verdict);   /* "WA" */
const char *verdict_name(Verdict verdict);   /* "wrong answer" */
bool verdict_is_too_costly(Verdict verdict); /* in time or memory */
bool verdict_is_failure(Verdict verdict);    /* neither accepted nor skipped */

/* Why the supervisor killed a program. */
typedef enum {
    STOP_NONE,
    STOP_CPU,
    STOP_IDLE,
    STOP_DIALOGUE, /* at the same deadline as an idle one, but it still talked to the interactor */
    STOP_MEMORY,
    STOP_OUTPUT,
    STOP_TASKS,
} Stop;

/* What was measured of one run, children and threads included. */
typedef struct {
    Stop stop;
    int signal; /* that ended it, or 0 */
    int status; /* its exit status, if no signal did */
    int64_t cpu_us, wall_us;
    int64_t peak_bytes;
    int64_t stack_bytes;       /* the largest main stack seen */
    int64_t stack_limit_bytes; /* what the stack was allowed */
    bool stack_capped;         /* the system allowed less than the limits do */
    int64_t address_space_cap; /* the most that the system let it map; 0 for no cap */
    int64_t output_bytes, error_bytes;
    bool heap_exhausted; /* its language's runtime said so */
    Str errors;          /* the start and the end of stderr */
} RunResult;

/* The verdict of the run alone. VERDICT_ACCEPTED leaves the decision to the output. */
Verdict verdict_decide(const RunResult *run, const Limits *limits);

/* What happened, for a run that verdict_decide does not accept: "exited with status 3". */
Failure verdict_describe(Arena *arena, const RunResult *run, const Limits *limits);

/* Whether the run may have gone past `cpu_limit_us` only because others ran at the same time. A
 * `patient` run was allowed to go on beyond that limit. */
bool verdict_needs_retiming(const RunResult *run, int64_t cpu_limit_us, bool patient);

/* How a dialogue ended. */
typedef struct {
    bool solution_failed;    /* going by its own run */
    bool solution_cut_short; /* we killed it, because the interactor had rejected it */
    bool interactor_first;   /* the interactor ended without having seen the solution end */
    enum {
        INTERACTOR_ACCEPTED,
        INTERACTOR_REJECTED,
        INTERACTOR_CRASHED,
        INTERACTOR_STOPPED /* at one of its limits */
    } interactor;
    bool was_endless; /* we stopped the solution while the two still talked */
} DialogueEnd;

typedef enum { BLAME_SOLUTION_RUN, BLAME_RULING, BLAME_INTERACTOR } Blame;

/* What decides the case: the solution's own run, the interactor's ruling, or its failure (JE). */
Blame verdict_blame(DialogueEnd end);

#endif
