/* A value's style says from which part of its range it is drawn, and its shape where in that. */
#include "draw/value.h"

#include <string.h>

/* ---- What is left for a value. */

Range draw_allowed_range(Drawer *drawer, size_t variable) {
    Range *binding = &drawer->walk.bindings.variables[variable];
    *binding = drawer->domains->ranges[variable];
    domains_narrow(drawer->domains, &drawer->walk.bindings, variable);
    Range range = *binding;
    *binding = drawer->domains->ranges[variable];
    return range;
}

bool draw_sum_left(const Drawer *drawer, size_t rule, SumLeft *left) {
    const Walk *walk = &drawer->walk;
    const RuleSite *site = &drawer->outline->rules[rule];
    if (drawer->spec->rules.items[rule].kind != RULE_SUM) return false;
    int64_t terms_in_member = 1;
    left->later_terms = 0;
    for (int level = walk->open_groups - 1; level >= 0; level--) {
        const Group *group = &walk->groups[level];
        int64_t later = bounded_multiply(group->count - MAX(group->index, 1), terms_in_member);
        left->later_terms = bounded_add(left->later_terms, MAX(later, 0));
        terms_in_member = bounded_multiply(terms_in_member, group->count);
        if (group->step != site->group) continue;
        int decimals = walk_sum_decimals(walk, rule);
        int64_t limit = expr_range(site->comparison.right, &walk->bindings, decimals).low;
        if (site->comparison.relation == RELATION_LESS) limit = bounded_add(limit, -1);
        if (site->comparison.relation == RELATION_GREATER) limit = bounded_add(limit, 1);
        left->rest = (Amount){range_point(bounded_subtract(limit, walk->sums[rule])), decimals};
        return true;
    }
    return false;
}

int64_t *arrange_values(Drawer *drawer, size_t variable, size_t count) {
    Arranged *arranged = &drawer->arranged[variable];
    *arranged =
        (Arranged){NEW(drawer->arena, int64_t, count), drawer->data.columns[variable].numbers.count,
                   count, drawer->walk.groups[drawer->walk.open_groups - 1].step};
    return arranged->values;
}

/* ---- A character is a number that picks from the symbols of its string. */

static bool is_limited(const InputSpec *spec, size_t variable, char symbol) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_COUNT && rule->subjects[0] == variable &&
            relation_limits_above(rule->relation) && strchr(rule->symbols, symbol))
            return true;
    }
    return false;
}

static bool is_in_every_alphabet(const InputSpec *spec, size_t variable, char symbol) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_ALPHABET && rule->subjects[0] == variable &&
            !strchr(rule->symbols, symbol))
            return false;
    }
    return true;
}

/* Moves the first of the `wanted` symbols that it has to place `to`. */
static void bring_forward(Buffer *symbols, size_t to, const char *wanted) {
    for (; *wanted && to < symbols->size; wanted++) {
        char *found = strchr(symbols->data + to, *wanted);
        if (!found) continue;
        memmove(symbols->data + to + 1, symbols->data + to, (size_t)(found - symbols->data) - to);
        symbols->data[to] = *wanted;
        return;
    }
}

/* Symbols whose count has an upper limit are left to keep.c. */
static Str draw_symbols(Drawer *drawer, size_t variable) {
    const InputSpec *spec = drawer->spec;
    const Rule *alphabet = spec_rule_about(spec, RULE_ALPHABET, variable);
    bool is_word = !spec->arguments && spec->variables.items[variable].type == TYPE_STRING;
    const char *all = alphabet ? alphabet->symbols
                      : spec_rule_about(spec, RULE_BALANCED, variable)
                          ? "()"
                          : "abcdefghijklmnopqrstuvwxyz";
    Buffer symbols = {.arena = drawer->arena};
    for (const char *at = all; *at; at++)
        if (is_in_every_alphabet(spec, variable, *at) && !is_limited(spec, variable, *at) &&
            !(is_word && is_space(*at)))
            buffer_byte(&symbols, *at);
    if (!symbols.size) return str(all);
    if (drawer->domains->of[variable].is_grid) {
        bring_forward(&symbols, 0, ".0");
        bring_forward(&symbols, 1, "#*1");
    }
    return buffer_str(&symbols);
}

