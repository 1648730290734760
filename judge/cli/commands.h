/* The commands. Each is the file of its name, but debug is in exec.c and shrink and suggest in
 * stress.c. */
#ifndef JUDGE_CLI_COMMANDS_H
#define JUDGE_CLI_COMMANDS_H

#include "cli/command.h"
#include "explain/explain.h"

/* A command that returns EXIT_UNABLE has filled `error`, which main prints, or reported a JE. */
ExitStatus command_run(Invocation *call);
ExitStatus command_exec(Invocation *call);
ExitStatus command_debug(Invocation *call);
ExitStatus command_new(Invocation *call);
ExitStatus command_add(Invocation *call);
ExitStatus command_listen(Invocation *call);
ExitStatus command_verify(Invocation *call);
ExitStatus command_stress(Invocation *call);
ExitStatus command_shrink(Invocation *call);
ExitStatus command_suggest(Invocation *call);
ExitStatus command_spec(Invocation *call);
ExitStatus command_gen(Invocation *call);
ExitStatus command_prepare(Invocation *call);

/* The last step of `run`, and of `stress`: searches for the cause of a failure that has been shown,
 * and shows what it finds. */
bool command_explain(Invocation *call, Unexplained item);

#endif
