/* Tells a spec's guesses from its stated rules: what an input rests on, and what is allowed without
 * them. */
#ifndef JUDGE_INPUT_EVIDENCE_H
#define JUDGE_INPUT_EVIDENCE_H

#include "input/spec.h"

/* The samples' own bounds and alphabets, as rules, where `text` goes beyond them and no stated rule
 * says how far it may go. */
Words input_exceeded_bounds(Arena *arena, const InputSpec *spec, Str text, const Str *samples,
                            size_t sample_count);

/* The stated bounds that none of the inputs reaches: "n <= 10^5 (the largest n is 8)". */
Words spec_unreached_bounds(Arena *arena, const InputSpec *spec, const Str *inputs, size_t count);

/* Whether stated rules alone limit every size; if there is no size, every value. */
bool spec_has_stated_sizes(const InputSpec *spec);

/* A copy with more guesses: no size is smaller than in the samples, and no value leaves their
 * range. The number of tests stays free. */
const InputSpec *spec_within_samples(Arena *arena, const InputSpec *spec, const Str *samples,
                                     size_t sample_count);

/* The guessed rules of `spec` that `text` breaks, as text. It must fit the layout. */
Words input_broken_guesses(Arena *arena, const InputSpec *spec, Str text);

/* A copy in which every guessed floor of a size is at most 1. It is for a spec that was guessed
 * from a generator's inputs alone: their sizes are the generator's habit, and no rule. */
const InputSpec *spec_allow_small_sizes(Arena *arena, const InputSpec *spec);

#endif
