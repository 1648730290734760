/* Inference of layouts and rules, from samples of problems that we invented. */
#include <string.h>

#include "check.h"
#include "function/driver.h"
#include "infer/infer.h"
#include "input/check.h"
#include "input/evidence.h"
#include "input/loosen.h"
#include "input/parse.h"
#include "input/print.h"

/* In the tables, "/" stands for a line break, and "|" parts one sample from the next. */

static SampleTexts samples_of(Arena *arena, const char *text) {
    SampleTexts samples = {0};
    for (Str rest = str(text), sample; str_next_piece(&rest, '|', &sample);)
        PUSH(arena, &samples, str(str_replace(arena, sample, "/", "\n")));
    return samples;
}

/* Also checks that every candidate accepts every sample. */
static Candidates infer(Arena *arena, const char *text, const Signature *signature) {
    const SampleTexts samples = samples_of(arena, text);
    const Candidates candidates = infer_specs(arena, samples.items, samples.count, signature);
    for (size_t i = 0; i < candidates.count; i++) {
        for (size_t j = 0; j < samples.count; j++) {
            const InputCheck check =
                input_check(arena, &candidates.items[i].spec, samples.items[j]);
            CHECK_THAT(check.fit == FIT_YES || !str_trim(samples.items[j]).size, "%s: %s", text,
                       check.message);
        }
    }
    return candidates;
}

/* Each level of indentation becomes ">". */
static const char *layout_of(Arena *arena, Candidates candidates) {
    if (candidates.count == 0) return "";
    const Str layout = str_trim(str_before(spec_print(arena, &candidates.items[0].spec), "\n\n"));
    return str_replace(arena, str(str_replace(arena, layout, "\n", "/")), "  ", ">");
}

static bool has_rule(Arena *arena, const InputSpec *spec, const char *text) {
    for (size_t i = 0; i < spec->rules.count; i++)
        if (strcmp(spec_rule_text(arena, spec, &spec->rules.items[i]), text) == 0) return true;
    return false;
}

