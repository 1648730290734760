/* Reads the samples by a spec's layout, and sums up the values of each variable. */
#include "infer/survey.h"

#include "input/check.h"
#include "input/read.h"

static void note_different(Observed *observed, int64_t number, Str word) {
    for (size_t i = 0; i < observed->different; i++)
        if (observed->numbers[i] == number && str_equal(observed->words[i], word)) return;
    if (observed->different < FEW_VALUES) {
        observed->numbers[observed->different] = number;
        observed->words[observed->different] = word;
    }
    observed->different++;
}

static void note_values(Arena *arena, const Survey *survey, Observed *observed) {
    if (spec_is_string(survey->spec, observed->variable))
        observed->symbols = NEW(arena, size_t, BYTE_VALUES);
    int64_t sum = 0;
    for (size_t sample = 0; sample < survey->samples.count; sample++) {
        const Column *column = &survey->samples.items[sample].columns[observed->variable];
        for (size_t i = 0; i < column->numbers.count; i++) {
            const int64_t number = column->numbers.items[i];
            if (observed->site->unwritten && number == NEVER_USED) continue;
            const Str word = observed->symbols ? column_text(column, i) : STR("");
            observed->values++;
            observed->range = range_join(observed->range, range_point(number));
            sum = bounded_add(sum, number);
            if (observed->different <= FEW_VALUES) note_different(observed, number, word);
            for (size_t j = 0; j < word.size; j++) observed->symbols[(unsigned char)word.data[j]]++;
        }
    }
    observed->mean = sum / (int64_t)MAX(observed->values, 1U);
}

Survey survey_make(Arena *arena, const InputSpec *spec, SampleTexts samples) {
    Survey survey = {.spec = spec, .observed = NEW(arena, Observed, spec->variables.count)};
    const Outline outline = outline_make(arena, spec);
    for (size_t i = 0; i < samples.count; i++) {
        InputData data;
        Error error;
        if (input_read(arena, spec, samples.items[i], &data, &error))
            PUSH(arena, &survey.samples, data);
    }
    for (size_t i = 0; i < spec->variables.count; i++) {
        survey.observed[i] =
            (Observed){i, &outline.sites[i], spec->variables.items[i].type, .range = RANGE_NONE};
        note_values(arena, &survey, &survey.observed[i]);
    }
    return survey;
}

bool observed_is_outer(const Observed *outer, const Observed *inner) {
    if (outer == inner || outer->type == TYPE_REAL || outer->type == TYPE_BOOLEAN) return false;
    if (outer->site->count || outer->values == 0 || outer->site->counts_tests) return false;
    if (outer->site->in_choice && outer->site->line != inner->site->line) return false;
    for (const Step *rows = inner->site->rows; rows != outer->site->rows; rows = step_rows(rows))
        if (!rows) return false;
    return true;
}

bool observed_has_symbol(const Observed *observed, const char *symbols) {
    for (const char *at = symbols; observed->symbols && at && *at; at++)
        if (observed->symbols[(unsigned char)*at]) return true;
    return !symbols;
}

bool *survey_rules_hold(Arena *arena, const Survey *survey, Rules rules) {
    InputSpec trial = *survey->spec;
    trial.rules = rules;
    bool *holds = NEW(arena, bool, rules.count);
    for (size_t i = 0; i < rules.count; i++) holds[i] = true;
    size_t left = rules.count;
    for (size_t sample = 0; left > 0 && sample < survey->samples.count; sample++) {
        Arena scratch = {0};
        const bool *here = input_rules_hold(&scratch, &trial, &survey->samples.items[sample]);
        for (size_t i = 0; i < rules.count; i++) {
            left -= holds[i] && !here[i];
            holds[i] &= here[i];
        }
        arena_free(&scratch);
    }
    return holds;
}

bool survey_keeps(const Survey *survey, Rule rule) {
    Arena scratch = {0};
    const bool holds = survey_rules_hold(&scratch, survey, (Rules){&rule, 1, 1})[0];
    arena_free(&scratch);
    return holds;
}

bool rules_compare(Rules rules, size_t a, size_t b) {
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &rules.items[i];
        if (rule->kind == RULE_COMPARE && rule_uses(rule, a) && rule_uses(rule, b)) return true;
    }
    return false;
}

/* ---- Tells from the samples' words whether a variable is an integer, a real or a string. */

/* A number this long that is all zeros and ones is likelier a string of bits. */
enum { SHORTEST_BIT_STRING = 5 };

/* The survey has read the variable as a string. */
static void settle_type(const Survey *survey, size_t index, Variable *variable) {
    WordSpelling widest = SPELLING_INTEGER;
    size_t whole_digits = 0, decimals = 0;
    bool has_bits = false;
    for (size_t sample = 0; sample < survey->samples.count; sample++) {
        const Column *column = &survey->samples.items[sample].columns[index];
        for (size_t i = 0; i < column->numbers.count && widest < SPELLING_DIGITS; i++) {
            const Str word = column_text(column, i);
            widest = MAX(widest, sample_spelling(word));
            whole_digits = MAX(whole_digits, str_before(word, ".").size);
            decimals = MAX(decimals, str_after(word, ".").size);
            /* 100000 is a round number. */
            has_bits |= word.size >= SHORTEST_BIT_STRING && str_count(word, '1') > 1;
        }
    }
    const bool is_bits = has_bits && !observed_has_symbol(&survey->observed[index], "-23456789");
    if (widest == SPELLING_INTEGER && !is_bits) variable->type = TYPE_INTEGER;
    if (widest == SPELLING_REAL && whole_digits + decimals <= MOST_REAL_DIGITS) {
        variable->type = TYPE_REAL;
        variable->decimals = (int)decimals;
    }
}

