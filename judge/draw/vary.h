/* Makes models for new inputs: a known input with a few edits, or the smallest numbers in order.
 *
 * A model need not keep any rule. The drawer takes from it what it can, and draws the rest. */
#ifndef JUDGE_DRAW_VARY_H
#define JUDGE_DRAW_VARY_H

#include "input/data.h"
#include "input/domain.h"
#include "input/random.h"

/* Values that a program or a statement names, and so may treat in a way of their own. */
typedef struct {
    Numbers numbers;
    Words words;
} Clues;

/* Adds the numbers of a text, such as 1000 or 10**9, and its short words in quotes. */
void clues_add(Arena *arena, Clues *clues, Str text);

/* With no `edits`, it only puts some values in another order. The result shares with `data` what
 * has not changed. */
InputData model_by_edits(Arena *arena, const Domains *domains, const Clues *clues,
                         const InputData *data, int edits, Random *random);

/* Gives values to the sizes and the single numbers. As `index` counts up from 0, they go through
 * all their combinations, the smallest first. */
InputData model_in_order(Arena *arena, const Domains *domains, uint64_t index);

#endif
