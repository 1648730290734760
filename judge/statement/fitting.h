/* Fits a statement to one layout, in four stages: bind.c, propose.c, choose.c and merge.c. */
#ifndef JUDGE_STATEMENT_FITTING_H
#define JUDGE_STATEMENT_FITTING_H

#include "infer/survey.h"
#include "statement/statement.h"

/* Whether the statement may say more about a variable than was understood. Then the variable keeps
 * more of its guessed rules. */
typedef enum { DOUBT_NONE, DOUBT_GENERAL, DOUBT_NAMED } Doubt;

/* A statement and a layout, and what has come of putting them together. */
typedef struct {
    Arena *arena;
    Statement *statement; /* its terms, mentions and facts hold a part of the result */
    InputSpec *spec;
    Survey survey;
    const Observed *observed; /* that of the survey */

    const char **names;   /* for each variable, what the statement calls it; or NULL */
    bool has_new_strings; /* some integers became strings, so the rules and the survey are stale */
    int support; /* how well the statement fits the layout, in the unit of Candidate.cost */

    size_t proposal_count; /* so far */
    Rules read;            /* those that the facts give, and the samples keep */
    Doubt *doubts;         /* for each variable */
} Fitting;

/* ---- bind.c decides which variables the names stand for. */

/* Names, in the order of their mentions, go to variables in the order of the input. The arguments
 * of a function have their names already. */
Fitting fitting_bind(Arena *arena, Statement *statement, InputSpec *spec, SampleTexts samples);
/* The term that a fact is about, if that has neither a name nor a meaning; or NULL. */
const Term *fitting_nameless_term(const Fitting *fitting, const Fact *fact);

/* ---- propose.c turns a fact into rules about the variables, and choose.c takes some of them. */

typedef struct {
    Rule rule;               /* an order is written with < or <= */
    const Observed *subject; /* the variable that it is mainly about, or NULL */
    bool holds;              /* in every sample */
} Proposal;

typedef LIST(Proposal) Proposals;

/* A fact gives several if its subject has several meanings, or has no name and could be any of
 * the variables. A fact that names something unknown gives none. */
Proposals fitting_propose(Fitting *fitting, Fact *fact);
/* Adds one RULE_GRAPH too, if the statement speaks of a graph. */
void fitting_choose(Fitting *fitting);

/* ---- merge.c puts the rules that were read in place of the guesses that they make needless. */

/* The ways in which a variable can be limited. */
enum { SIDE_LOWER = 1, SIDE_UPPER = 2, SIDE_SYMBOLS = 4 };

/* The sides on which `rule` limits `variable`, if the other names in it are limited too. */
unsigned rule_sides(const Rule *rule, size_t variable);

/* Returns the rules that were read, and the guesses that stay. */
Rules fitting_merge(const Fitting *fitting);
/* Puts the rules in the order of the variables. */
void rules_sort(Arena *arena, InputSpec *spec);

#endif
