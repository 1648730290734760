/* Shrinks a failing round, trying the shrinker's candidates on the real programs in parallel. */
#ifndef JUDGE_STRESS_ORACLE_H
#define JUDGE_STRESS_ORACLE_H

#include <math.h>

#include "shrink/shrink.h"
#include "stress/round.h"

typedef struct {
    RoundRules rules; /* by which the round failed */
    InputSpecs specs;
    bool validated; /* a validator sees every candidate */
    int64_t budget_us;
} Shrinking;

/* Replaces `*round`, a failure, by the smallest found that is the same failure. `*finished` says
 * that neither the budget nor Ctrl-C cut the search short; Ctrl-C is no error. */
bool oracle_shrink(const Session *session, const Shrinking *shrinking, Round *round, bool *finished,
                   Error *error);

#endif
