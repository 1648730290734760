/* Does numbered jobs in forked workers, and hands back their replies in order. */
#include "os/pool.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/janitor.h"
#include "os/process.h"
#include "os/stop.h"
#include "os/system.h"
#include "os/warm.h"

/* ----------------------------------------------------------------------------------------------
 * Carries values from a worker to the judge. */

static Str take(Wire *wire, size_t size) {
    assert(size <= wire->received.size);
    Str piece = str_slice(wire->received, 0, size);
    wire->received = str_skip(wire->received, size);
    return piece;
}

void wire_bytes(Wire *wire, void *bytes, size_t size) {
    if (wire->sent)
        buffer_add(wire->sent, (Str){bytes, size});
    else
        memcpy(bytes, take(wire, size).data, size);
}

void wire_hash(Wire *wire, Hash *hash) {
    wire_bytes(wire, hash, sizeof *hash);
}

void wire_str(Wire *wire, Str *text) {
    WIRE_NUMBER(wire, text->size);
    if (wire->sent)
        buffer_add(wire->sent, *text);
    else
        text->data = text->size ? str_copy(wire->arena, take(wire, text->size)) : "";
}

void wire_text(Wire *wire, const char **text) {
    Str counted = str(wire->sent ? *text : NULL);
    wire_str(wire, &counted);
    if (!wire->sent) *text = counted.size ? counted.data : NULL;
}

void wire_words(Wire *wire, Words *words) {
    size_t count = wire->sent ? words->count : 0;
    WIRE_NUMBER(wire, count);
    if (!wire->sent) *words = (Words){0};
    for (size_t i = 0; i < count; i++) {
        Str word = str(wire->sent ? words->items[i] : NULL);
        wire_str(wire, &word);
        if (!wire->sent) words_add(wire->arena, words, word.data);
    }
}

void wire_failure(Wire *wire, Failure *failure) {
    WIRE_NUMBER(wire, failure->cause);
    wire_text(wire, &failure->message);
    wire_words(wire, &failure->explanations);
    wire_words(wire, &failure->hints);
}

/* ----------------------------------------------------------------------------------------------
 * Workers and their jobs. */

/* A worker that has grown this much since its first job hands over to a fresh one, because its
 * size would show in the peak memory of the programs that it starts. */
#define MOST_GROWTH (384 * KIB)
#define MOST_FIRST_GROWTH (3 * MIB)
/* Its warm launchers would have to start again too, and the memory of such runs matters less. */
#define MOST_GROWTH_WHILE_WARM (16 * MIB)

/* A job number beyond any batch, with room for the workers to go on counting. */
#define CLOSED (SIZE_MAX / 2)

/* After this many replies, the judge collects them in bunches, and stays off the workers' cores. */
enum { PROMPT_REPLIES = 8, NAP_MS = 4 };

typedef struct {
    enum { MESSAGE_NONE, MESSAGE_REPLY, MESSAGE_ERROR, MESSAGE_RETIRED, MESSAGE_FINISHED } kind;
    size_t index, size;
} Header;

typedef struct {
    pid_t pid; /* 0 if the slot is empty */
    int replies;
    Header waiting; /* a reply whose turn has not come; its body is still in the pipe */
} Slot;

struct Pool {
    Arena arena; /* holds the pool itself too */
    const Batch *batch;
    const char *temporary;
    atomic_size_t *next_job;
    Pipe lifeline;
    Pipe gate; /* if it is open, each job takes one byte from it */
    struct pollfd *watched;
    Slot *slots;
    size_t slot_count, next_reply;
    bool cancelled;
    Arena bodies;
};

static int64_t own_peak(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? rusage_peak_bytes(&usage) : 0;
}

/* `message` starts with room for the header. */
static bool send_message(int fd, Buffer *message, Header header) {
    header.size = message->size - sizeof header;
    memcpy(message->data, &header, sizeof header);
    return fs_write_all(fd, buffer_str(message));
}

static Buffer new_message(Arena *arena) {
    Buffer message = {.arena = arena};
    buffer_reserve(&message, 256);
    buffer_resize(&message, sizeof(Header));
    return message;
}

/* The job's index; past the last one if there are no more. */
static size_t take_job(const Pool *pool) {
    char byte;
    ssize_t size = 1;
    if (pool->gate.read >= 0) {
        do size = read(pool->gate.read, &byte, 1);
        while (size < 0 && errno == EINTR && !stop_signal());
    }
    return size == 1 ? atomic_fetch_add(pool->next_job, 1) : pool->batch->count;
}

