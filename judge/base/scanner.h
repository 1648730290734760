/* Reads a stream of any length through a fixed window. */
#ifndef JUDGE_BASE_SCANNER_H
#define JUDGE_BASE_SCANNER_H

#include "base/str.h"

/* Bytes that can be read at any offset. `read` returns fewer than `size` only at the end. */
typedef struct {
    size_t (*read)(const void *source, int64_t offset, char *into, size_t size);
    const void *source;
} Stream;

/* `*bytes` must outlive the stream. */
Stream stream_of(const Str *bytes);
/* Gives the first `size` bytes to `write`. Fails if it is shorter, or on a failed write. */
bool stream_copy(Stream from, int64_t size, bool (*write)(void *sink, Str piece), void *sink);

enum { SCANNER_WINDOW = 32 << 10, SCANNER_LOOKAHEAD = 4096, SCANNER_END = -1 };

typedef struct {
    Stream stream;
    int64_t start; /* the offset of window[0] */
    size_t at, size;
    bool ended;
    char window[SCANNER_WINDOW];
} Scanner;

void scanner_open(Scanner *scanner, Stream stream, int64_t offset);
void scanner_refill(Scanner *scanner);

/* The unread bytes at hand: at least SCANNER_LOOKAHEAD, unless the stream ends sooner. They stay
 * valid until the next look. */
static inline Str scanner_look(Scanner *scanner) {
    if (scanner->size - scanner->at < SCANNER_LOOKAHEAD && !scanner->ended) scanner_refill(scanner);
    return (Str){scanner->window + scanner->at, scanner->size - scanner->at};
}

/* The next byte, or SCANNER_END. */
static inline int scanner_peek(Scanner *scanner) {
    Str ahead = scanner_look(scanner);
    return ahead.size ? (unsigned char)ahead.data[0] : SCANNER_END;
}

/* Passes over `count` of the bytes that the last look returned. */
static inline void scanner_advance(Scanner *scanner, size_t count) {
    scanner->at += count;
}

static inline int64_t scanner_offset(const Scanner *scanner) {
    return scanner->start + (int64_t)scanner->at;
}

void scanner_skip_space(Scanner *scanner);

/* Takes the bytes up to the next white space. A token of SCANNER_LOOKAHEAD bytes or more comes in
 * pieces of that size, and ends with a shorter piece, which may be empty. */
Str scanner_token(Scanner *scanner);

#endif
