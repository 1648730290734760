/* Reads one YAML document, and fills its constants into other files. */
#include "parse/yaml.h"

#include <string.h>

#include "base/bounds.h"
#include "base/unicode.h"

/* ----------------------------------------------------------------------------------------------
 * Moves through the text, and reads its scalars. */

/* A copy of it looks ahead. */
typedef struct {
    Arena *arena;
    Error *error;
    const char *file;
    Str text; /* holds no NUL, so that one can stand for the end */
    size_t at, line_start;
    int line;
    LIST(Yaml) anchors; /* each under its name as the key */
    size_t values;
    int depth;
} YamlParser;

static char peek_ahead(const YamlParser *parser, size_t ahead) {
    return (char)(parser->at + ahead < parser->text.size ? parser->text.data[parser->at + ahead]
                                                         : '\0');
}

static char peek(const YamlParser *parser) {
    return peek_ahead(parser, 0);
}

static int column_of(const YamlParser *parser) {
    return (int)(parser->at - parser->line_start);
}

/* Whether `c` is white space or the end. */
static bool is_gap(char c) {
    return c == '\0' || is_space(c);
}

/* Sets the error, with the file and line in front, and returns false. */
static bool refuse(const YamlParser *parser, const char *fault) {
    return FAIL(parser->error, "%s:%d: %s", parser->file, parser->line, fault);
}

static void advance(YamlParser *parser) {
    char c = peek(parser);
    if (c) parser->at++;
    if (c == '\n') {
        parser->line++;
        parser->line_start = parser->at;
    }
}

static bool is_blank(char c) {
    return c != '\n' && is_space(c);
}

static void skip_blanks(YamlParser *parser) {
    while (is_blank(peek(parser))) parser->at++;
}

static Str take_rest_of_line(YamlParser *parser) {
    size_t start = parser->at;
    while (peek(parser) && peek(parser) != '\n') parser->at++;
    return str_slice(parser->text, start, parser->at);
}

/* Returns how many line ends it passed. */
static size_t skip_space(YamlParser *parser) {
    int first = parser->line;
    while (is_space(peek(parser))) advance(parser);
    return (size_t)(parser->line - first);
}

/* A gap is white space, line ends and comments. */
static void skip_gap(YamlParser *parser) {
    for (skip_space(parser); peek(parser) == '#'; skip_space(parser)) take_rest_of_line(parser);
}

/* At the end of the text, or at a line that opens with "---" or "...". */
static bool at_document_edge(const YamlParser *parser) {
    Str rest = str_skip(parser->text, parser->at);
    return !rest.size || (column_of(parser) == 0 && is_gap(peek_ahead(parser, 3)) &&
                          (str_starts(rest, "---") || str_starts(rest, "...")));
}

/* One line end reads as a space, and each further one as itself. */
static void fold(Buffer *out, size_t line_ends) {
    if (line_ends == 1) buffer_byte(out, ' ');
    if (line_ends > 1) buffer_repeat(out, "\n", line_ends - 1);
}

static bool is_flow_mark(char c) {
    return c && strchr(",[]{}", c);
}

/* The part of a plain scalar that is on this line. */
static Str take_plain_line(YamlParser *parser, bool flow) {
    size_t start = parser->at, end = start;
    for (char c; (c = peek(parser)) && c != '\n'; parser->at++) {
        char next = peek_ahead(parser, 1);
        if (c == ':' && (is_gap(next) || (flow && is_flow_mark(next)))) break;
        if ((flow && is_flow_mark(c)) || (c == '#' && (end < parser->at || end == start))) break;
        if (!is_blank(c)) end = parser->at + 1;
    }
    return str_slice(parser->text, start, end);
}

/* This reader and the two after it start at a scalar's first character. Further lines must be
 * indented more than `indent`. In a `flow` collection, commas and brackets end a plain scalar. */
static const char *read_plain(YamlParser *parser, int indent, bool flow) {
    Str first = take_plain_line(parser, flow);
    Buffer out = {.arena = parser->arena};
    while (peek(parser) == '\n') {
        YamlParser next = *parser;
        size_t line_ends = skip_space(&next);
        if (at_document_edge(&next) || column_of(&next) <= indent) break;
        Str more = take_plain_line(&next, flow);
        if (!more.size) break;
        if (!out.size) buffer_add(&out, first);
        fold(&out, line_ends);
        buffer_add(&out, more);
        *parser = next;
    }
    return out.size ? out.data : str_copy(parser->arena, first);
}

