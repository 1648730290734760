/* Lists the small edits that often mend a wrong program. */
#include "suggest/edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "input/numbers.h"

typedef enum { BOTH, ONLY_C, ONLY_PYTHON } Dialect;

/* In a pattern, $a and $b each stand for an operand such as `x`, `2` or `f(y)[3].z`, $n for a
 * number, and $e for all up to the next comma or closing bracket. A result may also have $m for the
 * modulus. The weight of each result says how often such an edit is the real fix. */
typedef struct {
    Dialect dialect;
    double weight;
    const char *pattern, *results[3];
    const char *before, *after; /* if set, one of these words must stand there */
} EditRule;

#define VALUE_STARTS "( [ , : = += -= < <= > >= == != + - * / // % << && || ? return else if while"
#define VALUE_ENDS ") ] , ; : < <= > >= == != and or && || << ? if else for"
#define PRODUCTS "* / // % ** <<"

/* clang-format off */
static const EditRule rules[] = {
    {BOTH, 100, "<", .results = {"<="}},            {BOTH, 100, "<=", .results = {"<"}},
    {BOTH, 100, ">", .results = {">="}},            {BOTH, 100, ">=", .results = {">"}},
    {BOTH, 15, "<", .results = {">", "!="}},        {BOTH, 25, "<=", .results = {">=", "=="}},
    {BOTH, 15, ">", .results = {"<", "!="}},        {BOTH, 25, ">=", .results = {"<=", "=="}},
    {BOTH, 30, "==", .results = {"!=", ">=", "<="}}, {BOTH, 25, "!=", .results = {"==", "<", ">"}},
    {BOTH, 35, "+", .results = {"-"}},              {BOTH, 35, "-", .results = {"+"}},
    {BOTH, 8, "+", .results = {"*"}},               {BOTH, 12, "*", .results = {"+", "/"}},
    {BOTH, 30, "+=", .results = {"=", "-="}},       {BOTH, 30, "-=", .results = {"+="}},
    {BOTH, 18, "=", .results = {"+="}},             {BOTH, 20, "|=", .results = {"=", "^=", "&="}},
    {BOTH, 6, "=", .results = {"|=", "-="}},        {BOTH, 20, "^=", .results = {"|=", "="}},
    {BOTH, 20, "&", .results = {"|"}},              {BOTH, 20, "|", .results = {"&", "^"}},
    {BOTH, 20, "^", .results = {"|"}},              {BOTH, 10, "%", .results = {"/"}},
    {BOTH, 50, "and", .results = {"or"}},           {BOTH, 50, "or", .results = {"and"}},
    {BOTH, 50, "min", .results = {"max"}},          {BOTH, 50, "max", .results = {"min"}},
    {BOTH, 40, "break", .results = {"continue"}},   {BOTH, 40, "continue", .results = {"break"}},
    {BOTH, 30, "floor", .results = {"ceil"}},       {BOTH, 30, "ceil", .results = {"floor"}},
    {BOTH, 40, "$a + 1", .results = {"$a"}},        {BOTH, 40, "$a - 1", .results = {"$a"}},
    {BOTH, 8, "$a + $b", .results = {"$a", "$b"}},  {BOTH, 10, "$a - $b", .results = {"$a", "$b", "$b - $a"}},
    {BOTH, 8, "$a * $b", .results = {"$a", "$b"}},  {BOTH, 10, "$a % $b", .results = {"$a"}},
    {BOTH, 10, "$a , $b", .results = {"$b, $a"}},   {BOTH, 10, "[ $a ] [ $b ]", .results = {"[$b][$a]"}},
    {BOTH, 10, "abs ( $e )", .results = {"($e)"}},  {BOTH, 6, "$a - $b", .results = {"abs($a - $b)"}},
    {BOTH, 25, "$a", {"$a + 1", "$a - 1"}, VALUE_STARTS, VALUE_ENDS},
    {BOTH, 8, "$a", {"($a + 1)", "($a - 1)"}, .before = PRODUCTS},
    {BOTH, 8, "$a", {"($a + 1)", "($a - 1)"}, .after = PRODUCTS},
    {BOTH, 4, "$a", {"-$a", "2 * $a"}, .before = "= ( , return", .after = VALUE_ENDS},
    {BOTH, 10, "$a / $b", .results = {"$b / $a", "$a"}},
    {BOTH, 12, "$a = $e", {"$a = max($a, $e)", "$a = min($a, $e)", "$a = max(0, $e)"}, .before = "; { } ) :", .after = ";"},
    {BOTH, 30, "$a += $e", {"$a = ($a + $e) % $m"}, .after = ";"},
    {BOTH, 30, "$a *= $e", {"$a = $a * ($e) % $m"}, .after = ";"},
    {BOTH, 15, "$e", {"($e) % $m"}, .before = "= return", .after = ";"},
    {BOTH, 60, "998244353", .results = {"1000000007"}},
    {BOTH, 60, "1000000007", .results = {"998244353"}},

    {ONLY_C, 50, "&&", .results = {"||"}},          {ONLY_C, 50, "||", .results = {"&&"}},
    {ONLY_C, 40, "true", .results = {"false"}},     {ONLY_C, 40, "false", .results = {"true"}},
    {ONLY_C, 70, "0", {"1"}, "=", "; ,"},           {ONLY_C, 70, "1", {"0"}, "=", "; ,"},
    {ONLY_C, 40, "1", {"-1"}, "{ ,", ", }"},        {ONLY_C, 45, "- 1", {"1", "0"}, "{ ,", ", }"},
    {ONLY_C, 15, "++", .results = {"--"}},          {ONLY_C, 15, "--", .results = {"++"}},
    {ONLY_C, 20, "! $a", .results = {"$a"}},        {ONLY_C, 12, "/", .results = {"*", "%"}},
    {ONLY_C, 30, "front", .results = {"back"}},     {ONLY_C, 30, "back", .results = {"front"}},
    {ONLY_C, 40, "lower_bound", .results = {"upper_bound"}},
    {ONLY_C, 40, "upper_bound", .results = {"lower_bound"}},
    {ONLY_C, 40, "float", .results = {"double"}},   {ONLY_C, 40, "INT_MAX", .results = {"LLONG_MAX"}},
    {ONLY_C, 40, "int", {"long long"}, .before = "; { } ( <> , const"},
    {ONLY_C, 30, "$a * $b", .results = {"1LL * $a * $b"}},
    {ONLY_C, 40, "1 <<", .results = {"1LL <<"}},    {ONLY_C, 20, "0", {"0LL"}, ",", ")"},
    {ONLY_C, 20, "$a", {"$a % $m", "($a % $m + $m) % $m"}, .before = "<< ,", .after = "<< ; )"},
    {ONLY_C, 20, "$a = $e", {"$a == $e"}, .before = "(", .after = ")"},
    {ONLY_C, 10, "if ( $a", .results = {"if ($a == 0 || $a", "if ($a == 1 || $a"}},
    {ONLY_C, 12, ";", {"; break;", "; continue;"}, .after = "}"},
    {ONLY_C, 40, ";", {"break;", "continue;"}, .before = ") { ; else"},
    {ONLY_C, 25, "if", .results = {"while"}},       {ONLY_C, 15, "while", .results = {"if"}},

    {ONLY_PYTHON, 80, "/", .results = {"//"}},      {ONLY_PYTHON, 15, "//", .results = {"/", "%"}},
    {ONLY_PYTHON, 40, "True", .results = {"False"}}, {ONLY_PYTHON, 40, "False", .results = {"True"}},
    {ONLY_PYTHON, 40, "pop", .results = {"popleft"}}, {ONLY_PYTHON, 40, "popleft", .results = {"pop"}},
    {ONLY_PYTHON, 30, "any", .results = {"all"}},   {ONLY_PYTHON, 30, "all", .results = {"any"}},
    {ONLY_PYTHON, 40, "bisect_left", .results = {"bisect_right"}},
    {ONLY_PYTHON, 40, "bisect_right", .results = {"bisect_left"}},
    {ONLY_PYTHON, 30, "elif", .results = {"if"}},   {ONLY_PYTHON, 10, "if", {"elif", "while"}, .before = ";"},
    {ONLY_PYTHON, 15, "not $a", .results = {"$a"}}, {ONLY_PYTHON, 15, "list", {"sorted", "set"}, .after = "("},
    {ONLY_PYTHON, 80, "/=", .results = {"//="}},    {ONLY_PYTHON, 40, "pop ( )", .results = {"pop(0)"}},
    {ONLY_PYTHON, 12, "in", .results = {"not in"}}, {ONLY_PYTHON, 20, "not in", .results = {"in"}},
    {ONLY_PYTHON, 30, "find", .results = {"rfind"}}, {ONLY_PYTHON, 20, "sorted", .results = {"list"}},
    {ONLY_PYTHON, 8, "$a // $b", .results = {"$a"}}, {ONLY_PYTHON, 40, "round ( $e", .results = {"round($e + 1e-9"}},
    {ONLY_PYTHON, 14, "if $a", .results = {"if $a == 0 or $a", "if $a == 1 or $a"}},
    {ONLY_PYTHON, 25, "print ( $a , $b )", .results = {"print($a)", "print($b)", "print($b, $a)"}},
    {ONLY_PYTHON, 60, "range ( 1 ,", .results = {"range(0,"}},
    {ONLY_PYTHON, 25, "range ( $e )", .results = {"range(1, $e + 1)", "range(1, $e)"}},
    {ONLY_PYTHON, 60, "print ( $e )", .results = {"print(($e) % $m)"}},
    {ONLY_PYTHON, 18, "print ( $e )", .results = {"print(*$e)", "print(int($e))", "print(max($e, 0))"}},
    {ONLY_PYTHON, 50, "10 ** $n", .results = {"10**18", "10**30", "5 * 10**$n"}},
    {ONLY_PYTHON, 50, "1 << $n", .results = {"1 << 100"}},
    {ONLY_PYTHON, 60, "10 ** 9 + 7", .results = {"998244353"}},
    {ONLY_PYTHON, 30, "$a == $b", {"$a = $b"}, .before = ";", .after = ";"},
    {ONLY_PYTHON, 20, "int ( $a / $b )", .results = {"($a // $b)"}},
};
/* clang-format on */

