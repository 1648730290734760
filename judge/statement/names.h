/* Tells the names of values from the words around them. */
#ifndef JUDGE_STATEMENT_NAMES_H
#define JUDGE_STATEMENT_NAMES_H

#include "statement/token.h"

/* Adds the words that stand in comparisons, or have a subscript, to `names`. */
void names_collect(Arena *arena, Tokens tokens, Words *names);
/* Makes a TOKEN_NAME of each of `names`, and of each single letter that is not an English word. */
void names_mark(Arena *arena, Tokens tokens, Words names);

/* The name without its running subscripts: "x1" for x_1 and x_(i,1), but "x" for x_i. */
const char *name_key(Arena *arena, const Name *name);
bool name_is_indexed(const Name *name);

#endif
