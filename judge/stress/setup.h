/* What one search works with: its settings, which never change, and the builds of its programs. */
#ifndef JUDGE_STRESS_SETUP_H
#define JUDGE_STRESS_SETUP_H

#include "problem/input_spec.h"
#include "stress/round.h"

typedef struct {
    const Session *session;
    Jury jury; /* all of it that the search needs has been built */
    Program *solution;
    Program *checked, *quick_checked; /* each is built when it is needed, and may be NULL */
    Programs witnesses;               /* other accepted programs, which are built when needed */
    ProblemSpec spec;                 /* without a spec in it, only the generator makes inputs */
    int64_t first_seed;
    int64_t most_rounds; /* of each kind of small input; 0 for no limit */
    int64_t duration_us; /* 0 for no end */
    bool is_hasty;       /* after a doubtful failure, it looks only briefly for a better one */
} Stress;

/* Whether a validator sees every input; whether something can tell a wrong answer. */
bool stress_has_validator(const Stress *stress);
bool stress_can_judge_answers(const Stress *stress);

/* A few of the problem's accepted programs, other than the reference and the solution. */
Programs stress_find_witnesses(Arena *arena, const Jury *jury, const char *solution);

/* ---- The solution with sanitizers. */

/* The same source with sanitizers, still to be built; NULL if it has them already. For `quick`, see
 * BuildRequest. */
Program *checked_program(Arena *arena, const Program *plain, bool quick);

/* Builds the checked build that suits the solution's longest run so far, and puts it into the
 * rules. They get none if the language has no sanitizers. */
bool checked_join(const Stress *stress, int64_t longest_us, RoundRules *rules, Error *error);

/* ---- The reference must be one to trust, since a false counterexample is worse than none. */

typedef struct {
    Program *program;     /* the jury's, or a sanitized build of it; or NULL */
    int64_t small_cpu_us; /* how long it gets on a small input from the spec */
    bool vetted;
} Reference;

/* Runs it on the smallest samples, and sets `small_cpu_us` from its speed there. It is an error
 * if the reference gives a wrong answer, or crashes on the smallest: then a difference from it
 * would prove nothing. A sample may be too large for it. */
bool reference_try_samples(const Stress *stress, Reference *reference, Error *error);

/* A reference in C or C++ often needs sanitizers to notice that an input is invalid, or too large
 * for its arrays. Once, this takes a sanitized build, if that runs clean on `valid_input`. */
bool reference_vet(const Stress *stress, Str valid_input, Reference *reference, Error *error);

#endif
