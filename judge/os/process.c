/* Runs one program to its end, under limits, and measures it. */
#include "os/process.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/platform.h"
#include "os/stop.h"

/* ----------------------------------------------------------------------------------------------
 * Creates the process of a launch: its group, resource limits, streams and sandbox. */

/* Each thread's stack is as large as the main one, and threads stop starting if that is huge. */
#define LARGEST_STACK (2 * GIB)

enum { FAILURE_SLOTS = 16, STATUS_NOT_STARTED = 127 };

static struct {
    pid_t pid;
    int lifeline;
    const char *folder;     /* for files that have no name */
    volatile int *failures; /* shared with each new process, which leaves its errno in one */
    size_t started;
    int64_t address_space_cap; /* by `ulimit -Hv` and `ulimit -Hd`; 0 for none */
    Residents residents;
    int64_t threads; /* admitted so far */
    Pipe ended;      /* notified by SIGCHLD */
} supervisor = {.ended = {-1, -1}};

/* glibc makes this an enum, and others an int. */
#ifdef __GLIBC__
typedef __rlimit_resource_t Resource;
#else
typedef int Resource;
#endif

static rlim_t hard_limit(Resource resource) {
    struct rlimit now;
    return getrlimit(resource, &now) == 0 ? now.rlim_max : RLIM_INFINITY;
}

/* The hard limit stays: many solutions call setrlimit themselves, and fail if it is refused. */
static void set_soft_limit(Resource resource, rlim_t wanted) {
    rlim_t most = hard_limit(resource);
    setrlimit(resource, &(struct rlimit){MIN(wanted, most), most});
}

int64_t process_stack_allowed(int64_t wanted) {
    int64_t whole = (wanted + MIB - 1) / MIB * MIB; /* ASan does not start on a ragged stack */
    rlim_t most = hard_limit(RLIMIT_STACK);
    return (int64_t)MIN((rlim_t)MIN(whole, LARGEST_STACK), most);
}

