/* Turns any folder into a Problem, whatever its layout. */
#include "problem/load.h"

#include <string.h>

#include "base/path.h"
#include "compare/compare.h"
#include "language/source.h"
#include "problem/case_store.h"
#include "problem/cases.h"
#include "problem/conf.h"
#include "problem/formats/format.h"

/* ----------------------------------------------------------------------------------------------
 * Tells whose cases are whose, in a folder that several sources share.
 *
 * A case belongs to the longest source name that its own name starts with. In a contest's folder,
 * A.in1 is for A.cpp, and then B.in1 is not. A_brute.cpp shares A.in1, unless it has its own. */

/* Whether `name` is `stem`, or goes on after it with something that is not the same word. */
static bool is_named_after(const char *name, const char *stem) {
    size_t size = strlen(stem);
    if (size == 0 || !str_equal_folded(str_slice(str(name), 0, size), str(stem))) return false;
    return !is_letter(name[size]) && !(is_digit(name[size]) && is_digit(stem[size - 1]));
}

/* "A. Two Sum.py" gives "A. Two Sum", where path_stem gives "A". */
static const char *full_stem(Arena *arena, const char *path) {
    const char *name = path_name(path), *extension = path_extension(path);
    return str_copy(arena, (Str){name, strlen(name) - (*extension ? strlen(extension) + 1 : 0)});
}

/* NULL if it is named after no source. */
static const char *owner_of(Words stems, const Case *one) {
    const char *owner = NULL;
    for (size_t i = 0; i < stems.count; i++)
        if (is_named_after(path_name(one->name), stems.items[i]) &&
            (!owner || strlen(stems.items[i]) > strlen(owner)))
            owner = stems.items[i];
    return owner;
}

/* One that judge has saved does not show how the user names cases. */
static bool has_own_cases(const Problem *problem, Words stems, const char *own) {
    for (size_t i = 0; i < problem->cases.count; i++) {
        const Case *one = &problem->cases.items[i];
        if (str_equal_folded(str(owner_of(stems, one)), str(own)) && !store_gave_name(one->name))
            return true;
    }
    return false;
}

/* Leaves out the cases that are named after other sources, if `source` has some of its own, and
 * sets the prefix with which a new case is for `source` alone. */
static bool shared_folder_choose_cases(Arena *arena, const Languages *languages, const char *source,
                                       Problem *problem, Error *error) {
    Entries entries;
    Words stems = {0}, dropped = {0};
    if (!fs_list(arena, problem->folder, &entries, error)) return false;
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (!language_of_file(languages, name)) continue;
        words_add(arena, &stems, full_stem(arena, name));
        words_add(arena, &stems, path_stem(arena, name));
    }
    const char *own = full_stem(arena, source), *short_stem = path_stem(arena, source);
    bool stands_alone = has_own_cases(problem, stems, own), any_kept_by_name = false;
    problem->policy.case_prefix = str_format(arena, "%s-", stands_alone ? own : short_stem);

    Cases kept = {0};
    for (size_t i = 0; i < problem->cases.count; i++) {
        const Case *one = &problem->cases.items[i];
        const char *owner = owner_of(stems, one);
        bool ours = owner && (stands_alone ? str_equal_folded(str(owner), str(own)) ||
                                                 str_equal_folded(str(owner), str(short_stem))
                                           : is_named_after(own, owner));
        any_kept_by_name |= ours;
        if (ours || !owner)
            PUSH(arena, &kept, *one);
        else
            words_add(arena, &dropped, one->name);
    }
    /* C1.py may be another try at C, or another problem. A_brute.py says which it is. */
    const char *lender = problem->cases.count && !stands_alone
                             ? owner_of(stems, any_kept_by_name ? kept.items : problem->cases.items)
                             : NULL;
    if (lender && !str_equal_folded(str(lender), str(own)) &&
        (!is_named_after(own, lender) || is_digit(own[strlen(lender)])))
        words_format(arena, &problem->notes,
                     "%s has no cases of its own, so it is judged on those of %s",
                     path_name(source), lender);
    if (!any_kept_by_name || dropped.count == 0) return true;
    problem->cases = kept;
    problem->policy.has_neighbours = true;
    words_format(arena, &problem->notes, "left out as other sources' cases: %s; -p %s/ takes all",
                 words_join_some(arena, dropped), shell_quote(arena, problem->folder));
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Turns a folder of our own layout, or of loose cases, into a Problem. */

