/* What each property means: its test, and what it implies. The table is at the end. */
#include "input/property.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"
#include "input/graph.h"

/* ---- Grids. */

/* Like strcmp, for numbers and strings alike. */
static int slice_compare(const Slice *slice, size_t a, size_t b) {
    int64_t left = slice->numbers[a], right = slice->numbers[b];
    int order =
        slice->texts ? memcmp(slice->texts[a], slice->texts[b], (size_t)MIN(left, right)) : 0;
    return order ? order : (left > right) - (left < right);
}

Grid grid_of(Arena *arena, Slice slice, size_t rows) {
    Grid grid = {.count = slice.count, .rows = rows, .numbers = slice.texts ? NULL : slice.numbers};
    if (slice.texts) {
        grid.count = 0;
        for (size_t i = 0; i < slice.count; i++) grid.count += (size_t)slice.numbers[i];
        grid.characters = NEW(arena, unsigned char, grid.count);
        for (size_t i = 0, at = 0; i < slice.count; at += (size_t)slice.numbers[i++])
            memcpy(grid.characters + at, slice.texts[i], (size_t)slice.numbers[i]);
    }
    grid.width = grid.rows ? grid.count / grid.rows : 0;
    return grid;
}

static CellSet cell_set_of_symbols(const char *symbols) {
    CellSet set = {0};
    for (; *symbols; symbols++) set.has[(unsigned char)*symbols] = true;
    return set;
}

CellSet cell_set_of_rule(const Rule *rule, const Bindings *bindings) {
    if (rule->symbols) return cell_set_of_symbols(rule->symbols);
    return (CellSet){.is_number = true, .number = expr_value(rule->value, bindings)};
}

int64_t grid_count(const Grid *grid, const CellSet *set) {
    int64_t count = 0;
    for (size_t at = 0; at < grid->count; at++) count += cell_set_has(set, grid_get(grid, at));
    return count;
}

int64_t grid_wanted_count(const Grid *grid, const Rule *rule, const Bindings *bindings) {
    if (!rule->other_symbols) return expr_value(rule->right, bindings);
    CellSet others = cell_set_of_symbols(rule->other_symbols);
    return grid_count(grid, &others);
}

Indexes grid_named_cells(Arena *arena, const Grid *grid, const Rule *rule,
                         const Bindings *bindings) {
    Indexes cells = {0};
    size_t width = grid->width;
    if (!cells_span_rows(rule->cells)) {
        int64_t place = rule->cells == CELLS_FIRST  ? 1
                        : rule->cells == CELLS_LAST ? (int64_t)grid->count
                                                    : expr_value(rule->right, bindings);
        if (place >= 1 && place <= (int64_t)grid->count) PUSH(arena, &cells, (size_t)place - 1);
        return cells;
    }
    for (size_t row = 0; row < grid->rows; row++) {
        if (rule->cells == CELLS_DIAGONAL) {
            if (row < width) PUSH(arena, &cells, row * width + row);
            continue;
        }
        bool is_inner = row > 0 && row + 1 < grid->rows && width > 1;
        for (size_t column = 0; column < width; column += is_inner ? width - 1 : 1)
            PUSH(arena, &cells, row * width + column);
    }
    return cells;
}

/* ---- Tests. */

enum { LONGEST_SHOWN_STRING = 24 };

static const char *quoted(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    buffer_byte(&out, '"');
    unicode_show(&out, unicode_prefix(text, LONGEST_SHOWN_STRING));
    buffer_text(&out, text.size > LONGEST_SHOWN_STRING ? "...\"" : "\"");
    return out.data;
}

static const Variable *subject_of(const Examined *test) {
    return &test->bindings->spec->variables.items[test->rule->subjects[0]];
}

static Str slice_text(const Slice *slice, size_t at) {
    return (Str){slice->texts[at], (size_t)slice->numbers[at]};
}

/* A value as messages show it: 7, 0.25 or "abc". */
static const char *shown(const Examined *test, size_t at) {
    const Slice *slice = &test->slices[0];
    if (slice->texts) return quoted(test->arena, slice_text(slice, at));
    Buffer out = {.arena = test->arena};
    decimal_write(&out, slice->numbers[at], subject_of(test)->decimals);
    return out.data;
}

