/* A spec as checking, generating and shrinking see it: steps, and where each rule applies.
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
    int line;
    Indexes variables; /* of a repeat: all those in it, at any depth */
    Indexes rules;     /* that look at its values together */
} Step;

/* Where a variable stands. */
typedef struct {
    Step *step; /* the first, if it is in several lines of a choice */
    size_t order;
    bool unwritten, in_choice;
    bool is_size;   /* it is a length, or a count depends on it */
    Indexes rules;  /* that look at each of its values, including the sums that it adds to */
    Indexes paired; /* the arrays that a rule compares it with, place by place */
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

/* Whether `variable` has one value throughout `group`. */
bool outline_is_fixed(const Outline *outline, size_t variable, const Step *group);

#endif
