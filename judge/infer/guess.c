/* Guesses the rules of a spec from the values in its samples.
 *
 * A rule is proposed where problems often have one, and kept if it holds in every sample. Most such
 * rules are no part of the problem, but an input that keeps them is still valid, and an input that
 * breaks a real one is worthless. */
#include "infer/infer.h"

#include <string.h>

#include "draw/generate.h"
#include "infer/survey.h"
#include "input/property.h"

enum {
    FEW_SIGHTINGS = 3, /* so few values say little about their range */
    LARGEST_FLAG = 1,  /* 0 and 1 are not amounts or positions */
};

typedef struct {
    Arena *arena;
    InputSpec *spec;
    Survey survey;
    Observed *first, *end; /* all variables, as the survey has them */
} Guesser;

static void guess_add(Guesser *guesser, Rule rule) {
    rule.guessed = true;
    PUSH(guesser->arena, &guesser->spec->rules, rule);
}

/* Adds the rule if it holds. */
static bool guess_try(Guesser *guesser, Rule rule) {
    const bool holds = survey_keeps(&guesser->survey, rule);
    if (holds) guess_add(guesser, rule);
    return holds;
}

static const Expr *expr_of(const Guesser *guesser, const Observed *value) {
    return expr_variable(guesser->arena, value->variable);
}

/* `left relation right`, for two variables. */
static Rule comparison(const Guesser *guesser, const Observed *left, Relation relation,
                       const Observed *right) {
    return rule_compare(expr_of(guesser, left), relation, expr_of(guesser, right));
}

/* Adds `low < high` if that holds, or else `low <= high`. */
static bool guess_at_most(Guesser *guesser, const Observed *low, const Observed *high,
                          bool may_be_less) {
    return (may_be_less && guess_try(guesser, comparison(guesser, low, RELATION_LESS, high))) ||
           guess_try(guesser, comparison(guesser, low, RELATION_AT_MOST, high));
}

/* Adds the constant bounds. There may be no upper one. */
static void add_range(Guesser *guesser, Observed *value, Range range) {
    value->allowed = range;
    const bool is_fixed = range.low == range.high;
    if (!is_fixed)
        spec_guess_bound(guesser->arena, guesser->spec, value->variable, RELATION_AT_LEAST,
                         range.low);
    if (range.high < UNBOUNDED || is_fixed || !value->owner)
        spec_guess_bound(guesser->arena, guesser->spec, value->variable,
                         is_fixed ? RELATION_EQUAL : RELATION_AT_MOST, range.high);
}

/* Adds the rule that it is one of the values that the samples have. */
static void add_one_of(Guesser *guesser, const Observed *value) {
    Arena *arena = guesser->arena;
    Rule rule = rule_about(RULE_ONE_OF, value->variable);
    for (size_t i = 0; i < value->different; i++)
        words_add(arena, &rule.words,
                  value->symbols ? str_copy(arena, value->words[i])
                                 : str_format(arena, "%lld", (long long)value->numbers[i]));
    words_sort(&rule.words);
    guess_add(guesser, rule);
}

/* `value % divisor = remainder` */
static Rule remainder_rule(Guesser *guesser, const Observed *value, int64_t divisor,
                           int64_t remainder) {
    Arena *arena = guesser->arena;
    const Expr *left =
        expr_binary(arena, EXPR_REMAINDER, expr_of(guesser, value), expr_number(arena, divisor));
    return rule_compare(left, RELATION_EQUAL, expr_number(arena, remainder));
}

/* Tries each property whose row has grounds that the samples meet. */
static void guess_properties(Guesser *guesser, const Observed *value) {
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++) {
        const Property *property = property_of(kind);
        Grounds grounds = property->grounds;
        if (grounds.different && value->different >= grounds.different &&
            observed_has_symbol(value, grounds.symbols) &&
            (property->reach == REACH_VALUE || value->site->list_count))
            guess_try(guesser, rule_about(kind, value->variable));
    }
}

/* The variable that follows in the same line, if both are single values; else NULL. */
static Observed *next_in_line(const Guesser *guesser, Observed *value) {
    Observed *next = value + 1;
    if (next == guesser->end || next->site->line != value->site->line) return NULL;
    return value->site->count || next->site->count ? NULL : next;
}

static bool is_later_in_line(const Observed *value) {
    return value->variable > 0 && value[-1].site->line == value->site->line;
}

/* How many pairs of neighbours the variable's lists have in all samples, if each is as long as the
 * mean values make it. */
