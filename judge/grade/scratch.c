/* What a worker runs built programs with: folders to run them in, and files for what they print. */
#include "grade/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clean.h"
#include "base/path.h"
#include "function/signature.h"
#include "os/fs.h"
#include "os/platform.h"
#include "os/system.h"

/* ----------------------------------------------------------------------------------------------
 * The environment variables that a built program runs with. */

/* A sanitizer may also come from the user's own flags, so every program gets these. Leaks are no
 * fault in a contest. Signals become reports, so that they too come with a line. */
#define ASAN_OPTIONS                                                                               \
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"      \
    "quarantine_size_mb=64:print_legend=0:color=never"
#define LSAN_OPTIONS "LSAN_OPTIONS=detect_leaks=0"
#define UBSAN_OPTIONS "UBSAN_OPTIONS=print_stacktrace=1:color=never:halt_on_error="

/* What a runtime needs to start at all. */
static const char *const runtime_paths[] = {
    "PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "JAVA_HOME", "DOTNET_ROOT",
};

/* Where the user's own libraries are. A site has none of them. */
static const char *const library_paths[] = {
    "PYTHONPATH", "PYTHONUSERBASE",   "CLASSPATH", "NODE_PATH",   "RUBYLIB",
    "GEM_HOME",   "GEM_PATH",         "PERL5LIB",  "LUA_PATH",    "LUA_CPATH",
    "MONO_PATH",  "JULIA_DEPOT_PATH", "R_LIBS",    "R_LIBS_USER",
};

/* The run has another working folder, so each relative entry becomes absolute. */
static void add_path(Arena *arena, Words *words, const char *name) {
    Words entries = {0};
    for (Str rest = str(system_variable(name)), entry; str_next_piece(&rest, ':', &entry);) {
        bool is_pattern = str_contains(entry, ";"); /* as Lua's are */
        const char *path = entry.size ? str_copy(arena, entry) : ".";
        words_add(arena, &entries, is_pattern ? path : fs_absolute(arena, path));
    }
    if (entries.count) words_format(arena, words, "%s=%s", name, words_join(arena, entries, ":"));
}

static SearchPaths environment_search_paths(Arena *arena) {
    SearchPaths paths = {0};
    for (size_t i = 0; i < COUNT(runtime_paths); i++)
        add_path(arena, &paths.runtimes, runtime_paths[i]);
    for (size_t i = 0; i < COUNT(library_paths); i++)
        add_path(arena, &paths.libraries, library_paths[i]);
    return paths;
}

static Str name_of(const char *variable) {
    return str_before(str(variable), "=");
}

/* Runtimes differ in which of two variables with one name they take, so there is only one. The
 * user's folders go after those of the language, except where there can be only one folder. */
static void merge(Arena *arena, Words *words, const char *variable) {
    Str name = name_of(variable);
    for (size_t i = 0; i < words->count; i++) {
        if (!str_equal(name_of(words->items[i]), name)) continue;
        words->items[i] = str_ends(name, "PATH") ? str_format(arena, "%s:%s", words->items[i],
                                                              variable + name.size + 1)
                                                 : variable;
        return;
    }
    words_add(arena, words, variable);
}

/* Everything for one run in `folder`. Text that is checked for a site gets no `libraries`. */
static Words environment_for_run(Arena *arena, const Program *program, const SearchPaths *paths,
                                 const char *folder) {
    Words words = {0};
    words_add_all(arena, &words, program->environment);
    for (size_t i = 0; i < paths->runtimes.count; i++)
        merge(arena, &words, paths->runtimes.items[i]);
    bool stands_alone = program->request->text.data != NULL;
    for (size_t i = 0; !stands_alone && i < paths->libraries.count; i++)
        merge(arena, &words, paths->libraries.items[i]);
    words_add(arena, &words, "LANG=C.UTF-8");
    words_format(arena, &words, "HOME=%s", folder);
    words_format(arena, &words, "TMPDIR=%s", folder);
    words_add(arena, &words, ASAN_OPTIONS);
    words_add(arena, &words, LSAN_OPTIONS);
    if (program->sanitizing == SANITIZE_NONE) return words;
    words_add(arena, &words,
              program->sanitizing == SANITIZE_STRICTLY ? UBSAN_OPTIONS "1" : UBSAN_OPTIONS "0");
    words_add(arena, &words, "RUST_BACKTRACE=1");
    return words;
}

/* ----------------------------------------------------------------------------------------------
 * Folders, temporary files and launches. */

/* What a runtime that manages its own heap maps besides: for the JVM, its classes, its compiled
 * code, and a large stack for each of a dozen threads. */
