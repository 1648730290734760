/* Works out what each variable may be, from the comparisons that the rules state or imply. */
#include "input/domain.h"

#include "input/property.h"

/* ---- What each kind of rule means for counts and for the bounds of values. */

typedef struct {
    Arena *arena;
    const Outline *outline;
    Bindings bindings;
    Constraints all;
    const Rule *rule;
    const RuleSite *site;
} Implier;

static const Expr *number(const Implier *implier, int64_t value) {
    return expr_number(implier->arena, value);
}

static const Expr *times(const Implier *implier, const Expr *a, const Expr *b) {
    return expr_binary(implier->arena, EXPR_MULTIPLY, a, b);
}

static void imply(Implier *implier, const Step *step, const Expr *left, Relation relation,
                  const Expr *right) {
    Inequality comparison = {expr_fold(implier->arena, left), relation,
                             expr_fold(implier->arena, right)};
    PUSH(implier->arena, &implier->all, (Constraint){comparison, implier->rule, step, true});
}

/* How many values of the rule's variable its group has; NULL if no one expression says that. */
static const Expr *member_count(const Implier *implier) {
    const VariableSite *site = &implier->outline->sites[implier->site->last];
    const Step *group = implier->site->group, *step = site->step;
    if (site->in_choice || expr_uses_index(group->count)) return NULL;
    if (step == group || (step->repeat == group && step->kind == STEP_VALUE)) return group->count;
    if (step->repeat != group || expr_uses_index(step->count)) return NULL;
    for (size_t v = 0; v < implier->outline->spec->variables.count; v++)
        if (expr_uses(step->count, v) && !outline_is_fixed(implier->outline, v, group)) return NULL;
    return times(implier, group->count, step->count);
}

/* A constraint on how many members a group has, which holds even if it has none. */
static void imply_of_group(Implier *implier, const Step *group, const Expr *left, Relation relation,
                           const Expr *right) {
    if (!left) return;
    imply(implier, group, left, relation, right);
    implier->all.items[implier->all.count - 1].is_about_members = false;
}

static void imply_count(Implier *implier, Relation relation, const Expr *limit) {
    if (limit)
        imply_of_group(implier, implier->site->group, member_count(implier), relation, limit);
}

/* At most how many different values a variable has in the rule's group. */
static const Expr *different_values(const Implier *implier, size_t variable) {
    const Outline *outline = implier->outline;
    const Rule *listed = spec_rule_about(outline->spec, RULE_ONE_OF, variable);
    Range range = implier->bindings.variables[variable];
    if (listed) return number(implier, (int64_t)listed->words.count);
    if (spec_is_string(outline->spec, variable)) return number(implier, UNBOUNDED);
    const Expr *count = number(implier, range_size(range));
    Indexes rules = outline->sites[variable].rules;
    for (size_t i = 0; i < rules.count && range.low > -UNBOUNDED; i++) {
        const RuleSite *site = &outline->rules[rules.items[i]];
        Inequality bound = site->comparison;
        bool is_fixed = !site->group && !expr_uses_index(bound.right) &&
                        site->variables.count > 1 && expr_is_variable(bound.left, variable) &&
                        relation_ascends(bound.relation) &&
                        outline->spec->variables.items[variable].type == TYPE_INTEGER;
        for (size_t k = 0; k < site->variables.count && is_fixed; k++)
            is_fixed = !expr_uses(bound.right, site->variables.items[k]) ||
                       outline_is_fixed(outline, site->variables.items[k], implier->site->group);
        if (!is_fixed) continue;
        int64_t offset = bounded_subtract(bound.relation == RELATION_AT_MOST, range.low);
        count = expr_binary(implier->arena, EXPR_MIN, count,
                            expr_plus(implier->arena, bound.right, offset));
    }
    return count;
}

static void imply_distinct(Implier *implier) {
    const Expr *tuples = different_values(implier, implier->rule->subjects[0]);
    for (size_t i = 1; i < implier->rule->subject_count; i++)
        tuples = times(implier, tuples, different_values(implier, implier->rule->subjects[i]));
    imply_count(implier, RELATION_AT_MOST, tuples);
}

