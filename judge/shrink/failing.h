/* The failing input that is being shrunk, with what its spec says about it. */
#ifndef JUDGE_SHRINK_FAILING_H
#define JUDGE_SHRINK_FAILING_H

#include "input/data.h"
#include "input/domain.h"

enum { NO_INDEX = -1 };

/* A variable that can be cut: a size, or the upper bound of other values. */
typedef struct {
    size_t variable;
    double cells_each;     /* about how many values and characters go when it is lowered by 1 */
    int *index_bases;      /* for each variable that points into it, 0 or 1; else NO_INDEX */
    bool is_indexed;       /* there is such a variable */
    const Rule *structure; /* a graph, parents or permutation on it, or NULL */
} Dimension;

typedef struct {
    Str text;
    InputData data;
    size_t cells;     /* its values and characters */
    InputSpec spec;   /* with just the rules that the input keeps; they guide the edits */
    Outline outline;  /* of `spec` */
    Domains domains;  /* likewise */
    Outline enforced; /* what every smaller input must keep */
    Range *limits;    /* for each variable, the values worth trying */
    bool *changeable; /* for each variable, whether its cells may become simpler */
    LIST(Dimension) dimensions;
} FailingInput;

/* NULL if `text` does not fit the layout. With `validated`, guessed rules are not enforced. */
const FailingInput *failing_input_read(Arena *arena, const InputSpec *spec, Str text,
                                       bool validated);

#endif
