/* Names what looks like a case, a solution or a program, but lies where nothing will use it. */
#include "problem/strays.h"

#include <string.h>

#include "base/path.h"
#include "base/unicode.h"
#include "language/source.h"
#include "problem/cases.h"
#include "problem/naming.h"

enum { MOST_NAMED = 4 };

static const char *some_of(Arena *arena, Words paths) {
    size_t more = paths.count - MIN(paths.count, MOST_NAMED);
    paths.count -= more;
    const char *named = words_join(arena, paths, ", ");
    return more ? str_format(arena, "%s and %zu more", named, more) : named;
}

/* A folder that cannot be read has nothing to name. */
static Entries entries_of(Arena *arena, const char *folder) {
    Entries entries;
    Error unreadable;
    return fs_list(arena, folder, &entries, &unreadable) ? entries : (Entries){0};
}

/* The files directly in `folder` that would be a case's, if they were in a problem's folder. */
static Words case_files_in(Arena *arena, const char *folder) {
    Entries entries = entries_of(arena, folder);
    Words found = {0};
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].kind != FILE_FOLDER &&
            naming_classify(arena, entries.items[i].name).role == ROLE_INPUT)
            words_add(arena, &found, path_join(arena, folder, entries.items[i].name));
    return found;
}

/* As in 1.txt, 01.a or 3.inn. A file named in words is more likely a note. */
static bool looks_like_case(Arena *arena, const char *path) {
    const char *name = path_name(path), *extension = path_extension(name);
    Words usual = words_split(arena, STR("input output answer"));
    if (name[0] == '#' || str_ends(str(name), "~") ||
        str_has_word(STR("bak orig swp tmp rej md pdf png jpg html zip desc hint yaml"), extension))
        return false;
    return is_digit(name[0]) || str_starts(str(extension), "in") ||
           str_starts(str(extension), "ou") || words_nearest(usual, extension);
}

void strays_note_unknown_files(Arena *arena, Problem *problem, Words files) {
    Words likely = {0};
    for (size_t i = 0; i < files.count && !problem->policy.shares_folder; i++)
        if (looks_like_case(arena, files.items[i]) && !is_header_name(files.items[i]))
            words_add(arena, &likely, files.items[i]);
    if (likely.count)
        words_add(arena, &problem->notes,
                  str_format(arena, "ignored: %s; a case is NAME.in with NAME.out",
                             some_of(arena, likely)));
}

void strays_note_folders(Arena *arena, Problem *problem) {
    Entries entries = entries_of(arena, problem->folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name, *folder = path_join(arena, problem->folder, name);
        Str lower = str(str_lower(arena, str(name)));
        bool meant = str_contains(lower, "sample") || str_contains(lower, "case") ||
                     str_contains(lower, "example") || str_is(lower, "data") ||
                     str_equal_folded(lower, str(problem->name));
        if (entries.items[i].kind == FILE_FOLDER && meant && !cases_may_lie_in(problem, name) &&
            case_files_in(arena, folder).count)
            words_add(arena, &problem->notes,
                      str_format(arena,
                                 "ignored: the cases in %s/; use -p %s/, or move them to tests/",
                                 folder, shell_quote(arena, folder)));
    }
}

/* The programs that are in use, and the .gen files, which may name more. */
static Words used_programs(Arena *arena, const Problem *problem) {
    const Source single[] = {problem->reference, problem->generator, problem->interactor};
    const Sources lists[] = {problem->validators, problem->checkers, problem->other_generators};
    Words paths = {0};
    for (size_t i = 0; i < COUNT(single); i++)
        if (single[i].path) words_add(arena, &paths, single[i].path);
    for (size_t i = 0; i < COUNT(lists); i++)
        for (size_t j = 0; j < lists[i].count; j++)
            words_add(arena, &paths, lists[i].items[j].path);
    for (size_t i = 0; i < problem->submissions.count; i++)
        words_add(arena, &paths, problem->submissions.items[i].source.path);
    for (size_t i = 0; i < problem->cases.count && problem->named_generators.count; i++)
        if (problem->cases.items[i].recipe)
            words_add(arena, &paths, problem->cases.items[i].recipe);
    return paths;
}

/* A program that is in use lies in it, or names it, as an import or an include does. */
static bool is_used(Arena *arena, Words used, const char *path) {
    for (size_t i = 0; i < used.count; i++)
        if (path_below(path, used.items[i])) return true;
    const char *stem = path_stem(arena, path);
    for (size_t i = 0; i < used.count; i++) {
        Str text;
        Error unreadable;
        if (strcmp(path_stem(arena, used.items[i]), stem) != 0 &&
            fs_read(arena, used.items[i], LARGEST_SOURCE_FILE, &text, &unreadable) &&
            source_find_word(text, stem, 0) != NOT_FOUND)
            return true;
    }
    return false;
}

