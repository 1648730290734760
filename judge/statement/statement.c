/* Collects the facts of a statement, and finds what a phrase speaks of. */
#include "statement/statement.h"

/* ---- What the readers of facts share: adding a fact, and finding what a phrase speaks of. */

enum {
    /* "n will always be at most 9": after more words than this, the sentence is likely to have
     * moved on to another subject. */
    MOST_WORDS_BETWEEN = 3,
    MOST_FACTS = 400,         /* ten times what a long statement gives; it bounds the work */
    MOST_TOKENS_BETWEEN = 40, /* it keeps the work linear */
};

static const Cues MEASURES = CUE_BIT(CUE_LENGTH) | CUE_BIT(CUE_SUM) | CUE_BIT(CUE_ABSOLUTE) |
                             CUE_BIT(CUE_NODES) | CUE_BIT(CUE_RESULT);

void reader_add(SentenceReader *reader, Rule rule, bool yields) {
    if (reader->statement->facts.count == MOST_FACTS) return;
    Fact fact = {.rule = rule,
                 .sentence = reader->index,
                 .yields = yields || reader->section == SECTION_STORY};
    PUSH(reader->arena, &reader->statement->facts, fact);
}

static const Expr *length_of(SentenceReader *reader, const Expr *subject) {
    if (subject->kind != EXPR_VARIABLE) return subject;
    Terms *terms = &reader->statement->terms;
    Term term = terms->items[subject->variable];
    term.name.length = true;
    PUSH(reader->arena, terms, term);
    return expr_variable(reader->arena, terms->count - 1);
}

void reader_add_bound(SentenceReader *reader, const Expr *subject, Cues measures, Rule bound,
                      bool yields) {
    bound.left = (measures & (CUE_BIT(CUE_LENGTH) | CUE_BIT(CUE_NODES)))
                     ? length_of(reader, subject)
                     : subject;
    if (measures & CUE_BIT(CUE_SUM)) {
        bound.kind = RULE_SUM;
        bound.scope = (reader->cues & CUE_BIT(CUE_TESTS)) ? SCOPE_INPUT : SCOPE_NEAREST;
    } else if (measures & CUE_BIT(CUE_ABSOLUTE)) {
        if (!relation_ascends(bound.relation)) return;
        Rule lower = bound;
        lower.relation = relation_mirror(bound.relation);
        lower.right = formula_negated(reader->arena, bound.right);
        reader_add(reader, lower, yields);
    }
    reader_add(reader, bound, yields);
}

const Term *reader_term(const SentenceReader *reader, const Token *token) {
    if (token->kind != TOKEN_FORMULA || token->expr->kind != EXPR_VARIABLE) return NULL;
    return &reader->statement->terms.items[token->expr->variable];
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
    Cues nouns =
        CUE_BIT(CUE_LINES) | CUE_BIT(CUE_ITEMS) | CUE_BIT(CUE_CHARACTERS) | CUE_BIT(CUE_TESTS);
    Cues adjectives = CUE_BIT(CUE_NOISE) | CUE_BIT(CUE_POSITIVE) | CUE_BIT(CUE_NON_NEGATIVE) |
                      CUE_BIT(CUE_DISTINCT) | CUE_BIT(CUE_REAL) | CUE_BIT(CUE_LOWERCASE) |
                      CUE_BIT(CUE_UPPERCASE) | CUE_BIT(CUE_NON_EMPTY) | CUE_BIT(CUE_BINARY);
    if (token_at(tokens, at)->kind != TOKEN_FORMULA) return CUE_NONE;
    bool had_word = false; /* one unknown adjective is allowed: "n following lines" */
    for (size_t next = after_bounds(tokens, at + 1); next < at + MOST_TOKENS_BETWEEN; next++) {
        const Token *token = token_at(tokens, next);
        bool is_english = token->text.size && is_letter(token->text.data[0]);
        bool is_plural = is_english && str_ends(token->text, "s");
        if (token_is_cue(token, nouns))
            return is_plural || !is_english ? token->wording.cue : CUE_NONE;
        if (token_is_cue(token, CUE_BIT(CUE_STRING) | CUE_BIT(CUE_LETTERS) | CUE_BIT(CUE_DIGITS)))
            return is_plural || str_starts(token->text, "개") ? token->wording.cue : CUE_NONE;
        if (!is_english) return CUE_NONE;
        if (token_is_cue(token, adjectives)) continue;
        if (token->kind != TOKEN_WORD || had_word || is_plural) return CUE_NONE;
        had_word = true;
    }
    return CUE_NONE;
}