static bool read_code(YamlParser *parser, size_t digits, Buffer *out) {
    int64_t code = str_hexadecimal(str_skip(parser->text, parser->at), digits);
    if (code < 0) return refuse(parser, "a hexadecimal digit is missing in this escape");
    if (code == 0 || code > 0x10ffff) return refuse(parser, "this escape is not a valid character");
    parser->at += digits;
    unicode_append(out, (int32_t)code);
    return true;
}

/* Starts after the backslash. */
static bool read_escape(YamlParser *parser, Buffer *out) {
    static const char names[] = "abt\tnvfre \"/\\N_LP";
    static const int32_t codes[] = {'\a', '\b', '\t', '\t', '\n', '\v', '\f',   '\r',  0x1b,
                                    ' ',  '"',  '/',  '\\', 0x85, 0xa0, 0x2028, 0x2029};
    char c = peek(parser);
    const char *name = c ? strchr(names, c) : NULL;
    advance(parser);
    if (c == 'x' || c == 'u' || c == 'U')
        return read_code(parser, c == 'x' ? 2 : c == 'u' ? 4 : 8, out);
    if (c == '\n')
        skip_blanks(parser);
    else if (name)
        unicode_append(out, codes[name - names]);
    else
        return refuse(parser, "unknown escape; write \\\\ for a backslash");
    return true;
}

static bool read_quoted(YamlParser *parser, const char **text) {
    const YamlParser opening = *parser;
    const char quote = peek(parser);
    Buffer out = {.arena = parser->arena};
    for (parser->at++;;) {
        size_t start = parser->at, line_ends = skip_space(parser);
        if (line_ends)
            fold(&out, line_ends);
        else
            buffer_add(&out, str_slice(parser->text, start, parser->at));
        char c = peek(parser);
        if (!c) return refuse(&opening, "this quote is never closed");
        parser->at++;
        if (c == quote) {
            if (quote == '"' || peek(parser) != '\'') break;
            parser->at++;
        }
        if (c != '\\' || quote != '"')
            buffer_byte(&out, c);
        else if (!read_escape(parser, &out))
            return false;
    }
    *text = buffer_str(&out).data;
    return true;
}

/* What follows "|" or ">": how to treat the last line ends, and how far the text is indented. */
static bool read_block_header(YamlParser *parser, int indent, char *chomping, int *margin) {
    for (char c; !is_gap(c = peek(parser)); parser->at++) {
        if (c == '+' || c == '-')
            *chomping = c;
        else if (c >= '1' && c <= '9')
            *margin = MAX(indent, 0) + (c - '0');
        else
            break;
    }
    Str rest = str_trim(take_rest_of_line(parser));
    return !rest.size || rest.data[0] == '#' ||
           refuse(parser, "the text after | or > starts on the next line; or quote it");
}

