/* How each property is kept while values are drawn. The table comes after its functions. */
#include "draw/keep.h"

#include <stdlib.h>
#include <string.h>

#include "draw/edges.h"
#include "input/property.h"

/* ---- Arranging: values that depend on each other are settled before their group begins. */

/* Distinct tuples are picked from a list of all, if there are at most this many for each one
 * needed. With more, drawing one again after a clash is fast enough. */
enum { MOST_TUPLES_EACH = 6 };

/* Takes ascending values into the order that a rule or the shape asks for. */
static void put_in_order(Drawer *drawer, size_t variable, const int64_t *ascending, size_t count) {
    const Style *style = &drawer->styles[variable];
    PlanShape shape = style->shape;
    if (style->order && style->order->relation != RELATION_UNEQUAL)
        shape = relation_descends(style->order->relation) ? SHAPE_REVERSED : SHAPE_SORTED;
    int64_t *values = arrange_values(drawer, variable, count);
    for (size_t i = 0; i < count; i++) {
        size_t zigzag = i % 2 ? count - 1 - i / 2 : i / 2;
        values[i] = ascending[shape == SHAPE_REVERSED      ? count - 1 - i
                              : shape == SHAPE_ALTERNATING ? zigzag
                                                           : i];
    }
    if (shape != SHAPE_SORTED && shape != SHAPE_REVERSED && shape != SHAPE_ALTERNATING)
        random_shuffle(&drawer->random, values, count);
}

static bool arrange_permutation(Drawer *drawer, const Rule *rule, size_t count) {
    Range span = rule_span(rule, &drawer->walk.bindings);
    if (range_size(span) != (int64_t)count) return false;
    int64_t *values = NEW(drawer->arena, int64_t, count);
    for (size_t i = 0; i < count; i++) values[i] = span.low + (int64_t)i;
    put_in_order(drawer, rule->subjects[0], values, count);
    return true;
}

