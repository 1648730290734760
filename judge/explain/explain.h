/* Learns more about a failed case, mostly by running it again: under sanitizers, with the
 * sandbox watching, or before the jury. */
#ifndef JUDGE_EXPLAIN_EXPLAIN_H
#define JUDGE_EXPLAIN_EXPLAIN_H

#include "grade/case.h"

/* For a built C or C++ program that calls freopen, in a problem that uses the standard streams:
 * what to do about it. Otherwise NULL. */
const char *explain_named_files(Arena *arena, const Program *program);

/* A failure whose cause is still to be looked for. */
typedef struct {
    GradeRequest request; /* only the jury and the solution */
    const Case *one;
    CaseResult *failure;
} Unexplained;

/* The first failure of a result whose cases are `cases`. Without one, `failure` is NULL. */
Unexplained explain_first_failure(GradeRequest request, Cases cases, const Result *result);

/* These add to the detail and the evidence of `failure`, and never change its verdict or figures.
 * The first adds what belongs with the verdict: the conversation, the test that failed, and the
 * compiler's warnings. The second searches for the cause, which takes a while. */
bool explain_at_once(const Session *session, Unexplained item, Error *error);
bool explain_by_search(const Session *session, Unexplained item, Error *error);

/* Both, for the first failure of a result whose cases are `cases`. */
bool explain_result(const Session *session, const Jury *jury, const Program *solution, Cases cases,
                    Result *result, Error *error);

#endif
