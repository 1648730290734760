/* JavaScript, as Node.js runs it: local modules and uncaught errors. */
#include "language/family.h"

static void add_module(Arena *arena, Includes *includes, Str path) {
    static const char *const endings[] = {"", ".js", ".json", "/index.js"};
    for (size_t i = 0; i < COUNT(endings); i++)
        includes_add(arena, includes, str_format(arena, "%.*s%s", STR_ARGS(path), endings[i]));
}

/* The relative paths in require("./a"), import("./a"), import "./a" and from "./a". */
static Includes find_modules(Arena *arena, Str text) {
    Includes includes = {0};
    Str code = source_mask(arena, text), rest = code;
    for (Str token; (token = source_take_token(&rest)).size;) {
        if (!str_is(token, "require") && !str_is(token, "import") && !str_is(token, "from"))
            continue;
        Str ahead = rest, quote = source_take_token(&ahead);
        if (str_is(quote, "(")) quote = source_take_token(&ahead);
        if (!str_is(quote, "\"") && !str_is(quote, "'")) continue;
        Str path = str_skip(text, (size_t)(ahead.data - code.data));
        path = str_before(str_before(path, "\n"), str_copy(arena, quote));
        if (str_starts(path, "./")) add_module(arena, &includes, str_skip(path, 2));
        if (str_starts(path, "../")) add_module(arena, &includes, path);
    }
    return includes;
}

/* Node reports an error as FILE:LINE, the line itself, a line of carets, and then the message. */
typedef struct {
    Str place, code, carets, message;
    Str whole; /* from the place on */
} NodeReport;

static bool is_carets(Str line) {
    line = str_trim(line);
    return line.size > 0 && str_count(line, '^') == line.size;
}

/* The last one, since the program may print anything before it. */
static NodeReport find_report(Str text) {
    NodeReport report = {0};
    Str rest = text, place = {0}, code = {0};
    for (Str line; str_next_line(&rest, &line);) {
        if (is_carets(line) && str_contains(place, ":"))
            report = (NodeReport){place, code, line, str_before(str_skip_space(rest), "\n"),
                                  str_skip(text, (size_t)(place.data - text.data))};
        place = code;
        code = line;
    }
    return report;
}

static Trace read_uncaught_error(Arena *arena, Str errors, Words names) {
    NodeReport report = find_report(errors);
    return trace_at_first_mention(report.whole, names, trace_cause(arena, report.message));
}

static Str place_syntax_error(Arena *arena, Str said) {
    NodeReport report = find_report(said);
    if (report.message.size == 0) return said;
    return str(str_format(arena, "%.*s:%zu: %.*s\n    %.*s\n    %.*s\n", STR_ARGS(report.place),
                          str_find(report.carets, "^") + 1, STR_ARGS(report.message),
                          STR_ARGS(report.code), STR_ARGS(report.carets)));
}

const Family family_javascript = {
    .name = "javascript",
    .id = FAMILY_JAVASCRIPT,
    .library_variable = "NODE_PATH",
    .read_trace = read_uncaught_error,
    .find_includes = find_modules,
    .place_errors = place_syntax_error,
    .reads_marked_text = true,
};
