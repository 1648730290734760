/* The checkers that package formats name and do not ship, as ways to compare. */
#ifndef JUDGE_COMPARE_PACKAGES_H
#define JUDGE_COMPARE_PACKAGES_H

#include "compare/compare.h"

/* The default output validator of the ICPC format. It accepts, or gives WA: the format has no
 * presentation error. */
extern const CompareRule compare_icpc;

/* Sets all of `comparison` from the validator's flags. If `strict`, as in 2025-09, a tolerance may
 * be given only once. The error names no place. */
bool compare_icpc_configure(Words flags, bool strict, Comparison *comparison, Error *error);

/* Sets all of `comparison` to act as testlib's checker called `name`: wcmp, lcmp, fcmp, ncmp,
 * rcmp4, rcmp6, rcmp9, yesno or nyesno. For another name it changes nothing and returns false. */
bool compare_testlib_configure(Str name, Comparison *comparison);

#endif
