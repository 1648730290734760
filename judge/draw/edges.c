/* Draws trees and graphs. Vertices are numbered from 0 here, and a parent comes before its child.
 */
#include "draw/generator.h"

typedef struct {
    Generator *generator;
    PlanShape shape;
    int64_t vertices;
    bool is_simple, has_loops;
    bool is_ordered; /* an edge and its reverse are different edges */
    int64_t *from, *to;
    size_t count, wanted;
    KeySet seen;
} Edges;

/* A random tree is shallow. One whose parents are among the last few vertices is deep. */
static int64_t draw_reach(Generator *generator) {
    enum { DEEP_PERCENT = 30 };
    bool is_deep =
        !generator_is_large(generator) && random_chance(&generator->random, DEEP_PERCENT);
    return is_deep ? 3 : UNBOUNDED;
}

static int64_t draw_parent(Random *random, PlanShape shape, int64_t reach, int64_t child) {
    switch (shape) {
    case SHAPE_PATH: return child - 1;
    case SHAPE_STAR: return 0;
    case SHAPE_CATERPILLAR: return child % 2 ? child - 1 : child - 2;
    case SHAPE_BINARY: return (child - 1) / 2;
    default: return random_in(random, (Range){MAX(child - reach, 0), child - 1});
    }
}

static void add_edge(Edges *edges, int64_t from, int64_t to) {
    if (from == to && !edges->has_loops) return;
    if (!edges->is_ordered && from > to) {
        add_edge(edges, to, from);
        return;
    }
    uint64_t key = key_mix(key_mix(0, (uint64_t)from), (uint64_t)to);
    if (edges->is_simple && !key_set_add(&edges->seen, key)) return;
    edges->from[edges->count] = from;
    edges->to[edges->count++] = to;
}

/* With fewer edges than a tree needs, the tree is on some of the vertices, or is a forest. */
static void add_tree(Edges *edges) {
    Random *random = &edges->generator->random;
    int64_t reach = draw_reach(edges->generator);
    int64_t children = MIN(edges->vertices - 1, 2 * (int64_t)edges->wanted);
    if (edges->shape != SHAPE_RANDOM) children = MIN(children, (int64_t)edges->wanted);
    for (int64_t child = 1; child <= children; child++) {
        size_t left = (size_t)(children - child + 1);
        if (random_below(random, left) >= edges->wanted - edges->count) continue;
        add_edge(edges, draw_parent(random, edges->shape, reach, child), child);
    }
}

/* Short edges first, so that a long graph stays long. */
static void add_short_edges(Edges *edges) {
    for (int64_t gap = 1; edges->count < edges->wanted && gap < edges->vertices; gap++) {
        for (int64_t from = 0; from + gap < edges->vertices && edges->count < edges->wanted;
             from++) {
            add_edge(edges, from, from + gap);
            if (edges->is_ordered && edges->count < edges->wanted)
                add_edge(edges, from + gap, from);
        }
    }
}

static void add_from_all_pairs(Edges *edges) {
    size_t all = (size_t)(edges->vertices * edges->vertices);
    int64_t *pairs = NEW(edges->generator->arena, int64_t, all);
    for (size_t i = 0; i < all; i++) pairs[i] = (int64_t)i;
    random_shuffle(&edges->generator->random, pairs, all);
    for (size_t i = 0; i < all && edges->count < edges->wanted; i++)
        add_edge(edges, pairs[i] / edges->vertices, pairs[i] % edges->vertices);
}

static void add_other_edges(Edges *edges) {
    enum { FEWEST_PAIRS_EACH = 3 }; /* with fewer, random edges would clash too often */
    Random *random = &edges->generator->random;
    Range all = {0, edges->vertices - 1};
    int64_t pairs =
        bounded_multiply(edges->vertices, edges->vertices - 1) / (edges->is_ordered ? 1 : 2);
    if (edges->shape == SHAPE_PATH) add_short_edges(edges);
    if (edges->is_simple && pairs / FEWEST_PAIRS_EACH <= (int64_t)edges->wanted) {
        add_from_all_pairs(edges);
        return;
    }
    while (edges->count < edges->wanted && (pairs > 0 || edges->has_loops)) {
        int64_t from = random_in(random, all);
        add_edge(edges, from, random_in(random, all));
    }
}

