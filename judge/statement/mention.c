/* Lists the names that a statement introduces, and says which of them a term means. */
#include "statement/statement.h"

#include <float.h>
#include <math.h>

typedef enum { BY_KEY, BY_BASE, BY_KEY_IN_ANY_CASE } NameMatch;

static MentionSet matching(const Statement *statement, const char *text, NameMatch match) {
    MentionSet set = 0;
    for (size_t i = 0; i < statement->mentions.count; i++) {
        const Mention *mention = &statement->mentions.items[i];
        Str own = str(match == BY_BASE ? mention->base : mention->key);
        if (match == BY_KEY_IN_ANY_CASE ? str_equal_folded(own, str(text)) : str_is(own, text))
            set |= (MentionSet)1 << i;
    }
    return set;
}

MentionSet mentions_of(Arena *arena, const Statement *statement, const Name *name) {
    if (!name->base) return 0;
    const char *key = name_key(arena, name);
    MentionSet set = matching(statement, key, BY_KEY);
    bool is_one_place = false; /* a_1 or a_(n-1), unlike a_k */
    for (size_t i = 0; i < name->subscripts.count; i++) {
        const char *subscript = name->subscripts.items[i];
        is_one_place |=
            !subscript_is_index(subscript) &&
            (!is_letter(subscript[0]) || subscript[1] || matching(statement, subscript, BY_KEY));
    }
    if (!set && !is_one_place) set = matching(statement, name->base, BY_BASE);
    return set ? set : matching(statement, key, BY_KEY_IN_ANY_CASE);
}

MentionSet mentions_of_term(Arena *arena, const Statement *statement, const Term *term) {
    MentionSet all = mentions_of(arena, statement, &term->name), near = 0;
    bool is_bracketed = token_is_mark(token_at(term->sentence->tokens, 0), "(");
    bool any_again = false;
    for (MentionSet set = all; set; set &= set - 1) {
        size_t index = (size_t)__builtin_ctzll(set);
        const Mention *mention = &statement->mentions.items[index];
        any_again |= mention->again;
        if (mention->sentence + is_bracketed == term->sentence) near |= (MentionSet)1 << index;
    }
    return any_again && near ? near : all;
}

bool name_is_index(const Statement *statement, const Name *name) {
    return name_is_place(name) && !matching(statement, name->base, BY_KEY);
}

/* i and j are values only where they stand side by side, and nothing has them as a subscript. */
static bool runs_over_places(const Statement *statement, Tokens tokens, size_t at) {
    const Token *next = token_at(tokens, at + 1);
    return statement->has_indexes || token_is_mark(next, "-'") || str_starts(next->text, "th") ||
           str_starts(next->text, "번");
}

static void add(Arena *arena, Statement *statement, Mention mention) {
    mention.least = -INFINITY;
    mention.most = INFINITY;
    mention.variable = NO_VARIABLE;
    if (statement->mentions.count < MOST_MENTIONS) PUSH(arena, &statement->mentions, mention);
}

static bool follows_name(Tokens tokens, size_t at) {
    size_t before = at - 1;
    while (token_is_mark(token_at(tokens, before), ",") ||
           token_is_cue(token_at(tokens, before), CUE_AND))
        before--;
    return token_at(tokens, before)->kind == TOKEN_FORMULA && !tokens.items[at].used &&
           !token_is_constant(&tokens.items[before]);
}

static bool is_in_query(Tokens tokens, size_t at) {
    while (token_at(tokens, at)->kind == TOKEN_FORMULA && !token_is_constant(&tokens.items[at]))
        at--;
    return tokens_query_size(tokens, at) > 0;
}

/* "The length of s" and "S의 길이" speak of s before its turn. */
static bool is_possessive(Tokens tokens, size_t at) {
    const Token *next = token_at(tokens, at + 1);
    size_t before = at - 1;
    while (token_is_cue(token_at(tokens, before), CUE_STRING) ||
           str_is(token_at(tokens, before)->text, "the") ||
           str_is(token_at(tokens, before)->text, "array"))
        before--;
    return str_is(next->text, "의") || str_is(next->text, "の") ||
           (str_is(token_at(tokens, before)->text, "of") &&
            !token_is_cue(token_at(tokens, before - 1), CUE_CONSISTS | CUE_EACH | CUE_ITEMS) &&
            !token_is_mark(next, "("));
}

/* The nm of `nm <= 10^6`. */
static bool is_product(const Statement *statement, Str text) {
    return text.size == 2 && matching(statement, (char[]){text.data[0], 0}, BY_KEY) &&
           matching(statement, (char[]){text.data[1], 0}, BY_KEY);
}

/* Whether the name at `at` takes its place among the mentions there. */
static bool is_introduced(const Statement *statement, Tokens tokens, size_t at,
                          bool is_last_chance) {
    const Token *token = &tokens.items[at], *next = token_at(tokens, at + 1);
    const Name *name = &statement->terms.items[token->expr->variable].name;
    if (str_is(str(statement->type_name), name->base)) return false;
    if (name_is_place(name) && runs_over_places(statement, tokens, at)) return false;
    if (token->used && is_product(statement, token->text)) return false;
    /* In many languages a sentence may start with a word of one letter. */
    bool may_be_word = at == 0 && token->text.size == 1 && next->kind == TOKEN_WORD &&
                       next->name.base && !tokens_counted_noun(tokens, at);
    return is_last_chance || !(may_be_word || is_possessive(tokens, at));
}