/* The weights of the edits that are no rows. */
enum { NEXT_NUMBER = 40, LARGER_NUMBER = 35, OTHER_NUMBER = 10, OTHER_NAME = 12 };
enum { DELETION = 14, DELETION_OF_PRINT = 50 };
enum { MOST_NEIGHBOURS = 8, FARTHEST_NEIGHBOUR = 400, MOST_PAGE_NUMBERS = 8, LARGE_NUMBER = 100 };

typedef struct {
    Arena *arena;
    const Code *code;
    const char *modulus; /* or NULL */
    Words page_numbers;
    size_t first; /* the lexeme at which the edits start, and its suspicion */
    double suspicion;
    CodeEdits edits;
} EditFinder;

/* Adds the edit of the lexemes up to `end`. */
static void add(EditFinder *finder, size_t end, double weight, const char *text) {
    const Lexeme *first = code_at(finder->code, finder->first),
                 *last = code_at(finder->code, end - 1);
    if (first->line == last->line)
        PUSH(finder->arena, &finder->edits,
             (CodeEdit){first->from, last->to, first->line, text, first->statement,
                        .weight = weight * finder->suspicion});
}

/* ---- The rows. */

/* Each returns the end of what starts at `at`, or `at` itself if there is no such thing. */
static size_t operand_end(const Code *code, size_t at) {
    const Lexeme *before = code_at(code, at - 1);
    bool follows_word = before->kind != LEXEME_SIGN &&
                        !code_is(code, at - 1, "return else and or not in") &&
                        (!code->is_python || !code_is(code, at - 1, "if elif while"));
    bool starts = code_is(code, at, "( self") ? !code_is(code, at - 1, ") ]")
                                              : code_at(code, at)->kind >= LEXEME_NAME;
    if (!starts || follows_word || code_is(code, at - 1, ". -> ::")) return at;
    size_t end = code_at(code, at)->partner + 1;
    while (code_is(code, end, "( [ . -> ::"))
        end = code_is(code, end, "( [") ? code_at(code, end)->partner + 1 : end + 2;
    return end;
}

