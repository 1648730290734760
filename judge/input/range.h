/* Evaluates expressions over ranges, so that a value not yet chosen can stand for all it may be. */
#ifndef JUDGE_INPUT_RANGE_H
#define JUDGE_INPUT_RANGE_H

#include "input/spec.h"

/* A result beyond 64 bits becomes UNBOUNDED or -UNBOUNDED, and stays so. */
#define UNBOUNDED INT64_MAX

/* Both ends belong to it. It is empty if low > high. */
typedef struct {
    int64_t low, high;
} Range;

#define RANGE_ALL ((Range){-UNBOUNDED, UNBOUNDED})
#define RANGE_NONE ((Range){UNBOUNDED, -UNBOUNDED})

static inline Range range_point(int64_t value) {
    return (Range){value, value};
}
static inline bool range_is_empty(Range range) {
    return range.low > range.high;
}
static inline bool range_has(Range range, int64_t value) {
    return range.low <= value && value <= range.high;
}
static inline Range range_common(Range a, Range b) {
    return (Range){MAX(a.low, b.low), MIN(a.high, b.high)};
}
/* The smallest range that has both. */
static inline Range range_join(Range a, Range b) {
    return (Range){MIN(a.low, b.low), MAX(a.high, b.high)};
}
static inline int64_t range_clamp(Range range, int64_t value) {
    return MAX(range.low, MIN(value, range.high));
}

int64_t bounded_add(int64_t a, int64_t b);
int64_t bounded_subtract(int64_t a, int64_t b);
int64_t bounded_multiply(int64_t a, int64_t b);
/* How far it reaches from `middle`, to either side. */
static inline int64_t range_reach(Range range, int64_t middle) {
    return MAX(bounded_subtract(range.high, middle), bounded_subtract(middle, range.low));
}
int64_t power_of_ten(int exponent);
/* How many values it has. */
int64_t range_size(Range range);
/* The values that can stand in `relation` to one of `other`. */
Range range_related(Relation relation, Range other);

/* What the names in an expression stand for. */
typedef struct {
    const InputSpec *spec;
    Range *variables;
    Range index;
} Bindings;

/* In units of 10^-decimals. */
typedef struct {
    Range range;
    int decimals;
} Amount;

/* Holds every value that `expr` can have. It is exact if each name stands for one value. */
Amount expr_amount(const Expr *expr, const Bindings *bindings);
/* The same, rounded down to units of 10^-decimals. */
Range expr_range(const Expr *expr, const Bindings *bindings, int decimals);
/* The value of an expression whose names are known. */
int64_t expr_value(const Expr *expr, const Bindings *bindings);
/* A rule's left..right. */
Range rule_span(const Rule *rule, const Bindings *bindings);
/* `expr` with its constant parts worked out. */
const Expr *expr_fold(Arena *arena, const Expr *expr);

typedef struct {
    const Expr *left;
    Relation relation;
    const Expr *right;
} Inequality;

bool comparison_can_hold(Inequality comparison, const Bindings *bindings);
/* Cuts off both ends of the variable's binding, as far as the comparison cannot hold there. */
void comparison_narrow(Inequality comparison, Bindings *bindings, size_t variable);

/* A comparison of one variable with a constant, turned so that the variable is on the left. */
typedef struct {
    size_t variable; /* NO_VARIABLE for anything else, and for != */
    Relation relation;
    const Expr *limit;
} Bound;

Bound comparison_bound(Inequality comparison);
Bound rule_bound(const Rule *rule);
/* The variable of a bound, an alphabet or a list of values; or NO_VARIABLE. */
size_t rule_limited_variable(const Rule *rule);

#endif
