/* Runs a compiler or a build script, in a worker, under limits of its own. */
#include "compile/tool.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/path.h"
#include "compare/excerpt.h"
#include "os/process.h"
#include "os/system.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX leaves it to us */

#define TOOL_LIMITS                                                                                \
    ((Limits){.cpu_us = 60 * SECOND, .memory_bytes = 2 * GIB, .output_bytes = 64 * MIB})
enum { SHELL_STATUS_NOT_FOUND = 127 };
#define TOOL_IDLE (10 * SECOND)
#define TOOL_FILE_BYTES (256 * MIB)

/* Messages are in English, since we look for some in them, and file names may be any UTF-8. */
static Words environment(Worker *worker, const Tool *tool) {
    Words words = {0};
    for (char **entry = environ; *entry; entry++) {
        Str name = str_before(str(*entry), "=");
        if (!str_has_word(STR("TMPDIR LC_ALL LANGUAGE"), str_copy(worker->arena, name)) &&
            !str_equal(name, str(tool->variable)))
            words_add(worker->arena, &words, *entry);
    }
    words_format(worker->arena, &words, "TMPDIR=%s", worker->folder);
    words_add(worker->arena, &words, "LC_ALL=C.UTF-8");
    if (!system_variable("XDG_CACHE_HOME") &&
        access(str(system_variable("HOME")).data, W_OK) != 0) /* Go needs one */
        words_format(worker->arena, &words, "XDG_CACHE_HOME=%s",
                     path_folder(worker->arena, worker->folder));
    if (tool->variable && tool->value)
        words_format(worker->arena, &words, "%s=%s", tool->variable, tool->value);
    return words;
}

static bool is_nearly_full(const char *folder) {
    struct statvfs disk;
    return folder && statvfs(folder, &disk) == 0 && disk.f_blocks > 0 &&
           ((uint64_t)disk.f_bavail * disk.f_frsize < TOOL_FILE_BYTES ||
            (disk.f_files > 0 && disk.f_favail == 0));
}

/* A tool tells its errors only in words. If it also quotes the source, which may hold any words,
 * the disk must agree. A linker that maps its output into memory gets SIGBUS and no error. */
static bool ran_out_of_room(const Worker *worker, const Tool *tool, const RunResult *run) {
    static const int reasons[] = {ENOSPC, EDQUOT};
    bool quotes_source = str_contains(run->errors, "^");
    for (size_t i = 0; !quotes_source && i < COUNT(reasons); i++)
        if (str_contains(run->errors, str_format(worker->arena, ": %s\n", strerror(reasons[i]))))
            return true;
    bool suspected = run->signal == SIGBUS || str_contains(run->errors, strerror(ENOSPC)) ||
                     str_contains(run->errors, strsignal(SIGBUS)) ||
                     str_contains(run->errors, "SIGBUS");
    return suspected && (is_nearly_full(worker->folder) || is_nearly_full(tool->output_folder));
}

/* In the words of the JVM, GCC, LLVM and the dynamic loader. */
static bool ran_out_of_address_space(const RunResult *run) {
    Words signs =
        WORDS("Could not reserve", "Could not allocate", "insufficient memory", "out of memory",
              "memory exhausted", "native thread", "failed to map segment", "bad_alloc'");
    return run->address_space_cap && words_occur_in(signs, run->errors);
}

/* The compiler reports the death of its assembler or linker as a bug of its own. */
static bool wrote_too_much(const RunResult *run) {
    return run->signal == SIGXFSZ || str_contains(run->errors, strsignal(SIGXFSZ));
}

bool tool_run(Worker *worker, Tool tool, ToolResult *result, Error *error) {
    Arena *arena = worker->arena;
    Launch launch = {.command = tool.command,
                     .environment = environment(worker, &tool),
                     .folder = tool.folder,
                     .input = -1,
                     .access = {.confined = tool.confined, .reads_anywhere = true},
                     .limits = TOOL_LIMITS,
                     .stack_bytes = 64 * MIB,
                     .idle_us = TOOL_IDLE,
                     .file_bytes = TOOL_FILE_BYTES,
                     .errors_kept = tool.keeps_all_errors ? 16 * MIB : 32 * KIB,
                     .reserves_memory = true};
    words_add(arena, &launch.access.writable, tool.folder);
    words_add(arena, &launch.access.writable, worker->folder);
    Buffer printed = {.arena = arena};
    if (tool.keeps_output_apart) launch.output = (Sink){buffer_write, &printed};
    RunResult run;
    if (!process_run(arena, &launch, &run, error)) return false;

    Verdict verdict = verdict_decide(&run, &launch.limits);
    *result = (ToolResult){.succeeded = verdict == VERDICT_ACCEPTED,
                           .lacks_command = run.status == SHELL_STATUS_NOT_FOUND,
                           .said = run.errors,
                           .printed = buffer_str(&printed)};
    if (result->succeeded) return true;
    if (run.errors.size == 0) run.errors = result->printed; /* a wrapper may complain on stdout */
    result->said = run.errors;
    if (verdict == VERDICT_JUDGE_ERROR || ran_out_of_address_space(&run))
        return FAIL(
            error,
            "%s needs more than the %s that `ulimit -v` or `ulimit -d` allows; run judge from a shell without that limit",
            path_name(tool.command.items[0]), size_text(arena, run.address_space_cap));
    if (verdict != VERDICT_RUNTIME_ERROR || run.signal || run.stop != STOP_NONE)
        result->stopped = verdict_describe(arena, &run, &launch.limits).message;
    if (wrote_too_much(&run)) {
        result->said = STR("");
        result->stopped = str_format(
            arena,
            "it wrote a file larger than judge's limit of %s; a huge array with an initial value other than zero does that",
            size_text(arena, TOOL_FILE_BYTES));
    }
    if (!ran_out_of_room(worker, &tool, &run)) return true;
    error_set(
        error,
        "the disk is full, so the compiler cannot write to %s; free some space and try again\n%s",
        is_nearly_full(worker->folder) || !tool.output_folder
            ? path_folder(arena, worker->folder)
            : path_folder(arena, tool.output_folder),
        excerpt_last_lines(str(str_copy(arena, run.errors)), 3).data);
    error->code = ERROR_DISK_FULL;
    return false;
}
