/* Goes through the values of an input in the order of its outline, keeping each name bound. */
#ifndef JUDGE_INPUT_WALK_H
#define JUDGE_INPUT_WALK_H

#include "input/data.h"
#include "input/outline.h"

/* An array or a repeat that is under way. */
typedef struct {
    const Step *step;
    int64_t count;
    int64_t index;  /* from 1 */
    size_t *starts; /* where it began in each column */
} Group;

typedef struct Walk Walk;

/* Each may be NULL. One that returns false ends the walk. */
typedef struct {
    bool (*enter)(Walk *walk, const Group *group);
    bool (*leave)(Walk *walk, const Group *group);
    bool (*row)(Walk *walk, const Group *group);    /* stands in for walk_row */
    bool (*choose)(Walk *walk, const Step *choice); /* before a choice is taken from the data */
    bool (*supply)(Walk *walk, size_t variable);    /* before a value is taken from the data */
    bool (*visit)(Walk *walk, size_t variable);     /* after that */
} Visitor;

struct Walk {
    const Outline *outline;
    const InputData *data;
    const Visitor *visitor;
    void *context;
    const Range *unknown; /* what a name stands for while it has no value; NULL for anything */

    Bindings bindings;
    bool *known;
    size_t *taken; /* from each column so far */
    size_t choices_taken;
    int64_t *sums;         /* for each RULE_SUM, in its group so far */
    size_t *array_lengths; /* of the arrays that the current row has finished */
    Group groups[DEEPEST_REPEAT + 2];
    int open_groups;
};

/* Set the first five fields before. Returns false if a visitor did, or if the data does not agree
 * with its counts. */
bool walk_input(Arena *arena, Walk *walk);
/* The current row of a repeat. */
bool walk_row(Walk *walk, const Group *group);

bool walk_knows_all(const Walk *walk, Indexes variables);
/* The part of a column that was walked since `group` began; with no group, its last value. */
Slice walk_slice(const Walk *walk, const Group *group, size_t variable);
/* The decimals in which a RULE_SUM is kept. */
int walk_sum_decimals(const Walk *walk, size_t rule);

#endif
