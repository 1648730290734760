/* Cuts the plain text of a statement into names, numbers, signs and words. */
#include "statement/token.h"

#include <string.h>

#include "base/unicode.h"

enum {
    LONGEST_QUOTE = 40,     /* bytes; a longer one is speech, or a quote that was never closed */
    LONGEST_SUBSCRIPT = 24, /* bytes */
    MOST_DIGITS = 18,       /* that surely fit 64 bits */
    LONGEST_CUE = 24,       /* symbols */
};

static const struct {
    const char *word;
    int64_t factor;
} MAGNITUDES[] = {
    {"천만", 10000000},    {"백만", 1000000},
    {"천", 1000},          {"만", 10000},
    {"억", 100000000},     {"万", 10000},
    {"億", 100000000},     {" thousand", 1000},
    {" million", 1000000}, {" billion", 1000000000},
};

static char char_at(Str text, size_t at) {
    if (at >= text.size) return '\0';
    return text.data[at];
}

static size_t digits_at(Str text, size_t at) {
    size_t count = 0;
    while (is_digit(char_at(text, at + count))) count++;
    return count;
}

static Str take(Str *rest, size_t size) {
    Str taken = str_slice(*rest, 0, size);
    *rest = str_skip(*rest, size);
    return taken;
}

/* Takes `prefix` off the front of `rest`, if it is there. */
static bool accept(Str *rest, const char *prefix) {
    bool found = str_starts(*rest, prefix);
    if (found) take(rest, strlen(prefix));
    return found;
}

/* The size of the ",000" or " 000" at the start of `rest`, or 0. In `n <= 10,100 <= m` there is
 * none. */
static size_t thousands_size(Str rest, bool after_relation, Spelling spelling) {
    bool is_mark = str_starts(rest, "'") || str_starts(rest, "_") ||
                   (spelling.dots_group_digits && str_starts(rest, "."));
    if (is_mark) return digits_at(rest, 1) == 3 ? 4 : 0;
    size_t gap = str_starts(rest, ",") ? 1 : 0;
    while (char_at(rest, gap) == ' ') gap++;
    if (gap == 0 || digits_at(rest, gap) != 3) return 0;
    bool starts_chain = after_relation && str_starts(str_trim(str_skip(rest, gap + 3)), "<");
    bool could_be_list = starts_chain || str_starts(rest, ", ");
    return could_be_list && rest.data[gap] != '0' ? 0 : gap + 3;
}

/* The bounds that setters choose are 10^3 to 10^18 and the sizes of integer types, not 104. */
static const Expr *lost_power(Arena *arena, Str digits) {
    int64_t exponent = 0;
    size_t base_size = str_starts(digits, "10") ? 2 : 1;
    if (char_at(digits, base_size) == '0' ||
        !str_to_integer(str_skip(digits, base_size), &exponent))
        return NULL;
    bool of_ten = base_size == 2 && exponent >= 3 && exponent <= MOST_DIGITS;
    bool of_two = str_has_word(STR("230 231 232 260 263"), str_copy(arena, digits));
    if (!of_ten && !of_two) return NULL;
    return expr_binary(arena, EXPR_POWER, expr_number(arena, of_ten ? 10 : 2),
                       expr_number(arena, exponent));
}

static const Expr *times_power_of_ten(Arena *arena, const Expr *number, int64_t exponent) {
    const Expr *power =
        expr_binary(arena, EXPR_POWER, expr_number(arena, 10), expr_number(arena, exponent));
    if (number->number == 1 && number->decimals == 0) return power;
    return expr_binary(arena, EXPR_MULTIPLY, number, power);
}

static const Expr *take_magnitude(Arena *arena, Str *rest, const Expr *number) {
    int64_t scaled = 0;
    size_t exponent_size = to_lower(char_at(*rest, 0)) == 'e' ? digits_at(*rest, 1) : 0;
    if (str_to_integer(str_slice(*rest, 1, 1 + exponent_size), &scaled)) {
        take(rest, 1 + exponent_size);
        return times_power_of_ten(arena, number, scaled);
    }
    for (size_t i = 0; i < COUNT(MAGNITUDES); i++) {
        if (!str_starts(*rest, MAGNITUDES[i].word) ||
            __builtin_mul_overflow(number->number, MAGNITUDES[i].factor, &scaled))
            continue;
        take(rest, strlen(MAGNITUDES[i].word));
        return expr_decimal(arena, scaled, number->decimals);
    }
    return number;
}

