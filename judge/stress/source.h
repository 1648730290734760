/* Where inputs come from: the problem's generators, or a spec and a plan. */
#ifndef JUDGE_STRESS_SOURCE_H
#define JUDGE_STRESS_SOURCE_H

#include "draw/describe.h"
#include "grade/jury.h"
#include "grade/scratch.h"
#include "problem/input_spec.h"

typedef struct {
    const Jury *generators; /* its generators take turns; if NULL, the spec makes the inputs */
    const InputSpec *spec;
} InputSource;

typedef struct {
    Hash hash;
    Coverage coverage;       /* empty for a generator's input */
    InputSize size;          /* of an input from the spec; it is not sent */
    const char *description; /* of a large one; else NULL */
} MadeInput;

const Program *source_generator(InputSource source, int64_t seed);

/* `*one` gets the input, in a file that lasts until the next call, or else a fault. A generator
 * does not see the plan. */
bool source_make(Scratch *scratch, InputSource source, int64_t seed, InputPlan plan, Case *one,
                 MadeInput *made, Error *error);

void made_input_wire(Wire *wire, MadeInput *made);

/* ---- Chooses the large inputs of a search, from the spec and from the times of earlier ones. */

typedef struct {
    InputPlan plan;
    int64_t cpu_us; /* of the solution, once it has passed; else 0 */
} TimedPlan;

typedef LIST(TimedPlan) TimedPlans;

TimedPlans plans_at_full_size(Arena *arena, const InputSpec *spec);
/* All shapes at small parts of the full size, and then a few at a larger part. */
TimedPlans plans_that_grow(Arena *arena, const InputSpec *spec);

/* In the rest, the first `tried` of `full` have run. */

/* The untried ones at a part of their size, where a slow shape shows at little cost. */
TimedPlans plans_to_scout(Arena *arena, TimedPlans full, size_t tried);
/* Sorts the untried ones by the times of their scouts. */
void plans_put_slowest_first(TimedPlans full, size_t tried, TimedPlans scouts);
/* If one was clearly the slowest: its shape with other values, and its values in other shapes. */
TimedPlans plans_like_slowest(Arena *arena, TimedPlans full, size_t tried, int64_t limit_us);

/* ---- Makes inputs to keep or to look at, not to judge a solution on. */

typedef InputPlan (*PlanForSeed)(const InputSpec *spec, Arena *arena, int64_t seed);

typedef struct {
    InputSource source;
    int64_t first_seed;
    size_t count;
    PlanForSeed plan;  /* for the spec's inputs */
    const Case *cases; /* if set, these stand in for the source, and the seeds count them from 0 */
    const Jury *jury;  /* validates each input and gives its answer; or NULL */
} GenerateRequest;

typedef struct {
    int64_t seed;
    Hash hash;
    Str input, answer;
    bool answered;
    Failure fault; /* why there is no input, or why it is of no use */
} Generated;

/* Calls `take` in the judge for each seed in turn, until it returns false. What it gets lasts only
 * for that call. */
bool generated_each(const Session *session, const GenerateRequest *request,
                    bool (*take)(void *context, const Generated *made), void *context,
                    Error *error);

/* The generator's first few inputs, if they are small. They show what a valid input is like. */
bool generated_examples(const Session *session, const Jury *jury, int64_t first_seed,
                        Samples *examples, Error *error);

#endif
