/* UTF-8: decoding, encoding, width on a terminal, and making any bytes safe to show. */
#include "base/unicode.h"

static const struct {
    CodeRange range;
    const char *name;
} invisible[] = {
    {{0x00A0, 0x00A0}, "non-breaking space"},
    {{0x00AD, 0x00AD}, "soft hyphen"},
    {{0x061C, 0x061C}, "direction mark"},
    {{0x2000, 0x200A}, "typographic space"},
    {{0x200B, 0x200B}, "zero-width space"},
    {{0x200C, 0x200C}, "zero-width non-joiner"},
    {{0x200D, 0x200D}, "zero-width joiner"},
    {{0x200E, 0x200F}, "direction mark"},
    {{0x2028, 0x2029}, "line separator"},
    {{0x202A, 0x202E}, "direction mark"},
    {{0x202F, 0x202F}, "non-breaking space"},
    {{0x205F, 0x205F}, "typographic space"},
    {{0x2060, 0x2064}, "zero-width joiner"},
    {{0x2066, 0x2069}, "direction mark"},
    {{0x3000, 0x3000}, "ideographic space"},
    {{0x3164, 0x3164}, "Hangul filler"},
    {{0xFEFF, 0xFEFF}, "zero-width space (byte order mark)"},
};

static const CodeRange combining[] = {
    {0x0300, 0x036F}, {0x1160, 0x11FF}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF},
    {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F},
};

static const CodeRange wide[] = {
    {0x1100, 0x115F},   {0x2E80, 0x303E},   {0x3041, 0xA4CF},   {0xA960, 0xA97F},
    {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},   {0xFF01, 0xFF60},
    {0xFFE0, 0xFFE6},   {0x1F300, 0x1F64F}, {0x1F680, 0x1F6FF}, {0x1F900, 0x1FAFF},
    {0x20000, 0x3FFFD},
};

bool unicode_within(int32_t code, const CodeRange *ranges, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last) return true;
    return false;
}

int32_t unicode_next(Str *rest) {
    static const int32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    Str start = *rest;
    unsigned char lead = (unsigned char)start.data[0];
    *rest = str_skip(start, 1);
    if (lead < 0x80) return lead;

    size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || size > start.size) return UNICODE_INVALID;
    int32_t code = lead & 0x7F >> size;
    for (size_t i = 1; i < size; i++) {
        if (!unicode_is_continuation(start.data[i])) return UNICODE_INVALID;
        code = code << 6 | (start.data[i] & 0x3F);
    }
    if (code < least[size] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UNICODE_INVALID;
    *rest = str_skip(start, size);
    return code;
}

bool unicode_is_valid(Str text) {
    while (text.size)
        if (unicode_next(&text) == UNICODE_INVALID) return false;
    return true;
}

size_t unicode_encode(int32_t code, char *bytes) {
    static const int32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead[size] | code);
    return size;
}

void unicode_append(Buffer *out, int32_t code) {
    char bytes[4];
    buffer_add(out, (Str){bytes, unicode_encode(code, bytes)});
}

Str unicode_prefix(Str text, size_t size) {
    for (int back = 0; back < 3 && size && size < text.size; back++, size--)
        if (!unicode_is_continuation(text.data[size])) break;
    return str_slice(text, 0, size);
}

const char *unicode_invisible_name(int32_t code) {
    for (size_t i = 0; code >= 0x80 && i < COUNT(invisible); i++)
        if (unicode_within(code, &invisible[i].range, 1)) return invisible[i].name;
    return NULL;
}

static void show(Buffer *out, Str bytes, bool keep_layout) {
    while (bytes.size) {
        unsigned char first = (unsigned char)bytes.data[0];
        int32_t code = unicode_next(&bytes);
        if ((code == '\n' || code == '\t') && !keep_layout)
            buffer_text(out, code == '\n' ? "\\n" : "\\t");
        else if (code == '\r')
            buffer_text(out, "\\r");
        else if ((code < ' ' && code != '\n' && code != '\t') || code == 0x7F)
            buffer_format(out, "\\x%02x", first);
        else if ((code >= 0x80 && code < 0xA0) || (code & 0xFFFE) == 0xFFFE ||
                 unicode_invisible_name(code))
            buffer_format(out, "<U+%04X>", (unsigned)code);
        else
            unicode_append(out, code);
    }
}

void unicode_show(Buffer *out, Str bytes) {
    show(out, bytes, false);
}

void unicode_show_lines(Buffer *out, Str bytes) {
    show(out, bytes, true);
}

static size_t columns_of(int32_t code) {
    if (code < 0x300) return 1;
    if (unicode_within(code, combining, COUNT(combining))) return 0;
    return unicode_within(code, wide, COUNT(wide)) ? 2 : 1;
}

size_t unicode_width(Str text) {
    size_t width = 0;
    while (text.size) width += columns_of(unicode_next(&text));
    return width;
}

Str unicode_fit(Str text, size_t columns) {
    size_t width = 0, size = 0;
    for (Str rest = text; rest.size; size = text.size - rest.size)
        if ((width += columns_of(unicode_next(&rest))) > columns) break;
    return str_slice(text, 0, size);
}

/* The arithmetic is that of the Unicode standard, section 3.12. */
Str unicode_compose_hangul(Arena *arena, Str text) {
    enum { LEAD = 0x1100, VOWEL = 0x1161, TAIL = 0x11a7, SYLLABLE = 0xac00 };
    enum { LEADS = 19, VOWELS = 21, TAILS = 28 };
    if (!unicode_is_valid(text)) return text;
    Buffer out = {.arena = arena};
    int32_t held = 0;
    while (text.size) {
        int32_t code = unicode_next(&text);
        bool is_open = held >= SYLLABLE && held < SYLLABLE + LEADS * VOWELS * TAILS &&
                       (held - SYLLABLE) % TAILS == 0;
        if (held >= LEAD && held < LEAD + LEADS && code >= VOWEL && code < VOWEL + VOWELS) {
            held = SYLLABLE + ((held - LEAD) * VOWELS + code - VOWEL) * TAILS;
        } else if (is_open && code > TAIL && code < TAIL + TAILS) {
            held += code - TAIL;
        } else {
            if (held) unicode_append(&out, held);
            held = code;
        }
    }
    if (held) unicode_append(&out, held);
    return buffer_str(&out);
}
