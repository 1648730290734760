/* Guesses the types and the rules of a spec from the values in its samples. */
#ifndef JUDGE_INFER_GUESS_H
#define JUDGE_INFER_GUESS_H

#include "input/spec.h"

/* Appends guessed rules, all of which hold in every sample that fits the layout. They give each
 * number and length a range, unless a rule such as a graph implies one, and each string an
 * alphabet, and they keep whatever else the samples show. Of the rules that are there, it looks
 * only at those of the form `|s| = n`. */
void guess_rules(Arena *arena, InputSpec *spec, const Str *samples, size_t sample_count);

#endif
