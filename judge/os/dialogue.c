/* Runs a solution and an interactor, each one's stdout feeding the other's stdin. */
#include "os/dialogue.h"

#include <limits.h>
#include <unistd.h>

#include "os/fs.h"

enum { SOLUTION, INTERACTOR, SIDES };
enum { CONVERSATION_KEPT = 4096 };

/* After a solution fails, the interactor may still reject what was said before that, until it has
 * been idle for this long. */
#define LAST_WORD (100 * MILLISECOND)
/* Once it has been told that the solution is gone, it may sit idle for this long. */
#define FAREWELL (3 * SECOND)

/* What one side says. Unless it is recorded, `heard` is not open and the listener reads `said`. */
typedef struct {
    Pipe said, heard;
    bool silenced; /* the speaker has ended, and the listener may learn that */
} Channel;

typedef struct {
    const Dialogue *dialogue;
    Launch launches[SIDES];
    Child children[SIDES];
    Channel channels[SIDES];
    Ends record;
    int speaker; /* whose line is open in the record, or SIDES */
    DialogueResult *result;
} Exchange;

static void record(Exchange *exchange, int side, Str piece) {
    while (piece.size) {
        if (exchange->speaker != side) {
            if (exchange->speaker != SIDES) ends_add(&exchange->record, STR("\n"));
            ends_add(&exchange->record, side == SOLUTION ? STR("> ") : STR("< "));
        }
        size_t end = str_find(piece, "\n"), size = end == NOT_FOUND ? piece.size : end + 1;
        ends_add(&exchange->record, str_slice(piece, 0, size));
        exchange->speaker = end == NOT_FOUND ? side : SIDES;
        piece = str_skip(piece, size);
    }
}

static bool is_ready(int fd, short events) {
    return poll(&(struct pollfd){.fd = fd, .events = events}, 1, 0) > 0;
}

/* What to wait for on a channel. With a listener at the other end of a direct pipe: nothing. */
static struct pollfd watch(const Exchange *exchange, int side) {
    const Channel *channel = &exchange->channels[side];
    if (!exchange->children[!side].running) return (struct pollfd){channel->said.read, POLLIN, 0};
    if (channel->heard.write < 0) return (struct pollfd){.fd = -1};
    if (is_ready(channel->heard.write, POLLOUT))
        return (struct pollfd){channel->said.read, POLLIN, 0};
    return (struct pollfd){channel->heard.write, POLLOUT, 0};
}

/* Moves a piece that is sure to fit along a channel, or drops it if nobody listens any more. */
static void relay(Exchange *exchange, int side) {
    Channel *channel = &exchange->channels[side];
    char piece[PIPE_BUF];
    if (!is_ready(channel->said.read, POLLIN)) return;
    ssize_t size = read(channel->said.read, piece, sizeof piece);
    if (size <= 0) {
        fs_close(&channel->said.read);
        fs_close(&channel->heard.write);
        return;
    }
    Child *speaker = &exchange->children[side];
    speaker->result.output_bytes += size;
    if (side == SOLUTION && speaker->result.output_bytes > speaker->launch->limits.output_bytes)
        child_kill(speaker, STOP_OUTPUT);
    if (!exchange->children[!side].running) return;
    record(exchange, side, (Str){piece, (size_t)size});
    fs_write_all(channel->heard.write, (Str){piece, (size_t)size});
}

static void silence(Channel *channel) {
    channel->silenced = true;
    fs_close(&channel->said.write);
}

