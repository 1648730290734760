/* Makes of a source and its local headers one text that a site will take. */
#include "grade/paste.h"

#include "base/path.h"
#include "core/clean.h"
#include "core/limits.h"
#include "core/source.h"
#include "grade/headers.h"
#include "os/fs.h"
#include "os/system.h"

typedef struct {
    Arena *arena;
    Words folders, seen;
    Buffer text, traceable;
    Paste *paste;
    Error *error;
} Inliner;

static void emit(Inliner *inliner, Str text) {
    buffer_add(&inliner->text, text);
    buffer_add(&inliner->traceable, text);
}

/* The traceable text goes on at `offset` of the file at `path`. */
static void mark_line(Inliner *inliner, const char *path, Str text, size_t offset) {
    const char *name = str_replace(inliner->arena, str(path), "\\", "\\\\");
    buffer_format(&inliner->traceable, "\n#line %zu \"%s\"\n",
                  str_count(str_slice(text, 0, offset), '\n') + 1,
                  str_replace(inliner->arena, str(name), "\"", "\\\""));
}

static const char *locate(const Inliner *inliner, const char *includer, const Include *include) {
    if (include->kind != INCLUDE_QUOTED) return NULL;
    const char *path =
        path_join(inliner->arena, path_folder(inliner->arena, includer), include->name);
    for (size_t i = 0; fs_kind(path) != FILE_REGULAR; i++) {
        if (i == inliner->folders.count) return NULL;
        path = path_join(inliner->arena, inliner->folders.items[i], include->name);
    }
    return path;
}

/* `#pragma once` draws a warning outside a header. Its line stays, empty, to keep the numbering. */
static Str without_pragma_once(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    Str code = source_mask(arena, text), line, masked;
    while (str_next_line(&text, &line) && str_next_line(&code, &masked)) {
        const char *squeezed = str_replace(arena, str_trim(masked), " ", "");
        if (!str_is(str(squeezed), "#pragmaonce") ||
            str_contains(line, "/*") != str_contains(line, "*/"))
            buffer_add(&out, line);
        buffer_byte(&out, '\n');
    }
    return buffer_str(&out);
}

static bool inline_file(Inliner *inliner, const char *path, Str text, int depth) {
    Arena *arena = inliner->arena;
    if (depth > DEEPEST_NESTING)
        return FAIL(inliner->error, "%s: headers nest more than %d deep", path, DEEPEST_NESTING);
    words_add(arena, &inliner->seen, str(fs_real_path(arena, path)).data);
    mark_line(inliner, path, text, 0);
    Includes includes = source_c_includes(arena, text);
    size_t copied = 0;
    for (size_t i = 0; i < includes.count; i++) {
        const Include *include = &includes.items[i];
        const char *header = locate(inliner, path, include);
        Str inner;
        if (!header || str_contains(str_slice(text, include->from, include->to), "embed \""))
            continue;
        emit(inliner, str_slice(text, copied, include->from));
        copied = include->to;
        if (words_contain(inliner->seen, str(fs_real_path(arena, header)).data)) continue;
        words_add(arena, &inliner->paste->headers, header);
        if (!fs_read_text(arena, header, LARGEST_SOURCE_FILE, &inner, inliner->error) ||
            !inline_file(inliner, header, without_pragma_once(arena, inner), depth + 1))
            return false;
        mark_line(inliner, path, text, copied);
    }
    emit(inliner, str_skip(text, copied));
    return (int64_t)inliner->text.size <= LARGEST_SOURCE_FILE ||
           FAIL(inliner->error, "%s: with its headers it is larger than any site takes", path);
}

bool paste_make(Arena *arena, const Language *language, const char *path, Paste *paste,
                Error *error) {
    *paste = (Paste){0};
    if (!fs_read(arena, path, LARGEST_SOURCE_FILE, &paste->text, error)) return false;
    paste->traceable = paste->text;
    if (!language || !language_in_family(language, "c")) return true;

    Headers search = {.arena = arena};
    headers_use_flags(&search, language, words_split(arena, str(language->flags)));
    if (language->flags_variable)
        headers_use_flags(&search, language,
                          words_split(arena, str(system_variable(language->flags_variable))));
    Inliner inliner = {.arena = arena,
                       .folders = search.folders,
                       .text = {.arena = arena},
                       .traceable = {.arena = arena},
                       .paste = paste,
                       .error = error};
    if (!inline_file(&inliner, path, clean_text(arena, paste->text), 0)) return false;
    if (paste->headers.count == 0) return true;
    paste->text = buffer_str(&inliner.text);
    paste->traceable = buffer_str(&inliner.traceable);
    return true;
}
