/* C and C++: #include lines, and the reports of ASan and UBSan. */
#include <string.h>

#include "base/unicode.h"
#include "language/family.h"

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
    .warning_flags = "-Wformat -Wuninitialized -Wreturn-type",
    .quick_flags = "-O0 -w",
    .debug_flags = "-g3 -O0",
    .local_flag = "-DLOCAL",
    .library_variable = "CPATH",
    .preprocessed = true,
    .undefined_behaviour = true,
    .reads_marked_text = true,
};
