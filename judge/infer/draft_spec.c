/* Turns a draft into a spec: a layout whose variables have types, but no names yet. */
#include "infer/draft.h"
#include "infer/guess_types.h"

typedef struct {
    Arena *arena;
    const Draft *draft;
    InputSpec *spec;
    size_t variables[MOST_FIELDS]; /* of each field */
    LIST(size_t) untyped;          /* strings for now, which may turn out to be numbers */
} SpecBuilder;

static const Expr *term_expr(const SpecBuilder *builder, Extent extent) {
    Arena *arena = builder->arena;
    const Expr *a = expr_variable(arena, builder->variables[extent.a]);
    const Expr *b = expr_variable(arena, builder->variables[extent.b]);
    const Expr *two = expr_number(arena, 2);
    switch (extent.formula->term) {
    case TERM_VALUE:
    case TERM_LENGTH: break;
    case TERM_SQUARE: return expr_binary(arena, EXPR_MULTIPLY, a, a);
    case TERM_POWER_OF_TWO: return expr_binary(arena, EXPR_POWER, two, a);
    case TERM_PAIRS: {
        const Expr *ordered = expr_binary(arena, EXPR_MULTIPLY, a, expr_plus(arena, a, -1));
        return expr_binary(arena, EXPR_DIVIDE, ordered, two);
    }
    case TERM_ROW: return expr_index(arena);
    case TERM_ROWS_LEFT: return expr_binary(arena, EXPR_SUBTRACT, a, expr_index(arena));
    case TERM_PRODUCT: return expr_binary(arena, EXPR_MULTIPLY, a, b);
    case TERM_SUM: return expr_binary(arena, EXPR_ADD, a, b);
    case TERM_DIFFERENCE: return expr_binary(arena, EXPR_SUBTRACT, b, a);
    }
    return a;
}

/* An extent that the input does not give becomes an unwritten variable at the end of `block`. */
static const Expr *extent_expr(SpecBuilder *builder, Block *block, Extent extent) {
    Arena *arena = builder->arena;
    if (extent.kind == EXTENT_CONSTANT) return expr_number(arena, extent.constant);
    if (extent.kind != EXTENT_FORMULA) {
        const size_t count = spec_add_variable(arena, builder->spec, "x", TYPE_INTEGER);
        spec_add_item(arena, spec_add_node(arena, block, NODE_UNWRITTEN, NULL), count, NULL);
        return expr_variable(arena, count);
    }
    const Formula *formula = extent.formula;
    const Expr *expr = term_expr(builder, extent);
    if (formula->scale != 1)
        expr = expr_binary(arena, EXPR_MULTIPLY, expr_number(arena, formula->scale), expr);
    return expr_plus(arena, expr, formula->offset);
}

static size_t add_untyped(SpecBuilder *builder) {
    const size_t variable = spec_add_variable(builder->arena, builder->spec, "x", TYPE_STRING);
    PUSH(builder->arena, &builder->untyped, variable);
    return variable;
}

static size_t add_field(SpecBuilder *builder, size_t field) {
    for (size_t i = 0; i < 2 * builder->draft->count; i++) {
        const DraftStep *step = &builder->draft->steps[i / 2];
        const Extent extent = i % 2 ? step->length : step->rows;
        if (!extent_uses(extent, field)) continue;
        const VariableType type = extent.formula->term == TERM_LENGTH ? TYPE_STRING : TYPE_INTEGER;
        return spec_add_variable(builder->arena, builder->spec, "x", type);
    }
    return add_untyped(builder);
}

static void add_words(Arena *arena, Node *line, Str words) {
    for (Str word; str_next_word(&words, &word);) spec_add_word(arena, line, str_copy(arena, word));
}

static void add_operations(SpecBuilder *builder, Block *block) {
    Arena *arena = builder->arena;
    const Draft *draft = builder->draft;
    Words names = {0};
    for (size_t i = 0; i < draft->operation_count; i++)
        words_add(arena, &names, str_copy(arena, draft->operations[i].word));
    words_sort(&names);
    Node *choice = spec_add_node(arena, block, NODE_CHOICE, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const Operation *operation = draft->operations;
        while (!str_is(operation->word, names.items[i])) operation++;
        Node *line = spec_add_node(arena, &choice->body, NODE_LINE, NULL);
        spec_add_word(arena, line, names.items[i]);
        for (size_t column = 1; column < operation->width; column++)
            spec_add_item(arena, line, add_untyped(builder), NULL);
    }
}

static void add_line(SpecBuilder *builder, Block *block, const DraftStep *step) {
    Arena *arena = builder->arena;
    InputSpec *spec = builder->spec;
    Node *line = NEW(arena, Node, 1);
    line->kind = NODE_LINE;
    for (size_t field = step->first_field; field < step->first_field + step->fields; field++) {
        builder->variables[field] = add_field(builder, field);
        spec_add_item(arena, line, builder->variables[field], NULL);
    }
    if (step->tail == TAIL_ARRAY || step->tail == TAIL_LIST) {
        const Expr *count = extent_expr(builder, block, step->length);
        spec_add_item(arena, line, add_untyped(builder), count);
        line->items.items[step->fields].bracketed = step->tail == TAIL_LIST;
        add_words(arena, line, step->length.mark);
    } else if (step->tail != TAIL_NONE) {
        const size_t string =
            spec_add_variable(arena, spec, "x", step->tail == TAIL_TEXT ? TYPE_TEXT : TYPE_STRING);
        spec_add_item(arena, line, string, NULL);
        if (step->tail == TAIL_STRING) {
            const Expr *length = extent_expr(builder, block, step->length);
            Rule rule = rule_compare(expr_variable(arena, string), RELATION_EQUAL, length);
            rule.guessed = true;
            PUSH(arena, &spec->rules, rule);
        }
    }
    PUSH(arena, block, line);
}

static void add_steps(SpecBuilder *builder, Block *block, size_t from, size_t to) {
    Arena *arena = builder->arena;
    for (size_t i = from; i < to;) {
        const DraftStep *step = &builder->draft->steps[i];
        if (step->seen.after_blank) spec_add_node(arena, block, NODE_LINE, NULL);
        Block *body = block;
        if (step->rows.kind != EXTENT_ONE) {
            const Expr *count = extent_expr(builder, block, step->rows);
            body = &spec_add_node(arena, block, NODE_REPEAT, count)->body;
        }
        if (step->is_loop)
            add_steps(builder, body, i + 1, step->end);
        else if (step->tail == TAIL_OPERATION)
            add_operations(builder, body);
        else
            add_line(builder, body, step);
        if (step->rows.kind == EXTENT_TO_MARK)
            add_words(arena, spec_add_node(arena, block, NODE_LINE, NULL), step->rows.mark);
        i = step->is_loop ? step->end : i + 1;
    }
}

bool draft_to_spec(Arena *arena, const Draft *draft, const Str *texts, size_t count,
                   InputSpec *spec) {
    *spec = (InputSpec){0};
    SpecBuilder builder = {.arena = arena, .draft = draft, .spec = spec};
    add_steps(&builder, &spec->layout, 0, draft->count);
    return guess_types(spec, builder.untyped.items, builder.untyped.count, texts, count);
}
