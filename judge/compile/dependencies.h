/* Lists what a build read besides its sources, so that a change to any of it is noticed.
 *
 * The cache is asked in two steps. The key of the sources and flags finds the list that their last
 * build left. That key and the present state of everything on the list find the built files. */
#ifndef JUDGE_COMPILE_DEPENDENCIES_H
#define JUDGE_COMPILE_DEPENDENCIES_H

#include "base/error.h"
#include "base/hash.h"

/* Each value is also the letter that stands for it in a saved list. */
typedef enum {
    DEPENDENCY_OWN = 'o',       /* a file of the user's: its content counts */
    DEPENDENCY_FILE = 'f',      /* any other file, or the lack of one: its dates and size count */
    DEPENDENCY_LIBRARIES = 'l', /* a folder: the files in it that a linker may choose count */
    DEPENDENCY_VARIABLE = 'v',  /* of the environment */
} DependencyKind;

typedef struct {
    DependencyKind kind;
    const char *name; /* a relative path is looked up afresh from each working folder */
} Dependency;

typedef LIST(Dependency) Dependencies;

/* Adds those that are not listed yet. */
void dependencies_add(Arena *arena, Dependencies *list, DependencyKind kind, Words names);

/* What a compiler and its linker printed, as rules for make. */
typedef struct {
    Words files, variables;
} MakeRules;

MakeRules dependencies_read_rules(Arena *arena, Str printed);

/* `sources`, with the present state of everything on the list. */
Hash dependencies_key(Arena *arena, Hash sources, Dependencies list);

/* Whether any of the files has changed since the file at `reference` did. */
bool dependencies_changed_since(Dependencies list, const char *reference);

/* Returns whether the cache has a list for these sources. */
bool dependencies_load(Arena *arena, const char *cache, Hash sources, Dependencies *list);
bool dependencies_save(Arena *arena, const char *cache, Hash sources, Dependencies list,
                       Error *error);

#endif
