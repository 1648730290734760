/* Plans the build of one program: its files, its compiler and its flags. */
#include "compile/job.h"

#include <string.h>

#include "base/bounds.h"
#include "base/embedded.h"
#include "base/path.h"
#include "os/fs.h"
#include "os/system.h"

Words job_local_words(Arena *arena, Words words, size_t at, const char *local) {
    Words kept = {0};
    for (size_t i = 0; i <= words.count; i++) {
        if (i == at && local) words_add(arena, &kept, local);
        if (i == words.count) break;
        Str word = str(words.items[i]);
        if (str_contains(word, "/") || !str_contains(word, "ONLINE_JUDGE"))
            words_add(arena, &kept, word.data);
        else if (kept.count && str_has_word(STR("-D --cfg"), kept.items[kept.count - 1]))
            kept.count--; /* the flag that it was the value of */
    }
    return kept;
}

void job_conclude(const BuildJob *job, BuildStatus status, const char *format, ...) {
    Buffer message = {.arena = job->arena};
    va_list values;
    va_start(values, format);
    buffer_vformat(&message, format, values);
    va_end(values);
    job->program->status = status;
    job->program->failure.message = message.data;
}

bool job_is_pending(const BuildJob *job) {
    return job->program->status == BUILD_PENDING;
}

static void conclude_unknown(const BuildJob *job) {
    const Source *source = &job->request->source;
    const char *name = source->language ? source->language : path_extension(source->path);
    const char *what = !*name ? "its language"
                       : source->language
                           ? str_format(job->arena, "the language %s", name)
                           : str_format(job->arena, "the language of .%s files", name);
    job_conclude(job, BUILD_UNAVAILABLE, "%s is not known; add it to languages.conf", what);
}

static void add_late_folder(BuildJob *job, const char *folder) {
    const char *real = fs_real_path(job->arena, folder);
    if (real) words_add_new(job->arena, &job->flags, str_format(job->arena, "-idirafter%s", real));
}

static void choose_flags(BuildJob *job) {
    const BuildRequest *request = job->request;
    words_add_all(job->arena, &job->flags, job->toolchain.flags);
    const Family *family = language_family(job->program->language);
    if (family->preprocessed)
        words_add_all(job->arena, &job->flags, request->problem->compile_flags);
    if (request->local) job->flags = job_local_words(job->arena, job->flags, 0, family->local_flag);
    if (request->edited.data && family->preprocessed) words_add(job->arena, &job->flags, "-w");
    if (request->debuggable)
        words_add_all(job->arena, &job->flags, words_split(job->arena, str(family->debug_flags)));
    if (!family->preprocessed || request->text.data ||
        (role_solves(request->role) && !job->bundle.copied))
        return;
    /* A copy still finds what lies beside the original, and a checker finds <testlib.h>. */
    add_late_folder(job, path_folder(job->arena, job->bundle.main->path));
    add_late_folder(job, request->problem->folder);
}

/* No part of it depends on how the user spelled a path. */
static Hash key_of_sources(const BuildJob *job) {
    const Bundle *bundle = &job->bundle;
    Hash key = job->toolchain.key;
    for (size_t i = 0; i < bundle->files.count; i++) {
        const BundledFile *file = &bundle->files.items[i];
        hash_add(&key, str(bundle->copied ? file->name : file->origin));
        hash_add(&key, file->text);
    }
    hash_add_words(&key, job->flags);
    hash_add_words(&key, job->libraries);
    hash_add_number(&key, bundle->copied);
    hash_add_number(&key, role_solves(job->request->role));
    if (job->request->sampler) hash_add(&key, embedded_file(job->request->sampler));
    for (size_t i = 0; i < job->driver.files.count; i++)
        hash_add(&key, job->driver.files.items[i].text);
    return key;
}

static void note_missing_libraries(const BuildJob *job) {
    const Language *language = job->program->language;
    if (language->library.count && !language_family(language)->library_variable)
        words_format(job->arena, &job->program->notes,
                     "languages.conf: `library` has no effect for %s", language->name);
    for (size_t i = 0; !job->request->text.data && i < language->library.count; i++)
        if (fs_kind(job->libraries.items[i]) == FILE_MISSING)
            words_format(job->arena, &job->program->notes,
                         "languages.conf: the %s library %s does not exist", language->name,
                         job->libraries.items[i]);
}

/* With PYTHON=pypy3 the commands are still those of the bundle's language, but it is PyPy that
 * runs. */
static void recognize_variant(const BuildJob *job) {
    if (job->toolchain.compiler.count == 0) return;
    const char *compiler = str(fs_real_path(job->arena, job->toolchain.compiler.items[0])).data;
    const Language *variant =
        language_variant(job->session->languages, job->program->language, str(path_name(compiler)));
    if (variant) job->program->language = variant;
}

