/* Settles values in advance where they depend on each other: sorted, distinct, a permutation. */
#include "draw/generator.h"

/* Distinct tuples are picked from a list of all, if there are at most this many for each one
 * needed. With more, drawing one again after a clash is fast enough. */
enum { MOST_TUPLES_EACH = 6 };

int64_t *arrange_values(Generator *generator, size_t variable, size_t count) {
    Arranged *arranged = &generator->arranged[variable];
    *arranged = (Arranged){NEW(generator->arena, int64_t, count),
                           generator->data.columns[variable].numbers.count, count,
                           generator->walk.groups[generator->walk.open_groups - 1].step};
    return arranged->values;
}

/* At most how many values of the variable the group will have; -1 if that is not known yet. */
static int64_t member_count(const Generator *generator, const Group *group, size_t variable) {
    const Step *step = generator->outline->sites[variable].step;
    if (group->step->kind == STEP_ARRAY) return group->count;
    if (step->repeat != group->step) return -1;
    if (step->kind == STEP_VALUE) return group->count;
    Range each = expr_range(step->count, &generator->walk.bindings, 0);
    int64_t count = bounded_multiply(group->count, each.low);
    return each.low == each.high && count <= LARGEST_GENERATED_INPUT ? count : -1;
}

/* Takes ascending values into the order that a rule or the shape asks for. */
static void put_in_order(Generator *generator, size_t variable, const int64_t *ascending,
                         size_t count) {
    const Style *style = &generator->styles[variable];
    PlanShape shape = style->shape;
    if (style->order && style->order->relation != RELATION_UNEQUAL)
        shape = style->order->relation >= RELATION_AT_LEAST ? SHAPE_REVERSED : SHAPE_SORTED;
    int64_t *values = arrange_values(generator, variable, count);
    for (size_t i = 0; i < count; i++) {
        size_t zigzag = i % 2 ? count - 1 - i / 2 : i / 2;
        values[i] = ascending[shape == SHAPE_REVERSED      ? count - 1 - i
                              : shape == SHAPE_ALTERNATING ? zigzag
                                                           : i];
    }
    if (shape != SHAPE_SORTED && shape != SHAPE_REVERSED && shape != SHAPE_ALTERNATING)
        random_shuffle(&generator->random, values, count);
}

static bool arrange_permutation(Generator *generator, const Rule *rule, size_t count) {
    Range span = walk_span(&generator->walk, rule);
    if (range_size(span) != (int64_t)count) return false;
    int64_t *values = NEW(generator->arena, int64_t, count);
    for (size_t i = 0; i < count; i++) values[i] = span.low + (int64_t)i;
    put_in_order(generator, rule->subjects[0], values, count);
    return true;
}

