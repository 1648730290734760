/* Runs edits on inputs whose answers are known, in parallel, until one passes them all. */
#ifndef JUDGE_SUGGEST_SIEVE_H
#define JUDGE_SUGGEST_SIEVE_H

#include "suggest/variants.h"

/* An input, and what the solution made of it; VERDICT_SKIPPED if that is not known. */
typedef struct {
    Case one;
    Verdict verdict;
    int64_t cpu_us, size; /* the time may be a guess, or that of an edited program */
    bool is_doubtful;     /* it may be invalid, and the solution is not known to pass it */
    bool has_caught;      /* an edit that had survived */
} Example;

typedef LIST(Example) Examples;

typedef struct {
    const Session *session;
    Variants variants;
    Examples examples;
    CodeEdits edits;
} Sieve;

/* Sees which lines the examples run, and lists the edits of those that the failing ones do. */
bool sieve_list_edits(Sieve *sieve, Str page, Error *error);

/* Tries the untried edits in order, on all examples but the heavy ones that have failed nothing,
 * until one has survived or the deadline (0 for none) has come. */
bool sieve_run(Sieve *sieve, int64_t deadline, Error *error);

#endif
