/* Cuts the plain text of a statement into names, numbers, signs and words. */
#ifndef JUDGE_STATEMENT_TOKEN_H
#define JUDGE_STATEMENT_TOKEN_H

#include "input/spec.h"
#include "statement/pattern.h"

/* The words that show how a statement is built, in English, Korean and Japanese: where a sentence
 * ends, which names count things, and what a comparison is about. phrase.h says what words mean. */
typedef enum {
    CUE_NONE = 0,
    CUE_ADJECTIVE = 1 << 0, /* it may follow a count, or only looks like another cue */
    CUE_LIMIT = 1 << 1,     /* a number follows */

    /* What is bounded. */
    CUE_LENGTH = 1 << 2,
    CUE_SUM = 1 << 3,
    CUE_ABSOLUTE = 1 << 4,
    CUE_NODES = 1 << 5,
    CUE_RESULT = 1 << 6, /* the answer, which is no part of the input */

    /* After a count: "n integers". */
    CUE_LINES = 1 << 7,
    CUE_ITEMS = 1 << 8,
    CUE_CHARACTERS = 1 << 9,
    CUE_LETTERS = 1 << 10,
    CUE_DIGITS = 1 << 11,
    CUE_TESTS = 1 << 12,
    CUE_STRING = 1 << 13,

    CUE_DIRECTED = 1 << 14,
    CUE_CONSISTS = 1 << 15,
    CUE_IS = 1 << 16,
    CUE_AND = 1 << 17,
    CUE_OR = 1 << 18,
    CUE_TO = 1 << 19,
    CUE_EACH = 1 << 20,
    CUE_IF = 1 << 21,
} Cue;

typedef unsigned Cues; /* a set of them */

/* `a_(i,j)`, `a[i][j]` and `aij` all have the base "a" and the subscripts "i" and "j". */
typedef struct {
    const char *base;
    Words subscripts;
    bool length; /* `nums.length` or `len(s)` */
} Name;

typedef enum {
    TOKEN_END, /* what lies beyond the last token */
    TOKEN_WORD,
    TOKEN_CUE,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_QUOTED, /* `text` is without the quotes */
    TOKEN_RELATION,
    TOKEN_ELLIPSIS,
    TOKEN_MARK,    /* any other sign */
    TOKEN_FORMULA, /* formula.h makes these of names, numbers and marks */
} TokenKind;

typedef struct {
    TokenKind kind;
    Str text;
    bool spaced, starts_line, starts_paragraph; /* what comes before it */
    Cue cue;
    Relation relation;
    Name name;        /* also of a word or cue in Latin letters, which may turn out to be a name */
    const Expr *expr; /* of a number or a formula */
    const char *reading; /* of a number in it that is in doubt, such as "104 as 10^4"; or NULL */
    bool used;           /* a fact was made of it */
} Token;

typedef LIST(Token) Tokens;

/* How a whole page writes its numbers. Zeroed, each means what it says. */
typedef struct {
    bool powers_lost;       /* 104 is 10^4, and 231 is 2^31 */
    bool dots_group_digits; /* 200.000 is 200000 */
} Spelling;

Spelling spelling_of(Arena *arena, Str plain);
Tokens tokens_read(Arena *arena, Str plain, Spelling spelling);

/* Any `at` will do, even one below zero that has wrapped around. */
const Token *token_at(Tokens tokens, size_t at);
/* Whether it is one of these marks. */
bool token_is_mark(const Token *token, const char *marks);
bool token_is_cue(const Token *token, Cues cues);

enum { SLOT_TEXT = 0, SLOT_NOTHING = ' ' };

/* The text for patterns to match; an origin is the place of a token. `slots` may be NULL, or give
 * for each token the capital that stands for it. */
Symbols tokens_spell(Arena *arena, Tokens tokens, const char *slots);

/* ---- Tells the names of values from the words around them. */

/* Adds the words that stand in comparisons, or have a subscript, to `names`. */
void names_collect(Arena *arena, Tokens tokens, Words *names);
/* Makes a TOKEN_NAME of each of `names`, and of each single letter that is not an English word. */
void names_mark(Arena *arena, Tokens tokens, Words names);

/* The name without its running subscripts: "x1" for x_1 and x_(i,1), but "x" for x_i. */
const char *name_key(Arena *arena, const Name *name);
/* Whether a subscript runs over all places, as i or j+1 do. */
bool subscript_is_index(const char *subscript);
bool name_is_indexed(const Name *name); /* a_i */
bool name_is_place(const Name *name);   /* a lone i or j */

#endif
