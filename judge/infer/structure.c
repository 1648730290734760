/* Guesses how values belong together: as a graph, in an order, or as the cells of a grid. */
#include "infer/structure.h"

/* ---- Guesses that numbers name vertices: edges, parents and permutations. */

enum {
    /* Fewer values than these fit by chance. */
    FEWEST_EDGES = 2,
    FEWEST_PERMUTED = 3,
    FEWEST_PERMUTED_IN_ROWS = 5, /* beside other values, where it is rarer */
    FEWEST_PARENTS = 3,
    /* A few random edges seldom form a directed cycle, so their lack of one says little. */
    FEWEST_ACYCLIC_EDGES = 4,
};

/* Sets the rule's vertices: `count` of them, numbered from `first`. */
static Rule on_vertices(Arena *arena, Rule rule, int64_t first, const Expr *count) {
    rule.left = expr_number(arena, first);
    rule.right = expr_plus(arena, count, first - 1);
    return rule;
}

static void settle(Guesser *guesser, size_t variable, size_t owner) {
    Guess *guess = &guesser->guesses[variable];
    guess->is_settled = true;
    guess->owner = owner;
    if (owner != NO_VARIABLE) guesser->survey.observed[owner].site->is_count = true;
}

static void guess_permutation(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->survey.observed[variable];
    const Expr *count = guesser->survey.observed[variable].site->list_count;
    if (observed->site->in_choice || observed->range.low < 0 || observed->range.low > 1) return;
    if (observed->different < FEWEST_PERMUTED) return;
    const Rule rule = on_vertices(guesser->arena, rule_about(RULE_PERMUTATION, variable),
                                  observed->range.low, count);
    if (!guess_holds(guesser, rule)) return;

    /* Rows may start with their own number. */
    Rule order = rule_about(RULE_ORDER, variable);
    order.relation = RELATION_LESS;
    const bool is_in_row = !observed->site->count && observed->site->line->items.count > 1;
    const bool numbers_rows =
        is_in_row && observed->site->left == NO_VARIABLE && guess_holds(guesser, order);
    if (is_in_row && !numbers_rows && observed->different < FEWEST_PERMUTED_IN_ROWS) return;
    guess_add(guesser, rule);
    if (numbers_rows) guess_add(guesser, order);
    settle(guesser, variable, NO_VARIABLE);
}

static bool guess_parents(Guesser *guesser, size_t variable, size_t owner) {
    Arena *arena = guesser->arena;
    const Observed *observed = &guesser->survey.observed[variable];
    const Expr *count = guesser->survey.observed[variable].site->list_count;
    const Expr *vertices = expr_variable(arena, owner);
    const int64_t low = observed->range.low;
    if (observed->values < FEWEST_PARENTS || observed->site->in_choice || low < -1 || low > 1)
        return false;
    if (!expr_uses(count, owner)) return false;
    const bool lists_root = expr_equal(count, vertices);
    if (lists_root && (low == 1 || observed->different < FEWEST_PARENTS)) return false;

    for (int64_t first = 1; first >= 0; first--) {
        Rule rule = on_vertices(arena, rule_about(RULE_PARENTS, variable), first, vertices);
        rule.value = lists_root ? expr_number(arena, low) : NULL;
        if ((lists_root && low == first) || !guess_try(guesser, rule)) continue;
        /* Often each parent comes before its children. */
        const Expr *previous = expr_plus(arena, expr_index(arena), first - 1 - lists_root);
        Rule root_first = rule_about(RULE_CELLS, variable);
        root_first.cells = CELLS_FIRST;
        root_first.value = rule.value;
        if (!guess_try(guesser,
                       rule_compare(expr_variable(arena, variable), RELATION_AT_MOST, previous)) &&
            lists_root)
            guess_try(guesser, root_first);
        settle(guesser, variable, owner);
        return true;
    }
    return false;
}

