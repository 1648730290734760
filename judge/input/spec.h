/* An input spec: the layout of a problem's input, and the rules that its values keep.
 *
 *     t                         a line with one item
 *     repeat t                  a repeat, whose body is indented
 *       n m
 *       a[n]                    an item with a count is an array
 *       repeat m
 *         one of                each row is one of these lines
 *           1 l r               an item may be a fixed word, such as 1 or "add"
 *           2 s
 *
 *     1 <= l <= r <= n          three rules
 *     sum n <= 2*10^5
 *     s: string of "a-z"        a type and a rule
 *     a: distinct    # guessed
 *
 * A size that the input does not give is an unwritten variable. It takes its value from the first
 * array, repeat or `|s| = w` rule that uses it, and keeps it until its own line is reached again:
 *
 *     unwritten t               unwritten n        unwritten h w       arguments
 *     repeat t                  a[n] 0             repeat h            unwritten m
 *       a b                                          row[w]            k
 *     0 0                                                              repeat m
 *                                                                        u v
 *
 * The first goes on until the line "0 0", or without that line until the input ends. The last is
 * the arguments of a function, `k = 3, edges = [[1,2],[2,3]]`: there a repeat, an array, and a line
 * of several items are each a list in brackets. */
#ifndef JUDGE_INPUT_SPEC_H
#define JUDGE_INPUT_SPEC_H

#include "base/words.h"

/* ---- Arithmetic on the values of an input: the counts and bounds of a spec. */

typedef enum {
    EXPR_NUMBER,
    EXPR_VARIABLE, /* its latest value; for a string, its length, written |s| */
    EXPR_INDEX,    /* the position, from 1, in the array; outside an array, in the repeat */
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,    /* rounds down */
    EXPR_REMAINDER, /* never negative: "n is even" is n % 2 = 0 */
    EXPR_POWER,
    EXPR_MIN,
    EXPR_MAX,
} ExprKind;

/* Never changed once made, so expressions may share their parts. */
typedef struct Expr {
    ExprKind kind;
    int64_t number; /* EXPR_NUMBER: in units of 10^-decimals */
    int decimals;
    size_t variable; /* EXPR_VARIABLE: an index into the spec's variables */
    const struct Expr *left, *right;
} Expr;

enum { MOST_DECIMALS = 12 };

const Expr *expr_number(Arena *arena, int64_t number);
/* 0.25 is (25, 2). */
const Expr *expr_decimal(Arena *arena, int64_t number, int decimals);
const Expr *expr_variable(Arena *arena, size_t variable);
const Expr *expr_index(Arena *arena);
const Expr *expr_binary(Arena *arena, ExprKind kind, const Expr *left, const Expr *right);
/* `expr` + `offset`, as a person would write it: n - 1, n, n + 1. */
const Expr *expr_plus(Arena *arena, const Expr *expr, int64_t offset);

/* These accept NULL. */
bool expr_equal(const Expr *a, const Expr *b);
bool expr_is_variable(const Expr *expr, size_t variable);
bool expr_uses(const Expr *expr, size_t variable);
bool expr_uses_index(const Expr *expr);
bool expr_is_constant(const Expr *expr);

/* ---- The layout and the rules. */

#define NO_VARIABLE SIZE_MAX

typedef enum {
    TYPE_INTEGER, /* fits 64 bits; a longer number is a string of digits */
    TYPE_REAL,
    TYPE_STRING,  /* one word; among arguments, anything in quotes */
    TYPE_TEXT,    /* the rest of the line, with its spaces */
    TYPE_BOOLEAN, /* true or false; to the rules it is 1 or 0 */
} VariableType;

/* A name in the layout. It stands in one place, or in several lines of one choice. */
typedef struct {
    const char *name;
    VariableType type;
    int decimals;        /* TYPE_REAL: the most digits after the point, up to MOST_DECIMALS */
    const char *part_of; /* the argument whose length or column it is, if we made up its name */
} Variable;

/* A fixed word, one value, or an array of `count` values. */
typedef struct {
    const char *word; /* if not NULL, the rest is unused */
    size_t variable;
    const Expr *count; /* NULL for one value */
    bool bracketed;    /* `[a[n]]`: an array that is one word of a line, as in [1,2,3] */
} Item;

typedef enum {
    NODE_LINE,      /* `items`; with none, it is a blank line */
    NODE_UNWRITTEN, /* `items`, which are single integers */
    NODE_REPEAT,    /* `body`, `count` times */
    NODE_CHOICE,    /* the first line of `body` that fits; they differ in a fixed word */
} NodeKind;

typedef LIST(struct Node *) Block;

