/* Guesses how values belong together: as a graph, in an order, or as the cells of a grid. */
#include "infer/structure.h"

/* The variable that follows in the same line, if both are single values; else NO_VARIABLE. */
static size_t next_in_line(const Guesser *guesser, size_t variable) {
    const Observed *observed = guesser->observed;
    for (size_t i = 0; i < guesser->spec->variables.count && !observed[variable].site->count; i++)
        if (observed[i].site->left == variable &&
            observed[i].site->line == observed[variable].site->line && !observed[i].site->count)
            return i;
    return NO_VARIABLE;
}

/* The value of `count` if each name has its mean value; at least 1. */
static int64_t mean_of(const Guesser *guesser, const Expr *count) {
    const InputSpec *spec = guesser->spec;
    const Bindings bindings = {spec, NEW(guesser->arena, Range, spec->variables.count),
                               range_point(1)};
    for (size_t i = 0; i < spec->variables.count; i++)
        bindings.variables[i] = range_point(guesser->observed[i].mean);
    const int64_t mean = expr_range(count, &bindings, 0).high;
    return MAX(mean, 1);
}

/* How many pairs of neighbours the variable's lists have in all samples. */
static int64_t count_neighbours(const Guesser *guesser, size_t variable) {
    const Expr *count = guesser->observed[variable].site->list_count;
    const int64_t values = (int64_t)guesser->observed[variable].values;
    return count ? values - MAX(values / mean_of(guesser, count), 1) : 0;
}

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
    if (owner != NO_VARIABLE) guesser->observed[owner].site->is_count = true;
}

static void guess_permutation(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    const Expr *count = observed->site->list_count;
    if (observed->site->in_choice || observed->range.low < 0 || observed->range.low > 1) return;
    if (observed->different < FEWEST_PERMUTED) return;
    const Rule rule = on_vertices(guesser->arena, rule_about(RULE_PERMUTATION, variable),
                                  observed->range.low, count);
    if (!survey_keeps(&guesser->survey, rule)) return;

    /* Rows may start with their own number. */
    Rule order = rule_about(RULE_ORDER, variable);
    order.relation = RELATION_LESS;
    const bool is_in_row = !observed->site->count && observed->site->line->items.count > 1;
    const bool numbers_rows =
        is_in_row && observed->site->left == NO_VARIABLE && survey_keeps(&guesser->survey, order);
    if (is_in_row && !numbers_rows && observed->different < FEWEST_PERMUTED_IN_ROWS) return;
    guess_add(guesser, rule);
    if (numbers_rows) guess_add(guesser, order);
    settle(guesser, variable, NO_VARIABLE);
}

static bool guess_parents(Guesser *guesser, size_t variable, size_t owner) {
    Arena *arena = guesser->arena;
    const Observed *observed = &guesser->observed[variable];
    const Expr *count = observed->site->list_count;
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
        guess_try(guesser,
                  rule_compare(expr_variable(arena, variable), RELATION_AT_MOST, previous));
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
    const bool all_rise =
        survey_keeps(&guesser->survey,
                     guess_comparison(guesser, rule.subjects[0], RELATION_LESS, rule.subjects[1]));
    for (size_t i = 0; i < COUNT(kinds); i++) {
        rule.graph = kinds[i];
        if (all_rise && rule.graph & GRAPH_DIRECTED) continue;
        const bool is_weak = rule.graph != GRAPH_TREE && rule.graph & GRAPH_ACYCLIC;
        if (is_weak && edges < FEWEST_ACYCLIC_EDGES) continue;
        if (survey_keeps(&guesser->survey, rule)) return rule.graph;
    }
    return 0;
}

/* Whether the header may be "rows columns count", which would make the pairs cells of a grid. */
static bool may_be_cells(Guesser *guesser, size_t column, size_t rows) {
    const size_t columns = next_in_line(guesser, rows);
    return columns != NO_VARIABLE && !guesser->observed[columns].site->is_count &&
           survey_keeps(&guesser->survey,
                        guess_comparison(guesser, column, RELATION_AT_MOST, columns));
}

