/* Measures how the time of a solution that is too slow grows with the size of its input. */
#include "stress/growth.h"

#include <math.h>

/* ---- Chooses the sizes at which to time a slow program, and fits a law of growth to the times. */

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

/* ---- Times the runs. */

enum { MOST_RUNS = 12 };
enum { SECONDS_A_MINUTE = 60, SECONDS_AN_HOUR = 60 * 60, SECONDS_A_DAY = 24 * 60 * 60 };
/* With a lower power, it is not the size that makes the program slow. */
#define LOWEST_POWER 0.3

typedef struct {
    const Stress *stress;
    const Played *failure;
    InputPlan plan; /* only an input of PLAN_PART is run */
    Curve curve;
    InputSize size;
    int64_t cpu_us;
} Timing;

static void timing_wire(Wire *wire, void *job) {
    Timing *timing = job;
    wire_text(wire, &timing->size.name);
    WIRE_NUMBER(wire, timing->size.value);
    WIRE_NUMBER(wire, timing->cpu_us);
}

static bool time_in_worker(Worker *worker, void *job, Error *error) {
    Timing *timing = job;
    const Stress *stress = timing->stress;
    Scratch *scratch = scratch_of(worker, stress->session);
    Jury alone = {.problem = stress->jury.problem, .interactor = stress->jury.interactor};
    RoundRules rules = {.jury = &alone,
                        .solution = stress->solution,
                        .solution_cpu_us = curve_longest_run_us(&timing->curve)};
    Case one;
    MadeInput made;
    Round round = {0};
    if (!source_make(scratch, timing->failure->source, timing->failure->seed, timing->plan, &one,
                     &made, error) ||
        (timing->plan.size == PLAN_PART && !round_play(scratch, &rules, &one, &round, error)))
        return false;
    timing->size = made.size;
    timing->cpu_us = round.status == ROUND_PASSED ? round.outcome.result.cpu_us : INT64_MAX;
    return true;
}

static bool measure(Timing *timing, PlanSize size, double share, Error *error) {
    const Session *session = timing->stress->session;
    timing->plan.size = size;
    timing->plan.share = share;
    session->progress("measuring how the time grows", 0, 0);
    return pool_run_one(session->arena, time_in_worker, timing_wire, timing, error);
}

/* The spec may not allow the very size that is asked for. It ends when that brings nothing new. */
static bool trace(Timing *timing, int64_t full_size, Error *error) {
    Curve *curve = &timing->curve;
    int64_t wanted = curve_next_size(curve);
    for (int run = 0; run < MOST_RUNS && wanted; run++) {
        if (!measure(timing, PLAN_PART, (double)wanted / (double)full_size, error)) return false;
        if (!timing->size.name) break;
        curve_add(curve, (CurvePoint){timing->size.value, timing->cpu_us});
        int64_t next = curve_next_size(curve);
        wanted = next == wanted ? 0 : next;
    }
    return true;
}

static const char *law_text(Arena *arena, GrowthLaw law, const char *name) {
    static const char *const powers[] = {NULL, "", " squared", " cubed"};
    if (law.exponential) return str_format(arena, "exponentially with %s", name);
    for (size_t whole = 1; whole < COUNT(powers); whole++)
        if (law.power == (double)whole)
            return str_format(arena, "about as %s%s", name, powers[whole]);
    return str_format(arena, "about as %s^%.1f", name, law.power);
}

static const char *rough_time(Arena *arena, double seconds) {
    if (seconds >= 2 * SECONDS_AN_HOUR)
        return str_format(arena, "%.0f hours", seconds / SECONDS_AN_HOUR);
    if (seconds >= 2 * SECONDS_A_MINUTE)
        return str_format(arena, "%.0f minutes", seconds / SECONDS_A_MINUTE);
    return str_format(arena, "%.*f s", seconds < 10 ? 1 : 0, seconds);
}

static const char *describe(Arena *arena, const Curve *curve, InputSize full, int64_t limit_us) {
    double seconds = curve_seconds_at(curve, full.value);
    Buffer text = {.arena = arena};
    buffer_format(&text, "the time grows %s:", law_text(arena, curve_law(curve), full.name));
    for (size_t i = 0; i < curve->count; i++)
        buffer_format(&text, "\n    %s = %lld: %s", full.name, (long long)curve->points[i].size,
                      duration_text(arena, curve->points[i].cpu_us));
    buffer_format(&text, "\n    %s = %lld: ", full.name, (long long)full.value);
    if (seconds > SECONDS_A_DAY)
        buffer_text(&text, "more than a day (an estimate)");
    else
        buffer_format(&text, "about %s (an estimate%s)", rough_time(arena, seconds),
                      seconds * SECOND < (double)limit_us ? "; the real run took longer" : "");
    return text.data;
}

bool growth_measure(const Stress *stress, const Played *failure, const char **text, Error *error) {
    InputPlan plan = failure->plan;
    Timing failed = {.stress = stress, .failure = failure, .plan = plan}, full = failed,
           smallest = failed;
    *text = NULL;
    if (!measure(&full, PLAN_FULL, 0, error) || !measure(&smallest, PLAN_PART, 0, error) ||
        (plan.size < PLAN_PART && !measure(&failed, plan.size, 0, error)))
        return false;
    if (!full.size.name || smallest.cpu_us == INT64_MAX) return true;
    Timing timing = smallest; /* one start alone may be slow by chance */
    if (!measure(&timing, PLAN_PART, 0, error)) return false;

    timing.curve = (Curve){.start_us = MIN(smallest.cpu_us, timing.cpu_us),
                           .too_small = MAX(smallest.size.value, 1),
                           .too_large = failed.size.name ? failed.size.value : full.size.value};
    if (!trace(&timing, full.size.value, error)) return false;
    if (timing.curve.count >= 2 && curve_law(&timing.curve).power >= LOWEST_POWER)
        *text = describe(stress->session->arena, &timing.curve, full.size,
                         program_limits(stress->solution).cpu_us);
    return true;
}
