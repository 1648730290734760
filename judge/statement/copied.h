/* Repairs what happens to formulas when a page is copied from a browser. */
#ifndef JUDGE_STATEMENT_COPIED_H
#define JUDGE_STATEMENT_COPIED_H

#include "base/str.h"

/* KaTeX puts each exponent, subscript and half of a fraction on a line of its own. This puts them
 * back, in TeX. It also removes carriage returns. */
Str copied_join_scripts(Arena *arena, Str text);

/* MathJax may give each formula twice, as in `nn (1<=n<=501<=n<=50)`. This keeps one of the two. */
Str copied_drop_echoes(Arena *arena, Str plain);

#endif
