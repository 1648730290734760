/* Reads the arguments of a function. A repeat, an array and a line of several items are lists, and
 * so is a row that has several nodes. */
#include "function/example.h"
#include "input/binary_tree.h"
#include "input/print.h"
#include "input/reader.h"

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

bool read_list(InputReader *reader, const Item *item, Value list) {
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

static bool read_item(InputReader *reader, const Item *item, Value value) {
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

static bool read_line(InputReader *reader, const Node *line, Value value) {
    if (line->items.count == 1) return read_item(reader, &line->items.items[0], value);
    if (!fits_line(reader, line, value)) {
        const char *layout = spec_line_text(reader->arena, reader->spec, line);
        return reader_expected(reader, str_format(reader->arena, "a list of `%s`", layout),
                               value.text);
    }
    Str rest = value_inside(value);
    for (size_t i = 0; value_next(&rest, &value); i++)
        if (!read_item(reader, &line->items.items[i], value)) return false;
    return true;
}

static bool read_block(InputReader *reader, Block block, const Value *values, size_t count) {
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
    if (block_value_count(body) == 1) return read_block(reader, body, &row, 1);
    if (!expect_list(reader, row)) return false;
    Values values = value_items(reader->arena, row);
    return read_block(reader, body, values.items, values.count);
}

static bool read_repeat(InputReader *reader, const Node *repeat, Value list) {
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
    if (node->kind == NODE_REPEAT) return read_repeat(reader, node, value);
    if (node->kind == NODE_LINE) return read_line(reader, node, value);
    for (size_t i = 0; i < node->body.count; i++) {
        if (!fits_line(reader, node->body.items[i], value)) continue;
        PUSH(reader->arena, &reader->data->choices, (int64_t)i);
        return read_line(reader, node->body.items[i], value);
    }
    return reader_expected(reader, "one of the choices", value.text);
}

bool read_arguments(InputReader *reader) {
    Arguments arguments = {0};
    if (!example_read_arguments(reader->arena, reader->text, &arguments, reader->error)) {
        reader->at = NULL; /* the error has its place */
        return false;
    }
    Value *values = NEW(reader->arena, Value, arguments.count);
    for (size_t i = 0; i < arguments.count; i++) values[i] = arguments.items[i].value;
    return read_block(reader, reader->spec->layout, values, arguments.count);
}
