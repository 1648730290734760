/* Go: imports and panics. */
#include "language/family.h"

/* The first parts of the standard library's import paths. A newer one only costs a build. */
#define STANDARD_PACKAGES                                                                            \
    "archive bufio bytes cmp compress container context crypto encoding errors flag fmt hash index " \
    "io iter log maps math os path reflect regexp runtime slices sort strconv strings sync syscall " \
    "text time unicode unique unsafe"

/* Imports come before the first declaration, and are the only strings there. */
static bool imports_beyond_standard(Arena *arena, Str text) {
    Str code = source_mask(arena, text), rest = code;
    for (Str token; (token = source_take_token(&rest)).size;) {
        if (str_has_word(STR("func var const type"), str_copy(arena, token))) return false;
        if (str_is(token, "`")) return true;
        if (!str_is(token, "\"")) continue;
        Str path = str_before(str_skip(text, (size_t)(rest.data - code.data)), "\"");
        if (!str_has_word(STR(STANDARD_PACKAGES), str_copy(arena, str_before(path, "/"))))
            return true;
        source_take_token(&rest); /* the closing quote */
    }
    return false;
}

static bool skips_file(Str name) {
    return str_starts(name, "_") || str_starts(name, ".") || str_ends(name, "_test.go");
}

static Trace read_panic(Arena *arena, Str errors, Words names) {
    Str report = str_after(errors, "panic: ");
    if (report.size == 0) report = str_after(errors, "fatal error: ");
    if (!str_contains(report, "\ngoroutine ")) return (Trace){0};
    if (str_starts(report, "runtime error: ")) report = str_after(report, "runtime error: ");
    return trace_at_first_mention(report, names, trace_cause(arena, report));
}

/* `go build` first names the package, which for loose files is a placeholder. */
static Str without_package_line(Arena *arena, Str said) {
    return str(str_replace(arena, said, "# command-line-arguments\n", ""));
}

const Family family_go = {
    .name = "go",
    .id = FAMILY_GO,
    .read_trace = read_panic,
    .needs_other_files = imports_beyond_standard,
    .skips_file = skips_file,
    .place_errors = without_package_line,
    .empty_program = "package main\n\nfunc main() {}\n",
    .reads_marked_text = true,
};
