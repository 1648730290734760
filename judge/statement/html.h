/* Takes the tags out of a page in HTML, or in Markdown with some HTML. */
#ifndef JUDGE_STATEMENT_HTML_H
#define JUDGE_STATEMENT_HTML_H

#include "base/str.h"

#define FENCE "```"

/* Whether it has the tags that a page's source has, and a browser's copy of it has not. */
bool html_is_source(Str page);

/* Gives Markdown: a <pre> block comes between two fences. What is between fences already stays as
 * it is, and so does a formula such as `a<b and c>d`. */
Str html_untag(Arena *arena, Str page);

#endif
