/* Finds the lines of a solution's own files where its time goes, by sampling it while it runs. */
#ifndef JUDGE_EXPLAIN_SLOW_LINE_H
#define JUDGE_EXPLAIN_SLOW_LINE_H

#include "grade/case.h"

/* Runs a solution that timed out on the case once more; the case needs no answer. C and C++ are
 * first built again, with line numbers.
 *
 * It adds up to three lines to `failure`, the slowest first, each as "a.cpp:14: 97% of the time"
 * with its text below that. Time in a library counts for the line that called it. It adds nothing
 * if the language cannot be sampled, or the run was too short to tell. */
bool slow_line_explain(const Session *session, const GradeRequest *request, const Case *one,
                       CaseResult *failure, Error *error);

#endif