/* Returns the header of the worker's last message. */
static Header do_jobs(const Pool *pool, Worker *worker, int replies, Error *error) {
    const Batch *batch = pool->batch;
    int64_t ceiling = own_peak() + MOST_FIRST_GROWTH;
    for (size_t index; (index = take_job(pool)) < batch->count;) {
        Buffer reply = new_message(worker->arena);
        if (!batch->work(worker, batch->context, index, &(Wire){.sent = &reply}, error))
            return (Header){MESSAGE_ERROR, index, 0};
        if (!send_message(replies, &reply, (Header){MESSAGE_REPLY, index, 0})) break;
        arena_reset(worker->arena);
        int64_t peak = own_peak();
        if (peak > ceiling + (warm_is_in_use() ? MOST_GROWTH_WHILE_WARM : 0))
            return (Header){MESSAGE_RETIRED, 0, 0};
        ceiling = MIN(ceiling, peak + MOST_GROWTH);
    }
    return (Header){MESSAGE_FINISHED, 0, 0};
}

static _Noreturn void be_worker(Pool *pool, int replies) {
    Arena arena = {0}, lasting = {0};
    Error error = {0};
    Header last = {MESSAGE_ERROR, 0, 0};
    fs_close(&pool->lifeline.write);
    fs_close(&pool->gate.write);
    for (size_t i = 0; i < pool->slot_count; i++) fs_close(&pool->slots[i].replies);
    arena_protect_all();

    char *folder = str_format(&lasting, "%s/worker-XXXXXX", pool->temporary);
    if (!child_supervise(pool->lifeline.read, folder) || !mkdtemp(folder))
        error_set_errno(&error, "cannot set up a worker in %s", pool->temporary);
    else
        last = do_jobs(pool, &(Worker){&arena, &lasting, folder, NULL}, replies, &error);

    child_end_residents();
    Buffer message = new_message(&arena);
    if (last.kind == MESSAGE_ERROR) buffer_add(&message, (Str){(char *)&error, sizeof error});
    send_message(replies, &message, last);
    close(replies);
    fs_remove(folder);
    _exit(0);
}

static bool worker_start(Pool *pool, Slot *slot, Error *error) {
    Pipe replies;
    *slot = (Slot){.replies = -1};
    if (!pipe_open(&replies, error)) return false;
    slot->replies = replies.read;
    pid_t pid = fork();
    if (pid == 0) be_worker(pool, replies.write);
    if (pid < 0) error_set_errno(error, "cannot start a worker");
    close(replies.write);
    slot->pid = MAX(pid, 0);
    return pid > 0;
}

static void worker_stop(Slot *slot) {
    fs_close(&slot->replies);
    while (slot->pid && waitpid(slot->pid, NULL, 0) < 0 && errno == EINTR) continue;
    *slot = (Slot){.replies = -1};
}

static bool receive(const Slot *slot, void *into, size_t size, Error *error) {
    for (size_t have = 0; have < size;) {
        ssize_t got = read(slot->replies, (char *)into + have, size - have);
        if (got == 0 || (got < 0 && errno != EINTR))
            return FAIL(error, "a worker of the judge was killed");
        have += (size_t)MAX(got, 0);
    }
    return true;
}

static bool receive_header(Pool *pool, Slot *slot, Error *error) {
    if (!receive(slot, &slot->waiting, sizeof slot->waiting, error)) return false;
    if (slot->waiting.kind == MESSAGE_REPLY) return true;
    if (slot->waiting.kind == MESSAGE_ERROR) {
        Error sent;
        if (receive(slot, &sent, sizeof sent, error)) *error = sent;
        return false;
    }
    bool replace =
        slot->waiting.kind == MESSAGE_RETIRED && atomic_load(pool->next_job) < pool->batch->count;
    worker_stop(slot);
    return !replace || worker_start(pool, slot, error);
}

/* Each worker's replies come in rising order, so the next one is at the front of some pipe. */
static bool deliver(Pool *pool, Error *error) {
    const Batch *batch = pool->batch;
    for (size_t i = 0; i < pool->slot_count && !pool->cancelled;) {
        Slot *slot = &pool->slots[i++];
        if (slot->waiting.kind != MESSAGE_REPLY || slot->waiting.index != pool->next_reply)
            continue;
        arena_reset(&pool->bodies);
        char *body = NEW(&pool->bodies, char, slot->waiting.size + 1);
        if (!receive(slot, body, slot->waiting.size, error)) return false;
        slot->waiting.kind = MESSAGE_NONE;
        Wire reply = {.received = {body, slot->waiting.size}, .arena = batch->arena};
        if (batch->done) pool->cancelled = !batch->done(batch->context, pool->next_reply, &reply);
        pool->next_reply++;
        i = 0;
    }
    return true;
}

