/* The shrinker, against oracles that run in this process. */
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "input/parse.h"
#include "shrink/shrink.h"

typedef bool Predicate(const char *input);

/* `valid` is the validator. Unless `validated`, it only counts what would have been invalid. */
typedef struct {
    Predicate *fails, *valid;
    const char *needle; /* without `fails`, an input fails if it holds each word of this */
    bool validated;
    size_t most_tries, tries, invalid;
    const char *specs[2];
} Trial;

static bool holds_words(const char *input, const char *needle) {
    Str rest = str(needle), word;
    while (str_next_word(&rest, &word))
        if (!memmem(input, strlen(input), word.data, word.size)) return false;
    return true;
}

static bool trial_fails(Trial *trial, const char *input) {
    const bool valid = !trial->valid || trial->valid(input);
    trial->invalid += !valid;
    return valid && (trial->fails ? trial->fails(input) : holds_words(input, trial->needle));
}

static OracleReply first_failing(void *context, const ShrinkTries *tries, size_t *index) {
    Trial *trial = context;
    Arena scratch = {0};
    OracleReply reply = ORACLE_NONE;
    for (size_t i = 0; i < tries->count && reply == ORACLE_NONE; i++) {
        arena_reset(&scratch);
        const Str text = tries->make(tries->context, i, &scratch);
        *index = i;
        if (++trial->tries == trial->most_tries)
            reply = ORACLE_STOPPED;
        else if (text.size && trial_fails(trial, str_copy(&scratch, text)))
            reply = ORACLE_FOUND;
    }
    arena_free(&scratch);
    return reply;
}

static const char *shrunk(Arena *arena, const char *input, Trial *trial) {
    const Oracle oracle = {first_failing, trial, trial->validated};
    InputSpecs specs = {0};
    for (size_t i = 0; i < COUNT(trial->specs) && trial->specs[i]; i++) {
        InputSpec *spec = NEW(arena, InputSpec, 1);
        Error error;
        if (CHECK_THAT(spec_parse(arena, "spec", str(trial->specs[i]), spec, &error), "%s",
                       error.message))
            PUSH(arena, &specs, spec);
    }
    return str_copy(arena, shrink_input(arena, str(input), specs, &oracle));
}

#define ARRAY "n\na[n]\n1 <= n\n1 <= a\n"
#define EDGES "n m\nrepeat m\n  u v w\n1 <= w\nu v: "
#define GRID "h w\nrepeat h\n  s\n1 <= h, w\n|s| = w\ns: string\n"

/* Returns how many whole numbers the text holds, and keeps the first `most`. */
static long numbers_in(const char *text, long *numbers, long most) {
    long count = 0;
    for (char *end;; text = end, count++) {
        const long number = strtol(text, &end, 10);
        if (end == text) return count;
        if (count < most) numbers[count] = number;
    }
}

