/* Decides whether an output matches an answer, streaming, in constant memory. Only a comparison
 * in any order, or of a function's values, holds both in memory. */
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

Str compare_read_all(Arena *arena, Stream stream);
OrderPart compare_part(Arena *arena, const Comparison *comparison, Str text, int64_t offset);
Str compare_join_sorted(Arena *arena, OrderParts parts, const char *separator);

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

/* Whether there is a tolerance, and these are numbers within it, bounds included. */
bool compare_as_numbers(const Comparison *comparison, Str expected, Str actual);

/* Takes a token from each text, and says whether they match. `take` gives a long token in pieces,
 * as scanner_token does. */
bool compare_take_tokens(const Comparison *comparison, Scanner *answer, Scanner *output,
                         Str (*take)(Scanner *));

/* The checkers that package formats name and do not ship, as ways to compare. */

/* The default output validator of the ICPC format. It accepts, or gives WA: the format has no
 * presentation error. */
extern const CompareRule compare_icpc;

/* Sets all of `comparison` from the validator's flags. If `strict`, as in 2025-09, a tolerance may
 * be given only once. The error names no place. */
bool compare_icpc_configure(Words flags, bool strict, Comparison *comparison, Error *error);

/* Sets all of `comparison` to act as testlib's checker called `name`: wcmp, lcmp, fcmp, ncmp,
 * rcmp4, rcmp6, rcmp9, yesno or nyesno. For another name it changes nothing and returns false. */
bool compare_testlib_configure(Str name, Comparison *comparison);

#endif