/* Waits for messages, or during a nap only for a worker to end. Returns how many slots have one. */
static int await(const Pool *pool, int timeout_ms, bool nap) {
    struct pollfd *watched = pool->watched;
    size_t count = pool->slot_count;
    for (size_t i = 0; i < count; i++) {
        const Slot *slot = &pool->slots[i];
        watched[i] = (struct pollfd){slot->waiting.kind == MESSAGE_NONE ? slot->replies : -1,
                                     nap ? 0 : POLLIN, 0};
    }
    watched[count] = (struct pollfd){stop_descriptor(), POLLIN, 0};
    watched[count + 1] = (struct pollfd){stop_reader_descriptor(), 0, 0};
    int ready = poll(watched, (nfds_t)count + 2, timeout_ms);
    if (watched[count + 1].revents) stop_request(SIGPIPE);
    return ready;
}

bool pool_collect(Pool *pool, size_t count, Error *error) {
    const Batch *batch = pool->batch;
    while (pool->next_reply < count && !pool->cancelled) {
        int64_t left_ms = batch->deadline ? (batch->deadline - system_now()) / MILLISECOND : 1000;
        if (left_ms <= 0) break;
        bool bunching = count - pool->next_reply > 1 && pool->next_reply >= PROMPT_REPLIES;
        if (!bunching || await(pool, 0, false) == 0) {
            if (bunching) await(pool, NAP_MS, true);
            await(pool, (int)MIN(left_ms, STOP_CHECK_EVERY_MS), false);
        }
        stop_check();
        if (stop_signal()) return FAIL(error, "interrupted");
        for (size_t i = 0; i < pool->slot_count; i++)
            if (pool->watched[i].revents && !receive_header(pool, &pool->slots[i], error))
                return false;
        if (!deliver(pool, error)) return false;
    }
    return true;
}

static Pool *new_pool(const Batch *batch) {
    Arena arena = {0};
    Pool *pool = NEW(&arena, Pool, 1);
    *pool = (Pool){.arena = arena, .batch = batch, .lifeline = NO_PIPE, .gate = NO_PIPE};
    return pool;
}

static bool start_workers(Pool *pool, Error *error) {
    size_t wanted = MIN((size_t)MAX(pool->batch->workers, 1), pool->batch->count);
    void *counter = mmap(NULL, sizeof *pool->next_job, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (counter == MAP_FAILED) return FAIL_ERRNO(error, "cannot start workers");
    pool->next_job = counter;
    pool->slots = NEW(&pool->arena, Slot, wanted);
    pool->watched = NEW(&pool->arena, struct pollfd, wanted + 2);
    bool ok = janitor_folder(&pool->temporary, error) && pipe_open(&pool->lifeline, error);
    while (ok && pool->slot_count < wanted)
        ok = worker_start(pool, &pool->slots[pool->slot_count++], error);
    return ok;
}

bool pool_open(const Batch *batch, Pool **pool, Error *error) {
    *pool = new_pool(batch);
    if (pipe_open(&(*pool)->gate, error) && start_workers(*pool, error)) return true;
    pool_close(*pool);
    return false;
}

bool pool_release_job(Pool *pool, Error *error) {
    return fs_write_all(pool->gate.write, STR("+")) ||
           FAIL_ERRNO(error, "cannot reach the workers");
}

void pool_close(Pool *pool) {
    if (pool->next_job) atomic_store(pool->next_job, CLOSED);
    pipe_close(&pool->lifeline);
    pipe_close(&pool->gate);
    for (size_t i = 0; i < pool->slot_count; i++) fs_close(&pool->slots[i].replies);
    for (size_t i = 0; i < pool->slot_count; i++) worker_stop(&pool->slots[i]);
    if (pool->next_job) munmap(pool->next_job, sizeof *pool->next_job);
    arena_free(&pool->bodies);
    Arena arena = pool->arena;
    arena_free(&arena);
}

bool pool_run(const Batch *batch, Error *error) {
    if (batch->count == 0) return true;
    Pool *pool = new_pool(batch);
    bool ok = start_workers(pool, error) && pool_collect(pool, batch->count, error);
    pool_close(pool);
    return ok;
}

typedef struct {
    bool (*work)(Worker *worker, void *job, Error *error);
    void (*wire)(Wire *wire, void *job);
    void *job;
} SingleJob;

static bool do_single_job(Worker *worker, const void *context, size_t index, Wire *reply,
                          Error *error) {
    const SingleJob *single = context;
    (void)index;
    if (!single->work(worker, single->job, error)) return false;
    if (single->wire) single->wire(reply, single->job);
    return true;
}

static bool take_single_reply(void *context, size_t index, Wire *reply) {
    const SingleJob *single = context;
    (void)index;
    if (single->wire) single->wire(reply, single->job);
    return true;
}

bool pool_run_one(Arena *arena, bool (*work)(Worker *worker, void *job, Error *error),
                  void (*wire)(Wire *wire, void *job), void *job, Error *error) {
    SingleJob single = {work, wire, job};
    Batch batch = {.count = 1,
                   .work = do_single_job,
                   .done = take_single_reply,
                   .context = &single,
                   .arena = arena};
    return pool_run(&batch, error);
}
