/* Finds the build of one program in the cache, or makes it there.
 *
 * A cache entry holds `program`, class files, or for a program that had to be copied, `source/`. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/path.h"
#include "compile/build.h"
#include "compile/cache.h"
#include "compile/diagnostics.h"
#include "compile/precompile.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "os/system.h"

/* ----------------------------------------------------------------------------------------------
 * Runs a program's compiler or build script into a draft of the cache, and lists what it read. */

/* The file that keeps what a compiler said about a build that succeeded. */
#define DRAFT_WARNINGS "warnings"

/* How to name a file to a tool that runs in `source/` if it was copied, and here if not. */
static const char *argument_for(const BuildJob *job, const char *draft, const BundledFile *file) {
    if (job->has_imports) return bundle_location(job->arena, &job->bundle, draft, file);
    const char *name = job->bundle.copied ? file->name : file->origin;
    return name[0] == '-' || name[0] == '@' ? str_format(job->arena, "./%s", name) : name;
}

/* It is compiled in the program's language. The user's -s would strip the line numbers. */
static bool add_sampler(const BuildJob *job, const char *draft, Command *command) {
    Arena *arena = job->arena;
    const char *path = str_format(arena, "%s/judge-sampler.%s", draft,
                                  language_extension(arena, job->bundle.language));
    command->flags = words_without(arena, command->flags, "-s");
    words_add_all(arena, &command->flags, WORDS(LINE_NUMBERS_FLAG, "-w"));
    words_add(arena, &command->sources, path);
    return fs_write(path, embedded_file(job->request->sampler), job->error);
}

/* What a header of an installed library needs besides. Sites that have one give these flags. */
static void add_library_flags(const BuildJob *job, Command *command) {
    static const struct {
        const char *header, *flags;
    } libraries[] = {
        {"gmpxx.h", "-lgmpxx -lgmp"},
        {"gmp.h", "-lgmp"},
        {"z3++.h", "-lz3"},
        {"z3.h", "-lz3"},
        {"omp.h", "-fopenmp"},
        {"Eigen/", "-idirafter/usr/include/eigen3 -idirafter/usr/local/include/eigen3"},
    };
    Arena *arena = job->arena;
    if (!language_family(job->program->language)->preprocessed) return;
    Includes includes = source_c_includes(arena, job->bundle.main->text);
    Words names = {0};
    for (size_t i = 0; i < includes.count; i++) /* one under an #if may not be installed */
        if (includes.items[i].kind == INCLUDE_ANGLED && !includes.items[i].branch_end)
            words_add(arena, &names, includes.items[i].name);
    for (size_t i = 0; i < COUNT(libraries); i++) {
        if (!words_any_starts(names, libraries[i].header)) continue;
        words_add_all(arena, &command->sources, words_split(arena, str(libraries[i].flags)));
        command->flags = words_without(arena, command->flags, "-static");
    }
}

static bool compile_command(const BuildJob *job, const Precompiled *header, const char *draft,
                            Words *words) {
    Arena *arena = job->arena;
    const Bundle *bundle = &job->bundle;
    Command command = job_command(job, draft);
    command.main = argument_for(job, draft, bundle->main);
    if (job->program->function && !job_write_driver(job, draft, &command)) return false;
    for (size_t i = 0; i < bundle->files.count; i++) {
        const BundledFile *file = &bundle->files.items[i];
        if (file->compiled)
            words_add(arena, &command.sources,
                      file == bundle->main ? command.main : argument_for(job, draft, file));
    }
    if (job->request->sampler && !add_sampler(job, draft, &command)) return false;
    add_library_flags(job, &command);
    words_add_all(arena, &command.flags, header->flags);
    words_add_all(arena, &command.flags, job->toolchain.dependency_flags);
    *words = language_expand(arena, bundle->language->compile, &command);
    return true;
}

/* A header that the scan missed, because a macro names it, may still be the user's. But a whole
 * compiler may be installed below the source's folder too. */
static bool is_own(const BuildJob *job, const char *path) {
    const char *folder = path_folder(job->arena, job->bundle.main->origin);
    const char *below = path[0] == '/' ? path_below(folder, path) : path;
    return below && !str_contains(str(below), "/include") && !fs_starts_with(path, "!<arch>") &&
           !fs_starts_with(path, "\177ELF");
}

