/* Reads an XML document into a tree of elements. It never defines or fetches an entity. */
#include "parse/xml.h"

#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/unicode.h"

typedef struct {
    Arena *arena;
    Error *error;
    const char *file;
    Str rest;
    int line;
} XmlParser;

#define REFUSE(parser, format, ...)                                                                \
    FAIL((parser)->error, "%s:%d: " format, (parser)->file, (parser)->line, __VA_ARGS__)

static Str take(XmlParser *parser, size_t size) {
    Str taken = str_slice(parser->rest, 0, size);
    parser->line += (int)str_count(taken, '\n');
    parser->rest = str_skip(parser->rest, size);
    return taken;
}

static bool take_if(XmlParser *parser, const char *text) {
    if (!str_starts(parser->rest, text)) return false;
    take(parser, strlen(text));
    return true;
}

/* Takes everything before the first of the bytes in `stops`, or a NUL. */
static Str take_until(XmlParser *parser, const char *stops) {
    size_t size = 0;
    while (size < parser->rest.size && !strchr(stops, parser->rest.data[size])) size++;
    return take(parser, size);
}

static void skip_space(XmlParser *parser) {
    while (parser->rest.size && is_space(parser->rest.data[0])) take(parser, 1);
}

static bool take_through(XmlParser *parser, const char *closer, Str *inside) {
    size_t size = str_find(parser->rest, closer);
    if (size == NOT_FOUND) return REFUSE(parser, "the \"%s\" that ends this is missing", closer);
    *inside = take(parser, size);
    return take_if(parser, closer);
}

static bool read_name(XmlParser *parser, const char **name) {
    *name = str_copy(parser->arena, take_until(parser, " \t\r\n<>/=\"'&"));
    return **name || REFUSE(parser, "%s", "a name is missing, or a tag is never closed");
}

int32_t xml_entity(const char *name) {
    static const struct {
        const char *name;
        int32_t code;
    } named[] = {{"lt", '<'}, {"gt", '>'}, {"amp", '&'}, {"quot", '"'}, {"apos", '\''}};
    for (size_t i = 0; i < COUNT(named); i++)
        if (strcmp(name, named[i].name) == 0) return named[i].code;
    if (name[0] != '#') return 0;
    char *end;
    long code = name[1] == 'x' ? strtol(name + 2, &end, 16) : strtol(name + 1, &end, 10);
    return !*end && code > 0 && code <= 0x10ffff ? (int32_t)code : 0;
}

/* Reads up to one of `stops`, which must include "&". */
static bool read_text(XmlParser *parser, const char *stops, Buffer *out) {
    for (;;) {
        Str piece = take_until(parser, stops);
        if (piece.size) buffer_add(out, piece);
        if (!take_if(parser, "&")) return true;
        const char *name = str_copy(parser->arena, take_until(parser, "; \n<\"'"));
        int32_t code = xml_entity(name);
        if (!code || !take_if(parser, ";"))
            return REFUSE(parser, "&%.20s is not a known entity; write &amp; for &", name);
        unicode_append(out, code);
    }
}

static bool read_attribute(XmlParser *parser, Xml *element) {
    const char *name;
    if (!read_name(parser, &name)) return false;
    skip_space(parser);
    bool assigned = take_if(parser, "=");
    skip_space(parser);
    const char *quote = str_starts(parser->rest, "'") ? "'" : "\"";
    if (!assigned || !take_if(parser, quote))
        return REFUSE(parser, "the attribute %.60s needs a value in quotes", name);
    Buffer value = {.arena = parser->arena};
    if (!read_text(parser, *quote == '"' ? "\"<&" : "'<&", &value)) return false;
    if (!take_if(parser, quote)) return REFUSE(parser, "the value of %.60s is never closed", name);
    PUSH(parser->arena, &element->attributes, (XmlAttribute){name, buffer_str(&value).data});
    return true;
}

static bool at_aside(const XmlParser *parser) {
    return str_starts(parser->rest, "<!--") || str_starts(parser->rest, "<?") ||
           str_starts(parser->rest, "<!DOCTYPE");
}

