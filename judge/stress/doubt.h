/* The reasons why a failing input may be invalid, as far as the input and its answer show them. */
#ifndef JUDGE_STRESS_DOUBT_H
#define JUDGE_STRESS_DOUBT_H

#include "stress/setup.h"

/* From the best to the worst. */
typedef enum {
    TRUST_CERTAIN,
    TRUST_OPEN,   /* it is like the samples, but something could not be checked */
    TRUST_UNLIKE, /* it lacks something that all samples have */
    TRUST_FAR,    /* and which is more often a rule than not */
    TRUST_NONE,   /* or is nearly always one; or its answer breaks a promise of the statement */
} Trust;

/* Zeroed, it is certain. */
typedef struct {
    Trust trust;
    Words reasons;    /* for the user to check, the gravest first */
    const char *rule; /* of a spec, which the samples keep and the input breaks; or NULL */
    bool breaks_promise;
    bool is_too_large; /* it broke only a limit, at a size that only a guess allows */
} Doubts;

enum { SMALL_INPUT = 2048 }; /* bytes */

void doubts_add(Arena *arena, Doubts *doubts, Trust trust, const char *reason);

/* The best that an input from the spec can get. */
Trust doubts_best_trust(const Stress *stress);

/* For a failing round, after round_load, whose input was made from the search's spec. */
Doubts doubts_of_input(Arena *arena, const Stress *stress, const Round *round);

#endif