static bool is_known(Arena *arena, const Statement *statement, const Name *name, bool loosely) {
    MentionSet same_base = matching(statement, name->base, BY_BASE);
    bool is_member = same_base && statement->mentions.items[__builtin_ctzll(same_base)].indexed &&
                     !name_is_indexed(name);
    return is_member || matching(statement, name_key(arena, name), BY_KEY) ||
           (loosely && mentions_of(arena, statement, name));
}

/* `mention` has the place of a lone name, and what its sentence has said so far. */
static void collect_name(Arena *arena, Statement *statement, Mention mention, bool only_new) {
    Tokens tokens = mention.sentence->tokens;
    size_t at = mention.token;
    const Token *token = &tokens.items[at];
    const Name *name = &token_term(statement, token)->name;
    mention.key = name_key(arena, name);
    mention.base = name->base;
    mention.indexed = name_is_indexed(name);
    mention.is_string =
        token_is_cue(token_at(tokens, at - 1), CUE_STRING) && !tokens_counted_noun(tokens, at);
    mention.follows = follows_name(tokens, at);

    bool is_in_prose = !only_new && !token->used;
    mention.again = is_known(arena, statement, name, !is_in_prose);
    bool is_query = is_in_prose && is_in_query(tokens, at);
    if (is_query || (!mention.again && is_introduced(statement, tokens, at, only_new)))
        add(arena, statement, mention);
}

static void collect_in_sentence(Arena *arena, Statement *statement, const Sentence *sentence,
                                bool only_new) {
    Tokens tokens = sentence->tokens;
    Mention context = {.sentence = sentence};
    for (size_t at = 0; at < tokens.count && statement->mentions.count < MOST_MENTIONS; at++) {
        const Token *token = &tokens.items[at];
        context.token = at;
        context.in_test |=
            token_is_cue(token, CUE_TESTS) && token_is_cue(token_at(tokens, at - 1), CUE_EACH);
        if (token->kind != TOKEN_FORMULA || token_is_constant(token)) continue;
        if (token->expr->kind == EXPR_VARIABLE) collect_name(arena, statement, context, only_new);
        if (!tokens_counted_noun(tokens, at)) continue;
        if (!only_new) PUSH(arena, &statement->counts, token->expr);
        context.is_counted = true;
        const char *key = name_key(arena, &statement_first_term(statement, token->expr)->name);
        for (MentionSet set = matching(statement, key, BY_KEY); set; set &= set - 1)
            statement->mentions.items[__builtin_ctzll(set)].is_count = true;
    }
}

static void collect_in_block(Arena *arena, Statement *statement, Block block) {
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        collect_in_block(arena, statement, node->body);
        for (size_t j = 0; j < node->items.count; j++) {
            const Item *item = &node->items.items[j];
            if (item->word) continue;
            const char *key = statement->block->variables.items[item->variable].name;
            Mention mention = {.key = key,
                               .sentence = statement->sentences.items,
                               .base = str_copy(arena, str_slice(str(key), 0, 1)),
                               .indexed = item->count != NULL,
                               .follows = j > 0,
                               .again = matching(statement, key, BY_KEY) != 0};
            add(arena, statement, mention);
        }
    }
}

void mentions_collect(Arena *arena, Statement *statement) {
    const InputSpec *block = statement->block;
    if (block) collect_in_block(arena, statement, block->layout);
    for (Section section = SECTION_INPUT; section <= SECTION_CONSTRAINTS; section++) {
        bool only_new = block || section == SECTION_CONSTRAINTS;
        for (size_t i = 0; i < statement->sentences.count; i++)
            if (statement->sentences.items[i].section == section)
                collect_in_sentence(arena, statement, &statement->sentences.items[i], only_new);
    }
}

static void note_fact(Mention *mention, const Rule *rule, const Term *term, Cues cues) {
    mention->has_facts = true;
    if (rule->kind == RULE_ALPHABET) mention->is_string |= !rule->words.count && !rule->guessed;
    if (rule->kind != RULE_COMPARE || rule->relation == RELATION_UNEQUAL) return;
    bool is_upper = relation_ascends(rule->relation);
    /* `|x| <= 9` may be an absolute value, but `1 <= |x|` is a length. */
    mention->is_string |= term->bars && !is_upper &&
                          !(expr_is_constant(rule->right) && formula_value(rule->right) <= 0);
    mention->has_digits |= term->name.length && (cues & (CUE_DIGITS | CUE_CHARACTERS | CUE_STRING));
    if (!expr_is_constant(rule->right) || term->bars || term->name.length) return;
    double bound = fmin(formula_value(rule->right), DBL_MAX);
    if (is_upper)
        mention->most = fmin(mention->most, bound);
    else if (rule->relation != RELATION_EQUAL)
        mention->least = fmax(mention->least, bound);
}

void mentions_note_facts(Arena *arena, Statement *statement) {
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Fact *fact = &statement->facts.items[i];
        bool has_subject = fact->rule.subject_count || statement_term(statement, fact->rule.left);
        if (!has_subject || fact->is_sign || fact->sentence->section == SECTION_STORY) continue;
        const Term *term = fact_subject(statement, fact);
        for (MentionSet set = mentions_of_term(arena, statement, term); set; set &= set - 1)
            note_fact(&statement->mentions.items[__builtin_ctzll(set)], &fact->rule, term,
                      fact->sentence->cues);
    }
}
