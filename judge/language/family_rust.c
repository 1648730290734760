/* Rust: modules, include macros and panics. */
#include "language/family.h"

static Includes find_modules(Arena *arena, Str text) {
    Includes includes = {0};
    for (Str rest = text, token; (token = source_take_token(&rest)).size;) {
        Str ahead = rest, name = source_take_token(&ahead), next = source_take_token(&ahead), path;
        if (str_is(token, "mod") && str_is(next, ";")) {
            includes_add(arena, &includes, str_format(arena, "%.*s.rs", STR_ARGS(name)));
            includes_add(arena, &includes, str_format(arena, "%.*s/mod.rs", STR_ARGS(name)));
        }
        bool macro = str_starts(token, "include") && str_is(name, "!") &&
                     str_is(source_take_token(&ahead), "\"");
        bool attribute = str_is(token, "path") && str_is(name, "=") && str_is(next, "\"");
        if ((macro || attribute) && str_next_piece(&ahead, '"', &path))
            includes_add(arena, &includes, str_copy(arena, str_slice(path, 0, 1024)));
    }
    return includes;
}

static Trace read_panic(Arena *arena, Str errors, Words names) {
    if (str_contains(errors, "has overflowed its stack")) return (Trace){.cause = "stack overflow"};
    Str report = str_after(errors, "panicked at ");
    Str message =
        str_starts(report, "'") ? str_before(str_skip(report, 1), "', ") : str_after(report, "\n");
    return trace_at_first_mention(report, names, trace_cause(arena, message));
}

/* rustc gives an error's place on the line below it, after an arrow. */
static Str place_errors(Arena *arena, Str said) {
    Buffer out = {.arena = arena};
    for (Str line; str_next_line(&said, &line);) {
        Str below = str_trim(str_before(said, "\n")), skipped;
        if ((str_starts(line, "error") || str_starts(line, "warning")) &&
            str_starts(below, "--> ")) {
            buffer_format(&out, "%.*s: ", STR_ARGS(str_after(below, "--> ")));
            str_next_line(&said, &skipped);
        }
        buffer_add(&out, line);
        buffer_byte(&out, '\n');
    }
    return buffer_str(&out);
}

const Family family_rust = {
    .name = "rust",
    .id = FAMILY_RUST,
    .read_trace = read_panic,
    .find_includes = find_modules,
    .place_errors = place_errors,
    .empty_program = "fn main() {}\n",
    .dependency_flags = "--emit=link,dep-info=/dev/fd/1",
    .debug_flags = "-g -C opt-level=0",
    .local_flag = "--cfg=LOCAL",
    .reads_marked_text = true,
    .nests_modules = true,
    .has_crates = true,
};
