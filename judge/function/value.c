/* Reads values and examples as a statement writes them, and writes values as compact JSON. */
#include "function/value.h"

#include <string.h>

#include "base/bounds.h"
#include "base/unicode.h"
#include "parse/yaml.h"

/* The punctuation that `c` stands for, or 0. */
static int punctuation_of(int c) {
    if (c == '(' || c == '{') return '[';
    if (c == ')' || c == '}') return ']';
    return c == '[' || c == ']' || c == ',' || c == ':' ? c : 0;
}

/* The size of the blank that `text` starts with, or 0. */
static size_t blank_size(Str text) {
    if (!text.size) return 0;
    if (text.data[0] == '&' && str_starts(text, "&nbsp;")) return sizeof "&nbsp;" - 1;
    if (text.data[0] == '\xC2' && str_starts(text, "\xC2\xA0")) return 2;
    return is_space(text.data[0]);
}

Str value_skip_blanks(Str text) {
    for (size_t size; (size = blank_size(text));) text = str_skip(text, size);
    return text;
}

/* What `text` starts with, up to a blank or punctuation. */
static Str leading_word(Str text) {
    size_t size = 0;
    while (size < text.size && !punctuation_of(text.data[size]) &&
           !blank_size((Str){text.data + size, text.size - size}))
        size++;
    return (Str){text.data, size};
}

int32_t value_take_character(Str *rest) {
    if (str_starts(*rest, "\\'")) *rest = str_skip(*rest, 1);
    if (rest->data[0] != '\\') return unicode_next(rest);
    int32_t code = yaml_take_escape(rest);
    if (code == UNICODE_INVALID) *rest = str_skip(*rest, 1);
    return code;
}

/* Reading */

/* Skips blanks, and gives the next byte or 0. */
static int peek(Str *rest) {
    *rest = value_skip_blanks(*rest);
    return rest->size ? rest->data[0] : 0;
}

static bool take_punctuation(Str *rest, int punctuation) {
    if (punctuation_of(peek(rest)) != punctuation) return false;
    *rest = str_skip(*rest, 1);
    return true;
}

static bool is_integer(Str word) {
    size_t at = word.data[0] == '-' || word.data[0] == '+';
    if (at == word.size) return false;
    while (at < word.size && is_digit(word.data[at])) at++;
    return at == word.size;
}

static ValueKind kind_of_word(Str word) {
    double real;
    if (is_integer(word)) return VALUE_INTEGER;
    if (str_equal_folded(word, STR("null")) || str_equal_folded(word, STR("None")))
        return VALUE_NULL;
    if (str_equal_folded(word, STR("true")) || str_equal_folded(word, STR("false")))
        return VALUE_BOOL;
    return str_to_real(word, &real) ? VALUE_REAL : VALUE_WORD;
}

/* These three return what should stand at `rest`, or NULL if all is well. */

static const char *take_string(Str *rest) {
    char quote = rest->data[0];
    *rest = str_skip(*rest, 1);
    while (rest->size && rest->data[0] != quote && rest->data[0] != '\n') {
        Str after = *rest;
        if (value_take_character(&after) == UNICODE_INVALID)
            return rest->data[0] == '\\' ? "an escape such as \\\\ or \\n" : "UTF-8 text";
        *rest = after;
    }
    if (!rest->size || rest->data[0] != quote) return "a closing quote";
    *rest = str_skip(*rest, 1);
    return NULL;
}

static const char *take_value(Str *rest, ValueKind *kind, int depth);

static const char *take_list(Str *rest, int depth) {
    if (depth == DEEPEST_NESTING) return "fewer lists inside each other";
    *rest = str_skip(*rest, 1);
    for (bool first = true; !take_punctuation(rest, ']'); first = false) {
        if (!first && !take_punctuation(rest, ',')) return "`,` or `]`";
        ValueKind kind;
        const char *wanted = take_value(rest, &kind, depth + 1);
        if (wanted) return wanted;
    }
    return NULL;
}

static const char *take_value(Str *rest, ValueKind *kind, int depth) {
    int first = peek(rest);
    *kind = first == '"' || first == '\'' ? VALUE_STRING : VALUE_LIST;
    if (*kind == VALUE_STRING) return take_string(rest);
    if (punctuation_of(first) == '[') return take_list(rest, depth);
    Str word = leading_word(*rest);
    if (!word.size) return "a value";
    *kind = kind_of_word(word);
    *rest = str_skip(*rest, word.size);
    return NULL;
}

