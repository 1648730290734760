/* Plans the build of one program: its files, its compiler and its flags. */
#include "compile/job.h"

#include <string.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/embedded.h"
#include "base/path.h"
#include "compare/excerpt.h"
#include "language/site.h"
#include "os/fs.h"
#include "os/system.h"

/* ----------------------------------------------------------------------------------------------
 * Turns a command for the site into one for the user's own machine. */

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

/* ----------------------------------------------------------------------------------------------
 * The flags and the command of a build. */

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

/* ----------------------------------------------------------------------------------------------
 * Puts a driver around a solution that is only a function or a class. */

static DriverFiles driver_files(const BuildJob *job, const char *solution_path) {
    const Binding *binding = &job->binding;
    DriverRequest request = {binding->signature, &binding->declarations, job->bundle.main->text,
                             solution_path};
    /* cppcheck-suppress returnDanglingLifetime ; the files are in the arena */
    return binding->driver->write(job->arena, &request);
}

/* Sets `job->binding` and `job->driver`. Concludes the job if the solution
 * cannot be called. */
static void call_plan(BuildJob *job) {
    const BuildRequest *request = job->request;
    Bundle *bundle = &job->bundle;
    Binding *binding = &job->binding;
    *binding = binding_find(job->arena, bundle->language, bundle->main->text,
                            role_solves(request->role) ? request->problem->signature : NULL);
    /* In a folder, the main may be in any file. */
    if (binding->kind == BINDING_MISSING && bundle->files.count > 1)
        binding->kind = BINDING_PROGRAM;
    job->driver = (DriverFiles){0};
    job->program->function = binding->kind == BINDING_CALL || binding->kind == BINDING_MISSING;
    if (binding->kind == BINDING_REFUSED) job_conclude(job, BUILD_BROKEN, "%s", binding->fault);
    if (!job->program->function) return;

    job->driver = driver_files(job, "");
    if (!job->driver.solution.data) return;
    BundledFile *main = &bundle->files.items[bundle->main - bundle->files.items];
    main->text = job->driver.solution;
    bundle->copied = true;
    /* The copy's folder is renamed after the build, so a debugger must be sent to the original. */
    if (request->debuggable && job->driver.link == DRIVER_INCLUDES_SOLUTION &&
        !strpbrk(main->origin, "\"\n\\"))
        main->text =
            str(str_format(job->arena, "#line 1 \"%s\"\n%.*s", main->origin, STR_ARGS(main->text)));
}

/* An #include cannot spell every path, so an awkward one goes through a link. */
static bool path_to_include(const BuildJob *job, const char *draft, const char **path) {
    Arena *arena = job->arena;
    *path = bundle_location(arena, &job->bundle, draft, job->bundle.main);
    if (strpbrk(*path, "\"\n")) {
        const char *link = path_join(arena, draft, "beside");
        if (symlink(path_folder(arena, *path), link) != 0)
            return FAIL_ERRNO(job->error, "cannot write %s", link);
        *path = path_join(arena, link, path_name(*path));
    }
    if (!strpbrk(*path, "\"\n")) return true;
    *path = path_join(arena, draft, "solution");
    return fs_write(*path, job->bundle.main->text, job->error);
}

bool job_write_driver(const BuildJob *job, const char *draft, Command *command) {
    Arena *arena = job->arena;
    DriverLink link = job->driver.link;
    /* A draft is renamed before it runs, so a copy is found from the driver's own folder. */
    const char *solution = bundle_location(arena, &job->bundle, ".", job->bundle.main);
    if (link == DRIVER_INCLUDES_SOLUTION && !path_to_include(job, draft, &solution)) return false;

    DriverFiles driver = driver_files(job, solution);
    for (size_t i = 0; i < driver.files.count; i++) {
        const char *path = path_join(arena, draft, driver.files.items[i].name);
        if (!fs_write(path, driver.files.items[i].text, job->error)) return false;
        if (link == DRIVER_JOINS_SOLUTION) words_add(arena, &command->sources, path);
        if (link == DRIVER_INCLUDES_SOLUTION && i == 0) command->main = path;
    }
    return true;
}

