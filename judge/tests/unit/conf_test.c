/* Tests of problem.conf, of limits as people write them, and of the namings of cases. */
#include "compare/compare.h"
#include "language/language.h"
#include "language/site.h"
#include "problem/cases.h"
#include "problem/conf.h"
#include "tests/unit/check.h"

/* The error, or "". */
static const char *parse(Arena *arena, const char *text, Problem *problem) {
    Error error;
    *problem = (Problem){.limits = DEFAULT_LIMITS, .comparison = {.rule = &compare_lines}};
    return conf_parse(arena, "conf", str(text), problem, &error)
               ? ""
               : str_copy(arena, str(error.message));
}

TEST(limits_as_pasted) {
    static const struct {
        const char *time, *memory;
        int64_t ms, mib;
    } rows[] = {
        {"2", "128", 2000, 128},
        {"1.5s", "1GB", 1500, 1024},
        {"500ms", "1024 MiB", 500, 1024},
        {"2 초", "512 MB", 2000, 512},
        {"0.5 sec", "256 megabytes", 500, 256},
        {"2 Seconds # remark", "65536 kB", 2000, 64},
        {"1 초 (추가 시간 없음)", "4\xC2\xA0MB", 1000, 4},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Problem problem;
        CHECK_TEXT(parse(arena,
                         str_format(arena, "Time-Limit=%s\n MEMORY limit = %s\n", rows[i].time,
                                    rows[i].memory),
                         &problem),
                   "");
        CHECK_THAT(problem.limits.cpu_us == rows[i].ms * MILLISECOND &&
                       problem.limits.memory_bytes == rows[i].mib * MIB,
                   "row %zu", i);
    }
}

TEST(mistakes_get_place_fault_and_remedy) {
    static const char *const rows[][2] = {
        {"\ntime_limit = fast\n", "conf:2: time_limit \"fast\" is not a duration; try 2s"},
        {"time_limit = 2000\n", "write 2000ms or 2000s"},
        {"time_limit = 1,500 s\n", "comma"},
        {"time_limit = 2 s (Java: 4 s)\n", "not a duration"},
        {"time_limit = \"1.000 ms\"\n", "thousands"},
        {"time_limit = 0\n", "out of range"},
        {"time_limit =\n", "conf:1: time_limit has no value"},
        {"memory_limit = 262144\n", "ambiguous"},
        {"memory_limit = 256KB\n", "did you mean MB"},
        {"timelimit = 1\n", "did you mean \"time_limit\""},
        {"time_limit: 1\n", "write key = value"},
        {"raw = yes\nRAW = no\n", "conf:2: raw was already set on line 1"},
        {"raw = perhaps\n", "neither yes nor no"},
        {"tolerance = 1\n", "1e-6"},
        {"tolerance = 1e-3\ncompare = exact\n", "conf:2: an exact comparison"},
        {"site = codeforce\n", "did you mean \"codeforces\""},
        {"input_file = ../x\n", "plain file name"},
        {"novelty = 1\nformat = 2\n", "upgrade judge"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_CONTAINS(parse(arena, rows[i][0], &(Problem){0}), rows[i][1]);
}

TEST(any_settings_are_read_or_refused_by_line) {
    static const char *const pieces[] = {
        "time_limit", "compare", "flags", "run", "=", "=",      " ",    "\n",   "#", "2",
        ".",          "exact",   "[c]",   "{",   "}", "{main}", "\xC2", "\xA0", "(", ")"};
    for (uint64_t seed = 0; seed < 5000; seed++, arena_reset(arena)) {
        uint64_t state = seed;
        Buffer text = {.arena = arena};
        for (int i = 0; i < 8; i++) buffer_text(&text, pieces[check_random(&state, COUNT(pieces))]);
        Problem problem;
        Languages languages = language_defaults(arena);
        Error error;
        Str message = str(parse(arena, text.data, &problem));
        CHECK_THAT(message.size ? str_starts(message, "conf:") : problem.limits.cpu_us > 0,
                   "seed %d", (int)seed);
        CHECK_THAT(language_configure(arena, &languages, "conf", buffer_str(&text), &error) ||
                       str_starts(str(error.message), "conf:"),
                   "seed %d", (int)seed);
    }
}

TEST(files_are_paired_by_name) {
    static const char *const pairs[][3] = {
        {"1.in", "1.out", "1"},
        {"test/a.b.IN", "test/a.b.Ans", "test/a.b"},
        {"A.in1", "A.ans1", "A.1"},
        {"t.in1", "t.ou1", "t.1"},
        {"t.dummy.in.1a", "t.dummy.out.1a", "t.dummy.1a"},
        {"I.7", "O.7", "7"},
        {"in/x", "out/x", "x"},
        {"input/input0.txt", "output/output0.txt", "0"},
        {"in_1.txt", "out_1.txt", "1"},
        {"input.txt", "output.txt", "input"},
        {"3/input.txt", "3/output.txt", "3"},
        {"1.in.txt", "1.out.txt", "1"},
        {"in-and-out.in", "in-and-out.sol", "in-and-out"},
        {"sample_input_1.txt", "sample_output_1.txt", "sample_1"},
    };
    for (size_t i = 0; i < COUNT(pairs); i++) {
        Naming input = naming_classify(arena, pairs[i][0]),
               answer = naming_classify(arena, pairs[i][1]);
        CHECK_THAT(input.role == ROLE_INPUT && answer.role >= ROLE_ANSWER, "%s", pairs[i][0]);
        CHECK_TEXT(input.name, pairs[i][2]);
        CHECK_TEXT(answer.name, pairs[i][2]);
    }
    static const char *const others[] = {"main.c",    "input.c",      "gen.py",   "sol.txt",
                                         "1.in~",     "in/.DS_Store", "1.in.bak", "1.in.download",
                                         "notes.txt", "problem.conf"};
    for (size_t i = 0; i < COUNT(others); i++)
        CHECK_THAT(naming_classify(arena, others[i]).role == ROLE_NONE, "%s", others[i]);
}

TEST(a_command_is_filled_in_word_by_word) {
    Command command = {
        .flags = words_split(arena, STR("-a -b")), .main = "my {flags}.c", .memory_bytes = 3 * MIB};
    CHECK_TEXT(
        words_join(arena,
                   language_expand(arena, "x {flags} {compiler} {main} -m{memory}", &command), "|"),
        "x|-a|-b|my {flags}.c|-m3");
}

TEST(a_site_is_known_by_its_host) {
    CHECK(site_of_url(STR("https://www.acmicpc.net/problem/1")) == site_named(STR("BOJ")));
    CHECK(!site_of_url(STR("https://notacmicpc.net/acmicpc.net")));
}