bool value_take(Str *rest, Value *value, const char **wanted) {
    peek(rest);
    Str start = *rest;
    *wanted = take_value(rest, &value->kind, 0);
    value->text = (Str){start.data, start.size - rest->size};
    return !*wanted;
}

/* What was read */

Str value_inside(Value list) {
    return str_slice(list.text, 1, list.text.size - 1);
}

bool value_next(Str *rest, Value *item) {
    const char *wanted;
    take_punctuation(rest, ',');
    return value_take(rest, item, &wanted);
}

Values value_items(Arena *arena, Value list) {
    Values items = {0};
    Value item;
    for (Str rest = value_inside(list); value_next(&rest, &item);) PUSH(arena, &items, item);
    return items;
}

Str value_string(Arena *arena, Value string) {
    Buffer bytes = {.arena = arena};
    for (Str rest = value_inside(string); rest.size;)
        unicode_append(&bytes, value_take_character(&rest));
    return buffer_str(&bytes);
}

/* Writing */

static void write_character(Buffer *out, int32_t code) {
    if (code == '"' || code == '\\')
        buffer_format(out, "\\%c", (char)code);
    else if (code == '\n' || code == '\t')
        buffer_text(out, code == '\n' ? "\\n" : "\\t");
    else if (code < ' ')
        buffer_format(out, "\\u%04x", (unsigned)code);
    else
        unicode_append(out, code);
}

void value_write_string(Buffer *out, Str bytes) {
    buffer_byte(out, '"');
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i] & 0x80)
            buffer_byte(out, bytes.data[i]);
        else
            write_character(out, bytes.data[i]);
    }
    buffer_byte(out, '"');
}

/* JSON has no plus sign and no leading zeros, and a digit on both sides of a point. */
static void write_number(Buffer *out, Str word) {
    Str rest = str_skip(word, word.data[0] == '-' || word.data[0] == '+');
    while (rest.size > 1 && rest.data[0] == '0' && is_digit(rest.data[1])) rest = str_skip(rest, 1);
    if (word.data[0] == '-' && !str_is(rest, "0")) buffer_byte(out, '-');
    if (rest.data[0] == '.') buffer_byte(out, '0');
    for (size_t i = 0; i < rest.size; i++) {
        bool digit_follows = i + 1 < rest.size && is_digit(rest.data[i + 1]);
        if (rest.data[i] == '.' && !digit_follows)
            buffer_text(out, ".0");
        else
            buffer_byte(out, rest.data[i]);
    }
}

static void write_quoted(Buffer *out, Value string) {
    buffer_byte(out, '"');
    for (Str rest = value_inside(string); rest.size;)
        write_character(out, value_take_character(&rest));
    buffer_byte(out, '"');
}

static void write_list(Buffer *out, Value list) {
    buffer_byte(out, '[');
    size_t start = out->size;
    Value item;
    for (Str rest = value_inside(list); value_next(&rest, &item);) {
        if (out->size > start) buffer_byte(out, ',');
        value_write(out, item);
    }
    buffer_byte(out, ']');
}

void value_write(Buffer *out, Value value) {
    switch (value.kind) {
    case VALUE_NULL: buffer_text(out, "null"); break;
    case VALUE_BOOL:
        buffer_text(out, to_lower(value.text.data[0]) == 't' ? "true" : "false");
        break;
    case VALUE_INTEGER:
    case VALUE_REAL: write_number(out, value.text); break;
    case VALUE_STRING: write_quoted(out, value); break;
    case VALUE_LIST: write_list(out, value); break;
    case VALUE_WORD: buffer_add(out, value.text); break;
    }
}

/* ----------------------------------------------------------------------------------------------
 * Reads an example as it is copied from a statement: its headings, names and values. */

static const char *const headings[][3] = {
    [HEADING_INPUT] = {"Input", "输入", "입력"},
    [HEADING_OUTPUT] = {"Output", "输出", "출력"},
    [HEADING_EXPLANATION] = {"Explanation", "解释", "설명"},
};

static bool take(Str *rest, const char *text) {
    if (!str_starts(*rest, text)) return false;
    *rest = str_skip(*rest, strlen(text));
    return true;
}

static Str leading_name(Str text) {
    size_t size = 0;
    while (size < text.size &&
           (is_letter(text.data[size]) || is_digit(text.data[size]) || text.data[size] == '_'))
        size++;
    return str_slice(text, 0, size);
}

