/* What the reader of lines and the reader of arguments share: storing values, and counts. */
#ifndef JUDGE_INPUT_READER_H
#define JUDGE_INPUT_READER_H

#include "function/value.h"
#include "input/data.h"

typedef struct {
    Arena *arena;
    const InputSpec *spec;
    Str text;
    InputData *data;
    Error *error;
    const char *at; /* the place in `text` that an error is about */
    Bindings bindings;
    const Rule **length_rules; /* for each string, its rule `|s| = w`, if it has one */

    size_t sought_variable, sought_position;
    const char *found;
} InputReader;

/* The count of an array or repeat that goes on as long as the input does. */
enum { COUNT_OPEN = -1 };

void reader_open_unwritten(InputReader *reader, const Node *node);
bool reader_count(InputReader *reader, const Expr *count, int64_t *value);
/* Takes note that there were `found` members, which settles an open count. */
bool reader_close_count(InputReader *reader, const Expr *count, int64_t found, const char *what);
/* "n = 4", or just "4". */
const char *reader_count_text(InputReader *reader, const Expr *count);
/* `word` is the value's text, without quotes. */
bool reader_store(InputReader *reader, size_t variable, Str word);
/* Always false: "expected WANTED, but found ...". */
bool reader_expected(InputReader *reader, const char *wanted, Str found);

bool read_lines(InputReader *reader);
bool read_arguments(InputReader *reader);
/* An array that is written as a list in brackets. */
bool read_list(InputReader *reader, const Item *item, Value list);

#endif
