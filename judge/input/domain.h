/* What each variable of a spec may be, and what part it plays in the input. */
#ifndef JUDGE_INPUT_DOMAIN_H
#define JUDGE_INPUT_DOMAIN_H

#include "input/outline.h"

typedef struct {
    Inequality comparison;
    const Rule *rule;      /* that it follows from; NULL if it says that a count is not negative */
    const Step *step;      /* it must hold only where this step is reached */
    bool is_about_members; /* if the step is an array, it must hold only for each element */
} Constraint;

typedef LIST(Constraint) Constraints;

/* ---- What each variable of a spec may be, and what part it plays in the input. */

typedef enum {
    ROLE_SIZE,
    ROLE_PARAMETER, /* a value that an input or a test has just once */
    ROLE_POSITION,  /* a value in a row that a size limits, such as the end of a query */
    ROLE_VERTEX,    /* of a graph's edge, or a parent */
    ROLE_MEMBER,    /* any other value of an array or a row, and every string */
} VariableRole;

typedef struct {
    Constraints constraints;        /* those that its range does not say all about */
    bool low_assumed, high_assumed; /* no rule gives this end of its range */
    VariableRole role;
    bool is_grid;        /* its values or characters form rows and columns */
    bool follows_a_size; /* a size limits it */
} Domain;

typedef struct {
    const Outline *outline;
    Range *ranges; /* for each variable; every value that keeps the rules is within it */
    Domain *of;    /* for each variable */

    /* If a variable has no value: which one, and the last two rules that narrowed its range. */
    size_t impossible;
    const Rule *conflict[2];
} Domains;

Domains domains_make(Arena *arena, const Outline *outline);
/* Narrows the variable's binding by its constraints. */
void domains_narrow(const Domains *domains, Bindings *bindings, size_t variable);
/* Whether its constraints can hold for `value`, which becomes its binding. */
bool domains_allow(const Domains *domains, Bindings *bindings, size_t variable, int64_t value);

#endif
