/* Reads a failing input, and finds its dimensions and the values that point into them. */
#include "shrink/specimen.h"

#include "input/check.h"

size_t specimen_cell_count(const Specimen *specimen, size_t variable) {
    const Column *column = &specimen->data.columns[variable];
    size_t count = column->texts.count ? 0 : column->numbers.count;
    for (size_t i = 0; i < column->texts.count; i++) count += (size_t)column->numbers.items[i];
    return count;
}

/* The rule `|s| = n`, which leaves a string no length of its own. */
static const Inequality *length_tie(const Specimen *specimen, size_t variable) {
    const Constraints *constraints = &specimen->domains.of[variable].constraints;
    for (size_t i = 0; i < constraints->count && spec_is_string(&specimen->spec, variable); i++) {
        const Inequality *tie = &constraints->items[i].comparison;
        const Expr *other = expr_is_variable(tie->left, variable) ? tie->right : tie->left;
        if (tie->relation != RELATION_EQUAL || expr_uses(other, variable)) continue;
        const RuleSite *site =
            &specimen->outline.rules[constraints->items[i].rule - specimen->spec.rules.items];
        if (site->last == variable) return tie;
    }
    return NULL;
}

static bool shrinks_with(const Specimen *specimen, size_t variable, size_t size) {
    const Inequality *tie = length_tie(specimen, variable);
    if (tie && (expr_uses(tie->left, size) || expr_uses(tie->right, size))) return true;
    for (const Step *step = specimen->outline.sites[variable].step; step; step = step->repeat)
        if (expr_uses(step->count, size)) return true;
    return variable == size && spec_is_string(&specimen->spec, size);
}

static double cells_each(const Specimen *specimen, size_t size) {
    const Numbers *sizes = &specimen->data.columns[size].numbers;
    double cells = 0, total = 0;
    for (size_t v = 0; v < specimen->spec.variables.count; v++)
        if (shrinks_with(specimen, v, size)) cells += (double)specimen_cell_count(specimen, v);
    for (size_t i = 0; i < sizes->count; i++) total += (double)MAX(sizes->items[i], 0);
    return total > 0 ? cells / total : 0;
}

/* Gives the dimension an unlikely value, and sees which variables then end at it. */
static void find_indexes(Arena *arena, const Specimen *specimen, Dimension *dimension) {
    enum { UNLIKELY = 999999937, CHAIN_LENGTH = 3 /* as in l <= m <= r <= n */ };
    const InputSpec *spec = &specimen->spec;
    size_t count = spec->variables.count;
    Bindings bindings = {spec, NEW(arena, Range, count), {1, UNBOUNDED}};
    for (size_t v = 0; v < count; v++) bindings.variables[v] = RANGE_ALL;
    bindings.variables[dimension->variable] = range_point(UNLIKELY);
    for (size_t i = 0; i < CHAIN_LENGTH * count; i++)
        if (i % count != dimension->variable)
            domains_narrow(&specimen->domains, &bindings, i % count);
    dimension->index_bases = NEW(arena, int, count);
    for (size_t v = 0; v < count; v++) {
        int64_t high = bindings.variables[v].high;
        bool is_index = v != dimension->variable && !specimen->outline.sites[v].is_size &&
                        range_has((Range){UNLIKELY - CHAIN_LENGTH, UNLIKELY}, high);
        bool is_from_zero = high < UNLIKELY && specimen->domains.ranges[v].low <= 0;
        dimension->index_bases[v] = is_index ? !is_from_zero : NO_INDEX;
        dimension->is_indexed |= is_index;
    }
}

static const Rule *structure_on(const Specimen *specimen, const Dimension *dimension) {
    const Step *repeat = specimen->outline.sites[dimension->variable].step->repeat;
    const Rule *found = NULL;
    for (size_t i = 0; i < specimen->spec.rules.count; i++) {
        const Rule *rule = &specimen->spec.rules.items[i];
        bool is_structure = rule->kind == RULE_GRAPH || rule->kind == RULE_PARENTS ||
                            (rule->kind == RULE_PERMUTATION && !found);
        if (is_structure && expr_uses(rule->right, dimension->variable) &&
            specimen->outline.rules[i].group->repeat == repeat)
            found = rule;
    }
    return found;
}

