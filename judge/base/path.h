/* File paths as text, and patterns for them. Nothing here touches the file system. */
#ifndef JUDGE_BASE_PATH_H
#define JUDGE_BASE_PATH_H

#include "base/words.h"

/* An absolute `name`, or a `folder` of ".", gives `name` itself. */
const char *path_join(Arena *arena, const char *folder, const char *name);
/* Reads a leading "~" as a shell would. `home` may be NULL. */
const char *path_expand_home(Arena *arena, const char *path, const char *home);
/* "a/b.c" gives "a", "b.c" gives "." and "/a" gives "/". */
const char *path_folder(Arena *arena, const char *path);

/* For "a/p.slow.c" these are "p.slow.c", "p" and "c". No extension gives "". */
const char *path_name(const char *path);
const char *path_stem(Arena *arena, const char *path);
const char *path_extension(const char *path);

/* What follows `folder` in `path`: "" if they are equal, NULL if `path` is not inside. */
const char *path_below(const char *folder, const char *path);

/* Whether `name` names one visible entry of a folder: no slash, leading dot or control code. */
bool path_is_plain_name(const char *name);

/* A pattern for paths, with "*" and "{a,b}", that also covers whatever lies below a match. These
 * are its alternatives, with no braces left. A zeroed Glob matches nothing. */
typedef struct {
    Words alternatives;
} Glob;

/* Fails if the pattern is too long, or its braces multiply out too far. */
bool glob_parse(Arena *arena, const char *pattern, Glob *glob);

/* Whether `path`, or a folder that it is in, matches. "*" never matches a slash. */
bool glob_covers(const Glob *glob, const char *path);

#endif
