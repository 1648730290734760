/* Cuts bounded pieces out of texts of any size, to show where something went wrong. */
#ifndef JUDGE_COMPARE_EXCERPT_H
#define JUDGE_COMPARE_EXCERPT_H

#include "compare/compare.h"
#include "model/result.h"

Excerpt excerpt_start(Arena *arena, Stream text);
/* All of a text that fits a screen, or with `verbose` a few; otherwise its start. */
Excerpt excerpt_whole(Arena *arena, Stream text, int64_t size, bool verbose);
Excerpt excerpt_around(Arena *arena, Stream text, int64_t offset);

/* The number of the line that holds `offset`, from 1. */
int64_t excerpt_line_of(Stream text, int64_t offset);

/* The number of the line that holds its focus. */
int64_t excerpt_focus_line(const Excerpt *excerpt);

/* Fills in the evidence for a difference, and says it in a line: "line 1: expected 7, got -1". */
const char *excerpt_difference(Arena *arena, Stream answer, Stream output, Difference difference,
                               Evidence *evidence);

/* The last `count` lines of a text; its first `count` lines, then a line saying what is left. */
Str excerpt_last_lines(Str text, size_t count);
const char *excerpt_first_lines(Arena *arena, Str text, size_t count);

#endif
