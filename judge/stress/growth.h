/* Measures how the time of a solution that is too slow grows with the size of its input. */
#ifndef JUDGE_STRESS_GROWTH_H
#define JUDGE_STRESS_GROWTH_H

#include "stress/series.h"

/* Runs it on smaller inputs of the seed and shape that timed out. `*text` gives the times, the law
 * that they follow, and an estimate for the full size; it is NULL if too few could be measured. */
bool growth_measure(const Stress *stress, const Played *failure, const char **text, Error *error);

/* ---- Chooses the sizes at which to time a slow program, and fits a law of growth to the times. */

enum { CURVE_POINTS = 6 };

typedef struct {
    int64_t size, cpu_us;
} CurvePoint;

/* Set the first three members, and zero the rest. */
typedef struct {
    int64_t start_us;             /* the time on the smallest input */
    int64_t too_small, too_large; /* sizes whose time is only noise, and is too long to wait for */
    CurvePoint points[CURVE_POINTS]; /* by rising size */
    size_t count;
} Curve;

/* The size to time next, or 0 if there is no need or no room for another. */
int64_t curve_next_size(const Curve *curve);
/* How long a run may take. One that was stopped is added with a longer time. */
int64_t curve_longest_run_us(const Curve *curve);
void curve_add(Curve *curve, CurvePoint point);

typedef struct {
    bool exponential;
    double power; /* of the size; a whole number if it is near one */
} GrowthLaw;

/* Both need two points or more. */
GrowthLaw curve_law(const Curve *curve);
double curve_seconds_at(const Curve *curve, int64_t size);

#endif
