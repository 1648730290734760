/* Makes the layout that a statement gives, in a format block or in prose. */
#ifndef JUDGE_STATEMENT_LAYOUT_H
#define JUDGE_STATEMENT_LAYOUT_H

#include "infer/sample.h"
#include "statement/statement.h"

/* The layout of a format block, which shows the input with names in place of values:
 *
 *     N M
 *     A_1 A_2 ... A_N
 *     u_1 v_1
 *     ...
 *     u_M v_M
 *
 * It has no rules and no regard to types. It is NULL if the input section does not open with a
 * block that can be read. This sets the statement's `type_name`. */
const InputSpec *block_read(Arena *arena, Statement *statement);

/* The layout of the block, or else of prose that names every value, with its types and guessed
 * rules. Returns false if there is none that all samples fit. */
bool layout_of_statement(Arena *arena, const Statement *statement, SampleTexts samples,
                         InputSpec *spec);

#endif