static size_t expression_end(const Code *code, size_t at) {
    while (at < code->lexemes.count && !code_is(code, at, ", ; ) ] }"))
        at = code_at(code, at)->partner + 1;
    return at;
}

static size_t match_end(const Code *code, Str word, size_t at) {
    if (str_is(word, "$e")) return expression_end(code, at);
    if (str_is(word, "$n")) return at + (code_at(code, at)->kind == LEXEME_NUMBER);
    return word.data[0] == '$' ? operand_end(code, at) : at + str_is(word, code_at(code, at)->text);
}

static void apply_rule(EditFinder *finder, const EditRule *rule) {
    Arena *arena = finder->arena;
    const Code *code = finder->code;
    Str holes[2], fillings[2];
    size_t at = finder->first, count = 0;
    if (str_is(str(rule->pattern), "$a") && code_at(code, at)->kind >= LEXEME_NUMBER)
        return; /* `2 - 1` */
    for (Str rest = str(rule->pattern), word; str_next_word(&rest, &word);) {
        size_t end = match_end(code, word, at);
        if (end == at) return;
        if (word.data[0] == '$') {
            holes[count] = word;
            fillings[count++] =
                str_slice(code->text, code_at(code, at)->from, code_at(code, end - 1)->to);
        }
        at = end;
    }
    if ((rule->before && !code_is(code, finder->first - 1, rule->before)) ||
        (rule->after && !code_is(code, at, rule->after)))
        return;
    for (size_t i = 0; i < COUNT(rule->results) && rule->results[i]; i++) {
        const char *text = rule->results[i];
        if (strstr(text, "$m") && !finder->modulus) continue;
        text = str_replace(arena, str(text), "$m", str(finder->modulus).data);
        for (size_t j = 0; j < count; j++)
            text = str_replace(arena, str(text), str_copy(arena, holes[j]),
                               str_copy(arena, fillings[j]));
        add(finder, at, rule->weight, text);
    }
}