static void find_dimensions(Arena *arena, Specimen *specimen) {
    const InputSpec *spec = &specimen->spec;
    for (size_t v = 0; v < spec->variables.count; v++) {
        const VariableSite *site = &specimen->outline.sites[v];
        bool is_whole = spec->variables.items[v].type == TYPE_INTEGER || spec_is_string(spec, v);
        bool may_bound = specimen->domains.of[v].role == ROLE_PARAMETER && specimen->changeable[v];
        if (!is_whole || (!site->is_size && !may_bound) || length_tie(specimen, v)) continue;
        if (spec_is_string(spec, v) && spec_rule_about(spec, RULE_ONE_OF, v)) continue;
        Dimension dimension = {.variable = v, .cells_each = cells_each(specimen, v)};
        find_indexes(arena, specimen, &dimension);
        dimension.structure = structure_on(specimen, &dimension);
        if (site->is_size || dimension.is_indexed) PUSH(arena, &specimen->dimensions, dimension);
    }
}

static InputSpec spec_with_rules(Arena *arena, const InputSpec *spec, const bool *wanted) {
    InputSpec copy = spec_copy(arena, spec);
    copy.rules.count = 0;
    for (size_t i = 0; i < spec->rules.count; i++)
        if (wanted[i]) PUSH(arena, &copy.rules, spec->rules.items[i]);
    return copy;
}

/* With a validator, any small value is worth a try. */
static void set_limits(Arena *arena, Specimen *specimen, bool validated) {
    specimen->limits = NEW(arena, Range, specimen->spec.variables.count);
    for (size_t v = 0; v < specimen->spec.variables.count; v++) {
        Range limit =
            range_join(specimen->domains.ranges[v], column_range(&specimen->data.columns[v]));
        specimen->limits[v] = validated ? range_join(limit, range_point(0)) : limit;
    }
}

/* Most rules that samples do not show are about values, so a value is only changed if the statement
 * or a validator can tell what it may be. A floor in place of a wall is seldom wrong. */
static bool is_changeable(const Specimen *specimen, size_t variable, bool validated) {
    const InputSpec *spec = &specimen->spec;
    bool is_string = spec_is_string(spec, variable);
    if (is_string ? spec_rule_about(spec, RULE_ONE_OF, variable) != NULL
                  : specimen->outline.sites[variable].is_size)
        return false;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (!rule->guessed && rule_uses(rule, variable) &&
            (!is_string || rule->kind == RULE_ALPHABET))
            return true;
    }
    return validated || (is_string && specimen->domains.of[variable].is_grid);
}

const Specimen *specimen_make(Arena *arena, const InputSpec *spec, Str text, bool validated) {
    Specimen *specimen = NEW(arena, Specimen, 1);
    Error error;
    specimen->text = (Str){str_copy(arena, text), text.size};
    if (!input_read(arena, spec, specimen->text, &specimen->data, &error)) return NULL;
    bool *kept = input_rules_hold(arena, spec, &specimen->data);
    specimen->spec = spec_with_rules(arena, spec, kept);
    specimen->outline = outline_make(arena, &specimen->spec);
    specimen->domains = domains_make(arena, &specimen->outline);

    for (size_t i = 0; i < spec->rules.count; i++)
        kept[i] &= !(validated && spec->rules.items[i].guessed);
    InputSpec *enforced = NEW(arena, InputSpec, 1);
    *enforced = spec_with_rules(arena, spec, kept);
    specimen->enforced = outline_make(arena, enforced);
    set_limits(arena, specimen, validated);

    specimen->changeable = NEW(arena, bool, spec->variables.count);
    for (size_t v = 0; v < spec->variables.count; v++) {
        specimen->cells += specimen_cell_count(specimen, v);
        specimen->changeable[v] = is_changeable(specimen, v, validated);
    }
    find_dimensions(arena, specimen);
    return specimen;
}
