/* Makes inputs that keep every rule of a spec, stated or guessed. */
#ifndef JUDGE_DRAW_GENERATE_H
#define JUDGE_DRAW_GENERATE_H

#include "base/error.h"
#include "draw/plan.h"
#include "input/data.h"

typedef struct {
    Str text;
    InputData data;
    InputPlan plan;
    size_t shaped; /* the first variable that took the plan's shape, or NO_VARIABLE */
    bool has_ties;
} GeneratedInput;

/* Refuses a spec whose rules contradict each other, or whose smallest input is absurdly large, with
 * the line and a remedy. Call it once, before generating. */
bool spec_is_usable(const InputSpec *spec, Error *error);

/* The same spec, seed and plan give the same bytes on every machine. The result has passed the
 * spec's check. It fails if no such input was found, which may happen for only some plans. */
bool input_generate(Arena *arena, const InputSpec *spec, uint64_t seed, InputPlan plan,
                    GeneratedInput *input, Error *error);

/* The same for a small input of a usable spec. With a model (see vary.h), it tries only once. */
bool input_draw(Arena *arena, const Domains *domains, uint64_t seed, InputPlan plan,
                const InputData *model, GeneratedInput *input);

/* The variable with the largest size; if there is no size, with the largest value. */
size_t input_main_variable(const Outline *outline, const InputData *data);

#endif
