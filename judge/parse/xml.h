/* Reads an XML document into the tree of parse/yaml.h. The members of an element are its attributes
 * and its children, each with its name as the key. It never defines or fetches an entity. */
#ifndef JUDGE_PARSE_XML_H
#define JUDGE_PARSE_XML_H

#include "parse/yaml.h"

/* `file` names the text in errors, and must outlive the result. */
bool xml_parse(Arena *arena, const char *file, Str text, Yaml *root, Error *error);

/* The character of an entity such as "lt", "#60" or "#x3c"; 0 if it is not known. */
int32_t xml_entity(const char *name);

/* Each of these takes NULL for an element that has nothing. */

/* Follows a path such as "assets/checker", through the first member of each name; or NULL. */
const Yaml *xml_find(const Yaml *element, const char *path);
/* The text that is found there; "" if it is missing. */
const char *xml_text(const Yaml *element, const char *path);
/* The member called `name` that follows `previous`, or the first if that is NULL; or NULL. */
const Yaml *xml_next(const Yaml *element, const char *name, const Yaml *previous);

#endif
