/* Does numbered jobs in forked workers, and hands back their replies in order.
 *
 *     judge --fork--> worker 1..N     Each takes the next number from a shared counter, and writes
 *       ^------pipe------'            its replies to a pipe of its own.
 *
 * Workers also hold a lifeline, a pipe that only the judge can write to. When the judge closes it,
 * or dies, they kill what they run, remove their files and exit. */
#ifndef JUDGE_OS_POOL_H
#define JUDGE_OS_POOL_H

#include "base/error.h"
#include "base/words.h"

typedef struct {
    Arena *arena;       /* reset after each job */
    Arena *lasting;     /* kept between jobs */
    const char *folder; /* private, and removed when the worker ends */
    void *state;        /* for the jobs to keep something in; NULL at first */
} Worker;

typedef struct {
    size_t count;
    int workers;
    /* Runs in a worker, which sees the judge's memory but must not change it. Failing stops the
     * whole batch. */
    bool (*work)(Worker *worker, const void *context, size_t index, Buffer *reply, Error *error);
    /* Runs in the judge, for index 0, 1, 2... Returning false cancels all later jobs. */
    bool (*done)(void *context, size_t index, Str reply);
    void *context;
    int64_t deadline; /* the system_now() at which to cancel what is left; 0 for none */
} Batch;

/* False if a job failed, a worker could not be had, or we were told to stop. */
bool pool_run(const Batch *batch, Error *error);

/* Writing and reading replies. Values are plain bytes, as both ends are the same program. */
void reply_put(Buffer *reply, const void *value, size_t size);
void reply_put_str(Buffer *reply, Str text);
void reply_put_words(Buffer *reply, Words words);
void reply_take(Str *reply, void *value, size_t size);
Str reply_take_str(Arena *arena, Str *reply);          /* a copy, which is also a C string */
const char *reply_take_text(Arena *arena, Str *reply); /* NULL for an empty one */
Words reply_take_words(Arena *arena, Str *reply);

#endif
