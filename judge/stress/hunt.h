/* Tries one input after another, in parallel, until the solution fails. */
#ifndef JUDGE_STRESS_HUNT_H
#define JUDGE_STRESS_HUNT_H

#include <math.h>

#include "stress/large_plans.h"
#include "stress/maker.h"
#include "stress/round.h"
#include "stress/run.h"

typedef struct {
    InputMaker maker;
    TimedPlan *planned; /* one for each round, which gets its time; NULL for small inputs */
    RoundRules rules;
    int64_t first_seed;
    int64_t most_rounds;
    int64_t deadline; /* no round is waited for after this; 0 for none */
} HuntPlan;

typedef struct {
    int64_t rounds; /* that passed, or were skipped */

    /* The round after those, which is that of the lowest seed that did not pass, however many
     * workers there were. ROUND_PASSED if there is none. A failure has been confirmed alone. */
    Round last;
    RoundRules rules; /* by which it was confirmed */
    InputPlan plan;
    const char *description; /* of its input, if that is large */
    bool passed_again;       /* the failure did not repeat */
    bool gave_up;            /* the planned inputs are too large for the reference */
    Hash first_input;
    bool varied; /* two seeds gave different inputs */
} Hunt;

/* Planned inputs all have the first seed, so that a search from that seed meets each again. */
int64_t hunt_seed(const HuntPlan *plan, int64_t round);

/* An unusable input from the spec is skipped, and one from a generator ends the hunt. Passing
 * rounds go into the tally. `*hunt` holds even if we are told to stop. */
bool hunt_run(StressRun *stress, const HuntPlan *plan, Hunt *hunt, Error *error);

#endif
