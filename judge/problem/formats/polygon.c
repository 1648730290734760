/* Reads a problem package exported from Polygon: problem.xml names every part of it. */
#include <string.h>

#include "compare/packages.h"
#include "parse/xml.h"
#include "problem/formats/format.h"

typedef struct {
    Package *package;
    const char *file; /* problem.xml */
    Xml root;
    Scoring *scoring;
} Polygon;

#define REFUSE(polygon, element, format, ...)                                                      \
    package_fail((polygon)->package, "%s:%d: " format, (polygon)->file, (element)->line,           \
                 __VA_ARGS__)

/* ----------------------------------------------------------------------------------------------
 * Turns the points and groups of a Polygon testset into a Scoring. */

static void read_points(const Polygon *polygon, const Xml *element, double *points) {
    const char *text = xml_attribute(element, "points");
    if (text[0] && (!str_to_real(str(text), points) || *points < 0))
        REFUSE(polygon, element, "points must be a number from 0 up, not \"%.60s\"", text);
}

/* Finds the group that an attribute names, or adds it. No name means the whole problem. */
static size_t find_group(const Polygon *polygon, const Xml *element, const char *attribute) {
    Arena *arena = polygon->package->arena;
    Scoring *scoring = polygon->scoring;
    const char *name = xml_attribute(element, attribute);
    for (size_t i = 0; i < scoring->groups.count; i++)
        if (strcmp(scoring->groups.items[i].name, name) == 0) return i;
    if (scoring->groups.count == MOST_SCORE_GROUPS) {
        REFUSE(polygon, element, "more than %d groups; merge some", MOST_SCORE_GROUPS);
        return 0;
    }
    PUSH(arena, &scoring->groups.items[0].members, (ScoreMember){.group = scoring->groups.count});
    PUSH(arena, &scoring->groups, (ScoreGroup){.name = name, .listed = true});
    return scoring->groups.count - 1;
}

static void add_test(const Polygon *polygon, const Xml *test, const char *name) {
    ScoreMember member = {.name = name};
    read_points(polygon, test, &member.points);
    size_t index = find_group(polygon, test, "group");
    ScoreGroup *group = &polygon->scoring->groups.items[index];
    PUSH(polygon->package->arena, &group->members, member);
    group->most += member.points;
}

static void read_group(const Polygon *polygon, const Xml *element) {
    const Xml *needs = xml_find(element, "dependencies");
    size_t index = find_group(polygon, element, "name");
    for (const Xml *dependency = NULL; (dependency = xml_next(needs, "dependency", dependency));) {
        size_t needed = find_group(polygon, dependency, "group");
        PUSH(polygon->package->arena, &polygon->scoring->groups.items[index].needs, needed);
    }
    if (!index || strcmp(xml_attribute(element, "points-policy"), "complete-group") != 0) return;
    ScoreGroup *group = &polygon->scoring->groups.items[index];
    group->mode = SCORE_ALL_OR_NOTHING;
    read_points(polygon, element, &group->most);
}

/* The problem's cases must have been read. It gets no scoring if nothing is worth any points. */
static void read_scoring(const Polygon *polygon, const Xml *testset) {
    const Package *package = polygon->package;
    const Xml *tests = xml_find(testset, "tests"), *groups = xml_find(testset, "groups");
    const Cases *cases = &package->problem->cases;
    PUSH(package->arena, &polygon->scoring->groups, (ScoreGroup){.name = ""});
    const Xml *test = NULL;
    for (size_t i = 0; i < cases->count && (test = xml_next(tests, "test", test)); i++)
        add_test(polygon, test, cases->items[i].name);
    for (const Xml *group = NULL; (group = xml_next(groups, "group", group));)
        read_group(polygon, group);
    ScoreGroup *whole = &polygon->scoring->groups.items[0];
    whole->most = score_perfect(polygon->scoring, whole);
    if (whole->most > 0) package->problem->scoring = polygon->scoring;
}

/* ----------------------------------------------------------------------------------------------
 * The limits, cases and programs of problem.xml. */

static bool detect(Arena *arena, const char *folder) {
    return fs_find_in(arena, folder, "problem.xml");
}