/* ---- Numbers, names and whole statements. */

/* A large number is a size, a bound or an "infinity". */
static void change_number(EditFinder *finder) {
    Arena *arena = finder->arena;
    size_t end = finder->first + 1;
    double value = strtod(code_at(finder->code, finder->first)->text, NULL);
    bool is_large = value >= LARGE_NUMBER;
    double others[] = {value + 1, value - 1, value * 2, value < 1 ? value / 100 : value * 10};
    for (size_t i = 0; i < COUNT(others) && value < 1e15; i++)
        add(finder, end, (i < 2) != is_large ? NEXT_NUMBER : OTHER_NUMBER,
            str_format(arena, "%.15g", others[i]));
    if (is_large && !code_is(finder->code, finder->first - 1, "["))
        add(finder, end, LARGER_NUMBER, finder->code->is_python ? "10**18" : "1000000000000000000");
    for (size_t i = 0; value > 1 && i < finder->page_numbers.count; i++)
        add(finder, end, OTHER_NUMBER, finder->page_numbers.items[i]);
}

static bool is_used_alike(const Code *code, size_t a, size_t b) {
    static const char *const suffixes[] = {"(", "[", ". ->"};
    for (size_t i = 0; i < COUNT(suffixes); i++)
        if (code_is(code, a + 1, suffixes[i]) != code_is(code, b + 1, suffixes[i])) return false;
    LexemeKind own = code_at(code, a)->kind, other = code_at(code, b)->kind;
    return (own == other || (own == LEXEME_NUMBER && other == LEXEME_NAME)) &&
           code_is(code, a - 1, ". ->") == code_is(code, b - 1, ". ->");
}

/* Puts a name, number or string from nearby in its place, or a name for a number. People confuse
 * those of one length. */
static void swap_for_neighbours(EditFinder *finder) {
    const Code *code = finder->code;
    size_t at = finder->first;
    const Lexeme *own = code_at(code, at);
    Words seen = {0};
    words_add(finder->arena, &seen, own->text);
    for (size_t step = 2; step < 2 * FARTHEST_NEIGHBOUR && seen.count <= MOST_NEIGHBOURS; step++) {
        size_t index = step % 2 ? at + step / 2 : at - step / 2;
        const Lexeme *other = code_at(code, index);
        bool is_known = index > at ? code->is_python || other->statement == own->statement
                                   : !other->scope_end || other->scope_end > at;
        if (!is_used_alike(code, at, index) || (!is_known && other->kind == LEXEME_NAME) ||
            words_contain(seen, other->text))
            continue;
        double likeness = strlen(other->text) == strlen(own->text) ? 1.5 : 0.6;
        add(finder, at + 1, OTHER_NAME * likeness - (double)seen.count / 2, other->text);
        words_add(finder->arena, &seen, other->text);
    }
}

static void delete_statement(EditFinder *finder, const CodeStatement *statement) {
    const Code *code = finder->code;
    size_t at = statement->first;
    bool prints = code_is(code, at, "print printf puts cout std");
    /* The first statement of a body may be its only one. */
    const char *nothing = code->is_python ? "pass" : "{}";
    bool is_body = code->is_python ? code_is(code, at - 2, ":") : code_is(code, at - 1, ") else");
    add(finder, statement->last + 1, prints ? DELETION_OF_PRINT : DELETION, is_body ? nothing : "");
}

