/* Takes out of a spec the guesses that the samples most often show by chance. */
#ifndef JUDGE_INFER_LOOSEN_H
#define JUDGE_INFER_LOOSEN_H

#include "input/spec.h"

/* A copy in which lists may be unsorted and have ties, single values may be in any order, and sizes
 * and values start at 1. Stated rules stay. NULL if nothing would change. */
const InputSpec *spec_loosen(Arena *arena, const InputSpec *spec);

/* The guessed rules of `spec` that `text` breaks, as text. It must fit the layout. */
Words input_broken_guesses(Arena *arena, const InputSpec *spec, Str text);

#endif