/* The " 5" of "n <= 10 5", but not the " 5" of "n <= 10 5 <= m". */
static size_t loose_exponent_size(Str rest, const Token *previous) {
    size_t size = str_starts(rest, " ") ? digits_at(rest, 1) : 0;
    bool is_bound = previous->kind == TOKEN_RELATION || token_is_mark(previous, "*-") ||
                    token_is_cue(previous, CUE_LIMIT);
    bool starts_chain = previous->kind == TOKEN_RELATION &&
                        str_starts(str_skip_space(str_skip(rest, size + 1)), "<");
    return is_bound && size && size <= 2 && !starts_chain ? size + 1 : 0;
}

/* A number that is too long becomes a word. */
static Token take_number(Arena *arena, Str *rest, const Token *previous, Spelling spelling) {
    Buffer digits = {.arena = arena};
    Str start = *rest, first = take(rest, digits_at(*rest, 0));
    buffer_add(&digits, first);
    while (first.size <= 3) {
        size_t size = thousands_size(*rest, previous->kind == TOKEN_RELATION, spelling);
        if (!size) break;
        buffer_add(&digits, str_skip(take(rest, size), size - 3));
    }
    size_t decimals = str_starts(*rest, ".") ? digits_at(*rest, 1) : 0;
    if (decimals) buffer_add(&digits, str_skip(take(rest, 1 + decimals), 1));
    Str exponent = str_slice(*rest, 1, loose_exponent_size(*rest, previous));
    bool is_apart = str_is(buffer_str(&digits), "10") && !decimals && exponent.size &&
                    lost_power(arena, str(str_format(arena, "10%.*s", STR_ARGS(exponent))));
    if (is_apart) buffer_add(&digits, str_skip(take(rest, exponent.size + 1), 1));

    int64_t number = 0;
    if (!str_to_integer(buffer_str(&digits), &number) || decimals > MOST_DECIMALS)
        return (Token){.kind = TOKEN_WORD};
    Str written = str_slice(start, 0, start.size - rest->size);
    Token token = {.kind = TOKEN_NUMBER, .expr = expr_decimal(arena, number, (int)decimals)};
    const Expr *power =
        is_apart || digits.size == first.size ? lost_power(arena, buffer_str(&digits)) : NULL;
    if (power) {
        bool is_lost = is_apart || spelling.powers_lost || token_is_mark(previous, "*");
        if (is_lost) token.expr = power;
        token.reading = str_format(arena, "%.*s %s %lld^%lld", STR_ARGS(written),
                                   is_lost ? "as" : "as it stands and not as",
                                   (long long)power->left->number, (long long)power->right->number);
        if (is_lost) return token;
    }
    if (!decimals && str_contains(written, "."))
        token.reading = str_format(arena, "%.*s as %s", STR_ARGS(written), digits.data);
    token.expr = take_magnitude(arena, rest, token.expr);
    return token;
}

Spelling spelling_of(Arena *arena, Str plain) {
    /* People type the ^ of a modulus or of an allowed error, even where the bounds have lost it. */
    static const char *const NO_SIGNS[] = {" ", "(", ")", "10^9+", "10^-"};
    Spelling spelling = {.dots_group_digits = true};
    for (size_t at = 1; at < plain.size; at++) { /* any real number rules that out */
        if (plain.data[at] != '.' || !is_digit(plain.data[at - 1]) || !digits_at(plain, at + 1))
            continue;
        bool follows_zero = plain.data[at - 1] == '0' && (at < 2 || !is_digit(plain.data[at - 2]));
        spelling.dots_group_digits &= digits_at(plain, at + 1) == 3 && !follows_zero &&
                                      str_starts(str_skip(plain, at + 2), "00");
    }
    for (size_t i = 0; i < COUNT(NO_SIGNS); i++)
        plain = str(str_replace(arena, plain, NO_SIGNS[i], ""));
    spelling.powers_lost = !str_contains(plain, "10^");
    return spelling;
}

