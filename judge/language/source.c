/* What we need to know about source text, found without compiling it. */
#include "language/source.h"

#include <string.h>

#include "base/bounds.h"

enum { LONGEST_RAW_DELIMITER = 16 };

bool source_is_word_byte(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80);
}

/* The offset just past the first `ending` at or after `from`, or the end of the text. */
static size_t past(Str text, size_t from, const char *ending) {
    size_t found = str_find(str_skip(text, from), ending);
    return found == NOT_FOUND ? text.size : from + found + strlen(ending);
}

/* The end of the string or character that opens at `at`; `at` itself if none does. */
static size_t literal_end(Str text, size_t at) {
    char quote = text.data[at], before = (char)(at ? text.data[at - 1] : ' ');
    Str rest = str_skip(text, at + 1);
    if ((quote != '"' && quote != '\'') || (quote == '\'' && is_digit(before))) return at;
    if (quote == '"' && str_starts(rest, "\"\"\n")) return past(text, at + 3, "\"\"\"");
    size_t open = str_find(str_slice(rest, 0, LONGEST_RAW_DELIMITER + 1), "(");
    if (quote == '"' && before == 'R' && open != NOT_FOUND) {
        char ending[LONGEST_RAW_DELIMITER + 3] = ")";
        memcpy(ending + 1, rest.data, open);
        ending[open + 1] = '"';
        return past(text, at + 1, ending);
    }
    size_t end = at + 1;
    while (end < text.size && text.data[end] != quote && text.data[end] != '\n')
        end += text.data[end] == '\\' ? 2 : 1;
    return MIN(end + 1, text.size);
}

static void blank(char *text, size_t from, size_t to) {
    for (size_t i = from; i < to; i++)
        if (text[i] != '\n') text[i] = ' ';
}

Str source_mask(Arena *arena, Str text) {
    char *masked = str_copy(arena, text);
    if (str_starts(text, "\xEF\xBB\xBF")) blank(masked, 0, 3);
    for (size_t at = 0, end; at < text.size; at = MAX(end, at + 1)) {
        Str rest = str_skip(text, at);
        if (rest.data[0] == '/' && (str_starts(rest, "//") || str_starts(rest, "/*"))) {
            end = past(text, at + 2, rest.data[1] == '/' ? "\n" : "*/");
            while (end < text.size && str_ends(str_slice(text, at, end), "\\\n"))
                end = past(text, end, "\n");
            blank(masked, at, end);
        } else if ((end = literal_end(text, at)) > at) {
            blank(masked, at + 1, end - 1);
        }
    }
    return (Str){masked, text.size};
}

static size_t python_string_size(Str text) {
    size_t quotes = str_starts(text, "\"\"\"") || str_starts(text, "'''") ? 3 : 1;
    for (size_t at = quotes; at < text.size; at += text.data[at] == '\\' ? 2 : 1) {
        if (str_equal(str_slice(text, at, at + quotes), str_slice(text, 0, quotes)))
            return at + quotes;
        if (quotes == 1 && text.data[at] == '\n') return at;
    }
    return text.size;
}

Str source_mask_python(Arena *arena, Str text) {
    char *code = str_copy(arena, text);
    size_t depth = 0;
    for (size_t at = 0, size; at < text.size; at += MAX(size, 1)) {
        Str rest = str_skip(text, at);
        char c = rest.data[0];
        bool is_string = c == '"' || c == '\'';
        size = is_string ? python_string_size(rest) : c == '\n' && depth;
        if (c == '#' || c == '\\') size = str_before(rest, "\n").size + (c == '\\');
        if (at == 0 && str_starts(rest, "\xEF\xBB\xBF")) size = 3;
        if (c == '(' || c == '[' || c == '{') depth++;
        if ((c == ')' || c == ']' || c == '}') && depth) depth--;
        memset(code + at, ' ', MIN(size, rest.size));
        if (is_string) code[at] = code[at + size - 1] = c;
    }
    return (Str){code, text.size};
}

