/* Writes a report as JSON, one case a line. */
#include "report/format.h"

#include "base/unicode.h"

enum { VERSION = 1, REPLACEMENT_CHARACTER = 0xFFFD };

static void put_string(Buffer *out, const char *text) {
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
}

static void put_member(Buffer *out, const char *before, const char *name, const char *text) {
    buffer_format(out, "%s\"%s\": ", before, name);
    put_string(out, text);
}

static void put_milliseconds(Buffer *out, const char *name, int64_t us) {
    buffer_format(out, ", \"%s\": %lld.%03d", name, (long long)(us / 1000), (int)(us % 1000));
}

static void put_case(Buffer *out, const CaseResult *one) {
    put_member(out, "{", "name", one->name);
    put_member(out, ", ", "verdict", verdict_code(one->verdict));
    put_milliseconds(out, "cpu_ms", one->cpu_us);
    put_milliseconds(out, "wall_ms", one->wall_us);
    buffer_format(out, ", \"memory_kib\": %lld", (long long)(one->memory_bytes / KIB));
    put_member(out, ", ", "detail", failure_text(out->arena, &one->detail));
    if (one->unchecked) buffer_text(out, ", \"checked\": false");
    if (one->evidence && one->evidence->conversation.size)
        put_member(out, ", ", "conversation", str_copy(out->arena, one->evidence->conversation));
    buffer_byte(out, '}');
}

static void put_score(Buffer *out, const Score *score) {
    buffer_format(out, "\"score\": %.15g", score->points);
    if (score->most >= 0) buffer_format(out, ", \"max_score\": %.15g", score->most);
}

static void put_scores(Buffer *out, const Result *result) {
    buffer_text(out, ",\n   ");
    put_score(out, &result->scores.items[0]);
    buffer_text(out, ", \"groups\": [");
    for (size_t i = 1; i < result->scores.count; i++) {
        put_member(out, i > 1 ? ", {" : "{", "group", result->scores.items[i].name);
        buffer_text(out, ", ");
        put_score(out, &result->scores.items[i]);
        buffer_byte(out, '}');
    }
    buffer_byte(out, ']');
}

static void put_doubts(Buffer *out, Words doubts) {
    buffer_format(out, ",\n   \"certain\": %s, \"doubts\": [", doubts.count ? "false" : "true");
    for (size_t i = 0; i < doubts.count; i++) {
        buffer_text(out, i ? ", " : "");
        put_string(out, doubts.items[i]);
    }
    buffer_byte(out, ']');
}

static void put_suggestions(Buffer *out, const Suggestions *suggestions) {
    buffer_text(out, ",\n   \"suggestions\": [");
    for (size_t i = 0; i < suggestions->count; i++) {
        buffer_format(out, "%s{\"line\": %zu", i ? ", " : "", suggestions->items[i].line);
        put_member(out, ", ", "before", suggestions->items[i].before);
        put_member(out, ", ", "after", suggestions->items[i].after);
        buffer_byte(out, '}');
    }
    buffer_byte(out, ']');
}

static void put_result(Buffer *out, const Result *result) {
    put_member(out, "{", "problem", result->problem);
    put_member(out, ", ", "solution", result->solution);
    put_member(out, ", ", "verdict", verdict_code(result->verdict));
    put_member(out, ", ", "detail", failure_text(out->arena, result_detail(result)));
    if (result->expected) {
        put_member(out, ",\n   ", "expected", result->expected);
        buffer_format(out, ", \"ok\": %s", result->unexpected ? "false" : "true");
        if (result->unexpected) put_member(out, ", ", "unexpected", result->unexpected);
    }
    if (result->is_finding) put_doubts(out, result->doubts);
    if (result->suggestions) put_suggestions(out, result->suggestions);
    if (result->scores.count) put_scores(out, result);
    buffer_format(out, ",\n   \"limits\": {\"time_ms\": %.15g, \"memory_kib\": %lld",
                  (double)result->limits.cpu_us / MILLISECOND,
                  (long long)(result->limits.memory_bytes / KIB));
    if (result->time_origin) put_member(out, ", ", "time_origin", result->time_origin);
    buffer_byte(out, '}');
    if (result->from_page) put_member(out, ",\n   ", "from_page", result->from_page);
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
        put_member(out, i ? ",\n  {" : "\n  {", "problem", finding->problem);
        put_member(out, ", ", "kind", kinds[finding->kind]);
        put_member(out, ", ", "message", failure_text(out->arena, &finding->detail));
        buffer_byte(out, '}');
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
    for (size_t i = 0; i < report->notes.count; i++) {
        buffer_text(out, i ? ",\n  " : ",\n \"notes\": [\n  ");
        put_string(out, report->notes.items[i]);
    }
    if (report->notes.count) buffer_byte(out, ']');
    if (report->error.message)
        put_member(out, ",\n ", "error", failure_text(out->arena, &report->error));
    buffer_text(out, "}\n");
}
