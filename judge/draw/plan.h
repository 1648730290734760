/* Which kinds of input to generate for a spec, and in what order. */
#ifndef JUDGE_DRAW_PLAN_H
#define JUDGE_DRAW_PLAN_H

#include "input/domain.h"

/* Every size stays within the spec's bounds, whether they are stated or guessed. */
typedef enum {
    PLAN_SMALLEST,
    PLAN_TINY,   /* sizes up to about 4 */
    PLAN_SMALL,  /* up to about 10 */
    PLAN_MEDIUM, /* up to about 100 */
    PLAN_PART,   /* `share` of the full size, for measuring growth */
    PLAN_FULL,
} PlanSize;

typedef enum {
    VALUES_RANDOM,
    VALUES_TIES,      /* from a tiny range */
    VALUES_MODEST,    /* up to a few dozen */
    VALUES_BOUNDS,    /* each bound and its neighbours */
    VALUES_NEAR_ZERO, /* zero and small negative numbers, where the bounds allow them */
    VALUES_LARGEST,
    VALUES_SMALLEST,
    VALUES_ANY_SCALE, /* each number of digits is as likely */
    VALUES_MIXED,     /* each variable is at one of its ends, or random */
    VALUES_COUNT,
} PlanValues;

typedef enum {
    SHAPE_RANDOM,
    SHAPE_EQUAL, /* of arrays, columns and strings */
    SHAPE_SORTED,
    SHAPE_REVERSED,
    SHAPE_ALTERNATING,
    SHAPE_COLLIDING, /* keys that collide in the hash tables of C++ */
    SHAPE_COLLIDING_PYTHON,
    SHAPE_PATH, /* of trees and graphs */
    SHAPE_STAR,
    SHAPE_CATERPILLAR,
    SHAPE_BINARY,
    SHAPE_DENSE,
    SHAPE_WHOLE_RANGE, /* of queries */
    SHAPE_OPEN,        /* of grids */
    SHAPE_SERPENTINE,
    SHAPE_TALL,       /* of several sizes: only the first is large */
    SHAPE_WIDE,       /* only the first is small */
    SHAPE_MOST_TESTS, /* every other shape has as few tests as it takes to be large */
    SHAPE_COUNT,
} PlanShape;

/* How the edges of a large shape are written. Those of any other graph are shuffled. */
typedef enum { EDGES_AS_BUILT, EDGES_BACKWARDS, EDGES_FROM_LAST_VERTEX, EDGES_SHUFFLED } PlanEdges;

/* A shape as a remark, in which @ stands for a variable's name, and as an item of a list. */
typedef struct {
    const char *remark, *in_list;
} ShapeWords;
extern const ShapeWords SHAPE_WORDS[];

typedef struct {
    PlanSize size;
    PlanValues values;
    PlanShape shape;
    double share; /* from 0 to 1 */
    PlanEdges edges;
} InputPlan;

typedef LIST(InputPlan) InputPlans;

/* The plan for round 0, 1, 2... of a search for a wrong answer. It starts with the smallest inputs,
 * and never goes above PLAN_MEDIUM. */
InputPlan plan_for_round(uint64_t round);
/* The full-size plans that differ for this spec, the most promising first. */
InputPlans plan_full_sizes(Arena *arena, const InputSpec *spec);
/* Whether `shape` changes what is generated for the variable. */
bool plan_shape_applies(const Domains *domains, PlanShape shape, size_t variable);
/* The first such variable, or NO_VARIABLE. */
size_t plan_shape_subject(const Domains *domains, PlanShape shape);

#endif
