/* The tokens and statements of a source in C, C++ or Python. */
#include "suggest/code.h"

#include <string.h>

#include "language/source.h"

#define LONG_SIGNS                                                                                 \
    "<<= >>= **= //= << >> <= >= == != && || ++ -- += -= *= /= %= &= |= ^= -> :: // **"
#define PYTHON_KEYWORDS                                                                            \
    "and as assert break class continue def del elif else except for from global if import in is " \
    "lambda nonlocal not or pass raise return try while with yield None True False self int str"
#define C_TYPES                                                                                    \
    "auto bool char double float int long short unsigned void vector pair map set string"
#define C_KEYWORDS                                                                                 \
    "and break case catch const continue default define delete do else false for goto if new not " \
    "or return sizeof switch throw true try while NULL nullptr this std cin cout cerr endl " C_TYPES

const Lexeme *code_at(const Code *code, size_t index) {
    static const Lexeme none = {.text = ""};
    return index < code->lexemes.count ? &code->lexemes.items[index] : &none;
}

bool code_is(const Code *code, size_t index, const char *words) {
    return index < code->lexemes.count && str_has_word(str(words), code_at(code, index)->text);
}

/* ---- Lexemes. */

static size_t string_size(Str rest, bool is_python) {
    bool is_triple = is_python && (str_starts(rest, "\"\"\"") || str_starts(rest, "'''"));
    size_t quotes = is_triple ? 3 : 1, at = quotes;
    while (at < rest.size && !str_equal(str_slice(rest, at, at + quotes), (Str){rest.data, quotes}))
        at += rest.data[at] == '\\' ? 2 : 1;
    return MIN(at + quotes, rest.size);
}

/* As in 1'000, 1.5e-9 and 0xFFULL. */
static bool continues_number(Str rest, size_t at) {
    char c = rest.data[at];
    return source_is_word_byte(c) || c == '.' || c == '\'' ||
           ((c == '-' || c == '+') && to_lower(rest.data[at - 1]) == 'e');
}

static Lexeme read_lexeme(Arena *arena, const Code *code, size_t at) {
    Str rest = str_skip(code->text, at);
    Lexeme lexeme = {.kind = LEXEME_SIGN, .from = at};
    size_t size = 1;
    if (rest.data[0] == '"' || rest.data[0] == '\'') {
        lexeme.kind = LEXEME_STRING;
        size = string_size(rest, code->is_python);
    } else if (is_digit(rest.data[0])) {
        lexeme.kind = LEXEME_NUMBER;
        while (size < rest.size && continues_number(rest, size)) size++;
    } else if (source_is_word_byte(rest.data[0])) {
        lexeme.kind = LEXEME_NAME;
        while (size < rest.size && source_is_word_byte(rest.data[size])) size++;
    }
    for (Str signs = STR(LONG_SIGNS), sign; str_next_word(&signs, &sign);)
        if (str_equal(str_slice(rest, 0, sign.size), sign)) size = MAX(size, sign.size);
    lexeme.to = at + size;
    lexeme.text = str_copy(arena, str_slice(rest, 0, size));
    if (str_has_word(str(code->is_python ? PYTHON_KEYWORDS : C_KEYWORDS), lexeme.text))
        lexeme.kind = LEXEME_KEYWORD;
    return lexeme;
}

/* Blanks, comments, and directives other than #define. */
static size_t ignored_size(Str rest, bool is_python) {
    Str after = str_skip(rest, 1);
    if (str_starts(rest, "\\\n")) return 2;
    if (!is_python && str_starts(rest, "/*")) return str_before(rest, "*/").size + 2;
    bool is_hash = rest.data[0] == '#' && (is_python || !source_take_if(&after, "define"));
    if (is_hash || (!is_python && str_starts(rest, "//"))) return str_before(rest, "\n").size;
    return is_space(rest.data[0]);
}

static void read_lexemes(Arena *arena, Code *code) {
    LIST(size_t) open = {0};
    bool needs_end = false;
    for (size_t at = 0, size; at < code->text.size; at += size) {
        Str rest = str_skip(code->text, at);
        size_t index = code->lexemes.count, end = code_at(code, index - 1)->to;
        if (rest.data[0] == '\n' && needs_end && (!code->is_python || open.count == 0)) {
            PUSH(arena, &code->lexemes,
                 (Lexeme){LEXEME_SIGN, ";", end, end, code->line_count, .partner = index});
            needs_end = false;
        }
        size = ignored_size(rest, code->is_python);
        if (size == 0) {
            Lexeme lexeme = read_lexeme(arena, code, at);
            lexeme.line = code->line_count;
            lexeme.partner = index;
            PUSH(arena, &code->lexemes, lexeme);
            if (code_is(code, index, "( [ {")) PUSH(arena, &open, index);
            if (code_is(code, index, ") ] }") && open.count)
                code->lexemes.items[open.items[--open.count]].partner = index;
            needs_end |= code->is_python || code_is(code, index, "#");
            size = lexeme.to - at;
        }
        code->line_count += str_count(str_slice(rest, 0, size), '\n');
    }
}

