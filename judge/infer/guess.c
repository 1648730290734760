/* Guesses which values each variable of a spec may have, from those in the samples. */
#include "infer/guess.h"

#include <string.h>

#include "draw/generate.h"
#include "infer/structure.h"
#include "input/property.h"

/* Adds the two constant bounds, and notes them in the variable's guess. */
static void add_range(Guesser *guesser, size_t variable, Range range) {
    guesser->guesses[variable].range = range;
    const bool is_fixed = range.low == range.high;
    if (!is_fixed)
        spec_guess_bound(guesser->arena, guesser->spec, variable, RELATION_AT_LEAST, range.low);
    spec_guess_bound(guesser->arena, guesser->spec, variable,
                     is_fixed ? RELATION_EQUAL : RELATION_AT_MOST, range.high);
}

/* Adds the rule that it is one of the values that the samples have. */
static void add_one_of(Guesser *guesser, size_t variable) {
    Arena *arena = guesser->arena;
    const Observed *observed = &guesser->observed[variable];
    Rule rule = rule_about(RULE_ONE_OF, variable);
    for (size_t i = 0; i < observed->different; i++)
        words_add(arena, &rule.words,
                  observed->symbols ? str_copy(arena, observed->words[i])
                                    : str_format(arena, "%lld", (long long)observed->numbers[i]));
    words_sort(&rule.words);
    guess_add(guesser, rule);
}

/* `variable % divisor = remainder` */
static Rule remainder_rule(Guesser *guesser, size_t variable, int64_t divisor, int64_t remainder) {
    Arena *arena = guesser->arena;
    const Expr *left = expr_binary(arena, EXPR_REMAINDER, expr_variable(arena, variable),
                                   expr_number(arena, divisor));
    return rule_compare(left, RELATION_EQUAL, expr_number(arena, remainder));
}

