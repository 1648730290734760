/* What the package readers share: looking at files without leaving the package. */
#ifndef JUDGE_PROBLEM_FORMATS_PACKAGE_H
#define JUDGE_PROBLEM_FORMATS_PACKAGE_H

#include "model/problem.h"
#include "os/fs.h"
#include "parse/yaml.h"

typedef struct {
    Arena *arena;
    Problem *problem;
    Error *error;
    const char *root; /* the folder's real path */
    size_t entries;   /* listed so far: links can make a small package look endless */
} Package;

/* Also sets the policy that all packages share. */
bool package_open(Package *package, Arena *arena, Problem *problem, Error *error);

/* Tells the user something about the package. */
PRINTF_LIKE(2, 3) void package_note(const Package *package, const char *format, ...);

/* Refuses a path that leads out of the package. One that leads nowhere passes. */
bool package_admit(const Package *package, const char *path);
/* The same for a file, or a folder with everything in it. */
bool package_admit_data(Package *package, const char *path);
/* A program may also link to a header outside, such as one that a contest shares. Its compiler
 * could include that anyway. */
bool package_admit_program(Package *package, const char *path);

/* Sets `*path` to where `name` is below the package's folder, or to NULL if it is missing. */
bool package_find(const Package *package, const char *name, const char **path);

/* If `*path` is a link that was saved as a file (see os/fs.h), this moves it on to its target.
 */
bool package_follow(const Package *package, const char **path);

/* A folder's entries, less those that the formats ignore. A missing folder has none. */
bool package_list(Package *package, const char *folder, Entries *entries);

/* Whether an entry of `folder` is a program. An executable with no extension gets a note. */
bool package_is_program(const Package *package, const char *folder, const Entry *entry);

/* A settings file as clean text. */
bool package_read(const Package *package, const char *path, Str *text);

/* Sets the problem's statement to the first file that one of these patterns matches. */
void package_find_statement(const Package *package, const char *patterns);

/* Adds an example submission. The first accepted one is also the reference, unless it gives way
 * to one in C or C++, which is likely to be fast and can be built everywhere. */
void package_add_submission(const Package *package, Submission submission);

/* Each fails unless the amount is within what we can enforce. The error names no place. */
bool package_time(double seconds, int64_t *us, Error *error);
bool package_size(double mebibytes, int64_t *bytes, Error *error);

/* What follows takes typed values out of a package's YAML files, and refuses others by file and
 * line. A `value` to read may be NULL, which leaves the result as it was. */

/* A missing file reads as an empty one. With `constants`, each {{name}} is replaced first. */
bool package_yaml_map(const Package *package, const char *path, const Yaml *constants, Yaml *map);
bool package_yaml_number(const Package *package, const Yaml *value, double *number);
/* A limit. `convert` is package_time or package_size, and gets the number divided by `divisor`. */
bool package_yaml_amount(const Package *package, const Yaml *value, double divisor,
                         bool (*convert)(double, int64_t *, Error *), int64_t *amount);
/* Appends the words of a text, or the items of a list. */
bool package_yaml_words(const Package *package, const Yaml *value, Words *words);
/* The text of a key, or NULL if it has none. */
const char *package_yaml_text(const Yaml *map, const char *key);

/* Puts the place of `value` in front of the error, and returns false. */
bool package_yaml_blame(const Package *package, const Yaml *value);
/* Sets the error to "FILE:LINE: KEY must be `wanted`", and returns false. */
bool package_yaml_refuse(const Package *package, const Yaml *value, const char *wanted);

#endif
