/* Gives a meaning to names that are not in the input, but are said to equal something that is. */
#include <math.h>
#include <string.h>

#include "statement/bind.h"
#include "statement/names.h"

enum { ALIAS_ROUNDS = 2 }; /* `m == n`, where n is itself a name for a length */

typedef struct {
    Arena *arena;
    const Terms *terms;
    const InputSpec *spec;
    NameBinding *binding;
} Aliaser;

NameBinding binding_new(Arena *arena, const Statement *statement, const InputSpec *spec) {
    NameBinding binding = {.terms = NEW(arena, Meanings, statement->terms.count),
                           .is_length = NEW(arena, bool, statement->terms.count),
                           .variables = NEW(arena, size_t, statement->mentions.count),
                           .names = NEW(arena, const char *, spec->variables.count),
                           .is_string = NEW(arena, bool, spec->variables.count)};
    for (size_t i = 0; i < statement->mentions.count; i++) binding.variables[i] = NO_VARIABLE;
    return binding;
}

/* Solves `unknown = *value` for the name in `unknown`, as in `2*n = length` or `n-1 = length`. */
static const Expr *solve(Arena *arena, const Expr *unknown, const Expr **value) {
    while (unknown->left) {
        bool is_left = expr_is_constant(unknown->right);
        const Expr *constant = is_left ? unknown->right : unknown->left;
        ExprKind inverse = unknown->kind == EXPR_ADD        ? EXPR_SUBTRACT
                           : unknown->kind == EXPR_MULTIPLY ? EXPR_DIVIDE
                                                            : EXPR_ADD;
        bool is_linear = inverse != EXPR_ADD || (unknown->kind == EXPR_SUBTRACT && is_left);
        if (!is_linear || !expr_is_constant(constant)) return NULL;
        *value = expr_binary(arena, inverse, *value, constant);
        unknown = is_left ? unknown->left : unknown->right;
    }
    return unknown->kind == EXPR_VARIABLE ? unknown : NULL;
}

/* A variable whose name we made up, such as nums_length or edges_0, takes that of the statement. */
static void adopt_name(const Aliaser *aliases, const Expr *meaning, const char *key,
                       bool is_length) {
    if (meaning->kind != EXPR_VARIABLE || aliases->binding->names[meaning->variable] ||
        !strchr(aliases->spec->variables.items[meaning->variable].name, '_'))
        return;
    bool has_glued_index = !is_length && key[1] && str_ends(str(key), "i"); /* starti */
    aliases->binding->names[meaning->variable] =
        str_copy(aliases->arena, (Str){key, strlen(key) - has_glued_index});
}

static void add_alias(const Aliaser *aliases, const Expr *unknown, const Expr *known) {
    Arena *arena = aliases->arena;
    NameBinding *binding = aliases->binding;
    if (known->kind != EXPR_VARIABLE || binding->terms[known->variable].count != 1) return;
    const Expr *meaning = binding->terms[known->variable].items[0];
    const Expr *alias = solve(arena, unknown, &meaning);
    if (!alias || binding->terms[alias->variable].count) return;
    const Name *name = &aliases->terms->items[alias->variable].name;
    if (!name->base || name->length) return;

    const Term *other = &aliases->terms->items[known->variable];
    bool is_length = other->bars || other->name.length || binding->is_length[known->variable];
    const char *key = name_key(arena, name);
    for (size_t i = 0; i < aliases->terms->count; i++) {
        const Name *use = &aliases->terms->items[i].name;
        if (binding->terms[i].count || !use->base || strcmp(name_key(arena, use), key) != 0)
            continue;
        PUSH(arena, &binding->terms[i], meaning);
        binding->is_length[i] = is_length;
    }
    adopt_name(aliases, meaning, key, is_length);
}

void binding_add_aliases(Arena *arena, const Statement *statement, const InputSpec *spec,
                         NameBinding *binding) {
    Aliaser aliases = {arena, &statement->terms, spec, binding};
    for (size_t round = 0; round < ALIAS_ROUNDS; round++) {
        for (size_t i = 0; i < statement->facts.count; i++) {
            const Rule *rule = &statement->facts.items[i].rule;
            if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL) continue;
            add_alias(&aliases, rule->left, rule->right);
            add_alias(&aliases, rule->right, rule->left);
        }
    }
}
