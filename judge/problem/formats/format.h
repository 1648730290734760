/* The formats of other tools' problems. Each is one file or folder here, and one row in
 * problem/load.c. */
#ifndef JUDGE_PROBLEM_FORMATS_FORMAT_H
#define JUDGE_PROBLEM_FORMATS_FORMAT_H

#include "problem/formats/package.h"

typedef struct {
    bool (*detect)(Arena *arena, const char *folder);
    void (*load)(Package *package); /* for package_load */
} ProblemFormat;

extern const ProblemFormat icpc_format, polygon_format, testcase_ac_format, cms_format;

/* The cph editor extension keeps one source's cases and limits in a .prob file, in .cph/.
 * If there is one, this takes its limits, and adds its cases as files in the temporary folder. */
bool cph_load(Arena *arena, const char *source, Problem *problem, Error *error);

#endif
