/* What we know about reading each kind of language: its sources and its crash reports. */
#include "language/family.h"

#include <string.h>

#include "base/unicode.h"

static void includes_add(Arena *arena, Includes *includes, const char *path) {
    PUSH(arena, includes, (Include){.kind = INCLUDE_QUOTED, .name = path});
}

/* ----------------------------------------------------------------------------------------------
 * Finds in a crash report the line of the user's own code, and the cause in plain words. */

enum { LONGEST_CAUSE = 240 };

/* The first row whose sign a message holds gives it a plain opening. */
static const struct {
    const char *sign, *words;
    bool enough; /* the message itself adds nothing */
} causes[] = {
    {"out of bounds for type", "index out of bounds", false},
    {"with insufficient space", "index out of bounds", true},
    {"__n < this->size()", "index out of bounds", true},
    {"__pos <= size()", "index out of bounds", true},
    {"this->empty()", "index out of bounds: the container is empty", true},
    {"heap-buffer-overflow", "index out of bounds of a heap block", true},
    {"global-buffer-overflow", "index out of bounds of a global array", true},
    {"stack-buffer-", "index out of bounds of a local array", true},
    {"heap-use-after-free", "use after free", true},
    {"stack-use-after-", "use of a local variable after its scope ended", true},
    {"double-free", "memory freed twice", true},
    {"not malloc()-ed", "free of memory that was not allocated", true},
    {"stack-overflow", "stack overflow", true},
    {"null pointer", "null pointer", false},
    {"RecursionError", "stack overflow", false},
    {"StackOverflowError", "stack overflow", false},
    {"Maximum call stack size exceeded", "stack overflow", false},
    {"nil pointer dereference", "null pointer", false},
};

/* The first line of a runtime's message, after plain words if we have some. NULL if it is empty. */
static const char *trace_cause(Arena *arena, Str message) {
    message = unicode_prefix(str_trim(str_before(message, "\n")), LONGEST_CAUSE);
    for (size_t i = 0; i < COUNT(causes); i++)
        if (str_contains(message, causes[i].sign))
            return causes[i].enough
                       ? causes[i].words
                       : str_format(arena, "%s (%.*s)", causes[i].words, STR_ARGS(message));
    return message.size ? str_copy(arena, message) : NULL;
}

bool trace_find_in_line(Str line, Words names, const char *joint, Trace *trace) {
    for (size_t i = 0; i < names.count; i++) {
        size_t size = strlen(names.items[i]);
        for (size_t at = 0, found;
             (found = str_find(str_skip(line, at), names.items[i])) != NOT_FOUND && size > 0;) {
            at += found + size;
            if ((at > size && !strchr("/ (\"", line.data[at - size - 1])) ||
                !str_starts(str_skip(line, at), joint))
                continue;
            Str digits = str_skip(line, at + strlen(joint));
            size_t count = 0;
            while (count < digits.size && is_digit(digits.data[count])) count++;
            if (!str_to_integer(str_slice(digits, 0, count), &trace->line)) continue;
            trace->file = i;
            return true;
        }
    }
    return false;
}

/* The first place in `text` of the form NAME:LINE. */
static Trace trace_at_first_mention(Str text, Words names, const char *cause) {
    Trace trace = {.cause = cause};
    for (Str line; str_next_line(&text, &line) && !trace_find_in_line(line, names, ":", &trace);)
        continue;
    return trace;
}

/* ----------------------------------------------------------------------------------------------
 * C and C++: #include lines, and the reports of ASan and UBSan. */

#define UBSAN_MARK ": runtime error: "
#define ASAN_MARK "ERROR: AddressSanitizer: "

/* What the C or C++ library said before it aborted. */
static const char *cause_of_abort(Arena *arena, Str said) {
    Str thrown = str_before(str_after_last(said, "throwing an instance of '"), "'");
    Str what =
        unicode_prefix(str_trim(str_before(str_after_last(said, "what():"), "\n")), LONGEST_CAUSE);
    if (thrown.size == 0) /* libc++ says the type and the message on one line */
        thrown = str_before(str_after_last(said, "uncaught exception of type "), "\n");
    if (thrown.size)
        return str_format(arena, "uncaught exception %.*s%s%.*s", STR_ARGS(thrown),
                          what.size ? ": " : "", STR_ARGS(what));
    Str claim = str_before(str_after_last(said, "Assertion "), "\n");
    if (claim.size == 0) return "abort() was called";
    if (str_ends(claim, "' failed.")) claim = str_slice(claim, 1, claim.size - strlen("' failed."));
    return trace_cause(arena, str(str_format(arena, "failed assert: %.*s", STR_ARGS(claim))));
}

