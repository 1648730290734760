/* Makes a layout of a format block, which shows the input with names in place of values. */
#include "statement/block.h"

#include <string.h>

#include "statement/facts.h"
#include "statement/names.h"

enum {
    MOST_LINES = 64,
    LONGEST_NAME = 3, /* letters; a longer one, as in query_1, stands for lines shown later */
    NO_PLACE = -1,
};

/* A name, a run of names, or a fixed word. */
typedef struct {
    const char *word;
    Term term;
} Cell;

typedef struct {
    LIST(Cell) cells;  /* none, for the dots between the first row and the last */
    const char *shape; /* its names without subscripts; the rows of a list have the same */
    bool starts_block; /* prose comes before it */
} BlockLine;

typedef struct {
    Arena *arena;
    LIST(BlockLine) lines;
    size_t next_block; /* the first line that is not yet part of the layout */
    InputSpec spec;
    bool failed;
} BlockLayout;

static bool read_line(Arena *arena, const Terms *terms, Tokens tokens, BlockLine *line) {
    line->shape = "";
    size_t dots = 0;
    for (size_t at = 0; at < tokens.count; at++) {
        const Token *token = &tokens.items[at];
        Cell cell = {.term.name = token->name};
        if (token->kind == TOKEN_FORMULA && token->expr->kind == EXPR_VARIABLE)
            cell.term = terms->items[token->expr->variable];
        else if (token->kind == TOKEN_QUOTED || token_is_constant(token))
            cell.word = str_copy(arena, token->text);
        else if (token->kind == TOKEN_ELLIPSIS || token_is_mark(token, ":."))
            dots++;
        else if (token->kind != TOKEN_WORD)
            return false;
        if (!cell.word && !cell.term.name.base) continue;
        line->shape =
            str_format(arena, "%s %s", line->shape, cell.word ? cell.word : cell.term.name.base);
        PUSH(arena, &line->cells, cell);
    }
    return !dots || !line->cells.count;
}

const Expr *block_in_variables(Arena *arena, const InputSpec *spec, const Terms *terms,
                               const Expr *expr) {
    if (expr->left) {
        const Expr *left = block_in_variables(arena, spec, terms, expr->left);
        const Expr *right = block_in_variables(arena, spec, terms, expr->right);
        return left && right ? expr_binary(arena, expr->kind, left, right) : NULL;
    }
    if (expr->kind != EXPR_VARIABLE) return expr->decimals ? NULL : expr;
    const Name *name = &terms->items[expr->variable].name;
    size_t variable = spec_find_variable(spec, str(name_key(arena, name)));
    if (variable == NO_VARIABLE) variable = spec_find_variable(spec, str(name->base));
    return variable == NO_VARIABLE ? NULL : expr_variable(arena, variable);
}

const Expr *block_count_between(Arena *arena, const InputSpec *spec, const char *first,
                                const char *last) {
    Terms terms = {0};
    const Expr *end = formula_of_text(arena, str(last), &terms);
    if (end) end = block_in_variables(arena, spec, &terms, end);
    int64_t start = 0;
    if (!end || !str_to_integer(str(first), &start) || start < 0 || start > MOST_LINES) return NULL;
    bool is_from_zero =
        start == 0 && end->kind == EXPR_SUBTRACT && expr_equal(end->right, expr_number(arena, 1));
    return is_from_zero ? end->left : expr_plus(arena, end, 1 - start);
}

static const Expr *count_between(BlockLayout *builder, const char *first, const char *last) {
    const Expr *count = block_count_between(builder->arena, &builder->spec, first, last);
    builder->failed |= !count;
    return count;
}

/* The first subscript that differs between two rows of a cell, or NO_PLACE. */
static int row_place(const Cell *first, const Cell *last) {
    Words from = first->term.name.subscripts, to = last->term.name.subscripts;
    for (size_t i = 0; i < MIN(from.count, to.count); i++)
        if (strcmp(from.items[i], to.items[i]) != 0) return (int)i;
    return NO_PLACE;
}

/* `first` is the line itself, or the first row of the list whose last row is `line`. */
static void add_line(BlockLayout *builder, Block *block, const BlockLine *line,
                     const BlockLine *first) {
    Arena *arena = builder->arena;
    Node *node = spec_add_node(arena, block, NODE_LINE, NULL);
    for (size_t i = 0; i < line->cells.count; i++) {
        const Cell *cell = &line->cells.items[i];
        if (cell->word) {
            spec_add_word(arena, node, cell->word);
            continue;
        }
        Name name = {.base = cell->term.name.base};
        int place = row_place(&first->cells.items[i], cell);
        for (size_t j = 0; j < cell->term.name.subscripts.count; j++)
            if ((int)j != place)
                words_add(arena, &name.subscripts, cell->term.name.subscripts.items[j]);
        const Expr *count =
            cell->term.last ? count_between(builder, cell->term.first, cell->term.last) : NULL;
        const char *key = name_key(arena, &name);
        size_t variable = spec_find_variable(&builder->spec, str(key));
        bool is_shared = variable != NO_VARIABLE && line->cells.items[0].word;
        if (!is_shared) variable = spec_add_variable(arena, &builder->spec, key, TYPE_INTEGER);
        spec_add_item(arena, node, variable, count);
    }
}

