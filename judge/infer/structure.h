/* Guesses how values belong together: as a graph, in an order, or as the cells of a grid. */
#ifndef JUDGE_INFER_STRUCTURE_H
#define JUDGE_INFER_STRUCTURE_H

#include "infer/guesser.h"

/* Each of these adds rules about one variable. */
void guess_graph(Guesser *guesser, size_t variable);
void guess_relations(Guesser *guesser, size_t variable); /* with those on its left */
void guess_cells(Guesser *guesser, size_t variable);     /* of a grid or a string */

/* Finds a rule, which it does not add, that a list is sorted or has no value twice. */
bool guess_order(Guesser *guesser, size_t variable, Rule *order);
bool guess_order_is_strict(Rule order);

#endif
