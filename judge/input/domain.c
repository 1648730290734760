/* Narrows the ranges of all variables by the constraints, until they stop changing. */
#include "input/domain.h"

#include <math.h>

enum {
    /* Rules such as a < b < a take off one value a round. Generating finds those out later. */
    MOST_ROUNDS = 16,
    /* Where no rule gives a bound, values stay small: a large one would be our invention. */
    ASSUMED_SIZES = 10,
    ASSUMED_VALUES = 100,
};

typedef struct {
    const Rule *low, *high;
} BoundingRules;

typedef struct {
    Arena *arena;
    Domains *domains;
    Bindings bindings;
    Constraints constraints;
    BoundingRules *sources;
} Solver;

static bool constraint_uses(const Constraint *constraint, size_t variable) {
    return expr_uses(constraint->comparison.left, variable) ||
           expr_uses(constraint->comparison.right, variable);
}

static bool constraint_uses_index(const Constraint *constraint) {
    return expr_uses_index(constraint->comparison.left) ||
           expr_uses_index(constraint->comparison.right);
}

static bool is_never_empty(const Solver *solver, const Step *group) {
    return expr_range(group->count, &solver->bindings, 0).low > 0;
}

/* A rule about the members of a list says nothing of other values if the list may be empty. */
static bool restricts(const Solver *solver, const Constraint *constraint, size_t variable) {
    const VariableSite *sites = solver->domains->outline->sites, *site = &sites[variable];
    const Step *step = constraint->step;
    if (!constraint_uses(constraint, variable)) return false;
    if (step == site->step) return true;
    bool is_value = constraint->is_about_members;
    if (is_value && constraint_uses_index(constraint)) return false;
    if (is_value && sites[step->variable].in_choice && !site->in_choice) return false;
    if (is_value && step->kind != site->step->kind && step->count && !is_never_empty(solver, step))
        return false;
    for (const Step *around = step->repeat; around && around != site->step->repeat;
         around = around->repeat)
        if (!is_never_empty(solver, around)) return false;
    return true;
}

/* Returns whether the range changed. */
static bool narrow(Solver *solver, const Constraint *constraint, size_t variable) {
    Domains *domains = solver->domains;
    Range before = domains->ranges[variable];
    BoundingRules *sources = &solver->sources[variable];
    comparison_narrow(constraint->comparison, &solver->bindings, variable);
    Range after = domains->ranges[variable];
    if (range_is_empty(after)) {
        domains->impossible = variable;
        domains->conflict[0] = after.low > before.high ? sources->high : sources->low;
        domains->conflict[1] = constraint->rule;
    }
    if (after.low != before.low) sources->low = constraint->rule;
    if (after.high != before.high) sources->high = constraint->rule;
    return after.low != before.low || after.high != before.high;
}

static void propagate(Solver *solver) {
    const Domains *domains = solver->domains;
    bool changed = true;
    for (int round = 0; round < MOST_ROUNDS && changed; round++) {
        changed = false;
        for (size_t i = 0; i < solver->constraints.count; i++) {
            const Constraint *constraint = &solver->constraints.items[i];
            for (size_t v = 0; v < domains->outline->spec->variables.count; v++)
                if (domains->impossible == NO_VARIABLE && restricts(solver, constraint, v))
                    changed |= narrow(solver, constraint, v);
        }
    }
}

/* Some implications use the ranges, so they are drawn again once those are narrower. */
static void solve(Solver *solver) {
    for (int pass = 0; pass < 2 && solver->domains->impossible == NO_VARIABLE; pass++) {
        solver->constraints =
            implied_constraints(solver->arena, solver->domains->outline, solver->domains->ranges);
        propagate(solver);
    }
}

/* A bound such as 2^63-1 is too large to work with, but it is a bound. */
static void keep_huge_bounds(Solver *solver) {
    for (size_t i = 0; i < solver->constraints.count; i++) {
        const Rule *rule = solver->constraints.items[i].rule;
        Inequality bound = solver->constraints.items[i].comparison;
        if (!rule || rule->kind != RULE_COMPARE || bound.relation == RELATION_UNEQUAL) continue;
        const Expr *value = bound.left->kind == EXPR_NUMBER ? bound.right : bound.left;
        const Expr *limit = bound.left->kind == EXPR_NUMBER ? bound.left : bound.right;
        if (value->kind != EXPR_VARIABLE || limit->kind != EXPR_NUMBER) continue;
        Range *range = &solver->domains->ranges[value->variable];
        int decimals = solver->bindings.spec->variables.items[value->variable].decimals;
        int64_t number = expr_range(limit, &solver->bindings, decimals).low;
        if (number == UNBOUNDED) range->high = MIN(range->high, UNBOUNDED - 1);
        if (number <= -UNBOUNDED) range->low = MAX(range->low, 1 - UNBOUNDED);
    }
}

static void assume_bounds(Solver *solver, size_t variable) {
    Domains *domains = solver->domains;
    const InputSpec *spec = domains->outline->spec;
    Range *range = &domains->ranges[variable];
    Domain *domain = &domains->of[variable];
    bool is_size = domains->outline->sites[variable].is_size;
    int64_t one = power_of_ten(spec->variables.items[variable].decimals);
    int64_t spread = (is_size ? ASSUMED_SIZES : ASSUMED_VALUES) * one;
    domain->low_assumed = range->low <= -UNBOUNDED || (is_size && !solver->sources[variable].low);
    domain->high_assumed = range->high == UNBOUNDED;
    if (domain->low_assumed)
        range->low =
            MAX(range->low, range->high >= one ? one : bounded_subtract(range->high, spread));
    if (domain->high_assumed) range->high = bounded_add(MAX(range->low - one, 0), spread);
    if (domain->low_assumed || domain->high_assumed) propagate(solver);
}

