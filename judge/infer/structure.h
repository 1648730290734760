/* Guesses how values belong together: as a graph, in an order, or as the cells of a grid.
 *
 * Here and in guess.c, a rule is proposed where problems often have one, and kept if it holds in
 * every sample. Most such rules are no part of the problem, but an input that keeps them is still
 * valid, and an input that breaks a real one is worthless. */
#ifndef JUDGE_INFER_STRUCTURE_H
#define JUDGE_INFER_STRUCTURE_H

#include "infer/survey.h"

enum {
    FEW_SIGHTINGS = 3, /* so few values say little about their range */
    LARGEST_FLAG = 1,  /* 0 and 1 are not amounts or positions */
};

/* What has been guessed of one variable. */
typedef struct {
    Range range;      /* that generated values stay in */
    size_t owner;     /* the outer variable that bounds it, or NO_VARIABLE */
    bool is_settled;  /* a rule such as a permutation or a graph gives its range */
    unsigned graph;   /* if it is an end of an edge, the flags of its graph; else 0 */
    bool must_differ; /* from the others of its list; alone, or with the next in its row */
} Guess;

typedef struct {
    Arena *arena;
    InputSpec *spec;
    Survey survey;
    Observed *observed; /* that of the survey */
    Guess *guesses;     /* for each variable */
} Guesser;

static inline void guess_add(Guesser *guesser, Rule rule) {
    rule.guessed = true;
    PUSH(guesser->arena, &guesser->spec->rules, rule);
}

/* Adds the rule if it holds. */
static inline bool guess_try(Guesser *guesser, Rule rule) {
    const bool holds = survey_keeps(&guesser->survey, rule);
    if (holds) guess_add(guesser, rule);
    return holds;
}

/* `left relation right`, for two variables. */
static inline Rule guess_comparison(Guesser *guesser, size_t left, Relation relation,
                                    size_t right) {
    Arena *arena = guesser->arena;
    return rule_compare(expr_variable(arena, left), relation, expr_variable(arena, right));
}

/* Each of these adds rules about one variable. */
void guess_graph(Guesser *guesser, size_t variable);
void guess_relations(Guesser *guesser, size_t variable); /* with those on its left */
void guess_cells(Guesser *guesser, size_t variable);     /* of a grid */

/* Finds a rule, which it does not add, that a list is sorted or has no value twice. It
 * sets `must_differ`. */
bool guess_order(Guesser *guesser, size_t variable, Rule *order);

#endif
