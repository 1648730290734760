/* Grades one solution on one case, in a worker. Every command grades through here. */
#ifndef JUDGE_GRADE_CASE_H
#define JUDGE_GRADE_CASE_H

#include "grade/jury.h"
#include "grade/scratch.h"

/* Asked after each failed case whether the remaining cases can be skipped. */
typedef struct {
    bool (*holds)(Arena *arena, const Expectation *expectation, const Result *so_far);
    const Expectation *expectation;
} StopRule;

/* A built solution before a jury whose graders are built. */
typedef struct {
    const Jury *jury;
    const Program *solution;
    const Limits *limits; /* NULL for those of program_limits */
    StopRule stop_rule;   /* may be zeroed */
    bool patient;      /* let it run on a little past the time limit, to see whether it was close */
    bool recording;    /* keep the end of an interactive conversation */
    bool verdict_only; /* only the verdict matters: gather no evidence */
    bool watched;      /* for schedule_alone: find out what the sandbox refuses */
} GradeRequest;

typedef struct {
    CaseResult result;
    bool needs_retiming; /* a time-out that other runs at the same time could have caused */
    const char *crash;   /* "file:line: cause" and the source line, if its stderr tells; or NULL */
    int64_t crash_line;  /* its number, or 0 */
    int signal;          /* that ended the run, or 0 */
    const char *refusal; /* what the sandbox did not let a watched run do, or NULL */
} CaseOutcome;

/* The limits that the solution is judged by. */
Limits grade_limits(const GradeRequest *request);

/* Bad problem data and broken jury programs give JE. False means that nothing can go on: the disk
 * is full, or we were told to stop. Strings are in the scratch's arena. */
bool grade_case(Scratch *scratch, const GradeRequest *request, const Case *one,
                CaseOutcome *outcome, Error *error);

/* Only runs it. If the run is accepted, its output is in the temporary file TEMP_MADE_ANSWER. */
bool grade_run_only(Scratch *scratch, const GradeRequest *request, const Case *one,
                    CaseOutcome *outcome, Error *error);

/* One line of a source, trimmed and short enough to show; "" if there is no such line. */
const char *grade_source_line(Arena *arena, const char *path, int64_t number);

/* Carries a CaseOutcome from a worker to the judge. The case's name is not sent. */
void outcome_wire(Wire *wire, CaseOutcome *outcome);

#endif
