/* Reads one YAML document, and fills its constants into other files. */
#include "parse/yaml.h"

#include <string.h>

#include "base/bounds.h"
#include "base/unicode.h"

/* ----------------------------------------------------------------------------------------------
 * Moves through the text, and reads its scalars. */

#define BLANKS " \t\v\f\r"
#define FLOW_MARKS ",[]{}"

/* A copy of it looks ahead. */
typedef struct {
    Arena *arena;
    Error *error;
    const char *file;
    const char *at, *line_start; /* in a text that holds no NUL, so that one stands for the end */
    int line;
    LIST(Yaml) anchors; /* each under its name as the key */
    size_t values;
    int depth;
} YamlParser;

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
    if (*parser->at++ != '\n') return;
    parser->line++;
    parser->line_start = parser->at;
}

static void skip_blanks(YamlParser *parser) {
    parser->at += strspn(parser->at, BLANKS);
}

/* Takes everything before the first of the bytes in `stops`. */
static Str take_until(YamlParser *parser, const char *stops) {
    Str taken = {parser->at, strcspn(parser->at, stops)};
    parser->at += taken.size;
    return taken;
}

/* Returns how many line ends it passed. */
static size_t skip_space(YamlParser *parser) {
    int first = parser->line;
    while (is_space(*parser->at)) advance(parser);
    return (size_t)(parser->line - first);
}

/* A gap is white space, line ends and comments. */
static void skip_gap(YamlParser *parser) {
    for (skip_space(parser); *parser->at == '#'; skip_space(parser)) take_until(parser, "\n");
}

/* At the end of the text, or at a line that opens with "---" or "...". */
static bool at_document_edge(const YamlParser *parser) {
    bool has_mark = strncmp(parser->at, "---", 3) == 0 || strncmp(parser->at, "...", 3) == 0;
    return !*parser->at || (column_of(parser) == 0 && has_mark && is_gap(parser->at[3]));
}

/* One line end reads as a space, and each further one as itself. */
static void fold(Buffer *out, size_t line_ends) {
    if (line_ends == 1) buffer_byte(out, ' ');
    if (line_ends > 1) buffer_repeat(out, "\n", line_ends - 1);
}

/* The part of a plain scalar that is on this line. */
static Str take_plain_line(YamlParser *parser, bool flow) {
    const char *start = parser->at, *stops = flow ? "\n" FLOW_MARKS : "\n";
    for (const char *at; !strchr(stops, *(at = parser->at)); parser->at++) {
        if (*at == ':' && (is_gap(at[1]) || strchr(stops, at[1]))) break;
        if (*at == '#' && (at == start || is_space(at[-1]))) break;
    }
    return str_trim((Str){start, (size_t)(parser->at - start)});
}

/* This reader and the two after it start at a scalar's first character. Further lines must be
 * indented more than `indent`. In a `flow` collection, commas and brackets end a plain scalar. */
static const char *read_plain(YamlParser *parser, int indent, bool flow) {
    Buffer out = {.arena = parser->arena};
    buffer_add(&out, take_plain_line(parser, flow));
    while (*parser->at == '\n') {
        YamlParser next = *parser;
        size_t line_ends = skip_space(&next);
        if (at_document_edge(&next) || column_of(&next) <= indent) break;
        Str more = take_plain_line(&next, flow);
        if (!more.size) break;
        fold(&out, line_ends);
        buffer_add(&out, more);
        *parser = next;
    }
    return buffer_str(&out).data;
}

/* Takes a character that is written by its number. If there is none, returns UNICODE_INVALID. */
static int32_t take_code(Str *rest) {
    size_t digits = str_starts(*rest, "\\x") ? 2 : str_starts(*rest, "\\u") ? 4 : 8;
    int64_t code = str_hexadecimal(str_skip(*rest, 2), digits);
    if ((digits == 8 && !str_starts(*rest, "\\U")) || code < 0 || code > 0x10FFFF)
        return UNICODE_INVALID;
    *rest = str_skip(*rest, 2 + digits);
    return (int32_t)code;
}