static int64_t count_neighbours(const Guesser *guesser, const Observed *value) {
    const Expr *count = value->site->list_count;
    if (!count) return 0;
    const size_t variables = guesser->spec->variables.count;
    const Bindings means = {guesser->spec, NEW(guesser->arena, Range, variables), range_point(1)};
    for (size_t i = 0; i < variables; i++) means.variables[i] = range_point(guesser->first[i].mean);
    const int64_t values = (int64_t)value->values, mean = expr_range(count, &means, 0).high;
    return values - MAX(values / MAX(mean, 1), 1);
}

/* ---- Guesses that numbers name vertices: edges, parents and permutations. */

enum {
    /* Fewer values than these fit by chance. */
    FEWEST_EDGES = 2,
    FEWEST_PERMUTED = 3,
    FEWEST_PERMUTED_IN_ROWS = 5, /* beside other values, where it is rarer */
    FEWEST_PARENTS = 3,
    /* A few random edges seldom form a cycle, so their lack of one says little. */
    FEWEST_ACYCLIC_EDGES = 4,
};

/* Sets the rule's vertices: `count` of them, numbered from `first`. */
static Rule on_vertices(Arena *arena, Rule rule, int64_t first, const Expr *count) {
    rule.left = expr_number(arena, first);
    rule.right = expr_plus(arena, count, first - 1);
    return rule;
}

static void make_vertex(Observed *value, const Observed *owner, unsigned graph) {
    value->is_settled = true;
    value->owner = owner;
    value->graph = graph;
    owner->site->is_count = true;
}

static void guess_permutation(Guesser *guesser, Observed *value) {
    const bool is_in_row = !value->site->count && value->site->line->items.count > 1;
    if (value->site->in_choice || value->range.low < 0 || value->range.low > 1 ||
        value->different < (is_in_row ? FEWEST_PERMUTED_IN_ROWS : FEWEST_PERMUTED))
        return;
    const Rule rule = rule_about(RULE_PERMUTATION, value->variable);
    value->is_settled = guess_try(
        guesser, on_vertices(guesser->arena, rule, value->range.low, value->site->list_count));
}

static bool guess_parents(Guesser *guesser, Observed *value, const Observed *owner) {
    Arena *arena = guesser->arena;
    const int64_t low = value->range.low;
    if (value->values < FEWEST_PARENTS || value->site->in_choice || low < -1 || low > 1)
        return false;
    if (!expr_uses(value->site->list_count, owner->variable)) return false;
    const bool lists_root = expr_is_variable(value->site->list_count, owner->variable);
    if (lists_root && (low == 1 || value->different < FEWEST_PARENTS)) return false;

    for (int64_t first = 1; first >= 0; first--) {
        Rule rule = on_vertices(arena, rule_about(RULE_PARENTS, value->variable), first,
                                expr_of(guesser, owner));
        rule.value = lists_root ? expr_number(arena, low) : NULL;
        if ((lists_root && low == first) || !guess_try(guesser, rule)) continue;
        /* Often each parent comes before its children. */
        const Expr *previous = expr_plus(arena, expr_index(arena), first - 1 - lists_root);
        guess_try(guesser, rule_compare(expr_of(guesser, value), RELATION_AT_MOST, previous));
        make_vertex(value, owner, 0);
        return true;
    }
    return false;
}

/* The flags of the strictest graph that holds; 0 if none does. */
static unsigned strictest_graph(Guesser *guesser, Rule rule, const Observed *from) {
    static const unsigned traits[] = {GRAPH_CONNECTED, GRAPH_SIMPLE, GRAPH_SIMPLE | GRAPH_ACYCLIC};
    const Survey *survey = &guesser->survey;
    /* If each edge goes up, that is said later, and already rules out a directed cycle. */
    const bool all_rise = survey_keeps(survey, comparison(guesser, from, RELATION_LESS, from + 1));
    for (size_t i = 0; i < COUNT(traits); i++) {
        Rule stricter = rule;
        stricter.graph |= traits[i];
        if (!all_rise && !survey_keeps(survey, stricter)) stricter.graph |= GRAPH_DIRECTED;
        if (survey_keeps(survey, stricter)) rule = stricter;
    }
    const bool is_weak = rule.graph != GRAPH_TREE && from->values < FEWEST_ACYCLIC_EDGES;
    return is_weak ? rule.graph & ~(unsigned)GRAPH_ACYCLIC : rule.graph;
}

/* Whether the header may be "rows columns count", which would make the pairs cells of a grid. */
static bool may_be_cells(Guesser *guesser, const Observed *column, Observed *rows) {
    const Observed *columns = next_in_line(guesser, rows);
    return columns && !columns->site->is_count &&
           survey_keeps(&guesser->survey, comparison(guesser, column, RELATION_AT_MOST, columns));
}