typedef struct Node {
    NodeKind kind;
    LIST(Item) items;
    const Expr *count;
    Block body;
    int line; /* in the spec's text; 0 if there is none */
} Node;

typedef enum {
    RELATION_AT_MOST,
    RELATION_LESS,
    RELATION_EQUAL,
    RELATION_UNEQUAL,
    RELATION_AT_LEAST,
    RELATION_GREATER,
} Relation;

/* Each comment gives the rule's text, and then the fields that it uses. */
typedef enum {
    /* `1 <= a`, `|s| = n`, `n*m <= 10^6`, `u != v`, `n % 2 = 0`, `p <= index`: left, relation,
     * right. It holds for each element of an array; two arrays are compared place by place. */
    RULE_COMPARE,
    RULE_SUM,      /* `sum n*m <= 10^6`: left is summed; relation, right, scope */
    RULE_ALPHABET, /* `s: string of "a-z"`: subjects, symbols */
    RULE_ONE_OF,   /* `x: one of -1 1`, `s: one of "yes" "no"`: subjects, words */
    RULE_PRIME,    /* `p: prime`: subjects */
    /* `a: non-decreasing`: subjects, scope, and the relation of each value to the next one. */
    RULE_ORDER,
    RULE_DISTINCT,    /* `a: distinct`, `x y: distinct` (as pairs): subjects, scope */
    RULE_PERMUTATION, /* `p: permutation of 1..n`: subjects, left..right, scope */
    /* `s: exactly 1 of "S"`, `a: at least 1 of 0`: subjects, symbols or value, relation (at most,
     * equal or at least), right, scope. With other_symbols in place of right, it is
     * `s: exactly as many "A" as "a"`. */
    RULE_COUNT,
    /* `s: first is "1-9"`, `a: diagonal is 0`: subjects, cells, symbols or value, scope.
     * `s: place 3 is ":"` has the place, from 1, in right. */
    RULE_CELLS,
    RULE_SYMMETRIC, /* `a: symmetric`, of the rows of a square: subjects */
    RULE_BALANCED,  /* `s: balanced brackets`, of those in its alphabet: subjects */
    RULE_GRAPH,     /* `u v: simple connected graph on 1..n`: two subjects, graph, left..right */
    /* `p: parents on 1..n`: subjects, left..right. The values are the parents of all vertices but
     * the first, which is the root. With a value, `p: parents on 1..n with root -1`, they are the
     * parents of all vertices, and the root has that value. */
    RULE_PARENTS,
    /* `root: binary tree`: subjects. An array among arguments, written level by level with nulls.
     * Its count leaves the nulls out, and other rules see its values from left to right: a search
     * tree is a binary tree that is increasing. */
    RULE_BINARY_TREE,
    RULE_KIND_COUNT, /* a new kind goes above this, and needs two rows: see property.h */
} RuleKind;

/* The values that a rule looks at together. */
typedef enum {
    /* One array. For a single value, all rows of its repeat; but RULE_COUNT and RULE_CELLS look at
     * one string. */
    SCOPE_NEAREST,
    SCOPE_ROWS,  /* "over all rows": all rows of the nearest repeat, such as a whole grid */
    SCOPE_INPUT, /* "over the whole input" */
} Scope;

/* The border and the diagonal are those of all rows, whatever the scope. */
typedef enum { CELLS_FIRST, CELLS_LAST, CELLS_PLACE, CELLS_BORDER, CELLS_DIAGONAL } Cells;

static inline bool cells_span_rows(Cells cells) {
    return cells == CELLS_BORDER || cells == CELLS_DIAGONAL;
}

enum {
    GRAPH_DIRECTED = 1,
    GRAPH_SIMPLE = 2,    /* no loop, and no edge twice; for no loop alone, compare u != v */
    GRAPH_CONNECTED = 4, /* if directions are ignored */
    GRAPH_ACYCLIC = 8,
    GRAPH_TREE = GRAPH_SIMPLE | GRAPH_CONNECTED | GRAPH_ACYCLIC, /* `u v: tree on 1..n` */
};

enum { MOST_SUBJECTS = 4 };

typedef struct {
    RuleKind kind;
    bool guessed; /* it guides what we generate, but never refuses an input */
    size_t subjects[MOST_SUBJECTS];
    size_t subject_count;
    const Expr *left, *right;
    Relation relation;
    Scope scope;
    const char *symbols, *other_symbols; /* each character is listed: no ranges here */
    const Expr *value;                   /* stands for `symbols` if the subject is an integer */
    Words words;
    Cells cells;
    unsigned graph;
    int line; /* in the spec's text; 0 if there is none */
} Rule;

typedef LIST(Rule) Rules;

