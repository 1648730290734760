/* Chooses the large inputs of a search, from the spec and from the times of earlier ones. */
#ifndef JUDGE_STRESS_LARGE_PLANS_H
#define JUDGE_STRESS_LARGE_PLANS_H

#include "draw/plan.h"

typedef struct {
    InputPlan plan;
    int64_t cpu_us; /* of the solution, once it has passed; else 0 */
} TimedPlan;

typedef LIST(TimedPlan) TimedPlans;

TimedPlans plans_at_full_size(Arena *arena, const InputSpec *spec);
/* A few shapes at rising parts of the full size, and then all at full size. */
TimedPlans plans_that_grow(Arena *arena, const InputSpec *spec);

/* In the rest, the first `tried` of `full` have run. */

/* The untried ones at a part of their size, where a slow shape shows at little cost. */
TimedPlans plans_to_scout(Arena *arena, TimedPlans full, size_t tried);
/* Sorts the untried ones by the times of their scouts. */
void plans_put_slowest_first(TimedPlans full, size_t tried, TimedPlans scouts);
/* If one was clearly the slowest: its shape with other values, and its values in other shapes. */
TimedPlans plans_like_slowest(Arena *arena, TimedPlans full, size_t tried, int64_t limit_us);

#endif
