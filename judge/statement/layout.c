/* Makes the layout that a statement gives, in a format block or in prose. */
#include "statement/layout.h"

#include <string.h>

#include "infer/guess.h"
#include "input/check.h"
#include "input/parse.h"
#include "input/print.h"

/* ---- Makes a layout of a format block, which shows the input with names in place of values. */

enum {
    MOST_LINES = 64,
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
    Statement *statement;
    LIST(BlockLine) lines;
    size_t next_block; /* the first line that is not yet part of the layout */
    InputSpec spec;
    bool failed;
} BlockLayout;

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

/* `expr`, whose variables are `terms`, in the variables of `spec` with the same names. Sets
 * `failed` if it cannot be a count. */
static const Expr *in_variables(Arena *arena, const InputSpec *spec, const Terms *terms,
                                const Expr *expr, bool *failed) {
    if (expr->left)
        return expr_binary(arena, expr->kind, in_variables(arena, spec, terms, expr->left, failed),
                           in_variables(arena, spec, terms, expr->right, failed));
    *failed |= expr->decimals > 0;
    if (expr->kind != EXPR_VARIABLE) return expr;
    const Name *name = &terms->items[expr->variable].name;
    size_t variable = spec_find_variable(spec, str(name_key(arena, name)));
    if (variable == NO_VARIABLE) variable = spec_find_variable(spec, str(name->base));
    *failed |= variable == NO_VARIABLE;
    return expr_variable(arena, variable);
}

/* How many values there are from the subscript `first` to `last`. Sets `failed` if that is unknown.
 */
