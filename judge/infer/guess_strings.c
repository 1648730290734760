/* Guesses what a string may be: one of a few words, or some length of an alphabet. */
#include <string.h>

#include "infer/guesser.h"

enum {
    SHORTEST_STRING = 3, /* as for other sizes */
    LONGEST_STRING = 10, /* names are often no longer */
    /* How many strings must agree before it is unlikely to be chance. */
    FEWEST_FOR_FIXED_LENGTH = 2,
    FEWEST_FOR_PARITY = 3,
    /* Words that come this often, for each 100 different ones, are probably the only ones. */
    SIGHTINGS_IN_LISTS = 150,
    SIGHTINGS_ALONE = 300,
    /* A code is a word such as 12:30 or e4. Its real rules are unknown, so it is best to use the
     * samples' own, if there are enough. */
    LONGEST_CODE = 20,
    ENOUGH_CODES = 4,
};

static char *alphabet_of(Arena *arena, const size_t *symbols) {
    Buffer alphabet = {.arena = arena};
    buffer_text(&alphabet, "");
    for (int c = 1; c < BYTE_VALUES; c++)
        if (symbols[c] > 0) buffer_byte(&alphabet, (char)c);
    return alphabet.data;
}

/* Whether it mixes at least two of letters, digits and other symbols, or is not ASCII. */
static bool mixes_kinds(const char *alphabet) {
    bool letters = false, digits = false, others = false;
    for (const char *at = alphabet; *at; at++) {
        if ((unsigned char)*at > '~') return true;
        letters |= is_letter(*at);
        digits |= is_digit(*at);
        others |= !is_letter(*at) && !is_digit(*at) && *at != ' ';
    }
    return letters + digits + others > 1;
}

static bool guess_words(Guesser *guesser, size_t variable, const char *alphabet) {
    const Observed *facts = &guesser->survey.facts[variable];
    if (facts->different > FEW_VALUES || facts->range.high == 1 || facts->symbols[0]) return false;
    if (facts->is_size || (facts->length && !expr_is_constant(facts->length))) return false;
    const bool is_text = guesser->spec->variables.items[variable].type == TYPE_TEXT;
    const bool is_listed = facts->count || facts->nest;
    const size_t sightings = 100 * facts->values / facts->different;
    const bool keep_coming =
        !facts->length && sightings >= (is_listed ? SIGHTINGS_IN_LISTS : SIGHTINGS_ALONE);
    const bool are_codes =
        !facts->length && mixes_kinds(alphabet) &&
        (is_text || (facts->range.high <= LONGEST_CODE &&
                     (facts->different >= ENOUGH_CODES || facts->range.low < facts->range.high)));
    if (!keep_coming && !are_codes) return false;
    Rule rule = rule_about(RULE_ONE_OF, variable);
    for (size_t i = 0; i < facts->different; i++)
        words_add(guesser->arena, &rule.words, str_copy(guesser->arena, facts->words[i]));
    words_sort(&rule.words);
    guess_add(guesser, rule);
    Rule order;
    if (keep_coming && guess_order(guesser, variable, &order)) guess_add(guesser, order);
    return true;
}

/* Gives each place of a code the symbols that it has in the samples. If those are few, it may also
 * have the digits below them. */
static bool guess_places(Guesser *guesser, size_t variable, const char *alphabet) {
    const Observed *facts = &guesser->survey.facts[variable];
    if (facts->length || !mixes_kinds(alphabet) || facts->range.high > LONGEST_CODE ||
        facts->range.low < facts->range.high || facts->range.high == 1 ||
        !strpbrk(alphabet, "0123456789") || facts->symbols[0])
        return false;
    guess_add_range(guesser, variable, facts->range);
    for (int64_t place = 0; place < facts->range.high; place++) {
        size_t symbols[BYTE_VALUES] = {0};
        for (size_t sample = 0; sample < guesser->survey.samples.count; sample++) {
            const Column *column = &guesser->survey.samples.items[sample].columns[variable];
            for (size_t i = 0; i < column->texts.count; i++)
                symbols[(unsigned char)column->texts.items[i][place]]++;
        }
        for (int digit = '8'; digit >= '1' && facts->different < ENOUGH_CODES; digit--)
            symbols[digit] += symbols[digit + 1];
        Rule rule = rule_about(RULE_CELLS, variable);
        rule.cells = CELLS_PLACE;
        rule.right = expr_number(guesser->arena, place + 1);
        rule.symbols = alphabet_of(guesser->arena, symbols);
        guess_add(guesser, rule);
    }
    return true;
}

