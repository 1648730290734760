/* Puts any bytes into XML or HTML so that they stay text, between tags or in a quoted attribute. */
#ifndef JUDGE_REPORT_MARKUP_H
#define JUDGE_REPORT_MARKUP_H

#include "base/str.h"

/* Control codes and invalid UTF-8 are spelt out, as base/unicode.h does. */
void markup_line(Buffer *out, Str bytes);
void markup_lines(Buffer *out, Str bytes); /* line feeds and tabs stay as they are */

/* Appends `before`, `text` as markup_line would, and `after`. A NULL text is empty. */
void markup_wrap(Buffer *out, const char *before, const char *text, const char *after);

#endif
