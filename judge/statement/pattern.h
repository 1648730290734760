/* Matches patterns against text in any language.
 *
 *     (a|b)  x?  x*  x+   as in a regular expression; a \ makes the next sign an ordinary one
 *     a space             a space, a hyphen, or nothing
 *     $                   the end of a word; a match never ends inside a Latin word anyway
 *     _  @                any word; any symbol
 *
 * Text is matched in lower case, so capitals are free to stand for whole tokens:
 *
 *     N  a formula with a name     K  a constant     C  the n of "n lines"     I  the i of a_i
 *     F  any of those four         Q  quoted text    V  K or Q                 E  an ellipsis
 *     R  a part of a comparison    P  the same, if it only says which places are meant: i != j
 *     X  a formula that could not be read           T  the name of the type of a row */
#ifndef JUDGE_STATEMENT_PATTERN_H
#define JUDGE_STATEMENT_PATTERN_H

#include "base/str.h"

enum { LONGEST_MATCH = 63 }; /* symbols */

/* A character that is no space, or a capital. */
typedef struct {
    int32_t code;
    bool starts_word;
    bool follows_space; /* and without that, it would be a part of the word before it */
    size_t origin;      /* for the caller */
} Symbol;

typedef LIST(Symbol) Symbols;

/* The symbol of `code`, where it comes after those `before`. */
Symbol symbol_after(Symbols before, bool spaced, int32_t code, size_t origin);

/* Those of a plain text, with a K for each run of digits. */
Symbols symbols_of_text(Arena *arena, Str text);

/* How many symbols from `at` on the longest match has; 0 if there is none. */
size_t pattern_match(const char *pattern, Symbols symbols, size_t at);
/* Whether a match starts anywhere but inside a Latin word. */
bool pattern_occurs(const char *pattern, Symbols symbols);

static inline bool symbol_is_latin(int32_t code) {
    return code >= 'a' && code <= 'z';
}

#endif
