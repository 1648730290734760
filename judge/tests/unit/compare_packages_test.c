/* The ICPC default validator and the standard testlib checkers. */
#include "compare/compare.h"
#include "tests/unit/check.h"

/* `rule` is a testlib checker's name, or else flags for the default validator. */
static Difference compare(Arena *arena, const char *rule, Str answer, Str output) {
    Comparison comparison;
    Error error;
    CHECK(compare_testlib_configure(str(rule), &comparison) ||
          compare_icpc_configure(words_split(arena, str(rule)), true, &comparison, &error));
    return compare_streams(&comparison, stream_of(&answer), stream_of(&output));
}

TEST(package_comparisons_give_their_judges_verdicts) {
    static const char *const rows[][4] = {
        {"", "Yes 3\n", "\n yES\v3", "AC"},
        {"", "3\n", "3.0\n", "WA"},
        {"", "3\n", "3 3\n", "WA"},
        {"", "3 3\n", "3\n", "WA"},
        {"case_sensitive", "Yes\n", "yes\n", "WA"},
        {"space_change_sensitive", "a  b\n", "A  b\n", "AC"},
        {"space_change_sensitive", "a b\n", "a b", "WA"},
        {"space_change_sensitive", "a b\n", "a\tb\n", "WA"},
        {"float_absolute_tolerance 0.25", "200 x", "2.0025e2 X", "AC"},
        {"float_absolute_tolerance 0.25", "200", "200.26", "WA"},
        {"float_relative_tolerance 0.25", "-8", "-10", "AC"},
        {"float_relative_tolerance 0.25", "0", "0.01", "WA"},
        {"float_tolerance 0.25", "0 8", "0.25 10", "AC"},
        {"float_tolerance 0.25", "16", "0x10", "WA"},
        {"float_tolerance 0.25", "nan inf", "NaN INF", "AC"},
        {"float_tolerance 0.25", "3", "nan", "WA"},
        {"wcmp", "a b\n",
         "\xef\xbb\xbf"
         "a\r\nb",
         "AC"},
        {"wcmp", "a b\n", "a B\n", "WA"},
        {"wcmp", "a\n", "a b\n", "WA"},
        {"lcmp", "a b\nc\n", " a  b \r\nc\n\n", "AC"},
        {"lcmp", "a b\n", "a\nb\n", "WA"},
        {"lcmp", "a\n", "a\nb\n", "PE"},
        {"fcmp", "a b\n\n\n", "a b\r\n", "AC"},
        {"fcmp", "a\n", "a \n", "WA"},
        {"ncmp", "0 -9223372036854775808", "0\n-9223372036854775808\n", "AC"},
        {"ncmp", "7", "07", "PE"},
        {"ncmp", "7", "7 8", "WA"},
        {"ncmp", "7", "7 x", "PE"},
        {"ncmp", "x", "x", "JE"},
        {"rcmp4", "0 -1000", "1e-4 -1000.1", "AC"},
        {"rcmp6", "0", "1e-4", "WA"},
        {"rcmp9", "1", "1.000000002", "WA"},
        {"rcmp9", "1 2", "1", "PE"},
        {"rcmp9", "1", "1 2", "PE"},
        {"yesno", "NO", "no", "AC"},
        {"yesno", "NO", "n", "PE"},
        {"yesno", "maybe", "no", "JE"},
        {"nyesno", "NO YES", "no", "WA"},
        {"nyesno", "NO YES", "no no", "WA"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *got =
            verdict_code(compare(arena, rows[i][0], str(rows[i][1]), str(rows[i][2])).verdict);
        CHECK_THAT(str_is(str(got), rows[i][3]), "row %zu (%s): got %s", i, rows[i][0], got);
    }
}

TEST(package_comparisons_find_one_changed_byte_in_long_texts) {
    static const char *const rules[] = {"", "space_change_sensitive", "wcmp", "lcmp", "fcmp"};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        uint64_t state = seed;
        Buffer text = {.arena = arena};
        while (text.size < 3 * (size_t)SCANNER_WINDOW) {
            buffer_repeat(&text, "a",
                          SCANNER_LOOKAHEAD * check_random(&state, 3) + check_random(&state, 2));
            buffer_text(&text, check_random(&state, 2) ? " " : "\r\n");
        }
        Str answer = buffer_str(&text);
        char *changed = str_copy(arena, answer);
        size_t at = check_random(&state, answer.size - 2);
        changed[at] = 'b';
        for (size_t i = 0; i < COUNT(rules); i++) {
            Difference same = compare(arena, rules[i], answer, answer);
            Difference other = compare(arena, rules[i], answer, str(changed));
            CHECK_THAT(same.verdict == VERDICT_ACCEPTED && other.verdict == VERDICT_WRONG_ANSWER &&
                           other.output_offset <= (int64_t)at,
                       "seed %d, rule %zu", (int)seed, i);
        }
    }
}

TEST(default_validator_refuses_bad_flags) {
    static const char *const rows[][2] = {
        {"ignore_case", "no flag \"ignore_case\""},
        {"float_tolerance", "needs a number"},
        {"float_tolerance tiny", "needs a number"},
        {"float_tolerance 1 float_relative_tolerance 2", "give each once"},
    };
    Comparison comparison;
    Error error;
    for (size_t i = 0; i < COUNT(rows); i++)
        if (CHECK(!compare_icpc_configure(words_split(arena, str(rows[i][0])), true, &comparison,
                                          &error)))
            CHECK_CONTAINS(error.message, rows[i][1]);
    CHECK(compare_icpc_configure(words_split(arena, str(rows[3][0])), false, &comparison, &error) &&
          comparison.absolute_tolerance == 1 && comparison.relative_tolerance == 2);
    CHECK(!compare_testlib_configure(STR("hcmp"), &comparison));
}
