/* Writes an input spec as the text that parse.h reads. */
#ifndef JUDGE_INPUT_PRINT_H
#define JUDGE_INPUT_PRINT_H

#include "input/spec.h"

/* Rules keep their order. Neighbours that form a chain share a line: 1 <= l <= r <= n. */
Str spec_print(Arena *arena, const InputSpec *spec);
/* One rule, without "# guessed". */
const char *spec_rule_text(Arena *arena, const InputSpec *spec, const Rule *rule);
const char *spec_expr_text(Arena *arena, const InputSpec *spec, const Expr *expr);
/* Its name, or |s| for the length of a string. */
const char *spec_variable_text(Arena *arena, const InputSpec *spec, size_t variable);
/* One line of the layout, without its indentation and its body. */
const char *spec_line_text(Arena *arena, const InputSpec *spec, const Node *node);

/* The number is in units of 10^-decimals. 200000 is written as 2*10^5. */
const char *spec_number_text(Arena *arena, int64_t number, int decimals);

#endif