static const struct {
    const char *folder;
    Verdict verdict;
} verdict_folders[] = {
    {"accepted", VERDICT_ACCEPTED},
    {"wrong_answer", VERDICT_WRONG_ANSWER},
    {"time_limit_exceeded", VERDICT_TIME_LIMIT},
    {"memory_limit_exceeded", VERDICT_MEMORY_LIMIT},
    {"run_time_error", VERDICT_RUNTIME_ERROR},
};

Expectation problem_expectation(Arena *arena, Verdict verdict) {
    const char *name = verdict_code(verdict);
    if (verdict == VERDICT_ACCEPTED) return expectation_make(arena, name, AS_ACCEPTED, 0);
    VerdictSet wanted = VERDICT_BIT(verdict);
    if (verdict == VERDICT_WRONG_ANSWER) wanted |= VERDICT_BIT(VERDICT_PRESENTATION);
    Expectation expectation = expectation_make(arena, name, AS_ANYTHING, wanted);
    expectation.overall = wanted;
    return expectation;
}

/* The entries of a folder that may be programs. A missing folder has none. */
static bool list_programs(Arena *arena, const char *folder, Sources *programs, Error *error) {
    Entries entries = {0};
    if (fs_kind(folder) == FILE_FOLDER && !fs_list(arena, folder, &entries, error)) return false;
    for (size_t i = 0; i < entries.count; i++)
        if (naming_may_be_program(&entries.items[i]))
            PUSH(arena, programs,
                 (Source){.path = path_join(arena, folder, entries.items[i].name)});
    return true;
}

/* A file in no known language still counts, if it is the only one: building it will say so. */
static bool choose_program(const Languages *languages, const char *role, const char *path,
                           Source *chosen, Error *error) {
    bool has_usable = chosen->path && (fs_kind(chosen->path) == FILE_FOLDER ||
                                       language_of_file(languages, chosen->path));
    if (!has_usable) chosen->path = path;
    return !has_usable || (fs_kind(path) != FILE_FOLDER && !language_of_file(languages, path)) ||
           FAIL(error, "%s and %s are both the %s; keep one", chosen->path, path, role);
}

/* Only a folder that is named after a verdict has any. */
static bool take_submissions(Arena *arena, const char *folder, Problem *problem, Words *used,
                             Error *error) {
    Words names = {0};
    for (size_t row = 0; row < COUNT(verdict_folders); row++) {
        Sources inside = {0};
        words_add(arena, &names, verdict_folders[row].folder);
        if (strcmp(path_name(folder), verdict_folders[row].folder) != 0) continue;
        if (!list_programs(arena, folder, &inside, error)) return false;
        Expectation expectation = problem_expectation(arena, verdict_folders[row].verdict);
        for (size_t i = 0; i < inside.count; i++) {
            words_add(arena, used, inside.items[i].path);
            PUSH(arena, &problem->submissions, (Submission){inside.items[i], expectation, NULL});
        }
        return true;
    }
    const char *nearest = words_nearest(names, path_name(folder));
    if (nearest && fs_kind(folder) == FILE_FOLDER)
        words_format(arena, &problem->notes, "%s is not a verdict folder; did you mean %s?", folder,
                     nearest);
    return true;
}

/* Gives the problem what `programs` holds. `used` gets the path of each that has a role. */
static bool take_programs(Arena *arena, const Languages *languages, Sources programs,
                          Problem *problem, Words *used, Error *error) {
    Source validator = {0}, checker = {0};
    const char *const roles[] = {"reference", "generator", "interactor", "validator", "checker"};
    Source *const holders[] = {&problem->reference, &problem->generator, &problem->interactor,
                               &validator, &checker};
    for (size_t i = 0; i < programs.count; i++) {
        const char *path = programs.items[i].path, *name = path_name(path);
        for (size_t role = 0; role < COUNT(roles); role++)
            if (strcmp(full_stem(arena, name), roles[role]) == 0 &&
                !choose_program(languages, roles[role], path, holders[role], error))
                return false;
        if (strcmp(name, "generators") == 0) {
            if (!list_programs(arena, path, &problem->named_generators, error)) return false;
        } else if (str_starts(str(name), "gen") && path != problem->generator.path) {
            PUSH(arena, &problem->named_generators, programs.items[i]);
        }
        if (!take_submissions(arena, path, problem, used, error)) return false;
    }
    for (size_t role = 0; role < COUNT(roles); role++)
        if (holders[role]->path) words_add(arena, used, holders[role]->path);
    if (validator.path) PUSH(arena, &problem->validators, validator);
    if (checker.path) PUSH(arena, &problem->checkers, checker);
    problem->interactive = problem->interactor.path != NULL;
    return true;
}

