/* Joins the names, numbers and signs of a sentence into formulas. */
#ifndef JUDGE_STATEMENT_FORMULA_H
#define JUDGE_STATEMENT_FORMULA_H

#include "statement/token.h"

/* One use of a name. The variables of a statement's expressions and rules are indexes of terms. */
typedef struct {
    Name name; /* with no base, the value has no name: "each number is at most 100" */
    bool bars; /* |x|, which is a length or an absolute value */
    /* A run, such as `a_1, a_2, ..., a_n`, is one term: a_i. */
    const char *first, *last; /* its subscripts: "1" and "n"; otherwise NULL */
    const Token *joint;       /* what stands between its members, such as < or + */
    size_t sentence;
    /* For a term with no name: the words around it, and how many mentions come before
     * it. That is NOT_FOUND in a list of constraints, where the order tells nothing. */
    Cues cues;
    size_t mentions_before;
    bool counts_things; /* "at most 100 test cases" */
} Term;

typedef LIST(Term) Terms;

/* Returns the variable that stands for it. */
const Expr *terms_add(Arena *arena, Terms *terms, Term term);

/* Returns the tokens with a TOKEN_FORMULA for each formula, even for a lone name or number.
 * Part of a formula that cannot be read becomes one TOKEN_WORD, so that no bound is made of it. */
Tokens formulas_join(Arena *arena, Tokens tokens, Terms *terms);
/* All of `text` as one formula, in which every word is a name; or NULL. */
const Expr *formula_of_text(Arena *arena, Str text, Terms *terms);

const Expr *formula_negated(Arena *arena, const Expr *expr);
/* The value of an expression without variables. It may be far beyond 64 bits. */
double formula_value(const Expr *constant);

#endif