bool guess_types(InputSpec *spec, SampleTexts samples) {
    Arena scratch = {0};
    const Outline outline = outline_make(&scratch, spec);
    for (size_t i = 0; i < spec->variables.count; i++)
        if (!outline.sites[i].is_size) spec->variables.items[i].type = TYPE_STRING;
    const Survey survey = survey_make(&scratch, spec, samples);
    for (size_t i = 0; i < spec->variables.count; i++)
        if (!outline.sites[i].is_size) settle_type(&survey, i, &spec->variables.items[i]);
    arena_free(&scratch);
    return survey.samples.count == samples.count;
}

/* ---- The cost of the values. It uses no floating point, so that all machines agree. */

enum {
    COST_OWN_RANGE = 30,       /* to say which range a variable's values are spread over */
    COST_OUTER_RANGE = 10,     /* if an outer value gives that range */
    COST_LATER_OUTER = 14,     /* in "n m", n is the likelier bound */
    COST_SCATTERED_VALUE = 20, /* for each number that has a size of its own */
    COST_SYMBOL = 20,          /* for each symbol of an alphabet */
    PRICED_VALUES = 1000,      /* from each sample; the others are taken to be alike */
};

int64_t survey_choice_cost(uint64_t count) {
    if (count < 2) return 0;
    const int bits = 63 - __builtin_clzll(count);
    /* Between two powers of two, a straight line is close enough. */
    const uint64_t sixteenths = (bits < 4 ? count << (4 - bits) : count >> (bits - 4)) - 16;
    return COST_OF_HALVING * bits + (COST_OF_HALVING * (int64_t)sixteenths + 8) / 16;
}

static int64_t scattered_cost(const Survey *survey, size_t variable) {
    int64_t cost = 0, priced = 0;
    for (size_t sample = 0; sample < survey->samples.count; sample++) {
        const Numbers numbers = survey->samples.items[sample].columns[variable].numbers;
        for (size_t i = 0; i < MIN(numbers.count, PRICED_VALUES); i++) {
            const int64_t number = numbers.items[i];
            const int64_t digits =
                survey_choice_cost(number < 0 ? -(uint64_t)number : (uint64_t)number);
            cost += COST_SCATTERED_VALUE + digits + digits / 2 + (number < 0 ? COST_OF_HALVING : 0);
            priced++;
        }
    }
    return cost * (int64_t)survey->observed[variable].values / MAX(priced, 1);
}

static int64_t numbers_cost(const Survey *survey, size_t variable) {
    const Observed *observed = &survey->observed[variable];
    const int64_t values = (int64_t)observed->values;
    const Range spread = {MIN(observed->range.low, 1), MAX(observed->range.high, 1)};
    int64_t cost = COST_OWN_RANGE + values * survey_choice_cost((uint64_t)range_size(spread));
    const int64_t scattered = scattered_cost(survey, variable);
    cost = MIN(cost, scattered);
    for (size_t i = 0; i < variable && observed->range.low >= 0 && !observed->site->count; i++) {
        const Observed *outer = &survey->observed[i];
        if (!observed_is_outer(outer, observed) || outer->site->rows == observed->site->rows ||
            outer->symbols)
            continue;
        if (outer->range.high < observed->range.high || outer->site->unwritten) continue;
        if (expr_is_variable(observed->site->rows->node->count, i)) continue;
        const int64_t bounded =
            COST_OUTER_RANGE + (outer->site->left == NO_VARIABLE ? 0 : COST_LATER_OUTER) +
            values * survey_choice_cost((uint64_t)MAX(outer->range.high, spread.high));
        cost = MIN(cost, bounded);
    }
    return cost;
}

static int64_t strings_cost(const Observed *observed) {
    int64_t symbols = 0, characters = 0;
    for (size_t i = 0; i < BYTE_VALUES; i++) {
        symbols += observed->symbols[i] > 0;
        characters += (int64_t)observed->symbols[i];
    }
    const int64_t length_cost = survey_choice_cost((uint64_t)observed->range.high);
    const int64_t lengths = observed->site->length ? 0
                            : observed->range.low == observed->range.high
                                ? 1
                                : (int64_t)observed->values;
    return COST_SYMBOL * symbols + characters * survey_choice_cost((uint64_t)symbols) +
           lengths * length_cost;
}

static int64_t choices_cost(const Survey *survey) {
    size_t choices = 0;
    int64_t last_line = 0;
    for (size_t sample = 0; sample < survey->samples.count; sample++) {
        const Numbers taken = survey->samples.items[sample].choices;
        choices += taken.count;
        for (size_t i = 0; i < taken.count; i++) last_line = MAX(last_line, taken.items[i]);
    }
    return (int64_t)choices * survey_choice_cost((uint64_t)last_line + 1);
}

int64_t survey_cost(const Survey *survey) {
    int64_t cost = choices_cost(survey);
    for (size_t i = 0; i < survey->spec->variables.count; i++) {
        const Observed *observed = &survey->observed[i];
        if (observed->values == 0 || observed->site->unwritten) continue;
        cost += observed->symbols ? strings_cost(observed) : numbers_cost(survey, i);
    }
    return cost;
}
