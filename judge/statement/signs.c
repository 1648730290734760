/* Reads facts that are written in signs: `1 <= l, r <= n`, `a_i != a_j`, `e[i] = [u, v]`. */
#include "statement/statement.h"

#include <string.h>

enum { MOST_OPERANDS = 48 };

typedef struct {
    Token *token;
    Token *sign; /* the relation before it; NULL for the first, and after a comma */
    Cues measures;
    /* Of a lone name. */
    bool is_name, is_length, is_indexed;
    bool is_place; /* the i or j of `i != j` */
} Operand;

/* Formulas with relations and commas between them. It may hold several chains. */
typedef struct {
    Operand items[MOST_OPERANDS];
    size_t count;
} OperandRun;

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
    return (Operand){token,
                     sign,
                     measures | (is_added_up ? CUE_SUM : 0),
                     .is_name = true,
                     .is_length = term->bars || term->name.length,
                     .is_indexed = name_is_indexed(&term->name),
                     .is_place = name_is_place(&term->name)};
}

/* Returns where the operands end. */
static size_t collect_operands(SentenceReader *reader, size_t at, OperandRun *operands) {
    Tokens tokens = reader->tokens;
    operands->items[0] = operand_at(reader, at, NULL, measures_before(tokens, at));
    for (operands->count = 1; operands->count < MOST_OPERANDS; operands->count++) {
        const Token *joint = token_at(tokens, at + 1);
        bool is_sum = token_is_cue(token_at(tokens, at + 2), CUE_SUM);
        size_t next = at + 2 + is_sum;
        if (token_at(tokens, next)->kind != TOKEN_FORMULA) break;
        if (joint->kind != TOKEN_RELATION && !token_is_mark(joint, ",")) break;
        Token *sign = joint->kind == TOKEN_RELATION ? &tokens.items[at + 1] : NULL;
        operands->items[operands->count] = operand_at(reader, next, sign, is_sum ? CUE_SUM : 0);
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
        if (!items[i].is_name && first > start + 1) return false;
        for (size_t earlier = start; earlier < i; earlier++)
            if (str_equal(items[earlier].token->text, items[i].token->text)) return false;
    }
    if (!is_order(items[first].sign->relation)) return false;
    if (end == operands->count) return first == start + 1;
    return is_order(items[end].sign->relation) && !items[start].is_name;
}

static const char *last_subscript(const Term *term) {
    return term->name.subscripts.items[term->name.subscripts.count - 1];
}

/* `a_i < a_(i+1)` and `a_i != a_j`: one name at two places. Returns false for anything else. */
static bool add_neighbours(SentenceReader *reader, const Operand *left, Relation relation,
                           const Operand *right) {
    const Term *a = token_term(reader->statement, left->token),
               *b = token_term(reader->statement, right->token);
    if (!left->is_indexed || !right->is_indexed || a->name.length || b->name.length ||
        strcmp(name_key(reader->arena, &a->name), name_key(reader->arena, &b->name)) != 0)
        return false;
    const char *first = last_subscript(a), *second = last_subscript(b);
    bool is_any_pair = strcmp(first, "i") == 0 && strcmp(second, "j") == 0;
    bool runs_back = str_ends(str(first), "+1") || str_ends(str(second), "-1");
    bool is_next = runs_back || str_ends(str(first), "-1") || str_ends(str(second), "+1");
    bool is_mirror = a->name.subscripts.count == 2 && relation == RELATION_EQUAL;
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
    reader_add(reader, rule, false);
    return true;
}

