/* Binds `nums.length`, `grid[i][j]` and the like to the variables of a function's arguments.
 *
 * infer_arguments.c names the variables of an argument x. Its values are x, or x_0, x_1... if they
 * come in records. Its lengths, from the outside in, are x_length, x_width and x_depth. */
#include "statement/bind.h"
#include "statement/names.h"

static const char *const LENGTHS[] = {"length", "width", "depth"};

enum { FOR_A_MEANING = 10, AGAINST_A_FIXED_LENGTH = 40 }; /* in the unit of Candidate.cost */

typedef struct {
    Arena *arena;
    const Statement *statement;
    const InputSpec *spec;
    NameBinding binding;
} Binder;

Words bind_argument_names(Arena *arena, const InputSpec *spec) {
    Words names = {0};
    for (size_t i = 0; i < spec->variables.count; i++) {
        Str name = str(spec->variables.items[i].name);
        words_add_new(arena, &names, str_copy(arena, str_before(name, "_length")));
    }
    return names;
}

static size_t find_part(const Binder *binder, const char *argument, const char *part) {
    return spec_find_variable(binder->spec,
                              str(str_format(binder->arena, "%s_%s", argument, part)));
}

static size_t find_column(const Binder *binder, const char *argument, size_t column) {
    return find_part(binder, argument, str_format(binder->arena, "%zu", column));
}

static bool add_variable(Binder *binder, Meanings *meanings, size_t variable) {
    if (variable != NO_VARIABLE)
        PUSH(binder->arena, meanings, expr_variable(binder->arena, variable));
    return variable != NO_VARIABLE;
}

/* Whether each subscript stands for any place, as the r of grid[r] does and the k of a[k] may not.
 */
static bool has_free_subscripts(const Binder *binder, Words subscripts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *subscript = subscripts.items[i];
        bool is_free = is_letter(subscript[0]) && !subscript[1] &&
                       spec_find_variable(binder->spec, str(subscript)) == NO_VARIABLE;
        if (!is_free && !subscript_is_index(subscript)) return false;
    }
    return true;
}

static void add_length(Binder *binder, const char *argument, size_t depth, Meanings *meanings) {
    if (depth < COUNT(LENGTHS) &&
        add_variable(binder, meanings, find_part(binder, argument, LENGTHS[depth])))
        return;
    size_t columns = 0;
    while (find_column(binder, argument, columns) != NO_VARIABLE) columns++;
    size_t own = spec_find_variable(binder->spec, str(argument));
    if (columns)
        PUSH(binder->arena, meanings, expr_number(binder->arena, (int64_t)columns));
    else if (own != NO_VARIABLE && spec_is_string(binder->spec, own))
        add_variable(binder, meanings, own);
}

static void add_meanings(Binder *binder, const Term *term, Meanings *meanings) {
    const char *argument = term->name.base;
    Words subscripts = term->name.subscripts;
    const char *key = name_key(binder->arena, &term->name);
    if (subscripts.count && spec_find_variable(binder->spec, str(key)) != NO_VARIABLE &&
        is_digit(subscripts.items[0][0])) { /* l1 is no place in l */
        argument = key;
        subscripts = (Words){subscripts.items + 1, subscripts.count - 1, 0};
    }
    if (term->name.length) {
        add_length(binder, argument, subscripts.count, meanings);
        return;
    }
    if (subscripts.count > 1 && has_free_subscripts(binder, subscripts, subscripts.count - 1) &&
        add_variable(binder, meanings,
                     find_part(binder, argument, subscripts.items[subscripts.count - 1])))
        return;
    if (!has_free_subscripts(binder, subscripts, subscripts.count)) return;
    add_variable(binder, meanings, spec_find_variable(binder->spec, str(argument)));
    for (size_t column = 0; add_variable(binder, meanings, find_column(binder, argument, column));)
        column++;
}

/* `Node.val` is every value of every tree and linked list. */
static void add_node_values(Binder *binder, const Survey *survey, Meanings *meanings) {
    bool has_tree = false;
    for (size_t v = 0; v < binder->spec->variables.count; v++)
        has_tree |= spec_rule_about(binder->spec, RULE_BINARY_TREE, v) != NULL;
    for (size_t v = 0; v < binder->spec->variables.count; v++)
        if (has_tree ? spec_rule_about(binder->spec, RULE_BINARY_TREE, v) != NULL
                     : survey->facts[v].count != NULL)
            add_variable(binder, meanings, v);
}

NameBinding bind_arguments(Arena *arena, const Statement *statement, const Survey *survey) {
    Binder binder = {arena, statement, survey->spec, binding_new(arena, statement, survey->spec)};
    Meanings *all = binder.binding.terms;
    for (size_t i = 0; i < statement->terms.count; i++) {
        const Term *term = &statement->terms.items[i];
        if (term->name.base && str_has_word(STR("node Node TreeNode ListNode"), term->name.base)) {
            add_node_values(&binder, survey, &all[i]);
        } else if (term->cues & CUE_BIT(CUE_NODES)) {
            Meanings lists = {0};
            add_node_values(&binder, survey, &lists);
            for (size_t j = 0; j < lists.count; j++)
                PUSH(arena, &all[i], survey->facts[lists.items[j]->variable].count);
        } else if (term->name.base) {
            add_meanings(&binder, term, &all[i]);
        }
    }
    binding_add_aliases(arena, statement, survey->spec, &binder.binding);
    /* Only records have columns for `edges[i] = [u, v]` to name. */
    for (size_t i = 0; i < statement->terms.count; i++)
        if (all[i].count == 1) binder.binding.support += FOR_A_MEANING;
    /* Only the rows of a table have a length with a range, as in `1 <= grid[i].length <= 9`. */
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Rule *rule = &statement->facts.items[i].rule;
        if (rule->kind != RULE_COMPARE || rule->relation == RELATION_EQUAL ||
            rule->left->kind != EXPR_VARIABLE)
            continue;
        Meanings meanings = all[rule->left->variable];
        if (meanings.count && expr_is_constant(meanings.items[0]))
            binder.binding.support -= AGAINST_A_FIXED_LENGTH;
    }
    return binder.binding;
}
