/* Finds the samples in a problem's page. */
#ifndef JUDGE_STATEMENT_SAMPLES_H
#define JUDGE_STATEMENT_SAMPLES_H

#include "base/words.h"

typedef struct {
    Str input, answer;
    size_t number; /* its place among the page's samples, from 1 */
} PageSample;

typedef LIST(PageSample) PageSamples;

/* What the page says of its output. A copy of a table shows no other sign of where that starts. */
typedef enum { ANSWER_ANY_LINES, ANSWER_ONE_LINE, ANSWER_LINE_PER_TEST } AnswerShape;

/* `page` is clean text with no HTML. A sample whose end is unclear is left out, and gets a line in
 * `notes`. */
PageSamples samples_read(Arena *arena, Str page, AnswerShape shape, Words *notes);

#endif
