/* Chooses which proposals become rules, and for a fact with no name, which variables it is about.
 */
#ifndef JUDGE_STATEMENT_CHOOSE_H
#define JUDGE_STATEMENT_CHOOSE_H

#include "statement/propose.h"

/* The proposals have been tried. Sets `is_used` for each fact that the rules hold in full. */
Rules proposals_choose(Arena *arena, const Statement *statement, const Survey *survey,
                       const NameBinding *binding, Proposals proposals, bool *is_used);

/* ---- Finds the edges of the graph that a statement speaks of. */

/* Adds one RULE_GRAPH to `read`, with all that the statement says of its graph and the samples
 * keep. Marks the facts that it holds in `is_used`. */
void edges_add_rule(Arena *arena, const Statement *statement, const Survey *survey, Rules *read,
                    bool *is_used);

#endif
