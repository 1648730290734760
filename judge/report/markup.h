/* Keeps any bytes from being read as markup, or as a command by a CI runner. */
#ifndef JUDGE_REPORT_MARKUP_H
#define JUDGE_REPORT_MARKUP_H

#include "base/str.h"

/* GitHub's runner obeys a line that starts with "::". It, Azure's and TeamCity's obey "##[",
 * "##vso[" and "##teamcity[" anywhere. This writes the last sign of each as `colon` or `bracket`.
 */
Str markup_escape_log_commands(Arena *arena, Str text, const char *colon, const char *bracket);

/* Any bytes stay text in XML or HTML, between tags or in a quoted attribute.
 * Control codes and invalid UTF-8 are spelt out, as base/unicode.h does. */
void markup_line(Buffer *out, Str bytes);
void markup_lines(Buffer *out, Str bytes); /* line feeds and tabs stay as they are */

/* Appends `before`, `text` as markup_line would, and `after`. A NULL text is empty. */
void markup_wrap(Buffer *out, const char *before, const char *text, const char *after);

#endif
