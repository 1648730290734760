/* Reads an input into columns: lines of words, or the arguments of a function. */
#include "input/read.h"

#include <inttypes.h>

#include "function/value.h"
#include "input/print.h"

typedef struct {
    Arena *arena;
    const InputSpec *spec;
    Str text;
    InputData *data;
    Error *error;
    const char *at; /* the place in `text` that an error is about */
    Bindings bindings;
    const Rule **length_rules; /* for each string, its rule `|s| = w`, if it has one */

    size_t sought_variable, sought_position;
    const char *found;
} InputReader;

/* The count of an array or repeat that goes on as long as the input does. */
enum { COUNT_OPEN = -1 };

/* ---- Stores values, and settles the counts that the input does not write. */

static bool is_open(const InputReader *reader, size_t variable) {
    Range range = reader->bindings.variables[variable];
    return range.low != range.high;
}

static void reader_open_unwritten(InputReader *reader, const Node *node) {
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

/* "n = 4", or just "4". */
static const char *reader_count_text(InputReader *reader, const Expr *count) {
    const char *text = spec_expr_text(reader->arena, reader->spec, count);
    if (count->kind == EXPR_NUMBER) return text;
    return str_format(reader->arena, "%s = %" PRId64, text,
                      expr_range(count, &reader->bindings, 0).low);
}

static bool reader_count(InputReader *reader, const Expr *count, int64_t *value) {
    Range range = expr_range(count, &reader->bindings, 0);
    *value = range.low == range.high ? range.low : COUNT_OPEN;
    return range.high >= 0 || FAIL(reader->error, "%s, but a count cannot be negative",
                                   reader_count_text(reader, count));
}

/* Takes note that there were `found` members, which settles an open count. */
static bool reader_close_count(InputReader *reader, const Expr *count, int64_t found,
                               const char *what) {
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

/* Always false: "expected WANTED, but found ...". */
static bool reader_expected(InputReader *reader, const char *wanted, Str found) {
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

/* `word` is the value's text, without quotes. */
static bool reader_store(InputReader *reader, size_t index, Str word) {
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

/* ---- Reads the arguments of a function. A repeat, an array and a line of several items are lists,
 * and so is a row that has several nodes. */

static bool read_node(InputReader *reader, const Node *node, Value value);

static Str text_of(InputReader *reader, Value value) {
    return value.kind == VALUE_STRING ? value_string(reader->arena, value) : value.text;
}

static bool read_scalar(InputReader *reader, size_t variable, Value value) {
    reader->at = value.text.data;
    if (!spec_is_string(reader->spec, variable)) return reader_store(reader, variable, value.text);
    if (value.kind == VALUE_STRING || (!reader->spec->arguments && value.kind != VALUE_LIST))
        return reader_store(reader, variable, text_of(reader, value));
    const char *name = reader->spec->variables.items[variable].name;
    return reader_expected(reader, str_format(reader->arena, "a string for %s", name), value.text);
}

static bool expect_list(InputReader *reader, Value value) {
    reader->at = value.text.data;
    return value.kind == VALUE_LIST || reader_expected(reader, "a list in brackets", value.text);
}

static bool read_tree(InputReader *reader, size_t variable, Value list, int64_t *found) {
    Values values = value_items(reader->arena, list);
    bool *is_null = NEW(reader->arena, bool, values.count);
    Indexes places;
    for (size_t i = 0; i < values.count; i++) is_null[i] = values.items[i].kind == VALUE_NULL;
    if (!binary_tree_from_levels(reader->arena, is_null, values.count, &places))
        return FAIL(reader->error, "a node of %s has no parent",
                    reader->spec->variables.items[variable].name);
    for (size_t i = 0; i < places.count; i++) {
        if (!read_scalar(reader, variable, values.items[places.items[i]])) return false;
        PUSH(reader->arena, &reader->data->columns[variable].depths, (int64_t)places.items[i]);
    }
    *found = (int64_t)places.count;
    return true;
}

/* An array that is written as a list in brackets. */
static bool read_list(InputReader *reader, const Item *item, Value list) {
    int64_t found = 0;
    Value value;
    if (!expect_list(reader, list)) return false;
    if (spec_rule_about(reader->spec, RULE_BINARY_TREE, item->variable)) {
        if (!read_tree(reader, item->variable, list, &found)) return false;
    } else {
        for (Str rest = value_inside(list); value_next(&rest, &value); found++)
            if (!read_scalar(reader, item->variable, value)) return false;
    }
    return reader_close_count(reader, item->count, found,
                              reader->spec->variables.items[item->variable].name);
}

static bool read_argument(InputReader *reader, const Item *item, Value value) {
    if (item->count) return read_list(reader, item, value);
    if (!item->word) return read_scalar(reader, item->variable, value);
    return str_is(text_of(reader, value), item->word) ||
           reader_expected(reader, str_format(reader->arena, "`%s`", item->word), value.text);
}

/* Whether `value` has the line's width and its fixed words. */
static bool fits_line(InputReader *reader, const Node *line, Value value) {
    bool is_list = line->items.count > 1;
    if (is_list && value.kind != VALUE_LIST) return false;
    Str rest = is_list ? value_inside(value) : STR("");
    for (size_t i = 0; i < line->items.count; i++) {
        const char *word = line->items.items[i].word;
        if (is_list && !value_next(&rest, &value)) return false;
        if (word && !str_is(text_of(reader, value), word)) return false;
    }
    return !is_list || !value_next(&rest, &value);
}

static bool read_record(InputReader *reader, const Node *line, Value value) {
    if (line->items.count == 1) return read_argument(reader, &line->items.items[0], value);
    if (!fits_line(reader, line, value)) {
        const char *layout = spec_line_text(reader->arena, reader->spec, line);
        return reader_expected(reader, str_format(reader->arena, "a list of `%s`", layout),
                               value.text);
    }
    Str rest = value_inside(value);
    for (size_t i = 0; value_next(&rest, &value); i++)
        if (!read_argument(reader, &line->items.items[i], value)) return false;
    return true;
}

static bool read_values(InputReader *reader, Block block, const Value *values, size_t count) {
    size_t wanted = block_value_count(block);
    if (count != wanted)
        return FAIL(reader->error, "expected %zu value%s, but found %zu", wanted, plural(wanted),
                    count);
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        if (node->kind == NODE_UNWRITTEN) reader_open_unwritten(reader, node);
        if (node_is_value(node) && !read_node(reader, node, *values++)) return false;
    }
    return true;
}

static bool read_row(InputReader *reader, Block body, Value row) {
    if (block_value_count(body) == 1) return read_values(reader, body, &row, 1);
    if (!expect_list(reader, row)) return false;
    Values values = value_items(reader->arena, row);
    return read_values(reader, body, values.items, values.count);
}

static bool read_rows(InputReader *reader, const Node *repeat, Value list) {
    Range outer_index = reader->bindings.index;
    int64_t rows = 0;
    Value row;
    if (!expect_list(reader, list)) return false;
    for (Str rest = value_inside(list); value_next(&rest, &row);) {
        reader->bindings.index = range_point(++rows);
        if (!read_row(reader, repeat->body, row)) return false;
    }
    reader->bindings.index = outer_index;
    return reader_close_count(reader, repeat->count, rows, "the list");
}

static bool read_node(InputReader *reader, const Node *node, Value value) {
    reader->at = value.text.data;
    if (node->kind == NODE_REPEAT) return read_rows(reader, node, value);
    if (node->kind == NODE_LINE) return read_record(reader, node, value);
    for (size_t i = 0; i < node->body.count; i++) {
        if (!fits_line(reader, node->body.items[i], value)) continue;
        PUSH(reader->arena, &reader->data->choices, (int64_t)i);
        return read_record(reader, node->body.items[i], value);
    }
    return reader_expected(reader, "one of the choices", value.text);
}

static bool read_arguments(InputReader *reader) {
    Arguments arguments = {0};
    if (!example_read_arguments(reader->arena, reader->text, &arguments, reader->error)) {
        reader->at = NULL; /* the error has its place */
        return false;
    }
    Value *values = NEW(reader->arena, Value, arguments.count);
    for (size_t i = 0; i < arguments.count; i++) values[i] = arguments.items[i].value;
    return read_values(reader, reader->spec->layout, values, arguments.count);
}

/* ---- Reads an input that is made of lines of words. */

/* A row may be nothing but an empty line, and the last of those may have been cut off. */
enum { MOST_MISSING_EMPTY_ROWS = 1000 };

typedef struct {
    InputReader *reader;
    Str rest;
    size_t empty_rows;
} LineReader;

static bool take_line(Str *rest, Str *line) {
    while (str_next_line(rest, line)) {
        *line = str_trim(*line);
        if (line->size) return true;
    }
    return false;
}

static size_t count_words(Str line) {
    size_t count = 0;
    for (Str word; str_next_word(&line, &word);) count++;
    return count;
}

typedef enum { MATCH_NONE, MATCH_WORDS, MATCH_WORDS_AND_WIDTH } Match;

/* Looks at the fixed words before the first array. */
static Match match_line(const InputSpec *spec, const Node *node, Str line) {
    for (size_t i = 0; i < node->items.count; i++) {
        const Item *item = &node->items.items[i];
        Str word;
        if (item->count) return MATCH_WORDS_AND_WIDTH;
        if (!str_next_word(&line, &word)) return item->word ? MATCH_NONE : MATCH_WORDS;
        if (item->word && !str_is(word, item->word)) return MATCH_NONE;
        if (!item->word && spec->variables.items[item->variable].type == TYPE_TEXT)
            return MATCH_WORDS_AND_WIDTH;
    }
    return str_trim(line).size ? MATCH_WORDS : MATCH_WORDS_AND_WIDTH;
}

static bool read_array(InputReader *reader, const Item *item, size_t items_after, Str *line) {
    int64_t count, found = 0;
    if (!reader_count(reader, item->count, &count)) return false;
    if (items_after == 0)
        count = INT64_MAX;
    else if (count == COUNT_OPEN)
        count = (int64_t)count_words(*line) - (int64_t)items_after;
    for (Str word; found < count && str_next_word(line, &word); found++)
        if (!reader_store(reader, item->variable, word)) return false;
    return reader_close_count(reader, item->count, found,
                              reader->spec->variables.items[item->variable].name);
}

static bool read_item(InputReader *reader, const Item *item, size_t items_after, Str *line) {
    const Variable *variable = item->word ? NULL : &reader->spec->variables.items[item->variable];
    Str word;
    if (item->bracketed) {
        Value list;
        const char *wanted;
        if (!value_take(line, &list, &wanted)) return reader_expected(reader, wanted, *line);
        return read_list(reader, item, list);
    }
    if (item->count) return read_array(reader, item, items_after, line);
    if (!str_next_word(line, &word))
        return FAIL(reader->error, "the line ends before %s",
                    variable ? variable->name : item->word);
    if (!variable)
        return str_is(word, item->word) ||
               reader_expected(reader, str_format(reader->arena, "`%s`", item->word), word);
    if (variable->type == TYPE_TEXT) {
        Str more;
        for (size_t left = count_words(*line); left > items_after && str_next_word(line, &more);
             left--)
            word.size = (size_t)(more.data + more.size - word.data);
    }
    return reader_store(reader, item->variable, word);
}

static bool read_items(InputReader *reader, const Node *node, Str line) {
    for (size_t i = 0; i < node->items.count; i++)
        if (!read_item(reader, &node->items.items[i], node->items.count - i - 1, &line))
            return false;
    if (!str_trim(line).size) return true;
    const char *layout = spec_line_text(reader->arena, reader->spec, node);
    return reader_expected(reader, str_format(reader->arena, "the line to end after `%s`", layout),
                           str_trim(line));
}

/* Whether the node has no word here. Blank lines mean nothing unless the spec allows for that. */
static bool is_empty_here(const InputReader *reader, const Node *node, bool next_is_blank) {
    for (size_t i = 0; i < node->items.count; i++) {
        const Item *item = &node->items.items[i];
        if (item->word || item->bracketed) return false;
        if (!item->count)
            return next_is_blank && node->items.count == 1 &&
                   spec_is_string(reader->spec, item->variable) &&
                   spec_allows_zero(reader->spec, item->variable);
        Range count = expr_range(item->count, &reader->bindings, 0);
        bool may_be_zero = count.low != count.high && item->count->kind == EXPR_VARIABLE &&
                           spec_allows_zero(reader->spec, item->count->variable);
        if (count.high != 0 && !(may_be_zero && next_is_blank)) return false;
    }
    return true;
}

static const Node *choose_line(InputReader *reader, const Node *choice, Str line) {
    size_t best = 0;
    Match best_match = MATCH_NONE;
    for (size_t i = 0; i < choice->body.count; i++) {
        Match match = match_line(reader->spec, choice->body.items[i], line);
        if (match <= best_match) continue;
        best = i;
        best_match = match;
    }
    PUSH(reader->arena, &reader->data->choices, (int64_t)best);
    if (best_match != MATCH_NONE) return choice->body.items[best];
    Words options = {0};
    for (size_t i = 0; i < choice->body.count; i++)
        words_add(reader->arena, &options,
                  spec_line_text(reader->arena, reader->spec, choice->body.items[i]));
    const char *list = words_join(reader->arena, options, "` or `");
    reader_expected(reader, str_format(reader->arena, "`%s`", list), line);
    return NULL;
}

static bool read_line(LineReader *lines, const Node *node) {
    InputReader *reader = lines->reader;
    Str after = lines->rest, line;
    bool next_is_blank = !str_next_line(&after, &line) || !str_trim(line).size;
    if (node->kind == NODE_LINE && is_empty_here(reader, node, next_is_blank)) {
        if (next_is_blank) lines->rest = after;
        bool is_string = node->items.count == 1 && !node->items.items[0].count;
        return is_string ? reader_store(reader, node->items.items[0].variable, STR(""))
                         : read_items(reader, node, STR(""));
    }
    if (!take_line(&lines->rest, &line))
        return FAIL(reader->error, "the input ends, but a line `%s` should follow",
                    spec_line_text(reader->arena, reader->spec,
                                   node->kind == NODE_CHOICE ? node->body.items[0] : node));
    reader->at = line.data;
    if (node->kind == NODE_CHOICE) node = choose_line(reader, node, line);
    return node && read_items(reader, node, line);
}

/* `following` is the node after an open repeat. If it starts with a fixed word, it is the mark. */
static bool is_at_end(const LineReader *lines, const Node *following) {
    Str rest = lines->rest, line;
    if (!take_line(&rest, &line)) return true;
    return following && following->kind == NODE_LINE && following->items.count &&
           following->items.items[0].word &&
           match_line(lines->reader->spec, following, line) == MATCH_WORDS_AND_WIDTH;
}

static bool read_block(LineReader *lines, Block block);

static bool read_repeat(LineReader *lines, const Node *repeat, const Node *following) {
    InputReader *reader = lines->reader;
    Range outer_index = reader->bindings.index;
    int64_t count, rows = 0;
    if (!reader_count(reader, repeat->count, &count)) return false;
    while (count == COUNT_OPEN ? !is_at_end(lines, following) : rows < count) {
        size_t before = lines->rest.size;
        reader->bindings.index = range_point(++rows);
        if (!read_block(lines, repeat->body)) return false;
        if (lines->rest.size == before && ++lines->empty_rows > MOST_MISSING_EMPTY_ROWS)
            return FAIL(reader->error, "`%s` has too many rows that are not in the input",
                        spec_line_text(reader->arena, reader->spec, repeat));
    }
    reader->bindings.index = outer_index;
    return reader_close_count(reader, repeat->count, rows, "the list of rows");
}

static bool read_block(LineReader *lines, Block block) {
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        const Node *following = i + 1 < block.count ? block.items[i + 1] : NULL;
        if (node->kind == NODE_UNWRITTEN)
            reader_open_unwritten(lines->reader, node);
        else if (node->kind == NODE_REPEAT ? !read_repeat(lines, node, following)
                                           : !read_line(lines, node))
            return false;
    }
    return true;
}

static bool read_lines(InputReader *reader) {
    LineReader lines = {.reader = reader, .rest = reader->text};
    Str line;
    if (!read_block(&lines, reader->spec->layout)) return false;
    if (!take_line(&lines.rest, &line)) return true;
    reader->at = line.data;
    return reader_expected(reader, "the input to end", line);
}

/* ---- A whole input. */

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
