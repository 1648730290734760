/* Turns any folder into a Problem, whatever its layout. */
#ifndef JUDGE_PROBLEM_LOAD_H
#define JUDGE_PROBLEM_LOAD_H

#include "language/language.h"
#include "model/problem.h"
#include "parse/ini.h"

/* What a program must get in the folder of `verdict`: that verdict on its first failing case. */
Expectation problem_expectation(Arena *arena, Verdict verdict);

/* Where a problem is. */
typedef struct {
    const char *folder;
    const char *source;  /* the solution that it is wanted for, or NULL */
    bool beside;         /* nobody named it: it is whatever lies beside `source` */
    bool ignores_folder; /* nothing is read from it */
    bool temporary; /* it may be deleted at any time, as what was unpacked from a zip file may */
} Location;

bool problem_load(Arena *arena, const Languages *languages, Location location, Problem *problem,
                  Error *error);

/* What the command line asks for in place of the problem's own. A zeroed one changes nothing. */
typedef struct {
    Settings settings; /* as in problem.conf */
    const char *checker, *interactor, *reference, *generator, *validator;
    const char *statement, *spec;
} Overrides;

/* Errors name the option. The caller then gives the problem its pasted page (pasted_page.h). */
bool problem_override(Arena *arena, const Overrides *overrides, Problem *problem, Error *error);

/* Whether the folder says that it is a problem: it is in another tool's format, or has a
 * problem.conf. */
bool problem_is_marked(Arena *arena, const char *folder);
/* Adds the marked folders below `folder`, such as the problems of a contest. */
bool problem_find_below(Arena *arena, const char *folder, Words *folders, Error *error);

#endif
