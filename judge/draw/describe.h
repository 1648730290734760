/* Says in words what inputs are like, what they rest on, and what they leave untried. */
#ifndef JUDGE_DRAW_DESCRIBE_H
#define JUDGE_DRAW_DESCRIBE_H

#include "draw/generate.h"

/* "n = 200000, a is sorted". */
const char *input_describe(Arena *arena, const InputSpec *spec, const GeneratedInput *input);
/* The same without the shape, for any input; "" if it does not fit the layout. */
const char *input_describe_text(Arena *arena, const InputSpec *spec, Str text);

typedef struct {
    const char *name; /* "n" or "|s|" */
    int64_t value;
} InputSize;

/* The largest size, which PLAN_PART scales; if the input has no size, its largest value. */
InputSize input_main_size(Arena *arena, const InputSpec *spec, const GeneratedInput *input);

enum { COVERED_VARIABLES = 32 };

/* What some inputs have covered. It holds no pointer, and a zeroed one is empty. */
typedef struct {
    uint64_t inputs;
    uint32_t shapes; /* a bit for each PlanShape */
    bool has_ties;
    bool seen[COVERED_VARIABLES];
    Range ranges[COVERED_VARIABLES];
} Coverage;

void coverage_add(Coverage *coverage, const InputSpec *spec, const GeneratedInput *input);
void coverage_merge(Coverage *coverage, const Coverage *other);
/* Up to three lines: "sizes: n from 1 to 100", "values: a from -10^9 to 10^9", "shapes: ...". */
Words coverage_lines(Arena *arena, const InputSpec *spec, const Coverage *coverage);

#endif
