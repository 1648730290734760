/* Most bugs need values that meet: two equal words, or a sum that just reaches a limit. Values that
 * are drawn apart seldom do, so these edits take them from elsewhere in the input. */
#include "draw/vary.h"

#include <math.h>
#include <string.h>

/* ---- Clues. */

enum { MOST_CLUES = 200, LONGEST_CLUE = 16 };

static int64_t take_digits(Str *rest) {
    int64_t number = 0;
    for (; rest->size && (is_digit(*rest->data) || *rest->data == '_'); *rest = str_skip(*rest, 1))
        if (*rest->data != '_')
            number = bounded_add(bounded_multiply(number, 10), *rest->data - '0');
    return number;
}

static int64_t take_number(Str *rest) {
    static const struct {
        const char *sign;
        int64_t base; /* 0 if the number itself is raised */
    } POWERS[] = {{"e", 10}, {"<<", 2}, {"**", 0}, {"^{", 0}, {"^", 0}};
    int64_t number = take_digits(rest);
    Str after = str_skip_space(*rest);
    for (size_t i = 0; i < COUNT(POWERS); i++) {
        Str exponent = str_skip_space(str_skip(after, strlen(POWERS[i].sign)));
        if (!str_starts(after, POWERS[i].sign) || !exponent.size || !is_digit(*exponent.data))
            continue;
        int64_t power = POWERS[i].base ? number : 1, times = take_digits(&exponent);
        for (int64_t done = 0; done < MIN(times, 64); done++)
            power = bounded_multiply(power, POWERS[i].base ? POWERS[i].base : number);
        *rest = exponent;
        return power;
    }
    return number;
}

static void add_number(Arena *arena, Numbers *numbers, int64_t number) {
    for (size_t i = 0; i < numbers->count; i++)
        if (numbers->items[i] == number) return;
    if (number < UNBOUNDED && numbers->count < MOST_CLUES) PUSH(arena, numbers, number);
}

void clues_add(Arena *arena, Clues *clues, Str text) {
    for (Str line; str_next_line(&text, &line);) {
        if (!strpbrk(str_copy(arena, line), "abcdefghijklmnopqrstuvwxyz<=[,")) continue; /* data */
        while (line.size) {
            char first = *line.data;
            if (is_digit(first)) {
                add_number(arena, &clues->numbers, take_number(&line));
                continue;
            }
            line = str_skip(line, 1);
            if (first != '"' && first != '\'' && first != '`') continue;
            Str word = str_before(line, (char[]){first, '\0'});
            if (word.size == line.size || word.size > LONGEST_CLUE) continue;
            if (word.size && clues->words.count < MOST_CLUES)
                words_add_new(arena, &clues->words, str_copy(arena, word));
            line = str_skip(line, word.size + 1);
        }
    }
}

/* ---- The cells of a variable: all its numbers, or the characters of one of its strings. */

typedef struct {
    Arena *arena;
    const Domains *domains;
    const InputSpec *spec;
    const Clues *clues;
    Random *random;
    InputData data;
    bool only_meets; /* the next edit takes its values from the input itself */
} Varier;

static Numbers cells_of_text(Arena *arena, Str text) {
    Numbers cells = {0};
    for (size_t i = 0; i < text.size; i++) PUSH(arena, &cells, (unsigned char)text.data[i]);
    return cells;
}

static void add_cells(Arena *arena, Numbers *cells, Numbers more, size_t from, size_t to) {
    for (size_t i = from; i < MIN(to, more.count); i++) PUSH(arena, cells, more.items[i]);
}

/* A copy. `position` says which string. */
static Numbers load_cells(const Varier *varier, size_t variable, size_t position) {
    const Column *column = &varier->data.columns[variable];
    if (column->texts.count) return cells_of_text(varier->arena, column_text(column, position));
    Numbers cells = {0};
    add_cells(varier->arena, &cells, column->numbers, 0, SIZE_MAX);
    return cells;
}

static void store_cells(Varier *varier, size_t variable, size_t position, Numbers cells) {
    Column *column = &varier->data.columns[variable];
    if (!column->texts.count) {
        column->numbers = cells;
        return;
    }
    char *text = NEW(varier->arena, char, cells.count);
    for (size_t i = 0; i < cells.count; i++) text[i] = (char)cells.items[i];
    column->texts.items[position] = text;
    column->numbers.items[position] = (int64_t)cells.count;
}

static size_t any_position(Varier *varier, size_t variable) {
    return random_below(varier->random, varier->data.columns[variable].numbers.count);
}

