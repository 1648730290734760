/* The table of report formats, and the texts that all of them show alike. */
#include "report/format.h"

#include <string.h>

static const ReportFormat formats[] = {
    {"text", .narrated = true, .write_result = text_result, .write_verification = text_verification,
     .write_summary = text_summary},
    {"json", .write_whole = json_report},
    {"junit", .write_whole = junit_report},
    {"html", .write_whole = html_report},
};

const ReportFormat *format_default(void) {
    return &formats[0];
}

const ReportFormat *format_named(const char *name) {
    for (size_t i = 0; i < COUNT(formats); i++)
        if (strcmp(formats[i].name, name) == 0) return &formats[i];
    return NULL;
}

Words format_names(Arena *arena) {
    Words names = {0};
    for (size_t i = 0; i < COUNT(formats); i++) words_add(arena, &names, formats[i].name);
    return names;
}

const char *failure_text(Arena *arena, const Failure *failure) {
    if (!failure->message) return NULL;
    Buffer text = {.arena = arena};
    buffer_text(&text, failure->message);
    for (size_t i = 0; i < failure->explanations.count; i++)
        buffer_format(&text, "\n%s", failure->explanations.items[i]);
    for (size_t i = 0; i < failure->hints.count; i++)
        buffer_format(&text, "\nhint: %s", failure->hints.items[i]);
    return buffer_str(&text).data;
}

const char *passed_text(Arena *arena, const Result *result, const char *of, const char *passed) {
    size_t unchecked = 0;
    for (size_t i = 0; i < result->cases.count; i++) unchecked += result->cases.items[i].unchecked;
    return str_format(
        arena, "%zu%s%zu%s%s", result_count(result, VERDICT_ACCEPTED) - unchecked, of,
        result->cases.count - unchecked, passed,
        unchecked ? str_format(arena, ", and %zu ran with the answer not checked", unchecked) : "");
}
