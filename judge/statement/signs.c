/* Reads facts that are written in signs: `1 <= l, r <= n`, `a_i != a_j`, `e[i] = [u, v]`. */
#include "statement/statement.h"

#include <string.h>

enum { MOST_OPERANDS = 48 }; /* it bounds the work */

typedef struct {
    Token *token;
    Token *sign; /* the relation before it; NULL for the first, and after a comma */
    Cues measures;
    Term term; /* zeroed, unless it is a lone name */
} Operand;

/* Formulas with relations and commas between them. It may hold several chains. */
typedef LIST(Operand) OperandRun;

static bool is_order(Relation relation) {
    return relation != RELATION_EQUAL && relation != RELATION_UNEQUAL;
}

/* The cues of "the total length of", before the token at `at`. */
static Cues measures_before(Tokens tokens, size_t at) {
    Cues measures = CUE_LENGTH | CUE_SUM | CUE_ABSOLUTE | CUE_NODES | CUE_RESULT;
    Cues nouns = CUE_EACH | CUE_STRING | CUE_ITEMS | CUE_CHARACTERS;
    for (Cues found = 0;;) {
        const Token *token = token_at(tokens, --at);
        if (token_is_cue(token, measures))
            found |= token->cue;
        else if (!str_equal_folded(token->text, STR("the")) && !str_is(token->text, "of") &&
                 !token_is_cue(token, nouns))
            return found;
    }
}

static Operand operand_at(const SentenceReader *reader, size_t at, Token *sign, Cues measures) {
    Token *token = &reader->tokens.items[at];
    const Term *term = token_term(reader->statement, token);
    if (!term) return (Operand){token, sign, .measures = measures};
    bool is_added_up = term->joint && token_is_mark(term->joint, "+");
    return (Operand){token, sign, measures | (is_added_up ? CUE_SUM : 0), *term};
}

/* Returns where the operands end. */
static size_t collect_operands(SentenceReader *reader, size_t at, OperandRun *operands) {
    Tokens tokens = reader->tokens;
    PUSH(reader->arena, operands, operand_at(reader, at, NULL, measures_before(tokens, at)));
    while (operands->count < MOST_OPERANDS) {
        const Token *joint = token_at(tokens, at + 1);
        bool is_sum = token_is_cue(token_at(tokens, at + 2), CUE_SUM);
        size_t next = at + 2 + is_sum;
        if (token_at(tokens, next)->kind != TOKEN_FORMULA) break;
        if (joint->kind != TOKEN_RELATION && !token_is_mark(joint, ",")) break;
        Token *sign = joint->kind == TOKEN_RELATION ? &tokens.items[at + 1] : NULL;
        PUSH(reader->arena, operands, operand_at(reader, next, sign, is_sum ? CUE_SUM : 0));
        at = next;
    }
    return at + 1;
}

/* The end of the operands that commas join to the one at `first`. */
static size_t group_end(const OperandRun *operands, size_t first) {
    size_t end = first + 1;
    while (end < operands->count && !operands->items[end].sign) end++;
    return end;
}

/* Commas join names in `1 <= n, m <= 9`, but they part two chains in `1 <= k <= n, k != 3`. For
 * the group from `first` to `end`, in a chain from `start`, this says which. */
static bool group_is_list(const OperandRun *operands, size_t start, size_t first, size_t end) {
    const Operand *items = operands->items;
    for (size_t i = first; i < end; i++) {
        if (token_is_constant(items[i].token)) return false;
        if (!items[i].term.name.base && first > start + 1) return false;
        for (size_t earlier = start; earlier < i; earlier++)
            if (str_equal(items[earlier].token->text, items[i].token->text)) return false;
    }
    if (!is_order(items[first].sign->relation)) return false;
    if (end == operands->count) return first == start + 1;
    return is_order(items[end].sign->relation) && !items[start].term.name.base;
}

/* Whether both are values of one list, as a_i and a_j are. */
static bool is_same_list(const SentenceReader *reader, const Token *left, const Token *right) {
    const Term *a = token_term(reader->statement, left), *b = token_term(reader->statement, right);
    return a && b && name_is_indexed(&a->name) && name_is_indexed(&b->name) && !a->name.length &&
           !b->name.length &&
           strcmp(name_key(reader->arena, &a->name), name_key(reader->arena, &b->name)) == 0;
}

static const char *last_subscript(const Term *term) {
    return term->name.subscripts.items[term->name.subscripts.count - 1];
}

