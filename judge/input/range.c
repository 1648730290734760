/* Interval arithmetic on expressions, and its reverse: what a comparison leaves of a range. */
#include "input/range.h"

static bool is_unbounded(int64_t value) {
    return value == UNBOUNDED || value <= -UNBOUNDED;
}

static int64_t negated(int64_t value) {
    return value <= -UNBOUNDED ? UNBOUNDED : -value;
}

int64_t bounded_add(int64_t a, int64_t b) {
    int64_t sum;
    if (is_unbounded(a)) return a;
    if (is_unbounded(b)) return b;
    if (__builtin_add_overflow(a, b, &sum)) return a > 0 ? UNBOUNDED : -UNBOUNDED;
    return MAX(sum, -UNBOUNDED);
}

int64_t bounded_subtract(int64_t a, int64_t b) {
    return bounded_add(a, negated(b));
}

int64_t bounded_multiply(int64_t a, int64_t b) {
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product)) return (a > 0) == (b > 0) ? UNBOUNDED : -UNBOUNDED;
    return MAX(product, -UNBOUNDED);
}

/* Rounds down. `b` is positive. */
static int64_t bounded_divide(int64_t a, int64_t b) {
    if (is_unbounded(a)) return a;
    return a / b - (a % b < 0);
}

static int64_t bounded_power(int64_t base, int64_t exponent) {
    int64_t result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = bounded_multiply(result, base);
        base = bounded_multiply(base, base);
    }
    return result;
}

int64_t power_of_ten(int exponent) {
    return bounded_power(10, exponent);
}

int64_t range_size(Range range) {
    return range_is_empty(range) ? 0 : bounded_add(bounded_subtract(range.high, range.low), 1);
}

static Range range_add(Range a, Range b) {
    bool no_low = a.low <= -UNBOUNDED || b.low <= -UNBOUNDED;
    bool no_high = a.high == UNBOUNDED || b.high == UNBOUNDED;
    return (Range){no_low ? -UNBOUNDED : bounded_add(a.low, b.low),
                   no_high ? UNBOUNDED : bounded_add(a.high, b.high)};
}

static Range range_subtract(Range a, Range b) {
    return range_add(a, (Range){negated(b.high), negated(b.low)});
}

/* For an operation whose extremes are at the corners. */
static Range range_of_corners(Range a, Range b, int64_t (*operation)(int64_t, int64_t)) {
    int64_t p = operation(a.low, b.low), q = operation(a.low, b.high);
    int64_t r = operation(a.high, b.low), s = operation(a.high, b.high);
    return (Range){MIN(MIN(p, q), MIN(r, s)), MAX(MAX(p, q), MAX(r, s))};
}

static Range range_remainder(Range a, Range b) {
    if (b.high <= 0) return RANGE_ALL;
    if (b.low == b.high && range_size(a) <= b.low) {
        Range rest = {a.low % b.low, a.high % b.low};
        if (rest.low < 0) rest.low += b.low;
        if (rest.high < 0) rest.high += b.low;
        if (!range_is_empty(rest)) return rest;
    }
    return (Range){0, b.high - 1};
}

static Range range_power(Range base, Range exponent) {
    if (exponent.low < 0) return RANGE_ALL;
    if (base.low >= 0 || (base.low == base.high && exponent.low == exponent.high))
        return range_of_corners(base, exponent, bounded_power);
    int64_t most = bounded_power(MAX(negated(base.low), base.high), exponent.high);
    return (Range){-most, most};
}

static Range in_units(Amount amount, int decimals) {
    if (amount.decimals == decimals) return amount.range;
    if (amount.decimals < decimals)
        return range_of_corners(amount.range, range_point(power_of_ten(decimals - amount.decimals)),
                                bounded_multiply);
    return range_of_corners(amount.range, range_point(power_of_ten(amount.decimals - decimals)),
                            bounded_divide);
}

