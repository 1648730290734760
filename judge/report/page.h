/* Writes to a terminal: colour, columns and indented lines. All raw text goes through page_safe or
 * page_lines, so that nothing from outside can become a control code. */
#ifndef JUDGE_REPORT_PAGE_H
#define JUDGE_REPORT_PAGE_H

#include "model/result.h"

typedef enum { DETAIL_QUIET, DETAIL_USUAL, DETAIL_VERBOSE } Verbosity;

typedef struct {
    Buffer *out;
    bool colored;
    size_t columns;
    Verbosity verbosity;
    /* How many results should fit on one screen together; 0 if each may list all of its cases. */
    size_t sharing_screen;
} Page;

typedef enum { INK_PLAIN, INK_BOLD, INK_FAINT, INK_GOOD, INK_BAD, INK_WARNING, INK_ODD } Ink;

/* Raw text made safe, on one line. */
const char *page_safe(const Page *page, const char *raw);
/* Safe text, cut to at most `columns` with "…". */
const char *page_fit(const Page *page, const char *safe, size_t columns);

/* Each takes safe text. */
void page_write(const Page *page, Ink ink, const char *safe);
void page_left(const Page *page, Ink ink, const char *safe, size_t columns);
void page_right(const Page *page, Ink ink, const char *safe, size_t columns);

/* The verdict's code, in its colour, in four columns. */
void page_verdict(const Page *page, Verdict verdict);
Ink page_ink_of(Verdict verdict);

/* Raw lines, each ended; all but the first are indented by `indent` blanks. But FILE:LINE:
 * always starts a line. */
void page_lines(const Page *page, const char *raw, size_t indent);
/* Drops blanks at the end of the line, and ends it. */
void page_end_line(const Page *page);

/* What has been written, with nothing in it that a CI runner would take for a command. */
Str page_finish(const Page *page);
/* GitHub's runner obeys a line that starts with "::". It, Azure's and TeamCity's obey "##[",
 * "##vso[" and "##teamcity[" anywhere. The last sign of each becomes `colon` or `bracket`. */
Str page_escape_commands(Arena *arena, Str text, const char *colon, const char *bracket);

#endif