/* The flags of the strictest graph that holds, given that the one with no flag does. */
static unsigned strictest_graph(Guesser *guesser, Rule rule, size_t edges) {
    static const unsigned kinds[] = {
        GRAPH_TREE,
        GRAPH_SIMPLE | GRAPH_CONNECTED | GRAPH_DIRECTED | GRAPH_ACYCLIC,
        GRAPH_SIMPLE | GRAPH_CONNECTED,
        GRAPH_SIMPLE | GRAPH_ACYCLIC,
        GRAPH_SIMPLE | GRAPH_DIRECTED | GRAPH_ACYCLIC,
        GRAPH_SIMPLE,
        GRAPH_SIMPLE | GRAPH_CONNECTED | GRAPH_DIRECTED,
        GRAPH_SIMPLE | GRAPH_DIRECTED,
        GRAPH_CONNECTED,
    };
    /* If each edge goes up, that is said later, and already rules out a directed cycle. */
    const bool all_rise = guess_holds(
        guesser, guess_comparison(guesser, rule.subjects[0], RELATION_LESS, rule.subjects[1]));
    for (size_t i = 0; i < COUNT(kinds); i++) {
        rule.graph = kinds[i];
        if (all_rise && rule.graph & GRAPH_DIRECTED) continue;
        const bool is_weak = rule.graph != GRAPH_TREE && rule.graph & GRAPH_ACYCLIC;
        if (is_weak && edges < FEWEST_ACYCLIC_EDGES) continue;
        if (guess_holds(guesser, rule)) return rule.graph;
    }
    return 0;
}

/* Pairs that come after the edges are likelier to be queries. */
static bool has_edges(const Guesser *guesser, size_t owner) {
    for (size_t i = 0; i < guesser->spec->variables.count; i++)
        if (guesser->guesses[i].graph && guesser->guesses[i].owner == owner) return true;
    return false;
}

/* Whether the header may be "rows columns count", which would make the pairs cells of a grid. */
static bool may_be_cells(Guesser *guesser, size_t column, size_t rows) {
    const size_t columns = guess_next_in_line(guesser, rows);
    return columns != NO_VARIABLE && !guesser->survey.observed[columns].site->is_count &&
           guess_holds(guesser, guess_comparison(guesser, column, RELATION_AT_MOST, columns));
}

static bool guess_edges(Guesser *guesser, size_t from, size_t to, size_t owner) {
    const Observed *observed = guesser->survey.observed;
    const Range seen = range_join(observed[from].range, observed[to].range);
    const Expr *count = guesser->survey.observed[from].site->list_count;
    /* In a sample, most vertices have an edge. */
    if (observed[owner].site->unwritten && !guesser->spec->arguments) return false;
    if (seen.low < 0 || seen.high > observed[owner].range.high ||
        seen.high < observed[owner].range.high / 2 || expr_is_variable(count, owner))
        return false;
    if (has_edges(guesser, owner)) return false;

    Rule rule = {.kind = RULE_GRAPH, .subjects = {from, to}, .subject_count = 2};
    rule =
        on_vertices(guesser->arena, rule, MIN(seen.low, 1), expr_variable(guesser->arena, owner));
    if (!guess_holds(guesser, rule)) return false;
    rule.graph = strictest_graph(guesser, rule, observed[from].values);
    /* Few edges in a list of their own may well be ranges or points. */
    const unsigned plain = GRAPH_SIMPLE | GRAPH_CONNECTED;
    if (rule.graph == 0 || (observed[owner].site->is_count && !(rule.graph & GRAPH_CONNECTED)))
        return false;
    if ((rule.graph & plain) != plain && may_be_cells(guesser, to, owner)) return false;
    guess_add(guesser, rule);
    for (size_t i = 0; i < rule.subject_count; i++) {
        settle(guesser, rule.subjects[i], owner);
        guesser->guesses[rule.subjects[i]].graph = rule.graph;
    }
    return true;
}

static bool is_integer(const Guesser *guesser, size_t variable) {
    return variable != NO_VARIABLE && guesser->spec->variables.items[variable].type == TYPE_INTEGER;
}

void guess_graph(Guesser *guesser, size_t variable) {
    const Survey *survey = &guesser->survey;
    const Observed *observed = &survey->observed[variable];
    if (!is_integer(guesser, variable) || guesser->guesses[variable].is_settled ||
        observed->site->is_count || !survey->observed[variable].site->list_count ||
        observed->values == 0)
        return;
    const size_t next = guess_next_in_line(guesser, variable);
    const bool is_pair = is_integer(guesser, next) && !survey->observed[next].site->is_count &&
                         !observed->site->in_choice && observed->values >= FEWEST_EDGES;
    for (size_t owner = 0; owner < guesser->spec->variables.count; owner++) {
        if (!is_integer(guesser, owner) || !survey_is_outer(survey, owner, variable)) continue;
        if (!observed->site->count && survey->observed[owner].site->rows == observed->site->rows)
            continue;
        if (is_pair && guess_edges(guesser, variable, next, owner)) return;
        if (guess_parents(guesser, variable, owner)) return;
    }
    guess_permutation(guesser, variable);
}

/* ---- Guesses how values compare: along a list, and with their neighbours in a line. */

