/* Tells how a search ended: what it found, or else what it covered and what to try next. */
#ifndef JUDGE_STRESS_SUMMARY_H
#define JUDGE_STRESS_SUMMARY_H

#include "stress/search.h"
#include "stress/shrinking.h"

/* "seed 7" or "a large input". */
const char *summary_name(Arena *arena, const Played *played);

/* Each gives lines for the user, in the session's arena. */
Words summary_of_failure(const Stress *stress, const SearchResult *search);
Words summary_of_shrinking(const Stress *stress, const Played *failure, const Shrunk *shrunk);
Words summary_of_input(const Stress *stress, const Played *failure, bool is_shrunk);
Words summary_of_doubts(Arena *arena, const Doubts *doubts);

/* For a search that found no failure. It is an error if the reference or the validator refused
 * every input. */
bool summary_of_success(const Stress *stress, const SearchResult *search, Words *lines,
                        Error *error);

/* The failure as the result of a case, still without a name. */
CaseResult summary_result(Arena *arena, const Round *round);

#endif
