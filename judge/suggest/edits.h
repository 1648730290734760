/* Lists the small edits that often mend a wrong program. */
#ifndef JUDGE_SUGGEST_EDITS_H
#define JUDGE_SUGGEST_EDITS_H

#include "suggest/code.h"

typedef enum { EDIT_UNTRIED, EDIT_REJECTED, EDIT_SURVIVED, EDIT_CONFIRMED } EditState;

/* New text for some bytes of one line. */
typedef struct {
    size_t from, to, line;
    const char *text;
    size_t statement; /* as in Lexeme */
    double weight;
    EditState state;
    size_t mended;        /* failing inputs, if it has failed only on doubtful ones; else 0 */
    size_t others_passed; /* once confirmed: inputs besides the user's cases */
} CodeEdit;

typedef LIST(CodeEdit) CodeEdits;

/* The likeliest first. `suspicion` has a factor for each line on which a statement starts, and at
 * index 0 for what is outside all; 0 leaves it alone. `page` is the problem's statement, which may
 * hold a number that the source got wrong. */
CodeEdits edits_list(Arena *arena, const Code *code, const double *suspicion, Str page);

/* Bytes `from` up to `to` of the source, with the edit made. */
Str edit_apply(Arena *arena, const Code *code, const CodeEdit *edit, size_t from, size_t to);
/* The edit's whole line, before or after it. A line that is deleted becomes empty. */
const char *edit_line(Arena *arena, const Code *code, const CodeEdit *edit, bool after);

#endif
