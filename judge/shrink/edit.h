/* The edits that may make a failing input simpler. */
#ifndef JUDGE_SHRINK_EDIT_H
#define JUDGE_SHRINK_EDIT_H

#include "shrink/cut.h"

typedef enum {
    CHANGE_NONE,
    CHANGE_FILL,    /* the cells from..to of the variable become `value` */
    CHANGE_REPLACE, /* in all variables, each cell that is `old` becomes `value` */
    CHANGE_SHIFT,   /* in the variable, `old` becomes `value`, and larger numbers move as far */
    CHANGE_DIVIDE,  /* all numbers are divided by `value` */
    CHANGE_RANK,    /* all numbers become 1, 2, 3..., and keep their order and their ties */
    CHANGE_PERTURB, /* a few cells change at random; `value` is the seed */
} ChangeKind;

/* A cell is a number, or a character of a string; cells count through the variable's column. */
typedef struct {
    ChangeKind kind;
    size_t variable, from, to;
    int64_t old, value;
} Change;

/* The new data shares what has not changed. */
InputData change_apply(Arena *arena, const FailingInput *failing, const InputData *data,
                       Change change);

/* ---- The passes of the shrinker. Each lists edits, the most promising first. */

typedef struct {
    Cut cuts[2];
    Change change;  /* made after the cuts */
    uint64_t round; /* if not 0, this is no edit: it is that round's input from the spec */
} Edit;

typedef LIST(Edit) Edits;

typedef enum {
    PASS_WINDOWS, /* a small part of a large input */
    PASS_CUTS,
    PASS_FILLS,
    PASS_VALUES,
    PASS_TRADES,       /* one element less, and a parameter one lower */
    PASS_RANDOM_EDITS, /* out of a dead end: cuts with random changes, and new inputs */
} Pass;

/* A pass divides the input into about `grain` parts at most. */
Edits pass_edits(Arena *arena, const FailingInput *failing, Pass pass, size_t grain);

/* Simpler characters have lower ranks. */
int symbol_rank(unsigned char symbol);

#endif
