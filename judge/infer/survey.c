/* Reads the samples by a spec's layout, and sums up the values of each variable. */
#include "infer/survey.h"

#include "infer/sample.h"
#include "input/read.h"

static void mark_sizes(Survey *survey, const Expr *count) {
    for (size_t i = 0; i < survey->spec->variables.count; i++)
        survey->facts[i].is_size |= expr_uses(count, i);
}

/* Returns the line's last variable. */
static size_t place_line(Survey *survey, const Node *line, const Nest *nest, size_t left) {
    for (size_t i = 0; i < line->items.count; i++) {
        const Item *item = &line->items.items[i];
        if (item->word) continue;
        Observed *facts = &survey->facts[item->variable];
        mark_sizes(survey, item->count);
        if (item->count && item->count->kind == EXPR_VARIABLE && i + 1 < line->items.count)
            survey->facts[item->count->variable].is_marked = item[1].word != NULL;
        if (facts->line) continue;
        facts->line = line;
        facts->nest = nest;
        facts->count = item->count;
        facts->left = left;
        if (line->kind == NODE_LINE) left = item->variable;
    }
    return left;
}

static void place_choice(Survey *survey, const Node *choice, const Nest *nest) {
    for (size_t i = 0; i < choice->body.count; i++) {
        const Node *line = choice->body.items[i];
        place_line(survey, line, nest, NO_VARIABLE);
        for (size_t j = 0; j < line->items.count; j++)
            if (!line->items.items[j].word)
                survey->facts[line->items.items[j].variable].in_choice = true;
    }
}

static bool is_mark(const Node *node) {
    return node->items.count > 0 && node->items.items[0].word;
}

static bool holds_tests(const InputSpec *spec, const Node *repeat) {
    const Block top = spec->layout;
    if (spec->arguments || top.count < 2 || top.items[1] != repeat) return false;
    return top.items[0]->items.count == 1 && repeat->body.count > 1;
}

static void place_block(Arena *arena, Survey *survey, Block block, const Nest *nest) {
    size_t left = NO_VARIABLE;
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        if (node->kind == NODE_CHOICE) {
            place_choice(survey, node, nest);
        } else if (node->kind == NODE_REPEAT) {
            Nest *inner = NEW(arena, Nest, 1);
            *inner = (Nest){node, nest, holds_tests(survey->spec, node)};
            mark_sizes(survey, node->count);
            if (node->count->kind == EXPR_VARIABLE) {
                Observed *count = &survey->facts[node->count->variable];
                count->counts_tests = inner->is_tests;
                count->is_marked = i + 1 < block.count && is_mark(block.items[i + 1]);
            }
            place_block(arena, survey, node->body, inner);
            left = NO_VARIABLE;
        } else {
            left = place_line(survey, node, nest, left);
        }
    }
}

static void place_lengths(Survey *survey) {
    const InputSpec *spec = survey->spec;
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL) continue;
        if (rule->left->kind != EXPR_VARIABLE || !spec_is_string(spec, rule->left->variable))
            continue;
        survey->facts[rule->left->variable].length = rule->right;
        mark_sizes(survey, rule->right);
    }
}

static void note_different(Observed *facts, int64_t number, Str word) {
    for (size_t i = 0; i < facts->different; i++)
        if (facts->numbers[i] == number && str_equal(facts->words[i], word)) return;
    if (facts->different < FEW_VALUES) {
        facts->numbers[facts->different] = number;
        facts->words[facts->different] = word;
    }
    facts->different++;
}

static void note_values(Arena *arena, Survey *survey, size_t variable) {
    Observed *facts = &survey->facts[variable];
    if (spec_is_string(survey->spec, variable)) facts->symbols = NEW(arena, size_t, BYTE_VALUES);
    facts->range = RANGE_NONE;
    int64_t sum = 0;
    for (size_t sample = 0; sample < survey->samples.count; sample++) {
        const Column *column = &survey->samples.items[sample].columns[variable];

        for (size_t i = 0; i < column->numbers.count; i++) {
            const int64_t number = column->numbers.items[i];
            if (facts->line->kind == NODE_UNWRITTEN && number == NEVER_USED) continue;
            const Str word = facts->symbols ? column_text(column, i) : STR("");
            facts->values++;
            facts->range = range_join(facts->range, range_point(number));
            sum = bounded_add(sum, number);
            if (facts->different <= FEW_VALUES) note_different(facts, number, word);
            for (size_t j = 0; j < word.size; j++) facts->symbols[(unsigned char)word.data[j]]++;
        }
    }
    facts->mean = sum / (int64_t)MAX(facts->values, 1U);
}

