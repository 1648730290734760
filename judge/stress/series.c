/* Plays one round after another with the inputs of one source, in parallel. */
#include "stress/series.h"

#include <stdio.h>

#include "os/fs.h"
#include "os/janitor.h"

enum { ANSWER_START = 40 }; /* bytes that tell what kind of answer it is */

typedef struct {
    const Stress *stress;
    const Learned *learned;
    Series *series;
    int64_t first_round; /* the one that job 0 stands for */
    Played *last;
    bool stopped, ended;
    const char *folder; /* in which an explorer's inputs reach the workers */
} Player;

/* A reference that crashes is a sign of an invalid input. But a brute force has small arrays and
 * deep recursion, so a larger input is trusted if its size is allowed and small ones all passed. */
ReferenceUse series_reference_use(const Stress *stress, const Learned *learned,
                                  const Series *series, InputPlan plan) {
    if (series->source.generators) return REFERENCE_OPTIONAL;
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
    if (series->planned) played.plan = series->planned[round].plan;
    played.rules.reference = player->learned->reference.program;
    played.rules.warm &= !player->learned->cold;
    return played;
}

static const char *file_of(Arena *arena, const Player *player, size_t job) {
    return str_format(arena, "%s/input-%zu", player->folder, job % MOST_PROPOSALS);
}

static bool play_job(Worker *worker, const void *context, size_t job, Wire *reply, Error *error) {
    const Player *player = context;
    const Series *series = player->series;
    Scratch *scratch = scratch_of(worker, player->stress->session);
    Played played = plan_round(player, job);
    Case one = {.name = "input"};
    scratch->may_start_warm = played.rules.warm;
    if (played.rules.reference_use == REFERENCE_OPTIONAL)
        played.rules.reference_use =
            series->explorer
                ? REFERENCE_REQUIRED
                : series_reference_use(player->stress, player->learned, series, played.plan);
    if (series->explorer)
        one.input = file_of(worker->arena, player, job);
    else if (!source_make(scratch, played.source, played.seed, played.plan, &one, &played.made,
                          error))
        return false;
    /* A spec need not have an input of every kind at a part of its size. */
    bool is_missing = one.fault && played.plan.size == PLAN_PART;
    if (!is_missing && !round_play(scratch, &played.rules, &one, &played.round, error))
        return false;
    if (series->explorer && one.answer)
        played.round.answer =
            fs_read_start(one.answer, NEW(worker->arena, char, ANSWER_START), ANSWER_START);
    bool is_shown = round_is_failure(&played.round) ||
                    (series->tally->kept && played.round.status == ROUND_PASSED) ||
                    (played.source.generators && played.round.status == ROUND_UNUSABLE);
    if (is_shown && !round_load(worker->arena, &one, &played.round, error)) return false;
    made_input_wire(reply, &played.made);
    round_wire(reply, &played.round);
    return true;
}

static void keep_worst(Worst *worst, int64_t amount, const Played *played) {
    if (amount > worst->amount) *worst = (Worst){amount, played->made.description};
}

static void count_pass(Series *series, const Played *played) {
    enum { MOST_FIRST_INPUTS = 1000 };
    Tally *tally = series->tally;
    const Round *round = &played->round;
    tally->rounds++;
    /* Inputs that repeat at all do so soon. */
    if (round->answered || round->by_checker)
        tally->compared += tally->first_inputs.count == MOST_FIRST_INPUTS ||
                           key_set_add(&tally->first_inputs, played->made.hash.low);
    tally->checked += series->rules.checked && !round->checked_in_part;
    tally->checked_in_part += round->checked_in_part;
    coverage_merge(&tally->coverage, &played->made.coverage);
    if (round->answered) coverage_merge(&tally->answered_coverage, &played->made.coverage);
    keep_worst(&tally->time, round->outcome.result.cpu_us, played);
    keep_worst(&tally->memory, round->outcome.result.memory_bytes, played);
    if (series->planned) series->planned[series->rounds].cpu_us = round->outcome.result.cpu_us;
}

/* Whether the input is merely too much for the reference, and not a sign of a missing rule. */
static bool is_beyond_reference(const Stress *stress, const Learned *learned, const Series *series,
                                const Played *played) {
    Verdict verdict = played->round.reference_verdict;
    return verdict &&
           (verdict_is_too_costly(verdict) ||
            series_reference_use(stress, learned, series, played->plan) == REFERENCE_IF_ABLE);
}

static TrialEnd count_failure(const Stress *stress, Tally *tally, const Doubts *doubts) {
    tally->against_promise += doubts->breaks_promise;
    if (doubts->trust == TRUST_NONE && !doubts->breaks_promise && !tally->telling_guess)
        tally->telling_guess = str_copy(stress->session->arena, str(doubts->rule));
    return doubts->is_too_large ? TRIAL_TOO_LARGE : TRIAL_REFUSED;
}