/* "a[3] = 5", then `more`. */
static Breach breach_at(const Examined *test, size_t at, const char *more) {
    const char *place = test->in_array ? str_format(test->arena, "[%zu]", at + 1) : "";
    return (Breach){str_format(test->arena, "%s%s = %s%s", subject_of(test)->name, place,
                               shown(test, at), more),
                    test->slices[0].first + at};
}

static const char *cell_text(const Examined *test, const Grid *grid, size_t at) {
    if (grid->characters) return quoted(test->arena, (Str){(const char *)grid->characters + at, 1});
    return shown(test, at);
}

static Breach breach_at_cell(const Examined *test, const Grid *grid, size_t at) {
    size_t row = grid->width && test->slices[0].count > 1 ? at / grid->width : 0;
    size_t per_row = test->slices[0].count / grid->rows;
    return (Breach){str_format(test->arena, "%s has %s in place %zu", subject_of(test)->name,
                               cell_text(test, grid, at), at - row * grid->width + 1),
                    test->slices[0].first + MIN(row * per_row, test->slices[0].count - 1)};
}

static Breach test_alphabet(const Examined *test) {
    CellSet alphabet = cell_set_of_symbols(test->rule->symbols);
    Str text = slice_text(&test->slices[0], 0);
    for (size_t i = 0; i < text.size; i++)
        if (!alphabet.has[(unsigned char)text.data[i]])
            return (Breach){str_format(test->arena, "%s has %s in place %zu",
                                       subject_of(test)->name,
                                       quoted(test->arena, str_slice(text, i, i + 1)), i + 1),
                            test->slices[0].first};
    return (Breach){0};
}

static Breach test_one_of(const Examined *test) {
    int64_t number = test->slices[0].numbers[0], listed;
    for (size_t i = 0; i < test->rule->words.count; i++) {
        Str word = str(test->rule->words.items[i]);
        if (test->slices[0].texts ? str_equal(word, slice_text(&test->slices[0], 0))
                                  : str_to_integer(word, &listed) && listed == number)
            return (Breach){0};
    }
    return breach_at(test, 0, "");
}

static Breach test_prime(const Examined *test) {
    if (number_is_prime(test->slices[0].numbers[0])) return (Breach){0};
    return breach_at(test, 0, "");
}

static Breach test_balanced(const Examined *test) {
    Str text = slice_text(&test->slices[0], 0);
    char *awaited = NEW(test->arena, char, text.size);
    size_t depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char *openers = OPENING_BRACKETS;
        const char *opener = text.data[i] ? strchr(openers, text.data[i]) : NULL;
        if (opener)
            awaited[depth++] = CLOSING_BRACKETS[opener - openers];
        else if (depth && awaited[depth - 1] == text.data[i])
            depth--;
        else if (text.data[i] && strchr(CLOSING_BRACKETS, text.data[i]))
            return breach_at(test, 0,
                             str_format(test->arena, " closes nothing in place %zu", i + 1));
    }
    if (depth) return breach_at(test, 0, " leaves a bracket open");
    return (Breach){0};
}

static Breach test_order(const Examined *test) {
    for (size_t i = 1; i < test->slices[0].count; i++)
        if (!relation_holds(test->rule->relation, slice_compare(&test->slices[0], i - 1, i), 0))
            return breach_at(test, i, str_format(test->arena, " follows %s", shown(test, i - 1)));
    return (Breach){0};
}

/* Compares fingerprints. For one number that is exact; else a false match is beyond any chance. */
static Breach test_distinct(const Examined *test) {
    const Rule *rule = test->rule;
    const Slice *slices = test->slices;
    size_t count = slices[0].count;
    for (size_t k = 0; k < rule->subject_count; k++) count = MIN(count, slices[k].count);
    KeySet seen = {.arena = test->arena};
    for (size_t i = 0; i < count; i++) {
        uint64_t key = 0;
        for (size_t k = 0; k < rule->subject_count; k++)
            key = slices[k].texts ? key_mix_text(key, slice_text(&slices[k], i))
                                  : key_mix(key, (uint64_t)slices[k].numbers[i]);
        if (key_set_add(&seen, key)) continue;
        if (rule->subject_count == 1) return breach_at(test, i, " occurs twice");
        return (Breach){"the same values occur twice", test->slices[0].first + i};
    }
    return (Breach){0};
}

