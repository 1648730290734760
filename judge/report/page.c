/* Writes to a terminal: colour, columns and indented lines. */
#include "report/page.h"

#include "base/unicode.h"

const char *page_safe(const Page *page, const char *raw) {
    Buffer safe = {.arena = page->out->arena};
    unicode_show(&safe, str(raw));
    return buffer_str(&safe).data;
}

const char *page_fit(const Page *page, const char *safe, size_t columns) {
    if (unicode_width(str(safe)) <= columns) return safe;
    return str_format(page->out->arena, "%.*s…",
                      STR_ARGS(unicode_fit(str(safe), MAX(columns, 1) - 1)));
}

void page_write(const Page *page, Ink ink, const char *safe) {
    static const char *const codes[] = {
        [INK_BOLD] = "1",   [INK_FAINT] = "2",    [INK_GOOD] = "32",
        [INK_BAD] = "1;31", [INK_WARNING] = "33", [INK_ODD] = "1;35",
    };
    if (page->colored && ink != INK_PLAIN && *safe)
        buffer_format(page->out, "\033[%sm%s\033[0m", codes[ink], safe);
    else
        buffer_text(page->out, safe);
}

static void pad(const Page *page, const char *safe, size_t columns) {
    size_t width = unicode_width(str(safe));
    if (width < columns) buffer_repeat(page->out, " ", columns - width);
}

void page_left(const Page *page, Ink ink, const char *safe, size_t columns) {
    page_write(page, ink, safe);
    pad(page, safe, columns);
}

void page_right(const Page *page, Ink ink, const char *safe, size_t columns) {
    pad(page, safe, columns);
    page_write(page, ink, safe);
}

Ink page_ink_of(Verdict verdict) {
    switch (verdict) {
    case VERDICT_ACCEPTED: return INK_GOOD;
    case VERDICT_SKIPPED: return INK_FAINT;
    case VERDICT_JUDGE_ERROR: return INK_ODD;
    default: return INK_BAD;
    }
}

void page_verdict(const Page *page, Verdict verdict) {
    page_left(page, page_ink_of(verdict), verdict_code(verdict), 4);
}

/* Whether it starts with FILE:LINE:, which an editor finds only at the start of a line. */
static bool starts_with_place(Str line) {
    Str file = str_before(line, ":"), rest = str_after(line, ":");
    int64_t number;
    return str_contains(file, ".") && !is_space(file.data[0]) && str_contains(rest, ":") &&
           is_digit(rest.data[0]) && str_to_integer(str_before(rest, ":"), &number);
}

static void drop_last_blanks(const Page *page) {
    while (str_ends(buffer_str(page->out), " ")) buffer_resize(page->out, page->out->size - 1);
}

static void go_to_line_start(const Page *page) {
    drop_last_blanks(page);
    if (page->out->size && !str_ends(buffer_str(page->out), "\n")) buffer_byte(page->out, '\n');
}

void page_lines(const Page *page, const char *raw, size_t indent) {
    Str rest = str(raw), line;
    if (rest.size == 0) page_end_line(page);
    for (bool first = true; str_next_line(&rest, &line); first = false) {
        if (starts_with_place(line))
            go_to_line_start(page);
        else if (!first)
            buffer_repeat(page->out, " ", indent);
        if (str_starts(line, "hint:")) {
            page_write(page, INK_WARNING, "hint:");
            line = str_skip(line, sizeof "hint:" - 1);
        }
        unicode_show_lines(page->out, line);
        page_end_line(page);
    }
}

void page_end_line(const Page *page) {
    drop_last_blanks(page);
    buffer_byte(page->out, '\n');
}

static bool ends_in_command_word(Str text) {
    return str_ends(text, "##") || str_ends(text, "##vso") || str_ends(text, "##teamcity");
}

Str page_escape_commands(Arena *arena, Str text, const char *colon, const char *bracket) {
    if (!str_contains(text, "::") && !str_contains(text, "##")) return text;
    Buffer out = {.arena = arena};
    size_t seen_on_line = 0; /* bytes, from the first that is no blank */
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == ':' && seen_on_line == 1 && text.data[i - 1] == ':')
            buffer_text(&out, colon);
        else if (c == '[' && ends_in_command_word(str_slice(text, 0, i)))
            buffer_text(&out, bracket);
        else
            buffer_byte(&out, c);
        if (seen_on_line || !is_space(c)) seen_on_line++;
        if (c == '\n') seen_on_line = 0;
    }
    return buffer_str(&out);
}

Str page_finish(const Page *page) {
    return page_escape_commands(page->out->arena, buffer_str(page->out), "\\:", "\\[");
}
