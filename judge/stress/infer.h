/* Finds the formats that explain some lines most simply. */
#ifndef JUDGE_STRESS_INFER_H
#define JUDGE_STRESS_INFER_H

#include "stress/format.h"

enum { MOST_FORMATS = 4 };

/* Fills in the likeliest formats that fit all the lines, best first, and returns how many. */
size_t infer_formats(const Lines *lines, Format formats[MOST_FORMATS]);

#endif