static Breach test_permutation(const Examined *test) {
    Range span = rule_span(test->rule, test->bindings);
    if (range_size(span) != (int64_t)test->slices[0].count)
        return (Breach){str_format(test->arena, "%s has %zu value%s", subject_of(test)->name,
                                   test->slices[0].count, plural(test->slices[0].count)),
                        test->slices[0].first};
    bool *seen = NEW(test->arena, bool, test->slices[0].count);
    for (size_t i = 0; i < test->slices[0].count; i++) {
        int64_t value = test->slices[0].numbers[i];
        if (!range_has(span, value)) return breach_at(test, i, "");
        if (seen[value - span.low]) return breach_at(test, i, " occurs twice");
        seen[value - span.low] = true;
    }
    return (Breach){0};
}

static Breach test_count(const Examined *test) {
    const Grid grid = grid_of(test->arena, test->slices[0], test->rows);
    CellSet counted = cell_set_of_rule(test->rule, test->bindings);
    int64_t count = grid_count(&grid, &counted);
    if (relation_holds(test->rule->relation, count,
                       grid_wanted_count(&grid, test->rule, test->bindings)))
        return (Breach){0};
    return (Breach){str_format(test->arena, "the count is %" PRId64, count), test->slices[0].first};
}

static Breach test_cells(const Examined *test) {
    const Grid grid = grid_of(test->arena, test->slices[0], test->rows);
    CellSet allowed = cell_set_of_rule(test->rule, test->bindings);
    Indexes cells = grid_named_cells(test->arena, &grid, test->rule, test->bindings);
    for (size_t i = 0; i < cells.count; i++)
        if (!cell_set_has(&allowed, grid_get(&grid, cells.items[i])))
            return breach_at_cell(test, &grid, cells.items[i]);
    return (Breach){0};
}

static Breach test_symmetric(const Examined *test) {
    const Grid grid = grid_of(test->arena, test->slices[0], test->rows);
    size_t side = grid.rows;
    if (grid.count && (grid.width != side || grid.count % side))
        return (Breach){str_format(test->arena, "%s is not a square", subject_of(test)->name),
                        test->slices[0].first};
    for (size_t at = 0; at < grid.count; at++)
        if (grid_get(&grid, at) != grid_get(&grid, at % side * side + at / side))
            return breach_at_cell(test, &grid, at);
    return (Breach){0};
}

static Breach no_such_vertex(Arena *arena, int64_t value, size_t position) {
    return (Breach){str_format(arena, "there is no vertex %" PRId64, value), position};
}

static Breach test_graph(const Examined *test) {
    Range span = rule_span(test->rule, test->bindings);
    const Slice *ends = test->slices;
    Graph graph = {.edges = MIN(ends[0].count, ends[1].count),
                   .vertices = (size_t)range_size(span)};
    graph.ends = NEW(test->arena, size_t, 2 * graph.edges);
    for (size_t i = 0; i < 2 * graph.edges; i++) {
        int64_t vertex = ends[i % 2].numbers[i / 2];
        if (!range_has(span, vertex))
            return no_such_vertex(test->arena, vertex, ends[0].first + i / 2);
        graph.ends[i] = (size_t)bounded_subtract(vertex, span.low);
    }
    size_t edge;
    const char *fault = graph_find_fault(test->arena, graph, test->rule->graph, &edge);
    return (Breach){fault, ends[0].first + edge};
}

static Breach test_parents(const Examined *test) {
    Arena *arena = test->arena;
    const Rule *rule = test->rule;
    Range span = rule_span(rule, test->bindings);
    Slice parents = test->slices[0];
    size_t skipped = !rule->value, vertices = parents.count + skipped, roots = skipped;
    if ((int64_t)vertices != range_size(span))
        return (Breach){
            str_format(arena, "the list has %zu parent%s", parents.count, plural(parents.count)),
            parents.first};
    size_t *leaders = components_new(arena, vertices);
    int64_t mark = rule->value ? expr_value(rule->value, test->bindings) : 0;
    for (size_t i = 0; i < parents.count; i++) {
        int64_t parent = parents.numbers[i];
        size_t position = parents.first + i;
        if (rule->value && parent == mark && roots == 0)
            roots++;
        else if (!range_has(span, parent))
            return rule->value && parent == mark ? (Breach){"there is a second root", position}
                                                 : no_such_vertex(arena, parent, position);
        else if (!components_join(leaders, i + skipped, (size_t)(parent - span.low)))
            return (Breach){"the parents form a cycle", position};
    }
    return (Breach){0};
}