static void imply_sum(Implier *implier) {
    Inequality sum = implier->site->comparison;
    const Step *group = implier->site->group;
    const Expr *count = member_count(implier);
    Amount term = expr_amount(sum.left, &implier->bindings);
    bool has_most = relation_limits_above(sum.relation);
    bool has_least = relation_limits_below(sum.relation);
    if (has_most && term.range.low >= 0)
        imply(implier, implier->outline->sites[implier->site->last].step, sum.left,
              RELATION_AT_MOST, sum.right);
    if (count && has_most && term.range.low > -UNBOUNDED)
        imply_of_group(
            implier, group,
            times(implier, count, expr_decimal(implier->arena, term.range.low, term.decimals)),
            RELATION_AT_MOST, sum.right);
    if (count && has_least && term.range.high < UNBOUNDED)
        imply_of_group(
            implier, group,
            times(implier, count, expr_decimal(implier->arena, term.range.high, term.decimals)),
            RELATION_AT_LEAST, sum.right);
}

/* What the property implies for each value of one subject. */
static void imply_of_subject(Implier *implier, const Implied *implied, size_t subject) {
    const Step *step = implier->outline->sites[subject].step;
    const Expr *value = expr_variable(implier->arena, subject);
    if (implied->low) imply(implier, step, value, RELATION_AT_LEAST, implied->low);
    if (implied->high) imply(implier, step, value, RELATION_AT_MOST, implied->high);
    if (implied->has_even_length)
        imply(implier, step, expr_binary(implier->arena, EXPR_REMAINDER, value, number(implier, 2)),
              RELATION_EQUAL, number(implier, 0));
    if (!implier->site->group && implied->fewest_cells)
        imply(implier, step, value, RELATION_AT_LEAST, implied->fewest_cells);
}

static void imply_property(Implier *implier) {
    const InputSpec *spec = implier->outline->spec;
    const Rule *rule = implier->rule;
    Implied implied = property_of(rule->kind)->implies(&(RuleInSpec){implier->arena, spec, rule});
    for (size_t i = 0; i < rule->subject_count; i++)
        imply_of_subject(implier, &implied, rule->subjects[i]);
    if (!implier->site->group) return;
    imply_count(implier, RELATION_EQUAL, implied.exactly);
    imply_count(implier, RELATION_AT_LEAST, implied.fewest);
    imply_count(implier, RELATION_AT_MOST, implied.most);
    if (!spec_is_string(spec, rule->subjects[0]))
        imply_count(implier, RELATION_AT_LEAST, implied.fewest_cells);
    if (implied.all_differ) imply_distinct(implier);
}

static void imply_from_rule(Implier *implier) {
    const Rule *rule = implier->rule;
    if (rule->kind == RULE_COMPARE)
        imply(implier, implier->outline->sites[implier->site->last].step, rule->left,
              rule->relation, rule->right);
    else if (rule->kind == RULE_SUM)
        imply_sum(implier);
    else
        imply_property(implier);
}

/* As `left <= right` or `left < right`; false for any other relation. */
static bool as_ascending(Inequality *comparison) {
    if (relation_descends(comparison->relation))
        *comparison = (Inequality){comparison->right, relation_mirror(comparison->relation),
                                   comparison->left};
    return relation_ascends(comparison->relation);
}

/* Whether `end` names values, and all of them are drawn before `middle`. */
static bool comes_before(const Outline *outline, const Expr *end, size_t middle) {
    for (size_t v = 0; v < outline->spec->variables.count; v++)
        if (expr_uses(end, v) && outline->sites[v].order >= outline->sites[middle].order)
            return false;
    return !expr_is_constant(end) && !expr_uses_index(end);
}