/* The child called `name` with that attribute value, or else the first one. */
static const Xml *prefer(const Xml *parent, const char *name, const char *attribute,
                         const char *value) {
    for (const Xml *child = NULL; (child = xml_next(parent, name, child));)
        if (strcmp(xml_attribute(child, attribute), value) == 0) return child;
    return xml_next(parent, name, NULL);
}

static const Xml *need(const Polygon *polygon, const Xml *parent, const char *name) {
    const Xml *child = xml_find(parent, name);
    if (parent && !child)
        REFUSE(polygon, parent, "<%s> lacks <%s>; is this a Polygon package?", parent->name, name);
    return child;
}

static int64_t read_limit(const Polygon *polygon, const Xml *testset, const char *name,
                          double divisor, LimitReader *read) {
    const Xml *element = need(polygon, testset, name);
    double amount = 0;
    if (!element) return 0;
    if (!str_to_real(str(element->text), &amount))
        REFUSE(polygon, element, "<%s> must be a number, not \"%.60s\"", name, element->text);
    return read(polygon->package, polygon->file, element->line, amount / divisor);
}

static const char *read_file_name(const Polygon *polygon, const Xml *judging,
                                  const char *attribute) {
    const char *text = xml_attribute(judging, attribute);
    if (!text[0] || strcmp(text, "stdin") == 0 || strcmp(text, "stdout") == 0) return NULL;
    if (!path_is_plain_name(text))
        REFUSE(polygon, judging, "%s must be a plain file name, not \"%.60s\"", attribute, text);
    return text;
}

/* Fills in the one "%d" or "%02d" of a pattern, which is never handed to printf. */
static const char *fill_pattern(const Polygon *polygon, const Xml *pattern, int number) {
    Str text = str(pattern->text);
    Str before = str_before(text, "%"), rest = str_after(text, "%");
    int width = 0;
    if (rest.size > 2 && rest.data[0] == '0' && is_digit(rest.data[1])) {
        width = rest.data[1] - '0';
        rest = str_skip(rest, 2);
    }
    if (!str_starts(rest, "d") || str_contains(rest, "%") || text.size > 200)
        REFUSE(polygon, pattern, "<%s> must be like tests/%%02d, not \"%.60s\"", pattern->name,
               pattern->text);
    return str_format(polygon->package->arena, "%.*s%0*d%s", STR_ARGS(before), width, number,
                      str_skip(rest, 1).data);
}

static const CaseSettings *settings_of(Arena *arena, const Xml *testset, const Xml *test) {
    CaseSettings *settings = NEW(arena, CaseSettings, 1);
    const char *set = xml_attribute(testset, "name"), *group = xml_attribute(test, "group");
    if (*set) words_add_all(arena, &settings->validator_arguments, WORDS("--testset", set));
    if (*group) words_add_all(arena, &settings->validator_arguments, WORDS("--group", group));
    return settings;
}

/* A standard package leaves out the tests that its generators make. A generator that writes several
 * tests to files is not supported. */
static bool read_recipe(const Polygon *polygon, const Xml *test, Case *one) {
    Arena *arena = polygon->package->arena;
    one->command = words_split(arena, str(xml_attribute(test, "cmd")));
    one->recipe = polygon->file;
    if (one->command.count == 0 || xml_attribute(test, "from-file")[0]) return false;
    Sources generators = polygon->package->problem->named_generators;
    for (size_t i = 0; i < generators.count; i++)
        if (strcmp(path_stem(arena, generators.items[i].path), one->command.items[0]) == 0)
            return true;
    return false;
}

