/* The small inputs of a search: they are valid, differ, and reach what drawing alone misses. */
#include <stdio.h>
#include <string.h>

#include "base/units.h"
#include "check.h"
#include "draw/explore.h"
#include "input/check.h"
#include "input/parse.h"
#include "input/read.h"
#include "os/fs.h"

typedef struct {
    const char *spec, *sample, *source; /* the last two may be NULL */
    Trial (*run)(Str input);            /* NULL if all go well */
    size_t ahead;                       /* how many inputs wait for their reports */
    Looseness most;
} Setting;

static Words explore(Arena *arena, Setting setting, size_t rounds) {
    InputSpec spec;
    Error error;
    Words inputs = {0};
    Str sample = str(setting.sample);
    if (!CHECK_THAT(spec_parse(arena, "spec", str(setting.spec), &spec, &error), "%s",
                    error.message))
        return inputs;
    Territory territory = {&spec, &sample, sample.size > 0, .first_seed = 1, .starts_small = true};
    clues_add(arena, &territory.clues, str(setting.source));
    Explorer *explorer = explorer_open(arena, territory);
    explorer_limit(explorer, setting.most);
    while (inputs.count < rounds) {
        for (size_t i = 0; i < setting.ahead && explorer_peek(explorer, i); i++) continue;
        const Proposal *next = explorer_peek(explorer, 0);
        if (!next) break;
        InputCheck check = input_check(arena, &spec, next->text);
        CHECK_THAT(check.fit <= (next->looseness ? FIT_BREAKS_GUESS : FIT_YES), "%s",
                   check.message);
        words_add(arena, &inputs, str_copy(arena, next->text));
        explorer_report(explorer, setting.run ? setting.run(next->text) : (Trial){0});
    }
    explorer_close(explorer);
    return inputs;
}

static size_t count_of(Words inputs, bool (*has)(const char *input)) {
    size_t count = 0;
    for (size_t i = 0; i < inputs.count; i++) count += has(inputs.items[i]);
    return count;
}

/* The input's first numbers. */
static void read_numbers(const char *input, int64_t *numbers, size_t count) {
    Str rest = str(input), word;
    for (size_t i = 0; i < count; i++)
        if (!str_next_word(&rest, &word) || !str_to_integer(word, &numbers[i])) numbers[i] = 0;
}

TEST(explored_inputs_are_valid_and_different) {
    static const char *const SPECS[] = {"arguments", "matrix", "maze", "queries",   "sequences",
                                        "strings",   "tests",  "tree", "until-mark"};
    for (size_t i = 0; i < COUNT(SPECS); i++) {
        Str spec =
            fs_contents(arena, str_format(arena, "judge/tests/fuzz/seeds/spec/%s", SPECS[i]), MIB);
        Words inputs = explore(arena, (Setting){.spec = spec.data, .most = LOOSE_WILD}, 150);
        CHECK_THAT(inputs.count == 150, "%s has %zu", SPECS[i], inputs.count);
        words_sort(&inputs);
        for (size_t k = 1; k < inputs.count; k++)
            CHECK(strcmp(inputs.items[k - 1], inputs.items[k]) != 0);
    }
}

TEST(few_numbers_are_tried_in_all_small_combinations) {
    Words all = explore(arena, (Setting){.spec = "a b\n\n-2 <= a <= 2\n1 <= b <= 7\n"}, 99);
    CHECK(all.count == 35);
    Words some = explore(arena, (Setting){.spec = "a b\n\n1 <= a, b <= 10^9\n"}, 400);
    for (int a = 1; a <= 8; a++)
        for (int b = 1; b <= 8; b++) CHECK(words_contain(some, str_format(arena, "%d %d\n", a, b)));
}

static bool has_large_sum(const char *input) {
    int64_t x[3];
    read_numbers(input, x, COUNT(x));
    return MIN(x[0], x[1]) > 1000 && x[0] + x[1] == x[2] && x[0] != x[1];
}

static bool has_long_needle(const char *input) {
    Str hay = str_before(str(input), "\n"), needle = str_trim(str_after(str(input), "\n"));
    char copy[200];
    snprintf(copy, sizeof copy, "%.*s", STR_ARGS(needle));
    return needle.size > 4 && hay.size > needle.size && strpbrk(copy, "klmnop") &&
           str_contains(hay, copy);
}

