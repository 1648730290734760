/* Chooses the small inputs of a search, each one different from all before it.
 *
 * Several sources take turns by the seed, so each gets its share of the work however fast the
 * machine is. What became of each input is reported back, in order: inputs with a rare answer are
 * varied further, and those like a slow one have to wait. */
#ifndef JUDGE_DRAW_EXPLORE_H
#define JUDGE_DRAW_EXPLORE_H

#include "draw/describe.h"
#include "draw/vary.h"
#include "input/loosen.h"

typedef struct {
    const InputSpec *spec;
    const Str *samples;
    size_t sample_count;
    Clues clues;
    int64_t first_seed;
    bool starts_small; /* since a reference may be very slow on larger inputs */
    bool only_samples; /* with small changes, the smallest first */
} Territory;

typedef struct {
    Str text;
    int64_t seed;
    bool needs_history;    /* only a search from the same first seed gives it again */
    const InputSpec *spec; /* that it keeps: the territory's, or a loosened one */
    Looseness looseness;   /* of that spec */
    InputPlan plan;
    Coverage coverage;
} Proposal;

typedef enum {
    TRIAL_FINE,
    TRIAL_REFUSED,   /* it was invalid, or a failure on it was of no use */
    TRIAL_TOO_SLOW,  /* for the reference */
    TRIAL_TOO_LARGE, /* for the solution, at a size that may not be allowed */
} TrialEnd;

typedef struct {
    TrialEnd end;
    int64_t cpu_us; /* of all its runs; 0 if that says nothing about the input */
    Str answer;     /* its start; or empty */
} Trial;

typedef struct Explorer Explorer;

/* At most so many inputs may wait for their reports. */
enum { MOST_PROPOSALS = 64 };

Explorer *explorer_open(Arena *arena, Territory territory);
void explorer_close(Explorer *explorer);

/* From now on, no input goes further from the spec than this. */
void explorer_limit(Explorer *explorer, Looseness most);

/* The input after `skipped` others that have no report yet; NULL if no new one can be found. */
const Proposal *explorer_peek(Explorer *explorer, size_t skipped);
/* About the first of those. */
void explorer_report(Explorer *explorer, Trial trial);

typedef struct {
    int64_t next_seed;
    bool is_exhausted;        /* it has run out of new inputs */
    const char *usual_answer; /* the first word of nearly all answers; or NULL */
} Exploration;

Exploration explorer_outcome(Arena *arena, const Explorer *explorer);

#endif
