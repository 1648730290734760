/* Reads a problem package exported from Polygon: problem.xml names every part of it. */
#include <string.h>

#include "compare/compare.h"
#include "parse/xml.h"
#include "problem/formats/format.h"

/* ----------------------------------------------------------------------------------------------
 * Turns the points and groups of a Polygon testset into a Scoring. */

static void read_points(Package *package, const Yaml *element, double *points) {
    const Yaml *stated = xml_find(element, "points");
    if (stated && stated->text[0] && (!str_to_real(str(stated->text), points) || *points < 0))
        package_yaml_refuse(package, stated, "a number from 0 up");
}

/* Finds the group of this name, or adds it. No name means the whole problem. */
static size_t find_group(Package *package, Scoring *scoring, const char *name) {
    Arena *arena = package->arena;
    for (size_t i = 0; i < scoring->groups.count; i++)
        if (strcmp(scoring->groups.items[i].name, name) == 0) return i;
    if (scoring->groups.count == MOST_SCORE_GROUPS) {
        package_fail(package, "%s has more than %d groups; merge some", package->problem->folder,
                     MOST_SCORE_GROUPS);
        return 0;
    }
    PUSH(arena, &scoring->groups.items[0].members, (ScoreMember){.group = scoring->groups.count});
    PUSH(arena, &scoring->groups, (ScoreGroup){.name = name, .listed = true});
    return scoring->groups.count - 1;
}

static void read_group(Package *package, Scoring *scoring, const Yaml *element) {
    const Yaml *needs = xml_find(element, "dependencies");
    size_t index = find_group(package, scoring, xml_text(element, "name"));
    for (const Yaml *dependency = NULL; (dependency = xml_next(needs, "dependency", dependency));) {
        size_t needed = find_group(package, scoring, xml_text(dependency, "group"));
        PUSH(package->arena, &scoring->groups.items[index].needs, needed);
    }
    if (!index || strcmp(xml_text(element, "points-policy"), "complete-group") != 0) return;
    ScoreGroup *group = &scoring->groups.items[index];
    group->mode = SCORE_ALL_OR_NOTHING;
    read_points(package, element, &group->most);
}

/* The problem's cases must have been read. It gets no scoring if nothing is worth any points. */
static void read_scoring(Package *package, const Yaml *testset) {
    const Yaml *tests = xml_find(testset, "tests"), *groups = xml_find(testset, "groups");
    const Cases *cases = &package->problem->cases;
    Scoring *scoring = NEW(package->arena, Scoring, 1);
    PUSH(package->arena, &scoring->groups, (ScoreGroup){.name = ""});
    const Yaml *test = NULL;
    for (size_t i = 0; i < cases->count && (test = xml_next(tests, "test", test)); i++) {
        ScoreMember member = {.name = cases->items[i].name};
        read_points(package, test, &member.points);
        size_t index = find_group(package, scoring, xml_text(test, "group"));
        PUSH(package->arena, &scoring->groups.items[index].members, member);
        scoring->groups.items[index].most += member.points;
    }
    for (const Yaml *group = NULL; (group = xml_next(groups, "group", group));)
        read_group(package, scoring, group);
    ScoreGroup *whole = &scoring->groups.items[0];
    whole->most = score_perfect(scoring, whole);
    if (whole->most > 0) package->problem->scoring = scoring;
}

/* ----------------------------------------------------------------------------------------------
 * The limits, cases and programs of problem.xml. */

static bool detect(Arena *arena, const char *folder) {
    return fs_find_in(arena, folder, "problem.xml");
}

/* The child called `name` with that attribute value, or else the first one. */
static const Yaml *prefer(const Yaml *parent, const char *name, const char *attribute,
                          const char *value) {
    for (const Yaml *child = NULL; (child = xml_next(parent, name, child));)
        if (strcmp(xml_text(child, attribute), value) == 0) return child;
    return xml_next(parent, name, NULL);
}

static const Yaml *need(Package *package, const Yaml *parent, const char *name) {
    const Yaml *child = xml_find(parent, name);
    if (parent && !child)
        package_fail(package, "%s:%d: <%s> lacks <%s>; is this a Polygon package?", parent->file,
                     parent->line, parent->key, name);
    return child;
}

