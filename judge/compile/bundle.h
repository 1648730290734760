/* Gathers the files of a program, and works out its language and where it starts. */
#ifndef JUDGE_COMPILE_BUNDLE_H
#define JUDGE_COMPILE_BUNDLE_H

#include "compile/program.h"

typedef struct {
    const char *path;   /* as the user knows it */
    const char *origin; /* the same file, by the real path of its folder */
    const char *name;   /* in a copy of the program */
    Str text;
    bool compiled; /* it is handed to the compiler, and is not a header or data */
} BundledFile;

typedef struct {
    const Language *language; /* NULL if it is `scripted`, or unknown */
    bool scripted;            /* a folder with its own build or run script */
    bool copied;              /* it cannot be built where it lies */
    LIST(BundledFile) files;
    const BundledFile *main;
    size_t compiled_count;
    const char *main_class; /* Java only */
} Bundle;

bool bundle_gather(Arena *arena, const Languages *languages, const BuildRequest *request,
                   Bundle *bundle, Error *error);

/* The file of this name, or NULL. */
const BundledFile *bundle_find(const Bundle *bundle, const char *name);

/* A path that starts from the main file's origin, as the user would spell it. */
const char *bundle_respell(Arena *arena, const Bundle *bundle, const char *path);

/* A copy lies in this folder of its cache entry. */
#define BUNDLE_FOLDER "source"

bool bundle_copy(Arena *arena, const Bundle *bundle, const char *entry, Error *error);
/* The absolute path of a file's copy, or of the file itself if the bundle is not copied. */
const char *bundle_location(Arena *arena, const Bundle *bundle, const char *entry,
                            const BundledFile *file);

#endif
