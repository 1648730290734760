/* Derives what a problem does not hold: generated inputs, missing answers and the time limit. */
#ifndef JUDGE_GRADE_DERIVE_H
#define JUDGE_GRADE_DERIVE_H

#include "compile/session.h"
#include "grade/jury.h"

/* Gives each case that has a recipe its `input`. Then, where the policy says so, it gives each case
 * that has no answer the reference's. A case for which this fails gets a `fault`. It builds the
 * programs that it needs. */
bool derive_cases(const Session *session, const Jury *jury, Cases cases, Error *error);

/* Does nothing unless the problem's time rule asks for it. It uses all of the problem's cases, so
 * that the limit does not depend on which ones were chosen. */
bool derive_time_limit(const Session *session, const Jury *jury, Problem *problem, Error *error);

#endif
