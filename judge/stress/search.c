/* Looks for a failing input in stages, the cheapest first.
 *
 * Each stage gets a short turn, so that none waits long. Then those that have inputs left share the
 * rest of the time, and go on where they stopped. */
#include "stress/search.h"

#include "stress/checked.h"
#include "stress/doubt.h"
#include "stress/generated.h"

typedef enum {
    INPUTS_GENERATOR,
    INPUTS_SMALL,
    INPUTS_LOOSE,   /* small ones that break some guessed rules */
    INPUTS_FULL,    /* each shape at full size */
    INPUTS_SCOUT,   /* the shapes that found no time, at a part of the size, to put them in order */
    INPUTS_LEAD,    /* more inputs like the one that was clearly the slowest */
    INPUTS_GROWING, /* a few shapes, from a small part of the full size up to all of it */
} Inputs;

typedef enum { ASK_ANSWERS, ASK_SANITIZERS, ASK_LIMITS } Question;

typedef struct {
    Inputs inputs;
    Question question;
    int weight; /* its share of the time. Its first turn is at most this percentage of the duration
                 */
} Stage;

/* clang-format off */
static const Stage stages[] = {
    {INPUTS_GENERATOR, ASK_ANSWERS,    30},
    {INPUTS_SMALL,     ASK_ANSWERS,    30},
    {INPUTS_LOOSE,     ASK_ANSWERS,    15},
    {INPUTS_GENERATOR, ASK_LIMITS,      5},
    {INPUTS_GENERATOR, ASK_SANITIZERS, 10},
    {INPUTS_SMALL,     ASK_SANITIZERS, 10},
    {INPUTS_FULL,      ASK_LIMITS,     30},
    {INPUTS_FULL,      ASK_SANITIZERS, 20},
    {INPUTS_SCOUT,     ASK_LIMITS,     15},
    {INPUTS_LEAD,      ASK_LIMITS,     15},
    {INPUTS_GROWING,   ASK_ANSWERS,    15},
};
/* clang-format on */

/* A build may take this part of the duration. If it takes longer, the search gets that time back.
 */
enum { BUILD_PERCENT = 15 };
/* On a large input, a reference that needs longer than this is taken for a brute force. */
#define LARGE_REFERENCE_CPU_US (2 * SECOND)

typedef struct {
    bool open;        /* it may have inputs left */
    TimedPlans plans; /* for large inputs */
    int64_t rounds;   /* that it has played */
} Progress;

typedef struct {
    StressRun *stress;
    SearchResult *result;
    int64_t deadline; /* 0 for none */
    Progress progress[COUNT(stages)];
    Progress *timed; /* of the full-size inputs against the limits */
} Search;

static bool applies(const StressRun *stress, SearchScope scope, Stage stage) {
    bool by_generator = stage.inputs == INPUTS_GENERATOR;
    if (by_generator ? !stress->jury.generator : !stress->spec.spec) return false;

    if (scope == SEARCH_LIMITS) return stage.inputs == INPUTS_FULL || stage.inputs == INPUTS_SCOUT;
    if (stage.question == ASK_ANSWERS) return stress_can_judge_answers(stress);
    return !by_generator || stage.question == ASK_SANITIZERS || !stress_can_judge_answers(stress);
}

static TimedPlans plans_for(const Search *search, Inputs inputs) {
    const StressRun *stress = search->stress;
    Arena *arena = stress->session->arena;
    const Progress *timed = search->timed;
    switch (inputs) {
    case INPUTS_FULL: return plans_at_full_size(arena, stress->spec.spec);
    case INPUTS_SCOUT: return plans_to_scout(arena, timed->plans, (size_t)timed->rounds);
    case INPUTS_LEAD:
        return plans_like_slowest(arena, timed->plans, (size_t)timed->rounds,
                                  program_limits(stress->solution).cpu_us);
    case INPUTS_GROWING: return plans_that_grow(arena, stress->spec.spec);
    default: return (TimedPlans){0};
    }
}

static bool join_checked_build(Search *search, RoundRules *rules, Error *error) {
    int64_t allowed_until = system_now() + search->stress->duration_us / 100 * BUILD_PERCENT;
    if (!checked_join(search->stress, rules, error)) return false;
    if (search->deadline) search->deadline += MAX(system_now() - allowed_until, 0);
    return true;
}

