/* Plays one round after another with the inputs of one source, in parallel.
 *
 * It decides nothing. It counts the ordinary rounds, and stops at the first that is not. */
#ifndef JUDGE_STRESS_SERIES_H
#define JUDGE_STRESS_SERIES_H

#include "draw/explore.h"
#include "stress/doubt.h"
#include "stress/source.h"

/* The most that a passing run used, and on which input. */
typedef struct {
    int64_t amount;
    const char *description; /* or NULL, for a small input or a generator's */
} Worst;

/* What the rounds that passed have covered. */
typedef struct {
    int64_t rounds, compared;         /* with an answer, on different inputs */
    KeySet first_inputs;              /* of those */
    int64_t checked, checked_in_part; /* the checked build ended, or ran out of time */
    int64_t beyond_reference;         /* it gave no answer */
    int64_t skipped, skipped_small;   /* inputs from the spec that were unusable */
    int64_t against_promise;          /* failures whose answers showed an invalid input */
    Failure first_skip;
    const char *telling_guess; /* one so likely that a failure without it does not count */
    Coverage coverage, answered_coverage;
    Worst time, memory;
    Rounds *kept; /* for search_collect, or NULL */
    Trust kept_below;
} Tally;

/* What a search has learned of its programs. */
typedef struct {
    Reference reference;
    Trust to_beat; /* that of the best finding so far; no failure that is as doubtful matters */
    bool sizes_are_stated;
    bool cold; /* a warm start gave a failure that a cold one did not */
} Learned;

/* A round, and how it came about. */
typedef struct {
    InputSource source; /* zeroed for a case of the user's */
    int64_t seed;       /* from which a search finds it again */
    InputPlan plan;
    Looseness looseness;
    bool is_near_sample; /* it is one with a small change, and keeps within their ranges */
    bool needs_history;  /* so its seed is the first of the search */
    MadeInput made;
    RoundRules rules;
    Round round;
} Played;

static inline bool played_by_spec(const Played *played) {
    return played->source.spec && !played->source.generators;
}

/* Those that need no further run. There are none about an input that the user has given or made. */
Doubts played_doubts(Arena *arena, const Stress *stress, const Played *failure);

typedef struct {
    /* The caller sets these. */
    InputSource source;
    Explorer *explorer; /* makes the spec's small inputs; or NULL */
    TimedPlan *planned; /* for its large inputs: one for each round, which gets its time */
    RoundRules rules;   /* without the reference, which is the learned one */
    int64_t first_seed; /* planned inputs all have it, so that a search from it meets each again */
    int64_t most_rounds;
    int64_t deadline; /* no round is waited for after this; 0 for none */
    Tally *tally;
    /* On a busy machine, it goes on until `last_deadline` to get this much CPU time. */
    int64_t owed_us, last_deadline;

    int64_t rounds; /* that have been counted */
    Hash first_input;
    bool varied; /* two seeds gave different inputs */
} Series;

/* Whether it has inputs left, and time for them. The first round always has time. */
bool series_goes_on(const Series *series);

/* Plays the next rounds. `*stopped` says that `*last` is a round that is not counted yet: the
 * solution failed in a way that matters, the reference gave no answer on a large input, or a
 * generator's input is unusable. It has the lowest seed, however many workers there are. */
bool series_play(const Stress *stress, const Learned *learned, Series *series, Played *last,
                 bool *stopped, Error *error);

/* Counts the series' next round, and moves past it. Only a pass covers anything, and only a
 * failure needs its doubts. */
void series_count(const Stress *stress, const Learned *learned, Series *series,
                  const Played *played, const Doubts *doubts);

/* What may be expected of the reference on an input of this plan, when its answer is wanted. */
ReferenceUse series_reference_use(const Stress *stress, const Learned *learned,
                                  const Series *series, InputPlan plan);

#endif
