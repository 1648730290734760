/* Builds and inspects the parts of an input spec. */
#include "input/spec.h"

/* ---- Builds and inspects expressions. range.c evaluates them. */

static const Expr *copy_of(Arena *arena, Expr expr) {
    Expr *copy = NEW(arena, Expr, 1);
    *copy = expr;
    return copy;
}

const Expr *expr_number(Arena *arena, int64_t number) {
    return expr_decimal(arena, number, 0);
}

const Expr *expr_decimal(Arena *arena, int64_t number, int decimals) {
    return copy_of(arena, (Expr){.kind = EXPR_NUMBER, .number = number, .decimals = decimals});
}

const Expr *expr_variable(Arena *arena, size_t variable) {
    return copy_of(arena, (Expr){.kind = EXPR_VARIABLE, .variable = variable});
}

const Expr *expr_index(Arena *arena) {
    return copy_of(arena, (Expr){.kind = EXPR_INDEX});
}

const Expr *expr_binary(Arena *arena, ExprKind kind, const Expr *left, const Expr *right) {
    return copy_of(arena, (Expr){.kind = kind, .left = left, .right = right});
}

const Expr *expr_plus(Arena *arena, const Expr *expr, int64_t offset) {
    if (offset == 0) return expr;
    if (offset < 0) return expr_binary(arena, EXPR_SUBTRACT, expr, expr_number(arena, -offset));
    return expr_binary(arena, EXPR_ADD, expr, expr_number(arena, offset));
}

bool expr_equal(const Expr *a, const Expr *b) {
    if (!a || !b) return a == b;
    return a->kind == b->kind && a->number == b->number && a->decimals == b->decimals &&
           a->variable == b->variable && expr_equal(a->left, b->left) &&
           expr_equal(a->right, b->right);
}

bool expr_is_variable(const Expr *expr, size_t variable) {
    return expr && expr->kind == EXPR_VARIABLE && expr->variable == variable;
}

bool expr_uses(const Expr *expr, size_t variable) {
    return expr && (expr_is_variable(expr, variable) || expr_uses(expr->left, variable) ||
                    expr_uses(expr->right, variable));
}

static bool has_kind(const Expr *expr, ExprKind kind) {
    return expr &&
           (expr->kind == kind || has_kind(expr->left, kind) || has_kind(expr->right, kind));
}

bool expr_uses_index(const Expr *expr) {
    return has_kind(expr, EXPR_INDEX);
}

bool expr_is_constant(const Expr *expr) {
    return !has_kind(expr, EXPR_VARIABLE) && !has_kind(expr, EXPR_INDEX);
}

/* ---- Builds the parts of an input spec. */

/* The words that start a line of the layout. */
static bool is_reserved(const char *name) {
    return str_has_word(STR("arguments blank repeat unwritten"), name);
}

static const char *plain_name(Arena *arena, const char *name) {
    Buffer plain = {.arena = arena};
    for (const char *at = name; *at; at++)
        if (is_letter(*at) || *at == '_' || (is_digit(*at) && plain.size > 0))
            buffer_byte(&plain, *at);
    return plain.size > 0 ? plain.data : "x";
}

void spec_rename(Arena *arena, InputSpec *spec, size_t variable, const char *name) {
    const char *stem = plain_name(arena, name);
    const char *unique = stem;
    spec->variables.items[variable].name = "";
    for (int n = 2; is_reserved(unique) || spec_find_variable(spec, str(unique)) != NO_VARIABLE;
         n++)
        unique = str_format(arena, "%s%d", stem, n);
    spec->variables.items[variable].name = unique;
}

size_t spec_add_variable(Arena *arena, InputSpec *spec, const char *name, VariableType type) {
    PUSH(arena, &spec->variables, (Variable){.type = type});
    spec_rename(arena, spec, spec->variables.count - 1, name);
    return spec->variables.count - 1;
}

size_t spec_find_variable(const InputSpec *spec, Str name) {
    for (size_t i = 0; i < spec->variables.count; i++)
        if (str_is(name, spec->variables.items[i].name)) return i;
    return NO_VARIABLE;
}

bool spec_is_string(const InputSpec *spec, size_t variable) {
    VariableType type = spec->variables.items[variable].type;
    return type == TYPE_STRING || type == TYPE_TEXT;
}

Node *spec_add_node(Arena *arena, Block *block, NodeKind kind, const Expr *count) {
    Node *node = NEW(arena, Node, 1);
    *node = (Node){.kind = kind, .count = count};
    PUSH(arena, block, node);
    return node;
}

void spec_add_item(Arena *arena, Node *line, size_t variable, const Expr *count) {
    PUSH(arena, &line->items, (Item){.variable = variable, .count = count});
}

void spec_add_word(Arena *arena, Node *line, const char *word) {
    PUSH(arena, &line->items, (Item){.word = word, .variable = NO_VARIABLE});
}

bool node_is_value(const Node *node) {
    return node->kind == NODE_LINE ? node->items.count > 0 : node->kind != NODE_UNWRITTEN;
}

size_t block_value_count(Block block) {
    size_t count = 0;
    for (size_t i = 0; i < block.count; i++) count += node_is_value(block.items[i]);
    return count;
}

Rule rule_compare(const Expr *left, Relation relation, const Expr *right) {
    return (Rule){.kind = RULE_COMPARE, .left = left, .relation = relation, .right = right};
}

