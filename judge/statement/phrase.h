/* What the phrases of statements mean, in English, Korean and Japanese. */
#ifndef JUDGE_STATEMENT_PHRASE_H
#define JUDGE_STATEMENT_PHRASE_H

#include "input/spec.h"
#include "statement/cue.h"
#include "statement/pattern.h"

/* The part that a phrase plays in its sentence. */
typedef enum {
    PART_UNKNOWN,  /* no phrase matches here */
    PART_FILLER,   /* it changes no meaning: "the", "inclusive", "you may assume that" */
    PART_OF,       /* "of", "in" */
    PART_NOUN,     /* for any value: "integer", "element" */
    PART_LINE,     /* a place in the input */
    PART_QUANTITY, /* "the number of" */
    PART_HEDGE,    /* it may turn a meaning round, or limit the input in an unknown way: "not" */

    PART_JOINT, /* "and" */
    PART_OR,
    PART_STOP, /* it ends a clause */

    PART_IS,
    PART_CONSISTS, /* a verb before symbols: "consists of" */
    PART_MADE_OF,  /* the same, but no verb, or after them */
    PART_GIVES,    /* the sentence introduces values: "contains" */
    PART_EXPLAINS, /* what values stand for: "denotes" */
    PART_CODE,     /* the same, of a value: "1 for north" */
    PART_ALLOWS,   /* the clause limits nothing: "need not" */
    PART_CASE,     /* "in a query of type 2" */

    PART_NAMES,
    PART_TUPLE,
    PART_COUNT,
    PART_VALUE,
    PART_CHAIN,  /* comparisons, which signs.h has read */
    PART_BOUNDS, /* the same, alone in brackets */
    PART_MEASURE,

    /* These say something of the subject. Their operands are the formulas and quotes in them. */
    PART_LIMIT,     /* `rule.relation` to the operand */
    PART_RANGE,     /* from the first operand, and `rule.relation` to the last */
    PART_SIGN,      /* `rule.relation` to 0 */
    PART_REMAINDER, /* of a division by the operand, or by 2 */
    PART_SAME_LENGTH,
    PART_RULE,
    PART_SYMBOLS, /* `rule.symbols` has the first and last of each range; or else the operands */
} Part;

typedef struct {
    Part part;
    const char *pattern;
    Rule rule; /* guessed, if it asks for more than the words do */
    Cue measure;
    int remainder;
    bool often_strict; /* "increasing" may or may not allow ties */
} Phrase;

/* The phrase with the longest match at `at`, and its size; PART_UNKNOWN and 0 if there is none. */
Phrase phrase_at(Symbols symbols, size_t at, size_t *size);

/* The number that a word such as "twice" or "second" stands for; 0 if there is none. */
int phrase_spelled_number(Symbols symbols);

/* What a whole sentence may be, by a phrase anywhere in it. */
typedef enum {
    TONE_PROMISE, /* "it is guaranteed" */
    TONE_CLAIM,   /* a promise, unless it is a task: "there is no cycle" */
    TONE_HINT,    /* the same, on a page that has no list of constraints: "no two are equal" */
    TONE_TASK,    /* it asks, or has a condition */
    TONE_LEAD,    /* it only announces what follows: "in the following format" */
    TONE_THEOREM, /* it follows from the constraints */
    TONE_ANSWER_EXISTS,
    TONE_ANSWER_IS_UNIQUE,
    TONE_ANSWER_FITS,
} Tone;

bool phrase_has_tone(Symbols symbols, Tone tone);

#endif
