/* Python: imports and tracebacks. */
#include "language/family.h"

#include <string.h>

enum { LONGEST_IMPORT = 2000 };

/* Adds the files that the module at `path` may be, and those of the packages around it. */
static void add_module(Arena *arena, Includes *includes, const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        if (slash > path && slash[-1] != '.')
            includes_add(arena, includes,
                         str_format(arena, "%.*s/__init__.py", (int)(slash - path), path));
    if (str_ends(str(path), "/")) return;
    includes_add(arena, includes, str_format(arena, "%s/__init__.py", path));
    includes_add(arena, includes, str_format(arena, "%s.py", path));
}

/* "a.b" gives "a/b". A relative name starts with "./": ".a" gives "./a", and ".." gives "./../". */
static const char *path_of_module(Arena *arena, Str name) {
    Buffer path = {.arena = arena};
    for (; str_starts(name, "."); name = str_skip(name, 1))
        buffer_text(&path, path.size ? "../" : "./");
    buffer_text(&path, str_replace(arena, name, ".", "/"));
    return buffer_str(&path).data;
}

/* `rest` follows `import`: names between commas, each perhaps with `as`. Any of them may be a
 * module of `package`. */
static void add_names(Arena *arena, Includes *includes, const char *package, Str rest) {
    rest = str_trim(str_slice(rest, 0, LONGEST_IMPORT));
    Str list = str_starts(rest, "(") ? str_before(str_skip(rest, 1), ")")
                                     : str_before(str_before(str_before(rest, "\n"), ";"), "#");
    for (Str item, name; str_next_piece(&list, ',', &item);)
        if (str_next_word(&item, &name) && source_is_word_byte(name.data[0]))
            add_module(arena, includes,
                       str_format(arena, "%s%s", package, path_of_module(arena, name)));
}

static Includes find_imports(Arena *arena, Str text) {
    Includes includes = {0};
    text = str(str_replace(arena, text, "\\\n", " "));
    for (size_t at = 0; (at = source_find_word(text, "import", at)) != NOT_FOUND; at++) {
        size_t start = at;
        while (start > 0 && !strchr("\n;:", text.data[start - 1])) start--;
        Str before = str_slice(text, start, at), keyword = {0}, from = {0};
        if (str_starts(before, "\xEF\xBB\xBF")) before = str_skip(before, 3);
        if (str_next_word(&before, &keyword) &&
            !(str_is(keyword, "from") && str_next_word(&before, &from)))
            continue;
        const char *package = path_of_module(arena, from);
        if (*package) add_module(arena, &includes, package);
        if (*package && !str_ends(str(package), "/")) package = str_format(arena, "%s/", package);
        add_names(arena, &includes, package, str_skip(text, at + strlen("import")));
    }
    return includes;
}

static Trace read_traceback(Arena *arena, Str errors, Words names) {
    Trace trace = {0};
    Str rest = str_after_last(errors, "Traceback (most recent call last):\n"), line, cause = {0};
    for (bool in_frames = true; str_next_line(&rest, &line);) {
        if (str_starts(line, "  File ")) trace_find_in_line(line, names, "\", line ", &trace);
        if (in_frames && line.size && !is_space(line.data[0])) cause = line;
        in_frames = str_starts(line, " ");
    }
    trace.cause = trace_cause(arena, cause);
    return trace;
}

const Family family_python = {
    .name = "python",
    .id = FAMILY_PYTHON,
    .read_trace = read_traceback,
    .find_includes = find_imports,
    .library_variable = "PYTHONPATH",
    .reads_marked_text = true,
    .imports_neighbours = true,
};
