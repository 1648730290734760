/* The order of a search, and which shapes mean something for a spec. */
#include "draw/plan.h"

#include "input/random.h"

enum {
    FEWEST_COLLIDING_KEYS = 5000, /* fewer cost no time, even if all collide */
    MOST_GRID_SYMBOLS = 10,       /* a matrix of larger numbers is no maze */
};

const ShapeWords SHAPE_WORDS[] = {
    [SHAPE_RANDOM] = {NULL, "random"},
    [SHAPE_EQUAL] = {"all of @ is equal", "all equal"},
    [SHAPE_SORTED] = {"@ is sorted", "sorted"},
    [SHAPE_REVERSED] = {"@ is sorted in reverse", "reversed"},
    [SHAPE_ALTERNATING] = {"@ alternates between low and high", "alternating"},
    [SHAPE_COLLIDING] = {"@ has keys that collide in a C++ unordered_map", "colliding in C++"},
    [SHAPE_COLLIDING_PYTHON] = {"@ has keys that collide in a Python dict", "colliding in Python"},
    [SHAPE_PATH] = {"the edges form a long path", "path"},
    [SHAPE_STAR] = {"the edges form a star", "star"},
    [SHAPE_CATERPILLAR] = {"the edges form a path with a leaf on each vertex", "caterpillar"},
    [SHAPE_BINARY] = {"the edges form a balanced binary tree", "binary tree"},
    [SHAPE_DENSE] = {"the graph is dense", "dense graph"},
    [SHAPE_WHOLE_RANGE] = {"each query spans nearly the whole range", "whole ranges"},
    [SHAPE_OPEN] = {"the grid has no walls", "open grid"},
    [SHAPE_SERPENTINE] = {"the grid is one winding path", "winding grid"},
    [SHAPE_TALL] = {NULL, "tall"},
    [SHAPE_WIDE] = {NULL, "wide"},
    [SHAPE_MOST_TESTS] = {NULL, "most tests"},
};
_Static_assert(COUNT(SHAPE_WORDS) == SHAPE_COUNT, "each shape needs its words");

/* Most wrong answers show on a few values with ties, so those come first and most often. */
InputPlan plan_for_round(uint64_t round) {
    static const InputPlan OPENING[] = {
        {.size = PLAN_SMALLEST, .values = VALUES_SMALLEST},
        {.size = PLAN_SMALLEST, .values = VALUES_LARGEST},
        {.size = PLAN_TINY, .values = VALUES_TIES},
        {.size = PLAN_TINY, .values = VALUES_BOUNDS},
        {.size = PLAN_TINY, .values = VALUES_NEAR_ZERO},
        {.size = PLAN_SMALL, .values = VALUES_MODEST},
        {.size = PLAN_SMALL, .values = VALUES_LARGEST},
        {.size = PLAN_SMALL, .values = VALUES_RANDOM},
    };
    static const PlanSize SIZES[] = {PLAN_TINY,  PLAN_SMALL,  PLAN_TINY,  PLAN_SMALL,
                                     PLAN_SMALL, PLAN_MEDIUM, PLAN_MEDIUM};
    static const PlanValues VALUES[] = {
        VALUES_TIES,      VALUES_TIES,   VALUES_TIES,    VALUES_MODEST,   VALUES_MODEST,
        VALUES_MODEST,    VALUES_RANDOM, VALUES_RANDOM,  VALUES_RANDOM,   VALUES_NEAR_ZERO,
        VALUES_NEAR_ZERO, VALUES_BOUNDS, VALUES_LARGEST, VALUES_SMALLEST, VALUES_ANY_SCALE,
        VALUES_ANY_SCALE, VALUES_MIXED,  VALUES_MIXED,   VALUES_MIXED};
    static const PlanShape SHAPES[] = {
        SHAPE_EQUAL, SHAPE_SORTED,      SHAPE_REVERSED, SHAPE_ALTERNATING, SHAPE_PATH,
        SHAPE_STAR,  SHAPE_CATERPILLAR, SHAPE_BINARY,   SHAPE_DENSE,       SHAPE_WHOLE_RANGE,
        SHAPE_OPEN,  SHAPE_SERPENTINE,  SHAPE_TALL,     SHAPE_WIDE};
    enum { SHAPED_PERCENT = 30 };
    if (round < COUNT(OPENING)) return OPENING[round];
    Random random = {round};
    InputPlan plan = {.size = SIZES[round % COUNT(SIZES)]};
    plan.values = VALUES[random_below(&random, COUNT(VALUES))];
    if (random_chance(&random, SHAPED_PERCENT))
        plan.shape = SHAPES[random_below(&random, COUNT(SHAPES))];
    return plan;
}

