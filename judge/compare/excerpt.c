/* Cuts bounded pieces out of texts of any size, to show where something went wrong. */
#include "compare/excerpt.h"

#include "base/unicode.h"

enum { START_LINES = 8, LINES_BEFORE = 2, LINES_AFTER = 2 };
enum { SCREEN_LINES = 40, SCREEN_BYTES = 1600, VERBOSE_SCREENS = 10 };
enum { LINE_BYTES = 160, BYTES_BEFORE_FOCUS = 60 }; /* of each line that is kept */
enum { TOKEN_BYTES = 40, TOKEN_BYTES_BEFORE = 16, MESSAGE_LINE_BYTES = 400 };

#define CUT "…"

/* The line that holds an offset: its number, and where it and the lines before it start. */
typedef struct {
    int64_t line, starts[LINES_BEFORE + 1];
} LinePosition;

static LinePosition find_place(Stream text, int64_t offset) {
    LinePosition place = {.line = 1};
    Scanner scanner;
    scanner_open(&scanner, text, 0);
    for (Str ahead; scanner_offset(&scanner) < offset && (ahead = scanner_look(&scanner)).size;) {
        size_t size = (size_t)MIN((int64_t)ahead.size, offset - scanner_offset(&scanner));
        for (size_t i = 0; i < size; i++)
            if (ahead.data[i] == '\n')
                place.starts[++place.line % (LINES_BEFORE + 1)] =
                    scanner_offset(&scanner) + (int64_t)i + 1;
        scanner_advance(&scanner, size);
    }
    return place;
}

static int64_t start_of(const LinePosition *place, int64_t line) {
    return place->starts[line % (LINES_BEFORE + 1)];
}

int64_t excerpt_line_of(Stream text, int64_t offset) {
    return find_place(text, offset).line;
}

int64_t excerpt_focus_line(const Excerpt *excerpt) {
    Str before = str_slice(excerpt->text, 0, excerpt->focus);
    return excerpt->first_line + (int64_t)str_count(before, '\n');
}

static void mark_cut(Excerpt *excerpt, Buffer *out) {
    buffer_text(out, CUT);
    excerpt->shortened = true;
}

/* Copies the start of the scanner's line, and moves on to the next line. */
static void take_line(Excerpt *excerpt, Buffer *out, Scanner *scanner) {
    Str ahead = scanner_look(scanner), line = str_before(ahead, "\n");
    buffer_add(out, unicode_prefix(line, LINE_BYTES));
    if (line.size > LINE_BYTES) mark_cut(excerpt, out);
    for (; ahead.size; ahead = scanner_look(scanner)) {
        size_t end = str_find(ahead, "\n");
        scanner_advance(scanner, end == NOT_FOUND ? ahead.size : end + 1);
        if (end == NOT_FOUND) continue;
        buffer_byte(out, '\n');
        break;
    }
}

static Excerpt finish(Excerpt excerpt, Buffer *out, Scanner *scanner, int lines) {
    while (lines-- > 0 && scanner_peek(scanner) != SCANNER_END) take_line(&excerpt, out, scanner);
    excerpt.text = buffer_str(out);
    excerpt.continues = scanner_peek(scanner) != SCANNER_END;
    return excerpt;
}

Excerpt excerpt_start(Arena *arena, Stream text) {
    Scanner scanner;
    scanner_open(&scanner, text, 0);
    return finish((Excerpt){.first_line = 1}, &(Buffer){.arena = arena}, &scanner, START_LINES);
}

Excerpt excerpt_whole(Arena *arena, Stream text, int64_t size, bool verbose) {
    int64_t screens = verbose ? VERBOSE_SCREENS : 1;
    Excerpt excerpt = excerpt_start(arena, text);
    if (size <= screens * SCREEN_BYTES &&
        excerpt_line_of(text, size) <= screens * SCREEN_LINES + 1) {
        char *all = NEW(arena, char, (size_t)size + 1);
        excerpt = (Excerpt){{all, text.read(text.source, 0, all, (size_t)size)}, .first_line = 1};
    }
    excerpt.whole_bytes = size;
    return excerpt;
}