TEST(shrink_keeps_to_the_spec_without_a_validator) {
    static const struct {
        const char *spec, *input, *needle, *expected;
    } rows[] = {
        {ARRAY, "5\n50 60 77 80 90\n", "77", "1\n77\n"},
        {ARRAY "3 <= n\n20 <= a", "5\n50 60 77 80 90\n", "77", "3\n77 20 20\n"},
        {ARRAY "n % 2 = 0", "4\n50 60 77 80\n", "77", "2\n77 1\n"},
        {ARRAY "b[n]\n5 <= b", "4\n50 60 77 80\n31 32 33 34\n", "77", "1\n77\n5\n"},
        {ARRAY "a: increasing\n3 <= n", "5\n20 30 77 80 99\n", "77 99", "3\n77 78 99\n"},
        {"n m a[n] b[m]", "4 6 50 77 60 70 31 32 88 34 35 36\n", "77 88", "1 1 77 88\n"},
        {"n\na[2*n]\n1 <= a", "3\n10 20 30 77 50 60\n", "77", "1\n1 77\n"},
        {"n\n[a[n]]", "3\n[50,77,60]\n", "77", "1\n[77]\n"},
        {ARRAY "a: real with 2 decimals", "3\n1.50 7.75 2.25\n", "7.75", "1\n7.75\n"},
        {"n\ns\ns: string\n|s| = n", "7\nabcxyab\n", "xy", "2\nxy\n"},
        {"n\nrepeat n\n  k s\ns: string\n|s| = k", "3\n2 ab\n5 abxya\n3 bba\n", "xy", "1\n2 xy\n"},
        {"s\ns: string of \"()\"\ns: balanced brackets", "()(())()\n", "((", "(())\n"},
        {"h w\nrepeat h\n  a[w]", "2 5\n10 20 30 40 50\n60 70 77 80 90\n", "77", "1 1\n77\n"},
        {"n\nrepeat n\n  a[n]\na: symmetric\na: diagonal is 0",
         "4\n0 20 30 40\n20 0 77 50\n30 77 0 60\n40 50 60 0\n", "77", "2\n0 77\n77 0\n"},
        {"n\nrepeat n\n  a[index]", "4\n10\n20 30\n40 50 77\n60 70 80 90\n", "77", "1\n77\n"},
        {GRID "s: exactly 1 of \"S\" over all rows", "3 5\n#.S..\n..#..\n#..E.\n", "E",
         "2 2\nS.\n.E\n"},
        {EDGES "simple graph on 1..n", "6 4\n1 2 50\n5 6 77\n2 3 60\n3 6 90\n", "77",
         "2 1\n1 2 77\n"},
        {EDGES "simple connected graph on 0..n-1", "5 4\n0 2 50\n3 4 77\n2 1 60\n1 4 90\n", "77",
         "2 1\n0 1 77\n"},
        {EDGES "directed acyclic graph on 1..n", "3 4\n2 1 50\n1 3 77\n2 3 88\n2 1 60\n", "77 88",
         "2 2\n1 2 77\n1 2 88\n"},
        {"n\np[n-1]\na[n]\np: parents on 1..n", "5\n1 1 2 4\n50 60 70 77 88\n", "77 88",
         "2\n1\n77 88\n"},
        {ARRAY "repeat 2\n  l r\n1 <= l <= r <= n", "5\n50 60 70 77 90\n2 5\n4 4\n", "77",
         "1\n77\n1 1\n1 1\n"},
        {"q\nrepeat q\n  one of\n    \"push\" x\n    \"pop\"\n    \"top\"",
         "4\npush 50\npop\npush 77\ntop\n", "77 top", "2\npush 77\ntop\n"},
        {"t\nrepeat t\n  blank\n  n\n  a[n]", "2\n\n2\n50 60\n\n3\n70 77 80\n", "77",
         "1\n\n1\n77\n"},
        {"unwritten t\nrepeat t\n  a b\n0 0\n0 <= a, b\n2 <= t", "50 60\n70 77\n80 90\n0 0\n", "77",
         "0 77\n0 1\n0 0\n"},
        {"arguments\nunwritten h w\ns[h]\nk\ns: string\n|s| = w\n1 <= k",
         "grid = [\"..#.\",\".@..\",\"#..#\"], k = 9\n", "@", "[\"@\"]\n1\n"},
        {"arguments\nunwritten m\nrepeat m\n  u v\nn\na[n]\nu v: tree on 0..n-1",
         "[[0,1],[1,2],[1,3]]\n4\n[50,60,77,88]\n", "77 88", "[[0,1]]\n2\n[77,88]\n"},
        {"arguments\nunwritten n\nt[n]\nt: binary tree\nt: increasing",
         "[60,50,80,null,null,77,88]\n", "60 77", "[60,null,77]\n"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Trial trial = {.needle = rows[i].needle, .specs = {rows[i].spec}};
        const char *result = shrunk(arena, rows[i].input, &trial);
        CHECK_THAT(strcmp(result, rows[i].expected) == 0, "row %zu: got\n%s", i, result);
    }
}

TEST(shrink_breaks_a_guess_only_with_a_validator) {
    const char *input = "4\n50 60 77 80\n";
    Trial trial = {.needle = "77", .specs = {ARRAY "2 <= n\n3 <= n # guessed"}, .validated = true};
    CHECK_TEXT(shrunk(arena, input, &trial), "2\n77 1\n");
    trial.validated = false;
    CHECK_TEXT(shrunk(arena, input, &trial), "3\n1 77 1\n");
}

TEST(shrink_changes_only_values_whose_bounds_are_stated) {
    Trial trial = {.needle = "77", .specs = {"n\na[n]\nb[n]\nc[n]\n1 <= b\n1 <= c # guessed"}};
    CHECK_TEXT(shrunk(arena, "2\n60 77\n31 32\n41 42\n", &trial), "1\n77\n1\n42\n");
}

TEST(shrink_with_no_spec_needs_a_validator) {
    const char *input = "ab cd\nef x77y gh\nij\n";
    CHECK_TEXT(shrunk(arena, input, &(Trial){.needle = "77", .specs = {ARRAY}, .validated = true}),
               "77\n");
    CHECK_TEXT(shrunk(arena, input, &(Trial){.needle = "77", .specs = {ARRAY}}), input);
}

static bool is_array(const char *input) {
    long numbers[64], count = numbers_in(input, numbers, 64);
    for (long i = 0; i < count; i++)
        if (numbers[i] < 1) return false;
    return count > 0 && numbers[0] == count - 1;
}

static bool has_tie(const char *input) {
    long numbers[64], count = numbers_in(input, numbers, 64);
    for (long i = 1; i < count; i++)
        for (long j = 1; j < i; j++)
            if (numbers[i] == numbers[j]) return true;
    return false;
}

TEST(shrink_lowers_tied_numbers_together) {
    Buffer input = {.arena = arena};
    buffer_text(&input, "60\n");
    for (int i = 0; i < 60; i++)
        buffer_format(&input, "%d%c", i == 51 ? 907 : 900 + i, i < 59 ? ' ' : '\n');
    Trial trial = {.fails = has_tie, .valid = is_array, .specs = {ARRAY}};
    CHECK_TEXT(shrunk(arena, input.data, &trial), "2\n1 1\n");
    CHECK(trial.invalid == 0);
}

enum { MOST_VERTICES = 60 };

static bool is_tree(const char *input) {
    long numbers[2 * MOST_VERTICES], parts[MOST_VERTICES + 1] = {0};
    const long count = numbers_in(input, numbers, COUNT(numbers));
    if (count == 0 || count != 2 * numbers[0] - 1) return false;
    for (long i = 1; i < count; i += 2) {
        long a = numbers[i], b = numbers[i + 1];
        if (MIN(a, b) < 1 || MAX(a, b) > numbers[0]) return false;
        while (parts[a]) a = parts[a];
        while (parts[b]) b = parts[b];
        if (a == b) return false;
        parts[a] = b;
    }
    return true;
}

static bool has_fork(const char *input) {
    long numbers[2 * MOST_VERTICES], degrees[MOST_VERTICES + 1] = {0};
    for (long i = 1, count = numbers_in(input, numbers, COUNT(numbers)); i < count; i++)
        if (++degrees[numbers[i]] == 3) return true;
    return false;
}

static void shuffle(size_t *items, size_t count, uint64_t *state) {
    for (size_t i = 0; i < count; i++) {
        const size_t other = check_random(state, i + 1);
        items[i] = items[other];
        items[other] = i + 1;
    }
}

TEST(shrink_tries_only_trees_for_a_tree) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        uint64_t state = seed;
        size_t labels[MOST_VERTICES] = {0};
        const size_t count = 10 + check_random(&state, MOST_VERTICES - 10);
        shuffle(labels, count, &state);
        Buffer input = {.arena = arena};
        buffer_format(&input, "%zu\n", count);
        for (size_t i = 1; i < count; i++)
            buffer_format(&input, "%zu %zu\n", labels[i],
                          labels[i < 4 ? 0 : check_random(&state, i)]);
        Trial trial = {.fails = has_fork,
                       .valid = is_tree,
                       .specs = {"n\nrepeat n-1\n  u v\nu v: tree on 1..n"}};
        const char *result = shrunk(arena, input.data, &trial);
        CHECK_THAT(trial.invalid == 0 && str_starts(str(result), "4\n"),
                   "seed %d: %zu invalid, got\n%s", (int)seed, trial.invalid, result);
    }
}

