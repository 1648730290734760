/* Weighs inputs against a spec: the guesses that one rests on, and the bounds that none reaches. */
#ifndef JUDGE_INPUT_EVIDENCE_H
#define JUDGE_INPUT_EVIDENCE_H

#include "input/spec.h"

/* The guessed rules that `text` rests on, as text: those of which it goes beyond what the samples
 * show. It is empty if the input is surely valid, as far as the spec knows. */
Words input_guesses(Arena *arena, const InputSpec *spec, Str text, const Str *samples,
                    size_t sample_count);

/* The stated bounds that none of the inputs reaches: "n <= 10^5 (the largest n is 8)". */
Words spec_unreached_bounds(Arena *arena, const InputSpec *spec, const Str *inputs, size_t count);

/* Whether stated rules alone limit every size; if there is no size, every value. */
bool spec_has_stated_sizes(const InputSpec *spec);

#endif
