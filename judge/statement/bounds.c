/* Reads bounds that are written in words: "n does not exceed 100", "a string of length n". */
#include "statement/facts.h"

/* Where a cue stands, seen from its number. */
typedef enum { BEFORE_NUMBER, AFTER_NUMBER, WITHOUT_NUMBER } Position;

static const struct {
    Cue cue;
    Position position;
    Relation relation;
    Cues measures; /* the number is 0 if there is none */
} COMPARISONS[] = {
    {CUE_AT_MOST, BEFORE_NUMBER, RELATION_AT_MOST, 0},
    {CUE_BELOW, BEFORE_NUMBER, RELATION_LESS, 0},
    {CUE_AT_LEAST, BEFORE_NUMBER, RELATION_AT_LEAST, 0},
    {CUE_ABOVE, BEFORE_NUMBER, RELATION_GREATER, 0},
    {CUE_OR_LESS, AFTER_NUMBER, RELATION_AT_MOST, 0},
    {CUE_AND_BELOW, AFTER_NUMBER, RELATION_LESS, 0},
    {CUE_OR_MORE, AFTER_NUMBER, RELATION_AT_LEAST, 0},
    {CUE_AND_ABOVE, AFTER_NUMBER, RELATION_GREATER, 0},
    {CUE_POSITIVE, WITHOUT_NUMBER, RELATION_GREATER, 0},
    {CUE_NON_NEGATIVE, WITHOUT_NUMBER, RELATION_AT_LEAST, 0},
    {CUE_NON_EMPTY, WITHOUT_NUMBER, RELATION_GREATER, CUE_BIT(CUE_LENGTH)},
};

/* The tokens `from` to `to`, inclusive, and the one or two bounds that they give. */
typedef struct {
    size_t from, to;
    Rule bounds[2]; /* without their left sides */
    size_t bound_count;
    Cues measures;
    Position position;
} Phrase;

static void add_side(Phrase *phrase, Relation relation, const Expr *bound) {
    phrase->bounds[phrase->bound_count++] = rule_compare(NULL, relation, bound);
}

static bool is_free_formula(Tokens tokens, size_t at) {
    return token_at(tokens, at)->kind == TOKEN_FORMULA && !tokens.items[at].used;
}

static bool is_unit(const Token *token) {
    return token_is_cue(token, CUE_BIT(CUE_CHARACTERS) | CUE_BIT(CUE_ITEMS) | CUE_BIT(CUE_LINES)) ||
           (token->kind == TOKEN_WORD && !token->spaced);
}

static bool match_comparison(SentenceReader *reader, size_t at, Phrase *phrase) {
    Tokens tokens = reader->tokens;
    const Token *token = &tokens.items[at];
    size_t row = 0;
    while (row < COUNT(COMPARISONS) && !token_is_cue(token, CUE_BIT(COMPARISONS[row].cue))) row++;
    if (row == COUNT(COMPARISONS)) return false;

    phrase->position = COMPARISONS[row].position;
    phrase->measures = COMPARISONS[row].measures;
    if (phrase->position == WITHOUT_NUMBER) {
        add_side(phrase, COMPARISONS[row].relation, expr_number(reader->arena, 0));
        return true;
    }
    if (phrase->position == AFTER_NUMBER) {
        phrase->from = at - 1 - is_unit(token_at(tokens, at - 1));
    } else if (token_is_cue(token_at(tokens, at + 1), CUE_BIT(CUE_LENGTH))) { /* "최대 길이는 9" */
        phrase->measures = CUE_BIT(CUE_LENGTH);
        phrase->to = at + 3;
    } else {
        phrase->to = at + 1;
    }
    size_t number = phrase->position == BEFORE_NUMBER ? phrase->to : phrase->from;
    if (!is_free_formula(tokens, number)) return false;
    add_side(phrase, COMPARISONS[row].relation, tokens.items[number].expr);
    return true;
}

/* "all scores are <= 100": a sign with words on its left. */
static bool match_sign(Tokens tokens, size_t at, Phrase *phrase) {
    const Token *sign = &tokens.items[at];
    if (sign->kind != TOKEN_RELATION || sign->used || sign->relation == RELATION_EQUAL)
        return false;
    const Token *before = token_at(tokens, at - 1);
    bool follows_words = (before->kind == TOKEN_WORD && !before->expr) ||
                         before->kind == TOKEN_CUE || token_is_mark(before, "(,");
    if (follows_words && is_free_formula(tokens, at + 1)) {
        phrase->to = at + 1;
        add_side(phrase, sign->relation, tokens.items[at + 1].expr);
    }
    return phrase->bound_count > 0;
}

