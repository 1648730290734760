/* Makes layouts of prose that names every value: "The next m lines contain u and v". */
#ifndef JUDGE_STATEMENT_PROSE_H
#define JUDGE_STATEMENT_PROSE_H

#include "statement/statement.h"

/* Prose leaves some things open. A reading is a set of these bits, and 0 is the likeliest. */
enum {
    READ_LISTS_AS_ROWS = 1,    /* "n integers" stand on a line each */
    READ_PHRASES_AS_LINES = 2, /* only names in one list share a line */
    READ_ONLY_BOUNDED = 4,     /* a name with no bound is not in the input */
    READING_COUNT = 8,
};

/* The layout, with no rules and no regard to types. Returns false if a count is unknown. */
bool prose_layout(Arena *arena, const Statement *statement, unsigned reading, InputSpec *spec);

#endif