bool example_take_heading(Str *rest, Heading heading) {
    Str after = value_skip_blanks(*rest);
    Str word = leading_name(after);
    if (str_equal_folded(word, str(headings[heading][0])))
        after = str_skip(after, word.size);
    else if (!take(&after, headings[heading][1]) && !take(&after, headings[heading][2]))
        return false;
    after = value_skip_blanks(after);
    if (str_starts(after, "=")) return false; /* an argument that is called `input` */
    if (!take(&after, ":")) take(&after, "：");
    *rest = value_skip_blanks(after);
    return true;
}

/* Takes `name =`, if it is there. */
static Str take_label(Str *rest) {
    Str name = leading_name(*rest);
    Str after = value_skip_blanks(str_skip(*rest, name.size));
    if (!name.size || !take(&after, "=")) return (Str){0};
    *rest = value_skip_blanks(after);
    return name;
}

/* After a failure, `rest` starts at the fault. */
static bool take_arguments(Arena *arena, Str *rest, Arguments *arguments, Error *error) {
    example_take_heading(rest, HEADING_INPUT);
    for (*rest = value_skip_blanks(*rest); rest->size; *rest = value_skip_blanks(*rest)) {
        Str after = *rest;
        if (example_take_heading(&after, HEADING_OUTPUT))
            return FAIL(error,
                        "found the answer after the arguments; it goes in a file of its own");
        Argument argument = {.name = take_label(rest)};
        const char *wanted;
        if (!value_take(rest, &argument.value, &wanted))
            return FAIL(error, "expected %s%s%.*s, found %s", wanted,
                        argument.name.size ? " for " : "", STR_ARGS(argument.name),
                        error_describe_start(arena, *rest));
        PUSH(arena, arguments, argument);
        *rest = value_skip_blanks(*rest);
        if (!take(rest, ",")) take(rest, "，");
    }
    return true;
}

bool example_read_arguments(Arena *arena, Str input, Arguments *arguments, Error *error) {
    Str rest = input;
    *arguments = (Arguments){0};
    if (take_arguments(arena, &rest, arguments, error)) return true;
    /* What is missing belongs at the end of the last line, not on the line after it. */
    size_t offset = input.size - rest.size;
    while (!rest.size && offset && is_space(input.data[offset - 1])) offset--;
    error_place_at(error, input, offset);
    return false;
}

bool example_is_afterword(Str text) {
    Str rest = value_skip_blanks(text);
    if (!rest.size || example_take_heading(&rest, HEADING_EXPLANATION)) return true;
    /* An explanation may lack its heading. It is words, on a new line. */
    Value value;
    const char *wanted;
    return str_contains(str_slice(text, 0, text.size - rest.size), "\n") &&
           value_take(&rest, &value, &wanted) && value.kind == VALUE_WORD;
}

bool example_read_answer(Arena *arena, Str answer, Value *value, Error *error) {
    Str rest = answer;
    const char *wanted;
    example_take_heading(&rest, HEADING_OUTPUT);
    if (value_take(&rest, value, &wanted)) {
        if (value->kind != VALUE_WORD && example_is_afterword(rest)) return true;
        wanted = value->kind == VALUE_WORD ? "a value" : "nothing after the value";
        rest = value->kind == VALUE_WORD ? value->text : value_skip_blanks(rest);
    }
    error_set(error, "expected %s, found %s", wanted, error_describe_start(arena, rest));
    error_place_at(error, answer, (size_t)(rest.data - answer.data));
    return false;
}

static bool is_list_of(Value list, ValueKind kind) {
    if (list.kind != VALUE_LIST) return false;
    size_t count = 0;
    Value item;
    for (Str rest = value_inside(list); value_next(&rest, &item); count++)
        if (item.kind != kind) return false;
    return count > 0;
}

bool example_lists_calls(Arguments arguments) {
    return arguments.count == 2 && is_list_of(arguments.items[0].value, VALUE_STRING) &&
           is_list_of(arguments.items[1].value, VALUE_LIST);
}

bool example_is_design(Arguments arguments) {
    if (!example_lists_calls(arguments)) return false;
    /* The first call is the constructor, and a class's name starts with a capital. */
    Value first;
    Str calls = value_inside(arguments.items[0].value);
    value_next(&calls, &first);
    return !arguments.items[0].name.size && first.text.data[1] >= 'A' && first.text.data[1] <= 'Z';
}
