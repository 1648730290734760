/* Tests the rules that are not comparisons: the properties of a value, or of a group of values. */
#ifndef JUDGE_INPUT_PROPERTY_H
#define JUDGE_INPUT_PROPERTY_H

#include <limits.h>

#include "input/walk.h"

typedef struct {
    const char *text; /* such as "a[3] = 5 occurs twice"; NULL if the rule holds */
    size_t position;  /* in the column of the rule's first subject */
} Breach;

/* Call it when the walk leaves the rule's group; for a rule with none, after each value. */
Breach property_test(Arena *arena, const Walk *walk, const Group *group, const Rule *rule);

bool is_prime(int64_t number);

#define OPENING_BRACKETS "([{<"
#define CLOSING_BRACKETS ")]}>"

/* ---- The values that a rule looks at together, as a grid: numbers, or the characters of strings.
 */

/* The part of a column that the walk has taken since `group` began; with no group, its last value.
 */
typedef struct {
    const int64_t *numbers;
    const char *const *texts; /* NULL unless they are strings */
    size_t first, count;      /* `first` is the position of numbers[0] in the column */
} Slice;

typedef struct {
    int64_t *numbers;
    unsigned char *characters; /* a copy of the strings, joined; NULL for numbers */
    size_t count, rows, width;
} Grid;

Grid grid_of(Arena *arena, const Walk *walk, const Group *group, size_t variable);

static inline int64_t grid_get(const Grid *grid, size_t at) {
    return grid->characters ? grid->characters[at] : grid->numbers[at];
}

/* Which values of a cell a rule means: some characters, or one number. */
typedef struct {
    bool is_number;
    int64_t number;
    bool has[UCHAR_MAX + 1];
} CellSet;

CellSet cell_set_of_rule(const Walk *walk, const Rule *rule);

static inline bool cell_set_has(const CellSet *set, int64_t value) {
    return set->is_number ? value == set->number : set->has[value];
}

int64_t grid_count(const Grid *grid, const CellSet *set);
/* The right side of a RULE_COUNT. */
int64_t grid_wanted_count(const Grid *grid, const Walk *walk, const Rule *rule);
/* The cells that a RULE_CELLS is about. */
Indexes grid_named_cells(Arena *arena, const Grid *grid, const Walk *walk, const Rule *rule);

#endif