/* Whatever could be read is a tree: see data.h. */
static Breach test_binary_tree(const Examined *test) {
    (void)test;
    return (Breach){0};
}

/* ---- What rules imply. */

static Implied implies_nothing(const RuleInSpec *at) {
    (void)at;
    return (Implied){0};
}

static Implied implies_one_of(const RuleInSpec *at) {
    Range range = RANGE_NONE;
    for (size_t i = 0; i < at->rule->words.count; i++) {
        Str word = str(at->rule->words.items[i]);
        int64_t value = (int64_t)word.size;
        if (!spec_is_string(at->spec, at->rule->subjects[0])) str_to_integer(word, &value);
        range = range_join(range, range_point(value));
    }
    return (Implied){.low = expr_number(at->arena, range.low),
                     .high = expr_number(at->arena, range.high)};
}

static Implied implies_prime(const RuleInSpec *at) {
    return (Implied){.low = expr_number(at->arena, 2)};
}

static Implied implies_order(const RuleInSpec *at) {
    return (Implied){.all_differ = relation_is_strict(at->rule->relation)};
}

static Implied implies_distinct(const RuleInSpec *at) {
    (void)at;
    return (Implied){.all_differ = true};
}

/* The number of values in the rule's left..right, plus `offset`. */
static const Expr *span_size(const RuleInSpec *at, int64_t offset) {
    Arena *arena = at->arena;
    const Expr *first = expr_fold(arena, at->rule->left), *last = at->rule->right;
    if (first->kind == EXPR_NUMBER)
        return expr_plus(arena, last, bounded_subtract(offset + 1, first->number));
    return expr_plus(arena, expr_binary(arena, EXPR_SUBTRACT, last, first), offset + 1);
}

static Implied implies_permutation(const RuleInSpec *at) {
    return (Implied){.low = at->rule->left, .high = at->rule->right, .exactly = span_size(at, 0)};
}

static Implied implies_count(const RuleInSpec *at) {
    return (Implied){.fewest_cells =
                         relation_limits_below(at->rule->relation) ? at->rule->right : NULL};
}

static Implied implies_balanced(const RuleInSpec *at) {
    const Rule *alphabet = spec_rule_about(at->spec, RULE_ALPHABET, at->rule->subjects[0]);
    const char *symbols = alphabet ? alphabet->symbols : "";
    return (Implied){.has_even_length =
                         !symbols[strspn(symbols, OPENING_BRACKETS CLOSING_BRACKETS)]};
}

static Implied implies_graph(const RuleInSpec *at) {
    Arena *arena = at->arena;
    unsigned traits = at->rule->graph;
    bool directed = traits & GRAPH_DIRECTED, acyclic = traits & GRAPH_ACYCLIC;
    const Expr *tree_edges = span_size(at, -1);
    const Expr *pairs = expr_binary(arena, EXPR_MULTIPLY, span_size(at, 0), tree_edges);
    Implied implied = {.low = at->rule->left, .high = at->rule->right};
    if (traits & GRAPH_CONNECTED) implied.fewest = tree_edges;
    if (acyclic && !directed)
        implied.most = tree_edges;
    else if (traits & GRAPH_SIMPLE)
        implied.most = directed && !acyclic
                           ? pairs
                           : expr_binary(arena, EXPR_DIVIDE, pairs, expr_number(arena, 2));
    return implied;
}

static Implied implies_parents(const RuleInSpec *at) {
    const Rule *rule = at->rule;
    const Expr *mark = rule->value ? rule->value : rule->left;
    return (Implied){.low = expr_binary(at->arena, EXPR_MIN, rule->left, mark),
                     .high = expr_binary(at->arena, EXPR_MAX, rule->right, mark),
                     .exactly = span_size(at, rule->value ? 0 : -1)};
}

/* ---- The table. A property's row names no member, so that the compiler misses none. */

