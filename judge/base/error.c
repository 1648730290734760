/* Why something could not be done, in words for the user: place, fault and remedy. */
#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/unicode.h"

void error_set(Error *error, const char *format, ...) {
    Error next = {0};
    va_list values;
    va_start(values, format);
    vsnprintf(next.message, sizeof next.message, format, values);
    va_end(values);
    *error = next;
}

void error_set_errno(Error *error, const char *format, ...) {
    int number = errno;
    Error action;
    va_list values;
    va_start(values, format);
    vsnprintf(action.message, sizeof action.message, format, values);
    va_end(values);
    error_set(error, "%s: %s", action.message, strerror(number));
    if (number == ENOSPC || number == EDQUOT) error->code = ERROR_DISK_FULL;
}

void error_prefix(Error *error, const char *format, ...) {
    Error joined;
    va_list values;
    va_start(values, format);
    vsnprintf(joined.message, sizeof joined.message, format, values);
    va_end(values);
    error_set(&joined, "%s%s", joined.message, error->message);
    memcpy(error->message, joined.message, sizeof error->message);
}

void error_set_hint(Error *error, const char *hint) {
    snprintf(error->hint, sizeof error->hint, "%s", hint);
}

/* ----------------------------------------------------------------------------------------------
 * Words for a place in a text and for what stands there, as a parser's errors need them. */

enum { LONGEST_QUOTATION = 24 };

void error_place_at(Error *error, Str text, size_t offset) {
    size_t line = 1, column = 1;
    for (Str before = str_slice(text, 0, offset); before.size; column++)
        if (unicode_next(&before) == '\n') {
            line++;
            column = 0;
        }
    error_set(error, "line %zu, column %zu: %s", line, column, error->message);
}

static bool ends_word(char c) {
    return is_space(c) || (c && strchr(",[]{}", c));
}

const char *error_describe_start(Arena *arena, Str rest) {
    if (!rest.size) return "the end";
    Str after = rest;
    int32_t code = unicode_next(&after);
    const char *name = unicode_invisible_name(code);
    if (name) {
        const char *article = strchr("aeiou", name[0]) ? "an" : "a";
        return str_format(arena, "%s %s (U+%04X)", article, name, (unsigned)code);
    }

    Str word = unicode_prefix(rest, LONGEST_QUOTATION);
    size_t size = 1;
    while (!ends_word(word.data[0]) && size < word.size && !ends_word(word.data[size])) size++;
    Buffer shown = {.arena = arena};
    buffer_byte(&shown, '`');
    unicode_show(&shown, str_slice(word, 0, size));
    buffer_text(&shown, size == word.size && size < rest.size ? "…`" : "`");
    return shown.data;
}
