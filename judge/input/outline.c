/* Turns a spec's layout into steps, and attaches each rule to the values that it looks at. */
#include "input/outline.h"

#include "input/property.h"

/* ---- Finds what is wrong with a rule that is well formed: a type or a place that does not suit
 * it. */

static const char *name_of(const Outline *outline, size_t variable) {
    return outline->spec->variables.items[variable].name;
}

static const char *type_fault(Arena *arena, const Outline *outline, const Rule *rule,
                              size_t subject) {
    const InputSpec *spec = outline->spec;
    const char *name = name_of(outline, subject);
    bool is_string = spec_is_string(spec, subject);
    bool is_integer = spec->variables.items[subject].type == TYPE_INTEGER;
    About about = property_of(rule->kind)->about;
    bool needs_string = about == ABOUT_STRING || rule->symbols;
    bool needs_integer =
        about == ABOUT_INTEGER || property_is_of_vertices(rule->kind) || rule->value;
    for (size_t i = 0; i < rule->words.count; i++) {
        int64_t number;
        needs_string |= !is_integer || !str_to_integer(str(rule->words.items[i]), &number);
    }
    if (needs_string && !is_string)
        return str_format(arena, "%s is not a string; add the line `%s: string`", name, name);
    if (needs_integer && !is_integer)
        return str_format(arena, "%s is not an integer; characters are written in quotes", name);
    if (rule->symbols && !*rule->symbols) return "it lists no character";
    return NULL;
}

/* Whether `other` has a value that belongs to each value of `last`. */
static bool goes_with(const Outline *outline, size_t other, size_t last) {
    const Step *step = outline->sites[last].step, *other_step = outline->sites[other].step;
    if (other_step->kind == STEP_ARRAY)
        return step->kind == STEP_ARRAY && other_step->repeat == step->repeat;
    return outline_is_fixed(outline, other, step);
}

static const char *place_fault(Arena *arena, const Outline *outline, const Rule *rule,
                               const RuleSite *site, size_t last) {
    const Step *step = outline->sites[last].step;
    for (size_t i = 0; i < site->variables.count; i++) {
        size_t other = site->variables.items[i];
        const Step *other_step = outline->sites[other].step;
        bool alike = other_step->kind == step->kind && other_step->repeat == step->repeat;
        if (rule->subject_count ? !alike : !goes_with(outline, other, last))
            return str_format(arena,
                              "%s and %s are in different lists; give each a rule of its own",
                              name_of(outline, other), name_of(outline, last));
    }
    if (rule->kind == RULE_COMPARE) return NULL;
    for (size_t v = 0; v < outline->spec->variables.count; v++) {
        bool is_limit = expr_uses(rule->right, v) || expr_uses(rule->value, v) ||
                        (rule->kind != RULE_SUM && expr_uses(rule->left, v));
        if (is_limit && !outline_is_fixed(outline, v, site->group ? site->group : step))
            return str_format(arena, "%s has more than one value here; use a number in its place",
                              name_of(outline, v));
    }
    return NULL;
}

/* The fault and its remedy, or NULL. */
static const char *rule_find_fault(Arena *arena, const Outline *outline, size_t index) {
    size_t last = outline->rules[index].last;
    const Rule *rule = &outline->spec->rules.items[index];
    const Step *step = outline->sites[last].step;
    for (size_t i = 0; i < rule->subject_count; i++) {
        const char *fault = type_fault(arena, outline, rule, rule->subjects[i]);
        if (fault) return fault;
    }
    const Property *property = property_of(rule->kind);
    if (property->about == ABOUT_EDGE && rule->subject_count != 2)
        return "a graph needs the two ends of an edge, as in `u v: tree on 1..n`";
    if (property->about != ABOUT_EDGE && property->about != ABOUT_TUPLE && rule->subject_count > 1)
        return "it is about one name; write a line for each";
    if (property->reach == REACH_ARGUMENT &&
        (!outline->spec->arguments || step->kind != STEP_ARRAY))
        return str_format(arena, "a %s is an array among a function's arguments", property->phrase);
    if (property->operands == OPERANDS_WORDS && rule->words.count == 0) return "it lists no value";
    return place_fault(arena, outline, rule, &outline->rules[index], last);
}

/* ---- Turns a spec's layout into steps, and attaches each rule to the values that it looks at. */

