/* Reads the words of a sentence, clause by clause, and decides whether all of it is understood.
 *
 * A clause has a subject, and predicates that each give a fact about it. The order of the words
 * hardly matters, so one reader serves all languages. What matters is that no word is left over. */
#include "statement/statement.h"

#include <string.h>

typedef struct {
    Phrase phrase;
    Part part;
    Symbols symbols;
    LIST(Token *) operands; /* its formulas and quoted words */
    size_t token, end;      /* its first token, and the one after its last */
    bool is_latin;          /* in Korean and Japanese, a verb comes last */
    bool is_gloss;          /* it is in the part that says what values stand for */
} Piece;

/* A part of a list of pieces has the same type. */
typedef LIST(Piece) Pieces;

/* Whether the piece at `at` is one of these. Any `at` will do, even one that has wrapped around. */
static bool piece_is(Pieces pieces, size_t at, Parts parts) {
    return at < pieces.count && (parts & pieces.items[at].part);
}

/* The place of the first piece that is one of these; or the count. */
static size_t pieces_find(Pieces pieces, Parts parts) {
    size_t at = 0;
    while (at < pieces.count && !piece_is(pieces, at, parts)) at++;
    return at;
}

static bool pieces_have(Pieces pieces, Parts parts) {
    return pieces_find(pieces, parts) < pieces.count;
}

static Pieces pieces_between(Pieces pieces, size_t from, size_t to) {
    return (Pieces){pieces.items + from, to - from, 0};
}

/* ---- Cuts a sentence into its phrases. In a pattern, capitals stand for whole tokens. */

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
    if (token->used && token_at(reader->tokens, at - 1)->used) return SLOT_NOTHING;
    if (token->used) return names_only_places(reader, at) ? 'P' : 'R';
    if (token->kind == TOKEN_ELLIPSIS) return 'E';
    if (token->kind == TOKEN_QUOTED || is_listed_sign(reader->tokens, at)) return 'Q';
    bool is_plural = str_is(token->text, "s") && !token->spaced &&
                     token_at(reader->tokens, at - 1)->kind == TOKEN_QUOTED;
    if (is_plural || is_placeholder(reader, token)) return SLOT_TEXT;
    if (token->kind != TOKEN_FORMULA && token->expr) return 'X';
    bool lists_words = reader->sentence->cues & (CUE_OR | CUE_CONSISTS);
    if (token->kind != TOKEN_FORMULA) return lists_words && is_shouted(token) ? 'Q' : SLOT_TEXT;
    if (tokens_counted_noun(reader->tokens, at)) return 'C';
    if (token_is_constant(token)) return 'K';
    if (is_row_type(reader, at)) return 'T';
    return is_index(reader, token) ? 'I' : 'N';
}

static Piece piece_at(const SentenceReader *reader, Symbols symbols, size_t at) {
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
            PUSH(reader->arena, &piece.operands, &reader->tokens.items[symbol->origin]);
    }
    return piece;
}

/* A Korean word may contain another by chance, as 소수점 does. Only endings may be joined to it. */
static bool is_inside_unknown_word(Pieces pieces, size_t at) {
    if (pieces.items[at].part < PART_MEASURE) return false;
    return (piece_is(pieces, at - 1, PART_UNKNOWN) &&
            !pieces.items[at].symbols.items[0].starts_word) ||
           (piece_is(pieces, at + 1, PART_UNKNOWN) &&
            !pieces.items[at + 1].symbols.items[0].starts_word);
}

static Pieces scan(const SentenceReader *reader) {
    char *slots = NEW(reader->arena, char, reader->tokens.count);
    for (size_t at = 0; at < reader->tokens.count; at++) slots[at] = slot_of(reader, at);
    Symbols symbols = tokens_spell(reader->arena, reader->tokens, slots);
    Pieces all = {0}, kept = {0};
    for (size_t at = 0; at < symbols.count; at += all.items[all.count - 1].symbols.count)
        PUSH(reader->arena, &all, piece_at(reader, symbols, at));
    for (size_t at = 0; at < all.count; at++) {
        Piece piece = all.items[at];
        if (is_inside_unknown_word(all, at)) piece.part = PART_UNKNOWN;
        if (piece.part != PART_FILLER) PUSH(reader->arena, &kept, piece);
    }
    return kept;
}

