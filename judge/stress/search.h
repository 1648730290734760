/* Looks for a failing input in stages, the cheapest first. */
#ifndef JUDGE_STRESS_SEARCH_H
#define JUDGE_STRESS_SEARCH_H

#include "stress/hunt.h"

typedef enum {
    SEARCH_EVERYTHING,

    SEARCH_LIMITS, /* only large inputs, and no answers */
} SearchScope;

typedef struct {
    SearchScope scope;
    HuntPlan plan; /* of the last stage that ran */
    Hunt hunt;     /* its result, which holds the failure if there is one */
    int64_t elapsed_us;
    int64_t next_seed; /* from which a later search finds new small inputs */
    size_t full_size_inputs, full_size_timed;
} SearchResult;

/* `*result` holds even if we are told to stop. */
bool search_run(StressRun *stress, SearchScope scope, SearchResult *result, Error *error);

#endif