static const Expr *count_between(Arena *arena, const InputSpec *spec, const char *first,
                                 const char *last, bool *failed) {
    Terms terms = {0};
    const Expr *end = formula_of_text(arena, str(last), &terms);
    int64_t start = 0;
    *failed |= !end || !str_to_integer(str(first), &start) || start < 0 || start > MOST_LINES;
    if (*failed) return NULL;
    end = in_variables(arena, spec, &terms, end, failed);
    bool is_from_zero =
        start == 0 && end->kind == EXPR_SUBTRACT && expr_equal(end->right, expr_number(arena, 1));
    return is_from_zero ? end->left : expr_plus(arena, end, 1 - start);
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
        const Expr *count = cell->term.last ? count_between(arena, &builder->spec, cell->term.first,
                                                            cell->term.last, &builder->failed)
                                            : NULL;
        const char *key = name_key(arena, &name);
        size_t variable = spec_add_variable(arena, &builder->spec, key, TYPE_INTEGER);
        /* Each type of query has its own x. They get different names when the spec is complete. */
        if (line->cells.items[0].word) builder->spec.variables.items[variable].name = key;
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
static bool add_typed_rows(BlockLayout *builder, Block *body, const BlockLine *line,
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

/* The lines from `first` to `dots` are the first rows, and those up to `end` are the last row. */
static void add_repeat(BlockLayout *builder, Block *block, size_t first, size_t dots, size_t end) {
    const BlockLine *lines = builder->lines.items;
    const Cell *from = &lines[first].cells.items[0], *to = &lines[dots + 1].cells.items[0];
    int place = row_place(from, to);
    if (place == NO_PLACE) {
        builder->failed = true;
        return;
    }
    const Expr *count =
        count_between(builder->arena, &builder->spec, from->term.name.subscripts.items[place],
                      to->term.name.subscripts.items[place], &builder->failed);
    Block *body = &spec_add_node(builder->arena, block, NODE_REPEAT, count)->body;
    if (end == dots + 2 && lines[first].cells.count == 1 &&
        strlen(to->term.name.base) > LONGEST_NAME) {
        add_shown_later(builder, body);
        return;
    }
    if (end == dots + 2 && add_typed_rows(builder, body, &lines[dots + 1], &lines[first])) return;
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
static void keep_queries(BlockLayout *builder, Tokens tokens) {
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

const InputSpec *block_read(Arena *arena, Statement *statement) {
    BlockLayout *builder = NEW(arena, BlockLayout, 1);
    *builder = (BlockLayout){arena, .statement = statement};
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

/* ---- Makes layouts of prose that names every value: "The next m lines contain u and v". */

/* Prose leaves some things open. A reading is a set of these bits, and 0 is the likeliest. */
enum {
    READ_LISTS_AS_ROWS = 1,    /* "n integers" stand on a line each */
    READ_PHRASES_AS_LINES = 2, /* only names in one list share a line */
    READ_ONLY_BOUNDED = 4,     /* a name with no bound is not in the input */
    READING_COUNT = 8,
};

typedef struct {
    Arena *arena;
    const Statement *statement;
    unsigned reading;
    InputSpec *spec;
    Block *block;      /* the whole layout, or the body of the tests */
    Block *queries;    /* the lines of the choice, once there is one */
    Node *line;        /* that the next name joins; NULL if it starts a new one */
    const Expr *rows;  /* the m of "m lines", in terms, until names come for them */
    const Expr *items; /* the same for "n integers" */
    bool failed;
} ProseLayout;

static bool has_facts(const ProseLayout *prose, size_t mention) {
    const Statement *statement = prose->statement;
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Term *term = fact_subject(statement, &statement->facts.items[i]);
        if (term && (mentions_of(prose->arena, statement, &term->name) >> mention & 1)) return true;
    }
    return false;
}

static const Expr *count_of(ProseLayout *prose, const Expr *said) {
    return in_variables(prose->arena, prose->spec, &prose->statement->terms, said, &prose->failed);
}

static Block *add_rows(ProseLayout *prose, Block *block, const Expr *count) {
    return &spec_add_node(prose->arena, block, NODE_REPEAT, count)->body;
}

static void add_mention(ProseLayout *prose, const Mention *mention, const Term *term) {
    Arena *arena = prose->arena;
    const Expr *count = NULL;
    if (term->last)
        count = count_between(arena, prose->spec, term->first, term->last, &prose->failed);
    else if (prose->items)
        count = count_of(prose, prose->items);
    prose->items = NULL;
    if (!mention->follows && !prose->queries && (prose->reading & READ_PHRASES_AS_LINES))
        prose->line = NULL;

    if (!prose->line) {
        Block *block = prose->block;
        const Expr *rows = prose->rows ? count_of(prose, prose->rows) : NULL;
        if (count && (rows ? expr_equal(rows, count) && term->name.subscripts.count < 2
                           : prose->reading & READ_LISTS_AS_ROWS)) {
            rows = count;
            count = NULL;
        }
        if (rows) block = add_rows(prose, block, rows);
        prose->rows = NULL;
        prose->line = spec_add_node(arena, block, NODE_LINE, NULL);
    }
    spec_add_item(arena, prose->line,
                  spec_add_variable(arena, prose->spec, mention->key, TYPE_INTEGER), count);
}

/* The count of the queries: that of the "q lines", or else the last value of the first line. */
static const Expr *count_of_queries(ProseLayout *prose) {
    if (prose->rows) return count_of(prose, prose->rows);
    const Node *first = prose->block->count ? prose->block->items[0] : NULL;
    prose->failed |= !first || !first->items.count;
    if (!first || prose->failed) return NULL;
    return expr_variable(prose->arena, first->items.items[first->items.count - 1].variable);
}

/* Starts the line of the query "2 l r", which its names then join. */
static void add_query(ProseLayout *prose, const Token *type) {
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
static void add_sentence(ProseLayout *prose, size_t index, size_t *next) {
    const Statement *statement = prose->statement;
    const Sentence *sentence = &statement->sentences.items[index];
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
        if (mention && mention->sentence == index && mention->token == at) {
            bool is_wanted = !(prose->reading & READ_ONLY_BOUNDED) || mention->is_count ||
                             has_facts(prose, *next);
            if (prose->queries ? at < query_end : is_wanted)
                add_mention(prose, mention, &statement->terms.items[token->expr->variable]);
            ++*next;
        }
        Cue counted =
            token_is_constant(token) ? CUE_NONE : tokens_counted_noun(sentence->tokens, at);
        if (counted == CUE_LINES) prose->rows = token->expr;
        if (counted == CUE_ITEMS) prose->items = token->expr;
    }
    bool counts_tests =
        (sentence->cues & CUE_TESTS) && prose->spec->variables.count == 1 && prose->line;
    if (counts_tests) prose->block = add_rows(prose, prose->block, expr_variable(prose->arena, 0));
    if (prose->block != &prose->spec->layout && !prose->block->count) prose->rows = NULL;
}

/* Returns false if a count is unknown. */
static bool prose_layout(Arena *arena, const Statement *statement, unsigned reading,
                         InputSpec *spec) {
    *spec = (InputSpec){0};
    ProseLayout prose = {.arena = arena,
                         .statement = statement,
                         .reading = reading,
                         .spec = spec,
                         .block = &spec->layout};
    size_t next = 0;
    for (size_t i = 0; i < statement->sentences.count; i++)
        if (statement->sentences.items[i].section == SECTION_INPUT) add_sentence(&prose, i, &next);
    return !prose.failed && spec->variables.count;
}

/* ---- Fits a layout to the samples. */

/* A block shows the characters of a string, `S_1 S_2 ... S_N`, as it shows an array. These are the
 * ways to read it, in the order in which they are tried. */
typedef enum { JOIN_NONE, JOIN_IN_ROWS, JOIN_ALL, JOIN_COUNT } Join;

static Block copy_joined(Arena *arena, InputSpec *spec, Block block, Join join, bool in_rows) {
    Block copy = {0};
    for (size_t i = 0; i < block.count; i++) {
        const Node *node = block.items[i];
        Node *own = spec_add_node(arena, &copy, node->kind, node->count);
        own->body = copy_joined(arena, spec, node->body, join, true);
        for (size_t j = 0; j < node->items.count; j++) {
            Item item = node->items.items[j];
            if (item.count && (join == JOIN_ALL || (join == JOIN_IN_ROWS && in_rows))) {
                const Expr *length = expr_variable(arena, item.variable);
                PUSH(arena, &spec->rules, rule_compare(length, RELATION_EQUAL, item.count));
                spec->variables.items[item.variable].type = TYPE_STRING;
                item.count = NULL;
            }
            PUSH(arena, &own->items, item);
        }
    }
    return copy;
}

/* Gives a layout its types and guessed rules. Returns false if some sample does not fit it. */
static bool fit_to_samples(Arena *arena, const InputSpec *layout, SampleTexts samples,
                           InputSpec *spec) {
    /* The parser knows which layouts make sense: no repeat is empty, and each count is one value.
     */
    if (!spec_parse(arena, "", spec_print(arena, layout), spec, &(Error){0})) return false;
    for (Join join = JOIN_NONE; join < JOIN_COUNT; join++) {
        *spec = spec_copy(arena, layout);
        spec->layout = copy_joined(arena, spec, layout->layout, join, false);
        Outline outline = outline_make(arena, spec);
        Indexes untyped = {0};
        for (size_t v = 0; v < spec->variables.count; v++)
            if (!outline.sites[v].is_size) PUSH(arena, &untyped, v);
        bool fits = guess_types(spec, untyped, samples);
        for (size_t i = 0; fits && i < samples.count; i++)
            fits = input_check(arena, spec, samples.items[i]).fit == FIT_YES;
        if (!fits) continue;
        guess_rules(arena, spec, samples.items, samples.count);
        return true;
    }
    return false;
}

bool layout_of_statement(Arena *arena, const Statement *statement, SampleTexts samples,
                         InputSpec *spec) {
    if (statement->block) return fit_to_samples(arena, statement->block, samples, spec);
    for (unsigned reading = 0; reading < READING_COUNT; reading++) {
        InputSpec layout;
        if (prose_layout(arena, statement, reading, &layout) &&
            fit_to_samples(arena, &layout, samples, spec))
            return true;
    }
    return false;
}
