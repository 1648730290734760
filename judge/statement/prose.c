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
} ProseLayout;

static bool has_facts(const ProseLayout *prose, size_t mention) {
    const Statement *statement = prose->statement;
    for (size_t i = 0; i < statement->facts.count; i++) {
        const Term *term = fact_subject(statement, &statement->facts.items[i]);
        if (term && (mentions_of(prose->arena, statement, &term->name) >> mention & 1)) return true;
    }
    return false;
}

static const Expr *known_count(ProseLayout *prose, const Expr *count) {
    prose->failed |= !count;
    return count ? count : expr_number(prose->arena, 1);
}

static const Expr *in_variables(ProseLayout *prose, const Expr *count) {
    return known_count(
        prose, block_in_variables(prose->arena, prose->spec, &prose->statement->terms, count));
}

static Block *add_repeat(ProseLayout *prose, Block *block, const Expr *count) {
    return &spec_add_node(prose->arena, block, NODE_REPEAT, count)->body;
}

static void add_mention(ProseLayout *prose, const Mention *mention, const Term *term) {
    Arena *arena = prose->arena;
    const Expr *count = NULL;
    if (term->last)
        count =
            known_count(prose, block_count_between(arena, prose->spec, term->first, term->last));
    else if (prose->items)
        count = in_variables(prose, prose->items);
    prose->items = NULL;
    if (!mention->follows && !prose->queries && (prose->reading & READ_PHRASES_AS_LINES))
        prose->line = NULL;

    if (!prose->line) {
        Block *block = prose->block;
        const Expr *rows = prose->rows ? in_variables(prose, prose->rows) : NULL;
        if (count && (rows ? expr_equal(rows, count) && term->name.subscripts.count < 2
                           : prose->reading & READ_LISTS_AS_ROWS)) {
            rows = count;
            count = NULL;
        }
        if (rows) block = add_repeat(prose, block, rows);
        prose->rows = NULL;
        prose->line = spec_add_node(arena, block, NODE_LINE, NULL);
    }
    spec_add_item(arena, prose->line,
                  spec_add_variable(arena, prose->spec, mention->key, TYPE_INTEGER), count);
}

/* The count of the queries: that of the "q lines", or else the last value of the first line. */
static const Expr *count_of_queries(ProseLayout *prose) {
    if (prose->rows) return in_variables(prose, prose->rows);
    const Node *first = prose->block->count ? prose->block->items[0] : NULL;
    if (!first || !first->items.count) return known_count(prose, NULL);
    return expr_variable(prose->arena, first->items.items[first->items.count - 1].variable);
}

/* Starts the line of the query "2 l r", which its names then join. */
static void add_query(ProseLayout *prose, const Token *type) {
    if (!prose->queries) {
        Block *rows = add_repeat(prose, prose->block, count_of_queries(prose));
        prose->queries = &spec_add_node(prose->arena, rows, NODE_CHOICE, NULL)->body;
    }
    const char *word = str_copy(prose->arena, type->text);
    for (size_t i = 0; i < prose->queries->count; i++)
        prose->failed |= str_is(type->text, prose->queries->items[i]->items.items[0].word);
    prose->line = spec_add_node(prose->arena, prose->queries, NODE_LINE, NULL);
    spec_add_word(prose->arena, prose->line, word);
}

/* Notes the "m lines" or "n integers" whose count is at `at`. */
static void note_count(ProseLayout *prose, Tokens tokens, size_t at) {
    Cue noun = tokens_counted_noun(tokens, at);
    if (token_is_constant(&tokens.items[at])) return;
    if (noun == CUE_LINES) prose->rows = tokens.items[at].expr;
    if (noun == CUE_ITEMS) prose->items = tokens.items[at].expr;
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
        if (token_is_cue(token, CUE_BIT(CUE_LINES))) prose->line = NULL;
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
        note_count(prose, sentence->tokens, at);
    }
    bool counts_tests =
        (sentence->cues & CUE_BIT(CUE_TESTS)) && prose->spec->variables.count == 1 && prose->line;
    if (counts_tests)
        prose->block = add_repeat(prose, prose->block, expr_variable(prose->arena, 0));
    if (prose->block != &prose->spec->layout && !prose->block->count) prose->rows = NULL;
}

bool prose_layout(Arena *arena, const Statement *statement, unsigned reading, InputSpec *spec) {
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
