/* Makes a failing input smaller, within what its input spec allows. It runs nothing itself. */
#ifndef JUDGE_SHRINK_SHRINK_H
#define JUDGE_SHRINK_SHRINK_H

#include "input/spec.h"

/* Inputs to try, the most promising first, each made on demand. */
typedef struct {
    size_t count;
    /* Runs in any process, in any order: it only reads `context`, and only writes to `arena`.
     * An empty result is an input not worth trying. */
    Str (*make)(const void *context, size_t index, Arena *arena);
    const void *context;
} ShrinkTries;

typedef enum { ORACLE_FOUND, ORACLE_NONE, ORACLE_STOPPED } OracleReply;

typedef struct {
    /* Finds the lowest index whose input is valid and still fails. ORACLE_STOPPED means that time
     * is up or the user has had enough. */
    OracleReply (*first_failing)(void *context, const ShrinkTries *tries, size_t *index);
    void *context;
    bool validated; /* a validator rejects what is invalid, so guessed rules may be broken */
} Oracle;

/* The likeliest first. */
typedef LIST(const InputSpec *) InputSpecs;

/* The smallest failing input found, which may be `input` itself. It fits the first spec whose
 * layout `input` fits, and keeps each rule that `input` keeps. But if there is a validator and that
 * spec is all guesses, the other specs have their turn too, and then plain lines and words. With no
 * spec that fits and no validator, nothing is tried. */
Str shrink_input(Arena *arena, Str input, InputSpecs specs, const Oracle *oracle);

#endif
