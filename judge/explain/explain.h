/* Learns more about a failed case, mostly by running it again: under sanitizers, with the
 * sandbox watching, or before the jury. */
#ifndef JUDGE_EXPLAIN_EXPLAIN_H
#define JUDGE_EXPLAIN_EXPLAIN_H

#include "compile/program.h"
#include "grade/case.h"

/* For a built C or C++ program that calls freopen, in a problem that uses the standard streams:
 * what to do about it. Otherwise NULL. */
const char *explain_named_files(Arena *arena, const Program *program);

/* These add to the detail and the evidence of `failure`, and never change its verdict or figures.
 * The first adds what belongs with the verdict: the conversation, and the compiler's warnings. The
 * second searches for the cause, which takes a while. */
bool explain_at_once(const Session *session, const Jury *jury, const Program *solution,
                     const Case *one, CaseResult *failure, Error *error);
bool explain_by_search(const Session *session, const Jury *jury, const Program *solution,
                       const Case *one, CaseResult *failure, Error *error);

/* Both, for one case; and for the first failure of a result whose cases are `cases`. */
bool explain_case(const Session *session, const Jury *jury, const Program *solution,
                  const Case *one, CaseResult *failure, Error *error);
bool explain_result(const Session *session, const Jury *jury, const Program *solution, Cases cases,
                    Result *result, Error *error);

#endif
