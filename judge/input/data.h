/* The values of one input, apart from its text: a column for each variable of the spec. */
#ifndef JUDGE_INPUT_DATA_H
#define JUDGE_INPUT_DATA_H

#include "input/numbers.h"
#include "input/range.h"

/* The value of an unwritten variable that nothing has used, such as the width of no rows. */
enum { NEVER_USED = -1 };

/* Every value of one variable, in reading order. */
typedef struct {
    Numbers numbers;          /* a string's length; a real in units of 10^-decimals */
    LIST(const char *) texts; /* a string's bytes, which do not end in NUL */
    Numbers depths;           /* the shape of a binary tree: see below */
    size_t rounded; /* which value, from 1, was the first to have too many decimals; or 0 */
} Column;

typedef struct {
    Column *columns;
    Numbers choices; /* the line that each "one of" took, in reading order */
} InputData;

/* Some neighbours in a column. */
typedef struct {
    int64_t *numbers;
    const char *const *texts; /* NULL unless they are strings */
    size_t first, count;      /* `first` is the position of numbers[0] in the column */
} Slice;

static inline Str column_text(const Column *column, size_t position) {
    return (Str){column->texts.items[position], (size_t)column->numbers.items[position]};
}

/* How many numbers it has, or characters of strings. */
static inline size_t column_cell_count(const Column *column) {
    size_t count = column->texts.count ? 0 : column->numbers.count;
    for (size_t i = 0; i < column->texts.count; i++) count += (size_t)column->numbers.items[i];
    return count;
}

/* From its least to its greatest number; empty if it has none. */
static inline Range column_range(const Column *column) {
    Range range = RANGE_NONE;
    for (size_t i = 0; i < column->numbers.count; i++)
        range = range_join(range, range_point(column->numbers.items[i]));
    return range;
}

/* The text of `data`, whose columns must agree with its counts. */
Str input_write(Arena *arena, const InputSpec *spec, const InputData *data);

/* ---- Converts a binary tree between its written form, level by level with nulls, and a column.
 *
 * A column holds the nodes from left to right, each with a depth. The root is the first node of
 * least depth, and the nodes before and after it form its subtrees in the same way. So any depths
 * give a tree, and so does what is left after removing some nodes. */

#define NO_NODE SIZE_MAX

/* The places in the written form that hold nodes, from left to right. Such a place serves as the
 * node's depth. Returns false if a node has no parent. */
bool binary_tree_from_levels(Arena *arena, const bool *is_null, size_t count, Indexes *places);

#endif
