/* Prints a spec: its notes, its layout, and then its types and rules. */
#include "input/print.h"

#include <inttypes.h>

#include "input/property.h"

typedef enum { BINDS_SUM, BINDS_PRODUCT, BINDS_SIGN, BINDS_POWER, BINDS_OPERAND } Precedence;

enum {
    FEWEST_ZEROS_FOR_POWER = 5, /* 10000 is still easy to read */
    SHORTEST_SYMBOL_RANGE = 4,
    COMMENT_COLUMN = 36,
};

static Precedence write_number(Buffer *out, int64_t number, int decimals) {
    int zeros = 0;
    int64_t lead = number;
    for (; lead != 0 && lead % 10 == 0; lead /= 10) zeros++;
    if (decimals || zeros < FEWEST_ZEROS_FOR_POWER || lead > 9 || lead < -9) {
        if (number == INT64_MIN)
            buffer_text(out, "-2^63");
        else
            decimal_write(out, number, decimals);
        return number < 0 ? BINDS_SIGN : BINDS_OPERAND;
    }
    if (lead == 1 || lead == -1) {
        buffer_format(out, "%s10^%d", lead < 0 ? "-" : "", zeros);
        return lead < 0 ? BINDS_SIGN : BINDS_POWER;
    }
    buffer_format(out, "%" PRId64 "*10^%d", lead, zeros);
    return BINDS_PRODUCT;
}

const char *spec_number_text(Arena *arena, int64_t number, int decimals) {
    Buffer out = {.arena = arena};
    write_number(&out, number, decimals);
    return out.data;
}

static Precedence write_expr(Buffer *out, const InputSpec *spec, const Expr *expr);

static void write_operand(Buffer *out, const InputSpec *spec, const Expr *expr, Precedence needed) {
    Buffer operand = {.arena = out->arena};
    bool loose = write_expr(&operand, spec, expr) < needed;
    buffer_format(out, loose ? "(%s)" : "%s", operand.data);
}

static Precedence write_operation(Buffer *out, const InputSpec *spec, const Expr *expr) {
    static const struct {
        const char *sign;
        Precedence binding, left, right;
    } OPERATIONS[] = {
        [EXPR_ADD] = {"+", BINDS_SUM, BINDS_SUM, BINDS_PRODUCT},
        [EXPR_SUBTRACT] = {"-", BINDS_SUM, BINDS_SUM, BINDS_PRODUCT},
        [EXPR_MULTIPLY] = {"*", BINDS_PRODUCT, BINDS_PRODUCT, BINDS_SIGN},
        [EXPR_DIVIDE] = {"/", BINDS_PRODUCT, BINDS_PRODUCT, BINDS_SIGN},
        [EXPR_REMAINDER] = {" % ", BINDS_PRODUCT, BINDS_PRODUCT, BINDS_SIGN},
        [EXPR_POWER] = {"^", BINDS_POWER, BINDS_OPERAND, BINDS_OPERAND},
    };
    const Expr *left = expr->left;
    if (expr->kind == EXPR_SUBTRACT && left->kind == EXPR_NUMBER && left->number == 0 &&
        expr->right->kind != EXPR_NUMBER) {
        buffer_byte(out, '-');
        write_operand(out, spec, expr->right, BINDS_POWER);
        return BINDS_SIGN;
    }
    write_operand(out, spec, left, OPERATIONS[expr->kind].left);
    buffer_text(out, OPERATIONS[expr->kind].sign);
    write_operand(out, spec, expr->right, OPERATIONS[expr->kind].right);
    return OPERATIONS[expr->kind].binding;
}

static Precedence write_expr(Buffer *out, const InputSpec *spec, const Expr *expr) {
    switch (expr->kind) {
    case EXPR_NUMBER: return write_number(out, expr->number, expr->decimals);
    case EXPR_VARIABLE:
        buffer_format(out, spec_is_string(spec, expr->variable) ? "|%s|" : "%s",
                      spec->variables.items[expr->variable].name);
        return BINDS_OPERAND;
    case EXPR_INDEX:
        buffer_text(out,
                    spec_find_variable(spec, STR("index")) == NO_VARIABLE ? "index" : "index()");
        return BINDS_OPERAND;
    case EXPR_MIN:
    case EXPR_MAX:
        buffer_format(out, "%s(%s, %s)", expr->kind == EXPR_MIN ? "min" : "max",
                      spec_expr_text(out->arena, spec, expr->left),
                      spec_expr_text(out->arena, spec, expr->right));
        return BINDS_OPERAND;
    default: return write_operation(out, spec, expr);
    }
}

const char *spec_expr_text(Arena *arena, const InputSpec *spec, const Expr *expr) {
    Buffer out = {.arena = arena};
    write_expr(&out, spec, expr);
    return out.data;
}

const char *spec_variable_text(Arena *arena, const InputSpec *spec, size_t variable) {
    return spec_expr_text(arena, spec, expr_variable(arena, variable));
}

