/* Tests the reader of values, and of examples as they are copied from a statement. */
#include "function/value.h"

#include "tests/unit/check.h"

/* Each argument as `name=JSON;`, or else the error. */
static const char *reread(Arena *arena, const char *input) {
    Arguments arguments;
    Error error;
    if (!example_read_arguments(arena, str(input), &arguments, &error))
        return str_copy(arena, str(error.message));
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < arguments.count; i++) {
        buffer_format(&text, "%.*s=", STR_ARGS(arguments.items[i].name));
        value_write(&text, arguments.items[i].value);
        buffer_byte(&text, ';');
    }
    return buffer_str(&text).data;
}

TEST(example_is_read_as_people_copy_it) {
    static const char *const rows[][2] = {
        {"[1,2]\n3\n", "=[1,2];=3;"},
        {"Input: nums = [ 1, -2 ], k = +03", "nums=[1,-2];k=3;"},
        {"Input\nnums =\n[]\nk =\n-0\n\n&nbsp;\n", "nums=[];k=0;"},
        {"输入：s = 'a', t = [(1, None), True]", "s=\"a\";t=[[1,null],true];"},
        {"input = \"a = b\"", "input=\"a = b\";"},
        {"a\xC2\xA0=\xC2\xA0.5 b = 1e3", "a=0.5;b=1e3;"},
        {"[[[[\"]\"]]], [_]]", "=[[[[\"]\"]]],[_]];"},
        {"'it\\'s \"\\u00e9\\/\\r'", "=\"it's \\\"é/\\u000d\";"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) CHECK_TEXT(reread(arena, rows[i][0]), rows[i][1]);
}

TEST(example_says_where_it_is_malformed) {
    static const char *const rows[][2] = {
        {"a = [1 2]", "line 1, column 8: expected `,` or `]` for a, found `2"},
        {"[1,]", "column 4: expected a value"},
        {"k =\n", "line 1, column 4: expected a value for k, found the end"},
        {"\"é\n", "line 1, column 3: expected a closing quote"},
        {"\"\\q\"", "column 2: expected an escape"},
        {"\"\xFF\"", "expected UTF-8 text"},
        {"[1]\nOutput: 3", "line 2, column 1: found the answer after the arguments"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) CHECK_CONTAINS(reread(arena, rows[i][0]), rows[i][1]);
    Buffer deep = {.arena = arena};
    buffer_repeat(&deep, "[", 100000);
    CHECK_CONTAINS(reread(arena, deep.data), "fewer lists inside each other");
}

TEST(value_lists_are_walked_in_order) {
    Str rest = STR(" [7, 2.5, \"a\\nb\", [], null, false, x] tail");
    Value list;
    const char *wanted;
    if (!CHECK(value_take(&rest, &list, &wanted))) return;
    CHECK(str_is(rest, " tail"));
    static const ValueKind kinds[] = {VALUE_INTEGER, VALUE_REAL, VALUE_STRING, VALUE_LIST,
                                      VALUE_NULL,    VALUE_BOOL, VALUE_WORD};
    Values items = value_items(arena, list);
    if (!CHECK(items.count == COUNT(kinds))) return;
    for (size_t i = 0; i < items.count; i++) CHECK(items.items[i].kind == kinds[i]);
    CHECK_TEXT(value_string(arena, items.items[2]).data, "a\nb");
}
