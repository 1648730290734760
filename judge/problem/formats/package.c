/* What the package readers share: looking at files without leaving the package. */
#include "problem/formats/package.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

#include "problem/cases.h"

enum { MOST_ENTRIES = 5 * MOST_CASES, DEEPEST_FOLDER = DEEPEST_NESTING / 2 };

bool package_load(Arena *arena, void (*load)(Package *), Problem *problem, Error *error) {
    Package package = {arena, problem, error, .root = fs_real_path(arena, problem->folder)};
    if (!package.root) return FAIL_ERRNO(error, "cannot read the folder %s", problem->folder);
    problem->policy.is_package = true;
    problem->policy.read_only = true;
    problem->policy.whole_programs = true;
    problem->policy.jury_cpu_us = 60 * SECOND; /* the ICPC format's usual validation_time */
    problem->policy.validators_optional = true;
    problem->policy.submissions_stand_alone = true;
    load(&package);
    return !package.failed;
}

void package_fail(Package *package, const char *format, ...) {
    if (package->failed) return;
    Buffer message = {.arena = package->arena};
    va_list values;
    va_start(values, format);
    buffer_vformat(&message, format, values);
    va_end(values);
    error_set(package->error, "%s", message.data);
    package->failed = true;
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

bool package_admit(Package *package, const char *path) {
    const char *real = fs_real_path(package->arena, path);
    if (real && !path_below(package->root, real))
        package_fail(package, "%s leads outside the package, to %s; copy that file in instead",
                     path, real);
    return !package->failed;
}

void package_admit_all(Package *package, const char *path, PackageContent content) {
    Arena *arena = package->arena;
    if (package->failed) return;
    if (content == CONTENT_PROGRAM && fs_kind(path) == FILE_REGULAR) {
        const char *target = fs_flat_link_target(arena, path);
        const char *real = str(fs_real_path(arena, target ? target : path)).data;
        if (naming_is_header(path) && naming_is_header(real)) return;
        if (target) package_admit(package, target);
    }
    package_admit(package, path);
    Entries entries = package_list(package, path);
    for (size_t i = 0; i < entries.count; i++)
        package_admit_all(package, path_join(arena, path, entries.items[i].name), content);
}

const char *package_find(Package *package, const char *name) {
    const char *path = path_join(package->arena, package->problem->folder, name);
    if (name[0] == '/' || strstr(str_format(package->arena, "/%s/", name), "/../"))
        package_fail(package, "%s: the path %s leads outside the package; name a file in it",
                     package->problem->folder, name);
    return name[0] && package_admit(package, path) && fs_kind(path) != FILE_MISSING ? path : NULL;
}

const char *package_follow(Package *package, const char *path) {
    enum { MOST_HOPS = 16 };
    const char *first = path;
    for (int hops = 0; !package->failed; hops++) {
        const char *target = fs_flat_link_target(package->arena, path);
        if (!target) break;
        if (hops == MOST_HOPS) package_fail(package, "%s is part of a loop of links", first);
        if (package_admit(package, target)) path = target;
        package_note(package, "some links were saved as files that hold a path; they are followed");
    }
    return path;
}

Entries package_list(Package *package, const char *folder) {
    Entries entries = {0}, kept = {0};
    if (!folder || fs_kind(folder) != FILE_FOLDER || !package_admit(package, folder)) return kept;
    package->failed = !fs_list(package->arena, folder, &entries, package->error);
    package->entries += entries.count;
    size_t deepest = str_count(str(package->problem->folder), '/') + DEEPEST_FOLDER;
    if (package->entries > MOST_ENTRIES || str_count(str(folder), '/') > deepest)
        package_fail(package, "%s: too many files or nested folders; is there a loop of links?",
                     package->problem->folder);
    for (size_t i = 0, broken = 0; i < entries.count && !package->failed; i++) {
        const Entry entry = entries.items[i];
        if (strchr(".-", entry.name[0])) continue;
        if (entry.kind == FILE_MISSING && !broken++)
            package_note(package, "%s/%s is a link to nothing", folder, entry.name);
        PUSH(package->arena, &kept, entry);
    }
    return kept;
}

Str package_read(Package *package, const char *path) {
    Str text = {0};
    if (package_admit(package, path))
        package->failed =
            !fs_read_text(package->arena, path, LARGEST_SETTINGS_FILE, &text, package->error);
    return package->failed ? STR("") : text;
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

/* ----------------------------------------------------------------------------------------------
 * Takes typed values out of a package's YAML or XML, and refuses others by file and line. */

Yaml package_yaml_map(Package *package, const char *path, const Yaml *constants) {
    Str text = fs_kind(path) == FILE_MISSING ? STR("") : package_read(package, path);
    Yaml map = {0};
    if (constants && !package->failed)
        package->failed =
            !yaml_fill_constants(package->arena, constants, path, &text, package->error);
    if (!package->failed)
        package->failed = !yaml_parse(package->arena, path, text, &map, package->error);
    if (map.kind != YAML_MAP && map.kind != YAML_NULL)
        package_fail(package, "%s:%d: expected lines of \"key: value\"", path, map.line);
    if (package->failed) return (Yaml){0};
    return map;
}

void package_yaml_refuse(Package *package, const Yaml *value, const char *wanted) {
    const char *found = value->kind == YAML_SCALAR
                            ? str_format(package->arena, ", not \"%.60s\"", value->text)
                            : "";
    package_fail(package, "%s:%d: %s must be %s%s", value->file, value->line,
                 value->key ? value->key : "this item", wanted, found);
}

void package_yaml_number(Package *package, const Yaml *value, double *number) {
    if (value && !str_to_real(str(value->text), number))
        package_yaml_refuse(package, value, "a number");
}

Words package_yaml_words(Package *package, const Yaml *value) {
    Words words = {0};
    if (!value || package->failed) return words;
    if (value->kind == YAML_MAP) package_yaml_refuse(package, value, "text or a list");
    for (Str rest = str(value->text), word; str_next_word(&rest, &word);)
        words_add(package->arena, &words, str_copy(package->arena, word));
    for (size_t i = 0; i < value->members.count; i++) {
        const Yaml *item = &value->members.items[i];
        if (item->kind != YAML_SCALAR)
            package_yaml_refuse(package, value, "a list of plain values");
        words_add(package->arena, &words, item->text);
    }
    return words;
}

void package_yaml_time(Package *package, const Yaml *value, int64_t unit, int64_t *us) {
    double number = 0;
    package_yaml_number(package, value, &number);
    number *= (double)unit;
    if (number >= MILLISECOND && number <= SECOND * 24 * 3600)
        *us = llround(number);
    else if (value)
        package_yaml_refuse(package, value, "from 1 ms to 24 hours");
}

void package_yaml_size(Package *package, const Yaml *value, int64_t unit, int64_t *bytes) {
    double number = 0;
    package_yaml_number(package, value, &number);
    number *= (double)unit;
    if (number >= KIB && number <= 1024 * GIB)
        *bytes = (int64_t)number;
    else if (value)
        package_yaml_refuse(package, value, "from 1 KiB to 1024 GiB");
}

void package_yaml_file_name(Package *package, const Yaml *value, const char **name) {
    if (value)
        *name = words_contain(WORDS("", "stdin", "stdout"), value->text) ? NULL : value->text;
    if (value && *name && !path_is_plain_name(*name))
        package_yaml_refuse(package, value, "a plain file name");
}
