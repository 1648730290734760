/* Tells cases and programs by the names of their files, and finds the cases in a folder. */
#ifndef JUDGE_PROBLEM_CASES_H
#define JUDGE_PROBLEM_CASES_H

#include "model/problem.h"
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

bool naming_is_header(const char *name);

/* Whether a file or folder may be a program. It goes by the name, and knows no language: a program
 * in an unknown language must be reported, not ignored. */
bool naming_may_be_program(const Entry *entry);

typedef struct {
    Naming naming;
    const char *path;
} NamedFile;

/* What lies in the folders that may hold a problem's cases. */
typedef struct {
    LIST(NamedFile) files; /* by case and then by role */
    Words unknown;         /* files that are part of no case */
    Words folders;
} CaseFiles;

/* Fills the problem's cases, in natural order, and its orphans. */
bool cases_find(Arena *arena, Problem *problem, Error *error);

/* Only lists the files. */
bool cases_list_files(Arena *arena, const Problem *problem, CaseFiles *found, Error *error);

/* Whether a folder of this name, directly in the problem's, is searched. All but programs/ are,
 * unless the problem shares its folder: then only those that usually hold cases. */
bool cases_may_lie_in(const Problem *problem, const char *name);

/* The files directly in `folder` that would be a case's, if they were in a problem's folder. */
Words cases_inputs_in(Arena *arena, const char *folder);

/* For a problem that shares its folder: notes the folders of cases that are not searched. */
void cases_note_ignored_folders(Arena *arena, Problem *problem);

#endif