static bool guess_edges(Guesser *guesser, size_t from, size_t to, size_t owner) {
    const Observed *observed = guesser->observed;
    const Range seen = range_join(observed[from].range, observed[to].range);
    const Expr *count = observed[from].site->list_count;
    /* In a sample, most vertices have an edge. */
    if (observed[owner].site->unwritten && !guesser->spec->arguments) return false;
    if (seen.low < 0 || seen.high > observed[owner].range.high ||
        seen.high < observed[owner].range.high / 2 || expr_is_variable(count, owner))
        return false;

    Rule rule = {.kind = RULE_GRAPH, .subjects = {from, to}, .subject_count = 2};
    rule =
        on_vertices(guesser->arena, rule, MIN(seen.low, 1), expr_variable(guesser->arena, owner));
    if (!survey_keeps(&guesser->survey, rule)) return false;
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
    return variable != NO_VARIABLE && guesser->observed[variable].type == TYPE_INTEGER;
}

void guess_graph(Guesser *guesser, size_t variable) {
    const VariableSite *site = guesser->observed[variable].site;
    const size_t values = guesser->observed[variable].values;
    if (!is_integer(guesser, variable) || guesser->guesses[variable].is_settled || site->is_count ||
        !site->list_count || values == 0)
        return;
    const size_t next = next_in_line(guesser, variable);
    const bool is_pair = is_integer(guesser, next) && !guesser->observed[next].site->is_count &&
                         !site->in_choice && values >= FEWEST_EDGES;
    for (size_t owner = 0; owner < guesser->spec->variables.count; owner++) {
        if (!is_integer(guesser, owner) || !survey_is_outer(&guesser->survey, owner, variable))
            continue;
        if (!site->count && guesser->observed[owner].site->rows == site->rows) continue;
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

static bool is_later_in_line(const Guesser *guesser, size_t variable) {
    const VariableSite *site = guesser->observed[variable].site;
    return site->left != NO_VARIABLE && guesser->observed[site->left].site->line == site->line;
}

static bool find_order(Guesser *guesser, size_t variable, Rule *order) {
    static const Relation relations[] = {RELATION_LESS, RELATION_AT_MOST, RELATION_GREATER,
                                         RELATION_AT_LEAST};
    const Observed *observed = &guesser->observed[variable];
    const int64_t neighbours = count_neighbours(guesser, variable);
    if (observed->site->is_count || observed->site->in_choice ||
        observed->different < FEWEST_DIFFERENT)
        return false;
    const bool is_later = !observed->site->count && is_later_in_line(guesser, variable);
    if (is_later && neighbours < FEWEST_LATER_PAIRS) return false;
    *order = rule_about(RULE_ORDER, variable);
    for (size_t i = 0; i < COUNT(relations) && !observed->symbols; i++) {
        order->relation = relations[i];
        const bool rises = relation_ascends(relations[i]);
        if (neighbours >= (rises ? FEWEST_RISES : FEWEST_FALLS) &&
            survey_keeps(&guesser->survey, *order))
            return true;
    }
    *order = rule_about(RULE_DISTINCT, variable);
    if (observed->site->count && observed->site->rows && !observed->site->rows->holds_tests) {
        order->scope = SCOPE_ROWS;
        if (survey_keeps(&guesser->survey, *order)) return true;
        order->scope = SCOPE_NEAREST;
    }
    return neighbours >= FEWEST_DISTINCT && survey_keeps(&guesser->survey, *order);
}

bool guess_order(Guesser *guesser, size_t variable, Rule *order) {
    if (!find_order(guesser, variable, order)) return false;
    guesser->guesses[variable].must_differ =
        order->kind == RULE_DISTINCT || relation_is_strict(order->relation);
    return true;
}

/* Whether they are the same sort of thing, or else a number and the length of the next string. */
static bool are_alike(const Guesser *guesser, size_t left, size_t right) {
    const Observed *a = &guesser->observed[left], *b = &guesser->observed[right];
    const Guess *guesses = guesser->guesses;
    const bool is_listed = b->site->list_count != NULL;
    if (b->symbols)
        return !is_listed && !a->site->count && !a->site->length && !b->site->length &&
               (a->symbols || (a->type == TYPE_INTEGER && !a->site->is_count));
    if (a->type != b->type || a->type == TYPE_BOOLEAN) return false;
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
    if (rules_compare(guesser->spec->rules, left, right)) return false;
    return a->graph || range_size(range_common(a->range, b->range)) > 1;
}

/* Tries < first, unless it compares with the length of a string. */
static bool guess_at_most(Guesser *guesser, size_t low, size_t high, bool is_string) {
    return (!is_string &&
            guess_try(guesser, guess_comparison(guesser, low, RELATION_LESS, high))) ||
           guess_try(guesser, guess_comparison(guesser, low, RELATION_AT_MOST, high));
}

static void guess_comparison_of(Guesser *guesser, size_t left, size_t right) {
    if (!are_alike(guesser, left, right) || !order_is_open(guesser, left, right)) return;
    const Observed *observed = &guesser->observed[right];
    const bool is_listed = observed->site->list_count != NULL;
    if (guess_at_most(guesser, left, right, observed->symbols)) return;
    const bool may_fall = !is_listed || observed->values >= FEWEST_FALLING_ROWS;
    if (may_fall && guess_at_most(guesser, right, left, observed->symbols)) return;
    const size_t owner = guesser->guesses[right].owner;
    const bool name_same_things =
        guesser->guesses[left].owner == owner && (is_listed || owner != NO_VARIABLE);
    const bool is_simple = guesser->guesses[right].graph & GRAPH_SIMPLE;
    if (!observed->symbols && name_same_things && !is_simple && !observed->site->count)
        guess_try(guesser, guess_comparison(guesser, left, RELATION_UNEQUAL, right));
}

/* Rows such as points, of which no two start alike. */
static void guess_distinct_rows(Guesser *guesser, size_t last) {
    const Observed *observed = guesser->observed;
    if (count_neighbours(guesser, last) < 1 || observed[last].site->count ||
        observed[last].site->in_choice)
        return;
    size_t first = last;
    while (is_later_in_line(guesser, first)) first = observed[first].site->left;
    if (first == last || last - first >= WIDEST_POINT) return;
    Rule rule = {.kind = RULE_DISTINCT};
    for (size_t i = first; i <= last; i++) {
        if (observed[i].site->count || observed[i].site->is_count || guesser->guesses[i].is_settled)
            return;
        rule.subjects[rule.subject_count++] = i;
    }
    Guess *guess = &guesser->guesses[first];
    if (!guess->must_differ) guess->must_differ = guess_try(guesser, rule);
}

/* In a rooted tree, each vertex is a child only once. */
static void guess_children(Guesser *guesser, size_t left, size_t right) {
    const Guess *guesses = guesser->guesses;
    if (guesses[left].graph != GRAPH_TREE || guesses[right].graph != GRAPH_TREE ||
        count_neighbours(guesser, right) < FEWEST_ROOTED_PAIRS)
        return;
    if (!guess_try(guesser, rule_about(RULE_DISTINCT, right)))
        guess_try(guesser, rule_about(RULE_DISTINCT, left));
}

void guess_relations(Guesser *guesser, size_t variable) {
    const Observed *observed = guesser->observed;
    const size_t left = observed[variable].site->left;
    if (left == NO_VARIABLE || observed[variable].values == 0) return;
    guess_comparison_of(guesser, left, variable);
    /* As in "x1 y1 x2 y2". */
    if (is_later_in_line(guesser, variable) && is_later_in_line(guesser, left))
        guess_comparison_of(guesser, observed[left].site->left, variable);
    guess_distinct_rows(guesser, variable);
    guess_children(guesser, left, variable);
}

/* ---- Guesses the rules of a grid: fixed places, and symbols that occur once. */

enum {
    MOST_CELL_KINDS = 8,      /* with more, the cells are amounts or letters, not kinds of things */
    WIDEST_CELL_RANGE = 10,   /* likewise for numbers that are not single digits */
    FEWEST_CELLS = 6,         /* fewer show no pattern */
    FEWEST_BORDERED_SIDE = 3, /* a thinner grid is all border */
    MOST_MARKERS = 4,         /* of one kind, such as the two ends of a path */
    MOST_NEEDED_KINDS = 4,    /* a small grid has room for one of each */
};

/* The variable's different cells, each as the rule that says which one is meant. None, if they show
 * no pattern. */
static Rules kinds_of(Guesser *guesser, size_t variable) {
    Arena *arena = guesser->arena;
    const Observed *observed = &guesser->observed[variable];
    const size_t cells = observed->values * (size_t)(observed->symbols ? observed->mean : 1);
    Rule kind = rule_about(RULE_CELLS, variable);
    kind.scope = SCOPE_ROWS;
    Rules kinds = {0};
    if (observed->symbols) {
        for (int c = 1; c < BYTE_VALUES; c++) {
            if (observed->symbols[c] == 0) continue;
            kind.symbols = str_format(arena, "%c", c);
            PUSH(arena, &kinds, kind);
        }
    } else if (range_size(observed->range) <= WIDEST_CELL_RANGE) {
        for (size_t i = 0; i < observed->different; i++) {
            kind.value = expr_number(arena, observed->numbers[i]);
            PUSH(arena, &kinds, kind);
        }
    }
    return cells >= FEWEST_CELLS && kinds.count <= MOST_CELL_KINDS ? kinds : (Rules){0};
}

static bool try_place(Guesser *guesser, Rules kinds, Cells cells) {
    for (size_t i = 0; i < kinds.count; i++) {
        Rule rule = kinds.items[i];
        rule.cells = cells;
        if (guess_try(guesser, rule)) return true;
    }
    return false;
}

static bool try_count(Guesser *guesser, Rule kind, Relation relation, const Expr *count) {
    kind.kind = RULE_COUNT;
    kind.relation = relation;
    kind.right = count;
    return guess_try(guesser, kind);
}

/* Returns whether it looks like a table of distances or of edges, with a fixed diagonal. */
static bool guess_square(Guesser *guesser, size_t variable, Rules kinds) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->different > 1) guess_try(guesser, rule_about(RULE_SYMMETRIC, variable));
    Rule zero = {RULE_CELLS, .subjects = {variable}, 1, .scope = SCOPE_ROWS,
                 .value = expr_number(guesser->arena, 0)};
    if (!observed->symbols && kinds.count == 0) kinds = (Rules){&zero, 1, 1};
    if (!try_place(guesser, kinds, CELLS_DIAGONAL)) return false;
    /* Often the diagonal's value stands nowhere else. */
    const Rule diagonal = guesser->spec->rules.items[guesser->spec->rules.count - 1];
    try_count(guesser, diagonal, RELATION_EQUAL, observed->site->rows->node->count);
    return true;
}