Excerpt excerpt_around(Arena *arena, Stream text, int64_t offset) {
    LinePosition place = find_place(text, offset);
    Excerpt excerpt = {.first_line = MAX(place.line - LINES_BEFORE, 1)};
    Buffer out = {.arena = arena};
    Scanner scanner;
    scanner_open(&scanner, text, start_of(&place, excerpt.first_line));
    for (int64_t line = excerpt.first_line; line < place.line; line++)
        take_line(&excerpt, &out, &scanner);

    if (offset - start_of(&place, place.line) > BYTES_BEFORE_FOCUS) {
        mark_cut(&excerpt, &out);
        scanner_open(&scanner, text, offset - BYTES_BEFORE_FOCUS);
        for (int i = 0; i < 3 && unicode_is_continuation(scanner_peek(&scanner)); i++)
            scanner_advance(&scanner, 1);
    }
    excerpt.focus = out.size + (size_t)(offset - scanner_offset(&scanner));
    excerpt = finish(excerpt, &out, &scanner, 1 + LINES_AFTER);
    excerpt.focus = MIN(excerpt.focus, excerpt.text.size);
    return excerpt;
}

/* How far two tokens that differ agree, in whole characters. */
static int64_t shared_start(Stream answer, Stream output, Difference difference) {
    Scanner x, y;
    scanner_open(&x, answer, difference.answer_offset);
    scanner_open(&y, output, difference.output_offset);
    int64_t shared = 0;
    for (int64_t seen = 0;; seen++, scanner_advance(&x, 1), scanner_advance(&y, 1)) {
        int c = scanner_peek(&x);
        if (!unicode_is_continuation(c)) shared = seen;
        if (c == SCANNER_END || is_space(c) || c != scanner_peek(&y)) return shared;
    }
}

/* The token at an excerpt's focus, or else the white space there, in words. */
static const char *describe_focus(Arena *arena, const Excerpt *excerpt, bool within_token) {
    Str text = excerpt->text;
    size_t at = excerpt->focus, from = at, to = at;
    if (!within_token && at == text.size) return "the end of the output";
    if (!within_token && is_space(text.data[at])) {
        char c = text.data[at];
        return c == '\n'   ? "the end of the line"
               : c == ' '  ? "a space"
               : c == '\t' ? "a tab"
               : c == '\r' ? "a carriage return"
                           : "a control code";
    }
    while (from > 0 && !is_space(text.data[from - 1])) from--;
    while (to < text.size && !is_space(text.data[to])) to++;
    size_t shown = from;
    if (to - from > TOKEN_BYTES && at - from > TOKEN_BYTES_BEFORE)
        shown = unicode_prefix(text, at - TOKEN_BYTES_BEFORE).size;
    Str token = str_slice(text, shown, to), kept = unicode_prefix(token, TOKEN_BYTES);
    Buffer out = {.arena = arena};
    if (shown > from) buffer_text(&out, CUT);
    unicode_show(&out, kept);
    if (kept.size < token.size) buffer_text(&out, CUT);
    return buffer_str(&out).data;
}

const char *excerpt_difference(Arena *arena, Stream answer, Stream output, Difference difference,
                               Evidence *evidence) {
    int64_t shared = shared_start(answer, output, difference);
    const Excerpt *expected = &evidence->expected, *actual = &evidence->actual;
    evidence->expected = excerpt_around(arena, answer, difference.answer_offset + shared);
    evidence->actual = excerpt_around(arena, output, difference.output_offset + shared);
    evidence->located = true;

    const Excerpt *placed = !shared && actual->focus == actual->text.size ? expected : actual;
    int64_t line = excerpt_focus_line(placed);
    const char *reason = difference.reason;
    return str_format(arena, "line %lld: expected %s, got %s%s%s", (long long)line,
                      describe_focus(arena, expected, shared > 0),
                      describe_focus(arena, actual, shared > 0), reason ? "; " : "",
                      reason ? reason : "");
}

Str excerpt_last_lines(Str text, size_t count) {
    size_t from = text.size - str_ends(text, "\n");
    while (from > 0 && (text.data[from - 1] != '\n' || --count > 0)) from--;
    return str_skip(text, from);
}

const char *excerpt_first_lines(Arena *arena, Str text, size_t count) {
    Buffer out = {.arena = arena};
    text = str_trim(text);
    for (Str line; count > 0 && str_next_line(&text, &line); count--) {
        if (out.size) buffer_byte(&out, '\n');
        for (Str piece, rest = unicode_prefix(line, MESSAGE_LINE_BYTES);
             str_next_piece(&rest, '\0', &piece);)
            buffer_add(&out, piece); /* a C string has no room for a NUL */
        if (line.size > MESSAGE_LINE_BYTES) buffer_text(&out, CUT);
    }
    size_t left = text.size ? str_count(text, '\n') + 1 : 0;
    if (left) buffer_format(&out, "\n[%zu more line%s]", left, plural(left));
    return buffer_str(&out).data;
}