static bool is_permutation(const char *input) {
    long numbers[64], count = numbers_in(input, numbers, 64);
    for (long i = 1; i < count; i++)
        if (numbers[i] > numbers[0]) return false;
    return is_array(input) && !has_tie(input);
}

static bool has_peak(const char *input) {
    long numbers[64], count = numbers_in(input, numbers, 64);
    for (long i = 3; i < count; i++)
        if (numbers[i - 2] < numbers[i] && numbers[i] < numbers[i - 1]) return true;
    return false;
}

TEST(shrink_tries_only_permutations_for_a_permutation) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        uint64_t state = seed;
        size_t items[60] = {0};
        shuffle(items, COUNT(items), &state);
        Buffer input = {.arena = arena};
        buffer_text(&input, "60\n");
        for (size_t i = 0; i < 60; i++)
            buffer_format(&input, "%zu%c", items[i], i < 59 ? ' ' : '\n');
        Trial trial = {
            .fails = has_peak, .valid = is_permutation, .specs = {ARRAY "a: permutation of 1..n"}};
        const char *result = shrunk(arena, input.data, &trial);
        CHECK_THAT(trial.invalid == 0 && strcmp(result, "3\n1 3 2\n") == 0,
                   "seed %d: %zu invalid, got\n%s", (int)seed, trial.invalid, result);
    }
}