static void guess_markers(Guesser *guesser, Rules kinds) {
    /* Each further sample makes a higher exact count unlikely to be chance. */
    const int most = (int)MIN(guesser->survey.samples.count, MOST_MARKERS);
    for (size_t i = 0; i < kinds.count; i++) {
        bool is_exact = false;
        for (int count = 1; count <= most && kinds.count > 2 && !is_exact; count++)
            is_exact = try_count(guesser, kinds.items[i], RELATION_EQUAL,
                                 expr_number(guesser->arena, count));
        if (!is_exact && kinds.count <= MOST_NEEDED_KINDS)
            try_count(guesser, kinds.items[i], RELATION_AT_LEAST, expr_number(guesser->arena, 1));
    }
}

void guess_cells(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    const Expr *width = observed->site->count ? observed->site->count : observed->site->length;
    if (guesser->guesses[variable].is_settled || observed->values == 0 ||
        observed->type == TYPE_REAL)
        return;
    const bool is_grid = width && observed->site->rows && !observed->site->rows->holds_tests &&
                         observed->site->rows->node->body.count == 1 &&
                         observed->site->line->items.count == 1;
    if (!is_grid) return;
    const Rules kinds = kinds_of(guesser, variable);
    const Expr *height = observed->site->rows->node->count;
    if (expr_equal(width, height) && guess_square(guesser, variable, kinds)) return;
    if (kinds.count < 2 || guesser->guesses[variable].must_differ) return;
    const bool has_inside = mean_of(guesser, width) >= FEWEST_BORDERED_SIDE &&
                            mean_of(guesser, height) >= FEWEST_BORDERED_SIDE;
    if (!has_inside || !try_place(guesser, kinds, CELLS_BORDER)) {
        try_place(guesser, kinds, CELLS_FIRST);
        try_place(guesser, kinds, CELLS_LAST);
    }
    guess_markers(guesser, kinds);
}
