/* Makes layouts of prose that names every value: "The next m lines contain u and v". */
#include "statement/prose.h"

#include "statement/block.h"
#include "statement/facts.h"
#include "statement/mention.h"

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
} Writer;

static bool has_facts(const Writer *writer, size_t mention) {
    const Statement *statement = writer->statement;
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Term *term = fact_subject(statement, &statement->facts.items[i]);
        if (term && (mentions_of(writer->arena, statement, &term->name) >> mention & 1))
            return true;
    }
    return false;
}

static const Expr *known_count(Writer *writer, const Expr *count) {
    writer->failed |= !count;
    return count ? count : expr_number(writer->arena, 1);
}

static const Expr *in_variables(Writer *writer, const Expr *count) {
    return known_count(
        writer, block_in_variables(writer->arena, writer->spec, &writer->statement->terms, count));
}

static Block *add_repeat(Writer *writer, Block *block, const Expr *count) {
    return &spec_add_node(writer->arena, block, NODE_REPEAT, count)->body;
}

static void add_mention(Writer *writer, const Mention *mention, const Term *term) {
    Arena *arena = writer->arena;
    const Expr *count = NULL;
    if (term->last)
        count =
            known_count(writer, block_count_between(arena, writer->spec, term->first, term->last));
    else if (writer->items)
        count = in_variables(writer, writer->items);
    writer->items = NULL;
    if (!mention->follows && !writer->queries && (writer->reading & READ_PHRASES_AS_LINES))
        writer->line = NULL;

    if (!writer->line) {
        Block *block = writer->block;
        const Expr *rows = writer->rows ? in_variables(writer, writer->rows) : NULL;
        if (count && (rows ? expr_equal(rows, count) && term->name.subscripts.count < 2
                           : writer->reading & READ_LISTS_AS_ROWS)) {
            rows = count;
            count = NULL;
        }
        if (rows) block = add_repeat(writer, block, rows);
        writer->rows = NULL;
        writer->line = spec_add_node(arena, block, NODE_LINE, NULL);
    }
    spec_add_item(arena, writer->line,
                  spec_add_variable(arena, writer->spec, mention->key, TYPE_INTEGER), count);
}

/* The count of the queries: that of the "q lines", or else the last value of the first line. */
static const Expr *count_of_queries(Writer *writer) {
    if (writer->rows) return in_variables(writer, writer->rows);
    const Node *first = writer->block->count ? writer->block->items[0] : NULL;
    if (!first || !first->items.count) return known_count(writer, NULL);
    return expr_variable(writer->arena, first->items.items[first->items.count - 1].variable);
}

/* Starts the line of the query "2 l r", which its names then join. */
static void add_query(Writer *writer, const Token *type) {
    if (!writer->queries) {
        Block *rows = add_repeat(writer, writer->block, count_of_queries(writer));
        writer->queries = &spec_add_node(writer->arena, rows, NODE_CHOICE, NULL)->body;
    }
    const char *word = str_copy(writer->arena, type->text);
    for (size_t i = 0; i < writer->queries->count; i++)
        writer->failed |= str_is(type->text, writer->queries->items[i]->items.items[0].word);
    writer->line = spec_add_node(writer->arena, writer->queries, NODE_LINE, NULL);
    spec_add_word(writer->arena, writer->line, word);
}

/* Notes the "m lines" or "n integers" whose count is at `at`. */
static void note_count(Writer *writer, Tokens tokens, size_t at) {
    Cue noun = tokens_counted_noun(tokens, at);
    if (token_is_constant(&tokens.items[at])) return;
    if (noun == CUE_LINES) writer->rows = tokens.items[at].expr;
    if (noun == CUE_ITEMS) writer->items = tokens.items[at].expr;
}

/* `*next` is the first mention that is not yet in the layout. */
static void add_sentence(Writer *writer, size_t index, size_t *next) {
    const Statement *statement = writer->statement;
    const Sentence *sentence = &statement->sentences.items[index];
    writer->line = NULL;
    writer->items = NULL;
    size_t query_end = 0;
    for (size_t at = 0; at < sentence->tokens.count; at++) {
        const Token *token = &sentence->tokens.items[at];
        if (token_is_cue(token, CUE_BIT(CUE_LINES))) writer->line = NULL;
        size_t query_size = tokens_query_size(sentence->tokens, at);
        if (query_size) {
            add_query(writer, token);
            query_end = at + query_size;
        }
        const Mention *mention =
            *next < statement->mentions.count ? &statement->mentions.items[*next] : NULL;
        if (mention && mention->sentence == index && mention->token == at) {
            bool is_wanted = !(writer->reading & READ_ONLY_BOUNDED) || mention->is_count ||
                             has_facts(writer, *next);
            if (writer->queries ? at < query_end : is_wanted)
                add_mention(writer, mention, &statement->terms.items[token->expr->variable]);
            ++*next;
        }
        note_count(writer, sentence->tokens, at);
    }
    bool counts_tests =
        (sentence->cues & CUE_BIT(CUE_TESTS)) && writer->spec->variables.count == 1 && writer->line;
    if (counts_tests)
        writer->block = add_repeat(writer, writer->block, expr_variable(writer->arena, 0));
    if (writer->block != &writer->spec->layout && !writer->block->count) writer->rows = NULL;
}

bool prose_layout(Arena *arena, const Statement *statement, unsigned reading, InputSpec *spec) {
    *spec = (InputSpec){0};
    Writer writer = {.arena = arena,
                     .statement = statement,
                     .reading = reading,
                     .spec = spec,
                     .block = &spec->layout};
    size_t next = 0;
    for (size_t i = 0; i < statement->sentences.count; i++)
        if (statement->sentences.items[i].section == SECTION_INPUT) add_sentence(&writer, i, &next);
    return !writer.failed && spec->variables.count;
}