/* `a_i < a_(i+1)` and `a_i != a_j`: one name at two places. Returns false for anything else. */
static bool add_neighbours(SentenceReader *reader, const Operand *left, Relation relation,
                           const Operand *right) {
    if (!is_same_list(reader, left->token, right->token)) return false;
    const char *first = last_subscript(&left->term), *second = last_subscript(&right->term);
    bool is_any_pair = strcmp(first, "i") == 0 && strcmp(second, "j") == 0;
    bool runs_back = str_ends(str(first), "+1") || str_ends(str(second), "-1");
    bool is_next = runs_back || str_ends(str(first), "-1") || str_ends(str(second), "+1");
    bool is_mirror = left->term.name.subscripts.count == 2 && relation == RELATION_EQUAL;
    if (!is_any_pair && !is_next && !is_mirror) return false;
    size_t subject = (strcmp(first, "i") == 0 ? left : right)->token->expr->variable;
    Rule rule = rule_about(RULE_ORDER, subject);
    rule.relation = relation;
    if (is_mirror)
        rule.kind = RULE_SYMMETRIC;
    else if (is_any_pair && relation == RELATION_UNEQUAL)
        rule.kind = RULE_DISTINCT;
    else if (runs_back)
        rule.relation = relation_mirror(relation);
    reader_add(reader, rule);
    return true;
}

/* `is_sure` is false for a lone comparison in prose, which may be a condition: "if k > 0". */
static void add_comparison(SentenceReader *reader, const Operand *left, Token *sign,
                           const Operand *right, bool is_sure) {
    Relation relation = sign->relation;
    reader->next.token = (size_t)(left->token - reader->tokens.items);
    bool is_condition = reader->sentence->cues & CUE_IF;
    bool has_conditions = is_condition || (reader->sentence->cues & CUE_OR) ||
                          str_contains(reader->sentence->text, "such that");
    if ((name_is_place(&left->term.name) && name_is_place(&right->term.name)) ||
        (!(has_conditions && relation == RELATION_EQUAL) &&
         add_neighbours(reader, left, relation, right))) {
        sign->used = true;
        return;
    }
    bool gives_length =
        left->term.bars || left->term.name.length || right->term.bars || right->term.name.length;
    bool gives_value = relation == RELATION_EQUAL && !gives_length &&
                       (reader->sentence->section != SECTION_CONSTRAINTS || has_conditions);
    if (reader->sentence->section == SECTION_STORY && !is_order(relation) && !gives_length) return;
    if (gives_value || (!is_sure && is_condition)) return;
    if (left->measures & CUE_RESULT) return;
    if (token_is_constant(left->token) || right->measures) {
        const Operand *swapped = left;
        left = right;
        right = swapped;
        relation = relation_mirror(relation);
    }
    sign->used = true;
    bool only_bounds_place =
        name_is_place(&left->term.name)
            ? !name_is_indexed(&right->term.name)
            : name_is_place(&right->term.name) && !name_is_indexed(&left->term.name);
    only_bounds_place &= reader->statement->has_indexes && !reader->statement->has_index_values;
    if (token_is_constant(left->token) || only_bounds_place) return;
    Rule rule = rule_compare(NULL, relation, right->token->expr);
    rule.guessed = !is_sure && has_conditions;
    reader_add_bound(reader, left->token->expr, left->measures, rule);
}

static bool is_in_brackets(const SentenceReader *reader, const Token *token) {
    int depth = 0;
    for (const Token *before = reader->tokens.items; before < token; before++)
        depth += token_is_mark(before, "(") - token_is_mark(before, ")");
    return depth > 0;
}

/* Reads the chain that starts with the operand `start`, and returns where the next one starts. */
static size_t read_chain(SentenceReader *reader, const OperandRun *operands, size_t start) {
    const Operand *items = operands->items;
    size_t left = start, right = group_end(operands, start);
    if (right == operands->count) return right;
    for (size_t i = start; i < right; i++)
        if (token_is_constant(items[i].token) && right - start > 1) left = right - 1;
    start = left;

    while (right < operands->count && items[right].sign) {
        size_t end = group_end(operands, right);
        bool goes_on = end == right + 1 || group_is_list(operands, start, right, end);
        if (!goes_on) end = right + 1;
        bool is_range = left > start || (goes_on && end < operands->count);
        bool is_sure = is_range || is_in_brackets(reader, items[right].token);
        if (!is_sure && reader->sentence->section == SECTION_STORY) return end;
        for (size_t a = left; a < right; a++)
            for (size_t b = right; b < end; b++)
                add_comparison(reader, &items[a], items[right].sign, &items[b], is_sure);
        for (size_t i = left; i < end; i++) items[i].token->used |= items[right].sign->used;
        left = right;
        right = end;
    }
    return right;
}