/* Distinct values are sorted ones from a shorter range, each raised by its place. */
static void arrange_sorted(Drawer *drawer, size_t variable, size_t count) {
    const InputSpec *spec = drawer->spec;
    const Rule *order = drawer->styles[variable].order;
    bool is_distinct = spec_rule_about(spec, RULE_DISTINCT, variable) ||
                       (order && relation_is_strict(order->relation));
    Range range = draw_allowed_range(drawer, variable);
    if (is_distinct) range.high = bounded_subtract(range.high, (int64_t)count - 1);
    if (range_is_empty(range)) return;
    int64_t *values = NEW(drawer->arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        values[i] = draw_number(drawer, variable, range, (Place){(int64_t)i, (int64_t)count, 0});
    numbers_sort(values, count);
    for (size_t i = 0; i < count && is_distinct; i++) values[i] += (int64_t)i;
    put_in_order(drawer, variable, values, count);
}

/* Binds the subjects to tuple number `index`, and returns whether the constraints allow it. */
static bool bind_tuple(Drawer *drawer, const Rule *rule, const Range *ranges, int64_t index) {
    Bindings *bindings = &drawer->walk.bindings;
    for (size_t k = 0; k < rule->subject_count; k++)
        bindings->variables[rule->subjects[k]] = ranges[k];
    for (size_t k = 0; k < rule->subject_count; k++) {
        int64_t size = range_size(ranges[k]);
        if (!domains_allow(drawer->domains, bindings, rule->subjects[k],
                           ranges[k].low + index % size))
            return false;
        index /= size;
    }
    return true;
}

static bool arrange_tuples(Drawer *drawer, const Rule *rule, size_t count) {
    Range ranges[MOST_SUBJECTS], *bound = drawer->walk.bindings.variables;
    int64_t all = 1, *columns[MOST_SUBJECTS];
    for (size_t k = 0; k < rule->subject_count; k++) {
        if (drawer->outline->sites[rule->subjects[k]].is_size) return true;
        ranges[k] = draw_allowed_range(drawer, rule->subjects[k]);
        all = bounded_multiply(all, range_size(ranges[k]));
    }
    if (all / MOST_TUPLES_EACH > (int64_t)count) return true;
    int64_t *order = NEW(drawer->arena, int64_t, (size_t)all);
    for (int64_t i = 0; i < all; i++) order[i] = i;
    random_shuffle(&drawer->random, order, (size_t)all);
    for (size_t k = 0; k < rule->subject_count; k++)
        columns[k] = arrange_values(drawer, rule->subjects[k], count);
    size_t found = 0;
    for (int64_t i = 0; i < all && found < count; i++) {
        if (!bind_tuple(drawer, rule, ranges, order[i])) continue;
        for (size_t k = 0; k < rule->subject_count; k++)
            columns[k][found] = bound[rule->subjects[k]].low;
        found++;
    }
    for (size_t k = 0; k < rule->subject_count; k++)
        bound[rule->subjects[k]] = drawer->domains->ranges[rule->subjects[k]];
    return found == count;
}

static bool arrange_binary_tree(Drawer *drawer, const Rule *rule, size_t nodes) {
    size_t variable = rule->subjects[0];
    int64_t count = (int64_t)nodes;
    Numbers *depths = &drawer->data.columns[variable].depths;
    bool leans_left = random_coin(&drawer->random);
    for (int64_t i = 0; i < count; i++) {
        int64_t depth = leans_left ? -i : i;
        switch (drawer->styles[variable].shape) {
        case SHAPE_PATH: break;
        case SHAPE_CATERPILLAR: depth += i % 2 ? 0 : count; break;
        case SHAPE_BINARY: depth = -__builtin_ctzll((unsigned long long)i + 1); break;
        default: depth = random_in(&drawer->random, (Range){0, INT32_MAX}); break;
        }
        PUSH(drawer->arena, depths, depth);
    }
    return true;
}

static bool is_arranged(const Drawer *drawer, size_t variable) {
    const Arranged *arranged = &drawer->arranged[variable];
    return arranged->count && arranged->first == drawer->data.columns[variable].numbers.count;
}

static bool arrange_sequence(Drawer *drawer, const Rule *rule, size_t count) {
    size_t variable = rule->subjects[0];
    bool is_sorted = relation_ascends(rule->relation) || relation_descends(rule->relation);
    if (rule->kind == RULE_ORDER && !is_sorted) return true;
    for (size_t k = 0; k < rule->subject_count; k++)
        if (is_arranged(drawer, rule->subjects[k]) || drawer->styles[rule->subjects[k]].listed)
            return true;
    if (rule->subject_count > 1) return arrange_tuples(drawer, rule, count);
    if (!drawer->outline->sites[variable].is_size) arrange_sorted(drawer, variable, count);
    return true;
}

/* ---- Spelling: a string that is drawn as a whole. */

static bool spell_brackets(Drawer *drawer, const Style *style, char *text, size_t length) {
    enum { OTHER_SYMBOL_PERCENT = 30 }; /* most of the string is brackets */
    static const char OPENERS[] = OPENING_BRACKETS, CLOSERS[] = CLOSING_BRACKETS;
    Random *random = &drawer->random;
    Buffer kinds = {.arena = drawer->arena}, others = kinds, awaited = kinds;
    for (size_t i = 0; i < style->symbols.size; i++) {
        char symbol = style->symbols.data[i];
        const char *opener = strchr(OPENERS, symbol);
        if (opener && strchr(style->symbols.data, CLOSERS[opener - OPENERS]))
            buffer_byte(&kinds, (char)(opener - OPENERS));
        else if (!opener && !strchr(CLOSERS, symbol))
            buffer_byte(&others, symbol);
    }
    int opening_percent = style->shape == SHAPE_SORTED        ? 100
                          : style->shape == SHAPE_ALTERNATING ? 0
                                                              : 50;
    for (size_t at = 0; at < length; at++) {
        size_t spare = length - at - awaited.size;
        bool can_open = spare >= 2 && kinds.size;
        bool must_fill = !can_open && !awaited.size;
        if (must_fill && !others.size) return false;
        if (must_fill ||
            (others.size && spare > 0 && random_chance(random, OTHER_SYMBOL_PERCENT))) {
            text[at] = others.data[random_below(random, others.size)];
        } else if (can_open && (!awaited.size || random_chance(random, opening_percent))) {
            size_t kind = (size_t)kinds.data[random_below(random, kinds.size)];
            text[at] = OPENERS[kind];
            buffer_byte(&awaited, CLOSERS[kind]);
        } else {
            text[at] = awaited.data[--awaited.size];
        }
    }
    return true;
}

/* ---- Repairing: a few cells of a finished string, array or grid are changed. */

typedef struct {
    Drawer *drawer;
    size_t variable;
    Indexes rules;
    Grid *grid;
    bool *is_settled; /* for each cell, whether a rule depends on it */
    bool has_placed;
} Repairer;

static void set_cell(Grid *grid, size_t at, int64_t value) {
    if (grid->characters)
        grid->characters[at] = (unsigned char)value;
    else
        grid->numbers[at] = value;
}

static int64_t draw_member(Repairer *repairer, const Rule *rule, const CellSet *set) {
    if (set->is_number) return set->number;
    return (unsigned char)
        rule->symbols[random_below(&repairer->drawer->random, strlen(rule->symbols))];
}

static bool repair_cells(Repairer *repairer, const Rule *rule) {
    Drawer *drawer = repairer->drawer;
    CellSet allowed = cell_set_of_rule(rule, &drawer->walk.bindings);
    Indexes cells = grid_named_cells(drawer->arena, repairer->grid, rule, &drawer->walk.bindings);
    for (size_t i = 0; i < cells.count; i++) {
        if (!cell_set_has(&allowed, grid_get(repairer->grid, cells.items[i])))
            set_cell(repairer->grid, cells.items[i], draw_member(repairer, rule, &allowed));
        repairer->is_settled[cells.items[i]] = true;
    }
    return true;
}

static bool repair_symmetry(Repairer *repairer, const Rule *rule) {
    Grid *grid = repairer->grid;
    (void)rule;
    size_t side = grid->rows;
    for (size_t row = 0; row < side && side * side == grid->count; row++)
        for (size_t column = 0; column < row; column++)
            set_cell(grid, row * side + column, grid_get(grid, column * side + row));
    return true;
}

/* The counts that keep every rule about the same cells as `rule`. */
static Range allowed_counts(const Repairer *repairer, const Rule *rule) {
    Range range = {0, UNBOUNDED};
    for (size_t i = 0; i < repairer->rules.count; i++) {
        const Rule *other = &repairer->drawer->spec->rules.items[repairer->rules.items[i]];
        if (other->kind != RULE_COUNT || other->subjects[0] != repairer->variable ||
            !str_equal(str(other->symbols), str(rule->symbols)) ||
            !expr_equal(other->value, rule->value))
            continue;
        int64_t limit = grid_wanted_count(repairer->grid, other, &repairer->drawer->walk.bindings);
        range = range_common(range, range_related(other->relation, range_point(limit)));
    }
    return range;
}

static bool find_filler(Repairer *repairer, const CellSet *unwanted, int64_t *filler) {
    enum { TRIES = 20 };
    Drawer *drawer = repairer->drawer;
    Str symbols = drawer->styles[repairer->variable].symbols;
    Range range = symbols.size ? (Range){0, (int64_t)symbols.size - 1}
                               : draw_allowed_range(drawer, repairer->variable);
    for (int try = 0; try < TRIES && !range_is_empty(range); try++) {
        *filler = try == 0 ? range.low : random_in(&drawer->random, range);
        if (symbols.size) *filler = (unsigned char)symbols.data[*filler];
        if (!cell_set_has(unwanted, *filler)) return true;
    }
    return false;
}

/* Puts `change` more cells in the set, or takes them out. In a maze the first thing to be placed is
 * at one end and the others at the far end; elsewhere the cells are chosen at random. */
static bool change_count(Repairer *repairer, const Rule *rule, const CellSet *set, int64_t change) {
    Grid *grid = repairer->grid;
    PlanShape shape = repairer->drawer->styles[repairer->variable].shape;
    bool adds = change > 0, is_maze = shape == SHAPE_OPEN || shape == SHAPE_SERPENTINE;
    size_t needed = (size_t)(adds ? change : -change), free_cells = 0;
    int64_t filler = 0;
    if (!adds && !find_filler(repairer, set, &filler)) return false;
    for (size_t at = 0; at < grid->count; at++)
        free_cells += !repairer->is_settled[at] && cell_set_has(set, grid_get(grid, at)) != adds;
    if (free_cells < needed) return false;
    for (size_t i = 0; needed > 0; i++) {
        size_t at = repairer->has_placed ? grid->count - 1 - i : i;
        if (repairer->is_settled[at] || cell_set_has(set, grid_get(grid, at)) == adds) continue;
        if (!is_maze && random_below(&repairer->drawer->random, free_cells--) >= needed) continue;
        set_cell(grid, at, adds ? draw_member(repairer, rule, set) : filler);
        needed--;
    }
    repairer->has_placed = true;
    return true;
}

static bool repair_count(Repairer *repairer, const Rule *rule) {
    enum { ALL_ALLOWED_PERCENT = 70 };
    Drawer *drawer = repairer->drawer;
    Grid *grid = repairer->grid;
    CellSet set = cell_set_of_rule(rule, &drawer->walk.bindings);
    Range allowed = allowed_counts(repairer, rule);
    if (range_is_empty(allowed)) return false;
    int64_t count = grid_count(grid, &set), wanted = range_clamp(allowed, count);
    if (count == 0 && allowed.high < UNBOUNDED) {
        allowed.high = range_clamp(allowed, (int64_t)grid->count / (2 + drawer->failures));
        bool takes_all =
            drawer_is_large(drawer) ||
            random_chance(&drawer->random, ALL_ALLOWED_PERCENT / (1 + drawer->failures));
        wanted = takes_all ? allowed.high : random_in(&drawer->random, allowed);
    }
    if (wanted != count && !change_count(repairer, rule, &set, wanted - count)) return false;
    for (size_t at = 0, kept = 0; at < grid->count; at++) {
        /* Those beyond a lower limit may give way to the next rule. */
        bool is_needed = relation_limits_above(rule->relation) || (int64_t)kept < allowed.low;
        if (!is_needed || !cell_set_has(&set, grid_get(grid, at))) continue;
        repairer->is_settled[at] = true;
        kept++;
    }
    return true;
}

/* ---- The table. A property's row names no member, so that the compiler misses none. */

/* A graph says more than that its values differ, and a fixed cell more than how many there are. */
typedef enum { TURN_EARLY, TURN_LATE, TURN_COUNT } Turn;

/* Each function may be NULL. */
typedef struct {
    Turn turn;
    bool (*arrange)(Drawer *drawer, const Rule *rule, size_t count);
    NumberTest *allows;
    bool (*spell)(Drawer *drawer, const Style *style, char *text, size_t length);
    bool (*repair)(Repairer *repairer, const Rule *rule);
} Keeping;

#pragma GCC diagnostic error "-Wmissing-field-initializers"
#define ROW (const Keeping) /* without it, GCC does not look for missing members */
/* clang-format off */
static const Keeping *const KEEPINGS[] = {
    /* These limit the range or the style from which a value is drawn. */
    [RULE_COMPARE]     = &ROW{0},
    [RULE_SUM]         = &ROW{0},
    [RULE_ALPHABET]    = &ROW{0},
    [RULE_ONE_OF]      = &ROW{0},
    /*                        turn        arrange              allows           spell           repair */
    [RULE_PRIME]       = &ROW{TURN_EARLY, NULL,                number_is_prime, NULL,           NULL},
    [RULE_ORDER]       = &ROW{TURN_LATE,  arrange_sequence,    NULL,            NULL,           NULL},
    [RULE_DISTINCT]    = &ROW{TURN_LATE,  arrange_sequence,    NULL,            NULL,           NULL},
    [RULE_PERMUTATION] = &ROW{TURN_EARLY, arrange_permutation, NULL,            NULL,           NULL},
    [RULE_COUNT]       = &ROW{TURN_LATE,  NULL,                NULL,            NULL,           repair_count},
    [RULE_CELLS]       = &ROW{TURN_EARLY, NULL,                NULL,            NULL,           repair_cells},
    [RULE_SYMMETRIC]   = &ROW{TURN_EARLY, NULL,                NULL,            NULL,           repair_symmetry},
    [RULE_BALANCED]    = &ROW{TURN_EARLY, NULL,                NULL,            spell_brackets, NULL},
    [RULE_GRAPH]       = &ROW{TURN_EARLY, arrange_edges,       NULL,            NULL,           NULL},
    [RULE_PARENTS]     = &ROW{TURN_EARLY, arrange_parents,     NULL,            NULL,           NULL},
    [RULE_BINARY_TREE] = &ROW{TURN_EARLY, arrange_binary_tree, NULL,            NULL,           NULL},
};
/* clang-format on */
_Static_assert(COUNT(KEEPINGS) == RULE_KIND_COUNT, "each kind of rule needs a row");

static const Rule *rule_at(const Drawer *drawer, Indexes rules, size_t i) {
    return &drawer->spec->rules.items[rules.items[i]];
}

/* At most how many values of the variable the group will have; -1 if that is not known yet. */
static int64_t member_count(const Drawer *drawer, const Group *group, size_t variable) {
    const Step *step = drawer->outline->sites[variable].step;
    if (group->step->kind == STEP_ARRAY) return group->count;
    if (step->repeat != group->step) return -1;
    if (step->kind == STEP_VALUE) return group->count;
    Range each = expr_range(step->count, &drawer->walk.bindings, 0);
    int64_t count = bounded_multiply(group->count, each.low);
    return each.low == each.high && count <= LARGEST_GENERATED_INPUT ? count : -1;
}

bool keep_before_group(Drawer *drawer, const Group *group) {
    Indexes rules = group->step->rules;
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = rule_at(drawer, rules, i);
        for (size_t k = 0; k < rule->subject_count; k++)
            if (drawer->arranged[rule->subjects[k]].group == group->step)
                drawer->arranged[rule->subjects[k]].count = 0; /* left from an earlier try */
    }
    drawer->walk.bindings.index = (Range){1, MAX(group->count, 1)};
    for (Turn turn = TURN_EARLY; turn < TURN_COUNT; turn++) {
        for (size_t i = 0; i < rules.count; i++) {
            const Rule *rule = rule_at(drawer, rules, i);
            const Keeping *keeping = KEEPINGS[rule->kind];
            if (!keeping->arrange || keeping->turn != turn) continue;
            int64_t count = member_count(drawer, group, rule->subjects[0]);
            if (count <= 0 || keeping->arrange(drawer, rule, (size_t)count)) continue;
            drawer->stuck = rule->subjects[0];
            return false;
        }
    }
    return true;
}