/* One that has values, and is a string if `like` is. It is seldom `like` itself, unless that is a
 * list. */
static size_t any_variable_like(Varier *varier, size_t like) {
    const Column *columns = varier->data.columns;
    for (int tries = 4; tries > 0; tries--) {
        size_t other = random_below(varier->random, varier->spec->variables.count);
        if (columns[other].numbers.count > (other == like) &&
            spec_is_string(varier->spec, other) == spec_is_string(varier->spec, like))
            return other;
    }
    return like;
}

/* Some neighbours among `count` cells: all, a few, or any number of them. The end is left out. */
static void any_run(Random *random, size_t count, size_t *from, size_t *to) {
    size_t size = random_chance(random, 25) ? count : 1 + random_below(random, MAX(count, 1));
    if (random_chance(random, 30)) size = 1 + random_below(random, 3);
    size = MIN(size, count);
    *from = random_below(random, count - size + 1);
    if (random_chance(random, 30)) *from = random_coin(random) ? 0 : count - size;
    *to = *from + size;
}

/* Cells from elsewhere in the input, or a word among the clues. */
static Numbers borrow_run(Varier *varier, size_t variable) {
    Words words = varier->clues->words;
    const Rule *alphabet = spec_rule_about(varier->spec, RULE_ALPHABET, variable);
    for (int tries = alphabet && words.count && random_coin(varier->random) ? 8 : 0; tries-- > 0;) {
        const char *word = words.items[random_below(varier->random, words.count)];
        if (!word[strspn(word, alphabet->symbols)]) return cells_of_text(varier->arena, str(word));
    }
    size_t other = any_variable_like(varier, variable), from, to;
    Numbers all = load_cells(varier, other, any_position(varier, other)), run = {0};
    any_run(varier->random, all.count, &from, &to);
    add_cells(varier->arena, &run, all, from, to);
    return run;
}

/* ---- A new value for one cell. */

static int64_t borrow_number(Varier *varier, size_t variable) {
    size_t other = any_variable_like(varier, variable);
    return varier->data.columns[other].numbers.items[any_position(varier, other)];
}

static int64_t related_number(Varier *varier, size_t variable, Range range, int64_t old) {
    enum {
        COPY,
        ADD,
        SUBTRACT,
        MULTIPLY,
        SUM,
        DIVIDE,
        NEAR,
        CLUE,
        END,
        POWER,
        SQUARE,
        ROUND,
        SCALE,
        KIND_COUNT
    };
    Random *random = varier->random;
    Numbers clues = varier->clues->numbers;
    int64_t one = borrow_number(varier, variable), small = random_in(random, (Range){2, 9});
    int64_t other = random_chance(random, 70) ? borrow_number(varier, variable) : small;
    int64_t scaled = random_in_scale(random, range), total = 0;
    switch (random_below(random, varier->only_meets ? SUM + 1 : KIND_COUNT)) {
    case NEAR: return bounded_add(old, random_in(random, (Range){-2, 2}));
    case COPY: return one;
    case ADD: return bounded_add(one, other);
    case SUBTRACT: return bounded_subtract(random_chance(random, 70) ? one : 0, other);
    case MULTIPLY: return bounded_multiply(one, other);
    case DIVIDE: return other > 0 ? one / other : 0;
    case SUM:
        for (Numbers run = borrow_run(varier, variable); run.count; run.count--)
            total = bounded_add(total, run.items[run.count - 1]);
        return total;
    case CLUE: return clues.count ? clues.items[random_below(random, clues.count)] : 0;
    case END: return random_coin(random) ? range.low : range.high;
    case POWER: /* such as 1024 or 1000 */
        other = random_chance(random, 40) ? 2 : random_coin(random) ? 10 : small;
        for (total = 1; total <= scaled / other;) total *= other;
        return total;
    case SQUARE: /* often of a prime, and as large as it may be */
        other = random_coin(random) ? range.high : scaled;
        one = (int64_t)sqrt((double)MAX(other, 0));
        one -= random_in(random, (Range){0, one / 2});
        while (small > 4 && one > 2 && !number_is_prime(one)) one--;
        return small > 7 ? one : bounded_multiply(one, one);
    case ROUND: /* 1234 gives 1200 or 1250 */
        other = power_of_ten((int)random_in(random, (Range){1, 4}));
        return bounded_add(old / other * other, random_coin(random) ? other / 2 : 0);
    default: return scaled;
    }
}

