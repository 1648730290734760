/* Looks for a small edit with which a failing solution passes.
 *
 * Many edits go through a sieve of inputs with known answers. One that survives is built as any
 * solution is, and must pass the cases and a fresh search. What it fails on joins the sieve. */
#ifndef JUDGE_SUGGEST_SUGGEST_H
#define JUDGE_SUGGEST_SUGGEST_H

#include "stress/search.h"

/* Fails, with the reason, if the solution is not one that can be edited. */
bool suggest_check(const Program *solution, Error *error);

/* Whether the problem has enough to tell a right edit from a lucky one. */
bool suggest_has_answers(const Problem *problem);

/* Runs the cases, the smallest first, up to the first that fails. Sorts `cases` too. */
bool suggest_grade(const Stress *stress, Cases cases, Result *graded, Error *error);

typedef struct {
    const Stress *stress;
    Learned learned;
    Cases cases;
    const Result *graded;
    const Judgement *finding; /* NULL if a case fails */
    int64_t deadline;         /* 0 for none */
} SuggestRequest;

/* `*lines` tell the user what was found. It is an error if there is too little to go by. */
bool suggest_edits(const SuggestRequest *request, Suggestions *suggestions, Words *lines,
                   Error *error);

#endif
