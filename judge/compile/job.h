/* One program while it is being built, in a worker: what the steps of the work share. */
#ifndef JUDGE_COMPILE_JOB_H
#define JUDGE_COMPILE_JOB_H

#include "compile/bundle.h"
#include "compile/dependencies.h"
#include "compile/headers.h"
#include "compile/session.h"
#include "compile/tool.h"
#include "function/binding.h"

typedef struct {
    Words compiler; /* empty for a language that has none */
    Words flags;
    Words dependency_flags;  /* those of the family's that it takes */
    Words substitutes;       /* what to say of the site's flags that it lacks */
    bool warnings_asked_for; /* by the user's own flags */
    Hash compiler_key;       /* changes when the compiler does */
    Hash key;                /* changes when the compiler or the flags do */
} Toolchain;

typedef struct {
    Worker *worker;
    Arena *arena;
    const Session *session;
    const BuildRequest *request;
    Program *program;
    Error *error;
    const char *compiler; /* in place of the language's own, or NULL */
    const char *cache;    /* the session's, or a temporary one */

    /* From job_plan. */
    Bundle bundle;
    Toolchain toolchain;
    Binding binding;
    DriverFiles driver;       /* none, unless the program is a function */
    Words flags;              /* the toolchain's, and this program's */
    Words libraries;          /* the user's folders of headers, modules or classes */
    const char *crate_advice; /* what to do if a Rust crate is missing */
    bool has_imports;         /* which the compiler finds from its own folder */
    Hash sources_key;         /* of the sources, the compiler and the flags */

    Headers headers; /* from job_scan */
    Dependencies dependencies;
} BuildJob;

/* Gives the program a status other than ready. */
PRINTF_LIKE(3, 4)
void job_conclude(const BuildJob *job, BuildStatus status, const char *format, ...);
bool job_is_pending(const BuildJob *job);

/* Each leaves the status pending if the program can still be built. */
bool job_plan(BuildJob *job);       /* reads the sources, and finds the compiler and the flags */
void job_scan(BuildJob *job);       /* follows their includes */
bool toolchain_find(BuildJob *job); /* a step of the plan: fills `job->toolchain` */

/* The values of the placeholders, for a build whose files go to `folder`. */
Command job_command(const BuildJob *job, const char *folder);

/* A compiler's run, but for its command. */
Tool job_tool(const BuildJob *job, const char *draft);

/* Makes the first word an absolute path. Concludes the job and returns false if it cannot. */
bool job_find_command(const BuildJob *job, Words command);

/* The words without those that define ONLINE_JUDGE, and with `local`, if any, at index `at`. */
Words job_local_words(Arena *arena, Words words, size_t at, const char *local);

/* Has cargo build the crates that the source names, without the network, and adds them and the
 * project's edition to the job's flags. What stands in the way goes into `job->crate_advice`. */
bool job_add_crates(BuildJob *job);

/* ---- A solution that is only a function or a class. */

/* Sets `job->binding` and `job->driver`. Concludes the job if the solution cannot be called. */
void job_plan_call(BuildJob *job);
/* Writes the driver's files into `draft`, and changes the compiler's command to take them. */
bool job_write_driver(const BuildJob *job, const char *draft, Command *command);

/* After compiling: says what the solution lacks, and rejects it if that is the function. */
void job_review_call(const BuildJob *job);

/* ---- How to run what has been built. */

/* Makes the program ready to run from the cache entry, or concludes the job. */
bool runnable_describe(const BuildJob *job, const char *entry);
bool runnable_is_native(const Language *language);     /* which may be NULL */
Words runnable_script(Arena *arena, const char *path); /* or an executable */
/* Nobody edits such files while solving a problem, and a program may read hundreds of them. */
bool runnable_is_installed(const char *path);

#endif