void series_count(const Stress *stress, const Learned *learned, Series *series,
                  const Played *played, const Doubts *doubts) {
    Tally *tally = series->tally;
    const Round *round = &played->round;
    Trial trial = {round->status == ROUND_PASSED ? TRIAL_FINE : TRIAL_REFUSED,
                   round->reference_cpu_us + round->outcome.result.cpu_us, round->answer};
    if (round->status == ROUND_PASSED) count_pass(series, played);
    if (round_is_failure(round)) trial.end = count_failure(stress, tally, doubts);
    if (tally->kept && (round->answered || round->by_checker) &&
        doubts->trust < tally->kept_below &&
        (round->status == ROUND_PASSED || round->status == ROUND_FAILED))
        PUSH(stress->session->arena, tally->kept, *round);
    bool keeps_spec = played->looseness == LOOSE_NOT; /* any other input may well be invalid */
    if (keeps_spec && is_beyond_reference(stress, learned, series, played)) {
        tally->beyond_reference++;
        trial.end = TRIAL_TOO_SLOW;
    } else if (keeps_spec && round->status == ROUND_UNUSABLE) {
        if (tally->skipped == 0) tally->first_skip = round->fault;
        tally->skipped++;
        tally->skipped_small += played->plan.size < PLAN_MEDIUM;
    }
    if (series->explorer) explorer_report(series->explorer, trial);
    series->owed_us -= trial.cpu_us;
    series->rounds++;
}

bool series_goes_on(const Series *series) {
    enum { MOST_OWED_ROUNDS = 300 };
    bool is_owed = series->owed_us > 0 && series->rounds < MOST_OWED_ROUNDS;
    return series->rounds < series->most_rounds &&
           (series->rounds == 0 || !series->deadline ||
            system_now() < (is_owed ? series->last_deadline : series->deadline));
}

static bool is_ordinary(const Player *player, const Played *played, const Doubts *doubts) {
    const Round *round = &played->round;
    if (round_is_failure(round))
        return doubts->trust >= player->learned->to_beat &&
               (!doubts->is_too_large || player->series->explorer);
    if (played->source.generators) return round->status != ROUND_UNUSABLE;
    return player->series->explorer || round->status != ROUND_PASSED || !round->reference_verdict;
}

static bool take_round(void *context, size_t job, Wire *reply) {
    Player *player = context;
    Series *series = player->series;
    Played *last = player->last;
    *last = plan_round(player, job);
    made_input_wire(reply, &last->made);
    round_wire(reply, &last->round);
    if (series->explorer) {
        const Proposal *proposal = explorer_peek(series->explorer, 0);
        last->source.spec = proposal->spec;
        last->looseness = proposal->looseness;
        last->needs_history = proposal->needs_history;
        last->seed = proposal->needs_history ? player->stress->first_seed : proposal->seed;
        last->plan = proposal->plan;
        last->made = (MadeInput){.hash = hash_of(proposal->text), .coverage = proposal->coverage};
    }
    if (series->rounds == 0) series->first_input = last->made.hash;
    series->varied |= !hash_equal(last->made.hash, series->first_input);
    Arena arena = {0};
    Doubts doubts =
        round_is_failure(&last->round) ? played_doubts(&arena, player->stress, last) : (Doubts){0};
    player->ended = player->stopped = !is_ordinary(player, last, &doubts);
    if (!player->stopped) series_count(player->stress, player->learned, series, last, &doubts);
    arena_free(&arena);
    if (player->stopped) return false;

    char activity[80];
    snprintf(activity, sizeof activity, "%lld rounds passed%s", (long long)series->tally->rounds,
             series->planned ? "; trying large inputs" : "");
    player->stress->session->progress(activity, (size_t)series->tally->rounds, 0);
    player->ended = !series_goes_on(series);
    return !player->ended;
}

/* The judge makes each input, since it alone knows what became of the earlier ones. */
static bool feed_workers(Player *player, const Batch *batch, Error *error) {
    enum { QUICK_ROUNDS = 300 };
    Series *series = player->series;
    Arena names = {0};
    Pool *pool;
    if (!janitor_folder(&player->folder, error) || !pool_open(batch, &pool, error)) return false;
    bool ok = true;
    for (size_t released = 0; ok && !player->ended; arena_reset(&names)) {
        size_t done = (size_t)(series->rounds - player->first_round), under_way = released - done;
        /* Long queues save time between quick rounds, but slow ones must be heard of soon. */
        bool is_quick = series->rounds >= QUICK_ROUNDS && !series->tally->beyond_reference;
        int64_t most = MIN(player->stress->session->jobs * (is_quick ? 16 : 3), MOST_PROPOSALS);
        bool has_room = (int64_t)under_way < MIN(most, series->most_rounds - series->rounds);
        const Proposal *next = has_room ? explorer_peek(series->explorer, under_way) : NULL;
        if (next) {
            const char *path = file_of(&names, player, released++);
            ok = fs_overwrite(path, next->text, error) && pool_release_job(pool, error);
        } else if (under_way) {
            ok = pool_collect(pool, done + (is_quick ? (under_way + 1) / 2 : 1), error);
        } else {
            series->most_rounds = series->rounds;
            break;
        }
    }
    pool_close(pool);
    arena_free(&names);
    return ok;
}

bool series_play(const Stress *stress, const Learned *learned, Series *series, Played *last,
                 bool *stopped, Error *error) {
    Player player = {stress, learned, series, series->rounds, .last = last};
    Batch batch = {.count = (size_t)(series->most_rounds - series->rounds),
                   .workers = stress->session->jobs,
                   .work = play_job,
                   .done = take_round,
                   .context = &player,
                   .arena = stress->session->arena};
    /* A large input may take minutes to draw. A round that has started to run gets time to end. */
    if (series->planned && series->last_deadline)
        batch.deadline = series->last_deadline + 2 * program_limits(stress->solution).cpu_us +
                         3 * CHECKED_CPU_US;
    bool ok = series->explorer ? feed_workers(&player, &batch, error) : pool_run(&batch, error);
    if (ok && !player.ended) series->most_rounds = series->rounds;
    *stopped = player.stopped;
    return ok;
}
