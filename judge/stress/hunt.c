/* Tries one seed after another until the solution fails. */
#include "stress/hunt.h"

#include <stdio.h>

#include "grade/errand.h"
#include "os/fs.h"
#include "os/system.h"

typedef struct {
    const Session *session;
    const Trial *trial;
    HuntPlan plan;
    int64_t started_at, batch_seed;
    Hash first_input;
    bool only_generating;
    Hunt *hunt;
} Hunter;

typedef struct {
    Spool *spool;
    Hash hash;
} Input;

/* Byte by byte, so that the hash does not depend on how the pipe cut the text up. */
static bool keep_input(void *context, Str piece) {
    Input *input = context;
    for (size_t i = 0; i < piece.size; i++)
        input->hash.low = (input->hash.low ^ (unsigned char)piece.data[i]) * 0x100000001b3U + 1;
    return spool_write(input->spool, piece);
}

static bool play_seed(Worker *worker, const void *context, size_t index, Buffer *reply,
                      Error *error) {
    const Hunter *hunter = context;
    Desk *desk = desk_of(worker, hunter->session);
    Words arguments = {0};
    Input input = {0};
    Round round = {.outcome = ROUND_UNUSABLE};
    words_add(desk->arena, &arguments,
              str_format(desk->arena, "%lld", (long long)hunter->batch_seed + (long long)index));
    if (!desk_spool(desk, SPOOL_MADE_INPUT, &input.spool, error) ||
        !errand_generate(desk, hunter->trial->jury->generator, arguments,
                         (Sink){keep_input, &input}, &round.fault, error) ||
        !spool_finish(input.spool, error))
        return false;
    Case one = {.name = "input", .input = input.spool->path};
    if (!round.fault && !hunter->only_generating &&
        !round_play(desk, hunter->trial, one, &round, error))
        return false;
    Str example = {0};
    if (index < MOST_EXAMPLES && input.spool->size <= LARGEST_EXAMPLE &&
        !fs_read_text(desk->arena, one.input, LARGEST_EXAMPLE, &example, error))
        return false;
    reply_put(reply, &input.hash, sizeof input.hash);
    reply_put_str(reply, example);
    round_put(reply, &round);
    return true;
}

static bool has_time(const Hunter *hunter) {
    return !hunter->plan.duration_us || hunter->hunt->elapsed_us < hunter->plan.duration_us;
}

static bool take_round(void *context, size_t index, Str reply) {
    Hunter *hunter = context;
    Hunt *hunt = hunter->hunt;
    Hash input;
    (void)index;
    reply_take(&reply, &input, sizeof input);
    Str example = reply_take_str(hunter->session->arena, &reply);
    if (hunt->rounds == 0) hunter->first_input = input;
    hunt->varied |= !hash_equal(input, hunter->first_input);
    hunt->last = round_take(hunter->session->arena, &reply);
    hunt->elapsed_us = system_now() - hunter->started_at;
    if (hunt->last.outcome != ROUND_PASSED) return false;

    char activity[80];
    hunt->rounds++;
    if (example.size) PUSH(hunter->session->arena, &hunt->examples, example);
    snprintf(activity, sizeof activity, "%lld rounds passed, %.0f a second",
             (long long)hunt->rounds,
             (double)hunt->rounds * SECOND / (double)MAX(hunt->elapsed_us, 1));
    hunter->session->progress(activity, (size_t)hunt->rounds, 0);
    return has_time(hunter);
}

static bool take_repeat(void *context, size_t index, Str reply) {
    const Hunter *hunter = context;
    Hash input;
    (void)index;
    reply_take(&reply, &input, sizeof input);
    hunter->hunt->unrepeatable = !hash_equal(input, hunter->first_input);
    return true;
}

bool hunt_run(const Session *session, const Trial *trial, HuntPlan plan, Hunt *hunt, Error *error) {
    *hunt = (Hunt){0};
    Hunter hunter = {
        .session = session, .trial = trial, .plan = plan, .started_at = system_now(), .hunt = hunt};
    while (hunt->last.outcome == ROUND_PASSED && hunt->rounds < plan.most_rounds &&
           has_time(&hunter)) {
        hunter.batch_seed = plan.first_seed + hunt->rounds;
        if (!pool_run(&(Batch){.count = (size_t)(plan.most_rounds - hunt->rounds),
                               .workers = session->jobs,
                               .work = play_seed,
                               .done = take_round,
                               .context = &hunter},
                      error))
            return false;
        if (hunt->last.outcome != ROUND_FAILED || !hunt->last.graded.doubtful || session->jobs == 1)
            break;
        /* A time-out among other runs counts only if it happens alone too. */
        if (!round_play_alone(session, trial, hunt->last.input, NULL, &hunt->last, error))
            return false;
        hunt->rounds += hunt->last.outcome == ROUND_PASSED;
    }
    if (hunt->last.outcome == ROUND_UNUSABLE) return true;
    hunter.batch_seed = plan.first_seed;
    hunter.only_generating = true;
    return pool_run(
        &(Batch){.count = 1, .work = play_seed, .done = take_repeat, .context = &hunter}, error);
}