static bool guess_edges(Guesser *guesser, Observed *from, Observed *owner) {
    Observed *to = next_in_line(guesser, from);
    if (!to || to->type != TYPE_INTEGER || to->site->is_count || from->site->in_choice ||
        from->values < FEWEST_EDGES)
        return false;
    const Range seen = range_join(from->range, to->range);
    /* In a sample, most vertices have an edge. */
    if (seen.low < 0 || seen.high > owner->range.high || seen.high < owner->range.high / 2 ||
        expr_is_variable(from->site->list_count, owner->variable))
        return false;

    Rule rule = {RULE_GRAPH, .subjects = {from->variable, to->variable}, .subject_count = 2};
    rule = on_vertices(guesser->arena, rule, MIN(seen.low, 1), expr_of(guesser, owner));
    rule.graph = strictest_graph(guesser, rule, from);
    /* Few edges in a list of their own may well be ranges or points. */
    if (rule.graph == 0 || (owner->site->is_count && !(rule.graph & GRAPH_CONNECTED))) return false;
    const unsigned plain = GRAPH_SIMPLE | GRAPH_CONNECTED;
    if ((rule.graph & plain) != plain && may_be_cells(guesser, to, owner)) return false;
    guess_add(guesser, rule);
    make_vertex(from, owner, rule.graph);
    make_vertex(to, owner, rule.graph);
    return true;
}

static void guess_graph(Guesser *guesser, Observed *value) {
    if (value->type != TYPE_INTEGER || value->is_settled || value->site->is_count ||
        !value->site->list_count || value->values == 0)
        return;
    for (Observed *owner = guesser->first; owner < guesser->end; owner++)
        if (owner->type == TYPE_INTEGER && observed_is_outer(owner, value) &&
            (guess_edges(guesser, value, owner) || guess_parents(guesser, value, owner)))
            return;
    guess_permutation(guesser, value);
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
    WIDEST_POINT = 3,        /* in dimensions */
};

/* Adds the rule that a list is sorted, or has no value twice. */
static void guess_order(Guesser *guesser, Observed *value) {
    static const Relation relations[] = {RELATION_LESS, RELATION_AT_MOST, RELATION_GREATER,
                                         RELATION_AT_LEAST};
    const VariableSite *site = value->site;
    const int64_t neighbours = count_neighbours(guesser, value);
    if (site->is_count || site->in_choice || value->different < FEWEST_DIFFERENT) return;
    if (!site->count && is_later_in_line(value) && neighbours < FEWEST_LATER_PAIRS) return;
    Rule order = rule_about(RULE_ORDER, value->variable);
    for (size_t i = 0; i < COUNT(relations) && !value->symbols; i++) {
        order.relation = relations[i];
        value->must_differ = relation_is_strict(order.relation);
        const bool rises = relation_ascends(order.relation);
        if (neighbours >= (rises ? FEWEST_RISES : FEWEST_FALLS) && guess_try(guesser, order))
            return;
    }
    Rule in_list = rule_about(RULE_DISTINCT, value->variable), in_grid = in_list;
    in_grid.scope = SCOPE_ROWS;
    const bool is_grid = site->count && site->rows && !site->rows->holds_tests;
    value->must_differ = (is_grid && guess_try(guesser, in_grid)) ||
                         (neighbours >= FEWEST_DISTINCT && guess_try(guesser, in_list));
}

/* Whether they are the same sort of thing, or else a number and the length of the next string. */
static bool are_alike(const Observed *a, const Observed *b) {
    const bool is_listed = b->site->list_count != NULL;
    if (b->symbols)
        return !is_listed && !a->site->count && !a->site->length && !b->site->length &&
               (a->symbols || (a->type == TYPE_INTEGER && !a->site->is_count));
    if (a->type != b->type || a->type == TYPE_BOOLEAN) return false;
    if ((a->site->is_count && b->site->is_count) || a->graph != b->graph) return false;
    if (a->site->count || b->site->count)
        return expr_equal(a->site->count, b->site->count) && a->values >= FEWEST_ARRAY_PAIRS &&
               !a->is_settled && !b->is_settled;
    /* In a row, a position has nothing to do with a weight. */
    return !is_listed || !a->owner == !b->owner;
}

/* Whether the rules so far leave the order of the two open. */
static bool order_is_open(const Guesser *guesser, const Observed *left, const Observed *right) {
    if (rules_compare(guesser->spec->rules, left->variable, right->variable)) return false;
    return left->graph || range_size(range_common(left->allowed, right->allowed)) > 1;
}

