/* Shrinks a failing round, trying the shrinker's candidates on the real programs in parallel. */
#ifndef JUDGE_STRESS_SHRINKING_H
#define JUDGE_STRESS_SHRINKING_H

#include "stress/series.h"

typedef struct {
    Round round;   /* the smallest found that is the same failure */
    bool finished; /* neither the budget nor Ctrl-C cut the search short */
    int64_t elapsed_us;
} Shrunk;

/* Ctrl-C ends the shrinking, but is no error. */
bool shrinking_run(const Stress *stress, const Learned *learned, const Played *failure,
                   int64_t budget_us, Shrunk *shrunk, Error *error);

#endif