/* The size of the group in brackets that starts `text`, or 0. */
static size_t group_size(Str text, char open, char close) {
    if (char_at(text, 0) != open) return 0;
    int depth = 0;
    for (size_t at = 0; at < MIN(text.size, LONGEST_SUBSCRIPT); at++) {
        depth += (text.data[at] == open) - (text.data[at] == close);
        if (depth == 0) return at + 1;
    }
    return 0;
}

/* After _ come digits, small letters, or one capital: S_1S_2 is two names. */
static size_t bare_subscript_size(Str text) {
    size_t size = digits_at(text, 0);
    if (size) return size;
    while (symbol_is_latin(char_at(text, size))) size++;
    return size ? size : is_letter(char_at(text, 0));
}

static void add_subscripts(Arena *arena, Name *name, Str list) {
    if (str_is(list, "ij")) list = STR("i,j");
    for (Str one; str_next_piece(&list, ',', &one);)
        words_add(arena, &name->subscripts, str_replace(arena, one, " ", ""));
}

static bool take_subscript(Arena *arena, Str *rest, Name *name) {
    Str after = *rest;
    bool is_lowered = accept(&after, " _") || accept(&after, "_");
    if (is_lowered) accept(&after, " ");
    size_t bare = is_lowered ? bare_subscript_size(after) : 0;
    size_t group = is_lowered ? group_size(after, '(', ')') : group_size(after, '[', ']');
    if (!bare && !group) return false;
    add_subscripts(arena, name, bare ? str_slice(after, 0, bare) : str_slice(after, 1, group - 1));
    *rest = str_skip(after, bare + group);
    return true;
}

/* A browser copies a_i as "ai", and x_1 as "x1". */
static Name split_glued(Arena *arena, Str word) {
    Str tail = str_skip(word, 1);
    bool is_glued = str_has_word(STR("i j ij"), str_copy(arena, tail)) ||
                    (tail.size && digits_at(tail, 0) == tail.size);
    Name name = {.base = str_copy(arena, is_glued ? str_slice(word, 0, 1) : word)};
    if (is_glued) add_subscripts(arena, &name, tail);
    return name;
}

/* It is a name if it has a subscript or a suffix. names_mark decides about the others. */
static Token take_identifier(Arena *arena, Str *rest) {
    size_t size = 0;
    while (is_letter(char_at(*rest, size)) || is_digit(char_at(*rest, size))) size++;
    bool is_run = size > 2 && is_digit(rest->data[1]) && rest->data[2] == rest->data[0]; /* s1s2 */
    if (is_run) size = 2;
    Token token = {.name = split_glued(arena, take(rest, size))};
    while (take_subscript(arena, rest, &token.name)) continue;
    token.name.length =
        accept(rest, ".length()") || accept(rest, ".length") || accept(rest, ".size()");
    bool is_node_value = accept(rest, ".val");
    bool is_name = token.name.subscripts.count || token.name.length || is_node_value;
    token.kind = is_name ? TOKEN_NAME : TOKEN_WORD;
    return token;
}

static int32_t lower_case(int32_t code) {
    return is_letter(code) ? (unsigned char)to_lower((char)code) : code;
}

