/* The pieces of a spec's lines: phrases, names, quoted texts and arithmetic. */
#include "input/lexer.h"

#include <stdlib.h>
#include <string.h>

#include "input/range.h"

/* On one line. This keeps every recursion over an expression shallow. */
enum { MOST_OPERATORS = 64 };

static bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

char lexer_peek(Lexer *lexer) {
    lexer->rest = str_trim(lexer->rest);
    if (!lexer->rest.size) return '\0';
    return lexer->rest.data[0];
}

bool lexer_at_end(Lexer *lexer) {
    return str_trim(lexer->rest).size == 0;
}

bool lexer_take(Lexer *lexer, const char *phrase) {
    Str rest = lexer->rest, word;
    for (Str words = str(phrase); str_next_word(&words, &word);) {
        rest = str_trim(rest);
        if (!str_equal(str_slice(rest, 0, word.size), word)) return false;
        rest = str_skip(rest, word.size);
        bool ends_in_name = is_name_character(word.data[word.size - 1]);
        if (ends_in_name && rest.size && is_name_character(rest.data[0])) return false;
    }
    lexer->rest = rest;
    return true;
}

bool lexer_expected(Lexer *lexer, const char *wanted) {
    return FAIL(lexer->error, "expected %s, but found %s", wanted,
                error_describe_start(lexer->arena, str_trim(lexer->rest)));
}

bool lexer_expect(Lexer *lexer, const char *phrase) {
    return lexer_take(lexer, phrase) ||
           lexer_expected(lexer, str_format(lexer->arena, "`%s`", phrase));
}

static Str take_bytes(Lexer *lexer, size_t size) {
    Str taken = str_slice(lexer->rest, 0, size);
    lexer->rest = str_skip(lexer->rest, size);
    return taken;
}

static Str take_digits(Lexer *lexer) {
    size_t size = 0;
    while (size < lexer->rest.size && is_digit(lexer->rest.data[size])) size++;
    return take_bytes(lexer, size);
}

Str lexer_name(Lexer *lexer) {
    size_t size = 0;
    if (is_digit(lexer_peek(lexer))) return STR("");
    while (size < lexer->rest.size && is_name_character(lexer->rest.data[size])) size++;
    return take_bytes(lexer, size);
}

bool lexer_variable(Lexer *lexer, size_t *variable) {
    Str name = lexer_name(lexer);
    if (!name.size) return lexer_expected(lexer, "a name");
    *variable = spec_find_variable(lexer->spec, name);
    if (*variable != NO_VARIABLE) return true;
    Words names = {0};
    for (size_t i = 0; i < lexer->spec->variables.count; i++)
        words_add(lexer->arena, &names, lexer->spec->variables.items[i].name);
    return FAIL(lexer->error, "%.*s is not in the layout above%s", STR_ARGS(name),
                words_suggest(lexer->arena, names, str_copy(lexer->arena, name)));
}

size_t lexer_find_unquoted(Str line, const char *marks) {
    bool quoted = false;
    for (size_t i = 0; i < line.size; i++) {
        if (quoted && line.data[i] == '\\')
            i++;
        else if (line.data[i] == '"')
            quoted = !quoted;
        else if (!quoted && line.data[i] && strchr(marks, line.data[i]))
            return i;
    }
    return NOT_FOUND;
}

/* One character inside quotes: itself, or \" \\ \- \x7f. */
static bool take_character(Lexer *lexer, unsigned char *character) {
    if (!lexer->rest.size) return FAIL(lexer->error, "a quote is not closed; add \"");
    *character = (unsigned char)take_bytes(lexer, 1).data[0];
    if (*character == '\\' && str_starts(lexer->rest, "x")) {
        char *end, *digits = str_copy(lexer->arena, str_skip(take_bytes(lexer, 3), 1));
        *character = (unsigned char)strtoul(digits, &end, 16);
        if (end != digits + 2) return FAIL(lexer->error, "\\x needs two hexadecimal digits");
    } else if (*character == '\\' && lexer->rest.size) {
        *character = (unsigned char)take_bytes(lexer, 1).data[0];
    }
    if (*character == '\0' || *character == '\n')
        return FAIL(lexer->error, "a NUL or a line feed cannot be part of a value; remove it");
    return true;
}

