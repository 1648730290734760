/* Writes the columns of an input as text. */
#include "input/data.h"

#include "function/value.h"

/* ---- Binary trees in level order and in left-to-right order. Nothing recurses: a tree may be
 * deep. */

typedef struct {
    size_t left, right;
} Children;

bool binary_tree_from_levels(Arena *arena, const bool *is_null, size_t count, Indexes *places) {
    Children *children = NEW(arena, Children, count);
    size_t next = 1;
    *places = (Indexes){0};
    for (size_t i = 0; i < count; i++) {
        if (is_null[i]) continue;
        if (i >= next) return false;
        children[i].left = next < count && !is_null[next] ? next : NO_NODE;
        children[i].right = next + 1 < count && !is_null[next + 1] ? next + 1 : NO_NODE;
        next += 2;
    }
    Indexes path = {0};
    for (size_t node = count && !is_null[0] ? 0 : NO_NODE; node != NO_NODE || path.count;) {
        for (; node != NO_NODE; node = children[node].left) PUSH(arena, &path, node);
        size_t parent = path.items[--path.count];
        PUSH(arena, places, parent);
        node = children[parent].right;
    }
    return true;
}

/* The written form: an index into `depths` for each node, and NO_NODE for each null. */
static Indexes binary_tree_to_levels(Arena *arena, const int64_t *depths, size_t count) {
    Children *children = NEW(arena, Children, count);
    Indexes right_edge = {0}, levels = {0};
    for (size_t i = 0; i < count; i++) {
        children[i] = (Children){NO_NODE, NO_NODE};
        while (right_edge.count && depths[right_edge.items[right_edge.count - 1]] > depths[i])
            children[i].left = right_edge.items[--right_edge.count];
        if (right_edge.count) children[right_edge.items[right_edge.count - 1]].right = i;
        PUSH(arena, &right_edge, i);
    }
    if (!right_edge.count) return levels;
    PUSH(arena, &levels, right_edge.items[0]);
    for (size_t i = 0; i < levels.count; i++) {
        size_t node = levels.items[i];
        if (node == NO_NODE) continue;
        PUSH(arena, &levels, children[node].left);
        PUSH(arena, &levels, children[node].right);
    }
    while (levels.items[levels.count - 1] == NO_NODE) levels.count--;
    return levels;
}

/* ---- Writes an input's columns as text: lines of words, or one argument on each line. */

typedef struct {
    const InputSpec *spec;
    const InputData *data;
    Buffer out;
    Bindings bindings;
    size_t *taken;
    size_t choices_taken;
} Writer;

static void write_value_at(Writer *writer, size_t variable, size_t position) {
    const Variable *type = &writer->spec->variables.items[variable];
    const Column *column = &writer->data->columns[variable];
    int64_t number = column->numbers.items[position];
    if (type->type == TYPE_INTEGER || type->type == TYPE_REAL)
        decimal_write(&writer->out, number, type->decimals);
    else if (type->type == TYPE_BOOLEAN)
        buffer_text(&writer->out, number ? "true" : "false");
    else if (writer->spec->arguments)
        value_write_string(&writer->out, column_text(column, position));
    else
        buffer_add(&writer->out, column_text(column, position));
}

/* Returns the value's position. */
static size_t take_value(Writer *writer, size_t variable) {
    size_t position = writer->taken[variable]++;
    int64_t number = writer->data->columns[variable].numbers.items[position];
    writer->bindings.variables[variable] = range_point(number);
    return position;
}

static size_t count_of(const Writer *writer, const Expr *count) {
    return (size_t)expr_range(count, &writer->bindings, 0).low;
}

static void write_tree(Writer *writer, size_t variable, size_t first, size_t count) {
    const int64_t *depths = writer->data->columns[variable].depths.items;
    Indexes levels = binary_tree_to_levels(writer->out.arena, depths + first, count);
    for (size_t i = 0; i < levels.count; i++) {
        if (i > 0) buffer_byte(&writer->out, ',');
        if (levels.items[i] == NO_NODE)
            buffer_text(&writer->out, "null");
        else
            write_value_at(writer, variable, first + levels.items[i]);
    }
}

