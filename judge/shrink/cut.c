/* Removes a part of an input, and repairs what pointed into it. */
#include "shrink/cut.h"

#include <string.h>

#include "input/walk.h"

/* ---- Finds a replacement for each removed vertex, and the edges that survive. */

enum { MOST_LINKED_VERTICES = 1 << 23 }; /* a graph with more has few edges for its size */

typedef struct {
    const Cut *cut;
    const int64_t *ends[2]; /* the same twice, unless it is a graph */
    size_t count;
    int64_t first, size; /* the vertices are first..first+size-1 */
    int64_t *replacements;
} Linker;

static int64_t replacement_of(int64_t *replacements, int64_t vertex) {
    for (; replacements[vertex] != vertex; vertex = replacements[vertex])
        replacements[vertex] = replacements[replacements[vertex]];
    return vertex;
}

/* Returns whether one of the two was a removed vertex, which is now joined to the other. */
static bool absorb(const Linker *linker, int64_t a, int64_t b) {
    a = replacement_of(linker->replacements, a);
    b = replacement_of(linker->replacements, b);
    if (a == b || (cut_keeps(linker->cut, a) && cut_keeps(linker->cut, b))) return false;
    if (cut_keeps(linker->cut, a))
        linker->replacements[b] = a;
    else
        linker->replacements[a] = b;
    return true;
}

static void link_edges(Arena *arena, const Linker *linker, const Rule *rule, Links *links) {
    bool *keeps = NEW(arena, bool, linker->count);
    for (size_t i = 0; i < linker->count; i++)
        keeps[i] =
            linker->cut->repair != REPAIR_JOIN ||
            !absorb(linker, linker->ends[0][i] - linker->first, linker->ends[1][i] - linker->first);
    KeySet seen = {.arena = arena};
    for (size_t i = 0; i < linker->count; i++) {
        int64_t from = replacement_of(linker->replacements, linker->ends[0][i] - linker->first);
        int64_t to = replacement_of(linker->replacements, linker->ends[1][i] - linker->first);
        bool is_new_loop = from == to && linker->ends[0][i] != linker->ends[1][i];
        bool turns = !(rule->graph & GRAPH_DIRECTED) && from > to;
        uint64_t key =
            key_mix(key_mix(0, (uint64_t)(turns ? to : from)), (uint64_t)(turns ? from : to));
        keeps[i] = keeps[i] && cut_keeps(linker->cut, from) && cut_keeps(linker->cut, to) &&
                   !is_new_loop && (!(rule->graph & GRAPH_SIMPLE) || key_set_add(&seen, key));
        links->kept_edges += keeps[i];
    }
    links->keeps_edge = keeps;
}

/* Each value is the next element for the one at its place: its parent, or its image. */
static void link_successors(const Linker *linker) {
    int64_t skipped = linker->size - (int64_t)linker->count;
    for (size_t i = 0; i < linker->count; i++) {
        int64_t element = (int64_t)i + skipped,
                next = bounded_subtract(linker->ends[0][i], linker->first);
        if (!cut_keeps(linker->cut, element) && next >= 0 && next < linker->size)
            absorb(linker, element, next);
    }
}

/* The walk's bindings, with the single values of the row that it is about to begin. */
static Bindings look_ahead(Arena *arena, const Walk *walk, const Step *repeat) {
    size_t count = walk->outline->spec->variables.count;
    Bindings bindings = {walk->outline->spec, NEW(arena, Range, count), walk->bindings.index};
    for (size_t v = 0; v < count; v++) bindings.variables[v] = walk->bindings.variables[v];
    for (size_t i = 0; i < repeat->body.count && repeat->body.items[i]->kind == STEP_VALUE; i++) {
        size_t v = repeat->body.items[i]->variable;
        bindings.variables[v] = range_point(walk->data->columns[v].numbers.items[walk->taken[v]]);
    }
    return bindings;
}

