/* Reads facts that are written in signs: `1 <= l, r <= n`, `a_i != a_j`, `e[i] = [u, v]`. */
#ifndef JUDGE_STATEMENT_SIGNS_H
#define JUDGE_STATEMENT_SIGNS_H

#include "statement/statement.h"

void facts_from_chains(SentenceReader *reader);

/* Once the mentions are known: `a_n = 0` is about the last value of a, and `a_1 = 0` the first. */
void facts_find_ends(Arena *arena, Statement *statement);

#endif
