/* Bytes that grow at the end. */
#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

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
