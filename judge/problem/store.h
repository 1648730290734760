/* Writes problems, solutions and cases. A file appears whole or not at all, and nothing that is
 * there is replaced unless the caller says so. */
#ifndef JUDGE_PROBLEM_STORE_H
#define JUDGE_PROBLEM_STORE_H

#include "problem/workspace.h"

/* Whether `name` can be a problem's: a plain name with no dot, since a solution's name up to its
 * first dot must match it. The error says what is wrong. */
bool store_check_problem_name(const char *name, Error *error);

/* Makes testdata/NAME/, and its problem.conf from `conf` unless it has one. */
bool store_problem(const Workspace *workspace, const char *name, Str conf, const char **folder,
                   Error *error);

/* Makes solutions/NAME.EXT from the user's template or ours. With no `language` it is that of the
 * user's only template, or else C, and any existing solution is enough. `*path` is NULL if there
 * was one already. */
bool store_solution(const Workspace *workspace, const char *name, const Language *language,
                    const char **path, Error *error);

/* The case that has this name; the first that has this input, cleaned. NULL if none does. */
const Case *store_find_name(const Problem *problem, const char *name);
const Case *store_find_input(const Problem *problem, Str input);

/* `prefix` and the lowest number from 1 that no case or stray answer has. */
const char *store_free_name(Arena *arena, const Problem *problem, const char *prefix);

/* Whether a case of this name may be written: the name is sound, the problem is no package, and
 * unless `replace`, nothing is in the way. */
bool store_check_case(Arena *arena, const Problem *problem, const char *name, bool replace,
                      Error *error);

/* Checks that, writes the case, and adds it to the problem. `*path` is where its input went. */
bool store_case(Arena *arena, Problem *problem, const char *name, Str input, Str answer,
                bool replace, const char **path, Error *error);

#endif
