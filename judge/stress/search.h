/* Looks for a failing input in stages, the cheapest first. */
#ifndef JUDGE_STRESS_SEARCH_H
#define JUDGE_STRESS_SEARCH_H

#include "stress/judgement.h"

typedef enum { SEARCH_PASSED, SEARCH_FAILED, SEARCH_BAD_GENERATOR } SearchEnd;

typedef struct {
    SearchEnd end;
    Judgement finding; /* the least doubtful failure, or the generator's bad round */
    int64_t rounds_before, found_after_us;
    Tally tally;
    Learned learned;
    int64_t elapsed_us;
    Exploration small; /* its seed may be a generator's */
    size_t full_size_inputs, full_size_timed;
} SearchResult;

/* `*result` holds even if we are told to stop. */
bool search_run(const Stress *stress, Learned learned, SearchResult *result, Error *error);

/* Plays small inputs, and goes on after a failure. `*rounds` gets those that were judged, loaded,
 * but no failure that is too doubtful for `learned`. */
bool search_collect(const Stress *stress, Learned learned, Rounds *rounds, Error *error);

/* Tries a finished solution on a few full-size inputs, if the problem's spec or statement bounds
 * its sizes. `checked` is the solution with sanitizers. A certain failure gives `*result` its
 * verdict and detail. Any other, and whatever kept it from trying, is a note. */
bool search_limits(const Session *session, const Jury *jury, Program *solution, Program *checked,
                   Result *result, Error *error);

#endif
