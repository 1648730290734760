/* Chooses sizes: small ones at random, and large ones as large as bounds, sums and room allow. */
#include "draw/size.h"

/* How the sizes inside the rows that a size counts are taken, while that size is chosen. */
typedef enum { INNER_SMALLEST, INNER_LARGEST } Inner;

int64_t draw_room(PlanSize size) {
    return size >= PLAN_PART ? LARGEST_GENERATED_INPUT / 2 : INT64_C(20000);
}

static int64_t bytes_of_value(const Domains *domains, const Bindings *bindings, size_t variable) {
    if (domains->outline->sites[variable].unwritten) return 0;
    if (spec_is_string(bindings->spec, variable))
        return bounded_add(bindings->variables[variable].high, 1);
    int64_t bytes = 2;
    for (int64_t rest = domains->ranges[variable].high; rest > 9; rest /= 10) bytes++;
    return bytes;
}

static int64_t bytes_of_step(const Domains *domains, Bindings *bindings, const Step *step);

static int64_t bytes_of_body(const Domains *domains, Bindings *bindings, const Step *parent) {
    int64_t bytes = 0;
    for (size_t i = 0; i < parent->body.count; i++) {
        int64_t more = bytes_of_step(domains, bindings, parent->body.items[i]);
        bytes = parent->kind == STEP_CHOICE ? MAX(bytes, more) : bounded_add(bytes, more);
    }
    return MAX(bytes, 1);
}

static int64_t bytes_of_step(const Domains *domains, Bindings *bindings, const Step *step) {
    int64_t count = step->count ? MAX(expr_range(step->count, bindings, 0).high, 0) : 1;
    if (step->kind == STEP_VALUE || step->kind == STEP_ARRAY)
        return bounded_multiply(count, bytes_of_value(domains, bindings, step->variable));
    Range outer_index = bindings->index;
    if (step->kind == STEP_REPEAT) bindings->index = (Range){1, MAX(count, 1)};
    int64_t bytes = bounded_multiply(count, bytes_of_body(domains, bindings, step));
    bindings->index = outer_index;
    return bytes;
}

/* Binds a size to what is nearest to `wanted` among the values that are left for it. */
static void suppose(const Domains *domains, Bindings *bindings, size_t variable, int64_t wanted) {
    domains_narrow(domains, bindings, variable);
    Range range = bindings->variables[variable];
    if (range_is_empty(range)) range = domains->ranges[variable];
    bindings->variables[variable] = range_point(range_clamp(range, wanted));
}

int64_t draw_smallest_bytes(Arena *arena, const Domains *domains) {
    const Outline *outline = domains->outline;
    size_t count = outline->spec->variables.count;
    Bindings bindings = {outline->spec, NEW(arena, Range, count), {1, UNBOUNDED}};
    for (size_t v = 0; v < count; v++) bindings.variables[v] = domains->ranges[v];
    for (size_t v = 0; v < count; v++)
        if (outline->sites[v].is_size) suppose(domains, &bindings, v, -UNBOUNDED);
    return bytes_of_step(domains, &bindings, outline->input);
}

typedef struct {
    Drawer *drawer;
    size_t variable;
    const Step *repeat; /* whose row it is in */
    Inner inner;
} Sizing;

static bool is_open_size(const Sizing *sizing, size_t other) {
    return other != sizing->variable && sizing->drawer->outline->sites[other].is_size &&
           !sizing->drawer->walk.known[other];
}

static bool is_beside(const Sizing *sizing, size_t other) {
    const Step *step = sizing->drawer->outline->sites[other].step;
    return step->repeat == sizing->repeat && step->kind == STEP_VALUE;
}

static void forget_open_sizes(const Sizing *sizing) {
    Drawer *drawer = sizing->drawer;
    Indexes variables = sizing->repeat->variables;
    for (size_t i = 0; i < variables.count; i++)
        if (is_open_size(sizing, variables.items[i]))
            drawer->walk.bindings.variables[variables.items[i]] =
                drawer->domains->ranges[variables.items[i]];
}

