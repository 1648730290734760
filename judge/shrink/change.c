/* Edits the cells of columns. Whether the result keeps the rules is checked afterwards. */
#include "shrink/change.h"

#include <limits.h>
#include <string.h>

#include "input/random.h"

/* Most perturbations stay near the failing input: they bring its markers back, and change at most
 * two cells. */
enum { RESTORING_PERCENT = 75, GENTLE_PERCENT = 70 };

typedef struct {
    Arena *arena;
    const FailingInput *failing;
    InputData data;
} Changer;

Numbers change_cells(Arena *arena, const InputData *data, size_t variable) {
    const Column *column = &data->columns[variable];
    size_t count = column->texts.count ? 0 : column->numbers.count;
    for (size_t i = 0; i < column->texts.count; i++) count += (size_t)column->numbers.items[i];
    Numbers cells = {.items = NEW(arena, int64_t, count), .capacity = count};
    for (size_t i = 0; i < column->numbers.count; i++) {
        if (!column->texts.count) cells.items[cells.count++] = column->numbers.items[i];
        for (int64_t at = 0; column->texts.count && at < column->numbers.items[i]; at++)
            cells.items[cells.count++] = (unsigned char)column->texts.items[i][at];
    }
    return cells;
}

static void store_cells(Changer *changer, size_t variable, Numbers cells) {
    Column *column = &changer->data.columns[variable];
    if (!column->texts.count) {
        column->numbers = cells;
        return;
    }
    char *text = NEW(changer->arena, char, cells.count);
    for (size_t i = 0; i < cells.count; i++) text[i] = (char)cells.items[i];
    column->texts.items = NEW(changer->arena, const char *, column->texts.count);
    for (size_t i = 0; i < column->texts.count; text += column->numbers.items[i++])
        column->texts.items[i] = text;
}

/* A start, an exit or the zeros of a diagonal: a rule counts them, or says where they are. */
static bool is_marker(const InputSpec *spec, size_t variable, int64_t cell) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if ((rule->kind != RULE_COUNT && rule->kind != RULE_CELLS) || rule->subjects[0] != variable)
            continue;
        if (rule->symbols ? rule->kind == RULE_COUNT && strchr(rule->symbols, (char)cell)
                          : rule->value->kind == EXPR_NUMBER && rule->value->number == cell)
            return true;
    }
    return false;
}

static void fill(Changer *changer, Change change) {
    const InputSpec *spec = &changer->failing->spec;
    Numbers cells = change_cells(changer->arena, &changer->data, change.variable);
    size_t side = 1;
    while (side * side < cells.count) side++;
    bool mirrors =
        side * side == cells.count && spec_rule_about(spec, RULE_SYMMETRIC, change.variable);
    for (size_t at = change.from; at < MIN(change.to, cells.count); at++) {
        if (change.to - change.from > 1 && is_marker(spec, change.variable, cells.items[at]))
            continue;
        cells.items[at] = change.value;
        if (mirrors) cells.items[at % side * side + at / side] = change.value;
    }
    store_cells(changer, change.variable, cells);
}

/* Values that point at something mean nothing as amounts. */
static bool is_amount(const FailingInput *failing, size_t variable) {
    VariableRole role = failing->domains.of[variable].role;
    return !spec_is_string(&failing->spec, variable) && failing->changeable[variable] &&
           role != ROLE_VERTEX && role != ROLE_POSITION &&
           !spec_rule_about(&failing->spec, RULE_PERMUTATION, variable);
}

static Numbers all_amounts(const Changer *changer) {
    Numbers all = {0};
    for (size_t v = 0; v < changer->failing->spec.variables.count; v++)
        for (size_t i = 0;
             i < changer->data.columns[v].numbers.count && is_amount(changer->failing, v); i++)
            PUSH(changer->arena, &all, changer->data.columns[v].numbers.items[i]);
    return numbers_sorted_distinct(changer->arena, all.items, all.count);
}

static int64_t mapped(Change change, Numbers ranks, int64_t cell) {
    switch (change.kind) {
    case CHANGE_REPLACE: return cell == change.old ? change.value : cell;
    case CHANGE_SHIFT:
        if (change.old > 0 ? cell < change.old : cell > change.old) return cell;
        return bounded_add(bounded_subtract(cell, change.old), change.value);
    case CHANGE_DIVIDE: return cell / change.value;
    default: /* the sign stays, and so does 0 */
        return (int64_t)numbers_rank(ranks, cell) - (int64_t)numbers_rank(ranks, cell > 0) +
               (cell > 0);
    }
}