/* Whether the rules allow an edge from the vertex `from` to the vertex `to`, counted from 0. */
static bool allows_edge(Generator *generator, const Rule *rule, int64_t from, int64_t to) {
    Bindings *bindings = &generator->walk.bindings;
    const Range *ranges = generator->domains->ranges;
    size_t u = rule->subjects[0], v = rule->subjects[1];
    Constraints constraints = generator->domains->of[v].constraints;
    bool allowed = true;
    bindings->variables[u] = range_point(from);
    bindings->variables[v] = range_point(to);
    for (size_t i = 0; i < constraints.count; i++) {
        Inequality comparison = constraints.items[i].comparison;
        if (expr_uses(comparison.left, u) || expr_uses(comparison.right, u))
            allowed &= comparison_can_hold(comparison, bindings);
    }
    bindings->variables[u] = ranges[u];
    bindings->variables[v] = ranges[v];
    return allowed;
}

/* New numbers for the vertices, or NULL to keep them. The first `kept` stay as they are. */
static int64_t *draw_labels(Generator *generator, int64_t vertices, size_t edges, size_t kept) {
    if (vertices > 4 * (int64_t)edges + 16) return NULL;
    int64_t *labels = NEW(generator->arena, int64_t, (size_t)vertices);
    for (int64_t i = 0; i < vertices; i++) labels[i] = i;
    random_shuffle(&generator->random, labels + kept, (size_t)vertices - kept);
    return labels;
}

/* Which way round an edge is written. */
typedef enum { TURN_NEVER, TURN_ALWAYS, TURN_AT_RANDOM, TURN_TO_RISE, TURN_TO_FALL } Turn;

static Turn turn_of(Generator *generator, const Rule *rule) {
    const InputSpec *spec = generator->spec;
    if (!allows_edge(generator, rule, 1, 0)) return TURN_TO_RISE;
    if (!allows_edge(generator, rule, 0, 1)) return TURN_TO_FALL;
    if (spec_rule_about(spec, RULE_DISTINCT, rule->subjects[1])) return TURN_NEVER;
    if (spec_rule_about(spec, RULE_DISTINCT, rule->subjects[0])) return TURN_ALWAYS;
    return rule->graph & GRAPH_DIRECTED ? TURN_NEVER : TURN_AT_RANDOM;
}

static void write_edges(const Edges *edges, const Rule *rule, Turn turn, int64_t first_vertex) {
    Generator *generator = edges->generator;
    const InputSpec *spec = generator->spec;
    bool is_rooted = spec_rule_about(spec, RULE_DISTINCT, rule->subjects[0]) ||
                     spec_rule_about(spec, RULE_DISTINCT, rule->subjects[1]);
    bool keeps_direction = turn >= TURN_TO_RISE && (is_rooted || (rule->graph & GRAPH_DIRECTED));
    /* A search starts at the first vertex, so a large shape keeps its numbers, and its order. */
    bool is_plain = generator_is_large(generator) && edges->shape != SHAPE_RANDOM;
    int64_t *labels = is_plain || keeps_direction
                          ? NULL
                          : draw_labels(generator, edges->vertices, edges->count, is_rooted);
    int64_t *order = NEW(generator->arena, int64_t, edges->count);
    for (size_t i = 0; i < edges->count; i++) order[i] = (int64_t)i;
    if (!is_plain) random_shuffle(&generator->random, order, edges->count);
    int64_t *u = arrange_values(generator, rule->subjects[0], edges->count);
    int64_t *v = arrange_values(generator, rule->subjects[1], edges->count);
    for (size_t i = 0; i < edges->count; i++) {
        int64_t from = edges->from[order[i]], to = edges->to[order[i]];
        if (labels) {
            from = labels[from];
            to = labels[to];
        }
        bool turns = turn == TURN_ALWAYS || (turn == TURN_TO_RISE && from > to) ||
                     (turn == TURN_TO_FALL && from < to) ||
                     (turn == TURN_AT_RANDOM && !is_plain && random_coin(&generator->random));
        u[i] = first_vertex + (turns ? to : from);
        v[i] = first_vertex + (turns ? from : to);
    }
}

