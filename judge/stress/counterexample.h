/* Turns a failing round into something to learn from: small, explained, and saved as a case. */
#ifndef JUDGE_STRESS_COUNTEREXAMPLE_H
#define JUDGE_STRESS_COUNTEREXAMPLE_H

#include <math.h>

#include "stress/round.h"
#include "stress/run.h"

typedef struct {
    Round round;
    RoundRules rules; /* by which it failed */
    const char *name; /* what to call it, until it is saved */
    const char *path; /* of its input, once it is saved */
    enum { MADE_BY_HAND, MADE_BY_GENERATOR, MADE_BY_SPEC } origin;
    int64_t seed;
    InputPlan plan;
    const char *description; /* of a large input from the spec as it was found, else NULL */
    bool shrunk;
} Counterexample;

/* Tells how it went. Ctrl-C ends the shrinking, but is no error. */
bool counterexample_shrink(StressRun *stress, Counterexample *found, int64_t budget_us,
                           Error *error);

/* Tells what the input is like, and which guessed rules it rests on. */
void counterexample_describe(StressRun *stress, const Counterexample *found);

/* Saves it under `name`. With no name it gets a free one, unless a case has the input already. */
bool counterexample_save(StressRun *stress, Counterexample *found, Problem *problem,
                         const char *name, bool replace, Error *error);

CaseResult counterexample_result(Arena *arena, const Counterexample *found);

/* A case in temporary files, to run it again. */
bool counterexample_as_case(Arena *arena, const Counterexample *found, Case *one, Error *error);

#endif
