/* Reads the words of a sentence, clause by clause, and decides whether all of it is understood.
 *
 * A clause has a subject, and predicates that each give a fact about it. The order of the words
 * hardly matters, so one reader serves all languages. What matters is that no word is left over. */
#include "statement/clause.h"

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

/* ---- Operands and subjects. */

/* The token of the piece's operand number `which`; NOT_FOUND if it has no such operand. */
static size_t operand_of(const Piece *piece, size_t which) {
    return which < piece->operands.count ? piece->operands.items[which] : NOT_FOUND;
}

static const Token *operand_at(const Clause *clause, size_t at) {
    return token_at(clause->reader->tokens, at);
}

/* The n of "length n" and of "the length of s is n", at `at`; but not the s. */
static bool is_equated(const Clause *clause, size_t at) {
    Pieces pieces = clause->pieces;
    const Piece *piece = &pieces.items[at];
    if (!piece_is(pieces, at, PART_NAMES | PART_VALUE) || piece->end != piece->token + 1 ||
        !operand_at(clause, piece->token)->expr)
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
        PUSH(clause->reader->arena, &subject->formulas,
             operand_at(clause, operand_of(piece, i))->expr);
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
        if (operand_at(clause, at)->kind == TOKEN_CUE) subject->cues |= operand_at(clause, at)->cue;

    Parts own =
        has_verb ? DESCRIPTIONS | PART_NOUN | PART_LINE : PART_COUNT | PART_LINE | PART_GIVES;
    bool is_new = pieces_have(pieces_between(pieces, 0, clause->verb), own) ||
                  (!has_verb && clause->manner == MANNER_INTRODUCES && pieces.items[0].is_latin &&
                   pieces_have(pieces, PART_NOUN));
    if (subject->formulas.count || is_new) return;
    if (subject->measures) previous.measures = subject->measures;
    if (!subject->place) *subject = previous;
}

static size_t count_mentions_before(const SentenceReader *reader, size_t token) {
    const Statement *statement = reader->statement;
    size_t count = 0;
    for (size_t i = 0; i < statement->mentions.count; i++) {
        const Mention *mention = &statement->mentions.items[i];
        if (statement->sentences.items[mention->sentence].section != SECTION_INPUT) break;
        if (mention->sentence < reader->index ||
            (mention->sentence == reader->index && mention->token < token))
            count = i + 1;
    }
    return count;
}