/* `a_1 < a_2 < ... < a_n` is in order. */
static void read_run(SentenceReader *reader, const Token *token) {
    const Term *term = token_term(reader->statement, token);
    if (!term || !term->joint || term->joint->kind != TOKEN_RELATION) return;
    Rule rule = rule_about(RULE_ORDER, token->expr->variable);
    rule.relation = term->joint->relation;
    reader_add(reader, rule);
}

/* The number of formulas in the `(x, y)` or `[u, v, w]` that starts at `at`; or 0. */
static size_t tuple_size(Tokens tokens, size_t at) {
    if (!token_is_mark(token_at(tokens, at), "([")) return 0;
    size_t size = 0;
    do {
        if (token_at(tokens, at + 2 * size + 1)->kind != TOKEN_FORMULA) return 0;
        size++;
    } while (token_is_mark(token_at(tokens, at + 2 * size), ","));
    return token_is_mark(token_at(tokens, at + 2 * size), ")]") ? size : 0;
}

/* With the sign at `at`, `(x_i, y_i) != (x_j, y_j)` says that the rows are distinct. Of other
 * tuples, as in `(x, y) != (0, 0)`, the distance is not 0. */
static void read_unequal_tuples(SentenceReader *reader, size_t at, size_t size) {
    Arena *arena = reader->arena;
    Token *sign = &reader->tokens.items[at];
    if (size > MOST_SUBJECTS || tuple_size(reader->tokens, at - 2 * size - 1) != size) return;
    Rule distinct = {.kind = RULE_DISTINCT};
    const Expr *distance = NULL;
    for (size_t i = 0; i < size; i++) {
        const Token *left = sign - 2 * (size - i), *right = sign + 2 * (i + 1);
        if (is_same_list(reader, left, right))
            distinct.subjects[distinct.subject_count++] = right->expr->variable;
        const Expr *gap = str_is(right->text, "0")
                              ? left->expr
                              : expr_binary(arena, EXPR_SUBTRACT, left->expr, right->expr);
        const Expr *square = expr_binary(arena, EXPR_POWER, gap, expr_number(arena, 2));
        distance = distance ? expr_binary(arena, EXPR_ADD, distance, square) : square;
    }
    for (Token *token = sign - 2 * size - 1; token <= sign + 2 * size + 1; token++)
        token->used = true;
    Rule apart = rule_compare(distance, RELATION_UNEQUAL, expr_number(arena, 0));
    reader_add(reader, distinct.subject_count == size ? distinct : apart);
}

/* `edges[i] = [u, v]`, with the sign at `at`, says that u is edges[i][0] and v is edges[i][1]. */
static void read_column_names(SentenceReader *reader, size_t at, size_t size) {
    Tokens tokens = reader->tokens;
    const Term *row = token_term(reader->statement, token_at(tokens, at - 1));
    if (!row || !name_is_indexed(&row->name) || !token_is_mark(&tokens.items[at + 1], "[")) return;
    for (size_t i = at - 1; i <= at + 2 * size + 1; i++) tokens.items[i].used = true;
    for (size_t column = 0; column < size; column++) {
        Term cell = {.name.base = row->name.base, .sentence = reader->sentence};
        words_add_all(reader->arena, &cell.name.subscripts,
                      WORDS("i", str_format(reader->arena, "%zu", column)));
        const Expr *value = terms_add(reader->arena, &reader->statement->terms, cell);
        reader_add(reader,
                   rule_compare(tokens.items[at + 2 + 2 * column].expr, RELATION_EQUAL, value));
    }
}

void facts_from_chains(SentenceReader *reader) {
    Tokens tokens = reader->tokens;
    for (size_t at = 0; at < tokens.count; at++) {
        reader->next.token = at;
        read_run(reader, &tokens.items[at]);
        size_t size = tokens.items[at].kind == TOKEN_RELATION ? tuple_size(tokens, at + 1) : 0;
        if (size && tokens.items[at].relation == RELATION_UNEQUAL)
            read_unequal_tuples(reader, at, size);
        if (size && tokens.items[at].relation == RELATION_EQUAL)
            read_column_names(reader, at, size);
    }
    for (size_t at = 0; at < tokens.count;) {
        if (tokens.items[at].kind != TOKEN_FORMULA) {
            at++;
            continue;
        }
        OperandRun operands = {0};
        at = collect_operands(reader, at, &operands);
        for (size_t start = 0; start < operands.count;)
            start = read_chain(reader, &operands, start);
    }
}
