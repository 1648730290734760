/* Turns what the user typed into sources, problems, cases and input specs. */
#include "cli/target.h"

#include <fnmatch.h>
#include <string.h>

#include "archive/archive.h"
#include "base/clean.h"
#include "base/path.h"
#include "cli/console.h"
#include "cli/watch.h"
#include "compile/build.h"
#include "draw/generate.h"
#include "function/binding.h"
#include "grade/derive.h"
#include "os/fs.h"
#include "problem/case_store.h"
#include "problem/pasted_page.h"
#include "stress/probe.h"

/* ----------------------------------------------------------------------------------------------
 * Turns a problem's name, a folder or a zip file that the user typed into a folder. */

bool target_unpack(Invocation *call, const char *name, const char **unpacked) {
    const char *zip = archive_of_path(call->arena, name);
    *unpacked = name;
    if (!zip) return true;
    watch_add(call->watch, zip);
    return command_start_grading(call) &&
           archive_open(&call->session, name, unpacked, &call->error);
}

bool target_choose_problem(Invocation *call, const char *name, const char **folder) {
    Arena *arena = call->arena;
    Words inside = {0};
    if (problem_is_marked(arena, *folder)) return true;
    if (!problem_find_below(arena, *folder, &inside, &call->error)) return false;
    if (inside.count == 1) *folder = inside.items[0];
    if (inside.count <= 1) return true;
    return FAIL(&call->error, "%s holds %zu problems; name one of them, such as %s", name,
                inside.count, path_join(arena, name, path_below(*folder, inside.items[0])));
}

bool target_find_folder(Invocation *call, const char *name, const char **folder) {
    if (archive_of_path(call->arena, name))
        return target_unpack(call, name, folder) && target_choose_problem(call, name, folder);
    if (str_ends(str(name), ".zip") && fs_kind(name) == FILE_MISSING)
        return FAIL(&call->error, "%s: there is no such file", name);
    return workspace_find_problem(&call->workspace, name, folder, &call->error);
}

/* ----------------------------------------------------------------------------------------------
 * Loads problems, and chooses their cases. */

enum { ORPHANS_NAMED = 10 };

/* What comes from stdin or a pipe can be read only once, so the problem keeps its text. */
static bool read_piped_statement(Invocation *call, Problem *problem) {
    const char *path = call->options->overrides.statement;
    bool from_stdin = str_is(str(path), "-");
    if (!path || (!from_stdin && fs_kind(path) != FILE_SPECIAL)) return true;
    Str text;
    if (!console_read(call, path, "Paste the statement, then press Ctrl-D.", &text)) return false;
    if (from_stdin) problem->statement_path = "the statement";
    problem->statement = clean_text(call->arena, text);
    return true;
}

bool target_load(Invocation *call, Location location, LoadedProblem **loaded) {
    bool with_samples = call->options->command != COMMAND_ADD; /* for which they are no cases yet */
    location.temporary = call->session.cache && path_below(call->session.cache, location.folder);
    *loaded = NEW(call->arena, LoadedProblem, 1);
    (*loaded)->location = location;
    Problem *problem = &(*loaded)->problem;
    if (call->watch) call->watch->begun = true;
    watch_add(call->watch, location.folder);
    watch_add(call->watch, path_join(call->arena, location.folder, "problem.conf"));
    if (!problem_load(call->arena, &call->workspace.languages, location, problem, &call->error) ||
        !problem_override(call->arena, &call->options->overrides, problem, &call->error) ||
        !read_piped_statement(call, problem) ||
        !pasted_page_apply(call->arena, problem, with_samples, &call->error))
        return false;
    workspace_learn_function(&call->workspace, location.source, call->options->input, problem);
    (*loaded)->jury = jury_of(call->arena, problem);
    watch_add_cases(call->watch, problem);
    watch_add(call->watch, problem->statement_path);

    const char *part = problem->comparison.rule->part;
    if (part && !problem->checkers.count && call->options->command != COMMAND_STRESS)
        command_note(call, "%s: only %s of each answer is compared; the rest is not checked",
                     problem->name, part);
    for (size_t i = 0; i < problem->notes.count; i++)
        command_note(call, "%s", problem->notes.items[i]);
    size_t orphans = call->report.verifying ? 0 : problem->orphans.count;
    for (size_t i = 0; i < MIN(orphans, ORPHANS_NAMED); i++)
        command_note(call, "%s looks like an answer, but has no input", problem->orphans.items[i]);
    if (orphans > ORPHANS_NAMED)
        command_note(call, "%zu more answers have no input; judge verify lists them",
                     orphans - ORPHANS_NAMED);
    return true;
}

