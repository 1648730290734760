/* Puts a driver around a solution that is only a function or a class. */
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "compare/excerpt.h"
#include "compile/job.h"
#include "os/fs.h"

static DriverFiles driver_files(const BuildJob *job, const char *solution_path) {
    const Binding *binding = &job->binding;
    DriverRequest request = {binding->signature, &binding->declarations, job->bundle.main->text,
                             solution_path};
    /* cppcheck-suppress returnDanglingLifetime ; the files are in the arena */
    return binding->driver->write(job->arena, &request);
}

void job_plan_call(BuildJob *job) {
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
