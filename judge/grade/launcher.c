/* Starts a Python or Java program through a launcher of ours, in the program's own runtime. */
#include "grade/launcher.h"

#include "base/embedded.h"
#include "base/path.h"
#include "compile/cache.h"
#include "compile/compile.h"
#include "os/fs.h"
#include "os/warm.h"

/* Python makes a script's folder the first place to import from, so it gets an empty one. */
static bool place_script(Scratch *scratch, const char *file, Words *words, Error *error) {
    const char *folder = path_join(scratch->arena, scratch->worker->folder, "launchers");
    const char *path = path_join(scratch->arena, folder, path_name(file));
    words_add(scratch->arena, words, path);
    return fs_kind(path) == FILE_REGULAR || (fs_make_folder(scratch->arena, folder, error) &&
                                             fs_write(path, embedded_file(file), error));
}

/* On the boot class path it is visible to every class, and the program's own path stays as it is.
 */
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
    if (!compile_program(&builder, scratch->session, HEADER_DO_WITHOUT, &built, error))
        return false;
    const char *classes;
    if (built.status != BUILD_READY ||
        !cache_find(arena, scratch->session->cache, built.key, &classes))
        return true;
    words_format(arena, words, "-Xbootclasspath/a:%s", classes);
    words_add(arena, words, path_stem(arena, file));
    return true;
}

bool launcher_command(Scratch *scratch, const Launcher *launcher, const Program *program,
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
    if (!launcher_command(scratch, launcher, program, &command, error)) return false;
    for (size_t i = 0; i < command.count; i++)
        words_add(lasting, &kept, str_copy(lasting, str(command.items[i])));
    if (kept.count) known->warm = warm_new(lasting, kept, scratch->worker->folder);
    return true;
}

bool launcher_run(Scratch *scratch, const Program *program, const Launch *launch, RunResult *result,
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
