/* What the samples show of each variable of a spec. */
#ifndef JUDGE_INFER_SURVEY_H
#define JUDGE_INFER_SURVEY_H

#include "input/data.h"

enum { FEW_VALUES = 16, BYTE_VALUES = 256 };

/* A repeat of the layout. */
typedef struct Nest {
    const Node *repeat;
    const struct Nest *outer;
    bool is_tests; /* it holds everything but its count, and each round has several lines */
} Nest;

typedef struct {
    /* Where it stands. */
    const Node *line;
    const Nest *nest;   /* NULL outside all repeats */
    const Expr *count;  /* NULL unless it is an array */
    const Expr *length; /* of a string, if a rule gives it */
    size_t left;        /* the variable before it in its block or line, or NO_VARIABLE */
    bool in_choice;
    bool is_size; /* a count or a length depends on it */
    bool counts_tests;
    bool is_marked; /* an unwritten count of rows or words that end in a mark */

    /* Its values in all samples. A string's value is its length. */
    size_t values;
    Range range; /* empty if there are none */
    int64_t mean;
    size_t different;            /* at most FEW_VALUES + 1 */
    int64_t numbers[FEW_VALUES]; /* the first different numbers, */
    Str words[FEW_VALUES];       /* or strings */
    size_t *symbols;             /* of a string: how often each byte occurs */
} Observed;

typedef struct {
    const InputSpec *spec;
    LIST(InputData) samples; /* those that fit the layout, in the order given */
    Observed *facts;         /* for each variable */
} Survey;

Survey survey_make(Arena *arena, const InputSpec *spec, const Str *samples, size_t count);

/* Whether `outer` is one integer or string that keeps its value while `variable` is read. */
bool survey_is_outer(const Survey *survey, size_t outer, size_t variable);
/* The count of the variable's array, or else of its repeat; NULL if it has neither. */
const Expr *survey_list_count(const Survey *survey, size_t variable);
/* The value of `count` if each name has its mean value; at least 1. */
int64_t survey_mean(const Survey *survey, const Expr *count);

/* The cost, in the unit of sample.h, of choosing one of `count` things. */
int64_t survey_choice_cost(uint64_t count);
/* The cost of writing down all values of the samples. It is low if each variable holds values that
 * are alike, so it shows whether a layout has put them in the right places. */
int64_t survey_cost(const Survey *survey);

#endif
