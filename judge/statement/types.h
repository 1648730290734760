/* Settles the types of a layout's variables, where the statement knows more than the samples. */
#ifndef JUDGE_STATEMENT_TYPES_H
#define JUDGE_STATEMENT_TYPES_H

#include "input/spec.h"

/* Gives a layout from block.h or prose.h its types and guessed rules. Returns false if some sample
 * does not fit it. */
bool types_for_layout(Arena *arena, const InputSpec *block, const Str *samples, size_t sample_count,
                      InputSpec *spec);

/* A string of digits looks like a number. This makes strings of the variables for which
 * `is_string` says so, and guesses all rules again. */
void types_make_strings(Arena *arena, InputSpec *spec, const bool *is_string, const Str *samples,
                        size_t sample_count);

#endif
