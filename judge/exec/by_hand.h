/* Runs a solution once as its author would by hand: directly, or in a debugger. */
#ifndef JUDGE_EXEC_BY_HAND_H
#define JUDGE_EXEC_BY_HAND_H

#include "compile/session.h"
#include "grade/jury.h"
#include "os/foreground.h"

typedef struct {
    const Session *session;
    const Jury *jury;
    const Program *solution; /* built */
    Case input;              /* without a file, the input is our own stdin */
    bool input_as_it_is;     /* the file is not a case, and may be a pipe */
    Words arguments;
} ByHand;

bool by_hand_run(ByHand *hand, RunResult *result, Error *error);

/* After a crash, finds its line under sanitizers, where the runtime has not named it. */
bool by_hand_explain(const ByHand *hand, const RunResult *result, Failure *failure, Error *error);

/* gdb or lldb for a compiled program, and pdb for Python. The result says how the program ended. */
bool by_hand_debug(const ByHand *hand, RunResult *result, Error *error);

/* Keeps, in the cache, which case a solution failed last. If that cannot be written, it is
 * forgotten. An input that is no case goes by its path, which starts with a slash. */
void by_hand_remember_case(const Session *session, const char *source, const char *case_name);
const char *by_hand_recall_case(const Session *session, const char *source); /* or NULL */
/* Puts such a file into the cache. Returns its path, or NULL. */
const char *by_hand_keep_file(const Session *session, const char *name, Str text);

#endif
