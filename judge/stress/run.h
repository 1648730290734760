/* What the steps of one stress search share. */
#ifndef JUDGE_STRESS_RUN_H
#define JUDGE_STRESS_RUN_H

#include "compile/session.h"
#include "draw/describe.h"
#include "grade/jury.h"
#include "problem/input_spec.h"

/* The most that a passing run used, and on which input. */
typedef struct {
    int64_t amount;
    const char *description; /* or NULL, for a small input or a generator's */
} Worst;

/* What the rounds that passed have covered. */
typedef struct {
    int64_t rounds, answered;
    int64_t checked, checked_in_part; /* the checked build ended, or ran out of time */
    int64_t beyond_reference;         /* it gave no answer */
    int64_t skipped, skipped_small;   /* inputs from the spec that were unusable */
    Failure first_skip;
    Coverage coverage, answered_coverage;
    Worst time, memory;
} Tally;

typedef struct StressRun {
    /* The caller sets these. Everything in the jury that the search needs has been built. */
    const Session *session;
    Jury jury;
    Program *solution;
    Program *checked,
        *quick_checked; /* see checked.h; each is built when needed, and may be NULL */
    ProblemSpec spec;   /* without a spec in it, only the generator makes inputs */
    int64_t first_seed;
    int64_t most_rounds;                           /* of each kind of small input; 0 for no limit */
    int64_t duration_us;                           /* 0 for no end */
    void (*show)(void *context, const char *line); /* gets each line of the story; may be NULL */
    void *context;

    Words story; /* what was done, a line a step */
    Tally tally;
    const char *doubt;        /* see doubt.h; NULL if there is none */
    int64_t reference_cpu_us; /* how long the reference gets on a small input from the spec */
    bool cold;                /* a warm start gave a failure that a cold one did not */
    bool reference_vetted;    /* see reference.h */
    /* The reference gave no answer for these values at this size, nor will it at larger sizes. */
    bool beyond_reference[PLAN_SIZE_COUNT][VALUES_COUNT];
    bool beyond_solution[PLAN_SIZE_COUNT][VALUES_COUNT]; /* likewise: see doubt_about_size */
} StressRun;

/* Add a line to the story, and a warning to the report. */
PRINTF_LIKE(2, 3) void stress_tell(StressRun *stress, const char *format, ...);
PRINTF_LIKE(2, 3) void stress_note(const StressRun *stress, const char *format, ...);

/* Whether a validator sees every input; whether something can tell a wrong answer. */
bool stress_has_validator(const StressRun *stress);
bool stress_can_judge_answers(const StressRun *stress);

#endif