/* `at` follows the name of a template. Its brackets get a text that no comparison has. */
static void mark_angles(Code *code, size_t at) {
    for (int depth = 0; code_is(code, at, "<") || (depth > 0 && !code_is(code, at, "; {")); at++) {
        if (at >= code->lexemes.count) return;
        int step = code_is(code, at, "<") - code_is(code, at, "> >>") - code_is(code, at, ">>");
        if (step) code->lexemes.items[at].text = "<>";
        depth += step;
    }
}

/* In C, a name that stands before another name is a type. So is one before `<` and a type. */
static void find_types(Arena *arena, Code *code) {
    Words types = {0};
    for (size_t i = 0; i < code->lexemes.count; i++)
        if (code_at(code, i)->kind == LEXEME_NAME && code_at(code, i + 1)->kind == LEXEME_NAME)
            words_add_new(arena, &types, code_at(code, i)->text);
    for (size_t i = 0; i < code->lexemes.count; i++) {
        Lexeme *lexeme = &code->lexemes.items[i];
        bool takes_type =
            code_is(code, i + 1, "<") &&
            (code_is(code, i + 2, C_TYPES) || words_contain(types, code_at(code, i + 2)->text));
        if (takes_type || words_contain(types, lexeme->text)) lexeme->kind = LEXEME_KEYWORD;
        if (lexeme->kind == LEXEME_KEYWORD) mark_angles(code, i + 1);
    }
}

/* ---- Statements. Each function that reads some returns the index of the lexeme after them. */

static size_t open_statement(Arena *arena, Code *code, size_t first) {
    const Lexeme *lexeme = code_at(code, first);
    PUSH(arena, &code->statements,
         (CodeStatement){.from = lexeme->from, .line = lexeme->line, .first = first});
    return code->statements.count;
}

static CodeStatement *close_statement(Code *code, size_t number, size_t end) {
    CodeStatement *statement = &code->statements.items[number - 1];
    statement->last = end - 1;
    statement->to = code_at(code, end - 1)->to;
    for (size_t i = statement->first; i < end; i++)
        if (!code->lexemes.items[i].statement) code->lexemes.items[i].statement = number;
    return statement;
}

static size_t close_scope(Code *code, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        if (!code->lexemes.items[i].scope_end) code->lexemes.items[i].scope_end = end;
    return end;
}

/* The index of the first of these words before `end`; or else `end`. */
static size_t find(const Code *code, size_t at, size_t end, const char *words) {
    while (at < end && !code_is(code, at, words)) at++;
    return at;
}

static size_t skip_define(const Code *code, size_t at) {
    while (code_at(code, at)->from != code_at(code, at)->to) at++;
    return at + 1;
}

/* Whether the brace opens the body of a function or a lambda, whose head starts at `head`. */
static bool opens_body(const Code *code, size_t head, size_t brace) {
    size_t end = code_at(code, brace)->partner;
    return find(code, head, brace, ") ]") < brace && find(code, brace, end, ";") < end;
}

/* A macro in capitals, such as INT(n), may declare what it reads. */
static bool declares(const Code *code, size_t at) {
    while (code_is(code, at + 1, "::")) at += 2;
    const char *word = code_at(code, at)->text;
    if (code_at(code, at)->kind == LEXEME_KEYWORD)
        return !code_is(code, at, "break continue return goto throw delete this cin cout cerr");
    bool is_macro = code_is(code, at + 1, "(") && !strpbrk(word, "abcdefghijklmnopqrstuvwxyz");
    return code_at(code, at)->kind == LEXEME_NAME &&
           (is_macro || code_is(code, at + 1, "* & < <>"));
}

/* A loop may be a macro, as in `rep(i, n) sum += i;`. */
static bool controls(const Code *code, size_t at) {
    size_t after = code_at(code, at + 1)->partner + 1;
    return code_is(code, at, "if for while switch do try") ||
           (code_at(code, at)->kind == LEXEME_NAME && code_is(code, at + 1, "(") &&
            (code_is(code, after, "{") || source_is_name(str(code_at(code, after)->text))));
}

static size_t read_statement(Arena *arena, Code *code, size_t at, size_t end, bool in_block);

