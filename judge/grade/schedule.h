/* Grades a solution on many cases in parallel, with the verdicts that it would get alone. */
#ifndef JUDGE_GRADE_SCHEDULE_H
#define JUDGE_GRADE_SCHEDULE_H

#include "grade/case.h"

/* The solution and the jury's graders have been through build_all, and the cases through
 * derive_cases. Whatever of that failed becomes CE or JE. */
bool schedule_solution(const Session *session, const GradeRequest *request, Cases cases,
                       Result *result, Error *error);

/* Grades one case, with nothing else running. */
bool schedule_alone(const Session *session, const GradeRequest *request, const Case *one,
                    CaseOutcome *outcome, Error *error);

/* A result for the solution in which no case has been run. */
Result schedule_skipped(Arena *arena, const GradeRequest *request, Cases cases, const char *why);

#endif
