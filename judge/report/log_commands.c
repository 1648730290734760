/* Keeps text from being read as a command by the CI runner whose log it goes to. */
#include "report/log_commands.h"

#include "base/str.h"

static bool ends_in_command_word(Str text) {
    return str_ends(text, "##") || str_ends(text, "##vso") || str_ends(text, "##teamcity");
}

Str log_commands_escape(Arena *arena, Str text, const char *colon, const char *bracket) {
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
