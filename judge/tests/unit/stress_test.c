/* The parts of the stress search that only decide: the growth curve, and the large inputs. */
#include <math.h>

#include "check.h"
#include "problem/case_store.h"
#include "stress/growth.h"

enum { MOST_RUNS = 12 };

typedef struct {
    const char *name;
    double step_us, power, base; /* it takes step_us * size^power * base^size */
    int64_t start_us, full_size;
    GrowthLaw law;
} Model;

static double own_us(const Model *model, int64_t size) {
    return model->step_us * pow((double)size, model->power) * pow(model->base, (double)size);
}

/* Every second run is slower by `noise`. */
static Curve trace(const Model *model, double noise) {
    Curve curve = {.start_us = model->start_us, .too_small = 1, .too_large = model->full_size};
    int64_t size = curve_next_size(&curve);
    for (int run = 0; run < MOST_RUNS && size; run++) {
        double us = fmin(own_us(model, size) * (run % 2 ? noise : 1), 1e9);
        curve_add(&curve, (CurvePoint){size, model->start_us + (int64_t)us});
        size = curve_next_size(&curve);
    }
    return curve;
}

TEST(curve_finds_the_law_and_the_time_at_full_size) {
    static const Model rows[] = {
        {"every pair", 0.001, 2, 1, 500, 200000, {false, 2}},
        {"every pair, in Python", 0.05, 2, 1, 20000, 200000, {false, 2}},
        {"every pair, in Java", 0.001, 2, 1, 90000, 200000, {false, 2}},
        {"every triple", 0.001, 3, 1, 500, 5000, {false, 3}},
        {"every number", 0.002, 1, 1, 500, 1000000000000000000, {false, 1}},
        {"just too slow", 11, 1, 1, 500, 200000, {false, 1}},
        {"a square root", 0.01, 0.5, 1, 500, 1000000000000000000, {false, 0.5}},
        {"every subset", 0.01, 0, 2, 500, 40, {true, 0}},
        {"Fibonacci calls", 0.2, 0, 1.618, 20000, 80, {true, 0}},
    };
    for (const Model *row = rows; row < rows + COUNT(rows); row++) {
        Curve exact = trace(row, 1), noisy = trace(row, 1.15);
        if (!CHECK_THAT(exact.count >= 3 && noisy.count >= 3, "%s: too few points", row->name))
            continue;
        GrowthLaw law = curve_law(&noisy);
        CHECK_THAT(law.exponential == row->law.exponential &&
                       (law.exponential || fabs(law.power - row->law.power) < 0.1),
                   "%s: power %f", row->name, law.power);
        double ratio =
            curve_seconds_at(&exact, row->full_size) * SECOND / own_us(row, row->full_size);
        CHECK_THAT(ratio > 0.9 && ratio < 1.1, "%s: the estimate is off by %f", row->name, ratio);
    }
}

TEST(curve_has_no_points_if_the_time_does_not_depend_on_the_size) {
    const Model fast = {"fast", 1, 0, 1, 500, 200000, {0}},
                endless = {"endless", 1e9, 0, 1, 500, 200000, {0}};
    CHECK(trace(&fast, 1).count == 0);
    CHECK(trace(&endless, 1).count == 0);
}

static TimedPlans timed(Arena *arena, const int64_t milliseconds[5]) {
    TimedPlans plans = {0};
    for (int i = 0; i < 5; i++)
        PUSH(
            arena, &plans,
            (TimedPlan){{.size = PLAN_FULL, .shape = (PlanShape)i}, milliseconds[i] * MILLISECOND});
    return plans;
}

TEST(only_a_clearly_slower_shape_is_followed) {
    static const struct {
        int64_t milliseconds[5];
        bool followed;
    } rows[] = {
        {{50, 60, 400, 50, 40}, true},
        {{50, 390, 400, 50, 40}, true},
        {{300, 350, 400, 300, 40}, false},
        {{1, 1, 20, 1, 1}, false}, /* far from the limit */
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        TimedPlans plans = plans_like_slowest(arena, timed(arena, rows[i].milliseconds), 5, SECOND);
        CHECK_THAT(plans.count == (rows[i].followed ? VALUES_COUNT - 1 : 0), "row %zu", i);
        for (size_t j = 0; j < plans.count; j++) CHECK(plans.items[j].plan.shape == SHAPE_SORTED);
    }
}

TEST(scouts_put_the_slowest_untried_shape_first) {
    TimedPlans full = timed(arena, (int64_t[]){900, 0, 0, 0, 0});
    TimedPlans scouts = plans_to_scout(arena, full, 1);
    if (!CHECK(scouts.count == 4 && scouts.items[0].plan.size == PLAN_PART)) return;
    scouts.items[0].cpu_us = 10;
    scouts.items[1].cpu_us = 10;
    scouts.items[2].cpu_us = 90;
    plans_put_slowest_first(full, 1, scouts);
    static const int order[] = {0, 3, 1, 2, 4};
    for (size_t i = 0; i < COUNT(order); i++) CHECK((int)full.items[i].plan.shape == order[i]);
}

TEST(names_that_judge_gave_are_told_from_the_users) {
    static const char *const ours[] = {"stress-1", "gen-12", "a-stress-3", "tests/gen-1"};
    static const char *const theirs[] = {"stress-test", "distress-1", "oxygen-2", "gen-",
                                         "1",           "gen-1/a2",   ""};
    for (size_t i = 0; i < COUNT(ours); i++) CHECK_THAT(store_gave_name(ours[i]), "%s", ours[i]);
    for (size_t i = 0; i < COUNT(theirs); i++)
        CHECK_THAT(!store_gave_name(theirs[i]), "%s", theirs[i]);
}
