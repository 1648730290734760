/* Loosens the guessed rules of a spec, so that no guess hides a failure. Stated rules stay. */
#ifndef JUDGE_INPUT_LOOSEN_H
#define JUDGE_INPUT_LOOSEN_H

#include "input/spec.h"

/* How far from the samples an input may go. Each degree allows all that the one before it does. */
typedef enum {
    LOOSE_NOT,
    LOOSE_NEAR, /* it breaks what samples mostly keep by chance: no ties, no size below 3 */
    LOOSE_FAR,  /* or what is more often a rule than not: no zero, l <= r in each query */
    LOOSE_WILD, /* or what they hardly keep by chance: a permutation, a tree, one start in a maze */
} Looseness;

#define EVERY_RULE SIZE_MAX

/* A copy in which the rule of this index is loosened. NULL if this degree adds nothing. */
const InputSpec *spec_loosen(Arena *arena, const InputSpec *spec, size_t rule, Looseness degree);

/* The least degree that allows the input. */
Looseness input_looseness(Arena *arena, const InputSpec *spec, Str text);

#endif
