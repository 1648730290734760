/* Makes the layout that a statement gives, in a format block or in prose. */
#include "statement/statement.h"

#include <string.h>

#include "infer/infer.h"
#include "infer/survey.h"
#include "input/check.h"
#include "input/parse.h"
#include "input/print.h"

enum { MOST_LINES = 64 };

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
    Statement *statement;
    InputSpec spec;
    bool failed; /* a count is unknown, or the rows make no sense */

    /* Of a format block. */
    LIST(BlockLine) lines;
    size_t next_block; /* the first line that is not yet part of the layout */

    /* Of prose. */
    Block *block;      /* the whole layout, or the body of the tests */
    Block *queries;    /* the lines of the choice, once there is one */
    Node *line;        /* that the next name joins; NULL if it starts a new one */
    const Expr *rows;  /* the m of "m lines", in terms, until names come for them */
    const Expr *items; /* the same for "n integers" */
} LayoutBuilder;

/* `expr`, whose variables are terms, in the variables of the layout with the same names. */
static const Expr *count_of(LayoutBuilder *builder, const Expr *expr) {
    Arena *arena = builder->arena;
    if (expr->left)
        return expr_binary(arena, expr->kind, count_of(builder, expr->left),
                           count_of(builder, expr->right));
    builder->failed |= expr->decimals > 0;
    const Term *term = statement_term(builder->statement, expr);
    if (!term) return expr;
    size_t variable = spec_find_variable(&builder->spec, str(name_key(arena, &term->name)));
    if (variable == NO_VARIABLE)
        variable = spec_find_variable(&builder->spec, str(term->name.base));
    builder->failed |= variable == NO_VARIABLE;
    return expr_variable(arena, variable);
}

/* How many values there are from the subscript `first` to `last`. */
static const Expr *count_between(LayoutBuilder *builder, const char *first, const char *last) {
    Arena *arena = builder->arena;
    Terms *terms = &builder->statement->terms;
    size_t known_terms = terms->count;
    const Expr *end = formula_of_text(arena, str(last), terms);
    int64_t start = 0;
    builder->failed |=
        !end || !str_to_integer(str(first), &start) || start < 0 || start > MOST_LINES;
    if (!builder->failed) end = count_of(builder, end);
    terms->count = known_terms;
    if (builder->failed) return NULL;
    bool is_from_zero =
        start == 0 && end->kind == EXPR_SUBTRACT && expr_equal(end->right, expr_number(arena, 1));
    return is_from_zero ? end->left : expr_plus(arena, end, 1 - start);
}

static Block *add_rows(LayoutBuilder *builder, Block *block, const Expr *count) {
    return &spec_add_node(builder->arena, block, NODE_REPEAT, count)->body;
}

/* ---- Makes a layout of a format block, which shows the input with names in place of values. */