enum {
    FEWEST_RISES = 2,        /* pairs of neighbours, to call a list sorted */
    FEWEST_FALLS = 4,        /* few problems sort the other way */
    FEWEST_DISTINCT = 2,     /* pairs of neighbours too */
    FEWEST_DIFFERENT = 3,    /* two values are always in some order */
    FEWEST_LATER_PAIRS = 5,  /* the later values of a row, such as weights, seldom have an order */
    FEWEST_ARRAY_PAIRS = 3,  /* to compare two arrays place by place */
    FEWEST_FALLING_ROWS = 3, /* to say that the left value of a row is the larger */
    FEWEST_ROOTED_PAIRS = 4, /* a smaller tree often points away from a root by chance */
    WIDEST_POINT = 3,        /* in dimensions */
};

bool guess_order_is_strict(Rule order) {
    return order.kind == RULE_DISTINCT || relation_is_strict(order.relation);
}

bool guess_order(Guesser *guesser, size_t variable, Rule *order) {
    static const Relation relations[] = {RELATION_LESS, RELATION_AT_MOST, RELATION_GREATER,
                                         RELATION_AT_LEAST};
    const Observed *observed = &guesser->survey.observed[variable];
    const int64_t neighbours = guess_neighbours(guesser, variable);
    if (observed->site->is_count || observed->site->in_choice ||
        observed->different < FEWEST_DIFFERENT)
        return false;
    const bool is_later =
        !observed->site->count && observed->site->left != NO_VARIABLE &&
        guesser->survey.observed[observed->site->left].site->line == observed->site->line;
    if (is_later && neighbours < FEWEST_LATER_PAIRS) return false;
    *order = rule_about(RULE_ORDER, variable);
    for (size_t i = 0; i < COUNT(relations) && !observed->symbols; i++) {
        order->relation = relations[i];
        const bool rises = relation_ascends(relations[i]);
        if (neighbours >= (rises ? FEWEST_RISES : FEWEST_FALLS) && guess_holds(guesser, *order))
            return true;
    }
    *order = rule_about(RULE_DISTINCT, variable);
    if (observed->site->count && observed->site->rows && !observed->site->rows->holds_tests) {
        order->scope = SCOPE_ROWS;
        if (guess_holds(guesser, *order)) return true;
        order->scope = SCOPE_NEAREST;
    }
    return neighbours >= FEWEST_DISTINCT && guess_holds(guesser, *order);
}

static bool has_comparison(const InputSpec *spec, size_t a, size_t b) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_COMPARE && rule_uses(rule, a) && rule_uses(rule, b)) return true;
    }
    return false;
}

/* Whether they are the same sort of thing, or else a number and the length of the next string. */
static bool are_alike(const Guesser *guesser, size_t left, size_t right) {
    const Observed *a = &guesser->survey.observed[left], *b = &guesser->survey.observed[right];
    const Guess *guesses = guesser->guesses;
    const VariableType type = guesser->spec->variables.items[left].type;
    const bool is_listed = guesser->survey.observed[right].site->list_count != NULL;
    if (b->symbols)
        return !is_listed && !a->site->count && !a->site->length && !b->site->length &&
               (a->symbols || (type == TYPE_INTEGER && !a->site->is_count));
    if (type != guesser->spec->variables.items[right].type || type == TYPE_BOOLEAN) return false;
    if ((a->site->is_count && b->site->is_count) || guesses[left].graph != guesses[right].graph)
        return false;
    if (a->site->count || b->site->count)
        return expr_equal(a->site->count, b->site->count) && a->values >= FEWEST_ARRAY_PAIRS &&
               !guesses[left].is_settled && !guesses[right].is_settled;
    /* In a row, a position has nothing to do with a weight. */
    return !is_listed ||
           (guesses[left].owner == NO_VARIABLE) == (guesses[right].owner == NO_VARIABLE);
}

/* Whether the rules so far leave the order of the two open. */
static bool order_is_open(const Guesser *guesser, size_t left, size_t right) {
    const Guess *a = &guesser->guesses[left], *b = &guesser->guesses[right];
    if (has_comparison(guesser->spec, left, right)) return false;
    return a->graph || range_size(range_common(a->range, b->range)) > 1;
}

