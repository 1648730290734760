/* Plays one round after another with the inputs of one source, in parallel. */
#include "stress/series.h"

#include <stdio.h>

typedef struct {
    const Stress *stress;
    const Learned *learned;
    Series *series;
    int64_t first_round; /* the one that job 0 stands for */
    Played *last;
    bool stopped;
} Player;

/* A reference that crashes is a sign of an invalid input. But a brute force has small arrays and
 * deep recursion, so a larger input is trusted if its size is allowed and all small ones were fine.
 */
ReferenceUse series_reference_use(const Stress *stress, const Learned *learned,
                                  const Series *series, InputPlan plan) {
    if (series->source.generators) return REFERENCE_OPTIONAL;
    if (learned->beyond_reference[plan.size][plan.values]) return REFERENCE_UNASKED;
    bool is_allowed = stress_has_validator(stress) ||
                      (!series->tally->skipped_small && learned->sizes_are_stated);
    return plan.size >= PLAN_MEDIUM && is_allowed ? REFERENCE_IF_ABLE : REFERENCE_OPTIONAL;
}

Doubts played_doubts(Arena *arena, const Stress *stress, const Played *failure) {
    return played_by_spec(failure) ? doubts_of_input(arena, stress, &failure->round) : (Doubts){0};
}

/* The round of a job, before it is played. */
static Played plan_round(const Player *player, size_t job) {
    const Series *series = player->series;
    int64_t round = player->first_round + (int64_t)job;
    Played played = {.source = series->source,
                     .seed = series->first_seed + (series->planned ? 0 : round),
                     .rules = series->rules,
                     .round.status = ROUND_NO_INPUT};
    played.plan = series->planned ? series->planned[round].plan : source_small_plan(played.seed);
    played.rules.reference = player->learned->reference.program;
    played.rules.warm &= !player->learned->cold;
    return played;
}

static bool make_and_play(Scratch *scratch, Played *played, Error *error) {
    Case one;
    scratch->may_start_warm = played->rules.warm;
    if (!source_make(scratch, played->source, played->seed, played->plan, &one, &played->made,
                     error))
        return false;
    /* A spec need not have a small input of every kind. */
    if (one.fault && !played->source.generators && played->plan.size < PLAN_FULL) return true;
    return round_play(scratch, &played->rules, &one, &played->round, error) &&
           (!round_is_failure(&played->round) ||
            round_load(scratch->arena, &one, &played->round, error));
}

static bool play_job(Worker *worker, const void *context, size_t job, Wire *reply, Error *error) {
    const Player *player = context;
    Played played = plan_round(player, job);
    InputPlan plan = played.plan;
    bool is_too_large =
        !played.source.generators && player->learned->beyond_solution[plan.size][plan.values];
    if (played.rules.reference_use == REFERENCE_OPTIONAL)
        played.rules.reference_use =
            series_reference_use(player->stress, player->learned, player->series, plan);
    if (!is_too_large &&
        !make_and_play(scratch_of(worker, player->stress->session), &played, error))
        return false;
    made_input_wire(reply, &played.made);
    round_wire(reply, &played.round);
    return true;
}

static void keep_worst(Worst *worst, int64_t amount, const Played *played) {
    if (amount > worst->amount) *worst = (Worst){amount, played->made.description};
}

static void count_pass(Series *series, const Played *played) {
    Tally *tally = series->tally;
    const Round *round = &played->round;
    tally->rounds++;
    tally->answered += round->answered;
    tally->beyond_reference +=
        series->rules.reference_use == REFERENCE_OPTIONAL && !round->answered;
    tally->checked += series->rules.checked && !round->checked_in_part;
    tally->checked_in_part += round->checked_in_part;
    coverage_merge(&tally->coverage, &played->made.coverage);
    if (round->answered) coverage_merge(&tally->answered_coverage, &played->made.coverage);
    keep_worst(&tally->time, round->outcome.result.cpu_us, played);
    keep_worst(&tally->memory, round->outcome.result.memory_bytes, played);
    if (series->planned) series->planned[series->rounds].cpu_us = round->outcome.result.cpu_us;
}

void series_count(Series *series, const Played *played) {
    Tally *tally = series->tally;
    if (played->round.status == ROUND_PASSED) count_pass(series, played);
    if (played->round.status == ROUND_UNUSABLE) {
        if (tally->skipped == 0) tally->first_skip = played->round.fault;
        tally->skipped++;
        tally->skipped_small += played->plan.size < PLAN_MEDIUM;
    }
    series->rounds++;
}

bool series_goes_on(const Series *series) {
    return series->rounds < series->most_rounds &&
           (series->rounds == 0 || !series->deadline || system_now() < series->deadline);
}

static bool failure_matters(const Player *player, const Played *failure) {
    Arena arena = {0};
    Doubts doubts = played_doubts(&arena, player->stress, failure);
    arena_free(&arena);
    player->series->tally->against_promise += doubts.trust == TRUST_NONE;
    return doubts.trust < player->learned->to_beat || doubts.is_too_large;
}

static bool is_ordinary(const Player *player, const Played *played) {
    const Round *round = &played->round;
    if (round_is_failure(round)) return !failure_matters(player, played);
    return played->source.generators ? round->status != ROUND_UNUSABLE : !round->reference_excused;
}

static bool take_round(void *context, size_t job, Wire *reply) {
    Player *player = context;
    Series *series = player->series;
    Played *last = player->last;
    *last = plan_round(player, job);
    made_input_wire(reply, &last->made);
    round_wire(reply, &last->round);
    if (series->rounds == 0) series->first_input = last->made.hash;
    series->varied |= !hash_equal(last->made.hash, series->first_input);
    player->stopped = !is_ordinary(player, last);
    if (player->stopped) return false;

    char activity[80];
    series_count(series, last);
    snprintf(activity, sizeof activity, "%lld rounds passed%s", (long long)series->tally->rounds,
             series->planned ? "; trying large inputs" : "");
    player->stress->session->progress(activity, (size_t)series->tally->rounds, 0);
    return series_goes_on(series);
}

bool series_play(const Stress *stress, const Learned *learned, Series *series, Played *last,
                 bool *stopped, Error *error) {
    Player player = {stress, learned, series, series->rounds, last, false};
    bool ok = pool_run(&(Batch){.count = (size_t)(series->most_rounds - series->rounds),
                                .workers = stress->session->jobs,
                                .work = play_job,
                                .done = take_round,
                                .context = &player,
                                .arena = stress->session->arena},
                       error);
    *stopped = player.stopped;
    return ok;
}
