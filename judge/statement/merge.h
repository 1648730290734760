/* Puts the rules from a statement in place of the guessed rules that they make needless. */
#ifndef JUDGE_STATEMENT_MERGE_H
#define JUDGE_STATEMENT_MERGE_H

#include "infer/survey.h"

/* The ways in which a variable can be limited. */
enum { SIDE_LOWER = 1, SIDE_UPPER = 2, SIDE_SYMBOLS = 4 };

/* The sides on which `rule` limits `variable`, if the other names in it are limited too. */
unsigned rule_sides(const Rule *rule, size_t variable);

/* Whether the statement may say more about a variable than was understood. Then the variable keeps
 * more of its guessed rules. */
typedef enum { DOUBT_NONE, DOUBT_GENERAL, DOUBT_NAMED } Doubt;

/* `read` came from the statement, and `hinted` has a bit for each kind of rule that it speaks of
 * without giving one. The result is in the order of the variables. */
Rules rules_merge(Arena *arena, const Survey *survey, Rules read, unsigned hinted,
                  const Doubt *in_doubt);

#endif
