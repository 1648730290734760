/* What a cut means for a graph, a list of parents or a permutation on its dimension. */
#ifndef JUDGE_SHRINK_LINKS_H
#define JUDGE_SHRINK_LINKS_H

#include "input/walk.h"
#include "shrink/cut.h"

typedef struct {
    int64_t *replacements; /* for each element, the one that takes its place; may be NULL */

    /* Of a graph. */
    const Expr *edge_count;
    bool *keeps_edge;
    int64_t kept_edges;
} Links;

/* Call it when the walk is about to begin the row that has the cut's size, which is `size`. */
Links links_after_cut(Arena *arena, const Walk *walk, const Cut *cut, int64_t size);
/* Closes the gaps in what is left of a permutation whose least value was `first`. */
void links_renumber(Arena *arena, int64_t *values, size_t count, int64_t first);

#endif
