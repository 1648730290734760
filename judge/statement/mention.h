/* Lists the names that a statement introduces, and says which of them a term means. */
#ifndef JUDGE_STATEMENT_MENTION_H
#define JUDGE_STATEMENT_MENTION_H

#include "statement/statement.h"

/* Fills in the mentions: those of the format block, if there is one, or else those of
 * the prose. Then come names that only the constraints have. Chains must have been read. */
void mentions_collect(Arena *arena, Statement *statement);

/* `x_i` means the mention of x_i; or, if there is none, those of x_1 and x_2. */
MentionSet mentions_of(Arena *arena, const Statement *statement, const Name *name);

/* Two types of query may each have an x. In the sentence of one, or in brackets after it, x is that
 * one's; elsewhere it is both. */
MentionSet mentions_of_term(Arena *arena, const Statement *statement, const Term *term);

/* Whether it is the i or j that runs over places, rather than a value of the input. */
bool name_is_index(const Statement *statement, const Name *name);

#endif
