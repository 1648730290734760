/* What the samples show of each variable of a spec. */
#ifndef JUDGE_INFER_SURVEY_H
#define JUDGE_INFER_SURVEY_H

#include "infer/sample.h"
#include "input/data.h"
#include "input/outline.h"

enum { FEW_VALUES = 16, BYTE_VALUES = 256 };

/* The values of one variable in all samples. A string's value is its length. */
typedef struct Observed {
    size_t variable;
    VariableSite *site;
    VariableType type;
    size_t values;
    Range range; /* empty if there are none */
    int64_t mean;
    size_t different;            /* at most FEW_VALUES + 1 */
    int64_t numbers[FEW_VALUES]; /* the first different numbers, */
    Str words[FEW_VALUES];       /* or strings */
    size_t *symbols;             /* of a string: how often each byte occurs */

    /* What guess.c has made of it so far. */
    Range allowed;                /* that generated values stay in */
    const struct Observed *owner; /* the outer variable that bounds it, or NULL */
    bool is_settled;              /* a rule such as a permutation or a graph gives its range */
    unsigned graph;               /* if it is an end of an edge, the flags of its graph; else 0 */
    bool must_differ; /* from the others of its list; alone, or with the next in its row */
} Observed;

typedef struct {
    const InputSpec *spec;
    LIST(InputData) samples; /* those that fit the layout, in the order given */
    Observed *observed;      /* for each variable */
} Survey;

Survey survey_make(Arena *arena, const InputSpec *spec, SampleTexts samples);

/* Gives each integer that is no size the narrowest type that holds its words: integer, real or
 * string. Fails if a sample does not fit the layout. */
bool guess_types(InputSpec *spec, SampleTexts samples);

/* Whether `outer` is one integer or string that keeps its value while `inner` is read. */
bool observed_is_outer(const Observed *outer, const Observed *inner);

/* Whether a string has had one of these characters. NULL asks for none. */
bool observed_has_symbol(const Observed *observed, const char *symbols);

/* Says of each rule whether it holds in every sample. */
bool *survey_rules_hold(Arena *arena, const Survey *survey, Rules rules);
bool survey_keeps(const Survey *survey, Rule rule);

/* The cost, in the unit of sample.h, of choosing one of `count` things. */
int64_t survey_choice_cost(uint64_t count);
/* The cost of writing down all values of the samples. It is low if each variable holds values that
 * are alike, so it shows whether a layout has put them in the right places. */
int64_t survey_cost(const Survey *survey);

/* Whether one of the rules compares the two variables. */
bool rules_compare(Rules rules, size_t a, size_t b);

#endif
