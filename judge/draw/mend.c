/* Changes a few cells of a finished string, array or grid, so that it keeps its rules. */
#include <stdlib.h>
#include <string.h>

#include "draw/generator.h"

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

static const Rule *rule_at(const Repairer *repairer, size_t i, RuleKind kind) {
    const Rule *rule = &repairer->drawer->spec->rules.items[repairer->rules.items[i]];
    return rule->kind == kind && rule->subjects[0] == repairer->variable ? rule : NULL;
}

static void repair_cells(Repairer *repairer, const Rule *rule) {
    Drawer *drawer = repairer->drawer;
    CellSet allowed = cell_set_of_rule(rule, &drawer->walk.bindings);
    Indexes cells = grid_named_cells(drawer->arena, repairer->grid, rule, &drawer->walk.bindings);
    for (size_t i = 0; i < cells.count; i++) {
        if (!cell_set_has(&allowed, grid_get(repairer->grid, cells.items[i])))
            set_cell(repairer->grid, cells.items[i], draw_member(repairer, rule, &allowed));
        repairer->is_settled[cells.items[i]] = true;
    }
}

static void repair_symmetry(Grid *grid) {
    size_t side = grid->rows;
    for (size_t row = 0; row < side && side * side == grid->count; row++)
        for (size_t column = 0; column < row; column++)
            set_cell(grid, row * side + column, grid_get(grid, column * side + row));
}

/* The counts that keep every rule about the same cells as `rule`. */
static Range allowed_counts(const Repairer *repairer, const Rule *rule) {
    Range range = {0, UNBOUNDED};
    for (size_t i = 0; i < repairer->rules.count; i++) {
        const Rule *other = rule_at(repairer, i, RULE_COUNT);
        if (!other || !str_equal(str(other->symbols), str(rule->symbols)) ||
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

static bool is_about_cells(const Rule *rule) {
    return rule->kind == RULE_CELLS || rule->kind == RULE_COUNT || rule->kind == RULE_SYMMETRIC;
}

static bool has_cell_rules(const Drawer *drawer, size_t variable, Indexes rules) {
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &drawer->spec->rules.items[rules.items[i]];
        if (is_about_cells(rule) && rule->subjects[0] == variable) return true;
    }
    return false;
}

bool repair_grid(Drawer *drawer, size_t variable, Indexes rules, Grid *grid) {
    if (!has_cell_rules(drawer, variable, rules)) return true;
    Repairer repairer = {drawer, variable, rules, grid,
                         .is_settled = NEW(drawer->arena, bool, grid->count)};
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = rule_at(&repairer, i, RULE_CELLS);
        if (rule) repair_cells(&repairer, rule);
        if (rule_at(&repairer, i, RULE_SYMMETRIC)) repair_symmetry(grid);
    }
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = rule_at(&repairer, i, RULE_COUNT);
        if (rule && !repair_count(&repairer, rule)) return false;
    }
    return true;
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
    if (!has_cell_rules(drawer, variable, group->step->rules)) return true;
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

bool repair_group(Drawer *drawer, const Group *group) {
    const Step *step = group->step;
    if (!step->rules.count) return true;
    if (step->kind == STEP_ARRAY && !repair_column(drawer, group, step->variable)) return false;
    for (size_t i = 0; i < step->variables.count; i++)
        if (!repair_column(drawer, group, step->variables.items[i])) return false;
    for (size_t i = 0; i < step->rules.count; i++) {
        const Rule *rule = &drawer->spec->rules.items[step->rules.items[i]];
        if (rule->kind == RULE_ORDER && rule->relation != RELATION_UNEQUAL &&
            spec_is_string(drawer->spec, rule->subjects[0]))
            sort_strings(drawer, group, rule);
    }
    return true;
}