static size_t find_shape(const BlockLayout *builder, size_t from, size_t to, const char *shape) {
    while (from < to && strcmp(builder->lines.items[from].shape, shape) != 0) from++;
    return from < to ? from : NOT_FOUND;
}

static void add_next_block(BlockLayout *builder, Block *block);

/* What `case_i` or `query_i` stands for: the next block, or a choice among all the lines left. */
static void add_shown_later(BlockLayout *builder, Block *body) {
    size_t from = builder->next_block, count = builder->lines.count;
    if (from == count) return;
    const BlockLine *lines = builder->lines.items;
    if (!lines[from].cells.count || !lines[from].cells.items[0].word) {
        add_next_block(builder, body);
        return;
    }
    Node *choice = spec_add_node(builder->arena, body, NODE_CHOICE, NULL);
    for (size_t at = from; at < count; at++) {
        bool is_option = lines[at].cells.count && lines[at].cells.items[0].word;
        if (is_option && find_shape(builder, from, at, lines[at].shape) == NOT_FOUND)
            add_line(builder, &choice->body, &lines[at], &lines[at]);
    }
    builder->next_block = count;
}

/* The lines from `first` to `dots` are the first rows, and those up to `end` are the last row. */
static void add_repeat(BlockLayout *builder, Block *block, size_t first, size_t dots, size_t end) {
    const BlockLine *lines = builder->lines.items;
    const Cell *from = &lines[first].cells.items[0], *to = &lines[dots + 1].cells.items[0];
    int place = row_place(from, to);
    if (place == NO_PLACE) {
        builder->failed = true;
        return;
    }
    const Expr *count = count_between(builder, from->term.name.subscripts.items[place],
                                      to->term.name.subscripts.items[place]);
    Block *body = &spec_add_node(builder->arena, block, NODE_REPEAT, count)->body;
    if (end == dots + 2 && lines[first].cells.count == 1 &&
        strlen(to->term.name.base) > LONGEST_NAME) {
        add_shown_later(builder, body);
        return;
    }
    for (size_t at = dots + 1; at < end; at++)
        add_line(builder, body, &lines[at],
                 &lines[find_shape(builder, first, dots, lines[at].shape)]);
}

static void add_next_block(BlockLayout *builder, Block *block) {
    const BlockLine *lines = builder->lines.items;
    size_t pending = builder->next_block, end = pending + 1;
    while (end < builder->lines.count && !lines[end].starts_block) end++;
    builder->next_block = end;

    for (size_t dots = pending; dots < end && !builder->failed; dots++) {
        if (lines[dots].cells.count) continue;
        size_t after = dots + 1, first = dots;
        while (after < end && find_shape(builder, pending, dots, lines[after].shape) != NOT_FOUND &&
               find_shape(builder, dots + 1, after, lines[after].shape) == NOT_FOUND)
            after++;
        while (first > pending &&
               find_shape(builder, dots + 1, after, lines[first - 1].shape) != NOT_FOUND)
            first--;
        for (size_t at = dots + 1; at < after; at++)
            builder->failed |= find_shape(builder, first, dots, lines[at].shape) == NOT_FOUND;
        builder->failed |= first == dots;
        if (builder->failed) return;
        for (; pending < first; pending++)
            add_line(builder, block, &lines[pending], &lines[pending]);
        add_repeat(builder, block, first, dots, after);
        pending = after;
    }
    for (; pending < end; pending++) add_line(builder, block, &lines[pending], &lines[pending]);
}

static void keep_line(BlockLayout *builder, BlockLine line) {
    size_t count = builder->lines.count;
    bool repeats_dots = !line.cells.count && count && !builder->lines.items[count - 1].cells.count;
    if (!repeats_dots && count < MOST_LINES) PUSH(builder->arena, &builder->lines, line);
}

/* Prose may give the types of queries too, as in "`2 l r`: print the sum". */
static void keep_queries(BlockLayout *builder, const Terms *terms, Tokens tokens) {
    for (size_t at = 0; at < tokens.count; at++) {
        Tokens query = {tokens.items + at, tokens_query_size(tokens, at), 0};
        BlockLine line = {.starts_block = true};
        if (query.count && read_line(builder->arena, terms, query, &line)) keep_line(builder, line);
    }
}

static bool has_name(Tokens tokens) {
    for (size_t at = 0; at < tokens.count; at++)
        if (tokens.items[at].kind == TOKEN_FORMULA && !token_is_constant(&tokens.items[at]))
            return true;
    return false;
}

const InputSpec *block_read(Arena *arena, const Statement *statement) {
    BlockLayout *builder = NEW(arena, BlockLayout, 1);
    builder->arena = arena;
    const Sentences *sentences = &statement->sentences;
    for (size_t i = 0; i < sentences->count; i++) {
        const Sentence *sentence = &sentences->items[i];
        if (sentence->section != SECTION_INPUT) continue;
        BlockLine line = {.starts_block = i == 0 || !sentences->items[i - 1].is_format};
        if (sentence->is_format && read_line(arena, &statement->terms, sentence->tokens, &line))
            keep_line(builder, line);
        else if (sentence->is_format || (!builder->lines.count && has_name(sentence->tokens)))
            return NULL;
    }
    if (!builder->lines.count) return NULL;
    for (size_t i = 0; i < sentences->count; i++)
        keep_queries(builder, &statement->terms, sentences->items[i].tokens);
    add_next_block(builder, &builder->spec.layout);
    return builder->failed ? NULL : &builder->spec;
}
