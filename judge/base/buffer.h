/* Bytes that grow at the end. */
#ifndef JUDGE_BASE_BUFFER_H
#define JUDGE_BASE_BUFFER_H

#include <stdarg.h>

#include "base/str.h"

/* Start one as `{.arena = arena}`. After any addition, `data` is also a C string. */
typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, Str bytes);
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
