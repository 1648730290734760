/* Finds the edges of the graph that a statement speaks of. */
#ifndef JUDGE_STATEMENT_EDGES_H
#define JUDGE_STATEMENT_EDGES_H

#include "statement/merge.h"
#include "statement/statement.h"

/* Adds one RULE_GRAPH to `read`, with all that the statement says of its graph and the samples
 * keep. Marks the facts that it holds in `is_used`. */
void edges_add_rule(Arena *arena, const Statement *statement, const Survey *survey, Rules *read,
                    bool *is_used);

#endif
