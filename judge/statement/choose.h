/* Chooses which proposals become rules, and for a fact with no name, which variables it is about.
 */
#ifndef JUDGE_STATEMENT_CHOOSE_H
#define JUDGE_STATEMENT_CHOOSE_H

#include "statement/merge.h"
#include "statement/propose.h"

/* The proposals have been tried. Sets `is_used` for each fact that the rules hold in full. */
Rules proposals_choose(Arena *arena, const Statement *statement, const Survey *survey,
                       const NameBinding *binding, Proposals proposals, bool *is_used);

#endif