static const struct {
    Cue cue;
    const char *pattern;
} CUES[] = {
    {CUE_ADJECTIVE,
     "positive|natural|non negative|non empty|distinct|different|unique|real|binary|lower case|"
     "upper case|capital|small (latin|english)|(single )?space separated|total number|even if|"
     "(is|are) given|and/or|합(니|쳐|치)|개수|갯수|경우의 수|문자가 주어|자연수|場合の数|個数"},
    {CUE_LIMIT, "at (most|least)|up to|exceeds?|than|equal to|between|from|range"},

    {CUE_LENGTH, "lengths?|길이|자릿수|長さ"},
    {CUE_SUM, "sums?|total|합|총합|総和|合計|の和"},
    {CUE_ABSOLUTE, "absolute values?|magnitude|절댓값|절대값|絶対値"},
    {CUE_NODES, "number of (the )?nodes"},
    {CUE_RESULT, "answers?|results?|output|print(ed)?|출력|정답|답은|답이|결과|答え|出力"},

    {CUE_LINES, "lines?|rows|줄|개의? 줄|개의 행|行"},
    {CUE_ITEMS, "integers|numbers|values|elements|words|pairs|queries|edges|개|個"},
    {CUE_CHARACTERS, "characters?|chars|symbols?|글자|자|자리|개의 (문자|글자)|文字"},
    {CUE_LETTERS, "letters?|대소문자|알파벳|英字"},
    {CUE_DIGITS, "digits?|숫자(로|만|와)|数字"},
    {CUE_TESTS, "test cases?|tests?|cases|data sets?|테스트|テストケース|ケース"},
    {CUE_STRING, "strings?|word|(개의 )?문자열|단어|文字列"},

    {CUE_DIRECTED, "directed|one way|단방향|방향 그래프|有向"},
    {CUE_CONSISTS, "consist(s|ing)?|composed|made up|either|one of"},
    {CUE_IS, "is|are|will be|in|equals|은|는|は"},
    {CUE_AND, "and|과|와|と|および"},
    {CUE_OR, "or|또는|혹은|または|あるいは|もしくは"},
    {CUE_TO, "to|through|부터|에서|から"},
    {CUE_EACH, "each|every|all|각|모든|모두|各|すべて|全て"},
    {CUE_IF, "if|when|unless|otherwise|means|denotes|represents|경우|라면|이면|일 때|ならば?|"
             "の(とき|時)|場合"},
};

/* The longest cue at the start of `text`, or CUE_NONE. `*size` gets its bytes. */
static Cue cue_at(Str text, size_t *size) {
    Symbol start[LONGEST_CUE];
    Symbols symbols = {start, 0, LONGEST_CUE};
    Str rest = text;
    while (str_skip_space(rest).size && symbols.count < LONGEST_CUE) {
        bool spaced = is_space(rest.data[0]);
        rest = str_skip_space(rest);
        int32_t code = lower_case(unicode_next(&rest));
        start[symbols.count] = symbol_after(symbols, spaced, code, text.size - rest.size);
        symbols.count++;
    }
    Cue found = CUE_NONE;
    size_t longest = 0;
    for (size_t i = 0; i < COUNT(CUES); i++) {
        size_t matched = pattern_match(CUES[i].pattern, symbols, 0);
        if (matched > longest) found = CUES[i].cue;
        longest = MAX(longest, matched);
    }
    *size = longest ? start[longest - 1].origin : 0;
    return found;
}

static bool is_japanese(int32_t code) {
    enum { FIRST_KANA = 0x3040, LAST_KANJI = 0x9fff };
    return code >= FIRST_KANA && code <= LAST_KANJI;
}

/* Japanese has no spaces, so there a word ends where a cue starts. */
static void take_foreign_word(Str *rest) {
    size_t cue_size = 0;
    unicode_next(rest);
    while (rest->size && (unsigned char)rest->data[0] > 0x7f) {
        Str after = *rest;
        if (is_japanese(unicode_next(&after)) && cue_at(*rest, &cue_size)) return;
        *rest = after;
    }
}

static Token take_word(Arena *arena, Str *rest) {
    Str start = *rest;
    Token token = {.kind = TOKEN_WORD};
    if (is_letter(start.data[0]))
        token = take_identifier(arena, rest);
    else
        take_foreign_word(rest);
    if (token.kind == TOKEN_NAME) return token;

    size_t size = 0;
    token.cue = cue_at(start, &size);
    size_t word_size = start.size - rest->size;
    if (!token.cue || (token.name.base && size < word_size)) return token;
    if (size > word_size) token.name = (Name){0};
    token.kind = TOKEN_CUE;
    *rest = str_skip(start, size);
    return token;
}

/* The size of the quotation that starts `rest`, or 0. The ' of "it's" starts none, and a query
 * such as "2 l r" is none, since its names are needed. */
