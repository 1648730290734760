/* Reads a problem folder of the testcase-ac repository, as its testcase/FORMAT.en.md describes.
 * The folder is flat, and the start of a file's name gives its role. */
#include <stdlib.h>
#include <string.h>

#include "compare/compare.h"
#include "language/site.h"
#include "problem/case_store.h"
#include "problem/formats/format.h"

/* A third of the problems have no fixed input, and many rejected solutions pass the fixed ones. So
 * each generator also makes a few cases; stress tries more. */
enum { SEEDS_AS_CASES = 10 };

/* Its other files have common names, and people keep such files in their own folders too. */
static bool detect(Arena *arena, const char *folder) {
    const char *metadata = path_join(arena, folder, "metadata.yaml");
    if (fs_kind(metadata) != FILE_REGULAR) return false;
    Entries entries = fs_entries(arena, folder);
    for (size_t i = 0; i < entries.count; i++)
        if (str_starts(str(entries.items[i].name), "correct")) return true;
    return str_contains(fs_contents(arena, metadata, LARGEST_SETTINGS_FILE), "timeLimitMs:");
}

static void read_metadata(Package *package, const Yaml *metadata) {
    Problem *problem = package->problem;
    const Yaml *time = yaml_get(metadata, "timeLimitMs");
    problem->title = yaml_text(metadata, "title");
    problem->url = yaml_text(metadata, "externalLink");
    problem->site = site_of_url(str(problem->url));
    if (time && strcmp(time->text, "0") == 0) time = NULL; /* the limit is not known */
    problem->time_rule.origin = time ? "from metadata.yaml" : "by default";
    package_yaml_time(package, time, MILLISECOND, &problem->limits.cpu_us);
    package_yaml_size(package, yaml_get(metadata, "memoryLimitMb"), MIB,
                      &problem->limits.memory_bytes);
}

static void find_testlib(const Package *package) {
    Arena *arena = package->arena;
    for (const char *above = package->root; strcmp(above, "/") != 0;
         above = path_folder(arena, above)) {
        const char *folder = path_join(arena, above, "third_party/testlib");
        if (fs_kind(path_join(arena, folder, "testlib.h")) != FILE_REGULAR) continue;
        words_format(arena, &package->problem->compile_flags, "-I%s", folder);
        return;
    }
}

/* A.in.txt has the answer A.out.txt. testcase_1.txt has none. */
static void add_input(Package *package, const char *path) {
    Arena *arena = package->arena;
    Str name = str(path_name(path)), start = str_before(name, ".in");
    Case one = {.name = str_copy(arena, str_before(start, ".txt")), .input = path};
    if (start.size < name.size)
        one.answer = package_find(
            package, str_format(arena, "%.*s.out%s", STR_ARGS(start), str_after(name, ".in").data));
    PUSH(arena, &package->problem->cases, one);
}

static void add_single_generator(Package *package, const char *path) {
    Arena *arena = package->arena;
    PUSH(arena, &package->problem->named_generators, (Source){.path = path});
    Case one = {.name = path_stem(arena, path), .recipe = path};
    one.answer = package_find(package, str_format(arena, "%s.out", path_name(path)));
    words_add(arena, &one.command, path_name(path));
    PUSH(arena, &package->problem->cases, one);
}

static void add_program(const Package *package, const Yaml *metadata, const char *path) {
    Arena *arena = package->arena;
    Problem *problem = package->problem;
    Str name = str(path_name(path));
    Submission submission = {.source.path = path};
    if (str_is(str(yaml_text(yaml_get(metadata, "codes"), name.data)), "pypy3"))
        submission.source.language = "pypy";
    if (str_starts(name, "correct")) {
        submission.expectation = expectation_make(arena, "AC", AS_ACCEPTED, 0);
        package_add_submission(package, submission);
    } else if (str_starts(name, "rejected_") || str_starts(name, "rejected.")) {
        submission.expectation = expectation_make(arena, "not AC", AS_ANYTHING, AS_REJECTED);
        package_add_submission(package, submission);
    } else if (str_starts(name, "generator") && !problem->generator.path) {
        problem->generator = submission.source;
    } else if (str_starts(name, "generator")) {
        PUSH(arena, &problem->other_generators, submission.source);
    } else if (str_is(name, "validator.cpp")) {
        PUSH(arena, &problem->validators, submission.source);
    } else if (str_is(name, "checker.cpp")) {
        PUSH(arena, &problem->checkers, submission.source);
    }
}

