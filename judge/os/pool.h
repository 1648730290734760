/* Does numbered jobs in forked workers, and hands back their replies in order.
 *
 *     judge --fork--> worker 1..N     Each takes the next number from a shared counter, and writes
 *       ^------pipe------'            its replies to a pipe of its own.
 *
 * Workers also hold a lifeline, a pipe that only the judge can write to. When the judge closes it,
 * or dies, they kill what they run, remove their files and exit. */
#ifndef JUDGE_OS_POOL_H
#define JUDGE_OS_POOL_H

#include "base/hash.h"
#include "model/verdict.h"

/* Carries values from a worker to the judge.
 *
 * One function describes a structure for both ends: on a sending wire each call reads its value,
 * and on a receiving wire it fills the value in. Only numbers and copies of texts can cross, so a
 * pointer into a worker's memory never reaches the judge. */

typedef struct {
    Buffer *sent; /* NULL on a receiving wire */
    Str received; /* what has not been taken yet */
    Arena *arena; /* for the texts that are taken */
} Wire;

/* A number, an enum or a bool. The multiplication keeps pointers and structures from compiling. */
#define WIRE_NUMBER(wire, number)                                                                  \
    wire_bytes(wire, &(number), sizeof(number) + 0 * sizeof(1 * (number)))

void wire_bytes(Wire *wire, void *bytes, size_t size);
void wire_hash(Wire *wire, Hash *hash);
void wire_str(Wire *wire, Str *text);          /* it arrives as a C string too */
void wire_text(Wire *wire, const char **text); /* an empty one arrives as NULL */
void wire_words(Wire *wire, Words *words);
void wire_failure(Wire *wire, Failure *failure);

typedef struct {
    Arena *arena;       /* reset after each job */
    Arena *lasting;     /* kept between jobs */
    const char *folder; /* private, and removed when the worker ends */
    void *state;        /* for the jobs to keep something in; NULL at first */
} Worker;

typedef struct {
    size_t count;
    int workers;
    /* Runs in a worker, to which the judge's arenas are read-only. Failing stops the
     * whole batch. */
    bool (*work)(Worker *worker, const void *context, size_t index, Wire *reply, Error *error);
    /* Runs in the judge, for index 0, 1, 2... Returning false cancels all later jobs. It may be
     * NULL. */
    bool (*done)(void *context, size_t index, Wire *reply);
    void *context;
    Arena *arena;     /* for the texts that `done` takes from a reply */
    int64_t deadline; /* the system_now() at which to cancel what is left; 0 for none */
} Batch;

/* False if a job failed, a worker could not be had, or we were told to stop. */
bool pool_run(const Batch *batch, Error *error);

/* Does one job in a fresh worker. `work` changes the worker's own copy of `*job`, which therefore
 * must not lie in an arena. `wire` then carries what matters of it back into the judge's `*job`,
 * with its texts in `arena`; it is NULL if nothing comes back. */
bool pool_run_one(Arena *arena, bool (*work)(Worker *worker, void *job, Error *error),
                  void (*wire)(Wire *wire, void *job), void *job, Error *error);

/* A batch in steps, for jobs that depend on earlier replies, when workers are costly to replace.
 * A job starts only once it is released. Workers see the judge's memory as it was when they
 * started, so anything newer must reach them in a file. */
typedef struct Pool Pool;
bool pool_open(const Batch *batch, Pool **pool, Error *error);
bool pool_release_job(Pool *pool, Error *error);
/* Waits until `count` jobs in all are done, or the deadline has come. */
bool pool_collect(Pool *pool, size_t count, Error *error);
void pool_close(Pool *pool);

#endif