static bool add_target(Invocation *call, const char *source, Targets *targets) {
    Location location = {.source = source};
    watch_add(call->watch, source);
    if (!call->options->problem)
        location = workspace_locate(&call->workspace, source);
    else if (!target_find_folder(call, call->options->problem, &location.folder))
        return false;
    Target target = {.source = source};
    for (size_t i = 0; i < targets->count && !location.beside; i++) {
        const Location *known = &targets->items[i].loaded->location;
        if (!known->beside && strcmp(known->folder, location.folder) == 0)
            target.loaded = targets->items[i].loaded;
    }
    if (target.loaded)
        workspace_learn_function(&call->workspace, source, call->options->input,
                                 &target.loaded->problem);
    if (!target.loaded && !target_load(call, location, &target.loaded)) return false;
    PUSH(call->arena, targets, target);
    return true;
}

static bool refuse_name(Invocation *call, const char *name) {
    const Workspace *workspace = &call->workspace;
    const char *folder;
    if (!workspace_find_problem(workspace, name, &folder, &call->error)) return false;
    return FAIL(&call->error,
                "%s has no solution; add %s/%s.* in any language, or use `judge run FILE -p %s`",
                folder, workspace->solutions, path_name(folder), shell_quote(call->arena, name));
}

static bool refuse_path(Invocation *call, const char *path) {
    Words names = {0};
    workspace_solutions(&call->workspace, NULL, &names, &(Error){0});
    const char *nearest = words_nearest(names, path);
    return FAIL(&call->error, "%s: there is no such file%s", path,
                nearest ? str_format(call->arena, "; did you mean %s?", nearest)
                        : "; name a source file or a problem");
}

static bool is_imported(Arena *arena, const Language *language, Words sources, const char *path) {
    for (size_t i = 0; i < sources.count; i++) {
        Includes includes = language_family(language)->find_includes(
            arena, fs_contents(arena, sources.items[i], LARGEST_SOURCE_FILE));
        for (size_t j = 0; j < includes.count; j++)
            if (strcmp(includes.items[j].name, path_name(path)) == 0) return true;
    }
    return false;
}

/* The sources of a folder that can each start by themselves, as the solutions of a class do. */
static Words separate_programs(Invocation *call, const char *folder) {
    Arena *arena = call->arena;
    const Languages *languages = &call->workspace.languages;
    Entries entries = fs_entries(arena, folder); /* building it will report a failure */
    Words sources = {0}, programs = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (str_has_word(STR("build run __main__.py"), name)) return programs;
        if (name[0] != '.' && language_of_file(languages, name))
            words_add(arena, &sources, path_join(arena, folder, name));
    }
    for (size_t i = 0; i < sources.count; i++) {
        const Language *language = language_of_file(languages, sources.items[i]);
        FamilyId family = language_family(language)->id;
        Str text = fs_contents(arena, sources.items[i], LARGEST_SOURCE_FILE);
        bool starts = family == FAMILY_PYTHON || family == FAMILY_JAVASCRIPT
                          ? !is_imported(arena, language, sources, sources.items[i])
                          : !binding_lacks_main(arena, language, text) ||
                                source_has_word(text, SOLUTION_CLASS);
        if (starts) words_add(arena, &programs, sources.items[i]);
    }
    return programs;
}

