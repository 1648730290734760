/* Verifies one problem: its data, what each of its programs gets, and its time limit. */
#ifndef JUDGE_VERIFY_VERIFICATION_H
#define JUDGE_VERIFY_VERIFICATION_H

#include "grade/case.h"
#include "problem/workspace.h"

typedef struct {
    Program *program;
    Expectation expectation;
    const Submission *submission; /* or NULL */
} ExpectedRun;

typedef struct {
    const Session *session;
    const Jury *jury;
    Cases cases; /* those that were chosen */
    bool quick;  /* stop each program once its verdict is settled */
    LIST(ExpectedRun) runs;
    Report report;
    bool checked;               /* some program or validator has run */
    struct Fingerprint *inputs; /* of each case */
    size_t invalid;             /* how many of those are */
} Verification;

/* Lists the runs: the reference, the user's `solutions`, and the problem's submissions. Returns
 * the programs that must be built before verification_run. */
Programs verification_plan(Verification *verification, Words solutions, Sanitizing sanitizing);

/* Fills the report. On failure, it holds what was found until then. */
bool verification_run(Verification *verification, Error *error);

/* Adds a finding to the report. */
PRINTF_LIKE(3, 4)
void verification_add_finding(Verification *verification, FindingKind kind, const char *format,
                              ...);

/* The folders of the problems that `names` stand for: a problem, or a folder of problems. With no
 * name, those of the workspace, or else the current folder. */
bool verification_find_problems(const Workspace *workspace, Words names, Words *folders,
                                Error *error);

/* The solutions/ folder that was listed last. Thousands of problems may share it. */
typedef struct {
    const char *folder;
    Words paths;
} SolutionListing;

/* The problem's sources in the solutions/ that lies beside its testdata/, if it is in one.
 * `listing` starts zeroed, and is passed again for the next problem. */
bool verification_find_solutions(const Workspace *workspace, const Problem *problem,
                                 SolutionListing *listing, Words *sources, Error *error);

#endif