static int64_t new_cell(Varier *varier, size_t variable, int64_t old) {
    Random *random = varier->random;
    Range range = varier->domains->ranges[variable];
    if (spec_is_string(varier->spec, variable)) {
        const Rule *alphabet = spec_rule_about(varier->spec, RULE_ALPHABET, variable);
        Numbers run = alphabet && random_coin(random)
                          ? cells_of_text(varier->arena, str(alphabet->symbols))
                          : borrow_run(varier, variable);
        return run.count ? run.items[random_below(random, run.count)] : old;
    }
    for (int tries = 8; tries > 0; tries--) {
        int64_t number = related_number(varier, variable, range, old);
        if (random_chance(random, 35)) number = bounded_add(number, random_coin(random) ? 1 : -1);
        if (number != old && range_has(range, number)) return number;
    }
    return random_in(random, range);
}

/* ---- The edits. Each gets a variable that has values. */

/* The character so many places on in the alphabet, which goes round. */
static int64_t shift_cell(const Varier *varier, size_t variable, int64_t cell, int64_t places) {
    const Rule *alphabet = spec_rule_about(varier->spec, RULE_ALPHABET, variable);
    const char *at = alphabet ? strchr(alphabet->symbols, (int)cell) : NULL;
    if (!at) return bounded_add(cell, places);
    int64_t size = (int64_t)strlen(alphabet->symbols);
    return (unsigned char)
        alphabet->symbols[((at - alphabet->symbols + places) % size + size) % size];
}

typedef enum {
    EDIT_ANY_RUN,
    EDIT_ALL_CELLS, /* in a way that keeps their relation to the old ones */
    EDIT_ORDER,     /* of any run */
} EditScope;

static void edit_cells(Varier *varier, size_t variable, size_t position, EditScope scope) {
    enum {
        SWAP,
        REVERSE,
        ROTATE,
        SORT,
        SHUFFLE,
        SHIFT,
        SET,
        FILL,
        MIRROR,
        REPEAT,
        PASTE,
        KIND_COUNT
    };
    Random *random = varier->random;
    Numbers cells = load_cells(varier, variable, position), run = {0};
    size_t from = 0, to = cells.count;
    if (!cells.count) return;
    if (scope != EDIT_ALL_CELLS) any_run(random, cells.count, &from, &to);
    size_t kind = random_below(random, scope == EDIT_ORDER       ? SHIFT
                                       : scope == EDIT_ALL_CELLS ? SET
                                                                 : KIND_COUNT);
    if (scope == EDIT_ANY_RUN && (to - from < 2 || random_coin(random))) kind = SET;
    size_t period = 1 + random_below(random, (to - from + 1) / 2);
    int64_t places = kind == SHIFT ? random_in(random, (Range){-3, 3}) : 0;
    for (size_t i = from; i < to; i++)
        PUSH(varier->arena, &run, shift_cell(varier, variable, cells.items[i], places));
    if (kind == PASTE) run = borrow_run(varier, variable);
    if (kind == SORT) numbers_sort(run.items, run.count);
    if (kind == SHUFFLE) random_shuffle(random, run.items, run.count);
    if (run.count && (kind == SET || kind == FILL))
        run.items[0] = new_cell(varier, variable, run.items[0]);
    for (size_t i = 0; i < MIN(run.count, cells.count - from); i++) {
        size_t opposite = run.count - 1 - i;
        bool turns = kind == REVERSE || (kind == SWAP && (i == 0 || opposite == 0));
        cells.items[from + i] = run.items[turns            ? opposite
                                          : kind == ROTATE ? (i + period) % run.count
                                          : kind == MIRROR ? MIN(i, opposite)
                                          : kind == REPEAT ? i % period
                                          : kind == FILL   ? 0
                                                           : i];
    }
    store_cells(varier, variable, position, cells);
}

/* Puts borrowed characters, or none, in place of some of a string's, or between them. */
static void splice_string(Varier *varier, size_t variable) {
    enum { INSERT, APPEND, REPLACE_ALL, DELETE, REPLACE, KIND_COUNT };
    size_t position = any_position(varier, variable), from, to;
    Numbers cells = load_cells(varier, variable, position), result = {0};
    any_run(varier->random, cells.count, &from, &to);
    size_t kind = random_below(varier->random, varier->only_meets ? DELETE : KIND_COUNT);
    from = kind == REPLACE_ALL ? 0 : kind == APPEND ? to : from;
    to = kind == REPLACE_ALL ? cells.count : kind == INSERT ? from : to;
    add_cells(varier->arena, &result, cells, 0, from);
    if (kind != DELETE)
        add_cells(varier->arena, &result, borrow_run(varier, variable), 0, SIZE_MAX);
    add_cells(varier->arena, &result, cells, to, SIZE_MAX);
    store_cells(varier, variable, position, result);
}

