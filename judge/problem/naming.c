/* Tells from a file's name what it is: a case's input or answer, and which case's, or a program. */
#include "problem/naming.h"

#include <string.h>

#include "base/path.h"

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

static bool is_backup(Str name) {
    if (str_ends(name, "~") || str_has_word(STR("bak orig swp tmp rej"), path_extension(name.data)))
        return true;
    return str_starts(name, ".") || (str_starts(name, "#") && str_ends(name, "#"));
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
    if (is_backup(file)) return (Naming){ROLE_NONE, ""};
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

bool naming_is_case_folder(const char *name) {
    static const char *const names[] = {"test", "tests", "testcases"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (str_equal_folded(str(name), str(names[i]))) return true;
    return role_of(str(name), false) != ROLE_NONE;
}

/* ----------------------------------------------------------------------------------------------
 * Tells programs from the other things that lie beside them in a problem's folders. */

static const char header_extensions[] = "h hh hpp inc";
static const char document_extensions[] = "md txt yaml in ans out";
static const char built_extensions[] = "o class pyc exe bin";
static const char unused_extensions[] = "bak orig template disabled";

static bool has_extension(const char *name, const char *extensions) {
    return str_has_word(str(extensions), path_extension(name));
}

bool naming_is_header(const char *name) {
    return has_extension(name, header_extensions);
}

static bool is_hidden_or_unused(const char *name) {
    return name[0] == '.' || name[0] == '#' || str_ends(str(name), "~") ||
           has_extension(name, unused_extensions);
}

bool naming_may_be_program(const Entry *entry) {
    const char *name = entry->name;
    if (is_hidden_or_unused(name)) return false;
    if (entry->kind == FILE_FOLDER) return strcmp(name, "__pycache__") != 0;
    return *path_extension(name) && !naming_is_header(name) &&
           !has_extension(name, document_extensions) && !has_extension(name, built_extensions);
}
