/* Gives one candidate spec the names and rules of a statement. */
#ifndef JUDGE_STATEMENT_APPLY_H
#define JUDGE_STATEMENT_APPLY_H

#include "infer/infer.h"
#include "statement/statement.h"

/* Lowers the candidate's cost as far as the statement supports it. Every sample keeps the rules
 * that are added. Returns the warnings for the user. */
Words statement_apply(Arena *arena, const Statement *statement, const Str *samples,
                      size_t sample_count, Candidate *candidate);

#endif
