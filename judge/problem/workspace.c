/* The nearest folder upward that holds testdata/: its problems, solutions and settings. */
#include "problem/workspace.h"

#include <string.h>
#include <sys/stat.h>

#include "base/path.h"
#include "base/unicode.h"
#include "function/driver.h"
#include "os/fs.h"
#include "os/system.h"
#include "problem/case_store.h"
#include "problem/function.h"
#include "problem/pasted_page.h"

/* The nearest of `start` and the folders above it that holds testdata/, or NULL. */
static const char *find_root(Arena *arena, const char *start) {
    size_t depth = str_count(str(fs_real_path(arena, start)), '/');
    for (size_t up = 0; up <= depth; up++, start = path_join(arena, start, ".."))
        if (fs_kind(path_join(arena, start, "testdata")) == FILE_FOLDER) return start;
    return NULL;
}

bool workspace_open(Arena *arena, Workspace *workspace, Error *error) {
    const char *found = find_root(arena, "."), *root = found ? found : ".";
    *workspace = (Workspace){.arena = arena,
                             .found = found != NULL,
                             .testdata = path_join(arena, root, "testdata"),
                             .solutions = path_join(arena, root, "solutions"),
                             .languages = language_defaults(arena)};
    const char *config = system_variable("XDG_CONFIG_HOME"), *home = system_variable("HOME");
    if (!config && home) config = path_join(arena, home, ".config");
    if (config) words_add(arena, &workspace->settings_folders, path_join(arena, config, "judge"));
    words_add(arena, &workspace->settings_folders, path_join(arena, root, ".judge"));
    for (size_t i = 0; i < workspace->settings_folders.count; i++) {
        const char *file =
            fs_find_in(arena, workspace->settings_folders.items[i], "languages.conf");
        Str text;
        if (!file) continue;
        if (!fs_read_text(arena, file, LARGEST_SETTINGS_FILE, &text, error) ||
            !language_configure(arena, &workspace->languages, file, text, error))
            return false;
    }
    return true;
}

/* The names of the visible folders in `folder`, or else of its other entries, in natural order. A
 * missing folder has none. */
static bool list_kind(Arena *arena, const char *folder, bool folders, Words *names, Error *error) {
    Entries entries = {0};
    *names = (Words){0};
    if (fs_kind(folder) != FILE_MISSING && !fs_list(arena, folder, &entries, error)) return false;
    for (size_t i = 0; i < entries.count; i++)
        if ((entries.items[i].kind == FILE_FOLDER) == folders && entries.items[i].name[0] != '.')
            words_add(arena, names, entries.items[i].name);
    words_sort(names);
    return true;
}

bool workspace_problems(const Workspace *workspace, Words *names, Error *error) {
    return list_kind(workspace->arena, workspace->testdata, true, names, error);
}

/* The workspace's template.EXT, or else the user's, or NULL. */
static const char *find_template(const Workspace *workspace, const Language *language) {
    Arena *arena = workspace->arena;
    const char *name = str_format(arena, "template.%s", language_extension(arena, language));
    for (size_t i = workspace->settings_folders.count; i-- > 0;) {
        const char *path = fs_find_in(arena, workspace->settings_folders.items[i], name);
        if (path) return path;
    }
    return NULL;
}

/* Whether it is still the text that `new` or `listen` started it with. */
static bool is_stub(const Workspace *workspace, const char *path) {
    Arena *arena = workspace->arena;
    const Language *language = language_of_file(&workspace->languages, path);
    const Driver *driver = driver_of(language);
    const char *template = find_template(workspace, language);
    Str text = fs_contents(arena, path, LARGEST_SOURCE_FILE);
    return str_equal(text, str(language->template)) || (driver && str_is(text, driver->template)) ||
           (template && str_equal(text, fs_contents(arena, template, LARGEST_SOURCE_FILE)));
}

