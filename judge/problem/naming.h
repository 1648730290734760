/* Tells from a file's name what it is: a case's input or answer, and which case's, or a program. */
#ifndef JUDGE_PROBLEM_NAMING_H
#define JUDGE_PROBLEM_NAMING_H

#include "os/fs.h"

/* Of two files that could be a case's answer, the one with the earlier role is. NAME.any says that
 * there is no answer. */
typedef enum { ROLE_NONE, ROLE_INPUT, ROLE_RECIPE, ROLE_ANSWER, ROLE_OUTPUT, ROLE_ANY } FileRole;

typedef struct {
    FileRole role;
    const char *name; /* of the case; the same for both files of a pair */
} Naming;

/* `path` is relative to the problem's folder. docs/problems.md lists the namings. */
Naming naming_classify(Arena *arena, const char *path);

/* Whether a folder of this name usually holds the cases of the sources beside it. */
bool naming_is_case_folder(const char *name);

bool naming_is_header(const char *name);

/* Whether a file or folder may be a program. It goes by the name, and knows no language: a program
 * in an unknown language must be reported, not ignored. */
bool naming_may_be_program(const Entry *entry);

#endif
