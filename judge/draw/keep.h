/* Makes values that have the properties which their rules ask for: one row for each kind of rule.
 *
 * No row has to be perfect. The spec's check has the last word: what fails it is drawn again. */
#ifndef JUDGE_DRAW_KEEP_H
#define JUDGE_DRAW_KEEP_H

#include "draw/value.h"

/* Call these before and after the values of a group. False means that its rules cannot be kept. */
bool keep_before_group(Drawer *drawer, const Group *group);
bool keep_after_group(Drawer *drawer, const Group *group);

/* A test that each number of the variable must pass, or NULL. */
typedef bool NumberTest(int64_t number);
NumberTest *keep_number_test(const Drawer *drawer, size_t variable);

/* NULL if the string's own rules cannot be kept. */
char *keep_string(Drawer *drawer, size_t variable, size_t length, Place place);

#endif
