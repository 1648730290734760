/* Finds what sets the failing inputs apart from the passing ones, in the terms of their spec.
 *
 * Each trait is the breach of a rule, so in an input with many values or tests, one is enough. */
#include "suggest/trait.h"

#include <math.h>

#include "input/check.h"
#include "input/print.h"
#include "input/read.h"

/* All failing inputs must have the trait. It is worth telling if they are most of those that have
 * it, if few passing inputs do, and if chance is no likely cause. */
#define LEAST_FAILING_SHARE 0.6
#define MOST_PASSING_SHARE 0.1
#define MOST_CHANCE 1e-5

typedef LIST(InputData) Readings;

static void add_comparisons(Arena *arena, InputSpec *traits, const Expr *left, const Expr *right) {
    for (Relation relation = 0; relation < (Relation)RELATION_COUNT; relation++)
        PUSH(arena, &traits->rules, rule_compare(left, relation, right));
}

/* The plainest come first. The bounds to try are the ends of the failing inputs' values. */
static InputSpec *list_traits(Arena *arena, const InputSpec *spec, Readings failing) {
    InputSpec *traits = spec_without_rules(arena, spec);
    for (size_t v = 0; v < spec->variables.count; v++) {
        const Expr *own = expr_variable(arena, v);
        Range highs = RANGE_NONE, lows = RANGE_NONE;
        for (size_t i = 0; i < failing.count; i++) {
            Range range = column_range(&failing.items[i].columns[v]);
            highs.low = MIN(highs.low, range.high);
            lows.high = MAX(lows.high, range.low);
        }
        if (spec->variables.items[v].type == TYPE_REAL || highs.low == RANGE_NONE.high) continue;
        PUSH(arena, &traits->rules,
             rule_compare(own, RELATION_UNEQUAL, expr_number(arena, lows.high)));
        PUSH(arena, &traits->rules, rule_compare(own, RELATION_AT_LEAST, expr_number(arena, 0)));
        PUSH(arena, &traits->rules, rule_about(RULE_DISTINCT, v));
        PUSH(arena, &traits->rules, rule_about(RULE_ORDER, v));
        for (int64_t rest = 0; rest < 2; rest++)
            PUSH(arena, &traits->rules,
                 rule_compare(expr_binary(arena, EXPR_REMAINDER, own, expr_number(arena, 2)),
                              RELATION_UNEQUAL, expr_number(arena, rest)));
        for (size_t other = 0; other < v; other++)
            add_comparisons(arena, traits, expr_variable(arena, other), own);
        PUSH(arena, &traits->rules,
             rule_compare(own, RELATION_GREATER, expr_number(arena, lows.high)));
        PUSH(arena, &traits->rules,
             rule_compare(own, RELATION_LESS, expr_number(arena, highs.low)));
    }
    return traits;
}

static const char *breach_text(Arena *arena, const InputSpec *spec, const Rule *rule) {
    static const char *const opposites[] = {
        [RELATION_AT_MOST] = ">", [RELATION_LESS] = ">=",    [RELATION_EQUAL] = "!=",
        [RELATION_UNEQUAL] = "=", [RELATION_AT_LEAST] = "<", [RELATION_GREATER] = "<="};
    if (rule->kind == RULE_COMPARE)
        return str_format(arena, "%s %s %s", spec_expr_text(arena, spec, rule->left),
                          opposites[rule->relation], spec_expr_text(arena, spec, rule->right));
    return str_format(arena, "%s %s", spec->variables.items[rule->subjects[0]].name,
                      rule->kind == RULE_DISTINCT ? "has equal values" : "is not sorted");
}

/* How many of the inputs break each rule. */
static size_t *count_breaches(Arena *arena, const InputSpec *traits, Readings inputs) {
    size_t *counts = NEW(arena, size_t, traits->rules.count);
    Arena passing = {0};
    for (size_t i = 0; i < inputs.count; i++, arena_reset(&passing)) {
        const bool *holds = input_rules_hold(&passing, traits, &inputs.items[i]);
        for (size_t r = 0; r < traits->rules.count; r++) counts[r] += !holds[r];
    }
    arena_free(&passing);
    return counts;
}

const char *trait_describe(Arena *arena, const InputSpec *spec, TriedInputs inputs) {
    Readings failing = {0}, passing = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        InputData data;
        if (input_read(arena, spec, inputs.items[i].text, &data, &(Error){0}))
            PUSH(arena, inputs.items[i].fails ? &failing : &passing, data);
        else if (inputs.items[i].fails)
            return NULL;
    }
    if (failing.count == 0) return NULL;
    const InputSpec *traits = list_traits(arena, spec, failing);
    const size_t *in_failing = count_breaches(arena, traits, failing);
    const size_t *in_passing = count_breaches(arena, traits, passing);
    size_t best = NOT_FOUND;
    for (size_t r = 0; r < traits->rules.count; r++)
        if (in_failing[r] == failing.count &&
            (best == NOT_FOUND || in_passing[r] < in_passing[best]))
            best = r;
    if (best == NOT_FOUND) return NULL;

    double fails = (double)failing.count, passes = (double)passing.count,
           both = fails + (double)in_passing[best];
    if (fails < LEAST_FAILING_SHARE * both || both - fails > MOST_PASSING_SHARE * passes ||
        pow(both / (fails + passes), fails) > MOST_CHANCE)
        return NULL;
    return str_format(
        arena, "it fails only when %s: on %zu of %.0f such inputs, and on none of %zu others",
        breach_text(arena, traits, &traits->rules.items[best]), failing.count, both,
        passing.count - in_passing[best]);
}
