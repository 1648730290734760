/* Fits a statement to one layout, in four stages: bind.c, propose.c, choose.c and merge.c. */
#ifndef JUDGE_STATEMENT_FITTING_H
#define JUDGE_STATEMENT_FITTING_H

#include "infer/survey.h"
#include "statement/statement.h"

/* ---- Decides which variables of a layout the names of a statement stand for. */

/* Expressions in the variables of the spec. `x_i` may mean several, such as x1 and x2. */
typedef LIST(const Expr *) Meanings;

typedef struct {
    Arena *arena;
    const Statement *statement;
    const InputSpec *spec;
    Survey survey;
    const Observed *observed; /* that of the survey */

    Meanings *terms;    /* for each term of the statement */
    bool *is_length;    /* for each term: it stands for a length, as n does in `n == s.length` */
    size_t *variables;  /* for each mention; NO_VARIABLE if it has none */
    const char **names; /* for each variable, what the statement calls it; or NULL */
    bool *is_string;    /* for each variable: the statement treats it as a string */
    int support;        /* how well the statement fits the layout, in the unit of Candidate.cost */
} NameBinding;

/* Names, in the order of their mentions, go to variables in the order of the input. The arguments
 * of a function have their names already. */
NameBinding binding_make(Arena *arena, const Statement *statement, const InputSpec *spec,
                         SampleTexts samples);
/* The names of the arguments in a spec that infer.h made. */
Words bind_argument_names(Arena *arena, const InputSpec *spec);
/* The term that a fact is about, if that has neither a name nor a meaning; or NULL. */
const Term *binding_nameless_term(const NameBinding *binding, size_t fact);
/* Whether `expr` is the i or j that runs over places. */
bool binding_is_index(const NameBinding *binding, const Expr *expr);

/* ---- Turns the facts of a statement into rules about the variables. */

typedef enum {
    PROPOSAL_HOLDS, /* in every sample */
    PROPOSAL_BROKEN,
    PROPOSAL_SENSELESS, /* for these variables: a sum of values from different lists, say */
} ProposalState;

/* A fact gives several if its subject has several meanings, or has no name and could be any of
 * the variables; or if it can be read in several ways, as a permutation from 0 or from 1. */
typedef struct {
    Rule rule; /* an order is written with < or <= */
    size_t fact;
    size_t subject; /* the variable that it is mainly about, or NO_VARIABLE */
    ProposalState state;
} Proposal;

typedef LIST(Proposal) Proposals;

/* In the order of their facts. A fact that names something unknown gives none. */
Proposals proposals_make(const NameBinding *binding);

/* ---- Chooses which proposals become rules. */

/* Adds one RULE_GRAPH too, if the statement speaks of a graph. Sets `is_used` for each fact that
 * the rules hold in full. */
Rules proposals_choose(const NameBinding *binding, Proposals proposals, bool *is_used);

/* ---- Puts the rules from a statement in place of the guessed rules that they make needless. */

/* The ways in which a variable can be limited. */
enum { SIDE_LOWER = 1, SIDE_UPPER = 2, SIDE_SYMBOLS = 4 };

/* The sides on which `rule` limits `variable`, if the other names in it are limited too. */
unsigned rule_sides(const Rule *rule, size_t variable);

/* Whether the statement may say more about a variable than was understood. Then the variable keeps
 * more of its guessed rules. */
typedef enum { DOUBT_NONE, DOUBT_GENERAL, DOUBT_NAMED } Doubt;

/* `read` came from the statement, and `hinted` has a bit for each kind of rule that it speaks of
 * without giving one. The result is in the order of the variables. */
Rules rules_merge(Arena *arena, const Survey *survey, Rules read, unsigned hinted,
                  const Doubt *in_doubt);

#endif
