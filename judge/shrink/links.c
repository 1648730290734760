/* Finds a replacement for each removed vertex, and the edges that survive. */
#include "shrink/links.h"

#include "input/key_set.h"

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

Links links_after_cut(Arena *arena, const Walk *walk, const Cut *cut, int64_t size) {
    const Rule *rule = cut->dimension->structure;
    Links links = {0};
    if (!rule || size > MOST_LINKED_VERTICES) return links;
    const Step *group = walk->outline->rules[rule - walk->outline->spec->rules.items].group;
    Bindings bindings = look_ahead(arena, walk, group->repeat);
    Range span = {expr_range(rule->left, &bindings, 0).low,
                  expr_range(rule->right, &bindings, 0).low};
    Linker linker = {.cut = cut,
                     .count = (size_t)expr_range(group->count, &bindings, 0).low,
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

void links_renumber(Arena *arena, int64_t *values, size_t count, int64_t first) {
    Numbers sorted = numbers_sorted_distinct(arena, values, count);
    for (size_t i = 0; i < count; i++) values[i] = first + (int64_t)numbers_rank(sorted, values[i]);
}