/* Fills in the one "%d" or "%02d" of a pattern, which is never handed to printf. */
static const char *fill_pattern(Package *package, const Yaml *pattern, int number) {
    Str text = str(pattern->text);
    Str before = str_before(text, "%"), rest = str_after(text, "%");
    int width = 0;
    if (rest.size > 2 && rest.data[0] == '0' && is_digit(rest.data[1])) {
        width = rest.data[1] - '0';
        rest = str_skip(rest, 2);
    }
    if (!str_starts(rest, "d") || str_contains(rest, "%") || text.size > 200)
        package_fail(package, "%s:%d: <%s> must be like tests/%%02d, not \"%.60s\"", pattern->file,
                     pattern->line, pattern->key, pattern->text);
    return str_format(package->arena, "%.*s%0*d%s", STR_ARGS(before), width, number,
                      str_skip(rest, 1).data);
}

/* A checker with an older testlib fails on --testset and --group, so only one that may ask for them
 * gets them. Building it will report a file that cannot be read. */
static bool checker_asks_for_group(const Package *package) {
    Sources checkers = package->problem->checkers;
    return checkers.count &&
           words_occur_in(WORDS(".group()", ".testset()", "--group", "--testset"),
                          fs_contents(package->arena, checkers.items[0].path, LARGEST_SOURCE_FILE));
}

static const CaseSettings *settings_of(Arena *arena, const char *set, const char *group,
                                       bool for_checker) {
    CaseSettings *settings = NEW(arena, CaseSettings, 1);
    if (*set) words_add_all(arena, &settings->validator_arguments, WORDS("--testset", set));
    if (*group) words_add_all(arena, &settings->validator_arguments, WORDS("--group", group));
    if (for_checker) settings->checker_arguments = settings->validator_arguments;
    return settings;
}

/* A standard package leaves out the tests that its generators make. A generator that writes several
 * tests to files is not supported. */
static bool read_recipe(Package *package, const Yaml *test, Case *one) {
    Arena *arena = package->arena;
    one->command = words_split(arena, str(xml_text(test, "cmd")));
    if (!test || one->command.count == 0 || xml_text(test, "from-file")[0]) return false;
    one->recipe = test->file;
    Sources generators = package->problem->named_generators;
    for (size_t i = 0; i < generators.count; i++)
        if (strcmp(path_stem(arena, generators.items[i].path), one->command.items[0]) == 0)
            return true;
    return false;
}

static void read_cases(Package *package, const Yaml *testset, AwardRule award_rule) {
    const Yaml *stated = need(package, testset, "test-count");
    const Yaml *inputs = need(package, testset, "input-path-pattern");
    const Yaml *answers = xml_find(testset, "answer-path-pattern");
    const Yaml *tests = xml_find(testset, "tests"), *test = xml_next(tests, "test", NULL);
    bool asks = checker_asks_for_group(package);
    int64_t count = 0;
    if (!stated || !inputs) return;
    if (!str_to_integer(str(stated->text), &count) || count < 1 || count > MOST_CASES)
        package_yaml_refuse(package, stated,
                            str_format(package->arena, "from 1 to %d", MOST_CASES));
    for (int number = 1; number <= count && !package->failed; number++) {
        const char *input = fill_pattern(package, inputs, number);
        const char *answer = answers ? fill_pattern(package, answers, number) : "";
        Case found = {.name = path_name(input),
                      .input = package_find(package, input),
                      .settings = settings_of(package->arena, xml_text(testset, "name"),
                                              xml_text(test, "group"), asks),
                      .award_rule = award_rule};
        found.answer = package_find(package, answer);
        if (!found.input && !read_recipe(package, test, &found))
            package_fail(
                package,
                "%s is missing, and no generator of the package prints it; download the full package, or run its doall.sh",
                path_join(package->arena, package->problem->folder, input));
        if (str_count(str(found.name), '.') && is_digit(found.name[0]))
            found.name = path_stem(package->arena, input);
        if (!strpbrk(found.name, "0123456789"))
            found.name = str_format(package->arena, "%d", number);
        PUSH(package->arena, &package->problem->cases, found);
        if (test) test = xml_next(tests, "test", test);
    }
}

