/* Works out what an outline's values are for: which are indices, into what, and what is in range.
 */
#ifndef JUDGE_STRESS_ROLES_H
#define JUDGE_STRESS_ROLES_H

#include "stress/outline.h"

/* Fills in the rest of each field. Alphabets go in `arena`. */
void roles_assign(Arena *arena, Outline *outline);

#endif