static bool has_clue_word(const char *input) {
    return strstr(input, "stop") != NULL;
}

TEST(values_meet_each_other_and_the_clues) {
    const char *numbers = "a b c\n\n1 <= a, b, c <= 10^9\n";
    const char *words = "s\nt\n\n1 <= |s|, |t| <= 99\ns: string of \"a-z\"\nt: string of \"a-z\"\n";
    CHECK(count_of(explore(arena, (Setting){.spec = numbers}, 3000), has_large_sum) > 0);
    CHECK(count_of(explore(arena, (Setting){.spec = words}, 3000), has_long_needle) > 0);
    Setting word = {.spec = words, .source = "if s == 'stop':"};
    CHECK(count_of(explore(arena, word, 300), has_clue_word) > 0);
    Setting number = {.spec = "n\n\n1 <= n <= 10^9\n", .source = "if (n > 777 ** 2)"};
    CHECK(words_contain(explore(arena, number, 1000), "603729\n"));
}

static bool is_yes(const char *input) {
    int64_t x[2];
    read_numbers(input, x, COUNT(x));
    return x[0] == 314159 && x[1] > 1000;
}

static Trial say_yes_or_no(Str input) {
    return (Trial){.answer = is_yes(input.data) ? STR("yes") : STR("no")};
}

TEST(a_rare_answer_is_varied_further_whatever_runs_at_once) {
    Setting plain = {.spec = "a b c d\n\n1 <= a, b, c, d <= 10^9\n", .sample = "314159 5000 7 7\n"};
    Setting told = plain;
    told.run = say_yes_or_no;
    Words inputs = explore(arena, told, 1500);
    CHECK(count_of(inputs, is_yes) > count_of(explore(arena, plain, 1500), is_yes) * 3 / 2);
    told.ahead = MOST_PROPOSALS;
    CHECK_TEXT(words_join(arena, explore(arena, told, 1500), ""), words_join(arena, inputs, ""));
}

static bool is_too_slow(const char *input) {
    int64_t n;
    read_numbers(input, &n, 1);
    return n > 12;
}

static Trial run_brute_force(Str input) {
    bool is_slow = is_too_slow(input.data);
    return (Trial){.end = is_slow ? TRIAL_TOO_SLOW : TRIAL_FINE,
                   .cpu_us = (is_slow ? 300 : 1) * MILLISECOND};
}

TEST(a_slow_reference_gets_mostly_small_inputs) {
    Setting setting = {.spec = "n\na[n]\n\n1 <= n <= 999\n1 <= a <= 10^9\n",
                       .run = run_brute_force};
    Words inputs = explore(arena, setting, 1000);
    CHECK(inputs.count == 1000);
    CHECK_THAT(count_of(inputs, is_too_slow) < 12, "%zu", count_of(inputs, is_too_slow));
}

TEST(each_guess_is_broken_alone_and_early) {
    const char *text = "n m\nrepeat m\n  u v\nk\ns\n\n3 <= n <= 6 # guessed\n1 <= m <= 9\n"
                       "u v: simple connected graph on 1..n # guessed\n2 <= k # guessed\nk <= 9\n"
                       "k < n # guessed\n|s| = 4\ns: string of \"ab\"\n"
                       "s: at least 1 of \"a\" # guessed\n";
    InputSpec spec;
    Error error;
    if (!CHECK(spec_parse(arena, "spec", str(text), &spec, &error))) return;
    Words inputs = explore(arena, (Setting){.spec = text, .most = LOOSE_WILD}, 400);
    bool *is_broken = NEW(arena, bool, spec.rules.count);
    for (size_t i = 0; i < inputs.count; i++) {
        InputData data;
        if (!CHECK(input_read(arena, &spec, str(inputs.items[i]), &data, &error))) continue;
        const bool *holds = input_rules_hold(arena, &spec, &data);
        size_t broken = 0, last = 0;
        for (size_t r = 0; r < spec.rules.count; r++) {
            broken += !holds[r];
            if (!holds[r]) last = r;
        }
        is_broken[last] |= broken == 1;
    }
    /* The first one cannot fall alone: n is above k, which is at least 2. */
    for (size_t r = 1; r < spec.rules.count; r++)
        CHECK_THAT(is_broken[r] == spec.rules.items[r].guessed, "rule %zu", r);
}
