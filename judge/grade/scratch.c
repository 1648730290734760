/* What a worker runs built programs with: folders to run them in, files for what they print, and
 * launchers that start them warm. */
#include "grade/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clean.h"
#include "base/embedded.h"
#include "base/path.h"
#include "compile/build.h"
#include "compile/cache.h"
#include "function/signature.h"
#include "os/fs.h"
#include "os/platform.h"
#include "os/warm.h"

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

/* Everything for one run in `folder`. Text that is checked for a site gets no library paths. */
static Words environment_for_run(const Scratch *scratch, const Program *program,
                                 const char *folder) {
    Arena *arena = scratch->arena;
    Words words = {0};
    words_add_all(arena, &words, program->environment);
    for (size_t i = 0; i < scratch->runtime_paths.count; i++)
        merge(arena, &words, scratch->runtime_paths.items[i]);
    bool stands_alone = program->request->text.data != NULL;
    for (size_t i = 0; !stands_alone && i < scratch->library_paths.count; i++)
        merge(arena, &words, scratch->library_paths.items[i]);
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
    if (worker->state) return worker->state;
    Scratch *scratch = NEW(worker->lasting, Scratch, 1);
    *scratch = (Scratch){.worker = worker, .arena = worker->arena, .session = session};
    for (size_t i = 0; i < COUNT(runtime_paths); i++)
        add_path(worker->lasting, &scratch->runtime_paths, runtime_paths[i]);
    for (size_t i = 0; i < COUNT(library_paths); i++)
        add_path(worker->lasting, &scratch->library_paths, library_paths[i]);
    worker->state = scratch;
    return scratch;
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

Launch scratch_launch(Scratch *scratch, const Program *program, Limits limits, const char *folder,
                      Words arguments) {
    Arena *arena = scratch->arena;
    bool sanitized = program->sanitizing != SANITIZE_NONE;
    int64_t memory = limits.memory_bytes;
    Launch launch = {
        .environment = environment_for_run(scratch, program, folder),
        .folder = folder,
        .input = -1,
        .access = {.confined = scratch->session->sandboxed,
                   .reads_anywhere = program->reads_anywhere,
                   .has_helpers = program->has_helpers},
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

bool scratch_launch_afresh(Scratch *scratch, const Program *program, Limits limits, Words arguments,
                           const char *case_files, Launch *launch, Error *error) {
    const char *folder;
    if (!scratch_work_dir(scratch, WORK_DIR_SOLUTION, &folder, error)) return false;
    *launch = scratch_launch(scratch, program, limits, folder, arguments);
    return (!program->own_files || fs_copy(scratch->arena, program->own_files, folder, error)) &&
           (!case_files || fs_copy(scratch->arena, case_files, folder, error));
}

Verdict scratch_decide(Scratch *scratch, const Program *program, Limits limits, RunResult run,
                       Failure *detail) {
    const char *sign = program->language ? program->language->out_of_memory : NULL;
    run.heap_exhausted = sign && (run.signal || run.status) && str_contains(run.errors, sign);
    Limits enforced = enforced_limits(program, limits);
    Verdict verdict = verdict_decide(&run, &enforced);
    *detail = (Failure){0};
    if (verdict != VERDICT_ACCEPTED) *detail = verdict_describe(scratch->arena, &run, &limits);
    if (verdict_is_too_costly(verdict) && program->instrumented && !program->sanitizing)
        failure_explain(
            scratch->arena, detail,
            "your flags add a sanitizer, which takes several times the time and memory; use --sanitize instead, which raises the limits");
    return verdict;
}

/* ----------------------------------------------------------------------------------------------
 * Starts a Python or Java program through a launcher of ours, in the program's own runtime. */

/* Python makes a script's folder the first place to import from, so it gets an empty one. */
static bool place_script(Scratch *scratch, const char *file, Words *words, Error *error) {
    const char *folder = path_join(scratch->arena, scratch->worker->folder, "launchers");
    const char *path = path_join(scratch->arena, folder, path_name(file));
    words_add(scratch->arena, words, path);
    return fs_kind(path) == FILE_REGULAR || (fs_make_folder(scratch->arena, folder, error) &&
                                             fs_write(path, embedded_file(file), error));
}

/* On the boot class path every class sees it, and the program's own path stays as it is. */
static bool place_class(Scratch *scratch, const Program *program, const char *file, Words *words,
                        Error *error) {
    Arena *arena = scratch->arena;
    BuildRequest request = {.problem = program->request->problem,
                            .source = {.path = path_name(file), .language = "java"},
                            .role = ROLE_GENERATOR,
                            .text = embedded_file(file)};
    Program built = {.request = &request};
    Worker builder = *scratch->worker;
    builder.state = NULL;
    if (!build_here(&builder, scratch->session, false, &built, error)) return false;
    const char *classes;
    if (built.status != BUILD_READY ||
        !cache_find(arena, scratch->session->cache, built.key, &classes))
        return true;
    words_format(arena, words, "-Xbootclasspath/a:%s", classes);
    words_add(arena, words, path_stem(arena, file));
    return true;
}

bool scratch_launcher_command(Scratch *scratch, const Launcher *launcher, const Program *program,
                              Words *command, Error *error) {
    Arena *arena = scratch->arena;
    bool is_class = language_family(program->language)->id == FAMILY_JAVA;
    Words own = program->command, start = {0};
    *command = (Words){0};
    if (!launcher->file || own.count < 2) return true;
    if (is_class ? !place_class(scratch, program, launcher->file, &start, error)
                 : !place_script(scratch, launcher->file, &start, error))
        return false;
    if (start.count == 0) return true;
    words_add_all(arena, command, (Words){.items = own.items, .count = own.count - 1});
    words_add_all(arena, command, words_split(arena, str(launcher->options)));
    words_add_all(arena, command, start);
    words_add(arena, command, own.items[own.count - 1]);
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Chooses between a cold and a warm start for each run of a built program. */

/* Starting a launcher costs more than one cold run, so a program that runs once does without. */
enum { COLD_RUNS = 1 };

static const Launcher launchers[FAMILY_COUNT] = {
    [FAMILY_PYTHON] = {.file = "os/support/warm_launcher.py"},
    [FAMILY_JAVA] = {.file = "os/support/WarmLauncher.java"},
};

typedef struct WarmProgram {
    Hash key;
    int64_t runs;
    Warm *warm; /* NULL while it starts cold */
    struct WarmProgram *next;
} WarmProgram;

/* Everything that is fixed once a launcher has started. */
static Hash identify(const Program *program, const Launch *launch) {
    Hash key = program->key;
    hash_add_words(&key, program->command);
    hash_add(&key, str(launch->folder));
    hash_add_number(&key, (uint64_t)launch->limits.memory_bytes);
    hash_add_number(&key, (uint64_t)launch->limits.output_bytes);
    hash_add_number(&key, launch->output.write != NULL);
    return key;
}

static WarmProgram *find_or_add(Scratch *scratch, Hash key) {
    for (WarmProgram *known = scratch->warm_programs; known; known = known->next)
        if (hash_equal(known->key, key)) return known;
    WarmProgram *added = NEW(scratch->worker->lasting, WarmProgram, 1);
    *added = (WarmProgram){.key = key, .next = scratch->warm_programs};
    scratch->warm_programs = added;
    return added;
}

static bool make_warm(Scratch *scratch, const Launcher *launcher, const Program *program,
                      WarmProgram *known, Error *error) {
    Arena *lasting = scratch->worker->lasting;
    Words command, kept = {0};
    if (!scratch_launcher_command(scratch, launcher, program, &command, error)) return false;
    for (size_t i = 0; i < command.count; i++)
        words_add(lasting, &kept, str_copy(lasting, str(command.items[i])));
    if (kept.count) known->warm = warm_new(lasting, kept, scratch->worker->folder);
    return true;
}

bool scratch_run(Scratch *scratch, const Program *program, const Launch *launch, RunResult *result,
                 Error *error) {
    const Launcher *launcher = &launchers[language_family(program->language)->id];
    if (!scratch->may_start_warm || !launcher->file)
        return process_run(scratch->arena, launch, result, error);
    WarmProgram *known = find_or_add(scratch, identify(program, launch));
    if (known->runs == 0 && !make_warm(scratch, launcher, program, known, error)) return false;
    known->runs++;
    if (!known->warm || known->runs <= COLD_RUNS)
        return process_run(scratch->arena, launch, result, error);
    size_t own = program->command.count;
    Words arguments = {.items = launch->command.items + own, .count = launch->command.count - own};
    return warm_run(scratch->arena, known->warm, launch, arguments, result, error);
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
