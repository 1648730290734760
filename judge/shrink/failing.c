/* Reads a failing input, and finds its dimensions and the values that point into them. */
#include "shrink/failing.h"

#include "input/check.h"
#include "input/property.h"
#include "input/read.h"

/* The rule `|s| = n`, which leaves a string no length of its own. */
static const Inequality *length_tie(const FailingInput *failing, size_t variable) {
    const Constraints *constraints = &failing->domains.of[variable].constraints;
    for (size_t i = 0; i < constraints->count && spec_is_string(&failing->spec, variable); i++) {
        const Inequality *tie = &constraints->items[i].comparison;
        const Expr *other = expr_is_variable(tie->left, variable) ? tie->right : tie->left;
        if (tie->relation != RELATION_EQUAL || expr_uses(other, variable)) continue;
        const RuleSite *site =
            &failing->outline.rules[constraints->items[i].rule - failing->spec.rules.items];
        if (site->last == variable) return tie;
    }
    return NULL;
}

static bool shrinks_with(const FailingInput *failing, size_t variable, size_t size) {
    const Inequality *tie = length_tie(failing, variable);
    if (tie && (expr_uses(tie->left, size) || expr_uses(tie->right, size))) return true;
    for (const Step *step = failing->outline.sites[variable].step; step; step = step->repeat)
        if (expr_uses(step->count, size)) return true;
    return variable == size && spec_is_string(&failing->spec, size);
}

static double cells_each(const FailingInput *failing, size_t size) {
    const Numbers *sizes = &failing->data.columns[size].numbers;
    double cells = 0, total = 0;
    for (size_t v = 0; v < failing->spec.variables.count; v++)
        if (shrinks_with(failing, v, size))
            cells += (double)column_cell_count(&failing->data.columns[v]);
    for (size_t i = 0; i < sizes->count; i++) total += (double)MAX(sizes->items[i], 0);
    return total > 0 ? cells / total : 0;
}

/* Gives the dimension an unlikely value, and sees which variables then end at it. */
static void find_indexes(Arena *arena, const FailingInput *failing, Dimension *dimension) {
    enum { UNLIKELY = 999999937, CHAIN_LENGTH = 3 /* as in l <= m <= r <= n */ };
    const InputSpec *spec = &failing->spec;
    size_t count = spec->variables.count;
    Bindings bindings = {spec, NEW(arena, Range, count), {1, UNBOUNDED}};
    for (size_t v = 0; v < count; v++) bindings.variables[v] = RANGE_ALL;
    bindings.variables[dimension->variable] = range_point(UNLIKELY);
    for (size_t i = 0; i < CHAIN_LENGTH * count; i++)
        if (i % count != dimension->variable)
            domains_narrow(&failing->domains, &bindings, i % count);
    dimension->index_bases = NEW(arena, int, count);
    for (size_t v = 0; v < count; v++) {
        int64_t high = bindings.variables[v].high;
        bool is_index = v != dimension->variable && !failing->outline.sites[v].is_size &&
                        range_has((Range){UNLIKELY - CHAIN_LENGTH, UNLIKELY}, high);
        bool is_from_zero = high < UNLIKELY && failing->domains.ranges[v].low <= 0;
        dimension->index_bases[v] = is_index ? !is_from_zero : NO_INDEX;
        dimension->is_indexed |= is_index;
    }
}

static const Rule *structure_on(const FailingInput *failing, const Dimension *dimension) {
    const Step *repeat = failing->outline.sites[dimension->variable].step->repeat;
    const Rule *found = NULL;
    for (size_t i = 0; i < failing->spec.rules.count; i++) {
        const Rule *rule = &failing->spec.rules.items[i];
        bool is_structure =
            property_is_of_vertices(rule->kind) || (property_has_span(rule->kind) && !found);
        if (is_structure && expr_uses(rule->right, dimension->variable) &&
            failing->outline.rules[i].group->repeat == repeat)
            found = rule;
    }
    return found;
}

static void find_dimensions(Arena *arena, FailingInput *failing) {
    const InputSpec *spec = &failing->spec;
    for (size_t v = 0; v < spec->variables.count; v++) {
        const VariableSite *site = &failing->outline.sites[v];
        bool is_whole = spec->variables.items[v].type == TYPE_INTEGER || spec_is_string(spec, v);
        bool may_bound = failing->domains.of[v].role == ROLE_PARAMETER && failing->changeable[v];
        if (!is_whole || (!site->is_size && !may_bound) || length_tie(failing, v)) continue;
        if (spec_is_string(spec, v) && spec_rule_about(spec, RULE_ONE_OF, v)) continue;
        Dimension dimension = {.variable = v, .cells_each = cells_each(failing, v)};
        find_indexes(arena, failing, &dimension);
        dimension.structure = structure_on(failing, &dimension);
        if (site->is_size || dimension.is_indexed) PUSH(arena, &failing->dimensions, dimension);
    }
}

static InputSpec *spec_with_rules(Arena *arena, const InputSpec *spec, const bool *wanted) {
    InputSpec *copy = spec_without_rules(arena, spec);
    for (size_t i = 0; i < spec->rules.count; i++)
        if (wanted[i]) PUSH(arena, &copy->rules, spec->rules.items[i]);
    return copy;
}

/* With a validator, any small value is worth a try. */
static void set_limits(Arena *arena, FailingInput *failing, bool validated) {
    failing->limits = NEW(arena, Range, failing->spec.variables.count);
    for (size_t v = 0; v < failing->spec.variables.count; v++) {
        Range limit =
            range_join(failing->domains.ranges[v], column_range(&failing->data.columns[v]));
        failing->limits[v] = validated ? range_join(limit, range_point(0)) : limit;
    }
}

/* Most rules that samples do not show are about values, so a value is only changed if the statement
 * or a validator can tell what it may be. A floor in place of a wall is seldom wrong. */
static bool is_changeable(const FailingInput *failing, size_t variable, bool validated) {
    const InputSpec *spec = &failing->spec;
    bool is_string = spec_is_string(spec, variable);
    if (is_string ? spec_rule_about(spec, RULE_ONE_OF, variable) != NULL
                  : failing->outline.sites[variable].is_size)
        return false;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (!rule->guessed && rule_uses(rule, variable) &&
            (!is_string || rule->kind == RULE_ALPHABET))
            return true;
    }
    return validated || (is_string && failing->domains.of[variable].is_grid);
}

const FailingInput *failing_input_read(Arena *arena, const InputSpec *spec, Str text,
                                       bool validated) {
    FailingInput *failing = NEW(arena, FailingInput, 1);
    Error error;
    failing->text = (Str){str_copy(arena, text), text.size};
    if (!input_read(arena, spec, failing->text, &failing->data, &error)) return NULL;
    bool *kept = input_rules_hold(arena, spec, &failing->data);
    failing->spec = *spec_with_rules(arena, spec, kept);
    failing->outline = outline_make(arena, &failing->spec);
    failing->domains = domains_make(arena, &failing->outline);

    for (size_t i = 0; i < spec->rules.count; i++)
        kept[i] &= !(validated && spec->rules.items[i].guessed);
    failing->enforced = outline_make(arena, spec_with_rules(arena, spec, kept));
    set_limits(arena, failing, validated);

    failing->changeable = NEW(arena, bool, spec->variables.count);
    for (size_t v = 0; v < spec->variables.count; v++) {
        failing->cells += column_cell_count(&failing->data.columns[v]);
        failing->changeable[v] = is_changeable(failing, v, validated);
    }
    find_dimensions(arena, failing);
    return failing;
}