/* The driver's complaint names its own line, so say which line of the user's it is about. */
static const char *hint_for_types(const BuildJob *job) {
    const BundledFile *file = job->bundle.main;
    const Signature *signature = job->binding.signature;
    if (!signature || !str_contains(str(job->program->failure.message), DRIVER_TYPE_ASSERTION))
        return NULL;
    Str code = source_mask(job->arena, file->text);
    int64_t at = (int64_t)source_find_call(code, signature->name);
    return str_format(job->arena, "%s:%lld: %s must have the signature's types", file->path,
                      (long long)excerpt_line_of(stream_of(&code), at), signature->name);
}

/* In GCC's words for an array of one dimension, and of several. */
static bool needs_clang(Str said) {
    return str_contains(said, "::~<lambda>()") ||
           str_contains(said, "capture of variably-modified type");
}

/* That the driver includes the solution is no news. */
static const char *without_inclusions(Arena *arena, Str said) {
    Words lines = {0};
    for (Str line; str_next_line(&said, &line);)
        if (!str_starts(line, "In file included from " DRIVER_FILE))
            words_add(arena, &lines, str_copy(arena, line));
    return words_join(arena, lines, "\n");
}

void job_review_call(const BuildJob *job) {
    if (!job->program->function) return;
    const char *fault = job->binding.fault;
    if (fault) fault = str_format(job->arena, "%s %s", job->bundle.main->path, fault);
    Failure *failure = &job->program->failure;
    if (job->program->status == BUILD_REJECTED) {
        failure->message = without_inclusions(job->arena, str(failure->message));
        failure_hint(job->arena, failure, fault ? fault : hint_for_types(job));
        if (!needs_clang(str(failure->message))) return;
        failure->cause = CAUSE_NEEDS_CLANG;
        failure_hint(
            job->arena, failure,
            "GCC cannot capture an array of variable length in this lambda; use a vector, or install clang++");
    } else if (job_is_pending(job) && job->binding.kind == BINDING_MISSING) {
        job_conclude(job, BUILD_REJECTED, "%s", fault);
    }
}

/* ----------------------------------------------------------------------------------------------
 * Lets a Rust source use the crates of the Cargo project that it lies in. */

typedef struct {
    const char *package; /* as name@version */
    const char *library; /* the name in the source */
} Crate;

typedef LIST(Crate) Crates;

/* The nearest folder above `path` that has a Cargo.toml, or NULL. */
static const char *find_project(Arena *arena, const char *path) {
    const char *folder = fs_real_path(arena, path_folder(arena, path));
    for (; folder && strcmp(folder, "/") != 0; folder = path_folder(arena, folder))
        if (fs_kind(path_join(arena, folder, "Cargo.toml")) == FILE_REGULAR) return folder;
    return NULL;
}

/* A member may take its workspace's. */
static void use_edition(BuildJob *job, const char *project) {
    Str manifest = fs_contents(job->arena, path_join(job->arena, project, "Cargo.toml"),
                               LARGEST_SETTINGS_FILE);
    Str line = str_before(str_after(manifest, "\nedition"), "\n");
    Str edition = str_before(str_after(line, "\""), "\"");
    const char *workspace =
        str_contains(line, "workspace") ? find_project(job->arena, project) : NULL;
    if (workspace) use_edition(job, workspace);
    for (size_t i = 0; edition.size && i < job->flags.count; i++)
        if (str_starts(str(job->flags.items[i]), "--edition="))
            job->flags.items[i] = str_format(job->arena, "--edition=%.*s", STR_ARGS(edition));
}

/* A crate's build script is a program, so it may write only inside the project. */
static bool run_cargo(BuildJob *job, const char *project, Words arguments, ToolResult *result) {
    Arena *arena = job->arena;
    Tool tool = {.folder = project,
                 .confined = job->session->sandboxed,
                 .variable = "CARGO_TARGET_DIR",
                 .value = path_join(arena, project, "target"),
                 .keeps_output_apart = true};
    *result = (ToolResult){0};
    const char *cargo = fs_find_command(arena, "cargo");
    if (!cargo) {
        job->crate_advice = "the crates in Cargo.toml need cargo, which was not found; install it";
        return true;
    }
    words_add(arena, &tool.command, cargo);
    words_add_all(arena, &tool.command, arguments);
    words_add(arena, &tool.command, "--offline");
    words_add(arena, &tool.command, "--quiet");
    if (!tool_run(job->worker, tool, result, job->error)) return false;
    if (!result->succeeded)
        job->crate_advice =
            str_format(arena, "run `cargo build --release` in %s once, to get its crates\n%s",
                       project, excerpt_first_lines(arena, result->said, 1));
    return true;
}

