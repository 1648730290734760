/* Decides what a failing round is worth. */
#ifndef JUDGE_STRESS_JUDGEMENT_H
#define JUDGE_STRESS_JUDGEMENT_H

#include "stress/series.h"

typedef enum {
    JUDGED_NOTHING,   /* played alone, it passes, or the jury refuses its input */
    JUDGED_WARM_ONLY, /* it passes from a cold start */
    JUDGED_TOO_LARGE, /* it broke a limit at a size that only a guess allows, as any program would
                       */
    JUDGED_BREAKS_GUESS, /* the input has what the samples lack, such as a tie; the problem may
                            forbid that */
    JUDGED_REAL,
} JudgedAs;

typedef struct {
    JudgedAs as;
    Played played;     /* the run that counts: as a rule, the second */
    bool passed_again; /* the program fails only sometimes */
    Words guesses;     /* that the input rests on if it is too large, or that it breaks */
} Judgement;

/* Plays the failure again: alone, from a cold start, and with the reference. It may vet the learned
 * reference first. */
bool judgement_make(const Stress *stress, Learned *learned, const Series *series,
                    const Played *failure, Judgement *judgement, Error *error);

/* The guessed rules that an input from the spec rests on. */
Words judgement_guesses(const Stress *stress, const Played *played);

#endif