bool tokens_count_at(Tokens tokens, size_t at) {
    return tokens_counted_noun(tokens, at) != CUE_NONE;
}

size_t tokens_query_size(Tokens tokens, size_t at) {
    const Token *type = token_at(tokens, at), *before = token_at(tokens, at - 1);
    bool is_digit_alone = type->text.size == 1 && is_digit(type->text.data[0]);
    if (!is_digit_alone || type->used || (at > 0 && !token_is_mark(before, "\"'`:"))) return 0;
    size_t size = 1;
    while (token_at(tokens, at + size)->kind == TOKEN_FORMULA &&
           tokens.items[at + size].expr->kind == EXPR_VARIABLE)
        size++;
    const Token *after = token_at(tokens, at + size);
    return size > 1 || (at == 0 && (token_is_mark(after, ":") || str_is(after->text, "--"))) ? size
                                                                                             : 0;
}

static bool can_be_subject(const SentenceReader *reader, size_t at) {
    const Token *token = token_at(reader->tokens, at);
    if (token->kind != TOKEN_FORMULA || token->used || token_is_constant(token)) return false;
    const Term *term = reader_term(reader, token);
    if (term && !term->name.subscripts.count && subscript_is_index(term->name.base)) return false;
    const Token *next = token_at(reader->tokens, at + 1);
    bool is_adjective = token_is_mark(next, "-") && !next->spaced; /* "an n-digit number" */
    return !is_adjective && !tokens_count_at(reader->tokens, at);
}

static bool is_article(const Token *token) {
    return str_equal_folded(token->text, STR("the")) || str_is(token->text, "of");
}

Cues reader_cues_before(const SentenceReader *reader, size_t at) {
    Cues cues = 0;
    for (size_t steps = 0; at-- > 0 && steps < MOST_TOKENS_BETWEEN; steps++) {
        const Token *token = &reader->tokens.items[at];
        bool is_noun = token_is_cue(token, CUE_BIT(CUE_EACH) | CUE_BIT(CUE_STRING) |
                                               CUE_BIT(CUE_ITEMS) | CUE_BIT(CUE_CHARACTERS));
        if (token_is_cue(token, MEASURES))
            cues |= CUE_BIT(token->wording.cue);
        else if (!is_article(token) && !is_noun)
            break;
    }
    return cues;
}

/* The next member of "n, m, and k" or "the sum of n and the sum of m", in the direction `step`. */
static size_t next_in_list(const SentenceReader *reader, size_t at, size_t step) {
    bool joined = false;
    for (size_t next = at + step;; next += step) {
        const Token *token = token_at(reader->tokens, next);
        if (token_is_mark(token, ",") || token_is_cue(token, CUE_BIT(CUE_AND)))
            joined = true;
        else if (!is_article(token) && !token_is_cue(token, MEASURES))
            return joined && can_be_subject(reader, next) ? next : NOT_FOUND;
    }
}

/* Takes the list that has a member at `at` and lies in the direction `step`. */
static void take_list(SentenceReader *reader, size_t at, size_t step, Subject *subject) {
    subject->named = true;
    for (; at != NOT_FOUND; at = next_in_list(reader, at, step)) {
        PUSH(reader->arena, &subject->formulas, reader->tokens.items[at].expr);
        subject->cues |= reader_cues_before(reader, at);
    }
}