/* Tries each property whose row has grounds that the samples meet. Returns whether one holds. */
static bool guess_properties(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    bool found = false;
    for (RuleKind kind = 0; kind < RULE_KIND_COUNT; kind++) {
        const Property *property = property_of(kind);
        Grounds grounds = property->grounds;
        if (grounds.different && observed->different >= grounds.different &&
            observed_has_symbol(observed, grounds.symbols) &&
            (property->reach == REACH_VALUE || observed->site->list_count))
            found |= guess_try(guesser, rule_about(kind, variable));
    }
    return found;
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
static bool is_near(const Observed *observed, const Observed *outer) {
    const int64_t gap = survey_choice_cost((uint64_t)outer->range.high + 1) -
                        survey_choice_cost((uint64_t)observed->range.high + 1);
    /* The highest outer value may have been in force for only some of the values. */
    return gap * (int64_t)MAX(observed->values / outer->values, 1U) <= HIGHEST_GAP_COST;
}

/* Whether problems often bound a value in this place by a value in that one. */
static bool places_suit(const Guesser *guesser, size_t outer, size_t variable) {
    const Observed *observed = &guesser->observed[variable], *theirs = &guesser->observed[outer];
    const bool is_listed = observed->site->list_count != NULL;
    /* Only arguments come in any order, and have lengths that statements speak of. */
    if (!guesser->spec->arguments && (outer > variable || theirs->site->unwritten)) return false;
    /* Two sizes of one input are seldom related. */
    if (observed->site->is_count && !is_listed &&
        (theirs->site->is_count || observed->site->unwritten))
        return false;
    /* The values in one row of a list are compared with each other later. */
    if (theirs->site->rows == observed->site->rows && !observed->site->count)
        return !is_listed && outer < variable;
    return observed->range.high > LARGEST_FLAG;
}

static bool may_own(Guesser *guesser, size_t outer, size_t variable) {
    const Observed *observed = &guesser->observed[variable], *theirs = &guesser->observed[outer];
    if (!survey_is_outer(&guesser->survey, outer, variable) || guesser->guesses[outer].is_settled ||
        !places_suit(guesser, outer, variable))
        return false;
    if (observed->range.low < 0 || observed->range.high > theirs->range.high) return false;
    if (!observed->site->list_count && !is_near(observed, theirs)) return false;
    return survey_keeps(&guesser->survey,
                        guess_comparison(guesser, variable, RELATION_AT_MOST, outer));
}

/* Finds the outer variables that bound `variable` most closely, and returns how many. */
static size_t find_owners(Guesser *guesser, size_t variable, size_t owners[MOST_OWNERS]) {
    const Observed *observed = guesser->observed;
    const Expr *list = observed[variable].site->list_count;
    size_t count = 0, own_count = NO_VARIABLE;
    for (size_t outer = 0; outer < guesser->spec->variables.count; outer++) {
        if (!may_own(guesser, outer, variable)) continue;
        if (!observed[variable].site->count && expr_is_variable(list, outer)) {
            own_count = outer;
        } else if (count < MOST_OWNERS) {
            owners[count++] = outer;
        } else if (observed[outer].range.high < observed[owners[count - 1]].range.high) {
            owners[count - 1] = outer;
        }
    }
    /* The number of queries says nothing about what they ask. */
    if (own_count != NO_VARIABLE && (count == 0 || own_count < owners[0]) && count < MOST_OWNERS)
        owners[count++] = own_count;
    return count;
}

static void add_owner(Guesser *guesser, size_t variable, size_t owner) {
    const Observed *observed = &guesser->observed[variable];
    const bool is_implied =
        guesser->guesses[variable].range.high < guesser->guesses[owner].range.low;
    if (is_implied && owner < variable) return;
    /* A position from 0 stays below its count, and so may a single value such as k. */
    const bool may_be_below = observed->range.low == 0 || !observed->site->list_count;
    if (!may_be_below ||
        !guess_try(guesser, guess_comparison(guesser, variable, RELATION_LESS, owner)))
        guess_add(guesser, guess_comparison(guesser, variable, RELATION_AT_MOST, owner));
}

/* Whether it names one of the things that `owner` counts, and so needs no other upper bound. */
static bool is_position(const Guesser *guesser, size_t variable, size_t owner) {
    const Observed *observed = &guesser->observed[variable], *theirs = &guesser->observed[owner];
    const Expr *list = observed->site->list_count;
    if (!list || observed->site->is_count || !is_near(observed, theirs)) return false;
    if (guesser->guesses[variable].must_differ) return true;
    if (observed->range.high <= LARGEST_CODE || expr_is_variable(list, owner)) return false;
    return observed->values > FEW_SIGHTINGS || theirs->site->is_count || theirs->symbols;
}

/* Adds `range`, or the part of it that the variable's owners leave to say. */
static void guess_integer_bounds(Guesser *guesser, size_t variable, Range range) {
    Guess *guess = &guesser->guesses[variable];
    size_t owners[MOST_OWNERS];
    const size_t count = find_owners(guesser, variable, owners);
    if (count > 0) guess->owner = owners[0];
    if (count > 0 && is_position(guesser, variable, owners[0])) {
        guess->range = (Range){MIN(range.low, SMALLEST_POSITION), UNBOUNDED};
        spec_guess_bound(guesser->arena, guesser->spec, variable, RELATION_AT_LEAST,
                         guess->range.low);
    } else {
        add_range(guesser, variable, range);
    }
    for (size_t i = 0; i < count; i++) add_owner(guesser, variable, owners[i]);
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
    FEWEST_POWERS = 3,
    FEWEST_SIZES_FOR_PARITY = 4,

    FEWEST_VALUES_FOR_PARITY = 6,
    LOWEST_TELLING_POWER = 8, /* 1, 2 and 4 are common anyway */
    SIGHTINGS_OF_EACH = 4,    /* a few scattered values that come this often are the only ones */
};

static Range widen_size(const Observed *observed, bool is_argument) {
    const Range seen = observed->range;
    if (observed->site->counts_tests) return (Range){MIN(seen.low, 1), MAX(seen.high, MOST_TESTS)};
    /* Lines that go on to the end of the input may as well be a fixed number. */
    const bool may_be_fixed =
        observed->site->unwritten && !observed->site->ends_at_mark && !is_argument;
    if (seen.low == seen.high && (may_be_fixed || observed->values > FEW_SIGHTINGS)) return seen;
    return (Range){MIN(seen.low, SMALLEST_SIZE), MAX(seen.high, LARGEST_SIZE)};
}

static Range widen_value(const Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    const size_t variables = guesser->spec->variables.count;
    const int64_t unit = power_of_ten(guesser->spec->variables.items[variable].decimals);
    Range range = observed->range;
    if (observed->values <= FEW_SIGHTINGS) {
        if (range.low > SMALLEST_VALUE * unit)
            range.low = MAX(range.low / 2, SMALLEST_VALUE * unit);
        if (range.high > LARGEST_FLAG * unit) range.high = MAX(range.high, LARGEST_VALUE * unit);
    }
    if (variables > 2 || observed->site->count || observed->site->rows) return range;
    const int64_t span = variables == 1 ? SPAN_OF_LONE_NUMBER : SPAN_OF_LONE_PAIR;
    range.high = MAX(range.high, bounded_add(range.low, span));
    return range;
}

/* Widens the range until it can hold the longest list that the guesses so far allow. */
static Range with_room_to_differ(Guesser *guesser, size_t variable, Range range) {
    const InputSpec *spec = guesser->spec;
    const Expr *count = guesser->observed[variable].site->list_count;
    const Bindings bindings = {spec, NEW(guesser->arena, Range, spec->variables.count),
                               range_point(1)};
    for (size_t i = 0; i < spec->variables.count; i++)
        bindings.variables[i] = guesser->guesses[i].range;
    const int64_t longest = count ? expr_range(count, &bindings, 0).high : 1;
    range.high = MAX(range.high, bounded_add(range.low, MIN(longest, ROOM_FOR_DISTINCT) - 1));
    return range;
}

static bool is_power_of_two(int64_t number) {
    return number >= 0 && (number & (number - 1)) == 0;
}

/* Numbers such as -1 and 1, or powers of two, which leave out others between them. */
static bool guess_one_of(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->different > FEW_VALUES ||
        range_size(observed->range) == (int64_t)observed->different)
        return false;
    bool all_powers =
        observed->different >= FEWEST_POWERS && observed->range.high >= LOWEST_TELLING_POWER;
    for (size_t i = 0; i < observed->different; i++)
        all_powers &= is_power_of_two(observed->numbers[i]);
    const bool are_signs = observed->range.low == -1 && observed->range.high == 1;
    const bool keep_coming = observed->values >= SIGHTINGS_OF_EACH * observed->different &&
                             range_size(observed->range) >= 2 * (int64_t)observed->different;
    if (!all_powers && !are_signs && !(keep_coming && !observed->site->is_count)) return false;

    add_one_of(guesser, variable);
    return true;
}

