/* Reads facts that are written in words. */
#include "statement/phrases.h"

#include <string.h>

/* ---- Reads bounds that are written in words: "n does not exceed 100", "a string of length n". */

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

/* ---- Reads what strings are made of, and which few values something may have. */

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
        if (token_is_cue(token, classes)) choices.classes |= CUE_BIT(token->wording.cue);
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
        rule.relation = cue->wording.cue == CUE_EXACTLY ? RELATION_EQUAL : RELATION_AT_LEAST;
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

/* ---- Reads what values are like as a whole: distinct, sorted, a permutation, the edges of a tree.
 */

static const struct {
    Cue cue;
    unsigned graph;
} GRAPH_CUES[] = {{CUE_TREE, GRAPH_TREE},
                  {CUE_CONNECTED, GRAPH_CONNECTED},
                  {CUE_SIMPLE, GRAPH_SIMPLE},
                  {CUE_ACYCLIC, GRAPH_ACYCLIC}};

/* The members of the `(x_i, y_i)` in the sentence, if there is one. */
static bool find_tuple(const SentenceReader *reader, Rule *rule) {
    Tokens tokens = reader->tokens;
    for (size_t open = 0; open < tokens.count; open++) {
        if (!token_is_mark(&tokens.items[open], "(")) continue;
        rule->subject_count = 0;
        for (size_t at = open + 1; rule->subject_count < MOST_SUBJECTS; at += 2) {
            const Term *term = reader_term(reader, token_at(tokens, at));
            if (!term || !term->name.subscripts.count) break;
            rule->subjects[rule->subject_count++] = tokens.items[at].expr->variable;
            if (token_is_mark(token_at(tokens, at + 1), ")")) return true;
            if (!token_is_mark(token_at(tokens, at + 1), ",")) break;
        }
    }
    return false;
}

/* "a and b are different" is about each two of them, unless they are arrays. */
static bool add_unequal_pairs(SentenceReader *reader, const Subject *subject, bool guessed) {
    size_t count = subject->formulas.count;
    const Expr *const *formulas = subject->formulas.items;
    if (reader->section == SECTION_STORY) return count > 1;
    for (size_t i = 0; i < count; i++)
        if (formulas[i]->kind == EXPR_VARIABLE &&
            reader->statement->terms.items[formulas[i]->variable].joint)
            return false;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            Rule rule = rule_compare(formulas[i], RELATION_UNEQUAL, formulas[j]);
            rule.guessed = guessed;
            reader_add(reader, rule, false);
        }
    }
    return count > 1;
}

/* The k of "a multiple of k" or "k의 배수", or NULL if it is missing. For other cues it is 2. */
static const Expr *take_divisor(SentenceReader *reader, size_t at) {
    const Token *cue = &reader->tokens.items[at];
    if (cue->wording.cue != CUE_MULTIPLE) return expr_number(reader->arena, 2);
    size_t place = is_letter(cue->text.data[0]) ? at + 1 : at - 1;
    if (token_at(reader->tokens, place)->kind != TOKEN_FORMULA) return NULL;
    reader->tokens.items[place].used = true;
    return reader->tokens.items[place].expr;
}

static void add_graph(SentenceReader *reader, unsigned traits) {
    /* In prose, "connected" and "simple" may be said of anything. */
    bool is_loose = reader->section == SECTION_INPUT && traits != GRAPH_TREE &&
                    !(reader->cues & CUE_BIT(CUE_GUARANTEED));
    Rule rule = {.kind = RULE_GRAPH,
                 .graph = traits,
                 .guessed = is_loose || reader->section == SECTION_STORY};
    reader_add(reader, rule, false);
}

/* Finds the subjects of `rule`, which the cue at `at` names. A RULE_COMPARE is about a remainder.
 */
static void add_property(SentenceReader *reader, size_t at, Rule rule) {
    Arena *arena = reader->arena;
    Cue cue = reader->tokens.items[at].wording.cue;
    rule.guessed |= reader->section == SECTION_STORY;
    if (rule.kind == RULE_DISTINCT && find_tuple(reader, &rule)) {
        if (reader->section != SECTION_STORY) reader_add(reader, rule, false);
        return;
    }
    const Expr *divisor = take_divisor(reader, at);
    if (!divisor) return;
    Subject subject = reader_subject(reader, at, at, cue != CUE_MULTIPLE);
    bool is_of_a_story =
        reader->section == SECTION_STORY && (rule.kind == RULE_COMPARE || !subject.named);
    if (is_of_a_story || (subject.cues & CUE_BIT(CUE_IF))) return;
    rule.guessed |= !subject.named;
    if (rule.kind == RULE_DISTINCT && add_unequal_pairs(reader, &subject, rule.guessed)) return;
    for (size_t i = 0; i < subject.formulas.count; i++) {
        const Expr *formula = subject.formulas.items[i];
        if (rule.kind == RULE_COMPARE) {
            rule.left = expr_binary(arena, EXPR_REMAINDER, formula, divisor);
            rule.relation = RELATION_EQUAL;
            rule.right = expr_number(arena, cue == CUE_ODD);
        } else if (formula->kind == EXPR_VARIABLE) {
            rule.subjects[0] = formula->variable;
            rule.subject_count = 1;
        } else {
            continue;
        }
        reader_add(reader, rule, false);
    }
}

static void add_worded_property(SentenceReader *reader, size_t at) {
    Wording wording = reader->tokens.items[at].wording;
    Relation strict = relation_ascends(wording.relation) ? RELATION_LESS : RELATION_GREATER;
    if (wording.often_strict)
        add_property(reader, at, (Rule){.kind = wording.kind, .relation = strict, .guessed = true});
    add_property(reader, at, (Rule){.kind = wording.kind, .relation = wording.relation});
}

void facts_from_properties(SentenceReader *reader) {
    if (reader->cues & (CUE_BIT(CUE_NOT) | CUE_BIT(CUE_RESULT))) return;
    for (size_t at = 0; at < reader->tokens.count; at++) {
        const Token *token = &reader->tokens.items[at];
        if (token_is_cue(token, CUE_BIT(CUE_PROPERTY))) add_worded_property(reader, at);
        if (token_is_cue(token, CUE_BIT(CUE_DISTINCT)))
            add_property(reader, at, (Rule){.kind = RULE_DISTINCT});
        if (token_is_cue(token, CUE_BIT(CUE_EVEN) | CUE_BIT(CUE_ODD) | CUE_BIT(CUE_MULTIPLE)))
            add_property(reader, at, (Rule){.kind = RULE_COMPARE});
        for (size_t i = 0; i < COUNT(GRAPH_CUES); i++)
            if (token_is_cue(token, CUE_BIT(GRAPH_CUES[i].cue)))
                add_graph(reader, GRAPH_CUES[i].graph);
    }
}
