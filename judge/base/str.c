/* Counted strings, for bytes that may hold anything, the buffer that builds them, and helpers
 * for C strings, which hold names. */
#include "base/str.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Str str(const char *text) {
    return text ? (Str){text, strlen(text)} : STR("");
}

Str str_slice(Str s, size_t from, size_t to) {
    if (!s.data) return STR("");
    to = MIN(to, s.size);
    from = MIN(from, to);
    return (Str){s.data + from, to - from};
}

Str str_skip(Str s, size_t count) {
    return str_slice(s, count, s.size);
}

Str str_before(Str s, const char *mark) {
    return str_slice(s, 0, str_find(s, mark));
}

Str str_after(Str s, const char *mark) {
    size_t at = str_find(s, mark);
    return at == NOT_FOUND ? STR("") : str_skip(s, at + strlen(mark));
}

Str str_after_last(Str s, const char *mark) {
    Str rest = str_after(s, mark);
    while (str_contains(rest, mark)) rest = str_after(rest, mark);
    return rest;
}

Str str_skip_space(Str s) {
    while (s.size && is_space(s.data[0])) s = str_skip(s, 1);
    return s;
}

Str str_trim(Str s) {
    size_t from = 0, to = s.size;
    while (from < to && is_space(s.data[from])) from++;
    while (from < to && is_space(s.data[to - 1])) to--;
    return str_slice(s, from, to);
}

bool str_equal(Str a, Str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool str_equal_folded(Str a, Str b) {
    if (a.size != b.size) return false;
    for (size_t i = 0; i < a.size; i++)
        if (to_lower(a.data[i]) != to_lower(b.data[i])) return false;
    return true;
}

bool str_is(Str s, const char *text) {
    return str_equal(s, str(text));
}

bool str_starts(Str s, const char *prefix) {
    return str_is(str_slice(s, 0, strlen(prefix)), prefix);
}

bool str_ends(Str s, const char *suffix) {
    size_t size = strlen(suffix);
    return size <= s.size && str_is(str_skip(s, s.size - size), suffix);
}

size_t str_find(Str s, const char *needle) {
    if (s.size == 0) return NOT_FOUND;
    const char *found = memmem(s.data, s.size, needle, strlen(needle));
    return found ? (size_t)(found - s.data) : NOT_FOUND;
}

bool str_contains(Str s, const char *needle) {
    return str_find(s, needle) != NOT_FOUND;
}

bool str_has_word(Str s, const char *word) {
    for (Str one; str_next_word(&s, &one);)
        if (str_is(one, word)) return true;
    return false;
}

size_t str_count(Str s, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < s.size; i++) count += s.data[i] == byte;
    return count;
}

bool str_next_piece(Str *rest, char separator, Str *piece) {
    if (rest->size == 0) return false;
    const char *end = memchr(rest->data, separator, rest->size);
    *piece = (Str){rest->data, end ? (size_t)(end - rest->data) : rest->size};
    *rest = str_skip(*rest, piece->size + 1);
    return true;
}

bool str_next_line(Str *rest, Str *line) {
    return str_next_piece(rest, '\n', line);
}

bool str_next_word(Str *rest, Str *word) {
    size_t from = 0;
    while (from < rest->size && is_space(rest->data[from])) from++;
    size_t to = from;
    while (to < rest->size && !is_space(rest->data[to])) to++;
    *word = str_slice(*rest, from, to);
    *rest = str_skip(*rest, to);
    return word->size > 0;
}

static size_t skip_sign(Str s, size_t at) {
    return at < s.size && (s.data[at] == '-' || s.data[at] == '+') ? at + 1 : at;
}

static size_t skip_digits(Str s, size_t at) {
    while (at < s.size && is_digit(s.data[at])) at++;
    return at;
}

bool str_to_integer(Str s, int64_t *value) {
    size_t at = skip_sign(s, 0);
    if (at == s.size || skip_digits(s, at) != s.size) return false;
    int sign = s.data[0] == '-' ? -1 : 1;
    int64_t sum = 0;
    for (; at < s.size; at++)
        if (__builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, sign * (s.data[at] - '0'), &sum))
            return false;
    *value = sum;
    return true;
}

bool str_to_real(Str s, double *value) {
    char text[4096];
    size_t start = skip_sign(s, 0), at = skip_digits(s, start), digits = at - start;
    if (at < s.size && s.data[at] == '.') {
        at = skip_digits(s, at + 1);
        digits = at - start - 1;
    }
    if (at < s.size && to_lower(s.data[at]) == 'e') {
        size_t exponent = skip_sign(s, at + 1);
        at = skip_digits(s, exponent);
        if (at == exponent) return false;
    }
    if (digits == 0 || at != s.size || s.size >= sizeof text) return false;
    memcpy(text, s.data, s.size);
    text[s.size] = '\0';
    *value = strtod(text, NULL);
    return isfinite(*value);
}

