/* Draws trees and graphs. */
#ifndef JUDGE_DRAW_EDGES_H
#define JUDGE_DRAW_EDGES_H

#include "draw/value.h"

/* Each arranges `count` edges or parents, and returns false if the rule cannot be kept. */
bool arrange_edges(Drawer *drawer, const Rule *rule, size_t count);
bool arrange_parents(Drawer *drawer, const Rule *rule, size_t count);

#endif
