/* What the package readers share: looking at files without leaving the package.
 *
 * A reader goes on after a fault. Only the first is reported, and from then on no file is found,
 * listed or read, so the reader soon ends. */
#ifndef JUDGE_PROBLEM_FORMATS_PACKAGE_H
#define JUDGE_PROBLEM_FORMATS_PACKAGE_H

#include "base/path.h"
#include "model/problem.h"
#include "os/fs.h"
#include "parse/yaml.h"

typedef struct {
    Arena *arena;
    Problem *problem;
    Error *error;
    const char *root; /* the folder's real path */
    size_t entries;   /* listed so far: links can make a small package look endless */
    bool failed;      /* the error has been filled */
} Package;

/* Gives `load` a problem that has its name, its folder, our default limits and a package's policy,
 * to fill in. */
bool package_load(Arena *arena, void (*load)(Package *), Problem *problem, Error *error);

PRINTF_LIKE(2, 3) void package_fail(Package *package, const char *format, ...);
/* Tells the user something about the package. */
PRINTF_LIKE(2, 3) void package_note(const Package *package, const char *format, ...);

/* Refuses a path that leads out of the package. One that leads nowhere passes. Returns whether it
 * may be read. */
bool package_admit(Package *package, const char *path);

/* The same for a file, or a folder with everything in it. A program may also link to a header
 * outside, such as one that a contest shares. Its compiler could include that anyway. */
typedef enum { CONTENT_DATA, CONTENT_PROGRAM } PackageContent;
void package_admit_all(Package *package, const char *path, PackageContent content);

/* Where `name` is below the package's folder, or NULL if it is missing. */
const char *package_find(Package *package, const char *name);

/* The target of a link that was saved as a file (see os/fs.h). Any other path stays as it is. */
const char *package_follow(Package *package, const char *path);

/* A folder's entries, less those that the formats ignore. A missing folder has none. */
Entries package_list(Package *package, const char *folder);

/* A settings file as clean text. */
Str package_read(Package *package, const char *path);

/* Sets the problem's statement to the first file that one of these patterns matches. */
void package_find_statement(const Package *package, const char *patterns);

/* Adds an example submission. The first accepted one is also the reference, unless it gives way
 * to one in C or C++, which is likely to be fast and can be built everywhere. */
void package_add_submission(const Package *package, Submission submission);

/* What follows takes typed values out of a package's YAML or XML, and refuses others by file and
 * line. A `value` to read may be NULL, which leaves the result as it was. */

/* A missing file reads as an empty one. With `constants`, each {{name}} is replaced first. */
Yaml package_yaml_map(Package *package, const char *path, const Yaml *constants);
void package_yaml_number(Package *package, const Yaml *value, double *number);
/* Each reads a limit that is stated in `unit`s, and refuses one that we cannot enforce. */
void package_yaml_time(Package *package, const Yaml *value, int64_t unit, int64_t *us);
void package_yaml_size(Package *package, const Yaml *value, int64_t unit, int64_t *bytes);
/* A file that stands for a standard stream. An empty name, or the stream's, gives NULL. */
void package_yaml_file_name(Package *package, const Yaml *value, const char **name);
/* The words of a text, or the items of a list. */
Words package_yaml_words(Package *package, const Yaml *value);

/* Fails with "FILE:LINE: KEY must be `wanted`". */
void package_yaml_refuse(Package *package, const Yaml *value, const char *wanted);

#endif
