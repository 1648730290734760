/* Finds the lines of a solution's own files where its time goes, by sampling it while it runs. */
#ifndef JUDGE_EXPLAIN_SLOW_LINE_H
#define JUDGE_EXPLAIN_SLOW_LINE_H

#include "grade/case.h"

/* Runs the request's solution on the case for at most `cpu_us`; the case needs no answer. Half a
 * second is enough. C and C++ are first built once more, with line numbers.
 *
 * `*lines` names up to three lines, the slowest first, each as "a.cpp:14: 97% of the time" with its
 * text below that. Time in a library counts for the line that called it. It is NULL if the language
 * cannot be sampled, or the run was too short to tell. */
bool slow_line_find(const Session *session, const GradeRequest *request, const Case *one,
                    int64_t cpu_us, const char **lines, Error *error);

#endif
