/* Joins the names, numbers and signs of a sentence into formulas. */
#ifndef JUDGE_STATEMENT_FORMULA_H
#define JUDGE_STATEMENT_FORMULA_H

#include "statement/sentence.h"

/* Expressions in the variables of a spec. `x_i` may mean several, such as x1 and x2. */
typedef LIST(const Expr *) Meanings;

/* One use of a name. The variables of a statement's expressions and rules are indexes of terms. */
typedef struct {
    Name name; /* with no base, the value has no name: "each number is at most 100" */
    bool bars; /* |x|, which is a length or an absolute value */
    /* A run, such as `a_1, a_2, ..., a_n`, is one term: a_i. */
    const char *first, *last; /* its subscripts: "1" and "n"; otherwise NULL */
    const Token *joint;       /* what stands between its members, such as < or + */
    const Sentence *sentence;
    /* For a term with no name: the words around it, and its place. */
    Cues cues;
    size_t token;
    bool counts_things; /* "at most 100 test cases" */
    /* In the layout that is being fitted. */
    Meanings meanings;
    bool is_length; /* it stands for a length, as n does in `n == s.length` */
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
