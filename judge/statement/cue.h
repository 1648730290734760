/* The words that show how a statement is built, in English, Korean and Japanese: where a sentence
 * ends, which names count things, and what a comparison is about. phrase.h says what words mean. */
#ifndef JUDGE_STATEMENT_CUE_H
#define JUDGE_STATEMENT_CUE_H

#include "base/str.h"

typedef enum {
    CUE_NONE,
    CUE_ADJECTIVE, /* it may stand between a count and its noun, or only looks like another cue */
    CUE_LIMIT,     /* a number follows */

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
    CUE_LETTERS,
    CUE_DIGITS,
    CUE_TESTS,
    CUE_STRING,

    CUE_DIRECTED,
    CUE_CONSISTS,
    CUE_IS,
    CUE_AND,
    CUE_OR,
    CUE_TO,
    CUE_EACH,
    CUE_IF,
    CUE_COUNT,
} Cue;

/* A set of cues. */
typedef uint32_t Cues;
#define CUE_BIT(cue) ((Cues)1 << (cue))

/* The longest cue at the start of `text`, or CUE_NONE. `*size` gets its bytes. */
Cue cue_at(Str text, size_t *size);

#endif