/* Copies a value and those after it in its line, as when a query repeats a row of the data. */
static void copy_row(Varier *varier, size_t variable) {
    const VariableSite *sites = varier->domains->outline->sites;
    size_t first = any_variable_like(varier, variable), count = varier->spec->variables.count;
    size_t from = any_position(varier, first), to = any_position(varier, variable);
    for (size_t v = variable, other = first; MAX(v, other) < count; v++, other++) {
        Column *target = &varier->data.columns[v], *source = &varier->data.columns[other];
        if (sites[v].line != sites[variable].line || sites[other].line != sites[first].line ||
            to >= target->numbers.count || from >= source->numbers.count ||
            !target->texts.count != !source->texts.count)
            return;
        target->numbers.items[to] = source->numbers.items[from];
        if (target->texts.count) target->texts.items[to] = source->texts.items[from];
    }
}

/* Makes a list or a string like another one, and then changes it a little. */
static void copy_whole(Varier *varier, size_t variable) {
    size_t other = any_variable_like(varier, variable);
    Numbers cells = load_cells(varier, other, any_position(varier, other));
    if (!cells.count) return;
    size_t position = any_position(varier, variable);
    store_cells(varier, variable, position, cells);
    if (random_chance(varier->random, 80))
        edit_cells(varier, variable, position,
                   random_chance(varier->random, 70) ? EDIT_ALL_CELLS : EDIT_ANY_RUN);
}

/* A list of `old` members loses those in from..to, or gets `copies` of them in all. */
typedef struct {
    size_t old, from, to, copies;
} Resize;

/* Resizes each list in `cells`, whose members have `width` cells each. */
static Numbers resize_lists(Arena *arena, Numbers cells, Resize resize, size_t width) {
    Numbers result = {0};
    for (size_t start = 0; start < cells.count; start += resize.old * width) {
        add_cells(arena, &result, cells, start, start + resize.from * width);
        for (size_t i = 0; i < resize.copies; i++)
            add_cells(arena, &result, cells, start + resize.from * width,
                      start + resize.to * width);
        add_cells(arena, &result, cells, start + resize.to * width, start + resize.old * width);
    }
    return result;
}

static void resize_column(Arena *arena, Column *column, Resize resize, size_t width) {
    Column result = {0};
    Numbers places = {0};
    for (size_t i = 0; i < column->numbers.count; i++) PUSH(arena, &places, (int64_t)i);
    places = resize_lists(arena, places, resize, width);
    for (size_t i = 0; i < places.count; i++) {
        PUSH(arena, &result.numbers, column->numbers.items[places.items[i]]);
        if (column->texts.count) PUSH(arena, &result.texts, column->texts.items[places.items[i]]);
    }
    *column = result;
}

static void change_size(Varier *varier, size_t variable) {
    enum { LARGEST_RESIZED = 300 };
    Random *random = varier->random;
    int64_t *size = &varier->data.columns[variable].numbers.items[any_position(varier, variable)];
    Resize resize = {.old = (size_t)MAX(*size, 0), .copies = random_coin(random) ? 0 : 2};
    if (resize.old == 0 || resize.old > LARGEST_RESIZED) return;
    any_run(random, resize.old, &resize.from, &resize.to);
    if (random_coin(random)) resize.to = resize.from + 1;
    if (random_chance(random, 15)) resize.copies = 3 + random_below(random, 100 / resize.old + 1);
    *size += (int64_t)(resize.to - resize.from) * ((int64_t)resize.copies - 1);
    if (varier->data.columns[variable].numbers.count > 1) return;
    for (size_t v = 0; v < varier->spec->variables.count; v++) {
        const VariableSite *site = &varier->domains->outline->sites[v];
        Column *column = &varier->data.columns[v];
        for (size_t i = 0; i < column->texts.count && expr_is_variable(site->length, variable); i++)
            store_cells(varier, v, i,
                        resize_lists(varier->arena, load_cells(varier, v, i), resize, 1));
        if (expr_is_variable(site->count, variable))
            resize_column(varier->arena, column, resize, 1);
        if (site->rows && expr_is_variable(site->rows->count, variable))
            resize_column(varier->arena, column, resize,
                          MAX(column->numbers.count / resize.old, 1));
    }
}