void job_scan(BuildJob *job) {
    Arena *arena = job->arena;
    const Language *language = job->program->language;
    const char *source = job->request->source.path;
    Headers *headers = &job->headers;
    *headers = (Headers){.arena = arena, .language = language};
    if (!language || job->request->text.data) return;

    Command command = job_command(job, "");
    headers->search =
        search_path_of(arena, language, language_expand(arena, language->compile, &command));
    /* Python looks beside the main file, whichever file imports. */
    if (language_family(language)->imports_neighbours)
        words_add(arena, &headers->search.quoted, path_folder(arena, job->bundle.main->origin));
    for (size_t i = 0; i < job->bundle.files.count; i++)
        words_add(arena, &headers->seen,
                  str(fs_real_path(arena, job->bundle.files.items[i].path)).data);
    for (size_t i = 0; i < headers->search.forced.count; i++) {
        Include forced = {.kind = INCLUDE_QUOTED, .name = headers->search.forced.items[i]};
        const char *found = headers_locate(headers, "command line", &forced);
        if (found) headers_add(headers, found);
    }
    for (size_t i = 0; i < job->bundle.files.count; i++) {
        const BundledFile *file = &job->bundle.files.items[i];
        headers_scan(headers, file->origin, file->text);
    }
    if (headers->special)
        job_conclude(job, BUILD_REJECTED, "%s includes %s, which is not a regular file", source,
                     bundle_respell(arena, &job->bundle, headers->special));
    else if (headers->oversized)
        job_conclude(job, BUILD_BROKEN,
                     "%s includes %s, which is larger than the %s that a source may be", source,
                     bundle_respell(arena, &job->bundle, headers->oversized),
                     size_text(arena, LARGEST_SOURCE_FILE));
}

Command job_command(const BuildJob *job, const char *folder) {
    Command command = {.compiler = job->toolchain.compiler,
                       .executable = path_join(job->arena, folder, "program"),
                       .folder = folder,
                       .home = system_variable("HOME"),
                       .memory_bytes = program_limits(job->program).memory_bytes};
    words_add_all(job->arena, &command.flags, job->flags);
    return command;
}

Tool job_tool(const BuildJob *job, const char *draft) {
    const char *variable = language_family(job->program->language)->library_variable;
    return (Tool){.folder = ".",
                  .output_folder = draft,
                  .variable = variable,
                  .value =
                      job->libraries.count ? words_join(job->arena, job->libraries, ":") : NULL,
                  .keeps_output_apart = job->toolchain.dependency_flags.count > 0,
                  .keeps_all_errors = job->request->edited.data != NULL};
}

bool job_find_command(const BuildJob *job, Words command) {
    Arena *arena = job->arena;
    const char **words = command.items, *name = command.count ? words[0] : "", *found = NULL;
    if (!strchr(name, '/') && job->toolchain.compiler.count) /* the java that goes with javac */
        found = path_join(arena, path_folder(arena, job->toolchain.compiler.items[0]), name);
    if (!found || !fs_is_executable(found)) found = fs_find_command(arena, name);
    if (found && command.count) {
        words[0] = found;
        return true;
    }
    job_conclude(job, BUILD_UNAVAILABLE,
                 "\"%s\", which %s programs need, was not found; install it", name,
                 job->program->language->name);
    return false;
}

static bool plan_language(BuildJob *job) {
    Program *program = job->program;
    const BuildRequest *request = job->request;
    if (program->language->sanitizer_flags) program->sanitizing = request->sanitizing;
    if (!toolchain_find(job)) return false;
    if (!job_is_pending(job)) return true;
    job->libraries = request->text.data ? request->site_libraries
                                        : search_path_libraries(job->arena, program->language);
    note_missing_libraries(job);
    if (request->edited.data && language_family(program->language)->imports_neighbours)
        words_add(job->arena, &job->libraries, path_folder(job->arena, job->bundle.main->origin));
    job_plan_call(job);
    choose_flags(job);
    recognize_variant(job);
    const Family *family = language_family(program->language);
    for (size_t i = 0; family->has_modules && i < job->bundle.files.count; i++)
        job->has_imports |=
            family->find_includes(job->arena, job->bundle.files.items[i].text).count > 0;
    return !family->has_crates || job_add_crates(job);
}

bool job_plan(BuildJob *job) {
    Program *program = job->program;
    job->flags = (Words){0};
    if (!bundle_gather(job->arena, job->session->languages, job->request, &job->bundle,
                       job->error)) {
        job_conclude(job, BUILD_BROKEN, "%s", job->error->message);
        return true;
    }
    program->language = job->bundle.language;
    if (!program->language && !job->bundle.scripted) conclude_unknown(job);
    if (program->language && !plan_language(job)) return false;
    job->sources_key = key_of_sources(job);
    return true;
}
