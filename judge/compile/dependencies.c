/* Lists what a build read besides its sources, so that a change to any of it is noticed. */
#include "compile/dependencies.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/bounds.h"
#include "base/path.h"
#include "compile/cache.h"
#include "os/fs.h"

#define LIST_FILE "dependencies"

void dependencies_add(Arena *arena, Dependencies *list, DependencyKind kind, Words names) {
    for (size_t i = 0; i < names.count; i++) {
        size_t at = 0;
        while (at < list->count && (strcmp(list->items[at].name, names.items[i]) != 0 ||
                                    (list->items[at].kind != kind && kind != DEPENDENCY_FILE)))
            at++;
        if (at == list->count) PUSH(arena, list, (Dependency){kind, names.items[i]});
    }
}

/* Compilers write a blank as "\ ", "#" as "\#" and "$" as "$$". */
static void add_escaped_paths(Arena *arena, Str line, Words *files) {
    Buffer path = {.arena = arena};
    for (size_t i = 0; i <= line.size; i++) {
        Str rest = str_skip(line, i);
        if (str_starts(rest, "\\ ") || str_starts(rest, "\\#") || str_starts(rest, "$$")) {
            buffer_byte(&path, line.data[++i]);
        } else if (rest.size && rest.data[0] != ' ') {
            buffer_byte(&path, rest.data[0]);
        } else if (path.size) {
            words_add_new(arena, files, path.data);
            path = (Buffer){.arena = arena};
        }
    }
}

MakeRules dependencies_read_rules(Arena *arena, Str printed) {
    static const char variable_mark[] = "# env-dep:"; /* rustc's */
    MakeRules rules = {0};
    bool continued = false;
    for (Str line; str_next_line(&printed, &line);) {
        Str paths = continued ? line : str_skip(line, str_before(line, ": ").size + 1);
        continued = str_ends(line, " \\");
        paths = str_trim(str_slice(paths, 0, paths.size - (continued && paths.size)));
        const char *whole = str_copy(arena, paths);
        if (str_starts(line, variable_mark))
            words_add(arena, &rules.variables,
                      str_copy(arena, str_before(str_skip(line, strlen(variable_mark)), "=")));
        else if (strchr(whole, ' ') && fs_kind(whole) == FILE_REGULAR)
            words_add_new(arena, &rules.files, whole); /* GNU ld: one a line, and not escaped */
        else
            add_escaped_paths(arena, paths, &rules.files);
    }
    return rules;
}

static void add_content(Hash *key, const char *path) {
    Arena arena = {0};
    Str text;
    Error ignored;
    if (fs_read(&arena, path, LARGEST_SOURCE_FILE, &text, &ignored))
        hash_add(key, text);
    else
        fs_stamp(key, path);
    arena_free(&arena);
}

static void add_libraries(Arena *arena, Hash *key, const char *folder) {
    Entries entries = fs_entries(arena, folder);
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].kind == FILE_REGULAR && str_starts(str(entries.items[i].name), "lib"))
            fs_stamp(key, path_join(arena, folder, entries.items[i].name));
}

Hash dependencies_key(Arena *arena, Hash sources, Dependencies list) {
    Hash key = sources;
    hash_add_number(&key, list.count);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.items[i].name;
        hash_add(&key, str(name));
        switch (list.items[i].kind) {
        case DEPENDENCY_OWN: add_content(&key, name); break;
        case DEPENDENCY_FILE: fs_stamp(&key, name); break;
        case DEPENDENCY_LIBRARIES: add_libraries(arena, &key, name); break;
        case DEPENDENCY_VARIABLE:
            hash_add_number(&key, getenv(name) != NULL);
            hash_add(&key, str(getenv(name)));
            break;
        }
    }
    return key;
}

/* In nanoseconds; 0 if it is not a regular file. No program can set this date back. */
static int64_t changed_at(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return 0;
    return status.st_ctim.tv_sec * 1000 * SECOND + status.st_ctim.tv_nsec;
}

/* A date in the future comes from another machine's clock, and tells nothing. */
bool dependencies_changed_since(Dependencies list, const char *reference) {
    int64_t start = changed_at(reference), now = (time(NULL) + 1) * 1000 * SECOND;
    for (size_t i = 0; i < list.count; i++) {
        int64_t changed = changed_at(list.items[i].name);
        if (changed > start && changed <= now) return true;
    }
    return false;
}

/* Each item ends in a NUL, which no name can hold. */
bool dependencies_load(Arena *arena, const char *cache, Hash sources, Dependencies *list) {
    const char *entry;
    Str saved, item;
    Error ignored;
    *list = (Dependencies){0};
    if (!cache_find(arena, cache, sources, &entry) ||
        !fs_read(arena, path_join(arena, entry, LIST_FILE), LARGEST_SOURCE_FILE, &saved, &ignored))
        return false;
    while (str_next_piece(&saved, '\0', &item))
        if (item.size) PUSH(arena, list, (Dependency){(DependencyKind)item.data[0], item.data + 1});
    return true;
}

bool dependencies_save(Arena *arena, const char *cache, Hash sources, Dependencies list,
                       Error *error) {
    Buffer saved = {.arena = arena};
    const char *entry;
    for (size_t i = 0; i < list.count; i++) {
        buffer_byte(&saved, (char)list.items[i].kind);
        buffer_text(&saved, list.items[i].name);
        buffer_byte(&saved, '\0');
    }
    return cache_keep_file(arena, cache, sources, LIST_FILE, buffer_str(&saved), &entry, error);
}
