/* What the samples show of each variable of a spec. */
#ifndef JUDGE_INFER_SURVEY_H
#define JUDGE_INFER_SURVEY_H

#include "infer/sample.h"
#include "input/data.h"
#include "input/outline.h"

enum { FEW_VALUES = 16, BYTE_VALUES = 256 };

/* The values of one variable in all samples. A string's value is its length. */
typedef struct {
    VariableSite *site;
    VariableType type;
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
    Observed *observed;      /* for each variable */
} Survey;

Survey survey_make(Arena *arena, const InputSpec *spec, SampleTexts samples);

/* Whether `outer` is one integer or string that keeps its value while `variable` is read. */
bool survey_is_outer(const Survey *survey, size_t outer, size_t variable);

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

/* ---- Lists of rules. */

/* Whether one of them compares the two variables. */
bool rules_compare(Rules rules, size_t a, size_t b);
size_t rule_last_variable(const InputSpec *spec, const Rule *rule);
/* Rules of the same rank keep their order. */
void rules_sort(Arena *arena, const InputSpec *spec, Rules rules,
                size_t (*rank_of)(const InputSpec *, const Rule *));

#endif
