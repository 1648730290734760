/* Chooses a name for each variable by what it is for. */
#include "infer/naming.h"

#include "infer/survey.h"

static const Rule *graph_of(const InputSpec *spec, size_t variable) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_GRAPH && rule_uses(rule, variable)) return rule;
    }
    return NULL;
}

/* Letters that suit the variable, the best first. */
static const char *letters_for(const Survey *survey, size_t variable) {
    const InputSpec *spec = survey->spec;
    const Observed *facts = &survey->facts[variable];
    const Rule *graph = graph_of(spec, variable);
    if (facts->counts_tests) return "t";
    if (spec_is_string(spec, variable)) return "swpgh";
    if (graph && !expr_uses(graph->right, variable)) return "uvij";
    if (graph || facts->is_size) return "nmqkh";
    if (facts->count) return "abcdefg";
    if (facts->left != NO_VARIABLE && graph_of(spec, facts->left) &&
        survey_list_count(survey, variable))
        return "wcd";
    if (survey_list_count(survey, variable)) return "xyzwcdefgh";
    const bool follows_size = facts->left != NO_VARIABLE && survey->facts[facts->left].is_size;
    return follows_size ? "kxyzpqr" : "xyzpqrcdefgh";
}

void naming_apply(Arena *arena, InputSpec *spec) {
    Arena scratch = {0};
    const Survey survey = survey_make(&scratch, spec, NULL, 0);
    for (size_t i = 0; i < spec->variables.count; i++) spec->variables.items[i].name = "";
    for (size_t i = 0; i < spec->variables.count; i++) {
        const char *letters = letters_for(&survey, i), *letter = letters;
        while (*letter && spec_find_variable(spec, (Str){letter, 1}) != NO_VARIABLE) letter++;
        spec_rename(arena, spec, i, str_copy(arena, (Str){*letter ? letter : letters, 1}));
    }
    arena_free(&scratch);
}