static void guess_comparison(Guesser *guesser, const Observed *left, const Observed *right) {
    if (!are_alike(left, right) || !order_is_open(guesser, left, right)) return;
    const bool is_listed = right->site->list_count != NULL;
    if (guess_at_most(guesser, left, right, !right->symbols)) return;
    const bool may_fall = !is_listed || right->values >= FEWEST_FALLING_ROWS;
    if (may_fall && guess_at_most(guesser, right, left, !right->symbols)) return;
    const bool name_same_things = left->owner == right->owner && (is_listed || right->owner);
    if (!right->symbols && name_same_things && !(right->graph & GRAPH_SIMPLE) &&
        !right->site->count)
        guess_try(guesser, comparison(guesser, left, RELATION_UNEQUAL, right));
}

/* Rows such as points, of which no two start alike. */
static void guess_distinct_rows(Guesser *guesser, Observed *last) {
    Observed *first = last;
    while (is_later_in_line(first)) first--;
    if (first == last || last - first >= WIDEST_POINT || last->site->in_choice ||
        count_neighbours(guesser, last) < 1)
        return;
    Rule rule = {.kind = RULE_DISTINCT};
    for (const Observed *value = first; value <= last; value++) {
        if (value->site->count || value->site->is_count || value->is_settled) return;
        rule.subjects[rule.subject_count++] = value->variable;
    }
    if (!first->must_differ) first->must_differ = guess_try(guesser, rule);
}

/* With the variables on its left. */
static void guess_relations(Guesser *guesser, Observed *value) {
    if (value->site->left == NO_VARIABLE || value->values == 0) return;
    guess_comparison(guesser, &guesser->first[value->site->left], value);
    /* As in "x1 y1 x2 y2". */
    if (is_later_in_line(value) && is_later_in_line(value - 1))
        guess_comparison(guesser, value - 2, value);
    guess_distinct_rows(guesser, value);
}

/* ---- Guesses the rules of a grid: fixed places, and symbols that occur once. */

enum {
    MOST_CELL_KINDS = 8,    /* with more, the cells are amounts or letters, not kinds of things */
    WIDEST_CELL_RANGE = 10, /* likewise for numbers that are not single digits */
    FEWEST_CELLS = 6,       /* fewer show no pattern */
    MOST_MARKERS = 4,       /* of one kind, such as the two ends of a path */
    MOST_NEEDED_KINDS = 4,  /* a small grid has room for one of each */
};

/* The variable's different cells, each as the rule that says which one is meant. None, if they show
 * no pattern. */
