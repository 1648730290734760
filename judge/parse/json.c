/* Reads a JSON text into a tree. */
#include "parse/json.h"

#include <string.h>

#include "base/bounds.h"
#include "base/unicode.h"

typedef struct {
    Arena *arena;
    Str rest;
    size_t values;
    LIST(Json) pending; /* the items of all open arrays and objects, outermost first */
    Error *error;
} JsonParser;

static int peek(JsonParser *parser) {
    Str *rest = &parser->rest;
    while (rest->size && rest->data[0] && strchr(" \t\r\n", rest->data[0]))
        *rest = str_skip(*rest, 1);
    return rest->size ? rest->data[0] : 0;
}

static bool take(JsonParser *parser, const char *text) {
    if (peek(parser) != text[0] || !str_starts(parser->rest, text)) return false;
    parser->rest = str_skip(parser->rest, strlen(text));
    return true;
}

static bool expected(JsonParser *parser, const char *what) {
    return FAIL(parser->error, "expected %s, found %s", what,
                error_describe_start(parser->arena, parser->rest));
}

/* The code unit of a leading \uXXXX, or -1. */
static int32_t code_unit(Str text) {
    return str_starts(text, "\\u") ? (int32_t)str_hexadecimal(str_skip(text, 2), 4) : -1;
}

int32_t json_take_escape(Str *rest) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (rest->size < 2 || rest->data[0] != '\\') return UNICODE_INVALID;
    const char *letter = memchr(letters, rest->data[1], sizeof letters - 1);
    if (letter) {
        *rest = str_skip(*rest, 2);
        return meanings[letter - letters];
    }
    int32_t high = code_unit(*rest);
    if (high < 0) return UNICODE_INVALID;
    *rest = str_skip(*rest, 6);
    if (high < 0xD800 || high > 0xDFFF) return high;
    int32_t low = code_unit(*rest);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return 0xFFFD;
    *rest = str_skip(*rest, 6);
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static bool parse_string(JsonParser *parser, Str *string) {
    if (!take(parser, "\"")) return expected(parser, "a string");
    Str *rest = &parser->rest;
    size_t room = 0, size = 0; /* no escape is shorter than what it stands for */
    while (room < rest->size && rest->data[room] != '"') room += rest->data[room] == '\\' ? 2 : 1;
    char *bytes = NEW(parser->arena, char, room + 1);

    while (rest->size && rest->data[0] != '"' && (unsigned char)rest->data[0] >= ' ') {
        if (rest->data[0] == '\\') {
            int32_t code = json_take_escape(rest);
            if (code == UNICODE_INVALID) return expected(parser, "an escape such as \\n");
            size += unicode_encode(code, bytes + size);
        } else {
            bytes[size++] = rest->data[0];
            *rest = str_skip(*rest, 1);
        }
    }
    if (!str_starts(*rest, "\"")) return expected(parser, "a closing quote");
    *rest = str_skip(*rest, 1);
    *string = (Str){bytes, size};
    return true;
}

/* Takes at most `most` bytes that are among `set`, and returns how many. */
static size_t take_any(Str *rest, const char *set, size_t most) {
    size_t size = 0;
    while (size < MIN(most, rest->size) && rest->data[size] && strchr(set, rest->data[size]))
        size++;
    *rest = str_skip(*rest, size);
    return size;
}

bool json_is_number(Str text) {
    static const char digits[] = "0123456789";
    take_any(&text, "-", 1);
    if (!take_any(&text, "0", 1) && !take_any(&text, digits, SIZE_MAX)) return false;
    if (take_any(&text, ".", 1) && !take_any(&text, digits, SIZE_MAX)) return false;
    if (take_any(&text, "eE", 1)) {
        take_any(&text, "+-", 1);
        if (!take_any(&text, digits, SIZE_MAX)) return false;
    }
    return !text.size;
}

static bool parse_number(JsonParser *parser, double *number) {
    Str after = parser->rest;
    Str text = str_slice(parser->rest, 0, take_any(&after, "+-.0123456789eE", SIZE_MAX));
    if (!json_is_number(text)) return expected(parser, "a value");
    if (!str_to_real(text, number)) return expected(parser, "a number that fits a double");
    parser->rest = after;
    return true;
}

static bool parse_value(JsonParser *parser, Json *value, int depth);

static bool parse_items(JsonParser *parser, Json *container, int depth) {
    bool object = container->kind == JSON_OBJECT;
    const char *closer = object ? "}" : "]";
    if (depth > DEEPEST_NESTING)
        return FAIL(parser->error, "values are nested more than %d deep", DEEPEST_NESTING);
    if (take(parser, closer)) return true;

    size_t first = parser->pending.count;
    do {
        Json item = {0};
        if (object && !parse_string(parser, &item.key)) return false;
        if (object && !take(parser, ":")) return expected(parser, "`:`");
        if (!parse_value(parser, &item, depth)) return false;
        PUSH(parser->arena, &parser->pending, item);
    } while (take(parser, ","));
    if (!take(parser, closer)) return expected(parser, object ? "`,` or `}`" : "`,` or `]`");

    container->count = parser->pending.count - first;
    container->items = memcpy(NEW(parser->arena, Json, container->count),
                              parser->pending.items + first, container->count * sizeof(Json));
    parser->pending.count = first;
    return true;
}

static bool parse_value(JsonParser *parser, Json *value, int depth) {
    if (++parser->values > MOST_JSON_VALUES)
        return FAIL(parser->error, "there are more than %d values", MOST_JSON_VALUES);
    int first = peek(parser);
    if (take(parser, "[") || take(parser, "{")) {
        value->kind = first == '[' ? JSON_ARRAY : JSON_OBJECT;
        return parse_items(parser, value, depth + 1);
    }
    if (take(parser, "null")) return true;
    if (take(parser, "true") || take(parser, "false")) {
        value->kind = JSON_BOOL;
        value->truth = first == 't';
        return true;
    }
    value->kind = first == '"' ? JSON_STRING : JSON_NUMBER;
    return first == '"' ? parse_string(parser, &value->string)
                        : parse_number(parser, &value->number);
}

static bool parse_end(JsonParser *parser) {
    peek(parser);
    return !parser->rest.size || expected(parser, "the end");
}

bool json_parse(Arena *arena, Str text, const Json **root, Error *error) {
    if (str_starts(text, "\xEF\xBB\xBF")) text = str_skip(text, 3);
    JsonParser parser = {.arena = arena, .rest = text, .error = error};
    Json *value = NEW(arena, Json, 1);
    *root = value;
    if (parse_value(&parser, value, 0) && parse_end(&parser)) return true;
    error_place_at(error, text, text.size - parser.rest.size);
    return false;
}

const Json *json_member(const Json *object, const char *key) {
    if (!object || object->kind != JSON_OBJECT) return NULL;
    for (size_t i = object->count; i-- > 0;)
        if (str_is(object->items[i].key, key)) return &object->items[i];
    return NULL;
}

Str json_string(const Json *value) {
    return value && value->kind == JSON_STRING ? value->string : STR("");
}

double json_number(const Json *value, double fallback) {
    return value && value->kind == JSON_NUMBER ? value->number : fallback;
}

bool json_is_true(const Json *value) {
    return value && value->truth;
}
