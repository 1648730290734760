/* Measures how the time of a solution that is too slow grows with the size of its input. */
#include "stress/growth.h"

#include <math.h>

#include "stress/curve.h"
#include "stress/maker.h"
#include "stress/round.h"

enum { MOST_RUNS = 12 };
enum { SECONDS_A_MINUTE = 60, SECONDS_AN_HOUR = 60 * 60, SECONDS_A_DAY = 24 * 60 * 60 };
/* With a lower power, it is not the size that makes the program slow. */
#define LOWEST_POWER 0.3

typedef struct {
    const StressRun *stress;
    int64_t seed;
    InputPlan plan; /* only an input of PLAN_PART is run */
    Curve curve;
    InputSize size;
    int64_t cpu_us;
} Timing;

static void timing_wire(Wire *wire, Timing *timing) {
    wire_text(wire, &timing->size.name);
    WIRE_NUMBER(wire, timing->size.value);
    WIRE_NUMBER(wire, timing->cpu_us);
}

static bool time_in_worker(Worker *worker, const void *context, size_t index, Wire *reply,
                           Error *error) {
    Timing timing = *(const Timing *)context;
    const StressRun *stress = timing.stress;
    Scratch *scratch = scratch_of(worker, stress->session);
    Jury alone = {.problem = stress->jury.problem, .interactor = stress->jury.interactor};
    RoundRules rules = {.jury = &alone,
                        .solution = stress->solution,
                        .solution_cpu_us = curve_longest_run_us(&timing.curve)};
    Case one;
    MadeInput made;
    Round round = {0};
    (void)index;
    if (!maker_make(scratch, (InputMaker){.spec = stress->spec.spec}, timing.seed, timing.plan,
                    &one, &made, error) ||
        (timing.plan.size == PLAN_PART && !round_play(scratch, &rules, &one, &round, error)))
        return false;
    timing.size = made.size;
    timing.cpu_us = round.status == ROUND_PASSED ? round.outcome.result.cpu_us : INT64_MAX;
    timing_wire(reply, &timing);
    return true;
}

static bool take_timing(void *context, size_t index, Wire *reply) {
    (void)index;
    timing_wire(reply, context);
    return true;
}

static bool measure(Timing *timing, PlanSize size, double share, Error *error) {
    const Session *session = timing->stress->session;
    timing->plan.size = size;
    timing->plan.share = share;
    session->progress("measuring how the time grows", 0, 0);
    return pool_run(&(Batch){.count = 1,
                             .work = time_in_worker,
                             .done = take_timing,
                             .context = timing,
                             .arena = session->arena},
                    error);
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

bool growth_measure(const StressRun *stress, int64_t seed, InputPlan plan, const char **text,
                    Error *error) {
    Timing failed = {.stress = stress, .seed = seed, .plan = plan}, full = failed,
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
