/* Generating inputs from a spec: they are valid, varied and the same everywhere. */
#include <inttypes.h>
#include <math.h>

#include "check.h"
#include "draw/describe.h"
#include "input/check.h"
#include "input/evidence.h"
#include "input/parse.h"
#include "input/print.h"
#include "os/fs.h"

/* Between them they have every kind of node and rule. */
static const char *const EXAMPLES[] = {"arguments", "matrix", "maze", "queries",   "sequences",
                                       "strings",   "tests",  "tree", "until-mark"};

static InputSpec spec_of(Arena *arena, const char *text) {
    InputSpec spec;
    Error error;
    CHECK_THAT(spec_parse(arena, "input.spec", str(text), &spec, &error), "%s", error.message);
    return spec;
}

static const char *example(Arena *arena, const char *name) {
    Str text = STR("n");
    Error error;
    const char *path = str_format(arena, "judge/tests/fuzz/seeds/spec/%s", name);
    CHECK_THAT(fs_read_text(arena, path, 1 << 16, &text, &error), "%s", error.message);
    return text.data;
}

static GeneratedInput generate(Arena *arena, const InputSpec *spec, uint64_t seed, InputPlan plan) {
    GeneratedInput input = {.text = STR("")};
    Error error;
    if (!CHECK_THAT(input_generate(arena, spec, seed, plan, &input, &error), "seed %" PRIu64 ": %s",
                    seed, error.message))
        return input;
    InputCheck check = input_check(arena, spec, input.text);
    CHECK_THAT(check.fit == FIT_YES, "seed %" PRIu64 ": %s", seed, check.message);
    return input;
}

TEST(spec_printed_and_parsed_again_is_the_same) {
    for (size_t i = 0; i < COUNT(EXAMPLES); i++) {
        InputSpec spec = spec_of(arena, example(arena, EXAMPLES[i]));
        Str printed = spec_print(arena, &spec);
        InputSpec again = spec_of(arena, printed.data);
        CHECK_TEXT(spec_print(arena, &again).data, printed.data);
        InputPlan plan = {.size = PLAN_SMALL};
        CHECK_TEXT(generate(arena, &again, 1, plan).text.data,
                   generate(arena, &spec, 1, plan).text.data);
    }
}

TEST(generated_small_inputs_pass_the_check_and_vary) {
    enum { ROUNDS = 100 };
    for (size_t i = 0; i < COUNT(EXAMPLES); i++) {
        InputSpec spec = spec_of(arena, example(arena, EXAMPLES[i]));
        KeySet different = {.arena = arena};
        for (uint64_t round = 0; round < ROUNDS; round++)
            key_set_add(&different,
                        hash_of(generate(arena, &spec, round, plan_for_round(round)).text).low);
        CHECK_THAT(different.count >= 85, "%s: %zu different", EXAMPLES[i], different.count);
    }
}

TEST(generated_full_inputs_pass_the_check_in_every_shape) {
    for (size_t i = 0; i < COUNT(EXAMPLES); i++) {
        const char *text = example(arena, EXAMPLES[i]);
        text = str_replace(arena, str(text), "10^5", "200");
        text = str_replace(arena, str(text), "10^6", "900");
        text = str_replace(arena, str(text), "10000", "100");
        text = str_replace(arena, str(text), "300", "30");
        InputSpec spec = spec_of(arena, text);
        InputPlans plans = plan_full_sizes(arena, &spec);
        CHECK(plans.count > 5);
        for (size_t k = 0; k < plans.count; k++) {
            GeneratedInput input = generate(arena, &spec, k, plans.items[k]);
            CHECK_THAT(plans.items[k].shape == SHAPE_RANDOM || input.shaped != NO_VARIABLE,
                       "%s lost its shape %d", EXAMPLES[i], (int)plans.items[k].shape);
        }
    }
}

TEST(generated_bytes_are_the_same_on_every_machine) {
    Buffer hashes = {.arena = arena};
    for (size_t i = 0; i < COUNT(EXAMPLES); i++) {
        InputSpec spec = spec_of(arena, example(arena, EXAMPLES[i]));
        Hash hash = {0};
        for (uint64_t round = 0; round < 30; round++)
            hash_add(&hash, generate(arena, &spec, round, plan_for_round(round)).text);
        buffer_format(&hashes, "%s %s\n", hash_text(arena, hash), EXAMPLES[i]);
    }
    check_golden(arena, "generated.txt", buffer_str(&hashes));
}

