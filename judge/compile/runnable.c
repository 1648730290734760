/* Works out how to run what a build has made, and what it may read. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "compile/elf.h"
#include "compile/job.h"
#include "language/site.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "os/system.h"

bool runnable_is_native(const Language *language) {
    return language && str_starts(str(language->run), "{executable}");
}

/* A script without a #! line is meant for the shell. */
Words runnable_script(Arena *arena, const char *path) {
    Words command = {0};
    if (!fs_starts_with(path, "#!") && !fs_starts_with(path, "\177ELF"))
        words_add(arena, &command, "/bin/sh");
    words_add(arena, &command, path);
    return command;
}

bool runnable_is_installed(const char *path) {
    return path_below("/usr", path) || path_below("/lib", path) || path_below("/Library", path);
}

/* Makes these `parts` readable of what PREFIX/bin/COMMAND belongs to, even if it is a link. */
static void allow_installation(const BuildJob *job, const char *command, const char *parts) {
    Arena *arena = job->arena;
    Words commands = WORDS(command, str(fs_real_path(arena, command)).data),
          names = words_split(arena, str(parts));
    for (size_t i = 0; i < commands.count; i++) {
        const char *prefix = path_folder(arena, path_folder(arena, commands.items[i]));
        if (str_contains(str(prefix), "/lib/")) /* a JVM inside a larger installation */
            words_format(arena, &job->program->readable, "%.*s/lib",
                         STR_ARGS(str_before(str(prefix), "/lib/")));
        for (size_t j = 0; j < names.count; j++)
            words_add_new(arena, &job->program->readable, path_join(arena, prefix, names.items[j]));
    }
}

/* A shared library outside the system's folders must be readable too. The linker has named them. */
static void allow_libraries(const BuildJob *job) {
    Arena *arena = job->arena;
    Words *readable = &job->program->readable;
    bool is_dynamic = !words_contain(job->flags, "-static");
    for (size_t i = 0; i < job->dependencies.count; i++) {
        const char *name = job->dependencies.items[i].name;
        const char *real = str_ends(str(name), ".so") ? fs_real_path(arena, name) : NULL;
        if (real && !runnable_is_installed(real)) words_add_new(arena, readable, real);
        is_dynamic |= real != NULL;
    }
    if (!is_dynamic) return;
    for (Str rest = str(system_variable("LD_LIBRARY_PATH")), one; str_next_piece(&rest, ':', &one);)
        if (str_starts(one, "/")) words_add(arena, readable, str_copy(arena, one));
    if (job->toolchain.compiler.count)
        allow_installation(job, job->toolchain.compiler.items[0], "lib lib64");
}

/* A text for a site may read its runtime, its libraries and itself, and nothing else of the user's.
 * Of a runtime that we do not know, we cannot tell where its files are. */
static void allow_only_runtime(const BuildJob *job, const char *entry) {
    Arena *arena = job->arena;
    Program *program = job->program;
    if (!job->request->text.data || language_family(program->language)->id == FAMILY_OTHER) return;
    program->reads_anywhere = false;
    Words places = words_split(arena, STR("/etc /sys /usr/share /snap /gnu/store /home/linuxbrew"));
    const char *home = system_variable("HOME");
    if (home) words_add(arena, &places, path_join(arena, home, ".local/lib"));
    words_add_all(arena, &program->readable, places);
    words_add_all(arena, &program->readable, job->libraries);
    words_add(arena, &program->readable, entry);
    allow_libraries(job);
    allow_installation(job, program->command.items[0],
                       "bin lib lib64 lib_pypy lib-python conf share pyvenv.cfg");
}

static void describe_executable(const BuildJob *job, const char *executable) {
    if (fs_kind(executable) != FILE_REGULAR) {
        job_conclude(job, BUILD_BROKEN, "the compiler made no program; check its flags");
        return;
    }
    char start[ELF_START_BYTES];
    job->program->static_bytes = elf_static_bytes(fs_read_start(executable, start, sizeof start));
    job->program->instrumented = words_any_starts(job->flags, "-fsanitize=");
    words_add(job->arena, &job->program->readable, executable);
    allow_libraries(job);
}

/* A list of folders cannot spell a colon, so an entry with one in its path goes through a link. */
static bool without_colon(const BuildJob *job, const char **entry) {
    const char *temporary;
    if (!strchr(*entry, ':')) return true;
    if (!janitor_folder(&temporary, job->error)) return false;
    const char *link = path_join(job->arena, temporary, path_name(*entry));
    if (symlink(*entry, link) != 0 && errno != EEXIST)
        return FAIL_ERRNO(job->error, "cannot write %s", link);
    *entry = link;
    return true;
}

bool runnable_describe(const BuildJob *job, const char *entry) {
    Arena *arena = job->arena;
    Program *program = job->program;
    const Bundle *bundle = &job->bundle;
    const Language *language = bundle->language;
    program->status = BUILD_READY;
    program->reads_anywhere = !runnable_is_native(language);
    if (program->request->problem->policy.programs_see_own_files && bundle->copied &&
        bundle->files.count > 1)
        program->own_files = path_join(arena, entry, BUNDLE_FOLDER);
    if (bundle->scripted) {
        const char *script = path_join(arena, entry, BUNDLE_FOLDER "/run");
        program->command = runnable_script(arena, script);
        if (fs_kind(script) != FILE_REGULAR)
            job_conclude(job, BUILD_REJECTED, "its build script made no file called run");
        return true;
    }
    program->native = runnable_is_native(language);
    if (!program->native && !without_colon(job, &entry)) return false;

    Command command = job_command(job, entry);
    const Site *site = role_solves(job->request->role) ? job->request->problem->site : NULL;
    const SiteLanguage *on_site = site_language(site, program->language->name);
    command.run_flags = words_split(arena, str(on_site->run_flags));
    command.libraries = job->libraries;
    command.main = bundle->main_class ? bundle->main_class
                                      : bundle_location(arena, bundle, entry, bundle->main);
    if (job->driver.main_class) command.main = job->driver.main_class;
    if (job->driver.link == DRIVER_LOADS_SOLUTION)
        command.main = path_join(arena, entry, job->driver.files.items[0].name);
    words_add(arena, &command.sources, command.main);
    program->command = language_expand(arena, language->run, &command);
    words_add_all(arena, &program->command, words_split(arena, str(on_site->arguments)));
    program->environment = language_expand(arena, language->environment, &command);
    if (job->request->local) {
        program->command =
            job_local_words(arena, program->command, 1, language_family(language)->local_run_flag);
        program->environment = job_local_words(arena, program->environment, 0, "LOCAL=1");
    }
    const char *variable = language_family(language)->library_variable;
    if (program->native) {
        describe_executable(job, command.executable);
    } else if (job_find_command(job, program->command)) {
        allow_only_runtime(job, entry);
        if (variable && job->libraries.count)
            words_format(arena, &program->environment, "%s=%s", variable,
                         words_join(arena, job->libraries, ":"));
    }
    return true;
}
