/* Tests the rules that are not comparisons: the properties of a value, or of a group of values. */
#ifndef JUDGE_INPUT_PROPERTY_H
#define JUDGE_INPUT_PROPERTY_H

#include "input/walk.h"

typedef struct {
    const char *text; /* such as "a[3] = 5 occurs twice"; NULL if the rule holds */
    size_t position;  /* in the column of the rule's first subject */
} Breach;

/* Call it when the walk leaves the rule's group; for a rule with none, after each value. */
Breach property_test(Arena *arena, const Walk *walk, const Group *group, const Rule *rule);

/* A value as messages show it: 7, 0.25 or "abc". */
const char *column_value_text(Arena *arena, const Walk *walk, size_t variable, size_t position);

bool is_prime(int64_t number);

#define OPENING_BRACKETS "([{<"
#define CLOSING_BRACKETS ")]}>"

#endif