/* Multiplies or raises the amounts as far as they can go. Those that met still do. */
static void enlarge_amounts(Varier *varier, size_t variable) {
    const Domains *domains = varier->domains;
    int64_t top = domains->ranges[variable].high;
    Range seen = column_range(&varier->data.columns[variable]);
    bool multiplies = random_coin(varier->random), is_alone = random_chance(varier->random, 30);
    int64_t factor = multiplies ? top / MAX(range_reach(seen, 0), 1) : 1;
    int64_t rise = multiplies ? 0 : bounded_subtract(top, seen.high);
    for (size_t v = 0; v < varier->spec->variables.count; v++) {
        Numbers numbers = varier->data.columns[v].numbers;
        if (domains->outline->sites[v].is_size || domains->ranges[v].high < top ||
            (is_alone && v != variable))
            continue;
        for (size_t i = 0; i < numbers.count; i++)
            numbers.items[i] = bounded_add(bounded_multiply(numbers.items[i], factor), rise);
    }
}

static void edit_once(Varier *varier) {
    size_t variable = random_below(varier->random, varier->spec->variables.count);
    const VariableSite *site = &varier->domains->outline->sites[variable];
    bool is_string = spec_is_string(varier->spec, variable);
    size_t kind = random_below(varier->random, 10);
    if (!varier->data.columns[variable].numbers.count) return;
    if (site->is_size && !is_string)
        change_size(varier, variable);
    else if (kind < 2 && (site->rows || site->count))
        copy_row(varier, variable);
    else if (kind >= 8 && (is_string || site->list_count))
        copy_whole(varier, variable);
    else if (kind < (site->length ? 4 : 6) && is_string)
        splice_string(varier, variable);
    else if (kind == 2 && !varier->only_meets)
        enlarge_amounts(varier, variable);
    else
        edit_cells(varier, variable, any_position(varier, variable), EDIT_ANY_RUN);
}

InputData model_by_edits(Arena *arena, const Domains *domains, const Clues *clues,
                         const InputData *data, int edits, Random *random) {
    const InputSpec *spec = domains->outline->spec;
    Varier varier = {arena, domains, spec, clues, random, .data.choices = data->choices};
    varier.data.columns = NEW(arena, Column, spec->variables.count);
    for (size_t v = 0; v < spec->variables.count; v++) {
        const Column *column = &data->columns[v];
        add_cells(arena, &varier.data.columns[v].numbers, column->numbers, 0, SIZE_MAX);
        PUSH_ALL(arena, &varier.data.columns[v].texts, column->texts);
    }
    size_t any = random_below(random, MAX(spec->variables.count, 1));
    if (!edits && spec->variables.count && data->columns[any].numbers.count)
        edit_cells(&varier, any, any_position(&varier, any), EDIT_ORDER);
    for (; spec->variables.count && edits > 0; edits--) {
        varier.only_meets = edits == 1 && random_coin(random); /* nothing undoes the last edit */
        edit_once(&varier);
    }
    return varier.data;
}

/* ---- The bits of the index are dealt to the variables in turn, so that all grow together. */

static bool is_single(const VariableSite *site) {
    return !site->list_count && !site->length && !site->counts_tests;
}

/* From the value nearest to 0, to both sides in turn. */
static int64_t value_at_step(Range range, int64_t step) {
    int64_t start = range_clamp(range, 0);
    if (start == range.high) return bounded_subtract(start, step);
    if (start == range.low) return bounded_add(start, step);
    return step % 2 ? step / 2 + 1 : -step / 2;
}

InputData model_in_order(Arena *arena, const Domains *domains, uint64_t index) {
    enum { MOST_SIZES = 64 };
    const VariableSite *sites = domains->outline->sites;
    size_t count = domains->outline->spec->variables.count;
    int64_t *steps = NEW(arena, int64_t, count);
    for (int bit = 0; bit < 62 && index; bit++) {
        for (size_t v = 0; v < count; v++) {
            int64_t values = range_size(domains->ranges[v]);
            if (sites[v].is_size) values = MIN(values, MOST_SIZES);
            if (!is_single(&sites[v]) || values <= INT64_C(1) << bit) continue;
            steps[v] |= (int64_t)(index & 1) << bit;
            index /= 2;
        }
    }
    InputData model = {.columns = NEW(arena, Column, count)};
    for (size_t v = 0; v < count; v++)
        if (is_single(&sites[v]))
            PUSH(arena, &model.columns[v].numbers, value_at_step(domains->ranges[v], steps[v]));
    return model;
}
