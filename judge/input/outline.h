/* What follows from a spec's layout, worked out once: its steps, what each variable is for, and
 * where each rule applies.
 *
 * The steps leave out lines and fixed words. Within a repeat, single values come first, and among
 * those the sizes, so a rule may name a value that the text gives only later. */
#ifndef JUDGE_INPUT_OUTLINE_H
#define JUDGE_INPUT_OUTLINE_H

#include "input/numbers.h"
#include "input/range.h"

enum { DEEPEST_REPEAT = 8 };

typedef LIST(struct Step *) Steps;

typedef enum {
    STEP_VALUE,  /* `variable` */
    STEP_ARRAY,  /* `count` values of `variable` */
    STEP_REPEAT, /* `body`, `count` times; the whole input is a repeat of one row */
    STEP_CHOICE, /* one of `body` */
    STEP_OPTION, /* `body`: a line of a choice */
} StepKind;

typedef struct Step {
    StepKind kind;
    size_t variable;
    const Expr *count;
    Steps body;
    struct Step *repeat; /* the nearest one around it; NULL for the whole input */
    int depth;           /* of a repeat's rows; the whole input has 0 */
    const Node *node;    /* its line or repeat in the layout; NULL for the whole input */
    bool holds_tests;    /* the input is this repeat and its count, and a row has several lines */
    Indexes variables;   /* of a repeat: all those in it, at any depth */
    Indexes rules;       /* that look at its values together */
} Step;

/* Where a variable stands, and what it is for. */
typedef struct {
    Step *step; /* the first, if it is in several lines of a choice */
    size_t order;
    const Node *line;
    const Step *rows;       /* the nearest repeat around it; NULL outside all */
    const Expr *count;      /* NULL unless it is an array */
    const Expr *list_count; /* that, or else the count of its rows, unless those are tests */
    const Expr *length;     /* of a string, if a rule `|s| = n` gives it */
    size_t left;            /* the variable before it in its block or line, or NO_VARIABLE */
    bool unwritten, in_choice;
    bool is_count; /* a count or a length depends on it */
    bool is_size;  /* it is that, or a string, or a number of vertices, or equal to a size */
    bool counts_tests;
    bool ends_at_mark; /* it counts rows or words that a fixed word follows */
    Indexes rules;     /* that look at each of its values, including the sums that it adds to */
    Indexes paired;    /* the arrays that a rule compares it with, place by place */
} VariableSite;

typedef struct {
    const char *fault;     /* why the rule makes no sense, or NULL; such a rule is in no list */
    Inequality comparison; /* the rule's left and right, with constants worked out */
    Indexes variables;     /* its subjects; those of a comparison; those that a sum adds up */
    size_t last;           /* the innermost of those, which settles where the rule applies */
    const Step *group;     /* whose values it looks at together; NULL if it takes one at a time */
} RuleSite;

typedef struct {
    const InputSpec *spec;
    Step *input;
    VariableSite *sites; /* for each variable */
    RuleSite *rules;     /* for each rule */
} Outline;

Outline outline_make(Arena *arena, const InputSpec *spec);

/* The nearest repeat around a step; NULL if that is the whole input. */
const Step *step_rows(const Step *step);

/* Whether `variable` has one value throughout `group`. */
bool outline_is_fixed(const Outline *outline, size_t variable, const Step *group);

#endif
