/* Runs a solution once as its author would by hand: directly, or in a debugger. */
#include "exec/by_hand.h"

#include <sys/stat.h>

#include "base/embedded.h"
#include "base/path.h"
#include "compile/cache.h"
#include "explain/explain.h"
#include "grade/scratch.h"
#include "language/language.h"
#include "os/fs.h"
#include "os/janitor.h"

typedef struct {
    const ByHand *hand;
    const char *copy;
} Conversion;

static bool convert(Worker *worker, void *job, Error *error) {
    const Conversion *conversion = job;
    const ByHand *hand = conversion->hand;
    CaseFile file = NO_CASE_FILE;
    bool ok = casefile_open_input(scratch_of(worker, hand->session), hand->jury->problem,
                                  hand->input.input, &file, error) &&
              fs_copy(worker->arena, file.path, conversion->copy, error);
    fs_close(&file.fd);
    return ok;
}

/* How to start it. A case's input is in the form that `run` would give the program. */
static bool plan(const ByHand *hand, Foreground *foreground, Error *error) {
    Arena *arena = hand->session->arena;
    const Program *solution = hand->solution;
    const char *folder;
    *foreground = (Foreground){.environment = solution->environment,
                               .input = hand->input.input,
                               .stack_bytes = program_limits(solution).memory_bytes};
    words_add_all(arena, &foreground->command, solution->command);
    words_add_all(arena, &foreground->command, hand->arguments);
    if (hand->input.fault) return FAIL(error, "%s", hand->input.fault);
    if (!hand->input.input || hand->input_as_it_is) return true;

    if (!janitor_folder(&folder, error)) return false;
    Conversion conversion = {hand, path_join(arena, folder, "input")};
    foreground->input = conversion.copy;
    return pool_run_one(arena, convert, NULL, &conversion, error);
}

static bool can_explain(const ByHand *hand) {
    return hand->session->explaining &&
           language_family(hand->solution->language)->undefined_behaviour &&
           !hand->solution->sanitizing;
}

bool by_hand_run(ByHand *hand, RunResult *result, Error *error) {
    Foreground foreground;
    const char *folder;
    if (!plan(hand, &foreground, error) || !janitor_folder(&folder, error)) return false;
    if (!foreground.input && can_explain(hand)) {
        foreground.record = path_join(hand->session->arena, folder, "recorded");
        hand->input.input = foreground.record;
    }
    return foreground_run(&foreground, result, error);
}

