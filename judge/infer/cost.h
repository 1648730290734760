/* Says how unlikely a draft is, in the unit of sample.h. */
#ifndef JUDGE_INFER_COST_H
#define JUDGE_INFER_COST_H

#include "infer/draft.h"

extern const Formula DRAFT_FORMULAS[];
extern const size_t DRAFT_FORMULA_COUNT;
enum { CHEAPEST_STEP = 20 };
/* The cost so far, to which more steps can only add. */
int draft_cost(const Draft *draft);
int draft_final_cost(const Draft *draft);

#endif
