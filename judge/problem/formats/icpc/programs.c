/* Lists an ICPC package's folders, finds its validators and included files, and looks inside its
 * programs. */
#include <string.h>

#include "language/source.h"
#include "problem/formats/icpc/parts.h"
#include "problem/naming.h"

/* The format's own table of languages has the extension .c++, so that may hold a plus. */
static bool is_valid_name(const char *name) {
    const char *extension = path_extension(name);
    for (const char *c = name; *c; c++) {
        bool plus = *c == '+' && *extension && c >= extension;
        if (!is_letter(*c) && !is_digit(*c) && !strchr("_.-", *c) && !plus) return false;
    }
    return true;
}

Entries icpc_list(Package *package, const char *folder) {
    Entries entries = package_list(package, folder);
    size_t kept = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const Entry entry = entries.items[i];
        if (is_valid_name(entry.name))
            entries.items[kept++] = entry;
        else if (naming_may_be_program(&entry) || str_ends(str(entry.name), ".in"))
            package_note(package,
                         "%s/%s is ignored: a name may hold only a-z, A-Z, 0-9, _, . and -", folder,
                         entry.name);
    }
    entries.count = kept;
    return entries;
}

Str icpc_source_text(Arena *arena, const char *path) {
    const int64_t most = 512 * KIB; /* four times the usual limit on a submission */
    Buffer text = {.arena = arena};
    Words files = {0};
    Error ignored; /* building the program will report it */
    Str bytes;
    if (fs_kind(path) != FILE_FOLDER) return fs_contents(arena, path, most);
    fs_list_tree(arena, path, &files, &ignored);
    for (size_t i = 0; i < files.count && (int64_t)text.size < most; i++)
        if (fs_read(arena, path_join(arena, path, files.items[i]), most, &bytes, &ignored))
            buffer_format(&text, "%s\n", bytes.data);
    return buffer_str(&text);
}

/* Takes a line of Python, up to and including the first character that starts a string or a
 * comment. A long string that it opens is taken too. */
static bool take_python_code(Str *rest, Str *code) {
    const Str start = *rest;
    Str line;
    if (!str_next_line(rest, &line)) return false;
    size_t size = 0;
    while (size < line.size && !strchr("#\"'", line.data[size])) size++;
    *code = str_trim(str_slice(line, 0, size + 1));
    const char *quotes = str_starts(str_skip(line, size), "'") ? "'''" : "\"\"\"";
    if (str_starts(str_skip(line, size), quotes)) {
        Str inside = str_skip(start, size + strlen(quotes));
        *rest = str_skip(inside, MIN(str_find(inside, quotes), inside.size) + strlen(quotes));
    }
    return true;
}

static bool is_print_statement(Str statement) {
    if (!str_starts(statement, "print")) return false;
    Str rest = str_skip(statement, strlen("print")), operand = str_trim(rest);
    if (!operand.size) return false;
    const char first = operand.data[0];
    if (first == '"' || first == '\'') return true;
    return is_space(rest.data[0]) &&
           (is_letter(first) || is_digit(first) || strchr("_-[{>", first));
}

static bool has_print_statement(Str code) {
    Str clause, statement;
    while (str_next_piece(&code, ':', &clause))
        while (str_next_piece(&clause, ';', &statement))
            if (is_print_statement(str_trim(statement))) return true;
    return false;
}

/* By itself, and not as in `six.moves.xrange`. */
static bool uses_name(Str code, const char *name) {
    for (size_t at = 0; (at = source_find_word(code, name, at)) != NOT_FOUND; at++)
        if (!str_ends(str_slice(code, 0, at), ".") &&
            !str_starts(str_skip(code, at + strlen(name)), "."))
            return true;
    return false;
}