static size_t quote_size(Str rest, bool after_word) {
    char open = rest.data[0];
    bool is_query =
        is_digit(char_at(rest, 1)) && char_at(rest, 2) == ' ' && is_letter(char_at(rest, 3));
    if (is_query || after_word || !(open == '"' || open == '`' || open == '\'')) return 0;
    for (size_t at = 1; at < MIN(rest.size, LONGEST_QUOTE) && rest.data[at] != '\n'; at++) {
        bool closes = rest.data[at] == open || (open == '`' && rest.data[at] == '\'');
        if (closes && (at > 1 || char_at(rest, 2) != open)) return at + 1;
    }
    return 0;
}

static Token take_sign(Str *rest) {
    if (str_starts(*rest, "==")) take(rest, 1);
    for (Relation relation = 0; relation <= RELATION_GREATER; relation++)
        if (accept(rest, RELATION_PHRASES[relation].sign))
            return (Token){.kind = TOKEN_RELATION, .relation = relation};
    if (accept(rest, ". . .") || accept(rest, "..")) {
        while (accept(rest, ".")) continue;
        return (Token){.kind = TOKEN_ELLIPSIS};
    }
    take(rest, str_starts(*rest, "--") ? 2 : 1);
    return (Token){.kind = TOKEN_MARK};
}

Tokens tokens_read(Arena *arena, Str plain, Spelling spelling) {
    Tokens tokens = {0};
    for (Str rest = plain; str_skip_space(rest).size;) {
        Str gap = take(&rest, rest.size - str_skip_space(rest).size);

        const Token *previous = token_at(tokens, tokens.count - 1);
        Str start = rest;
        size_t quote = quote_size(rest, !gap.size && previous->name.base);
        Token token = {.kind = TOKEN_QUOTED};
        if (quote)
            take(&rest, quote);
        else if (is_digit(rest.data[0]))
            token = take_number(arena, &rest, previous, spelling);
        else if (is_letter(rest.data[0]) || (unsigned char)rest.data[0] > 0x7f)
            token = take_word(arena, &rest);
        else
            token = take_sign(&rest);

        token.text = str_slice(start, quote > 0, start.size - rest.size - (quote > 0));
        token.spaced = gap.size > 0;
        token.starts_line = !tokens.count || str_contains(gap, "\n");
        token.starts_paragraph = str_count(gap, '\n') > 1;
        PUSH(arena, &tokens, token);
    }
    return tokens;
}

const Token *token_at(Tokens tokens, size_t at) {
    static const Token END = {.kind = TOKEN_END, .spaced = true, .starts_line = true};
    return at < tokens.count ? &tokens.items[at] : &END;
}

bool token_is_mark(const Token *token, const char *marks) {
    return token->kind == TOKEN_MARK && token->text.size == 1 && token->text.data[0] &&
           strchr(marks, token->text.data[0]);
}

bool token_is_cue(const Token *token, Cues cues) {
    return token->kind == TOKEN_CUE && (cues & token->cue);
}

Symbols tokens_spell(Arena *arena, Tokens tokens, const char *slots) {
    Symbols symbols = {0};
    for (size_t at = 0; at < tokens.count; at++) {
        bool spaced = tokens.items[at].spaced, is_slot = slots && slots[at] != SLOT_TEXT;
        for (Str rest = is_slot ? (Str){slots + at, 1} : tokens.items[at].text; rest.size;) {
            int32_t code = unicode_next(&rest);
            if (!is_space(code))
                PUSH(arena, &symbols,
                     symbol_after(symbols, spaced, is_slot ? code : lower_case(code), at));
            spaced = is_space(code);
        }
    }
    return symbols;
}

bool subscript_is_index(const char *subscript) {
    return (subscript[0] == 'i' || subscript[0] == 'j') && !is_letter(subscript[1]);
}

/* ---- Tells the names of values from the words around them. */

enum { MOST_NAMES = 200 }; /* far more than any statement has; it keeps the work linear */

/* Words that stand next to a comparison without being part of it. */
static const char NEVER_NAMES[] = "of by as on be it at so th the for with that where min max len";
/* After "a", these show that it is no article. */
static const char AFTER_NAMES[] = "of has have will must does denotes denoting contains describes "
                                  "which where such satisfying with";

