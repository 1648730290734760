/* Turns the facts of a statement into rules about the variables of one layout. */
#ifndef JUDGE_STATEMENT_PROPOSE_H
#define JUDGE_STATEMENT_PROPOSE_H

#include "statement/bind.h"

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
Proposals proposals_make(Arena *arena, const Statement *statement, const Survey *survey,
                         const NameBinding *binding);

/* The term that a fact is about, if that has neither a name nor a meaning; or NULL. */
const Term *fact_nameless_term(const Statement *statement, const NameBinding *binding,
                               const Fact *fact);

/* Sets the state of each proposal. */
void proposals_try(Arena *arena, const Survey *survey, Proposals proposals);

#endif
