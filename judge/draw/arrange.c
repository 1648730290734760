/* Settles values in advance where they depend on each other: sorted, distinct, a permutation. */
#include "draw/generator.h"

/* Distinct tuples are picked from a list of all, if there are at most this many for each one
 * needed. With more, drawing one again after a clash is fast enough. */
enum { MOST_TUPLES_EACH = 6 };

int64_t *arrange_values(Drawer *drawer, size_t variable, size_t count) {
    Arranged *arranged = &drawer->arranged[variable];
    *arranged =
        (Arranged){NEW(drawer->arena, int64_t, count), drawer->data.columns[variable].numbers.count,
                   count, drawer->walk.groups[drawer->walk.open_groups - 1].step};
    return arranged->values;
}

/* At most how many values of the variable the group will have; -1 if that is not known yet. */
static int64_t member_count(const Drawer *drawer, const Group *group, size_t variable) {
    const Step *step = drawer->outline->sites[variable].step;
    if (group->step->kind == STEP_ARRAY) return group->count;
    if (step->repeat != group->step) return -1;
    if (step->kind == STEP_VALUE) return group->count;
    Range each = expr_range(step->count, &drawer->walk.bindings, 0);
    int64_t count = bounded_multiply(group->count, each.low);
    return each.low == each.high && count <= LARGEST_GENERATED_INPUT ? count : -1;
}

/* Takes ascending values into the order that a rule or the shape asks for. */
static void put_in_order(Drawer *drawer, size_t variable, const int64_t *ascending, size_t count) {
    const Style *style = &drawer->styles[variable];
    PlanShape shape = style->shape;
    if (style->order && style->order->relation != RELATION_UNEQUAL)
        shape = relation_descends(style->order->relation) ? SHAPE_REVERSED : SHAPE_SORTED;
    int64_t *values = arrange_values(drawer, variable, count);
    for (size_t i = 0; i < count; i++) {
        size_t zigzag = i % 2 ? count - 1 - i / 2 : i / 2;
        values[i] = ascending[shape == SHAPE_REVERSED      ? count - 1 - i
                              : shape == SHAPE_ALTERNATING ? zigzag
                                                           : i];
    }
    if (shape != SHAPE_SORTED && shape != SHAPE_REVERSED && shape != SHAPE_ALTERNATING)
        random_shuffle(&drawer->random, values, count);
}

static bool arrange_permutation(Drawer *drawer, const Rule *rule, size_t count) {
    Range span = rule_span(rule, &drawer->walk.bindings);
    if (range_size(span) != (int64_t)count) return false;
    int64_t *values = NEW(drawer->arena, int64_t, count);
    for (size_t i = 0; i < count; i++) values[i] = span.low + (int64_t)i;
    put_in_order(drawer, rule->subjects[0], values, count);
    return true;
}