static Trace read_asan(Arena *arena, Str errors, Words names) {
    Str report = str_after(errors, ASAN_MARK);
    const char *cause = trace_cause(arena, str_before(str_before(report, " on "), ": "));
    if (str_starts(report, "attempting")) cause = trace_cause(arena, report);
    if (str_starts(report, "ABRT")) cause = cause_of_abort(arena, str_before(errors, ASAN_MARK));
    if (str_starts(report, "FPE")) cause = "division by zero";
    if (str_starts(report, "SEGV"))
        cause = str_contains(report, "zero page")
                    ? "null pointer"
                    : "invalid memory access: an invalid pointer, or an index far out of bounds";
    return trace_at_first_mention(report, names, cause);
}

/* Arithmetic that overflows, as in a hash, is rarely what made a program crash later on. */
static bool is_arithmetic(Str message) {
    return str_contains(message, "overflow") || str_contains(message, "shift") ||
           str_contains(message, "negation") || str_contains(message, "misaligned");
}

static Trace read_sanitizers(Arena *arena, Str errors, Words names) {
    Trace arithmetic = {0};
    Str rest = errors, line;
    for (Str report = rest; str_next_line(&rest, &line); report = rest) {
        Str message = str_after(line, UBSAN_MARK);
        if (message.size == 0 || (arithmetic.cause && is_arithmetic(message))) continue;
        Trace trace = trace_at_first_mention(report, names, trace_cause(arena, message));
        if (!is_arithmetic(message)) return trace;
        arithmetic = trace;
    }
    return str_contains(errors, ASAN_MARK) ? read_asan(arena, errors, names) : arithmetic;
}

const Family family_c = {
    .name = "c",
    .id = FAMILY_C,
    .read_trace = read_sanitizers,
    .find_includes = source_c_includes,
    .empty_program = "int main(void) { return 0; }\n",
    /* Not /dev/stdout: a compiler that fails may remove the file that it was given. */
    .dependency_flags = "-MD -MF/dev/fd/1 -Wl,--dependency-file=/dev/fd/1",
    .warning_flags = "-Wformat -Wuninitialized -Wreturn-type -Wparentheses -Wempty-body",
    .quick_flags = "-O0 -w",
    .debug_flags = "-g3 -O0",
    .local_flag = "-DLOCAL",
    .library_variable = "CPATH",
    .preprocessed = true,
    .undefined_behaviour = true,
    .reads_marked_text = true,
};

/* ----------------------------------------------------------------------------------------------
 * Go: imports and panics. */

/* The first parts of the standard library's import paths. */
#define STANDARD_PACKAGES                                                                             \
    "archive bufio bytes cmp compress container context crypto database debug encoding errors "       \
    "expvar flag fmt go hash html image index io iter log maps math mime net os path plugin reflect " \
    "regexp runtime slices sort strconv strings structs sync syscall testing text time unicode "      \
    "unique unsafe weak"

/* Those beyond the standard library. They come before the first declaration, and are the only
 * strings there. */
static Includes find_go_imports(Arena *arena, Str text) {
    Includes includes = {0};
    text = str(str_replace(arena, text, "`", "\""));
    Str code = source_mask(arena, text), rest = code;
    for (Str token; (token = source_take_token(&rest)).size;) {
        if (str_has_word(STR("func var const type"), str_copy(arena, token))) break;
        if (!str_is(token, "\"")) continue;
        Str path = str_before(str_skip(text, (size_t)(rest.data - code.data)), "\"");
        if (!str_has_word(STR(STANDARD_PACKAGES), str_copy(arena, str_before(path, "/"))))
            PUSH(arena, &includes,
                 (Include){.kind = INCLUDE_ANGLED, .name = str_copy(arena, path)});
        source_take_token(&rest); /* the closing quote */
    }
    return includes;
}

static bool skips_file(Str name) {
    return str_starts(name, "_") || str_starts(name, ".") || str_ends(name, "_test.go");
}

static Trace read_go_panic(Arena *arena, Str errors, Words names) {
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
    .read_trace = read_go_panic,
    .find_includes = find_go_imports,
    .has_modules = true,
    .skips_file = skips_file,
    .place_errors = without_package_line,
    .empty_program = "package main\n\nfunc main() {}\n",
    .reads_marked_text = true,
};

/* ----------------------------------------------------------------------------------------------
 * Java and Kotlin, on the JVM: classes and stack traces. */

