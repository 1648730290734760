/* Makes some values of an input simpler, and leaves its sizes as they are. */
#ifndef JUDGE_SHRINK_CHANGE_H
#define JUDGE_SHRINK_CHANGE_H

#include "shrink/specimen.h"

typedef enum {
    CHANGE_NONE,
    CHANGE_FILL,    /* the cells from..to of the variable become `value` */
    CHANGE_REPLACE, /* in all variables, each cell that is `old` becomes `value` */
    CHANGE_SHIFT,   /* in the variable, `old` becomes `value`, and larger numbers move as far */
    CHANGE_DIVIDE,  /* all numbers are divided by `value` */
    CHANGE_RANK,    /* all numbers become 1, 2, 3..., and keep their order and their ties */
    CHANGE_PERTURB, /* a few cells change at random; `value` is the seed */
} ChangeKind;

/* A cell is a number, or a character of a string; they are counted through the variable's column.
 */
typedef struct {
    ChangeKind kind;
    size_t variable, from, to;
    int64_t old, value;
} Change;

/* The variable's cells, in order. */
Numbers change_cells(Arena *arena, const InputData *data, size_t variable);
/* The new data shares what has not changed. */
InputData change_apply(Arena *arena, const FailingInput *failing, const InputData *data,
                       Change change);

#endif