static bool read_block_scalar(YamlParser *parser, int indent, const char **text) {
    const bool folded = peek(parser) == '>';
    char chomping = 0;
    int margin = -1;
    parser->at++;
    if (!read_block_header(parser, indent, &chomping, &margin)) return false;

    Buffer out = {.arena = parser->arena};
    size_t line_ends;
    for (bool foldable = false;;) {
        YamlParser next = *parser;
        line_ends = skip_space(&next);
        if (margin < 0) margin = MAX(column_of(&next), indent + 1);
        if (at_document_edge(&next) || column_of(&next) < margin) break;
        bool flush = column_of(&next) == margin;
        next.at = next.line_start + (size_t)margin;
        if (foldable && flush)
            fold(&out, line_ends);
        else
            buffer_repeat(&out, "\n", out.size ? line_ends : line_ends - 1);
        buffer_add(&out, take_rest_of_line(&next));
        foldable = folded && flush;
        *parser = next;
    }
    if (!out.size && line_ends) line_ends--; /* that of the header */
    if (chomping == '+') buffer_repeat(&out, "\n", line_ends);
    if (!chomping && out.size && line_ends) buffer_byte(&out, '\n');
    *text = buffer_str(&out).data;
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Collections, anchors and the document, by recursive descent. */

enum { MOST_VALUES = 100000, MOST_ANCHORS = 1000 };

/* Where a value stands, which decides what it may be. */
typedef enum {
    POSITION_FREE,      /* a document or a list item: a collection may start on the same line */
    POSITION_AFTER_KEY, /* a collection starts on a new line, and a list need not be indented */
    POSITION_FLOW,      /* between brackets */
} ValuePosition;

static bool read_value(YamlParser *parser, int indent, ValuePosition place, Yaml *value);

/* Whether `mark` comes next and stands alone, as in "- " and ": ". */
static bool at_mark(const YamlParser *parser, char mark) {
    return peek(parser) == mark && is_gap(peek_ahead(parser, 1));
}

static Str line_so_far(const YamlParser *parser) {
    return str_slice(parser->text, parser->line_start, parser->at);
}

static bool opens_line(const YamlParser *parser) {
    return str_trim(line_so_far(parser)).size == 0;
}

static bool check_indentation(const YamlParser *parser) {
    Str before = line_so_far(parser);
    return !str_count(before, '\t') || !opens_line(parser) ||
           refuse(parser, "a tab cannot indent YAML; use spaces");
}

static bool add_member(YamlParser *parser, Yaml *collection, Yaml member) {
    if (++parser->values > MOST_VALUES)
        return refuse(parser, "too many values for a settings file");
    PUSH(parser->arena, &collection->members, member);
    return true;
}

static bool add_members(YamlParser *parser, Yaml *map, const Yaml *from) {
    if (from->kind != YAML_MAP) return refuse(parser, "<< merges a map or a list of maps");
    for (size_t i = 0; i < from->members.count; i++)
        if (!add_member(parser, map, from->members.items[i])) return false;
    return true;
}

/* Merged entries go in front of the map's own, so that those win. */
static bool add_entry(YamlParser *parser, Yaml *map, const char *key, Yaml value) {
    value.key = key;
    if (strcmp(key, "<<") != 0) return add_member(parser, map, value);
    const Yaml own = *map;
    memset(&map->members, 0, sizeof map->members);
    if (value.kind != YAML_LIST && !add_members(parser, map, &value)) return false;
    for (size_t i = value.members.count; value.kind == YAML_LIST && i > 0; i--)
        if (!add_members(parser, map, &value.members.items[i - 1])) return false;
    return add_members(parser, map, &own);
}

/* Takes "key:" if that comes next, and otherwise nothing. */
static const char *take_key(YamlParser *parser) {
    YamlParser next = *parser;
    const char *key = NULL;
    char first = peek(parser);
    if (first == '"' || first == '\'') {
        if (!read_quoted(&next, &key) || next.line != parser->line) return NULL;
        skip_blanks(&next);
    } else if (!strchr("[{|>&!", first) && !at_mark(&next, '-') && !at_mark(&next, '?')) {
        key = str_copy(next.arena, take_plain_line(&next, false));
    }
    if (!key || !at_mark(&next, ':')) return NULL;
    *parser = next;
    parser->at++;
    return key;
}

/* Moves to what follows an entry of a block at `column`, and says whether the block goes on. */
static bool next_entry(YamlParser *parser, int column, bool *more) {
    skip_gap(parser);
    *more = false;
    if (at_document_edge(parser)) return true;
    if (at_mark(parser, ':'))
        return refuse(parser,
                      "a key is not allowed here; check the indentation, or quote the text");
    if (!opens_line(parser)) return refuse(parser, "text follows the value; quote all of it");
    if (!check_indentation(parser)) return false;
    *more = column_of(parser) == column;
    return column_of(parser) <= column ||
           refuse(parser, "this line's indentation differs from that of the lines above");
}

/* Starts after the first key. */
static bool read_block_map(YamlParser *parser, int column, const char *key, Yaml *map) {
    map->kind = YAML_MAP;
    for (bool more;;) {
        Yaml value;
        if (!read_value(parser, column, POSITION_AFTER_KEY, &value) ||
            !add_entry(parser, map, key, value) || !next_entry(parser, column, &more))
            return false;
        if (!more) return true;
        key = take_key(parser);
        if (!key) return refuse(parser, "expected \"key: value\", with a space after the colon");
    }
}

static bool read_block_list(YamlParser *parser, int column, Yaml *list) {
    list->kind = YAML_LIST;
    for (bool more = true; more && at_mark(parser, '-');) {
        Yaml item;
        parser->at++;
        if (!read_value(parser, column, POSITION_FREE, &item) || !add_member(parser, list, item) ||
            !next_entry(parser, column, &more))
            return false;
    }
    return true;
}

static Yaml empty_value(const YamlParser *parser) {
    return (Yaml){.file = parser->file, .line = parser->line, .text = ""};
}

static bool read_flow_entry(YamlParser *parser, Yaml *collection) {
    Yaml first, second = empty_value(parser), pair = second;
    if (!read_value(parser, -1, POSITION_FLOW, &first)) return false;
    skip_gap(parser);
    if (peek(parser) == ':') {
        parser->at++;
        if (!read_value(parser, -1, POSITION_FLOW, &second)) return false;
    } else if (collection->kind == YAML_LIST) {
        return add_member(parser, collection, first);
    }
    if (first.kind != YAML_SCALAR) return refuse(parser, "a key must be text; quote it");
    if (collection->kind == YAML_MAP) return add_entry(parser, collection, first.text, second);
    pair.kind = YAML_MAP;
    return add_entry(parser, &pair, first.text, second) && add_member(parser, collection, pair);
}

static bool read_flow(YamlParser *parser, Yaml *collection) {
    const YamlParser opening = *parser;
    const char closer = peek(parser) == '[' ? ']' : '}';
    collection->kind = closer == ']' ? YAML_LIST : YAML_MAP;
    do {
        parser->at++;
        skip_gap(parser);
        if (peek(parser) && peek(parser) != closer && !read_flow_entry(parser, collection))
            return false;
        skip_gap(parser);
    } while (peek(parser) == ',');
    if (peek(parser) != closer)
        return refuse(&opening, "this bracket is never closed, or a comma is missing");
    parser->at++;
    return true;
}

/* The name after "&", "*" or "!". */
static Str take_name(YamlParser *parser) {
    size_t start = ++parser->at;
    while (!is_gap(peek(parser)) && !is_flow_mark(peek(parser))) parser->at++;
    return str_slice(parser->text, start, parser->at);
}

static bool read_alias(YamlParser *parser, Yaml *value) {
    Str name = take_name(parser);
    for (size_t i = parser->anchors.count; i > 0; i--) {
        if (!str_is(name, parser->anchors.items[i - 1].key)) continue;
        *value = parser->anchors.items[i - 1];
        value->key = NULL;
        return true;
    }
    return refuse(parser, "this alias names no anchor; quote text that starts with *");
}

/* YAML 1.1, which the tools that write packages read, takes 100_000 for a number. A leading 0 is
 * left alone, since 01_2 is far more likely to be a name. */
static bool is_grouped_number(Str text) {
    if (str_starts(text, "-") || str_starts(text, "+")) text = str_skip(text, 1);
    bool starts_well =
        str_starts(text, "0.") || (text.size && is_digit(text.data[0]) && text.data[0] != '0');
    for (size_t i = 0; i < text.size; i++)
        if (!is_digit(text.data[i]) && text.data[i] != '_' && text.data[i] != '.') return false;
    return starts_well && str_count(text, '_') > 0 && str_count(text, '.') <= 1;
}

static bool read_scalar(YamlParser *parser, int indent, ValuePosition place, Yaml *value) {
    const char first = peek(parser);
    value->kind = YAML_SCALAR;
    if (first == '"' || first == '\'') return read_quoted(parser, &value->text);
    if (place != POSITION_FLOW && (first == '|' || first == '>'))
        return read_block_scalar(parser, indent, &value->text);
    if (at_mark(parser, '?')) return refuse(parser, "keys after \"?\" are not supported");
    value->text = read_plain(parser, indent, place == POSITION_FLOW);
    Str text = str(value->text);
    if (!text.size || str_is(text, "~") || str_equal_folded(text, STR("null")))
        *value = (Yaml){.kind = YAML_NULL, .file = value->file, .line = value->line, .text = ""};
    else if (is_grouped_number(text))
        value->text = str_replace(parser->arena, text, "_", "");
    return true;
}

/* Moves to the start of a value, and says whether there is one. */
static bool find_value(YamlParser *parser, int indent, ValuePosition place) {
    skip_gap(parser);
    if (at_document_edge(parser)) return false;
    int column = column_of(parser);
    return column > indent ||
           (column == indent && place == POSITION_AFTER_KEY && at_mark(parser, '-'));
}

static bool read_content(YamlParser *parser, int indent, ValuePosition place, Yaml *value) {
    if (place == POSITION_FREE || (place == POSITION_AFTER_KEY && opens_line(parser))) {
        int column = column_of(parser);
        if (!check_indentation(parser)) return false;
        if (at_mark(parser, '-')) return read_block_list(parser, column, value);
        const char *key = take_key(parser);
        if (key) return read_block_map(parser, column, key, value);
    }
    if (peek(parser) == '[' || peek(parser) == '{') return read_flow(parser, value);
    if (peek(parser) == '*') return read_alias(parser, value);
    return read_scalar(parser, indent, place, value);
}

/* Reads a value whose lines are indented more than `indent`. */
static bool read_value(YamlParser *parser, int indent, ValuePosition place, Yaml *value) {
    *value = empty_value(parser);
    Str anchor = {0};
    bool found;
    while ((found = find_value(parser, indent, place)) && strchr("&!", peek(parser))) {
        bool is_anchor = peek(parser) == '&';
        Str name = take_name(parser);
        if (is_anchor) anchor = name;
    }
    if (++parser->depth > DEEPEST_NESTING) return refuse(parser, "values are nested too deeply");
    if (found && !read_content(parser, indent, place, value)) return false;
    parser->depth--;
    if (!anchor.size) return true;
    if (parser->anchors.count == MOST_ANCHORS) return refuse(parser, "too many anchors");
    Yaml named = *value;
    named.key = str_copy(parser->arena, anchor);
    PUSH(parser->arena, &parser->anchors, named);
    return true;
}

/* Passes over directives and the marks that open and close documents. */
static void skip_marks(YamlParser *parser) {
    for (skip_gap(parser); peek(parser); skip_gap(parser)) {
        if (at_document_edge(parser))
            parser->at += 3;
        else if (peek(parser) == '%' && column_of(parser) == 0)
            take_plain_line(parser, false);
        else
            break;
    }
}

bool yaml_parse(Arena *arena, const char *file, Str text, Yaml *document, Error *error) {
    YamlParser parser = {.arena = arena, .error = error, .file = file, .text = text, .line = 1};
    if (str_count(text, '\0')) {
        while (peek(&parser)) advance(&parser);
        return refuse(&parser, "YAML does not allow a NUL byte");
    }
    skip_marks(&parser);
    if (!read_value(&parser, -1, POSITION_FREE, document)) return false;
    skip_gap(&parser);
    if (!at_document_edge(&parser))
        return refuse(&parser, "this does not continue what is above it; check the indentation");
    skip_marks(&parser);
    return !peek(&parser) || refuse(&parser, "a second document starts here; keep only one");
}

const Yaml *yaml_get(const Yaml *map, const char *key) {
    if (!map || map->kind != YAML_MAP) return NULL;
    for (size_t i = map->members.count; i > 0; i--) {
        const Yaml *member = &map->members.items[i - 1];
        if (strcmp(member->key, key) == 0) return member->kind == YAML_NULL ? NULL : member;
    }
    return NULL;
}

/* ----------------------------------------------------------------------------------------------
 * Fills a package's constants into its files, where they are written {{name}}. */

enum { LONGEST_NAME = 100, MOST_USES = 100000 };

/* A constant is a value, or a map of forms: {{name}} is its "value" and {{name.tex}} its "tex". */
static const Yaml *value_of(Arena *arena, const Yaml *constants, Str name) {
    Str base;
    if (!str_next_piece(&name, '.', &base)) return NULL;
    const Yaml *value = yaml_get(constants, str_copy(arena, base));
    if (value && value->kind == YAML_MAP)
        return yaml_get(value, name.size ? str_copy(arena, name) : "value");
    return name.size == 0 || str_is(name, "value") ? value : NULL;
}

bool yaml_fill_constants(Arena *arena, const Yaml *constants, const char *path, Str *text,
                         Error *error) {
    Buffer filled = {.arena = arena};
    size_t copied = 0, at = 0;
    for (size_t found, uses = 0; (found = str_find(str_skip(*text, at), "{{")) != NOT_FOUND;) {
        at += found + 1;
        Str name = str_slice(*text, at + 1, at + 1 + LONGEST_NAME);
        size_t size = str_find(name, "}}");
        if (size == NOT_FOUND || (!is_letter(name.data[0]) && name.data[0] != '_')) continue;
        if (++uses > MOST_USES || (int64_t)filled.size > LARGEST_SOURCE_FILE)
            return FAIL(error, "%s uses too many constants; write them out", path);
        const Yaml *value = value_of(arena, constants, str_slice(name, 0, size));
        if (!value) continue;
        buffer_add(&filled, str_slice(*text, copied, at - 1));
        buffer_text(&filled, value->text);
        copied = at = at + 1 + size + 2;
    }
    if (copied == 0) return true;
    buffer_add(&filled, str_skip(*text, copied));
    *text = buffer_str(&filled);
    return true;
}
