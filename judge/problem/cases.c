/* Tells cases and programs by the names of their files, and finds the cases in a folder. */
#include "problem/cases.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/path.h"

/* ----------------------------------------------------------------------------------------------
 * Tells from a file's name what it is: a case's input or answer, and which case's. */

/* Nearly every tool puts a word such as "in" or "output" somewhere in the path. That word gives
 * the role, and what is left without it is the name of the case. */
static const struct {
    const char *word;
    FileRole role;
    bool extension_only; /* too short or too common to mean this anywhere else */
} role_words[] = {
    {"in", ROLE_INPUT, false},       {"input", ROLE_INPUT, false},
    {"inputs", ROLE_INPUT, false},   {"gen", ROLE_RECIPE, true},
    {"ans", ROLE_ANSWER, false},     {"answer", ROLE_ANSWER, false},
    {"answers", ROLE_ANSWER, false}, {"expected", ROLE_ANSWER, false},
    {"sol", ROLE_ANSWER, true},      {"out", ROLE_OUTPUT, false},
    {"output", ROLE_OUTPUT, false},  {"outputs", ROLE_OUTPUT, false},
    {"ou", ROLE_OUTPUT, true},       {"any", ROLE_ANY, true},
};

static FileRole role_of(Str word, bool as_extension) {
    for (size_t i = 0; i < COUNT(role_words); i++)
        if (str_equal_folded(word, str(role_words[i].word)) &&
            (as_extension || !role_words[i].extension_only))
            return role_words[i].role;
    return ROLE_NONE;
}

static bool is_separator(char c) {
    return c == '.' || c == '_' || c == '-' || c == ' ';
}

static bool is_backup(const char *name) {
    return name[0] == '.' || (name[0] == '#' && str_ends(str(name), "#")) ||
           str_ends(str(name), "~") ||
           str_has_word(STR("bak orig swp tmp rej"), path_extension(name));
}

static Str without_txt(Str name) {
    bool txt = name.size > 4 && str_equal_folded(str_skip(name, name.size - 4), STR(".txt"));
    return txt ? str_slice(name, 0, name.size - 4) : name;
}

/* `name` without the word at `from`..`to` and one separator beside it. */
static const char *without_word(Arena *arena, Str name, size_t from, size_t to) {
    if (to < name.size && is_separator(name.data[to]))
        to++;
    else if (to == name.size && from > 0 && is_separator(name.data[from - 1]))
        from--;
    if (to == name.size) return str_copy(arena, str_slice(name, 0, from));
    return str_format(arena, "%.*s%.*s", STR_ARGS(str_slice(name, 0, from)),
                      STR_ARGS(str_skip(name, to)));
}

/* What may follow a role word that is an extension: nothing, or a number as in .in1 and .in.1a */
static bool is_numbering(Str rest) {
    if (rest.size == 0) return true;
    rest = str_skip(rest, rest.data[0] == '.');
    return rest.size && is_digit(rest.data[0]) && !str_contains(rest, ".");
}

static Naming classify_name(Arena *arena, Str file) {
    Str name = without_txt(file);
    if (name.size > 2 && name.data[1] == '.' && is_numbering(str_skip(name, 1)) &&
        strchr("IiOo", name.data[0]))
        return (Naming){to_lower(name.data[0]) == 'i' ? ROLE_INPUT : ROLE_OUTPUT,
                        str_copy(arena, str_skip(name, 2))};

    /* The last role word counts, so that "input-limits.out" is an answer. */
    for (size_t to = name.size; to > 0;) {
        size_t from = to;
        while (from > 0 && is_letter(name.data[from - 1])) from--;
        Str rest = str_skip(name, to);
        bool extension = from > 0 && name.data[from - 1] == '.' && is_numbering(rest);
        bool plain_text = name.size < file.size || (from == 0 && is_numbering(rest));
        FileRole role = role_of(str_slice(name, from, to), extension);
        if (role != ROLE_NONE && (extension || plain_text))
            return (Naming){role, without_word(arena, name, from, to)};
        to = from < to ? from : to - 1;
    }
    return (Naming){ROLE_NONE, str_copy(arena, name)};
}