/* Whether the sizes beside it could be as large: under n*m <= 10^6, n stops at 1000. */
static bool leaves_equal_share(const Sizing *sizing, int64_t size) {
    Drawer *drawer = sizing->drawer;
    Bindings *bindings = &drawer->walk.bindings;
    Indexes variables = sizing->repeat->variables;
    for (size_t i = 0; i < variables.count; i++) {
        size_t other = variables.items[i];
        if (is_open_size(sizing, other) && is_beside(sizing, other))
            bindings->variables[other] =
                range_point(range_clamp(drawer->domains->ranges[other], size));
    }
    bool leaves = true;
    Constraints constraints = drawer->domains->of[sizing->variable].constraints;
    for (size_t i = 0; i < constraints.count; i++) {
        Inequality limit = constraints.items[i].comparison;
        if (relation_ascends(limit.relation) && limit.right->kind == EXPR_NUMBER)
            leaves &= comparison_can_hold(limit, bindings);
    }
    Indexes rules = drawer->outline->sites[sizing->variable].rules;
    SumLeft left;
    for (size_t i = 0; i < rules.count; i++) {
        if (!draw_sum_left(drawer, rules.items[i], &left)) continue;
        Inequality sum = drawer->outline->rules[rules.items[i]].comparison;
        int64_t share = left.rest.range.low / bounded_add(left.later_terms, 1);
        leaves &= !relation_limits_above(sum.relation) ||
                  expr_amount(sum.left, bindings).range.low <= share;
    }
    forget_open_sizes(sizing);
    return leaves;
}

/* Whether the last member of `group` still gets a part of each sum of sizes. */
static bool needs_all_members(const Sizing *sizing, const Step *group) {
    const Outline *outline = sizing->drawer->outline;
    const Bindings *bindings = &sizing->drawer->walk.bindings;
    if (!expr_uses(group->count, sizing->variable)) return true;
    int64_t earlier = expr_range(group->count, bindings, 0).low - 1;
    for (size_t i = 0; i < outline->spec->rules.count; i++) {
        const RuleSite *site = &outline->rules[i];
        if (outline->spec->rules.items[i].kind != RULE_SUM || !outline->sites[site->last].is_size)
            continue;
        const Step *step = outline->sites[site->last].step;
        if ((step != group && step->repeat != group) ||
            !relation_limits_above(site->comparison.relation))
            continue;
        int64_t each = expr_range(site->comparison.left, bindings, 0).low;
        if (bounded_multiply(earlier, each) >= expr_range(site->comparison.right, bindings, 0).high)
            return false;
    }
    return true;
}

static bool size_fits(const Sizing *sizing, int64_t size) {
    Drawer *drawer = sizing->drawer;
    Bindings *bindings = &drawer->walk.bindings;
    Indexes variables = sizing->repeat->variables;
    bool is_greedy = drawer->plan.shape == SHAPE_TALL ||
                     (drawer->plan.shape == SHAPE_MOST_TESTS && !sizing->repeat->repeat);
    bindings->variables[sizing->variable] = range_point(size);
    if (!is_greedy && !leaves_equal_share(sizing, size)) return false;
    for (size_t i = 0; i < variables.count; i++)
        if (is_open_size(sizing, variables.items[i]) && is_beside(sizing, variables.items[i]))
            suppose(drawer->domains, bindings, variables.items[i], is_greedy ? 0 : size);
    for (size_t i = 0; i < variables.count; i++)
        if (is_open_size(sizing, variables.items[i]) && !is_beside(sizing, variables.items[i]))
            suppose(drawer->domains, bindings, variables.items[i],
                    sizing->inner == INNER_LARGEST ? UNBOUNDED : 0);
    bool fits = bytes_of_body(drawer->domains, bindings, sizing->repeat) <=
                drawer->rooms[sizing->repeat->depth];
    for (size_t i = 0; i < sizing->repeat->body.count && sizing->inner == INNER_LARGEST; i++)
        fits &= needs_all_members(sizing, sizing->repeat->body.items[i]);
    forget_open_sizes(sizing);
    return fits;
}

