/* Loops, repeated edges, cycles and components, in time linear in the number of edges. */
#include "input/graph.h"

#include "input/numbers.h"
#include "input/spec.h"

size_t *components_new(Arena *arena, size_t vertices) {
    size_t *leaders = NEW(arena, size_t, vertices);
    for (size_t i = 0; i < vertices; i++) leaders[i] = i;
    return leaders;
}

static size_t leader_of(size_t *leaders, size_t vertex) {
    for (; leaders[vertex] != vertex; vertex = leaders[vertex])
        leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
}

bool components_join(size_t *leaders, size_t a, size_t b) {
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

const char *graph_find_fault(Arena *arena, Graph graph, unsigned traits, size_t *edge) {
    bool directed = traits & GRAPH_DIRECTED;
    size_t components = graph.vertices;
    if (graph.vertices > 2 * graph.edges + 1) drop_lone_vertices(arena, &graph);
    size_t *leaders = components_new(arena, graph.vertices);
    bool is_forest = (traits & GRAPH_ACYCLIC) && !directed;
    KeySet seen = {.arena = arena};
    for (*edge = 0; *edge < graph.edges; ++*edge) {
        size_t from = graph.ends[2 * *edge], to = graph.ends[2 * *edge + 1];
        uint64_t key = directed ? key_mix(key_mix(0, from), to)
                                : key_mix(key_mix(0, MIN(from, to)), MAX(from, to));
        bool joins = components_join(leaders, from, to);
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
