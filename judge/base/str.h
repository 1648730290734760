/* Counted strings, for bytes that may hold anything, the buffer that builds them, and helpers
 * for C strings, which hold names. */
#ifndef JUDGE_BASE_STR_H
#define JUDGE_BASE_STR_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* A view of bytes that someone else owns. A zeroed Str is empty. */
typedef struct {
    const char *data;
    size_t size;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
/* The two arguments of a "%.*s". */
#define STR_ARGS(s) (int)(s).size, (s).data ? (s).data : ""
#define NOT_FOUND SIZE_MAX

/* ASCII only, whatever the locale. */
static inline bool is_space(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}
static inline bool is_letter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
static inline char to_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

/* NULL gives the empty string. */
Str str(const char *text);
/* Bytes `from` up to `to`; both are clamped to the size. */
Str str_slice(Str s, size_t from, size_t to);
Str str_skip(Str s, size_t count);
Str str_before(Str s, const char *mark); /* all of it, if the mark is not there */
/* What follows the first mark, or the last. Empty if it is not there. */
Str str_after(Str s, const char *mark);
Str str_after_last(Str s, const char *mark);
Str str_skip_space(Str s);
Str str_trim(Str s);

bool str_equal(Str a, Str b);
bool str_equal_folded(Str a, Str b); /* ignoring letter case */
bool str_is(Str s, const char *text);
bool str_starts(Str s, const char *prefix);
bool str_ends(Str s, const char *suffix);
size_t str_find(Str s, const char *needle); /* or NOT_FOUND */
bool str_contains(Str s, const char *needle);
bool str_has_word(Str s, const char *word); /* whole, between blanks */
size_t str_count(Str s, char byte);

/* Each takes a piece off the front of `rest`, and returns false once `rest` is used up. */
bool str_next_piece(Str *rest, char separator, Str *piece);
bool str_next_line(Str *rest, Str *line);
bool str_next_word(Str *rest, Str *word);

/* Each takes the whole of `s` or fails. A real is decimal and finite: 1, -.5, 2.e3. */
bool str_to_integer(Str s, int64_t *value);
bool str_to_real(Str s, double *value);

/* The number that the first `digits` bytes spell in hexadecimal, at most 15; or -1. */
int64_t str_hexadecimal(Str s, size_t digits);
/* The little-endian number of `size` bytes at offset `at`. Bytes past the end count as 0. */
uint64_t str_number_at(Str bytes, size_t at, size_t size);

/* Each returns a C string in `arena`. */
char *str_copy(Arena *arena, Str s);
char *str_lower(Arena *arena, Str s);
char *str_replace(Arena *arena, Str s, const char *old, const char *replacement);
PRINTF_LIKE(2, 3) char *str_format(Arena *arena, const char *format, ...);

/* Like strcmp, but runs of digits compare as numbers: 2 comes before 10. */
int natural_compare(const char *a, const char *b);

/* "" for one, else "s". */
const char *plural(size_t count);

/* Bytes that grow at the end. Start one as `{.arena = arena}`. After any addition, `data` is also a
 * C string. */
typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, Str bytes);
bool buffer_write(void *buffer, Str bytes); /* the same, to pass as a writer that never fails */
void buffer_text(Buffer *buffer, const char *text);
void buffer_byte(Buffer *buffer, char byte);
void buffer_repeat(Buffer *buffer, const char *text, size_t times);
PRINTF_LIKE(2, 3) void buffer_format(Buffer *buffer, const char *format, ...);
PRINTF_LIKE(2, 0) void buffer_vformat(Buffer *buffer, const char *format, va_list values);

/* Returns room for `size` more bytes. Fill some, then pass the new total to buffer_resize. */
char *buffer_reserve(Buffer *buffer, size_t size);
void buffer_resize(Buffer *buffer, size_t size);

/* The bytes so far; `data` is a C string even when there are none. */
Str buffer_str(const Buffer *buffer);

#endif