static bool read_line(Arena *arena, const Statement *statement, Tokens tokens, BlockLine *line) {
    line->shape = "";
    size_t dots = 0;
    for (size_t at = 0; at < tokens.count; at++) {
        const Token *token = &tokens.items[at];
        Cell cell = {.term.name = token->name};
        if (token_term(statement, token))
            cell.term = *token_term(statement, token);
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

/* The first subscript that differs between two rows of a cell, or NOT_FOUND. */
static size_t row_place(const Cell *first, const Cell *last) {
    Words from = first->term.name.subscripts, to = last->term.name.subscripts;
    for (size_t i = 0; i < MIN(from.count, to.count); i++)
        if (strcmp(from.items[i], to.items[i]) != 0) return i;
    return NOT_FOUND;
}

/* `first` is the line itself, or the first row of the list whose last row is `line`. */
static void add_line(LayoutBuilder *builder, Block *block, const BlockLine *line,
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
        size_t place = row_place(&first->cells.items[i], cell);
        for (size_t j = 0; j < cell->term.name.subscripts.count; j++)
            if (j != place) words_add(arena, &name.subscripts, cell->term.name.subscripts.items[j]);
        const Expr *count =
            cell->term.last ? count_between(builder, cell->term.first, cell->term.last) : NULL;
        const char *key = name_key(arena, &name);
        size_t variable = spec_add_variable(arena, &builder->spec, key, TYPE_INTEGER);
        /* Each type of query has its own x. They get different names when the spec is complete. */
        if (line->cells.items[0].word) builder->spec.variables.items[variable].name = key;
        spec_add_item(arena, node, variable, count);
    }
}

static size_t find_shape(const LayoutBuilder *builder, size_t from, size_t to, const char *shape) {
    while (from < to && strcmp(builder->lines.items[from].shape, shape) != 0) from++;
    return from < to ? from : NOT_FOUND;
}

static void add_next_block(LayoutBuilder *builder, Block *block);

/* What `case_i` or `query_i` stands for: the next block, or a choice among all the lines left. */
static void add_shown_later(LayoutBuilder *builder, Block *body) {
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

/* A bit for each k of the conditions "if t_i = k". */
static unsigned types_in_conditions(const Statement *statement, const char *name) {
    unsigned types = 0;
    for (size_t i = 0; i < statement->sentences.count; i++) {
        Tokens tokens = statement->sentences.items[i].tokens;
        for (size_t at = 0; at + 2 < tokens.count; at++) {
            const Token *token = &tokens.items[at];
            const Term *term = token_term(statement, token);
            if (term && str_is(str(term->name.base), name) && str_is(token[1].text, "=") &&
                token[2].text.size == 1 && is_digit(token[2].text.data[0]))
                types |= 1U << (token[2].text.data[0] - '0');
        }
    }
    return types;
}

/* Rows `t_i x_i` whose rules depend on t become a choice of `1 x` and `2 x`. */
static bool add_typed_rows(LayoutBuilder *builder, Block *body, const BlockLine *line,
                           const BlockLine *first) {
    Cell *type = &line->cells.items[0];
    unsigned types = type->word ? 0 : types_in_conditions(builder->statement, type->term.name.base);
    if (__builtin_popcount(types) < 2 || line->cells.count < 2) return false;
    builder->statement->type_name = type->term.name.base;
    Node *choice = spec_add_node(builder->arena, body, NODE_CHOICE, NULL);
    for (; types; types &= types - 1) {
        type->word = str_format(builder->arena, "%d", __builtin_ctz(types));
        add_line(builder, &choice->body, line, first);
    }
    return true;
}

/* Whether the two lines are the first row of a list, such as `x_1 y_1`, and its last. */
static bool starts_rows(const BlockLine *first, const BlockLine *last) {
    if (strcmp(first->shape, last->shape) != 0) return false;
    size_t place = row_place(first->cells.items, last->cells.items);
    return place != NOT_FOUND &&
           is_digit(first->cells.items[0].term.name.subscripts.items[place][0]);
}

/* Adds the rows that start at the line `first`. Those after `dots` are the last row. Returns the
 * line after them. */
static size_t add_repeat(LayoutBuilder *builder, Block *block, size_t first, size_t dots,
                         size_t end) {
    const BlockLine *from = &builder->lines.items[first], *to = &builder->lines.items[dots + 1];
    size_t height = MIN(find_shape(builder, first + 1, dots, from->shape), dots) - first;
    for (size_t i = 0; i < height; i++)
        builder->failed |= dots + 1 + i >= end || strcmp(from[i].shape, to[i].shape) != 0;
    const Name *name = &to->cells.items[0].term.name;
    size_t place = row_place(from->cells.items, to->cells.items);
    const Expr *count =
        count_between(builder, from->cells.items[0].term.name.subscripts.items[place],
                      name->subscripts.items[place]);
    if (builder->failed) return end;
    Block *body = add_rows(builder, block, count);
    if (height == 1 && to->cells.count == 1 && strlen(name->base) > LONGEST_NAME)
        add_shown_later(builder, body);
    else if (height > 1 || !add_typed_rows(builder, body, to, from))
        for (size_t i = 0; i < height; i++) add_line(builder, body, &to[i], &from[i]);
    return dots + 1 + height;
}

static void add_next_block(LayoutBuilder *builder, Block *block) {
    const BlockLine *lines = builder->lines.items;
    size_t at = builder->next_block, end = at + 1;
    while (end < builder->lines.count && !lines[end].starts_block) end++;
    builder->next_block = end;

    while (at < end) {
        size_t dots = MIN(find_shape(builder, at, end, ""), end);
        if (dots + 1 < end && starts_rows(&lines[at], &lines[dots + 1])) {
            at = add_repeat(builder, block, at, dots, end);
            continue;
        }
        builder->failed |= at == dots;
        add_line(builder, block, &lines[at], &lines[at]);
        at++;
    }
}

static void keep_line(LayoutBuilder *builder, BlockLine line) {
    size_t count = builder->lines.count;
    bool repeats_dots = !line.cells.count && count && !builder->lines.items[count - 1].cells.count;
    if (!repeats_dots && count < MOST_LINES) PUSH(builder->arena, &builder->lines, line);
}

/* Prose may give the types of queries too, as in "`2 l r`: print the sum". */
static void keep_queries(LayoutBuilder *builder, Tokens tokens) {
    for (size_t at = 0; at < tokens.count; at++) {
        Tokens query = {tokens.items + at, tokens_query_size(tokens, at), 0};
        BlockLine line = {.starts_block = true};
        if (query.count && read_line(builder->arena, builder->statement, query, &line))
            keep_line(builder, line);
    }
}

static bool has_name(Tokens tokens) {
    for (size_t at = 0; at < tokens.count; at++)
        if (tokens.items[at].kind == TOKEN_FORMULA && !token_is_constant(&tokens.items[at]))
            return true;
    return false;
}

InputSpec *block_read(Arena *arena, Statement *statement) {
    LayoutBuilder *builder = NEW(arena, LayoutBuilder, 1);
    *builder = (LayoutBuilder){arena, .statement = statement};
    const Sentences *sentences = &statement->sentences;
    for (size_t i = 0; i < sentences->count; i++) {
        const Sentence *sentence = &sentences->items[i];
        if (sentence->section != SECTION_INPUT) continue;
        BlockLine line = {.starts_block = i == 0 || !sentences->items[i - 1].is_format};
        if (sentence->is_format && read_line(arena, statement, sentence->tokens, &line))
            keep_line(builder, line);
        else if (sentence->is_format || (!builder->lines.count && has_name(sentence->tokens) &&
                                         !phrase_has_tone(sentence->symbols, TONE_LEAD)))
            return NULL;
    }
    if (!builder->lines.count) return NULL;
    for (size_t i = 0; i < sentences->count; i++) keep_queries(builder, sentences->items[i].tokens);

    add_next_block(builder, &builder->spec.layout);
    return builder->failed ? NULL : &builder->spec;
}

/* ---- Makes a layout of prose that names every value: "The next m lines contain u and v". */

static void add_mention(LayoutBuilder *prose, const Mention *mention, Term term) {
    Arena *arena = prose->arena;
    const Expr *count = NULL;
    if (term.last)
        count = count_between(prose, term.first, term.last);
    else if (prose->items)
        count = count_of(prose, prose->items);
    prose->items = NULL;

    if (!prose->line) {
        Block *block = prose->block;
        const Expr *rows = prose->rows ? count_of(prose, prose->rows) : NULL;
        if (rows && expr_equal(rows, count) && term.name.subscripts.count < 2) count = NULL;
        if (rows) block = add_rows(prose, block, rows);
        prose->rows = NULL;
        prose->line = spec_add_node(arena, block, NODE_LINE, NULL);
    }
    spec_add_item(arena, prose->line,
                  spec_add_variable(arena, &prose->spec, mention->key, TYPE_INTEGER), count);
}

/* The count of the queries: that of the "q lines", or else the last value of the first line. */
static const Expr *count_of_queries(LayoutBuilder *prose) {
    if (prose->rows) return count_of(prose, prose->rows);
    const Node *first = prose->block->count ? prose->block->items[0] : NULL;
    prose->failed |= !first || !first->items.count;
    if (!first || prose->failed) return NULL;
    return expr_variable(prose->arena, first->items.items[first->items.count - 1].variable);
}

/* Starts the line of the query "2 l r", which its names then join. */
static void add_query(LayoutBuilder *prose, const Token *type) {
    if (!prose->queries) {
        Block *rows = add_rows(prose, prose->block, count_of_queries(prose));
        prose->queries = &spec_add_node(prose->arena, rows, NODE_CHOICE, NULL)->body;
    }
    const char *word = str_copy(prose->arena, type->text);
    for (size_t i = 0; i < prose->queries->count; i++)
        prose->failed |= str_is(type->text, prose->queries->items[i]->items.items[0].word);
    prose->line = spec_add_node(prose->arena, prose->queries, NODE_LINE, NULL);
    spec_add_word(prose->arena, prose->line, word);
}

/* `*next` is the first mention that is not yet in the layout. */
static void add_sentence(LayoutBuilder *prose, const Sentence *sentence, size_t *next) {
    const Statement *statement = prose->statement;
    prose->line = NULL;
    prose->items = NULL;
    size_t query_end = 0;
    for (size_t at = 0; at < sentence->tokens.count; at++) {
        const Token *token = &sentence->tokens.items[at];
        if (token_is_cue(token, CUE_LINES)) prose->line = NULL;
        size_t query_size = tokens_query_size(sentence->tokens, at);
        if (query_size) {
            add_query(prose, token);
            query_end = at + query_size;
        }
        const Mention *mention =
            *next < statement->mentions.count ? &statement->mentions.items[*next] : NULL;
        if (mention && mention->sentence == sentence && mention->token == at) {
            if (!prose->queries || at < query_end)
                add_mention(prose, mention, *token_term(statement, token));
            ++*next;
        }
        Cue counted =
            token_is_constant(token) ? CUE_NONE : tokens_counted_noun(sentence->tokens, at);
        if (counted == CUE_LINES) prose->rows = token->expr;
        if (counted == CUE_ITEMS) prose->items = token->expr;
    }
    bool counts_tests =
        (sentence->cues & CUE_TESTS) && prose->spec.variables.count == 1 && prose->line;
    if (counts_tests) prose->block = add_rows(prose, prose->block, expr_variable(prose->arena, 0));
}

/* ---- Fits a layout to the samples. */

/* A block shows the characters of a string, `S_1 S_2 ... S_N`, as it shows an array. These are the
 * ways to read it, in the order in which they are tried. */
typedef enum { JOIN_NONE, JOIN_IN_ROWS, JOIN_ALL, JOIN_COUNT } Join;

static void join_arrays(Arena *arena, InputSpec *spec, Block block, Join join, bool in_rows) {
    for (size_t i = 0; i < block.count; i++) {
        Node *node = block.items[i];
        join_arrays(arena, spec, node->body, join, true);
        for (size_t j = 0; j < node->items.count && join >= (in_rows ? JOIN_IN_ROWS : JOIN_ALL);
             j++) {
            Item *item = &node->items.items[j];
            if (!item->count) continue;
            PUSH(arena, &spec->rules,
                 rule_compare(expr_variable(arena, item->variable), RELATION_EQUAL, item->count));
            spec->variables.items[item->variable].type = TYPE_STRING;
            item->count = NULL;
        }
    }
}

/* Gives a layout its types and guessed rules. Returns false if some sample does not fit it. */
static bool fit_to_samples(Arena *arena, InputSpec *layout, SampleTexts samples, InputSpec *spec) {
    /* The parser knows which layouts make sense: no repeat is empty, and a count is one value. */
    if (!spec_parse(arena, "", spec_print(arena, layout), spec, &(Error){0})) return false;
    for (Join join = JOIN_NONE; join < JOIN_COUNT; join++) {
        join_arrays(arena, layout, layout->layout, join, false);
        *spec = spec_copy(arena, layout);
        bool fits = guess_types(spec, samples);
        for (size_t i = 0; fits && i < samples.count; i++)
            fits = input_check(arena, spec, samples.items[i]).fit == FIT_YES;
        if (!fits) continue;
        guess_rules(arena, spec, samples);
        return true;
    }
    return false;
}

bool layout_of_statement(Arena *arena, Statement *statement, SampleTexts samples, InputSpec *spec) {
    if (statement->block) return fit_to_samples(arena, statement->block, samples, spec);
    LayoutBuilder prose = {arena, statement, .block = &prose.spec.layout};
    size_t next = 0;
    for (size_t i = 0; i < statement->sentences.count; i++)
        if (statement->sentences.items[i].section == SECTION_INPUT)
            add_sentence(&prose, &statement->sentences.items[i], &next);
    return !prose.failed && prose.spec.variables.count &&
           fit_to_samples(arena, &prose.spec, samples, spec);
}