static void guess_comparison_of(Guesser *guesser, size_t left, size_t right) {
    if (!are_alike(guesser, left, right) || !order_is_open(guesser, left, right)) return;
    const Observed *observed = &guesser->survey.observed[right];
    const bool is_listed = guesser->survey.observed[right].site->list_count != NULL;
    const bool is_string = observed->symbols != NULL;
    if (!is_string && guess_try(guesser, guess_comparison(guesser, left, RELATION_LESS, right)))
        return;
    if (guess_try(guesser, guess_comparison(guesser, left, RELATION_AT_MOST, right))) return;
    if (!is_listed || observed->values >= FEWEST_FALLING_ROWS) {
        if (!is_string && guess_try(guesser, guess_comparison(guesser, right, RELATION_LESS, left)))
            return;
        if (guess_try(guesser, guess_comparison(guesser, right, RELATION_AT_MOST, left))) return;
    }
    const size_t owner = guesser->guesses[right].owner;
    const bool name_same_things =
        guesser->guesses[left].owner == owner && (is_listed || owner != NO_VARIABLE);
    const bool is_simple = guesser->guesses[right].graph & GRAPH_SIMPLE;
    if (!is_string && name_same_things && !is_simple && !observed->site->count)
        guess_try(guesser, guess_comparison(guesser, left, RELATION_UNEQUAL, right));
}

static bool starts_distinct(const InputSpec *spec, size_t first) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        const bool is_order = rule->kind == RULE_ORDER || rule->kind == RULE_DISTINCT;
        if (is_order && rule->subjects[0] == first && guess_order_is_strict(*rule)) return true;
    }
    return false;
}

/* Rows such as points, of which no two start alike. */
static void guess_distinct_rows(Guesser *guesser, size_t last) {
    const Observed *observed = guesser->survey.observed;
    if (guess_neighbours(guesser, last) < 1 || observed[last].site->count ||
        observed[last].site->in_choice)
        return;
    size_t first = last;
    while (observed[first].site->left != NO_VARIABLE &&
           observed[observed[first].site->left].site->line == observed[last].site->line)
        first = observed[first].site->left;
    Rule rule = {.kind = RULE_DISTINCT};
    for (size_t i = first; rule.subject_count < WIDEST_POINT; i = guess_next_in_line(guesser, i)) {
        if (i == NO_VARIABLE || observed[i].site->is_count || guesser->guesses[i].is_settled)
            return;
        rule.subjects[rule.subject_count++] = i;
        if (i != last) continue;
        if (rule.subject_count > 1 && !starts_distinct(guesser->spec, first))
            guess_try(guesser, rule);
        return;
    }
}

/* In a rooted tree, each vertex is a child only once. */
static void guess_children(Guesser *guesser, size_t left, size_t right) {
    const Guess *guesses = guesser->guesses;
    if (guesses[left].graph != GRAPH_TREE || guesses[right].graph != GRAPH_TREE ||
        guess_neighbours(guesser, right) < FEWEST_ROOTED_PAIRS)
        return;
    if (!guess_try(guesser, rule_about(RULE_DISTINCT, right)))
        guess_try(guesser, rule_about(RULE_DISTINCT, left));
}

void guess_relations(Guesser *guesser, size_t variable) {
    const Observed *observed = guesser->survey.observed;
    const size_t left = observed[variable].site->left;
    if (left == NO_VARIABLE || observed[variable].values == 0) return;
    guess_comparison_of(guesser, left, variable);
    /* As in "x1 y1 x2 y2". */
    const size_t second_left = observed[left].site->left;
    if (second_left != NO_VARIABLE &&
        observed[second_left].site->line == observed[variable].site->line)
        guess_comparison_of(guesser, second_left, variable);
    guess_distinct_rows(guesser, variable);
    guess_children(guesser, left, variable);
}

/* ---- Guesses the rules of a grid, or of a row of cells: fixed places, and symbols that occur
 * once. */

enum {
    MOST_CELL_KINDS = 8,      /* with more, the cells are amounts or letters, not kinds of things */
    WIDEST_CELL_RANGE = 10,   /* likewise for numbers that are not single digits */
    FEWEST_CELLS = 6,         /* fewer show no pattern */
    FEWEST_BORDERED_SIDE = 3, /* a thinner grid is all border */
    MOST_MARKERS = 4,         /* of one kind, such as the two ends of a path */
    MOST_NEEDED_KINDS = 4,    /* a small grid has room for one of each */
};

/* The variable's different cells, each as the rule that says which one is meant. */
typedef struct {
    Rule items[MOST_CELL_KINDS];
    size_t count;
} Kinds;

