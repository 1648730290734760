/* Fuzzes the XML reader: it returns a well-formed tree, or an error that names the file. */
#include <stdlib.h>

#include "parse/xml.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void walk(const Yaml *element) {
    if (!element->key[0] || !element->text || !xml_text(element, "name")) abort();
    for (size_t i = 0; i < element->members.count; i++) {
        const Yaml *child = &element->members.items[i];
        if (child->line < element->line ||
            xml_next(element, child->key, i ? child - 1 : NULL) != child)
            abort();
        walk(child);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Yaml root;
    Error error;
    if (xml_parse(&arena, "f.xml", (Str){(const char *)data, size}, &root, &error))
        walk(&root);
    else if (!str_starts(str(error.message), "f.xml:"))
        abort();
    arena_free(&arena);
    return 0;
}