static bool is_foreign_word(const Token *token) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_CUE) &&
           !is_letter(token->text.data[0]);
}

static bool is_formula_sign(const Token *token) {
    return token->kind == TOKEN_RELATION || token_is_mark(token, ",+-*/|()[]");
}

/* "0 <= low, high <= 9", but not "where n <= 9" or "a length <= 9". */
static bool is_compared(Tokens tokens, size_t at, bool in_chain) {
    const Token *token = &tokens.items[at];
    const Token *before = token_at(tokens, at - 1), *after = token_at(tokens, at + 1);
    bool is_call = token_is_mark(after, "(") && !after->spaced && token->kind == TOKEN_CUE;
    if (is_call || (!in_chain && after->kind != TOKEN_RELATION)) return false;
    bool looks_like_name =
        token->text.size <= 2 || to_lower(token->text.data[1]) != token->text.data[1];
    if (token->kind == TOKEN_WORD && looks_like_name) return true;
    bool starts = token->starts_line || is_formula_sign(before);
    bool ends = after->starts_line || is_formula_sign(after);
    return starts && ends && (token->kind == TOKEN_WORD || in_chain);
}

void names_collect(Arena *arena, Tokens tokens, Words *names) {
    bool in_chain = false;
    for (size_t at = 0; at < tokens.count && names->count < MOST_NAMES; at++) {
        const Token *token = &tokens.items[at];
        in_chain = token->kind == TOKEN_RELATION || (in_chain && !token->starts_line);
        bool is_used_as_name = token->name.base && is_compared(tokens, at, in_chain) &&
                               !str_has_word(str(NEVER_NAMES), token->name.base);
        if (token->kind == TOKEN_NAME || is_used_as_name) {
            words_add_new(arena, names, token->name.base);
        } else if (token->kind != TOKEN_RELATION && token->kind != TOKEN_NUMBER &&
                   !token_is_mark(token, ",+-*/[")) {
            in_chain = false;
        }
    }
}

static bool is_english_word(Arena *arena, Tokens tokens, size_t at) {
    const Token *token = &tokens.items[at], *next = token_at(tokens, at + 1);
    const Token *before = token_at(tokens, at - 1);
    if (token_is_mark(before, "'") && !token->spaced) return true; /* the s of "it's" */
    if (str_is(token->text, "e") || str_is(token->text, "g"))      /* i.e. and e.g. */
        return (token_is_mark(before, ".") && !token->spaced) ||
               str_is(token_at(tokens, at + 2)->text, "g");
    if (!str_has_word(STR("a A I"), token->name.base) || next->starts_line || is_foreign_word(next))
        return false;
    if (next->kind == TOKEN_NUMBER || next->kind == TOKEN_QUOTED) return true;
    if (next->kind == TOKEN_CUE)
        return !token_is_cue(next, CUE_IS | CUE_AND | CUE_OR | CUE_TO | CUE_CONSISTS);
    return next->kind == TOKEN_WORD && next->text.size > 1 &&
           !str_has_word(str(AFTER_NAMES), str_copy(arena, next->text));
}

void names_mark(Arena *arena, Tokens tokens, Words names) {
    for (size_t at = 0; at < tokens.count; at++) {
        Token *token = &tokens.items[at];
        if (!token->name.base || token->kind == TOKEN_NAME) continue;
        bool is_name = token->text.size == 1 ? !is_english_word(arena, tokens, at)
                                             : words_contain(names, token->name.base);
        if (is_name) token->kind = TOKEN_NAME;
    }
}

const char *name_key(Arena *arena, const Name *name) {
    const char *key = name->base;
    for (size_t i = 0; i < name->subscripts.count; i++)
        if (!subscript_is_index(name->subscripts.items[i]))
            key = str_format(arena, "%s%s", key, name->subscripts.items[i]);
    return key;
}

bool name_is_indexed(const Name *name) {
    for (size_t i = 0; i < name->subscripts.count; i++)
        if (subscript_is_index(name->subscripts.items[i])) return true;
    return false;
}

bool name_is_place(const Name *name) {
    return name->base && !name->subscripts.count && subscript_is_index(name->base);
}
