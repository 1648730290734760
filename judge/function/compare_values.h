/* Compares an output with an answer as the values that they write, such as [1,2] and "text". */
#ifndef JUDGE_FUNCTION_COMPARE_VALUES_H
#define JUDGE_FUNCTION_COMPARE_VALUES_H

#include "compare/compare.h"
#include "function/signature.h"

/* Spacing is free. Numbers compare by value, or within the tolerance unless both are
 * integers. Strings compare after their escapes. Python's True, False, None, 'a' and (1, 2) are
 * understood. A leading "Output:" and an answer's trailing "Explanation: ..." are ignored. */
extern const CompareRule compare_values;
/* The same, but the nulls at the end of a list do not count. */
extern const CompareRule compare_trees;
/* The same, for a design problem: in any order, the results of the calls still keep theirs. */
extern const CompareRule compare_call_results;

/* Guesses when a function's wrong answer may be one of several right ones.
 * `answer` is the case's, with the explanation that was copied along.
 * Gives NULL if nothing points to other answers. */
const char *compare_values_hint(Arena *arena, const Signature *signature, Str source, Str answer);

#endif