TEST(infer_finds_layouts) {
    static const char *const rows[][2] = {
        {"17 40", "x y"},
        {"5/8 1 9 9 4", "n/a[n]"},
        {"3/10 7/25 3/8 8", "n/repeat n/>x y"},
        {"2 4/5 1 8 2/9 9 3 7", "n m/repeat n/>a[m]"},
        {"2/4/7 1 7 3/2/9 5", "t/repeat t/>n/>a[n]"},
        {"1/4/70 10 70 30", "t/repeat t/>n/>a[n]"},
        {"4 4/1 2 50/2 3 70/3 4 10/1 3 20", "n m/repeat m/>u v w"},
        {"5/1 2/1 3/3 4/3 5", "n/repeat n-1/>u v"},
        {"3/9 4 4 7 1 6|2/5 5 8 1", "n/a[2*n]"},
        {"4/7/3 8/8 1 0/2 7 4 4", "n/repeat n/>a[index]"},
        {"3/2 50 60/4 10 20 30 40/1 90", "n/repeat n/>m a[m]"},
        {"2 5/.#..#/#...#", "n m/repeat n/>s"},
        {"3 4/1011/0010/1110", "n m/repeat n/>s"},
        {"4/put 5/take/put 8/take", "n/repeat n/>one of/>>\"put\" x/>>\"take\""},
        {"12 30/7 45/90 2/0 0", "unwritten n/repeat n/>x y/0 0"},
        {"2/40 50/3/10 70 20/0", "unwritten t/repeat t/>n/>a[n]/0"},
        {"80 41/15 62|33 70/91 18/26 54/47 12", "unwritten n/repeat n/>x y"},
        {"40 10 70|30 90 20 50 80", "unwritten n/a[n]"},
        {"xo./.x./oox|.../.o./x.x", "repeat 3/>s"},
        {"the quick brown fox jumps|so long", "s"},
        {"2/LL/3/[40,7,19]/LRL/1/[8]", "t/repeat t/>s/>n/>[a[n]]"},
        {"0/15|2/30 40/25", "n/a[n]/x"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_TEXT(layout_of(arena, infer(arena, rows[i][0], NULL)), rows[i][1]);
}

TEST(infer_finds_types) {
    static const struct {
        const char *samples;
        VariableType type;
        int decimals;
    } rows[] = {
        {"-12|7", TYPE_INTEGER, 0},
        {"100000", TYPE_INTEGER, 0},
        {"3|2.25|0.5", TYPE_REAL, 2},
        {"007|12", TYPE_STRING, 0},
        {"1101011", TYPE_STRING, 0},
        {"123456789012345678901234", TYPE_STRING, 0},
        {"how are you today|fine", TYPE_TEXT, 0},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const Variable *found = infer(arena, rows[i].samples, NULL).items[0].spec.variables.items;
        CHECK_THAT(found->type == rows[i].type && found->decimals == rows[i].decimals, "%s",
                   rows[i].samples);
    }
}

TEST(infer_guesses_rules_only_where_the_samples_show_them) {
    /* A rule, samples that show it, and samples of the same layout that do not. */
    static const char *const rows[][3] = {
        {"a: increasing", "5/10 25 31 47 90", "5/10 31 25 47 90"},
        {"a: non-decreasing", "5/10 25 25 47 90", "5/10 25 25 90 47"},
        {"a: distinct", "5/47 10 31 25 90", "5/47 10 31 10 90"},
        {"a: permutation of 1..n", "5/3 1 5 2 4", "5/3 1 5 2 3"},
        {"a: parents on 1..n", "6/1 1 2 2 4", "6/1 4 3 2 4"},
        {"a: one of -1 1", "6/1 -1 -1 1 1 -1", "6/1 -1 0 1 1 -1"},
        {"a % 2 = 0", "6/14 80 22 36 12 58", "6/14 80 22 37 12 58"},
        {"u v: tree on 1..n", "5/1 2/3 1/3 4/5 3", "5/1 2/3 1/3 2/5 4"},
        {"u v: tree on 0..n-1", "5/0 1/2 0/2 3/4 2", "5/1 2/3 1/3 4/5 3"},
        {"u v: simple connected graph on 1..n", "4 5/1 2/2 3/3 1/4 3/2 4", "5 4/1 2/2 3/3 1/4 5"},
        {"x <= y", "5 3/70 20 90 40 10/2 2/1 5/3 4", "5 3/70 20 90 40 10/2 2/5 1/3 4"},
        {"y <= n", "5 3/70 20 90 40 10/2 2/1 5/3 4", "5 3/70 20 90 40 10/2 2/1 9/3 4"},
        {"s: string of \"ab\"", "7/abbabaa", "7/abbacaa"},
        {"s: balanced brackets", "(()())|()", "(()())|)("},
        {"s: exactly 1 of \"S\" over all rows", "3 4/S..#/.#../...G", "3 4/S..#/.#.S/...G"},
        {"s: border is \"#\" over all rows", "4 5/#####/#..##/##..#/#####",
         "4 5/#####/...##/##..#/#####"},
        {"s: place 3 is \":\"", "12:45", "1:245"},
        {"a: symmetric", "4/0 5 7 2/5 0 3 9/7 3 0 4/2 9 4 0", "4/0 5 7 2/6 0 3 9/7 3 0 4/2 9 4 0"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const InputSpec *shown = &infer(arena, rows[i][1], NULL).items[0].spec;
        CHECK_THAT(has_rule(arena, shown, rows[i][0]), "no %s in\n%s", rows[i][0],
                   spec_print(arena, shown).data);
        CHECK_THAT(!has_rule(arena, &infer(arena, rows[i][2], NULL).items[0].spec, rows[i][0]),
                   "%s", rows[i][2]);
    }
}

TEST(infer_never_refuses_by_a_guess) {
    const InputSpec *spec = &infer(arena, "4/1 2 3 4", NULL).items[0].spec;
    CHECK(input_check(arena, spec, STR("2\n-7 -7\n")).fit == FIT_BREAKS_GUESS);
    CHECK(input_check(arena, spec, STR("2\n1\n")).fit == FIT_BREAKS_LAYOUT);
}

TEST(infer_notes_a_choice_only_if_there_is_one) {
    const Candidates open = infer(arena, "3 3/50 70/20 90/40 10", NULL);
    infer_note_choices(arena, open);
    CHECK_CONTAINS(spec_print(arena, &open.items[0].spec).data, "also fit this layout");
    const Candidates settled = infer(arena, "3 3/50 70/20 90/40 10|1 8/60 30", NULL);
    infer_note_choices(arena, settled);
    CHECK(settled.items[0].spec.notes.count == 0);
}

TEST(infer_reads_arguments) {
    static const char *const rows[][2] = {
        {"sizes = [4,9,2], limit = 7",
         "arguments/unwritten sizes_length/sizes[sizes_length]/limit"},
        {"[4,9,2]/\"abc\"", "arguments/unwritten a_length/a[a_length]/b"},
        {"pairs = [[1,2],[5,3],[4,4]]",
         "arguments/unwritten pairs_length/repeat pairs_length/>pairs_0 pairs_1"},
        {"grid = [[1,0],[0,1],[1,1]]", "arguments/unwritten grid_length/unwritten grid_width/"
                                       "repeat grid_length/>grid[grid_width]"},
        {"bags = [[1],[5,3,2]]", "arguments/unwritten bags_length/repeat bags_length/"
                                 ">unwritten bags_width/>bags[bags_width]"},
        {"[[]][]|[]", "s"},
    };
    for (size_t i = 0; i < COUNT(rows); i++)
        CHECK_TEXT(layout_of(arena, infer(arena, rows[i][0], NULL)), rows[i][1]);

    const Candidates tree = infer(arena, "top = [5,3,8,null,4]", NULL);
    CHECK(has_rule(arena, &tree.items[0].spec, "top: binary tree"));
    const Candidates twins = infer(arena, "a = [3,9], b = [8,2]|a = [1,7,7], b = [5,5,1]", NULL);
    CHECK(has_rule(arena, &twins.items[0].spec, "b_length = a_length"));
    const Candidates edges = infer(arena, "edges = [[0,1],[2,1],[2,3]], n = 4", NULL);
    CHECK(has_rule(arena, &edges.items[0].spec, "edges_0 edges_1: tree on 0..n-1"));
}

TEST(infer_takes_names_and_types_from_a_signature) {
    Signature signature;
    Error error;
    if (!CHECK(driver_read_signature(arena, STR("int f(int count, double share)"), &signature,
                                     &error)))
        return;
    const Candidates candidates = infer(arena, "3/2", &signature);
    CHECK_TEXT(layout_of(arena, candidates), "arguments/count/share");
    CHECK(candidates.items[0].spec.variables.items[1].type == TYPE_REAL);
}

TEST(infer_takes_any_text) {
    CHECK(infer(arena, " /|/", NULL).count == 0);
    CHECK_TEXT(layout_of(arena, infer(arena, "/|2/40 50/|3/10 70 20", NULL)), "n/a[n]");
    CHECK(infer(arena, "a 1/2 b c/? ?/x|9/9 9 9/z z z z/1.5/- -", NULL).count > 0);
}

TEST(infer_learns_from_a_large_input) {
    enum { EDGES = 30000 };
    Buffer large = {.arena = arena};
    uint64_t seed = 1;
    buffer_format(&large, "500 %d\n", EDGES);
    for (int i = 0; i < EDGES; i++)
        buffer_format(&large, "%zu %zu\n", 1 + check_random(&seed, 500),
                      1 + check_random(&seed, 500));
    const Str samples[] = {buffer_str(&large), STR("3 3\n1 2\n2 3\n1 3\n")};
    const Candidates candidates = infer_specs(arena, samples, COUNT(samples), NULL);
    CHECK_CONTAINS(layout_of(arena, candidates), "repeat m/");
    CHECK(input_check(arena, &candidates.items[0].spec, samples[0]).fit == FIT_YES);
}

TEST(guess_completes_a_layout_from_elsewhere) {
    InputSpec spec;
    Error error;
    if (!CHECK(spec_parse(arena, "given", STR("N\nP[N]\nQ\nrepeat Q\n  X\n"), &spec, &error)))
        return;
    const SampleTexts samples = samples_of(arena, "4/2 4 1 3/0|does not fit");
    guess_rules(arena, &spec, samples);
    CHECK(has_rule(arena, &spec, "P: permutation of 1..N"));
    CHECK(has_rule(arena, &spec, "1 <= X"));
    CHECK(input_check(arena, &spec, STR("4\n2 4 1 3\n0\n")).fit == FIT_YES);
}

TEST(loosen_drops_chance_guesses_only) {
    const char *text =
        "n\na[n]\nl r\n\n3 <= n <= 9 # guessed\n2 <= a <= 50\na: distinct # guessed\n"
        "1 <= l, r <= n # guessed\nl < r # guessed\n";
    InputSpec spec;
    Error error;
    if (!CHECK(spec_parse(arena, "given", str(text), &spec, &error))) return;
    const InputSpec *loose = spec_loosen(arena, &spec, EVERY_RULE, LOOSE_NEAR);
    CHECK(input_check(arena, loose, STR("2\n7 7\n2 1\n")).fit == FIT_YES);
    CHECK(input_check(arena, loose, STR("2\n7 7\n1 3\n")).fit == FIT_BREAKS_GUESS);
    CHECK(input_check(arena, loose, STR("2\n7 7\n3 1\n")).fit == FIT_BREAKS_GUESS);
    CHECK(input_check(arena, loose, STR("2\n1 7\n1 2\n")).fit == FIT_BREAKS_RULE);
    CHECK(spec_loosen(arena, loose, EVERY_RULE, LOOSE_NEAR) == NULL);
    CHECK_TEXT(words_join(arena, input_broken_guesses(arena, &spec, STR("2\n7 7\n1 2\n")), "; "),
               "3 <= n; a: distinct");
}