bool lexer_word(Lexer *lexer, const char **word) {
    Buffer text = {.arena = lexer->arena};
    if (lexer_take(lexer, "\"")) {
        for (unsigned char c; !str_starts(lexer->rest, "\""); buffer_byte(&text, (char)c))
            if (!take_character(lexer, &c)) return false;
        take_bytes(lexer, 1);
    } else {
        if (lexer_take(lexer, "-")) buffer_byte(&text, '-');
        if (!is_digit(lexer_peek(lexer)))
            return lexer_expected(lexer, "a number or a word in quotes");
        buffer_add(&text, take_digits(lexer));
    }
    *word = buffer_str(&text).data;
    return true;
}

bool lexer_symbols(Lexer *lexer, const char **symbols) {
    Buffer list = {.arena = lexer->arena};
    if (!lexer_take(lexer, "\""))
        return lexer_expected(lexer, "characters in quotes, like \"a-z\"");
    while (!str_starts(lexer->rest, "\"")) {
        unsigned char first, last;
        if (!take_character(lexer, &first)) return false;
        last = first;
        if (str_starts(lexer->rest, "-") && !str_starts(lexer->rest, "-\"")) {
            take_bytes(lexer, 1);
            if (!take_character(lexer, &last)) return false;
        }
        if (last < first)
            return FAIL(lexer->error,
                        "a range of characters runs backwards; for a minus, write \\-");
        for (int c = first; c <= last; c++)
            if (c != '\n' && !strchr(buffer_str(&list).data, c)) buffer_byte(&list, (char)c);
    }
    take_bytes(lexer, 1);
    *symbols = buffer_str(&list).data;
    return true;
}

static bool starts_number(Str text) {
    return text.size && is_digit(text.data[0]);
}

/* 12, 0.5, 1e9, 2.5e-3 */
static bool take_number(Lexer *lexer, const Expr **expr) {
    Buffer digits = {.arena = lexer->arena};
    int64_t number, decimals = 0, exponent = 0;
    buffer_add(&digits, take_digits(lexer));
    if (str_starts(lexer->rest, ".") && starts_number(str_skip(lexer->rest, 1))) {
        take_bytes(lexer, 1);
        Str fraction = take_digits(lexer);
        buffer_add(&digits, fraction);
        decimals = (int64_t)fraction.size;
    }
    bool fits = str_to_integer(buffer_str(&digits), &number);
    bool negative = str_starts(lexer->rest, "e-");
    if (str_starts(lexer->rest, "e") && starts_number(str_skip(lexer->rest, 1U + negative))) {
        take_bytes(lexer, 1U + negative);
        fits &= str_to_integer(take_digits(lexer), &exponent) && exponent <= 18;
    }
    if (fits) decimals += negative ? exponent : -exponent;
    if (!fits || decimals > MOST_DECIMALS)
        return FAIL(lexer->error, "a number has too many digits; write a large one as a power");
    if (decimals < 0) number = bounded_multiply(number, power_of_ten((int)-decimals));
    *expr = expr_decimal(lexer->arena, number, (int)MAX(decimals, 0));
    return true;
}

static bool take_variable(Lexer *lexer, const Expr **expr) {
    bool is_length = lexer_take(lexer, "|");
    size_t variable;
    if (!lexer_variable(lexer, &variable) || (is_length && !lexer_expect(lexer, "|"))) return false;
    const char *name = lexer->spec->variables.items[variable].name;
    bool is_string = spec_is_string(lexer->spec, variable);
    if (lexer->typed && is_string && !is_length)
        return FAIL(lexer->error, "%s is a string; for its length, write |%s|", name, name);
    if (lexer->typed && is_length && !is_string)
        return FAIL(lexer->error, "|%s| is the length of a string; if it is one, add `%s: string`",
                    name, name);
    if (lexer_peek(lexer) == '[')
        return FAIL(lexer->error, "a rule about %s holds for all its values; remove the [...]",
                    name);
    *expr = expr_variable(lexer->arena, variable);
    return true;
}