/* Returns false if some file cannot be found again, so that the list cannot be trusted. */
static bool add_reported(BuildJob *job, const Tool *tool, const char *draft, Str printed) {
    Arena *arena = job->arena;
    MakeRules rules = dependencies_read_rules(arena, printed);
    const char *main = bundle_location(arena, &job->bundle, draft, job->bundle.main);
    const char *cache =
        str(fs_real_path(arena, job->session->cache)).data; /* its files never change */
    const char *own_draft = str(fs_real_path(arena, draft)).data;
    Words files = {0};
    bool has_main = false, all_found = true;
    for (size_t i = 0; i < rules.files.count; i++) {
        const char *path = path_join(arena, tool->folder, rules.files.items[i]);
        has_main |= strcmp(path_name(path), path_name(main)) == 0;
        if (path_below(job->worker->folder, path)) continue;
        const char *real = fs_real_path(arena, path);
        all_found &= real != NULL;
        if (!real || path_below(cache, real) || path_below(own_draft, real) ||
            words_contain(job->headers.seen, real))
            continue;
        if (path_below(draft, path)) path = real; /* it was reached through a link */
        if (is_own(job, path)) headers_add(&job->headers, path);
        words_add(arena, &files, path);
    }
    dependencies_add(arena, &job->dependencies, DEPENDENCY_OWN, job->headers.found);
    dependencies_add(arena, &job->dependencies, DEPENDENCY_FILE, files);
    dependencies_add(arena, &job->dependencies, DEPENDENCY_VARIABLE, rules.variables);
    return has_main && all_found;
}

/* Files that the command names, as in "@options", "extra.o" and "--extern a=liba.rlib". */
static void add_named(BuildJob *job, Words command, const char *draft) {
    Words files = {0};
    for (size_t i = 1; i < command.count; i++) {
        const char *word = command.items[i], *equals = strchr(word, '=');
        const char *path = equals ? equals + 1 : word + (word[0] == '@');
        const char *real = fs_kind(path) == FILE_REGULAR ? fs_real_path(job->arena, path) : NULL;
        if (real && !path_below("/dev/fd", path) && !path_below(draft, path) &&
            !words_contain(job->headers.seen, real) && !bundle_find(&job->bundle, path))
            words_add(job->arena, &files, path);
    }
    dependencies_add(job->arena, &job->dependencies, DEPENDENCY_FILE, files);
}

/* As javac's -cp and -sourcepath do. */
static bool names_search_path(Words command) {
    for (size_t i = 0; i < command.count; i++) {
        Str option = str_before(str(command.items[i]), "=");
        if (str_is(option, "-cp") || (str_starts(option, "-") && str_ends(option, "path")))
            return true;
    }
    return false;
}

static bool list_dependencies(BuildJob *job, const Tool *tool, const char *draft,
                              const ToolResult *result) {
    Arena *arena = job->arena;
    const Language *language = job->program->language;
    const Family *family = language_family(language);
    bool reported = add_reported(job, tool, draft, result->printed);
    add_named(job, tool->command, draft);
    dependencies_add(arena, &job->dependencies, DEPENDENCY_FILE, job->headers.absent);
    dependencies_add(arena, &job->dependencies, DEPENDENCY_LIBRARIES, job->headers.search.linked);
    if (!language->compile) return true;
    if (family->dependency_flags) return reported && !job->headers.embeds;
    bool reads_libraries = family->compiles_libraries && job->libraries.count;
    return str_is(str(language->self_contained), "yes") && !reads_libraries &&
           !names_search_path(tool->command) && !job->has_imports;
}

static bool keep_outcome(const BuildJob *job, const char *draft, const ToolResult *result) {
    if (result->succeeded)
        return result->said.size == 0 ||
               fs_write(path_join(job->arena, draft, DRAFT_WARNINGS),
                        diagnostics_without_folder(job->arena, draft, result->said), job->error);
    bool not_installed = result->lacks_command && !job->bundle.scripted;
    words_add_all(job->arena, &job->program->notes, job->toolchain.substitutes);
    job->program->status = not_installed ? BUILD_UNAVAILABLE : BUILD_REJECTED;
    job->program->failure =
        diagnostics_describe(job->arena, job->program, &job->bundle, draft, result);
    if (job->request->edited.data)
        job->program->failure.message = str_copy(job->arena, result->said);
    /* In the words of each version of rustc. */
    Words signs = WORDS("missing crate", "undeclared crate", "unlinked crate", "can't find crate",
                        "no external crate");
    if (words_occur_in(signs, result->said))
        failure_hint(job->arena, &job->program->failure, job->crate_advice);
    return true;
}

