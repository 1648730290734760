/* Guesses how values compare: along a list, and with their neighbours in a line. */
#include "infer/guesser.h"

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
    return order.kind == RULE_DISTINCT || order.relation == RELATION_LESS ||
           order.relation == RELATION_GREATER;
}

bool guess_order(Guesser *guesser, size_t variable, Rule *order) {
    static const Relation relations[] = {RELATION_LESS, RELATION_AT_MOST, RELATION_GREATER,
                                         RELATION_AT_LEAST};
    const Observed *facts = &guesser->survey.facts[variable];
    const int64_t neighbours = guess_neighbours(guesser, variable);
    if (facts->is_size || facts->in_choice || facts->different < FEWEST_DIFFERENT) return false;
    const bool is_later = !facts->count && facts->left != NO_VARIABLE &&
                          guesser->survey.facts[facts->left].line == facts->line;
    if (is_later && neighbours < FEWEST_LATER_PAIRS) return false;
    *order = rule_about(RULE_ORDER, variable);
    for (size_t i = 0; i < COUNT(relations) && !facts->symbols; i++) {
        order->relation = relations[i];
        const bool rises = relations[i] == RELATION_LESS || relations[i] == RELATION_AT_MOST;
        if (neighbours >= (rises ? FEWEST_RISES : FEWEST_FALLS) && guess_holds(guesser, *order))
            return true;
    }
    *order = rule_about(RULE_DISTINCT, variable);
    if (facts->count && facts->nest && !facts->nest->is_tests) {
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
    const Observed *a = &guesser->survey.facts[left], *b = &guesser->survey.facts[right];
    const Guess *guesses = guesser->guesses;
    const VariableType type = guesser->spec->variables.items[left].type;
    const bool is_listed = survey_list_count(&guesser->survey, right) != NULL;
    if (b->symbols)
        return !is_listed && !a->count && !a->length && !b->length &&
               (a->symbols || (type == TYPE_INTEGER && !a->is_size));
    if (type != guesser->spec->variables.items[right].type || type == TYPE_BOOLEAN) return false;
    if ((a->is_size && b->is_size) || guesses[left].graph != guesses[right].graph) return false;
    if (a->count || b->count)
        return expr_equal(a->count, b->count) && a->values >= FEWEST_ARRAY_PAIRS &&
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
    const Observed *facts = &guesser->survey.facts[right];
    const bool is_listed = survey_list_count(&guesser->survey, right) != NULL;
    const bool is_string = facts->symbols != NULL;
    if (!is_string && guess_try(guesser, guess_comparison(guesser, left, RELATION_LESS, right)))
        return;
    if (guess_try(guesser, guess_comparison(guesser, left, RELATION_AT_MOST, right))) return;
    if (!is_listed || facts->values >= FEWEST_FALLING_ROWS) {
        if (!is_string && guess_try(guesser, guess_comparison(guesser, right, RELATION_LESS, left)))
            return;
        if (guess_try(guesser, guess_comparison(guesser, right, RELATION_AT_MOST, left))) return;
    }
    const size_t owner = guesser->guesses[right].owner;
    const bool name_same_things =
        guesser->guesses[left].owner == owner && (is_listed || owner != NO_VARIABLE);
    const bool is_simple = guesser->guesses[right].graph & GRAPH_SIMPLE;
    if (!is_string && name_same_things && !is_simple && !facts->count)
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
    const Observed *facts = guesser->survey.facts;
    if (guess_neighbours(guesser, last) < 1 || facts[last].count || facts[last].in_choice) return;
    size_t first = last;
    while (facts[first].left != NO_VARIABLE && facts[facts[first].left].line == facts[last].line)
        first = facts[first].left;
    Rule rule = {.kind = RULE_DISTINCT};
    for (size_t i = first; rule.subject_count < WIDEST_POINT; i = guess_next_in_line(guesser, i)) {
        if (i == NO_VARIABLE || facts[i].is_size || guesser->guesses[i].is_settled) return;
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
    const Observed *facts = guesser->survey.facts;
    const size_t left = facts[variable].left;
    if (left == NO_VARIABLE || facts[variable].values == 0) return;
    guess_comparison_of(guesser, left, variable);
    /* As in "x1 y1 x2 y2". */
    const size_t second_left = facts[left].left;
    if (second_left != NO_VARIABLE && facts[second_left].line == facts[variable].line)
        guess_comparison_of(guesser, second_left, variable);
    guess_distinct_rows(guesser, variable);
    guess_children(guesser, left, variable);
}
