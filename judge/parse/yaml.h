/* Reads one YAML document: block and flow collections, every style of scalar, anchors and merges.
 * Scalars stay text; tags are passed over. JSON is a part of YAML, so this reads that too. */
#ifndef JUDGE_PARSE_YAML_H
#define JUDGE_PARSE_YAML_H

#include "base/error.h"

typedef enum { YAML_NULL, YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

/* Aliases share their items, so walking a whole tree can cost far more than its text suggests. */
typedef struct Yaml {
    YamlKind kind;
    const char *file;
    int line;
    const char *key;  /* in a map, else NULL */
    const char *text; /* "" unless it is a scalar */
    LIST(struct Yaml) members;
} Yaml;

/* `text` has LF line ends. `file` names it in errors, and must outlive the result. An empty
 * document is YAML_NULL. */
bool yaml_parse(Arena *arena, const char *file, Str text, Yaml *document, Error *error);

/* The value of `key`; the last one, if it is repeated. NULL if that is missing or null, or if
 * `map` is NULL or no map. */
const Yaml *yaml_get(const Yaml *map, const char *key);
/* The text of that value; NULL if it has none. */
const char *yaml_text(const Yaml *map, const char *key);

/* Takes the escape that `rest` starts with, backslash included, and returns its character. These
 * are JSON's, \x41 and \U00000041. Half a surrogate pair gives U+FFFD. If there is no such escape,
 * it takes nothing and returns UNICODE_INVALID. */
int32_t yaml_take_escape(Str *rest);

/* Fills a package's constants into one of its files, where they are written {{name}}.
 * `constants` is the map from problem.yaml. An unknown name stays as it is, and a text with no
 * known name keeps its address. `path` is for the error. */
bool yaml_fill_constants(Arena *arena, const Yaml *constants, const char *path, Str *text,
                         Error *error);

#endif
