/* Joins the names, numbers and signs of a sentence into formulas. */
#include "statement/formula.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_FORMULA = 48, /* tokens; it bounds the depth of an expression */
    DEEPEST_BRACKETS = 6, /* it bounds the work of trying brackets that do not close */
};

/* A function that gives NULL has moved `at` to no place in particular. */
typedef struct {
    Arena *arena;
    Terms *terms;
    Tokens tokens;
    size_t at;
    int depth;
} FormulaParser;

static const Expr *parse_sum(FormulaParser *parser);

static const Token *peek(const FormulaParser *parser, size_t ahead) {
    return token_at(parser->tokens, parser->at + ahead);
}

static bool accept(FormulaParser *parser, const char *marks) {
    bool found = token_is_mark(peek(parser, 0), marks);
    parser->at += found;
    return found;
}

const Expr *terms_add(Arena *arena, Terms *terms, Term term) {
    PUSH(arena, terms, term);
    return expr_variable(arena, terms->count - 1);
}

static bool is_joint(const Token *token) {
    return token->kind == TOKEN_RELATION || token_is_mark(token, ",+");
}

/* The subscript in which `token` differs from the first member of a run; NULL if it is no member. A
 * browser copies the last member, a_n, as "an". */
static const char *member_subscript(const Token *token, const Name *first, size_t *place) {
    if (!token->name.base || !str_starts(str(token->name.base), first->base)) return NULL;
    Words own = token->name.subscripts;
    const char *glued = token->name.base + strlen(first->base);
    *place = first->subscripts.count - 1;
    if (*glued) return strlen(glued) == 1 && !own.count ? glued : NULL;
    if (own.count != first->subscripts.count) return NULL;
    while (*place > 0 && strcmp(own.items[*place], first->subscripts.items[*place]) == 0) --*place;
    return own.items[*place];
}

/* `a_1, a_2, ..., a_n`, `a_1 < ... < a_n` or "a_1 to a_n". */
static const Expr *parse_run(FormulaParser *parser) {
    const Name *first = &peek(parser, 0)->name;
    if (!first->subscripts.count) return NULL;
    size_t ahead = 1, place = 0;
    while (is_joint(peek(parser, ahead)) || member_subscript(peek(parser, ahead), first, &place))
        ahead++;
    bool in_words = ahead == 1 && token_is_cue(peek(parser, 1), CUE_TO) &&
                    is_digit(first->subscripts.items[0][0]);
    if (peek(parser, ahead)->kind != TOKEN_ELLIPSIS && !in_words) return NULL;

    Term term = {.name.base = first->base, .joint = peek(parser, 1)};
    for (size_t next = ahead + 1;; next++) {
        next += is_joint(peek(parser, next));
        size_t own_place = 0;
        const char *subscript = member_subscript(peek(parser, next), first, &own_place);
        if (!subscript) break;
        place = own_place;
        term.last = subscript;
        term.first = first->subscripts.items[place];
        ahead = next;
    }
    if (!term.last) return NULL;
    for (size_t i = 0; i < first->subscripts.count; i++)
        words_add(parser->arena, &term.name.subscripts,
                  i == place ? "i" : first->subscripts.items[i]);
    parser->at += ahead + 1;
    return terms_add(parser->arena, parser->terms, term);
}

static const Expr *parse_inside(FormulaParser *parser) {
    if (parser->depth >= DEEPEST_BRACKETS) return NULL;
    parser->depth++;
    const Expr *inside = parse_sum(parser);
    parser->depth--;
    return inside;
}

/* After `min(` or `max(`. */
static const Expr *parse_extreme(FormulaParser *parser, ExprKind kind) {
    const Expr *all = parse_inside(parser);
    while (all && accept(parser, ",")) {
        const Expr *next = parse_inside(parser);
        all = next ? expr_binary(parser->arena, kind, all, next) : NULL;
    }
    return accept(parser, ")}") ? all : NULL;
}

