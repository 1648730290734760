/* Settles the types of a layout's variables, where the statement knows more than the samples. */
#include "statement/types.h"

#include "infer/guess.h"
#include "infer/guess_types.h"
#include "input/check.h"

/* A block shows the characters of a string, `S_1 S_2 ... S_N`, as it shows an array. These are the
 * ways to read it, in the order in which they are tried. */
typedef enum { JOIN_NONE, JOIN_IN_ROWS, JOIN_ALL, JOIN_COUNT } Join;

static Block copy_joined(Arena *arena, InputSpec *spec, Block block, Join join, bool in_rows) {
    Block copy = {0};
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        Node *own = spec_add_node(arena, &copy, node->kind, node->count);
        own->body = copy_joined(arena, spec, node->body, join, true);
        for (size_t j = 0; j < node->items.count; j++) {
            Item item = node->items.items[j];
            if (item.count && (join == JOIN_ALL || (join == JOIN_IN_ROWS && in_rows))) {
                const Expr *length = expr_variable(arena, item.variable);
                PUSH(arena, &spec->rules, rule_compare(length, RELATION_EQUAL, item.count));
                item.count = NULL;
            }
            PUSH(arena, &own->items, item);
        }
    }
    return copy;
}

static bool is_count(Block block, size_t variable) {
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        if (expr_uses(node->count, variable) || is_count(node->body, variable)) return true;
        for (size_t j = 0; j < node->items.count; j++)
            if (expr_uses(node->items.items[j].count, variable)) return true;
    }
    return false;
}

static bool gives_a_length(const InputSpec *spec, size_t variable) {
    for (size_t i = 0; i < spec->rules.count; i++)
        if (expr_uses(spec->rules.items[i].right, variable)) return true;
    return false;
}

static bool has_empty_repeat(Block block) {
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        if ((node->kind == NODE_REPEAT && !node->body.count) || has_empty_repeat(node->body))
            return true;
    }
    return false;
}

static bool are_fixed(const Outline *outline, const Expr *count, const Step *step) {
    for (size_t v = 0; v < outline->spec->variables.count; v++)
        if (expr_uses(count, v) && !outline_is_fixed(outline, v, step)) return false;
    return true;
}

/* Whether each count is one value where it is needed, rather than one of an earlier list. */
static bool counts_are_known(Arena *arena, const InputSpec *spec) {
    Outline outline = outline_make(arena, spec);
    for (size_t v = 0; v < spec->variables.count; v++)
        for (const Step *step = outline.sites[v].step; step && step->repeat; step = step->repeat)
            if (step->depth >= DEEPEST_REPEAT || !are_fixed(&outline, step->count, step))
                return false;
    return true;
}

static bool find_types(Arena *arena, InputSpec *spec, const Str *samples, size_t sample_count) {
    LIST(size_t) untyped = {0};
    for (size_t v = 0; v < spec->variables.count; v++)
        if (!is_count(spec->layout, v) && !gives_a_length(spec, v) && !spec_is_string(spec, v))
            PUSH(arena, &untyped, v);
    return guess_types(spec, untyped.items, untyped.count, samples, sample_count);
}

bool types_for_layout(Arena *arena, const InputSpec *block, const Str *samples, size_t sample_count,
                      InputSpec *spec) {
    if (has_empty_repeat(block->layout) || !counts_are_known(arena, block)) return false;
    for (Join join = JOIN_NONE; join < JOIN_COUNT; join++) {
        *spec = spec_copy(arena, block);
        spec->layout = copy_joined(arena, spec, block->layout, join, false);
        for (size_t i = 0; i < spec->rules.count; i++)
            spec->variables.items[spec->rules.items[i].left->variable].type = TYPE_STRING;
        bool fits = find_types(arena, spec, samples, sample_count);
        for (size_t i = 0; fits && i < sample_count; i++)
            fits = input_check(arena, spec, samples[i]).fit == FIT_YES;
        if (!fits) continue;
        guess_rules(arena, spec, samples, sample_count);
        return true;
    }
    return false;
}

void types_make_strings(Arena *arena, InputSpec *spec, const bool *is_string, const Str *samples,
                        size_t sample_count) {
    size_t kept = 0;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        bool gives_length = rule->kind == RULE_COMPARE && rule->relation == RELATION_EQUAL &&
                            rule->left->kind == EXPR_VARIABLE &&
                            spec_is_string(spec, rule->left->variable);
        if (gives_length) spec->rules.items[kept++] = *rule;
    }
    spec->rules.count = kept;
    for (size_t v = 0; v < spec->variables.count; v++)
        if (is_string[v]) spec->variables.items[v].type = TYPE_STRING;
    guess_rules(arena, spec, samples, sample_count);
}