static void read_judging(Package *package, const Yaml *judging) {
    Problem *problem = package->problem;
    if (!need(package, judging, "testset")) return;
    const char *runs = xml_text(judging, "run-count");
    if (runs[0] && strcmp(runs, "1") != 0)
        package_fail(package, "%s:%d: problems with run-count %.20s are not supported",
                     judging->file, judging->line, runs);
    const Yaml *testset = prefer(judging, "testset", "name", "tests");
    for (const Yaml *other = NULL; (other = xml_next(judging, "testset", other));)
        if (other != testset)
            package_note(package, "the testset \"%s\" is not run", xml_text(other, "name"));
    package_yaml_file_name(package, xml_find(judging, "input-file"), &problem->input_file);
    package_yaml_file_name(package, xml_find(judging, "output-file"), &problem->output_file);
    problem->time_rule.origin = "from problem.xml";
    package_yaml_time(package, need(package, testset, "time-limit"), MILLISECOND,
                      &problem->limits.cpu_us);
    package_yaml_size(package, need(package, testset, "memory-limit"), 1,
                      &problem->limits.memory_bytes);
    bool percent = strcmp(xml_text(judging, "treat-points-from-checker-as-percent"), "true") == 0;
    read_cases(package, testset, (AwardRule){.kind = percent ? AWARDS_PERCENT : AWARDS_ANY});
    read_scoring(package, testset);
}

/* The source of an asset; its path is NULL if the file is missing. Only Python needs its type. */
static Source read_source(Package *package, const Yaml *asset) {
    Str type = str(xml_text(asset, "source/type"));
    bool python2 = str_is(type, "python.2") || str_is(type, "python.pypy2");
    const char *path = package_find(package, xml_text(asset, "source/path"));
    if (!path) path = package_find(package, xml_text(asset, "copy/path"));
    if (asset && path && fs_kind(path) != FILE_REGULAR)
        package_fail(package, "%s:%d: %s must be a source file", asset->file, asset->line, path);
    return (Source){path, .language = python2 ? "python2" : NULL};
}

static void read_checker(Package *package, const Yaml *checker) {
    Problem *problem = package->problem;
    Source source = read_source(package, checker);
    Str name = str(checker ? xml_text(checker, "name") : "std::wcmp.cpp");
    const char *stem = path_stem(package->arena, str_skip(name, strlen("std::")).data);
    bool built_in =
        str_starts(name, "std::") && compare_testlib_configure(str(stem), &problem->comparison);
    /* What an interactor writes for the checker is only ever handed to a program. */
    if (source.path && (!built_in || problem->interactive))
        PUSH(package->arena, &problem->checkers, source);
    else if (!built_in)
        problem->missing_checker = str_format(
            package->arena, "%s/problem.xml names the checker %s, which is not in the package",
            problem->folder, name.size ? name.data : xml_text(checker, "source/path"));
}

/* Adds the program of each `tag` element in `parent`. */
static void read_sources(Package *package, const Yaml *parent, const char *tag, Sources *sources) {
    for (const Yaml *program = NULL; (program = xml_next(parent, tag, program));) {
        Source source = read_source(package, program);
        if (source.path) PUSH(package->arena, sources, source);
    }
}

static bool expect_by_tag(Arena *arena, const char *tag, Expectation *expectation) {
    enum {
        PRESENTATION = VERDICT_BIT(VERDICT_PRESENTATION),
        MEMORY = VERDICT_BIT(VERDICT_MEMORY_LIMIT),
    };
    static const struct {
        const char *tag, *name;
        VerdictSet required, also_permitted;
    } tags[] = {
        {"main", "AC", 0, 0},
        {"accepted", "AC", 0, 0},
        {"wrong-answer", "WA", AS_WRONG, 0},
        {"presentation-error", "PE", PRESENTATION, 0},
        {"time-limit-exceeded", "TLE", AS_SLOW, 0},
        {"memory-limit-exceeded", "MLE", MEMORY, 0},
        {"time-limit-exceeded-or-accepted", "AC or TLE", 0, AS_SLOW},
        {"time-limit-exceeded-or-memory-limit-exceeded", "TLE or MLE", AS_SLOW | MEMORY, 0},
        {"rejected", "not AC", AS_REJECTED, 0},
    };
    for (size_t i = 0; i < COUNT(tags); i++) {
        if (strcmp(tags[i].tag, tag) != 0) continue;
        *expectation = expectation_make(arena, tags[i].name,
                                        AS_ACCEPTED | tags[i].required | tags[i].also_permitted,
                                        tags[i].required);
        return true;
    }
    return false;
}