static bool is_input(const Entry *entry) {
    Str name = str(entry->name);
    if (str_ends(name, ".out") || str_contains(name, ".out.")) return false;
    return str_starts(name, "testcase") || str_ends(name, ".in") || str_contains(name, ".in.");
}

static void add_file(Package *package, const Yaml *metadata, const Entry *entry) {
    const char *path = path_join(package->arena, package->problem->folder, entry->name);
    if (entry->link) package_admit(package, path);
    if (is_input(entry))
        add_input(package, path);
    else if (naming_may_be_program(entry) && str_starts(str(entry->name), "singlegen"))
        add_single_generator(package, path);
    else if (naming_may_be_program(entry))
        add_program(package, metadata, path);
}

static void add_seeded_cases(const Package *package, Source generator) {
    Arena *arena = package->arena;
    PUSH(arena, &package->problem->named_generators, generator);
    for (int seed = 1; seed <= SEEDS_AS_CASES; seed++) {
        Case one = {.name = str_format(arena, "%s/%d", path_stem(arena, generator.path), seed),
                    .recipe = generator.path};
        words_add(arena, &one.command, path_name(generator.path));
        words_add(arena, &one.command, path_name(one.name));
        PUSH(arena, &package->problem->cases, one);
    }
}

static bool is_sample(const Entry *entry) {
    return str_starts(str(entry->name), "sample");
}

/* Samples come first, because a failure on one is the easiest to understand. */
static int by_judging_order(const void *a, const void *b) {
    const Entry *x = a, *y = b;
    return is_sample(x) != is_sample(y) ? is_sample(y) - is_sample(x)
                                        : natural_compare(x->name, y->name);
}

static void load(Package *package) {
    Problem *problem = package->problem;
    Yaml metadata = package_yaml_map(
        package, path_join(package->arena, problem->folder, "metadata.yaml"), NULL);
    read_metadata(package, &metadata);
    Entries entries = package_list(package, problem->folder);
    if (package->failed) return;
    problem->policy.reference_gives_answers = true;
    /* Its own comparison takes a space and a line end for the same thing. */
    problem->comparison.rule = &compare_tokens;
    find_testlib(package);
    package_find_statement(package, "description.md");
    qsort(entries.items, entries.count, sizeof *entries.items, by_judging_order);
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].kind == FILE_REGULAR) add_file(package, &metadata, &entries.items[i]);
    if (str_is(str(yaml_text(&metadata, "isSpecialJudge")), "true") && !problem->checkers.count)
        package_note(
            package,
            "it has several right answers but no checker.cpp, so a right output may get WA");
    if (problem->generator.path) add_seeded_cases(package, problem->generator);
    for (size_t i = 0; i < problem->other_generators.count; i++)
        add_seeded_cases(package, problem->other_generators.items[i]);
    if (str_is(str(yaml_text(&metadata, "outputOnly")), "true") && !package->failed) {
        package->failed = !store_add_temporary(package->arena, problem, "no-input", STR(""),
                                               STR(""), package->error);
        if (!package->failed) problem->cases.items[problem->cases.count - 1].answer = NULL;
    }
    /* Some problems have no solution yet. Their inputs still show crashes and time-outs. */
    for (size_t i = 0; !problem->reference.path && i < problem->cases.count; i++)
        problem->cases.items[i].any_answer = !problem->cases.items[i].answer;
}

const ProblemFormat testcase_ac_format = {detect, load};
