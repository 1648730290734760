/* Decides what to call: the problem's signature, as a solution and some cases show it, and then how
 * each solution runs in that problem. */
#ifndef JUDGE_FUNCTION_BINDING_H
#define JUDGE_FUNCTION_BINDING_H

#include "function/driver.h"

typedef enum {
    BINDING_PROGRAM, /* it is a whole program, and reads one JSON value a line itself */
    BINDING_CALL,
    BINDING_MISSING, /* it is no program, and lacks the function: its own fault */
    BINDING_REFUSED  /* we cannot call it: not its fault */
} BindingKind;

typedef struct {
    BindingKind kind;
    const Driver *driver;
    Declarations declarations;
    const Signature *signature; /* what to call, in the solution's own types; or NULL */
    const char *fault;          /* why it is refused, or what it must define; or NULL */
} Binding;

/* For a language with no driver: whether the source cannot be a program that reads its input. */
bool binding_lacks_main(Arena *arena, const Language *language, Str source);

/* `wanted` is the problem's signature, which may have been read from another solution. */
Binding binding_find(Arena *arena, const Language *language, Str source, const Signature *wanted);

/* Where no problem.conf states the signature, it is read from a solution and some cases. */

typedef struct {
    const char *name; /* the `function` of problem.conf, or NULL */
    LIST(Arguments) examples;
    bool has_cases; /* even if none of them could be read as an example */
    bool headed;    /* some case starts with `Input:` */
} Clues;

/* NULL if the source is an ordinary program. If it is a function that cannot be called, or it is
 * not clear which one, the signature has a fault that says so. */
const Signature *detect_signature(Arena *arena, const Declarations *declarations,
                                  const Clues *clues);

/* Whether an input that starts like this may be copied from a statement. Only such an input can
 * make a function of a source that has a `main`. */
bool detect_looks_copied(Str start);

#endif
