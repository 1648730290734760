/* The formats of other tools' problems. Each is one file or folder here, and one row in
 * problem/load.c. */
#ifndef JUDGE_PROBLEM_FORMATS_FORMAT_H
#define JUDGE_PROBLEM_FORMATS_FORMAT_H

#include "model/problem.h"

typedef struct {
    bool (*detect)(Arena *arena, const char *folder);
    /* Fills in a problem that has its name, its folder, and our default limits and policy. */
    bool (*load)(Arena *arena, Problem *problem, Error *error);
} ProblemFormat;

extern const ProblemFormat icpc_format, polygon_format, testcase_ac_format, cms_format;

#endif