NumberTest *keep_number_test(const Drawer *drawer, size_t variable) {
    Indexes rules = drawer->outline->sites[variable].rules;
    for (size_t i = 0; i < rules.count; i++) {
        NumberTest *allows = KEEPINGS[rule_at(drawer, rules, i)->kind]->allows;
        if (allows) return allows;
    }
    return NULL;
}

static bool repairs(const Rule *rule, size_t variable) {
    return KEEPINGS[rule->kind]->repair && rule->subjects[0] == variable;
}

static bool needs_repair(const Drawer *drawer, size_t variable, Indexes rules) {
    for (size_t i = 0; i < rules.count; i++)
        if (repairs(rule_at(drawer, rules, i), variable)) return true;
    return false;
}

static bool repair_grid(Drawer *drawer, size_t variable, Indexes rules, Grid *grid) {
    Repairer repairer = {drawer, variable, rules, grid,
                         .is_settled = NEW(drawer->arena, bool, grid->count)};
    for (Turn turn = TURN_EARLY; turn < TURN_COUNT; turn++) {
        for (size_t i = 0; i < rules.count; i++) {
            const Rule *rule = rule_at(drawer, rules, i);
            const Keeping *keeping = KEEPINGS[rule->kind];
            if (repairs(rule, variable) && keeping->turn == turn &&
                !keeping->repair(&repairer, rule))
                return false;
        }
    }
    return true;
}

