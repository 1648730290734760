/* Reads a statement, stage by stage, into names and facts. */
#include "statement/statement.h"

#include "base/unicode.h"
#include "statement/block.h"
#include "statement/facts.h"
#include "statement/mention.h"
#include "statement/plain.h"

static SentenceReader reader_for(Arena *arena, Statement *statement, size_t index) {
    const Sentence *sentence = &statement->sentences.items[index];
    return (SentenceReader){arena,          statement,       index, sentence->section,
                            sentence->cues, sentence->tokens};
}

Statement statement_read(Arena *arena, Str pasted, Words argument_names) {
    Str plain = plain_text(arena, unicode_prefix(pasted, LONGEST_STATEMENT));
    Statement statement = {.sentences = sentences_read(arena, plain, argument_names)};
    for (size_t i = 0; i < statement.sentences.count; i++) {
        Sentence *sentence = &statement.sentences.items[i];
        size_t first_term = statement.terms.count;
        sentence->tokens = formulas_join(arena, sentence->tokens, &statement.terms);
        for (size_t term = first_term; term < statement.terms.count; term++)
            statement.terms.items[term].sentence = i;
        if (!(sentence->cues & CUE_BIT(CUE_NOT))) statement.cues |= sentence->cues;
        SentenceReader reader = reader_for(arena, &statement, i);
        facts_from_chains(&reader);
    }
    statement.block = block_read(arena, &statement);
    mentions_collect(arena, &statement);
    for (size_t i = 0; i < statement.sentences.count; i++) {
        SentenceReader reader = reader_for(arena, &statement, i);
        facts_from_bounds(&reader);
        facts_from_alphabets(&reader);
        facts_from_properties(&reader);
    }
    return statement;
}

const Term *fact_subject(const Statement *statement, const Fact *fact) {
    if (fact->rule.subject_count) return &statement->terms.items[fact->rule.subjects[0]];
    const Expr *left = fact->rule.left;
    while (left && left->left) left = expr_is_constant(left->left) ? left->right : left->left;
    return left && left->kind == EXPR_VARIABLE ? &statement->terms.items[left->variable] : NULL;
}

static bool has_fact(const Statement *statement, size_t sentence) {
    for (size_t i = 0; i < statement->facts.count; i++)
        if (statement->facts.items[i].sentence == sentence) return true;
    return false;
}

/* A sign of order, or words such as "at most 100", of which no fact was made. */
static bool has_unused_bound(Tokens tokens) {
    Cues before = CUE_BIT(CUE_AT_MOST) | CUE_BIT(CUE_BELOW) | CUE_BIT(CUE_AT_LEAST);
    Cues after = CUE_BIT(CUE_OR_LESS) | CUE_BIT(CUE_AND_BELOW) | CUE_BIT(CUE_OR_MORE);
    for (size_t at = 0; at < tokens.count; at++) {
        const Token *token = &tokens.items[at];
        if (token->used) continue;
        if (token->kind == TOKEN_RELATION && token->relation != RELATION_EQUAL) return true;
        if (token_is_cue(token, before)) return true;
        if (token_is_cue(token, after) && (token_at(tokens, at - 1)->kind == TOKEN_FORMULA ||
                                           token_at(tokens, at - 2)->kind == TOKEN_FORMULA))
            return true;
    }
    return false;
}

/* "All values are integers" and "N is an integer" add nothing to what the samples show. */
static bool only_gives_a_type(Str text) {
    static const char *const TYPES[] = {"integer", "정수", "整数"};
    enum { LONGEST_TAIL = 12 }; /* bytes of "s." or "である。" */
    for (size_t i = 0; i < COUNT(TYPES); i++)
        if (str_contains(
                str_skip(text, text.size - MIN(text.size, LONGEST_TAIL + str(TYPES[i]).size)),
                TYPES[i]))
            return true;
    return false;
}

bool statement_missed(const Statement *statement, size_t index) {
    const Sentence *sentence = &statement->sentences.items[index];
    if (sentence->section == SECTION_STORY) return false;
    if (has_unused_bound(sentence->tokens)) return true;
    if (has_fact(statement, index) || token_at(sentence->tokens, 1)->used) return false;
    if (sentence->section == SECTION_CONSTRAINTS)
        return sentence->tokens.count > 1 &&
               (!only_gives_a_type(sentence->text) || (sentence->cues & CUE_BIT(CUE_RESULT)));
    return (sentence->cues & (CUE_BIT(CUE_GUARANTEED) | CUE_BIT(CUE_SORTED))) &&
           !(sentence->cues & CUE_BIT(CUE_NOT));
}