int32_t yaml_take_escape(Str *rest) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = rest->size > 1 ? memchr(letters, rest->data[1], sizeof letters - 1) : NULL;
    if (letter) {
        *rest = str_skip(*rest, 2);
        return meanings[letter - letters];
    }
    int32_t high = take_code(rest);
    if (high < 0xD800 || high > 0xDFFF) return high;
    Str after = *rest;
    int32_t low = take_code(&after);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return 0xFFFD;
    *rest = after;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* Starts after the backslash. YAML has these escapes besides JSON's. */
static bool read_escape(YamlParser *parser, Buffer *out) {
    enum { LONGEST_ESCAPE = 12 }; /* a surrogate pair */
    static const char names[] = "a\tve N_LP";
    static const int32_t codes[] = {'\a', '\t', '\v', 0x1b, ' ', 0x85, 0xa0, 0x2028, 0x2029};
    if (*parser->at == '\n') {
        advance(parser);
        skip_blanks(parser);
        return true;
    }
    const char *name = memchr(names, *parser->at, sizeof names - 1);
    Str rest = {parser->at - 1, strnlen(parser->at - 1, LONGEST_ESCAPE)};
    int32_t code = name ? codes[name - names] : yaml_take_escape(&rest);
    if (code == 0) return refuse(parser, "a text cannot hold a NUL; remove this escape");
    if (code < 0) return refuse(parser, "unknown escape; write \\\\ for a backslash");
    parser->at = name ? parser->at + 1 : rest.data;
    unicode_append(out, code);
    return true;
}

