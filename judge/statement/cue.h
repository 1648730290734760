/* The words of statements that tell us something, in English, Korean and Japanese. */
#ifndef JUDGE_STATEMENT_CUE_H
#define JUDGE_STATEMENT_CUE_H

#include "input/spec.h"

typedef enum {
    CUE_NONE,
    CUE_NOISE, /* a phrase that only looks like another cue: "ith", "total number" */

    /* Before a number: "at most 100". */
    CUE_AT_MOST,
    CUE_BELOW,
    CUE_AT_LEAST,
    CUE_ABOVE,
    CUE_EXACTLY,
    CUE_SAME,
    CUE_BETWEEN,
    /* After a number: "100 or less". */
    CUE_OR_LESS,
    CUE_AND_BELOW,
    CUE_OR_MORE,
    CUE_AND_ABOVE,
    CUE_POSITIVE,
    CUE_NON_NEGATIVE,
    CUE_NON_EMPTY,

    /* What is bounded. */
    CUE_LENGTH,
    CUE_SUM,
    CUE_ABSOLUTE,
    CUE_NODES,
    CUE_RESULT, /* the answer, which is no part of the input */

    /* After a count: "n integers". */
    CUE_LINES,
    CUE_ITEMS,
    CUE_CHARACTERS,
    CUE_TESTS,

    CUE_STRING,
    CUE_REAL,

    CUE_DISTINCT,
    CUE_PROPERTY, /* any that a Wording can name, so a new one needs no cue */
    CUE_SORTED,   /* in no stated direction */
    CUE_EVEN,
    CUE_ODD,
    CUE_MULTIPLE,

    CUE_SYMMETRIC,
    CUE_TREE,
    CUE_CONNECTED,
    CUE_SIMPLE,
    CUE_NO_LOOPS,
    CUE_ACYCLIC,
    CUE_DIRECTED,

    CUE_LOWERCASE,
    CUE_UPPERCASE,
    CUE_LETTERS,
    CUE_DIGITS,
    CUE_BINARY,
    CUE_SPACES,
    CUE_CONSISTS,

    CUE_IS,
    CUE_AND,
    CUE_OR,
    CUE_TO,
    CUE_UNTIL, /* after the upper end of a range */
    CUE_EACH,
    CUE_IF,
    CUE_NOT, /* also "may": what follows is no rule */
    CUE_GUARANTEED,
    CUE_COUNT,
} Cue;

/* A set of cues. */
typedef uint64_t Cues;
#define CUE_BIT(cue) ((Cues)1 << (cue))
_Static_assert(CUE_COUNT <= 64, "each cue needs a bit of Cues");

/* A set of kinds of rule. */
typedef uint64_t RuleKinds;
#define KIND_BIT(kind) ((RuleKinds)1 << (kind))

/* What a phrase means. */
typedef struct {
    Cue cue;
    RuleKind kind;     /* of CUE_PROPERTY */
    Relation relation; /* of RULE_ORDER */
    bool often_strict; /* "increasing" may or may not allow ties */
} Wording;

/* The meaning of the longest phrase at the start of `text`, or CUE_NONE. `*size` gets its bytes. */
Wording wording_at(Str text, size_t *size);

#endif
