/* The properties of values, such as "prime" or "a tree": one row for each kind of rule.
 *
 * A row says all that parsing, printing, checking, guessing and reading statements need to know.
 * How to draw values that have the property is a row of draw/keep.c. A kind that lacks one of its
 * rows, or a row that lacks a member, does not compile. */
#ifndef JUDGE_INPUT_PROPERTY_H
#define JUDGE_INPUT_PROPERTY_H

#include <limits.h>

#include "input/data.h"

/* What follows the phrase in a rule's text. The last five are whole texts, and have no phrase. */
typedef enum {
    OPERANDS_NONE,
    OPERANDS_WORDS,       /* `-1 1` */
    OPERANDS_SPAN,        /* `1..n` */
    OPERANDS_ROOTED_SPAN, /* `1..n`, or `1..n with root -1` */
    OPERANDS_ALPHABET,    /* `string of "a-z"` */
    OPERANDS_ORDER,       /* `non-decreasing` */
    OPERANDS_COUNT,       /* `exactly 1 of "S"` */
    OPERANDS_CELLS,       /* `border is "#"` */
    OPERANDS_GRAPH,       /* `connected graph on 1..n` */
} Operands;

/* What a rule is about. Characters among its operands also ask for a string, and a value for an
 * integer. */
typedef enum {
    ABOUT_ANYTHING,
    ABOUT_INTEGER,
    ABOUT_STRING,
    ABOUT_VERTEX,
    ABOUT_EDGE,  /* two vertices */
    ABOUT_TUPLE, /* one variable or more */
} About;

/* Which values a rule looks at together, unless it has a scope. */
typedef enum {
    REACH_VALUE,    /* each one alone */
    REACH_LIST,     /* an array; for a single value, all rows of its repeat */
    REACH_CELLS,    /* the same, but a string has cells of its own */
    REACH_GRID,     /* all rows, whatever the scope */
    REACH_ARGUMENT, /* an array among a function's arguments */
} Reach;

/* The values that one test looks at. */
typedef struct {
    Arena *arena;
    const Bindings *bindings; /* for the rule's expressions */
    const Rule *rule;
    Slice slices[MOST_SUBJECTS];
    size_t rows; /* the members of their array or repeat; 1 for a value alone */
    bool in_array;
} Examined;

typedef struct {
    const char *text; /* such as "a[3] = 5 occurs twice"; NULL if the rule holds */
    size_t position;  /* in the column of the rule's first subject */
} Breach;

typedef struct {
    Arena *arena;
    const InputSpec *spec;
    const Rule *rule;
} RuleInSpec;

/* What follows from a rule, so that sizes and values can be chosen with it in mind. NULL says
 * nothing. */
typedef struct {
    const Expr *low, *high;              /* of each value, or of a string's length */
    const Expr *exactly, *fewest, *most; /* how many values it looks at together */
    const Expr *fewest_cells;            /* how many numbers or characters */
    bool all_differ, has_even_length;
} Implied;

/* What the samples must show, before it counts that they all have the property. */
typedef struct {
    size_t different;    /* so many different values; 0 if only infer/ knows when to guess it */
    const char *symbols; /* and one of these characters; or NULL */
} Grounds;

typedef struct {
    const char *phrase; /* stored specs depend on it */
    Operands operands;
    About about;
    Reach reach;
    Breach (*test)(const Examined *examined);
    Implied (*implies)(const RuleInSpec *at);
    Grounds grounds;
    const char *wordings; /* in statements, as a statement/pattern.h; or NULL */
} Property;

/* The rows of RULE_COMPARE and RULE_SUM have only a reach: they are arithmetic. */
const Property *property_of(RuleKind kind);

/* Whether its values lie in the rule's left..right; whether they are vertices. */
bool property_has_span(RuleKind kind);
bool property_is_of_vertices(RuleKind kind);

#define OPENING_BRACKETS "([{<"
#define CLOSING_BRACKETS ")]}>"

/* ---- The values that a rule looks at together, as a grid: numbers, or strings' characters. */

typedef struct {
    int64_t *numbers;
    unsigned char *characters; /* a copy of the strings, joined; NULL for numbers */
    size_t count, rows, width;
} Grid;

Grid grid_of(Arena *arena, Slice slice, size_t rows);

static inline int64_t grid_get(const Grid *grid, size_t at) {
    return grid->characters ? grid->characters[at] : grid->numbers[at];
}

/* Which values of a cell a rule means: some characters, or one number. */
typedef struct {
    bool is_number;
    int64_t number;
    bool has[UCHAR_MAX + 1];
} CellSet;

CellSet cell_set_of_rule(const Rule *rule, const Bindings *bindings);

static inline bool cell_set_has(const CellSet *set, int64_t value) {
    return set->is_number ? value == set->number : set->has[value];
}

int64_t grid_count(const Grid *grid, const CellSet *set);
/* The right side of a RULE_COUNT. */
int64_t grid_wanted_count(const Grid *grid, const Rule *rule, const Bindings *bindings);
/* The cells that a RULE_CELLS is about. */
Indexes grid_named_cells(Arena *arena, const Grid *grid, const Rule *rule,
                         const Bindings *bindings);

#endif
