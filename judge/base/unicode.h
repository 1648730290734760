/* UTF-8: decoding, encoding, width on a terminal, and making any bytes safe to show. */
#ifndef JUDGE_BASE_UNICODE_H
#define JUDGE_BASE_UNICODE_H

#include "base/str.h"

enum { UNICODE_INVALID = -1 };

typedef struct {
    int32_t first, last;
} CodeRange;

bool unicode_within(int32_t code, const CodeRange *ranges, size_t count);

static inline bool unicode_is_continuation(int byte) {
    return (byte & 0xC0) == 0x80;
}

/* Takes one character off the front of a non-empty `rest`; one byte, if that starts none. */
int32_t unicode_next(Str *rest);
bool unicode_is_valid(Str text);
/* Writes at most 4 bytes and returns how many. */
size_t unicode_encode(int32_t code, char *bytes);
void unicode_append(Buffer *out, int32_t code);

/* Joins Korean letters into syllables. macOS stores them apart in file names. */
Str unicode_compose_hangul(Arena *arena, Str text);

/* The longest start of `text` that has at most `size` bytes and splits no character. */
Str unicode_prefix(Str text, size_t size);

/* For a character that looks like a blank or like nothing, its name; otherwise NULL. */
const char *unicode_invisible_name(int32_t code);

/* Appends `bytes` as valid UTF-8 in which everything can be seen and nothing is a control code:
 * \n, \r, \t, \x1b, \xff, <U+00A0>. */
void unicode_show(Buffer *out, Str bytes);
/* The same, but line feeds and tabs stay as they are. */
void unicode_show_lines(Buffer *out, Str bytes);

/* Terminal columns of text that unicode_show made. */
size_t unicode_width(Str text);
/* The longest start of such text that fits in `columns`. */
Str unicode_fit(Str text, size_t columns);

#endif
