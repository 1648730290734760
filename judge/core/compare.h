/* Decides whether an output matches an answer, streaming, in constant memory. */
#ifndef JUDGE_CORE_COMPARE_H
#define JUDGE_CORE_COMPARE_H

#include "core/scanner.h"
#include "core/verdict.h"

typedef struct Comparison Comparison;

/* Accepted; or WA or PE, with where it shows; or JE, for an answer that the rule cannot read. */
typedef struct {
    Verdict verdict;
    int64_t answer_offset, output_offset;
    const char *reason; /* a constant that adds to "expected X, got Y", or NULL */
} Difference;

/* A way to compare. Each is a row: ours are below, the package formats' in their own files. */
typedef struct {
    const char *name;
    Difference (*compare)(const Comparison *comparison, Scanner *answer, Scanner *output);
    bool accepts_copy; /* an output with the answer's very bytes needs no closer look */
} CompareRule;

extern const CompareRule compare_lines, compare_tokens, compare_exact;

struct Comparison {
    const CompareRule *rule;
    bool ignore_case;
    bool space_sensitive; /* ICPC only */
    bool tolerant;        /* numbers may be off by either of the following */
    double absolute_tolerance, relative_tolerance;
};

Difference compare_streams(const Comparison *comparison, Stream answer, Stream output);

/* Whether a byte-for-byte copy of the answer is certain to be accepted. */
bool compare_accepts_copy(const Comparison *comparison);

/* Whether two pieces of text are equal, as far as letter case matters. */
bool compare_texts(const Comparison *comparison, Str expected, Str actual);

/* Whether `actual` is within the tolerance of `expected`, bounds included. */
bool compare_numbers(const Comparison *comparison, double expected, double actual);

#endif
