/* Writes a report as JSON, one case a line. */
#include "report/format.h"

#include "base/unicode.h"

enum { VERSION = 1, REPLACEMENT_CHARACTER = 0xFFFD };

/* A NULL text is empty. */
static const char *quoted(Arena *arena, const char *text) {
    Buffer string = {.arena = arena}, *out = &string;
    buffer_byte(out, '"');
    for (Str rest = str(text); rest.size;) {
        int32_t code = unicode_next(&rest);
        if (code == UNICODE_INVALID) code = REPLACEMENT_CHARACTER;
        if (code == '"' || code == '\\')
            buffer_format(out, "\\%c", (char)code);
        else if (code == '\n')
            buffer_text(out, "\\n");
        else if (code < ' ' || (code >= 0x7F && code < 0xA0) || unicode_invisible_name(code))
            buffer_format(out, "\\u%04x", (unsigned)code);
        else
            unicode_append(out, code);
    }
    buffer_byte(out, '"');
    return string.data;
}

/* A member that has no text is left out. */
static void put_member(Buffer *out, const char *before, const char *name, const char *text) {
    if (text) buffer_format(out, "%s\"%s\": %s", before, name, quoted(out->arena, text));
}

static void put_words(Buffer *out, Words words, const char *separator) {
    for (size_t i = 0; i < words.count; i++)
        buffer_format(out, "%s%s", i ? separator : "", quoted(out->arena, words.items[i]));
    buffer_byte(out, ']');
}

static void put_case(Buffer *out, const CaseResult *one) {
    Arena *arena = out->arena;
    buffer_format(
        out,
        "{\"name\": %s, \"verdict\": \"%s\", \"cpu_ms\": %.3f, \"wall_ms\": %.3f, \"memory_kib\": %lld, \"detail\": %s",
        quoted(arena, one->name), verdict_code(one->verdict), (double)one->cpu_us / MILLISECOND,
        (double)one->wall_us / MILLISECOND, (long long)(one->memory_bytes / KIB),
        quoted(arena, failure_text(arena, &one->detail)));
    if (one->unchecked) buffer_text(out, ", \"checked\": false");
    if (one->evidence && one->evidence->conversation.size)
        put_member(out, ", ", "conversation", str_copy(arena, one->evidence->conversation));
    buffer_byte(out, '}');
}

static void put_scores(Buffer *out, const Result *result) {
    for (size_t i = 0; i < result->scores.count; i++) {
        const Score *score = &result->scores.items[i];
        if (i)
            buffer_format(out, "%s{\"group\": %s", i > 1 ? ", " : "",
                          quoted(out->arena, score->name));
        buffer_format(out, "%s\"score\": %.15g", i ? ", " : ",\n   ", score->points);
        if (score->most >= 0) buffer_format(out, ", \"max_score\": %.15g", score->most);
        buffer_text(out, i ? "}" : ", \"groups\": [");
    }
    buffer_byte(out, ']');
}

static void put_suggestions(Buffer *out, const Suggestions *suggestions) {
    buffer_text(out, ",\n   \"suggestions\": [");
    for (size_t i = 0; i < suggestions->count; i++) {
        const Suggestion *one = &suggestions->items[i];
        buffer_format(out, "%s{\"line\": %zu, \"before\": %s, \"after\": %s}", i ? ", " : "",
                      one->line, quoted(out->arena, one->before), quoted(out->arena, one->after));
    }
    buffer_byte(out, ']');
}

static void put_result(Buffer *out, const Result *result) {
    Arena *arena = out->arena;
    buffer_format(out, "{\"problem\": %s, \"solution\": %s, \"verdict\": \"%s\", \"detail\": %s",
                  quoted(arena, result->problem), quoted(arena, result->solution),
                  verdict_code(result->verdict),
                  quoted(arena, failure_text(arena, result_detail(result))));
    if (result->expected) {
        put_member(out, ",\n   ", "expected", result->expected);
        buffer_format(out, ", \"ok\": %s", result->unexpected ? "false" : "true");
        put_member(out, ", ", "unexpected", result->unexpected);
    }
    if (result->is_finding) {
        buffer_format(out, ",\n   \"certain\": %s, \"doubts\": [",
                      result->doubts.count ? "false" : "true");
        put_words(out, result->doubts, ", ");
    }
    if (result->suggestions) put_suggestions(out, result->suggestions);
    if (result->scores.count) put_scores(out, result);
    buffer_format(out, ",\n   \"limits\": {\"time_ms\": %.15g, \"memory_kib\": %lld",
                  (double)result->limits.cpu_us / MILLISECOND,
                  (long long)(result->limits.memory_bytes / KIB));
    put_member(out, ", ", "time_origin", result->time_origin);
    buffer_byte(out, '}');
    put_member(out, ",\n   ", "from_page", result->from_page);
    buffer_text(out, ",\n   \"cases\": [");
    for (size_t i = 0; i < result->cases.count; i++) {
        buffer_text(out, i ? ",\n    " : "\n    ");
        put_case(out, &result->cases.items[i]);
    }
    buffer_text(out, "]}");
}

static void put_findings(Buffer *out, const Report *report) {
    static const char *const kinds[] = {
        [FINDING_GOOD] = "good", [FINDING_WARNING] = "warning", [FINDING_FAULT] = "fault"};
    buffer_text(out, ",\n \"findings\": [");
    for (size_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        buffer_format(out, "%s\n  {\"problem\": %s, \"kind\": \"%s\", \"message\": %s}",
                      i ? "," : "", quoted(out->arena, finding->problem), kinds[finding->kind],
                      quoted(out->arena, failure_text(out->arena, &finding->detail)));
    }
    buffer_byte(out, ']');
}

void json_report(Buffer *out, const Report *report) {
    buffer_format(out, "{\"version\": %d, \"results\": [", VERSION);
    for (size_t i = 0; i < report->results.count; i++) {
        buffer_text(out, i ? ",\n  " : "\n  ");
        put_result(out, &report->results.items[i]);
    }
    buffer_byte(out, ']');
    if (report->verifying) put_findings(out, report);
    if (report->incomplete) buffer_text(out, ",\n \"incomplete\": true");
    if (report->notes.count) {
        buffer_text(out, ",\n \"notes\": [\n  ");
        put_words(out, report->notes, ",\n  ");
    }
    put_member(out, ",\n ", "error", failure_text(out->arena, &report->error));
    buffer_text(out, "}\n");
}