/* l <= r and r <= n give l <= n, which must be known when l is drawn before r. */
static void link_bounds(Implier *implier, Inequality lower, Inequality upper) {
    const Outline *outline = implier->outline;
    if (!as_ascending(&lower) || !as_ascending(&upper) || lower.right->kind != EXPR_VARIABLE)
        return;
    size_t middle = lower.right->variable;
    if (!expr_is_variable(upper.left, middle) || !comes_before(outline, lower.left, middle) ||
        !comes_before(outline, upper.right, middle) ||
        outline->spec->variables.items[middle].decimals)
        return;
    int64_t gap = (lower.relation == RELATION_LESS) + (upper.relation == RELATION_LESS);
    imply(implier, outline->sites[middle].step, lower.left, gap ? RELATION_LESS : RELATION_AT_MOST,
          expr_plus(implier->arena, upper.right, gap == 2 ? -1 : 0));
}

static void imply_through_chains(Implier *implier) {
    enum { MOST_LINKS = 200 };
    size_t most = implier->all.count + MOST_LINKS;
    for (size_t i = 0; i < implier->all.count; i++) {
        for (size_t k = 0; k < i && implier->all.count < most; k++) {
            Inequality earlier = implier->all.items[k].comparison,
                       latest = implier->all.items[i].comparison;
            implier->rule = implier->all.items[i].rule;
            link_bounds(implier, earlier, latest);
            link_bounds(implier, latest, earlier);
        }
    }
}

static void imply_from_counts(Implier *implier, const Step *step) {
    if (step->count && !expr_uses_index(step->count))
        imply_of_group(implier, step, step->count, RELATION_AT_LEAST, number(implier, 0));
    for (size_t i = 0; i < step->body.count; i++) imply_from_counts(implier, step->body.items[i]);
}

/* Each comparison of the spec, and what its other rules imply: a tree on 1..n has n-1 edges.
 * `ranges` are the limits of each variable, as far as they are known. */
static Constraints implied_constraints(Arena *arena, const Outline *outline, Range *ranges) {
    const InputSpec *spec = outline->spec;
    Implier implier = {arena, outline, .bindings = {spec, ranges, {1, UNBOUNDED}}};
    for (size_t i = 0; i < spec->rules.count; i++) {
        implier.rule = &spec->rules.items[i];
        implier.site = &outline->rules[i];
        if (!implier.site->fault) imply_from_rule(&implier);
    }
    imply_through_chains(&implier);
    implier.rule = NULL;
    imply_from_counts(&implier, outline->input);
    return implier.all;
}

/* ---- Narrows the ranges of all variables by the constraints, until they stop changing. */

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
        Bound bound = comparison_bound(solver->constraints.items[i].comparison);
        if (!rule || rule->kind != RULE_COMPARE || bound.variable == NO_VARIABLE) continue;
        Range *range = &solver->domains->ranges[bound.variable];
        int decimals = solver->bindings.spec->variables.items[bound.variable].decimals;
        int64_t limit = expr_range(bound.limit, &solver->bindings, decimals).low;
        if (limit == UNBOUNDED) range->high = MIN(range->high, UNBOUNDED - 1);
        if (limit <= -UNBOUNDED) range->low = MAX(range->low, 1 - UNBOUNDED);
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

static void attach_constraints(Solver *solver, size_t variable) {
    Constraints *own = &solver->domains->of[variable].constraints;
    for (size_t i = 0; i < solver->constraints.count; i++) {
        const Constraint *constraint = &solver->constraints.items[i];
        if (restricts(solver, constraint, variable) &&
            comparison_bound(constraint->comparison).variable == NO_VARIABLE)
            PUSH(solver->arena, own, *constraint);
    }
}

/* Whether a constraint of it names a size; or, with `through_others`, a value that follows one. */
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
        if (property_is_of_vertices(rule->kind) && rule_is_about(rule, variable))
            return ROLE_VERTEX;
    }
    if (step->kind == STEP_ARRAY) return ROLE_MEMBER;
    if (!site->rows || has_groups(step->repeat)) return ROLE_PARAMETER;
    return domains->of[variable].follows_a_size ? ROLE_POSITION : ROLE_MEMBER;
}

static bool is_grid(const Domains *domains, size_t variable) {
    const Step *step = domains->outline->sites[variable].step;
    bool is_alone_in_row = step_rows(step) && step->repeat->body.count == 1;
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
