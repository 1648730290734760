/* Tries rules on the samples, and keeps those that hold. */
#include "infer/guesser.h"

#include "input/check.h"
#include "input/property.h"

bool guess_holds(Guesser *guesser, Rule rule) {
    InputSpec probe = *guesser->spec;
    probe.rules.items = &rule;
    probe.rules.count = 1;
    bool holds = true;
    for (size_t i = 0; holds && i < guesser->survey.samples.count; i++) {
        holds = input_rules_hold(&guesser->scratch, &probe, &guesser->survey.samples.items[i])[0];
        arena_reset(&guesser->scratch);
    }
    return holds;
}

void guess_add(Guesser *guesser, Rule rule) {
    rule.guessed = true;
    PUSH(guesser->arena, &guesser->spec->rules, rule);
}

bool guess_try(Guesser *guesser, Rule rule) {
    if (!guess_holds(guesser, rule)) return false;
    guess_add(guesser, rule);
    return true;
}

Rule guess_comparison(Guesser *guesser, size_t left, Relation relation, size_t right) {
    Arena *arena = guesser->arena;
    return rule_compare(expr_variable(arena, left), relation, expr_variable(arena, right));
}

Rule guess_remainder(Guesser *guesser, size_t variable, int64_t divisor, int64_t remainder) {
    Arena *arena = guesser->arena;
    const Expr *left = expr_binary(arena, EXPR_REMAINDER, expr_variable(arena, variable),
                                   expr_number(arena, divisor));
    return rule_compare(left, RELATION_EQUAL, expr_number(arena, remainder));
}

void guess_add_range(Guesser *guesser, size_t variable, Range range) {
    Arena *arena = guesser->arena;
    const int decimals = guesser->spec->variables.items[variable].decimals;
    const Expr *name = expr_variable(arena, variable);
    const Expr *low = expr_decimal(arena, range.low, decimals);
    const Expr *high = expr_decimal(arena, range.high, decimals);
    guesser->guesses[variable].range = range;
    if (range.low == range.high) {
        guess_add(guesser, rule_compare(name, RELATION_EQUAL, low));
        return;
    }
    guess_add(guesser, rule_compare(low, RELATION_AT_MOST, name));
    guess_add(guesser, rule_compare(name, RELATION_AT_MOST, high));
}

size_t guess_next_in_line(const Guesser *guesser, size_t variable) {
    const Observed *observed = guesser->survey.observed;
    for (size_t i = 0; i < guesser->spec->variables.count && !observed[variable].site->count; i++)
        if (observed[i].site->left == variable &&
            observed[i].site->line == observed[variable].site->line && !observed[i].site->count)
            return i;
    return NO_VARIABLE;
}

int64_t guess_neighbours(const Guesser *guesser, size_t variable) {
    const Expr *count = guesser->survey.observed[variable].site->list_count;
    if (!count) return 0;
    const int64_t values = (int64_t)guesser->survey.observed[variable].values;
    return values - MAX(values / survey_mean(&guesser->survey, count), 1);
}

int64_t guess_longest_list(Guesser *guesser, size_t variable) {
    const Expr *count = guesser->survey.observed[variable].site->list_count;
    if (!count) return 1;
    const InputSpec *spec = guesser->spec;
    const Bindings bindings = {spec, NEW(guesser->arena, Range, spec->variables.count),
                               range_point(1)};
    for (size_t i = 0; i < spec->variables.count; i++)
        bindings.variables[i] = guesser->guesses[i].range;
    return expr_range(count, &bindings, 0).high;
}

bool guess_properties(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->survey.observed[variable];
    bool found = false;
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++) {
        const Property *property = property_of(kind);
        Grounds grounds = property->grounds;
        if (grounds.different && observed->different >= grounds.different &&
            observed_has_symbol(observed, grounds.symbols) &&
            (property->reach == REACH_VALUE || observed->site->list_count))
            found |= guess_try(guesser, rule_about(kind, variable));
    }
    return found;
}
