/* Reads an XML document into a tree. It never defines or fetches an entity. */
#include "parse/xml.h"

#include <stdlib.h>
#include <string.h>

#include "base/bounds.h"
#include "base/unicode.h"

typedef struct {
    Arena *arena;
    Error *error;
    const char *file;
    Str rest; /* also a C string */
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
    return take(parser, strcspn(parser->rest.data, stops));
}

static void skip_space(XmlParser *parser) {
    while (parser->rest.size && is_space(parser->rest.data[0])) take(parser, 1);
}

static bool at_aside(const XmlParser *parser) {
    return str_starts(parser->rest, "<?") ||
           (str_starts(parser->rest, "<!") && !str_starts(parser->rest, "<![CDATA["));
}

/* Passes over white space, comments, processing instructions and a document type. */
static bool skip_asides(XmlParser *parser) {
    for (skip_space(parser); at_aside(parser); skip_space(parser)) {
        const char *closer = take_if(parser, "<?") ? "?>" : take_if(parser, "<!--") ? "-->" : ">";
        size_t size = str_find(parser->rest, closer);
        if (size == NOT_FOUND)
            return REFUSE(parser, "the \"%s\" that ends this is missing", closer);
        if (str_contains(take(parser, size + strlen(closer)), "[") && closer[0] == '>')
            return REFUSE(parser, "%s", "a DOCTYPE with definitions is not supported; remove it");
    }
    return true;
}

/* Starts an element or an attribute at its name. */
static bool read_name(XmlParser *parser, Yaml *named) {
    const char *name = str_copy(parser->arena, take_until(parser, " \t\r\n<>/=\"'&"));
    *named = (Yaml){YAML_SCALAR, parser->file, parser->line, name, .text = ""};
    skip_space(parser);
    return *name || REFUSE(parser, "%s", "a name is missing, or a tag is never closed");
}

int32_t xml_entity(const char *name) {
    static const char *const names[] = {"lt", "gt", "amp", "quot", "apos"}, characters[] = "<>&\"'";
    for (size_t i = 0; i < COUNT(names); i++)
        if (strcmp(name, names[i]) == 0) return characters[i];
    if (name[0] != '#') return 0;
    char *end;
    long code = name[1] == 'x' ? strtol(name + 2, &end, 16) : strtol(name + 1, &end, 10);
    return !*end && code > 0 && code <= 0x10ffff ? (int32_t)code : 0;
}

/* Reads up to one of `stops`, which must include "&". */
static bool read_text(XmlParser *parser, const char *stops, Buffer *out) {
    for (;;) {
        buffer_add(out, take_until(parser, stops));
        if (!take_if(parser, "&")) return true;
        const char *name = str_copy(parser->arena, take_until(parser, "; \n<\"'"));
        int32_t code = xml_entity(name);
        if (!code || !take_if(parser, ";"))
            return REFUSE(parser, "&%.20s is not a known entity; write &amp; for &", name);
        unicode_append(out, code);
    }
}

static bool read_attribute(XmlParser *parser, Yaml *attribute) {
    if (!read_name(parser, attribute)) return false;
    bool assigned = take_if(parser, "=");
    skip_space(parser);
    const char *quote = str_starts(parser->rest, "'") ? "'" : "\"";
    if (!assigned || !take_if(parser, quote))
        return REFUSE(parser, "the attribute %.60s needs a value in quotes", attribute->key);
    Buffer value = {.arena = parser->arena};
    if (!read_text(parser, *quote == '"' ? "\"<&" : "'<&", &value)) return false;
    attribute->text = buffer_str(&value).data;
    return take_if(parser, quote) ||
           REFUSE(parser, "the value of %.60s is never closed", attribute->key);
}

static bool read_element(XmlParser *parser, int depth, Yaml *element) {
    Yaml member;
    if (depth > DEEPEST_NESTING) return REFUSE(parser, "%s", "elements are nested too deeply");
    if (!take_if(parser, "<")) return REFUSE(parser, "%s", "expected a tag; is this XML?");
    if (!read_name(parser, element)) return false;
    for (; !take_if(parser, ">"); skip_space(parser)) {
        if (take_if(parser, "/>")) return true;
        if (!read_attribute(parser, &member)) return false;
        PUSH(parser->arena, &element->members, member);
    }

    Buffer text = {.arena = parser->arena};
    while (!take_if(parser, "</")) {
        if (take_if(parser, "<![CDATA[")) {
            buffer_add(&text, take(parser, str_before(parser->rest, "]]>").size));
            take_if(parser, "]]>");
        } else if (str_starts(parser->rest, "<") && !at_aside(parser)) {
            if (!read_element(parser, depth + 1, &member)) return false;
            PUSH(parser->arena, &element->members, member);
        }
        if (!parser->rest.data[0])
            return FAIL(parser->error, "%s:%d: <%.60s> is never closed", parser->file,
                        element->line, element->key);
        if (!skip_asides(parser) || !read_text(parser, "<&", &text)) return false;
    }
    element->text = str_copy(parser->arena, str_trim(buffer_str(&text)));
    if (!read_name(parser, &member)) return false;
    return (strcmp(member.key, element->key) == 0 && take_if(parser, ">")) ||
           REFUSE(parser, "expected </%.60s>, to close the tag on line %d", element->key,
                  element->line);
}

bool xml_parse(Arena *arena, const char *file, Str text, Yaml *root, Error *error) {
    XmlParser parser = {.arena = arena,
                        .error = error,
                        .file = file,
                        .rest = {str_copy(arena, text), text.size},
                        .line = 1};
    if (!skip_asides(&parser) || !read_element(&parser, 1, root) || !skip_asides(&parser))
        return false;
    return !parser.rest.size || REFUSE(&parser, "text follows </%.60s>; remove it", root->key);
}

static const Yaml *find_from(const Yaml *element, Str name, size_t first) {
    for (size_t i = first; element && i < element->members.count; i++)
        if (str_is(name, element->members.items[i].key)) return &element->members.items[i];
    return NULL;
}

const Yaml *xml_find(const Yaml *element, const char *path) {
    for (Str rest = str(path), name; str_next_piece(&rest, '/', &name);)
        element = find_from(element, name, 0);
    return element;
}

const Yaml *xml_next(const Yaml *element, const char *name, const Yaml *previous) {
    if (!element) return NULL;
    size_t first = previous ? (size_t)(previous - element->members.items) + 1 : 0;
    return find_from(element, str(name), first);
}

const char *xml_text(const Yaml *element, const char *path) {
    const Yaml *found = xml_find(element, path);
    return found ? found->text : "";
}
