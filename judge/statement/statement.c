/* Collects the facts of a statement: what its readers share. */
#include "statement/statement.h"

enum {
    MOST_FACTS = 400,         /* ten times what a long statement gives; it bounds the work */
    MOST_TOKENS_BETWEEN = 40, /* it keeps the work linear */
};

const Term *statement_term(const Statement *statement, const Expr *expr) {
    return expr && expr->kind == EXPR_VARIABLE ? &statement->terms.items[expr->variable] : NULL;
}

const Term *token_term(const Statement *statement, const Token *token) {
    return token->kind == TOKEN_FORMULA ? statement_term(statement, token->expr) : NULL;
}

const Term *statement_first_term(const Statement *statement, const Expr *expr) {
    while (expr && expr->left) expr = expr_is_constant(expr->left) ? expr->right : expr->left;
    return statement_term(statement, expr);
}

const Term *fact_subject(const Statement *statement, const Fact *fact) {
    if (fact->rule.subject_count) return &statement->terms.items[fact->rule.subjects[0]];
    return statement_first_term(statement, fact->rule.left);
}

void reader_add(SentenceReader *reader, Rule rule) {
    Fact fact = reader->next;
    fact.sentence = reader->sentence;
    fact.rule = rule;
    fact.rule.guessed |= reader->next.rule.guessed;
    fact.is_hint |= fact.is_sign || reader->sentence->section == SECTION_STORY;
    if (reader->statement->facts.count < MOST_FACTS)
        PUSH(reader->arena, &reader->statement->facts, fact);
}

const Expr *reader_length_of(SentenceReader *reader, const Expr *subject) {
    if (subject->kind != EXPR_VARIABLE) return subject;
    Term term = reader->statement->terms.items[subject->variable];
    term.name.length = true;
    return terms_add(reader->arena, &reader->statement->terms, term);
}

void reader_add_bound(SentenceReader *reader, const Expr *subject, Cues measures, Rule bound) {
    bound.left =
        (measures & (CUE_LENGTH | CUE_NODES)) ? reader_length_of(reader, subject) : subject;
    if (measures & CUE_SUM) {
        bound.kind = RULE_SUM;
        bound.scope = (reader->sentence->cues & CUE_TESTS) ? SCOPE_INPUT : SCOPE_NEAREST;
    } else if (measures & CUE_ABSOLUTE) {
        if (!relation_ascends(bound.relation)) return;
        Rule lower = bound;
        lower.relation = relation_mirror(bound.relation);
        lower.right = formula_negated(reader->arena, bound.right);
        reader_add(reader, lower);
    }
    reader_add(reader, bound);
}

bool token_is_constant(const Token *token) {
    return token->kind == TOKEN_FORMULA && expr_is_constant(token->expr);
}

/* Skips the brackets of "n (1 <= n <= 9) integers", if they are at `at`. */
static size_t after_bounds(Tokens tokens, size_t at) {
    if (!token_is_mark(token_at(tokens, at), "(")) return at;
    size_t end = at + 1;
    while (token_at(tokens, end)->used) end++;
    return token_is_mark(token_at(tokens, end), ")") ? end + 1 : at;
}

Cue tokens_counted_noun(Tokens tokens, size_t at) {
    Cues nouns = CUE_LINES | CUE_ITEMS | CUE_CHARACTERS | CUE_TESTS;
    if (token_at(tokens, at)->kind != TOKEN_FORMULA) return CUE_NONE;
    bool had_word = false; /* one unknown adjective is allowed: "n following lines" */
    for (size_t next = after_bounds(tokens, at + 1); next < at + MOST_TOKENS_BETWEEN; next++) {
        const Token *token = token_at(tokens, next);
        bool is_english = token->text.size && is_letter(token->text.data[0]);
        bool is_plural = is_english && str_ends(token->text, "s");
        if (token_is_cue(token, nouns)) return is_plural || !is_english ? token->cue : CUE_NONE;
        if (token_is_cue(token, CUE_STRING | CUE_LETTERS | CUE_DIGITS))
            return is_plural || str_starts(token->text, "개") ? token->cue : CUE_NONE;
        if (!is_english) return CUE_NONE;
        if (token_is_cue(token, CUE_ADJECTIVE)) continue;
        if (token->kind != TOKEN_WORD || had_word || is_plural) return CUE_NONE;
        had_word = true;
    }
    return CUE_NONE;
}

size_t tokens_query_size(Tokens tokens, size_t at) {
    const Token *type = token_at(tokens, at), *before = token_at(tokens, at - 1);
    bool is_digit_alone = type->text.size == 1 && is_digit(type->text.data[0]);
    if (!is_digit_alone || type->used || (at > 0 && !token_is_mark(before, "\"'`:"))) return 0;
    size_t size = 1;
    while (token_at(tokens, at + size)->kind == TOKEN_FORMULA &&
           tokens.items[at + size].expr->kind == EXPR_VARIABLE)
        size++;
    return size > 1 || (at == 0 && token_is_mark(token_at(tokens, 1), ":")) ? size : 0;
}