/* In a line, a blank stands only between two words. */
static void tidy_blanks(const Style *style, char *text, size_t length) {
    char filler = style->symbols.data[strspn(style->symbols.data, " \t")];
    for (size_t at = 0; at < length && filler; at++)
        if (is_space(text[at]) && (at == 0 || at + 1 == length || is_space(text[at - 1])))
            text[at] = filler;
}

char *keep_string(Drawer *drawer, size_t variable, size_t length, Place place) {
    const Style *style = &drawer->styles[variable];
    Indexes rules = drawer->outline->sites[variable].rules;
    char *text = NEW(drawer->arena, char, length);
    size_t at = 0;
    while (at < rules.count && !KEEPINGS[rule_at(drawer, rules, at)->kind]->spell) at++;
    if (at == rules.count)
        draw_characters(drawer, *style, text, length, place);
    else if (!KEEPINGS[rule_at(drawer, rules, at)->kind]->spell(drawer, style, text, length))
        return NULL;
    if (!drawer->spec->arguments && drawer->spec->variables.items[variable].type == TYPE_TEXT)
        tidy_blanks(style, text, length);
    Grid grid = {.characters = (unsigned char *)text, .count = length, .rows = 1, .width = length};
    bool is_kept =
        !needs_repair(drawer, variable, rules) || repair_grid(drawer, variable, rules, &grid);
    return is_kept ? text : NULL;
}

