/* Reads text that is typed or pasted at a terminal. */
#ifndef JUDGE_OS_TERMINAL_H
#define JUDGE_OS_TERMINAL_H

#include "base/error.h"

/* Reads stdin, a terminal, up to one Ctrl-D, even in the middle of a line. */
bool terminal_read_paste(Arena *arena, int64_t most, Str *text, Error *error);

#endif
