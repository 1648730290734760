/* Loops, repeated edges, cycles and components, in time linear in the number of edges. */
#include "input/graph.h"

#include <inttypes.h>

#include "input/cells.h"
#include "input/key_set.h"

/* Edge i joins ends[2i] and ends[2i + 1], which are numbered from 0. */
typedef struct {
    size_t *ends;
    size_t edges, vertices;
} Graph;

static size_t *new_components(Arena *arena, size_t vertices) {
    size_t *leaders = NEW(arena, size_t, vertices);
    for (size_t i = 0; i < vertices; i++) leaders[i] = i;
    return leaders;
}

static size_t leader_of(size_t *leaders, size_t vertex) {
    for (; leaders[vertex] != vertex; vertex = leaders[vertex])
        leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
}

/* Returns false if they were joined already. */
static bool join(size_t *leaders, size_t a, size_t b) {
    a = leader_of(leaders, a);
    b = leader_of(leaders, b);
    leaders[MAX(a, b)] = MIN(a, b);
    return a != b;
}

/* Numbers the vertices anew, so that those without an edge take no memory. */
static void drop_lone_vertices(Arena *arena, Graph *graph) {
    size_t count = 2 * graph->edges;
    int64_t *ends = NEW(arena, int64_t, count);
    for (size_t i = 0; i < count; i++) ends[i] = (int64_t)graph->ends[i];
    Numbers used = numbers_sorted_distinct(arena, ends, count);
    for (size_t i = 0; i < count; i++) graph->ends[i] = numbers_rank(used, ends[i]);
    graph->vertices = used.count;
}

/* Removes vertices that no edge enters, for as long as there are any. */
static bool has_directed_cycle(Arena *arena, const Graph *graph) {
    size_t *entering = NEW(arena, size_t, graph->vertices);
    size_t *last_edge = NEW(arena, size_t, graph->vertices); /* from 1; 0 is none */
    size_t *edge_before = NEW(arena, size_t, graph->edges + 1);
    size_t *removed = NEW(arena, size_t, graph->vertices), count = 0;
    for (size_t i = 0; i < graph->edges; i++) {
        edge_before[i + 1] = last_edge[graph->ends[2 * i]];
        last_edge[graph->ends[2 * i]] = i + 1;
        entering[graph->ends[2 * i + 1]]++;
    }
    for (size_t vertex = 0; vertex < graph->vertices; vertex++)
        if (!entering[vertex]) removed[count++] = vertex;
    for (size_t i = 0; i < count; i++) {
        for (size_t edge = last_edge[removed[i]]; edge; edge = edge_before[edge]) {
            size_t target = graph->ends[2 * edge - 1];
            if (--entering[target] == 0) removed[count++] = target;
        }
    }
    return count < graph->vertices;
}

/* `*edge` is the one at fault, or the first. */
static const char *find_fault(Arena *arena, Graph graph, unsigned traits, size_t *edge) {
    bool directed = traits & GRAPH_DIRECTED;
    size_t components = graph.vertices;
    if (graph.vertices > 2 * graph.edges + 1) drop_lone_vertices(arena, &graph);
    size_t *leaders = new_components(arena, graph.vertices);
    bool is_forest = (traits & GRAPH_ACYCLIC) && !directed;
    KeySet seen = {.arena = arena};
    for (*edge = 0; *edge < graph.edges; ++*edge) {
        size_t from = graph.ends[2 * *edge], to = graph.ends[2 * *edge + 1];
        uint64_t key = directed ? key_mix(key_mix(0, from), to)
                                : key_mix(key_mix(0, MIN(from, to)), MAX(from, to));
        bool joins = join(leaders, from, to);
        components -= joins;
        if (from == to && (traits & (GRAPH_SIMPLE | GRAPH_ACYCLIC))) return "this edge is a loop";
        if (is_forest && !joins) return "this edge closes a cycle";
        if (!is_forest && (traits & GRAPH_SIMPLE) && !key_set_add(&seen, key))
            return "this edge occurs twice";
    }
    *edge = 0;
    if ((traits & GRAPH_CONNECTED) && components > 1) return "the graph is not connected";
    if ((traits & GRAPH_ACYCLIC) && directed && has_directed_cycle(arena, &graph))
        return "the graph has a cycle";
    return NULL;
}

static Breach no_such_vertex(Arena *arena, int64_t value, size_t position) {
    return (Breach){str_format(arena, "there is no vertex %" PRId64, value), position};
}

Breach graph_test_edges(Arena *arena, const Walk *walk, const Group *group, const Rule *rule) {
    Range span = walk_span(walk, rule);
    Slice ends[2] = {slice_of(walk, group, rule->subjects[0]),
                     slice_of(walk, group, rule->subjects[1])};
    Graph graph = {.edges = MIN(ends[0].count, ends[1].count),
                   .vertices = (size_t)range_size(span)};
    graph.ends = NEW(arena, size_t, 2 * graph.edges);
    for (size_t i = 0; i < 2 * graph.edges; i++) {
        int64_t vertex = ends[i % 2].numbers[i / 2];
        if (!range_has(span, vertex)) return no_such_vertex(arena, vertex, ends[0].first + i / 2);
        graph.ends[i] = (size_t)bounded_subtract(vertex, span.low);
    }
    size_t edge;
    const char *fault = find_fault(arena, graph, rule->graph, &edge);
    return (Breach){fault, ends[0].first + edge};
}

Breach graph_test_parents(Arena *arena, const Walk *walk, const Group *group, const Rule *rule) {
    Range span = walk_span(walk, rule);
    Slice parents = slice_of(walk, group, rule->subjects[0]);
    size_t skipped = !rule->value, vertices = parents.count + skipped, roots = skipped;
    if ((int64_t)vertices != range_size(span))
        return (Breach){
            str_format(arena, "the list has %zu parent%s", parents.count, plural(parents.count)),
            parents.first};
    size_t *leaders = new_components(arena, vertices);
    int64_t mark = rule->value ? walk_number(walk, rule->value) : 0;
    for (size_t i = 0; i < parents.count; i++) {
        int64_t parent = parents.numbers[i];
        size_t position = parents.first + i;
        if (rule->value && parent == mark && roots == 0)
            roots++;
        else if (!range_has(span, parent))
            return rule->value && parent == mark ? (Breach){"there is a second root", position}
                                                 : no_such_vertex(arena, parent, position);
        else if (!join(leaders, i + skipped, (size_t)(parent - span.low)))
            return (Breach){"the parents form a cycle", position};
    }
    return (Breach){0};
}
