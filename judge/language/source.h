/* What we need to know about source text, found without compiling it. */
#ifndef JUDGE_LANGUAGE_SOURCE_H
#define JUDGE_LANGUAGE_SOURCE_H

#include "base/str.h"

bool source_is_word_byte(char c); /* it may be part of an identifier */

/* A copy of C-like source, of the same size and lines, in which comments are blank, and so are
 * the insides of strings and characters. */
Str source_mask(Arena *arena, Str text);
/* The same for Python. It also joins the lines that Python joins, so that each line of the result
 * is a whole statement. */
Str source_mask_python(Arena *arena, Str text);
/* Takes such code up to the next place where a statement may start. False once it is used up. */
bool source_next_statement(Str *code, Str *statement);

/* Takes the next word, or else the next single byte, off the front. Empty at the end. */
Str source_take_token(Str *rest);

/* Takes the next token if it is this one. */
bool source_take_if(Str *rest, const char *token);
bool source_is_name(Str token);
/* Empty if the text is blank. */
Str source_last_token(Str text);
/* Whether `word` is there as a whole identifier. */
bool source_has_word(Str text, const char *word);

/* The offset of `word` as a whole identifier, at or after `from`; or NOT_FOUND. */
size_t source_find_word(Str text, const char *word, size_t from);

/* Where masked source calls or defines the function `name`; or NOT_FOUND. */
size_t source_find_call(Str masked, const char *name);

typedef struct {
    enum { INCLUDE_QUOTED, INCLUDE_ANGLED, INCLUDE_COMPUTED } kind;
    const char *name;
    size_t from, to;   /* the directive, up to the end of the name */
    size_t branch_end; /* where the innermost #if branch around it ends; 0 if only an include guard
                          is */
} Include;

typedef LIST(Include) Includes;

/* The #include and #embed lines of C or C++. */
Includes source_c_includes(Arena *arena, Str text);

typedef struct {
    const char *file_class; /* the public one, which the file must be named after; or NULL */
    const char *main_class; /* with its package; NULL if no class has a main method */
    bool has_new_main;      /* not public, static and with arguments, as Java before 25 demands */
} Classes;

#endif