static void guess_gaps(Guesser *guesser, size_t variable) {
    Arena *arena = guesser->arena;
    const Observed *observed = &guesser->observed[variable];
    const Expr *name = expr_variable(arena, variable);
    if (observed->range.low < 0 && observed->range.high > 0 && !observed->site->count)
        guess_try(guesser, rule_compare(name, RELATION_UNEQUAL, expr_number(arena, 0)));
    if (guess_properties(guesser, variable)) return;
    if (observed->different <
        (observed->site->is_count ? FEWEST_SIZES_FOR_PARITY : FEWEST_VALUES_FOR_PARITY))
        return;
    /* People like to write round numbers. */
    if (!survey_keeps(&guesser->survey, remainder_rule(guesser, variable, 10, 0)))
        guess_try(guesser, remainder_rule(guesser, variable, 2, observed->range.low & 1));
}

/* Among arguments, no layout says that two lists are equally long, or that a number counts one. */
static bool guess_same_length(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    if (!guesser->spec->arguments || observed->site->count || observed->site->rows) return false;
    for (size_t i = 0; i < variable; i++) {
        const Observed *other = &guesser->observed[i];
        if (!survey_is_outer(&guesser->survey, i, variable)) continue;
        const int lengths = observed->site->is_count + (other->site->is_count || other->symbols);
        /* A number that is the same in all samples equals a length by chance. */
        if (lengths == 0 || (lengths == 1 && observed->values > 1 && observed->different == 1))
            continue;
        Rule rule = guess_comparison(guesser, variable, RELATION_EQUAL, i);
        /* As a tree has one edge fewer than it has vertices. */
        const int64_t offset = bounded_subtract(observed->range.high, other->range.high);
        if (offset != 0 && (offset < -1 || offset > 1 || observed->different == 1)) continue;
        rule.right = expr_plus(guesser->arena, rule.right, offset);
        if (!guess_try(guesser, rule)) continue;
        const Range range = guesser->guesses[i].range;
        guesser->guesses[variable].is_settled = true;
        guesser->guesses[variable].range =
            (Range){bounded_add(range.low, offset), bounded_add(range.high, offset)};
        return true;
    }
    return false;
}

