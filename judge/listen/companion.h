/* Makes a problem out of what the Competitive Companion browser extension sends. */
#ifndef JUDGE_LISTEN_COMPANION_H
#define JUDGE_LISTEN_COMPANION_H

#include "base/str.h"
#include "problem/workspace.h"

typedef struct {
    const char *name; /* short, and only of letters, digits, `_` and `-` */
    /* The same for every address of one problem, and different for any other problem. NULL if we
     * do not know the site's addresses; the name then comes from the title. */
    const char *identity;
} ProblemName;

ProblemName companion_name_problem(Arena *arena, Str url, Str title);

enum { MOST_SAMPLES = 200 };

/* Whatever was sent, `name` is sound, `conf` is a valid problem.conf, and `title`, `url` and the
 * notes are single lines that are safe to print. */
typedef struct {
    const char *name; /* the folder that it would like: boj1008, cf234a, abc096_a */
    const char *title, *url;
    Str conf;
    PageSamples samples;
    Words notes; /* what the user must see to */
} ImportedProblem;

/* Touches no file. */
bool companion_read(Arena *arena, Str payload, ImportedProblem *imported, Error *error);

typedef struct {
    const char *folder;
    const char *solution; /* NULL if there was one already */
    size_t new_samples;
    bool had_conf; /* and it was kept */
} Receipt;

/* Adds whatever is missing of the folder, its problem.conf, the samples and a solution. If another
 * problem has the name, it takes NAME-2, NAME-3 and so on. `language` is as for
 * workspace_add_solution. */
bool companion_store(const Workspace *workspace, const ImportedProblem *imported,
                     const Language *language, Receipt *receipt, Error *error);

#endif
