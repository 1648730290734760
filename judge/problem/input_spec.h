/* Finds a problem's input spec: the saved one, or one from its cases and its statement. */
#ifndef JUDGE_PROBLEM_INPUT_SPEC_H
#define JUDGE_PROBLEM_INPUT_SPEC_H

#include "infer/sample.h"
#include "model/problem.h"

typedef LIST(Str) Samples;

typedef enum { SPEC_FROM_SAMPLES, SPEC_FROM_STATEMENT, SPEC_SAVED } SpecOrigin;

typedef struct {
    SpecOrigin origin;
    const InputSpec *spec;    /* the likeliest; NULL if there is nothing to go by */
    Candidates candidates;    /* empty for a saved spec */
    Samples samples, answers; /* those answers that are known, and not large */
    Words warnings;           /* about the statement */
} ProblemSpec;

/* The problem's smallest cases, but not those that judge made: they only repeat our guesses. */
Cases problem_sample_cases(Arena *arena, const Problem *problem);

/* Reads the problem's input.spec. `*spec` is NULL if it has none. */
bool problem_saved_spec(Arena *arena, const Problem *problem, const InputSpec **spec, Error *error);

/* `more` are other inputs that are known to be valid. */
bool problem_find_spec(Arena *arena, const Problem *problem, Samples more, ProblemSpec *found,
                       Error *error);

#endif
