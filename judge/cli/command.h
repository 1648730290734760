/* What every command works with. */
#ifndef JUDGE_CLI_COMMAND_H
#define JUDGE_CLI_COMMAND_H

#include "cli/options.h"
#include "compile/session.h"
#include "problem/workspace.h"

typedef enum { EXIT_DONE, EXIT_FAILED, EXIT_UNABLE, EXIT_DOUBTFUL } ExitStatus;

typedef struct {
    Arena *arena;
    const Options *options;
    Workspace workspace;
    Session session; /* after command_start_grading */
    Report report;   /* main prints it, unless the format is text */
    size_t notes_shown;
    struct Watch *watch;                                               /* NULL without --watch */
    void (*progress)(const char *activity, size_t done, size_t total); /* for the session */
    Error error;
} Invocation;

/* For `return UNABLE(call, "...")`. */
#define UNABLE(call, ...) (error_set(&(call)->error, __VA_ARGS__), EXIT_UNABLE)

/* Opens the cache, and notes what this system cannot enforce. A second call does nothing. */
bool command_start_grading(Invocation *call);

/* Adds a warning, unless it has been given. */
PRINTF_LIKE(2, 3) void command_note(Invocation *call, const char *format, ...);

/* The language that --language names; NULL without it. */
bool command_language(Invocation *call, const Language **language);

/* EXIT_FAILED if any result failed. EXIT_UNABLE if any holds a JE, whose text goes in `error`. */
ExitStatus command_status(Invocation *call);

/* What a rerun needs besides the options that this command was given. */
typedef struct {
    const char *problem; /* for -p, or NULL */
    bool sanitize;
    const char *compare; /* or NULL */
} Rerun;

/* `judge COMMAND SOURCE OPTION...`, quoted for a shell. */
const char *command_line(const Invocation *call, const char *command, const char *source,
                         Words options);

/* Gives each failed case of a result the commands that run it alone, and remembers the first for
 * `judge debug`. */
void command_add_reruns(const Invocation *call, Result *result, Rerun extra);

/* Gives a wrong answer the command that looks for its line, where that can work. */
void command_offer_suggest(const Invocation *call, const Program *solution, CaseResult *failure);

#endif