/* Distinct values are sorted ones from a shorter range, each raised by its place. */
static void arrange_sorted(Generator *generator, size_t variable, size_t count) {
    const InputSpec *spec = generator->spec;
    const Rule *order = generator->styles[variable].order;
    bool is_distinct =
        spec_rule_about(spec, RULE_DISTINCT, variable) ||
        (order && (order->relation == RELATION_LESS || order->relation == RELATION_GREATER));
    Range range = draw_allowed_range(generator, variable);
    if (is_distinct) range.high = bounded_subtract(range.high, (int64_t)count - 1);
    if (range_is_empty(range)) return;
    int64_t *values = NEW(generator->arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = draw_number(generator, variable, range, (Place){(int64_t)i, (int64_t)count, 0});
    numbers_sort(values, count);
    for (size_t i = 0; i < count && is_distinct; i++) values[i] += (int64_t)i;
    put_in_order(generator, variable, values, count);
}

/* Binds the subjects to tuple number `index`, and returns whether the constraints allow it. */
static bool bind_tuple(Generator *generator, const Rule *rule, const Range *ranges, int64_t index) {
    Bindings *bindings = &generator->walk.bindings;
    for (size_t k = 0; k < rule->subject_count; k++)
        bindings->variables[rule->subjects[k]] = ranges[k];
    for (size_t k = 0; k < rule->subject_count; k++) {
        int64_t size = range_size(ranges[k]);
        if (!domains_allow(generator->domains, bindings, rule->subjects[k],
                           ranges[k].low + index % size))
            return false;
        index /= size;
    }
    return true;
}

static bool arrange_tuples(Generator *generator, const Rule *rule, size_t count) {
    Range ranges[MOST_SUBJECTS], *bound = generator->walk.bindings.variables;
    int64_t all = 1, *columns[MOST_SUBJECTS];
    for (size_t k = 0; k < rule->subject_count; k++) {
        if (generator->outline->sites[rule->subjects[k]].is_size) return true;
        ranges[k] = draw_allowed_range(generator, rule->subjects[k]);
        all = bounded_multiply(all, range_size(ranges[k]));
    }
    if (all / MOST_TUPLES_EACH > (int64_t)count) return true;
    int64_t *order = NEW(generator->arena, int64_t, (size_t)all);
    for (int64_t i = 0; i < all; i++) order[i] = i;
    random_shuffle(&generator->random, order, (size_t)all);
    for (size_t k = 0; k < rule->subject_count; k++)
        columns[k] = arrange_values(generator, rule->subjects[k], count);
    size_t found = 0;
    for (int64_t i = 0; i < all && found < count; i++) {
        if (!bind_tuple(generator, rule, ranges, order[i])) continue;
        for (size_t k = 0; k < rule->subject_count; k++)
            columns[k][found] = bound[rule->subjects[k]].low;
        found++;
    }
    for (size_t k = 0; k < rule->subject_count; k++)
        bound[rule->subjects[k]] = generator->domains->ranges[rule->subjects[k]];
    return found == count;
}

static void arrange_binary_tree(Generator *generator, size_t variable, int64_t count) {
    Numbers *depths = &generator->data.columns[variable].depths;
    bool leans_left = random_coin(&generator->random);
    for (int64_t i = 0; i < count; i++) {
        int64_t depth = leans_left ? -i : i;
        switch (generator->styles[variable].shape) {
        case SHAPE_PATH: break;
        case SHAPE_CATERPILLAR: depth += i % 2 ? 0 : count; break;
        case SHAPE_BINARY: depth = -__builtin_ctzll((unsigned long long)i + 1); break;
        default: depth = random_in(&generator->random, (Range){0, INT32_MAX}); break;
        }
        PUSH(generator->arena, depths, depth);
    }
}

static bool is_arranged(const Generator *generator, size_t variable) {
    const Arranged *arranged = &generator->arranged[variable];
    return arranged->count && arranged->first == generator->data.columns[variable].numbers.count;
}

/* A graph or a permutation says more than that the values are distinct or sorted. */
static bool arrange_structure(Generator *generator, const Rule *rule, size_t count) {
    switch (rule->kind) {
    case RULE_PERMUTATION: return arrange_permutation(generator, rule, count);
    case RULE_GRAPH: return arrange_edges(generator, rule, count);
    case RULE_PARENTS: return arrange_parents(generator, rule, count);
    case RULE_BINARY_TREE:
        arrange_binary_tree(generator, rule->subjects[0], (int64_t)count);
        return true;
    default: return true;
    }
}

static bool arrange_sequence(Generator *generator, const Rule *rule, size_t count) {
    size_t variable = rule->subjects[0];
    bool is_sorted = rule->kind == RULE_ORDER && rule->relation != RELATION_EQUAL &&
                     rule->relation != RELATION_UNEQUAL;
    if (!is_sorted && rule->kind != RULE_DISTINCT) return true;
    for (size_t k = 0; k < rule->subject_count; k++)
        if (is_arranged(generator, rule->subjects[k]) ||
            generator->styles[rule->subjects[k]].listed)
            return true;
    if (rule->subject_count > 1) return arrange_tuples(generator, rule, count);
    if (!generator->outline->sites[variable].is_size) arrange_sorted(generator, variable, count);
    return true;
}

static bool arrange_rules(Generator *generator, const Group *group,
                          bool (*arrange)(Generator *, const Rule *, size_t count)) {
    for (size_t i = 0; i < group->step->rules.count; i++) {
        const Rule *rule = &generator->spec->rules.items[group->step->rules.items[i]];
        int64_t count =
            rule->subject_count ? member_count(generator, group, rule->subjects[0]) : -1;
        if (count > 0 && !arrange(generator, rule, (size_t)count)) {
            generator->stuck = rule->subjects[0];
            return false;
        }
    }
    return true;
}

bool arrange_group(Generator *generator, const Group *group) {
    const Step *step = group->step;
    for (size_t i = 0; i < step->rules.count; i++) {
        const Rule *rule = &generator->spec->rules.items[step->rules.items[i]];
        for (size_t k = 0; k < rule->subject_count; k++)
            if (generator->arranged[rule->subjects[k]].group == step)
                generator->arranged[rule->subjects[k]].count = 0; /* left from an earlier try */
    }
    generator->walk.bindings.index = (Range){1, MAX(group->count, 1)};
    return arrange_rules(generator, group, arrange_structure) &&
           arrange_rules(generator, group, arrange_sequence);
}
