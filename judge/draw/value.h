/* Draws one number, or the characters of one string, in the style and shape of a plan. */
#ifndef JUDGE_DRAW_VALUE_H
#define JUDGE_DRAW_VALUE_H

#include "draw/plan.h"
#include "input/random.h"
#include "input/walk.h"

/* Whatever the bounds allow, we make no input of more than about this many bytes. */
#define LARGEST_GENERATED_INPUT (INT64_C(64) << 20)

/* After this many failures, sizes and values start to leave the plan. */
enum { PATIENT_TRIES = 3 };

/* How one variable's values are drawn throughout an input. */
typedef struct {
    PlanValues values;
    PlanShape shape;
    int64_t spread;        /* how many values a narrow range has */
    uint64_t favourite;    /* picks a value that is more frequent than the rest */
    int favourite_percent; /* of the draws from a narrow range that give it */
    Str symbols;           /* of a string; in a grid, the floor is first and a wall is second */
    const Rule *listed, *order;
    bool (*allows)(int64_t number); /* or NULL: see keep.h */
    bool is_summed, counts_sized_rows;
    Indexes distinct; /* the rules that forbid its value to occur again */
} Style;

/* Values that were arranged in advance, for a column from position `first` on. */
typedef struct {
    int64_t *values;
    size_t first, count;
    const Step *group;
} Arranged;

/* What every part of draw/ needs for one try at an input. generate.c sets it up, and moves the
 * walk. The other parts take random numbers, arrange values, and say where they got stuck. */
typedef struct {
    Arena *arena;
    const InputSpec *spec;
    const Outline *outline;
    const Domains *domains;
    InputPlan plan;
    const int64_t *size_caps; /* for each variable, in PLAN_PART; else NULL */
    const InputData *model;   /* whose values are tried first; or NULL */
    Random random;
    int failures; /* how many tries have failed here; with each, the plan matters less */

    InputData data;
    Walk walk;
    Style *styles;                     /* for each variable */
    Arranged *arranged;                /* likewise */
    int64_t rooms[DEEPEST_REPEAT + 2]; /* bytes for one member of each open group */
    size_t stuck;                      /* the variable that last had no value left */
} Drawer;

/* Where a value stands in its array, column or string. All count from 0. */
typedef struct {
    int64_t index, count, row;
} Place;

static inline bool drawer_is_large(const Drawer *drawer) {
    return drawer->plan.size >= PLAN_PART;
}

/* The values that the constraints leave for a variable, given what is known so far. */
Range draw_allowed_range(Drawer *drawer, size_t variable);

/* What is left of a sum's limit, and how many more terms must share it after the current one. */
typedef struct {
    Amount rest;
    int64_t later_terms;
} SumLeft;

/* False unless the rule is a sum whose group is open. */
bool draw_sum_left(const Drawer *drawer, size_t rule, SumLeft *left);

Style draw_style(Drawer *drawer, size_t variable);
int64_t draw_number(Drawer *drawer, size_t variable, Range range, Place place);
void draw_characters(Drawer *drawer, Style style, char *text, size_t length, Place place);

/* Returns room for the next `count` values of the variable. */
int64_t *arrange_values(Drawer *drawer, size_t variable, size_t count);

#endif