/* A stub is left out if its problem has another solution. `paths` are sorted. */
static Words without_stubs(const Workspace *workspace, Words paths) {
    Arena *arena = workspace->arena;
    Words kept = {0};
    for (size_t from = 0, to = 0; from < paths.count; from = to) {
        const char *stem = path_stem(arena, paths.items[from]);
        size_t before = kept.count;
        while (to < paths.count && strcmp(path_stem(arena, paths.items[to]), stem) == 0) to++;
        for (size_t i = from; i < to; i++)
            if ((i + 1 == to && kept.count == before) || !is_stub(workspace, paths.items[i]))
                words_add(arena, &kept, paths.items[i]);
    }
    return kept;
}

bool workspace_solutions(const Workspace *workspace, const char *problem, Words *paths,
                         Error *error) {
    Arena *arena = workspace->arena;
    Words names;
    *paths = (Words){0};
    if (!list_kind(arena, workspace->solutions, false, &names, error)) return false;
    for (size_t i = 0; i < names.count; i++)
        if (language_of_file(&workspace->languages, names.items[i]) &&
            (!problem || strcmp(path_stem(arena, names.items[i]), problem) == 0))
            words_add(arena, paths, path_join(arena, workspace->solutions, names.items[i]));
    *paths = without_stubs(workspace, *paths);
    return true;
}

bool workspace_find_problem(const Workspace *workspace, const char *name, const char **folder,
                            Error *error) {
    Arena *arena = workspace->arena;
    Str path = str(name);
    while (path.size > 1 && str_ends(path, "/")) path.size--;
    *folder = path_join(arena, workspace->testdata, name);
    if (path_is_plain_name(name) && fs_kind(*folder) == FILE_FOLDER) return true;
    *folder = str_copy(arena, path);
    if (fs_kind(*folder) == FILE_FOLDER) return true;
    if (strchr(name, '/'))
        return FAIL(error, "%s is not a folder; name the folder that holds the cases", name);
    if (!workspace->found)
        return FAIL(error,
                    "no problem \"%s\": there is no testdata/ here or above; "
                    "`judge new %s` starts one",
                    name, shell_quote(arena, name));
    Words names;
    if (!workspace_problems(workspace, &names, error)) return false;
    return FAIL(error, "no problem \"%s\" in %s/%s", name, workspace->testdata,
                names.count ? words_suggest(arena, names, name) : "; `judge new` makes one");
}

static bool holds_programs_of_problem(Arena *arena, const char *folder) {
    const char *problem = path_folder(arena, folder);
    bool native = strcmp(path_name(folder), "programs") == 0;
    if (!native && strcmp(path_name(folder), "submissions") != 0) return false;
    if (problem_is_marked(arena, problem)) return true;
    return native && (strcmp(path_name(path_folder(arena, problem)), "testdata") == 0 ||
                      cases_inputs_in(arena, problem).count);
}

void workspace_learn_function(const Workspace *workspace, const char *source, const char *input,
                              Problem *problem) {
    Arena *arena = workspace->arena;
    Words sources = {0};
    if (source)
        words_add(arena, &sources, source);
    else
        workspace_solutions(workspace, problem->name, &sources, &(Error){0});
    for (size_t i = 0; i < sources.count; i++)
        function_learn(arena, &workspace->languages, (Source){.path = sources.items[i]}, input,
                       problem);
    function_learn(arena, &workspace->languages, problem->reference, input, problem);
}

Location workspace_locate(const Workspace *workspace, const char *source) {
    Arena *arena = workspace->arena;
    const char *stem = path_stem(arena, source), *beside = path_folder(arena, source);
    const char *folder = path_join(arena, workspace->testdata, stem);
    if (stem[0] && fs_kind(folder) == FILE_FOLDER) return (Location){folder, .source = source};

    /* An editor may start us anywhere, so the source's own workspace counts too. */
    const char *root = find_root(arena, beside);
    if (stem[0] && root) {
        folder = str_format(arena, "%s/testdata/%s", fs_real_path(arena, root), stem);
        if (fs_kind(folder) == FILE_FOLDER) return (Location){folder, .source = source};
    }
    /* One of a problem's own programs, such as programs/reference.c or submissions/accepted/a.c. */
    const char *above = str(fs_real_path(arena, beside)).data;
    for (int up = 0; up < 2; up++, above = path_folder(arena, above))
        if (holds_programs_of_problem(arena, above))
            return (Location){path_folder(arena, above), .source = source};
    return (Location){beside, source, .beside = true};
}

