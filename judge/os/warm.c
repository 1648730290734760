/* Runs a program many times from one started runtime, to save the time that starting takes. */
#include "os/warm.h"

#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/platform.h"

enum { PIECE = 32 << 10, LONGEST_REPLY = 96 };

/* Starting again costs about two cold runs, so a launcher may fail in a few runs out of many. */
enum { FEW_FAILURES = 3, RUNS_FOR_EACH_FAILURE = 10 };

/* The limits may be too short for a start, as they are for a reference while shrinking. */
#define START_TIME (5 * SECOND)

typedef struct {
    Stop stop;
    int signal, status;
} Ending;

struct Warm {
    Arena *lasting;
    Words command;
    Child launcher;
    int requests, replies, output; /* our ends; all -1 while no launcher runs */
    int input_writer, input;       /* the second shares its offset with the launcher's stdin */
    int kept_output;               /* holds a run's output until we know that the run counts */
    int64_t children_cpu_us;

    int64_t runs, failures;
    LIST(Ending) confirmed; /* bad endings that a cold run has had too */
    bool given_up;
};

static int warm_count;

bool warm_is_in_use(void) {
    return warm_count > 0;
}

Warm *warm_new(Arena *lasting, Words launcher, const char *folder) {
    if (!platform_watches_processes || warm_count == MOST_RESIDENTS) return NULL;
    warm_count++;
    const char *input = str_format(lasting, "%s/warm-input-%d", folder, warm_count);
    const char *output = str_format(lasting, "%s/warm-output-%d", folder, warm_count);
    Warm *warm = NEW(lasting, Warm, 1);
    *warm = (Warm){
        .lasting = lasting, .command = launcher, .requests = -1, .replies = -1, .output = -1};
    warm->input_writer = open(input, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    warm->input = open(input, O_RDONLY | O_CLOEXEC);
    warm->kept_output = open(output, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    warm->given_up = warm->input_writer < 0 || warm->input < 0 || warm->kept_output < 0;
    return warm;
}

static void stop_launcher(Warm *warm) {
    if (warm->requests < 0) return;
    child_kill(&warm->launcher, STOP_NONE);
    child_sweep(&warm->launcher);
    fs_close(&warm->launcher.errors);
    fs_close(&warm->requests);
    fs_close(&warm->replies);
    fs_close(&warm->output);
}

static bool copy_input(const Warm *warm, int input) {
    char piece[PIECE];
    int64_t total = 0;
    for (ssize_t size = PIECE; input >= 0 && size == PIECE; total += size) {
        size = pread(input, piece, sizeof piece, total);
        if (size < 0 || pwrite(warm->input_writer, piece, (size_t)size, total) != size)
            return false;
    }
    if (lseek(warm->input, 0, SEEK_END) > total && ftruncate(warm->input_writer, total) != 0)
        return false;
    return lseek(warm->input, 0, SEEK_SET) == 0;
}

static bool take_reply(Warm *warm) {
    enum { SIGNAL, STATUS, CPU_US, PEAK_KIB, FIELDS };
    char text[LONGEST_REPLY];
    int64_t field[FIELDS];
    ssize_t size = read(warm->replies, text, sizeof text);
    Str rest = {text, (size_t)MAX(size, 0)}, word;
    for (size_t i = 0; i < FIELDS; i++)
        if (!str_next_word(&rest, &word) || !str_to_integer(word, &field[i])) return false;

    Child *launcher = &warm->launcher;
    warm->children_cpu_us += field[CPU_US];
    launcher->reaped_cpu_us +=
        system_cpu_us(launcher->pid) + warm->children_cpu_us - launcher->earlier_cpu_us;
    RunResult *result = &launcher->result;
    result->signal = (int)field[SIGNAL];
    result->status = (int)field[STATUS];
    result->cpu_us = MAX(result->cpu_us, launcher->reaped_cpu_us);
    result->wall_us = system_now() - launcher->started_at;
    result->peak_bytes = MAX(result->peak_bytes, field[PEAK_KIB] * KIB);
    return true;
}

/* False if it gave no result: it neither replied nor was stopped at a limit. */
static bool await_reply(Arena *arena, Warm *warm, RunResult *result) {
    Error ignored; /* the cold run will meet it again */
    Child *launcher = &warm->launcher;
    Run run = {launcher, warm->output, warm->replies, &ignored, false};
    run_supervise(&run);
    bool replied = !run.failed && launcher->running && take_reply(warm);
    if (!replied) child_kill(launcher, STOP_NONE);
    *result = run_finish(arena, &run);
    warm->output = run.output;
    /* Past the output limit, the rest was left in the pipe. */
    if (!replied || run.failed || result->output_bytes > launcher->launch->limits.output_bytes)
        stop_launcher(warm);
    return !run.failed && (replied || result->stop != STOP_NONE);
}

static bool spawn_launcher(Arena *arena, Warm *warm, Launch *launch) {
    Pipe requests = NO_PIPE, replies = NO_PIPE, output = NO_PIPE;
    Error ignored;
    bool ok = pipe_open(&requests, &ignored) && pipe_open(&replies, &ignored) &&
              (!launch->output.write || pipe_open(&output, &ignored));
    launch->control = &(Pipe){requests.read, replies.write};
    launch->command = (Words){0};
    words_add_all(arena, &launch->command, warm->command);
    words_format(arena, &launch->command, "%d", requests.read);
    words_format(arena, &launch->command, "%d", replies.write);
    warm->launcher = (Child){.errors = -1};
    ok = ok && child_start(arena, &warm->launcher, launch, warm->input, output.write, &ignored);
    launch->control = NULL;
    fs_close(&requests.read);
    fs_close(&replies.write);
    fs_close(&output.write);
    warm->requests = requests.write;
    warm->replies = replies.read;
    warm->output = output.read;
    if (output.read >= 0) pipe_never_block(output.read);
    return ok;
}

/* Whatever a runtime prints as it starts would be missing from each run. */
static bool start_launcher(Arena *arena, Warm *warm, Launch launch) {
    RunResult start;
    launch.limits.cpu_us = MAX(launch.limits.cpu_us, START_TIME);
    warm->children_cpu_us = 0;
    if (!spawn_launcher(arena, warm, &launch)) return false;
    child_make_resident(&warm->launcher);
    return await_reply(arena, warm, &start) && warm->launcher.running && start.output_bytes == 0;
}

static bool run_in_launcher(Arena *arena, Warm *warm, Launch launch, Str request,
                            RunResult *result) {
    if (launch.output.write) launch.output = (Sink){fs_write_piece, &warm->kept_output};
    if (warm->requests < 0 && !start_launcher(arena, warm, launch)) {
        warm->given_up = true;
        return false;
    }
    return child_resume(arena, &warm->launcher, &launch, warm->children_cpu_us) &&
           copy_input(warm, launch.input) && lseek(warm->kept_output, 0, SEEK_SET) == 0 &&
           fs_write_all(warm->requests, request) && await_reply(arena, warm, result);
}

/* Which limit stops a run decides more than the signal does. */
static Ending ending_of(const RunResult *run, const Limits *limits) {
    if (run->stop != STOP_NONE) return (Ending){.stop = run->stop};
    if (run->peak_bytes > limits->memory_bytes) return (Ending){.stop = STOP_MEMORY};
    if (run->output_bytes > limits->output_bytes) return (Ending){.stop = STOP_OUTPUT};
    return (Ending){.signal = run->signal, .status = run->status};
}

static bool is_same(Ending a, Ending b) {
    return a.stop == b.stop && a.signal == b.signal && a.status == b.status;
}

/* A time-out is too slow to repeat here, and whoever reports one runs it again anyway. */
static bool needs_confirming(const Warm *warm, Ending ending) {
    if (is_same(ending, (Ending){0}) || ending.stop == STOP_CPU) return false;
    for (size_t i = 0; i < warm->confirmed.count; i++)
        if (is_same(ending, warm->confirmed.items[i])) return false;
    return true;
}

static void count_failure(Warm *warm) {
    stop_launcher(warm);
    warm->failures++;
    if (warm->failures >= FEW_FAILURES && warm->failures * RUNS_FOR_EACH_FAILURE > warm->runs)
        warm->given_up = true;
}

bool warm_run(Arena *arena, Warm *warm, const Launch *launch, Words arguments, RunResult *result,
              Error *error) {
    Buffer request = {.arena = arena};
    buffer_text(&request, "run");
    for (size_t i = 0; i < arguments.count; i++) {
        buffer_byte(&request, '\0');
        buffer_text(&request, arguments.items[i]);
    }
    if (warm->given_up || request.size > PIPE_BUF) return process_run(arena, launch, result, error);

    warm->runs++;
    if (!run_in_launcher(arena, warm, *launch, buffer_str(&request), result)) {
        count_failure(warm);
        return process_run(arena, launch, result, error);
    }
    Ending ending = ending_of(result, &launch->limits);
    Sink sink = launch->output;
    if (!needs_confirming(warm, ending))
        return !sink.write ||
               stream_copy(fs_stream(&warm->kept_output), result->output_bytes, sink.write,
                           sink.context) ||
               FAIL_ERRNO(error, "cannot keep a program's output");

    if (!process_run(arena, launch, result, error)) return false;
    if (is_same(ending, ending_of(result, &launch->limits))) {
        PUSH(warm->lasting, &warm->confirmed, ending);
    } else {
        stop_launcher(warm);
        warm->given_up = true;
    }
    return true;
}