/* A program that is in use lies in it, or names it, as an import or an include does. */
static bool is_used(Arena *arena, Words used, const char *path) {
    for (size_t i = 0; i < used.count; i++)
        if (path_below(path, used.items[i])) return true;
    const char *stem = path_stem(arena, path);
    for (size_t i = 0; i < used.count; i++)
        if (strcmp(path_stem(arena, used.items[i]), stem) != 0 &&
            source_has_word(fs_contents(arena, used.items[i], LARGEST_SOURCE_FILE), stem))
            return true;
    return false;
}

/* Names what lies in programs/, where nothing will use it. A .gen file may name more programs. */
static void note_unused_programs(Arena *arena, const char *folder, Sources programs, Words used,
                                 Problem *problem) {
    Words unused = {0}, cases = cases_inputs_in(arena, folder);
    for (size_t i = 0; i < problem->cases.count && problem->named_generators.count; i++)
        if (problem->cases.items[i].recipe) words_add(arena, &used, problem->cases.items[i].recipe);
    for (size_t i = 0; i < programs.count; i++) {
        const char *path = programs.items[i].path, *name = path_name(path);
        bool is_folder = fs_kind(path) == FILE_FOLDER;
        if ((!is_folder || fs_entries(arena, path).count) && strcmp(name, "generators") != 0 &&
            naming_classify(arena, name).role == ROLE_NONE && !is_used(arena, used, path))
            words_format(arena, &unused, "%s%s", path, is_folder ? "/" : "");
    }
    if (unused.count)
        words_format(
            arena, &problem->notes,
            "ignored: %s; a program there is called reference, generator, validator, checker or interactor, "
            "lies in a folder such as accepted/ or wrong_answer/, or is a generator that a .gen case names",
            words_join_some(arena, unused));
    if (cases.count)
        words_format(arena, &problem->notes, "ignored: %s; cases belong in %s/",
                     words_join_some(arena, cases), problem->folder);
}

/* A folder beside a source may hold other sources' cases too. Those are left out. */
static bool native_load(Arena *arena, const Languages *languages, Location location,
                        Problem *problem, Error *error) {
    const char *source = location.source, *folder = path_join(arena, problem->folder, "programs");
    Sources programs = {0};
    Words used = {0};
    problem->policy.shares_folder = location.beside;
    if (!cases_find(arena, problem, error) || !list_programs(arena, folder, &programs, error) ||
        !take_programs(arena, languages, programs, problem, &used, error))
        return false;
    if (location.beside) {
        if (!shared_folder_choose_cases(arena, languages, source, problem, error)) return false;
        cases_note_ignored_folders(arena, problem);
    } else {
        note_unused_programs(arena, folder, programs, used, problem);
    }

    if (source && !cph_load(arena, source, problem, error)) return false;

    const char *conf = fs_find_in(arena, problem->folder, "problem.conf");
    Str text;
    if (conf)
        return fs_read_text(arena, conf, LARGEST_SETTINGS_FILE, &text, error) &&
               conf_parse(arena, conf, text, problem, error);
    const char *notepad_conf = fs_find_in(arena, problem->folder, "problem.conf.txt");
    return !notepad_conf ||
           FAIL(error, "%s has the wrong name; rename it to problem.conf", notepad_conf);
}

/* ----------------------------------------------------------------------------------------------
 * Chooses the layout. */

/* The first format of another tool that knows the folder as its own, or NULL. */
static const ProblemFormat *format_of(Arena *arena, const char *folder) {
    static const ProblemFormat *const formats[] = {&icpc_format, &polygon_format,
                                                   &testcase_ac_format, &cms_format};
    if (fs_find_in(arena, folder, "problem.conf")) return NULL;
    for (size_t i = 0; i < COUNT(formats); i++)
        if (formats[i]->detect(arena, folder)) return formats[i];
    return NULL;
}