/* A folder holds solutions only with -p. Otherwise it is a problem, as in testdata/NAME/. */
static bool find_sources(Invocation *call, const char *argument, Words *sources) {
    FileKind kind = fs_kind(argument);
    bool is_path = strpbrk(argument, "./") != NULL;
    *sources = (Words){0};
    watch_add(call->watch, is_path ? argument : call->workspace.solutions);
    if (is_path && kind == FILE_MISSING) return refuse_path(call, argument);
    if (is_path && (kind != FILE_FOLDER || call->options->problem)) {
        Words separate = kind == FILE_FOLDER ? separate_programs(call, argument) : (Words){0};
        words_add_all(call->arena, sources, separate.count > 1 ? separate : WORDS(argument));
        return true;
    }
    const char *name =
        is_path ? path_name(str(fs_real_path(call->arena, argument)).data) : argument;
    return workspace_solutions(&call->workspace, name, sources, &call->error) &&
           (sources->count || refuse_name(call, argument));
}

/* With -p and no target, it is that problem's solutions that are meant. */
static bool find_default_sources(Invocation *call, Words *sources) {
    const Workspace *workspace = &call->workspace;
    const char *problem = call->options->problem, *folder = NULL;
    if (problem && !target_find_folder(call, problem, &folder)) return false;
    watch_add(call->watch, workspace->solutions);
    if (!workspace_solutions(workspace, folder ? path_name(folder) : NULL, sources, &call->error))
        return false;
    if (sources->count) return true;
    if (problem) return refuse_name(call, problem);
    return FAIL(
        &call->error, "nothing to judge: %s; name a source file, or start with `judge new NAME`",
        workspace->found ? "solutions/ holds no source" : "there is no testdata/ here or above");
}

bool target_find_all(Invocation *call, Targets *targets) {
    Words arguments = call->options->arguments, sources = {0};
    const Language *language;
    *targets = (Targets){0};
    if (!command_language(call, &language)) return false;
    if (arguments.count == 0 && !find_default_sources(call, &sources)) return false;
    for (size_t i = 0; i < arguments.count; i++) {
        Words more;
        if (!find_sources(call, arguments.items[i], &more)) return false;
        for (size_t j = 0; j < more.count; j++) words_add_new(call->arena, &sources, more.items[j]);
    }
    for (size_t i = 0; i < sources.count; i++)
        if (!add_target(call, sources.items[i], targets)) return false;
    return true;
}

bool target_find_one(Invocation *call, Target *target) {
    const char *command = command_names[call->options->command];
    Targets targets;
    Words sources = {0};
    if (call->options->arguments.count == 0 && !call->options->problem)
        return FAIL(&call->error, "which solution? Use `judge %s PROBLEM` or `judge %s FILE`",
                    command, command);
    if (!target_find_all(call, &targets)) return false;
    if (targets.count == 1) {
        *target = targets.items[0];
        return true;
    }
    for (size_t i = 0; i < targets.count; i++)
        words_add(call->arena, &sources, targets.items[i].source);
    return FAIL(&call->error, "judge %s works on one source; name one of these\n%s", command,
                words_join(call->arena, sources, "\n"));
}

bool target_find_problem(Invocation *call, Target *target) {
    const Options *options = call->options;
    const char *command = command_names[options->command];
    const char *name = options->arguments.count ? options->arguments.items[0] : options->problem;
    if (!name || options->arguments.count > 1)
        return FAIL(&call->error, "which problem? Use `judge %s PROBLEM` or `judge %s FILE`",
                    command, command);
    if (options->arguments.count &&
        (options->problem || language_of_file(&call->workspace.languages, name)))
        return target_find_one(call, target);
    Location location = {0};
    Words sources;
    if (!target_find_folder(call, name, &location.folder) ||
        !workspace_solutions(&call->workspace, path_name(location.folder), &sources, &call->error))
        return false;
    *target = (Target){.source = sources.count ? sources.items[0] : NULL};
    location.source = target->source;
    return target_load(call, location, &target->loaded);
}

