/* Which values a function takes and gives, in whatever language it is written. */
#ifndef JUDGE_FUNCTION_SIGNATURE_H
#define JUDGE_FUNCTION_SIGNATURE_H

#include "function/value.h"

enum { MOST_PARAMETERS = 32 };

typedef enum {
    ELEMENT_VOID,
    ELEMENT_INT,
    ELEMENT_UNSIGNED,
    ELEMENT_LONG,
    ELEMENT_LONG_LONG,
    ELEMENT_UNSIGNED_LONG, /* of 64 bits */
    ELEMENT_DOUBLE,
    ELEMENT_BOOL,
    ELEMENT_CHAR,
    ELEMENT_STRING,
    ELEMENT_LIST,
    ELEMENT_TREE,
    ELEMENT_ANY, /* the source does not say, as in Python without type hints */
    ELEMENT_COUNT
} Element;

/* A value as the site displays it: one element, or lists of them. */
typedef struct {
    const char *name;
    Element element;
    int dimensions;
    const char *spelling; /* its type, as C++ or Java declares it */
} Shape;

typedef struct Signature Signature;
struct Signature {
    const char *name;
    Shape result; /* ELEMENT_VOID if it returns nothing */
    LIST(Shape) arguments;

    /* A design problem has the name of its class, no arguments, and these. The first is the
     * constructor. */
    LIST(Signature) calls;

    const char *fault;                 /* why it cannot be called, or NULL */
    bool stated;                       /* by problem.conf, and not read from a source */
    const struct Prototype *prototype; /* if it was written in C */
};

/* Elements that a case writes in the same way count as one: all numbers, and all texts. */
Element element_written_as(Element element);
bool shape_is_node(const Shape *shape);
bool signature_takes_nodes(const Signature *signature);

/* What a case shows as the answer: the result, or else the first argument after the call. */
const Shape *signature_answer(const Signature *signature);
/* Fails for a function that returns nothing and cannot change its first argument. */
bool signature_check_answer(const Signature *signature, Error *error);
/* Whether an answer may hold numbers that are not integers. */
bool signature_returns_real(const Signature *signature);

/* The call of this name in a design problem, or NULL. */
const Signature *signature_find_call(const Signature *design, Str name);

/* "twoSum(nums, target)" */
const char *signature_text(Arena *arena, const Signature *signature);

/* Turns arguments as people copy them, one a line or `Input: grid = [...], k = 2`, into one line
 * of compact JSON each. The error starts with "line L, column C: ". */
bool signature_read_arguments(Arena *arena, const Signature *signature, Str input, Str *canonical,
                              Error *error);
bool signature_takes(const Signature *signature, Arguments arguments);

/* Fails if `answer` is not one value that the function could give, so that nothing could pass. */
bool signature_check_result(Arena *arena, const Signature *signature, Str answer, Error *error);

#endif
