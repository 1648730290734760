/* A layout in the making. It is a flat value, so that the search for layouts can copy it at each
 * step, and it is matched against whole lines, so that a wrong one fails at once. */
#ifndef JUDGE_INFER_DRAFT_H
#define JUDGE_INFER_DRAFT_H

#include "infer/sample.h"

enum {
    MOST_STEPS = 14,
    MOST_FIELDS = 32,     /* single values, in all steps together */
    MOST_LINE_FIELDS = 8, /* a wider line is an array */
    MOST_OPERATIONS = 12,
    MOST_MATCHED_SAMPLES = 6,
};

/* A count, which is worked out from left to right: "a-1*a/2" is (a-1)*a/2. Its operands are
 * digits, the fields a and b, and the row's number i, from 1. */
typedef struct {
    const char *text;
    int cost;
} Formula;

typedef enum {
    EXTENT_ONE,
    EXTENT_FORMULA,
    EXTENT_CONSTANT,
    EXTENT_TO_END,  /* of the input, or of the line */
    EXTENT_TO_MARK, /* a line, or the last word of the line */
} ExtentKind;

/* How many rows, words or characters there are. */
typedef struct {
    ExtentKind kind;
    uint8_t a, b; /* fields */
    uint32_t constant;
    const Formula *formula;
    Str mark;
} Extent;

/* What a line has after its fields. */
typedef enum {
    TAIL_NONE,
    TAIL_ARRAY,  /* `length` words */
    TAIL_STRING, /* one word of `length` characters */
    TAIL_LIST,   /* one word such as [1,2,3], with `length` items */
    TAIL_TEXT,
    TAIL_OPERATION, /* the first word settles how many follow */
} Tail;

/* What the lines that a step has matched were like. */
typedef struct {
    size_t lines;
    size_t starts;             /* how often the step was reached */
    uint16_t letters, numbers; /* a bit for each field that has been such a word */
    bool tail_letters, tail_numbers;
    uint32_t longest; /* tail */
    bool after_blank; /* its first line */
    bool goes_back;   /* an operation came again after a newer one */
    bool splits_run;  /* its first line is like the one before */
} Seen;

/* `rows` lines of one form, or a loop that runs the steps up to `end` that many times. */
typedef struct {
    Extent rows;
    bool is_loop;
    uint8_t end; /* 0 while the loop is open */
    uint8_t first_field, fields;
    Tail tail;
    Extent length;
    Seen seen;
} DraftStep;

typedef struct {
    Str word;
    uint32_t width;
} Operation;

typedef struct {
    DraftStep steps[MOST_STEPS];
    size_t count, field_count;
    Operation operations[MOST_OPERATIONS]; /* of the one step that has them */
    size_t operation_count;
    int cost;
} Draft;

typedef LIST(Draft) Drafts;

/* How far a draft has got in one sample, and the latest word of each field. */
typedef struct {
    const SplitSample *sample;
    size_t line;
    int32_t values[MOST_FIELDS]; /* -1 for a word that cannot be a count */
} Cursor;

/* Whether it is a formula with one of these operands or signs. */
bool extent_has(Extent extent, const char *symbols);
bool extent_uses(Extent extent, size_t field);
/* Negative if the extent is not known in advance, or makes no sense here. */
int64_t extent_value(Extent extent, const Cursor *cursor, int64_t row);
/* Whether there is another row after `done` of them. */
bool extent_goes_on(Extent rows, const Cursor *cursor, int64_t done);
/* The number of words, characters or items that the step's tail would have in the cursor's line;
 * negative if the line has no such tail. */
int64_t cursor_tail_length(const Cursor *cursor, const DraftStep *step);
/* Takes the values of the step's fields from the cursor's line. */
void cursor_read_fields(Cursor *cursor, const DraftStep *step);
/* Moves past the rows of a step, or the rounds of a closed loop, that follow the first `done`.
 * `work` is increased by about the number of lines that are looked at. */
bool draft_match(Draft *draft, size_t step, int64_t done, Cursor *cursor, size_t *work);

/* Fails if one of the texts does not fit. The only rules are those of the form `|s| = n`. */
bool draft_to_spec(Arena *arena, const Draft *draft, SampleTexts texts, InputSpec *spec);

/* ---- Says how unlikely a draft is, in the unit of sample.h: cost.c. */

extern const Formula DRAFT_FORMULAS[];
extern const size_t DRAFT_FORMULA_COUNT;
enum { CHEAPEST_STEP = 20 };
/* The cost so far, to which more steps can only add. */
int draft_cost(const Draft *draft);
int draft_final_cost(const Draft *draft);

/* ---- Searches for the drafts that fit some samples: search.c. */

/* The cheapest drafts that fit all of the samples, the cheapest first. After them comes a last
 * resort, which fits anything. */
Drafts draft_search(Arena *arena, const SplitSample *samples, size_t count);

#endif