/* ----------------------------------------------------------------------------------------------
 * Starts problems and solutions. */

bool workspace_check_problem_name(const char *name, Error *error) {
    if (path_is_plain_name(name) && !strchr(name, '.') && name[0] != '-') return true;
    return FAIL(error,
                "\"%s\" cannot name a problem; use a short name with no dot or slash, like boj1000",
                name);
}

bool workspace_add_problem(const Workspace *workspace, const char *name, Str conf,
                           const char **folder, Error *error) {
    Arena *arena = workspace->arena;
    *folder = path_join(arena, workspace->testdata, name);
    const char *path = path_join(arena, *folder, "problem.conf");
    return workspace_check_problem_name(name, error) && fs_make_folder(arena, *folder, error) &&
           (fs_kind(path) != FILE_MISSING || fs_save(arena, path, conf, false, error));
}

bool workspace_add_samples(const Workspace *workspace, const char *folder, PageSamples samples,
                           size_t *added, Error *error) {
    Arena *arena = workspace->arena;
    Problem problem;
    Store store;
    if (!problem_load(arena, &workspace->languages, (Location){.folder = folder}, &problem,
                      error) ||
        !store_open(arena, &problem, &store, error))
        return false;
    samples = pasted_page_new_samples(arena, &problem, samples);
    for (*added = 0; *added < samples.count; ++*added) {
        const PageSample *sample = &samples.items[*added];
        NewCase fresh = {.prefix = "sample", .input = sample->input, .answer = sample->answer};
        if (!store_add(&store, &fresh, &(Stored){0}, error)) break;
    }
    store_close(&store);
    return *added == samples.count;
}

/* That of the solution which was saved last, or NULL. */
static const Language *last_language(const Workspace *workspace) {
    Words paths;
    const Language *last = NULL;
    time_t latest = 0;
    workspace_solutions(workspace, NULL, &paths, &(Error){0});
    for (size_t i = 0; i < paths.count; i++) {
        struct stat status;
        if (stat(paths.items[i], &status) != 0 || status.st_mtime < latest ||
            is_stub(workspace, paths.items[i]))
            continue;
        latest = status.st_mtime;
        last = language_of_file(&workspace->languages, paths.items[i]);
    }
    return last;
}

static const Language *usual_language(const Workspace *workspace, bool follows_last) {
    const Language *last = follows_last ? last_language(workspace) : NULL;
    const Language *only = NULL,
                   *otherwise = last ? last : language_named(&workspace->languages, "c");
    for (size_t i = 0; i < workspace->languages.count; i++) {
        const Language *language = &workspace->languages.items[i];
        if (language->variant_of || !find_template(workspace, language)) continue;
        if (only) return otherwise;
        only = language;
    }
    return only ? only : otherwise;
}

bool workspace_add_solution(const Workspace *workspace, const char *name, const Language *language,
                            bool follows_last, const Site *site, const char **path, Error *error) {
    Arena *arena = workspace->arena;
    Words existing;
    *path = NULL;
    if (!workspace_solutions(workspace, name, &existing, error)) return false;
    if (!language && existing.count) return true;
    if (!language) language = usual_language(workspace, follows_last);

    const char *file = str_format(arena, "%s.%s", name, language_extension(arena, language));
    const char *target = path_join(arena, workspace->solutions, file);
    const char *template = find_template(workspace, language);
    Str text = str(language->template);
    if (fs_kind(target) != FILE_MISSING) return true;
    if (template && !fs_read(arena, template, LARGEST_SOURCE_FILE, &text, error)) return false;
    /* For a function, the user's own template will do only if it has no main. */
    const Driver *driver = site && site->calls_functions ? driver_of(language) : NULL;
    if (driver && (!template || driver->declare(arena, text).main > MAIN_POSSIBLE))
        text = str(driver->template);
    *path = target;
    return fs_make_folder(arena, workspace->solutions, error) &&
           fs_save(arena, target, text, false, error);
}