Naming naming_classify(Arena *arena, const char *path) {
    Str file = str(path_name(path));
    if (is_backup(file.data)) return (Naming){ROLE_NONE, ""};
    Naming naming = classify_name(arena, file);
    const char *folder = path_folder(arena, path);
    FileRole by_folder = role_of(str(path_name(folder)), false);
    if (by_folder != ROLE_NONE) {
        if (naming.role == ROLE_NONE) naming.role = by_folder;
        folder = path_folder(arena, folder);
    }
    if (naming.name[0])
        naming.name = path_join(arena, folder, naming.name);
    else
        naming.name = strcmp(folder, ".") == 0 ? "input" : folder;
    return naming;
}

/* ----------------------------------------------------------------------------------------------
 * Tells programs from the other things that lie beside them in a problem's folders. */

bool naming_is_header(const char *name) {
    return str_has_word(STR("h hh hpp inc"), path_extension(name));
}

bool naming_may_be_program(const Entry *entry) {
    const char *name = entry->name, *extension = path_extension(name);
    if (is_backup(name) || name[0] == '#' || str_has_word(STR("template disabled"), extension))
        return false;
    if (entry->kind == FILE_FOLDER) return strcmp(name, "__pycache__") != 0;
    bool is_document = str_has_word(STR("md txt yaml in ans out"), extension);
    bool is_built = str_has_word(STR("o class pyc exe bin"), extension);
    return *extension && !naming_is_header(name) && !is_document && !is_built;
}

/* ----------------------------------------------------------------------------------------------
 * Finds the cases in a folder, under any of those namings. */

enum { DEEPEST_FOLDER = 16, MOST_FOLDERS = MOST_CASES };

/* `a.out` beside `a.c` and `a.in` is the compiler's. */
static bool is_program(const char *path) {
    return access(path, X_OK) == 0 &&
           (fs_starts_with(path, "\177ELF") || fs_starts_with(path, "\xCF\xFA\xED\xFE"));
}

bool cases_may_lie_in(const Problem *problem, const char *name) {
    if (!problem->policy.shares_folder) return strcmp(name, "programs") != 0;
    return strcasecmp(name, "test") == 0 || strcasecmp(name, "tests") == 0 ||
           strcasecmp(name, "testcases") == 0 || role_of(str(name), false) != ROLE_NONE;
}

static bool search_folder(Arena *arena, const Problem *problem, const char *below, int depth,
                          CaseFiles *found, Error *error) {
    const char *top = problem->folder, *folder = depth ? path_join(arena, top, below) : top;
    if (depth > DEEPEST_FOLDER || found->folders.count == MOST_FOLDERS)
        return FAIL(error,
                    "%s: cases may lie at most %d folders deep, in at most %d folders; "
                    "is there a loop of links?",
                    folder, DEEPEST_FOLDER, MOST_FOLDERS);
    Entries entries;
    words_add(arena, &found->folders, folder);
    if (!fs_list(arena, folder, &entries, error)) return false;
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (entry->name[0] == '.') continue;
        const char *relative = path_join(arena, below, entry->name);
        if (entry->kind == FILE_FOLDER) {
            if ((depth > 0 || cases_may_lie_in(problem, entry->name)) &&
                !search_folder(arena, problem, relative, depth + 1, found, error))
                return false;
            continue;
        }
        NamedFile file = {naming_classify(arena, relative), path_join(arena, top, relative)};
        if (file.naming.role == ROLE_NONE)
            words_add(arena, &found->unknown, file.path);
        else if (file.naming.role != ROLE_OUTPUT || !is_program(file.path))
            PUSH(arena, &found->files, file);
    }
    return true;
}

static int by_case_then_role(const void *a, const void *b) {
    const NamedFile *x = a, *y = b;
    int order = natural_compare(x->naming.name, y->naming.name);
    if (order == 0) order = (int)x->naming.role - (int)y->naming.role;
    return order ? order : strcmp(x->path, y->path);
}

