/* Tests the JSON reader. */
#include "parse/json.h"

#include "base/str.h"
#include "model/limits.h"
#include "tests/unit/check.h"

TEST(json_reads_every_kind) {
    const Json *root;
    Error error;
    Str text = STR("\xEF\xBB\xBF {\"a\": [1, -2.5e1, true, false, null, {}], \"s\": \"old\",\r\n"
                   "\"s\": \"\\\"\\\\\\/\\n\\u00e9\\uD83D\\ude00\\ud800\\u0000é\"} ");
    if (!CHECK(json_parse(arena, text, &root, &error))) return;
    const Json *list = json_member(root, "a");
    if (!CHECK(list && list->kind == JSON_ARRAY && list->count == 6)) return;
    CHECK(json_number(&list->items[0], 0) == 1 && json_number(&list->items[1], 0) == -25);
    CHECK(json_is_true(&list->items[2]) && !json_is_true(&list->items[3]));
    CHECK(list->items[4].kind == JSON_NULL && list->items[5].kind == JSON_OBJECT);
    CHECK(str_equal(json_string(json_member(root, "s")), STR("\"\\/\né😀\xEF\xBF\xBD\0é")));

    CHECK(!json_member(json_member(root, "missing"), "a") && !json_member(list, ""));
    CHECK(!json_string(list).size && json_number(list, 7) == 7 && !json_is_true(NULL));
}

TEST(json_says_where_it_is_wrong) {
    static const char *const rows[][2] = {
        {"", "line 1, column 1: expected a value, found the end"},
        {"[1,]", "line 1, column 4: expected a value, found `]`"},
        {"{\"é\"\n 1}", "line 2, column 2: expected `:`, found `1`"},
        {"{a: 1}", "column 2: expected a string, found `a:`"},
        {"[1 2]", "column 4: expected `,` or `]`"},
        {"01", "expected a value"},
        {"1.", "expected a value"},
        {"1e999", "a number that fits a double"},
        {"\"a\\x\"", "column 3: expected an escape"},
        {"\"\\u12\"", "expected an escape"},
        {"\"a\nb\"", "column 3: expected a closing quote"},
        {"\"a\\", "expected an escape"},
        {"truex", "column 5: expected the end"},
        {"[\xC2\xA0]", "found a non-breaking space (U+00A0)"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const Json *root;
        Error error;
        if (CHECK_THAT(!json_parse(arena, str(rows[i][0]), &root, &error), "%s", rows[i][0]))
            CHECK_CONTAINS(error.message, rows[i][1]);
    }
}

TEST(json_bounds_depth_and_count) {
    const Json *root;
    Error error;
    for (size_t depth = DEEPEST_NESTING; depth <= DEEPEST_NESTING + 1; depth++) {
        Buffer deep = {.arena = arena};
        buffer_repeat(&deep, "[", depth);
        buffer_repeat(&deep, "]", depth);
        CHECK(json_parse(arena, buffer_str(&deep), &root, &error) == (depth == DEEPEST_NESTING));
    }
    CHECK_CONTAINS(error.message, "nested more than 64 deep");

    Buffer wide = {.arena = arena};
    buffer_byte(&wide, '[');
    buffer_repeat(&wide, "null,", MOST_JSON_VALUES);
    CHECK(!json_parse(arena, buffer_str(&wide), &root, &error));
    CHECK_CONTAINS(error.message, "more than 1000000 values");
}

/* Writes nested arrays of the numbers from `*next` on. */
static void write_random(Buffer *out, uint64_t *state, int depth, int *next) {
    buffer_repeat(out, " ", check_random(state, 2));
    if (depth && (depth > 4 || check_random(state, 2))) {
        buffer_format(out, "%d", (*next)++);
        return;
    }
    buffer_byte(out, '[');
    for (size_t left = check_random(state, 5); left > 0; left--) {
        write_random(out, state, depth + 1, next);
        if (left > 1) buffer_byte(out, ',');
    }
    buffer_byte(out, ']');
}

static bool counts_up(const Json *value, int *next) {
    if (value->kind == JSON_NUMBER) return value->number == (*next)++;
    for (size_t i = 0; i < value->count; i++)
        if (!counts_up(&value->items[i], next)) return false;
    return true;
}

TEST(json_keeps_order_and_refuses_every_truncation) {
    for (uint64_t seed = 1; seed <= 300; seed++) {
        uint64_t state = seed;
        Buffer text = {.arena = arena};
        int written = 0, read = 0;
        write_random(&text, &state, 0, &written);
        const Json *root;
        Error error;
        CHECK_THAT(json_parse(arena, buffer_str(&text), &root, &error) && counts_up(root, &read) &&
                       read == written,
                   "seed %d", (int)seed);
        Str cut = {text.data, check_random(&state, text.size)};
        CHECK_THAT(!json_parse(arena, cut, &root, &error), "seed %d", (int)seed);
    }
}