/* ----------------------------------------------------------------------------------------------
 * Names the cases and solutions of a workspace that lie where nothing will use them. */

/* The problem that a folder of cases was probably meant for, or NULL. */
static const char *likely_problem(Arena *arena, Words solved, const char *name) {
    const char *folded = str_lower(arena, unicode_compose_hangul(arena, str(name)));
    for (size_t i = 0; i < solved.count; i++) {
        const char *other = str_lower(arena, unicode_compose_hangul(arena, str(solved.items[i])));
        if (str_ends(str(other), folded) || str_ends(str(folded), other)) return solved.items[i];
    }
    return words_nearest(solved, name);
}

static void note_unsolved(const Workspace *workspace, Words solved, const char *name,
                          Words *notes) {
    Arena *arena = workspace->arena;
    Problem problem = {.folder = path_join(arena, workspace->testdata, name)};
    CaseFiles found;
    if (!cases_list_files(arena, &problem, &found, &(Error){0}) || found.files.count == 0) return;
    const char *likely = likely_problem(arena, solved, name);
    const char *remedy =
        likely ? str_format(arena, "do they belong in %s/%s/?", workspace->testdata, likely)
               : str_format(arena, "add %s/%s.* in any language, or move them",
                            workspace->solutions, name);
    bool look_alike = likely && str_equal(unicode_compose_hangul(arena, str(name)),
                                          unicode_compose_hangul(arena, str(likely)));
    words_format(
        arena, notes, "not judged: the cases in %s/, since no solution has that name; %s%s",
        problem.folder, remedy,
        look_alike
            ? " The names look the same, but their letters are stored differently (NFD and NFC)"
            : "");
}

static void note_loose_cases(const Workspace *workspace, Words solved, const char *folder,
                             Words *notes) {
    Arena *arena = workspace->arena;
    Words files = cases_inputs_in(arena, folder);
    if (files.count == 0) return;
    const char *likely = solved.count == 1
                             ? solved.items[0]
                             : likely_problem(arena, solved, path_stem(arena, files.items[0]));
    words_format(arena, notes, "not judged: %s; a case belongs in %s/%s/",
                 words_join_some(arena, files), workspace->testdata, likely ? likely : "PROBLEM");
}

/* Returns the names of the problems that have a solution. */
static Words note_unknown_solutions(const Workspace *workspace, Words *notes,
                                    bool *all_in_testdata) {
    Arena *arena = workspace->arena;
    Entries entries = fs_entries(arena, workspace->solutions);
    Words solved = {0};
    *all_in_testdata = true;
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const char *path = path_join(arena, workspace->solutions, entry->name),
                   *stem = path_stem(arena, path);
        bool has_problem = fs_kind(path_join(arena, workspace->testdata, stem)) == FILE_FOLDER;
        if (!naming_may_be_program(entry) || naming_classify(arena, entry->name).role != ROLE_NONE)
            continue;
        if (entry->kind != FILE_FOLDER && language_of_file(&workspace->languages, entry->name)) {
            words_add_new(arena, &solved, stem);
            *all_in_testdata &= has_problem;
        } else if (entry->kind != FILE_FOLDER) {
            words_format(arena, notes,
                         "not judged: %s, whose language is not known; add it to languages.conf",
                         path);
        } else if (has_problem) {
            words_format(arena, notes, "not judged: the folder %s/; use `judge run %s/ -p %s`",
                         path, path, stem);
        }
    }
    return solved;
}

Words workspace_strays(const Workspace *workspace) {
    Words notes = {0}, problems;
    bool all_in_testdata;
    Words solved = note_unknown_solutions(workspace, &notes, &all_in_testdata);
    if (!workspace_problems(workspace, &problems, &(Error){0})) return notes;
    for (size_t i = 0; i < problems.count; i++)
        if (!words_contain(solved, problems.items[i]))
            note_unsolved(workspace, solved, problems.items[i], &notes);
    note_loose_cases(workspace, solved, workspace->testdata, &notes);
    /* A solution that has no folder in testdata/ is judged on the cases beside it. */
    if (all_in_testdata) note_loose_cases(workspace, solved, workspace->solutions, &notes);
    return notes;
}
