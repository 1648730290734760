/* Tests what is made of Competitive Companion's payloads, short of writing it. */
#include "listen/companion.h"

#include "problem/conf.h"
#include "problem/workspace.h"
#include "tests/unit/check.h"

TEST(naming_goes_by_address_then_title) {
    static const char *const rows[][3] = {
        {"https://www.acmicpc.net/problem/1008", "A/B", "boj1008"},
        {"https://www.acmicpc.net/contest/problem/12/3", "", "boj12-3"},
        {"https://codeforces.com/problemset/problem/234/A?locale=en", "", "cf234a"},
        {"https://m1.codeforces.com/group/x/contest/7/problem/B2#top", "", "cf7b2"},
        {"https://atcoder.jp/contests/abc096/tasks/abc096_a", "", "abc096_a"},
        {"https://leetcode.com/problems/two-sum/description/", "", "two-sum"},
        {"https://notacmicpc.net/problem/1", "../A. Two  Sums!", "a-two-sums"},
        {"https://codeforces.net/problemset/problem/4/A", "", "cf4a"},
        {"http://Codeforc.es:80/contest/4/problem/A", "", "cf4a"},
        {"https://leetcode.cn/problems/two-sum/", "两数之和", "two-sum"},
        {"https://open.kattis.com/contests/x/problems/sum", "", "kattis-sum"},
        {"https://example.com/task/17", "두 수", "두-수"},
        {"https://example.com/contest/1", "C. Три числа — 3", "c-Три-числа-3"},
        {"https://example.com/task/17", "+?\xE2\x80\x8B\xFF", "task-17"},
        {"https://example.com/index.asp?main=task&id=42#7", "++", "index-asp"},
        {"https://atcoder.jp/contests/x/tasks/..", "..", "contests-x-tasks"},
        {"", "..", "problem"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_TEXT(companion_name_problem(arena, str(rows[i][0]), str(rows[i][1])).name,
                   rows[i][2]);
}

#define LIMITS "\"timeLimit\": 1500, \"memoryLimit\": 64"

TEST(companion_writes_the_settings) {
    ImportedProblem imported;
    Error error;
    Str payload = STR("{\"name\": \"A\\nraw = yes\\u001b\", " LIMITS ","
                      "\"url\": \"https://codeforces.com/contest/1/problem/A\","
                      "\"input\": {\"type\": \"file\", \"fileName\": \"in.txt\"},"
                      "\"output\": {\"type\": \"stdout\"},"
                      "\"tests\": [{\"input\": \"1\\r\\n2\", \"output\": \"\"}]}");
    if (!CHECK(companion_read(arena, payload, &imported, &error))) return;
    CHECK_TEXT(imported.conf.data, "format = 1\ntitle = A raw = yes\n"
                                   "url = https://codeforces.com/contest/1/problem/A\n"
                                   "site = codeforces\ntime_limit = 1500ms\nmemory_limit = 64MB\n"
                                   "input_file = in.txt\n");
    CHECK(imported.samples.count == 1 && str_is(imported.samples.items[0].input, "1\n2\n"));
    CHECK(imported.notes.count == 0);
}

TEST(companion_says_what_needs_attention) {
    static const char *const rows[][2] = {
        {LIMITS ", \"tests\": []", "no samples"},
        {LIMITS ", \"tests\": [{\"input\": \"\", \"output\": \"x 0.5\"}]", "set tolerance"},
        {LIMITS ", \"tests\": [], \"interactive\": true", "interactive"},
        {"\"timeLimit\": 1e300, \"tests\": []", "no usable time_limit"},
        {"\"memoryLimit\": -1, \"tests\": []", "no usable memory_limit"},
        {"\"input\": {\"type\": \"regex\"}, \"tests\": []", "set input_file"},
        {"\"output\": {\"type\": \"file\", \"fileName\": \"../x\"}, \"tests\": []", "output_file"},
        {"\"tests\": {}", "no list of \"tests\""},
        {"\"tests\": [{\"input\": [], \"output\": \"\"}]", "test 1 lacks"},
        {"\"name\": \" \", \"tests\": []", "no \"name\""},
        {"\"tests\": [", "not JSON: request:1: "},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        ImportedProblem imported;
        Error error;
        Str payload = str(str_format(arena, "{\"name\": \"a\", %s}", rows[i][0]));
        bool read = companion_read(arena, payload, &imported, &error);
        CHECK_CONTAINS(read ? words_join(arena, imported.notes, "\n") : error.message, rows[i][1]);
    }
}

TEST(companion_gives_a_sound_name_and_settings_for_any_strings) {
    static const char *const pieces[] = {
        "a",    "..", "/",   "\\n",     "\\r",
        " #",   "=",  "[x]", "\\u0001", "\\u00a0",
        "\xFF", "-",  " ",   "한",      "https://atcoder.jp/contests/x/tasks/"};
    for (uint64_t seed = 1; seed <= 500; seed++) {
        uint64_t state = seed;
        Buffer text = {.arena = arena};
        for (size_t left = 1 + check_random(&state, 6); left > 0; left--)
            buffer_text(&text, pieces[check_random(&state, COUNT(pieces))]);
        const char *payload = str_format(arena,
                                         "{\"name\": \"%s.\", \"url\": \"%s\", \"tests\": [], "
                                         "\"input\": {\"type\": \"file\", \"fileName\": \"%s\"}}",
                                         text.data, text.data, text.data);
        ImportedProblem imported;
        Problem problem = {0};
        Error error;
        CHECK_THAT(companion_read(arena, str(payload), &imported, &error) &&
                       workspace_check_problem_name(imported.name, &error) &&
                       conf_parse(arena, "problem.conf", imported.conf, &problem, &error) &&
                       str_is(str(problem.title), imported.title),
                   "seed %d", (int)seed);
    }
}
