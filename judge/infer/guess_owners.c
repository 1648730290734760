/* Guesses which outer values bound an integer, as in k <= n. Such a value is its owner. */
#include "infer/guesser.h"

enum {
    MOST_OWNERS = 2,       /* a coordinate may belong to either side of a grid */
    LARGEST_CODE = 2,      /* so small a value is likelier the kind of a thing than its place */
    SMALLEST_POSITION = 2, /* if the samples never name the first element, it may be special */
    /* Values that are spread up to an outer bound come near it. If they stay so far below that
     * the chance of it costs more than this, they have a bound of their own. */
    HIGHEST_GAP_COST = 70,
};

/* How unlikely it is that values up to `outer` stay as low as the variable's do. */
static int64_t gap_cost(const Observed *facts, const Observed *outer) {
    const int64_t gap = survey_choice_cost((uint64_t)outer->range.high + 1) -
                        survey_choice_cost((uint64_t)facts->range.high + 1);
    /* The highest outer value may have been in force for only some of the values. */
    return gap * (int64_t)MAX(facts->values / outer->values, 1U);
}

static bool is_near(const Guesser *guesser, size_t variable, size_t outer) {
    const Observed *facts = guesser->survey.facts;
    return gap_cost(&facts[variable], &facts[outer]) <= HIGHEST_GAP_COST;
}

/* Whether problems often bound a value in this place by a value in that one. */
static bool places_suit(const Guesser *guesser, size_t outer, size_t variable) {
    const Survey *survey = &guesser->survey;
    const Observed *facts = &survey->facts[variable], *theirs = &survey->facts[outer];
    const bool is_listed = survey_list_count(survey, variable) != NULL;
    /* Only arguments come in any order, and have lengths that statements speak of. */
    if (!guesser->spec->arguments && (outer > variable || theirs->line->kind == NODE_UNWRITTEN))
        return false;
    /* Two sizes of one input are seldom related. */
    if (facts->is_size && !is_listed && (theirs->is_size || facts->line->kind == NODE_UNWRITTEN))
        return false;
    /* The values in one row of a list are compared with each other later. */
    if (theirs->nest == facts->nest && !facts->count) return !is_listed && outer < variable;
    return facts->range.high > LARGEST_FLAG;
}

static bool may_own(Guesser *guesser, size_t outer, size_t variable) {
    const Survey *survey = &guesser->survey;
    const Range seen = survey->facts[variable].range;
    if (!survey_is_outer(survey, outer, variable) || guesser->guesses[outer].is_settled ||
        !places_suit(guesser, outer, variable))
        return false;
    if (seen.low < 0 || seen.high > survey->facts[outer].range.high) return false;
    if (!survey_list_count(survey, variable) && !is_near(guesser, variable, outer)) return false;
    return guess_holds(guesser, guess_comparison(guesser, variable, RELATION_AT_MOST, outer));
}

/* Finds the outer variables that bound `variable` most closely, and returns how many. */
static size_t find_owners(Guesser *guesser, size_t variable, size_t owners[MOST_OWNERS]) {
    const Observed *facts = guesser->survey.facts;
    const Expr *list = survey_list_count(&guesser->survey, variable);
    size_t count = 0, own_count = NO_VARIABLE;
    for (size_t outer = 0; outer < guesser->spec->variables.count; outer++) {
        if (!may_own(guesser, outer, variable)) continue;
        if (!facts[variable].count && expr_is_variable(list, outer)) {
            own_count = outer;
        } else if (count < MOST_OWNERS) {
            owners[count++] = outer;
        } else if (facts[outer].range.high < facts[owners[count - 1]].range.high) {
            owners[count - 1] = outer;
        }
    }
    /* The number of queries says nothing about what they ask. */
    if (own_count != NO_VARIABLE && (count == 0 || own_count < owners[0]) && count < MOST_OWNERS)
        owners[count++] = own_count;
    return count;
}

static void add_owner(Guesser *guesser, size_t variable, size_t owner) {
    const Observed *facts = &guesser->survey.facts[variable];
    const bool is_implied =
        guesser->guesses[variable].range.high < guesser->guesses[owner].range.low;
    if (is_implied && owner < variable) return;
    /* A position from 0 stays below its count, and so may a single value such as k. */
    const bool may_be_below =
        facts->range.low == 0 || !survey_list_count(&guesser->survey, variable);
    if (!may_be_below ||
        !guess_try(guesser, guess_comparison(guesser, variable, RELATION_LESS, owner)))
        guess_add(guesser, guess_comparison(guesser, variable, RELATION_AT_MOST, owner));
}

/* Whether it names one of the things that `owner` counts, and so needs no other upper bound. */
static bool is_position(const Guesser *guesser, size_t variable, size_t owner) {
    const Observed *facts = &guesser->survey.facts[variable],
                   *theirs = &guesser->survey.facts[owner];
    const Expr *list = survey_list_count(&guesser->survey, variable);
    if (!list || facts->is_size || !is_near(guesser, variable, owner)) return false;
    if (guesser->guesses[variable].must_differ) return true;
    if (facts->range.high <= LARGEST_CODE || expr_is_variable(list, owner)) return false;
    return facts->values > FEW_SIGHTINGS || theirs->is_size || theirs->symbols;
}

void guess_integer_bounds(Guesser *guesser, size_t variable, Range range) {
    Arena *arena = guesser->arena;
    Guess *guess = &guesser->guesses[variable];
    size_t owners[MOST_OWNERS];
    const size_t count = find_owners(guesser, variable, owners);
    if (count > 0) guess->owner = owners[0];
    if (count > 0 && is_position(guesser, variable, owners[0])) {
        guess->range = (Range){MIN(range.low, SMALLEST_POSITION), UNBOUNDED};
        guess_add(guesser, rule_compare(expr_number(arena, guess->range.low), RELATION_AT_MOST,
                                        expr_variable(arena, variable)));
    } else {
        guess_add_range(guesser, variable, range);
    }
    for (size_t i = 0; i < count; i++) add_owner(guesser, variable, owners[i]);
}