/* `is_sure` is false for a lone comparison in prose, which may be a condition: "if k > 0". */
static void add_comparison(SentenceReader *reader, const Operand *left, Token *sign,
                           const Operand *right, bool is_sure) {
    Relation relation = sign->relation;
    reader->token = (size_t)(left->token - reader->tokens.items);
    bool is_condition = reader->sentence->cues & CUE_IF;
    bool has_conditions = is_condition || (reader->sentence->cues & CUE_OR) ||
                          str_contains(reader->sentence->text, "such that");
    if ((left->is_place && right->is_place) || (!(has_conditions && relation == RELATION_EQUAL) &&
                                                add_neighbours(reader, left, relation, right))) {
        sign->used = true;
        return;
    }
    bool gives_length = left->is_length || right->is_length;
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
        left->is_place ? !right->is_indexed : right->is_place && !left->is_indexed;
    only_bounds_place &= reader->statement->has_indexes && !reader->statement->has_index_values;
    if (token_is_constant(left->token) || only_bounds_place) return;
    Rule rule = rule_compare(NULL, relation, right->token->expr);
    rule.guessed = !is_sure && has_conditions;
    reader_add_bound(reader, left->token->expr, left->measures, rule, false);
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

/* `a_1 < a_2 < ... < a_n` is in order, and `s_1s_2...s_n` is a string of length n. */
static void read_run(SentenceReader *reader, const Token *token) {
    const Term *term = token_term(reader->statement, token);
    if (!term || !term->joint) return;
    if (term->joint->kind == TOKEN_NAME && !term->joint->spaced && strcmp(term->first, "1") == 0) {
        const Expr *length =
            formula_of_text(reader->arena, str(term->last), &reader->statement->terms);
        if (length)
            reader_add_bound(reader, token->expr, CUE_LENGTH,
                             rule_compare(NULL, RELATION_EQUAL, length), true);
        return;
    }
    if (term->joint->kind != TOKEN_RELATION) return;
    Rule rule = rule_about(RULE_ORDER, token->expr->variable);
    rule.relation = term->joint->relation;
    reader_add(reader, rule, false);
}

/* `to` is the last. */
static void use_tokens(SentenceReader *reader, size_t from, size_t to) {
    for (size_t at = from; at <= to && at < reader->tokens.count; at++)
        reader->tokens.items[at].used = true;
}

/* `(x_i, y_i) != (x_j, y_j)`, with the sign at `at`. */
static void read_distinct_tuples(SentenceReader *reader, size_t at) {
    Tokens tokens = reader->tokens;
    if (tokens.items[at].relation != RELATION_UNEQUAL ||
        !token_is_mark(token_at(tokens, at - 1), ")") ||
        !token_is_mark(token_at(tokens, at + 1), "("))
        return;
    Rule rule = {.kind = RULE_DISTINCT};
    for (size_t member = at + 2; rule.subject_count < MOST_SUBJECTS; member += 2) {
        const Term *term = token_term(reader->statement, token_at(tokens, member));
        if (!term || !name_is_indexed(&term->name)) return;
        rule.subjects[rule.subject_count++] = tokens.items[member].expr->variable;
        if (!token_is_mark(token_at(tokens, member + 1), ",")) break;
    }
    const Term *other =
        token_term(reader->statement, token_at(tokens, at - 2 * rule.subject_count));
    const Term *first = &reader->statement->terms.items[rule.subjects[0]];
    if (!other || !name_is_indexed(&other->name) || strcmp(other->name.base, first->name.base) != 0)
        return;
    use_tokens(reader, at - 2 * rule.subject_count - 1, at + 2 * rule.subject_count + 1);
    reader_add(reader, rule, false);
}

/* `(x, y) != (0, 0)`, with the sign at `at`: the distance between the two points is not 0. */
static void read_unequal_points(SentenceReader *reader, size_t at) {
    enum { HALF = 5 }; /* tokens of a point */
    Arena *arena = reader->arena;
    Tokens tokens = reader->tokens;
    if (tokens.items[at].used || tokens.items[at].relation != RELATION_UNEQUAL ||
        !token_is_mark(token_at(tokens, at - HALF), "(") ||
        !token_is_mark(token_at(tokens, at + HALF), ")"))
        return;
    const Expr *squares[2];
    for (size_t axis = 0; axis < COUNT(squares); axis++) {
        const Token *left = &tokens.items[at - HALF + 1 + 2 * axis], *right = left + HALF + 1;
        if (left->kind != TOKEN_FORMULA || right->kind != TOKEN_FORMULA) return;
        const Expr *gap = str_is(right->text, "0")
                              ? left->expr
                              : expr_binary(arena, EXPR_SUBTRACT, left->expr, right->expr);
        squares[axis] = expr_binary(arena, EXPR_POWER, gap, expr_number(arena, 2));
    }
    use_tokens(reader, at - HALF, at + HALF);
    const Expr *distance = expr_binary(arena, EXPR_ADD, squares[0], squares[1]);
    reader_add(reader, rule_compare(distance, RELATION_UNEQUAL, expr_number(arena, 0)), false);
}

/* `edges[i] = [u, v]`, with the sign at `at`, says that u is edges[i][0] and v is edges[i][1]. */
static void read_column_names(SentenceReader *reader, size_t at) {
    Tokens tokens = reader->tokens;
    const Term *row = token_term(reader->statement, token_at(tokens, at - 1));
    if (!row || !name_is_indexed(&row->name) || tokens.items[at].relation != RELATION_EQUAL ||
        !token_is_mark(token_at(tokens, at + 1), "["))
        return;
    const char *base = row->name.base;
    for (size_t column = 0;; column++) {
        use_tokens(reader, at - 1, at + 3 + 2 * column);
        const Token *member = token_at(tokens, at + 2 + 2 * column);
        if (token_term(reader->statement, member)) {
            Term cell = {.name.base = base};
            words_add_all(reader->arena, &cell.name.subscripts,
                          WORDS("i", str_format(reader->arena, "%zu", column)));
            const Expr *value = terms_add(reader->arena, &reader->statement->terms, cell);
            reader_add(reader, rule_compare(member->expr, RELATION_EQUAL, value), false);
        }
        if (!token_is_mark(token_at(tokens, at + 3 + 2 * column), ",")) return;
    }
}

void facts_from_chains(SentenceReader *reader) {
    Tokens tokens = reader->tokens;
    for (size_t at = 0; at < tokens.count; at++) {
        reader->token = at;
        read_run(reader, &tokens.items[at]);
        if (tokens.items[at].kind != TOKEN_RELATION) continue;
        read_distinct_tuples(reader, at);
        read_unequal_points(reader, at);
        read_column_names(reader, at);
    }
    for (size_t at = 0; at < tokens.count;) {
        if (tokens.items[at].kind != TOKEN_FORMULA) {
            at++;
            continue;
        }
        OperandRun operands;
        at = collect_operands(reader, at, &operands);
        for (size_t start = 0; start < operands.count;)
            start = read_chain(reader, &operands, start);
    }
}

void facts_find_ends(Arena *arena, Statement *statement) {
    for (size_t i = 0; i < statement->facts.count; i++) {
        Rule *rule = &statement->facts.items[i].rule;
        if (rule->kind != RULE_COMPARE || rule->relation != RELATION_EQUAL ||
            rule->left->kind != EXPR_VARIABLE || !expr_is_constant(rule->right))
            continue;
        Term term = statement->terms.items[rule->left->variable];
        if (term.name.subscripts.count != 1 || term.name.length || term.bars) continue;
        Str place = str(term.name.subscripts.items[0]);
        for (size_t m = 0; m < statement->mentions.count && rule->kind == RULE_COMPARE; m++) {
            const Mention *list = &statement->mentions.items[m];
            if (!list->count || strcmp(list->key, term.name.base) != 0 ||
                !(str_is(place, "1") || str_is(place, list->count)))
                continue;
            term.name = (Name){.base = list->key};
            Rule end = rule_about(RULE_CELLS, terms_add(arena, &statement->terms, term)->variable);
            end.guessed = rule->guessed;
            end.value = rule->right;
            end.cells = str_is(place, "1") ? CELLS_FIRST : CELLS_LAST;
            *rule = end;
        }
    }
}
