/* Reads the words of a sentence, clause by clause, and decides whether all of it is understood. */
#ifndef JUDGE_STATEMENT_CLAUSE_H
#define JUDGE_STATEMENT_CLAUSE_H

#include "input/numbers.h"
#include "statement/statement.h"

/* Adds the facts that are written in words. Unless the whole sentence is understood, its facts are
 * only guesses, and so are those of its chains. Bounds that stand alone in brackets stay stated. */
void facts_from_clauses(SentenceReader *reader);

/* ---- For that, piece.c cuts the sentence into its phrases. */

typedef struct {
    Phrase phrase;
    Part part;
    Symbols symbols;
    Indexes operands;  /* the tokens of its formulas and quoted words */
    size_t token, end; /* its first token, and the one after its last */
    bool is_latin;     /* in Korean and Japanese, a verb comes last */
    bool is_gloss;     /* it is in the part that says what values stand for */
} Piece;

/* A part of a list of pieces has the same type. */
typedef LIST(Piece) Pieces;

/* All but the fillers. The chains must have been read, and the mentions collected. */
Pieces pieces_read(const SentenceReader *reader);

/* Whether the piece at `at` is one of these. Any `at` will do, even one that has wrapped around. */
bool piece_is(Pieces pieces, size_t at, Parts parts);
/* The place of the first piece that is one of these; or the count. */
size_t pieces_find(Pieces pieces, Parts parts);

static inline bool pieces_have(Pieces pieces, Parts parts) {
    return pieces_find(pieces, parts) < pieces.count;
}

static inline Pieces pieces_between(Pieces pieces, size_t from, size_t to) {
    return (Pieces){pieces.items + from, to - from, 0};
}

#endif