static bool is_plain_bound(Inequality comparison) {
    ExprKind left = comparison.left->kind, right = comparison.right->kind;
    return comparison.relation != RELATION_UNEQUAL &&
           ((left == EXPR_VARIABLE && right == EXPR_NUMBER) ||
            (left == EXPR_NUMBER && right == EXPR_VARIABLE));
}

static void attach_constraints(Solver *solver, size_t variable) {
    Constraints *own = &solver->domains->of[variable].constraints;
    for (size_t i = 0; i < solver->constraints.count; i++) {
        const Constraint *constraint = &solver->constraints.items[i];
        if (restricts(solver, constraint, variable) && !is_plain_bound(constraint->comparison))
            PUSH(solver->arena, own, *constraint);
    }
}

/* Whether one of its constraints names a size; or, with `through_others`, a value that follows one.
 */
static bool follows_a_size(const Domains *domains, size_t variable, bool through_others) {
    Constraints constraints = domains->of[variable].constraints;
    for (size_t v = 0; v < domains->outline->spec->variables.count; v++) {
        bool is_limit = domains->outline->sites[v].is_size ||
                        (through_others && follows_a_size(domains, v, false));
        for (size_t i = 0; i < constraints.count && is_limit && v != variable; i++)
            if (constraint_uses(&constraints.items[i], v)) return true;
    }
    return false;
}

static bool has_groups(const Step *repeat) {
    for (size_t i = 0; i < repeat->body.count; i++)
        if (repeat->body.items[i]->count) return true;
    return false;
}

static VariableRole role_of(const Domains *domains, size_t variable) {
    const InputSpec *spec = domains->outline->spec;
    const VariableSite *site = &domains->outline->sites[variable];
    const Step *step = site->step;
    if (spec_is_string(spec, variable)) return ROLE_MEMBER;
    if (site->is_size) return ROLE_SIZE;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        bool is_graph = rule->kind == RULE_GRAPH || rule->kind == RULE_PARENTS;
        if (is_graph &&
            (rule->subjects[0] == variable || rule->subjects[rule->subject_count - 1] == variable))
            return ROLE_VERTEX;
    }
    if (step->kind == STEP_ARRAY) return ROLE_MEMBER;
    if (!step->repeat->repeat || has_groups(step->repeat)) return ROLE_PARAMETER;
    return domains->of[variable].follows_a_size ? ROLE_POSITION : ROLE_MEMBER;
}

static bool is_grid(const Domains *domains, size_t variable) {
    const Step *step = domains->outline->sites[variable].step;
    bool is_alone_in_row = step->repeat->repeat && step->repeat->body.count == 1;
    if (!spec_is_string(domains->outline->spec, variable) || domains->ranges[variable].high == 1)
        return step->kind == STEP_ARRAY && is_alone_in_row && !expr_uses_index(step->count);
    bool has_fixed_length = range_size(domains->ranges[variable]) == 1;
    Constraints constraints = domains->of[variable].constraints;
    for (size_t i = 0; i < constraints.count; i++)
        has_fixed_length |= constraints.items[i].comparison.relation == RELATION_EQUAL;
    return has_fixed_length && (is_alone_in_row || step->kind == STEP_ARRAY);
}

static Range range_of_type(const InputSpec *spec, size_t variable) {
    if (spec->variables.items[variable].type == TYPE_BOOLEAN) return (Range){0, 1};
    if (!spec_is_string(spec, variable)) return RANGE_ALL;
    return (Range){spec->arguments || spec_allows_zero(spec, variable) ? -UNBOUNDED : 1, UNBOUNDED};
}

Domains domains_make(Arena *arena, const Outline *outline) {
    const InputSpec *spec = outline->spec;
    size_t count = spec->variables.count;
    Domains domains = {outline, NEW(arena, Range, count), NEW(arena, Domain, count),
                       .impossible = NO_VARIABLE};
    Solver solver = {arena, &domains, .bindings = {spec, domains.ranges, {1, UNBOUNDED}},
                     .sources = NEW(arena, BoundingRules, count)};
    for (size_t v = 0; v < count; v++) domains.ranges[v] = range_of_type(spec, v);
    solve(&solver);
    keep_huge_bounds(&solver);
    for (size_t v = 0; v < count && domains.impossible == NO_VARIABLE; v++) {
        if (spec_is_string(spec, v)) domains.ranges[v].low = MAX(domains.ranges[v].low, 0);
        assume_bounds(&solver, v);
    }
    solve(&solver);
    for (size_t v = 0; v < count; v++) attach_constraints(&solver, v);
    for (size_t v = 0; v < count; v++) {
        domains.of[v].follows_a_size = follows_a_size(&domains, v, true);
        domains.of[v].role = role_of(&domains, v);
        domains.of[v].is_grid = is_grid(&domains, v);
    }
    return domains;
}

void domains_narrow(const Domains *domains, Bindings *bindings, size_t variable) {
    Constraints constraints = domains->of[variable].constraints;
    for (size_t i = 0; i < constraints.count; i++)
        comparison_narrow(constraints.items[i].comparison, bindings, variable);
}

bool domains_allow(const Domains *domains, Bindings *bindings, size_t variable, int64_t value) {
    Constraints constraints = domains->of[variable].constraints;
    bindings->variables[variable] = range_point(value);
    for (size_t i = 0; i < constraints.count; i++)
        if (!comparison_can_hold(constraints.items[i].comparison, bindings)) return false;
    return true;
}