/* A plan of no rounds means that the stage has nothing to add. */
static bool plan_turn(Search *search, size_t index, HuntPlan *plan, Error *error) {
    const StressRun *stress = search->stress;
    Stage stage = stages[index];
    Progress *progress = &search->progress[index];
    bool large = stage.inputs >= INPUTS_FULL;
    *plan = (HuntPlan){
        .maker = {stage.inputs == INPUTS_GENERATOR ? &stress->jury : NULL, stress->spec.spec},
        .rules = {.jury = &stress->jury,
                  .reference_use =
                      stage.question == ASK_ANSWERS ? REFERENCE_OPTIONAL : REFERENCE_UNASKED,
                  .reference_cpu_us = large || stage.inputs == INPUTS_GENERATOR
                                          ? LARGE_REFERENCE_CPU_US
                                          : stress->reference_cpu_us,
                  .solution = stress->solution,
                  .warm = !large},
        .first_seed = stress->first_seed + (large ? 0 : progress->rounds)};
    if (stage.inputs == INPUTS_LOOSE) plan->maker.spec = doubt_spec(stress);
    if (stage.inputs == INPUTS_LOOSE && !plan->maker.spec) return true;
    /* With no other source of inputs, there is nothing better to do than to wait for an answer. */
    if (!stress->spec.spec) plan->rules.reference_cpu_us = 0;

    if (stage.question == ASK_SANITIZERS) {
        if (!join_checked_build(search, &plan->rules, error)) return false;
        bool has_other_stage = stage.inputs != INPUTS_SMALL || stress_can_judge_answers(stress);
        if (!plan->rules.checked && has_other_stage) return true;
    }

    if (large && progress->plans.count == 0) progress->plans = plans_for(search, stage.inputs);
    if (progress->plans.count) plan->planned = progress->plans.items + progress->rounds;
    int64_t small_rounds = stress->most_rounds ? stress->most_rounds : INT32_MAX;
    plan->most_rounds = (large ? (int64_t)progress->plans.count : small_rounds) - progress->rounds;
    return true;
}

static int64_t end_of_turn(const Search *search, size_t index, bool is_first) {
    int64_t now = system_now(), weights = stages[index].weight;
    if (!search->deadline) return 0;
    for (size_t i = index + 1; i < COUNT(stages); i++)
        if (search->progress[i].open) weights += stages[i].weight;
    int64_t share_us = (search->deadline - now) / weights * stages[index].weight;
    if (is_first)
        return now + MIN(share_us, search->stress->duration_us / 100 * stages[index].weight);
    return weights == stages[index].weight ? search->deadline : now + share_us;
}

static bool take_turn(Search *search, size_t index, Error *error) {
    StressRun *stress = search->stress;
    SearchResult *result = search->result;
    Progress *progress = &search->progress[index];
    Inputs inputs = stages[index].inputs;
    const Progress *timed = search->timed;
    HuntPlan plan;
    if (!plan_turn(search, index, &plan, error)) return false;
    progress->open = inputs == INPUTS_LEAD && timed->open; /* a lead may still turn up */
    if (plan.most_rounds == 0) return true;

    const Tally before = stress->tally;
    plan.deadline = end_of_turn(search, index, progress->rounds == 0);
    result->plan = plan;
    bool ok = hunt_run(stress, &plan, &result->hunt, error);
    progress->rounds += result->hunt.rounds;
    bool has_one_turn = inputs == INPUTS_SCOUT || inputs == INPUTS_LOOSE;
    progress->open =
        result->hunt.rounds < plan.most_rounds && !result->hunt.gave_up && !has_one_turn;
    if (inputs == INPUTS_LOOSE) {
        stress->tally = before; /* these inputs may be invalid, so they cover nothing */
        doubt_settle(stress, plan.maker.spec, &result->hunt);
    }
    if (inputs == INPUTS_SCOUT)
        plans_put_slowest_first(timed->plans, (size_t)timed->rounds, progress->plans);
    return ok && (before.rounds > 0 || inputs != INPUTS_GENERATOR ||
                  generated_check_seeding(stress, &plan, &result->hunt, error));
}

static bool goes_on(const Search *search) {
    bool is_open = false;
    for (size_t i = 0; i < COUNT(stages); i++) is_open |= search->progress[i].open;
    return is_open && search->result->hunt.last.status == ROUND_PASSED &&
           (!search->deadline || system_now() < search->deadline);
}

/* The first stage that has seeds says where they go on. */
static int64_t next_seed(const Search *search) {
    for (size_t i = 0; stages[i].inputs < INPUTS_FULL; i++)
        if (search->progress[i].rounds)
            return search->stress->first_seed + search->progress[i].rounds;
    return search->stress->first_seed;
}

bool search_run(StressRun *stress, SearchScope scope, SearchResult *result, Error *error) {
    int64_t started_at = system_now();
    Search search = {stress, result,
                     .deadline = stress->duration_us ? started_at + stress->duration_us : 0};
    *result = (SearchResult){.scope = scope};
    for (size_t i = 0; i < COUNT(stages); i++) {
        search.progress[i].open = applies(stress, scope, stages[i]);
        if (stages[i].inputs == INPUTS_FULL && stages[i].question == ASK_LIMITS)
            search.timed = &search.progress[i];
    }
    if (search.timed->open) search.timed->plans = plans_for(&search, INPUTS_FULL);

    bool ok = true;
    for (size_t i = 0; ok && goes_on(&search); i = (i + 1) % COUNT(stages))
        if (search.progress[i].open) ok = take_turn(&search, i, error);

    result->elapsed_us = system_now() - started_at;
    result->next_seed = next_seed(&search);
    result->full_size_inputs = search.timed->plans.count;
    result->full_size_timed = (size_t)search.timed->rounds;
    return ok;
}