bool source_next_statement(Str *code, Str *statement) {
    size_t size = 0;
    while (size < code->size && !strchr("\n;:", code->data[size])) size++;
    *statement = str_slice(*code, 0, size);
    *code = str_skip(*code, size + 1);
    return size || code->size;
}

size_t source_find_word(Str text, const char *word, size_t from) {
    for (size_t found; (found = str_find(str_skip(text, from), word)) != NOT_FOUND;) {
        size_t at = from + found;
        from = at + strlen(word);
        if ((at == 0 || !source_is_word_byte(text.data[at - 1])) &&
            (from == text.size || !source_is_word_byte(text.data[from])))
            return at;
    }
    return NOT_FOUND;
}

size_t source_find_call(Str masked, const char *name) {
    size_t at = source_find_word(masked, name, 0);
    while (at != NOT_FOUND && !str_starts(str_skip_space(str_skip(masked, at + strlen(name))), "("))
        at = source_find_word(masked, name, at + 1);
    return at;
}

Str source_take_token(Str *rest) {
    *rest = str_skip_space(*rest);
    size_t size = 0;
    while (size < rest->size && source_is_word_byte(rest->data[size])) size++;
    Str token = str_slice(*rest, 0, MAX(size, 1));
    *rest = str_skip(*rest, token.size);
    return token;
}

/* An #if that is open, and the first include that lies in its present branch. */
typedef struct {
    size_t first_include;
    bool guard;
} Branch;

/* `rest` follows the file's first directive, `#ifndef name`. */
static bool opens_guard(Str name, Str rest) {
    return source_take_if(&rest, "#") && source_take_if(&rest, "define") &&
           str_equal(source_take_token(&rest), name);
}

static Include read_include(Arena *arena, Str text, size_t from, size_t name_at, Str line) {
    Str open = source_take_token(&line);
    bool quoted = str_is(open, "\"");
    size_t size = str_find(line, quoted ? "\"" : ">");
    if ((!quoted && !str_is(open, "<")) || size == NOT_FOUND)
        return (Include){INCLUDE_COMPUTED, "", from, name_at, 0};
    size_t start = name_at + 1;
    return (Include){quoted ? INCLUDE_QUOTED : INCLUDE_ANGLED,
                     str_copy(arena, str_slice(text, start, start + size)), from, start + size + 1,
                     0};
}

Includes source_c_includes(Arena *arena, Str text) {
    Includes includes = {0};
    Branch open[DEEPEST_NESTING];
    size_t depth = 0;
    Str code = source_mask(arena, text), rest = code, line;
    for (bool first = true; str_next_line(&rest, &line);) {
        Str hash = source_take_token(&line), directive = source_take_token(&line);
        if (!str_is(hash, "#")) continue;
        size_t at = (size_t)(hash.data - code.data);
        bool ends = str_is(directive, "endif"), turns = str_starts(directive, "el");
        if ((ends || turns) && depth > 0 && --depth < COUNT(open) && !open[depth].guard)
            for (size_t i = open[depth].first_include; i < includes.count; i++)
                if (!includes.items[i].branch_end) includes.items[i].branch_end = at;
        if ((turns || str_starts(directive, "if")) && depth++ < COUNT(open))
            open[depth - 1] =
                (Branch){includes.count, first && str_is(directive, "ifndef") &&
                                             opens_guard(source_take_token(&line), rest)};
        if (str_starts(directive, "include") || str_is(directive, "embed"))
            PUSH(arena, &includes,
                 read_include(arena, text, at, (size_t)(str_skip_space(line).data - code.data),
                              line));
        first = false;
    }
    return includes;
}

bool source_take_if(Str *rest, const char *token) {
    Str after = *rest;
    if (!str_is(source_take_token(&after), token)) return false;
    *rest = after;
    return true;
}

bool source_is_name(Str token) {
    return token.size && (is_letter(token.data[0]) || token.data[0] == '_');
}

Str source_last_token(Str text) {
    Str last = {0};
    for (Str token; (token = source_take_token(&text)).size;) last = token;
    return last;
}

bool source_has_word(Str text, const char *word) {
    return source_find_word(text, word, 0) != NOT_FOUND;
}
