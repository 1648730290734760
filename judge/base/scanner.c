/* Reads a stream of any length through a fixed window. */
#include "base/scanner.h"

#include <string.h>

static size_t read_memory(const void *source, int64_t offset, char *into, size_t size) {
    Str bytes = str_slice(*(const Str *)source, (size_t)offset, (size_t)offset + size);
    memcpy(into, bytes.data, bytes.size);
    return bytes.size;
}

Stream stream_of(const Str *bytes) {
    return (Stream){read_memory, bytes};
}

bool stream_copy(Stream from, int64_t size, bool (*write)(void *sink, Str piece), void *sink) {
    char piece[SCANNER_WINDOW];
    for (int64_t at = 0; at < size;) {
        size_t got = from.read(from.source, at, piece, (size_t)MIN(size - at, SCANNER_WINDOW));
        if (got == 0 || !write(sink, (Str){piece, got})) return false;
        at += (int64_t)got;
    }
    return true;
}

void scanner_open(Scanner *scanner, Stream stream, int64_t offset) {
    scanner->stream = stream;
    scanner->start = offset;
    scanner->at = scanner->size = 0;
    scanner->ended = false;
}

void scanner_refill(Scanner *scanner) {
    size_t kept = scanner->size - scanner->at, room = sizeof scanner->window - kept;
    memmove(scanner->window, scanner->window + scanner->at, kept);
    scanner->start += (int64_t)scanner->at;
    size_t added = scanner->stream.read(scanner->stream.source, scanner->start + (int64_t)kept,
                                        scanner->window + kept, room);
    scanner->at = 0;
    scanner->size = kept + added;
    scanner->ended = added < room;
}

void scanner_skip_space(Scanner *scanner) {
    while (is_space(scanner_peek(scanner))) scanner_advance(scanner, 1);
}

Str scanner_token(Scanner *scanner) {
    Str ahead = scanner_look(scanner);
    size_t size = 0;
    while (size < ahead.size && size < SCANNER_LOOKAHEAD && !is_space(ahead.data[size])) size++;
    scanner_advance(scanner, size);
    return (Str){ahead.data, size};
}