static int compare_strings(const void *a, const void *b) {
    const Str *left = a, *right = b;
    int order = memcmp(left->data, right->data, MIN(left->size, right->size));
    return order ? order : (left->size > right->size) - (left->size < right->size);
}

static void sort_strings(Drawer *drawer, const Group *group, const Rule *rule) {
    Column *column = &drawer->data.columns[rule->subjects[0]];
    size_t first = group->starts[rule->subjects[0]], count = column->texts.count - first;
    Str *strings = NEW(drawer->arena, Str, count);
    for (size_t i = 0; i < count; i++) strings[i] = column_text(column, first + i);
    qsort(strings, count, sizeof *strings, compare_strings);
    for (size_t i = 0; i < count; i++) {
        Str string = strings[rule->relation == RELATION_EQUAL    ? 0
                             : relation_descends(rule->relation) ? count - 1 - i
                                                                 : i];
        column->texts.items[first + i] = string.data;
        column->numbers.items[first + i] = (int64_t)string.size;
    }
}

static bool repair_column(Drawer *drawer, const Group *group, size_t variable) {
    if (!needs_repair(drawer, variable, group->step->rules)) return true;
    Grid grid =
        grid_of(drawer->arena, walk_slice(&drawer->walk, group, variable), (size_t)group->count);
    if (!repair_grid(drawer, variable, group->step->rules, &grid)) {
        drawer->stuck = variable;
        return false;
    }
    Column *column = &drawer->data.columns[variable];
    const char *text = (const char *)grid.characters;
    for (size_t i = group->starts[variable]; i < column->texts.count; i++) {
        column->texts.items[i] = text;
        text += column->numbers.items[i];
    }
    return true;
}

bool keep_after_group(Drawer *drawer, const Group *group) {
    const Step *step = group->step;
    if (!step->rules.count) return true;
    if (step->kind == STEP_ARRAY && !repair_column(drawer, group, step->variable)) return false;
    for (size_t i = 0; i < step->variables.count; i++)
        if (!repair_column(drawer, group, step->variables.items[i])) return false;
    for (size_t i = 0; i < step->rules.count; i++) {
        const Rule *rule = rule_at(drawer, step->rules, i);
        if (rule->kind == RULE_ORDER && rule->relation != RELATION_UNEQUAL &&
            spec_is_string(drawer->spec, rule->subjects[0]))
            sort_strings(drawer, group, rule);
    }
    return true;
}