/* A program for both versions defines these names itself, or tries them first. */
static bool needs_python2_builtin(Arena *arena, Str text) {
    static const char *const builtins[] = {"raw_input", "xrange", "unichr"};
    if (str_contains(text, "version_info") || str_contains(text, "except:") ||
        str_contains(text, "NameError") || str_contains(text, "except Exception"))
        return false;
    for (size_t i = 0; i < COUNT(builtins); i++) {
        const char *name = builtins[i];
        if (str_contains(text, str_format(arena, "%s =", name)) ||
            str_contains(text, str_format(arena, "%s=", name)) ||
            str_contains(text, str_format(arena, "def %s", name)) ||
            str_contains(text, str_format(arena, " as %s", name)))
            continue;
        for (Str rest = text, code; take_python_code(&rest, &code);)
            if (uses_name(code, name)) return true;
    }
    return false;
}

/* Kattis long took .py to mean Python 2, so older archives hold it without saying so. */
static bool is_python2(Arena *arena, Str text) {
    Str first = str_starts(text, "#!") ? str_before(text, "\n") : STR("");
    if (str_contains(first, "python3") || str_contains(first, "pypy3")) return false;
    if (str_contains(first, "python2") || str_contains(first, "pypy2")) return true;
    for (Str rest = text, code; take_python_code(&rest, &code);)
        if (has_print_statement(code)) return true;
    return needs_python2_builtin(arena, text);
}

Source icpc_source(Package *package, const char *path) {
    package_admit_all(package, path, CONTENT_PROGRAM);
    Source source = {.path = package_follow(package, path)};
    if (!package->failed && strcmp(path_extension(source.path), "py") == 0 &&
        is_python2(package->arena, icpc_source_text(package->arena, source.path)))
        source.language = "python2";
    return source;
}

/* Adds each program in the folder `name`; or the folder as one program, if it is `single` or has
 * the scripts of one. A single program is often wrapped in one more folder. */
static void add_programs(Package *package, const char *name, bool single, Sources *sources) {
    const char *folder = package_find(package, name);
    Entries entries = icpc_list(package, folder);
    if (entries.count) package_admit_all(package, folder, CONTENT_PROGRAM);
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        bool script = strcmp(entry->name, "build") == 0 || strcmp(entry->name, "run") == 0;
        if (entry->kind == FILE_REGULAR && (script || (single && naming_may_be_program(entry)))) {
            PUSH(package->arena, sources, icpc_source(package, folder));
            return;
        }
    }
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = path_join(package->arena, folder, entries.items[i].name);
        if (package_is_program(package, folder, &entries.items[i]) &&
            (entries.items[i].kind == FILE_REGULAR || icpc_list(package, path).count))
            PUSH(package->arena, sources, icpc_source(package, path));
    }
}

static void find_output_validators(Icpc *icpc) {
    Package *package = icpc->package;
    Problem *problem = package->problem;
    Sources found = {0};
    add_programs(package, "output_validator", true, &found);
    /* Only a legacy problem.yaml has to ask for its validators. */
    bool automatic = found.count || !icpc->legacy || icpc->metadata.kind == YAML_NULL;
    if (!found.count) add_programs(package, "output_validators", false, &found);
    if (found.count && automatic) icpc->custom = true;

    if (!icpc->custom) {
        if (found.count)
            package_note(package, "output_validators is not used, because problem.yaml does not "
                                  "say `validation: custom`");
    } else if (problem->interactive) {
        if (found.count > 1)
            package_fail(package,
                         "%s has %zu output validators, but only one can interact; keep one",
                         problem->folder, found.count);
        if (found.count) problem->interactor = found.items[0];
    } else if (found.count) {
        problem->checkers = found;
    } else {
        problem->missing_checker =
            str_format(package->arena, "%s declares a custom output validator, but %s holds none",
                       path_join(package->arena, problem->folder, "problem.yaml"),
                       icpc->legacy ? "output_validators/" : "output_validator/");
    }
}

void icpc_find_validators(Icpc *icpc) {
    Package *package = icpc->package;
    Problem *problem = package->problem;
    add_programs(package, "input_validators", false, &problem->validators);
    add_programs(package, "input_format_validators", false, &problem->validators);
    find_output_validators(icpc);
    problem->include_folder = package_find(package, "include");
    if (problem->include_folder)
        package_admit_all(package, problem->include_folder, CONTENT_PROGRAM);
}