/* ---- Styles and shapes. */

enum {
    OWN_STYLE_PERCENT = 25,    /* in a small input, a variable may differ from the plan */
    MOSTLY_FLOOR_PERCENT = 60, /* of small grids; the rest may favour any symbol */
    NARROW_RANGE = 16,         /* only so few values can have a favourite */
    NEAR_END_PART = 16,        /* "near an end" is within this part of the range */
};

static int64_t draw_spread(Random *random, PlanValues values) {
    static const Range SPREADS[VALUES_COUNT] = {
        [VALUES_TIES] = {2, 4},    [VALUES_MODEST] = {5, 40},  [VALUES_NEAR_ZERO] = {1, 6},
        [VALUES_LARGEST] = {1, 4}, [VALUES_SMALLEST] = {1, 2},
    };
    return random_in(random, SPREADS[values]);
}

static void find_rules(Drawer *drawer, size_t variable, Style *style) {
    const InputSpec *spec = drawer->spec;
    style->listed = spec_rule_about(spec, RULE_ONE_OF, variable);

    style->order = spec_rule_about(spec, RULE_ORDER, variable);
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        bool is_strict = relation_is_strict(rule->relation);
        bool is_distinct = rule->kind == RULE_DISTINCT || (rule->kind == RULE_ORDER && is_strict &&
                                                           spec_is_string(spec, variable));
        if (!rule_uses(rule, variable)) continue;
        style->is_summed |= rule->kind == RULE_SUM;
        if (is_distinct) PUSH(drawer->arena, &style->distinct, i);
    }
}

Style draw_style(Drawer *drawer, size_t variable) {
    static const int FAVOURITE_PERCENTS[] = {0, 0, 40, 70, 90};
    enum { OPEN_MAZE_PERCENT = 55 }; /* with the other draws, enough floor for long paths */
    const Domain *domain = &drawer->domains->of[variable];
    Random *random = &drawer->random;
    bool is_large = drawer_is_large(drawer);
    Style style = {.values = drawer->plan.values, .favourite = random_next(random)};
    if (plan_shape_applies(drawer->domains, drawer->plan.shape, variable))
        style.shape = drawer->plan.shape;
    style.counts_sized_rows = plan_shape_applies(drawer->domains, SHAPE_MOST_TESTS, variable);
    if (!is_large && drawer->plan.size != PLAN_SMALLEST && style.values != VALUES_LARGEST &&
        random_chance(random, OWN_STYLE_PERCENT))
        style.values = (PlanValues)random_below(random, VALUES_COUNT);
    static const PlanValues MIXED[] = {VALUES_LARGEST, VALUES_LARGEST, VALUES_SMALLEST,
                                       VALUES_SMALLEST, VALUES_RANDOM};
    if (style.values == VALUES_MIXED) style.values = MIXED[random_below(random, COUNT(MIXED))];
    if (domain->role == ROLE_POSITION && style.values != VALUES_BOUNDS)
        style.values = VALUES_RANDOM;
    if (domain->role == ROLE_PARAMETER && style.values == VALUES_TIES) style.values = VALUES_MODEST;
    style.spread = draw_spread(random, style.values);
    if (!is_large && domain->role == ROLE_MEMBER)
        style.favourite_percent =
            FAVOURITE_PERCENTS[random_below(random, COUNT(FAVOURITE_PERCENTS))];
    if (domain->is_grid && (is_large || random_chance(random, MOSTLY_FLOOR_PERCENT))) {
        style.favourite = style.shape == SHAPE_EQUAL; /* SHAPE_OPEN is the one of all floor */
        if (is_large) style.favourite_percent = OPEN_MAZE_PERCENT;
    }
    if (spec_is_string(drawer->spec, variable)) style.symbols = draw_symbols(drawer, variable);
    find_rules(drawer, variable, &style);
    return style;
}