void strays_note_programs(Arena *arena, Problem *problem) {
    const char *folder = path_join(arena, problem->folder, "programs");
    Entries entries = entries_of(arena, folder);
    Words used = used_programs(arena, problem), unused = {0}, cases = case_files_in(arena, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const char *path = path_join(arena, folder, entry->name);
        bool empty = entry->kind == FILE_FOLDER && entries_of(arena, path).count == 0;
        if (may_be_program(entry) && !empty && strcmp(entry->name, "generators") != 0 &&
            naming_classify(arena, entry->name).role == ROLE_NONE && !is_used(arena, used, path))
            words_add(arena, &unused,
                      entry->kind == FILE_FOLDER ? str_format(arena, "%s/", path) : path);
    }
    if (unused.count)
        words_add(
            arena, &problem->notes,
            str_format(
                arena,
                "ignored: %s; a program there is called reference, generator, validator, checker or interactor, "
                "lies in a folder such as accepted/ or wrong_answer/, or is a generator that a .gen case names",
                some_of(arena, unused)));
    if (cases.count)
        words_add(arena, &problem->notes,
                  str_format(arena, "ignored: %s; cases belong in %s/", some_of(arena, cases),
                             problem->folder));
}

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
    NamedFiles files;
    Error unreadable;
    if (!cases_list_files(arena, &problem, &files, &unreadable) || files.count == 0) return;
    const char *likely = likely_problem(arena, solved, name);
    const char *remedy =
        likely ? str_format(arena, "do they belong in %s/%s/?", workspace->testdata, likely)
               : str_format(arena, "add %s/%s.* in any language, or move them",
                            workspace->solutions, name);
    bool look_alike = likely && str_equal(unicode_compose_hangul(arena, str(name)),
                                          unicode_compose_hangul(arena, str(likely)));
    words_add(
        arena, notes,
        str_format(
            arena, "not judged: the cases in %s/, since no solution has that name; %s%s",
            problem.folder, remedy,
            look_alike
                ? " The names look the same, but their letters are stored differently (NFD and NFC)"
                : ""));
}

static void note_loose_cases(const Workspace *workspace, Words solved, const char *folder,
                             Words *notes) {
    Arena *arena = workspace->arena;
    Words files = case_files_in(arena, folder);
    if (files.count == 0) return;
    const char *likely = solved.count == 1
                             ? solved.items[0]
                             : likely_problem(arena, solved, path_stem(arena, files.items[0]));
    words_add(arena, notes,
              str_format(arena, "not judged: %s; a case belongs in %s/%s/", some_of(arena, files),
                         workspace->testdata, likely ? likely : "PROBLEM"));
}

/* Returns the names of the problems that have a solution. */
static Words note_unknown_solutions(const Workspace *workspace, Words *notes,
                                    bool *all_in_testdata) {
    Arena *arena = workspace->arena;
    Entries entries = entries_of(arena, workspace->solutions);
    Words solved = {0};
    *all_in_testdata = true;
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const char *path = path_join(arena, workspace->solutions, entry->name),
                   *stem = path_stem(arena, path);
        bool has_problem = fs_kind(path_join(arena, workspace->testdata, stem)) == FILE_FOLDER;
        if (!may_be_program(entry) || naming_classify(arena, entry->name).role != ROLE_NONE)
            continue;
        if (entry->kind != FILE_FOLDER && language_of_file(&workspace->languages, entry->name)) {
            words_add_new(arena, &solved, stem);
            *all_in_testdata &= has_problem;
        } else if (entry->kind != FILE_FOLDER) {
            words_add(
                arena, notes,
                str_format(arena,
                           "not judged: %s, whose language is not known; add it to languages.conf",
                           path));
        } else if (has_problem) {
            words_add(arena, notes,
                      str_format(arena, "not judged: the folder %s/; use `judge run %s/ -p %s`",
                                 path, path, stem));
        }
    }
    return solved;
}

Words strays_of_workspace(const Workspace *workspace) {
    Words notes = {0}, problems;
    Error unreadable;
    bool all_in_testdata;
    Words solved = note_unknown_solutions(workspace, &notes, &all_in_testdata);
    if (!workspace_problems(workspace, &problems, &unreadable)) return notes;
    for (size_t i = 0; i < problems.count; i++)
        if (!words_contain(solved, problems.items[i]))
            note_unsolved(workspace, solved, problems.items[i], &notes);
    note_loose_cases(workspace, solved, workspace->testdata, &notes);
    /* A solution that has no folder in testdata/ is judged on the cases beside it. */
    if (all_in_testdata) note_loose_cases(workspace, solved, workspace->solutions, &notes);
    return notes;
}
