/* Chooses the sizes at which to time a slow program, and fits a law of growth to the times. */
#include "stress/curve.h"

#include <math.h>

#include "base/units.h"

/* Less than this above the time of a start is noise. */
#define SHORTEST_USEFUL_US (12 * MILLISECOND)
#define LONGEST_OWN_US (600 * MILLISECOND)
/* After a run this long, a larger size would probably take too long. */
#define LONG_RUN_US (LONGEST_OWN_US / 3)
/* No usual algorithm has a higher power, so steeper growth is called exponential. */
#define HIGHEST_POWER 5.5
/* A logarithm, a cache or noise moves the measured power by up to this much. */
#define NEAR_WHOLE_POWER 0.35
/* Over a smaller rise of the time, noise could change the law. */
enum { ENOUGH_POINTS = 3, ENOUGH_RISE = 6 };

/* The logarithm of the factor by which the time rose from the first point to the last. */
static double time_gain(const Curve *curve) {
    return log((double)(curve->points[curve->count - 1].cpu_us - curve->start_us) /
               (double)(curve->points[0].cpu_us - curve->start_us));
}

/* A quarter of the way by ratio, and at most a factor of two: the time may be exponential. Returns
 * 0 if no size lies between the two. */
static int64_t step_towards(int64_t from, int64_t limit) {
    double ratio = pow((double)limit / (double)from, 0.25);
    int64_t size = llround((double)from * fmax(0.5, fmin(ratio, 2)));
    if (size == from) size += limit > from ? 1 : -1;
    return size == limit ? 0 : size;
}

int64_t curve_next_size(const Curve *curve) {
    if (curve->count == CURVE_POINTS || curve->too_large - curve->too_small < 2) return 0;
    if (curve->count >= ENOUGH_POINTS && time_gain(curve) >= log(ENOUGH_RISE)) return 0;
    if (curve->count == 0) {
        int64_t middle = llround(sqrt((double)curve->too_small * (double)curve->too_large));
        return MAX(middle, curve->too_small + 1);
    }
    CurvePoint last = curve->points[curve->count - 1];
    int64_t larger = step_towards(last.size, curve->too_large);
    int64_t smaller = step_towards(curve->points[0].size, curve->too_small);
    return smaller && (!larger || last.cpu_us - curve->start_us > LONG_RUN_US) ? smaller : larger;
}

int64_t curve_longest_run_us(const Curve *curve) {
    return LONGEST_OWN_US + 3 * curve->start_us;
}

void curve_add(Curve *curve, CurvePoint point) {
    size_t at = 0;
    while (at < curve->count && curve->points[at].size < point.size) at++;
    if (curve->count == CURVE_POINTS || (at < curve->count && curve->points[at].size == point.size))
        return;
    if (point.cpu_us > curve_longest_run_us(curve)) {
        curve->too_large = point.size;
        curve->count = at;
    } else if (point.cpu_us - curve->start_us >= MAX(SHORTEST_USEFUL_US, curve->start_us)) {
        for (size_t i = curve->count++; i > at; i--) curve->points[i] = curve->points[i - 1];
        curve->points[at] = point;
    } else {
        curve->too_small = point.size;
        if (at > 0) curve->count = 0; /* the smaller sizes only seemed to take time */
    }
}

GrowthLaw curve_law(const Curve *curve) {
    double size_ratio =
        (double)curve->points[curve->count - 1].size / (double)curve->points[0].size;
    double power = time_gain(curve) / log(size_ratio);
    return (GrowthLaw){power > HIGHEST_POWER,
                       fabs(power - round(power)) <= NEAR_WHOLE_POWER ? round(power) : power};
}

double curve_seconds_at(const Curve *curve, int64_t size) {
    CurvePoint first = curve->points[0], last = curve->points[curve->count - 1];
    GrowthLaw law = curve_law(curve);
    double gain = law.exponential ? time_gain(curve) * (double)(size - last.size) /
                                        (double)(last.size - first.size)
                                  : law.power * log((double)size / (double)last.size);
    return ((double)(last.cpu_us - curve->start_us) * exp(gain) + (double)curve->start_us) / SECOND;
}
