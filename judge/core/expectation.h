/* What a problem's own submissions must get, and whether they got it. */
#ifndef JUDGE_CORE_EXPECTATION_H
#define JUDGE_CORE_EXPECTATION_H

#include "core/result.h"

typedef unsigned VerdictSet;
#define VERDICT_BIT(verdict) (1U << (verdict))

typedef struct {
    VerdictSet permitted; /* every case gets one of these */
    VerdictSet required;  /* some case gets one of these; 0 asks for nothing */
    const char *cases;    /* a glob of the cases or groups that it covers; NULL for all */
} Demand;

typedef struct {
    const char *name; /* for the report: "AC", "WA", "TLE or RE" */
    LIST(Demand) demands;
} Expectation;

/* An expectation of one demand on all cases. */
Expectation expectation_make(Arena *arena, const char *name, VerdictSet permitted,
                             VerdictSet required);

/* Returns NULL if `result` is as expected, else why not. If `partial`, only some of the problem's
 * cases were run, so nothing is held against it that another case could put right. */
const char *expectation_check(Arena *arena, const Expectation *expectation, const Result *result,
                              bool partial);

/* Whether every case must be accepted; whether some case must run out of time. */
bool expectation_is_accepted(const Expectation *expectation);
bool expectation_is_too_slow(const Expectation *expectation);

#endif