Survey survey_make(Arena *arena, const InputSpec *spec, const Str *samples, size_t count) {
    Survey survey = {.spec = spec, .facts = NEW(arena, Observed, spec->variables.count)};
    place_block(arena, &survey, spec->layout, NULL);
    place_lengths(&survey);
    for (size_t i = 0; i < count; i++) {
        InputData data;
        Error error;
        if (input_read(arena, spec, samples[i], &data, &error)) PUSH(arena, &survey.samples, data);
    }
    for (size_t i = 0; i < spec->variables.count; i++) note_values(arena, &survey, i);
    return survey;
}

bool survey_is_outer(const Survey *survey, size_t outer, size_t variable) {
    const Observed *theirs = &survey->facts[outer], *ours = &survey->facts[variable];
    const VariableType type = survey->spec->variables.items[outer].type;
    if (outer == variable || type == TYPE_REAL || type == TYPE_BOOLEAN) return false;
    if (theirs->count || theirs->values == 0 || theirs->counts_tests) return false;
    if (theirs->in_choice && theirs->line != ours->line) return false;
    for (const Nest *nest = ours->nest; nest != theirs->nest; nest = nest->outer)
        if (!nest) return false;
    return true;
}

const Expr *survey_list_count(const Survey *survey, size_t variable) {
    const Observed *facts = &survey->facts[variable];
    if (facts->count) return facts->count;
    return facts->nest && !facts->nest->is_tests ? facts->nest->repeat->count : NULL;
}

int64_t survey_mean(const Survey *survey, const Expr *count) {
    Arena scratch = {0};
    const InputSpec *spec = survey->spec;
    const Bindings bindings = {spec, NEW(&scratch, Range, spec->variables.count), range_point(1)};
    for (size_t i = 0; i < spec->variables.count; i++)
        bindings.variables[i] = range_point(survey->facts[i].mean);
    const int64_t mean = expr_range(count, &bindings, 0).high;
    arena_free(&scratch);
    return MAX(mean, 1);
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
    return cost * (int64_t)survey->facts[variable].values / MAX(priced, 1);
}

static int64_t numbers_cost(const Survey *survey, size_t variable) {
    const Observed *facts = &survey->facts[variable];
    const int64_t values = (int64_t)facts->values;
    const Range spread = {MIN(facts->range.low, 1), MAX(facts->range.high, 1)};
    int64_t cost = COST_OWN_RANGE + values * survey_choice_cost((uint64_t)range_size(spread));
    const int64_t scattered = scattered_cost(survey, variable);
    cost = MIN(cost, scattered);
    for (size_t i = 0; i < variable && facts->range.low >= 0 && !facts->count; i++) {
        const Observed *outer = &survey->facts[i];
        if (!survey_is_outer(survey, i, variable) || outer->nest == facts->nest || outer->symbols)
            continue;
        if (outer->range.high < facts->range.high || outer->line->kind == NODE_UNWRITTEN) continue;
        if (expr_is_variable(facts->nest->repeat->count, i)) continue;
        const int64_t bounded =
            COST_OUTER_RANGE + (outer->left == NO_VARIABLE ? 0 : COST_LATER_OUTER) +
            values * survey_choice_cost((uint64_t)MAX(outer->range.high, spread.high));
        cost = MIN(cost, bounded);
    }
    return cost;
}

static int64_t strings_cost(const Observed *facts) {
    int64_t symbols = 0, characters = 0;
    for (size_t i = 0; i < BYTE_VALUES; i++) {
        symbols += facts->symbols[i] > 0;
        characters += (int64_t)facts->symbols[i];
    }
    const int64_t length_cost = survey_choice_cost((uint64_t)facts->range.high);
    const int64_t lengths = facts->length                           ? 0
                            : facts->range.low == facts->range.high ? 1
                                                                    : (int64_t)facts->values;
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
        const Observed *facts = &survey->facts[i];
        if (facts->values == 0 || facts->line->kind == NODE_UNWRITTEN) continue;
        cost += facts->symbols ? strings_cost(facts) : numbers_cost(survey, i);
    }
    return cost;
}
