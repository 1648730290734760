/* A sample input, split into lines so that many layouts can be tried on it quickly. */
#ifndef JUDGE_INFER_SAMPLE_H
#define JUDGE_INFER_SAMPLE_H

#include "input/numbers.h"
#include "input/spec.h"

/* A layout that costs this much more than another is about half as likely. */
enum { COST_OF_HALVING = 10 };

typedef struct {
    InputSpec spec; /* all of its rules are guessed */
    int cost;
    bool is_last_resort; /* no layout was found, so it only has lines of text */
} Candidate;

typedef LIST(Candidate) Candidates;

typedef LIST(Str) SampleTexts;

typedef enum {
    SPELLING_INTEGER,
    SPELLING_REAL,   /* with a point and no exponent */
    SPELLING_DIGITS, /* too long for an integer, or with a leading zero */
    SPELLING_OTHER,
} WordSpelling;

/* A real must fit 64 bits once its point is removed. */
enum { MOST_REAL_DIGITS = 18 };

/* Words after this many share the last bit of a line's `letters`. */
enum { MARKED_WORDS = 16 };

typedef struct {
    uint32_t start, size;
    uint32_t width;   /* in words */
    uint32_t run;     /* the number of lines, from this one on, with its width and `letters` */
    uint16_t letters; /* a bit for each word that is not a number */
    bool after_blank;
} SampleLine;

/* The lines that are not blank. */
typedef struct {
    Str text;
    SampleLine *lines;
    size_t count;
} SplitSample;

WordSpelling sample_spelling(Str word);

/* Whether it is a line or word such as "0 0", "-1", "#" or "END". */
bool sample_looks_like_mark(Str text);

/* Only the first 4 GiB of `text` are used. */
SplitSample sample_split(Arena *arena, Str text);
/* Without the blanks around it. */
Str sample_line(const SplitSample *sample, size_t line);
Str sample_last_word(const SplitSample *sample, size_t line);

/* The texts that are not blank, the shortest first. */
SampleTexts sample_sort(Arena *arena, const Str *texts, size_t count);

#endif
