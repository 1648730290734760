/* Chooses sizes: small ones at random, and large ones as large as bounds, sums and room allow. */
#ifndef JUDGE_DRAW_SIZE_H
#define JUDGE_DRAW_SIZE_H

#include "draw/value.h"

int64_t draw_size(Drawer *drawer, size_t variable, Range range);
/* The largest size in `range` for which the input has room, or else the smallest. */
int64_t draw_largest_size(Drawer *drawer, size_t variable, Range range);
int64_t draw_room(PlanSize size);
/* About how many bytes the smallest input has. */
int64_t draw_smallest_bytes(Arena *arena, const Domains *domains);

#endif
