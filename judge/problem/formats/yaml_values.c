/* Takes typed values out of a package's YAML files, and refuses others by file and line. */
#include "problem/formats/yaml_values.h"

#include "parse/yaml.h"

bool package_yaml_map(const Package *package, const char *path, const Yaml *constants, Yaml *map) {
    Str text = {0};
    if (fs_kind(path) != FILE_MISSING && !package_read(package, path, &text)) return false;
    if (constants && !constants_fill(package->arena, constants, path, &text, package->error))
        return false;
    if (!yaml_parse(package->arena, path, text, map, package->error)) return false;
    return map->kind == YAML_MAP || map->kind == YAML_NULL ||
           FAIL(package->error, "%s:%d: expected lines of \"key: value\"", path, map->line);
}

bool package_yaml_blame(const Package *package, const Yaml *value) {
    return FAIL(package->error, "%s:%d: %s", value->file, value->line, package->error->message);
}

bool package_yaml_refuse(const Package *package, const Yaml *value, const char *wanted) {
    const char *key = value->key ? value->key : "this item";
    if (value->kind == YAML_SCALAR)
        error_set(package->error, "%s must be %s, not \"%.60s\"", key, wanted, value->text);
    else
        error_set(package->error, "%s must be %s", key, wanted);
    return package_yaml_blame(package, value);
}

bool package_yaml_number(const Package *package, const Yaml *value, double *number) {
    return !value || str_to_real(str(value->text), number) ||
           package_yaml_refuse(package, value, "a number");
}

bool package_yaml_words(const Package *package, const Yaml *value, Words *words) {
    if (!value) return true;
    if (value->kind == YAML_MAP) return package_yaml_refuse(package, value, "text or a list");
    for (Str rest = str(value->text), word; str_next_word(&rest, &word);)
        words_add(package->arena, words, str_copy(package->arena, word));
    for (size_t i = 0; i < value->members.count; i++) {
        const Yaml *item = &value->members.items[i];
        if (item->kind != YAML_SCALAR)
            return package_yaml_refuse(package, value, "a list of plain values");
        words_add(package->arena, words, item->text);
    }
    return true;
}

bool package_yaml_amount(const Package *package, const Yaml *value, double divisor,
                         bool (*convert)(double, int64_t *, Error *), int64_t *amount) {
    double number = 0;
    if (!value) return true;
    if (!package_yaml_number(package, value, &number)) return false;
    return convert(number / divisor, amount, package->error) || package_yaml_blame(package, value);
}

const char *package_yaml_text(const Yaml *map, const char *key) {
    const Yaml *value = yaml_get(map, key);
    return value && value->text[0] ? value->text : NULL;
}
