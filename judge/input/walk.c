/* The one loop over an input's steps, which checking, generating and shrinking share. */
#include "input/walk.h"

#include <string.h>

static bool walk_steps(Walk *walk, Steps steps);

static void forget(Walk *walk, size_t variable) {
    walk->known[variable] = false;
    walk->bindings.variables[variable] = walk->unknown ? walk->unknown[variable] : RANGE_ALL;
}

static void bind(Walk *walk, size_t variable, int64_t value) {
    walk->known[variable] = true;
    walk->bindings.variables[variable] = range_point(value);
}

bool walk_knows_all(const Walk *walk, Indexes variables) {
    for (size_t i = 0; i < variables.count; i++)
        if (!walk->known[variables.items[i]]) return false;
    return true;
}

Slice walk_slice(const Walk *walk, const Group *group, size_t variable) {
    const Column *column = &walk->data->columns[variable];
    size_t end = walk->taken[variable], first = group ? group->starts[variable] : end - 1;
    if (first == end) return (Slice){.first = first};
    return (Slice){.numbers = column->numbers.items + first,
                   .texts = column->texts.count ? column->texts.items + first : NULL,
                   .first = first,
                   .count = end - first};
}

int walk_sum_decimals(const Walk *walk, size_t rule) {
    return expr_amount(walk->outline->rules[rule].comparison.left, &walk->bindings).decimals;
}

static void add_to_sums(Walk *walk, const VariableSite *site) {
    for (size_t i = 0; i < site->rules.count; i++) {
        size_t rule = site->rules.items[i];
        const RuleSite *sum = &walk->outline->rules[rule];
        if (!sum->group || !walk_knows_all(walk, sum->variables)) continue;
        int64_t term = expr_amount(sum->comparison.left, &walk->bindings).range.low;
        walk->sums[rule] = bounded_add(walk->sums[rule], term);
    }
}

static bool walk_value(Walk *walk, size_t variable) {
    const Visitor *visitor = walk->visitor;
    const VariableSite *site = &walk->outline->sites[variable];
    if (visitor->supply && !visitor->supply(walk, variable)) return false;
    const Numbers *numbers = &walk->data->columns[variable].numbers;
    if (walk->taken[variable] >= numbers->count) return false;
    int64_t value = numbers->items[walk->taken[variable]++];
    if (site->unwritten && value == NEVER_USED) return true;
    bind(walk, variable, value);
    add_to_sums(walk, site);
    return !visitor->visit || visitor->visit(walk, variable);
}

static bool walk_element(Walk *walk, const Group *array) {
    size_t variable = array->step->variable;
    Indexes paired = walk->outline->sites[variable].paired;
    size_t place = (size_t)array->index - 1;
    for (size_t i = 0; i < paired.count; i++) {
        size_t other = paired.items[i], length = walk->array_lengths[other];
        const int64_t *numbers = walk->data->columns[other].numbers.items;
        if (place < length) bind(walk, other, numbers[walk->taken[other] - length + place]);
    }
    bool going = walk_value(walk, variable);
    forget(walk, variable);
    for (size_t i = 0; i < paired.count; i++) forget(walk, paired.items[i]);
    return going;
}

static void forget_row(Walk *walk, const Step *repeat) {
    for (size_t i = 0; i < repeat->variables.count; i++) {
        forget(walk, repeat->variables.items[i]);
        walk->array_lengths[repeat->variables.items[i]] = 0;
    }
}

bool walk_row(Walk *walk, const Group *group) {
    forget_row(walk, group->step);
    walk->bindings.index = range_point(group->index);
    return walk_steps(walk, group->step->body);
}

static bool walk_members(Walk *walk, Group *group) {
    const Visitor *visitor = walk->visitor;
    const Step *step = group->step;
    if (visitor->enter && !visitor->enter(walk, group)) return false;
    for (group->index = 1; group->index <= group->count; group->index++) {
        walk->bindings.index = range_point(group->index);
        bool going = step->kind == STEP_ARRAY ? walk_element(walk, group)
                     : visitor->row           ? visitor->row(walk, group)
                                              : walk_row(walk, group);
        if (!going) return false;
    }
    if (step->kind == STEP_ARRAY) walk->array_lengths[step->variable] = (size_t)group->count;
    if (step->kind == STEP_REPEAT && step->repeat) forget_row(walk, step);
    return !visitor->leave || visitor->leave(walk, group);
}

static bool walk_group(Walk *walk, const Step *step) {
    Range count = expr_range(step->count, &walk->bindings, 0);
    if (count.low < 0 || count.low != count.high) return false;
    Group *group = &walk->groups[walk->open_groups++];
    *group = (Group){.step = step, .count = count.low, .starts = group->starts};
    memcpy(group->starts, walk->taken, walk->outline->spec->variables.count * sizeof(size_t));
    for (size_t i = 0; i < step->rules.count; i++) walk->sums[step->rules.items[i]] = 0;
    Range outer_index = walk->bindings.index;
    bool going = walk_members(walk, group);
    walk->bindings.index = outer_index;
    walk->open_groups--;
    return going;
}

static bool walk_choice(Walk *walk, const Step *choice) {
    if (walk->visitor->choose && !walk->visitor->choose(walk, choice)) return false;
    if (walk->choices_taken >= walk->data->choices.count) return false;
    size_t option = (size_t)walk->data->choices.items[walk->choices_taken++];
    return option < choice->body.count && walk_steps(walk, choice->body.items[option]->body);
}

static bool walk_steps(Walk *walk, Steps steps) {
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        bool going = step->kind == STEP_VALUE    ? walk_value(walk, step->variable)
                     : step->kind == STEP_CHOICE ? walk_choice(walk, step)
                                                 : walk_group(walk, step);
        if (!going) return false;
    }
    return true;
}

bool walk_input(Arena *arena, Walk *walk) {
    const InputSpec *spec = walk->outline->spec;
    size_t count = spec->variables.count;
    walk->bindings = (Bindings){spec, NEW(arena, Range, count), range_point(1)};
    walk->known = NEW(arena, bool, count);
    walk->taken = NEW(arena, size_t, count);
    walk->array_lengths = NEW(arena, size_t, count);
    walk->sums = NEW(arena, int64_t, spec->rules.count);
    for (size_t i = 0; i < COUNT(walk->groups); i++)
        walk->groups[i].starts = NEW(arena, size_t, count);
    forget_row(walk, walk->outline->input);
    return walk_group(walk, walk->outline->input);
}
