/* Works out a problem's input spec from all that is known: its samples and its statement. */
#ifndef JUDGE_STATEMENT_DERIVE_H
#define JUDGE_STATEMENT_DERIVE_H

#include "function/signature.h"
#include "infer/sample.h"

typedef struct {
    const Str *samples;
    size_t sample_count;
    Str statement;              /* as pasted: text, TeX, Markdown or HTML; may be empty */
    const char *statement_path; /* names the statement in warnings; NULL if there is none */
    const Signature *signature; /* may be NULL */
} SpecEvidence;

typedef struct {
    /* The likeliest first; none if there is no sample. Every sample keeps every rule. Rules from
     * the statement are stated, and the others are guessed. */
    Candidates candidates;
    /* About the first candidate, one line each: the rules that a sample breaks, and what was read
     * in a way that the user should know of. Each spec holds its own open questions. */
    Words warnings;
} DerivedSpecs;

DerivedSpecs derive_specs(Arena *arena, const SpecEvidence *evidence);

#endif
