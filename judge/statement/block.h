/* Makes a layout of a format block, which shows the input with names in place of values:
 *
 *     N M
 *     A_1 A_2 ... A_N
 *     u_1 v_1
 *     ...
 *     u_M v_M */
#ifndef JUDGE_STATEMENT_BLOCK_H
#define JUDGE_STATEMENT_BLOCK_H

#include "statement/statement.h"

/* The layout, with no rules and no regard to types; or NULL if the input section does not open with
 * a block that can be read. */
const InputSpec *block_read(Arena *arena, const Statement *statement);

/* `expr`, whose variables are `terms`, in the variables of `spec` with the same names; or NULL. */
const Expr *block_in_variables(Arena *arena, const InputSpec *spec, const Terms *terms,
                               const Expr *expr);
/* How many values there are from the subscript `first` to `last`; or NULL. */
const Expr *block_count_between(Arena *arena, const InputSpec *spec, const char *first,
                                const char *last);

#endif