static void write_character(Buffer *out, char c) {
    if (c < ' ' || c > '~')
        buffer_format(out, "\\x%02x", (unsigned char)c);
    else
        buffer_format(out, c == '"' || c == '\\' ? "\\%c" : "%c", c);
}

static void write_word(Buffer *out, const char *word, bool may_be_bare) {
    int64_t number;
    if (may_be_bare && *word != '+' && str_to_integer(str(word), &number)) {
        buffer_text(out, word);
        return;
    }
    buffer_byte(out, '"');
    for (; *word; word++) write_character(out, *word);
    buffer_byte(out, '"');
}

static bool continues_range(const char *symbol) {
    return (is_letter(symbol[0]) || is_digit(symbol[0])) &&
           (is_letter(symbol[1]) || is_digit(symbol[1])) && symbol[1] == symbol[0] + 1;
}

static void write_symbols(Buffer *out, const char *symbols) {
    buffer_byte(out, '"');
    for (const char *at = symbols; *at; at++) {
        size_t run = 1;
        while (continues_range(at + run - 1)) run++;
        if (*at == '-' && at > symbols && at[1]) buffer_byte(out, '\\');
        write_character(out, *at);
        if (run < SHORTEST_SYMBOL_RANGE) continue;
        at += run - 1;
        buffer_format(out, "-%c", *at);
    }
    buffer_byte(out, '"');
}

/* `before` is a phrase that ends in a blank, or a sign. */
static void write_after(Buffer *out, const InputSpec *spec, const char *before, const Expr *expr) {
    buffer_text(out, before);
    write_expr(out, spec, expr);
}

static void write_span(Buffer *out, const InputSpec *spec, const char *before, const Rule *rule) {
    write_after(out, spec, before, rule->left);
    write_after(out, spec, "..", rule->right);
}

static void write_symbols_or_value(Buffer *out, const InputSpec *spec, const Rule *rule) {
    if (rule->symbols)
        write_symbols(out, rule->symbols);
    else
        write_expr(out, spec, rule->value);
}

static void write_count(Buffer *out, const InputSpec *spec, const Rule *rule) {
    buffer_text(out, RELATION_PHRASES[rule->relation].amount);
    if (!rule->other_symbols) write_after(out, spec, " ", rule->right);
    buffer_text(out, rule->other_symbols ? " as many " : " of ");
    write_symbols_or_value(out, spec, rule);
    if (!rule->other_symbols) return;
    buffer_text(out, " as ");
    write_symbols(out, rule->other_symbols);
}

static void write_graph(Buffer *out, const InputSpec *spec, const Rule *rule) {
    static const unsigned SPOKEN_ORDER[GRAPH_TRAIT_COUNT] = {1, 2, 0, 3};
    for (size_t i = 0; i < GRAPH_TRAIT_COUNT && rule->graph != GRAPH_TREE; i++)
        if (rule->graph & (1U << SPOKEN_ORDER[i]))
            buffer_format(out, "%s ", GRAPH_PHRASES[SPOKEN_ORDER[i]]);
    write_span(out, spec, rule->graph == GRAPH_TREE ? "tree on " : "graph on ", rule);
}

static void write_property(Buffer *out, const InputSpec *spec, const Rule *rule) {
    const Variable *subject = &spec->variables.items[rule->subjects[0]];
    const Property *property = property_of(rule->kind);
    buffer_add(out, str(property->phrase));
    switch (property->operands) {
    case OPERANDS_NONE: break;
    case OPERANDS_ALPHABET:
        buffer_text(out, subject->type == TYPE_TEXT ? "text of " : "string of ");
        write_symbols(out, rule->symbols);
        break;
    case OPERANDS_WORDS:
        for (size_t i = 0; i < rule->words.count; i++) {
            buffer_byte(out, ' ');
            write_word(out, rule->words.items[i], subject->type == TYPE_INTEGER);
        }
        break;
    case OPERANDS_ORDER: buffer_text(out, RELATION_PHRASES[rule->relation].order); break;

    case OPERANDS_COUNT: write_count(out, spec, rule); break;
    case OPERANDS_CELLS:
        buffer_text(out, CELLS_PHRASES[rule->cells]);
        if (rule->cells == CELLS_PLACE) write_after(out, spec, " ", rule->right);
        buffer_text(out, " is ");
        write_symbols_or_value(out, spec, rule);
        break;
    case OPERANDS_GRAPH: write_graph(out, spec, rule); break;
    case OPERANDS_SPAN:
    case OPERANDS_ROOTED_SPAN:
        write_span(out, spec, " ", rule);
        if (rule->value) write_after(out, spec, " with root ", rule->value);
        break;
    }
}

static void write_right_side(Buffer *out, const InputSpec *spec, const Rule *rule) {
    buffer_format(out, " %s ", RELATION_PHRASES[rule->relation].sign);
    write_expr(out, spec, rule->right);
}