/* Call it when the walk is about to begin the row that has the cut's size, which is `size`. */
static Links links_after_cut(Arena *arena, const Walk *walk, const Cut *cut, int64_t size) {
    const Rule *rule = cut->dimension->structure;
    Links links = {0};
    if (!rule || size > MOST_LINKED_VERTICES) return links;
    const Step *group = walk->outline->rules[rule - walk->outline->spec->rules.items].group;
    Bindings bindings = look_ahead(arena, walk, group->repeat);
    Range span = rule_span(rule, &bindings);
    Linker linker = {.cut = cut,
                     .count = (size_t)expr_value(group->count, &bindings),
                     .first = span.low,
                     .size = size};
    if (range_size(span) != size || linker.count == 0) return links;
    for (size_t k = 0; k < COUNT(linker.ends); k++) {
        size_t subject = rule->subjects[MIN(k, rule->subject_count - 1)],
               first = walk->taken[subject];
        const Numbers *numbers = &walk->data->columns[subject].numbers;
        if (linker.count > numbers->count - first) return links;
        linker.ends[k] = numbers->items + first;
        for (size_t i = 0; i < linker.count && rule->kind == RULE_GRAPH; i++)
            if (!range_has(span, linker.ends[k][i])) return links;
    }
    linker.replacements = NEW(arena, int64_t, (size_t)size);
    for (int64_t i = 0; i < size; i++) linker.replacements[i] = i;
    if (rule->kind == RULE_GRAPH) {
        links.edge_count = group->count;
        link_edges(arena, &linker, rule, &links);
    } else if (cut->repair == REPAIR_JOIN) {
        link_successors(&linker);
    }
    for (int64_t i = 0; i < size; i++)
        linker.replacements[i] = replacement_of(linker.replacements, i);
    links.replacements = linker.replacements;
    return links;
}

/* Closes the gaps in what is left of a permutation whose least value was `first`. */
static void links_renumber(Arena *arena, int64_t *values, size_t count, int64_t first) {
    Numbers sorted = numbers_sorted_distinct(arena, values, count);
    for (size_t i = 0; i < count; i++) values[i] = first + (int64_t)numbers_rank(sorted, values[i]);
}

/* ---- Walks the old values and copies those that stay. Each count is worked out again from the new
 * values, and a list that has become too long loses its members at the place of the cut. */

/* Which members of an array, a repeat or a string stay. */
typedef struct {
    Cut run;
    const bool *mask; /* if not NULL, it decides */
    int64_t copied;
    size_t first; /* where the copy of a permutation begins */
} Selection;

typedef struct {
    Arena *arena;
    const FailingInput *failing;
    Cut cut;
    int64_t size; /* the cut dimension's old value */
    InputData *copy;
    Bindings fresh; /* the new values */
    bool in_cut_row, dropping;
    Links links;
    Selection selections[DEEPEST_REPEAT + 2];
} Cutter;

static int64_t size_after(const Cutter *cutter) {
    int64_t length = cutter->cut.to - cutter->cut.from;
    return cutter->cut.is_window ? length : cutter->size - length;
}

/* Keeps `kept` of `count` members. They need not be as many as the cut's size: there may be n-1, or
 * 2*n. */
static Cut run_within(const Cutter *cutter, int64_t count, int64_t kept) {
    if (!cutter->in_cut_row) return (Cut){.to = kept, .is_window = true};
    int64_t length = cutter->cut.is_window ? kept : count - kept;
    int64_t from = MIN(bounded_multiply(cutter->cut.from, count) / cutter->size, count - length);
    return (Cut){.from = from, .to = from + length, .is_window = cutter->cut.is_window};
}

static bool is_selected(const Selection *selection, int64_t index) {
    return selection->mask ? selection->mask[index] : cut_keeps(&selection->run, index);
}

static const Rule *structure_here(const Cutter *cutter) {
    return cutter->in_cut_row && cutter->cut.dimension ? cutter->cut.dimension->structure : NULL;
}

static bool is_renumbered(const Cutter *cutter, size_t variable) {
    const Rule *rule = structure_here(cutter);
    return rule && rule->kind == RULE_PERMUTATION && rule->subjects[0] == variable &&
           cutter->cut.repair != REPAIR_JOIN;
}

