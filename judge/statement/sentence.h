/* Finds the parts of a statement that may describe the input, and cuts them into sentences. */
#ifndef JUDGE_STATEMENT_SENTENCE_H
#define JUDGE_STATEMENT_SENTENCE_H

#include "statement/token.h"

typedef enum {
    SECTION_STORY,
    SECTION_INPUT,
    SECTION_CONSTRAINTS,
    SECTION_OUTPUT,
    SECTION_SAMPLES,
    SECTION_OTHER, /* notes, hints and subtasks, whose bounds are not those of the problem */
} Section;

typedef struct {
    Section section; /* the story, the input or the constraints */
    Str text;
    Tokens tokens;
    Cues cues;
    RuleKinds kinds; /* that its CUE_PROPERTY name */
    bool is_format;  /* a line of a format block, such as `A_1 A_2 ... A_N` */
} Sentence;

typedef LIST(Sentence) Sentences;

/* Words that are used as names, or are among `known_names`, come as TOKEN_NAME. */
Sentences sentences_read(Arena *arena, Str plain, Words known_names);

#endif