#define RUNTIME_ADDRESS_SPACE (3 * GIB)
#define SANITIZER_ADDRESS_SPACE (16 * KIB * GIB)

Scratch *scratch_of(Worker *worker, const Session *session) {
    if (!worker->state) {
        Scratch *scratch = NEW(worker->lasting, Scratch, 1);
        worker->state = scratch;
        *scratch = (Scratch){.worker = worker,
                             .arena = worker->arena,
                             .session = session,
                             .search_paths = environment_search_paths(worker->lasting)};
    }
    return worker->state;
}

bool scratch_temp_file(Scratch *scratch, TempFileName name, TempFile **temp_file, Error *error) {
    static const char *const names[] = {"input", "answer", "output", "made-input", "made-answer"};
    TempFile *own = &scratch->temp_files[name];
    *temp_file = own;
    own->size = 0;
    if (own->path) return true;
    const char *path = path_join(scratch->worker->lasting, scratch->worker->folder, names[name]);
    own->fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (own->fd < 0) return FAIL_ERRNO(error, "cannot write %s", path);
    own->path = path;
    return true;
}

bool temp_file_write(void *temp_file, Str piece) {
    TempFile *own = temp_file;
    while (piece.size) {
        ssize_t written = pwrite(own->fd, piece.data, piece.size, own->size);
        if (written < 0) return false;
        own->size += written;
        own->size_on_disk = MAX(own->size_on_disk, own->size);
        piece = str_skip(piece, (size_t)written);
    }
    return true;
}

bool temp_file_finish(TempFile *temp_file, Error *error) {
    if (temp_file->size < temp_file->size_on_disk && ftruncate(temp_file->fd, temp_file->size) != 0)
        return FAIL_ERRNO(error, "cannot write %s", temp_file->path);
    temp_file->size_on_disk = temp_file->size;
    return true;
}

bool scratch_keep(Scratch *scratch, TempFileName name, Str bytes, const char **path, Error *error) {
    TempFile *temp_file;
    if (!scratch_temp_file(scratch, name, &temp_file, error)) return false;
    *path = temp_file->path;
    return temp_file_write(temp_file, bytes)
               ? temp_file_finish(temp_file, error)
               : FAIL_ERRNO(error, "cannot write %s", temp_file->path);
}

/* A new working folder is dated to the epoch. Making or removing anything in it changes that date,
 * which is quicker to look at than a listing. It is emptied, not made anew, since a warm launcher
 * stays in it. */
bool scratch_work_dir(Scratch *scratch, WorkDir name, const char **folder, Error *error) {
    static const char *const names[] = {"work", "feedback"};
    static const struct timespec epoch[2] = {{0, 0}, {0, 0}};
    struct stat status;
    if (!scratch->work_dirs[name])
        scratch->work_dirs[name] =
            path_join(scratch->worker->lasting, scratch->worker->folder, names[name]);
    *folder = scratch->work_dirs[name];
    bool exists = stat(*folder, &status) == 0;
    if (exists && status.st_mtime == 0 && (status.st_mode & 0700) == 0700) return true;
    if (exists)
        fs_empty(*folder);
    else if (mkdir(*folder, 0700) != 0)
        return FAIL_ERRNO(error, "cannot make the folder %s", *folder);
    utimensat(AT_FDCWD, *folder, epoch, 0);
    return true;
}

/* A runtime that enforces the limit on its heap needs some memory of its own besides. */
static Limits enforced_limits(const Program *program, Limits limits) {
    int64_t extra;
    Error ignored;
    if (program->language && program->language->runtime_memory &&
        size_parse(str(program->language->runtime_memory), &extra, &ignored))
        limits.memory_bytes += extra;
    return limits;
}

static int64_t address_space_needed(const Program *program, Limits limits) {
    if (program->sanitizing && program->instrumented) return SANITIZER_ADDRESS_SPACE;
    bool manages_heap = program->language && program->language->runtime_memory;
    return manages_heap ? limits.memory_bytes + RUNTIME_ADDRESS_SPACE : 0;
}

bool scratch_copy_files(Scratch *scratch, const Program *program, const char *case_files,
                        const char *folder, Error *error) {
    return (!program->own_files || fs_copy(scratch->arena, program->own_files, folder, error)) &&
           (!case_files || fs_copy(scratch->arena, case_files, folder, error));
}