typedef struct {
    Arena *arena;
    Outline *outline;
    size_t placed;
} Builder;

bool outline_is_fixed(const Outline *outline, size_t variable, const Step *group) {
    const Step *step = outline->sites[variable].step;
    if (step->kind != STEP_VALUE) return false;
    for (const Step *around = group->repeat; around; around = around->repeat)
        if (step->repeat == around) return true;
    return !group->repeat && step->repeat == group;
}

static void mark_sizes(Outline *outline, const Expr *expr) {
    for (size_t v = 0; v < outline->spec->variables.count; v++)
        outline->sites[v].is_size |= expr_uses(expr, v);
}

static Step *add_step(Builder *builder, Steps *steps, Step step) {
    Step *added = NEW(builder->arena, Step, 1);
    *added = step;
    added->count = expr_fold(builder->arena, step.count);
    mark_sizes(builder->outline, step.count);
    PUSH(builder->arena, steps, added);
    return added;
}

static void add_items(Builder *builder, Steps *steps, Step *repeat, const Node *line,
                      bool in_choice) {
    for (size_t i = 0; i < line->items.count; i++) {
        const Item *item = &line->items.items[i];
        if (item->word) continue;
        Step *step = add_step(builder, steps,
                              (Step){.kind = item->count ? STEP_ARRAY : STEP_VALUE,
                                     .variable = item->variable,
                                     .count = item->count,
                                     .repeat = repeat,
                                     .line = line->line});
        VariableSite *site = &builder->outline->sites[item->variable];
        if (site->step) continue;
        site->step = step;
        site->unwritten = line->kind == NODE_UNWRITTEN;
        site->in_choice = in_choice;
        for (Step *around = repeat; around; around = around->repeat)
            PUSH(builder->arena, &around->variables, item->variable);
    }
}

static void add_block(Builder *builder, Step *repeat, Block block) {
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        Step inner = {.count = node->count, .repeat = repeat, .line = node->line};
        if (node->kind == NODE_REPEAT) {
            inner.kind = STEP_REPEAT;
            inner.depth = repeat->depth + 1;
            add_block(builder, add_step(builder, &repeat->body, inner), node->body);
        } else if (node->kind == NODE_CHOICE) {
            inner.kind = STEP_CHOICE;
            Step *choice = add_step(builder, &repeat->body, inner);
            inner.kind = STEP_OPTION;
            for (size_t k = 0; k < node->body.count; k++) {
                Step *option = add_step(builder, &choice->body, inner);
                add_items(builder, &option->body, repeat, node->body.items[k], true);
            }
        } else {
            add_items(builder, &repeat->body, repeat, node, false);
        }
    }
}

static bool has_size(const Outline *outline, const Expr *expr) {
    for (size_t v = 0; v < outline->spec->variables.count; v++)
        if (outline->sites[v].is_size && expr_uses(expr, v)) return true;
    return false;
}

/* Besides counts and lengths: the number of vertices, and whatever is equal to a size. */
static void find_more_sizes(Outline *outline) {
    const InputSpec *spec = outline->spec;
    for (size_t v = 0; v < spec->variables.count; v++)
        outline->sites[v].is_size |= spec_is_string(spec, v);
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (property_of(rule->kind)->about == ABOUT_EDGE) mark_sizes(outline, rule->right);
        if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL) continue;
        if (has_size(outline, rule->left)) mark_sizes(outline, rule->right);
        if (has_size(outline, rule->right)) mark_sizes(outline, rule->left);
    }
}

typedef enum { TURN_SIZE, TURN_STRING, TURN_ARRANGED, TURN_VALUE, TURN_GROUP, TURN_COUNT } Turn;

/* Values that are arranged over all rows come early, so that the rest of the row can adapt. */
static Turn turn_of(const Outline *outline, const Step *step) {
    if (step->kind != STEP_VALUE) return TURN_GROUP;
    const InputSpec *spec = outline->spec;
    if (spec_is_string(spec, step->variable)) return TURN_STRING;
    if (outline->sites[step->variable].is_size) return TURN_SIZE;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        bool single = rule->subject_count == 1 && rule->subjects[0] == step->variable;
        if (single ||
            (property_of(rule->kind)->about == ABOUT_EDGE && rule_uses(rule, step->variable)))
            return TURN_ARRANGED;
    }
    return TURN_VALUE;
}

