/* Decides what a failing round is worth. */
#ifndef JUDGE_STRESS_JUDGEMENT_H
#define JUDGE_STRESS_JUDGEMENT_H

#include "stress/series.h"

typedef enum {
    JUDGED_NOTHING,   /* played alone, it passes, or the jury refuses its input */
    JUDGED_WARM_ONLY, /* it passes from a cold start */
    JUDGED_FAILURE,
} JudgedAs;

typedef struct {
    JudgedAs as;
    Played played;     /* the run that counts: as a rule, the second */
    bool passed_again; /* the program fails only sometimes */
    Doubts doubts;
} Judgement;

/* Plays the failure again: alone, from a cold start, and with the reference. It may vet the learned
 * reference first. */
bool judgement_make(const Stress *stress, Learned *learned, const Series *series,
                    const Played *failure, Judgement *judgement, Error *error);

/* All doubts about a failure that has been played alone: those of doubt.h, and what the reference
 * and the problem's other accepted programs make of its input. */
bool judgement_doubts(const Stress *stress, const Played *failure, Doubts *doubts, Error *error);

#endif
