/* How each language is compiled and run: built-in rows, which a languages.conf may change. */
#ifndef JUDGE_LANGUAGE_LANGUAGE_H
#define JUDGE_LANGUAGE_LANGUAGE_H

#include "base/error.h"
#include "language/family.h"

/* GCC 14 and Clang 16 made these errors. Most sites have older compilers. */
#define OLD_C_FLAGS                                                                                \
    "-Wno-error=implicit-int -Wno-error=implicit-function-declaration -Wno-error=int-conversion "  \
    "-Wno-error=incompatible-pointer-types -Wno-error=return-mismatch"

/* Nearly every field is text, as in languages.conf, or NULL. docs/languages.md explains each. */
typedef struct {
    const char *name;
    const char *extensions, *aliases;
    const Family *family; /* see language_family */
    /* Another row, whose files are in this language if their #! line or their compiler says so. */
    const char *variant_of;
    /* Users may have a row of this name from before it was built in, and that must work as it did.
     * So a section that gives both `extensions` and `run` keeps only this row's family. */
    bool replaceable;

    const char *compiler, *compiler_variable;
    const char *locate;  /* arguments that make the compiler print its real path */
    const char *version; /* arguments that make it print its version */
    const char *flags, *flags_variable;
    const char *preferred_flags; /* each word: the first of its a|b|c that works, if any does */
    const char *speed_flags;     /* the same, but they only save time, and no site replaces them */
    const char *sanitizer_flags;
    const char *precompiled_header;
    const char *compile, *run, *environment;
    const char *self_contained; /* "yes" if `compile` reads no file of the user's but the sources */
    Words library;              /* the user's folders of shared code; a "~" is still to be read */

    const char *runtime_memory; /* what the runtime may use beyond the limit that it enforces */
    const char *out_of_memory;  /* what stderr holds when the heap has run out */
    const char *template;
} Language;

typedef LIST(Language) Languages;

Languages language_defaults(Arena *arena);

/* Applies the clean text of a languages.conf. */
bool language_configure(Arena *arena, Languages *languages, const char *file, Str text,
                        Error *error);

/* By name, alias or extension; by a file's extension. NULL if there is none. */
const Language *language_named(const Languages *languages, const char *name);
const Language *language_of_file(const Languages *languages, const char *path);

/* The variant of `language` that a command of this name runs, as pypy3.10 runs PyPy; or NULL. */
const Language *language_variant(const Languages *languages, const Language *language, Str command);

const char *language_extension(Arena *arena, const Language *language); /* its first */

/* What the placeholders of a row's commands stand for. */
typedef struct {
    Words compiler, flags, run_flags, sources, libraries;
    const char *main, *executable, *folder, *home;
    int64_t memory_bytes;
} Command;

/* Splits `pattern` into words and fills them in. A word that is only a placeholder becomes all of
 * its words; no value is ever split or read again. */
Words language_expand(Arena *arena, const char *pattern, const Command *command);

/* The family of a built-in language. Any other name only groups the languages that have it, and
 * the empty name gives NULL. */
const Family *language_family_named(Arena *arena, Str name);

/* Never NULL: without a language, or a family, every member is zero. */
const Family *language_family(const Language *language);

/* Whether both have a family, and the same one. Either may be NULL. */
bool language_shares_family(const Language *a, const Language *b);

/* What `read_trace` finds, or nothing if the family has none. */
Trace language_read_trace(Arena *arena, const Language *language, Str errors, Words names);

#endif
