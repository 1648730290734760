/* Decides which variables of a layout the names of a statement stand for. */
#ifndef JUDGE_STATEMENT_BIND_H
#define JUDGE_STATEMENT_BIND_H

#include "infer/survey.h"
#include "statement/statement.h"

/* Expressions in the variables of the spec. `x_i` may mean several, such as x1 and x2. */
typedef LIST(const Expr *) Meanings;

typedef struct {
    Meanings *terms; /* for each term of the statement */
    bool
        *is_length; /* for each term: it stands for the length of a string, as in `n == s.length` */
    size_t *variables;  /* for each mention; NO_VARIABLE if it has none */
    const char **names; /* for each variable, what the statement calls it; or NULL */
    bool *is_string;    /* for each variable: the statement treats it as a string */
    int support;        /* how well the statement fits the layout, in the unit of Candidate.cost */
} NameBinding;

/* Names, in the order of their mentions, go to variables in the order of the input. */
NameBinding bind_in_order(Arena *arena, const Statement *statement, const Survey *survey);
/* The arguments of a function have their names already. */
NameBinding bind_arguments(Arena *arena, const Statement *statement, const Survey *survey);
/* The names of the arguments in a spec that infer.h made. */
Words bind_argument_names(Arena *arena, const InputSpec *spec);

#endif