TEST(shrink_finds_a_few_cells_in_a_million) {
    Buffer input = {.arena = arena};
    buffer_text(&input, "1000 1000\n");
    for (int row = 0; row < 1000; row++) {
        buffer_repeat(&input, ".", 612);
        buffer_text(&input, row == 377 ? "##" : "..");
        buffer_repeat(&input, ".", 386);
        buffer_byte(&input, '\n');
    }
    Trial trial = {.needle = "##", .specs = {GRID}};
    CHECK_TEXT(shrunk(arena, input.data, &trial), "1 2\n##\n");
    CHECK_THAT(trial.tries < 1000, "%zu tries", trial.tries);
}

static bool is_counted_by_second(const char *input) {
    long numbers[2], count = numbers_in(input, numbers, 2);
    return count > 2 && numbers[0] == 4 && numbers[1] == count - 2;
}

TEST(shrink_tries_another_spec_if_the_validator_refuses_the_first) {
    Trial trial = {.needle = "77",
                   .valid = is_counted_by_second,
                   .validated = true,
                   .specs = {"n k\na[n]", "k n\na[n]"}};
    CHECK_TEXT(shrunk(arena, "4 4\n50 60 77 80\n", &trial), "4 1\n77\n");
}

TEST(shrink_keeps_the_best_so_far_when_stopped) {
    const char *input = "8\n51 62 73 84 95 16 27 38\n";
    CHECK_TEXT(shrunk(arena, input, &(Trial){.needle = "62", .most_tries = 1, .specs = {ARRAY}}),
               input);
    Trial trial = {.needle = "62", .most_tries = 2, .specs = {ARRAY}};
    CHECK_TEXT(shrunk(arena, input, &trial), "4\n51 62 73 84\n");
    CHECK(trial.tries == 2);
}

TEST(shrink_ends_on_any_text_and_keeps_the_failure) {
    static const char *const pieces[] = {"0",  "1", "2", "3", "-1", " ",  " ",  "\n",
                                         "\n", "a", "[", "]", ",",  "\"", ".5", "\xff"};
    for (uint64_t seed = 1; seed <= 60; seed++) {
        uint64_t state = seed;
        Buffer input = {.arena = arena};
        const size_t among = seed % 2 ? 9 : COUNT(pieces);
        for (size_t i = check_random(&state, 40); i > 0; i--)
            buffer_text(&input, pieces[check_random(&state, among)]);
        buffer_text(&input, "7\n");
        const char *result =
            shrunk(arena, input.data, &(Trial){.needle = "7", .validated = true, .specs = {ARRAY}});
        CHECK_THAT(strchr(result, '7') && strlen(result) <= input.size, "seed %d", (int)seed);
    }
}
