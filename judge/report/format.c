/* The table of report formats, and the texts that all of them show alike. */
#include "report/format.h"

#include "base/unicode.h"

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

const char *program_text(Arena *arena, const Result *result) {
    const char *const folders[] = {"programs/", "submissions/",
                                   str_format(arena, "/%s/", result->problem)};
    Str path = str(result->solution);
    for (size_t i = 0; i < COUNT(folders); i++)
        if (str_contains(path, folders[i])) return str_after(path, folders[i]).data;
    return path.data;
}

enum { LONGEST_STEM = 8 }; /* a word that agrees for longer is marked only from where it differs */

static bool is_word_byte(char c) {
    return is_letter(c) || is_digit(c) || c == '.' || c == '-' || c & 0x80;
}

/* Marks the word at `focus`, or the blanks, or else the one character. */
static ExcerptLine marked_line(int64_t number, Str line, size_t focus) {
    size_t end = focus = unicode_prefix(line, focus).size, start = focus;
    while (end < line.size && is_word_byte(line.data[end])) end++;
    while (end > focus && start && is_word_byte(line.data[start - 1])) start--;
    if (focus - start > LONGEST_STEM) start = focus;
    if (end == focus)
        while (end < line.size && is_space(line.data[end])) end++;
    end = MAX(end, focus + 1);
    return (ExcerptLine){number, str_slice(line, 0, start), str_slice(line, start, end),
                         str_skip(line, end), true};
}

ExcerptLines excerpt_lines(Arena *arena, const Excerpt *excerpt, bool located) {
    ExcerptLines lines = {0};
    int64_t number = excerpt->first_line;
    for (Str rest = excerpt->text, text; str_next_line(&rest, &text); number++) {
        size_t start = (size_t)(text.data - excerpt->text.data);
        ExcerptLine line = {number, .after = text};
        if (located && excerpt->focus <= start + text.size)
            line = marked_line(number, text, excerpt->focus - MIN(start, excerpt->focus));
        located &= !line.focused;
        PUSH(arena, &lines, line);
    }
    const char *remark = located              ? "(end)"
                         : excerpt->continues ? "…"
                         : lines.count        ? NULL
                                              : "(empty)";
    if (remark) PUSH(arena, &lines, (ExcerptLine){.after = str(remark), .focused = located});
    return lines;
}

static const char *escape(Arena *arena, Str bytes, void (*show)(Buffer *, Str)) {
    Buffer shown = {.arena = arena}, escaped = {.arena = arena};
    show(&shown, bytes);
    for (size_t i = 0; i < shown.size; i++) {
        switch (shown.data[i]) {
        case '&': buffer_text(&escaped, "&amp;"); break;
        case '<': buffer_text(&escaped, "&lt;"); break;
        case '>': buffer_text(&escaped, "&gt;"); break;
        case '"': buffer_text(&escaped, "&quot;"); break;
        default: buffer_byte(&escaped, shown.data[i]);
        }
    }
    return page_escape_commands(arena, buffer_str(&escaped), "&#58;", "&#91;").data;
}

const char *markup_line(Arena *arena, const char *text) {
    return escape(arena, str(text), unicode_show);
}

const char *markup_lines(Arena *arena, Str bytes) {
    return escape(arena, bytes, unicode_show_lines);
}
