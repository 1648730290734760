/* Tells from the samples' words whether a variable is an integer, a real or a string. */
#ifndef JUDGE_INFER_GUESS_TYPES_H
#define JUDGE_INFER_GUESS_TYPES_H

#include "input/spec.h"

/* Gives each `untyped` variable the narrowest type that holds its words: integer, real or string.
 * No count may depend on them. Fails if a sample does not fit the layout. */
bool guess_types(InputSpec *spec, const size_t *untyped, size_t untyped_count, const Str *samples,
                 size_t sample_count);

#endif
