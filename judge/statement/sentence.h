/* Finds the parts of a statement that may describe the input, and cuts them into sentences. */
#ifndef JUDGE_STATEMENT_SENTENCE_H
#define JUDGE_STATEMENT_SENTENCE_H

#include "statement/phrase.h"
#include "statement/token.h"

typedef enum {
    SECTION_STORY,
    SECTION_INPUT,
    SECTION_CONSTRAINTS,
    SECTION_OUTPUT,
    SECTION_SAMPLES,
    SECTION_NOTES,
    SECTION_SUBTASKS, /* whose bounds are not those of the problem */
} Section;

typedef struct {
    /* The story, the input or the constraints. A promise anywhere else counts as a constraint. */
    Section section;
    Str text;
    Tokens tokens;
    Symbols symbols; /* of its text */
    Cues cues;
    bool is_format; /* a line of a format block, such as `A_1 A_2 ... A_N` */
    bool is_promise;
    /* What clause.h finds. */
    bool is_understood;
    int64_t option; /* the type of query that it is about, or 0 */
} Sentence;

typedef LIST(Sentence) Sentences;

enum { LONGEST_STATEMENT = 64 << 10 }; /* bytes that are read; long ones have 10 KiB */

/* Words that are used as names, or are among `known_names`, come as TOKEN_NAME. */
Sentences sentences_read(Arena *arena, Str plain, Words known_names, bool *is_whole);
/* The sentences of every section, with no names marked. */
Sentences sentences_of_page(Arena *arena, Str plain);

#endif
