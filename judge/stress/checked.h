/* Gives a search the build of the solution that has sanitizers. */
#ifndef JUDGE_STRESS_CHECKED_H
#define JUDGE_STRESS_CHECKED_H

#include "stress/round.h"
#include "stress/run.h"

/* The same source with sanitizers, still to be built; NULL if it has them already. For `quick`, see
 * BuildRequest. */
Program *checked_program(Arena *arena, const Program *plain, bool quick);

/* Builds the checked build that suits the solution's times so far, and puts it into the rules. They
 * get none if the language has no sanitizers. */
bool checked_join(const StressRun *stress, RoundRules *rules, Error *error);

#endif
