/* What the files that guess rules share. A rule is proposed where problems often have one, and kept
 * if it holds in every sample. Most such rules are no part of the problem, but an input that keeps
 * them is still valid, and an input that breaks a real one is worthless. */
#ifndef JUDGE_INFER_GUESSER_H
#define JUDGE_INFER_GUESSER_H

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
    bool must_differ; /* from the other values of its list */
} Guess;

typedef struct {
    Arena *arena;
    Arena scratch;
    InputSpec *spec;
    Survey survey;
    Guess *guesses; /* for each variable */
} Guesser;

bool guess_holds(Guesser *guesser, Rule rule);
void guess_add(Guesser *guesser, Rule rule);
/* Adds the rule if it holds. */
bool guess_try(Guesser *guesser, Rule rule);
/* `left relation right`, for two variables. */
Rule guess_comparison(Guesser *guesser, size_t left, Relation relation, size_t right);
/* `variable % divisor = remainder` */
Rule guess_remainder(Guesser *guesser, size_t variable, int64_t divisor, int64_t remainder);
/* Adds the two constant bounds, and notes them in the variable's guess. */
void guess_add_range(Guesser *guesser, size_t variable, Range range);
/* The variable that follows in the same line, if both are single values; else NO_VARIABLE. */
size_t guess_next_in_line(const Guesser *guesser, size_t variable);
/* How many pairs of neighbours the variable's lists have in all samples. */
int64_t guess_neighbours(const Guesser *guesser, size_t variable);
/* The greatest length that the variable's list may have, by the guesses so far. */
int64_t guess_longest_list(Guesser *guesser, size_t variable);

/* Tries each property whose row has grounds that the samples meet. Returns whether one holds. */
bool guess_properties(Guesser *guesser, size_t variable);

#endif
