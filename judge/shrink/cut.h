/* Removes a part of one dimension from an input: elements, rows, columns, vertices or tests. */
#ifndef JUDGE_SHRINK_CUT_H
#define JUDGE_SHRINK_CUT_H

#include "shrink/failing.h"

/* What becomes of the values that point into the dimension. */
typedef enum {
    REPAIR_SHIFT, /* they follow their element or move to its neighbour; edges go with ends */
    REPAIR_JOIN,  /* a removed vertex is joined to one that it is linked to: a tree stays a tree */
    REPAIR_NONE,  /* they stay as they are */
} Repair;

typedef struct {
    const Dimension *dimension; /* NULL cuts nothing */
    size_t position;            /* of the size in its column */
    int64_t from, to;           /* from 0 */
    bool is_window;             /* from..to is kept, and the rest goes */
    Repair repair;
} Cut;

/* Copies `data` with the cut made. Counts and lengths follow, and unless the repair is REPAIR_NONE,
 * a value that is now beyond a bound moves to it. The copy may still break a rule. */
bool cut_apply(Arena *arena, const FailingInput *failing, const InputData *data, Cut cut,
               InputData *copy);

static inline bool cut_keeps(const Cut *cut, int64_t index) {
    return (index >= cut->from && index < cut->to) == cut->is_window;
}

/* ---- What a cut means for a graph, a list of parents or a permutation on its dimension. */

typedef struct {
    int64_t *replacements; /* for each element, the one that takes its place; may be NULL */

    /* Of a graph. */
    const Expr *edge_count;
    bool *keeps_edge;
    int64_t kept_edges;
} Links;

#endif
