/* Guesses that numbers name vertices: edges, parents and permutations. */
#include "infer/guesser.h"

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
    if (owner != NO_VARIABLE) guesser->survey.facts[owner].is_size = true;
}

static void guess_permutation(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    const Expr *count = survey_list_count(&guesser->survey, variable);
    if (facts->in_choice || facts->range.low < 0 || facts->range.low > 1) return;
    if (facts->different < FEWEST_PERMUTED) return;
    const Rule rule = on_vertices(guesser->arena, rule_about(RULE_PERMUTATION, variable),
                                  facts->range.low, count);
    if (!guess_holds(guesser, rule)) return;

    /* Rows may start with their own number. */
    Rule order = rule_about(RULE_ORDER, variable);
    order.relation = RELATION_LESS;
    const bool is_in_row = !facts->count && facts->line->items.count > 1;
    const bool numbers_rows =
        is_in_row && facts->left == NO_VARIABLE && guess_holds(guesser, order);
    if (is_in_row && !numbers_rows && facts->different < FEWEST_PERMUTED_IN_ROWS) return;
    guess_add(guesser, rule);
    if (numbers_rows) guess_add(guesser, order);
    settle(guesser, variable, NO_VARIABLE);
}

static bool guess_parents(Guesser *guesser, size_t variable, size_t owner) {
    Arena *arena = guesser->arena;
    const Observed *facts = &guesser->survey.facts[variable];
    const Expr *count = survey_list_count(&guesser->survey, variable);
    const Expr *vertices = expr_variable(arena, owner);
    const int64_t low = facts->range.low;
    if (facts->values < FEWEST_PARENTS || facts->in_choice || low < -1 || low > 1) return false;
    if (!expr_uses(count, owner)) return false;
    const bool lists_root = expr_equal(count, vertices);
    if (lists_root && (low == 1 || facts->different < FEWEST_PARENTS)) return false;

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
    return columns != NO_VARIABLE && !guesser->survey.facts[columns].is_size &&
           guess_holds(guesser, guess_comparison(guesser, column, RELATION_AT_MOST, columns));
}

static bool guess_edges(Guesser *guesser, size_t from, size_t to, size_t owner) {
    const Observed *facts = guesser->survey.facts;
    const Range seen = range_join(facts[from].range, facts[to].range);
    const Expr *count = survey_list_count(&guesser->survey, from);
    /* In a sample, most vertices have an edge. */
    if (facts[owner].line->kind == NODE_UNWRITTEN && !guesser->spec->arguments) return false;
    if (seen.low < 0 || seen.high > facts[owner].range.high ||
        seen.high < facts[owner].range.high / 2 || expr_is_variable(count, owner))
        return false;
    if (has_edges(guesser, owner)) return false;

    Rule rule = {.kind = RULE_GRAPH, .subjects = {from, to}, .subject_count = 2};
    rule =
        on_vertices(guesser->arena, rule, MIN(seen.low, 1), expr_variable(guesser->arena, owner));
    if (!guess_holds(guesser, rule)) return false;
    rule.graph = strictest_graph(guesser, rule, facts[from].values);
    /* Few edges in a list of their own may well be ranges or points. */
    const unsigned plain = GRAPH_SIMPLE | GRAPH_CONNECTED;
    if (rule.graph == 0 || (facts[owner].is_size && !(rule.graph & GRAPH_CONNECTED))) return false;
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
    const Observed *facts = &survey->facts[variable];
    if (!is_integer(guesser, variable) || guesser->guesses[variable].is_settled || facts->is_size ||
        !survey_list_count(survey, variable) || facts->values == 0)
        return;
    const size_t next = guess_next_in_line(guesser, variable);
    const bool is_pair = is_integer(guesser, next) && !survey->facts[next].is_size &&
                         !facts->in_choice && facts->values >= FEWEST_EDGES;
    for (size_t owner = 0; owner < guesser->spec->variables.count; owner++) {
        if (!is_integer(guesser, owner) || !survey_is_outer(survey, owner, variable)) continue;
        if (!facts->count && survey->facts[owner].nest == facts->nest) continue;
        if (is_pair && guess_edges(guesser, variable, next, owner)) return;
        if (guess_parents(guesser, variable, owner)) return;
    }
    guess_permutation(guesser, variable);
}
