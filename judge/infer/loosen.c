/* Loosens the guesses that are usually no part of the problem. On real problems, each kind that is
 * loosened here was a true rule in at most 3 cases of 10. */
#include "infer/loosen.h"

#include "infer/survey.h"
#include "input/check.h"
#include "input/print.h"
#include "input/read.h"

static bool compares_names(const Rule *rule) {
    return rule->kind == RULE_COMPARE && rule->relation != RELATION_EQUAL &&
           rule->left->kind == EXPR_VARIABLE && rule->right->kind == EXPR_VARIABLE;
}

static bool is_often_chance(const Survey *survey, const Rule *rule) {
    if (rule->kind == RULE_ORDER || rule->kind == RULE_DISTINCT) return true;
    if (rule->kind == RULE_CELLS) return rule->scope == SCOPE_ROWS && rule->cells <= CELLS_LAST;
    if (rule->kind == RULE_COUNT) return rule->relation == RELATION_AT_LEAST;
    if (!compares_names(rule)) return false;
    /* A bound by a size is mostly true, and so is l <= r in a list of queries. */

    const Observed *right = &survey->facts[rule->right->variable];
    return !survey_list_count(survey, rule->left->variable) && !right->is_size && !right->symbols;
}

/* Returns whether the rule was changed. */
static bool widen(Arena *arena, Rule *rule) {
    if (compares_names(rule) && rule->relation == RELATION_LESS) {
        rule->relation = RELATION_AT_MOST;
        return true;
    }
    if (rule->kind != RULE_COMPARE || rule->relation != RELATION_AT_MOST) return false;
    if (rule->left->kind != EXPR_NUMBER || rule->left->decimals || rule->left->number <= 1)
        return false;
    rule->left = expr_number(arena, 1);
    return true;
}

const InputSpec *spec_loosen(Arena *arena, const InputSpec *spec) {
    const Survey survey = survey_make(arena, spec, NULL, 0);
    InputSpec *loose = NEW(arena, InputSpec, 1);
    *loose = spec_copy(arena, spec);
    loose->rules.count = 0;
    bool changed = false;
    for (size_t i = 0; i < spec->rules.count; i++) {
        Rule rule = spec->rules.items[i];
        if (rule.guessed && is_often_chance(&survey, &rule)) {
            changed = true;
            continue;
        }
        if (rule.guessed) changed |= widen(arena, &rule);
        PUSH(arena, &loose->rules, rule);
    }
    return changed ? loose : NULL;
}

Words input_broken_guesses(Arena *arena, const InputSpec *spec, Str text) {
    Words broken = {0};
    InputData data;
    Error error;
    if (!input_read(arena, spec, text, &data, &error)) return broken;
    const bool *holds = input_rules_hold(arena, spec, &data);
    for (size_t i = 0; i < spec->rules.count; i++)
        if (!holds[i] && spec->rules.items[i].guessed)
            words_add(arena, &broken, spec_rule_text(arena, spec, &spec->rules.items[i]));
    return broken;
}
