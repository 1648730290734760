/* The classes and functions that a solution's source declares, found without compiling it. */
#ifndef JUDGE_FUNCTION_DECLARATIONS_H
#define JUDGE_FUNCTION_DECLARATIONS_H

#include "base/words.h"
#include "function/signature.h"
#include "language/source.h"

/* A language's types. Each container holds one type, so a type is its element and the number of
 * containers around it: in `const vector<vector<int>>&`, `int` and two. */
typedef struct {
    const char *containers, *ignored;    /* tokens, with blanks between them */
    const char *elements[ELEMENT_COUNT]; /* the spellings of each, with commas between them */
    bool has_c_numbers;                  /* `long long`, `uint32_t` and the like are elements too */
} TypeNames;

/* Sets the element and the dimensions. Fails for a type that is not supported. */
bool declarations_read_type(Arena *arena, const TypeNames *names, Str type, Shape *shape);

/* What a source has named with `using`, `typedef` or `#define`. */
typedef struct {
    Str name, meaning;
} TypeAlias;

typedef LIST(TypeAlias) TypeAliases;

/* The text with each alias replaced by its meaning, and with blanks only between words. */
Str declarations_expand_aliases(Arena *arena, TypeAliases aliases, Str text);

/* The class that the site calls. In C, functions that belong to no design problem count as its. */
#define SOLUTION_CLASS "Solution"

typedef struct {
    Signature signature; /* a constructor has the name of its class */
    const char *owner;
    bool hidden;       /* it is private */
    size_t optional;   /* how many of its last parameters have defaults */
    Str body;          /* without comments and strings */
    const char *doubt; /* why its types must come from elsewhere, or NULL */
} Method;

typedef LIST(Method) Methods;

typedef enum {
    MAIN_NONE,
    MAIN_POSSIBLE, /* a file that it includes may have one */
    MAIN_PRESENT,
    MAIN_UNAVOIDABLE /* a script that reads its input as soon as it is loaded */
} MainPresence;

typedef struct {
    Words classes; /* at the top level, and not under an #if */
    Methods methods;
    MainPresence main;
    bool unclosed; /* the source ends inside a class */
    TypeAliases aliases;
} Declarations;

/* "the type `Node*` of root in f is not supported..." for a Signature's fault. */
const char *declarations_refuse_type(Arena *arena, const char *function, const char *name,
                                     Str type);

/* Takes the text up to the bracket that closes one that has been taken, and that bracket. */
Str declarations_take_bracketed(Str *rest);
/* Takes the text up to the next comma that is in no brackets. False once `rest` is used up. */
bool declarations_next_parameter(Str *rest, Str *parameter);
/* Parts a type from its name. C and Java allow `int nums[]`, and C++ leaves the name empty. */
void declarations_split(Arena *arena, Str parameter, Str *type, Str *name);

/* A function of C, C++ or Java, as pieces of the masked source. */
typedef struct {
    const char *owner; /* NULL outside a class */
    bool hidden;
    Str result, name, parameters, body;
} Definition;

typedef LIST(Definition) Definitions;

/* Fills in all but the methods, which it leaves to the language. `closed` says whether
 * the members of a class are private until it says otherwise. */
Definitions declarations_scan(Arena *arena, Str text, bool closed, Declarations *declarations);

/* `closed` is as for declarations_scan. */
Declarations declarations_of_classes(Arena *arena, Str source, const TypeNames *names, bool closed);

#endif
