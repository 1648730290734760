/* Makes one input from a seed, in a worker: with the problem's generator, or from its spec. */
#ifndef JUDGE_STRESS_MAKER_H
#define JUDGE_STRESS_MAKER_H

#include "draw/describe.h"
#include "grade/jury.h"
#include "grade/scratch.h"

typedef struct {
    const Jury *generators; /* its generators take turns; if NULL, the spec makes the inputs */
    const InputSpec *spec;
} InputMaker;

typedef struct {
    Hash hash;
    Coverage coverage;       /* empty for a generator's input */
    InputSize size;          /* of an input from the spec; it is not sent */
    const char *description; /* of a large one; else NULL */
} MadeInput;

const Program *maker_generator(InputMaker maker, int64_t seed);
InputPlan maker_small_plan(int64_t seed); /* seed 1 gives the smallest input */

/* `*one` gets the input, in a file that lasts until the next call, or else a fault. A generator
 * does not see the plan. */
bool maker_make(Scratch *scratch, InputMaker maker, int64_t seed, InputPlan plan, Case *one,
                MadeInput *made, Error *error);

void made_input_wire(Wire *wire, MadeInput *made);

#endif