/* A zeroed spec is empty. */
typedef struct InputSpec {
    bool arguments; /* the input is the arguments of a function, one for each node of `layout` */
    LIST(Variable) variables;
    Block layout;
    Rules rules;
    Words notes; /* printed first, as comments */
    /* Sentences of the statement that may limit the input in a way that no rule checks. Those about
     * the answer, such as "an answer always exists", are kept apart: a reference can tell. */
    Words questions, answer_promises;
    const char *path; /* for messages; may be NULL */
} InputSpec;

/* Returns the new variable's index. Like spec_rename, it changes a name that is taken or is not
 * allowed: a second "n" becomes "n2". */
size_t spec_add_variable(Arena *arena, InputSpec *spec, const char *name, VariableType type);
void spec_rename(Arena *arena, InputSpec *spec, size_t variable, const char *name);
size_t spec_find_variable(const InputSpec *spec, Str name);  /* or NO_VARIABLE */
bool spec_is_string(const InputSpec *spec, size_t variable); /* or text */

/* Appends a node to `block`. `count` is for a repeat, and otherwise NULL. */
Node *spec_add_node(Arena *arena, Block *block, NodeKind kind, const Expr *count);
/* `count` makes it an array, and may be NULL. */
void spec_add_item(Arena *arena, Node *line, size_t variable, const Expr *count);
void spec_add_word(Arena *arena, Node *line, const char *word);

/* Among arguments, an unwritten or a blank line stands for no value; every other node for one. */
bool node_is_value(const Node *node);
size_t block_value_count(Block block);

/* Both make a stated rule. Set its other fields, then PUSH it to the spec's rules. */
Rule rule_compare(const Expr *left, Relation relation, const Expr *right);
Rule rule_about(RuleKind kind, size_t subject);
bool rule_is_about(const Rule *rule, size_t subject);
bool rule_uses(const Rule *rule, size_t variable); /* as a subject, or in an expression */
/* Whether it is like `|s| = n`, with the string on the left. */
bool rule_gives_length(const InputSpec *spec, const Rule *rule);
/* The first rule of this kind whose only subject is `variable`, or NULL. */
const Rule *spec_rule_about(const InputSpec *spec, RuleKind kind, size_t variable);
/* Whether a rule says `0 <= variable`. Only then can a blank line be an empty string or list. */
bool spec_allows_zero(const InputSpec *spec, size_t variable);

/* Adds a guessed rule. `limit` is in the units of the variable. */
void spec_guess_bound(Arena *arena, InputSpec *spec, size_t variable, Relation relation,
                      int64_t limit);

/* A copy whose variables, rules and notes can be changed. The layout is shared. */
InputSpec spec_copy(Arena *arena, const InputSpec *spec);
/* The same with no rules, in the arena. */
InputSpec *spec_without_rules(Arena *arena, const InputSpec *spec);

/* `<=` and `<` */
static inline bool relation_ascends(Relation relation) {
    return relation == RELATION_AT_MOST || relation == RELATION_LESS;
}
/* `>=` and `>` */
static inline bool relation_descends(Relation relation) {
    return relation == RELATION_AT_LEAST || relation == RELATION_GREATER;
}
static inline bool relation_is_strict(Relation relation) {
    return relation == RELATION_LESS || relation == RELATION_GREATER;
}
/* Whether the left side cannot be above the right side; and not below it. */
static inline bool relation_limits_above(Relation relation) {
    return relation_ascends(relation) || relation == RELATION_EQUAL;
}
static inline bool relation_limits_below(Relation relation) {
    return relation_descends(relation) || relation == RELATION_EQUAL;
}
bool relation_holds(Relation relation, int64_t left, int64_t right);
/* The relation with its sides swapped: < gives >. */
Relation relation_mirror(Relation relation);

/* ---- The words of a spec's text that parsing and printing share. Each table follows an enum. */

enum { RELATION_COUNT = RELATION_GREATER + 1, GRAPH_TRAIT_COUNT = 4 };

/* A Relation, as a sign, as the order of neighbours, and as a limit on a count. */
typedef struct {
    const char *sign, *order, *amount;
} RelationPhrases;

/* They start the comments that hold a spec's questions. */
#define QUESTION_LABEL "open question:"
#define ANSWER_PROMISE_LABEL "promise about the answer:"

extern const RelationPhrases RELATION_PHRASES[RELATION_COUNT];
extern const char *const SCOPE_PHRASES[SCOPE_INPUT + 1];
extern const char *const CELLS_PHRASES[CELLS_DIAGONAL + 1];
/* For the bits of Rule.graph, from the lowest. */
extern const char *const GRAPH_PHRASES[GRAPH_TRAIT_COUNT];

/* Writes a number that is in units of 10^-decimals. */
void decimal_write(Buffer *out, int64_t number, int decimals);

#endif