/* Prepares this process to spawn others. Returns false with errno set. */
static bool spawn_set_up(void) {
    set_soft_limit(RLIMIT_CORE, 0);
    /* The user's shell may have lowered these, and no verdict should depend on that. */
    set_soft_limit(RLIMIT_AS, RLIM_INFINITY);
    set_soft_limit(RLIMIT_DATA, RLIM_INFINITY);
    set_soft_limit(RLIMIT_NPROC, RLIM_INFINITY);
    rlim_t mapped = hard_limit(RLIMIT_AS), written = hard_limit(RLIMIT_DATA);
    if (MIN(mapped, written) != RLIM_INFINITY)
        supervisor.address_space_cap = (int64_t)MIN(mapped, written);
    supervisor.pid = getpid();
    supervisor.failures = mmap(NULL, FAILURE_SLOTS * sizeof(int), PROT_READ | PROT_WRITE,
                               MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return supervisor.failures != MAP_FAILED;
}

static void set_limits(const Launch *launch) {
    const Limits *limits = &launch->limits;
    set_soft_limit(RLIMIT_STACK, (rlim_t)process_stack_allowed(launch->stack_bytes));
    /* The rest are backstops, in case the supervisor cannot act. */
    set_soft_limit(RLIMIT_FSIZE, (rlim_t)MAX(launch->file_bytes, limits->output_bytes) + 1);
    if (!launch->control) set_soft_limit(RLIMIT_CPU, (rlim_t)(limits->cpu_us / SECOND + 2));
    /* Where memory is not watched, this keeps a runaway from taking the machine. By the time that
     * it is reached, the peak is well over the limit. */
    if (!platform_watches_processes && !launch->reserves_memory)
        set_soft_limit(RLIMIT_DATA, (rlim_t)(4 * limits->memory_bytes + 2 * GIB));
}

/* Runs between vfork and exec, in the supervisor's memory. Returns false with errno set. */
static bool set_up_program(const Launch *launch, const int streams[3]) {
    setpgid(0, 0);
    /* A launcher has processes of its own to end, so it gets a signal that it can catch. */
    platform_prepare_child(supervisor.pid, launch->control ? SIGHUP : SIGKILL,
                           launch->reserves_memory);
    set_limits(launch);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        if (dup2(streams[fd], fd) < 0) return false;
    if (launch->control) {
        fcntl(launch->control->read, F_SETFD, 0);
        fcntl(launch->control->write, F_SETFD, 0);
    }
    return chdir(launch->folder) == 0 && sandbox_enter();
}

static char **vector_of(Arena *arena, Words words) {
    char **vector = NEW(arena, char *, words.count + 1);
    if (words.count) memcpy(vector, words.items, words.count * sizeof *vector);
    return vector;
}

static pid_t fork_and_become(const Child *child, const int streams[3], char **command,
                             char **environment) {
    pid_t pid = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (pid != 0) return pid;
    if (set_up_program(child->launch, streams)) /* NOLINT(clang-analyzer-unix.Vfork) */
        execve(command[0], command, environment);
    *child->failure = errno; /* NOLINT(clang-analyzer-unix.Vfork) */
    _exit(STATUS_NOT_STARTED);
}

/* `streams` become its stdin, stdout and stderr. */
static bool spawn(Arena *arena, Child *child, const int streams[3], Error *error) {
    const Launch *launch = child->launch;
    int64_t cap = supervisor.address_space_cap;
    if (cap && cap < launch->address_space_bytes)
        return FAIL(
            error,
            "cannot start %s: it reserves more than the %s of address space that `ulimit -v` or `ulimit -d` allows here; run judge from a shell without that limit",
            launch->command.items[0], size_text(arena, cap));
    if (!sandbox_prepare(&launch->access, streams[STDIN_FILENO], supervisor.folder, error))
        return false;
    child->failure = &supervisor.failures[supervisor.started++ % FAILURE_SLOTS];
    *child->failure = 0;
    child->pid = fork_and_become(child, streams, vector_of(arena, launch->command),
                                 vector_of(arena, launch->environment));
    return child->pid > 0 || FAIL_ERRNO(error, "cannot start %s", launch->command.items[0]);
}

bool child_has_started(const Child *child, Error *error) {
    errno = *child->failure;
    return errno == 0 || FAIL_ERRNO(error, "cannot start %s", child->launch->command.items[0]);
}

/* ----------------------------------------------------------------------------------------------
 * One running program: starting, sampling, killing and reaping it. */

enum { USUAL_ERRORS_KEPT = 2048, LAST_SIGNAL = 31 };
/* A pipe is widened once this much has come through it. Most runs never need that. */
enum { MUCH_OUTPUT = 4096 };
/* A program that only waits for a core gets this many times the idle deadline. */
enum { PATIENCE = 5 };
#define QUIET_SPELL (100 * MILLISECOND)
/* Sampling a runtime and its threads takes a good part of a warm run. Most have ended by then. */
#define FIRST_WARM_SAMPLE (10 * MILLISECOND)

void ends_add(Ends *ends, Str piece) {
    while (piece.size && ends->half) {
        size_t seen = (size_t)ends->total, half = ends->half;
        size_t at = seen < half ? seen : half + seen % half, size = MIN(piece.size, 2 * half - at);
        memcpy(ends->bytes + at, piece.data, size);
        ends->total += (int64_t)size;
        piece = str_skip(piece, size);
    }
}

Str ends_text(Arena *arena, const Ends *ends) {
    size_t seen = (size_t)ends->total, half = ends->half;
    if (seen <= 2 * half) return (Str){ends->bytes, seen};
    Str ring = {ends->bytes + half, half};
    Buffer text = {.arena = arena};
    buffer_add(&text, (Str){ends->bytes, half});
    buffer_format(&text, "\n[%s left out]\n", size_text(arena, (int64_t)(seen - 2 * half)));
    buffer_add(&text, str_skip(ring, seen % half));
    buffer_add(&text, str_slice(ring, 0, seen % half));
    return buffer_str(&text);
}

static void on_child_ended(int signal) {
    (void)signal;
    self_pipe_notify(&supervisor.ended);
}

bool child_supervise(int lifeline, const char *folder) {
    supervisor.folder = folder;
    supervisor.lifeline = lifeline;
    setsid(); /* away from the terminal: its Ctrl-C and Ctrl-Z are for the judge to pass on */
    platform_become_supervisor();
    /* exec resets a caught signal but not an ignored one, such as nohup's. */
    for (int number = 1; number <= LAST_SIGNAL; number++) signal(number, SIG_DFL);
    struct sigaction ended = {.sa_handler = on_child_ended, .sa_flags = SA_RESTART | SA_NOCLDSTOP};
    return spawn_set_up() && stop_install(lifeline) && self_pipe_open(&supervisor.ended) &&
           sigaction(SIGCHLD, &ended, NULL) == 0;
}

static Child new_child(Arena *arena, const Launch *launch) {
    size_t kept = launch->errors_kept ? launch->errors_kept : USUAL_ERRORS_KEPT;
    int64_t stack = process_stack_allowed(launch->stack_bytes);
    return (Child){.launch = launch,
                   .errors = -1,
                   .error_ends = {.bytes = NEW(arena, char, kept), .half = kept / 2},
                   .tasks = 1,
                   .threads_before = supervisor.threads,
                   .result = {.stack_limit_bytes = stack,
                              .stack_capped = stack < MIN(launch->stack_bytes, GIB),
                              .address_space_cap = supervisor.address_space_cap}};
}

bool child_start(Arena *arena, Child *child, const Launch *launch, int input, int output,
                 Error *error) {
    *child = new_child(arena, launch);
    Pipe errors = NO_PIPE;
    int nothing = input < 0 ? open("/dev/null", O_RDONLY | O_CLOEXEC) : -1;
    bool ok = pipe_open(&errors, error);
    if (ok) {
        const int streams[] = {MAX(input, nothing), output < 0 ? errors.write : output,
                               errors.write};
        pipe_never_block(errors.read);
        child->started_at = system_now();
        ok = spawn(arena, child, streams, error);
    }
    fs_close(&nothing);
    fs_close(&errors.write);
    if (!ok) fs_close(&errors.read);
    child->running = ok;
    child->errors = errors.read;
    child->sample_at = child->started_at + 2 * MILLISECOND;
    return ok;
}

/* The entry that holds `pid`, or NULL. For 0, that is a free one. */
static pid_t *resident_entry(pid_t pid) {
    for (size_t i = 0; i < MOST_RESIDENTS; i++)
        if (supervisor.residents.pids[i] == pid) return &supervisor.residents.pids[i];
    return NULL;
}

/* Returns whether the process, which has been reaped, was a resident. */
static bool forget_resident(pid_t pid) {
    pid_t *entry = resident_entry(pid);
    if (entry) *entry = 0;
    return entry != NULL;
}

void child_make_resident(const Child *child) {
    pid_t *entry = resident_entry(0);
    assert(entry);
    *entry = child->pid;
}

bool child_resume(Arena *arena, Child *child, const Launch *launch, int64_t children_cpu_us) {
    Child before = *child;
    *child = new_child(arena, launch);
    child->pid = before.pid;
    child->errors = before.errors;
    child->adopts_orphans = true;
    child->running = resident_entry(child->pid) != NULL;
    if (!child->running) return false;
    child->earlier_cpu_us = system_cpu_us(child->pid) + children_cpu_us;
    child->started_at = system_now();
    child->sample_at = child->started_at + FIRST_WARM_SAMPLE;
    return true;
}

void child_end_residents(void) {
    supervisor.residents = (Residents){0};
    child_sweep(&(Child){0});
}

bool child_wait(struct pollfd *watched, size_t count, int64_t until, Error *error) {
    struct pollfd *ours = watched + count;
    ours[0] = (struct pollfd){.fd = supervisor.ended.read, .events = POLLIN};
    ours[1] = (struct pollfd){.fd = supervisor.lifeline, .events = POLLIN};
    ours[2] = (struct pollfd){.fd = stop_descriptor(), .events = POLLIN};
    ours[3] = (struct pollfd){.fd = sandbox_call_descriptor(), .events = POLLIN};
    int64_t wait_us = until - system_now();
    if (platform_poll(watched, count + CHILD_EXTRA_WATCHES, MAX(wait_us, 0)) < 0 || ours[0].revents)
        self_pipe_drain(&supervisor.ended);
    if ((ours[3].revents & POLLIN) && sandbox_answer_call()) supervisor.threads++;
    if (ours[1].revents) stop_request(SIGHUP);
    return !stop_signal() || FAIL(error, "interrupted");
}

static void charge(Child *child, const struct rusage *usage) {
    child->reaped_cpu_us += rusage_cpu_us(usage);
    child->result.cpu_us = MAX(child->result.cpu_us, child->reaped_cpu_us);
    child->result.peak_bytes = MAX(child->result.peak_bytes, rusage_peak_bytes(usage));
}

static bool reap(Child *child, int options) {
    int status = 0;
    struct rusage usage = {0};
    pid_t pid;
    do pid = wait4(child->pid, &status, options, &usage);
    while (pid < 0 && errno == EINTR);
    if (pid == 0) return false;
    child->running = false;
    child->result.wall_us = system_now() - child->started_at;
    child->result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    child->result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    child->reaped_cpu_us -= child->earlier_cpu_us;
    charge(child, &usage);
    forget_resident(child->pid);
    kill(-child->pid, SIGKILL); /* a run ends when its process does, whatever that leaves behind */
    return true;
}

void child_kill(Child *child, Stop reason) {
    if (!child->running) return;
    child->result.stop = reason;
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* it may have left its group */
    reap(child, 0);
}

void child_sweep(Child *adopter) {
    int count = 0;
    for (int options = WNOHANG;;) {
        struct rusage usage;
        pid_t pid = wait4(-1, NULL, options, &usage);
        if (pid < 0 && errno != EINTR) break;
        /* Killing a child makes its children ours, so go on until none is left. */
        if (pid == 0 && !platform_kill_children(&supervisor.residents)) break;
        options = pid == 0 ? 0 : WNOHANG;
        if (pid <= 0 || forget_resident(pid)) continue;
        charge(adopter, &usage);
        count++;
    }
    if (count >= MOST_TASKS && adopter->result.stop == STOP_NONE) adopter->result.stop = STOP_TASKS;
}

/* When to give up on a program that waits; and on one that works, but gets too little of a core. */
static int64_t deadline(const Child *child, bool busy) {
    const Launch *launch = child->launch;
    int64_t usual = 2 * launch->limits.cpu_us + SECOND,
            idle = launch->idle_us ? launch->idle_us : usual;
    if (!platform_watches_processes) idle = MAX(idle, usual);
    if (child->partner) idle += child->partner->result.cpu_us;
    return busy ? PATIENCE * MAX(idle, usual) : idle;
}

/* One sample may catch every thread between two others' turns, so it takes a quiet spell. In a
 * dialogue each side sleeps while the other works. */
static bool is_busy(const Child *child, int64_t now) {
    const Child *partner = child->partner;
    int64_t last_sign = child->runnable_at;
    if (partner && partner->running) last_sign = MAX(last_sign, partner->runnable_at);
    return now - last_sign < QUIET_SPELL;
}

/* Whether the two sides of a dialogue still answer each other, however slowly. */
static bool is_talking(const Child *child, int64_t now) {
    const Child *partner = child->partner;
    return partner && partner->running &&
           now - MIN(child->progressed_at, partner->progressed_at) < SECOND;
}

/* Soon enough that neither limit can be overshot by much: memory grows by about 16 MiB a
 * millisecond at most, and each task uses at most a millisecond of CPU time. */
static int64_t sample_interval(const Child *child, const Usage *usage, int64_t elapsed_us) {
    const Limits *limits = &child->launch->limits;
    if (usage->tasks > child->tasks) return MILLISECOND / 5; /* it is multiplying */
    int64_t for_memory = (limits->memory_bytes - usage->resident_bytes) / (16 * MIB) * MILLISECOND;
    int64_t for_cpu = (limits->cpu_us - usage->cpu_us) / MAX(usage->tasks, 1);
    int64_t interval = MIN(MIN(for_memory, for_cpu), MIN(elapsed_us / 2, 20 * MILLISECOND));
    return MAX(interval, MILLISECOND);
}

static Stop sample(Child *child, int64_t now) {
    const Limits *limits = &child->launch->limits;
    int64_t elapsed_us = now - child->started_at;
    bool late = elapsed_us + QUIET_SPELL > deadline(child, false);
    Usage usage =
        platform_sample(&(SampleRequest){.pid = child->pid,
                                         .with_orphans = child->adopts_orphans,
                                         .stranger = child->partner ? child->partner->pid : 0,
                                         .residents = &supervisor.residents,
                                         .memory_limit_bytes = limits->memory_bytes,
                                         .every_thread = late});
    usage.cpu_us -= child->earlier_cpu_us;
    if (child->launch->access.has_helpers) /* what it has mapped is resident too */
        usage.resident_bytes = MAX(usage.resident_bytes, sandbox_shared_bytes(false));
    RunResult *result = &child->result;
    if (usage.cpu_us > result->cpu_us) {
        result->cpu_us = usage.cpu_us;
        child->progressed_at = now;
    }
    result->peak_bytes = MAX(result->peak_bytes, usage.resident_bytes);
    result->stack_bytes = MAX(result->stack_bytes, usage.stack_bytes);
    child->sample_at = now + sample_interval(child, &usage, elapsed_us);
    child->tasks = usage.tasks;
    child->threads_before = supervisor.threads - 1; /* the last may not have started yet */
    if (usage.runnable) child->runnable_at = now;

    if (usage.tasks > MOST_TASKS) return STOP_TASKS;
    if (usage.cpu_us > limits->cpu_us) return STOP_CPU;
    if (usage.resident_bytes > limits->memory_bytes) return STOP_MEMORY;
    if (elapsed_us <= deadline(child, is_busy(child, now))) return STOP_NONE;
    return is_talking(child, now) ? STOP_DIALOGUE : STOP_IDLE;
}

void child_check(Child *child) {
    if (!child->running || reap(child, WNOHANG)) return;
    int64_t now = system_now();
    bool crowded = child->tasks + supervisor.threads - child->threads_before > MOST_TASKS + 1;
    Stop reason = now >= child->sample_at || crowded ? sample(child, now) : STOP_NONE;
    if (reason != STOP_NONE) child_kill(child, reason);
}

size_t child_read_errors(Child *child) {
    char piece[32 << 10];
    ssize_t size = child->errors < 0 ? -1 : read(child->errors, piece, sizeof piece);
    if (size == 0) fs_close(&child->errors);
    if (size <= 0) return 0;
    int64_t total = child->error_ends.total;
    if (total < MUCH_OUTPUT && total + size >= MUCH_OUTPUT) platform_widen_pipe(child->errors);
    ends_add(&child->error_ends, (Str){piece, (size_t)size});
    return (size_t)size;
}

RunResult child_finish(Arena *arena, Child *child) {
    /* Bounded, since without Linux a writer may have outlived the sweep. */
    for (int reads = 0; reads < 64 && child_read_errors(child); reads++) continue;
    if (!child->running) fs_close(&child->errors);
    int64_t shared =
        child->launch && child->launch->access.has_helpers ? sandbox_shared_bytes(true) : 0;
    child->result.peak_bytes = MAX(child->result.peak_bytes, shared);
    child->result.error_bytes = child->error_ends.total;
    child->result.errors = ends_text(arena, &child->error_ends);
    return child->result;
}

/* ----------------------------------------------------------------------------------------------
 * Follows one run until it ends: passes its output on, and holds it to its limits. */

/* A read smaller than a page means that the program is only trickling. */
enum { PIECE = 64 << 10, TRICKLE = 4096 };

/* Passes on what waits on stdout, and returns how much that was. */
static size_t read_output(Run *run) {
    const Launch *launch = run->child->launch;
    int64_t *total = &run->child->result.output_bytes;
    if (run->output < 0 || run->failed || *total > launch->limits.output_bytes) return 0;
    char piece[PIECE];
    ssize_t size = read(run->output, piece, sizeof piece);
    if (size == 0) fs_close(&run->output);
    if (size <= 0) return 0;
    if (*total < MUCH_OUTPUT && *total + size >= MUCH_OUTPUT) platform_widen_pipe(run->output);
    *total += size;
    if (!launch->output.write(launch->output.context, (Str){piece, (size_t)size})) {
        error_set_errno(run->error, "cannot keep a program's output");
        run->failed = true;
    }
    return (size_t)size;
}

/* After a trickle the pipes are left alone for a millisecond: waking for each tiny write costs
 * both sides more than the writing does. Most runs end within the first such pause. */
void run_supervise(Run *run) {
    Child *child = run->child;
    int64_t read_at = child->started_at + MILLISECOND;
    while (child->running && !run->failed) {
        struct pollfd watched[3 + CHILD_EXTRA_WATCHES] = {{.fd = run->output, .events = POLLIN},
                                                          {.fd = child->errors, .events = POLLIN},
                                                          {.fd = run->reply, .events = POLLIN}};
        bool paused = system_now() < read_at;
        if (paused) watched[0].fd = watched[1].fd = -1;
        int64_t until = paused ? MIN(read_at, child->sample_at) : child->sample_at;
        run->failed = !child_wait(watched, 3, until, run->error);

        size_t size = (watched[0].revents ? read_output(run) : 0) +
                      (watched[1].revents ? child_read_errors(child) : 0);
        if (size && size < TRICKLE) read_at = system_now() + MILLISECOND;
        if (!child->launch->output.write) child->result.output_bytes = child->error_ends.total;
        if (child->result.output_bytes > child->launch->limits.output_bytes)
            child_kill(child, STOP_OUTPUT);
        if (watched[2].revents) return;
        child_check(child);
    }
}

RunResult run_finish(Arena *arena, Run *run) {
    child_sweep(run->child);
    while (read_output(run)) continue;
    return child_finish(arena, run->child);
}

bool process_run(Arena *arena, const Launch *launch, RunResult *result, Error *error) {
    Pipe output = NO_PIPE;
    if (launch->output.write) {
        if (!pipe_open(&output, error)) return false;
        pipe_never_block(output.read);
    }
    Child child;
    Run run = {.child = &child, .output = output.read, .reply = -1, .error = error};
    run.failed = !child_start(arena, &child, launch, launch->input, output.write, error);
    child.adopts_orphans = true;
    fs_close(&output.write);

    run_supervise(&run);
    child_kill(&child, STOP_NONE);
    *result = run_finish(arena, &run);
    fs_close(&run.output);
    return !run.failed && child_has_started(&child, error);
}
