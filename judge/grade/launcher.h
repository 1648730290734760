/* Starts a Python or Java program through a launcher of ours, in the program's own runtime. */
#ifndef JUDGE_GRADE_LAUNCHER_H
#define JUDGE_GRADE_LAUNCHER_H

#include "grade/scratch.h"
#include "language/language.h"

/* The name of an embedded file, and options for the runtime that it needs. */
typedef struct {
    const char *file, *options;
} Launcher;

/* The program's command, with the launcher put before its last word, which is the script or the
 * main class. It has no words if the launcher has no file, or does not build. */
bool launcher_command(Scratch *scratch, const Launcher *launcher, const Program *program,
                      Words *command, Error *error);

/* Runs a launch that scratch_launch made for `program`. It starts warm (os/warm.h) if the scratch
 * allows that, the language has a launcher, and this worker runs the program often. */
bool launcher_run(Scratch *scratch, const Program *program, const Launch *launch, RunResult *result,
                  Error *error);

#endif
