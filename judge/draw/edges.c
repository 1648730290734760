/* Vertices are numbered from 0 here, and a parent comes before its child. */
#include "draw/edges.h"

typedef struct {
    Drawer *drawer;
    PlanShape shape;
    int64_t vertices;
    bool is_simple, has_loops;
    bool is_ordered; /* an edge and its reverse are different edges */
    int64_t *from, *to;
    size_t count, wanted;
    KeySet seen;
} Edges;

/* A random tree is shallow. One whose parents are among the last few vertices is deep. */
static int64_t draw_reach(Drawer *drawer) {
    enum { DEEP_PERCENT = 30 };
    bool is_deep = !drawer_is_large(drawer) && random_chance(&drawer->random, DEEP_PERCENT);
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
    Random *random = &edges->drawer->random;
    int64_t reach = draw_reach(edges->drawer);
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
    int64_t *pairs = NEW(edges->drawer->arena, int64_t, all);
    for (size_t i = 0; i < all; i++) pairs[i] = (int64_t)i;
    random_shuffle(&edges->drawer->random, pairs, all);
    for (size_t i = 0; i < all && edges->count < edges->wanted; i++)
        add_edge(edges, pairs[i] / edges->vertices, pairs[i] % edges->vertices);
}

static void add_other_edges(Edges *edges) {
    enum { FEWEST_PAIRS_EACH = 3 }; /* with fewer, random edges would clash too often */
    Random *random = &edges->drawer->random;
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
static bool allows_edge(Drawer *drawer, const Rule *rule, int64_t from, int64_t to) {
    Bindings *bindings = &drawer->walk.bindings;
    const Range *ranges = drawer->domains->ranges;
    size_t u = rule->subjects[0], v = rule->subjects[1];
    Constraints constraints = drawer->domains->of[v].constraints;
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

/* A search starts at the first vertex, so a large shape has a plan for its numbers and order. */
static PlanEdges edges_plan(const Drawer *drawer, PlanShape shape) {
    return drawer_is_large(drawer) && shape != SHAPE_RANDOM ? drawer->plan.edges : EDGES_SHUFFLED;
}

/* New numbers for the vertices, or NULL to keep them. `kept` is 1 if the first stays first. */
static int64_t *draw_labels(Drawer *drawer, int64_t vertices, size_t edges, size_t kept) {
    if (vertices > 4 * (int64_t)edges + 16) return NULL;
    int64_t *labels = NEW(drawer->arena, int64_t, (size_t)vertices);
    for (int64_t i = (int64_t)kept; i < vertices; i++) labels[i] = vertices - 1 - i + (int64_t)kept;
    if (drawer->plan.edges != EDGES_FROM_LAST_VERTEX)
        random_shuffle(&drawer->random, labels + kept, (size_t)vertices - kept);
    return labels;
}

/* Which way round an edge is written. Down is from the parent to the child, and rising is from the
 * lower number. */
typedef enum {
    DIRECTION_DOWN,
    DIRECTION_UP,
    DIRECTION_RANDOM,
    DIRECTION_RISING,
    DIRECTION_FALLING
} Direction;

static bool is_by_number(Direction direction) {
    return direction == DIRECTION_RISING || direction == DIRECTION_FALLING;
}

static Direction direction_of(Drawer *drawer, const Rule *rule) {
    const InputSpec *spec = drawer->spec;
    if (!allows_edge(drawer, rule, 1, 0)) return DIRECTION_RISING;
    if (!allows_edge(drawer, rule, 0, 1)) return DIRECTION_FALLING;
    if (spec_rule_about(spec, RULE_DISTINCT, rule->subjects[1])) return DIRECTION_DOWN;
    if (spec_rule_about(spec, RULE_DISTINCT, rule->subjects[0])) return DIRECTION_UP;
    return rule->graph & GRAPH_DIRECTED ? DIRECTION_DOWN : DIRECTION_RANDOM;
}

static void write_edges(const Edges *edges, const Rule *rule, Direction direction,
                        int64_t first_vertex) {
    Drawer *drawer = edges->drawer;
    const InputSpec *spec = drawer->spec;
    bool is_rooted = spec_rule_about(spec, RULE_DISTINCT, rule->subjects[0]) ||
                     spec_rule_about(spec, RULE_DISTINCT, rule->subjects[1]);
    bool keeps_direction = is_by_number(direction) && (is_rooted || (rule->graph & GRAPH_DIRECTED));
    PlanEdges plan = edges_plan(drawer, edges->shape);
    bool is_plain = plan != EDGES_SHUFFLED;
    int64_t *labels = plan <= EDGES_BACKWARDS || keeps_direction
                          ? NULL
                          : draw_labels(drawer, edges->vertices, edges->count, is_rooted);
    int64_t *order = NEW(drawer->arena, int64_t, edges->count);
    for (size_t i = 0; i < edges->count; i++)
        order[i] = (int64_t)(plan == EDGES_BACKWARDS ? edges->count - 1 - i : i);
    if (!is_plain) random_shuffle(&drawer->random, order, edges->count);
    int64_t *u = arrange_values(drawer, rule->subjects[0], edges->count);
    int64_t *v = arrange_values(drawer, rule->subjects[1], edges->count);
    for (size_t i = 0; i < edges->count; i++) {
        int64_t from = edges->from[order[i]], to = edges->to[order[i]];
        if (labels) {
            from = labels[from];
            to = labels[to];
        }
        bool turns = direction == DIRECTION_UP || (direction == DIRECTION_RISING && from > to) ||
                     (direction == DIRECTION_FALLING && from < to) ||
                     (direction == DIRECTION_RANDOM && !is_plain && random_coin(&drawer->random));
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

bool arrange_edges(Drawer *drawer, const Rule *rule, size_t count) {
    Range span = rule_span(rule, &drawer->walk.bindings);
    bool is_acyclic = rule->graph & GRAPH_ACYCLIC, is_directed = rule->graph & GRAPH_DIRECTED;
    bool is_forest = is_acyclic && !is_directed;
    Direction direction = direction_of(drawer, rule);
    Edges edges = {.drawer = drawer,
                   .shape = drawer->styles[rule->subjects[0]].shape,
                   .vertices = range_size(span),
                   .is_simple = !is_forest && ((rule->graph & GRAPH_SIMPLE) ||
                                               has_distinct_ends(drawer->spec, rule)),
                   .has_loops = !(rule->graph & GRAPH_SIMPLE) && !is_acyclic &&
                                allows_edge(drawer, rule, 0, 0),
                   .is_ordered = !is_acyclic && !is_by_number(direction) &&
                                 (is_directed || !(rule->graph & GRAPH_SIMPLE)),
                   .from = NEW(drawer->arena, int64_t, count),
                   .to = NEW(drawer->arena, int64_t, count),
                   .wanted = count,
                   .seen = {.arena = drawer->arena}};
    if (edges.vertices == 0) return false;
    if (edges.shape == SHAPE_DENSE) edges.shape = SHAPE_RANDOM;
    if (is_forest || (rule->graph & GRAPH_CONNECTED) || edges.shape != SHAPE_RANDOM ||
        drawer_is_large(drawer) || random_coin(&drawer->random))
        add_tree(&edges);
    if (!is_forest && edges.count < count) add_other_edges(&edges);
    if (edges.count < count) return false;
    write_edges(&edges, rule, direction, span.low);
    return true;
}

static bool depends_on_index(const Domain *domain) {
    for (size_t i = 0; i < domain->constraints.count; i++) {
        Inequality comparison = domain->constraints.items[i].comparison;
        if (expr_uses_index(comparison.left) || expr_uses_index(comparison.right)) return true;
    }
    return false;
}

bool arrange_parents(Drawer *drawer, const Rule *rule, size_t count) {
    size_t variable = rule->subjects[0], skipped = !rule->value;
    const Style *style = &drawer->styles[variable];
    Range span = rule_span(rule, &drawer->walk.bindings);
    int64_t vertices = range_size(span), reach = draw_reach(drawer);
    if (vertices != (int64_t)(count + skipped)) return false;
    bool keeps_numbers = depends_on_index(&drawer->domains->of[variable]) || style->order ||
                         edges_plan(drawer, style->shape) == EDGES_AS_BUILT;
    size_t kept = skipped || spec_rule_about(drawer->spec, RULE_CELLS, variable);
    const int64_t *labels = keeps_numbers ? NULL : draw_labels(drawer, vertices, count, kept);
    int64_t *parents = arrange_values(drawer, variable, count);
    if (rule->value)
        parents[labels ? labels[0] : 0] = expr_value(rule->value, &drawer->walk.bindings);
    for (int64_t child = 1; child < vertices; child++) {
        int64_t parent = draw_parent(&drawer->random, style->shape, reach, child);
        parents[(size_t)(labels ? labels[child] : child) - skipped] =
            span.low + (labels ? labels[parent] : parent);
    }
    return true;
}