static int64_t moved_index(const Cutter *cutter, size_t variable, int64_t value) {
    const Cut *cut = &cutter->cut;
    int base = cut->dimension->index_bases[variable];
    if (base == NO_INDEX || value < base || value - base >= cutter->size) return value;
    int64_t index =
        cutter->links.replacements ? cutter->links.replacements[value - base] : value - base;
    if (cut->is_window)
        index -= cut->from;
    else if (index >= cut->from)
        index = MAX(index - (cut->to - cut->from), cut->from);
    return base + range_clamp((Range){0, size_after(cutter) - 1}, index);
}

static int64_t within_bounds(Cutter *cutter, size_t variable, int64_t value) {
    Constraints constraints = cutter->failing->domains.of[variable].constraints;
    Range *range = &cutter->fresh.variables[variable];
    *range = RANGE_ALL;
    for (size_t i = 0; i < constraints.count; i++) {
        Inequality comparison = constraints.items[i].comparison;
        if (cutter->cut.repair != REPAIR_NONE || comparison.relation == RELATION_EQUAL)
            comparison_narrow(comparison, &cutter->fresh, variable);
    }
    return range_is_empty(*range) ? value : range_clamp(*range, value);
}

static int64_t new_value(Cutter *cutter, size_t variable, size_t position, int64_t value) {
    const Cut *cut = &cutter->cut;
    if (cut->dimension && variable == cut->dimension->variable)
        return position == cut->position ? size_after(cutter) : value;
    if (!cut->dimension || !cutter->in_cut_row) return value;
    if (expr_is_variable(cutter->links.edge_count, variable)) return cutter->links.kept_edges;
    if (is_renumbered(cutter, variable)) return value;
    if (cut->repair != REPAIR_NONE) value = moved_index(cutter, variable, value);
    return within_bounds(cutter, variable, value);
}

static const char *cut_string(Cutter *cutter, Str text, int64_t length) {
    if (length == (int64_t)text.size) return text.data;
    Cut run = run_within(cutter, (int64_t)text.size, length);
    if (run.is_window) return text.data + run.from;
    char *rest = NEW(cutter->arena, char, (size_t)length);
    memcpy(rest, text.data, (size_t)run.from);
    memcpy(rest + run.from, text.data + run.to, text.size - (size_t)run.to);
    return rest;
}

static bool copy_value(Walk *walk, size_t variable) {
    Cutter *cutter = walk->context;
    const Group *group = &walk->groups[walk->open_groups - 1];
    Selection *selection = &cutter->selections[walk->open_groups - 1];
    const Column *old = &walk->data->columns[variable];
    Column *column = &cutter->copy->columns[variable];
    size_t position = walk->taken[variable];
    bool is_element = group->step->kind == STEP_ARRAY;
    if (position >= old->numbers.count) return false;
    if (cutter->dropping || (is_element && !is_selected(selection, group->index - 1))) return true;
    if (is_element) cutter->fresh.index = range_point(++selection->copied);

    int64_t value = old->numbers.items[position];
    bool is_unused = walk->outline->sites[variable].unwritten && value == NEVER_USED;
    if (!is_unused) value = new_value(cutter, variable, position, value);
    cutter->fresh.variables[variable] = is_element || is_unused ? RANGE_ALL : range_point(value);
    PUSH(cutter->arena, &column->numbers, value);
    if (old->depths.count) PUSH(cutter->arena, &column->depths, old->depths.items[position]);
    if (!old->texts.count) return true;
    if (value < 0 || value > old->numbers.items[position]) return false;
    PUSH(cutter->arena, &column->texts, cut_string(cutter, column_text(old, position), value));
    return true;
}

static bool copy_choice(Walk *walk, const Step *choice) {
    (void)choice;
    Cutter *cutter = walk->context;
    if (walk->choices_taken >= walk->data->choices.count) return false;
    if (!cutter->dropping)
        PUSH(cutter->arena, &cutter->copy->choices, walk->data->choices.items[walk->choices_taken]);
    return true;
}

/* The edges themselves, or a list beside them with one value for each, such as their weights. */
static bool is_edge_list(const Cutter *cutter, const Step *group) {
    const Outline *outline = &cutter->failing->outline;
    const Step *edges =
        outline->rules[cutter->cut.dimension->structure - outline->spec->rules.items].group;
    return group == edges ||
           (group->repeat == edges->repeat && expr_equal(group->count, edges->count) &&
            !expr_is_variable(group->count, cutter->cut.dimension->variable));
}

