/* Reads an input that is made of lines of words. */
#include "input/print.h"
#include "input/reader.h"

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

bool read_lines(InputReader *reader) {
    LineReader lines = {.reader = reader, .rest = reader->text};
    Str line;
    if (!read_block(&lines, reader->spec->layout)) return false;
    if (!take_line(&lines.rest, &line)) return true;
    reader->at = line.data;
    return reader_expected(reader, "the input to end", line);
}
