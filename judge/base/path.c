/* File paths as text, and patterns for them. Nothing here touches the file system. */
#include "base/path.h"

#include <fnmatch.h>
#include <string.h>

enum { LONGEST_NAME = 200 }; /* leaves room for an extension within the usual 255 bytes */

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (name[0] == '/' || strcmp(folder, ".") == 0) return name;
    bool needs_slash = *folder && !str_ends(str(folder), "/");
    return str_format(arena, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

const char *path_expand_home(Arena *arena, const char *path, const char *home) {
    bool in_home = home && path[0] == '~' && (path[1] == '/' || path[1] == '\0');
    return in_home ? str_format(arena, "%s%s", home, path + 1) : path;
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : str_copy(arena, (Str){path, (size_t)(slash - path)});
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path);
    return str_copy(arena, (Str){name, strcspn(name, ".")});
}

const char *path_extension(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot + 1 : "";
}

const char *path_below(const char *folder, const char *path) {
    size_t size = strlen(folder);
    while (size && folder[size - 1] == '/') size--;
    if (strncmp(folder, path, size) != 0) return NULL;
    if (path[size] == '\0') return "";
    return path[size] == '/' ? path + size + 1 : NULL;
}

bool path_is_plain_name(const char *name) {
    for (const char *c = name; *c; c++)
        if (*c == '/' || (unsigned char)*c < ' ' || *c == 0x7f) return false;
    return name[0] != '\0' && name[0] != '.' && strlen(name) <= LONGEST_NAME;
}

/* ----------------------------------------------------------------------------------------------
 * Patterns for paths, with "*" and "{a,b}", that also cover whatever lies below a match. */

enum { LONGEST_PATTERN = 1024, MOST_EXPANSIONS = 1024 };

bool glob_parse(Arena *arena, const char *pattern, Glob *glob) {
    *glob = (Glob){0};
    if (strlen(pattern) > LONGEST_PATTERN) return false;
    Words pending = {0};
    words_add(arena, &pending, pattern);
    for (size_t next = 0; next < pending.count; next++) {
        if (pending.count > MOST_EXPANSIONS) return false;
        /* The first "}" closes an innermost pair. */
        Str text = str(pending.items[next]);
        size_t close = str_find(text, "}"), open = close == NOT_FOUND ? 0 : close;
        while (open && text.data[open - 1] != '{') open--;
        if (!open) {
            words_add(arena, &glob->alternatives, text.data);
            continue;
        }
        for (size_t from = open, at = open; at <= close; at++) {
            if (at < close && text.data[at] != ',') continue;
            Str choice = str_trim(str_slice(text, from, at));
            words_format(arena, &pending, "%.*s%.*s%s", (int)open - 1, text.data, STR_ARGS(choice),
                         text.data + close + 1);
            from = at + 1;
        }
    }
    return true;
}

bool glob_covers(const Glob *glob, const char *path) {
    for (size_t i = 0; i < glob->alternatives.count; i++)
        if (fnmatch(glob->alternatives.items[i], path, FNM_PATHNAME | FNM_LEADING_DIR) == 0)
            return true;
    return false;
}
