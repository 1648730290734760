/* Tests the rules that are not arithmetic: the properties of a value, or of a group of values. */
#include "input/property.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

/* ---- Views of a column for the rules that look at several values. */

static Slice slice_of(const Walk *walk, const Group *group, size_t variable) {
    const Column *column = &walk->data->columns[variable];
    size_t end = walk->taken[variable], first = group ? group->starts[variable] : end - 1;
    if (first == end) return (Slice){.first = first};
    return (Slice){.numbers = column->numbers.items + first,
                   .texts = column->texts.count ? column->texts.items + first : NULL,
                   .first = first,
                   .count = end - first};
}

/* Like strcmp, for numbers and strings alike. */
static int slice_compare(const Slice *slice, size_t a, size_t b) {
    int64_t left = slice->numbers[a], right = slice->numbers[b];
    int order =
        slice->texts ? memcmp(slice->texts[a], slice->texts[b], (size_t)MIN(left, right)) : 0;
    return order ? order : (left > right) - (left < right);
}

Grid grid_of(Arena *arena, const Walk *walk, const Group *group, size_t variable) {
    Slice slice = slice_of(walk, group, variable);
    Grid grid = {.count = slice.count, .rows = group ? (size_t)group->count : 1};
    if (slice.texts) {
        grid.count = 0;
        for (size_t i = 0; i < slice.count; i++) grid.count += (size_t)slice.numbers[i];
        grid.characters = NEW(arena, unsigned char, grid.count);
        for (size_t i = 0, at = 0; i < slice.count; at += (size_t)slice.numbers[i++])
            memcpy(grid.characters + at, slice.texts[i], (size_t)slice.numbers[i]);
    } else if (slice.count) {
        grid.numbers = walk->data->columns[variable].numbers.items + slice.first;
    }
    grid.width = grid.rows ? grid.count / grid.rows : 0;
    return grid;
}

static CellSet cell_set_of_symbols(const char *symbols) {
    CellSet set = {0};
    for (; *symbols; symbols++) set.has[(unsigned char)*symbols] = true;
    return set;
}

CellSet cell_set_of_rule(const Walk *walk, const Rule *rule) {
    if (rule->symbols) return cell_set_of_symbols(rule->symbols);
    return (CellSet){.is_number = true, .number = walk_number(walk, rule->value)};
}

int64_t grid_count(const Grid *grid, const CellSet *set) {
    int64_t count = 0;
    for (size_t at = 0; at < grid->count; at++) count += cell_set_has(set, grid_get(grid, at));
    return count;
}

int64_t grid_wanted_count(const Grid *grid, const Walk *walk, const Rule *rule) {
    if (!rule->other_symbols) return walk_number(walk, rule->right);
    CellSet others = cell_set_of_symbols(rule->other_symbols);
    return grid_count(grid, &others);
}

