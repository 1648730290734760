/* Tests the comparison of outputs as values. */
#include "function/compare_values.h"

#include "base/str.h"
#include "tests/unit/check.h"

static const Comparison plain = {.rule = &compare_values};
static const Comparison folded = {.rule = &compare_values, .ignore_case = true};
static const Comparison tolerant = {.rule = &compare_values,
                                    .tolerant = true,
                                    .absolute_tolerance = 1e-5,
                                    .relative_tolerance = 1e-5};

static Difference compare(const Comparison *comparison, const char *answer, const char *output) {
    Str expected = str(answer), actual = str(output);
    return compare_streams(comparison, stream_of(&expected), stream_of(&actual));
}

static bool accepts(const Comparison *comparison, const char *answer, const char *output) {
    return compare(comparison, answer, output).verdict == VERDICT_ACCEPTED;
}

TEST(compare_values_goes_by_value) {
    static const struct {
        const Comparison *comparison;
        const char *answer, *output;
        bool accepted;
    } rows[] = {
        {&plain, "[1, 2]", "[1,2]\n", true},
        {&plain, "[[1],\n [2]]", "([1], [2])", true},
        {&plain, "Output: 8\nExplanation: it is so", "8", true},
        {&plain, "2.00000", "2", true},
        {&plain, "[120, 0.05, -0.0]", "[1.2e2, 5E-2, 0]", true},
        {&plain, "[true,false,null]", "[True, False, None]", true},
        {&plain, "\"it's \\u00e9\\/\"", "'it\\'s é/'", true},
        {&plain, "[1,2]", "[2,1]", false},
        {&plain, "[1,2]", "[1,2,3]", false},
        {&plain, "[[1],[2]]", "[[1,2]]", false},
        {&plain, "[12]", "[1 2]", false},
        {&plain, "[]", "", false},
        {&plain, "", "0", false},
        {&plain, "[1,2]", "[1,2", false},
        {&plain, "1", "1 1", false},
        {&plain, "1\n2", "1", false},
        {&plain, "a: 1", "a:  1", true},
        {&plain, "a: 1", "a: 2", false},
        {&plain, "123456789012345678901", "123456789012345678902", false},
        {&plain, "1", "-1", false},
        {&plain, "1", "10", false},
        {&plain, "0", ".", false},
        {&plain, "1", "true", false},
        {&plain, "1", "\"1\"", false},
        {&plain, "\"1.0\"", "\"1\"", false},
        {&plain, "\"a b\"", "\"a  b\"", false},
        {&plain, "\"a\"", "\"a", false},
        {&plain, "\"a\"", "\"A\"", false},
        {&plain, "\"\xFE\"", "\"\xFF\"", false},
        {&plain, "9007199254740993", "9007199254740992.0", false},
        {&plain, "0.33333", "0.33334", false},
        {&folded, "[\"a\",TRUE]", "[\"A\",true]", true},
        {&tolerant, "[0.33333]", "[0.33334]", true},
        {&tolerant, "0.33333", "0.33335", false},
        {&tolerant, "1000000", "1000001.0", true},
        {&tolerant, "1000000", "1000001", false},
        {&tolerant, "nan", "nan", false},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_THAT(accepts(rows[i].comparison, rows[i].answer, rows[i].output) == rows[i].accepted,
                   "%s against %s", rows[i].answer, rows[i].output);
}

TEST(compare_values_locates_the_difference) {
    Difference found = compare(&plain, "[1, 22, 3]", "[1,23,3]");
    CHECK(found.verdict == VERDICT_WRONG_ANSWER);
    CHECK(found.answer_offset == 4 && found.output_offset == 3);
    found = compare(&plain, "\"\\u0061bc\"", "\"abd\"");
    CHECK(found.answer_offset == 8 && found.output_offset == 3);
}

TEST(compare_values_sees_one_changed_digit_in_a_long_text) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        uint64_t state = seed;
        Buffer compact = {.arena = arena}, spaced = {.arena = arena};
        buffer_byte(&compact, '[');
        buffer_byte(&spaced, '[');
        while (compact.size < 3 * (size_t)SCANNER_WINDOW) {
            Buffer digits = {.arena = arena};
            buffer_repeat(&digits, "7", 1 + check_random(&state, seed % 2 ? 9 : 9000));
            const char *quote = check_random(&state, 2) ? "\"" : "";
            buffer_format(&compact, "%s%s%s,", quote, digits.data, quote);
            buffer_format(&spaced, "%s%s%s , ", quote, digits.data, quote);
        }
        buffer_text(&compact, "0]");
        buffer_text(&spaced, "0]");
        CHECK_THAT(accepts(&plain, spaced.data, compact.data), "seed %d", (int)seed);
        size_t at = check_random(&state, compact.size - 2);
        while (at && compact.data[at] != '7') at--;
        compact.data[at] = '8';
        CHECK_THAT(!accepts(&plain, spaced.data, compact.data), "seed %d", (int)seed);
    }
}
