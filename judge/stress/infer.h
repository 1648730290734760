/* Finds the formats that explain some lines most simply. */
#ifndef JUDGE_STRESS_INFER_H
#define JUDGE_STRESS_INFER_H

#include "stress/format.h"

enum { MOST_FORMATS = 4 };

/* Fills in the likeliest formats that fit the first of `count` inputs, best first, and returns how
 * many. A format that also fits the others is likelier. */
size_t infer_formats(const Lines *lines, size_t count, Format formats[MOST_FORMATS]);

#endif