bool problem_is_marked(Arena *arena, const char *folder) {
    return fs_find_in(arena, folder, "problem.conf") || format_of(arena, folder);
}

/* Below the folder that is named, for an archive such as SITE/YEAR/ROUND/DIVISION/PROBLEM. */
enum { DEEPEST_PROBLEM = 5 };

static bool find_below(Arena *arena, const char *folder, int levels, Words *folders, Error *error) {
    Entries entries;
    if (!fs_list(arena, folder, &entries, error)) return false;
    for (size_t i = 0; i < entries.count; i++) {
        if (entries.items[i].kind != FILE_FOLDER || entries.items[i].name[0] == '.') continue;
        const char *path = path_join(arena, folder, entries.items[i].name);
        if (problem_is_marked(arena, path))
            words_add(arena, folders, path);
        else if (levels > 1 && !find_below(arena, path, levels - 1, folders, error))
            return false;
    }
    return true;
}

bool problem_find_below(Arena *arena, const char *folder, Words *folders, Error *error) {
    return find_below(arena, folder, DEEPEST_PROBLEM, folders, error);
}

static const char *name_of(Arena *arena, Location location) {
    if (location.beside) return path_stem(arena, location.source);
    const char *name = path_name(location.folder);
    const char *real = path_is_plain_name(name) ? NULL : fs_real_path(arena, location.folder);
    return real ? path_name(real) : name;
}

bool problem_load(Arena *arena, const Languages *languages, Location location, Problem *problem,
                  Error *error) {
    *problem = (Problem){.name = name_of(arena, location),
                         .folder = location.folder,
                         .policy = DEFAULT_POLICY,
                         .limits = DEFAULT_LIMITS,
                         .comparison = {.rule = &compare_lines}};
    if (location.ignores_folder) return true;
    const ProblemFormat *format = format_of(arena, location.folder);
    bool loaded = format ? package_load(arena, format->load, problem, error)
                         : native_load(arena, languages, location, problem, error);
    if (!loaded) return false;
    if (location.temporary) problem->policy.read_only = true;
    problem->spec_path = fs_find_in(arena, location.folder, "input.spec");
    const char *pasted = fs_find_in(arena, location.folder, "statement.txt");
    problem->statement_is_pasted = pasted != NULL;
    if (pasted) problem->statement_path = pasted;
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Puts in what the command line asks for. */

static bool replace_program(const char *option, const char *path, Source *source, Error *error) {
    if (!path) return true;
    *source = (Source){.path = path};
    return fs_kind(path) != FILE_MISSING ||
           FAIL(error, "--%s %s: there is no such file", option, path);
}

/* One program takes the place of all. */
static bool replace_programs(Arena *arena, const char *option, const char *path, Sources *sources,
                             Error *error) {
    if (!path) return true;
    *sources = (Sources){NEW(arena, Source, 1), 1, 1};
    return replace_program(option, path, sources->items, error);
}

/* Unless the whole text names a file, its first word does, and the others are arguments. */
static bool replace_generator(Arena *arena, const char *text, Problem *problem, Error *error) {
    if (!text) return true;
    Words words = words_split(arena, str(text));
    if (words.count > 1 && fs_kind(text) == FILE_MISSING) {
        text = words.items[0];
        problem->generator_arguments = (Words){words.items + 1, words.count - 1, words.count - 1};
    }
    problem->other_generators.count = 0;
    return replace_program("generator", text, &problem->generator, error);
}

bool problem_override(Arena *arena, const Overrides *overrides, Problem *problem, Error *error) {
    if (overrides->interactor) problem->interactive = true;
    /* A statement that is named now counts for more than a spec that was saved earlier. */
    if (overrides->statement || overrides->spec) problem->spec_path = overrides->spec;
    if (overrides->statement) {
        problem->statement_path = overrides->statement;
        problem->statement_is_pasted = true;
    }
    return conf_override(arena, overrides->settings, problem, error) &&
           replace_programs(arena, "checker", overrides->checker, &problem->checkers, error) &&
           replace_programs(arena, "validator", overrides->validator, &problem->validators,
                            error) &&
           replace_program("interactor", overrides->interactor, &problem->interactor, error) &&
           replace_program("reference", overrides->reference, &problem->reference, error) &&
           replace_generator(arena, overrides->generator, problem, error);
}
