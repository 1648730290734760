/* Writes results as text for people, piece by piece as they come. */
#ifndef JUDGE_REPORT_TEXT_H
#define JUDGE_REPORT_TEXT_H

#include "report/page.h"

/* One solution's cases and first failures; then a line for each solution. */
void text_result(const Page *page, const Result *result);
void text_summary(const Page *page, const Report *report);

/* Everything about one failed case. */
void text_failure(const Page *page, const CaseResult *failure);

/* What verify found for one problem; then the totals. */
void text_verification(const Page *page, const char *problem, const Report *part);
void text_verification_summary(const Page *page, const Report *report);

#endif
