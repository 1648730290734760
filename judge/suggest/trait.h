/* Finds what sets the failing inputs apart from the passing ones, in the terms of their spec. */
#ifndef JUDGE_SUGGEST_TRAIT_H
#define JUDGE_SUGGEST_TRAIT_H

#include "input/spec.h"

typedef struct {
    Str text;
    bool fails;
} TriedInput;

typedef LIST(TriedInput) TriedInputs;

/* "it fails only when n = 1: ...", or NULL if nothing parts them too cleanly to be chance. */
const char *trait_describe(Arena *arena, const InputSpec *spec, TriedInputs inputs);

#endif