#pragma GCC diagnostic error "-Wmissing-field-initializers"
#define ROW (const Property) /* without it, GCC does not look for missing members */
/* clang-format off */
static const Property *const PROPERTIES[] = {
    [RULE_COMPARE] = &ROW{.reach = REACH_VALUE},
    [RULE_SUM] = &ROW{.reach = REACH_LIST},
    [RULE_ALPHABET] = &ROW{NULL, OPERANDS_ALPHABET, ABOUT_STRING, REACH_VALUE,
                           test_alphabet, implies_nothing, {0, NULL}, NULL},
    [RULE_ONE_OF] = &ROW{"one of", OPERANDS_WORDS, ABOUT_ANYTHING, REACH_VALUE,
                         test_one_of, implies_one_of, {0, NULL}, NULL},
    [RULE_PRIME] = &ROW{"prime", OPERANDS_NONE, ABOUT_INTEGER, REACH_VALUE,
                        test_prime, implies_prime, {5, NULL}, "primes?|소수|素数"},
    [RULE_ORDER] = &ROW{NULL, OPERANDS_ORDER, ABOUT_ANYTHING, REACH_LIST,
                        test_order, implies_order, {0, NULL}, NULL},
    [RULE_DISTINCT] = &ROW{"distinct", OPERANDS_NONE, ABOUT_TUPLE, REACH_LIST,
                           test_distinct, implies_distinct, {0, NULL}, NULL},
    [RULE_PERMUTATION] = &ROW{"permutation of", OPERANDS_SPAN, ABOUT_INTEGER, REACH_LIST,
                              test_permutation, implies_permutation, {0, NULL},
                              "permutations?( of( the)?( (integers|numbers))?( from)? (\\(?K(, F)*,? E,? F\\)?|K (to|through) F))?|"
                              "순열|한 번씩|(\\(?K(, F)*,? E,? F\\)? (の|を))?(順列|並(べ|び)替え(た|て得られる)?(もの|数?列)?)"},
    [RULE_COUNT] = &ROW{NULL, OPERANDS_COUNT, ABOUT_ANYTHING, REACH_CELLS,
                        test_count, implies_count, {0, NULL}, NULL},
    [RULE_CELLS] = &ROW{NULL, OPERANDS_CELLS, ABOUT_ANYTHING, REACH_CELLS,
                        test_cells, implies_nothing, {0, NULL}, NULL},
    [RULE_SYMMETRIC] = &ROW{"symmetric", OPERANDS_NONE, ABOUT_ANYTHING, REACH_GRID,
                            test_symmetric, implies_nothing, {0, NULL}, "symmetric|대칭|対称"},
    [RULE_BALANCED] = &ROW{"balanced brackets", OPERANDS_NONE, ABOUT_STRING, REACH_VALUE,
                           test_balanced, implies_balanced, {1, "([{"},
                           "balanced( (brackets?|parenthes(i|e)s))?|(regular|correct|valid) (bracket|parenthes(i|e)s)|"
                           "올바른 괄호|正しい括弧列"},
    [RULE_GRAPH] = &ROW{NULL, OPERANDS_GRAPH, ABOUT_EDGE, REACH_LIST,
                        test_graph, implies_graph, {0, NULL}, NULL},
    [RULE_PARENTS] = &ROW{"parents on", OPERANDS_ROOTED_SPAN, ABOUT_VERTEX, REACH_LIST,
                          test_parents, implies_parents, {0, NULL}, NULL},
    [RULE_BINARY_TREE] = &ROW{"binary tree", OPERANDS_NONE, ABOUT_ANYTHING, REACH_ARGUMENT,
                              test_binary_tree, implies_nothing, {0, NULL}, NULL},
};
/* clang-format on */
_Static_assert(COUNT(PROPERTIES) == RULE_KIND_COUNT, "each kind of rule needs a row");

const Property *property_of(RuleKind kind) {
    return PROPERTIES[kind];
}

bool property_has_span(RuleKind kind) {
    Operands operands = PROPERTIES[kind]->operands;
    return operands == OPERANDS_SPAN || operands == OPERANDS_ROOTED_SPAN ||
           operands == OPERANDS_GRAPH;
}

bool property_is_of_vertices(RuleKind kind) {
    return PROPERTIES[kind]->about == ABOUT_VERTEX || PROPERTIES[kind]->about == ABOUT_EDGE;
}
