/* Makes the layout that a statement gives, in a format block or in prose. */
#ifndef JUDGE_STATEMENT_LAYOUT_H
#define JUDGE_STATEMENT_LAYOUT_H

#include "infer/sample.h"
#include "statement/statement.h"

/* ---- Makes a layout of a format block, which shows the input with names in place of values:
 *
 *     N M
 *     A_1 A_2 ... A_N
 *     u_1 v_1
 *     ...
 *     u_M v_M */

/* The layout, with no rules and no regard to types; or NULL if the input section does not open with
 * a block that can be read. It sets the statement's `type_name`. */
const InputSpec *block_read(Arena *arena, Statement *statement);

/* ---- Makes layouts of prose that names every value: "The next m lines contain u and v". */

/* Prose leaves some things open. A reading is a set of these bits, and 0 is the likeliest. */
enum {
    READ_LISTS_AS_ROWS = 1,    /* "n integers" stand on a line each */
    READ_PHRASES_AS_LINES = 2, /* only names in one list share a line */
    READ_ONLY_BOUNDED = 4,     /* a name with no bound is not in the input */
    READING_COUNT = 8,
};

/* The layout, with no rules and no regard to types. Returns false if a count is unknown. */
bool prose_layout(Arena *arena, const Statement *statement, unsigned reading, InputSpec *spec);

/* ---- Settles the types of a layout's variables, where the statement knows more than the samples.
 */

/* Gives a layout from a block or from prose its types and guessed rules. Returns false if some
 * sample does not fit it. */
bool types_for_layout(Arena *arena, const InputSpec *block, SampleTexts samples, InputSpec *spec);

/* A string of digits looks like a number. This makes strings of the variables for which
 * `is_string` says so, and guesses all rules again. */
void types_make_strings(Arena *arena, InputSpec *spec, const bool *is_string, SampleTexts samples);

#endif