Indexes grid_named_cells(Arena *arena, const Grid *grid, const Walk *walk, const Rule *rule) {
    Indexes cells = {0};
    size_t width = grid->width;
    if (rule->cells < CELLS_BORDER) {
        int64_t place = rule->cells == CELLS_FIRST  ? 1
                        : rule->cells == CELLS_LAST ? (int64_t)grid->count
                                                    : walk_number(walk, rule->right);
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

/* ---- Loops, repeated edges, cycles and components, in time linear in the number of edges. */

/* Edge i joins ends[2i] and ends[2i + 1], which are numbered from 0. */
typedef struct {
    size_t *ends;
    size_t edges, vertices;
} Graph;

static size_t *new_components(Arena *arena, size_t vertices) {
    size_t *leaders = NEW(arena, size_t, vertices);
    for (size_t i = 0; i < vertices; i++) leaders[i] = i;
    return leaders;
}

static size_t leader_of(size_t *leaders, size_t vertex) {
    for (; leaders[vertex] != vertex; vertex = leaders[vertex])
        leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
}

/* Returns false if they were joined already. */
static bool join(size_t *leaders, size_t a, size_t b) {
    a = leader_of(leaders, a);
    b = leader_of(leaders, b);
    leaders[MAX(a, b)] = MIN(a, b);
    return a != b;
}

/* Numbers the vertices anew, so that those without an edge take no memory. */
static void drop_lone_vertices(Arena *arena, Graph *graph) {
    size_t count = 2 * graph->edges;
    int64_t *ends = NEW(arena, int64_t, count);
    for (size_t i = 0; i < count; i++) ends[i] = (int64_t)graph->ends[i];
    Numbers used = numbers_sorted_distinct(arena, ends, count);
    for (size_t i = 0; i < count; i++) graph->ends[i] = numbers_rank(used, ends[i]);
    graph->vertices = used.count;
}

/* Removes vertices that no edge enters, for as long as there are any. */
static bool has_directed_cycle(Arena *arena, const Graph *graph) {
    size_t *entering = NEW(arena, size_t, graph->vertices);
    size_t *last_edge = NEW(arena, size_t, graph->vertices); /* from 1; 0 is none */
    size_t *edge_before = NEW(arena, size_t, graph->edges + 1);
    size_t *removed = NEW(arena, size_t, graph->vertices), count = 0;
    for (size_t i = 0; i < graph->edges; i++) {
        edge_before[i + 1] = last_edge[graph->ends[2 * i]];
        last_edge[graph->ends[2 * i]] = i + 1;
        entering[graph->ends[2 * i + 1]]++;
    }
    for (size_t vertex = 0; vertex < graph->vertices; vertex++)
        if (!entering[vertex]) removed[count++] = vertex;
    for (size_t i = 0; i < count; i++) {
        for (size_t edge = last_edge[removed[i]]; edge; edge = edge_before[edge]) {
            size_t target = graph->ends[2 * edge - 1];
            if (--entering[target] == 0) removed[count++] = target;
        }
    }
    return count < graph->vertices;
}

/* `*edge` is the one at fault, or the first. */
static const char *find_fault(Arena *arena, Graph graph, unsigned traits, size_t *edge) {
    bool directed = traits & GRAPH_DIRECTED;
    size_t components = graph.vertices;
    if (graph.vertices > 2 * graph.edges + 1) drop_lone_vertices(arena, &graph);
    size_t *leaders = new_components(arena, graph.vertices);
    bool is_forest = (traits & GRAPH_ACYCLIC) && !directed;
    KeySet seen = {.arena = arena};
    for (*edge = 0; *edge < graph.edges; ++*edge) {
        size_t from = graph.ends[2 * *edge], to = graph.ends[2 * *edge + 1];
        uint64_t key = directed ? key_mix(key_mix(0, from), to)
                                : key_mix(key_mix(0, MIN(from, to)), MAX(from, to));
        bool joins = join(leaders, from, to);
        components -= joins;
        if (from == to && (traits & (GRAPH_SIMPLE | GRAPH_ACYCLIC))) return "this edge is a loop";
        if (is_forest && !joins) return "this edge closes a cycle";
        if (!is_forest && (traits & GRAPH_SIMPLE) && !key_set_add(&seen, key))
            return "this edge occurs twice";
    }
    *edge = 0;
    if ((traits & GRAPH_CONNECTED) && components > 1) return "the graph is not connected";
    if ((traits & GRAPH_ACYCLIC) && directed && has_directed_cycle(arena, &graph))
        return "the graph has a cycle";
    return NULL;
}

static Breach no_such_vertex(Arena *arena, int64_t value, size_t position) {
    return (Breach){str_format(arena, "there is no vertex %" PRId64, value), position};
}

static Breach graph_test_edges(Arena *arena, const Walk *walk, const Group *group,
                               const Rule *rule) {
    Range span = walk_span(walk, rule);
    Slice ends[2] = {slice_of(walk, group, rule->subjects[0]),
                     slice_of(walk, group, rule->subjects[1])};
    Graph graph = {.edges = MIN(ends[0].count, ends[1].count),
                   .vertices = (size_t)range_size(span)};
    graph.ends = NEW(arena, size_t, 2 * graph.edges);
    for (size_t i = 0; i < 2 * graph.edges; i++) {
        int64_t vertex = ends[i % 2].numbers[i / 2];
        if (!range_has(span, vertex)) return no_such_vertex(arena, vertex, ends[0].first + i / 2);
        graph.ends[i] = (size_t)bounded_subtract(vertex, span.low);
    }
    size_t edge;
    const char *fault = find_fault(arena, graph, rule->graph, &edge);
    return (Breach){fault, ends[0].first + edge};
}

static Breach graph_test_parents(Arena *arena, const Walk *walk, const Group *group,
                                 const Rule *rule) {
    Range span = walk_span(walk, rule);
    Slice parents = slice_of(walk, group, rule->subjects[0]);
    size_t skipped = !rule->value, vertices = parents.count + skipped, roots = skipped;
    if ((int64_t)vertices != range_size(span))
        return (Breach){
            str_format(arena, "the list has %zu parent%s", parents.count, plural(parents.count)),
            parents.first};
    size_t *leaders = new_components(arena, vertices);
    int64_t mark = rule->value ? walk_number(walk, rule->value) : 0;
    for (size_t i = 0; i < parents.count; i++) {
        int64_t parent = parents.numbers[i];
        size_t position = parents.first + i;
        if (rule->value && parent == mark && roots == 0)
            roots++;
        else if (!range_has(span, parent))
            return rule->value && parent == mark ? (Breach){"there is a second root", position}
                                                 : no_such_vertex(arena, parent, position);
        else if (!join(leaders, i + skipped, (size_t)(parent - span.low)))
            return (Breach){"the parents form a cycle", position};
    }
    return (Breach){0};
}

/* ---- One test for each kind of rule that is not a comparison, except graphs. */

enum { LONGEST_SHOWN_STRING = 24 };

typedef struct {
    Arena *arena;
    const Walk *walk;
    const Group *group;
    const Rule *rule;
    const char *name;
    Slice slice; /* of the first subject */
} Test;

static const char *quoted(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    buffer_byte(&out, '"');
    unicode_show(&out, unicode_prefix(text, LONGEST_SHOWN_STRING));
    buffer_text(&out, text.size > LONGEST_SHOWN_STRING ? "...\"" : "\"");
    return out.data;
}

/* A value as messages show it: 7, 0.25 or "abc". */
static const char *column_value_text(Arena *arena, const Walk *walk, size_t variable,
                                     size_t position) {
    const InputSpec *spec = walk->outline->spec;
    const Column *column = &walk->data->columns[variable];
    if (spec_is_string(spec, variable)) return quoted(arena, column_text(column, position));
    Buffer out = {.arena = arena};
    decimal_write(&out, column->numbers.items[position], spec->variables.items[variable].decimals);
    return out.data;
}

static const char *shown(const Test *test, size_t at) {
    return column_value_text(test->arena, test->walk, test->rule->subjects[0],
                             test->slice.first + at);
}

/* "a[3] = 5", then `more`. */
static Breach breach_at(const Test *test, size_t at, const char *more) {
    const Group *group = test->group;
    const char *place = "";
    if (group && group->step->kind == STEP_ARRAY) place = str_format(test->arena, "[%zu]", at + 1);
    return (Breach){
        str_format(test->arena, "%s%s = %s%s", test->name, place, shown(test, at), more),
        test->slice.first + at};
}

static const char *cell_text(const Test *test, const Grid *grid, size_t at) {
    if (grid->characters) return quoted(test->arena, (Str){(const char *)grid->characters + at, 1});
    return shown(test, at);
}

static Breach breach_at_cell(const Test *test, const Grid *grid, size_t at) {
    size_t row = grid->width && test->slice.count > 1 ? at / grid->width : 0;
    size_t per_row = test->slice.count / grid->rows;
    return (Breach){str_format(test->arena, "%s has %s in place %zu", test->name,
                               cell_text(test, grid, at), at - row * grid->width + 1),
                    test->slice.first + MIN(row * per_row, test->slice.count - 1)};
}

static Breach test_alphabet(const Test *test) {
    CellSet alphabet = cell_set_of_symbols(test->rule->symbols);
    Str text = {test->slice.texts[0], (size_t)test->slice.numbers[0]};
    for (size_t i = 0; i < text.size; i++)
        if (!alphabet.has[(unsigned char)text.data[i]])
            return (Breach){str_format(test->arena, "%s has %s in place %zu", test->name,
                                       quoted(test->arena, str_slice(text, i, i + 1)), i + 1),
                            test->slice.first};
    return (Breach){0};
}

static Breach test_one_of(const Test *test) {
    int64_t number = test->slice.numbers[0], listed;
    for (size_t i = 0; i < test->rule->words.count; i++) {
        Str word = str(test->rule->words.items[i]);
        if (test->slice.texts ? str_equal(word, (Str){test->slice.texts[0], (size_t)number})
                              : str_to_integer(word, &listed) && listed == number)
            return (Breach){0};
    }
    return breach_at(test, 0, "");
}

static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    if (modulus <= UINT32_MAX) return a * b % modulus;
    uint64_t product = 0;
    for (; b; b /= 2) {
        if (b % 2) product = (product + a) % modulus;
        a = a * 2 % modulus;
    }
    return product;
}

/* Miller and Rabin's test, which with these bases is exact for 64 bits. */
bool is_prime(int64_t number) {
    static const uint64_t BASES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2) return false;
    uint64_t n = (uint64_t)number, odd = n - 1;
    for (size_t i = 0; i < COUNT(BASES); i++)
        if (n % BASES[i] == 0) return n == BASES[i];
    while (odd % 2 == 0) odd /= 2;
    for (size_t i = 0; i < COUNT(BASES); i++) {
        uint64_t power = 1, square = BASES[i], exponent = odd;
        for (uint64_t rest = odd; rest; rest /= 2) {
            if (rest % 2) power = multiply_modulo(power, square, n);
            square = multiply_modulo(square, square, n);
        }
        if (power == 1) continue;
        for (; exponent < n - 1 && power != n - 1; exponent *= 2)
            power = multiply_modulo(power, power, n);
        if (exponent == n - 1) return false;
    }
    return true;
}