/* The program gets the same input again, with no interactor: its replies are in the recording. */
bool by_hand_explain(const ByHand *hand, const RunResult *result, Failure *failure, Error *error) {
    if (!result->signal || !can_explain(hand) || fs_kind(hand->input.input) != FILE_REGULAR)
        return true;
    Problem problem = *hand->jury->problem;
    problem.interactive = false;
    Case one = hand->input;
    CaseSettings settings = {.solution_arguments = hand->arguments};
    one.answer = NULL;
    one.any_answer = true;
    if (hand->arguments.count) one.settings = &settings;
    CaseResult crash = {
        .verdict = VERDICT_RUNTIME_ERROR, .cpu_us = result->cpu_us, .detail = *failure};
    if (!explain_result(hand->session, &(Jury){.problem = &problem}, hand->solution,
                        (Cases){&one, 1, 1}, &(Result){.cases = {&crash, 1, 1}}, error))
        return false;
    *failure = crash.detail;
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Opens a debugger on a solution, with its stdin on a case. */

/* Each fills `command`. `run` in the debugger then starts the program on the input. */

static bool native_command(Arena *arena, const Foreground *program, Words *command, Error *error) {
    const char *gdb = fs_find_command(arena, "gdb"), *lldb = fs_find_command(arena, "lldb");
    const char *input = program->input ? fs_absolute(arena, program->input) : NULL;
    if (gdb) {
        Buffer arguments = {.arena = arena};
        buffer_text(&arguments, "set args");
        for (size_t i = 1; i < program->command.count; i++)
            buffer_format(&arguments, " %s", shell_quote(arena, program->command.items[i]));
        if (input) buffer_format(&arguments, " < %s", shell_quote(arena, input));
        words_add_all(arena, command,
                      WORDS(gdb, "-q", "-return-child-result", "-ex", arguments.data,
                            program->command.items[0]));
        return true;
    }
    if (!lldb) return FAIL(error, "no debugger was found; install gdb or lldb");
    words_add(arena, command, lldb);
    if (input) {
        words_add(arena, command, "-o");
        words_format(arena, command, "settings set target.input-path \"%s\"", input);
    }
    words_add(arena, command, "--");
    words_add_all(arena, command, program->command);
    return true;
}

/* Our script goes between the interpreter's options and the program's own script. */
static bool python_command(Arena *arena, const Foreground *program, Words *command, Error *error) {
    const char *folder;
    if (!janitor_folder(&folder, error)) return false;
    const char *launcher = path_join(arena, folder, "debug.py");
    bool placed = false;
    for (size_t i = 0; i < program->command.count; i++) {
        const char *word = program->command.items[i];
        if (i > 0 && !placed && fs_kind(word) == FILE_REGULAR) {
            words_add(arena, command, launcher);
            words_add(arena, command, program->input ? program->input : "/dev/stdin");
            placed = true;
        }
        words_add(arena, command, word);
    }
    return fs_write(launcher, embedded_file("exec/support/debug.py"), error);
}

/* jdb starts HOME/bin/java with its own options and the main class, and keeps that process's stdin
 * for itself. So HOME is a folder of ours, whose java is the program's command on the input. */
static bool java_command(Arena *arena, const Program *solution, const Foreground *program,
                         Words *command, Error *error) {
    const char *home, *jdb = path_join(arena, path_folder(arena, program->command.items[0]), "jdb");
    if (!fs_is_executable(jdb))
        return FAIL(error, "jdb was not found beside java; install a whole JDK");
    if (!program->input)
        return FAIL(error, "jdb needs the input in a file; use -c CASE or --input FILE");
    if (!janitor_folder(&home, error)) return false;

    Buffer script = {.arena = arena};
    buffer_text(&script, "#!/bin/sh\nexec");
    size_t last = program->command.count - 1;
    for (size_t i = 0; i < last; i++)
        buffer_format(&script, " %s", shell_quote(arena, program->command.items[i]));
    buffer_format(&script, " \"$@\" <%s\n", shell_quote(arena, fs_absolute(arena, program->input)));
    const char *java = path_join(arena, home, "bin/java");
    /* jdb looks for the source under the name that it was compiled by. */
    if (!fs_make_folder(arena, path_folder(arena, java), error) ||
        !fs_write(java, buffer_str(&script), error) ||
        !fs_copy(arena, solution->files.items[0],
                 path_join(arena, home, solution->file_names.items[0]), error))
        return false;
    chmod(java, 0700);

    const char *launch = str_format(arena, "com.sun.jdi.CommandLineLaunch:home=%s,main=%s", home,
                                    program->command.items[last]);
    words_add_all(arena, command, WORDS(jdb, "-sourcepath", home, "-connect", launch));
    return true;
}

static bool choose_command(Arena *arena, const Program *solution, const Foreground *program,
                           Words *command, Error *error) {
    FamilyId family = language_family(solution->language)->id;
    if (solution->native) return native_command(arena, program, command, error);
    if (family == FAMILY_PYTHON) return python_command(arena, program, command, error);
    if (family == FAMILY_JAVA) return java_command(arena, solution, program, command, error);
    return FAIL(
        error,
        "%s cannot be debugged here: judge opens gdb or lldb for compiled programs, pdb for Python and jdb "
        "for Java; `judge exec` runs it once",
        solution->request->source.path);
}

bool by_hand_debug(const ByHand *hand, RunResult *result, Error *error) {
    Arena *arena = hand->session->arena;
    Foreground foreground;
    Words command = {0};
    if (!plan(hand, &foreground, error) ||
        !choose_command(arena, hand->solution, &foreground, &command, error))
        return false;
    foreground.command = command;
    foreground.input = NULL;
    foreground.owns_interrupt = true;
    return foreground_run(&foreground, result, error);
}

/* ----------------------------------------------------------------------------------------------
 * Remembers, in the cache, which case a solution failed last. */

#define FILE_NAME "last-failure"

static Hash key_of(Arena *arena, const char *source) {
    Hash key = hash_of(STR(FILE_NAME));
    hash_add(&key, str(fs_real_path(arena, source)));
    return key;
}

void by_hand_remember_case(const Session *session, const char *source, const char *case_name) {
    const char *entry;
    Error forgotten;
    cache_keep_file(session->arena, session->cache, key_of(session->arena, source), FILE_NAME,
                    str(case_name), &entry, &forgotten);
}

const char *by_hand_recall_case(const Session *session, const char *source) {
    Arena *arena = session->arena;
    const char *entry;
    Str name;
    Error forgotten;
    bool known = cache_find(arena, session->cache, key_of(arena, source), &entry) &&
                 fs_read(arena, path_join(arena, entry, FILE_NAME), LARGEST_SETTINGS_FILE, &name,
                         &forgotten);
    return known ? name.data : NULL;
}

const char *by_hand_keep_file(const Session *session, const char *name, Str text) {
    Arena *arena = session->arena;
    Hash key = hash_of(str(name));
    const char *entry;
    Error lost;
    hash_add(&key, text);
    return cache_keep_file(arena, session->cache, key, name, text, &entry, &lost)
               ? fs_real_path(arena, path_join(arena, entry, name))
               : NULL;
}
