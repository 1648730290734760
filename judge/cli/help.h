/* The text of --help. */
#ifndef JUDGE_CLI_HELP_H
#define JUDGE_CLI_HELP_H

#include "cli/options.h"

#define JUDGE_VERSION "2.0.0"

/* For the command in `options`, or for judge as a whole if none was given. */
Str help_text(Arena *arena, const Options *options);

#endif
