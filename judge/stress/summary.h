/* Tells how a search ended: what it found, or else what it covered and what to try next. */
#ifndef JUDGE_STRESS_SUMMARY_H
#define JUDGE_STRESS_SUMMARY_H

#include <math.h>

#include "stress/counterexample.h"
#include "stress/search.h"

/* "WA", "TLE" or "undefined behaviour", for a round that is a failure. */
const char *summary_name_of(const Round *round);

/* For a search that found a failure. */
Counterexample summary_of_failure(StressRun *stress, const SearchResult *search);

/* For one that found none. It is an error if the reference or the validator refused every input. */
bool summary_of_success(StressRun *stress, const SearchResult *search, Error *error);

#endif
