/* Reads an XML document into a tree of elements. It never defines or fetches an entity. */
#ifndef JUDGE_PARSE_XML_H
#define JUDGE_PARSE_XML_H

#include "base/error.h"

typedef struct {
    const char *name, *value;
} XmlAttribute;

typedef struct Xml {
    const char *name;
    int line;
    const char *text; /* what stands directly inside it, trimmed */
    LIST(XmlAttribute) attributes;
    LIST(struct Xml) children;
} Xml;

/* `file` names the text in errors. */
bool xml_parse(Arena *arena, const char *file, Str text, Xml *root, Error *error);

/* The character of an entity such as "lt", "#60" or "#x3c"; 0 if it is not known. */
int32_t xml_entity(const char *name);

/* Each of these takes NULL for an element that has nothing. */

/* Follows a path such as "assets/checker", through the first child of each name; or NULL. */
const Xml *xml_find(const Xml *element, const char *path);
/* The child called `name` that follows `previous`, or the first if that is NULL; or NULL. */
const Xml *xml_next(const Xml *element, const char *name, const Xml *previous);
/* "" if it is missing. */
const char *xml_attribute(const Xml *element, const char *name);

#endif