/* The formulas of the subject; or one new term with no name. */
static Formulas subject_formulas(Clause *clause, bool counts_things) {
    SentenceReader *reader = clause->reader;
    Formulas formulas = clause->subject.formulas;
    if (formulas.count) return formulas;
    Term term = {.cues = clause->subject.cues | clause->subject.measures,
                 .sentence = reader->index,
                 .mentions_before = reader->sentence->section == SECTION_INPUT
                                        ? count_mentions_before(reader, reader->token)
                                        : NOT_FOUND,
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

static bool counts_characters(Tokens tokens, size_t at) {
    Cue noun = tokens_counted_noun(tokens, at);
    return (noun & (CUE_CHARACTERS | CUE_LETTERS | CUE_DIGITS)) ||
           (noun == CUE_ITEMS && token_is_cue(token_at(tokens, at + 3), CUE_LETTERS));
}

/* Compares the subject with the operand at `at`, which may have a unit: "9 letters". */
static void add_bound(Clause *clause, const Piece *piece, Relation relation, size_t at,
                      size_t unit_at) {
    SentenceReader *reader = clause->reader;
    Cues measures = measures_at(clause, piece);
    bool is_named = clause->subject.formulas.count > 0;
    bool is_of_length = counts_characters(reader->tokens, unit_at);
    bool counts_things =
        !is_of_length && tokens_counted_noun(reader->tokens, unit_at) && !(measures & CUE_LENGTH);
    /* "At most 9 lines" limits some size. "At least 2 edges leave u" is a rule of another kind. */
    if (clause->subject.place || (counts_things && is_named && piece->is_latin) ||
        (counts_things && piece->part == PART_LIMIT && !relation_ascends(relation))) {
        clause->failed = true;
        return;
    }
    Rule bound = rule_compare(NULL, relation, operand_at(clause, at)->expr);
    bound.guessed =
        clause->is_vague && is_named && piece->part == PART_LIMIT && !expr_is_constant(bound.right);
    reader->tokens.items[at].used = true;
    if (is_of_length) measures |= CUE_LENGTH;
    Formulas formulas = subject_formulas(clause, counts_things);
    for (size_t i = 0; i < formulas.count; i++)
        reader_add_bound(reader, formulas.items[i], measures, bound, !is_named);
}

static void add_sign(Clause *clause, const Piece *piece) {
    SentenceReader *reader = clause->reader;
    Cues measures = clause->verb < clause->pieces.count ? clause->subject.measures : 0;
    measures &= ~(Cues)CUE_ABSOLUTE; /* "an integer whose absolute value is at most" */
    if (piece->phrase.measure) measures = piece->phrase.measure;
    Rule bound = rule_compare(NULL, piece->phrase.rule.relation, expr_number(reader->arena, 0));
    reader->is_sign = true;
    Formulas formulas = subject_formulas(clause, false);
    for (size_t i = 0; i < formulas.count; i++)
        reader_add_bound(reader, formulas.items[i], measures, bound, true);
    reader->is_sign = false;
}

static void add_remainder(Clause *clause, const Piece *piece) {
    SentenceReader *reader = clause->reader;
    Arena *arena = reader->arena;
    const Expr *divisor = operand_at(clause, operand_of(piece, 0))->expr;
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
        reader_add(reader, rule, false);
    }
}

static void add_same_lengths(Clause *clause, const Piece *piece) {
    Formulas formulas = clause->subject.formulas;
    clause->failed |=
        formulas.count < 2 || !(piece->phrase.measure || (clause->subject.measures & CUE_LENGTH));
    for (size_t i = 1; i < formulas.count && !clause->failed; i++) {
        const Expr *other = reader_length_of(clause->reader, formulas.items[i - 1]);
        reader_add_bound(clause->reader, formulas.items[i], CUE_LENGTH,
                         rule_compare(NULL, RELATION_EQUAL, other), false);
    }
}

/* ---- Predicates on lists and strings. */

static void add_for_each(Clause *clause, Rule rule) {
    Formulas formulas = subject_formulas(clause, false);
    for (size_t i = 0; i < formulas.count; i++) {
        clause->failed |= formulas.items[i]->kind != EXPR_VARIABLE;
        rule.subjects[0] = formulas.items[i]->variable;
        rule.subject_count = 1;
        if (!clause->failed) reader_add(clause->reader, rule, !clause->subject.formulas.count);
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
        reader_add(reader, rule, false);
        return;
    }
    if (formulas.count < 2) add_for_each(clause, rule);
    for (size_t i = 0; i < formulas.count; i++) {
        for (size_t j = 0; j < i; j++) {
            Rule pair = rule_compare(formulas.items[i], RELATION_UNEQUAL, formulas.items[j]);
            pair.guessed = rule.guessed;
            reader_add(reader, pair, false);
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
    size_t cell = operand_of(piece, 0), number = operand_of(piece, 1);
    if (number != NOT_FOUND && !operand_at(clause, number)->expr) {
        size_t quoted = number;
        number = cell;
        cell = quoted;
    }
    set_cell(clause, rule, operand_at(clause, cell));
    rule->right = operand_at(clause, number)->expr;
    if (!rule->right)
        rule->right = expr_number(clause->reader->arena, phrase_spelled_number(piece->symbols));
    if (!clause->subject.formulas.count) rule->scope = SCOPE_ROWS;
}

static void add_rule(Clause *clause, const Piece *piece) {
    SentenceReader *reader = clause->reader;
    Rule rule = piece->phrase.rule;
    if (rule.kind == RULE_GRAPH) { /* in prose, "connected" may be said of anything */
        reader->is_hinting |= clause->manner == MANNER_INTRODUCES;
        rule.guessed |= clause->is_vague || clause->manner != MANNER_STRICT;
        reader_add(reader, rule, false);
        return;
    }
    rule.guessed |= clause->is_vague || !clause->subject.formulas.count;
    clause->failed |=
        clause->verb < clause->pieces.count && (clause->subject.measures || clause->subject.place);
    if (rule.kind == RULE_COUNT) set_count(clause, &rule, piece);
    if (rule.kind == RULE_CELLS && !rule.symbols)
        set_cell(clause, &rule, operand_at(clause, operand_of(piece, 0)));
    (rule.kind == RULE_DISTINCT ? add_distinct : add_for_each)(clause, rule);
    if (!piece->phrase.often_strict) return;
    rule.relation = relation_ascends(rule.relation) ? RELATION_LESS : RELATION_GREATER;
    rule.guessed = reader->is_hinting = true;
    add_for_each(clause, rule);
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
        Str text = operand_at(clause, operand_of(piece, at))->text;
        if (!text.size) continue;
        words_add_new(arena, &choices->words, str_copy(arena, text));
        Str last = operand_at(clause, operand_of(piece, at + 1))->text;
        if (piece->part == PART_SYMBOLS && last.size == 1)
            add_range(choices, text.data[0], last.data[0]);
        else if (text.size == 3 && text.data[1] == '-' && text.data[0] < text.data[2])
            add_range(choices, text.data[0], text.data[2]);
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
    clause->reader->is_hinting |= !has_verb && clause->manner == MANNER_INTRODUCES;
    rule.guessed = !has_verb && !pieces_have(pieces, PART_SYMBOLS);
    add_for_each(clause, rule);
}

/* ---- Clauses. */

static void add_equality(Clause *clause, const Piece *piece) {
    if (!clause->subject.place) {
        clause->reader->is_hinting |= clause->manner == MANNER_INTRODUCES;
        add_bound(clause, piece, RELATION_EQUAL, piece->token, piece->token);
        return;
    }
    Rule rule = clause->subject.place->rule;
    set_cell(clause, &rule, operand_at(clause, piece->token));
    add_for_each(clause, rule);
}

static void add_predicate(Clause *clause, size_t at) {
    const Piece *piece = &clause->pieces.items[at];
    size_t first = operand_of(piece, 0), last = operand_of(piece, piece->operands.count - 1);
    if (piece->part == PART_RANGE) add_bound(clause, piece, RELATION_AT_LEAST, first, last);
    if (piece_is(clause->pieces, at, LIMITS))
        add_bound(clause, piece, piece->phrase.rule.relation, last, last);
    if (piece->part == PART_SIGN) add_sign(clause, piece);
    if (piece->part == PART_REMAINDER) add_remainder(clause, piece);
    if (piece->part == PART_SAME_LENGTH) add_same_lengths(clause, piece);
    if (piece->part == PART_RULE) add_rule(clause, piece);
    if (is_equated(clause, at) ||
        (piece->part == PART_COUNT && counts_characters(clause->reader->tokens, first)))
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
        reader->is_hinting = clause->manner == MANNER_HINTS;
        reader->token = pieces.items[at < pieces.count ? at : 0].token;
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
        if (reader->statement->mentions.items[i].sentence == reader->index) return true;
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
    rule.guessed = reader->is_hinting = true;
    reader->token = pieces.items[pieces_find(pieces, PART_CODE)].token;
    add_for_each(&clause, rule);
}

static bool is_in_lone_bounds(Pieces pieces, size_t token) {
    for (size_t at = 0; at < pieces.count; at++)
        if (pieces.items[at].token <= token && token < pieces.items[at].end)
            return pieces.items[at].part == PART_BOUNDS;
    return false;
}

static void weaken_facts(const SentenceReader *reader, Pieces pieces) {
    bool is_conditional = reader->sentence->cues & CUE_IF;
    for (size_t i = 0; i < reader->statement->facts.count; i++) {
        Fact *fact = &reader->statement->facts.items[i];
        if (fact->sentence == reader->index)
            fact->rule.guessed |= is_conditional || !is_in_lone_bounds(pieces, fact->token);
    }
}

void facts_from_clauses(SentenceReader *reader) {
    Sentence *sentence = reader->sentence;
    Pieces pieces = pieces_read(reader);
    size_t option = pieces_find(pieces, PART_CASE);
    if (option < pieces.count) {
        const Piece *piece = &pieces.items[option];
        const Expr *type =
            token_at(reader->tokens, operand_of(piece, piece->operands.count - 1))->expr;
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

        reader->is_guessing = clause.manner == MANNER_HINTS;
        sentence->is_understood &= read_clause(&clause, previous) || clause.manner == MANNER_HINTS;
        previous = clause.subject;
    }
    if (!is_task) add_codes(reader, pieces);
    if (is_story || !sentence->is_understood) weaken_facts(reader, pieces);
}