static bool has_rule(const Domains *domains, RuleKind kind, size_t variable) {
    return spec_rule_about(domains->outline->spec, kind, variable) != NULL;
}

/* At most how many values of the variable one array or repeat has. */
static int64_t most_members(const Domains *domains, size_t variable) {
    const Step *step = domains->outline->sites[variable].step;
    Bindings bindings = {domains->outline->spec, domains->ranges, {1, UNBOUNDED}};
    return expr_range((step->count ? step : step->repeat)->count, &bindings, 0).high;
}

static bool can_be_dense(const Domains *domains, size_t variable) {
    const InputSpec *spec = domains->outline->spec;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_GRAPH && rule->subjects[0] == variable)
            return !(rule->graph & GRAPH_ACYCLIC) || (rule->graph & GRAPH_DIRECTED);
    }
    return false;
}

/* Whether it counts rows that have sizes of their own. */
static bool counts_sized_rows(const Domains *domains, size_t variable) {
    const Outline *outline = domains->outline;
    for (size_t v = 0; v < outline->spec->variables.count; v++) {
        bool is_free = outline->sites[v].is_size && !domains->of[v].is_grid &&
                       range_size(domains->ranges[v]) > 1;
        const Step *step = outline->sites[v].step;
        if (is_free && expr_uses((step->count ? step : step->repeat)->count, variable)) return true;
    }
    return false;
}

/* Whether it is the first of several sizes in a line. Those of a graph belong together. */
static bool leads_sizes(const Domains *domains, size_t variable) {
    const Outline *outline = domains->outline;
    size_t sizes = 0;
    for (size_t v = 0; v < outline->spec->variables.count; v++) {
        if (domains->of[v].role == ROLE_VERTEX) return false;
        if (domains->of[v].role != ROLE_SIZE || range_size(domains->ranges[v]) == 1 ||
            outline->sites[v].line != outline->sites[variable].line)
            continue;
        if (sizes++ == 0 && v != variable) return false;
    }
    return sizes > 1;
}

bool plan_shape_applies(const Domains *domains, PlanShape shape, size_t variable) {
    const Domain *domain = &domains->of[variable];
    Range range = domains->ranges[variable];
    bool is_string = spec_is_string(domains->outline->spec, variable);
    bool is_free = domain->role == ROLE_MEMBER && !has_rule(domains, RULE_ORDER, variable) &&
                   !has_rule(domains, RULE_ONE_OF, variable) &&
                   (is_string || range.low < range.high);
    bool may_repeat = !has_rule(domains, RULE_DISTINCT, variable) &&
                      !has_rule(domains, RULE_PERMUTATION, variable);
    bool is_bracket = has_rule(domains, RULE_BALANCED, variable);
    switch (shape) {
    case SHAPE_EQUAL: return is_free && may_repeat && !is_bracket;
    case SHAPE_SORTED:
    case SHAPE_ALTERNATING: return is_free && (may_repeat || !is_string);
    case SHAPE_REVERSED: return is_free && (may_repeat || !is_string) && !is_bracket;
    case SHAPE_COLLIDING:
    case SHAPE_COLLIDING_PYTHON:
        return is_free && may_repeat && !is_string && range.low <= 1 &&
               MIN(range.high, most_members(domains, variable)) >= FEWEST_COLLIDING_KEYS &&
               (shape == SHAPE_COLLIDING_PYTHON ||
                range.high / FEWEST_COLLIDING_KEYS >= FEWEST_COLLIDING_KEYS);
    case SHAPE_PATH:
    case SHAPE_CATERPILLAR:
    case SHAPE_BINARY:
        return domain->role == ROLE_VERTEX || has_rule(domains, RULE_BINARY_TREE, variable);
    case SHAPE_STAR: return domain->role == ROLE_VERTEX;
    case SHAPE_DENSE: return can_be_dense(domains, variable);
    case SHAPE_WHOLE_RANGE: return domain->role == ROLE_POSITION;
    case SHAPE_OPEN:
    case SHAPE_SERPENTINE:
        return domain->is_grid && (is_string || range_size(range) <= MOST_GRID_SYMBOLS);
    case SHAPE_TALL:
    case SHAPE_WIDE: return leads_sizes(domains, variable);
    case SHAPE_MOST_TESTS: return range.low < range.high && counts_sized_rows(domains, variable);
    case SHAPE_RANDOM:
    case SHAPE_COUNT: break;
    }
    return false;
}

