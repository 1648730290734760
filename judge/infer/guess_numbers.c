/* Guesses which values a number may have. Its range goes beyond the samples only as far as nearly
 * all problems allow. */
#include "infer/guesser.h"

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
    FEWEST_PRIMES = 5,
    FEWEST_VALUES_FOR_PARITY = 6,
    LOWEST_TELLING_POWER = 8, /* 1, 2 and 4 are common anyway */
    SIGHTINGS_OF_EACH = 4,    /* a few scattered values that come this often are the only ones */
};

static Range widen_size(const Observed *facts, bool is_argument) {
    const Range seen = facts->range;
    if (facts->counts_tests) return (Range){MIN(seen.low, 1), MAX(seen.high, MOST_TESTS)};
    /* Lines that go on to the end of the input may as well be a fixed number. */
    const bool may_be_fixed =
        facts->line->kind == NODE_UNWRITTEN && !facts->is_marked && !is_argument;
    if (seen.low == seen.high && (may_be_fixed || facts->values > FEW_SIGHTINGS)) return seen;
    return (Range){MIN(seen.low, SMALLEST_SIZE), MAX(seen.high, LARGEST_SIZE)};
}

static Range widen_value(const Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    const size_t variables = guesser->spec->variables.count;
    const int64_t unit = power_of_ten(guesser->spec->variables.items[variable].decimals);
    Range range = facts->range;
    if (facts->values <= FEW_SIGHTINGS) {
        if (range.low > SMALLEST_VALUE * unit)
            range.low = MAX(range.low / 2, SMALLEST_VALUE * unit);
        if (range.high > LARGEST_FLAG * unit) range.high = MAX(range.high, LARGEST_VALUE * unit);
    }
    if (variables > 2 || facts->count || facts->nest) return range;
    const int64_t span = variables == 1 ? SPAN_OF_LONE_NUMBER : SPAN_OF_LONE_PAIR;
    range.high = MAX(range.high, bounded_add(range.low, span));
    return range;
}

static void add_bounds(Guesser *guesser, size_t variable, Range range) {
    if (guesser->guesses[variable].must_differ) {
        const int64_t room = MIN(guess_longest_list(guesser, variable), ROOM_FOR_DISTINCT);
        range.high = MAX(range.high, bounded_add(range.low, room - 1));
    }
    if (guesser->spec->variables.items[variable].type == TYPE_INTEGER)
        guess_integer_bounds(guesser, variable, range);
    else
        guess_add_range(guesser, variable, range);
}

static bool is_power_of_two(int64_t number) {
    return number >= 0 && (number & (number - 1)) == 0;
}

/* Numbers such as -1 and 1, or powers of two, which leave out others between them. */
static bool guess_one_of(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    if (facts->different > FEW_VALUES || range_size(facts->range) == (int64_t)facts->different)
        return false;
    bool all_powers =
        facts->different >= FEWEST_POWERS && facts->range.high >= LOWEST_TELLING_POWER;
    for (size_t i = 0; i < facts->different; i++) all_powers &= is_power_of_two(facts->numbers[i]);
    const bool are_signs = facts->range.low == -1 && facts->range.high == 1;
    const bool keep_coming = facts->values >= SIGHTINGS_OF_EACH * facts->different &&
                             range_size(facts->range) >= 2 * (int64_t)facts->different;
    if (!all_powers && !are_signs && !(keep_coming && !facts->is_size)) return false;

    Rule rule = rule_about(RULE_ONE_OF, variable);
    for (size_t i = 0; i < facts->different; i++)
        words_add(guesser->arena, &rule.words,
                  str_format(guesser->arena, "%lld", (long long)facts->numbers[i]));
    words_sort(&rule.words);
    guess_add(guesser, rule);
    return true;
}

static void guess_gaps(Guesser *guesser, size_t variable) {
    Arena *arena = guesser->arena;
    const Observed *facts = &guesser->survey.facts[variable];
    const Expr *name = expr_variable(arena, variable);
    if (facts->range.low < 0 && facts->range.high > 0 && !facts->count)
        guess_try(guesser, rule_compare(name, RELATION_UNEQUAL, expr_number(arena, 0)));
    if (facts->different >= FEWEST_PRIMES && facts->range.low > 1 &&
        guess_try(guesser, rule_about(RULE_PRIME, variable)))
        return;
    if (facts->different < (facts->is_size ? FEWEST_SIZES_FOR_PARITY : FEWEST_VALUES_FOR_PARITY))
        return;
    /* People like to write round numbers. */
    if (!guess_holds(guesser, guess_remainder(guesser, variable, 10, 0)))
        guess_try(guesser, guess_remainder(guesser, variable, 2, facts->range.low & 1));
}

/* Among arguments, no layout says that two lists are equally long, or that a number counts one. */
static bool guess_same_length(Guesser *guesser, size_t variable) {
    const Survey *survey = &guesser->survey;
    const Observed *facts = &survey->facts[variable];
    if (!guesser->spec->arguments || facts->count || facts->nest) return false;
    for (size_t i = 0; i < variable; i++) {
        const Observed *other = &survey->facts[i];
        if (!survey_is_outer(survey, i, variable)) continue;
        const int lengths = facts->is_size + (other->is_size || other->symbols);
        /* A number that is the same in all samples equals a length by chance. */
        if (lengths == 0 || (lengths == 1 && facts->values > 1 && facts->different == 1)) continue;
        Rule rule = guess_comparison(guesser, variable, RELATION_EQUAL, i);
        /* As a tree has one edge fewer than it has vertices. */
        const int64_t offset = bounded_subtract(facts->range.high, other->range.high);
        if (offset != 0 && (offset < -1 || offset > 1 || facts->different == 1)) continue;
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

void guess_number(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    const Variable *declared = &guesser->spec->variables.items[variable];
    if (facts->values == 0) {
        guess_add_range(guesser, variable, (Range){1, SMALLEST_SIZE});
        return;
    }
    if (guesser->guesses[variable].is_settled) return;
    const bool is_integer = declared->type == TYPE_INTEGER;
    if (is_integer && (guess_same_length(guesser, variable) || guess_one_of(guesser, variable)))
        return;

    /* The bounds are written first, but they must leave room for values that differ. */
    Rule order;
    const bool is_ordered = guess_order(guesser, variable, &order);
    guesser->guesses[variable].must_differ = is_ordered && guess_order_is_strict(order);
    const Range range = facts->is_size ? widen_size(facts, guesser->spec->arguments)
                                       : widen_value(guesser, variable);
    add_bounds(guesser, variable, range);
    if (is_ordered) guess_add(guesser, order);
    if (is_integer) guess_gaps(guesser, variable);
}
