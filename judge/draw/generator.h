/* The state of one try at generating an input, and the parts of generate.c that draw its values.
 *
 *     row.c      supplies the walk with each value, and draws a row again if that fails
 *     size.c     sizes, within the room that the plan gives
 *     number.c   one number, in the plan's style and shape
 *     string.c   the characters of a string
 *     arrange.c  values that are settled together before their group begins; edges.c for graphs
 *     mend.c     fixed cells, counts and symmetry, after their group ends */
#ifndef JUDGE_DRAW_GENERATOR_H
#define JUDGE_DRAW_GENERATOR_H

#include "draw/plan.h"
#include "input/property.h"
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
    const Rule *listed, *prime, *order;
    bool is_summed, counts_tests;
    Indexes distinct; /* the rules that forbid its value to occur again */
} Style;

/* Values that were arranged in advance, for a column from position `first` on. */
typedef struct {
    int64_t *values;
    size_t first, count;
    const Step *group;
} Arranged;

/* How far the walk was when a row began. */
typedef struct {
    size_t *taken;
    int64_t *sums;
    size_t choices;
} RowStart;

typedef struct {
    Arena *arena;
    const InputSpec *spec;
    const Outline *outline;
    const Domains *domains;
    InputPlan plan;
    const int64_t *size_caps; /* for each variable, in PLAN_PART; else NULL */
    Random random;
    int failures; /* how many tries have failed here; with each, the plan matters less */

    InputData data;
    Walk walk;
    Style *styles;
    Arranged *arranged;
    RowStart row_starts[DEEPEST_REPEAT + 1];
    int64_t rooms[DEEPEST_REPEAT + 2]; /* bytes for one member of each open group */
    KeySet seen;                       /* the values of distinct variables */
    uint64_t *group_keys;              /* for each rule, tells its groups apart in `seen` */
    int64_t work, wasted;              /* values drawn, and how many of those were taken back */
    size_t stuck;                      /* the variable that last had no value left */
} Drawer;

/* Where a value stands in its array, column or string. All count from 0. */
typedef struct {
    int64_t index, count, row;
} Place;

static inline bool drawer_is_large(const Drawer *drawer) {
    return drawer->plan.size >= PLAN_PART;
}

/* Fills the data. Set the fields up to `failures` before. */
bool draw_input(Drawer *drawer);
/* The values that the constraints leave for a variable, given what is known so far. */
Range draw_allowed_range(Drawer *drawer, size_t variable);

/* What is left of a sum's limit, and how many more terms must share it after the current one. */
typedef struct {
    Amount rest;
    int64_t later_terms;
} SumLeft;

/* False unless the rule is a sum whose group is open. */
bool draw_sum_left(const Drawer *drawer, size_t rule, SumLeft *left);

int64_t draw_size(Drawer *drawer, size_t variable, Range range);
int64_t draw_room(PlanSize size);
/* About how many bytes the smallest input has. */
int64_t draw_smallest_bytes(Arena *arena, const Domains *domains);

Style draw_style(Drawer *drawer, size_t variable);
/* The part of `range` that the style draws from. `one` is the number 1 in the range's units. */
Range draw_favoured_range(const Style *style, Range range, int64_t one);
int64_t draw_shaped(Drawer *drawer, const Style *style, Range favoured, Place place);
int64_t draw_number(Drawer *drawer, size_t variable, Range range, Place place);

Str draw_symbols(Drawer *drawer, size_t variable);
/* NULL if the string's own rules cannot be kept. */
const char *draw_string(Drawer *drawer, size_t variable, size_t length, Place place);

/* Each returns false if the group's rules cannot be kept. */
bool arrange_group(Drawer *drawer, const Group *group);
bool arrange_edges(Drawer *drawer, const Rule *rule, size_t count);
bool arrange_parents(Drawer *drawer, const Rule *rule, size_t count);
bool repair_group(Drawer *drawer, const Group *group);
/* Applies those of `rules` that are about the cells of `variable`. */
bool repair_grid(Drawer *drawer, size_t variable, Indexes rules, Grid *grid);

/* Returns room for the next `count` values of the variable. */
int64_t *arrange_values(Drawer *drawer, size_t variable, size_t count);

#endif
