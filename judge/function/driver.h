/* What a language must supply so that a solution in it can be only a function or a class.
 *
 * A driver is the program that the site would put around the solution. It reads inputs, as
 * signature_read_arguments writes them, until there are no more, and prints a line for each. What
 * the solution itself prints goes to stderr. A result that cannot be printed, such as a list with a
 * cycle, gets a line on stderr and exit status 1. */
#ifndef JUDGE_FUNCTION_DRIVER_H
#define JUDGE_FUNCTION_DRIVER_H

#include "function/declarations.h"
#include "language/language.h"

typedef struct {
    const Signature *signature; /* in the solution's own types; NULL to call nothing */
    const Declarations *declarations;
    Str source;
    const char *path; /* of the solution: absolute, or from the driver's folder */
} DriverRequest;

typedef struct {
    const char *name;
    Str text;
} DriverFile;

typedef enum {
    DRIVER_INCLUDES_SOLUTION, /* the first file is compiled in its place */
    DRIVER_LOADS_SOLUTION,    /* the first file is run in its place */
    DRIVER_JOINS_SOLUTION     /* all are compiled along with it, and `main_class` is run */
} DriverLink;

/* The files go into one folder. The program starts in the first. */
typedef struct {
    LIST(DriverFile) files;
    DriverLink link;
    const char *main_class;
    Str solution; /* if set, the text to compile in its place, line for line */
} DriverFiles;

typedef struct {
    bool has_classes;
    Declarations (*declare)(Arena *arena, Str source);
    DriverFiles (*write)(Arena *arena, const DriverRequest *request);
    const char *template; /* what `judge new` starts with */
} Driver;

extern const Driver driver_c, driver_cpp, driver_java, driver_python;

/* NULL if solutions in this language are always whole programs. */
const Driver *driver_of(const Language *language);

/* Takes the `signature` of a problem.conf: a C prototype, which must have arguments and give an
 * answer. The error names no file. */
bool driver_read_signature(Arena *arena, Str text, Signature *signature, Error *error);

/* With this variable set, C++ also prints the nodes that it was given, after the call. The site
 * walks them then, to free them. */
#define DRIVER_WALKS_NODES "JUDGE_WALKS_NODES"

/* For the drivers themselves. */

/* Adds a file of function/support/. */
void driver_add_support(Arena *arena, DriverFiles *files, const char *name);
/* The functions to call: those of a design problem, or else the one. */
size_t driver_call_count(const Signature *signature);
const Signature *driver_call(const Signature *signature, size_t index);
/* Which value to print after a call: 0 for its result, 1 for its first argument. */
size_t driver_shown_value(const Signature *signature, const Signature *call);
/* Whether the solution uses a class that the site supplies, and does not define it. */
bool driver_supplies(const DriverRequest *request, const char *class_name);

/* Lines for C and C++: the driver's own, and the solution with its `main` put aside. */
#define DRIVER_FILE "<judge driver>"
#define DRIVER_OWN_LINES "#line 1 \"" DRIVER_FILE "\"\n"
/* How the assertion starts that fails to compile if a C function has other types than its
 * signature. A compiler can tell which assertion failed only by repeating its text. */
#define DRIVER_TYPE_ASSERTION "the signature is"
/* `main`, for a driver that goes on to define judge_call and judge_finish. */
void driver_add_main(Buffer *out, const Signature *signature);
void driver_include_solution(Buffer *out, const char *path);

#endif