static void write_array(Writer *writer, const Item *item) {
    bool bracketed = item->bracketed || writer->spec->arguments;
    size_t first = writer->taken[item->variable], count = count_of(writer, item->count);
    writer->taken[item->variable] += count;
    if (bracketed) buffer_byte(&writer->out, '[');
    if (writer->data->columns[item->variable].depths.count) {
        write_tree(writer, item->variable, first, count);
    } else {
        for (size_t i = 0; i < count; i++) {
            if (i > 0) buffer_byte(&writer->out, bracketed ? ',' : ' ');
            write_value_at(writer, item->variable, first + i);
        }
    }
    if (bracketed) buffer_byte(&writer->out, ']');
}

static void write_item(Writer *writer, const Item *item) {
    int64_t number;
    if (item->count)
        write_array(writer, item);
    else if (!item->word)
        write_value_at(writer, item->variable, take_value(writer, item->variable));
    else if (writer->spec->arguments && !str_to_integer(str(item->word), &number))
        value_write_string(&writer->out, str(item->word));
    else
        buffer_text(&writer->out, item->word);
}

static void write_line(Writer *writer, const Node *line) {
    Buffer *out = &writer->out;
    bool is_list = writer->spec->arguments && line->items.count > 1;
    size_t start = out->size;
    if (is_list) buffer_byte(out, '[');
    for (size_t i = 0; i < line->items.count; i++) {
        const Item *item = &line->items.items[i];
        bool is_empty = item->count && !item->bracketed && count_of(writer, item->count) == 0;
        if (is_list ? i > 0 : out->size > start && !is_empty) buffer_byte(out, is_list ? ',' : ' ');
        write_item(writer, item);
    }
    if (is_list) buffer_byte(out, ']');
    if (!writer->spec->arguments) buffer_byte(out, '\n');
}

static void write_block(Writer *writer, Block block, char separator);

static void write_repeat(Writer *writer, const Node *repeat) {
    bool is_list = writer->spec->arguments;
    bool rows_are_lists = is_list && block_value_count(repeat->body) != 1;
    Range outer_index = writer->bindings.index;
    size_t count = count_of(writer, repeat->count);
    if (is_list) buffer_byte(&writer->out, '[');
    for (size_t i = 0; i < count; i++) {
        writer->bindings.index = range_point((int64_t)i + 1);
        if (is_list && i > 0) buffer_byte(&writer->out, ',');
        if (rows_are_lists) buffer_byte(&writer->out, '[');
        write_block(writer, repeat->body, ',');
        if (rows_are_lists) buffer_byte(&writer->out, ']');
    }
    if (is_list) buffer_byte(&writer->out, ']');
    writer->bindings.index = outer_index;
}

/* `separator` stands between the values of arguments. */
static void write_block(Writer *writer, Block block, char separator) {
    bool is_first = true;
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        if (writer->spec->arguments && node_is_value(node)) {
            if (!is_first) buffer_byte(&writer->out, separator);
            is_first = false;
        }
        switch (node->kind) {
        case NODE_LINE: write_line(writer, node); break;
        case NODE_REPEAT: write_repeat(writer, node); break;
        case NODE_CHOICE:
            write_line(writer,
                       node->body.items[writer->data->choices.items[writer->choices_taken++]]);
            break;
        case NODE_UNWRITTEN:
            for (size_t k = 0; k < node->items.count; k++)
                take_value(writer, node->items.items[k].variable);
            break;
        }
    }
}

Str input_write(Arena *arena, const InputSpec *spec, const InputData *data) {
    size_t count = spec->variables.count;
    Writer writer = {.spec = spec,
                     .data = data,
                     .out = {.arena = arena},
                     .bindings = {spec, NEW(arena, Range, count), range_point(1)},
                     .taken = NEW(arena, size_t, count)};
    write_block(&writer, spec->layout, '\n');
    if (spec->arguments) buffer_byte(&writer.out, '\n');
    return buffer_str(&writer.out);
}