static bool take_arguments(Lexer *lexer, ExprKind kind, const Expr **expr) {
    if (!lexer_expr(lexer, expr)) return false;
    for (const Expr *next; lexer_take(lexer, ",");) {
        if (!lexer_expr(lexer, &next)) return false;
        *expr = expr_binary(lexer->arena, kind, *expr, next);
    }
    return lexer_expect(lexer, ")");
}

static bool take_operand(Lexer *lexer, const Expr **expr) {
    char next = lexer_peek(lexer);
    if (is_digit(next)) return take_number(lexer, expr);
    if (lexer_take(lexer, "(")) return lexer_expr(lexer, expr) && lexer_expect(lexer, ")");
    if (lexer_take(lexer, "min (")) return take_arguments(lexer, EXPR_MIN, expr);
    if (lexer_take(lexer, "max (")) return take_arguments(lexer, EXPR_MAX, expr);
    bool index_is_free = spec_find_variable(lexer->spec, STR("index")) == NO_VARIABLE;
    if (lexer_take(lexer, "index ( )") || (index_is_free && lexer_take(lexer, "index"))) {
        *expr = expr_index(lexer->arena);
        return true;
    }
    if (next == '|' || is_name_character(next)) return take_variable(lexer, expr);
    return lexer_expected(lexer, "a number or a name");
}

/* An operand with its sign and its exponent. */
static bool take_factor(Lexer *lexer, const Expr **expr) {
    Arena *arena = lexer->arena;
    const Expr *inner;
    if (++lexer->operators > MOST_OPERATORS)
        return FAIL(lexer->error, "the line has too much arithmetic; make it shorter");
    if (lexer_take(lexer, "-")) {
        if (!take_factor(lexer, &inner)) return false;
        *expr = inner->kind == EXPR_NUMBER
                    ? expr_decimal(arena, -inner->number, inner->decimals)
                    : expr_binary(arena, EXPR_SUBTRACT, expr_number(arena, 0), inner);
        return true;
    }
    if (!take_operand(lexer, expr)) return false;
    if (!lexer_take(lexer, "^")) return true;
    if (!take_factor(lexer, &inner)) return false;
    if (inner->kind == EXPR_NUMBER && inner->number < 0)
        return FAIL(lexer->error, "an exponent cannot be negative; write it like 1e-6");
    *expr = expr_binary(arena, EXPR_POWER, *expr, inner);
    return true;
}

static bool take_product(Lexer *lexer, const Expr **expr) {
    if (!take_factor(lexer, expr)) return false;
    for (const Expr *right;;) {
        ExprKind kind = EXPR_MULTIPLY;
        if (lexer_take(lexer, "/"))
            kind = EXPR_DIVIDE;
        else if (lexer_take(lexer, "%"))
            kind = EXPR_REMAINDER;
        else if (!lexer_take(lexer, "*"))
            return true;
        if (!take_factor(lexer, &right)) return false;
        if (kind != EXPR_MULTIPLY && right->kind == EXPR_NUMBER && right->number <= 0)
            return FAIL(lexer->error, "a divisor must be positive");
        *expr = expr_binary(lexer->arena, kind, *expr, right);
    }
}

bool lexer_expr(Lexer *lexer, const Expr **expr) {
    if (!take_product(lexer, expr)) return false;
    for (const Expr *right;;) {
        bool adds = lexer_take(lexer, "+");
        if (!adds && !lexer_take(lexer, "-")) return true;
        if (!take_product(lexer, &right)) return false;
        *expr = expr_binary(lexer->arena, adds ? EXPR_ADD : EXPR_SUBTRACT, *expr, right);
    }
}
