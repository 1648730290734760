/* Searches for the drafts that fit some samples. */
#ifndef JUDGE_INFER_SEARCH_H
#define JUDGE_INFER_SEARCH_H

#include "infer/draft.h"

/* The cheapest drafts that fit all of the samples, the cheapest first. After them comes a last
 * resort, which fits anything. */
Drafts draft_search(Arena *arena, const SplitSample *samples, size_t count);

#endif