static bool read_quoted(YamlParser *parser, const char **text) {
    const YamlParser opening = *parser;
    const char quote = *parser->at;
    Buffer out = {.arena = parser->arena};
    for (parser->at++;;) {
        const char *start = parser->at;
        size_t line_ends = skip_space(parser);
        if (line_ends)
            fold(&out, line_ends);
        else
            buffer_add(&out, (Str){start, (size_t)(parser->at - start)});
        char c = *parser->at;
        if (!c) return refuse(&opening, "this quote is never closed");
        parser->at++;
        if (c == quote) {
            if (quote == '"' || *parser->at != '\'') break;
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

static bool read_block_scalar(YamlParser *parser, int indent, const char **text) {
    const bool folded = *parser->at == '>';
    /* After "|" or ">": how to treat the last line ends, and how far the text is indented. */
    char chomping = 0;
    int margin = -1;
    for (parser->at++; *parser->at && strchr("+-123456789", *parser->at); parser->at++) {
        if (is_digit(*parser->at))
            margin = MAX(indent, 0) + (*parser->at - '0');
        else
            chomping = *parser->at;
    }
    Str rest = str_trim(take_until(parser, "\n"));
    if (rest.size && rest.data[0] != '#')
        return refuse(parser, "the text after | or > starts on the next line; or quote it");

    Buffer out = {.arena = parser->arena};
    size_t line_ends;
    for (bool foldable = false;;) {
        YamlParser next = *parser;
        line_ends = skip_space(&next);
        if (margin < 0) margin = MAX(column_of(&next), indent + 1);
        if (at_document_edge(&next) || column_of(&next) < margin) break;
        bool flush = column_of(&next) == margin;
        next.at = next.line_start + margin;
        if (foldable && flush)
            fold(&out, line_ends);
        else
            buffer_repeat(&out, "\n", out.size ? line_ends : line_ends - 1);
        buffer_add(&out, take_until(&next, "\n"));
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
    return *parser->at == mark && is_gap(parser->at[1]);
}

static bool opens_line(const YamlParser *parser) {
    return parser->line_start + strspn(parser->line_start, BLANKS) >= parser->at;
}

static bool check_indentation(const YamlParser *parser) {
    return !opens_line(parser) || !memchr(parser->line_start, '\t', (size_t)column_of(parser)) ||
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
    char first = *parser->at;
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
    if (*parser->at == ':') {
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
    const char closer = *parser->at == '[' ? ']' : '}';
    collection->kind = closer == ']' ? YAML_LIST : YAML_MAP;
    do {
        parser->at++;
        skip_gap(parser);
        if (*parser->at && *parser->at != closer && !read_flow_entry(parser, collection))
            return false;
        skip_gap(parser);
    } while (*parser->at == ',');
    if (*parser->at != closer)
        return refuse(&opening, "this bracket is never closed, or a comma is missing");
    parser->at++;
    return true;
}

/* The name after "&", "*" or "!". */
static Str take_name(YamlParser *parser) {
    parser->at++;
    return take_until(parser, BLANKS "\n" FLOW_MARKS);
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
static bool is_grouped_number(const char *text) {
    Str digits = str(text + (*text == '-' || *text == '+'));
    bool starts_well =
        str_starts(digits, "0.") || (is_digit(digits.data[0]) && digits.data[0] != '0');
    return starts_well && strspn(digits.data, "0123456789_.") == digits.size &&
           str_count(digits, '.') <= 1;
}

static bool read_scalar(YamlParser *parser, int indent, ValuePosition place, Yaml *value) {
    const char first = *parser->at;
    value->kind = YAML_SCALAR;
    if (first == '"' || first == '\'') return read_quoted(parser, &value->text);
    if (place != POSITION_FLOW && (first == '|' || first == '>'))
        return read_block_scalar(parser, indent, &value->text);
    if (at_mark(parser, '?')) return refuse(parser, "keys after \"?\" are not supported");
    value->text = read_plain(parser, indent, place == POSITION_FLOW);
    Str text = str(value->text);
    if (!text.size || str_is(text, "~") || str_equal_folded(text, STR("null")))
        *value = (Yaml){.kind = YAML_NULL, .file = value->file, .line = value->line, .text = ""};
    else if (is_grouped_number(text.data))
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
    if (*parser->at == '[' || *parser->at == '{') return read_flow(parser, value);
    if (*parser->at == '*') return read_alias(parser, value);
    return read_scalar(parser, indent, place, value);
}

/* Reads a value whose lines are indented more than `indent`. */
static bool read_value(YamlParser *parser, int indent, ValuePosition place, Yaml *value) {
    *value = empty_value(parser);
    Str anchor = {0};
    bool found;
    while ((found = find_value(parser, indent, place)) && strchr("&!", *parser->at)) {
        bool is_anchor = *parser->at == '&';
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
    for (skip_gap(parser); *parser->at; skip_gap(parser)) {
        if (at_document_edge(parser))
            parser->at += 3;
        else if (*parser->at == '%' && column_of(parser) == 0)
            take_plain_line(parser, false);
        else
            break;
    }
}

bool yaml_parse(Arena *arena, const char *file, Str text, Yaml *document, Error *error) {
    const char *start = str_copy(arena, text);
    YamlParser parser = {arena, error, file, start, start, .line = 1};
    if (strlen(start) < text.size)
        return FAIL(error, "%s:%zu: YAML does not allow a NUL byte", file,
                    str_count(str(start), '\n') + 1);
    skip_marks(&parser);
    if (!read_value(&parser, -1, POSITION_FREE, document)) return false;
    skip_gap(&parser);
    if (!at_document_edge(&parser))
        return refuse(&parser, "this does not continue what is above it; check the indentation");
    skip_marks(&parser);
    return !*parser.at || refuse(&parser, "a second document starts here; keep only one");
}

const Yaml *yaml_get(const Yaml *map, const char *key) {
    if (!map || map->kind != YAML_MAP) return NULL;
    for (size_t i = map->members.count; i > 0; i--) {
        const Yaml *member = &map->members.items[i - 1];
        if (strcmp(member->key, key) == 0) return member->kind == YAML_NULL ? NULL : member;
    }
    return NULL;
}

const char *yaml_text(const Yaml *map, const char *key) {
    const Yaml *value = yaml_get(map, key);
    return value && value->text[0] ? value->text : NULL;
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
