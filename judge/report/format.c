/* The table of report formats, and the texts that all of them show alike. */
#include "report/format.h"

const ReportFormat report_formats[] = {
    {"text", NULL}, {"json", json_report}, {"junit", junit_report}, {"html", html_report}, {0},
};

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
