/* Repairs what happens to formulas when a page is copied from a browser. */
#include "statement/copied.h"

#include <string.h>

#define ZERO_WIDTH_SPACE "\xe2\x80\x8b" /* KaTeX writes it after a subscript or a fraction */
#define STROKE "\xee\x80\xa0"           /* and this, on its own line, before the = of "not equal" */

enum {
    LONGEST_SCRIPT = 16,   /* bytes; N(N-1) with a Unicode minus has 8 */
    LONGEST_FORMULA = 120, /* bytes; it bounds the search for an echo */
};

typedef LIST(Str) Lines;

static Str line_at(Lines lines, size_t at) {
    return at < lines.count ? lines.items[at] : STR("");
}

static bool is_script(Str line) {
    return line.size && line.size <= LONGEST_SCRIPT && !str_contains(line, " ");
}

static bool is_script_end(Str line) {
    return str_is(str_trim(line), ZERO_WIDTH_SPACE);
}

/* "10 ", "5", " and so on": the line after an exponent starts with a space, or is empty. */
static bool is_exponent(Str before, Str line, Str after) {
    Str base = str_trim(before);
    if (!is_script(line) || (after.size && after.data[0] != ' ')) return false;
    bool has_formula = str_contains(base, "≤") || str_contains(base, "<") || str_ends(before, " ");
    return has_formula && (str_ends(base, "10") || str_ends(base, "2"));
}

static void drop_trailing_spaces(Buffer *out) {
    while (out->size && out->data[out->size - 1] == ' ') buffer_resize(out, out->size - 1);
}

/* Appends the script that starts at line `at`. Returns how many lines it has: 0 if there is none.
 */
static size_t add_script(Buffer *out, Lines lines, size_t at) {
    Str first = line_at(lines, at), second = line_at(lines, at + 1);
    if (str_is(first, STROKE)) {
        buffer_byte(out, '!');
        return 1;
    }
    if (is_script(first) && is_script_end(second)) {
        drop_trailing_spaces(out);
        buffer_format(out, "_{%.*s}", STR_ARGS(first));
        return 2;
    }
    if (is_script(first) && is_digit(first.data[0]) && is_script(second) &&
        is_script_end(line_at(lines, at + 2))) {
        buffer_format(out, "\\frac{%.*s}{%.*s}", STR_ARGS(second), STR_ARGS(first));
        return 3;
    }
    if (is_exponent(lines.items[at - 1], first, second)) {
        drop_trailing_spaces(out);
        buffer_format(out, "^{%.*s}", STR_ARGS(first));
        return 1;
    }
    return 0;
}

Str copied_join_scripts(Arena *arena, Str text) {
    Lines lines = {0};
    for (Str line; str_next_line(&text, &line);)
        PUSH(arena, &lines, str_ends(line, "\r") ? str_slice(line, 0, line.size - 1) : line);

    Buffer out = {.arena = arena};
    for (size_t at = 0; at < lines.count;) {
        buffer_add(&out, lines.items[at]);
        at++;
        size_t taken = add_script(&out, lines, at);
        if (!taken) buffer_byte(&out, '\n');
        at += taken;
    }
    return buffer_str(&out);
}

/* The size of the longest formula at the start of `text` that comes again at once, or 0. */
static size_t echo_size(Str text) {
    size_t run = 0;
    while (run < text.size && run < 2 * LONGEST_FORMULA && !is_space(text.data[run])) run++;
    for (size_t size = run / 2; size > 0; size--) {
        bool ends_word = 2 * size == run || !is_letter(text.data[2 * size]);
        if (ends_word && memcmp(text.data, text.data + size, size) == 0) return size;
    }
    return 0;
}

static bool starts_formula(Str text, size_t at) {
    return at == 0 || is_space(text.data[at - 1]) || text.data[at - 1] == '(';
}

/* An echo of "1" may as well be eleven, so only the echo of a comparison is proof. */
static bool has_echoes(Str text) {
    for (size_t at = 0; at < text.size; at++) {
        if (!starts_formula(text, at)) continue;
        Str rest = str_skip(text, at);
        if (str_contains(str_slice(rest, 0, echo_size(rest)), "<")) return true;
    }
    return false;
}

Str copied_drop_echoes(Arena *arena, Str plain) {
    if (!has_echoes(plain)) return plain;
    Buffer out = {.arena = arena};
    for (size_t at = 0; at < plain.size;) {
        size_t echo = starts_formula(plain, at) ? echo_size(str_skip(plain, at)) : 0;
        size_t kept = MAX(echo, 1);
        buffer_add(&out, str_slice(plain, at, at + kept));
        at += kept + echo;
    }
    return buffer_str(&out);
}
