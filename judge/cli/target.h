/* Turns what the user typed into sources, problems, cases and input specs. */
#ifndef JUDGE_CLI_TARGET_H
#define JUDGE_CLI_TARGET_H

#include "cli/command.h"
#include "grade/jury.h"
#include "problem/input_spec.h"

/* A zip file, or a path into one, gives its unpacked folder. Any other name stays as it is. */
bool target_unpack(Invocation *call, const char *name, const char **unpacked);

/* The folder of one problem. It fails for a zip file that holds several. */
bool target_find_folder(Invocation *call, const char *name, const char **folder);
/* Where `*folder` holds one marked problem, moves on to that. It fails if there are several. */
bool target_choose_problem(Invocation *call, const char *name, const char **folder);

/* A problem as the options shape it. */
typedef struct {
    Location location;
    Problem problem;
    Jury *jury;
    Cases cases; /* those that --case and --shard choose, after target_prepare */
} LoadedProblem;

typedef struct {
    const char *source;
    LoadedProblem *loaded; /* shared by the targets of one problem */
} Target;

typedef LIST(Target) Targets;

/* The solutions that the arguments stand for; with no argument, all of them. */
bool target_find_all(Invocation *call, Targets *targets);
/* For a command that works on exactly one. */
bool target_find_one(Invocation *call, Target *target);

/* For a command that works on a problem, which may have no solution: then `source` is NULL. */
bool target_find_problem(Invocation *call, Target *target);

/* The same for one that needs no problem: the files beside a source need not make sense as one. */
bool target_find_to_run(Invocation *call, Target *target);

bool target_load(Invocation *call, Location location, LoadedProblem **loaded);

/* The solution of a target, not yet built. */
Program *target_solution(const Invocation *call, const LoadedProblem *loaded, Source source);

/* Settles the time limit, chooses the cases, and builds the graders together with `programs`.
 * Then it makes the chosen cases' inputs. */
bool target_prepare(Invocation *call, LoadedProblem *const *problems, size_t count,
                    Programs programs);

/* Fails, with a remedy, if the problem has no cases. */
bool target_require_cases(Invocation *call, const LoadedProblem *loaded);
/* After target_prepare: fails if --case has chosen several cases. */
bool target_require_one_case(Invocation *call, const LoadedProblem *loaded);
/* Fails if some --case matches nothing in any of these problems. */
bool target_require_matches(Invocation *call, LoadedProblem *const *problems, size_t count);

/* Makes a saved spec the problem's validator, unless the problem has its own. */
bool target_use_saved_spec(Invocation *call, LoadedProblem *loaded);

/* The saved spec, or else one from the cases and the statement. If several formats fit, the
 * reference chooses, or else `solution`, which may be NULL; it is built if need be. */
bool target_find_spec(Invocation *call, LoadedProblem *loaded, Program *solution,
                      ProblemSpec *spec);

#endif
