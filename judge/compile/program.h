/* What to build, and the program that comes of it. */
#ifndef JUDGE_COMPILE_PROGRAM_H
#define JUDGE_COMPILE_PROGRAM_H

#include "base/hash.h"
#include "language/language.h"
#include "model/problem.h"

typedef enum {
    BUILD_PENDING,
    BUILD_READY,
    BUILD_REJECTED,    /* the source is at fault */
    BUILD_UNAVAILABLE, /* its language is unknown, or the tools are not installed */
    BUILD_BROKEN,      /* anything else, such as a file that cannot be read */
} BuildStatus;

typedef enum {
    SANITIZE_NONE,
    SANITIZE_STRICTLY, /* undefined behaviour ends the run */
    SANITIZE_TO_TRACE, /* it is reported, and the run goes on to whatever crash follows */
} Sanitizing;

typedef enum {
    ROLE_SOLUTION,
    ROLE_REFERENCE,
    ROLE_CHECKER,
    ROLE_INTERACTOR,
    ROLE_VALIDATOR,
    ROLE_GENERATOR,
} Role;

const char *role_name(Role role);
/* Whether it solves the problem, and so is built as the site would build it. */
bool role_solves(Role role);

/* It never changes. For another build of the same source, make another request. */
typedef struct {
    const Problem *problem;
    Source source;
    Role role;
    Sanitizing sanitizing;
    bool local;      /* for the user's own machine: LOCAL is defined, and ONLINE_JUDGE is not */
    bool debuggable; /* with debugging information and no optimization */
    bool quick;      /* a sanitized build that is quick to make and slow to run: for small inputs */
    const char *sampler; /* an embedded C source to link in; the build then has line numbers */
    /* If set, `text` stands in for the file: alone, and without the user's extra flags. A sanitized
     * or sampled build takes `traceable_text`, whose lines are marked as those of the `inlined`
     * files. */
    Str text, traceable_text;
    Words inlined;
    Words site_libraries; /* with `text`: the folders that hold what its site provides */
    /* If set, it stands in for the file, and all else is as usual. The build lasts only as long as
     * this command, and if it fails, its message is all that the compiler said. */
    Str edited;
} BuildRequest;

/* Building fills in everything but the request, once. Nothing changes it after that. */
typedef struct {
    const BuildRequest *request;
    BuildStatus status;
    Failure failure;          /* why it is not ready */
    const Language *language; /* NULL if unknown, or if its own scripts build and run it */
    Sanitizing sanitizing;    /* none, for a language that has no sanitizers */
    bool instrumented;        /* it has a C sanitizer, whether ours or from the user's flags */
    Hash key;                 /* of everything that it was made from */
    bool compiled_now;
    bool native;         /* its command is an executable */
    bool has_helpers;    /* see Access */
    bool reads_anywhere; /* and not only `readable` and the system's libraries */
    bool function;       /* our driver supplies its main */
    int64_t static_bytes;
    Words command, environment, readable;
    const char *own_files;     /* a folder to copy into its working folder, or NULL */
    Words files;               /* its sources and local headers, as the user knows them... */
    Words file_names;          /* ...and the name that a crash report gives each */
    Words other_inputs;        /* any other paths whose change or creation would change the build */
    Words warnings;            /* the compiler's, for a solution */
    bool warnings_asked_for;   /* by the user's flags; if not, only those that suggest a bug */
    const char *lacked_header; /* one that would have been quicker precompiled, or NULL */
    Hash lacked_header_key;
    Words notes;
} Program;

typedef LIST(Program *) Programs;

/* A program that is still to be built; NULL if the request's source has no path. */
Program *program_new(Arena *arena, BuildRequest request);

/* What a run gets, unless it brings its own limits. A solution has the problem's, with its site's
 * allowance for the language. The problem's own programs have generous ones. */
Limits program_limits(const Program *program);

#endif