static void map_cells(Changer *changer, Change change) {
    const FailingInput *failing = changer->failing;
    const InputSpec *spec = &failing->spec;
    Numbers ranks = change.kind == CHANGE_RANK ? all_amounts(changer) : (Numbers){0};
    bool of_strings = change.kind == CHANGE_REPLACE && spec_is_string(spec, change.variable);
    for (size_t v = 0; v < spec->variables.count; v++) {
        bool is_touched = of_strings ? spec_is_string(spec, v) && failing->changeable[v]
                          : change.kind == CHANGE_SHIFT ? v == change.variable
                                                        : is_amount(failing, v);
        if (!is_touched) continue;
        Numbers cells = change_cells(changer->arena, &changer->data, v);
        for (size_t i = 0; i < cells.count; i++) {
            cells.items[i] = mapped(change, ranks, cells.items[i]);
            if (change.kind == CHANGE_DIVIDE)
                cells.items[i] = range_clamp(failing->domains.ranges[v], cells.items[i]);
        }
        store_cells(changer, v, cells);
    }
}

static void perturb_cell(const FailingInput *failing, size_t variable, Numbers cells,
                         Numbers before, Random *random) {
    typedef enum { SWAP, COPY, STEP, RESTORE, MOVE_COUNT } Move;
    int64_t *cell = &cells.items[random_below(random, cells.count)];
    int64_t *other = &cells.items[random_below(random, cells.count)], old = *cell;
    Move move = (Move)random_below(random, MOVE_COUNT);
    if (move == STEP && !spec_is_string(&failing->spec, variable))
        *cell =
            range_clamp(failing->limits[variable], bounded_add(old, random_coin(random) ? 1 : -1));
    else if (move == RESTORE)
        *cell = before.items[random_below(random, before.count)];
    else
        *cell = *other;
    if (move == SWAP) *other = old;
}

/* A cut may have taken a marker that occurred once. It comes back in another cell. */
static void restore_markers(Numbers cells, Numbers before, Random *random) {
    int counts[UCHAR_MAX + 1] = {0}, counts_before[UCHAR_MAX + 1] = {0};
    for (size_t i = 0; i < cells.count; i++) counts[cells.items[i]]++;
    for (size_t i = 0; i < before.count; i++) counts_before[before.items[i]]++;
    for (int symbol = 0; symbol <= UCHAR_MAX; symbol++) {
        if (counts_before[symbol] != 1 || counts[symbol]) continue;
        int64_t *cell = &cells.items[random_below(random, cells.count)];
        if (counts_before[*cell] > 1) *cell = symbol;
    }
}

static void perturb(Changer *changer, uint64_t seed) {
    const FailingInput *failing = changer->failing;
    Random random = {seed};
    for (size_t v = 0; v < failing->spec.variables.count; v++) {
        Numbers cells = change_cells(changer->arena, &changer->data, v);
        if (!failing->changeable[v] || !cells.count) continue;
        Numbers before = change_cells(changer->arena, &failing->data, v);
        if (spec_is_string(&failing->spec, v) && random_chance(&random, RESTORING_PERCENT))
            restore_markers(cells, before, &random);
        size_t most = random_chance(&random, GENTLE_PERCENT) ? 2 : cells.count;
        for (size_t left = random_below(&random, most + 1); left > 0; left--)
            perturb_cell(failing, v, cells, before, &random);
        store_cells(changer, v, cells);
    }
}

InputData change_apply(Arena *arena, const FailingInput *failing, const InputData *data,
                       Change change) {
    size_t count = failing->spec.variables.count;
    Changer changer = {arena, failing, {NEW(arena, Column, count), data->choices}};
    for (size_t v = 0; v < count; v++) changer.data.columns[v] = data->columns[v];
    if (change.kind == CHANGE_FILL)
        fill(&changer, change);
    else if (change.kind == CHANGE_PERTURB)
        perturb(&changer, (uint64_t)change.value);
    else if (change.kind != CHANGE_NONE)
        map_cells(&changer, change);
    return changer.data;
}
