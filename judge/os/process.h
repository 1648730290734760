/* Runs one program to its end, under limits, and measures it. Every child goes through here.
 *
 *     judge --fork--> worker --vfork, exec--> program --> whatever that starts
 *
 * Only a worker (os/pool.h) may call these functions. It is small, because a program's peak memory
 * starts from its parent's, and it inherits the program's orphans, so that it can charge and kill
 * them. The program gets a file as stdin and pipes as stdout and stderr; the worker reads those. */
#ifndef JUDGE_OS_PROCESS_H
#define JUDGE_OS_PROCESS_H

#include <poll.h>

#include "model/verdict.h"
#include "os/sandbox.h"
#include "os/system.h"

/* Takes output piece by piece. Returning false, with errno set, ends the run with an error. */
typedef struct {
    bool (*write)(void *context, Str piece);
    void *context;
} Sink;

typedef struct {
    Words command;      /* its first word is an absolute path */
    Words environment;  /* NAME=value; nothing else is passed on */
    const char *folder; /* to run in */
    int input;          /* a descriptor, or -1 for no input */
    Sink output;        /* without one, stdout joins stderr and both count as output */
    Access access;

    Limits limits;
    int64_t stack_bytes;
    int64_t idle_us;      /* when to stop waiting; 0 for twice the CPU limit plus a second */
    int64_t file_bytes;   /* the largest file that it may write; 0 for the output limit */
    size_t errors_kept;   /* bytes of stderr, half from each end; 0 for a few lines */
    bool reserves_memory; /* it maps far more than it touches, as sanitizers and the JVM do */
    int64_t address_space_bytes; /* it is not started unless it can map this much */
    const Pipe *control; /* only for a launcher of os/warm.h: two descriptors that it inherits */
} Launch;

/* A program that fails is a result. False means that we could not run it, or were told to stop.
 * Either way, nothing that it started is left. */
bool process_run(Arena *arena, const Launch *launch, RunResult *result, Error *error);

/* The stack that a launch which asks for `wanted` bytes will get. */
int64_t process_stack_allowed(int64_t wanted);

/* What follows are the steps of one running program: starting, sampling, killing and reaping it.
 * process_run, dialogue.c and warm.c build their loops from them. */

/* Keeps the start and the end of a stream. */
typedef struct {
    char *bytes; /* the start, then a ring for the end, `half` bytes each */
    size_t half;
    int64_t total;
} Ends;

void ends_add(Ends *ends, Str piece);
Str ends_text(Arena *arena, const Ends *ends);

typedef struct Child {
    const Launch *launch;
    const struct Child *partner; /* the other side of a dialogue, or NULL */
    bool adopts_orphans;         /* orphans are charged to it */
    pid_t pid;
    volatile int *failure; /* the errno that kept it from its program, or 0 */
    bool running;
    int errors; /* the read end of its stderr, or -1 */
    Ends error_ends;
    int64_t started_at, sample_at, progressed_at, runnable_at;
    int64_t reaped_cpu_us;
    int64_t earlier_cpu_us; /* what a resident had used before this run */
    int tasks;              /* at the last sample */
    int64_t threads_before; /* how many the supervisor had admitted by then */
    RunResult result;
} Child;

/* Makes this process a supervisor. `lifeline` hangs up when it should stop. The files that
 * programs get from tmpfile() are made in `folder`. */
bool child_supervise(int lifeline, const char *folder);

/* `output` becomes its stdout; -1 joins stdout to stderr. On failure nothing is left to undo. */
bool child_start(Arena *arena, Child *child, const Launch *launch, int input, int output,
                 Error *error);

/* Whether the process got as far as its program. That is certain only once it has ended, since on
 * some systems vfork does not wait for the exec. Ask before many more are started. */
bool child_has_started(const Child *child, Error *error);

/* Makes a running child a resident: it outlives runs, and child_sweep spares it. The supervisor
 * has room for MOST_RESIDENTS. */
void child_make_resident(const Child *child);

/* Starts to measure a resident afresh, for a run under these limits. Its children have used
 * `children_cpu_us` so far. Returns false if it has ended meanwhile. */
bool child_resume(Arena *arena, Child *child, const Launch *launch, int64_t children_cpu_us);

/* Kills and reaps every resident. */
void child_end_residents(void);

/* Waits until one of `watched` is ready, a child ends or the time comes. The array must have
 * CHILD_EXTRA_WATCHES more entries than `count`. Returns false if we were told to stop. */
enum { CHILD_EXTRA_WATCHES = 4 };
bool child_wait(struct pollfd *watched, size_t count, int64_t until, Error *error);

/* Reaps the child if it has ended. Otherwise samples it if that is due, and kills it if it has
 * broken a limit. */
void child_check(Child *child);

/* Reads what waits on its stderr, and returns how much that was. */
size_t child_read_errors(Child *child);

/* Kills and reaps it, if it is running, and records why. */
void child_kill(Child *child, Stop reason);

/* Kills and reaps every process that is left, and charges them to `adopter`. */
void child_sweep(Child *adopter);

/* Returns its result. Unless it still runs, its stderr is closed. */
RunResult child_finish(Arena *arena, Child *child);

/* Follows one run until it ends: passes its output on, and holds it to its limits. */
typedef struct {
    Child *child;
    int output; /* the read end of its stdout, or -1 */
    int reply;  /* -1, or a descriptor that ends the run by becoming readable */
    Error *error;
    bool failed; /* we could not go on, and `error` says why */
} Run;

void run_supervise(Run *run);

/* Kills what the run left behind, and takes the rest of its output. */
RunResult run_finish(Arena *arena, Run *run);

#endif