static bool select_members(Walk *walk, const Group *group) {
    Cutter *cutter = walk->context;
    Selection *selection = &cutter->selections[walk->open_groups - 1];
    *selection = (Selection){0};
    if (cutter->dropping) return true;
    if (walk->open_groups > 1) cutter->fresh.index = range_point(selection[-1].copied);
    const Rule *structure = structure_here(cutter);
    if (structure) selection->first = cutter->copy->columns[structure->subjects[0]].numbers.count;
    if (structure && cutter->links.keeps_edge && is_edge_list(cutter, group->step)) {
        selection->mask = cutter->links.keeps_edge;
        return true;
    }
    int64_t kept = expr_value(group->step->count, &cutter->fresh);
    if (kept < 0 || kept > group->count) return false;
    selection->run = run_within(cutter, group->count, kept);
    return true;
}

static bool close_gaps(Walk *walk, const Group *group) {
    Cutter *cutter = walk->context;
    const Rule *rule = structure_here(cutter);
    if (cutter->dropping || !rule || !is_renumbered(cutter, rule->subjects[0]) ||
        walk->outline->rules[rule - walk->outline->spec->rules.items].group != group->step)
        return true;
    Numbers *values = &cutter->copy->columns[rule->subjects[0]].numbers;
    size_t first = cutter->selections[walk->open_groups - 1].first;
    if (values->count > first)
        links_renumber(cutter->arena, values->items + first, values->count - first,
                       expr_value(rule->left, &walk->bindings));
    return true;
}

/* Whether the row that the walk is about to begin has the cut's size. */
static bool is_cut_row(const Cutter *cutter, const Walk *walk, const Step *repeat) {
    if (!cutter->cut.dimension) return false;
    size_t variable = cutter->cut.dimension->variable;
    const Step *step = walk->outline->sites[variable].step;
    if (step->repeat != repeat) return false;
    /* For a string in an array, any row will do: nothing else depends on its length. */
    return step->kind == STEP_ARRAY || walk->taken[variable] == cutter->cut.position;
}

static bool copy_row(Walk *walk, const Group *group) {
    Cutter *cutter = walk->context;
    Selection *selection = &cutter->selections[walk->open_groups - 1];
    bool was_dropping = cutter->dropping, was_in_cut_row = cutter->in_cut_row;
    cutter->dropping = was_dropping || !is_selected(selection, group->index - 1);
    selection->copied += !cutter->dropping;
    cutter->fresh.index = range_point(selection->copied);
    for (size_t i = 0; i < group->step->variables.count; i++)
        cutter->fresh.variables[group->step->variables.items[i]] = RANGE_ALL;
    if (is_cut_row(cutter, walk, group->step)) {
        cutter->in_cut_row = true;
        cutter->links = links_after_cut(cutter->arena, walk, &cutter->cut, cutter->size);
    }
    bool going = walk_row(walk, group);
    cutter->dropping = was_dropping;
    cutter->in_cut_row = was_in_cut_row;
    return going;
}

bool cut_apply(Arena *arena, const FailingInput *failing, const InputData *data, Cut cut,
               InputData *copy) {
    static const Visitor VISITOR = {.enter = select_members,
                                    .leave = close_gaps,
                                    .row = copy_row,
                                    .choose = copy_choice,
                                    .supply = copy_value};
    size_t count = failing->spec.variables.count;
    InputData fresh = {.columns = NEW(arena, Column, count)};
    Cutter cutter = {arena, failing, cut, .copy = &fresh,
                     .fresh = {&failing->spec, NEW(arena, Range, count), range_point(1)}};
    if (cut.dimension) {
        const Numbers *sizes = &data->columns[cut.dimension->variable].numbers;
        if (cut.position >= sizes->count || cut.to > sizes->items[cut.position] ||
            cut.from >= cut.to)
            return false;
        cutter.size = sizes->items[cut.position];
        if (size_after(&cutter) < failing->limits[cut.dimension->variable].low) return false;
    }
    Walk walk = {
        .outline = &failing->outline, .data = data, .visitor = &VISITOR, .context = &cutter};
    bool copied = walk_input(arena, &walk);
    *copy = fresh;
    return copied;
}