static void guess_number(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->values == 0) {
        add_range(guesser, variable, (Range){1, SMALLEST_SIZE});
        return;
    }
    if (guesser->guesses[variable].is_settled) return;
    const bool is_integer = observed->type == TYPE_INTEGER;
    if (is_integer && (guess_same_length(guesser, variable) || guess_one_of(guesser, variable)))
        return;

    /* The bounds are written first, but they must leave room for values that differ. */
    Rule order;
    const bool is_ordered = guess_order(guesser, variable, &order);
    Range range = observed->site->is_count ? widen_size(observed, guesser->spec->arguments)
                                           : widen_value(guesser, variable);
    if (guesser->guesses[variable].must_differ)
        range = with_room_to_differ(guesser, variable, range);
    if (is_integer)
        guess_integer_bounds(guesser, variable, range);
    else
        add_range(guesser, variable, range);
    if (is_ordered) guess_add(guesser, order);
    if (is_integer) guess_gaps(guesser, variable);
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

static bool guess_words(Guesser *guesser, size_t variable, const char *alphabet) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->different > FEW_VALUES || observed->range.high == 1 || observed->symbols[0])
        return false;
    if (observed->site->is_count || observed->site->length) return false;
    const bool is_text = observed->type == TYPE_TEXT;
    const bool is_listed = observed->site->count || observed->site->rows;
    const size_t sightings = 100 * observed->values / observed->different;
    const bool keep_coming = sightings >= (is_listed ? SIGHTINGS_IN_LISTS : SIGHTINGS_ALONE);
    const bool are_codes =
        mixes_kinds(alphabet) && (is_text || (observed->range.high <= LONGEST_CODE &&
                                              (observed->different >= ENOUGH_CODES ||
                                               observed->range.low < observed->range.high)));
    if (!keep_coming && !are_codes) return false;
    add_one_of(guesser, variable);
    Rule order;
    if (keep_coming && guess_order(guesser, variable, &order)) guess_add(guesser, order);
    return true;
}

/* Gives each place of a code the symbols that it has in the samples. If those are few, it may also
 * have the digits below them. */
static bool guess_places(Guesser *guesser, size_t variable, const char *alphabet) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->site->length || !mixes_kinds(alphabet) || observed->range.high > LONGEST_CODE ||
        observed->range.low < observed->range.high || observed->range.high == 1 ||
        !strpbrk(alphabet, "0123456789") || observed->symbols[0])
        return false;
    add_range(guesser, variable, observed->range);
    for (int64_t place = 0; place < observed->range.high; place++) {
        size_t symbols[BYTE_VALUES] = {0};
        for (size_t sample = 0; sample < guesser->survey.samples.count; sample++) {
            const Column *column = &guesser->survey.samples.items[sample].columns[variable];
            for (size_t i = 0; i < column->texts.count; i++)
                symbols[(unsigned char)column->texts.items[i][place]]++;
        }
        for (int digit = '8'; digit >= '1' && observed->different < ENOUGH_CODES; digit--)
            symbols[digit] += symbols[digit + 1];
        Rule rule = rule_about(RULE_CELLS, variable);
        rule.cells = CELLS_PLACE;
        rule.right = expr_number(guesser->arena, place + 1);
        rule.symbols = alphabet_of(guesser->arena, symbols);
        guess_add(guesser, rule);
    }
    return true;
}

/* Whether an earlier value gives the length. */
static bool guess_given_length(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->range.high == 1) return false;
    for (size_t i = variable; i-- > 0;) {
        const Observed *other = &guesser->observed[i];
        const bool is_twin = other->symbols && i == observed->site->left && !other->site->count;
        const bool is_written = other->site->line->kind == NODE_LINE && !other->symbols;
        if (!is_twin && !(is_written && survey_is_outer(&guesser->survey, i, variable))) continue;
        const Rule rule = guess_comparison(guesser, variable, RELATION_EQUAL, i);
        if (!guess_try(guesser, rule)) continue;
        observed->site->length = rule.right;
        return true;
    }
    return false;
}

static void guess_length(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    if (observed->site->length || guess_given_length(guesser, variable)) return;
    Range range = observed->range;
    const bool is_fixed =
        range.low == range.high && (observed->values >= FEWEST_FOR_FIXED_LENGTH || range.low == 1);
    if (!is_fixed)
        range = (Range){MIN(range.low, SHORTEST_STRING), MAX(range.high, LONGEST_STRING)};
    add_range(guesser, variable, range);
    if (!is_fixed && observed->different >= FEWEST_FOR_PARITY)
        guess_try(guesser, remainder_rule(guesser, variable, 2, 0));
}

