/* Tells the names of values from the words around them. */
#include "statement/names.h"

enum { MOST_NAMES = 200 }; /* far more than any statement has; it keeps the work linear */

/* Words that stand next to a comparison without being part of it. */
static const char NEVER_NAMES[] = "of by as on be it at so th the for with that where min max len";
/* After "a", these show that it is no article. */
static const char AFTER_NAMES[] = "of has have will must does denotes denoting contains describes "
                                  "which where such satisfying with";

static bool is_foreign_word(const Token *token) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_CUE) &&
           !is_letter(token->text.data[0]);
}

static bool is_formula_sign(const Token *token) {
    return token->kind == TOKEN_RELATION || token_is_mark(token, ",+-*/|()[]");
}

/* "0 <= low, high <= 9", but not "where n <= 9" or "a length <= 9". */
static bool is_compared(Tokens tokens, size_t at, bool in_chain) {
    const Token *token = &tokens.items[at];
    const Token *before = token_at(tokens, at - 1), *after = token_at(tokens, at + 1);
    bool is_call = token_is_mark(after, "(") && !after->spaced && token->kind == TOKEN_CUE;
    if (is_call || (!in_chain && after->kind != TOKEN_RELATION)) return false;
    bool looks_like_name =
        token->text.size <= 2 || to_lower(token->text.data[1]) != token->text.data[1];
    if (token->kind == TOKEN_WORD && looks_like_name) return true;
    bool starts = token->starts_line || is_formula_sign(before);
    bool ends = after->starts_line || is_formula_sign(after);
    return starts && ends && (token->kind == TOKEN_WORD || in_chain);
}

void names_collect(Arena *arena, Tokens tokens, Words *names) {
    bool in_chain = false;
    for (size_t at = 0; at < tokens.count && names->count < MOST_NAMES; at++) {
        const Token *token = &tokens.items[at];
        in_chain = token->kind == TOKEN_RELATION || (in_chain && !token->starts_line);
        bool is_used_as_name = token->name.base && is_compared(tokens, at, in_chain) &&
                               !str_has_word(str(NEVER_NAMES), token->name.base);
        if (token->kind == TOKEN_NAME || is_used_as_name) {
            words_add_new(arena, names, token->name.base);
        } else if (token->kind != TOKEN_RELATION && token->kind != TOKEN_NUMBER &&
                   !token_is_mark(token, ",+-*/[")) {
            in_chain = false;
        }
    }
}

static bool is_english_word(Arena *arena, Tokens tokens, size_t at) {
    const Token *token = &tokens.items[at], *next = token_at(tokens, at + 1);
    const Token *before = token_at(tokens, at - 1);
    if (token_is_mark(before, "'") && !token->spaced) return true; /* the s of "it's" */
    if (str_is(token->text, "e") || str_is(token->text, "g"))      /* i.e. and e.g. */
        return (token_is_mark(before, ".") && !token->spaced) ||
               str_is(token_at(tokens, at + 2)->text, "g");
    if (!str_has_word(STR("a A I"), token->name.base) || next->starts_line || is_foreign_word(next))
        return false;
    if (next->kind == TOKEN_NUMBER || next->kind == TOKEN_QUOTED) return true;
    if (next->kind == TOKEN_CUE)
        return !token_is_cue(next, CUE_BIT(CUE_IS) | CUE_BIT(CUE_AND) | CUE_BIT(CUE_OR) |
                                       CUE_BIT(CUE_TO) | CUE_BIT(CUE_CONSISTS));
    return next->kind == TOKEN_WORD && next->text.size > 1 &&
           !str_has_word(str(AFTER_NAMES), str_copy(arena, next->text));
}

void names_mark(Arena *arena, Tokens tokens, Words names) {
    for (size_t at = 0; at < tokens.count; at++) {
        Token *token = &tokens.items[at];
        if (!token->name.base || token->kind == TOKEN_NAME) continue;
        bool is_name = token->text.size == 1 ? !is_english_word(arena, tokens, at)
                                             : words_contain(names, token->name.base);
        if (is_name) token->kind = TOKEN_NAME;
    }
}

const char *name_key(Arena *arena, const Name *name) {
    const char *key = name->base;
    for (size_t i = 0; i < name->subscripts.count; i++)
        if (!subscript_is_index(name->subscripts.items[i]))
            key = str_format(arena, "%s%s", key, name->subscripts.items[i]);
    return key;
}

bool name_is_indexed(const Name *name) {
    for (size_t i = 0; i < name->subscripts.count; i++)
        if (subscript_is_index(name->subscripts.items[i])) return true;
    return false;
}
