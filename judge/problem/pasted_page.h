/* Gives a problem what its pasted page says: samples, limits and the way to compare. */
#ifndef JUDGE_PROBLEM_PASTED_PAGE_H
#define JUDGE_PROBLEM_PASTED_PAGE_H

#include "model/problem.h"
#include "statement/page.h"

/* Call it after the options have been applied. It changes no setting that the user has chosen, and
 * may add the samples as temporary cases. A package takes nothing from a page. */
bool pasted_page_apply(Arena *arena, Problem *problem, bool with_samples, Error *error);

/* The samples whose input no case of the problem has. */
PageSamples pasted_page_new_samples(Arena *arena, const Problem *problem, PageSamples samples);

#endif