static void order_steps(Builder *builder, Step *parent) {
    Steps ordered = {0};
    for (Turn turn = 0; turn < TURN_COUNT; turn++)
        for (size_t i = 0; i < parent->body.count; i++)
            if (turn_of(builder->outline, parent->body.items[i]) == turn)
                PUSH(builder->arena, &ordered, parent->body.items[i]);
    if (parent->kind != STEP_CHOICE) parent->body = ordered;
    for (size_t i = 0; i < parent->body.count; i++) {
        Step *step = parent->body.items[i];
        if (step->kind == STEP_VALUE || step->kind == STEP_ARRAY)
            builder->outline->sites[step->variable].order = builder->placed++;
        else
            order_steps(builder, step);
    }
}

static size_t main_variable(const Outline *outline, Indexes variables) {
    size_t last = NO_VARIABLE;
    for (size_t i = 0; i < variables.count; i++)
        if (last == NO_VARIABLE ||
            outline->sites[variables.items[i]].order > outline->sites[last].order)
            last = variables.items[i];
    return last;
}

static Step *group_of(const Outline *outline, const Rule *rule, size_t variable) {
    Step *step = outline->sites[variable].step;
    bool is_string = spec_is_string(outline->spec, variable);
    bool is_array = step->kind == STEP_ARRAY;
    Reach reach = cells_span_rows(rule->cells) ? REACH_GRID : property_of(rule->kind)->reach;
    if (reach == REACH_VALUE) return NULL;
    if (reach == REACH_ARGUMENT) return step;
    if (reach == REACH_GRID)
        return is_array && is_string && !step->repeat->repeat ? step : step->repeat;
    if (rule->scope == SCOPE_INPUT) return outline->input;
    if (rule->scope == SCOPE_ROWS) return is_array && !step->repeat->repeat ? step : step->repeat;
    if (is_array) return step;
    return is_string && reach == REACH_CELLS ? NULL : step->repeat;
}

static void attach_rule(Arena *arena, Outline *outline, size_t index) {
    const InputSpec *spec = outline->spec;
    const Rule *rule = &spec->rules.items[index];
    RuleSite *site = &outline->rules[index];
    site->comparison =
        (Inequality){expr_fold(arena, rule->left), rule->relation, expr_fold(arena, rule->right)};
    bool is_arithmetic = rule->kind == RULE_COMPARE || rule->kind == RULE_SUM;
    for (size_t v = 0; is_arithmetic && v < spec->variables.count; v++)
        if (rule->kind == RULE_SUM ? expr_uses(rule->left, v) : rule_uses(rule, v))
            PUSH(arena, &site->variables, v);
    for (size_t i = 0; i < rule->subject_count; i++)
        PUSH(arena, &site->variables, rule->subjects[i]);

    size_t last = main_variable(outline, site->variables);
    if (last == NO_VARIABLE) {
        site->fault = "it names no value of the input";
        return;
    }
    Step *group = group_of(outline, rule, last);
    site->last = last;
    site->group = group;
    site->fault = rule_find_fault(arena, outline, index);
    if (site->fault) return;

    if (group) PUSH(arena, &group->rules, index);
    for (size_t i = 0; i < site->variables.count && (is_arithmetic || !group); i++) {
        size_t variable = site->variables.items[i];
        PUSH(arena, &outline->sites[variable].rules, index);
        if (variable != last && outline->sites[variable].step->kind == STEP_ARRAY)
            PUSH(arena, &outline->sites[last].paired, variable);
    }
}

Outline outline_make(Arena *arena, const InputSpec *spec) {
    Outline outline = {.spec = spec,
                       .input = NEW(arena, Step, 1),
                       .sites = NEW(arena, VariableSite, spec->variables.count),
                       .rules = NEW(arena, RuleSite, spec->rules.count)};
    *outline.input = (Step){.kind = STEP_REPEAT, .count = expr_number(arena, 1)};
    Builder builder = {.arena = arena, .outline = &outline};
    add_block(&builder, outline.input, spec->layout);
    find_more_sizes(&outline);
    order_steps(&builder, outline.input);
    for (size_t i = 0; i < spec->rules.count; i++) attach_rule(arena, &outline, i);
    return outline;
}
