/* Reads what strings are made of, and which few values something may have. */
#include <string.h>

#include "statement/facts.h"

enum { MOST_CHOICES = 64 }; /* words in a list; it keeps the work linear */

static const struct {
    Cue cue;
    const char *ranges; /* pairs of the first and last symbol */
} CLASSES[] = {
    {CUE_LOWERCASE, "az"}, {CUE_UPPERCASE, "AZ"}, {CUE_DIGITS, "09"},
    {CUE_BINARY, "01"},    {CUE_SPACES, "  "},
};

static const char *const NUMBER_WORDS[] = {"one", "two", "three"};

typedef struct {
    bool has[128];
    Words words;   /* the values that are listed one by one */
    Cues classes;  /* those named, such as lowercase letters */
    size_t first;  /* the first token of all this */
    bool is_range; /* "a" to "z": the words are not all that there is */
} Choices;

static void add_range(Choices *choices, char first, char last) {
    for (int symbol = (unsigned char)first; symbol <= (unsigned char)last && symbol < 127; symbol++)
        choices->has[symbol] = symbol >= ' ';
}

static bool is_list_joint(const Token *token) {
    return token_is_mark(token, ",{}") || token_is_cue(token, CUE_BIT(CUE_AND) | CUE_BIT(CUE_OR));
}

/* Whether the list goes on from `at`, in the direction `step`, with a number or a quoted word. */
static bool has_neighbour(Tokens tokens, size_t at, size_t step) {
    size_t next = at + step;
    while (is_list_joint(token_at(tokens, next))) next += step;
    const Token *other = token_at(tokens, next);
    return next != at + step && (token_is_constant(other) || other->kind == TOKEN_QUOTED);
}

static bool is_lone_letter(const Token *token) {
    return token->kind == TOKEN_FORMULA && token->text.size == 1 && is_letter(token->text.data[0]);
}

/* The A or B of "the letters A and B", which look like names. */
static bool is_listed_letter(const SentenceReader *reader, size_t at) {
    Tokens tokens = reader->tokens;
    if (!is_lone_letter(token_at(tokens, at)) || tokens.items[at].used) return false;
    size_t first = at;
    while (at - first < 2 * MOST_CHOICES && (is_list_joint(token_at(tokens, first - 1)) ||
                                             is_lone_letter(token_at(tokens, first - 1))))
        first--;
    Cues nouns = CUE_BIT(CUE_LETTERS) | CUE_BIT(CUE_LOWERCASE) | CUE_BIT(CUE_UPPERCASE) |
                 CUE_BIT(CUE_CHARACTERS);
    const Token *joint = token_at(tokens, first + 1);
    return token_is_cue(token_at(tokens, first - 1), nouns) &&
           is_lone_letter(&tokens.items[first]) &&
           (is_list_joint(joint) || token_is_mark(joint, "~")) &&
           (reader->cues & CUE_BIT(CUE_CONSISTS));
}

/* A quoted word, or a number or letter in a list: "0 or 1". */
static bool is_choice(const SentenceReader *reader, size_t at) {
    const Token *token = token_at(reader->tokens, at);
    if (token->kind == TOKEN_QUOTED) return token->text.size > 0;
    if (is_listed_letter(reader, at)) return true;
    if (token_is_constant(token) && token->text.size == 1 &&
        token_is_cue(token_at(reader->tokens, at - 1), CUE_BIT(CUE_DIGITS)))
        return true;
    if (!token_is_constant(token) || token->used || token->expr->kind != EXPR_NUMBER) return false;
    const Token *next = token_at(reader->tokens, at + 1);
    bool has_gloss = token_is_mark(next, "(") && (reader->cues & CUE_BIT(CUE_OR));
    return has_gloss || has_neighbour(reader->tokens, at, 1) ||
           has_neighbour(reader->tokens, at, (size_t)-1);
}

static void add_choice(SentenceReader *reader, size_t at, Choices *choices) {
    Str text = reader->tokens.items[at].text;
    const Token *joint = token_at(reader->tokens, at + 1), *end = token_at(reader->tokens, at + 2);
    words_add_new(reader->arena, &choices->words, str_copy(reader->arena, text));
    bool spans = token_is_mark(joint, "-~") || token_is_cue(joint, CUE_BIT(CUE_TO));
    if (text.size == 1 && spans && end->text.size == 1) {
        add_range(choices, text.data[0], end->text.data[0]);
        choices->is_range = true;
    } else if (text.size == 3 && text.data[1] == '-' && text.data[0] < text.data[2]) {
        add_range(choices, text.data[0], text.data[2]);
        choices->is_range = true;
    } else if (text.size == 1 || !(is_letter(text.data[0]) || is_digit(text.data[text.size - 1]))) {
        for (size_t i = 0; i < text.size; i++) add_range(choices, text.data[i], text.data[i]);
    }
}

static Choices collect_choices(SentenceReader *reader) {
    Choices choices = {.first = NOT_FOUND};
    for (size_t at = 0; at < reader->tokens.count && choices.words.count < MOST_CHOICES; at++) {
        const Token *token = &reader->tokens.items[at];
        bool found = is_choice(reader, at);
        if (found) add_choice(reader, at, &choices);
        if (token->kind == TOKEN_ELLIPSIS) return (Choices){.first = NOT_FOUND};
        Cues classes = CUE_BIT(CUE_LETTERS);
        for (size_t i = 0; i < COUNT(CLASSES); i++) classes |= CUE_BIT(CLASSES[i].cue);
        if (token_is_cue(token, classes)) choices.classes |= CUE_BIT(token->cue);
        if (found || token_is_cue(token, classes)) choices.first = MIN(choices.first, at);
    }
    return choices;
}

