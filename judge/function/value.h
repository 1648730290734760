/* The one reader of values as a statement writes them: 7, -2.5, true, null, "text", [[1,2],[3]].
 * Python's True, None, 'a' and (1, 2) are understood too, and so is C's {1, 2}. */
#ifndef JUDGE_FUNCTION_VALUE_H
#define JUDGE_FUNCTION_VALUE_H

#include "base/error.h"

typedef enum {
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_INTEGER, /* of any length; str_to_integer reads its text */
    VALUE_REAL,
    VALUE_STRING,
    VALUE_LIST,
    VALUE_WORD /* anything else without quotes, such as `_` */
} ValueKind;

/* A well-formed piece of the text that was read, with its quotes or brackets. It owns nothing, so
 * a list of any length takes no memory. */
typedef struct {
    ValueKind kind;
    Str text;
} Value;

typedef LIST(Value) Values;

/* Takes blanks and one value off the front of `rest`. After a failure `rest` starts at the fault,
 * and `*wanted` says what should be there, such as "`,` or `]`". */
bool value_take(Str *rest, Value *value, const char **wanted);

/* Walks a list: `for (Str rest = value_inside(list); value_next(&rest, &item);)`. */
Str value_inside(Value list);
bool value_next(Str *rest, Value *item);
Values value_items(Arena *arena, Value list);

/* The bytes that a VALUE_STRING stands for. They are also a C string. */
Str value_string(Arena *arena, Value string);

/* Each appends compact JSON. */
void value_write(Buffer *out, Value value);
void value_write_string(Buffer *out, Str bytes);

/* Takes white space, non-breaking spaces and `&nbsp;` off the front. */
Str value_skip_blanks(Str text);
/* Takes one character or escape from inside a string. Gives UNICODE_INVALID, and takes one byte, if
 * `rest` starts with neither. */
int32_t value_take_character(Str *rest);

/* An example as it is copied from a statement: `Input: nums = [2,7], target = 9`. */

typedef struct {
    Str name; /* empty if the input gives none */
    Value value;
} Argument;

typedef LIST(Argument) Arguments;

/* The heading, the names, and commas between arguments are optional. No signature is needed: the
 * arguments are views of `input`. The error starts with "line L, column C: ". */
bool example_read_arguments(Arena *arena, Str input, Arguments *arguments, Error *error);

/* The one value that an answer holds. The error starts with "line L, column C: ". */
bool example_read_answer(Arena *arena, Str answer, Value *value, Error *error);

/* Whether these are two lists: names of calls, and each call's arguments. */
bool example_lists_calls(Arguments arguments);
/* The same, and they look like a design problem's rather than like a function's two arguments. */
bool example_is_design(Arguments arguments);

typedef enum { HEADING_INPUT, HEADING_OUTPUT, HEADING_EXPLANATION } Heading;

/* Takes the heading, in English, Chinese or Korean and with or without a colon, if `rest` starts
 * so. */
bool example_take_heading(Str *rest, Heading heading);
/* Whether `text`, which follows an answer's value, is only what is copied along with it: blanks, or
 * an explanation. */
bool example_is_afterword(Str text);

#endif
