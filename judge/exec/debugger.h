/* Opens a debugger on a solution, with its stdin on a case. */
#ifndef JUDGE_EXEC_DEBUGGER_H
#define JUDGE_EXEC_DEBUGGER_H

#include "compile/session.h"
#include "exec/by_hand.h"

/* gdb or lldb for a compiled program, and pdb for Python. The result says how the program ended. */
bool debugger_run(const ByHand *hand, RunResult *result, Error *error);

/* If it cannot be written, it is forgotten. */
void debugger_remember_case(const Session *session, const char *source, const char *case_name);
const char *debugger_recall_case(const Session *session, const char *source); /* or NULL */

#endif