static Breach test_prime(const Test *test) {
    if (is_prime(test->slice.numbers[0])) return (Breach){0};
    return breach_at(test, 0, "");
}

static Breach test_balanced(const Test *test) {
    Str text = {test->slice.texts[0], (size_t)test->slice.numbers[0]};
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

static Breach test_order(const Test *test) {
    for (size_t i = 1; i < test->slice.count; i++)
        if (!relation_holds(test->rule->relation, slice_compare(&test->slice, i - 1, i), 0))
            return breach_at(test, i, str_format(test->arena, " follows %s", shown(test, i - 1)));
    return (Breach){0};
}

/* Compares fingerprints. For one number that is exact; else a false match is beyond any chance. */
static Breach test_distinct(const Test *test) {
    const Rule *rule = test->rule;
    Slice slices[MOST_SUBJECTS];
    size_t count = test->slice.count;
    for (size_t k = 0; k < rule->subject_count; k++) {
        slices[k] = slice_of(test->walk, test->group, rule->subjects[k]);
        count = MIN(count, slices[k].count);
    }
    KeySet seen = {.arena = test->arena};
    for (size_t i = 0; i < count; i++) {
        uint64_t key = 0;
        for (size_t k = 0; k < rule->subject_count; k++)
            key = slices[k].texts
                      ? key_mix_text(key, (Str){slices[k].texts[i], (size_t)slices[k].numbers[i]})
                      : key_mix(key, (uint64_t)slices[k].numbers[i]);
        if (key_set_add(&seen, key)) continue;
        if (rule->subject_count == 1) return breach_at(test, i, " occurs twice");
        return (Breach){"the same values occur twice", test->slice.first + i};
    }
    return (Breach){0};
}

static Breach test_permutation(const Test *test) {
    Range span = walk_span(test->walk, test->rule);
    if (range_size(span) != (int64_t)test->slice.count)
        return (Breach){str_format(test->arena, "%s has %zu value%s", test->name, test->slice.count,
                                   plural(test->slice.count)),
                        test->slice.first};
    bool *seen = NEW(test->arena, bool, test->slice.count);
    for (size_t i = 0; i < test->slice.count; i++) {
        int64_t value = test->slice.numbers[i];
        if (!range_has(span, value)) return breach_at(test, i, "");
        if (seen[value - span.low]) return breach_at(test, i, " occurs twice");
        seen[value - span.low] = true;
    }
    return (Breach){0};
}

static Breach test_count(const Test *test, const Grid *grid) {
    CellSet counted = cell_set_of_rule(test->walk, test->rule);
    int64_t count = grid_count(grid, &counted);
    if (relation_holds(test->rule->relation, count,
                       grid_wanted_count(grid, test->walk, test->rule)))
        return (Breach){0};
    return (Breach){str_format(test->arena, "the count is %" PRId64, count), test->slice.first};
}

static Breach test_cells(const Test *test, const Grid *grid) {
    CellSet allowed = cell_set_of_rule(test->walk, test->rule);
    Indexes cells = grid_named_cells(test->arena, grid, test->walk, test->rule);
    for (size_t i = 0; i < cells.count; i++)
        if (!cell_set_has(&allowed, grid_get(grid, cells.items[i])))
            return breach_at_cell(test, grid, cells.items[i]);
    return (Breach){0};
}

static Breach test_symmetric(const Test *test, const Grid *grid) {
    size_t side = grid->rows;
    if (grid->count && (grid->width != side || grid->count % side))
        return (Breach){str_format(test->arena, "%s is not a square", test->name),
                        test->slice.first};
    for (size_t at = 0; at < grid->count; at++)
        if (grid_get(grid, at) != grid_get(grid, at % side * side + at / side))
            return breach_at_cell(test, grid, at);
    return (Breach){0};
}

static Breach test_grid(const Test *test) {
    Grid grid = grid_of(test->arena, test->walk, test->group, test->rule->subjects[0]);
    if (test->rule->kind == RULE_COUNT) return test_count(test, &grid);
    return test->rule->kind == RULE_CELLS ? test_cells(test, &grid) : test_symmetric(test, &grid);
}

Breach property_test(Arena *arena, const Walk *walk, const Group *group, const Rule *rule) {
    size_t subject = rule->subjects[0];
    Test test = {arena,
                 walk,
                 group,
                 rule,
                 walk->outline->spec->variables.items[subject].name,
                 slice_of(walk, group, subject)};
    switch (rule->kind) {
    case RULE_ALPHABET: return test_alphabet(&test);
    case RULE_ONE_OF: return test_one_of(&test);
    case RULE_PRIME: return test_prime(&test);
    case RULE_BALANCED: return test_balanced(&test);
    case RULE_ORDER: return test_order(&test);
    case RULE_DISTINCT: return test_distinct(&test);
    case RULE_PERMUTATION: return test_permutation(&test);
    case RULE_COUNT:
    case RULE_CELLS:
    case RULE_SYMMETRIC: return test_grid(&test);
    case RULE_GRAPH: return graph_test_edges(arena, walk, group, rule);
    case RULE_PARENTS: return graph_test_parents(arena, walk, group, rule);
    default: return (Breach){0};
    }
}
