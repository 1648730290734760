/* The table of report formats, and the texts that all of them show alike. */
#ifndef JUDGE_REPORT_FORMAT_H
#define JUDGE_REPORT_FORMAT_H

#include "report/page.h"

typedef struct {
    const char *name;
    /* Writes the whole report at the end, also after an error. It is NULL for the text format,
     * which the commands write piece by piece as results come. */
    void (*write_whole)(Buffer *out, const Report *report);
} ReportFormat;

/* The default comes first, and the last row has no name. */
extern const ReportFormat report_formats[];

/* The text format: one solution's cases and first failures; then a line for each solution. */
void text_result(const Page *page, const Result *result);
void text_summary(const Page *page, const Report *report);
/* Everything about one failed case; and only what follows its first lines. */
void text_failure(const Page *page, const CaseResult *failure);
void text_evidence(const Page *page, const CaseResult *failure);
/* What verify found for one problem; then the totals. */
void text_verification(const Page *page, const char *problem, const Report *part);
void text_verification_summary(const Page *page, const Report *report);

/* The formats that are written whole. Scratch memory comes from the buffer's arena. */
void json_report(Buffer *out, const Report *report); /* docs/reports.md describes the members */
void junit_report(Buffer *out, const Report *report);
void html_report(Buffer *out, const Report *report);

/* The message, the explanations and the hints, each on its own lines. NULL without a message. */
const char *failure_text(Arena *arena, const Failure *failure);

/* "3/4 passed", with `of` between the numbers and `passed` after them. A case with no answer to
 * check is counted apart. */
const char *passed_text(Arena *arena, const Result *result, const char *of, const char *passed);

/* A program's path from the folder of its verdict on, for a place that names the problem. */
const char *program_text(Arena *arena, const Result *result);

/* A line of an excerpt. The one that holds the difference is cut around what to mark. Any other
 * is all `after`. */
typedef struct {
    int64_t number; /* 0 for a remark such as "(end)" */
    Str before, marked, after;
    bool focused;
} ExcerptLine;

typedef LIST(ExcerptLine) ExcerptLines;

ExcerptLines excerpt_lines(Arena *arena, const Excerpt *excerpt, bool located);

/* Any bytes, as text for XML or HTML, between tags or in a quoted attribute. Control codes and
 * invalid UTF-8 are spelt out, as base/unicode.h does. A NULL text is empty. */
const char *markup_line(Arena *arena, const char *text);
const char *markup_lines(Arena *arena, Str bytes); /* line feeds and tabs stay as they are */

#endif
