/* What the package readers share: looking at files without leaving the package. */
#include "problem/formats/package.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

#include "base/path.h"
#include "problem/naming.h"

enum { MOST_ENTRIES = 5 * MOST_CASES, DEEPEST_FOLDER = DEEPEST_NESTING / 2 };

bool package_open(Package *package, Arena *arena, Problem *problem, Error *error) {
    *package = (Package){arena, problem, error, fs_real_path(arena, problem->folder), 0};
    problem->policy.read_only = true;
    problem->policy.whole_programs = true;
    problem->policy.jury_cpu_us = 60 * SECOND; /* the ICPC format's usual validation_time */
    problem->policy.validators_optional = true;
    problem->policy.submissions_stand_alone = true;
    return package->root || FAIL_ERRNO(error, "cannot read the folder %s", problem->folder);
}

void package_note(const Package *package, const char *format, ...) {
    Buffer note = {.arena = package->arena};
    va_list values;
    va_start(values, format);
    buffer_format(&note, "%s: ", package->problem->name);
    buffer_vformat(&note, format, values);
    va_end(values);
    words_add_new(package->arena, &package->problem->notes, note.data);
}

bool package_admit(const Package *package, const char *path) {
    const char *real = fs_real_path(package->arena, path);
    return !real || path_below(package->root, real) ||
           FAIL(package->error, "%s leads outside the package, to %s; copy that file in instead",
                path, real);
}

/* A file or folder of a program, or of data. */
static bool admit_entry(Package *package, const char *path, bool of_program) {
    Arena *arena = package->arena;
    Entries entries;
    if (of_program && fs_kind(path) == FILE_REGULAR) {
        const char *target = fs_flat_link_target(arena, path);
        const char *real = str(fs_real_path(arena, target ? target : path)).data;
        if (naming_is_header(path) && naming_is_header(real)) return true;
        if (target && !package_admit(package, target)) return false;
    }
    if (!package_admit(package, path) || !package_list(package, path, &entries)) return false;
    for (size_t i = 0; i < entries.count; i++)
        if (!admit_entry(package, path_join(arena, path, entries.items[i].name), of_program))
            return false;
    return true;
}

bool package_admit_data(Package *package, const char *path) {
    return admit_entry(package, path, false);
}

bool package_admit_program(Package *package, const char *path) {
    return admit_entry(package, path, true);
}

bool package_find(const Package *package, const char *name, const char **path) {
    *path = NULL;
    if (name[0] == '/' || strstr(str_format(package->arena, "/%s/", name), "/../"))
        return FAIL(package->error, "%s: the path %s leads outside the package; name a file in it",
                    package->problem->folder, name);
    const char *joined = path_join(package->arena, package->problem->folder, name);
    if (!package_admit(package, joined)) return false;
    if (name[0] && fs_kind(joined) != FILE_MISSING) *path = joined;
    return true;
}

bool package_follow(const Package *package, const char **path) {
    enum { MOST_HOPS = 16 };
    const char *first = *path, *target;
    for (int hops = 0; (target = fs_flat_link_target(package->arena, *path)); hops++) {
        if (hops == MOST_HOPS) return FAIL(package->error, "%s is part of a loop of links", first);
        if (!package_admit(package, target)) return false;
        *path = target;
        package_note(package, "some links were saved as files that hold a path; they are followed");
    }
    return true;
}

bool package_list(Package *package, const char *folder, Entries *entries) {
    *entries = (Entries){0};
    if (!folder || fs_kind(folder) != FILE_FOLDER) return true;
    if (!package_admit(package, folder) ||
        !fs_list(package->arena, folder, entries, package->error))
        return false;
    package->entries += entries->count;
    size_t deepest = str_count(str(package->problem->folder), '/') + DEEPEST_FOLDER;
    if (package->entries > MOST_ENTRIES || str_count(str(folder), '/') > deepest)
        return FAIL(package->error,
                    "%s: too many files or nested folders; is there a loop of links?",
                    package->problem->folder);
    size_t kept = 0, broken = 0;
    for (size_t i = 0; i < entries->count; i++) {
        const Entry entry = entries->items[i];
        if (strchr(".-", entry.name[0])) continue;
        if (entry.kind == FILE_MISSING && !broken++)
            package_note(package, "%s/%s is a link to nothing", folder, entry.name);
        entries->items[kept++] = entry;
    }
    entries->count = kept;
    return true;
}

bool package_is_program(const Package *package, const char *folder, const Entry *entry) {
    const char *path = path_join(package->arena, folder, entry->name);
    if (!*path_extension(path) && fs_is_executable(path))
        package_note(package, "%s is not run: it has no extension to tell its language", path);
    return (entry->kind == FILE_REGULAR || entry->kind == FILE_FOLDER) &&
           naming_may_be_program(entry);
}

bool package_read(const Package *package, const char *path, Str *text) {
    return package_admit(package, path) &&
           fs_read_text(package->arena, path, LARGEST_SETTINGS_FILE, text, package->error);
}

void package_find_statement(const Package *package, const char *patterns) {
    Arena *arena = package->arena;
    Problem *problem = package->problem;
    for (Str rest = str(patterns), word; !problem->statement_path && str_next_word(&rest, &word);) {
        const char *pattern = str_copy(arena, word);
        const char *folder = path_join(arena, problem->folder, path_folder(arena, pattern));
        Entries entries = fs_entries(arena, folder); /* a package needs no statement */
        for (size_t i = 0; !problem->statement_path && i < entries.count; i++) {
            const char *path = path_join(arena, folder, entries.items[i].name);
            if (fnmatch(path_name(pattern), entries.items[i].name, 0) == 0 &&
                path_below(package->root, str(fs_real_path(arena, path)).data))
                problem->statement_path = path;
        }
    }
}

static bool is_in_c(Source source) {
    return str_has_word(STR("c cc cpp"), path_extension(source.path));
}

void package_add_submission(const Package *package, Submission submission) {
    Source *reference = &package->problem->reference;
    PUSH(package->arena, &package->problem->submissions, submission);
    if (expectation_is_accepted(&submission.expectation) &&
        (!reference->path || (is_in_c(submission.source) && !is_in_c(*reference))))
        *reference = submission.source;
}

bool package_time(double seconds, int64_t *us, Error *error) {
    if (seconds < 0.001 || seconds > 24 * 3600)
        return FAIL(error, "a time of %g s is out of range; use 1 ms to 24 hours", seconds);
    *us = llround(seconds * SECOND);
    return true;
}

bool package_size(double mebibytes, int64_t *bytes, Error *error) {
    if (mebibytes < 0.001 || mebibytes > 1024 * 1024)
        return FAIL(error, "a size of %g MiB is out of range; use 1 KiB to 1024 GiB", mebibytes);
    *bytes = (int64_t)(mebibytes * MIB);
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Takes typed values out of a package's YAML files, and refuses others by file and line. */

bool package_yaml_map(const Package *package, const char *path, const Yaml *constants, Yaml *map) {
    Str text = {0};
    if (fs_kind(path) != FILE_MISSING && !package_read(package, path, &text)) return false;
    if (constants && !yaml_fill_constants(package->arena, constants, path, &text, package->error))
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