size_t plan_shape_subject(const Domains *domains, PlanShape shape) {
    for (size_t v = 0; v < domains->outline->spec->variables.count; v++)
        if (plan_shape_applies(domains, shape, v)) return v;
    return NO_VARIABLE;
}

InputPlans plan_full_sizes(Arena *arena, const InputSpec *spec) {
    /* clang-format off */
    static const struct {
        PlanValues values;
        PlanShape shape;
        PlanEdges edges;
    } ORDER[] = {
        {VALUES_RANDOM, SHAPE_RANDOM, 0},      {VALUES_LARGEST, SHAPE_RANDOM, 0},
        {VALUES_RANDOM, SHAPE_PATH, 0},        {VALUES_RANDOM, SHAPE_PATH, EDGES_BACKWARDS},
        {VALUES_RANDOM, SHAPE_OPEN, 0},        {VALUES_RANDOM, SHAPE_WHOLE_RANGE, 0},
        {VALUES_RANDOM, SHAPE_SORTED, 0},      {VALUES_LARGEST, SHAPE_EQUAL, 0},
        {VALUES_RANDOM, SHAPE_REVERSED, 0},    {VALUES_RANDOM, SHAPE_MOST_TESTS, 0},
        {VALUES_RANDOM, SHAPE_STAR, 0},        {VALUES_RANDOM, SHAPE_SERPENTINE, 0},
        {VALUES_RANDOM, SHAPE_WIDE, 0},        {VALUES_RANDOM, SHAPE_TALL, 0},
        {VALUES_RANDOM, SHAPE_DENSE, 0},       {VALUES_RANDOM, SHAPE_PATH, EDGES_SHUFFLED},
        {VALUES_TIES, SHAPE_RANDOM, 0},        {VALUES_RANDOM, SHAPE_COLLIDING, 0},
        {VALUES_SMALLEST, SHAPE_EQUAL, 0},     {VALUES_RANDOM, SHAPE_ALTERNATING, 0},
        {VALUES_LARGEST, SHAPE_PATH, EDGES_FROM_LAST_VERTEX},
        {VALUES_RANDOM, SHAPE_COLLIDING_PYTHON, 0},
        {VALUES_RANDOM, SHAPE_CATERPILLAR, 0}, {VALUES_RANDOM, SHAPE_BINARY, 0},
        {VALUES_RANDOM, SHAPE_STAR, EDGES_FROM_LAST_VERTEX},
        {VALUES_RANDOM, SHAPE_CATERPILLAR, EDGES_SHUFFLED},
        {VALUES_RANDOM, SHAPE_BINARY, EDGES_BACKWARDS},
        {VALUES_BOUNDS, SHAPE_RANDOM, 0},      {VALUES_MIXED, SHAPE_RANDOM, 0},
        {VALUES_ANY_SCALE, SHAPE_RANDOM, 0},
    };
    /* clang-format on */
    Outline outline = outline_make(arena, spec);
    Domains domains = domains_make(arena, &outline);
    InputPlans plans = {0};
    for (size_t i = 0; i < COUNT(ORDER); i++)
        if (ORDER[i].shape == SHAPE_RANDOM ||
            plan_shape_subject(&domains, ORDER[i].shape) != NO_VARIABLE)
            PUSH(arena, &plans,
                 (InputPlan){PLAN_FULL, ORDER[i].values, ORDER[i].shape, 0, ORDER[i].edges});
    return plans;
}
