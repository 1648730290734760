/* What the phrases of statements mean, in English, Korean and Japanese. */
#ifndef JUDGE_STATEMENT_PHRASE_H
#define JUDGE_STATEMENT_PHRASE_H

#include "statement/token.h"

/* The part that a phrase plays in its sentence. */
typedef enum {
    PART_FILLER = 0,        /* it changes no meaning: "the", "inclusive", "you may assume that" */
    PART_UNKNOWN = 1 << 0,  /* no phrase matches here */
    PART_OF = 1 << 1,       /* "of", "in" */
    PART_NOUN = 1 << 2,     /* for any value: "integer", "element" */
    PART_LINE = 1 << 3,     /* a place in the input */
    PART_QUANTITY = 1 << 4, /* "the number of" */
    PART_HEDGE = 1 << 5,    /* it may reverse a meaning, or limit the input somehow: "not" */

    PART_JOINT = 1 << 6, /* "and" */
    PART_OR = 1 << 7,
    PART_STOP = 1 << 8, /* it ends a clause */

    PART_IS = 1 << 9,
    PART_CONSISTS = 1 << 10, /* a verb before symbols: "consists of" */
    PART_MADE_OF = 1 << 11,  /* the same, but no verb, or after them */
    PART_GIVES = 1 << 12,    /* the sentence introduces values: "contains" */
    PART_EXPLAINS = 1 << 13, /* what values stand for: "denotes" */
    PART_CODE = 1 << 14,     /* the same, of a value: "1 for north" */
    PART_ALLOWS = 1 << 15,   /* the clause limits nothing: "need not" */
    PART_CASE = 1 << 16,     /* "in a query of type 2" */

    PART_NAMES = 1 << 17,
    PART_TUPLE = 1 << 18,
    PART_COUNT = 1 << 19,
    PART_VALUE = 1 << 20,
    PART_CHAIN = 1 << 21,  /* comparisons, which signs.c has read */
    PART_BOUNDS = 1 << 22, /* the same, alone in brackets */
    PART_MEASURE = 1 << 23,

    /* These say something of the subject. Their operands are the formulas and quotes in them. */
    PART_LIMIT = 1 << 24,     /* `rule.relation` to the operand */
    PART_RANGE = 1 << 25,     /* from the first operand, and `rule.relation` to the last */
    PART_SIGN = 1 << 26,      /* `rule.relation` to 0 */
    PART_REMAINDER = 1 << 27, /* of a division by the operand, or by 2 */
    PART_SAME_LENGTH = 1 << 28,
    PART_RULE = 1 << 29,
    PART_SYMBOLS = 1 << 30, /* `rule.symbols` has the ends of each range; else the operands */
} Part;

typedef unsigned Parts; /* a set of them */

typedef struct {
    Part part;
    const char *pattern;
    Rule rule; /* guessed, if it asks for more than the words do */
    Cue measure;
    int remainder;
} Phrase;

/* The phrase with the longest match at `at`, and its size; PART_UNKNOWN and 0 if there is none. */
Phrase phrase_at(Symbols symbols, size_t at, size_t *size);

/* The number that a word such as "twice" or "second" stands for; 0 if there is none. */
int phrase_spelled_number(Symbols symbols);

/* What a whole sentence may be, by a phrase anywhere in it. */
typedef enum {
    TONE_PROMISE,     /* "it is guaranteed" */
    TONE_CLAIM,       /* a promise, unless it is a task: "there is no cycle" */
    TONE_HINT,        /* the same, on a page that has no list of constraints: "no two are equal" */
    TONE_TASK,        /* it asks, or has a condition */
    TONE_LEAD,        /* it only announces what follows: "in the following format" */
    TONE_OPENS_INPUT, /* "the first line" */
    TONE_THEOREM,     /* it follows from the constraints */
    TONE_ANSWER_EXISTS,
    TONE_ANSWER_IS_UNIQUE,
    TONE_ANSWER_FITS,
} Tone;

bool phrase_has_tone(Symbols symbols, Tone tone);

#endif
