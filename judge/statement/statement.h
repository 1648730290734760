/* What a statement says about the input, in its own names, before any layout is known.
 *
 *     plain -> sentence -> formula -> signs, mention, clause           reading
 *     layout                                                           the layout that it gives
 *     bind -> propose -> choose -> merge                               fitting.h */
#ifndef JUDGE_STATEMENT_STATEMENT_H
#define JUDGE_STATEMENT_STATEMENT_H

#include "infer/sample.h"
#include "statement/formula.h"

typedef struct {
    /* Its variables are terms. It is guessed if the words leave room for another reading. A
     * RULE_ALPHABET may have both symbols and words, since "0 or 1" suits any type. A RULE_GRAPH
     * has no subjects: the layout shows where the edges are. */
    Rule rule;
    const Sentence *sentence;
    size_t token;
    bool is_hint; /* if it gives no rule, that raises no question */
    bool is_sign; /* "positive", "non-empty": it yields even to a bound with no name */
    /* In the layout that is being fitted. */
    bool is_used;       /* the rules hold it in full */
    const char *broken; /* its first rule that a sample breaks, or NULL */
} Fact;

/* A name where the statement introduces it. They come in the order of the input, more or less. */
typedef struct {
    const char *key, *base; /* see name_key */
    bool indexed;           /* a_i, or a_1 ... a_n */
    bool is_count;          /* "n lines" */
    bool is_string;         /* "a string s" */
    bool in_test;           /* it comes after "each test case" */
    bool follows;           /* the one before it in a list: "n, m and k" */
    bool again;             /* it was introduced before, as for a second type of query */
    bool is_counted;        /* a count comes before it */
    const Sentence *sentence;
    size_t token;
    /* What the facts say about it. */
    bool has_facts;
    bool has_digits;    /* "x has n digits", "a string of length n" */
    double least, most; /* its constant bounds */
    size_t variable;    /* in the layout that is being fitted; or NO_VARIABLE */
} Mention;

enum {
    MOST_MENTIONS = 64,
    LONGEST_NAME = 3, /* letters; a longer one, as in query_1, stands for lines shown later */
};
typedef uint64_t MentionSet; /* a bit for each */

typedef struct {
    Sentences sentences; /* with their formulas joined */
    bool is_whole;       /* it was not too long to read */
    Terms terms;
    LIST(Fact) facts;
    LIST(Mention) mentions;
    LIST(const Expr *) counts; /* the n-1 of each "n-1 lines", in order */
    InputSpec *block;          /* the layout that a format block shows, or NULL */
    const char *type_name; /* the t of its rows `t x`, if they became `1 x` and `2 x`; or NULL */
    bool has_indexes;      /* some name has the subscript i or j */
    bool has_index_values; /* a format block has a lone i or j, as in the query "1 i x" */
    Cues cues;             /* those of all sentences */
} Statement;

/* The term that `expr` is, if it is a lone name; or NULL. `expr` may be NULL. */
const Term *statement_term(const Statement *statement, const Expr *expr);
const Term *token_term(const Statement *statement, const Token *token);
/* The first term in `expr`; or NULL. */
const Term *statement_first_term(const Statement *statement, const Expr *expr);
/* The first term of the fact, or NULL if it has none. */
const Term *fact_subject(const Statement *statement, const Fact *fact);

/* ---- layout.c makes the layout that a statement gives, in a format block or in prose. */

/* The layout of a format block, which shows the input with names in place of values:
 *
 *     N M
 *     A_1 A_2 ... A_N
 *     u_1 v_1
 *     ...
 *     u_M v_M
 *
 * It has no rules and no regard to types. It is NULL if the input section does not open with a
 * block that can be read. This sets the statement's `type_name`. */
InputSpec *block_read(Arena *arena, Statement *statement);

/* The layout of the block, or else of prose that names every value, with its types and guessed
 * rules. Returns false if there is none that all samples fit. It may change the block. */
bool layout_of_statement(Arena *arena, Statement *statement, SampleTexts samples, InputSpec *spec);

/* ---- mention.c lists the names that a statement introduces, and says which a term means. */

/* Fills in the mentions: those of the format block, if there is one, or else those of
 * the prose. Then come names that only the constraints have. Chains must have been read. */
void mentions_collect(Arena *arena, Statement *statement);

/* Notes in the mentions what the facts say about them. */
void mentions_note_facts(Arena *arena, Statement *statement);

/* `x_i` means the mention of x_i; or, if there is none, those of x_1 and x_2. */
MentionSet mentions_of(Arena *arena, const Statement *statement, const Name *name);

/* Two types of query may each have an x. In the sentence of one, or in brackets after it, x is that
 * one's; elsewhere it is both. */
MentionSet mentions_of_term(Arena *arena, const Statement *statement, const Term *term);

/* Whether it is the i or j that runs over places, rather than a value of the input. */
bool name_is_index(const Statement *statement, const Name *name);

/* ---- The readers that make facts of one sentence, and what they share. */

typedef struct {
    Arena *arena;
    Statement *statement;
    Sentence *sentence;
    Tokens tokens; /* each reader marks those that it uses */
    Fact next;     /* the place and the flags of the facts that are added next */
} SentenceReader;

/* signs.c adds the facts that are written in signs: `1 <= l, r <= n`, `a_i != a_j`. */
void facts_from_chains(SentenceReader *reader);

void reader_add(SentenceReader *reader, Rule rule);
const Expr *reader_length_of(SentenceReader *reader, const Expr *subject);
/* `subject relation bound`, where `measures` may have CUE_LENGTH, CUE_SUM and CUE_ABSOLUTE. */
void reader_add_bound(SentenceReader *reader, const Expr *subject, Cues measures, Rule bound);

/* clause.c adds the facts that are written in words. Unless the whole sentence is understood, its
 * facts are only guesses, and so are those of its chains. Bounds that stand alone in brackets stay
 * stated. The chains must have been read, and the mentions collected. */
void facts_from_clauses(SentenceReader *reader);

bool token_is_constant(const Token *token);
/* If the token at `at` is the n of "n integers" or "n lines", the cue of that noun; or CUE_NONE. */
Cue tokens_counted_noun(Tokens tokens, size_t at);

/* The number of tokens of the type of query that starts at `at`, such as "2 l r"; or 0. */
size_t tokens_query_size(Tokens tokens, size_t at);

#endif