/* Each line is like "ac_library ac-library-rs v0.2.0". The first is the project itself. */
static Crates read_tree(Arena *arena, Str printed) {
    Crates crates = {0};
    Str rest = str_after(printed, "\n"), library, name, version;
    for (Str line; str_next_line(&rest, &line) && line.size;)
        if (str_next_word(&line, &library) && str_next_word(&line, &name) &&
            str_next_word(&line, &version))
            PUSH(arena, &crates,
                 (Crate){
                     str_format(arena, "%.*s@%.*s", STR_ARGS(name), STR_ARGS(str_skip(version, 1))),
                     str_replace(arena, library, "-", "_")});
    return crates;
}

/* Those that it may use. In a text for a site, only those that the site has. */
static Crates choose_crates(BuildJob *job, Crates all) {
    const Site *site = job->request->problem->site;
    const Language *language = job->program->language;
    Str text = job->bundle.main->text;
    bool has_modules = language_family(language)->find_includes(job->arena, text).count > 0;
    Crates chosen = {0};
    for (size_t i = 0; i < all.count; i++) {
        const char *library = all.items[i].library;
        if (!has_modules && source_find_word(text, library, 0) == NOT_FOUND) continue;
        if (!job->request->text.data || site_provides(site, language->name, library))
            PUSH(job->arena, &chosen, all.items[i]);
        else if (site)
            job->crate_advice =
                str_format(job->arena, "%s does not have the crate %s; write that part yourself",
                           site->title, library);
        else
            job->crate_advice = "only some sites have crates; name yours with --site";
    }
    return chosen;
}

static void add_extern(BuildJob *job, const char *built, const char *library) {
    static const char *const extensions[] = {"rlib", "so", "dylib"}; /* macros are shared objects */
    for (size_t i = 0; i < COUNT(extensions); i++) {
        const char *file = str_format(job->arena, "%s/lib%s.%s", built, library, extensions[i]);
        if (fs_kind(file) != FILE_REGULAR) continue;
        words_add(job->arena, &job->flags, "--extern");
        words_format(job->arena, &job->flags, "%s=%s", library, file);
        return;
    }
}

static bool build_crates(BuildJob *job, const char *project, Crates crates) {
    Arena *arena = job->arena;
    Words arguments = words_split(arena, STR("build --release"));
    for (size_t i = 0; i < crates.count; i++)
        words_format(arena, &arguments, "--package=%s", crates.items[i].package);
    ToolResult result;
    if (!run_cargo(job, project, arguments, &result)) return false;
    if (!result.succeeded) return true;

    const char *built = path_join(arena, project, "target/release");
    words_format(arena, &job->flags, "-Ldependency=%s/deps", built);
    for (size_t i = 0; i < crates.count; i++) add_extern(job, built, crates.items[i].library);
    return true;
}

/* Has cargo build the crates that the source names, without the network, and adds them and the
 * project's edition to the job's flags. What stands in the way goes into `job->crate_advice`. */
static bool cargo_add_crates(BuildJob *job) {
    Arena *arena = job->arena;
    job->crate_advice = "to use a crate, keep the source in a Cargo project that has it: "
                        "`cargo init`, `cargo add NAME` and `cargo build --release`";
    const char *project = find_project(arena, job->bundle.main->path);
    if (!project) return true;
    job->crate_advice = str_format(arena, "to use a crate, run `cargo add NAME` in %s", project);
    if (!job->request->problem->site) use_edition(job, project);

    ToolResult tree;
    Str listing = STR("tree --depth 1 --edges normal --prefix none --format '{lib} {p}'");
    if (!run_cargo(job, project, words_split(arena, listing), &tree)) return false;
    if (!tree.succeeded) return true;
    Crates crates = choose_crates(job, read_tree(arena, tree.printed));
    return crates.count == 0 || build_crates(job, project, crates);
}

/* ----------------------------------------------------------------------------------------------
 * The plan of a build. */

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
    call_plan(job);
    choose_flags(job);
    recognize_variant(job);
    const Family *family = language_family(program->language);
    for (size_t i = 0; family->has_modules && i < job->bundle.files.count; i++)
        job->has_imports |=
            family->find_includes(job->arena, job->bundle.files.items[i].text).count > 0;
    return !family->has_crates || cargo_add_crates(job);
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