static Amount combine(ExprKind kind, Amount left, Amount right) {
    int decimals = MAX(left.decimals, right.decimals);
    Range a = in_units(left, decimals), b = in_units(right, decimals);
    switch (kind) {
    case EXPR_ADD: return (Amount){range_add(a, b), decimals};
    case EXPR_SUBTRACT: return (Amount){range_subtract(a, b), decimals};
    case EXPR_MULTIPLY:
        return (Amount){range_of_corners(left.range, right.range, bounded_multiply),
                        left.decimals + right.decimals};
    case EXPR_DIVIDE:
        return (Amount){b.low > 0 ? range_of_corners(a, b, bounded_divide) : RANGE_ALL, 0};
    case EXPR_REMAINDER: return (Amount){range_remainder(a, b), decimals};
    case EXPR_POWER: {
        bool is_square = right.range.low == 2 && right.range.high == 2;
        if (left.decimals && is_square) return combine(EXPR_MULTIPLY, left, left);
        return (Amount){decimals ? RANGE_ALL : range_power(a, b), 0};
    }
    case EXPR_MIN: return (Amount){{MIN(a.low, b.low), MIN(a.high, b.high)}, decimals};
    default: return (Amount){{MAX(a.low, b.low), MAX(a.high, b.high)}, decimals};
    }
}

static inline Amount amount_of(const Expr *expr, const Bindings *bindings) {
    switch (expr->kind) {
    case EXPR_NUMBER: return (Amount){range_point(expr->number), expr->decimals};
    case EXPR_VARIABLE:
        return (Amount){bindings->variables[expr->variable],
                        bindings->spec->variables.items[expr->variable].decimals};
    case EXPR_INDEX: return (Amount){bindings->index, 0};
    default:
        return combine(expr->kind, expr_amount(expr->left, bindings),
                       expr_amount(expr->right, bindings));
    }
}

Amount expr_amount(const Expr *expr, const Bindings *bindings) {
    return amount_of(expr, bindings);
}

Range expr_range(const Expr *expr, const Bindings *bindings, int decimals) {
    return in_units(amount_of(expr, bindings), decimals);
}

int64_t expr_value(const Expr *expr, const Bindings *bindings) {
    return expr_range(expr, bindings, 0).low;
}

Range rule_span(const Rule *rule, const Bindings *bindings) {
    return (Range){expr_value(rule->left, bindings), expr_value(rule->right, bindings)};
}

const Expr *expr_fold(Arena *arena, const Expr *expr) {
    if (!expr || !expr->left) return expr;
    const Expr *left = expr_fold(arena, expr->left), *right = expr_fold(arena, expr->right);
    if (left->kind == EXPR_NUMBER && right->kind == EXPR_NUMBER) {
        Amount amount = combine(expr->kind, (Amount){range_point(left->number), left->decimals},
                                (Amount){range_point(right->number), right->decimals});
        if (amount.range.low == amount.range.high)
            return expr_decimal(arena, amount.range.low, amount.decimals);
    }
    return expr_binary(arena, expr->kind, left, right);
}

bool comparison_can_hold(Inequality comparison, const Bindings *bindings) {
    Amount left = amount_of(comparison.left, bindings);
    Amount right = amount_of(comparison.right, bindings);
    Range a = left.range, b = right.range;
    if (left.decimals < right.decimals) a = in_units(left, right.decimals);
    if (right.decimals < left.decimals) b = in_units(right, left.decimals);
    switch (comparison.relation) {
    case RELATION_AT_MOST: return a.low <= b.high;
    case RELATION_LESS: return a.low < b.high;
    case RELATION_EQUAL: return !range_is_empty(range_common(a, b));
    case RELATION_UNEQUAL: return a.low != b.high || a.high != b.low;
    case RELATION_AT_LEAST: return a.high >= b.low;
    case RELATION_GREATER: return a.high > b.low;
    }
    return false;
}

Range range_related(Relation relation, Range other) {
    switch (relation) {
    case RELATION_AT_MOST: return (Range){-UNBOUNDED, other.high};
    case RELATION_LESS: return (Range){-UNBOUNDED, bounded_add(other.high, -1)};
    case RELATION_AT_LEAST: return (Range){other.low, UNBOUNDED};
    case RELATION_GREATER: return (Range){bounded_add(other.low, 1), UNBOUNDED};
    case RELATION_EQUAL: return other;
    default: return RANGE_ALL;
    }
}