static void list_at_lexeme(EditFinder *finder) {
    const Code *code = finder->code;
    size_t at = finder->first;
    const Lexeme *lexeme = code_at(code, at);
    const CodeStatement *statement =
        lexeme->statement ? &code->statements.items[lexeme->statement - 1] : NULL;
    /* Outside all statements stand mostly declarations, where only sizes and types go wrong. */
    bool is_constant = lexeme->kind == LEXEME_NUMBER || code_is(code, at, "int float INT_MAX");
    if (statement ? code_is(code, statement->first, "import from class global nonlocal")
                  : !is_constant || code_is(code, at + 1, "main"))
        return;
    for (size_t i = 0; i < COUNT(rules); i++)
        if (rules[i].dialect != (code->is_python ? ONLY_C : ONLY_PYTHON))
            apply_rule(finder, &rules[i]);
    if (lexeme->kind == LEXEME_NUMBER) change_number(finder);
    bool is_value = operand_end(code, at) > at || code_is(code, at - 1, ". ->");
    if (lexeme->kind >= LEXEME_NAME && is_value && !code_is(code, at + 1, "("))
        swap_for_neighbours(finder);
    if (statement && statement->first == at && statement->is_simple)
        delete_statement(finder, statement);
}

/* ---- The list. */

static const char *find_modulus(const Code *code, Str page) {
    for (size_t i = 0; i < code->lexemes.count; i++)
        if (code_is(code, i, "mod MOD Mod md MODULO modulo 998244353 1000000007"))
            return code_at(code, i)->text;
    if (str_contains(page, "998244353")) return "998244353";
    Words spellings = WORDS("1000000007", "1,000,000,007", "9+7", "9 + 7", "9}+7", "9} + 7");
    return words_occur_in(spellings, page) ? "1000000007" : NULL;
}

static Words first_numbers(Arena *arena, Str page) {
    Words numbers = {0};
    while (page.size && numbers.count < MOST_PAGE_NUMBERS) {
        size_t size = 0;
        while (size < page.size && is_digit(page.data[size])) size++;
        if (size > 1 && page.data[0] != '0')
            words_add_new(arena, &numbers, str_copy(arena, str_slice(page, 0, size)));
        page = str_skip(page, MAX(size, 1));
    }
    return numbers;
}

static int likeliest_first(const void *left, const void *right) {
    const CodeEdit *a = left, *b = right;
    if (a->weight != b->weight) return a->weight > b->weight ? -1 : 1;
    return a->from != b->from ? (a->from > b->from) - (a->from < b->from)
                              : strcmp(a->text, b->text);
}

/* Of several edits with one result, only the likeliest is kept. */
static CodeEdits without_repeats(Arena *arena, const Code *code, CodeEdits all) {
    CodeEdits kept = {0};
    KeySet seen = {.arena = arena};
    for (size_t i = 0; i < all.count; i++) {
        const char *line = edit_line(arena, code, &all.items[i], true);
        Hash key = hash_of(str(str_replace(arena, str(line), " ", "")));
        hash_add_number(&key, all.items[i].line);
        if (strcmp(line, edit_line(arena, code, &all.items[i], false)) != 0 &&
            key_set_add(&seen, key.low))
            PUSH(arena, &kept, all.items[i]);
    }
    return kept;
}

CodeEdits edits_list(Arena *arena, const Code *code, const double *suspicion, Str page) {
    EditFinder finder = {arena, code, find_modulus(code, page),
                         .page_numbers = first_numbers(arena, page)};
    for (; finder.first < code->lexemes.count; finder.first++) {
        size_t statement = code_at(code, finder.first)->statement;
        finder.suspicion = suspicion[statement ? code->statements.items[statement - 1].line : 0];
        if (finder.suspicion > 0) list_at_lexeme(&finder);
    }
    if (finder.edits.count)
        qsort(finder.edits.items, finder.edits.count, sizeof(CodeEdit), likeliest_first);
    return without_repeats(arena, code, finder.edits);
}

Str edit_apply(Arena *arena, const Code *code, const CodeEdit *edit, size_t from, size_t to) {
    return str(str_format(arena, "%.*s%s%.*s", STR_ARGS(str_slice(code->text, from, edit->from)),
                          edit->text, STR_ARGS(str_slice(code->text, edit->to, to))));
}

const char *edit_line(Arena *arena, const Code *code, const CodeEdit *edit, bool after) {
    size_t from = edit->from, to = edit->to + str_before(str_skip(code->text, edit->to), "\n").size;
    while (from > 0 && code->text.data[from - 1] != '\n') from--;
    Str line = after ? edit_apply(arena, code, edit, from, to) : str_slice(code->text, from, to);
    return str_trim(line).size ? str_copy(arena, line) : "";
}