static bool has_distinct_ends(const InputSpec *spec, const Rule *graph) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_DISTINCT && rule->subject_count == 2 &&
            rule_uses(rule, graph->subjects[0]) && rule_uses(rule, graph->subjects[1]))
            return true;
    }
    return false;
}

bool arrange_edges(Generator *generator, const Rule *rule, size_t count) {
    Range span = walk_span(&generator->walk, rule);
    bool is_acyclic = rule->graph & GRAPH_ACYCLIC, is_directed = rule->graph & GRAPH_DIRECTED;
    bool is_forest = is_acyclic && !is_directed;
    Turn turn = turn_of(generator, rule);
    Edges edges = {.generator = generator,
                   .shape = generator->styles[rule->subjects[0]].shape,
                   .vertices = range_size(span),
                   .is_simple = !is_forest && ((rule->graph & GRAPH_SIMPLE) ||
                                               has_distinct_ends(generator->spec, rule)),
                   .has_loops = !(rule->graph & GRAPH_SIMPLE) && !is_acyclic &&
                                allows_edge(generator, rule, 0, 0),
                   .is_ordered = !is_acyclic && turn < TURN_TO_RISE &&
                                 (is_directed || !(rule->graph & GRAPH_SIMPLE)),
                   .from = NEW(generator->arena, int64_t, count),
                   .to = NEW(generator->arena, int64_t, count),
                   .wanted = count,
                   .seen = {.arena = generator->arena}};
    if (edges.vertices == 0) return false;
    if (edges.shape == SHAPE_DENSE) edges.shape = SHAPE_RANDOM;
    if (is_forest || (rule->graph & GRAPH_CONNECTED) || edges.shape != SHAPE_RANDOM ||
        generator_is_large(generator) || random_coin(&generator->random))
        add_tree(&edges);
    if (!is_forest && edges.count < count) add_other_edges(&edges);
    if (edges.count < count) return false;
    write_edges(&edges, rule, turn, span.low);
    return true;
}

static bool depends_on_index(const Domain *domain) {
    for (size_t i = 0; i < domain->constraints.count; i++) {
        Inequality comparison = domain->constraints.items[i].comparison;
        if (expr_uses_index(comparison.left) || expr_uses_index(comparison.right)) return true;
    }
    return false;
}

bool arrange_parents(Generator *generator, const Rule *rule, size_t count) {
    size_t variable = rule->subjects[0], skipped = !rule->value;
    const Style *style = &generator->styles[variable];
    Range span = walk_span(&generator->walk, rule);
    int64_t vertices = range_size(span), reach = draw_reach(generator);
    if (vertices != (int64_t)(count + skipped)) return false;
    bool keeps_numbers = depends_on_index(&generator->domains->of[variable]) || style->order ||
                         (generator_is_large(generator) && style->shape != SHAPE_RANDOM);
    size_t kept = skipped || spec_rule_about(generator->spec, RULE_CELLS, variable);
    const int64_t *labels = keeps_numbers ? NULL : draw_labels(generator, vertices, count, kept);
    int64_t *parents = arrange_values(generator, variable, count);
    if (rule->value) parents[labels ? labels[0] : 0] = walk_number(&generator->walk, rule->value);
    for (int64_t child = 1; child < vertices; child++) {
        int64_t parent = draw_parent(&generator->random, style->shape, reach, child);
        parents[(size_t)(labels ? labels[child] : child) - skipped] =
            span.low + (labels ? labels[parent] : parent);
    }
    return true;
}
