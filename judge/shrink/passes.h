/* The passes of the shrinker. Each lists edits, the most promising first. */
#ifndef JUDGE_SHRINK_PASSES_H
#define JUDGE_SHRINK_PASSES_H

#include <math.h>

#include "shrink/change.h"
#include "shrink/cut.h"

typedef struct {
    Cut cuts[2];
    Change change;  /* made after the cuts */
    uint64_t round; /* if not 0, this is no edit: it is that round's input from the spec */
} Edit;

typedef LIST(Edit) Edits;

typedef enum {
    PASS_WINDOWS, /* a small part of a large input */
    PASS_CUTS,
    PASS_FILLS,
    PASS_VALUES,
    PASS_TRADES,       /* one element less, and a parameter one lower */
    PASS_RANDOM_EDITS, /* out of a dead end: cuts with random changes, and new inputs */
} Pass;

/* A pass divides the input into about `grain` parts at most. */
Edits pass_edits(Arena *arena, const FailingInput *failing, Pass pass, size_t grain);

/* Simpler characters have lower ranks. */
int symbol_rank(unsigned char symbol);

#endif
