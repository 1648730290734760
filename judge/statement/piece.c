/* Cuts a sentence into its phrases, and settles those whose meaning depends on their neighbours. */
#include "statement/clause.h"

#include <string.h>

/* ---- The capitals that stand for whole tokens in a pattern. */

static bool is_index(const SentenceReader *reader, const Token *token) {
    const Term *term = token_term(reader->statement, token);
    return term && name_is_index(reader->statement, &term->name);
}

/* Whether the comparisons from `at` on have an i, and no a_i. */
static bool names_only_places(const SentenceReader *reader, size_t at) {
    bool has_index = false;
    for (; token_at(reader->tokens, at)->used; at++) {
        const Term *term = token_term(reader->statement, &reader->tokens.items[at]);
        if (term && term->name.subscripts.count) return false;
        has_index |= is_index(reader, &reader->tokens.items[at]);
    }
    return has_index;
}

/* The UP of "s is UP or DOWN", which needs no quotes. */
static bool is_shouted(const Token *token) {
    for (size_t i = 0; i < token->text.size; i++)
        if (to_lower(token->text.data[i]) == token->text.data[i]) return false;
    return token->text.size > 1;
}

/* The # and . of "s is # or .", likewise. */
static bool is_listed_sign(Tokens tokens, size_t at) {
    return token_is_mark(&tokens.items[at], "#.@") && tokens.items[at].spaced &&
           (token_is_cue(token_at(tokens, at - 1), CUE_OR) ||
            token_is_cue(token_at(tokens, at + 1), CUE_OR));
}

/* The "query" of a format block's query_1 is an ordinary word in the prose. */
static bool is_placeholder(const SentenceReader *reader, const Token *token) {
    const Term *term = token_term(reader->statement, token);
    const InputSpec *block = reader->statement->block;
    return term && block && !term->name.subscripts.count && token->text.size > LONGEST_NAME &&
           spec_find_variable(block, token->text) == NO_VARIABLE;
}

/* The t of "if t = 1". */
static bool is_row_type(const SentenceReader *reader, size_t at) {
    const Term *term = token_term(reader->statement, &reader->tokens.items[at]);
    return term && str_is(str(reader->statement->type_name), term->name.base) &&
           str_is(token_at(reader->tokens, at + 1)->text, "=");
}

static char slot_of(const SentenceReader *reader, size_t at) {
    const Token *token = &reader->tokens.items[at];
    bool lists_words = reader->sentence->cues & (CUE_OR | CUE_CONSISTS);
    if (token->used && token_at(reader->tokens, at - 1)->used) return SLOT_NOTHING;
    if (token->used) return names_only_places(reader, at) ? 'P' : 'R';
    if (token->kind == TOKEN_ELLIPSIS) return 'E';
    if (token->kind == TOKEN_QUOTED || is_listed_sign(reader->tokens, at)) return 'Q';
    bool is_plural = str_is(token->text, "s") && !token->spaced &&
                     token_at(reader->tokens, at - 1)->kind == TOKEN_QUOTED;
    if (is_plural || is_placeholder(reader, token)) return SLOT_TEXT;
    if (token->kind != TOKEN_FORMULA && token->expr) return 'X';
    if (token->kind != TOKEN_FORMULA) return lists_words && is_shouted(token) ? 'Q' : SLOT_TEXT;
    if (tokens_counted_noun(reader->tokens, at)) return 'C';
    if (token_is_constant(token)) return 'K';
    if (is_row_type(reader, at)) return 'T';
    return is_index(reader, token) ? 'I' : 'N';
}

/* ---- Scanning. */

bool piece_is(Pieces pieces, size_t at, Parts parts) {
    return at < pieces.count && (parts & pieces.items[at].part);
}

size_t pieces_find(Pieces pieces, Parts parts) {
    size_t at = 0;
    while (at < pieces.count && !piece_is(pieces, at, parts)) at++;
    return at;
}

static Piece piece_at(Arena *arena, Symbols symbols, size_t at) {
    size_t size = 0;
    Piece piece = {.phrase = phrase_at(symbols, at, &size), .is_latin = true};
    if (!size) {
        do size++;
        while (at + size < symbols.count && symbol_is_latin(symbols.items[at + size].code) &&
               !symbols.items[at + size].starts_word);
    }
    piece.part = piece.phrase.part;
    piece.symbols = (Symbols){symbols.items + at, size, 0};
    piece.token = symbols.items[at].origin;
    piece.end = symbols.items[at + size - 1].origin + 1;
    for (const Symbol *symbol = &symbols.items[at]; symbol < &symbols.items[at + size]; symbol++) {
        piece.is_latin &= symbol->code < 128;
        if (symbol->code < 128 && strchr("NKCIQ", symbol->code))
            PUSH(arena, &piece.operands, symbol->origin);
    }
    return piece;
}