Launch scratch_launch(Scratch *scratch, const Program *program, Limits limits, const char *folder,
                      Words arguments) {
    Arena *arena = scratch->arena;
    bool sanitized = program->sanitizing != SANITIZE_NONE;
    int64_t memory = limits.memory_bytes;
    Launch launch = {
        .environment = environment_for_run(arena, program, &scratch->search_paths, folder),
        .folder = folder,
        .input = -1,
        .access = {.confined = scratch->session->sandboxed, .reads_anywhere = !program->native},
        .limits = enforced_limits(program, limits),
        /* A sanitizer must get to report an overflow before the memory limit ends the run. */
        .stack_bytes =
            sanitized ? MIN(MIN(memory / 3 * 2, memory - SANITIZER_REPORT_BYTES), GIB) : memory,
        .idle_us = role_solves(program->request->role) ? 0 : 5 * SECOND,
        .errors_kept = sanitized         ? 96 * KIB
                       : program->native ? 0
                                         : 16 * KIB,
        .reserves_memory = sanitized || program->instrumented || !program->native,
        .address_space_bytes = address_space_needed(program, limits),
    };
    words_add_all(arena, &launch.command, program->command);
    words_add_all(arena, &launch.command, arguments);
    words_add_all(arena, &launch.access.readable, program->readable);
    words_add(arena, &launch.access.writable, folder);
    return launch;
}

Verdict scratch_decide(Scratch *scratch, const Program *program, Limits limits, RunResult run,
                       Failure *detail) {
    const char *sign = program->language ? program->language->out_of_memory : NULL;
    run.heap_exhausted = sign && (run.signal || run.status) && str_contains(run.errors, sign);
    Limits enforced = enforced_limits(program, limits);
    Verdict verdict = verdict_decide(&run, &enforced);
    *detail = (Failure){0};
    if (verdict != VERDICT_ACCEPTED) *detail = verdict_describe(scratch->arena, &run, &limits);
    bool too_costly = verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT;
    if (too_costly && program->instrumented && !program->sanitizing)
        failure_explain(
            scratch->arena, detail,
            "your flags add a sanitizer, which takes several times the time and memory; use --sanitize instead, which raises the limits");
    return verdict;
}

/* ----------------------------------------------------------------------------------------------
 * Opens a case's files in the form that programs should see. */

bool casefile_open(const char *path, CaseFile *file, Error *error) {
    fs_close(&file->fd);
    file->path = path;
    if (!fs_open(path, &file->fd, &file->size, error)) return false;
    if (file->size <= LARGEST_CASE_FILE) return true;
    fs_close(&file->fd); /* so that nobody looks through it for evidence */
    return FAIL(error, "%s is larger than the %d GB that a case may be", path,
                (int)(LARGEST_CASE_FILE / GIB));
}

static bool is_clean(const CaseFile *file) {
    CleanCheck check = {0};
    char piece[SCANNER_WINDOW];
    for (size_t size = 1; size && check.size < file->size && !check.dirty;) {
        size = fs_stream(&file->fd).read(&file->fd, check.size, piece, sizeof piece);
        clean_check_add(&check, (Str){piece, size});
    }
    return clean_check_passed(&check);
}

bool casefile_clean(Scratch *scratch, TempFileName name, CaseFile *file, Error *error) {
    if (is_clean(file)) return true;
    TempFile *temp_file;
    if (!scratch_temp_file(scratch, name, &temp_file, error)) return false;
    if (!clean_stream(fs_stream(&file->fd), temp_file_write, temp_file))
        return FAIL_ERRNO(error, "cannot write %s", temp_file->path);
    return temp_file_finish(temp_file, error) && casefile_open(temp_file->path, file, error);
}

/* This is the one place where a worker holds a whole input, so it lets go before any run. */
static bool open_arguments(Scratch *scratch, const Signature *signature, const char *path,
                           CaseFile *file, Error *error) {
    Arena arena = {0};
    Str text, arguments;
    const char *kept,
        *name = path == scratch->temp_files[TEMP_MADE_INPUT].path ? "the input" : path;
    bool ok = fs_read_text(&arena, path, LARGEST_LOADED_CASE, &text, error) &&
              (signature_read_arguments(&arena, signature, text, &arguments, error) ||
               FAIL(error, "%s does not fit the signature: %s", name, error->message)) &&
              scratch_keep(scratch, TEMP_INPUT, arguments, &kept, error) &&
              casefile_open(kept, file, error);
    arena_free(&arena);
    if (text.size > SCANNER_WINDOW) platform_forget_peak();
    return ok;
}

bool casefile_open_input(Scratch *scratch, const Problem *problem, const char *path, CaseFile *file,
                         Error *error) {
    if (problem->signature) return open_arguments(scratch, problem->signature, path, file, error);
    return casefile_open(path, file, error) &&
           (problem->raw || casefile_clean(scratch, TEMP_INPUT, file, error));
}