static Kinds kinds_of(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->survey.observed[variable];
    const Rule about = rule_about(RULE_CELLS, variable);
    Kinds kinds = {0};
    if (!observed->symbols) {
        if (observed->different > MOST_CELL_KINDS ||
            range_size(observed->range) > WIDEST_CELL_RANGE)
            return kinds;
        for (; kinds.count < observed->different; kinds.count++) {
            kinds.items[kinds.count] = about;
            kinds.items[kinds.count].value =
                expr_number(guesser->arena, observed->numbers[kinds.count]);
        }
        return kinds;
    }
    for (int c = 1; c < BYTE_VALUES; c++) {
        if (observed->symbols[c] == 0) continue;
        if (kinds.count == MOST_CELL_KINDS) return (Kinds){0};
        kinds.items[kinds.count] = about;
        kinds.items[kinds.count++].symbols = str_format(guesser->arena, "%c", c);
    }
    return kinds;
}

static bool try_place(Guesser *guesser, const Kinds *kinds, Cells cells) {
    for (size_t i = 0; i < kinds->count; i++) {
        Rule rule = kinds->items[i];
        rule.cells = cells;
        rule.scope = SCOPE_ROWS;
        if (guess_try(guesser, rule)) return true;
    }
    return false;
}

static bool try_count(Guesser *guesser, Rule kind, Relation relation, int count, Scope scope) {
    kind.kind = RULE_COUNT;
    kind.relation = relation;
    kind.right = expr_number(guesser->arena, count);
    kind.scope = scope;
    return guess_try(guesser, kind);
}

/* Returns whether it looks like a table of distances or of edges, with a fixed diagonal. */
static bool guess_square(Guesser *guesser, size_t variable, Kinds kinds) {
    const Observed *observed = &guesser->survey.observed[variable];
    if (observed->different > 1) guess_try(guesser, rule_about(RULE_SYMMETRIC, variable));
    if (!observed->symbols && kinds.count == 0) {
        kinds.items[kinds.count] = rule_about(RULE_CELLS, variable);
        kinds.items[kinds.count++].value = expr_number(guesser->arena, 0);
    }
    if (!try_place(guesser, &kinds, CELLS_DIAGONAL)) return false;
    /* Often the diagonal's value stands nowhere else. */
    Rule only = guesser->spec->rules.items[guesser->spec->rules.count - 1];
    only.kind = RULE_COUNT;
    only.relation = RELATION_EQUAL;
    only.right = observed->site->rows->node->count;
    guess_try(guesser, only);
    return true;
}

static void guess_markers(Guesser *guesser, const Kinds *kinds, Scope scope) {
    /* Each further sample makes a higher exact count unlikely to be chance. */
    const int most = (int)MIN(guesser->survey.samples.count, MOST_MARKERS);
    for (size_t i = 0; i < kinds->count; i++) {
        const Rule kind = kinds->items[i];
        if (scope == SCOPE_NEAREST && (is_letter(kind.symbols[0]) || is_digit(kind.symbols[0])))
            continue;
        bool is_exact = false;
        for (int count = 1; count <= most && kinds->count > 2 && !is_exact; count++)
            is_exact = try_count(guesser, kind, RELATION_EQUAL, count, scope);
        if (!is_exact && scope == SCOPE_ROWS && kinds->count <= MOST_NEEDED_KINDS)
            try_count(guesser, kind, RELATION_AT_LEAST, 1, scope);
    }
}

void guess_cells(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->survey.observed[variable];
    const Expr *width = observed->site->count ? observed->site->count : observed->site->length;
    if (guesser->guesses[variable].is_settled || observed->values == 0) return;
    if (guesser->spec->variables.items[variable].type == TYPE_REAL) return;
    const size_t cells = observed->values * (size_t)(observed->symbols ? observed->mean : 1);
    const Kinds kinds = cells >= FEWEST_CELLS ? kinds_of(guesser, variable) : (Kinds){0};
    const bool is_grid = width && observed->site->rows && !observed->site->rows->holds_tests &&
                         observed->site->rows->node->body.count == 1 &&
                         observed->site->line->items.count == 1;
    if (!is_grid) {
        if (observed->symbols && observed->values > 1 && observed->range.high > 1)
            guess_markers(guesser, &kinds, SCOPE_NEAREST);
        return;
    }
    const Expr *height = observed->site->rows->node->count;
    if (expr_equal(width, height) && guess_square(guesser, variable, kinds)) return;
    if (kinds.count < 2 || guesser->guesses[variable].must_differ) return;
    const bool has_inside = survey_mean(&guesser->survey, width) >= FEWEST_BORDERED_SIDE &&
                            survey_mean(&guesser->survey, height) >= FEWEST_BORDERED_SIDE;
    if (!has_inside || !try_place(guesser, &kinds, CELLS_BORDER)) {
        try_place(guesser, &kinds, CELLS_FIRST);
        try_place(guesser, &kinds, CELLS_LAST);
    }
    guess_markers(guesser, &kinds, SCOPE_ROWS);
}