static bool has_any(const Choices *choices, const char *range) {
    for (int symbol = (unsigned char)range[0]; symbol <= range[1]; symbol++)
        if (choices->has[symbol]) return true;
    return false;
}

/* A class adds nothing to its own listed members: "the letters 'a' and 'b'". */
static const char *symbols_of(Arena *arena, Choices choices) {
    Cues cases = CUE_BIT(CUE_LOWERCASE) | CUE_BIT(CUE_UPPERCASE);
    if ((choices.classes & CUE_BIT(CUE_LETTERS)) && !(choices.classes & cases) &&
        !has_any(&choices, "az") && !has_any(&choices, "AZ"))
        choices.classes |= cases;
    if (choices.classes & CUE_BIT(CUE_BINARY)) choices.classes &= ~CUE_BIT(CUE_DIGITS);
    for (size_t i = 0; i < COUNT(CLASSES); i++) {
        const char *range = CLASSES[i].ranges;
        if ((choices.classes & CUE_BIT(CLASSES[i].cue)) && !has_any(&choices, range))
            add_range(&choices, range[0], range[1]);
    }
    Buffer symbols = {.arena = arena};
    for (size_t symbol = 0; symbol < COUNT(choices.has); symbol++)
        if (choices.has[symbol]) buffer_byte(&symbols, (char)symbol);
    return symbols.size ? symbols.data : NULL;
}

static void add_for_subject(SentenceReader *reader, Rule rule, const Subject *subject) {
    for (size_t i = 0; i < subject->formulas.count; i++) {
        if (subject->formulas.items[i]->kind != EXPR_VARIABLE) continue;
        rule.subjects[0] = subject->formulas.items[i]->variable;
        rule.subject_count = 1;
        reader_add(reader, rule, !subject->named);
    }
}

static const Expr *number_at(SentenceReader *reader, size_t at) {
    const Token *token = token_at(reader->tokens, at);
    for (size_t i = 0; i < COUNT(NUMBER_WORDS); i++)
        if (str_is(token->text, NUMBER_WORDS[i])) return expr_number(reader->arena, (int64_t)i + 1);
    return token->kind == TOKEN_FORMULA ? token->expr : NULL;
}

/* "exactly one 'S'" and "at least 2 occurrences of '#'". Returns whether there was such a phrase.
 */
static bool read_symbol_counts(SentenceReader *reader) {
    enum { MOST_FILLERS = 2 };
    Tokens tokens = reader->tokens;
    bool found = false;
    for (size_t at = 0; at < tokens.count; at++) {
        const Token *cue = &tokens.items[at];
        if (!token_is_cue(cue, CUE_BIT(CUE_EXACTLY) | CUE_BIT(CUE_AT_LEAST))) continue;
        Rule rule = {.kind = RULE_COUNT, .right = number_at(reader, at + 1)};
        rule.relation = cue->cue == CUE_EXACTLY ? RELATION_EQUAL : RELATION_AT_LEAST;
        size_t quoted = at + 2;
        while (quoted < at + 2 + MOST_FILLERS && token_at(tokens, quoted)->name.base) quoted++;
        const Token *symbol = token_at(tokens, quoted);
        if (!rule.right || symbol->kind != TOKEN_QUOTED || symbol->text.size != 1) continue;
        rule.symbols = str_copy(reader->arena, symbol->text);
        Subject subject = reader_subject(reader, at, quoted, false);
        rule.guessed = !subject.named;
        rule.scope = subject.named ? SCOPE_NEAREST : SCOPE_ROWS;
        tokens.items[at].used = true;
        tokens.items[at + 1].used = true;
        add_for_subject(reader, rule, &subject);
        found = true;
    }
    return found;
}

void facts_from_alphabets(SentenceReader *reader) {
    bool is_story = reader->section == SECTION_STORY;
    if (!is_story && read_symbol_counts(reader)) return;
    Choices choices = collect_choices(reader);
    bool says_consists = reader->cues & CUE_BIT(CUE_CONSISTS);
    bool is_list = choices.words.count > 1 && (reader->cues & (CUE_BIT(CUE_IS) | CUE_BIT(CUE_OR)));
    bool names_class = choices.classes & ~(CUE_BIT(CUE_SPACES) | CUE_BIT(CUE_DIGITS));
    if (choices.first == NOT_FOUND ||
        !(says_consists || is_list || names_class ||
          (choices.classes && reader->section == SECTION_CONSTRAINTS)))
        return;
    if (is_story && !(says_consists && names_class)) return;
    Rule rule = {.kind = RULE_ALPHABET, .symbols = symbols_of(reader->arena, choices)};
    if (!choices.classes && !choices.is_range && choices.words.count > 1)
        rule.words = choices.words;
    if (!rule.words.count && (!rule.symbols || strlen(rule.symbols) == 1)) return;
    Subject subject = reader_subject(reader, choices.first, choices.first, names_class);
    rule.guessed = is_story || (reader->cues & CUE_BIT(CUE_IF)) ||
                   !(says_consists || subject.named || names_class);
    add_for_subject(reader, rule, &subject);
}
