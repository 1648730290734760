/* Turns a statement in TeX, Markdown or HTML, or as a browser copied it, into plain text. */
#ifndef JUDGE_STATEMENT_PLAIN_H
#define JUDGE_STATEMENT_PLAIN_H

#include "base/str.h"

#define FENCE "```"
#define ZERO_WIDTH_SPACE "\u200b" /* KaTeX writes it after a subscript or a fraction */

/* Formulas come out in ASCII, such as `1 <= a_(i,j) <= 2*10^5`. Typewriter text comes out in
 * quotes. Words of any language stay as they are. */
Str plain_text(Arena *arena, Str pasted);

/* Whether it has the tags that a page's source has, and a browser's copy of it has not. */
bool html_is_source(Str page);

/* Gives Markdown: a <pre> block comes between two fences. What is between fences already stays as
 * it is, and so does a formula such as `a<b and c>d`. */
Str html_untag(Arena *arena, Str page);

#endif