/* Acts on one side's having ended while the other runs. Returns when to look again. */
static int64_t follow_ending(Exchange *exchange) {
    Child *solution = &exchange->children[SOLUTION], *interactor = &exchange->children[INTERACTOR];
    if (!interactor->running && !exchange->channels[INTERACTOR].silenced) {
        const RunResult *ended = &interactor->result;
        /* An interactor that runs out of time while it still answers was kept talking. */
        bool is_worn_out =
            ended->stop == STOP_CPU && system_now() - solution->progressed_at < SECOND;
        if (is_worn_out) child_kill(solution, STOP_DIALOGUE);
        exchange->result->interactor_first = !exchange->channels[SOLUTION].silenced;
        silence(&exchange->channels[INTERACTOR]);
        if (ended->signal || ended->status != exchange->dialogue->accepting_status) {
            exchange->result->cut_short = solution->running;
            child_kill(solution, STOP_NONE);
        }
    }
    if (!solution->running && !exchange->channels[SOLUTION].silenced) {
        const RunResult *ended = &solution->result;
        int64_t now = system_now(),
                last_work = MAX(interactor->progressed_at, interactor->runnable_at);
        int64_t until = MAX(solution->started_at + ended->wall_us, last_work) + LAST_WORD;
        if ((ended->signal || ended->status) && now < until) return until;
        silence(&exchange->channels[SOLUTION]);
        exchange->launches[INTERACTOR].idle_us =
            MAX(now - interactor->started_at + FAREWELL - ended->cpu_us, SECOND);
    }
    return INT64_MAX;
}

static bool converse(Exchange *exchange, Error *error) {
    Child *children = exchange->children;
    for (int64_t until = INT64_MAX; children[SOLUTION].running || children[INTERACTOR].running;) {
        struct pollfd watched[2 * SIDES + CHILD_EXTRA_WATCHES];
        for (int side = 0; side < SIDES; side++) {
            watched[side] = watch(exchange, side);
            watched[SIDES + side] = (struct pollfd){children[side].errors, POLLIN, 0};
            if (children[side].running) until = MIN(until, children[side].sample_at);
        }
        if (!child_wait(watched, 2 * (size_t)SIDES, until, error)) return false;
        for (int side = 0; side < SIDES; side++) {
            if (watched[side].revents) relay(exchange, side);
            if (watched[SIDES + side].revents) child_read_errors(&children[side]);
        }
        for (int side = 0; side < SIDES; side++) child_check(&children[side]);
        until = follow_ending(exchange);
    }
    return true;
}

static bool start(Arena *arena, Exchange *exchange, Error *error) {
    bool recorded = exchange->dialogue->recorded;
    for (int side = 0; side < SIDES; side++) {
        Channel *channel = &exchange->channels[side];
        if (!pipe_open(&channel->said, error) || (recorded && !pipe_open(&channel->heard, error)))
            return false;
    }
    for (int side = SIDES - 1; side >= 0; side--) {
        const Channel *incoming = &exchange->channels[!side];
        if (!child_start(arena, &exchange->children[side], &exchange->launches[side],
                         recorded ? incoming->heard.read : incoming->said.read,
                         exchange->channels[side].said.write, error))
            return false;
        exchange->children[side].partner = &exchange->children[!side];
    }
    exchange->children[SOLUTION].adopts_orphans = true;
    /* The interactor may end the solution's input early on purpose. */
    fs_close(&exchange->channels[INTERACTOR].said.write);
    return true;
}

bool dialogue_run(Arena *arena, const Dialogue *dialogue, DialogueResult *result, Error *error) {
    *result = (DialogueResult){0};
    Exchange exchange = {
        .dialogue = dialogue,
        .launches = {*dialogue->solution, *dialogue->interactor},
        .children = {{.errors = -1}, {.errors = -1}},
        .channels = {{NO_PIPE, NO_PIPE, false}, {NO_PIPE, NO_PIPE, false}},
        .record = {.bytes = NEW(arena, char, 2 * (size_t)CONVERSATION_KEPT),
                   .half = CONVERSATION_KEPT},
        .speaker = SIDES,
        .result = result,
    };
    /* While the solution runs, it is the one whose idleness ends the wait. */
    exchange.launches[INTERACTOR].idle_us = INT64_MAX / 1024;
    bool ok = start(arena, &exchange, error) && converse(&exchange, error);

    for (int side = 0; side < SIDES; side++) {
        child_kill(&exchange.children[side], STOP_NONE);
        pipe_close(&exchange.channels[side].said);
        pipe_close(&exchange.channels[side].heard);
    }
    child_sweep(&exchange.children[SOLUTION]);
    result->solution = child_finish(arena, &exchange.children[SOLUTION]);
    result->interactor = child_finish(arena, &exchange.children[INTERACTOR]);
    result->conversation = ends_text(arena, &exchange.record);
    for (int side = 0; ok && side < SIDES; side++)
        ok = child_has_started(&exchange.children[side], error);
    return ok;
}