/* A number has no leading zero. */
static void guess_first_digit(Guesser *guesser, size_t variable, const char *alphabet) {
    if (alphabet[0] != '0' || !alphabet[1] || alphabet[strspn(alphabet, "0123456789")]) return;
    Rule first = rule_about(RULE_CELLS, variable);
    first.cells = CELLS_FIRST;
    first.symbols = alphabet + 1;
    guess_try(guesser, first);
}

static void guess_string(Guesser *guesser, size_t variable) {
    const Observed *observed = &guesser->observed[variable];
    const char *alphabet = alphabet_of(guesser->arena, observed->symbols);
    Rule rule = rule_about(RULE_ALPHABET, variable);
    rule.symbols = *alphabet ? alphabet : "ab";
    if (observed->values == 0) {
        add_range(guesser, variable, (Range){1, SHORTEST_STRING});
        guess_try(guesser, rule);
        return;
    }
    if (guess_words(guesser, variable, alphabet) || guess_places(guesser, variable, alphabet)) {
        guesser->guesses[variable].is_settled = true;
        return;
    }
    guess_length(guesser, variable);
    guess_try(guesser, rule);
    const bool is_grid = observed->site->length && observed->site->list_count;
    if (is_grid) return;
    guess_properties(guesser, variable);
    guess_first_digit(guesser, variable, alphabet);
    Rule order;
    if (observed->range.high > 1 && guess_order(guesser, variable, &order))
        guess_add(guesser, order);
}

/* ---- Goes through the variables of a spec, and then drops the rules that do not work. */

/* Some rules are added without a trial, such as bounds. They can fail at the limits of 64 bits, or
 * for a word that a rule cannot hold. */
static void drop_broken_rules(Guesser *guesser, size_t first) {
    Rules *rules = &guesser->spec->rules;
    const bool *holds = survey_rules_hold(guesser->arena, &guesser->survey, *rules);
    size_t kept = first;
    for (size_t i = first; i < rules->count; i++)
        if (holds[i]) rules->items[kept++] = rules->items[i];
    rules->count = kept;
}

/* Rules that all hold in the samples can still be too hard to keep by drawing at random. Then the
 * spec starts again from its ranges, and takes back each other rule that leaves it usable. */
static void drop_unusable_rules(Guesser *guesser, size_t first) {
    InputSpec *spec = guesser->spec;
    Error error;
    if (spec_is_usable(spec, &error)) return;
    const InputSpec all = spec_copy(guesser->arena, spec);
    spec->rules.count = first;
    for (size_t i = first; i < all.rules.count; i++)
        if (rule_limited_variable(&all.rules.items[i]) != NO_VARIABLE)
            guess_add(guesser, all.rules.items[i]);
    const bool ranges_are_usable = spec_is_usable(spec, &error);
    for (size_t i = first; i < all.rules.count; i++) {
        if (rule_limited_variable(&all.rules.items[i]) != NO_VARIABLE) continue;
        guess_add(guesser, all.rules.items[i]);
        if (ranges_are_usable && !spec_is_usable(spec, &error)) spec->rules.count--;
    }
}

void guess_rules(Arena *arena, InputSpec *spec, const Str *samples, size_t sample_count) {
    const size_t count = spec->variables.count, first_rule = spec->rules.count;
    Arena values = {0};
    /* The short samples come first, so that few wrong rules are tried on the long ones. */
    const SampleTexts sorted = sample_sort(&values, samples, sample_count);
    Guesser guesser = {.arena = arena,
                       .spec = spec,
                       .survey = survey_make(&values, spec, sorted),
                       .guesses = NEW(&values, Guess, count)};
    guesser.observed = guesser.survey.observed;
    for (size_t i = 0; i < count; i++) {
        const Observed *observed = &guesser.observed[i];
        guesser.guesses[i].range = observed->values ? observed->range : range_point(1);
        guesser.guesses[i].owner = NO_VARIABLE;
    }
    /* Graphs come first, since they show that a number of vertices is a size. */
    for (size_t i = 0; i < count; i++) guess_graph(&guesser, i);
    for (size_t i = 0; i < count; i++) {
        if (spec_is_string(spec, i))
            guess_string(&guesser, i);
        else if (spec->variables.items[i].type != TYPE_BOOLEAN)
            guess_number(&guesser, i);
        guess_relations(&guesser, i);
        guess_cells(&guesser, i);
    }
    drop_broken_rules(&guesser, first_rule);
    drop_unusable_rules(&guesser, first_rule);
    rules_sort(&values, spec,
               (Rules){spec->rules.items + first_rule, spec->rules.count - first_rule, 0},
               rule_last_variable);
    arena_free(&values);
}