bool target_find_to_run(Invocation *call, Target *target) {
    const Options *options = call->options;
    if (target_find_one(call, target)) return true;
    if (options->arguments.count != 1 || options->problem || options->cases.count) return false;
    Location location = workspace_locate(&call->workspace, options->arguments.items[0]);
    if (!location.beside || fs_kind(location.source) != FILE_REGULAR) return false;
    location.ignores_folder = true;
    target->source = location.source;
    return target_load(call, location, &target->loaded);
}

Program *target_solution(const Invocation *call, const LoadedProblem *loaded, Source source) {
    const char *chosen = call->options->language;
    if (chosen) source.language = language_named(&call->workspace.languages, chosen)->name;
    return program_new(
        call->arena,
        (BuildRequest){.problem = &loaded->problem,
                       .local = call->options->local,
                       .source = source,
                       .sanitizing = call->options->sanitize ? SANITIZE_STRICTLY : SANITIZE_NONE});
}

/* A case's own name matches only that case, whatever wildcards it holds. A group's matches all in
 * it. */
static bool matches(const char *pattern, bool exact, const char *name) {
    return exact ? strcmp(pattern, name) == 0
                 : fnmatch(pattern, name, FNM_LEADING_DIR) == 0 ||
                       fnmatch(pattern, path_name(name), 0) == 0;
}

/* By a hash of the name, so that adding a case moves no other one. */
static bool in_shard(const Options *options, const char *name) {
    if (options->shard_count == 0) return true;
    Hash hash = {0};
    for (const char *c = name; *c; c++) hash_add_number(&hash, (unsigned char)*c);
    return hash.low % (uint64_t)options->shard_count == (uint64_t)options->shard - 1;
}

static Cases choose_cases(const Invocation *call, const Problem *problem) {
    Words patterns = call->options->cases;
    if (patterns.count == 0 && call->options->shard_count == 0) return problem->cases;
    bool *exact = NEW(call->arena, bool, patterns.count);
    for (size_t i = 0; i < patterns.count; i++)
        exact[i] = store_find_name(problem, patterns.items[i]);
    Cases chosen = {0};
    for (size_t i = 0; i < problem->cases.count; i++) {
        const Case *one = &problem->cases.items[i];
        bool wanted = patterns.count == 0;
        for (size_t j = 0; j < patterns.count; j++)
            wanted |= matches(patterns.items[j], exact[j], one->name);
        if (wanted && in_shard(call->options, one->name)) PUSH(call->arena, &chosen, *one);
    }
    return chosen;
}

bool target_prepare(Invocation *call, LoadedProblem *const *problems, size_t count,
                    Programs programs) {
    const Session *session = &call->session;
    Programs all = {0};
    for (size_t i = 0; i < count; i++) {
        LoadedProblem *loaded = problems[i];
        if (!derive_time_limit(session, loaded->jury, &loaded->problem, &call->error)) return false;
        loaded->cases = choose_cases(call, &loaded->problem);
        jury_list_graders(call->arena, loaded->jury, loaded->cases, &all);
    }
    PUSH_ALL(call->arena, &all, programs);
    if (!build_all(session, all, &call->error)) return false;
    for (size_t i = 0; i < all.count; i++) watch_add_program(call->watch, all.items[i]);
    for (size_t i = 0; i < count; i++)
        if (!derive_cases(session, problems[i]->jury, problems[i]->cases, &call->error))
            return false;
    for (size_t i = 0; call->watch && i < session->files_read->count; i++)
        watch_add(call->watch, session->files_read->items[i]);
    return true;
}

bool target_require_cases(Invocation *call, const LoadedProblem *loaded) {
    const Problem *problem = &loaded->problem;
    if (problem->cases.count) return true;
    if (problem->interactive)
        return FAIL(
            &call->error,
            "%s is interactive, and has no cases; write programs/interactor.* and a case for it to read, "
            "or talk to the solution yourself with `judge exec`",
            problem->name);
    if (!loaded->location.beside)
        return FAIL(&call->error,
                    "no cases in %s; add NAME.in and NAME.out there, or use `judge add`",
                    problem->folder);
    Words names;
    if (!workspace_problems(&call->workspace, &names, &call->error)) return false;
    const char *nearest = words_nearest(names, problem->name);
    return FAIL(&call->error,
                "no cases for %s: there are none in its folder, and there is no testdata/%s; "
                "add NAME.in and NAME.out, or name the problem with -p %s",
                loaded->location.source, problem->name, nearest ? nearest : "NAME");
}

