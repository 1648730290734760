/* Keeps any bytes from being read as markup, or as a command by a CI runner. */
#include "report/markup.h"

#include "base/unicode.h"

static bool ends_in_command_word(Str text) {
    return str_ends(text, "##") || str_ends(text, "##vso") || str_ends(text, "##teamcity");
}

Str markup_escape_log_commands(Arena *arena, Str text, const char *colon, const char *bracket) {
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

static void escape(Buffer *out, Str bytes, void (*show)(Buffer *, Str)) {
    Buffer shown = {.arena = out->arena}, escaped = {.arena = out->arena};
    buffer_reserve(&shown, bytes.size);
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
    buffer_add(out, markup_escape_log_commands(out->arena, buffer_str(&escaped), "&#58;", "&#91;"));
}

void markup_line(Buffer *out, Str bytes) {
    escape(out, bytes, unicode_show);
}

void markup_lines(Buffer *out, Str bytes) {
    escape(out, bytes, unicode_show_lines);
}

void markup_wrap(Buffer *out, const char *before, const char *text, const char *after) {
    buffer_text(out, before);
    markup_line(out, str(text));
    buffer_text(out, after);
}