static Classes find_classes(Arena *arena, Str text, const char *stem) {
    text = str(str_replace(arena, text, "\\\n", " \n")); /* Java joins no lines */
    Classes classes = {0};
    Str rest = source_mask(arena, text), package = {0}, type = {0}, previous = {0};
    bool public = false, has_classic_main = false;
    int depth = 0;
    const char *member = rest.data; /* where the current one starts */
    for (Str token; (token = source_take_token(&rest)).size; previous = token) {
        depth += str_is(token, "{") - str_is(token, "}");
        if (strchr("{};", token.data[0])) member = token.data;
        if (depth == 0 && str_is(token, "package") && str_next_piece(&rest, ';', &package))
            package = str_trim(package);
        if (depth == 0 && str_is(token, "public")) public = true;
        if (depth == 0 &&
            str_has_word(STR("class interface enum record"), str_copy(arena, token))) {
            type = source_take_token(&rest);
            if (public) classes.file_class = str_copy(arena, type);
            public = false;
        }
        /* Of several classes with a main method, the public one, Main or the file's namesake is
         * meant. */
        if (depth != 1 || !str_is(previous, "void") || !str_is(token, "main") ||
            (classes.main_class && !str_is(type, "Main") && !str_equal(type, str(stem)) &&
             !str_equal(type, str(classes.file_class))))
            continue;
        Str modifiers = {member, (size_t)(token.data - member)};
        classes.main_class = str_format(arena, "%.*s%s%.*s", STR_ARGS(package),
                                        package.size ? "." : "", STR_ARGS(type));
        bool is_public = source_has_word(modifiers, "public") || source_has_word(text, "interface");
        has_classic_main |= is_public && source_has_word(modifiers, "static") &&
                            str_contains(str_before(rest, ")"), "String");
        classes.has_new_main = !has_classic_main;
    }
    return classes;
}

/* The stack trace of an uncaught exception. */
static Trace trace_read_jvm(Arena *arena, Str errors, Words names) {
    Str report = str_after(str_after(errors, "Exception in thread \""), "\" ");
    if (str_contains(report, "\nCaused by: ")) report = str_after_last(report, "\nCaused by: ");
    return trace_at_first_mention(report, names, trace_cause(arena, report));
}

const Family family_java = {
    .name = "java",
    .id = FAMILY_JAVA,
    .debug_flags = "-g",
    .read_trace = trace_read_jvm,
    .find_classes = find_classes,
    .empty_program = "class Probe {}\n",
    .local_run_flag = "-DLOCAL=true",
    .library_variable = "CLASSPATH",
    .compiles_libraries = true,
};

/* Kotlin's compiler finds the main class itself. */
const Family family_kotlin = {
    .name = "kotlin",
    .id = FAMILY_KOTLIN,
    .read_trace = trace_read_jvm,
    .reads_marked_text = true,
};

/* ----------------------------------------------------------------------------------------------
 * JavaScript, as Node.js runs it: local modules and uncaught errors. */

/* The paths in require("./a"), import("./a"), import "./a" and from "./a". A package is angled. */
static Includes find_node_modules(Arena *arena, Str text) {
    static const char *const endings[] = {"", ".js", ".json", "/index.js"};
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
        Include include = {INCLUDE_ANGLED, str_copy(arena, path),
                           .from = (size_t)(token.data - code.data)};
        if (!str_starts(path, ".")) {
            PUSH(arena, &includes, include);
            continue;
        }
        include.kind = INCLUDE_QUOTED;
        if (str_starts(path, "./")) path = str_skip(path, 2);
        for (size_t i = 0; i < COUNT(endings); i++) {
            include.name = str_format(arena, "%.*s%s", STR_ARGS(path), endings[i]);
            PUSH(arena, &includes, include);
        }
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
    .find_includes = find_node_modules,
    .place_errors = place_syntax_error,
    .reads_marked_text = true,
};

/* ----------------------------------------------------------------------------------------------
 * Python: imports and tracebacks. */

/* Adds the files that the module at `path` may be, and those of the packages around it. */
static void add_python_module(Arena *arena, Includes *includes, const char *path) {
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

/* After `import` come names between commas, each perhaps with `as`. After `from`, any of them may
 * be a module of that package. */
static void add_import(Arena *arena, Includes *includes, Str statement) {
    Str from = {0};
    if (source_take_if(&statement, "from")) str_next_word(&statement, &from);
    if (!source_take_if(&statement, "import")) return;
    const char *package = path_of_module(arena, from);
    if (*package) add_python_module(arena, includes, package);
    if (*package && !str_ends(str(package), "/")) package = str_format(arena, "%s/", package);
    source_take_if(&statement, "(");
    for (Str list = str_before(statement, ")"), item, name; str_next_piece(&list, ',', &item);)
        if (str_next_word(&item, &name) && source_is_word_byte(name.data[0]))
            add_python_module(arena, includes,
                              str_format(arena, "%s%s", package, path_of_module(arena, name)));
}

static Includes find_imports(Arena *arena, Str text) {
    Includes includes = {0};
    for (Str code = source_mask_python(arena, text), statement;
         source_next_statement(&code, &statement);)
        add_import(arena, &includes, statement);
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

/* ----------------------------------------------------------------------------------------------
 * Rust: modules, include macros and panics. */

static Includes find_rust_modules(Arena *arena, Str text) {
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

static Trace read_rust_panic(Arena *arena, Str errors, Words names) {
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
    .read_trace = read_rust_panic,
    .find_includes = find_rust_modules,
    .place_errors = place_errors,
    .empty_program = "fn main() {}\n",
    .dependency_flags = "--emit=link,dep-info=/dev/fd/1",
    .debug_flags = "-g -C opt-level=0",
    .local_flag = "--cfg=LOCAL",
    .reads_marked_text = true,
    .nests_modules = true,
    .has_crates = true,
};