/* `files` all belong to one case, and are sorted by role. */
static bool add_case(Arena *arena, Problem *problem, const NamedFile *files, size_t count,
                     Error *error) {
    FileRole first = files[0].naming.role;
    if (first >= ROLE_ANSWER) {
        words_add(arena, &problem->orphans, files[0].path);
        return true;
    }
    for (size_t i = 1; i < MIN(count, 3); i++)
        if (files[i].naming.role < ROLE_ANSWER || files[i].naming.role == files[i - 1].naming.role)
            return FAIL(error, "%s and %s are both the %s of case \"%s\"; rename one",
                        files[i - 1].path, files[i].path, i == 1 ? "input" : "answer",
                        files[0].naming.name);
    if (problem->cases.count == MOST_CASES)
        return FAIL(error, "%s has more than %d cases; split it", problem->folder, MOST_CASES);
    bool any_answer = count > 1 && files[1].naming.role == ROLE_ANY;
    Case one = {.name = files[0].naming.name,
                .answer = count > 1 && !any_answer ? files[1].path : NULL,
                .any_answer = any_answer};
    *(first == ROLE_RECIPE ? &one.recipe : &one.input) = files[0].path;
    PUSH(arena, &problem->cases, one);
    return true;
}

bool cases_list_files(Arena *arena, const Problem *problem, CaseFiles *found, Error *error) {
    *found = (CaseFiles){0};
    if (!search_folder(arena, problem, ".", 0, found, error)) return false;
    if (found->files.count)
        qsort(found->files.items, found->files.count, sizeof(NamedFile), by_case_then_role);
    return true;
}

Words cases_inputs_in(Arena *arena, const char *folder) {
    Entries entries = fs_entries(arena, folder);
    Words found = {0};
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].kind != FILE_FOLDER &&
            naming_classify(arena, entries.items[i].name).role == ROLE_INPUT)
            words_add(arena, &found, path_join(arena, folder, entries.items[i].name));
    return found;
}

/* As in 1.txt, 01.a or 3.inn. A file named in words is more likely a note. */
static bool looks_like_case(const char *path) {
    const char *name = path_name(path), *extension = path_extension(name);
    Words usual = WORDS("input", "output", "answer");
    if (is_backup(name) || str_has_word(STR("md pdf png jpg html zip desc hint yaml"), extension))
        return false;
    return is_digit(name[0]) || str_starts(str(extension), "in") ||
           str_starts(str(extension), "ou") || words_nearest(usual, extension);
}

/* `files` are in the problem's folders, but are part of no case. */
static void note_unknown_files(Arena *arena, Problem *problem, Words files) {
    Words likely = {0}, settings = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (str_has_word(STR("testdata.yaml test_group.yaml"), path_name(path)))
            words_add(arena, &settings, path);
        if (!problem->policy.shares_folder && looks_like_case(path) && !naming_is_header(path))
            words_add(arena, &likely, path);
    }
    if (settings.count)
        words_format(arena, &problem->notes,
                     "ignored: %s, since this is no ICPC package; settings belong in problem.conf",
                     words_join_some(arena, settings));
    if (likely.count)
        words_format(arena, &problem->notes, "ignored: %s; a case is NAME.in with NAME.out",
                     words_join_some(arena, likely));
}

void cases_note_ignored_folders(Arena *arena, Problem *problem) {
    Entries entries = fs_entries(arena, problem->folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name, *folder = path_join(arena, problem->folder, name);
        Str lower = str(str_lower(arena, str(name)));
        bool meant = str_contains(lower, "sample") || str_contains(lower, "case") ||
                     str_contains(lower, "example") || str_is(lower, "data") ||
                     str_equal_folded(lower, str(problem->name));
        if (entries.items[i].kind == FILE_FOLDER && meant && !cases_may_lie_in(problem, name) &&
            cases_inputs_in(arena, folder).count)
            words_format(arena, &problem->notes,
                         "ignored: the cases in %s/; use -p %s/, or move them to tests/", folder,
                         shell_quote(arena, folder));
    }
}

bool cases_find(Arena *arena, Problem *problem, Error *error) {
    CaseFiles found;
    if (!cases_list_files(arena, problem, &found, error)) return false;
    words_add_all(arena, &problem->case_places, found.folders);
    note_unknown_files(arena, problem, found.unknown);
    const NamedFile *files = found.files.items;
    size_t count = found.files.count;
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && strcmp(files[to].naming.name, files[from].naming.name) == 0) to++;
        if (!add_case(arena, problem, files + from, to - from, error)) return false;
    }
    return true;
}
