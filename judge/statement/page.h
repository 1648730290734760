/* Reads how a problem is judged from its page: the samples, the limits and the comparison. */
#ifndef JUDGE_STATEMENT_PAGE_H
#define JUDGE_STATEMENT_PAGE_H

#include "model/comparison.h"
#include "parse/ini.h"
#include "statement/samples.h"

typedef struct {
    PageSamples samples;
    Settings settings; /* as in problem.conf */
    Alternatives alternatives;
    bool only_order_is_open; /* there are alternatives only because some order is free */
    bool is_interactive;
    bool compares_tokens;   /* its site does */
    bool has_no_extra_time; /* for slow languages, although its site usually gives some */
    Words notes;
} ProblemPage;

/* `text` is clean. Any text will do: what it does not say is left zeroed. */
ProblemPage page_read(Arena *arena, Str text);

#endif
