/* Finds the cases in a folder, under any of the namings of problem/naming.h. */
#ifndef JUDGE_PROBLEM_CASES_H
#define JUDGE_PROBLEM_CASES_H

#include "base/error.h"
#include "model/problem.h"
#include "problem/naming.h"

typedef struct {
    Naming naming;
    const char *path;
} NamedFile;

typedef LIST(NamedFile) NamedFiles;

/* Fills the problem's cases, in natural order, and its orphans. */
bool cases_find(Arena *arena, Problem *problem, Error *error);

/* Only lists the files, by case and then by role. */
bool cases_list_files(Arena *arena, const Problem *problem, NamedFiles *files, Error *error);

/* Whether a folder of this name, directly in the problem's, is searched. All but programs/ are,
 * unless the problem shares its folder: then only those that usually hold cases. */
bool cases_may_lie_in(const Problem *problem, const char *name);

/* The files directly in `folder` that would be a case's, if they were in a problem's folder. */
Words cases_inputs_in(Arena *arena, const char *folder);

/* For a problem that shares its folder: notes the folders of cases that are not searched. */
void cases_note_ignored_folders(Arena *arena, Problem *problem);

#endif
