/* Reads an input into columns, and settles the counts that it does not write. */
#include "input/reader.h"

#include <inttypes.h>

#include "input/print.h"

static bool is_open(const InputReader *reader, size_t variable) {
    Range range = reader->bindings.variables[variable];
    return range.low != range.high;
}

void reader_open_unwritten(InputReader *reader, const Node *node) {
    for (size_t i = 0; i < node->items.count; i++) {
        size_t variable = node->items.items[i].variable;
        PUSH(reader->arena, &reader->data->columns[variable].numbers, NEVER_USED);
        reader->bindings.variables[variable] = (Range){0, UNBOUNDED};
    }
}

/* Gives the open variables of an equation their values. */
static void settle(InputReader *reader, Inequality equation) {
    for (size_t v = 0; v < reader->spec->variables.count; v++) {
        Numbers *numbers = &reader->data->columns[v].numbers;
        Range *range = &reader->bindings.variables[v];
        if (!numbers->count || !is_open(reader, v)) continue;
        if (!expr_uses(equation.left, v) && !expr_uses(equation.right, v)) continue;
        comparison_narrow(equation, &reader->bindings, v);
        *range = range_point(range_is_empty(*range) ? 0 : range->low);
        numbers->items[numbers->count - 1] = range->low;
    }
}

const char *reader_count_text(InputReader *reader, const Expr *count) {
    const char *text = spec_expr_text(reader->arena, reader->spec, count);
    if (count->kind == EXPR_NUMBER) return text;
    return str_format(reader->arena, "%s = %" PRId64, text,
                      expr_range(count, &reader->bindings, 0).low);
}

bool reader_count(InputReader *reader, const Expr *count, int64_t *value) {
    Range range = expr_range(count, &reader->bindings, 0);
    *value = range.low == range.high ? range.low : COUNT_OPEN;
    return range.high >= 0 || FAIL(reader->error, "%s, but a count cannot be negative",
                                   reader_count_text(reader, count));
}

bool reader_close_count(InputReader *reader, const Expr *count, int64_t found, const char *what) {
    Range range = expr_range(count, &reader->bindings, 0);
    if (range.low != range.high) {
        Expr number = {.kind = EXPR_NUMBER, .number = found};
        settle(reader, (Inequality){count, RELATION_EQUAL, &number});
        range = expr_range(count, &reader->bindings, 0);
    }
    if (range.low == found && range.high == found) return true;
    return FAIL(reader->error, "%s has %" PRId64 " value%s, but %s%s", what, found,
                plural((size_t)found), count->kind == EXPR_NUMBER ? "it should have " : "",
                reader_count_text(reader, count));
}

bool reader_expected(InputReader *reader, const char *wanted, Str found) {
    return FAIL(reader->error, "expected %s, but found %s", wanted,
                error_describe_start(reader->arena, found));
}

/* Digits beyond `decimals` are dropped; `*exact` tells whether they were all zeros. */
static bool parse_real(Str word, int decimals, int64_t *number, bool *exact) {
    double ignored;
    int64_t exponent = 0;
    if (!str_to_real(word, &ignored)) return false;
    Str digits = str_before(str_before(word, "e"), "E");
    if (digits.size < word.size && !str_to_integer(str_skip(word, digits.size + 1), &exponent))
        return false;
    bool negative = str_starts(digits, "-");
    if (negative || str_starts(digits, "+")) digits = str_skip(digits, 1);
    int64_t places = bounded_add((int64_t)str_before(digits, ".").size + decimals, exponent);
    *number = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (digits.data[i] == '.') continue;
        if (places <= 0) {
            *exact &= digits.data[i] == '0';
            continue;
        }
        *number = bounded_add(bounded_multiply(*number, 10), digits.data[i] - '0');
        places--;
    }
    if (places > 0) *number = bounded_multiply(*number, power_of_ten((int)MIN(places, 19)));
    if (*number == UNBOUNDED) return false;
    if (negative) *number = -*number;
    return true;
}

static bool parse_value(const Variable *variable, Str word, int64_t *number, bool *exact) {
    switch (variable->type) {
    case TYPE_INTEGER: return str_to_integer(word, number);
    case TYPE_REAL: return parse_real(word, variable->decimals, number, exact);
    case TYPE_BOOLEAN:
        *number = str_equal_folded(word, STR("true"));
        return *number || str_equal_folded(word, STR("false"));
    default: *number = (int64_t)word.size; return true;
    }
}

bool reader_store(InputReader *reader, size_t index, Str word) {
    static const char *const TYPE_NAMES[] = {
        [TYPE_INTEGER] = "an integer", [TYPE_REAL] = "a number", [TYPE_BOOLEAN] = "true or false"};
    const Variable *variable = &reader->spec->variables.items[index];
    Column *column = &reader->data->columns[index];
    int64_t number;
    bool exact = true;
    if (!parse_value(variable, word, &number, &exact))
        return reader_expected(
            reader,
            str_format(reader->arena, "%s for %s", TYPE_NAMES[variable->type], variable->name),
            word);
    if (!exact && !column->rounded) column->rounded = column->numbers.count + 1;
    if (index == reader->sought_variable && column->numbers.count == reader->sought_position)
        reader->found = reader->at;
    PUSH(reader->arena, &column->numbers, number);
    reader->bindings.variables[index] = range_point(number);
    if (variable->type != TYPE_STRING && variable->type != TYPE_TEXT) return true;
    PUSH(reader->arena, &column->texts, word.data);
    const Rule *rule = reader->length_rules[index];
    if (rule) settle(reader, (Inequality){rule->left, RELATION_EQUAL, rule->right});
    return true;
}

static size_t line_at(const InputReader *reader, const char *place) {
    return str_count(str_slice(reader->text, 0, (size_t)(place - reader->text.data)), '\n') + 1;
}

static bool read_all(InputReader *reader) {
    const InputSpec *spec = reader->spec;
    size_t count = spec->variables.count;
    *reader->data = (InputData){.columns = NEW(reader->arena, Column, count)};
    if (!reader->text.data) reader->text = STR("");
    reader->at = reader->text.data;
    reader->bindings = (Bindings){spec, NEW(reader->arena, Range, count), range_point(1)};
    reader->length_rules = NEW(reader->arena, const Rule *, count);
    for (size_t v = 0; v < count; v++) {
        reader->bindings.variables[v] = RANGE_ALL;
        for (size_t i = 0; i < spec->rules.count && spec_is_string(spec, v); i++) {
            const Rule *rule = &spec->rules.items[i];
            if (rule->kind == RULE_COMPARE && rule->relation == RELATION_EQUAL &&
                rule_uses(rule, v))
                reader->length_rules[v] = rule;
        }
    }
    return spec->arguments ? read_arguments(reader) : read_lines(reader);
}

bool input_read(Arena *arena, const InputSpec *spec, Str text, InputData *data, Error *error) {
    InputReader reader = {arena, spec, text, data, error, .sought_variable = NO_VARIABLE};
    if (read_all(&reader)) return true;
    return reader.at ? FAIL(error, "line %zu: %s", line_at(&reader, reader.at), error->message)
                     : false;
}

size_t input_line_of(const InputSpec *spec, Str text, size_t variable, size_t position) {
    Arena arena = {0};
    InputData data;
    Error error;
    InputReader reader = {&arena,
                          spec,
                          text,
                          &data,
                          &error,
                          .sought_variable = variable,
                          .sought_position = position};
    read_all(&reader);
    arena_free(&arena);
    return reader.found ? line_at(&reader, reader.found) : 0;
}
