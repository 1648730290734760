/* Lets a Rust source use the crates of the Cargo project that it lies in. */
#include <string.h>

#include "base/bounds.h"
#include "base/path.h"
#include "compare/excerpt.h"
#include "compile/job.h"
#include "language/site.h"
#include "os/fs.h"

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

bool job_add_crates(BuildJob *job) {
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