/* `count` values of the range, as near to `first` and onwards as it allows. */
static Range window(Range range, int64_t first, int64_t count) {
    int64_t high = range_clamp(range, bounded_add(MAX(first, range.low), count - 1));
    return (Range){range_clamp(range, bounded_subtract(high, count - 1)), high};
}

/* The part of `range` that the style draws from. `one` is the number 1 in the range's units. */
static Range draw_favoured_range(const Style *style, Range range, int64_t one) {
    int64_t spread = style->spread * one;
    switch (style->values) {
    case VALUES_TIES:
        return window(range, range.low < 0 ? -(int64_t)(style->favourite % 2) : 0, spread);
    case VALUES_MODEST: return window(range, -spread / 2, spread);
    case VALUES_NEAR_ZERO:
        if (style->favourite % 4 == 0) return window(range, -spread - 1, spread + 1);
        return window(range, -spread, 2 * spread + 1);
    case VALUES_LARGEST: return window(range, range.high, style->spread);
    case VALUES_SMALLEST: return window(range, range.low, style->spread);
    default: return range;
    }
}

/* Rises from the low end to the high end of the range as `index` goes through the places. */
static int64_t draw_rising(Random *random, Range range, int64_t index, int64_t count) {
    int64_t size = range_size(range), step = size / count;
    if (step == 0) return range.low + index * size / count;
    return range.low + index * step + random_in(random, (Range){0, step - 1});
}

/* GCC's unordered_map has one of these numbers of buckets, and an integer is its own hash. So
 * multiples of one number share a bucket, if there are enough of them to reach that table. */
static int64_t colliding_key(Range range, Place place) {
    static const int64_t BUCKETS[] = {13,   29,    59,    127,   257,   541,    1109,   2357,
                                      5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};
    size_t i = 0;
    while (i + 1 < COUNT(BUCKETS) && MIN(range.high / BUCKETS[i + 1], place.count / 2) > BUCKETS[i])
        i++;
    int64_t keys = MAX(MIN(range.high / BUCKETS[i], BUCKETS[i]), 1);
    return BUCKETS[i] * (1 + place.index % keys);
}

/* A Python dict looks for the key 1 in the slots 1, 6, 31 and so on: 5i+1 modulo its size. The
 * first keys take those slots, and all the others are 1. */
static int64_t colliding_python_key(Range range, Place place) {
    int64_t slots = 8;
    while (slots * 2 / 3 + 1 < place.count * 2 / 3 && slots * 2 < range.high) slots *= 2;
    if (place.index == 0) return slots + 1;
    if (place.index >= MIN(place.count * 2 / 3, slots * 2 / 3 - 1)) return 1;
    uint64_t power = 5, square = 5; /* slot k is (5^(k+1) - 1) / 4 */
    for (int64_t rest = place.index; rest > 0; rest /= 2) {
        if (rest % 2) power *= square;
        square *= square;
    }
    return (int64_t)((power - 1) / 4 % (uint64_t)slots);
}

/* Every second row is a wall, with a gap at alternate ends. */
static bool is_serpentine_wall(Place place) {
    return place.row % 2 && place.index != (place.row % 4 == 1 ? place.count - 1 : 0);
}

static int64_t draw_bound(Random *random, Range range) {
    int64_t choices[] = {range.low,  range.low,  bounded_add(range.low, 1),
                         range.high, range.high, bounded_add(range.high, -1),
                         0};
    return range_clamp(range, choices[random_below(random, COUNT(choices))]);
}

static int64_t favourite_of(const Style *style, Range range) {
    if (style->values == VALUES_LARGEST) return range.high;
    if (style->values == VALUES_SMALLEST) return range.low;
    return range.low + (int64_t)(style->favourite % (uint64_t)range_size(range));
}

