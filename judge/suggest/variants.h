/* One program that can run as any of many edits, since a build for each would take too long.
 *
 * Python makes the edit as it starts. In C and C++, each edited statement stands beside the
 * original, so an edit outside all statements needs a build of its own. All of this is for a
 * worker. */
#ifndef JUDGE_SUGGEST_VARIANTS_H
#define JUDGE_SUGGEST_VARIANTS_H

#include "grade/case.h"
#include "suggest/edits.h"

typedef struct {
    const Code *code;
    const Jury *jury;
    const Program *solution;
    int64_t output_bytes; /* the limit of every run */
    CodeEdits edits;      /* this and the next are from variants_build */
    Program built;
} Variants;

/* Rejects the edits that do not compile; if the rest do not either, `built` is not ready. With no
 * edits, the program tells which lines it runs. */
bool variants_build(Scratch *scratch, Variants *variants, CodeEdits edits, Error *error);

/* `edit` may be NULL. */
bool variants_run(Scratch *scratch, const Variants *variants, const CodeEdit *edit, Case one,
                  int64_t cpu_us, CaseOutcome *outcome, Error *error);

/* The numbers of the lines that the last run with no edit has reached, with blanks between. One
 * that ran very often stands twice. */
Str variants_lines_run(const Scratch *scratch);

#endif
