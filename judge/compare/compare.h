/* Decides whether an output matches an answer, streaming, in constant memory. Only a comparison
 * in any order holds both in memory. */
#ifndef JUDGE_COMPARE_COMPARE_H
#define JUDGE_COMPARE_COMPARE_H

#include "model/comparison.h"

/* For a rule that splits its texts in a way of its own. */

/* A line or an element. Parts that may match sort next to each other. */
typedef struct {
    Str text;
    int64_t offset;
    Str key;       /* the text; under a tolerance, without its numbers... */
    double weight; /* ...which come to this */
} OrderPart;

typedef LIST(OrderPart) OrderParts;

OrderPart compare_part(Arena *arena, const Comparison *comparison, Str text, int64_t offset);
Str compare_join_sorted(Arena *arena, OrderParts parts, const char *separator);
bool compare_same_part(const Comparison *comparison, Str expected, Str actual);

/* Pairs the parts off. `ends` has the offsets to report where one side has no part left. */
Difference compare_match_parts(const Comparison *comparison, OrderParts expected, OrderParts actual,
                               Difference ends);

extern const CompareRule compare_lines, compare_tokens, compare_exact;
/* For several right answers. All three compare the lines that say whether there is one. */
extern const CompareRule compare_first_word, compare_first_line, compare_verdicts;

/* A difference at the places that the two scanners have reached. */
static inline Difference compare_here(Verdict verdict, const Scanner *answer,
                                      const Scanner *output) {
    return (Difference){verdict, scanner_offset(answer), scanner_offset(output), NULL};
}

Difference compare_streams(const Comparison *comparison, Stream answer, Stream output);

/* Whether a byte-for-byte copy of the answer is certain to be accepted. */
bool compare_accepts_copy(const Comparison *comparison);

/* Whether two pieces of text are equal, as far as letter case matters. */
bool compare_texts(const Comparison *comparison, Str expected, Str actual);

/* Whether `actual` is within the tolerance of `expected`, bounds included. */
bool compare_numbers(const Comparison *comparison, double expected, double actual);

#endif
