/* The tokens and statements of a source in C, C++ or Python, as far as they can be told without a
 * compiler. A mistake here costs only edits, since each one is compiled before it is believed. */
#ifndef JUDGE_SUGGEST_CODE_H
#define JUDGE_SUGGEST_CODE_H

#include "language/language.h"

typedef enum { LEXEME_SIGN, LEXEME_KEYWORD, LEXEME_NAME, LEXEME_NUMBER, LEXEME_STRING } LexemeKind;

/* A line of Python and a #define end in a ";" that has no bytes in the source. The names of types
 * count as keywords. */
typedef struct {
    LexemeKind kind;
    const char *text;
    size_t from, to, line;
    size_t partner;   /* the bracket that closes it; for any other lexeme, itself */
    size_t statement; /* the innermost around it, from 1; 0 outside all functions */
    size_t scope_end; /* a name that is known here is known up to that lexeme; 0 for ever */
} Lexeme;

/* In C and C++, its bytes can be put in braces. So a declaration takes the rest of its block. */
typedef struct {
    size_t from, to, line;
    size_t first, last; /* its own lexemes */
    bool is_simple;     /* it neither declares nor controls anything */
    bool is_value;      /* it is only a number in a table outside all functions */
} CodeStatement;

typedef struct {
    Str text;
    bool is_python;
    size_t line_count;
    LIST(Lexeme) lexemes;
    LIST(CodeStatement) statements; /* in the order of their starts */
} Code;

Code code_read(Arena *arena, Str text, const Language *language);

/* Outside the source, it is an empty sign. */
const Lexeme *code_at(const Code *code, size_t index);
/* Whether that lexeme is one of these words, which have blanks between them. */
bool code_is(const Code *code, size_t index, const char *words);

#endif