/* Nothing tells what a script reads. */
static bool run_script(const BuildJob *job, const char *draft, bool *tracked) {
    Arena *arena = job->arena;
    const char *folder = path_join(arena, draft, BUNDLE_FOLDER);
    *tracked = !bundle_find(&job->bundle, "build");
    if (*tracked) return true;
    Tool tool = {.command = runnable_script(arena, path_join(arena, folder, "build")),
                 .folder = folder,
                 .output_folder = draft,
                 .confined = job->session->sandboxed};
    ToolResult result;
    if (!tool_run(job->worker, tool, &result, job->error)) return false;
    chmod(path_join(arena, folder, "run"), 0755);
    return result.succeeded || keep_outcome(job, draft, &result);
}

/* Leaves the status pending if all went well. Either way it fills the job's dependencies, and
 * `*tracked` says whether those are all. */
static bool draft_fill(BuildJob *job, const Precompiled *header, const char *draft, bool *tracked) {
    Arena *arena = job->arena;
    const Bundle *bundle = &job->bundle;
    *tracked = false;
    job->dependencies = (Dependencies){0};
    if (bundle->copied && !bundle_copy(arena, bundle, draft, job->error)) return false;
    if (bundle->scripted) return run_script(job, draft, tracked);

    Tool tool = job_tool(job, draft);
    ToolResult result = {.succeeded = true};
    if (bundle->copied) tool.folder = path_join(arena, draft, BUNDLE_FOLDER);
    if (job->has_imports) tool.folder = path_folder(arena, bundle->main->origin);
    if (bundle->language->compile) {
        if (!compile_command(job, header, draft, &tool.command)) return false;
        if (!job_find_command(job, tool.command)) return true;
        if (!tool_run(job->worker, tool, &result, job->error)) return false;
        if (job->has_imports)
            result.said = str(
                str_replace(arena, result.said, "\n./", str_format(arena, "\n%s/", tool.folder)));
    }
    *tracked = list_dependencies(job, &tool, draft, &result);
    PUSH_ALL(arena, &job->dependencies, header->dependencies);
    if (!keep_outcome(job, draft, &result)) return false;
    job_review_call(job);
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Finds a build in the cache, or puts it there. */

enum { MOST_ATTEMPTS = 3 };

/* Sets `*entry` if the cache has a build that nothing has changed since. */
static void find_entry(BuildJob *job, const char **entry) {
    Arena *arena = job->arena;
    const char *cache = job->cache, *found;
    if (!dependencies_load(arena, cache, job->sources_key, &job->dependencies)) return;
    job->program->key = dependencies_key(arena, job->sources_key, job->dependencies);
    if (!cache_find(arena, cache, job->program->key, &found)) return;
    if (runnable_is_native(job->program->language) &&
        fs_size(path_join(arena, found, "program")) <= 0)
        fs_remove(found); /* someone has been tidying */
    else
        *entry = found;
}

/* What cannot be tracked gets a key that nobody will ask for again. */
static bool publish(BuildJob *job, const char *draft, bool tracked, const char **entry) {
    Arena *arena = job->arena;
    const char *cache = job->cache;
    if (!tracked) {
        hash_add(&job->program->key, str(draft));
        hash_add_number(&job->program->key, (uint64_t)system_now());
    }
    cache_find(arena, cache, job->program->key, entry);
    if (!cache_publish(draft, *entry, job->error)) return false;
    /* A build script may have written down where it ran. */
    if (job->bundle.scripted && symlink(path_name(*entry), draft) != 0)
        return FAIL_ERRNO(job->error, "cannot write %s", draft);
    return !tracked ||
           dependencies_save(arena, cache, job->sources_key, job->dependencies, job->error);
}

/* Sets `*entry`, unless the job is concluded or something that it read has changed meanwhile. */
static bool make_entry(BuildJob *job, const Precompiled *header, const char **entry) {
    Arena *arena = job->arena;
    Hash planned = job->sources_key;
    const char *draft;
    bool tracked;
    if (!cache_draft(arena, job->cache, &draft, job->error)) return false;
    job->program->compiled_now = true;
    bool ok = draft_fill(job, header, draft, &tracked);
    if (ok && job_is_pending(job)) ok = job_plan(job);
    if (ok && job_is_pending(job) && hash_equal(planned, job->sources_key)) {
        job->program->key = dependencies_key(arena, planned, job->dependencies);
        if (!dependencies_changed_since(job->dependencies, cache_draft_mark(arena, draft)))
            return publish(job, draft, tracked, entry);
    }
    fs_remove(draft);
    if (ok && precompile_was_refused(job, header)) {
        fs_remove(header->folder);
        job->program->status = BUILD_PENDING;
        job->program->failure = (Failure){0};
    }
    return ok;
}

static void list_files(const BuildJob *job) {
    Arena *arena = job->arena;
    Program *program = job->program;
    Words others = {0};
    Words helpers = WORDS("multiprocessing", "ProcessPool", "joblib", "shm_open", "sem_open");
    for (size_t i = 0; i < job->bundle.files.count; i++) {
        program->has_helpers |= words_occur_in(helpers, job->bundle.files.items[i].text);
        words_add(arena, &program->files, job->bundle.files.items[i].path);
        words_add(arena, &program->file_names, path_name(job->bundle.files.items[i].name));
    }
    for (size_t i = 0; i < job->dependencies.count; i++) {
        const Dependency *one = &job->dependencies.items[i];
        if (one->kind == DEPENDENCY_OWN)
            words_add(arena, &others, bundle_respell(arena, &job->bundle, one->name));
        else if (one->kind != DEPENDENCY_VARIABLE && !runnable_is_installed(one->name))
            words_add(arena, &program->other_inputs, one->name);
    }
    words_add_all(arena, &others, job->request->inlined);
    for (size_t i = 0; i < others.count; i++) {
        words_add(arena, &program->files, others.items[i]);
        words_add(arena, &program->file_names, path_name(others.items[i]));
        Arena texts = {0};
        program->has_helpers |=
            words_occur_in(helpers, fs_contents(&texts, others.items[i], LARGEST_SOURCE_FILE));
        arena_free(&texts);
    }
}

static void add_warnings(const BuildJob *job, const char *entry) {
    Arena *arena = job->arena;
    Str said = {0};
    Error ignored;
    if (job->request->role != ROLE_SOLUTION || !job->program->language) return;
    if (fs_read(arena, path_join(arena, entry, DRAFT_WARNINGS), MIB, &said, &ignored))
        said = diagnostics_respell(arena, &job->bundle, said);
    job->program->warnings_asked_for = job->toolchain.warnings_asked_for;
    job->program->warnings =
        diagnostics_choose_warnings(arena, &job->bundle, said, job->toolchain.warnings_asked_for);
}

static BuildJob new_job(Worker *worker, const Session *session, Program *program, Error *error) {
    return (BuildJob){.worker = worker,
                      .arena = worker->arena,
                      .session = session,
                      .request = program->request,
                      .program = program,
                      .error = error};
}

static bool compile(BuildJob job, bool waits) {
    Program *program = job.program;
    const char *entry = NULL;
    job.cache = job.session->cache;
    if (job.request->edited.data && !janitor_folder(&job.cache, job.error)) return false;
    if (!job_plan(&job)) return false;
    if (job_is_pending(&job)) find_entry(&job, &entry);
    for (int attempt = 0; attempt < MOST_ATTEMPTS && !entry && job_is_pending(&job); attempt++) {
        Precompiled header;
        job_scan(&job);
        if (!job_is_pending(&job)) break;
        if (!precompile_find(&job, &header)) return false;
        program->lacked_header = header.folder ? NULL : header.name;
        program->lacked_header_key = header.key;
        if (program->lacked_header && waits) return true;
        if (!make_entry(&job, &header, &entry)) return false;
    }
    list_files(&job);
    if (entry) {
        add_warnings(&job, entry);
        return runnable_describe(&job, entry);
    }
    if (job_is_pending(&job))
        job_conclude(&job, BUILD_BROKEN, "it keeps changing while it is compiled; try again");
    return true;
}

bool build_here(Worker *worker, const Session *session, bool waits, Program *program,
                Error *error) {
    if (!compile(new_job(worker, session, program, error), waits)) return false;
    const char *clang = program->failure.cause == CAUSE_NEEDS_CLANG
                            ? fs_find_command(worker->arena, "clang++")
                            : NULL;
    if (!clang) return true;

    Program second = {.request = program->request};
    BuildJob job = new_job(worker, session, &second, error);
    job.compiler = clang;
    if (!compile(job, false)) return false;
    if (second.status != BUILD_READY) return true;
    second.lacked_header = NULL; /* it would be precompiled by the usual compiler */
    words_format(worker->arena, &second.notes,
                 "%s was built with clang++, since GCC cannot capture its array of variable length",
                 second.request->source.path);
    *program = second;
    return true;
}

bool build_header_here(Worker *worker, const Session *session, const BuildRequest *request,
                       Error *error) {
    Program program = {.request = request};
    BuildJob job = new_job(worker, session, &program, error);
    Precompiled header;
    if (!job_plan(&job)) return false;
    if (job_is_pending(&job)) job_scan(&job);
    if (!job_is_pending(&job)) return true;
    if (!precompile_find(&job, &header)) return false;
    return !header.name || header.folder || precompile_make(&job, &header);
}
