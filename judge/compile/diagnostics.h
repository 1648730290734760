/* Puts what a compiler said into the user's terms: why it refused a source, or its warnings. */
#ifndef JUDGE_COMPILE_DIAGNOSTICS_H
#define JUDGE_COMPILE_DIAGNOSTICS_H

#include "compile/bundle.h"
#include "compile/tool.h"

/* The start of what it said, with our copies called by the user's own paths, and a hint where the
 * cause is hard to see. `draft` is the folder that the bundle was built in. */
Failure diagnostics_describe(Arena *arena, const Program *program, const Bundle *bundle,
                             const char *draft, const ToolResult *result);

/* The two halves of that renaming. The first gives a text that can be cached. */
Str diagnostics_without_folder(Arena *arena, const char *draft, Str said);
Str diagnostics_respell(Arena *arena, const Bundle *bundle, Str said);

/* What is worth reading of what a compiler said about a program that it built.
 * Each is a line "file:line:column: warning: ...", and the source lines that came with it. Unless
 * the user asked for warnings, they are only those that often mean a wrong answer. */
Words diagnostics_choose_warnings(Arena *arena, const Bundle *bundle, Str said, bool asked_for);

#endif