/* After `|`, `len(` or `abs(`. */
static const Expr *parse_measured(FormulaParser *parser, const char *close) {
    Term term = {.name = peek(parser, 0)->name, .bars = true};
    parser->at++;
    return term.name.base && accept(parser, close) ? terms_add(parser->arena, parser->terms, term)
                                                   : NULL;
}

static const Expr *parse_atom(FormulaParser *parser) {
    const Token *token = peek(parser, 0);
    if (token->kind == TOKEN_NAME) {
        const Expr *run = parse_run(parser);
        if (run) return run;
        parser->at++;
        return terms_add(parser->arena, parser->terms, (Term){.name = token->name});
    }
    parser->at++;
    if (token->kind == TOKEN_NUMBER) return token->expr;
    if (token_is_mark(token, "|")) return parse_measured(parser, "|");
    if (token->kind == TOKEN_WORD && accept(parser, "({")) {
        if (str_is(token->text, "min")) return parse_extreme(parser, EXPR_MIN);
        if (str_is(token->text, "max")) return parse_extreme(parser, EXPR_MAX);
        if (str_is(token->text, "len") || str_is(token->text, "abs"))
            return parse_measured(parser, ")");
        if (!str_is(token->text, "floor")) return NULL;
    } else if (!token_is_mark(token, "(")) {
        return NULL;
    }
    const Expr *inside = parse_inside(parser);
    return accept(parser, ")") ? inside : NULL;
}

static const Expr *parse_power(FormulaParser *parser) {
    const Expr *base = parse_atom(parser);
    if (!base || !accept(parser, "^")) return base;
    const Expr *exponent = parse_atom(parser);
    return exponent ? expr_binary(parser->arena, EXPR_POWER, base, exponent) : NULL;
}

const Expr *formula_negated(Arena *arena, const Expr *expr) {
    if (expr->kind == EXPR_NUMBER) return expr_decimal(arena, -expr->number, expr->decimals);
    if (expr->kind == EXPR_MULTIPLY)
        return expr_binary(arena, EXPR_MULTIPLY, formula_negated(arena, expr->left), expr->right);
    return expr_binary(arena, EXPR_SUBTRACT, expr_number(arena, 0), expr);
}

/* 2n and n(n-1), which have no sign; also the x of "2 x 10^5". */
static bool accept_times(FormulaParser *parser, const Expr *left) {
    const Token *next = peek(parser, 0);
    if (str_is(next->text, "x") && expr_is_constant(left) &&
        peek(parser, 1)->kind == TOKEN_NUMBER) {
        parser->at++;
        return true;
    }
    if (accept(parser, "*")) return true;
    bool is_name_after_number = next->kind == TOKEN_NAME && expr_is_constant(left);
    return !next->spaced && (is_name_after_number || token_is_mark(next, "("));
}

static const Expr *parse_product(FormulaParser *parser) {
    const Expr *product = parse_power(parser);
    while (product) {
        size_t before = parser->at;
        ExprKind kind = accept(parser, "/") ? EXPR_DIVIDE : EXPR_MULTIPLY;
        bool goes_on = kind == EXPR_DIVIDE || accept_times(parser, product);
        const Expr *next = goes_on ? parse_power(parser) : NULL;
        if (!next) {
            parser->at = before;
            break;
        }
        product = expr_binary(parser->arena, kind, product, next);
    }
    return product;
}

static const Expr *parse_sum(FormulaParser *parser) {
    bool is_negative = accept(parser, "-");
    const Expr *sum = parse_product(parser);
    if (sum && is_negative) sum = formula_negated(parser->arena, sum);
    while (sum) {
        size_t before = parser->at;
        ExprKind kind = token_is_mark(peek(parser, 0), "+") ? EXPR_ADD : EXPR_SUBTRACT;
        bool is_tight = !peek(parser, 0)->spaced;
        const Expr *next = accept(parser, "+-") ? parse_product(parser) : NULL;
        bool is_range = next && kind == EXPR_SUBTRACT && is_tight && sum->kind == EXPR_NUMBER &&
                        next->kind == EXPR_NUMBER && sum->number < next->number; /* 1-20 */
        if (!next || is_range) {
            parser->at = before;
            break;
        }
        sum = expr_binary(parser->arena, kind, sum, next);
    }
    return sum;
}

