/* Reads facts that are written in words. */
#ifndef JUDGE_STATEMENT_PHRASES_H
#define JUDGE_STATEMENT_PHRASES_H

#include "statement/statement.h"

/* "n does not exceed 100", "a string of length n". Mentions must be known. */
void facts_from_bounds(SentenceReader *reader);
/* "consists of lowercase letters", "is 0 or 1". */
void facts_from_alphabets(SentenceReader *reader);
/* "distinct", "a permutation", "a tree". */
void facts_from_properties(SentenceReader *reader);

#endif