/* A Korean word may contain another by chance, as 소수점 does. Only endings may be joined to it. */
static bool is_inside_unknown_word(Pieces pieces, size_t at) {
    Parts unknown = PART_UNKNOWN;
    if (pieces.items[at].part < PART_MEASURE) return false;
    return (piece_is(pieces, at - 1, unknown) && !pieces.items[at].symbols.items[0].starts_word) ||
           (piece_is(pieces, at + 1, unknown) &&
            !pieces.items[at + 1].symbols.items[0].starts_word);
}

static Pieces scan(const SentenceReader *reader) {
    char *slots = NEW(reader->arena, char, reader->tokens.count);
    for (size_t at = 0; at < reader->tokens.count; at++) slots[at] = slot_of(reader, at);
    Symbols symbols = tokens_spell(reader->arena, reader->tokens, slots);
    Pieces all = {0}, kept = {0};
    for (size_t at = 0; at < symbols.count; at += all.items[all.count - 1].symbols.count)
        PUSH(reader->arena, &all, piece_at(reader->arena, symbols, at));
    for (size_t at = 0; at < all.count; at++) {
        Piece piece = all.items[at];
        if (is_inside_unknown_word(all, at)) piece.part = PART_UNKNOWN;
        if (piece.part != PART_FILLER) PUSH(reader->arena, &kept, piece);
    }
    return kept;
}

/* ---- Settling. */

static const Parts CHOICES = PART_VALUE | PART_SYMBOLS;

/* The A and B of "consists of A and B", which look like names. */
static bool is_listed_letter(const SentenceReader *reader, Pieces pieces, size_t at) {
    const Piece *piece = &pieces.items[at];
    for (size_t i = piece->token; i < piece->end; i++)
        if (reader->tokens.items[i].kind == TOKEN_FORMULA && reader->tokens.items[i].text.size > 1)
            return false;
    Parts verbs = PART_CONSISTS | PART_MADE_OF;
    bool is_list = piece->end > piece->token + 1;
    if (piece_is(pieces, at - 1, PART_OR) || piece_is(pieces, at + 1, PART_OR))
        return pieces_find(pieces, PART_IS | verbs) < at;
    if (piece_is(pieces, at + 1, verbs) && !piece[1].is_latin) return is_list;
    return is_list && piece_is(pieces, at - 1, verbs | PART_SYMBOLS) && piece[-1].is_latin;
}

/* Whether the piece at `at` stands between two choices, as in "digits (0-9), or dots". */
static bool joins_choices(Pieces pieces, size_t at) {
    return piece_is(pieces, at - 1, CHOICES) && piece_is(pieces, at + 1, CHOICES);
}

static void mark_gloss(Pieces pieces) {
    size_t codes = 0, clause = 0;
    for (size_t at = 0; at < pieces.count; at++) codes += pieces.items[at].part == PART_CODE;
    for (size_t at = 0; at < pieces.count; at++) {
        const Piece *piece = &pieces.items[at];
        if (piece->part == PART_GIVES) clause = at + 1;
        if (piece->part != PART_EXPLAINS && (piece->part != PART_CODE || codes < 2)) continue;
        bool looks_back = piece->part == PART_EXPLAINS && !piece->is_latin;
        for (size_t i = looks_back ? clause : at; i < (looks_back ? at + 1 : pieces.count); i++)
            pieces.items[i].is_gloss = true;
    }
}

Pieces pieces_read(const SentenceReader *reader) {
    Pieces pieces = scan(reader);
    for (size_t at = 0; at < pieces.count; at++)
        if (pieces.items[at].part == PART_NAMES && is_listed_letter(reader, pieces, at))
            pieces.items[at].part = PART_VALUE;
    for (size_t at = 0; at < pieces.count; at++) {
        Part *part = &pieces.items[at].part;
        if (*part == PART_OR) *part = joins_choices(pieces, at) ? PART_FILLER : PART_HEDGE;
        if (*part == PART_JOINT && joins_choices(pieces, at)) *part = PART_FILLER;
    }
    for (size_t at = 0; at < pieces.count; at++)
        if (pieces.items[at].part == PART_VALUE && piece_is(pieces, at + 1, PART_EXPLAINS))
            pieces.items[at].part = PART_CODE;
    if (!reader->sentence->is_promise) mark_gloss(pieces);
    return pieces;
}
