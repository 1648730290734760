/* Reads the words of a sentence, clause by clause, and decides whether all of it is understood. */
#ifndef JUDGE_STATEMENT_CLAUSE_H
#define JUDGE_STATEMENT_CLAUSE_H

#include "statement/statement.h"

/* Adds the facts that are written in words. Unless the whole sentence is understood, its facts are
 * only guesses, and so are those of its chains. Bounds that stand alone in brackets stay stated. */
void facts_from_clauses(SentenceReader *reader);

#endif
