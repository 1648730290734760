/* Reads the text of an input into columns, by the layout of its spec. */
#ifndef JUDGE_INPUT_READ_H
#define JUDGE_INPUT_READ_H

#include "base/error.h"
#include "input/data.h"

/* Reads `text` by the layout alone; the rules are for check.h. Blank lines and extra spaces are
 * ignored. The data points into `text`. The error is like "line 2: a has 3 values, but n = 4". */
bool input_read(Arena *arena, const InputSpec *spec, Str text, InputData *data, Error *error);
/* The line, from 1, that holds the value at `position` of a column; 0 if there is none. */
size_t input_line_of(const InputSpec *spec, Str text, size_t variable, size_t position);

#endif