Rule rule_about(RuleKind kind, size_t subject) {
    return (Rule){.kind = kind, .subjects = {subject}, .subject_count = 1};
}

bool rule_is_about(const Rule *rule, size_t subject) {
    for (size_t i = 0; i < rule->subject_count; i++)
        if (rule->subjects[i] == subject) return true;
    return false;
}

bool rule_uses(const Rule *rule, size_t variable) {
    return rule_is_about(rule, variable) || expr_uses(rule->left, variable) ||
           expr_uses(rule->right, variable) || expr_uses(rule->value, variable);
}

bool rule_gives_length(const InputSpec *spec, const Rule *rule) {
    return rule->kind == RULE_COMPARE && rule->relation == RELATION_EQUAL &&
           rule->left->kind == EXPR_VARIABLE && spec_is_string(spec, rule->left->variable);
}

const Rule *spec_rule_about(const InputSpec *spec, RuleKind kind, size_t variable) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == kind && rule->subject_count == 1 && rule->subjects[0] == variable)
            return rule;
    }
    return NULL;
}

bool spec_allows_zero(const InputSpec *spec, size_t variable) {
    for (size_t i = 0; i < spec->rules.count; i++) {
        const Rule *rule = &spec->rules.items[i];
        if (rule->kind == RULE_COMPARE && rule->relation == RELATION_AT_MOST &&
            rule->left->kind == EXPR_NUMBER && rule->left->number == 0 &&
            expr_is_variable(rule->right, variable))
            return true;
    }
    return false;
}

void spec_guess_bound(Arena *arena, InputSpec *spec, size_t variable, Relation relation,
                      int64_t limit) {
    const Expr *name = expr_variable(arena, variable);
    const Expr *number = expr_decimal(arena, limit, spec->variables.items[variable].decimals);
    Rule rule = relation_descends(relation) ? rule_compare(number, relation_mirror(relation), name)
                                            : rule_compare(name, relation, number);
    rule.guessed = true;
    PUSH(arena, &spec->rules, rule);
}

InputSpec spec_copy(Arena *arena, const InputSpec *spec) {
    InputSpec copy = {.arguments = spec->arguments, .layout = spec->layout, .path = spec->path};
    PUSH_ALL(arena, &copy.variables, spec->variables);
    PUSH_ALL(arena, &copy.rules, spec->rules);
    words_add_all(arena, &copy.notes, spec->notes);
    words_add_all(arena, &copy.questions, spec->questions);
    words_add_all(arena, &copy.answer_promises, spec->answer_promises);
    return copy;
}

InputSpec *spec_without_rules(Arena *arena, const InputSpec *spec) {
    InputSpec *copy = NEW(arena, InputSpec, 1);
    *copy = spec_copy(arena, spec);
    copy->rules.count = 0;
    return copy;
}

bool relation_holds(Relation relation, int64_t left, int64_t right) {
    switch (relation) {
    case RELATION_AT_MOST: return left <= right;
    case RELATION_LESS: return left < right;
    case RELATION_EQUAL: return left == right;
    case RELATION_UNEQUAL: return left != right;
    case RELATION_AT_LEAST: return left >= right;
    case RELATION_GREATER: return left > right;
    }
    return false;
}

Relation relation_mirror(Relation relation) {
    static const Relation MIRRORS[] = {
        [RELATION_AT_MOST] = RELATION_AT_LEAST, [RELATION_LESS] = RELATION_GREATER,
        [RELATION_EQUAL] = RELATION_EQUAL,      [RELATION_UNEQUAL] = RELATION_UNEQUAL,
        [RELATION_AT_LEAST] = RELATION_AT_MOST, [RELATION_GREATER] = RELATION_LESS,
    };
    return MIRRORS[relation];
}

/* ---- The words of a spec's text. Stored specs depend on them. */

const RelationPhrases RELATION_PHRASES[] = {
    [RELATION_AT_MOST] = {"<=", "non-decreasing", "at most"},
    [RELATION_LESS] = {"<", "increasing", "less than"},
    [RELATION_EQUAL] = {"=", "all equal", "exactly"},
    [RELATION_UNEQUAL] = {"!=", "no equal neighbours", "not exactly"},
    [RELATION_AT_LEAST] = {">=", "non-increasing", "at least"},
    [RELATION_GREATER] = {">", "decreasing", "more than"},
};

const char *const SCOPE_PHRASES[] = {
    [SCOPE_ROWS] = "over all rows",
    [SCOPE_INPUT] = "over the whole input",
};

const char *const CELLS_PHRASES[] = {
    [CELLS_FIRST] = "first",   [CELLS_LAST] = "last",         [CELLS_PLACE] = "place",
    [CELLS_BORDER] = "border", [CELLS_DIAGONAL] = "diagonal",
};

const char *const GRAPH_PHRASES[] = {"directed", "simple", "connected", "acyclic"};

void decimal_write(Buffer *out, int64_t number, int decimals) {
    char digits[48], *end = digits + sizeof digits, *start = end;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    for (int place = 0; rest || place <= decimals; place++) {
        if (place == decimals && place > 0) *--start = '.';
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (number < 0) *--start = '-';
    buffer_add(out, (Str){start, (size_t)(end - start)});
}