int64_t draw_largest_size(Drawer *drawer, size_t variable, Range range) {
    const Step *step = drawer->outline->sites[variable].step;
    if (step->kind == STEP_ARRAY)
        return range_clamp(range, drawer->rooms[drawer->walk.open_groups - 1]);
    Sizing sizing = {drawer, variable, step->repeat, INNER_SMALLEST};
    if (drawer->styles[variable].counts_sized_rows && drawer_is_large(drawer) &&
        drawer->plan.shape != SHAPE_MOST_TESTS) {
        sizing.inner = INNER_LARGEST;
        range.low = range_clamp(range, 1);
    }
    if (range.low == range.high || size_fits(&sizing, range.high)) return range.high;
    while (range.high - range.low > 1) {
        int64_t middle = range.low + (range.high - range.low) / 2;
        if (size_fits(&sizing, middle))
            range.low = middle;
        else
            range.high = middle;
    }
    return range.low;
}

/* If the variable is a graph's number of vertices: the fewest that can have all its edges. */
static int64_t most_dense_vertices(const Drawer *drawer, size_t variable) {
    Bindings limits = {drawer->spec, drawer->domains->ranges, {1, UNBOUNDED}};
    for (size_t i = 0; i < drawer->spec->rules.count; i++) {
        const Rule *rule = &drawer->spec->rules.items[i];
        if (rule->kind != RULE_GRAPH || !expr_uses(rule->right, variable)) continue;
        int64_t edges = expr_range(drawer->outline->rules[i].group->count, &limits, 0).high;
        int64_t vertices = 2;
        while (vertices * (vertices - 1) / 2 < MIN(edges, LARGEST_GENERATED_INPUT)) vertices++;
        return vertices;
    }
    return UNBOUNDED;
}

static int64_t large_size(Drawer *drawer, size_t variable, Range range) {
    if (drawer->size_caps) range.high = range_clamp(range, drawer->size_caps[variable]);
    if (drawer->plan.shape == SHAPE_DENSE)
        range.high = range_clamp(range, most_dense_vertices(drawer, variable));
    int64_t size = draw_largest_size(drawer, variable, range);
    if (drawer->failures < PATIENT_TRIES) return size;
    int halvings = MIN((drawer->failures - PATIENT_TRIES) / 2, 62);
    int64_t most =
        range_clamp(range, MAX(size >> halvings, MIN(size, range.low + drawer->failures)));
    return random_in(&drawer->random, (Range){range_clamp(range, most / 2), most});
}

static bool counts_edges(const Drawer *drawer, size_t variable) {
    for (size_t i = 0; i < drawer->spec->rules.count; i++)
        if (drawer->spec->rules.items[i].kind == RULE_GRAPH &&
            expr_uses(drawer->outline->rules[i].group->count, variable) &&
            !expr_uses(drawer->spec->rules.items[i].right, variable))
            return true;
    return false;
}

static int64_t small_size(Drawer *drawer, size_t variable, Range range) {
    static const int64_t USUAL_MOST[] = {
        [PLAN_SMALLEST] = 0, [PLAN_TINY] = 4, [PLAN_SMALL] = 10, [PLAN_MEDIUM] = 100};
    int64_t most = USUAL_MOST[drawer->plan.size];
    int64_t slack = (int64_t)drawer->failures * drawer->failures / 4;
    bool is_edges = counts_edges(drawer, variable);
    if (is_edges) most *= 2;
    range.high =
        range_clamp(range, bounded_add(MAX(most, bounded_add(range.low, most / 2)), slack));
    /* The larger of two draws: the smallest sizes have few inputs, and are soon all tried. */
    int64_t size = random_in(&drawer->random, range);
    int64_t other = random_in(&drawer->random, range);
    if (is_edges && drawer->plan.shape == SHAPE_DENSE) size = range.high;
    return draw_largest_size(drawer, variable, (Range){range.low, MAX(size, other)});
}

int64_t draw_size(Drawer *drawer, size_t variable, Range range) {
    PlanShape shape = drawer->plan.shape;
    if (range.low == range.high) return range.low;
    if ((shape == SHAPE_TALL || shape == SHAPE_WIDE) && !drawer->failures) {
        const VariableSite *sites = drawer->outline->sites;
        size_t first = plan_shape_subject(drawer->domains, shape);
        if (first != NO_VARIABLE && sites[first].line == sites[variable].line &&
            (variable == first) == (shape == SHAPE_WIDE))
            return range_clamp(range, 1);
    }
    return drawer_is_large(drawer) ? large_size(drawer, variable, range)
                                   : small_size(drawer, variable, range);
}
