/* Gives the variables of an inferred spec the names that statements commonly use. */
#ifndef JUDGE_INFER_NAMING_H
#define JUDGE_INFER_NAMING_H

#include "input/spec.h"

/* Each name comes from the variable's place in the layout, and from the rules about it. */
void naming_apply(Arena *arena, InputSpec *spec);

#endif