/* The place of the subject before `from`, or NOT_FOUND. `*cues` gets those on the way. */
static size_t find_before(const SentenceReader *reader, size_t from, Cues *cues) {
    size_t words = 0;
    for (size_t at = from; at-- > 0 && from - at < MOST_TOKENS_BETWEEN;) {
        const Token *token = &reader->tokens.items[at];
        if (can_be_subject(reader, at)) {
            Cues verbs = CUE_BIT(CUE_IS) | CUE_BIT(CUE_CONSISTS);
            bool is_topic = token_is_cue(token_at(reader->tokens, at + 1), verbs);
            bool is_summed = reader_cues_before(reader, at) & CUE_BIT(CUE_SUM);
            bool is_near = words <= MOST_WORDS_BETWEEN && !(*cues & CUE_BIT(CUE_ITEMS));
            bool is_sure = reader->section == SECTION_CONSTRAINTS || is_summed || is_near ||
                           (is_topic && !(*cues & CUE_BIT(CUE_EACH)));
            return is_sure ? at : NOT_FOUND;
        }
        if (token->kind == TOKEN_CUE) *cues |= CUE_BIT(token->wording.cue);
        if (!token->used && !token_is_constant(token) && tokens_count_at(reader->tokens, at) &&
            reader->section != SECTION_CONSTRAINTS && !(reader->cues & CUE_BIT(CUE_SUM)))
            return NOT_FOUND;
        words += token->kind == TOKEN_WORD;
    }
    return NOT_FOUND;
}

/* The place of the subject after `to`, or NOT_FOUND. Other bounds may stand between. */
static size_t find_after(const SentenceReader *reader, size_t to) {
    size_t words = 0;
    for (size_t at = to + 1; at < to + MOST_TOKENS_BETWEEN && words <= MOST_WORDS_BETWEEN; at++) {
        const Token *token = token_at(reader->tokens, at);
        if (can_be_subject(reader, at)) return at;
        bool ends_phrase =
            token_is_mark(token, ",") && !token_is_constant(token_at(reader->tokens, at + 1));
        if (token->kind == TOKEN_END || ends_phrase || token_is_mark(token, "()")) break;
        if (token_is_cue(token, CUE_BIT(CUE_LINES) | CUE_BIT(CUE_AND) | MEASURES)) break;
        words += token->kind == TOKEN_WORD;
    }
    return NOT_FOUND;
}

static const Expr *nameless_term(SentenceReader *reader, size_t at, Cues cues) {
    Statement *statement = reader->statement;
    Term term = {.cues = cues, .sentence = reader->index, .mentions_before = NOT_FOUND};
    if (reader->section == SECTION_INPUT) {
        term.mentions_before = 0;
        for (size_t i = 0; i < statement->mentions.count; i++) {
            const Mention *mention = &statement->mentions.items[i];
            if (statement->sentences.items[mention->sentence].section != SECTION_INPUT) break;
            if (mention->sentence < reader->index ||
                (mention->sentence == reader->index && mention->token < at))
                term.mentions_before = i + 1;
        }
    }
    PUSH(reader->arena, &statement->terms, term);
    return expr_variable(reader->arena, statement->terms.count - 1);
}

Subject reader_subject(SentenceReader *reader, size_t from, size_t to, bool may_follow) {
    Subject subject = {0};
    size_t before = find_before(reader, from, &subject.cues);
    size_t after = may_follow ? find_after(reader, to) : NOT_FOUND;
    bool is_predicate = before != NOT_FOUND && (subject.cues & CUE_BIT(CUE_IS));
    if (after != NOT_FOUND && !is_predicate) {
        subject.cues = reader_cues_before(reader, from);
        take_list(reader, after, 1, &subject);
    } else if (before != NOT_FOUND) {
        take_list(reader, before, (size_t)-1, &subject);
    } else {
        const Expr *nameless = nameless_term(reader, from, subject.cues);
        PUSH(reader->arena, &subject.formulas, nameless);
    }
    return subject;
}

/* ---- What the facts of a statement are about, and what they leave out. */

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