/* "between 1 and n", "in the range [1, n]", "1~100", "1부터 100까지", with the lower end at `at`.
 */
static bool match_range(Tokens tokens, size_t at, Phrase *phrase) {
    if (!is_free_formula(tokens, at) || !is_free_formula(tokens, at + 2)) return false;
    const Token *low = &tokens.items[at], *joint = low + 1, *high = low + 2;
    bool in_brackets = token_is_mark(token_at(tokens, at - 1), "[") && token_is_mark(joint, ",");
    const Token *opening = token_at(tokens, at - 1 - in_brackets);
    const Token *closing = token_at(tokens, at + 3);
    bool is_opened = token_is_cue(opening, CUE_BIT(CUE_BETWEEN)) ||
                     (in_brackets && token_is_cue(opening, CUE_BIT(CUE_IS)));
    bool is_closed = token_is_cue(closing, CUE_BIT(CUE_UNTIL));
    bool is_joined = in_brackets || joint->kind == TOKEN_ELLIPSIS ||
                     token_is_cue(joint, CUE_BIT(CUE_AND) | CUE_BIT(CUE_TO));
    bool has_number = token_is_constant(low) || token_is_constant(high);
    bool is_span =
        token_is_mark(joint, "~") || (token_is_mark(joint, "-") && tokens_count_at(tokens, at + 2));
    if (!has_number || !(is_span || (is_joined && (is_opened || is_closed)))) return false;
    phrase->from = is_opened ? at - 1 - in_brackets : at;
    phrase->to = at + 2 + (in_brackets || is_closed);
    phrase->position = is_opened || tokens_count_at(tokens, at + 2) ? BEFORE_NUMBER : AFTER_NUMBER;
    add_side(phrase, RELATION_AT_LEAST, low->expr);
    add_side(phrase, in_brackets && token_is_mark(closing, ")") ? RELATION_LESS : RELATION_AT_MOST,
             high->expr);
    return true;
}

/* "of length n", "the length of s is n" and "n characters", with the n at `at`. */
static bool match_length(SentenceReader *reader, size_t at, Phrase *phrase) {
    Tokens tokens = reader->tokens;
    if (!is_free_formula(tokens, at)) return false;
    const Token *before = token_at(tokens, at - 1);
    bool is_particle = before->kind == TOKEN_WORD && !before->spaced;
    bool is_equated = token_is_cue(before, CUE_BIT(CUE_IS) | CUE_BIT(CUE_EXACTLY));
    bool is_named = token_is_cue(token_at(tokens, at - 1 - is_particle), CUE_BIT(CUE_LENGTH)) &&
                    (reader->cues & CUE_BIT(CUE_STRING));
    bool is_stated =
        is_equated && (reader->section == SECTION_CONSTRAINTS
                           ? reader->cues & (CUE_BIT(CUE_LENGTH) | CUE_BIT(CUE_NODES))
                           : token_is_cue(token_at(tokens, at - 2), CUE_BIT(CUE_LENGTH)));
    is_named |=
        token_is_mark(before, "-") && token_is_cue(token_at(tokens, at - 2), CUE_BIT(CUE_LENGTH));
    Cue noun = tokens_counted_noun(tokens, at);
    bool is_counted = noun == CUE_CHARACTERS || noun == CUE_LETTERS || noun == CUE_DIGITS;
    if (!is_named && !is_stated && !is_counted) return false;
    phrase->measures = CUE_BIT(CUE_LENGTH);
    add_side(phrase, RELATION_EQUAL, tokens.items[at].expr);
    return true;
}

/* The cue of the "characters" in "at most 100 characters", or of the "lines" in "at most 9 lines".
 */
static Cues unit_of(Tokens tokens, const Phrase *phrase) {
    enum { LONGEST_UNIT = 3 }; /* tokens, as in "개의 알파벳" */
    if (phrase->position == WITHOUT_NUMBER) return 0;
    size_t number = phrase->position == AFTER_NUMBER ? phrase->from : phrase->to;
    if (!tokens_count_at(tokens, number)) return 0;
    Cues texts = CUE_BIT(CUE_CHARACTERS) | CUE_BIT(CUE_LETTERS) | CUE_BIT(CUE_DIGITS) |
                 CUE_BIT(CUE_LOWERCASE) | CUE_BIT(CUE_UPPERCASE);
    for (size_t at = number + 1; at <= number + LONGEST_UNIT; at++)
        if (token_is_cue(token_at(tokens, at), texts)) return CUE_BIT(CUE_LENGTH);
    return CUE_BIT(CUE_ITEMS);
}

