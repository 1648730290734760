/* Goes through the variables of a spec to guess their rules, and tries each rule on the samples. */
#include "infer/guess.h"

#include "draw/generate.h"
#include "infer/guesser.h"
#include "infer/sample.h"
#include "input/check.h"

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
    const Observed *facts = guesser->survey.facts;
    for (size_t i = 0; i < guesser->spec->variables.count && !facts[variable].count; i++)
        if (facts[i].left == variable && facts[i].line == facts[variable].line && !facts[i].count)
            return i;
    return NO_VARIABLE;
}

int64_t guess_neighbours(const Guesser *guesser, size_t variable) {
    const Expr *count = survey_list_count(&guesser->survey, variable);
    if (!count) return 0;
    const int64_t values = (int64_t)guesser->survey.facts[variable].values;
    return values - MAX(values / survey_mean(&guesser->survey, count), 1);
}

int64_t guess_longest_list(Guesser *guesser, size_t variable) {
    const Expr *count = survey_list_count(&guesser->survey, variable);
    if (!count) return 1;
    const InputSpec *spec = guesser->spec;
    const Bindings bindings = {spec, NEW(guesser->arena, Range, spec->variables.count),
                               range_point(1)};
    for (size_t i = 0; i < spec->variables.count; i++)
        bindings.variables[i] = guesser->guesses[i].range;
    return expr_range(count, &bindings, 0).high;
}

static size_t last_variable(const InputSpec *spec, const Rule *rule) {
    size_t last = spec->variables.count - 1;
    while (last > 0 && !rule_uses(rule, last)) last--;
    return last;
}

/* Puts the rules from `first` on in the order of the layout. */
static void sort_rules(InputSpec *spec, size_t first) {
    Rule *rules = spec->rules.items;
    for (size_t i = first + 1; i < spec->rules.count; i++) {
        const Rule rule = rules[i];
        const size_t last = last_variable(spec, &rule);
        size_t at = i;
        for (; at > first && last_variable(spec, &rules[at - 1]) > last; at--)
            rules[at] = rules[at - 1];
        rules[at] = rule;
    }
}

/* Some rules are added without a trial, such as bounds. They can fail at the limits of 64 bits, or
 * for a word that a rule cannot hold. */
static void drop_broken_rules(Guesser *guesser, size_t first) {
    InputSpec *spec = guesser->spec;
    for (size_t sample = 0; sample < guesser->survey.samples.count; sample++) {
        const bool *holds =
            input_rules_hold(&guesser->scratch, spec, &guesser->survey.samples.items[sample]);
        size_t kept = first;
        for (size_t i = first; i < spec->rules.count; i++)
            if (holds[i]) spec->rules.items[kept++] = spec->rules.items[i];
        spec->rules.count = kept;
        arena_reset(&guesser->scratch);
    }
}

static bool gives_range(const Rule *rule) {
    if (rule->kind != RULE_COMPARE) return rule->kind == RULE_ALPHABET || rule->kind == RULE_ONE_OF;
    const Expr *left = rule->left, *right = rule->right;
    return rule->relation != RELATION_UNEQUAL &&
           ((left->kind == EXPR_NUMBER && right->kind == EXPR_VARIABLE) ||
            (left->kind == EXPR_VARIABLE && right->kind == EXPR_NUMBER));
}

/* Rules that all hold in the samples can still be too hard to keep by drawing at random. Then the
 * spec starts again from its ranges, and takes back each other rule that leaves it usable. */
static void drop_unusable_rules(Guesser *guesser, size_t first) {
    InputSpec *spec = guesser->spec;
    Error error;
    if (spec_is_usable(spec, &error)) return;
    const InputSpec all = spec_copy(&guesser->scratch, spec);
    spec->rules.count = first;
    for (size_t i = first; i < all.rules.count; i++)
        if (gives_range(&all.rules.items[i])) guess_add(guesser, all.rules.items[i]);
    const bool ranges_are_usable = spec_is_usable(spec, &error);
    for (size_t i = first; i < all.rules.count; i++) {
        if (gives_range(&all.rules.items[i])) continue;
        guess_add(guesser, all.rules.items[i]);
        if (ranges_are_usable && !spec_is_usable(spec, &error)) spec->rules.count--;
    }
}

void guess_rules(Arena *arena, InputSpec *spec, const Str *samples, size_t sample_count) {
    const size_t count = spec->variables.count, first_rule = spec->rules.count;
    Arena values = {0};
    /* The short samples come first, so that few wrong rules are tried on the long ones. */
    const Str *sorted = sample_sort(&values, samples, &sample_count);
    Guesser guesser = {.arena = arena,
                       .spec = spec,
                       .survey = survey_make(&values, spec, sorted, sample_count),
                       .guesses = NEW(&values, Guess, count)};
    for (size_t i = 0; i < count; i++) {
        const Observed *facts = &guesser.survey.facts[i];
        guesser.guesses[i].range = facts->values ? facts->range : range_point(1);
        guesser.guesses[i].owner = NO_VARIABLE;
    }
    /* Graphs come first, since they show that a number of vertices is a size. */
    for (size_t i = 0; i < count; i++) guess_graph(&guesser, i);
    for (size_t i = 0; i < count; i++) {
        if (spec_is_string(spec, i))
            guess_string(&guesser, i);
        else if (spec->variables.items[i].type != TYPE_BOOLEAN)
            guess_number(&guesser, i);
        guess_relations(&guesser, i);
        guess_cells(&guesser, i);
    }
    drop_broken_rules(&guesser, first_rule);
    drop_unusable_rules(&guesser, first_rule);
    sort_rules(spec, first_rule);
    arena_free(&guesser.scratch);
    arena_free(&values);
}