/* Reads either the main solution or the others. The main one comes first, to be the reference. */
static void read_solutions(Package *package, const Yaml *parent, bool is_main) {
    for (const Yaml *solution = NULL; (solution = xml_next(parent, "solution", solution));) {
        const char *tag = xml_text(solution, "tag");
        if ((strcmp(tag, "main") == 0) != is_main) continue;
        Submission submission = {.source = read_source(package, solution)};
        if (!submission.source.path)
            package_note(package, "%s is not in the package", xml_text(solution, "source/path"));
        else if (!expect_by_tag(package->arena, tag, &submission.expectation))
            package_note(package, "%s is tagged \"%s\", so verify skips it",
                         xml_text(solution, "source/path"), tag);
        else
            package_add_submission(package, submission);
        if (xml_find(solution, "extra-tags"))
            package_note(package, "tags for single groups are not supported, and are not checked");
    }
}

static void read_resources(Package *package, const Yaml *resources) {
    Words *flags = &package->problem->compile_flags;
    for (const Yaml *file = NULL; (file = xml_next(resources, "file", file));)
        for (const Yaml *asset = NULL;
             (asset = xml_next(xml_find(file, "assets"), "asset", asset));)
            if (strcmp(xml_text(asset, "name"), "solution") == 0)
                package_note(package, "graders are not supported: %s is not built into solutions",
                             xml_text(file, "path"));
    words_add(package->arena, flags, "-DONLINE_JUDGE");
    const char *folder = package_find(package, "files");
    if (!folder) return;
    words_format(package->arena, flags, "-I%s/files", package->root);
    package_admit_all(package, folder, CONTENT_PROGRAM);
}

static void load(Package *package) {
    Arena *arena = package->arena;
    Problem *problem = package->problem;
    const char *file = path_join(arena, problem->folder, "problem.xml");
    Str text = package_read(package, file);
    Yaml root;
    if (!package->failed) package->failed = !xml_parse(arena, file, text, &root, package->error);
    if (package->failed) return;
    const Yaml *assets = xml_find(&root, "assets"), *names = xml_find(&root, "names");
    const Yaml *interactor = xml_find(assets, "interactor");
    /* A Windows export has CRLF, which programs there read as LF and which a validator built here
     * would reject; so the files are cleaned. */
    problem->raw = false;
    problem->policy.reference_gives_answers = true;
    const char *title = xml_text(prefer(names, "name", "language", "english"), "value");
    const char *url = xml_text(&root, "url");
    problem->title = *title ? title : NULL;
    problem->url = *url ? url : NULL;
    problem->interactive = interactor != NULL;
    package_find_statement(package,
                           "statements/english/problem.tex statement-sections/english/input.tex "
                           "statements/russian/problem.tex statements/chinese/problem.tex");
    read_sources(package, xml_find(&root, "files/executables"), "executable",
                 &problem->named_generators);
    read_resources(package, xml_find(&root, "files/resources"));
    problem->interactor = read_source(package, interactor);
    read_checker(package, xml_find(assets, "checker"));
    read_judging(package, need(package, &root, "judging"));
    read_sources(package, assets, "validator", &problem->validators);
    read_sources(package, xml_find(assets, "validators"), "validator", &problem->validators);
    read_solutions(package, xml_find(assets, "solutions"), true);
    read_solutions(package, xml_find(assets, "solutions"), false);
}

const ProblemFormat polygon_format = {detect, load};
