/* Reads an example as it is copied from a statement: its headings, names and values. */
#include "function/example.h"

#include <string.h>

#include "base/error.h"

static const char *const headings[][2] = {
    [HEADING_INPUT] = {"Input", "输入"},
    [HEADING_OUTPUT] = {"Output", "输出"},
    [HEADING_EXPLANATION] = {"Explanation", "解释"},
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
    else if (!take(&after, headings[heading][1]))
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