#define ARRAY "n\na[n]\n1 <= n <= 4\n"
#define TREE "n\nrepeat n-1\n  u v\n1 <= n <= 5\nu v: tree on 1..n"
#define GRID "h w\nrepeat h\n  s\n1 <= h, w <= 4\n|s| = w\ns: string of \"#.\""
#define TESTS "t\nrepeat t\n  n\n  a[n]\n1 <= t <= 50\n1 <= n <= 1000\nsum n <= 1000\n"

TEST(generated_shapes_are_what_their_names_say) {
    static const struct {
        const char *spec;
        PlanValues values;
        PlanShape shape;
        const char *text;
    } rows[] = {
        {ARRAY "1 <= a <= 4", VALUES_RANDOM, SHAPE_SORTED, "4\n1 2 3 4\n"},
        {ARRAY "a: permutation of 1..n", VALUES_RANDOM, SHAPE_REVERSED, "4\n4 3 2 1\n"},
        {ARRAY "-7 <= a <= 9", VALUES_RANDOM, SHAPE_ALTERNATING, "4\n-7 9 -7 9\n"},
        {ARRAY "-7 <= a <= 9", VALUES_LARGEST, SHAPE_EQUAL, "4\n9 9 9 9\n"},
        {TREE, VALUES_RANDOM, SHAPE_PATH, "5\n1 2\n2 3\n3 4\n4 5\n"},
        {TREE, VALUES_RANDOM, SHAPE_STAR, "5\n1 2\n1 3\n1 4\n1 5\n"},
        {TREE, VALUES_RANDOM, SHAPE_BINARY, "5\n1 2\n1 3\n2 4\n2 5\n"},
        {GRID, VALUES_RANDOM, SHAPE_OPEN, "4 4\n....\n....\n....\n....\n"},
        {GRID, VALUES_RANDOM, SHAPE_SERPENTINE, "4 4\n....\n###.\n....\n.###\n"},
        {"n\nrepeat 2\n  l r\nb[n]\nn = 9\nb = 0\n1 <= l <= r <= n", VALUES_RANDOM,
         SHAPE_WHOLE_RANGE, "9\n1 9\n1 9\n0 0 0 0 0 0 0 0 0\n"},
        {"arguments\nunwritten n\nt[n]\nn <= 7\n1 <= t <= 7\nt: binary tree\nt: increasing",
         VALUES_RANDOM, SHAPE_BINARY, "[4,2,6,1,3,5,7]\n"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        InputSpec spec = spec_of(arena, rows[i].spec);
        InputPlan plan = {.size = PLAN_FULL, .values = rows[i].values, .shape = rows[i].shape};
        CHECK_TEXT(generate(arena, &spec, 1, plan).text.data, rows[i].text);
    }
}

TEST(generated_chain_leaves_room_for_its_later_links) {
    InputSpec spec =
        spec_of(arena, "n\nb[n]\nrepeat 200\n  l m r\n3 <= n <= 10^5\n1 <= l < m < r <= n");
    for (uint64_t round = 0; round < 20; round++)
        generate(arena, &spec, round, plan_for_round(round));
}

TEST(generated_sizes_follow_the_plan) {
    static const struct {
        const char *spec;
        InputPlan plan;
        const char *words;
    } rows[] = {
        {TESTS, {.size = PLAN_SMALLEST}, "t = 1, n = 1"},
        {TESTS, {.size = PLAN_FULL, .shape = SHAPE_SORTED}, "t = 1, n = 1000, a is sorted"},
        {TESTS, {.size = PLAN_FULL, .shape = SHAPE_MOST_TESTS}, "t = 50, n = 20"},
        {TESTS, {.size = PLAN_PART, .share = 0.25}, "t = 1, n = 250, random values"},
        {"h w\nrepeat h\n  a[w]\n1 <= h, w\nh*w <= 900",
         {.size = PLAN_FULL},
         "h = 30, w = 30, random values"},
        {"n m\nrepeat m\n  u v\n1 <= n <= 999\n0 <= m <= 45\nu v: simple graph on 1..n",
         {.size = PLAN_FULL, .shape = SHAPE_DENSE},
         "n = 10, m = 45, the graph is dense"},
        {"n\n1 <= n <= 10^9",
         {.size = PLAN_PART, .values = VALUES_LARGEST, .share = 0.01},
         "n = 10000000"},
        {"n\na[n]\n1 <= n <= 7 # guessed", {.size = PLAN_FULL}, "n = 7, random values"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        InputSpec spec = spec_of(arena, rows[i].spec);
        GeneratedInput input = generate(arena, &spec, 1, rows[i].plan);
        if (input.text.size) CHECK_TEXT(input_describe(arena, &spec, &input), rows[i].words);
    }
}

TEST(spec_that_no_input_keeps_is_refused_with_its_line) {
    static const char *const rows[][2] = {
        {"n\n5 <= n\nn <= 3",
         "input.spec:3: n has no value that keeps `5 <= n` and `n <= 3`; correct"},
        {"n\na[n]\n5 <= n\n1 <= a <= 3\na: distinct",
         ":5: n has no value that keeps `5 <= n` and `a: distinct`"},
        {"n\na[n]\nn = 10^12", "input.spec:2: even the smallest input has over 64 MB; allow"},
        {"a b\n1 <= a <= 10^9\na < b\nb < a", "no input was found that keeps `b < a`"},
        {"s\ns: string of \"a\"\ns: first is \"b\"", "no input was found that keeps `s: "},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        InputSpec spec = spec_of(arena, rows[i][0]);
        Error error;
        if (CHECK_THAT(!spec_is_usable(&spec, &error), "row %zu", i))
            CHECK_CONTAINS(error.message, rows[i][1]);
    }
}

TEST(input_may_pass_the_samples_only_where_a_bound_is_stated) {
    InputSpec spec = spec_of(arena, "n\na[n]\n1 <= n <= 9\n0 <= a <= 50 # guessed");
    Str sample = STR("2\n3 20\n");
    CHECK(input_exceeded_bounds(arena, &spec, STR("3\n3 4 20\n"), &sample, 1).count == 0);
    CHECK_TEXT(
        words_join(arena, input_exceeded_bounds(arena, &spec, STR("1\n0\n"), &sample, 1), "; "),
        "a >= 3");
    CHECK(spec_has_stated_sizes(&spec));
    spec.rules.items[1].guessed = true;
    CHECK(!spec_has_stated_sizes(&spec));
}

TEST(spec_names_the_stated_bounds_that_no_input_reaches) {
    InputSpec spec = spec_of(arena, TESTS "0 < a <= n\na <= 5 # guessed");
    Str inputs[] = {STR("1\n3\n2 2 2\n"), STR("2\n1\n1\n4\n1 1 1 1\n")};
    CHECK_TEXT(words_join(arena, spec_unreached_bounds(arena, &spec, inputs, 2), "\n"),
               "t <= 50 (the largest t is 2)\nn <= 1000 (the largest n is 4)\n"
               "sum n <= 1000 (the largest sum is 5)");
}

TEST(coverage_merges_what_workers_tried) {
    InputSpec spec = spec_of(arena, ARRAY "-7 <= a <= 9");
    GeneratedInput small = generate(arena, &spec, 1, (InputPlan){.size = PLAN_SMALLEST});
    GeneratedInput large =
        generate(arena, &spec, 1, (InputPlan){.size = PLAN_FULL, .shape = SHAPE_ALTERNATING});
    Coverage one = {0}, other = {0};
    coverage_add(&one, &spec, &small);
    coverage_add(&other, &spec, &large);
    coverage_merge(&one, &other);
    CHECK_TEXT(words_join(arena, coverage_lines(arena, &spec, &one), "\n"),
               "sizes: n from 1 to 4\nvalues: a from -7 to 9\nshapes: random, alternating");
}

TEST(a_count_of_symbols_may_be_another_value) {
    InputSpec spec =
        spec_of(arena, "k\ns\n1 <= k <= 3\ns: string of \"ab\"\ns: exactly k of \"a\"");
    Error error;
    CHECK(input_check(arena, &spec, STR("2\naba\n")).fit == FIT_YES);
    CHECK(input_check(arena, &spec, STR("1\naba\n")).fit == FIT_BREAKS_RULE);
    CHECK(spec_is_usable(&spec, &error));
}

static bool has_plan_starting(Arena *arena, const char *text, const char *start) {
    InputSpec spec = spec_of(arena, text);
    InputPlans plans = plan_full_sizes(arena, &spec);
    bool found = false;
    for (size_t i = 0; i < plans.count; i++)
        found |= str_starts(generate(arena, &spec, 1, plans.items[i]).text, start);
    return found;
}

TEST(full_sizes_have_each_side_at_its_maximum_and_paths_both_ways) {
    const char *grid = "h w\nrepeat h\n  a[w]\n\n1 <= h, w\nh*w <= 900\n0 <= a <= 1\n";
    const char *tree = "n\nrepeat n-1\n  u v\n\n2 <= n <= 50\nu v: tree on 1..n\n";
    CHECK(has_plan_starting(arena, grid, "1 900\n"));
    CHECK(has_plan_starting(arena, grid, "900 1\n"));
    CHECK(has_plan_starting(arena, tree, "50\n1 2\n2 3\n"));
    CHECK(has_plan_starting(arena, tree, "50\n49 50\n48 49\n"));
    CHECK(has_plan_starting(arena, tree, "50\n50 49\n49 48\n"));
}
