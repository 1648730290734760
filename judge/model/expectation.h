/* What a problem's own submissions must get, and whether they got it. */
#ifndef JUDGE_MODEL_EXPECTATION_H
#define JUDGE_MODEL_EXPECTATION_H

#include "base/path.h"
#include "model/score.h"

typedef unsigned VerdictSet;
#define VERDICT_BIT(verdict) (1U << (verdict))

/* Our verdicts as the package formats count them. They have no PE or MLE. We stop a run at the
 * output limit, where their judges let it go on to any of the three failures. */
enum {
    AS_ACCEPTED = VERDICT_BIT(VERDICT_ACCEPTED),
    AS_WRONG = VERDICT_BIT(VERDICT_WRONG_ANSWER) | VERDICT_BIT(VERDICT_PRESENTATION) |
               VERDICT_BIT(VERDICT_OUTPUT_LIMIT),
    AS_SLOW = VERDICT_BIT(VERDICT_TIME_LIMIT) | VERDICT_BIT(VERDICT_OUTPUT_LIMIT),
    AS_CRASH = VERDICT_BIT(VERDICT_RUNTIME_ERROR) | VERDICT_BIT(VERDICT_MEMORY_LIMIT) |
               VERDICT_BIT(VERDICT_OUTPUT_LIMIT),
    AS_REJECTED = AS_WRONG | AS_SLOW | AS_CRASH,
    AS_ANYTHING = AS_ACCEPTED | AS_REJECTED,
};

typedef struct {
    VerdictSet permitted; /* every case gets one of these */
    VerdictSet required;  /* some case gets one of these; 0 asks for nothing */
    const Glob *cases;    /* the cases or groups that it covers; NULL for all */
} Demand;

typedef struct {
    double least, most;
    const Glob *groups; /* NULL for the whole problem */
} ScoreDemand;

typedef struct {
    const char *name; /* for the report: "AC", "WA", "TLE or RE" */
    LIST(Demand) demands;
    LIST(ScoreDemand) scores;
    VerdictSet overall;           /* the solution's verdict is one of these; 0 asks for nothing */
    const Scoring *partial_under; /* if set, this accepts it with less than the best score */
    bool untimed;                 /* its time has no bearing on a derived limit */
    LIST(const Glob *) untimed_cases; /* the same, for these cases only */
} Expectation;

/* An expectation of one demand on all cases. */
Expectation expectation_make(Arena *arena, const char *name, VerdictSet permitted,
                             VerdictSet required);

/* A name for a set of verdicts, in the formats' terms: "WA or TLE". */
const char *expectation_name(Arena *arena, VerdictSet verdicts);

/* Returns NULL if `result` is as expected, else why not. If `partial`, only some of the problem's
 * cases were run, so nothing is held against it that another case could put right. */
const char *expectation_check(Arena *arena, const Expectation *expectation, const Result *result,
                              bool partial);

/* Whether a derived time limit must leave room for the run on this case: it may not time out. */
bool expectation_bounds_time(const Expectation *expectation, const char *name);

/* Whether a case of `result`, which may be unfinished, has failed in a way that is not allowed. */
bool expectation_is_broken(Arena *arena, const Expectation *expectation, const Result *result);
/* Whether the cases of `result` that have not run can be left out: it has failed a case, has every
 * verdict that it needs, and no score is asked for. Or else it is broken. */
bool expectation_is_settled(Arena *arena, const Expectation *expectation, const Result *result);

/* Whether every case must be accepted; whether some case must run out of time. */
bool expectation_is_accepted(const Expectation *expectation);
bool expectation_is_too_slow(const Expectation *expectation);

#endif