/* The - of "integers - n and m" and of "top-3" is no minus. */
static bool is_dash(Tokens tokens, size_t at) {
    const Token *before = token_at(tokens, at - 1), *token = &tokens.items[at];
    if (!token_is_mark(token, "-") || before->kind == TOKEN_RELATION) return false;
    if (!token->spaced)
        return before->kind == TOKEN_QUOTED || before->kind == TOKEN_NUMBER || before->name.base;
    return token_at(tokens, at + 1)->kind == TOKEN_NAME && token_at(tokens, at + 1)->spaced;
}

/* The signs and words of arithmetic that an expression cannot hold. */
static bool is_unknown_operator(Arena *arena, const Token *token) {
    static const char WORDS[] = "mod bmod pmod xor oplus log lg ln sqrt lceil rceil";
    return token_is_mark(token, "*/^%&+") ||
           (token->kind == TOKEN_WORD && str_has_word(str(WORDS), str_lower(arena, token->text)));
}

/* Whether tokens `from` to `to` are only a part of a formula, as b is in `a mod b` or `f(b)`. */
static bool is_fragment(Arena *arena, Tokens tokens, size_t from, size_t to) {
    const Token *before = token_at(tokens, from - 1), *first = &tokens.items[from];
    bool is_argument = before->kind == TOKEN_WORD && before->name.base &&
                       token_is_mark(first, "(") && !first->spaced;
    return is_argument || is_unknown_operator(arena, before) ||
           is_unknown_operator(arena, token_at(tokens, to));
}

Tokens formulas_join(Arena *arena, Tokens tokens, Terms *terms) {
    Tokens joined = {0};
    for (size_t at = 0; at < tokens.count;) {
        FormulaParser parser = {arena, terms, tokens, .at = at};
        parser.tokens.count = MIN(tokens.count, at + LONGEST_FORMULA);
        Token token = tokens.items[at];
        size_t known_terms = terms->count;
        token.expr = is_dash(tokens, at) ? NULL : parse_sum(&parser);
        if (token.expr) {
            const Token *last = &tokens.items[parser.at - 1];
            token.kind = is_fragment(arena, tokens, at, parser.at) ? TOKEN_WORD : TOKEN_FORMULA;
            token.text.size = (size_t)(last->text.data - token.text.data) + last->text.size;
            for (; at < parser.at; at++)
                if (tokens.items[at].reading) token.reading = tokens.items[at].reading;
        } else {
            terms->count = known_terms;
            at++;
        }
        PUSH(arena, &joined, token);
    }
    return joined;
}

const Expr *formula_of_text(Arena *arena, Str text, Terms *terms) {
    Tokens tokens = tokens_read(arena, text, (Spelling){0});
    for (size_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].name.base) tokens.items[i].kind = TOKEN_NAME;
    Tokens joined = formulas_join(arena, tokens, terms);
    return joined.count == 1 ? joined.items[0].expr : NULL;
}

double formula_value(const Expr *constant) {
    if (!constant->left) return (double)constant->number / pow(10, constant->decimals);
    double left = formula_value(constant->left), right = formula_value(constant->right);
    switch (constant->kind) {
    case EXPR_ADD: return left + right;
    case EXPR_SUBTRACT: return left - right;
    case EXPR_MULTIPLY: return left * right;
    case EXPR_DIVIDE: return right == 0 ? NAN : floor(left / right);
    case EXPR_POWER: return pow(left, right);
    case EXPR_MIN: return fmin(left, right);
    case EXPR_MAX: return fmax(left, right);
    default: return NAN;
    }
}