static int64_t draw_shaped(Drawer *drawer, const Style *style, Range range, Place place) {
    Random *random = &drawer->random;
    switch (style->shape) {
    case SHAPE_EQUAL: return favourite_of(style, range);
    case SHAPE_SORTED: return draw_rising(random, range, place.index, place.count);
    case SHAPE_REVERSED:
        return draw_rising(random, range, place.count - 1 - place.index, place.count);
    case SHAPE_ALTERNATING: return (place.index + place.row) % 2 ? range.high : range.low;
    case SHAPE_COLLIDING: return range_clamp(range, colliding_key(range, place));
    case SHAPE_COLLIDING_PYTHON: return range_clamp(range, colliding_python_key(range, place));
    case SHAPE_OPEN: return range.low;
    case SHAPE_SERPENTINE: return range_clamp(range, range.low + is_serpentine_wall(place));
    default: break;
    }
    if (style->values == VALUES_BOUNDS) return draw_bound(random, range);
    if (style->values == VALUES_ANY_SCALE) return random_in_scale(random, range);
    if (style->favourite_percent && range_size(range) <= NARROW_RANGE &&
        random_chance(random, style->favourite_percent))
        return favourite_of(style, range);
    return random_in(random, range);
}

/* The first position in a row is near the start, and any later one near the end. */
static int64_t draw_range_end(Drawer *drawer, size_t variable, Range range) {
    Indexes beside = drawer->outline->sites[variable].step->repeat->variables;
    bool is_first = true;
    for (size_t i = 0; i < beside.count; i++)
        is_first &= !drawer->walk.known[beside.items[i]] ||
                    drawer->domains->of[beside.items[i]].role != ROLE_POSITION;
    int64_t near = range_size(range) / NEAR_END_PART / NEAR_END_PART + 1;
    return random_in(&drawer->random, window(range, is_first ? range.low : range.high, near));
}

/* A limit such as a capacity costs most when it is largest; a window of k in n, in the middle. */
static int64_t draw_costly_parameter(Drawer *drawer, size_t variable, Range range) {
    if (drawer->size_caps) range.high = range_clamp(range, drawer->size_caps[variable]);
    if (drawer->plan.values == VALUES_LARGEST) return range.high;
    int64_t size = range_size(range), near = size / NEAR_END_PART + 1;
    bool is_window = drawer->domains->of[variable].follows_a_size;
    return random_in(&drawer->random,
                     window(range, is_window ? range.low + size / 2 : range.high, near));
}

int64_t draw_number(Drawer *drawer, size_t variable, Range range, Place place) {
    const Style *style = &drawer->styles[variable];
    if (drawer->failures >= PATIENT_TRIES && random_coin(&drawer->random))
        return random_in(&drawer->random, range);
    if (style->shape == SHAPE_WHOLE_RANGE) return draw_range_end(drawer, variable, range);
    PlanValues planned = drawer->plan.values;
    bool is_varied =
        planned == VALUES_BOUNDS || planned == VALUES_ANY_SCALE || planned == VALUES_MIXED;
    if (drawer_is_large(drawer) && !is_varied &&
        drawer->domains->of[variable].role == ROLE_PARAMETER)
        return draw_costly_parameter(drawer, variable, range);
    if (drawer->size_caps) range.high = range_clamp(range, drawer->size_caps[variable]);
    int decimals = drawer->spec->variables.items[variable].decimals;
    Range favoured = draw_favoured_range(style, range, decimals ? power_of_ten(decimals) : 1);
    return draw_shaped(drawer, style, favoured, place);
}

void draw_characters(Drawer *drawer, Style style, char *text, size_t length, Place place) {
    if (drawer->failures >= PATIENT_TRIES || (style.distinct.count && drawer_is_large(drawer)))
        style = (Style){.symbols = style.symbols};
    Range all = {0, (int64_t)style.symbols.size - 1};
    bool is_maze = style.shape == SHAPE_OPEN || style.shape == SHAPE_SERPENTINE;
    /* Each symbol may mean something else, so a narrow range of them still has two. */
    style.spread = MAX(style.spread, 2);
    Range favoured = is_maze ? all : draw_favoured_range(&style, all, 1);
    for (size_t at = 0; at < length; at++) {
        Place cell = length > 1 ? (Place){(int64_t)at, (int64_t)length, place.index} : place;
        text[at] = style.symbols.data[draw_shaped(drawer, &style, favoured, cell)];
    }
}