/* ---- Settles the phrases whose meaning depends on their neighbours. */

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

/* All but the fillers. */
static Pieces pieces_read(const SentenceReader *reader) {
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

/* ---- Operands and subjects. */

static const Parts VERBS = PART_IS | PART_CONSISTS;
static const Parts NAMES = PART_NAMES | PART_TUPLE;
static const Parts CHAINS = PART_CHAIN | PART_BOUNDS;
static const Parts LIMITS = PART_LIMIT | PART_RANGE;
static const Parts PREDICATES = ~(Parts)(PART_LIMIT - 1);
static const Parts DESCRIPTIONS = PART_UNKNOWN | PART_QUANTITY;
static const Parts HEDGES = PART_HEDGE | PART_CODE;

typedef enum {
    MANNER_STRICT,     /* "n is a prime": a word that we do not know may limit the input */
    MANNER_INTRODUCES, /* "the line contains the price p": it only describes the value */
    MANNER_HINTS,      /* a story or a gloss, which gives guesses and raises no question */
} Manner;

typedef LIST(const Expr *) Formulas;

typedef struct {
    Formulas formulas; /* none, if it has no name */
    bool is_tuple;
    bool is_quantity;    /* "the number of tests" */
    Cues measures;       /* "the sum of" */
    const Phrase *place; /* "the last element of"; or NULL */
    Cues cues;           /* of its words */
} Subject;

typedef struct {
    SentenceReader *reader;
    Pieces pieces;
    Manner manner;
    Subject subject;
    size_t verb;   /* its place, or the count of the pieces */
    bool is_vague; /* it has words that we do not know */
    bool failed;
} Clause;

/* The piece's operand number `which`; a TOKEN_END if it has no such operand. */
static const Token *operand_of(const Piece *piece, size_t which) {
    return which < piece->operands.count ? piece->operands.items[which] : token_at((Tokens){0}, 0);
}

/* The n of "length n" and of "the length of s is n", at `at`; but not the s. */
static bool is_equated(const Clause *clause, size_t at) {
    Pieces pieces = clause->pieces;
    const Piece *piece = &pieces.items[at];
    if (!piece_is(pieces, at, PART_NAMES | PART_VALUE) || piece->end != piece->token + 1 ||
        !operand_of(piece, 0)->expr)
        return false;
    if (piece_is(pieces, at - 1, PART_MEASURE))
        return piece[-1].phrase.measure == CUE_LENGTH &&
               (clause->reader->sentence->cues & CUE_STRING || at > clause->verb);
    bool is_last = at + 1 == pieces.count || piece[1].part == PART_NOUN;
    return is_last && at == clause->verb + 1 && pieces.items[clause->verb].part == PART_IS &&
           pieces_find(pieces, NAMES | PART_MEASURE) < clause->verb;
}

/* Whether the names at `at` are the subject, and not a part of it: "the product of a and b". */
static bool names_stand_alone(const Clause *clause, size_t at) {
    Pieces pieces = clause->pieces;
    if (piece_is(pieces, at - 1, PART_OF) &&
        pieces_have(pieces_between(pieces, 0, at), DESCRIPTIONS))
        return false;
    return clause->manner != MANNER_STRICT || at > clause->verb ||
           !pieces_have(pieces_between(pieces, at, clause->verb), DESCRIPTIONS);
}

static void add_names(Clause *clause, size_t at) {
    const Piece *piece = &clause->pieces.items[at];
    Subject *subject = &clause->subject;
    bool is_second = subject->formulas.count > 0 &&
                     !pieces_have(pieces_between(clause->pieces, 0, at), PART_JOINT);
    clause->failed |=
        pieces_have(clause->pieces, PREDICATES) && (is_second || !names_stand_alone(clause, at));
    subject->is_tuple = piece->part == PART_TUPLE;
    for (size_t i = 0; i < piece->operands.count; i++)
        PUSH(clause->reader->arena, &subject->formulas, operand_of(piece, i)->expr);
}

/* A clause that names nothing goes on about `previous`: "n is even and at most 9". */
static void find_subject(Clause *clause, Subject previous) {
    Pieces pieces = clause->pieces;
    Subject *subject = &clause->subject;
    bool has_verb = clause->verb < pieces.count;
    for (size_t at = 0; at < pieces.count; at++) {
        const Piece *piece = &pieces.items[at];
        if (piece_is(pieces, at, NAMES) && !is_equated(clause, at)) add_names(clause, at);
        if (at > clause->verb) continue;
        subject->is_quantity |= piece->part == PART_QUANTITY;
        if (piece->part != PART_MEASURE) continue;
        subject->measures |= piece->phrase.measure;
        if (!piece->phrase.measure) subject->place = &piece->phrase;
    }
    size_t end = pieces.items[MIN(clause->verb, pieces.count - 1)].end;
    for (size_t at = pieces.items[0].token - 1; at + 1 <= end; at++)
        if (token_at(clause->reader->tokens, at)->kind == TOKEN_CUE)
            subject->cues |= clause->reader->tokens.items[at].cue;

    Parts own =
        has_verb ? DESCRIPTIONS | PART_NOUN | PART_LINE : PART_COUNT | PART_LINE | PART_GIVES;
    bool is_new = pieces_have(pieces_between(pieces, 0, clause->verb), own) ||
                  (!has_verb && clause->manner == MANNER_INTRODUCES && pieces.items[0].is_latin &&
                   pieces_have(pieces, PART_NOUN));
    if (subject->formulas.count || is_new) return;
    if (subject->measures) previous.measures = subject->measures;
    if (!subject->place) *subject = previous;
}

/* The formulas of the subject; or one new term with no name. */
static Formulas subject_formulas(Clause *clause, bool counts_things) {
    SentenceReader *reader = clause->reader;
    Formulas formulas = clause->subject.formulas;
    if (formulas.count) return formulas;
    Term term = {.cues = clause->subject.cues | clause->subject.measures,
                 .sentence = reader->sentence,
                 .token = reader->next.token,
                 .counts_things = counts_things || clause->subject.is_quantity};
    PUSH(reader->arena, &formulas, terms_add(reader->arena, &reader->statement->terms, term));
    return formulas;
}

/* ---- Predicates on numbers. */

/* Those of the subject, and the "of length" that comes last before the piece. */
static Cues measures_at(const Clause *clause, const Piece *piece) {
    while (piece > clause->pieces.items && piece->part != PART_MEASURE) piece--;
    return clause->subject.measures | (piece->part == PART_MEASURE ? piece->phrase.measure : 0);
}

static bool counts_characters(Tokens tokens, const Token *token) {
    size_t at = (size_t)(token - tokens.items);
    Cue noun = tokens_counted_noun(tokens, at);
    return (noun & (CUE_CHARACTERS | CUE_LETTERS | CUE_DIGITS)) ||
           (noun == CUE_ITEMS && token_is_cue(token_at(tokens, at + 3), CUE_LETTERS));
}

/* Compares the subject with the operand. The last operand may have a unit: "9 letters". */
static void add_bound(Clause *clause, const Piece *piece, Relation relation, Token *operand) {
    const Token *last = operand_of(piece, piece->operands.count - 1);
    SentenceReader *reader = clause->reader;
    Cues measures = measures_at(clause, piece);
    bool is_named = clause->subject.formulas.count > 0;
    bool is_of_length = counts_characters(reader->tokens, last);
    bool counts_things =
        !is_of_length &&
        tokens_counted_noun(reader->tokens, (size_t)(last - reader->tokens.items)) &&
        !(measures & CUE_LENGTH);
    /* "At most 9 lines" limits some size. "At least 2 edges leave u" is a rule of another kind. */
    if (clause->subject.place || (counts_things && is_named && piece->is_latin) ||
        (counts_things && piece->part == PART_LIMIT && !relation_ascends(relation))) {
        clause->failed = true;
        return;
    }
    Rule bound = rule_compare(NULL, relation, operand->expr);
    bound.guessed =
        clause->is_vague && is_named && piece->part == PART_LIMIT && !expr_is_constant(bound.right);
    operand->used = true;
    if (is_of_length) measures |= CUE_LENGTH;
    Formulas formulas = subject_formulas(clause, counts_things);
    for (size_t i = 0; i < formulas.count; i++)
        reader_add_bound(reader, formulas.items[i], measures, bound);
}

static void add_sign(Clause *clause, const Piece *piece) {
    SentenceReader *reader = clause->reader;
    Cues measures = clause->verb < clause->pieces.count ? clause->subject.measures : 0;
    measures &= ~(Cues)CUE_ABSOLUTE; /* "an integer whose absolute value is at most" */
    if (piece->phrase.measure) measures = piece->phrase.measure;
    Rule bound = rule_compare(NULL, piece->phrase.rule.relation, expr_number(reader->arena, 0));
    reader->next.is_sign = true;
    Formulas formulas = subject_formulas(clause, false);
    for (size_t i = 0; i < formulas.count; i++)
        reader_add_bound(reader, formulas.items[i], measures, bound);
    reader->next.is_sign = false;
}

static void add_remainder(Clause *clause, const Piece *piece) {
    SentenceReader *reader = clause->reader;
    Arena *arena = reader->arena;
    const Expr *divisor = operand_of(piece, 0)->expr;
    Cues measures = measures_at(clause, piece);
    clause->failed |= clause->subject.place || (measures & CUE_SUM);
    Formulas formulas = subject_formulas(clause, false);
    for (size_t i = 0; i < formulas.count && !clause->failed; i++) {
        const Expr *value = formulas.items[i];
        if (measures & CUE_LENGTH) value = reader_length_of(reader, value);
        value =
            expr_binary(arena, EXPR_REMAINDER, value, divisor ? divisor : expr_number(arena, 2));
        Rule rule = rule_compare(value, piece->phrase.rule.relation,
                                 expr_number(arena, piece->phrase.remainder));
        rule.guessed = clause->is_vague || !clause->subject.formulas.count;
        reader_add(reader, rule);
    }
}

static void add_same_lengths(Clause *clause, const Piece *piece) {
    Formulas formulas = clause->subject.formulas;
    clause->failed |=
        formulas.count < 2 || !(piece->phrase.measure || (clause->subject.measures & CUE_LENGTH));
    for (size_t i = 1; i < formulas.count && !clause->failed; i++) {
        const Expr *other = reader_length_of(clause->reader, formulas.items[i - 1]);
        reader_add_bound(clause->reader, formulas.items[i], CUE_LENGTH,
                         rule_compare(NULL, RELATION_EQUAL, other));
    }
}

/* ---- Predicates on lists and strings. */

static void add_for_each(Clause *clause, Rule rule) {
    Formulas formulas = subject_formulas(clause, false);
    for (size_t i = 0; i < formulas.count; i++) {
        clause->failed |= formulas.items[i]->kind != EXPR_VARIABLE;
        rule.subjects[0] = formulas.items[i]->variable;
        rule.subject_count = 1;
        if (!clause->failed) reader_add(clause->reader, rule);
    }
}

/* Tuples differ as wholes. "a and b differ" is about each two of them, unless they are arrays. */
static void add_distinct(Clause *clause, Rule rule) {
    SentenceReader *reader = clause->reader;
    Formulas formulas = clause->subject.formulas;
    bool has_run = false;
    for (size_t i = 0; i < formulas.count; i++) {
        const Expr *formula = formulas.items[i];
        clause->failed |= formula->kind != EXPR_VARIABLE;
        has_run |= !clause->failed && reader->statement->terms.items[formula->variable].joint;
        if (i < MOST_SUBJECTS) rule.subjects[rule.subject_count++] = formula->variable;
    }
    clause->failed |= has_run && formulas.count > 1; /* each list, or all of them together? */
    if (clause->failed) return;
    if (clause->subject.is_tuple) {
        reader_add(reader, rule);
        return;
    }
    if (formulas.count < 2) add_for_each(clause, rule);
    for (size_t i = 0; i < formulas.count; i++) {
        for (size_t j = 0; j < i; j++) {
            Rule pair = rule_compare(formulas.items[i], RELATION_UNEQUAL, formulas.items[j]);
            pair.guessed = rule.guessed;
            reader_add(reader, pair);
        }
    }
}

/* Gives a rule about cells its symbol and its number; the subject's type picks one later. */
static void set_cell(Clause *clause, Rule *rule, const Token *token) {
    if (token->text.size == 1) rule->symbols = str_copy(clause->reader->arena, token->text);
    if (token_is_constant(token)) rule->value = token->expr;
    clause->failed |= !rule->symbols && !rule->value;
}

/* "exactly one 'S'", "0 occurs k times" */
static void set_count(Clause *clause, Rule *rule, const Piece *piece) {
    bool cell_is_last = operand_of(piece, 1)->kind != TOKEN_END && !operand_of(piece, 1)->expr;
    set_cell(clause, rule, operand_of(piece, cell_is_last));
    rule->right = operand_of(piece, !cell_is_last)->expr;
    if (!rule->right)
        rule->right = expr_number(clause->reader->arena, phrase_spelled_number(piece->symbols));
    if (!clause->subject.formulas.count) rule->scope = SCOPE_ROWS;
}

static void add_rule(Clause *clause, const Piece *piece) {
    SentenceReader *reader = clause->reader;
    Rule rule = piece->phrase.rule;
    if (rule.kind == RULE_GRAPH) { /* in prose, "connected" may be said of anything */
        reader->next.is_hint |= clause->manner == MANNER_INTRODUCES;
        rule.guessed |= clause->is_vague || clause->manner != MANNER_STRICT;
        reader_add(reader, rule);
        return;
    }
    rule.guessed |= clause->is_vague || !clause->subject.formulas.count;
    clause->failed |=
        clause->verb < clause->pieces.count && (clause->subject.measures || clause->subject.place);
    if (rule.kind == RULE_COUNT) set_count(clause, &rule, piece);
    if (rule.kind == RULE_CELLS && !rule.symbols) set_cell(clause, &rule, operand_of(piece, 0));
    (rule.kind == RULE_DISTINCT ? add_distinct : add_for_each)(clause, rule);
}

/* ---- What strings are made of, and which few values something may have. */

typedef struct {
    bool has[128];
    Words words;     /* the values that are listed one by one */
    bool has_ranges; /* "a" to "z": the words are not all that there is */
} Choices;

static void add_range(Choices *choices, char first, char last) {
    for (int symbol = (unsigned char)first; symbol <= (unsigned char)last && symbol < 127; symbol++)
        choices->has[symbol] = symbol >= ' ';
    choices->has_ranges |= first != last;
}

static void add_values(const Clause *clause, const Piece *piece, Choices *choices) {
    Arena *arena = clause->reader->arena;
    for (size_t at = 0; at < piece->operands.count; at++) {
        Str text = operand_of(piece, at)->text;
        if (!text.size) continue;
        words_add_new(arena, &choices->words, str_copy(arena, text));
        Str last = operand_of(piece, at + 1)->text;
        if (piece->part == PART_SYMBOLS && last.size == 1)
            add_range(choices, text.data[0], last.data[0]);
        else if (text.size == 1 || !(is_letter(text.data[0]) || is_digit(text.data[text.size - 1])))
            for (size_t i = 0; i < text.size; i++) add_range(choices, text.data[i], text.data[i]);
    }
}

/* A class adds nothing to its own members: "the letters 'a' and 'b'", "binary digits". */
static void add_class(Choices *choices, const char *ranges) {
    for (const char *range = ranges; *range; range += 2)
        for (int symbol = (unsigned char)range[0]; symbol <= range[1]; symbol++)
            if (choices->has[symbol]) return;
    for (; *ranges; ranges += 2) add_range(choices, ranges[0], ranges[1]);
    choices->has_ranges = true;
}

/* The alphabet of all the pieces that are one of `parts`. */
static Rule alphabet_of(const Clause *clause, Pieces pieces, Parts parts) {
    Choices choices = {0};
    for (size_t at = 0; at < pieces.count; at++)
        if (piece_is(pieces, at, parts) && !is_equated(clause, at))
            add_values(clause, &pieces.items[at], &choices);
    for (size_t at = 0; at < pieces.count; at++)
        if (piece_is(pieces, at, parts) && pieces.items[at].phrase.rule.symbols)
            add_class(&choices, pieces.items[at].phrase.rule.symbols);
    Buffer symbols = {.arena = clause->reader->arena};
    for (size_t symbol = 0; symbol < COUNT(choices.has); symbol++)
        if (choices.has[symbol]) buffer_byte(&symbols, (char)symbol);
    if (choices.has_ranges) choices.words.count = 0;
    return (Rule){RULE_ALPHABET, .symbols = symbols.size ? symbols.data : NULL,
                  .words = choices.words};
}

static void add_choices(Clause *clause) {
    Pieces pieces = clause->pieces;
    Rule rule = alphabet_of(clause, pieces, PART_VALUE | PART_SYMBOLS);
    if (!rule.symbols && !rule.words.count) return;
    bool has_verb = pieces_have(pieces, VERBS | PART_MADE_OF);
    bool is_single = rule.words.count == 1 || (!rule.words.count && !rule.symbols[1]);
    if (clause->subject.place && rule.symbols) {
        rule =
            (Rule){RULE_CELLS, .symbols = rule.symbols, .cells = clause->subject.place->rule.cells};
    } else if (is_single || clause->subject.is_quantity) {
        clause->failed |= clause->manner == MANNER_STRICT;
        return;
    }
    /* "A map of m digits" leaves it to the story to say which digits. */
    if (!has_verb && clause->manner == MANNER_INTRODUCES && !clause->subject.formulas.count &&
        rule.kind == RULE_ALPHABET && str_is(str(rule.symbols), "0123456789"))
        return;
    clause->reader->next.is_hint |= !has_verb && clause->manner == MANNER_INTRODUCES;
    rule.guessed = !has_verb && !pieces_have(pieces, PART_SYMBOLS);
    add_for_each(clause, rule);
}

/* ---- Clauses. */

static void add_equality(Clause *clause, const Piece *piece) {
    if (!clause->subject.place) {
        clause->reader->next.is_hint |= clause->manner == MANNER_INTRODUCES;
        add_bound(clause, piece, RELATION_EQUAL, piece->operands.items[0]);
        return;
    }
    Rule rule = clause->subject.place->rule;
    set_cell(clause, &rule, operand_of(piece, 0));
    add_for_each(clause, rule);
}

static void add_predicate(Clause *clause, size_t at) {
    const Piece *piece = &clause->pieces.items[at];
    Token **operands = piece->operands.items;
    if (piece->part == PART_RANGE) add_bound(clause, piece, RELATION_AT_LEAST, operands[0]);
    if (piece_is(clause->pieces, at, LIMITS))
        add_bound(clause, piece, piece->phrase.rule.relation, operands[piece->operands.count - 1]);
    if (piece->part == PART_SIGN) add_sign(clause, piece);
    if (piece->part == PART_REMAINDER) add_remainder(clause, piece);
    if (piece->part == PART_SAME_LENGTH) add_same_lengths(clause, piece);
    if (piece->part == PART_RULE) add_rule(clause, piece);
    if (is_equated(clause, at) ||
        (piece->part == PART_COUNT && counts_characters(clause->reader->tokens, operands[0])))
        add_equality(clause, piece);
}

/* Where a word that we do not know could limit the input. In a subject it only hides a name. */
static bool has_word_left_over(const Clause *clause) {
    Pieces pieces = clause->pieces;
    if (clause->manner != MANNER_STRICT) return false;
    bool says_type = pieces_have(pieces, PART_NOUN);
    size_t from = clause->verb < pieces.count && (says_type || pieces_have(pieces, PREDICATES))
                      ? clause->verb
                      : 0;
    if (pieces_have(pieces_between(pieces, from, pieces.count), DESCRIPTIONS)) return true;
    for (size_t at = clause->verb; at < pieces.count; at++)
        if (piece_is(pieces, at, NAMES) && !is_equated(clause, at)) return true;
    return false;
}

/* Returns whether it is understood. If it is not, facts are made only where no hedge turns them. */
static bool read_clause(Clause *clause, Subject previous) {
    SentenceReader *reader = clause->reader;
    Pieces pieces = clause->pieces;
    if (pieces_have(pieces, PART_ALLOWS)) return !pieces_have(pieces, LIMITS | PART_CHAIN);
    clause->is_vague = pieces_have(pieces, PART_UNKNOWN);
    find_subject(clause, previous);
    bool is_of_the_answer = (clause->subject.cues & CUE_RESULT) &&
                            !clause->subject.formulas.count && clause->verb < pieces.count;
    if (pieces_have(pieces, HEDGES) || is_of_the_answer || clause->failed) return false;

    for (size_t at = 0; at <= pieces.count; at++) {
        reader->next.is_hint = clause->manner == MANNER_HINTS;
        reader->next.token = pieces.items[at < pieces.count ? at : 0].token;
        if (at < pieces.count)
            add_predicate(clause, at);
        else
            add_choices(clause);
    }
    return !clause->failed && !has_word_left_over(clause);
}

/* A comma joins subjects until something is said of them: "the sum of n, and the sum of m". */
static size_t clause_end(Pieces pieces, size_t from) {
    Parts said = VERBS | PREDICATES | CHAINS | PART_GIVES | PART_ALLOWS;
    for (size_t at = from; at < pieces.count; at++) {
        const Piece *piece = &pieces.items[at];
        if (piece->part == PART_STOP || piece->is_gloss != pieces.items[from].is_gloss) return at;
        if (piece->part == PART_JOINT && pieces_have(pieces_between(pieces, from, at), said))
            return at;
        if (piece->part == PART_GIVES && !piece->is_latin) return at + 1;
    }
    return pieces.count;
}

static bool has_mention(const SentenceReader *reader) {
    for (size_t i = 0; i < reader->statement->mentions.count && !reader->statement->block; i++)
        if (reader->statement->mentions.items[i].sentence == reader->sentence) return true;
    return false;
}

static bool introduces_values(const SentenceReader *reader, Pieces pieces) {
    const Sentence *sentence = reader->sentence;
    size_t gives = pieces_find(pieces, PART_GIVES);
    if (phrase_has_tone(sentence->symbols, TONE_LEAD)) return true;
    if (sentence->is_promise) return false;
    if (pieces_have(pieces, PART_EXPLAINS)) return true;
    if (sentence->section != SECTION_INPUT) return false;
    if (pieces_have(pieces, PART_LINE) || (sentence->cues & CUE_TESTS)) return true;
    if (has_mention(reader) && !pieces_have(pieces, VERBS)) return true; /* "One integer n." */
    return gives < pieces.count &&
           (!pieces.items[gives].is_latin || str_ends(sentence->text, ":") ||
            pieces_have(pieces, NAMES | CHAINS | PART_COUNT));
}

static Manner manner_of(const Clause *clause, bool introduces) {
    Pieces pieces = clause->pieces;
    if (clause->reader->sentence->section == SECTION_STORY || pieces.items[0].is_gloss)
        return MANNER_HINTS;
    bool describes_layout =
        clause->verb == pieces.count ||
        phrase_has_tone(clause->reader->sentence->symbols, TONE_LEAD) ||
        ((clause->reader->sentence->cues & CUE_TESTS) && pieces_have(pieces, PART_MADE_OF)) ||
        pieces_find(pieces, PART_LINE) < clause->verb ||
        pieces_have(pieces, PART_GIVES | PART_CONSISTS);
    return introduces && describes_layout ? MANNER_INTRODUCES : MANNER_STRICT;
}

/* "0 is a floor, and 1 is a wall" lists the values of something. */
static void add_codes(SentenceReader *reader, Pieces pieces) {
    Clause clause = {.reader = reader, .pieces = pieces, .verb = pieces.count};
    Rule rule = alphabet_of(&clause, pieces, PART_CODE);
    if (rule.words.count < 2) return;
    rule.guessed = reader->next.is_hint = true;
    reader->next.token = pieces.items[pieces_find(pieces, PART_CODE)].token;
    add_for_each(&clause, rule);
}

static void weaken_facts(const SentenceReader *reader, Pieces pieces) {
    bool is_conditional = reader->sentence->cues & CUE_IF;
    for (size_t i = 0; i < reader->statement->facts.count; i++) {
        Fact *fact = &reader->statement->facts.items[i];
        if (fact->sentence != reader->sentence) continue;
        size_t at = 0;
        while (at < pieces.count && pieces.items[at].end <= fact->token) at++;
        bool stands_alone =
            piece_is(pieces, at, PART_BOUNDS) && pieces.items[at].token <= fact->token;
        fact->rule.guessed |= is_conditional || !stands_alone;
    }
}

void facts_from_clauses(SentenceReader *reader) {
    Sentence *sentence = reader->sentence;
    Pieces pieces = pieces_read(reader);
    size_t option = pieces_find(pieces, PART_CASE);
    if (option < pieces.count) {
        const Piece *piece = &pieces.items[option];
        const Expr *type = operand_of(piece, piece->operands.count - 1)->expr;
        sentence->option = type ? type->number : phrase_spelled_number(piece->symbols);
    }
    bool is_story = sentence->section == SECTION_STORY;
    bool is_task = is_story && phrase_has_tone(sentence->symbols, TONE_TASK);
    bool introduces = introduces_values(reader, pieces), is_allowed = false;
    Subject previous = {0};
    sentence->is_understood = true;
    for (size_t from = 0, end = 0; from < pieces.count && !is_task; from = MAX(end, from + 1)) {
        if (piece_is(pieces, from, PART_STOP | PART_JOINT)) continue;
        end = clause_end(pieces, from);
        Clause clause = {.reader = reader, .pieces = pieces_between(pieces, from, end)};
        clause.verb = pieces_find(clause.pieces, VERBS);
        clause.manner = manner_of(&clause, introduces);
        /* "It may have loops and parallel edges" */
        if (is_allowed && !pieces_have(clause.pieces, VERBS | CHAINS | LIMITS)) continue;
        is_allowed = pieces_have(clause.pieces, PART_ALLOWS);

        reader->next.rule.guessed = clause.manner == MANNER_HINTS;
        sentence->is_understood &= read_clause(&clause, previous) || clause.manner == MANNER_HINTS;
        previous = clause.subject;
    }
    if (!is_task && pieces.count) add_codes(reader, pieces);
    if (is_story || !sentence->is_understood) weaken_facts(reader, pieces);
}