int64_t str_hexadecimal(Str s, size_t digits) {
    char text[16] = {0};
    memcpy(text, s.data, MIN(s.size, digits));
    return strspn(text, "0123456789abcdefABCDEF") == digits ? strtoll(text, NULL, 16) : -1;
}

uint64_t str_number_at(Str bytes, size_t at, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size && at + i < bytes.size; i++)
        value |= (uint64_t)(unsigned char)bytes.data[at + i] << (8 * i);
    return value;
}

char *str_copy(Arena *arena, Str s) {
    char *copy = NEW(arena, char, s.size + 1);
    if (s.size) memcpy(copy, s.data, s.size);
    return copy;
}

char *str_lower(Arena *arena, Str s) {
    char *copy = str_copy(arena, s);
    for (size_t i = 0; i < s.size; i++) copy[i] = to_lower(copy[i]);
    return copy;
}

char *str_replace(Arena *arena, Str s, const char *old, const char *replacement) {
    Buffer out = {.arena = arena};
    for (size_t at; *old && (at = str_find(s, old)) != NOT_FOUND;) {
        buffer_add(&out, str_slice(s, 0, at));
        buffer_text(&out, replacement);
        s = str_skip(s, at + strlen(old));
    }
    buffer_add(&out, s);
    return out.data;
}

char *str_format(Arena *arena, const char *format, ...) {
    Buffer out = {.arena = arena};
    va_list values;
    va_start(values, format);
    buffer_vformat(&out, format, values);
    va_end(values);
    return out.data;
}

/* Takes a run of digits off the front of `*text`, without its leading zeros. */
static Str take_number(const char **text) {
    while (**text == '0') ++*text;
    const char *start = *text;
    while (is_digit(**text)) ++*text;
    return (Str){start, (size_t)(*text - start)};
}

int natural_compare(const char *a, const char *b) {
    const char *x = a, *y = b;
    while (*x || *y) {
        if (is_digit(*x) && is_digit(*y)) {
            Str m = take_number(&x), n = take_number(&y);
            if (m.size != n.size) return m.size < n.size ? -1 : 1;
            int order = memcmp(m.data, n.data, m.size);
            if (order) return order;
        } else if (*x != *y) {
            return (unsigned char)*x - (unsigned char)*y;
        } else {
            x++;
            y++;
        }
    }
    return strcmp(a, b);
}

const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

/* ----------------------------------------------------------------------------------------------
 * Bytes that grow at the end. */

char *buffer_reserve(Buffer *buffer, size_t size) {
    if (!buffer->data || size >= buffer->capacity - buffer->size) {
        buffer->capacity = MAX(buffer->capacity * 2, buffer->size + size + 1);
        char *larger = NEW(buffer->arena, char, buffer->capacity);
        if (buffer->data) memcpy(larger, buffer->data, buffer->size);
        buffer->data = larger;
    }
    return buffer->data + buffer->size;
}

void buffer_resize(Buffer *buffer, size_t size) {
    buffer->size = size;
    if (buffer->data) buffer->data[size] = '\0';
}

void buffer_add(Buffer *buffer, Str bytes) {
    char *room = buffer_reserve(buffer, bytes.size);
    if (bytes.size) memcpy(room, bytes.data, bytes.size);
    buffer_resize(buffer, buffer->size + bytes.size);
}

bool buffer_write(void *buffer, Str bytes) {
    buffer_add(buffer, bytes);
    return true;
}

void buffer_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, str(text));
}

void buffer_byte(Buffer *buffer, char byte) {
    *buffer_reserve(buffer, 1) = byte;
    buffer_resize(buffer, buffer->size + 1);
}

void buffer_repeat(Buffer *buffer, const char *text, size_t times) {
    while (times--) buffer_text(buffer, text);
}

void buffer_vformat(Buffer *buffer, const char *format, va_list values) {
    char first_try[256];
    va_list again;
    va_copy(again, values);
    int written = vsnprintf(first_try, sizeof first_try, format, values);
    size_t size = written > 0 ? (size_t)written : 0;
    if (size < sizeof first_try) {
        buffer_add(buffer, (Str){first_try, size});
    } else {
        vsnprintf(buffer_reserve(buffer, size), size + 1, format, again);
        buffer_resize(buffer, buffer->size + size);
    }
    va_end(again);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    buffer_vformat(buffer, format, values);
    va_end(values);
}

Str buffer_str(const Buffer *buffer) {
    return buffer->data ? (Str){buffer->data, buffer->size} : STR("");
}