/* Distinct values are sorted ones from a shorter range, each raised by its place. */
static void arrange_sorted(Drawer *drawer, size_t variable, size_t count) {
    const InputSpec *spec = drawer->spec;
    const Rule *order = drawer->styles[variable].order;
    bool is_distinct = spec_rule_about(spec, RULE_DISTINCT, variable) ||
                       (order && relation_is_strict(order->relation));
    Range range = draw_allowed_range(drawer, variable);
    if (is_distinct) range.high = bounded_subtract(range.high, (int64_t)count - 1);
    if (range_is_empty(range)) return;
    int64_t *values = NEW(drawer->arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = draw_number(drawer, variable, range, (Place){(int64_t)i, (int64_t)count, 0});
    numbers_sort(values, count);
    for (size_t i = 0; i < count && is_distinct; i++) values[i] += (int64_t)i;
    put_in_order(drawer, variable, values, count);
}

/* Binds the subjects to tuple number `index`, and returns whether the constraints allow it. */
static bool bind_tuple(Drawer *drawer, const Rule *rule, const Range *ranges, int64_t index) {
    Bindings *bindings = &drawer->walk.bindings;
    for (size_t k = 0; k < rule->subject_count; k++)
        bindings->variables[rule->subjects[k]] = ranges[k];
    for (size_t k = 0; k < rule->subject_count; k++) {
        int64_t size = range_size(ranges[k]);
        if (!domains_allow(drawer->domains, bindings, rule->subjects[k],
                           ranges[k].low + index % size))
            return false;
        index /= size;
    }
    return true;
}

static bool arrange_tuples(Drawer *drawer, const Rule *rule, size_t count) {
    Range ranges[MOST_SUBJECTS], *bound = drawer->walk.bindings.variables;
    int64_t all = 1, *columns[MOST_SUBJECTS];
    for (size_t k = 0; k < rule->subject_count; k++) {
        if (drawer->outline->sites[rule->subjects[k]].is_size) return true;
        ranges[k] = draw_allowed_range(drawer, rule->subjects[k]);
        all = bounded_multiply(all, range_size(ranges[k]));
    }
    if (all / MOST_TUPLES_EACH > (int64_t)count) return true;
    int64_t *order = NEW(drawer->arena, int64_t, (size_t)all);
    for (int64_t i = 0; i < all; i++) order[i] = i;
    random_shuffle(&drawer->random, order, (size_t)all);
    for (size_t k = 0; k < rule->subject_count; k++)
        columns[k] = arrange_values(drawer, rule->subjects[k], count);
    size_t found = 0;
    for (int64_t i = 0; i < all && found < count; i++) {
        if (!bind_tuple(drawer, rule, ranges, order[i])) continue;
        for (size_t k = 0; k < rule->subject_count; k++)
            columns[k][found] = bound[rule->subjects[k]].low;
        found++;
    }
    for (size_t k = 0; k < rule->subject_count; k++)
        bound[rule->subjects[k]] = drawer->domains->ranges[rule->subjects[k]];
    return found == count;
}

static void arrange_binary_tree(Drawer *drawer, size_t variable, int64_t count) {
    Numbers *depths = &drawer->data.columns[variable].depths;
    bool leans_left = random_coin(&drawer->random);
    for (int64_t i = 0; i < count; i++) {
        int64_t depth = leans_left ? -i : i;
        switch (drawer->styles[variable].shape) {
        case SHAPE_PATH: break;
        case SHAPE_CATERPILLAR: depth += i % 2 ? 0 : count; break;
        case SHAPE_BINARY: depth = -__builtin_ctzll((unsigned long long)i + 1); break;
        default: depth = random_in(&drawer->random, (Range){0, INT32_MAX}); break;
        }
        PUSH(drawer->arena, depths, depth);
    }
}

static bool is_arranged(const Drawer *drawer, size_t variable) {
    const Arranged *arranged = &drawer->arranged[variable];
    return arranged->count && arranged->first == drawer->data.columns[variable].numbers.count;
}

/* A graph or a permutation says more than that the values are distinct or sorted. */
static bool arrange_structure(Drawer *drawer, const Rule *rule, size_t count) {
    switch (rule->kind) {
    case RULE_PERMUTATION: return arrange_permutation(drawer, rule, count);
    case RULE_GRAPH: return arrange_edges(drawer, rule, count);
    case RULE_PARENTS: return arrange_parents(drawer, rule, count);
    case RULE_BINARY_TREE:
        arrange_binary_tree(drawer, rule->subjects[0], (int64_t)count);
        return true;
    default: return true;
    }
}

static bool arrange_sequence(Drawer *drawer, const Rule *rule, size_t count) {
    size_t variable = rule->subjects[0];
    bool is_sorted = rule->kind == RULE_ORDER && rule->relation != RELATION_EQUAL &&
                     rule->relation != RELATION_UNEQUAL;
    if (!is_sorted && rule->kind != RULE_DISTINCT) return true;
    for (size_t k = 0; k < rule->subject_count; k++)
        if (is_arranged(drawer, rule->subjects[k]) || drawer->styles[rule->subjects[k]].listed)
            return true;
    if (rule->subject_count > 1) return arrange_tuples(drawer, rule, count);
    if (!drawer->outline->sites[variable].is_size) arrange_sorted(drawer, variable, count);
    return true;
}

static bool arrange_rules(Drawer *drawer, const Group *group,
                          bool (*arrange)(Drawer *, const Rule *, size_t count)) {
    for (size_t i = 0; i < group->step->rules.count; i++) {
        const Rule *rule = &drawer->spec->rules.items[group->step->rules.items[i]];
        int64_t count = rule->subject_count ? member_count(drawer, group, rule->subjects[0]) : -1;
        if (count > 0 && !arrange(drawer, rule, (size_t)count)) {
            drawer->stuck = rule->subjects[0];
            return false;
        }
    }
    return true;
}

bool arrange_group(Drawer *drawer, const Group *group) {
    const Step *step = group->step;
    for (size_t i = 0; i < step->rules.count; i++) {
        const Rule *rule = &drawer->spec->rules.items[step->rules.items[i]];
        for (size_t k = 0; k < rule->subject_count; k++)
            if (drawer->arranged[rule->subjects[k]].group == step)
                drawer->arranged[rule->subjects[k]].count = 0; /* left from an earlier try */
    }
    drawer->walk.bindings.index = (Range){1, MAX(group->count, 1)};
    return arrange_rules(drawer, group, arrange_structure) &&
           arrange_rules(drawer, group, arrange_sequence);
}