static void add_phrase(SentenceReader *reader, const Phrase *phrase) {
    Cues unit = unit_of(reader->tokens, phrase);
    bool is_equal = phrase->bounds[0].relation == RELATION_EQUAL;
    Subject subject = reader_subject(reader, phrase->from, phrase->to,
                                     phrase->position != BEFORE_NUMBER || is_equal);
    Cues measures = subject.cues | phrase->measures | unit;
    if (phrase->position == WITHOUT_NUMBER) measures = phrase->measures;
    if (phrase->position == WITHOUT_NUMBER && (reader->cues & CUE_BIT(CUE_IF))) return;
    /* "At most 9 lines" limits some size. "At least 2 edges leave u" is a rule of another kind. */
    bool counts_things =
        unit == CUE_BIT(CUE_ITEMS) && (phrase->position == BEFORE_NUMBER || !subject.named);
    bool limits_size = !subject.named &&
                       phrase->bounds[phrase->bound_count - 1].relation == RELATION_AT_MOST &&
                       reader->section == SECTION_INPUT;
    if ((counts_things && !limits_size) || (subject.cues & (CUE_BIT(CUE_RESULT) | CUE_BIT(CUE_IF))))
        return;

    for (size_t i = phrase->from; i <= phrase->to && i < reader->tokens.count; i++)
        reader->tokens.items[i].used = true;
    if (!subject.named)
        reader->statement->terms.items[subject.formulas.items[0]->variable].counts_things =
            counts_things;
    bool yields = !subject.named || phrase->position == WITHOUT_NUMBER ||
                  (reader->section != SECTION_CONSTRAINTS && !(measures & CUE_BIT(CUE_SUM)) &&
                   expr_is_constant(phrase->bounds[0].right));
    /* Prose compares names for many reasons: "to solve n problems in at least k days". */
    bool is_plain = reader->section == SECTION_CONSTRAINTS || is_equal ||
                    (subject.cues & (CUE_BIT(CUE_IS) | CUE_BIT(CUE_SUM)));
    size_t first_fact = reader->statement->facts.count;
    for (size_t i = 0; i < subject.formulas.count; i++) {
        for (size_t side = 0; side < phrase->bound_count; side++) {
            Rule bound = phrase->bounds[side];
            bound.guessed = !is_plain && phrase->bound_count == 1 && !expr_is_constant(bound.right);
            reader_add_bound(reader, subject.formulas.items[i], measures, bound, yields);
        }
    }
    for (size_t i = first_fact; i < reader->statement->facts.count; i++)
        reader->statement->facts.items[i].is_sign = phrase->position == WITHOUT_NUMBER;
}

/* "s and t have the same length" */
static void read_same_lengths(SentenceReader *reader, size_t at) {
    Subject subject = reader_subject(reader, at, at, false);
    Terms *terms = &reader->statement->terms;
    for (size_t i = 1; i < subject.formulas.count; i++) {
        const Expr *other = subject.formulas.items[i - 1];
        if (other->kind != EXPR_VARIABLE) continue;
        terms->items[other->variable].name.length = true;
        reader_add_bound(reader, subject.formulas.items[i], CUE_BIT(CUE_LENGTH),
                         rule_compare(NULL, RELATION_EQUAL, other), false);
    }
}

void facts_from_bounds(SentenceReader *reader) {
    Tokens tokens = reader->tokens;
    for (size_t at = 0; at < tokens.count; at++) {
        Phrase phrase = {.from = at, .to = at};
        if (match_range(tokens, at, &phrase) || match_sign(tokens, at, &phrase) ||
            match_comparison(reader, at, &phrase))
            add_phrase(reader, &phrase);
    }
    for (size_t at = 0; at < tokens.count; at++) {
        Phrase phrase = {.from = at, .to = at};
        if (match_length(reader, at, &phrase)) add_phrase(reader, &phrase);
        if (token_is_cue(&tokens.items[at], CUE_BIT(CUE_SAME)) &&
            (reader->cues & CUE_BIT(CUE_LENGTH)) && reader->section != SECTION_STORY)
            read_same_lengths(reader, at);
    }
}
