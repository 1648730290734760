/* How a problem wants an output compared with its answer. */
#ifndef JUDGE_MODEL_COMPARISON_H
#define JUDGE_MODEL_COMPARISON_H

#include "base/scanner.h"
#include "model/verdict.h"

typedef struct Comparison Comparison;

/* Accepted; or WA or PE, with where it shows; or JE, for an answer that the rule cannot read. */
typedef struct {
    Verdict verdict;
    int64_t answer_offset, output_offset;
    const char *reason; /* a constant that adds to "expected X, got Y", or NULL */
} Difference;

/* A way to compare. Each is a row: see compare/. */
typedef struct {
    const char *name;
    Difference (*compare)(const Comparison *comparison, Scanner *answer, Scanner *output);
    bool accepts_copy; /* an output with the answer's very bytes needs no closer look */
    /* NULL if it is the order of the lines that may be free. */
    Difference (*in_any_order)(Arena *arena, const Comparison *comparison, Str answer, Str output);
    const char *part; /* all that it looks at, such as "the first word"; NULL for everything */
} CompareRule;

typedef enum {
    ORDER_FIXED,
    ORDER_FREE,       /* of the lines, or of the elements of a function's answer */
    ORDER_FREE_NESTED /* and of the words or elements inside those */
} Ordering;

/* What is known of the other right answers, if a problem has several. */
typedef struct {
    bool exist;
    bool share_first_word;
    Words verdict_words; /* in lower case; these say whether there is an answer */
} Alternatives;

struct Comparison {
    const CompareRule *rule;
    Ordering order;
    bool ignore_case;
    bool space_sensitive; /* ICPC only */
    bool tolerant;        /* numbers may be off by either of the following */
    double absolute_tolerance, relative_tolerance;
    Alternatives alternatives;
    bool order_matters; /* the page has no word of order, so that it is hardly free */
};

#endif
