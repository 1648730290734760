/* The readers that make facts of one sentence, and what they share. */
#ifndef JUDGE_STATEMENT_FACTS_H
#define JUDGE_STATEMENT_FACTS_H

#include "statement/statement.h"

typedef struct {
    Arena *arena;
    Statement *statement;
    size_t index; /* of the sentence */
    Section section;
    Cues cues;
    Tokens tokens; /* each reader marks those that it uses */
} SentenceReader;

/* chains.c: `1 <= l, r <= n`, `a_i != a_j`. */
void facts_from_chains(SentenceReader *reader);
/* bounds.c: "n does not exceed 100", "a string of length n". Mentions must be known. */
void facts_from_bounds(SentenceReader *reader);
/* properties.c: "distinct", "a permutation", "a tree". */
void facts_from_properties(SentenceReader *reader);
/* alphabets.c: "consists of lowercase letters", "is 0 or 1". */
void facts_from_alphabets(SentenceReader *reader);

void reader_add(SentenceReader *reader, Rule rule, bool yields);
/* `subject relation bound`, where `measure` is CUE_NONE, CUE_LENGTH, CUE_SUM or CUE_ABSOLUTE. */
void reader_add_bound(SentenceReader *reader, const Expr *subject, Cues measures, Rule bound,
                      bool yields);

/* The term that the token is, if it is a lone name; or NULL. */
const Term *reader_term(const SentenceReader *reader, const Token *token);
bool token_is_constant(const Token *token);
/* Whether the token at `at` is the n of "n integers" or "the next n lines". */
bool tokens_count_at(Tokens tokens, size_t at);
/* The cue of the noun that it counts, or CUE_NONE. */
Cue tokens_counted_noun(Tokens tokens, size_t at);

/* The number of tokens of the type of query that starts at `at`, such as "2 l r"; or 0. */
size_t tokens_query_size(Tokens tokens, size_t at);

/* What a phrase speaks of. */
typedef struct {
    LIST(const Expr *) formulas; /* if the sentence gives none, one term with no name */
    Cues cues;                   /* those around it, such as "the sum of" */
    bool named;
} Subject;

/* Finds the subject of the phrase of tokens `from` to `to`, inclusive. With `may_follow` it may
 * come after the phrase, as in "positive integers n and m". */
Subject reader_subject(SentenceReader *reader, size_t from, size_t to, bool may_follow);
/* The cues of "the total length of", before the token at `at`. */
Cues reader_cues_before(const SentenceReader *reader, size_t at);

#endif
