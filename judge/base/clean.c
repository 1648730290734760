/* Turns text as people save it into UTF-8 with LF line ends, no byte order mark and a last LF. */
#include "base/clean.h"

#include <string.h>

#include "base/unicode.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Without a mark, UTF-16 shows by a zero in every other byte of its opening ASCII. */
static bool opens_with_wide_ascii(Str start, size_t zero_at) {
    start = str_slice(start, 0, 16);
    for (size_t i = 0; i < start.size; i++) {
        char c = start.data[i];
        if (i % 2 == zero_at ? c != 0 : !(is_space(c) || (c >= ' ' && c <= '~'))) return false;
    }
    return start.size >= 4 && start.size % 2 == 0;
}

static Encoding detect(Str start, size_t *mark_size) {
    *mark_size = 2;
    if (str_starts(start, "\xFF\xFE")) return ENCODING_UTF16_LITTLE;
    if (str_starts(start, "\xFE\xFF")) return ENCODING_UTF16_BIG;
    *mark_size = str_starts(start, "\xEF\xBB\xBF") ? 3 : 0;
    if (opens_with_wide_ascii(start, 1)) return ENCODING_UTF16_LITTLE;
    return opens_with_wide_ascii(start, 0) ? ENCODING_UTF16_BIG : ENCODING_BYTES;
}

void clean_check_add(CleanCheck *check, Str piece) {
    if (piece.size == 0) return;
    size_t mark_size;
    if (check->size == 0 && (detect(piece, &mark_size) != ENCODING_BYTES || mark_size))
        check->dirty = true;
    if (memchr(piece.data, '\r', piece.size)) check->dirty = true;
    check->size += (int64_t)piece.size;
    check->last = piece.data[piece.size - 1];
}

bool clean_check_passed(const CleanCheck *check) {
    return !check->dirty && (check->size == 0 || check->last == '\n');
}

static int32_t code_unit(Str bytes, Encoding encoding) {
    if (bytes.size < 2) return REPLACEMENT_CHARACTER;
    int32_t first = (unsigned char)bytes.data[0], second = (unsigned char)bytes.data[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* Takes one character, or one byte of a byte encoding, and writes it as at most 4 bytes. */
static size_t take_character(Scanner *scanner, Encoding encoding, char *into) {
    Str ahead = scanner_look(scanner);
    if (encoding == ENCODING_BYTES) {
        scanner_advance(scanner, 1);
        *into = ahead.data[0];
        return 1;
    }
    int32_t code = code_unit(ahead, encoding), next = code_unit(str_skip(ahead, 2), encoding);
    bool pair = (code & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00;
    scanner_advance(scanner, pair ? 4 : MIN(ahead.size, 2));
    if (pair) return unicode_encode(0x10000 + ((code & 0x3FF) << 10 | (next & 0x3FF)), into);
    return unicode_encode((code & 0xF800) == 0xD800 ? REPLACEMENT_CHARACTER : code, into);
}

bool clean_stream(Stream text, bool (*write)(void *sink, Str piece), void *sink) {
    Scanner scanner;
    scanner_open(&scanner, text, 0);
    size_t mark_size, size = 0;
    Encoding encoding = detect(scanner_look(&scanner), &mark_size);
    scanner_advance(&scanner, mark_size);

    char out[SCANNER_WINDOW], previous = '\n';
    while (scanner_peek(&scanner) != SCANNER_END) {
        size_t added = take_character(&scanner, encoding, out + size);
        bool second_half = previous == '\r' && out[size] == '\n';
        previous = out[size];
        if (previous == '\r') out[size] = '\n';
        if (!second_half) size += added;
        if (size > sizeof out - 8) {
            if (!write(sink, (Str){out, size})) return false;
            size = 0;
        }
    }
    if (previous != '\n' && previous != '\r') out[size++] = '\n';
    return write(sink, (Str){out, size});
}

Str clean_text(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    buffer_reserve(&out, text.size + 1);
    clean_stream(stream_of(&text), buffer_write, &out);
    return buffer_str(&out);
}
