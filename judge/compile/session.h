/* What all grading in one command shares. */
#ifndef JUDGE_COMPILE_SESSION_H
#define JUDGE_COMPILE_SESSION_H

#include "compile/program.h"
#include "language/language.h"

typedef struct {
    Arena *arena;
    const Languages *languages;
    const char *cache; /* its folder */
    int jobs;
    bool sandboxed, explaining, fail_fast, verbose;
    bool shows_errors;         /* what passing cases write to stderr, too */
    Words *notes;              /* for the report */
    Words *files_read;         /* by generators, for --watch; or NULL */
    Programs *lacking_headers; /* for build_precompile */
    /* Says what is going on. `total` is 0 where there is nothing to count. */
    void (*progress)(const char *activity, size_t done, size_t total);
} Session;

/* Adds a warning to the report, unless it has been given. The arguments are those of printf. */
#define SESSION_NOTE(session, ...)                                                                 \
    words_add_new((session)->arena, (session)->notes, str_format((session)->arena, __VA_ARGS__))

#endif