static void read_cases(const Polygon *polygon, const Xml *testset, AwardRule award_rule) {
    Package *package = polygon->package;
    const Xml *stated = need(polygon, testset, "test-count");
    const Xml *inputs = need(polygon, testset, "input-path-pattern");
    const Xml *answers = xml_find(testset, "answer-path-pattern");
    const Xml *tests = xml_find(testset, "tests"), *test = xml_next(tests, "test", NULL);
    int64_t count = 0;
    if (!stated || !inputs) return;
    if (!str_to_integer(str(stated->text), &count) || count < 1 || count > MOST_CASES)
        REFUSE(polygon, stated, "<test-count> must be from 1 to %d, not \"%.60s\"", MOST_CASES,
               stated->text);
    for (int number = 1; number <= count && !package->failed; number++) {
        const char *input = fill_pattern(polygon, inputs, number);
        const char *answer = answers ? fill_pattern(polygon, answers, number) : "";
        Case found = {.name = path_name(input),
                      .input = package_find(package, input),
                      .settings = settings_of(package->arena, testset, test),
                      .award_rule = award_rule};
        found.answer = package_find(package, answer);
        if (!found.input && !read_recipe(polygon, test, &found))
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

static void read_judging(const Polygon *polygon) {
    Problem *problem = polygon->package->problem;
    const Xml *judging = need(polygon, &polygon->root, "judging");
    if (!need(polygon, judging, "testset")) return;
    const char *runs = xml_attribute(judging, "run-count");
    if (runs[0] && strcmp(runs, "1") != 0)
        REFUSE(polygon, judging, "problems with run-count %.20s are not supported", runs);
    const Xml *testset = prefer(judging, "testset", "name", "tests");
    for (const Xml *other = NULL; (other = xml_next(judging, "testset", other));)
        if (other != testset)
            package_note(polygon->package, "the testset \"%s\" is not run",
                         xml_attribute(other, "name"));
    problem->input_file = read_file_name(polygon, judging, "input-file");
    problem->output_file = read_file_name(polygon, judging, "output-file");
    problem->time_rule.origin = "from problem.xml";
    problem->limits.cpu_us = read_limit(polygon, testset, "time-limit", 1000, package_time);
    problem->limits.memory_bytes = read_limit(polygon, testset, "memory-limit", MIB, package_size);
    bool percent =
        strcmp(xml_attribute(judging, "treat-points-from-checker-as-percent"), "true") == 0;
    read_cases(polygon, testset, (AwardRule){.kind = percent ? AWARDS_PERCENT : AWARDS_ANY});
    read_scoring(polygon, testset);
}

static const char *stated_path(const Xml *asset) {
    return xml_attribute(xml_find(asset, "source"), "path");
}

/* The source of an asset; its path is NULL if the file is missing. Only Python needs its type. */
static Source read_source(const Polygon *polygon, const Xml *asset) {
    Str type = str(xml_attribute(xml_find(asset, "source"), "type"));
    bool python2 = str_is(type, "python.2") || str_is(type, "python.pypy2");
    const char *path = package_find(polygon->package, stated_path(asset));
    if (!path)
        path = package_find(polygon->package, xml_attribute(xml_find(asset, "copy"), "path"));
    if (asset && path && fs_kind(path) != FILE_REGULAR)
        REFUSE(polygon, asset, "%s must be a source file", path);
    return (Source){path, .language = python2 ? "python2" : NULL};
}

/* A checker with an older testlib fails on --testset and --group, so only one that may ask for them
 * gets them. Building it will report a file that cannot be read. */
static void add_checker(const Package *package, Source source) {
    Problem *problem = package->problem;
    PUSH(package->arena, &problem->checkers, source);
    Str text = fs_contents(package->arena, source.path, LARGEST_SOURCE_FILE);
    if (!words_occur_in(WORDS(".group()", ".testset()", "--group", "--testset"), text)) return;
    for (size_t i = 0; i < problem->cases.count; i++) {
        CaseSettings *settings = NEW(package->arena, CaseSettings, 1);
        *settings = *problem->cases.items[i].settings;
        settings->checker_arguments = settings->validator_arguments;
        problem->cases.items[i].settings = settings;
    }
}

static void read_checker(const Polygon *polygon, const Xml *checker) {
    const Package *package = polygon->package;
    Problem *problem = package->problem;
    Source source = read_source(polygon, checker);
    Str name = str(checker ? xml_attribute(checker, "name") : "std::wcmp.cpp");
    const char *stem = path_stem(package->arena, str_skip(name, strlen("std::")).data);
    bool built_in =
        str_starts(name, "std::") && compare_testlib_configure(str(stem), &problem->comparison);
    /* What an interactor writes for the checker is only ever handed to a program. */
    if (source.path && (!built_in || problem->interactive))
        add_checker(package, source);
    else if (!built_in)
        problem->missing_checker =
            str_format(package->arena, "%s names the checker %s, which is not in the package",
                       polygon->file, name.size ? name.data : stated_path(checker));
}

/* Adds the program of each `tag` element in `parent`. */
static void read_sources(const Polygon *polygon, const Xml *parent, const char *tag,
                         Sources *sources) {
    for (const Xml *program = NULL; (program = xml_next(parent, tag, program));) {
        Source source = read_source(polygon, program);
        if (source.path) PUSH(polygon->package->arena, sources, source);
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
static void read_solutions(const Polygon *polygon, const Xml *parent, bool is_main) {
    const Package *package = polygon->package;
    for (const Xml *solution = NULL; (solution = xml_next(parent, "solution", solution));) {
        const char *tag = xml_attribute(solution, "tag");
        if ((strcmp(tag, "main") == 0) != is_main) continue;
        Submission submission = {.source = read_source(polygon, solution)};
        if (!submission.source.path)
            package_note(package, "%s is not in the package", stated_path(solution));
        else if (!expect_by_tag(package->arena, tag, &submission.expectation))
            package_note(package, "%s is tagged \"%s\", so verify skips it", stated_path(solution),
                         tag);
        else
            package_add_submission(package, submission);
        if (xml_find(solution, "extra-tags"))
            package_note(package, "tags for single groups are not supported, and are not checked");
    }
}

static void read_resources(const Polygon *polygon) {
    Package *package = polygon->package;
    Words *flags = &package->problem->compile_flags;
    const Xml *resources = xml_find(&polygon->root, "files/resources");
    for (const Xml *file = NULL; (file = xml_next(resources, "file", file));)
        for (const Xml *asset = NULL; (asset = xml_next(xml_find(file, "assets"), "asset", asset));)
            if (strcmp(xml_attribute(asset, "name"), "solution") == 0)
                package_note(package, "graders are not supported: %s is not built into solutions",
                             xml_attribute(file, "path"));
    words_add(package->arena, flags, "-DONLINE_JUDGE");
    const char *folder = package_find(package, "files");
    if (!folder) return;
    words_format(package->arena, flags, "-I%s/files", package->root);
    package_admit_all(package, folder, CONTENT_PROGRAM);
}

static void load(Package *package) {
    Arena *arena = package->arena;
    Problem *problem = package->problem;
    Polygon polygon = {package, path_join(arena, problem->folder, "problem.xml"),
                       .scoring = NEW(arena, Scoring, 1)};
    Str text = package_read(package, polygon.file);
    if (!package->failed)
        package->failed = !xml_parse(arena, polygon.file, text, &polygon.root, package->error);
    if (package->failed) return;
    const Xml *assets = xml_find(&polygon.root, "assets"),
              *names = xml_find(&polygon.root, "names");
    const Xml *interactor = xml_find(assets, "interactor");
    /* A Windows export has CRLF, which programs there read as LF and which a validator built here
     * would reject; so the files are cleaned. */
    problem->raw = false;
    problem->policy.reference_gives_answers = true;
    const char *title = xml_attribute(prefer(names, "name", "language", "english"), "value");
    const char *url = xml_attribute(&polygon.root, "url");
    problem->protocol = PROTOCOL_TESTLIB;
    problem->title = *title ? title : NULL;
    problem->url = *url ? url : NULL;
    problem->interactive = interactor != NULL;
    package_find_statement(package,
                           "statements/english/problem.tex statement-sections/english/input.tex "
                           "statements/russian/problem.tex statements/chinese/problem.tex");
    read_sources(&polygon, xml_find(&polygon.root, "files/executables"), "executable",
                 &problem->named_generators);
    read_judging(&polygon);
    read_resources(&polygon);
    problem->interactor = read_source(&polygon, interactor);
    read_checker(&polygon, xml_find(assets, "checker"));
    read_sources(&polygon, assets, "validator", &problem->validators);
    read_sources(&polygon, xml_find(assets, "validators"), "validator", &problem->validators);
    read_solutions(&polygon, xml_find(assets, "solutions"), true);
    read_solutions(&polygon, xml_find(assets, "solutions"), false);
}

const ProblemFormat polygon_format = {detect, load};