bool target_require_one_case(Invocation *call, const LoadedProblem *loaded) {
    Cases cases = loaded->cases;
    return cases.count <= 1 || FAIL(&call->error, "--case matches %zu cases; name one, such as %s",
                                    cases.count, cases.items[0].name);
}

bool target_require_matches(Invocation *call, LoadedProblem *const *problems, size_t count) {
    for (size_t i = 0; i < call->options->cases.count; i++) {
        const char *pattern = call->options->cases.items[i];
        Words names = {0};
        bool found = false;
        for (size_t j = 0; j < count; j++) {
            Cases cases = problems[j]->problem.cases;
            for (size_t k = 0; k < cases.count && !found; k++) {
                const char *name = cases.items[k].name;
                words_add(call->arena, &names, name);
                found = matches(pattern, true, name) || matches(pattern, false, name);
            }
        }
        if (!found)
            return FAIL(&call->error, "no case matches \"%s\"%s", pattern,
                        words_suggest(call->arena, names, pattern));
    }
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Finds the input spec for a command, and says what the user should know of it. */

bool target_use_saved_spec(Invocation *call, LoadedProblem *loaded) {
    return problem_saved_spec(call->arena, &loaded->problem, &loaded->problem.spec, &call->error);
}

/* No program is built only to confirm a layout. One that stops early may just know its answer. */
static bool choose_layout(Invocation *call, const LoadedProblem *loaded, Program *solution,
                          ProblemSpec *spec) {
    Program *program = loaded->jury->reference ? loaded->jury->reference : solution;
    Reading usual = READING_UNKNOWN;
    if (program && spec_choice_is_open(&loaded->problem, spec) &&
        !(command_start_grading(call) && build_one(&call->session, program, &call->error)))
        return false;
    if (program && !spec_choose(&call->session, loaded->jury, program, spec, &usual, &call->error))
        return false;
    bool is_last_resort = spec->candidates.count && spec->candidates.items[0].is_last_resort;
    if (!is_last_resort && usual == READING_UNKNOWN) return true;
    const char *complaint = str_format(
        call->arena, "%s; run `judge spec --save`, and correct the layout in %s",
        is_last_resort
            ? "found no layout that fits the samples"
            : str_format(call->arena, "%s %s most inputs of the likeliest layout",
                         program->request->source.path,
                         usual == READING_LONG ? "reads past" : "stops before the end of"),
        path_join(call->arena, loaded->problem.folder, "input.spec"));
    if (call->options->command != COMMAND_SPEC && (is_last_resort || usual == READING_LONG))
        return FAIL(&call->error, "%s", complaint);
    command_note(call, "%s", complaint);
    return true;
}

bool target_find_spec(Invocation *call, LoadedProblem *loaded, Program *solution,
                      ProblemSpec *spec) {
    const Problem *problem = &loaded->problem;
    const Signature *signature = problem->signature;
    if (signature && signature->fault) return FAIL(&call->error, "%s", signature->fault);
    if (!problem_find_spec(call->arena, problem, (Samples){0}, spec, &call->error)) return false;
    if (!spec->spec && signature && signature->calls.count)
        return FAIL(
            &call->error,
            "%s is a design problem, and its signatures do not say which calls are allowed; "
            "write a generator that prints the two lists, and name it with --generator",
            problem->name);
    if (!spec->spec)
        return FAIL(
            &call->error,
            "%s has no case to learn the input's format from; add a sample as NAME.in and NAME.out, "
            "or describe the format in %s",
            problem->name, path_join(call->arena, problem->folder, "input.spec"));
    for (size_t i = 0; i < spec->warnings.count; i++)
        command_note(call, "%s", spec->warnings.items[i]);
    return choose_layout(call, loaded, solution, spec) && spec_is_usable(spec->spec, &call->error);
}