/* Solves the usual comparison, in which the variable stands once on the left, in a sum. */
static bool narrow_by_solving(Inequality comparison, Bindings *bindings, size_t variable) {
    if (comparison.relation == RELATION_UNEQUAL || expr_uses(comparison.right, variable))
        return false;
    int decimals = bindings->spec->variables.items[variable].decimals;
    Amount right = amount_of(comparison.right, bindings);
    if (right.decimals > decimals) return false;
    Range allowed = range_related(comparison.relation, in_units(right, decimals));
    for (const Expr *sum = comparison.left; !expr_is_variable(sum, variable);) {
        if (sum->kind != EXPR_ADD && sum->kind != EXPR_SUBTRACT) return false;
        bool on_left = expr_uses(sum->left, variable);
        const Expr *other = on_left ? sum->right : sum->left;
        Amount amount = amount_of(other, bindings);
        if (amount.decimals > decimals || expr_uses(other, variable)) return false;
        Range term = in_units(amount, decimals);
        if (sum->kind == EXPR_ADD)
            allowed = range_subtract(allowed, term);
        else
            allowed = on_left ? range_add(allowed, term) : range_subtract(term, allowed);
        sum = on_left ? sum->left : sum->right;
    }
    bindings->variables[variable] = range_common(bindings->variables[variable], allowed);
    return true;
}

static bool can_hold_in(Inequality comparison, Bindings *bindings, size_t variable, int64_t a,
                        int64_t b) {
    bindings->variables[variable] = (Range){MIN(a, b), MAX(a, b)};
    return comparison_can_hold(comparison, bindings);
}

/* The value nearest to `from`, on the way to `to`, at which the comparison can hold. */
static int64_t first_possible(Inequality comparison, Bindings *bindings, size_t variable,
                              int64_t from, int64_t to) {
    if (can_hold_in(comparison, bindings, variable, from, from)) return from;
    for (int64_t impossible = from;;) {
        int64_t middle = impossible / 2 + to / 2 + (impossible % 2 + to % 2) / 2;
        if (middle == impossible || middle == to) return to;
        if (can_hold_in(comparison, bindings, variable, from, middle))
            to = middle;
        else
            impossible = middle;
    }
}

void comparison_narrow(Inequality comparison, Bindings *bindings, size_t variable) {
    Range range = bindings->variables[variable];
    Inequality mirrored = {comparison.right, relation_mirror(comparison.relation), comparison.left};
    if (range_is_empty(range) || narrow_by_solving(comparison, bindings, variable) ||
        narrow_by_solving(mirrored, bindings, variable))
        return;
    if (comparison_can_hold(comparison, bindings)) {
        range.low = first_possible(comparison, bindings, variable, range.low, range.high);
        range.high = first_possible(comparison, bindings, variable, range.high, range.low);
    } else {
        range = (Range){1, 0};
    }
    bindings->variables[variable] = range;
}

Bound comparison_bound(Inequality comparison) {
    const Expr *left = comparison.left, *right = comparison.right;
    if (comparison.relation == RELATION_UNEQUAL) return (Bound){.variable = NO_VARIABLE};
    if (left->kind == EXPR_VARIABLE && expr_is_constant(right))
        return (Bound){left->variable, comparison.relation, right};
    if (right->kind == EXPR_VARIABLE && expr_is_constant(left))
        return (Bound){right->variable, relation_mirror(comparison.relation), left};
    return (Bound){.variable = NO_VARIABLE};
}

Bound rule_bound(const Rule *rule) {
    if (rule->kind != RULE_COMPARE) return (Bound){.variable = NO_VARIABLE};
    return comparison_bound((Inequality){rule->left, rule->relation, rule->right});
}

size_t rule_limited_variable(const Rule *rule) {
    bool lists_values = rule->kind == RULE_ALPHABET || rule->kind == RULE_ONE_OF;
    return lists_values ? rule->subjects[0] : rule_bound(rule).variable;
}