const char *spec_rule_text(Arena *arena, const InputSpec *spec, const Rule *rule) {
    Buffer out = {.arena = arena};
    if (rule->kind == RULE_COMPARE || rule->kind == RULE_SUM) {
        write_after(&out, spec, rule->kind == RULE_SUM ? "sum " : "", rule->left);
        write_right_side(&out, spec, rule);
    } else {
        for (size_t i = 0; i < rule->subject_count; i++)
            buffer_format(&out, "%s%s", spec->variables.items[rule->subjects[i]].name,
                          i + 1 < rule->subject_count ? " " : ": ");
        write_property(&out, spec, rule);
    }
    if (rule->scope != SCOPE_NEAREST && rule->kind != RULE_ONE_OF && rule->kind != RULE_ALPHABET)
        buffer_format(&out, " %s", SCOPE_PHRASES[rule->scope]);
    return out.data;
}

static void write_items(Buffer *out, const InputSpec *spec, const Node *line) {
    for (size_t i = 0; i < line->items.count; i++) {
        const Item *item = &line->items.items[i];
        if (i > 0) buffer_byte(out, ' ');
        if (item->word)
            write_word(out, item->word, true);
        else if (item->count)
            buffer_format(out, item->bracketed ? "[%s[%s]]" : "%s[%s]",
                          spec->variables.items[item->variable].name,
                          spec_expr_text(out->arena, spec, item->count));
        else
            buffer_text(out, spec->variables.items[item->variable].name);
    }
}

const char *spec_line_text(Arena *arena, const InputSpec *spec, const Node *node) {
    Buffer out = {.arena = arena};
    if (node->kind == NODE_REPEAT) write_after(&out, spec, "repeat ", node->count);
    if (node->kind == NODE_CHOICE) buffer_text(&out, "one of");
    if (node->kind == NODE_UNWRITTEN) buffer_text(&out, "unwritten ");
    write_items(&out, spec, node);
    return out.size ? out.data : "blank";
}

static void write_block(Buffer *out, const InputSpec *spec, Block block, size_t depth) {
    for (size_t i = 0; i < block.count; i++) {
        buffer_repeat(out, "  ", depth);
        buffer_format(out, "%s\n", spec_line_text(out->arena, spec, block.items[i]));
        write_block(out, spec, block.items[i]->body, depth + 1);
    }
}

/* The types that no rule's text gives. */
static void write_types(Buffer *out, const InputSpec *spec) {
    for (size_t v = 0; v < spec->variables.count; v++) {
        const Variable *variable = &spec->variables.items[v];
        if (spec_rule_about(spec, RULE_ALPHABET, v)) continue;
        if (variable->type == TYPE_REAL)
            buffer_format(out, "%s: real with %d decimal%s\n", variable->name, variable->decimals,
                          plural((size_t)variable->decimals));
        if (variable->type == TYPE_STRING && !spec_rule_about(spec, RULE_ONE_OF, v))
            buffer_format(out, "%s: string\n", variable->name);
        if (variable->type == TYPE_TEXT) buffer_format(out, "%s: text\n", variable->name);
        if (variable->type == TYPE_BOOLEAN)
            buffer_format(out, "%s: true or false\n", variable->name);
    }
}

static bool is_ascending(const Rule *rule) {
    return rule->kind == RULE_COMPARE && (relation_ascends(rule->relation));
}

static bool forms_chain(const Rule *rule, const Rule *next) {
    return is_ascending(rule) && is_ascending(next) && rule->guessed == next->guessed &&
           !expr_is_constant(rule->right) && expr_equal(rule->right, next->left);
}

Str spec_print(Arena *arena, const InputSpec *spec) {
    Buffer out = {.arena = arena}, rules = {.arena = arena};
    for (size_t i = 0; i < spec->notes.count; i++)
        buffer_format(&out, "# %s\n", str_replace(arena, str(spec->notes.items[i]), "\n", "\n# "));
    if (spec->arguments) buffer_text(&out, "arguments\n");
    write_block(&out, spec, spec->layout, 0);
    write_types(&rules, spec);
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        Buffer line = {.arena = arena};
        buffer_text(&line, spec_rule_text(arena, spec, rule));
        while (i + 1 < spec->rules.count &&
               forms_chain(&spec->rules.items[i], &spec->rules.items[i + 1]))
            write_right_side(&line, spec, &spec->rules.items[++i]);
        if (rule->guessed)
            buffer_format(&rules, "%-*s  # guessed\n", COMMENT_COLUMN - 2, line.data);
        else
            buffer_format(&rules, "%s\n", line.data);
    }
    for (size_t i = 0; i < spec->questions.count; i++)
        buffer_format(&rules, "# " QUESTION_LABEL " %s\n", spec->questions.items[i]);
    for (size_t i = 0; i < spec->answer_promises.count; i++)
        buffer_format(&rules, "# " ANSWER_PROMISE_LABEL " %s\n", spec->answer_promises.items[i]);
    if (rules.size) buffer_format(&out, "\n%s", rules.data);
    return buffer_str(&out);
}