static size_t read_block(Arena *arena, Code *code, size_t brace) {
    size_t end = code_at(code, brace)->partner;
    for (size_t at = brace + 1; at < end;) at = read_statement(arena, code, at, end, true);
    return close_scope(code, brace, end + 1);
}

static size_t read_controlled(Arena *arena, Code *code, size_t first, size_t end) {
    size_t at = first;
    do {
        bool has_head = !code_is(code, at, "do try else");
        at = has_head ? code_at(code, find(code, at, end, "("))->partner + 1 : at + 1;
        at = read_statement(arena, code, MAX(at, first + 1), end, false);
    } while (code_is(code, at, "catch") ||
             (code_is(code, at, "else") && code_is(code, first, "if")));
    if (code_is(code, first, "do")) at = find(code, at, end, ";") + 1;
    return close_scope(code, first, MIN(at, end));
}

static size_t read_statement(Arena *arena, Code *code, size_t at, size_t end, bool in_block) {
    while (at < end && (code_is(code, at, "case") || code_is(code, at + 1, ":")))
        at = find(code, at, end, ":") + 1;
    if (at >= end) return end;
    if (code_is(code, at, "#")) return skip_define(code, at);
    if (code_is(code, at, "{")) return read_block(arena, code, at);
    size_t number = open_statement(arena, code, at), first = at;
    if (controls(code, at))
        return close_statement(code, number, read_controlled(arena, code, at, end))->last + 1;

    while ((at = find(code, at, end, "; {")) < end && code_is(code, at, "{"))
        at = opens_body(code, first, at) ? read_block(arena, code, at)
                                         : code_at(code, at)->partner + 1;
    CodeStatement *statement = close_statement(code, number, MIN(at + 1, end));
    statement->is_simple = !in_block || !declares(code, first);
    if (!statement->is_simple) statement->to = code_at(code, end)->from;
    return statement->last + 1;
}

/* As in `dx[] = {0, 1, -1}`. C++ can fill such a table as the program starts, unless it must be
 * constant or its zeros are pointers. A lone `{0}` is no table, nor is a list of lambdas. */
static size_t read_table(Arena *arena, Code *code, size_t head, size_t brace) {
    size_t end = code_at(code, brace)->partner + 1;
    if (find(code, head, brace, "*") < brace || find(code, brace, end, ",") == end ||
        find(code, brace, end, ";") < end)
        return brace + 1;
    for (size_t at = brace + 1; at < end; at++) {
        size_t number = at + code_is(code, at, "-");
        if (code_is(code, at - 1, "{ ,") && code_at(code, number)->kind == LEXEME_NUMBER &&
            code_is(code, number + 1, ", }"))
            close_statement(code, open_statement(arena, code, at), number + 1)->is_value = true;
    }
    return end;
}

/* A constexpr function could not ask which edit to make, so it counts as outside all functions. */
static void read_functions(Arena *arena, Code *code, bool is_cpp) {
    bool has_tables = is_cpp && !str_contains(code->text, "constexpr");
    for (size_t at = 0, head = 0; at < code->lexemes.count; head = at) {
        at = find(code, at, code->lexemes.count, "; { } #");
        if (code_is(code, at, "#"))
            at = skip_define(code, at);
        else if (has_tables && code_is(code, at - 1, "=") && code_is(code, at, "{"))
            at = read_table(arena, code, head, at);
        else if (!code_is(code, at, "{") || !opens_body(code, head, at))
            at++;
        else if (find(code, head, at, "constexpr") < at)
            at = close_scope(code, head, code_at(code, at)->partner + 1);
        else
            at = close_scope(code, head, read_block(arena, code, at));
    }
    for (size_t at = 0; at < code->lexemes.count; at++) { /* the members of a structure */
        size_t end = code_at(code, at)->partner;
        if (code_is(code, at, "{") && find(code, at, end, ";") < end) close_scope(code, at, end);
    }
}

static void read_python_lines(Arena *arena, Code *code) {
    for (size_t at = 0, end; at < code->lexemes.count; at = end) {
        end = MIN(find(code, at, code->lexemes.count, ";") + 1, code->lexemes.count);
        close_statement(code, open_statement(arena, code, at), end)->is_simple =
            !code_is(code, end - 2, ":");
    }
}

Code code_read(Arena *arena, Str text, const Language *language) {
    Code code = {text, language_family(language)->id == FAMILY_PYTHON, .line_count = 1};
    read_lexemes(arena, &code);
    if (code.is_python) {
        read_python_lines(arena, &code);
    } else {
        find_types(arena, &code);
        read_functions(arena, &code, strcmp(language_extension(arena, language), "c") != 0);
    }
    return code;
}
