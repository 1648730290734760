/* The edits that may make a failing input simpler. */
#include "shrink/edit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "input/random.h"

/* ---- Edits the cells of columns. Whether the result keeps the rules is checked afterwards. */

/* Most perturbations stay near the failing input: they bring its markers back, and change at most
 * two cells. */
enum { RESTORING_PERCENT = 75, GENTLE_PERCENT = 70 };

typedef struct {
    Arena *arena;
    const FailingInput *failing;
    InputData data;
} Changer;

/* The variable's cells, in order. */
static Numbers change_cells(Arena *arena, const InputData *data, size_t variable) {
    const Column *column = &data->columns[variable];
    size_t count = column_cell_count(column);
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

/* ---- Decides which cuts and changes to try on an input. */

enum {
    SMALL_INPUT =
        400, /* in cells: below this windows are needless, and above it random edits are futile */
    MANY_VALUES = 50000, /* above this, making even a small window takes a while */
    WINDOWS_OF_A_SIZE = 12,
    LONG_WINDOW = 64, /* fewer of these are tried, as each is slower to run */
    LONGEST_WINDOW = 4096,
    HEAVY_RATIO = 8,      /* a second dimension within this factor of the first gets a window too */
    MOST_BOUND_RUNS = 16, /* for a dimension that counts nothing, and may be as large as 10^9 */
    SHORT_LIST = 16,
    SIMPLE_SYMBOLS = 3,
    RANDOM_EDITS = 900, /* a second or two of runs, most of them on inputs near the failing one */
    SHORT_CUT_PERCENT = 65,
    TWO_CUTS_PERCENT = 30,
    MOST_EDITS = 20000,
};

/* One value of a dimension. */
typedef struct {
    const Dimension *dimension;
    size_t position;
    int64_t size;
    double cells;
} SizeValue;

typedef struct {
    Arena *arena;
    const FailingInput *failing;
    size_t grain;
    LIST(SizeValue) sizes; /* those that can be smaller, the heaviest first */
    Edits edits;
} Lister;

static void offer(Lister *lister, Edit edit) {
    if (lister->edits.count < MOST_EDITS) PUSH(lister->arena, &lister->edits, edit);
}

static int compare_by_weight(const void *a, const void *b) {
    const SizeValue *left = a, *right = b;
    if (left->cells < right->cells || left->cells > right->cells)
        return left->cells < right->cells ? 1 : -1;
    if (left->dimension != right->dimension) return left->dimension < right->dimension ? -1 : 1;
    return (left->position > right->position) - (left->position < right->position);
}

static void find_sizes(Lister *lister) {
    const FailingInput *failing = lister->failing;
    for (size_t i = 0; i < failing->dimensions.count; i++) {
        const Dimension *dimension = &failing->dimensions.items[i];
        const Numbers *sizes = &failing->data.columns[dimension->variable].numbers;
        for (size_t at = 0; at < sizes->count; at++)
            if (sizes->items[at] > MAX(failing->limits[dimension->variable].low, 0))
                PUSH(lister->arena, &lister->sizes,
                     (SizeValue){dimension, at, sizes->items[at],
                                 dimension->cells_each * (double)sizes->items[at]});
    }
    if (lister->sizes.count)
        qsort(lister->sizes.items, lister->sizes.count, sizeof(SizeValue), compare_by_weight);
}

/* Fills `repairs` with those that differ for the dimension, and returns how many. */
static size_t repairs_of(const Dimension *dimension, Repair repairs[static 3]) {
    size_t count = 0;
    if (dimension->structure) repairs[count++] = REPAIR_JOIN;
    repairs[count++] = REPAIR_SHIFT;
    if (dimension->is_indexed && !dimension->structure) repairs[count++] = REPAIR_NONE;
    return count;
}

static Cut random_cut(Random *random, SizeValue sized, int64_t length, bool is_window) {
    Repair repairs[3];
    size_t count = repairs_of(sized.dimension, repairs);
    length = MIN(length, sized.size);
    int64_t from = random_in(random, (Range){0, sized.size - length});
    return (Cut){sized.dimension, sized.position, from,
                 from + length,   is_window,      repairs[random_below(random, count)]};
}

/* Small inputs run fast, and many bugs show on some small part of a large one. */
static void offer_windows(Lister *lister) {
    if (lister->failing->cells < SMALL_INPUT || !lister->sizes.count) return;
    SizeValue first = lister->sizes.items[0], second = lister->sizes.items[lister->sizes.count > 1];
    bool has_second =
        second.dimension != first.dimension && second.cells * HEAVY_RATIO > first.cells;
    size_t values = 0;
    for (size_t v = 0; v < lister->failing->spec.variables.count; v++)
        values += lister->failing->data.columns[v].numbers.count;
    bool is_costly = values > MANY_VALUES;
    int64_t longest = MIN(MAX(first.size, has_second ? second.size : 0) / 4, LONGEST_WINDOW);
    Random random = {0};
    for (int64_t length = 1; length <= longest; length *= 2) {
        for (int i = 0;
             i < (is_costly || length > LONG_WINDOW ? WINDOWS_OF_A_SIZE / 4 : WINDOWS_OF_A_SIZE);
             i++) {
            Edit edit = {.cuts = {random_cut(&random, first, length, true)}};
            if (has_second) edit.cuts[1] = random_cut(&random, second, length, true);
            offer(lister, edit);
        }
    }
}

/* Runs are taken from the end, so that removing one does not move those still to come. */
static void offer_runs(Lister *lister, SizeValue sized, int64_t length, Change change) {
    Repair repairs[3];
    size_t count = repairs_of(sized.dimension, repairs);
    /* Brackets and even sizes lose two neighbours at a time, wherever those are. */
    int64_t stride = length == 2 && sized.size <= SHORT_LIST ? 1 : length;
    for (int64_t to = sized.size; to > 0 && lister->edits.count < MOST_EDITS; to -= stride)
        for (size_t i = 0; i < count; i++)
            offer(lister, (Edit){.cuts = {{sized.dimension, sized.position, MAX(to - length, 0), to,
                                           false, repairs[i]}},
                                 .change = change});
}

/* Level by level: the cuts of one level remove about as many cells, whichever list they are in. */
static void offer_cuts(Lister *lister) {
    size_t cells = lister->failing->cells;
    for (size_t parts = 1; parts <= lister->grain && parts <= 4 * cells; parts *= 2) {
        double wanted = (double)cells / (double)parts;
        for (size_t i = 0; i < lister->sizes.count; i++) {
            SizeValue sized = lister->sizes.items[i];
            double each = sized.dimension->cells_each;
            if (sized.cells <= 0) {
                if (parts > 1 && parts <= MOST_BOUND_RUNS && (int64_t)parts / 2 < sized.size)
                    offer_runs(lister, sized, (sized.size - 1) / (int64_t)parts + 1, (Change){0});
                continue;
            }
            int64_t length = 1;
            while ((double)length * 2 * each <= wanted) length *= 2;
            bool is_this_level = each <= wanted || (each > (double)cells && parts == 1);
            if (is_this_level && (length == 1 || length < sized.size))
                offer_runs(lister, sized, length, (Change){0});
        }
    }
}

int symbol_rank(unsigned char symbol) {
    if (symbol == '.') return 0;
    return is_digit(symbol) || (symbol >= 'a' && symbol <= 'z') ? symbol : symbol + UCHAR_MAX;
}

/* The simplest few of the characters that the variable has now. */
static Numbers simple_symbols(Lister *lister, Numbers cells) {
    bool has[UCHAR_MAX + 1] = {0};
    Numbers simple = {0};
    for (size_t i = 0; i < cells.count; i++) has[cells.items[i]] = true;
    while (simple.count < SIMPLE_SYMBOLS) {
        int best = -1;
        for (int symbol = 0; symbol <= UCHAR_MAX; symbol++)
            if (has[symbol] && symbol != ' ' &&
                (best < 0 || symbol_rank((unsigned char)symbol) < symbol_rank((unsigned char)best)))
                best = symbol;
        if (best < 0) break;
        has[best] = false;
        PUSH(lister->arena, &simple, best);
    }
    return simple;
}

static void offer_change(Lister *lister, ChangeKind kind, size_t variable, size_t from, size_t to,
                         int64_t old, int64_t value) {
    offer(lister, (Edit){.change = {kind, variable, from, to, old, value}});
}

static void offer_fills(Lister *lister) {
    const FailingInput *failing = lister->failing;
    for (size_t v = 0; v < failing->spec.variables.count; v++) {
        if (!failing->changeable[v] || failing->domains.of[v].role == ROLE_VERTEX) continue;
        Numbers cells = change_cells(lister->arena, &failing->data, v);
        int64_t simplest = range_clamp(failing->domains.ranges[v], 0);
        if (spec_is_string(&failing->spec, v)) {
            Numbers symbols = simple_symbols(lister, cells);
            if (!symbols.count) continue;
            simplest = symbols.items[0];
        }
        for (size_t runs = 1; runs <= lister->grain && runs < cells.count; runs *= 2)
            for (size_t at = 0, length = (cells.count - 1) / runs + 1; at < cells.count;
                 at += length)
                offer_change(lister, CHANGE_FILL, v, at, at + length, 0, simplest);
    }
}

/* Simpler numbers to try, the boldest first. Large numbers end as round ones, which read better and
 * are found sooner than an exact threshold. */
static Numbers simpler_numbers(Lister *lister, size_t variable, int64_t value) {
    const FailingInput *failing = lister->failing;
    int64_t sign = value < 0 ? -1 : 1, size = bounded_multiply(value, sign), unit = 1;
    int64_t least = range_clamp(failing->limits[variable], 0) * sign;
    while (unit <= (size - 1) / 10) unit *= 10;
    int64_t tenth = MAX(unit / 10, 1);
    int64_t sizes[] = {least,
                       bounded_add(least, 1),
                       bounded_add(least, 2),
                       range_clamp(failing->domains.ranges[variable], 0) * sign,
                       size / 1000,
                       size / 10,
                       size / 2,
                       size / unit * unit,
                       size - 2 * unit,
                       size - unit,
                       size / tenth * tenth,
                       size - 4 * tenth,
                       size - 2 * tenth,
                       size - tenth,
                       size < 10000 ? size - 1 : size};
    Numbers simpler = {0};
    for (size_t i = 0; i < COUNT(sizes); i++)
        if (sizes[i] >= least && sizes[i] < size) PUSH(lister->arena, &simpler, sizes[i] * sign);
    if (value < 0) PUSH(lister->arena, &simpler, size);
    return simpler;
}

static void offer_simpler_cells(Lister *lister, size_t variable) {
    const FailingInput *failing = lister->failing;
    bool is_string = spec_is_string(&failing->spec, variable);
    Numbers cells = change_cells(lister->arena, &failing->data, variable);
    Numbers symbols = is_string ? simple_symbols(lister, cells) : (Numbers){0};
    for (size_t at = 0; at < cells.count && lister->edits.count < MOST_EDITS; at++) {
        int64_t old = cells.items[at];
        Numbers simpler = is_string ? symbols : simpler_numbers(lister, variable, old);
        for (size_t i = 0; i < simpler.count; i++) {
            offer_change(lister, CHANGE_REPLACE, variable, 0, 0, old, simpler.items[i]);
            offer_change(lister, CHANGE_FILL, variable, at, at + 1, old, simpler.items[i]);
            if (!is_string && cells.count > 1)
                offer_change(lister, CHANGE_SHIFT, variable, 0, 0, old, simpler.items[i]);
        }
    }
}

static void offer_values(Lister *lister) {
    static const int64_t DIVISORS[] = {1000000, 1000, 10, 2};
    const FailingInput *failing = lister->failing;
    offer_change(lister, CHANGE_RANK, 0, 0, 0, 0, 0);
    for (size_t i = 0; i < COUNT(DIVISORS); i++)
        offer_change(lister, CHANGE_DIVIDE, 0, 0, 0, 0, DIVISORS[i]);
    for (size_t v = 0; v < failing->spec.variables.count; v++)
        if (failing->changeable[v] && (failing->cells <= 2 * lister->grain ||
                                       column_cell_count(&failing->data.columns[v]) == 1))
            offer_simpler_cells(lister, v);
}

/* One wall fewer may need one break fewer, and one item less a smaller capacity. */
static void offer_trades(Lister *lister) {
    const FailingInput *failing = lister->failing;
    for (size_t v = 0; v < failing->spec.variables.count && failing->cells <= SMALL_INPUT; v++) {
        const Numbers *numbers = &failing->data.columns[v].numbers;
        if (failing->domains.of[v].role != ROLE_PARAMETER || numbers->count != 1 ||
            numbers->items[0] < 2)
            continue;
        Change lower = {CHANGE_FILL, v, 0, 1, .value = numbers->items[0] - 1};
        for (size_t i = 0; i < lister->sizes.count; i++)
            if (lister->sizes.items[i].cells > 0)
                offer_runs(lister, lister->sizes.items[i], 1, lower);
    }
}

static Cut random_small_cut(const Lister *lister, Random *random) {
    SizeValue sized = lister->sizes.items[random_below(random, lister->sizes.count)];
    int64_t longest = random_chance(random, SHORT_CUT_PERCENT) ? 1 : MAX(sized.size - 1, 1);
    return random_cut(random, sized, random_in(random, (Range){1, longest}), false);
}

static void offer_random_edits(Lister *lister) {
    if (lister->failing->cells > SMALL_INPUT || !lister->sizes.count) return;
    Random random = {key_mix_text(0, lister->failing->text)};
    for (uint64_t i = 1; i <= RANDOM_EDITS; i++) {
        Edit edit = {.cuts = {random_small_cut(lister, &random)}};
        if (random_chance(&random, TWO_CUTS_PERCENT))
            edit.cuts[1] = random_small_cut(lister, &random);
        if (!edit.cuts[1].dimension || random_coin(&random))
            edit.change = (Change){CHANGE_PERTURB, .value = (int64_t)(random_next(&random) >> 1)};
        offer(lister, edit);
        offer(lister, (Edit){.round = random_next(&random) | 1});
    }
}

Edits pass_edits(Arena *arena, const FailingInput *failing, Pass pass, size_t grain) {
    static void (*const OFFERS[])(Lister *) = {
        [PASS_WINDOWS] = offer_windows, [PASS_CUTS] = offer_cuts,
        [PASS_FILLS] = offer_fills,     [PASS_VALUES] = offer_values,
        [PASS_TRADES] = offer_trades,   [PASS_RANDOM_EDITS] = offer_random_edits,
    };
    Lister lister = {arena, failing, .grain = grain};
    find_sizes(&lister);
    OFFERS[pass](&lister);
    return lister.edits;
}
