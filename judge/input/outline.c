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

static void mark_counts(Outline *outline, const Expr *expr) {
    for (size_t v = 0; v < outline->spec->variables.count; v++)
        outline->sites[v].is_count |= expr_uses(expr, v);
}

const Step *step_rows(const Step *step) {
    return step->repeat && step->repeat->repeat ? step->repeat : NULL;
}

/* `next` is the item that follows the step in the layout, or NULL. */
static Step *add_step(Builder *builder, Steps *steps, Step step, const Item *next) {
    Step *added = NEW(builder->arena, Step, 1);
    *added = step;
    added->count = expr_fold(builder->arena, step.count);
    mark_counts(builder->outline, step.count);
    if (step.count && step.count->kind == EXPR_VARIABLE) {
        VariableSite *count = &builder->outline->sites[step.count->variable];
        count->ends_at_mark = next && next->word;
        if (step.kind == STEP_REPEAT) count->counts_tests = step.holds_tests;
    }
    PUSH(builder->arena, steps, added);
    return added;
}

/* `left` is the variable before the line. Returns the one before the next line. */
static size_t add_items(Builder *builder, Step *parent, Step *repeat, const Node *line,
                        size_t left) {
    for (size_t i = 0; i < line->items.count; i++) {
        const Item *item = &line->items.items[i];
        if (item->word) continue;
        Step *step = add_step(builder, &parent->body,
                              (Step){.kind = item->count ? STEP_ARRAY : STEP_VALUE,
                                     .variable = item->variable,
                                     .count = item->count,
                                     .repeat = repeat,
                                     .node = line},
                              i + 1 < line->items.count ? item + 1 : NULL);
        VariableSite *site = &builder->outline->sites[item->variable];
        if (site->step) continue;
        site->step = step;
        site->line = line;
        site->rows = step_rows(step);
        site->count = item->count;
        site->list_count =
            item->count || !site->rows || repeat->holds_tests ? item->count : repeat->node->count;
        site->left = left;
        site->unwritten = line->kind == NODE_UNWRITTEN;
        site->in_choice = parent->kind == STEP_OPTION;
        for (Step *around = repeat; around; around = around->repeat)
            PUSH(builder->arena, &around->variables, item->variable);
        if (!site->unwritten) left = item->variable;
    }
    return left;
}

static bool holds_tests(const InputSpec *spec, const Node *repeat) {
    const Block top = spec->layout;
    if (spec->arguments || top.count < 2 || top.items[1] != repeat) return false;
    return top.items[0]->items.count == 1 && repeat->body.count > 1;
}

static void add_block(Builder *builder, Step *repeat, Block block) {
    size_t left = NO_VARIABLE;
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        Step inner = {.count = node->count, .repeat = repeat, .node = node};
        if (node->kind == NODE_REPEAT) {
            const Item *next = i + 1 < block.count ? block.items[i + 1]->items.items : NULL;
            inner.kind = STEP_REPEAT;
            inner.depth = repeat->depth + 1;
            inner.holds_tests = holds_tests(builder->outline->spec, node);
            add_block(builder, add_step(builder, &repeat->body, inner, next), node->body);
            left = NO_VARIABLE;
        } else if (node->kind == NODE_CHOICE) {
            inner.kind = STEP_CHOICE;
            Step *choice = add_step(builder, &repeat->body, inner, NULL);
            inner.kind = STEP_OPTION;
            for (size_t k = 0; k < node->body.count; k++)
                add_items(builder, add_step(builder, &choice->body, inner, NULL), repeat,
                          node->body.items[k], NO_VARIABLE);
        } else {
            left = add_items(builder, repeat, repeat, node, left);
        }
    }
}

static void find_lengths(Outline *outline) {
    const InputSpec *spec = outline->spec;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (!rule_gives_length(spec, rule)) continue;
        outline->sites[rule->left->variable].length = rule->right;
        mark_counts(outline, rule->right);
    }
}

static bool has_size(const Outline *outline, const Expr *expr) {
    for (size_t v = 0; v < outline->spec->variables.count; v++)
        if (outline->sites[v].is_size && expr_uses(expr, v)) return true;
    return false;
}

static void find_sizes(Outline *outline) {
    const InputSpec *spec = outline->spec;
    for (size_t v = 0; v < spec->variables.count; v++)
        outline->sites[v].is_size = outline->sites[v].is_count || spec_is_string(spec, v);
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        /* The k of `s: exactly k of "a"` must be known before the string. */
        bool is_of_string = rule->subject_count && spec_is_string(spec, rule->subjects[0]);
        if (is_of_string || property_of(rule->kind)->about == ABOUT_EDGE)
            mark_sizes(outline, rule->right);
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
    if (reach == REACH_GRID) return is_array && is_string && !step_rows(step) ? step : step->repeat;
    if (rule->scope == SCOPE_INPUT) return outline->input;
    if (rule->scope == SCOPE_ROWS) return is_array && !step_rows(step) ? step : step->repeat;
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
    find_lengths(&outline);
    find_sizes(&outline);
    order_steps(&builder, outline.input);
    for (size_t i = 0; i < spec->rules.count; i++) attach_rule(arena, &outline, i);
    return outline;
}