/* Passes over a comment, a processing instruction or a document type. */
static bool skip_aside(XmlParser *parser) {
    Str inside;
    if (take_if(parser, "<!--")) return take_through(parser, "-->", &inside);
    if (take_if(parser, "<?")) return take_through(parser, "?>", &inside);
    take_until(parser, "[>");
    return take_if(parser, ">") ||
           REFUSE(parser, "%s", "a DOCTYPE with definitions is not supported; remove it");
}

static bool read_element(XmlParser *parser, int depth, Xml *element);

static bool read_child(XmlParser *parser, int depth, Xml *element, Buffer *text) {
    if (at_aside(parser)) return skip_aside(parser);
    if (take_if(parser, "<![CDATA[")) {
        Str inside;
        if (!take_through(parser, "]]>", &inside)) return false;
        buffer_add(text, inside);
        return true;
    }
    if (!str_starts(parser->rest, "<"))
        return FAIL(parser->error, "%s:%d: <%.60s> is never closed", parser->file, element->line,
                    element->name);
    Xml child;
    if (!read_element(parser, depth + 1, &child)) return false;
    PUSH(parser->arena, &element->children, child);
    return true;
}

static bool read_content(XmlParser *parser, int depth, Xml *element) {
    Buffer text = {.arena = parser->arena};
    for (;;) {
        if (!text.size) skip_space(parser);
        if (!read_text(parser, "<&", &text)) return false;
        if (take_if(parser, "</")) break;
        if (!read_child(parser, depth, element, &text)) return false;
    }
    element->text = str_copy(parser->arena, str_trim(buffer_str(&text)));
    const char *name;
    if (!read_name(parser, &name)) return false;
    skip_space(parser);
    return (strcmp(name, element->name) == 0 && take_if(parser, ">")) ||
           REFUSE(parser, "expected </%.60s>, to close the tag on line %d", element->name,
                  element->line);
}

static bool read_element(XmlParser *parser, int depth, Xml *element) {
    *element = (Xml){.line = parser->line, .text = ""};
    if (depth > DEEPEST_NESTING) return REFUSE(parser, "%s", "elements are nested too deeply");
    if (!take_if(parser, "<")) return REFUSE(parser, "%s", "expected a tag; is this XML?");
    if (!read_name(parser, &element->name)) return false;
    for (;;) {
        skip_space(parser);
        if (take_if(parser, "/>")) return true;
        if (take_if(parser, ">")) return read_content(parser, depth, element);
        if (!read_attribute(parser, element)) return false;
    }
}

static bool skip_asides(XmlParser *parser) {
    for (skip_space(parser); at_aside(parser); skip_space(parser))
        if (!skip_aside(parser)) return false;
    return true;
}

bool xml_parse(Arena *arena, const char *file, Str text, Xml *root, Error *error) {
    XmlParser parser = {.arena = arena, .error = error, .file = file, .rest = text, .line = 1};
    if (!skip_asides(&parser) || !read_element(&parser, 1, root) || !skip_asides(&parser))
        return false;
    return !parser.rest.size || REFUSE(&parser, "text follows </%.60s>; remove it", root->name);
}

static const Xml *find_from(const Xml *element, Str name, size_t first) {
    for (size_t i = first; element && i < element->children.count; i++)
        if (str_is(name, element->children.items[i].name)) return &element->children.items[i];
    return NULL;
}

const Xml *xml_find(const Xml *element, const char *path) {
    for (Str rest = str(path), name; str_next_piece(&rest, '/', &name);)
        element = find_from(element, name, 0);
    return element;
}

const Xml *xml_next(const Xml *element, const char *name, const Xml *previous) {
    if (!element) return NULL;
    size_t first = previous ? (size_t)(previous - element->children.items) + 1 : 0;
    return find_from(element, str(name), first);
}

const char *xml_attribute(const Xml *element, const char *name) {
    for (size_t i = 0; element && i < element->attributes.count; i++)
        if (strcmp(element->attributes.items[i].name, name) == 0)
            return element->attributes.items[i].value;
    return "";
}
