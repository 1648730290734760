/* Tests whether edges form the kind of graph that a rule asks for. */
#ifndef JUDGE_INPUT_GRAPH_H
#define JUDGE_INPUT_GRAPH_H

#include "base/str.h"

/* Edge i joins ends[2i] and ends[2i + 1], which are numbered from 0. */
typedef struct {
    size_t *ends;
    size_t edges, vertices;
} Graph;

/* `traits` are those of Rule.graph. Returns NULL if it has them all; else `*edge` is the one at
 * fault, or the first. */
const char *graph_find_fault(Arena *arena, Graph graph, unsigned traits, size_t *edge);

/* Each vertex starts as its own component. Joining gives false if the two were in one already. */
size_t *components_new(Arena *arena, size_t vertices);
bool components_join(size_t *leaders, size_t a, size_t b);

#endif