/* Whether an earlier value gives the length. */
static bool guess_given_length(Guesser *guesser, size_t variable) {
    const Survey *survey = &guesser->survey;
    Observed *facts = &survey->facts[variable];
    if (facts->range.high == 1) return false;
    for (size_t i = variable; i-- > 0;) {
        const Observed *other = &survey->facts[i];
        const bool is_twin = other->symbols && i == facts->left && !other->count;
        const bool is_written = other->line->kind == NODE_LINE && !other->symbols;
        if (!is_twin && !(is_written && survey_is_outer(survey, i, variable))) continue;
        const Rule rule = guess_comparison(guesser, variable, RELATION_EQUAL, i);
        if (!guess_try(guesser, rule)) continue;
        facts->length = rule.right;
        return true;
    }
    return false;
}

static void guess_length(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    if (facts->length || guess_given_length(guesser, variable)) return;
    Range range = facts->range;
    const bool is_fixed =
        range.low == range.high && (facts->values >= FEWEST_FOR_FIXED_LENGTH || range.low == 1);
    if (!is_fixed)
        range = (Range){MIN(range.low, SHORTEST_STRING), MAX(range.high, LONGEST_STRING)};
    guess_add_range(guesser, variable, range);
    if (!is_fixed && facts->different >= FEWEST_FOR_PARITY)
        guess_try(guesser, guess_remainder(guesser, variable, 2, 0));
}

/* A number has no leading zero, and a name has one capital, which comes first. */
static void guess_first_symbol(Guesser *guesser, size_t variable, const char *alphabet) {
    Arena *arena = guesser->arena;
    const size_t size = strlen(alphabet);
    const size_t capitals = strspn(alphabet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    Rule first = rule_about(RULE_CELLS, variable);
    first.cells = CELLS_FIRST;
    if (alphabet[0] == '0' && size > 1 && strspn(alphabet, "0123456789") == size) {
        first.symbols = alphabet + 1;
        guess_try(guesser, first);
    } else if (capitals > 0 && capitals < size) {
        first.symbols = str_copy(arena, (Str){alphabet, capitals});
        Rule once = rule_about(RULE_COUNT, variable);
        once.symbols = first.symbols;
        once.relation = RELATION_EQUAL;
        once.right = expr_number(arena, 1);
        if (guess_holds(guesser, once) && guess_try(guesser, first)) guess_add(guesser, once);
    }
}

void guess_string(Guesser *guesser, size_t variable) {
    const Observed *facts = &guesser->survey.facts[variable];
    const char *alphabet = alphabet_of(guesser->arena, facts->symbols);
    if (facts->values == 0) {
        guess_add_range(guesser, variable, (Range){1, SHORTEST_STRING});
    } else if (guess_words(guesser, variable, alphabet) ||
               guess_places(guesser, variable, alphabet)) {
        guesser->guesses[variable].is_settled = true;
        return;
    } else {
        guess_length(guesser, variable);
    }
    Rule rule = rule_about(RULE_ALPHABET, variable);
    rule.symbols = *alphabet ? alphabet : "ab";
    guess_try(guesser, rule);
    if (facts->values == 0) return;

    const bool is_grid = facts->length && survey_list_count(&guesser->survey, variable);
    if (is_grid) return;
    if (strpbrk(alphabet, "([{")) guess_try(guesser, rule_about(RULE_BALANCED, variable));
    guess_first_symbol(guesser, variable, alphabet);
    Rule order;
    if (facts->range.high > 1 && guess_order(guesser, variable, &order)) guess_add(guesser, order);
}