static Rules kinds_of(Arena *arena, const Observed *value) {
    const size_t cells = value->values * (size_t)(value->symbols ? value->mean : 1);
    Rule kind = rule_about(RULE_CELLS, value->variable);
    kind.scope = SCOPE_ROWS;
    Rules kinds = {0};
    if (value->symbols) {
        for (int c = 1; c < BYTE_VALUES; c++) {
            if (value->symbols[c] == 0) continue;
            kind.symbols = str_format(arena, "%c", c);
            PUSH(arena, &kinds, kind);
        }
    } else if (range_size(value->range) <= WIDEST_CELL_RANGE) {
        for (size_t i = 0; i < value->different; i++) {
            kind.value = expr_number(arena, value->numbers[i]);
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
static bool guess_square(Guesser *guesser, const Observed *value, Rules kinds) {
    if (value->different > 1) guess_try(guesser, rule_about(RULE_SYMMETRIC, value->variable));
    Rule zero = {RULE_CELLS, .subjects = {value->variable}, 1, .scope = SCOPE_ROWS,
                 .value = expr_number(guesser->arena, 0)};
    if (!value->symbols && kinds.count == 0) kinds = (Rules){&zero, 1, 1};
    if (!try_place(guesser, kinds, CELLS_DIAGONAL)) return false;
    /* Often the diagonal's value stands nowhere else. */
    const Rule diagonal = guesser->spec->rules.items[guesser->spec->rules.count - 1];
    try_count(guesser, diagonal, RELATION_EQUAL, value->site->rows->node->count);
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

static void guess_cells(Guesser *guesser, const Observed *value) {
    const VariableSite *site = value->site;
    const Expr *width = site->count ? site->count : site->length;
    const bool is_grid = width && site->rows && !site->rows->holds_tests &&
                         site->rows->node->body.count == 1 && site->line->items.count == 1;
    if (!is_grid || value->is_settled || value->values == 0 || value->type == TYPE_REAL) return;
    const Rules kinds = kinds_of(guesser->arena, value);
    const Expr *height = site->rows->node->count;
    if (expr_equal(width, height) && guess_square(guesser, value, kinds)) return;
    if (kinds.count < 2 || value->must_differ) return;
    if (!try_place(guesser, kinds, CELLS_BORDER)) {
        try_place(guesser, kinds, CELLS_FIRST);
        try_place(guesser, kinds, CELLS_LAST);
    }
    guess_markers(guesser, kinds);
}

/* ---- Guesses which outer values bound an integer, as in k <= n. Such a value is its owner. */

enum {
    MOST_OWNERS = 2,       /* a coordinate may belong to either side of a grid */
    LARGEST_CODE = 2,      /* so small a value is likelier the kind of a thing than its place */
    SMALLEST_POSITION = 2, /* if the samples never name the first element, it may be special */
    /* Values that are spread up to an outer bound come near it. If they stay so far below that
     * the chance of it costs more than this, they have a bound of their own. */
    HIGHEST_GAP_COST = 70,
};

/* Whether it is likely that values up to `outer` stay as low as the variable's do. */
static bool is_near(const Observed *value, const Observed *outer) {
    const int64_t gap = survey_choice_cost((uint64_t)outer->range.high + 1) -
                        survey_choice_cost((uint64_t)value->range.high + 1);
    /* The highest outer value may have been in force for only some of the values. */
    return gap * (int64_t)MAX(value->values / outer->values, 1U) <= HIGHEST_GAP_COST;
}

/* Whether problems often bound a value in this place by a value in that one. */
static bool places_suit(const Guesser *guesser, const Observed *outer, const Observed *value) {
    const bool is_listed = value->site->list_count != NULL;
    /* Only arguments come in any order, and have lengths that statements speak of. */
    if (!guesser->spec->arguments && (outer > value || outer->site->unwritten)) return false;
    /* Two sizes of one input are seldom related. */
    if (value->site->is_count && !is_listed && (outer->site->is_count || value->site->unwritten))
        return false;
    /* The values in one row of a list are compared with each other later. */
    if (outer->site->rows == value->site->rows && !value->site->count)
        return !is_listed && outer < value;
    return value->range.high > LARGEST_FLAG;
}

static bool may_own(Guesser *guesser, const Observed *outer, const Observed *value) {
    if (!observed_is_outer(outer, value) || outer->is_settled ||
        !places_suit(guesser, outer, value))
        return false;
    if (value->range.low < 0 || value->range.high > outer->range.high) return false;
    if (!value->site->list_count && !is_near(value, outer)) return false;
    return survey_keeps(&guesser->survey, comparison(guesser, value, RELATION_AT_MOST, outer));
}

/* Whether it names one of the things that its owner counts, and so needs no other upper bound. */
static bool is_position(const Observed *value) {
    const Observed *owner = value->owner;
    const Expr *list = value->site->list_count;
    if (!list || value->site->is_count || !is_near(value, owner)) return false;
    if (value->must_differ) return true;
    if (value->range.high <= LARGEST_CODE || expr_is_variable(list, owner->variable)) return false;
    return value->values > FEW_SIGHTINGS || owner->site->is_count || owner->symbols;
}

/* Adds the bounds by its owners, and returns the part of `range` that they leave to say. */
static Range guess_owners(Guesser *guesser, Observed *value, Range range) {
    size_t count = 0;
    for (Observed *outer = guesser->first; outer < guesser->end && count < MOST_OWNERS; outer++) {
        /* The number of queries says nothing about what they ask. */
        const bool counts_rows =
            !value->site->count && expr_is_variable(value->site->list_count, outer->variable);
        if ((counts_rows && count > 0) || !may_own(guesser, outer, value)) continue;
        if (++count == 1) value->owner = outer;
        if (count == 1 && is_position(value))
            range = (Range){MIN(range.low, SMALLEST_POSITION), UNBOUNDED};
        const bool is_implied = range.high < outer->allowed.low && outer < value;
        /* A position from 0 stays below its count, and so may a single value such as k. */
        const bool may_be_below = value->range.low == 0 || !value->site->list_count;
        if (!is_implied) guess_at_most(guesser, value, outer, may_be_below);
    }
    return range;
}

/* ---- Guesses which values a number may have. Its range goes beyond the samples only as far as
 * nearly all problems allow. */

enum {
    /* Sizes. About one problem in six refuses a size of 1, and one in ten a size of 2. */
    SMALLEST_SIZE = 3,
    LARGEST_SIZE = 20,
    MOST_TESTS = 3,

    /* Other values. The range of one that is seen only a few times is widened towards these. */
    SMALLEST_VALUE = 3,
    LARGEST_VALUE = 5,
    ROOM_FOR_DISTINCT = 8, /* a range must hold a short list of different values */
    /* An input of one or two numbers has nothing else that could vary, so their ranges get at least
     * this much wider. */
    SPAN_OF_LONE_NUMBER = 17,
    SPAN_OF_LONE_PAIR = 5,

    /* How many different values must have a property before it is unlikely to be chance. */
    FEWEST_SIZES_FOR_PARITY = 4,

    FEWEST_VALUES_FOR_PARITY = 6,
};

static Range widen_size(const Observed *value, bool is_argument) {
    const Range seen = value->range;
    if (value->site->counts_tests) return (Range){MIN(seen.low, 1), MAX(seen.high, MOST_TESTS)};
    /* Lines that go on to the end of the input may as well be a fixed number. */
    const bool may_be_fixed = value->site->unwritten && !value->site->ends_at_mark && !is_argument;
    if (seen.low == seen.high && (may_be_fixed || value->values > FEW_SIGHTINGS)) return seen;
    return (Range){MIN(seen.low, SMALLEST_SIZE), MAX(seen.high, LARGEST_SIZE)};
}

static Range widen_value(const Observed *value, const InputSpec *spec) {
    const int64_t unit = power_of_ten(spec->variables.items[value->variable].decimals);
    Range range = value->range;
    if (value->values <= FEW_SIGHTINGS) {
        if (range.low > SMALLEST_VALUE * unit)
            range.low = MAX(range.low / 2, SMALLEST_VALUE * unit);
        if (range.high > LARGEST_FLAG * unit) range.high = MAX(range.high, LARGEST_VALUE * unit);
    }
    if (spec->variables.count > 2 || value->site->count || value->site->rows) return range;
    const int64_t span = spec->variables.count == 1 ? SPAN_OF_LONE_NUMBER : SPAN_OF_LONE_PAIR;
    range.high = MAX(range.high, bounded_add(range.low, span));
    return range;
}

static void guess_gaps(Guesser *guesser, const Observed *value) {
    if (value->range.low < 0 && value->range.high > 0 && !value->site->count)
        guess_try(guesser, rule_compare(expr_of(guesser, value), RELATION_UNEQUAL,
                                        expr_number(guesser->arena, 0)));
    guess_properties(guesser, value);
    const size_t fewest =
        value->site->is_count ? FEWEST_SIZES_FOR_PARITY : FEWEST_VALUES_FOR_PARITY;
    /* People like to write round numbers. */
    if (value->different >= fewest &&
        !survey_keeps(&guesser->survey, remainder_rule(guesser, value, 10, 0)))
        guess_try(guesser, remainder_rule(guesser, value, 2, value->range.low & 1));
}

/* Among arguments, no layout says that two lists are equally long, or that a number counts one. */
static bool guess_same_length(Guesser *guesser, Observed *value) {
    if (!guesser->spec->arguments || value->site->count || value->site->rows) return false;
    for (const Observed *other = guesser->first; other < value; other++) {
        if (!observed_is_outer(other, value)) continue;
        const int lengths = value->site->is_count + (other->site->is_count || other->symbols);
        /* A number that is the same in all samples equals a length by chance. */
        if (lengths == 0 || (lengths == 1 && value->values > 1 && value->different == 1)) continue;
        Rule rule = comparison(guesser, value, RELATION_EQUAL, other);
        /* As a tree has one edge fewer than it has vertices. */
        const int64_t offset = bounded_subtract(value->range.high, other->range.high);
        if (offset != 0 && (offset < -1 || offset > 1 || value->different == 1)) continue;
        rule.right = expr_plus(guesser->arena, rule.right, offset);
        if (!guess_try(guesser, rule)) continue;
        value->is_settled = true;
        value->allowed = (Range){bounded_add(other->allowed.low, offset),
                                 bounded_add(other->allowed.high, offset)};
        return true;
    }
    return false;
}

/* Signs and powers of two leave out the numbers between them. */
static bool are_scattered(const Observed *value) {
    enum { FEWEST_POWERS = 3, LOWEST_TELLING_POWER = 8 }; /* 1, 2 and 4 are common anyway */
    bool are_powers = value->different >= FEWEST_POWERS && value->different <= FEW_VALUES &&
                      value->range.high >= LOWEST_TELLING_POWER;
    for (size_t i = 0; are_powers && i < value->different; i++)
        are_powers = value->numbers[i] >= 0 && (value->numbers[i] & (value->numbers[i] - 1)) == 0;
    return are_powers ||
           (value->different == 2 && value->range.low == -1 && value->range.high == 1);
}

static void guess_number(Guesser *guesser, Observed *value) {
    const bool is_integer = value->type == TYPE_INTEGER;
    if (value->is_settled || (is_integer && guess_same_length(guesser, value))) return;
    if (is_integer && are_scattered(value)) {
        add_one_of(guesser, value);
        return;
    }
    /* The bounds must leave room for values that differ. */
    guess_order(guesser, value);
    Range range = value->site->is_count ? widen_size(value, guesser->spec->arguments)
                                        : widen_value(value, guesser->spec);
    if (value->must_differ)
        range.high = MAX(range.high, bounded_add(range.low, ROOM_FOR_DISTINCT - 1));
    add_range(guesser, value, is_integer ? guess_owners(guesser, value, range) : range);
    if (is_integer) guess_gaps(guesser, value);
}

/* ---- Guesses what a string may be: one of a few words, or some length of an alphabet. */

enum {
    SHORTEST_STRING = 3, /* as for other sizes */
    LONGEST_STRING = 10, /* names are often no longer */
    /* How many strings must agree before it is unlikely to be chance. */
    FEWEST_FOR_FIXED_LENGTH = 2,
    FEWEST_FOR_PARITY = 3,
    /* Words that come this often, for each 100 different ones, are probably the only ones. */
    SIGHTINGS_IN_LISTS = 150,
    SIGHTINGS_ALONE = 300,
    /* A code is a word such as 12:30 or e4. Its real rules are unknown, so it is best to use the
     * samples' own, if there are enough. */
    LONGEST_CODE = 20,
    ENOUGH_CODES = 4,
};

static char *alphabet_of(Arena *arena, const size_t *symbols) {
    Buffer alphabet = {.arena = arena};
    buffer_text(&alphabet, "");
    for (int c = 1; c < BYTE_VALUES; c++)
        if (symbols[c] > 0) buffer_byte(&alphabet, (char)c);
    return alphabet.data;
}

/* Whether it mixes at least two of letters, digits and other symbols, or is not ASCII. */
static bool mixes_kinds(const char *alphabet) {
    bool letters = false, digits = false, others = false;
    for (const char *at = alphabet; *at; at++) {
        if ((unsigned char)*at > '~') return true;
        letters |= is_letter(*at);
        digits |= is_digit(*at);
        others |= !is_letter(*at) && !is_digit(*at) && *at != ' ';
    }
    return letters + digits + others > 1;
}

static bool guess_words(Guesser *guesser, Observed *value, const char *alphabet) {
    if (value->different > FEW_VALUES || value->range.high == 1 || value->symbols[0]) return false;
    if (value->site->is_count || value->site->length) return false;
    const bool is_text = value->type == TYPE_TEXT;
    const bool is_listed = value->site->count || value->site->rows;
    const size_t sightings = 100 * value->values / value->different;
    const bool keep_coming = sightings >= (is_listed ? SIGHTINGS_IN_LISTS : SIGHTINGS_ALONE);
    const bool are_codes =
        mixes_kinds(alphabet) &&
        (is_text || (value->range.high <= LONGEST_CODE &&
                     (value->different >= ENOUGH_CODES || value->range.low < value->range.high)));
    if (!keep_coming && !are_codes) return false;
    add_one_of(guesser, value);
    if (keep_coming) guess_order(guesser, value);
    return true;
}

/* Gives each place of a code the symbols that it has in the samples. If those are few, it may also
 * have the digits below them. */
static bool guess_places(Guesser *guesser, Observed *value, const char *alphabet) {
    if (value->site->length || !mixes_kinds(alphabet) || value->range.high > LONGEST_CODE ||
        value->range.low < value->range.high || value->range.high == 1 ||
        !strpbrk(alphabet, "0123456789") || value->symbols[0])
        return false;
    add_range(guesser, value, value->range);
    for (int64_t place = 0; place < value->range.high; place++) {
        size_t symbols[BYTE_VALUES] = {0};
        for (size_t sample = 0; sample < guesser->survey.samples.count; sample++) {
            const Column *column = &guesser->survey.samples.items[sample].columns[value->variable];
            for (size_t i = 0; i < column->texts.count; i++)
                symbols[(unsigned char)column->texts.items[i][place]]++;
        }
        for (int digit = '8'; digit >= '1' && value->different < ENOUGH_CODES; digit--)
            symbols[digit] += symbols[digit + 1];
        Rule rule = rule_about(RULE_CELLS, value->variable);
        rule.cells = CELLS_PLACE;
        rule.right = expr_number(guesser->arena, place + 1);
        rule.symbols = alphabet_of(guesser->arena, symbols);
        guess_add(guesser, rule);
    }
    return true;
}

/* Whether an earlier value gives the length. */
static bool guess_given_length(Guesser *guesser, Observed *value) {
    if (value->range.high == 1) return false;
    for (const Observed *other = value; other > guesser->first;) {
        other--;
        const bool is_twin =
            other->symbols && other->variable == value->site->left && !other->site->count;
        const bool is_written = !other->site->unwritten && !other->symbols;
        if (!is_twin && !(is_written && observed_is_outer(other, value))) continue;
        const Rule rule = comparison(guesser, value, RELATION_EQUAL, other);
        if (!guess_try(guesser, rule)) continue;
        value->site->length = rule.right;
        return true;
    }
    return false;
}

static void guess_length(Guesser *guesser, Observed *value) {
    if (value->site->length || guess_given_length(guesser, value)) return;
    Range range = value->range;
    const bool is_fixed =
        range.low == range.high && (value->values >= FEWEST_FOR_FIXED_LENGTH || range.low == 1);
    if (!is_fixed)
        range = (Range){MIN(range.low, SHORTEST_STRING), MAX(range.high, LONGEST_STRING)};
    add_range(guesser, value, range);
    if (!is_fixed && value->different >= FEWEST_FOR_PARITY)
        guess_try(guesser, remainder_rule(guesser, value, 2, 0));
}

/* A number has no leading zero. */
static void guess_first_digit(Guesser *guesser, Observed *value, const char *alphabet) {
    if (alphabet[0] != '0' || !alphabet[1] || alphabet[strspn(alphabet, "0123456789")]) return;
    Rule first = rule_about(RULE_CELLS, value->variable);
    first.cells = CELLS_FIRST;
    first.symbols = alphabet + 1;
    guess_try(guesser, first);
}

static void guess_string(Guesser *guesser, Observed *value) {
    const char *alphabet = alphabet_of(guesser->arena, value->symbols);
    Rule rule = rule_about(RULE_ALPHABET, value->variable);
    rule.symbols = *alphabet ? alphabet : "ab";
    value->is_settled =
        guess_words(guesser, value, alphabet) || guess_places(guesser, value, alphabet);
    if (value->is_settled) return;
    guess_length(guesser, value);
    guess_try(guesser, rule);
    const bool is_grid = value->site->length && value->site->list_count;
    if (is_grid) return;
    guess_properties(guesser, value);
    guess_first_digit(guesser, value, alphabet);
    if (value->range.high > 1) guess_order(guesser, value);
}

/* ---- Goes through the variables of a spec, and then drops the rules that do not work. */

/* For a variable that no sample has. */
static void guess_unseen(Guesser *guesser, Observed *value) {
    add_range(guesser, value, (Range){1, SMALLEST_SIZE});
    if (value->symbols)
        guess_add(guesser,
                  (Rule){RULE_ALPHABET, .subjects = {value->variable}, 1, .symbols = "ab"});
}

/* Some rules are added without a trial, such as bounds. They can fail at the limits of 64 bits, or
 * for a word that a rule cannot hold. Rules that all hold can still be too hard to keep by drawing
 * at random; then the latest go, apart from the ranges. */
static void drop_bad_rules(Guesser *guesser, size_t first) {
    Rules *rules = &guesser->spec->rules;
    const bool *holds = survey_rules_hold(guesser->arena, &guesser->survey, *rules);
    size_t kept = first;
    for (size_t i = first; i < rules->count; i++)
        if (holds[i]) rules->items[kept++] = rules->items[i];
    rules->count = kept;
    for (size_t i = kept; i-- > first;) {
        if (rule_limited_variable(&rules->items[i]) != NO_VARIABLE) continue;
        if (spec_is_usable(guesser->spec, &(Error){0})) return;
        rules->count--;
        memmove(&rules->items[i], &rules->items[i + 1], (rules->count - i) * sizeof(Rule));
    }
}

void guess_rules(Arena *arena, InputSpec *spec, SampleTexts samples) {
    const size_t first_rule = spec->rules.count;
    Arena values = {0};
    const Survey survey = survey_make(&values, spec, samples);
    Guesser guesser = {arena, spec, survey, survey.observed,
                       survey.observed + spec->variables.count};
    /* Graphs come first, since they show that a number of vertices is a size. */
    for (Observed *value = guesser.first; value < guesser.end; value++) {
        value->allowed = value->range;
        guess_graph(&guesser, value);
    }
    for (Observed *value = guesser.first; value < guesser.end; value++) {
        if (value->type == TYPE_BOOLEAN) continue;
        (value->values == 0 ? guess_unseen
         : value->symbols   ? guess_string
                            : guess_number)(&guesser, value);
        guess_relations(&guesser, value);
        guess_cells(&guesser, value);
    }
    drop_bad_rules(&guesser, first_rule);
    arena_free(&values);
}
