/* Finds an ICPC package's programs: its validators, included files and example submissions. */
#include <string.h>

#include "language/source.h"
#include "parse/ini.h"
#include "problem/cases.h"
#include "problem/formats/icpc/parts.h"

/* The format's own table of languages has the extension .c++, so that may hold a plus. */
static bool is_valid_name(const char *name) {
    const char *extension = path_extension(name);
    for (const char *c = name; *c; c++) {
        bool plus = *c == '+' && *extension && c >= extension;
        if (!is_letter(*c) && !is_digit(*c) && !strchr("_.-", *c) && !plus) return false;
    }
    return true;
}

Entries icpc_list(Package *package, const char *folder) {
    Entries entries = package_list(package, folder);
    size_t kept = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const Entry entry = entries.items[i];
        if (is_valid_name(entry.name))
            entries.items[kept++] = entry;
        else if (naming_may_be_program(&entry) || str_ends(str(entry.name), ".in"))
            package_note(package,
                         "%s/%s is ignored: a name may hold only a-z, A-Z, 0-9, _, . and -", folder,
                         entry.name);
    }
    entries.count = kept;
    return entries;
}

/* The text of a program's files, as far as it is worth searching. Building it will report a file
 * that cannot be read. */
static Str source_text(Arena *arena, const char *path) {
    const int64_t most = 512 * KIB; /* four times the usual limit on a submission */
    Buffer text = {.arena = arena};
    Words files = {0};
    if (fs_kind(path) != FILE_FOLDER) return fs_contents(arena, path, most);
    fs_list_tree(arena, path, &files, &(Error){0});
    for (size_t i = 0; i < files.count && (int64_t)text.size < most; i++)
        buffer_format(&text, "%.*s\n",
                      STR_ARGS(fs_contents(arena, path_join(arena, path, files.items[i]), most)));
    return buffer_str(&text);
}

/* The statement of Python 2, and not a call. */
static bool is_print_statement(Str statement) {
    if (!source_take_if(&statement, "print")) return false;
    Str operand = source_take_token(&statement);
    return operand.size &&
           (source_is_word_byte(operand.data[0]) || strchr("\"'-[{>", operand.data[0]));
}

static bool needs_python2_builtin(Str text, Str code) {
    /* A program for both versions tries these names first, or defines them itself. */
    if (words_occur_in(WORDS("version_info", "except:", "NameError", "except Exception"), text))
        return false;
    bool uses = false;
    for (Str token, before = {0}; (token = source_take_token(&code)).size; before = token) {
        if (!str_is(token, "raw_input") && !str_is(token, "xrange") && !str_is(token, "unichr"))
            continue;
        if (str_is(before, "def") || str_is(before, "as") || source_take_if(&code, "="))
            return false;
        uses |= !str_is(before, ".") && !str_starts(code, "."); /* not as in `six.moves.xrange` */
    }
    return uses;
}

/* Kattis long took .py to mean Python 2, so older archives hold it without saying so. */
static bool is_python2(Arena *arena, Str text) {
    Str first = str_starts(text, "#!") ? str_before(text, "\n") : STR("");
    if (str_contains(first, "python3") || str_contains(first, "pypy3")) return false;
    if (str_contains(first, "python2") || str_contains(first, "pypy2")) return true;
    Str code = source_mask_python(arena, text);
    for (Str rest = code, statement; source_next_statement(&rest, &statement);)
        if (is_print_statement(statement)) return true;
    return needs_python2_builtin(text, code);
}

/* Checks the program at `path`, and sets its language where its files' names would mislead. */
static Source source_at(Package *package, const char *path) {
    package_admit_all(package, path, CONTENT_PROGRAM);
    Source source = {.path = package_follow(package, path)};
    if (!package->failed && strcmp(path_extension(source.path), "py") == 0 &&
        is_python2(package->arena, source_text(package->arena, source.path)))
        source.language = "python2";
    return source;
}

/* The paths of the programs in a folder. An executable with no extension gets a note. */
static Words list_programs(Package *package, const char *folder) {
    Entries entries = icpc_list(package, folder);
    Words paths = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        const char *path = path_join(package->arena, folder, entry->name);
        if (!*path_extension(path) && fs_is_executable(path))
            package_note(package, "%s is not run: it has no extension to tell its language", path);
        if (naming_may_be_program(entry) &&
            (entry->kind == FILE_REGULAR || icpc_list(package, path).count))
            words_add(package->arena, &paths, path);
    }
    return paths;
}

/* Adds each program in the folder `name`; or the folder as one program, if it is `single` or has
 * the scripts of one. A single program is often wrapped in one more folder. */
static void add_programs(Package *package, const char *name, bool single, Sources *sources) {
    const char *folder = package_find(package, name);
    Entries entries = icpc_list(package, folder);
    if (entries.count) package_admit_all(package, folder, CONTENT_PROGRAM);
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        bool script = strcmp(entry->name, "build") == 0 || strcmp(entry->name, "run") == 0;
        if (entry->kind == FILE_REGULAR && (script || (single && naming_may_be_program(entry)))) {
            PUSH(package->arena, sources, source_at(package, folder));
            return;
        }
    }
    Words paths = list_programs(package, folder);
    for (size_t i = 0; i < paths.count; i++)
        PUSH(package->arena, sources, source_at(package, paths.items[i]));
}

static void find_output_validators(Icpc *icpc) {
    Package *package = icpc->package;
    Problem *problem = package->problem;
    Sources found = {0};
    add_programs(package, "output_validator", true, &found);
    /* Only a legacy problem.yaml has to ask for its validators. */
    bool automatic = found.count || !icpc->legacy || icpc->metadata.kind == YAML_NULL;
    if (!found.count) add_programs(package, "output_validators", false, &found);
    if (found.count && automatic) icpc->custom = true;

    if (!icpc->custom) {
        if (found.count)
            package_note(package, "output_validators is not used, because problem.yaml does not "
                                  "say `validation: custom`");
    } else if (problem->interactive) {
        if (found.count > 1)
            package_fail(package,
                         "%s has %zu output validators, but only one can interact; keep one",
                         problem->folder, found.count);
        if (found.count) problem->interactor = found.items[0];
    } else if (found.count) {
        problem->checkers = found;
    } else {
        problem->missing_checker =
            str_format(package->arena, "%s declares a custom output validator, but %s holds none",
                       path_join(package->arena, problem->folder, "problem.yaml"),
                       icpc->legacy ? "output_validators/" : "output_validator/");
    }
}

void icpc_find_validators(Icpc *icpc) {
    Package *package = icpc->package;
    Problem *problem = package->problem;
    add_programs(package, "input_validators", false, &problem->validators);
    add_programs(package, "input_format_validators", false, &problem->validators);
    find_output_validators(icpc);
    problem->include_folder = package_find(package, "include");
    if (problem->include_folder)
        package_admit_all(package, problem->include_folder, CONTENT_PROGRAM);
}

/* ----------------------------------------------------------------------------------------------
 * Finds the example submissions, and what each must get. Three things may say so: its folder,
 * submissions.yaml, and @EXPECTED_RESULTS@ or @EXPECTED_SCORE@ in its source. */

enum { MOST_RULES = 2000 };

typedef struct {
    const char *names; /* the format's, then others that archives use */
    VerdictSet required, permitted, legacy_permitted;
} FolderRule;

static const FolderRule folder_rules[] = {
    {"accepted", 0, AS_ACCEPTED, AS_ACCEPTED},
    {"wrong_answer", AS_WRONG, AS_ACCEPTED | AS_WRONG, AS_ACCEPTED | AS_WRONG},
    {"time_limit_exceeded", AS_SLOW, AS_ACCEPTED | AS_SLOW, AS_ACCEPTED | AS_SLOW | AS_WRONG},
    {"run_time_error runtime_error memory_limit_exceeded", AS_CRASH, AS_ACCEPTED | AS_CRASH,
     AS_ANYTHING},
    {"rejected", AS_REJECTED, AS_ANYTHING, AS_ANYTHING},
    {"brute_force", AS_SLOW | AS_CRASH, AS_ACCEPTED | AS_SLOW | AS_CRASH,
     AS_ACCEPTED | AS_SLOW | AS_CRASH},
    {"slow_accepted", 0, AS_ACCEPTED | AS_SLOW, AS_ACCEPTED | AS_SLOW},
    {"partially_accepted", 0, AS_ANYTHING, AS_ANYTHING},
};

/* In lower case with underscores: the format's, DOMjudge's, and the folders'. */
static const struct {
    const char *names;
    VerdictSet verdicts;
} verdict_names[] = {
    {"ac correct accepted", AS_ACCEPTED},
    {"wa wrong_answer no_output presentation_error", AS_WRONG},
    {"tle timelimit time_limit time_limit_exceeded", AS_SLOW},
    {"rte run_error run_time_error memory_limit", AS_CRASH},
    {"output_limit", VERDICT_BIT(VERDICT_OUTPUT_LIMIT)},
    {"compiler_error compile_error", VERDICT_BIT(VERDICT_COMPILE_ERROR)},
    {"check_manually", AS_ANYTHING},
};

static VerdictSet verdicts_named(Arena *arena, Str text) {
    const char *name = str_replace(arena, str(str_lower(arena, text)), "-", "_");
    for (size_t i = 0; i < COUNT(verdict_names); i++)
        if (str_has_word(str(verdict_names[i].names), name)) return verdict_names[i].verdicts;
    return 0;
}

/* The verdicts that a comment in the source lists, or 0. */
static VerdictSet annotated_verdicts(Arena *arena, Str text) {
    Str line = str_before(str_after(text, "@EXPECTED_RESULTS@:"), "\n"), piece, word;
    VerdictSet verdicts = 0;
    while (str_next_piece(&line, ',', &piece))
        if (str_next_word(&piece, &word)) verdicts |= verdicts_named(arena, word);
    return verdicts;
}

static void read_verdicts(Package *package, const Yaml *value, VerdictSet *verdicts) {
    Words names = package_yaml_words(package, value);
    if (value) *verdicts = 0;
    for (size_t i = 0; i < names.count; i++) {
        VerdictSet named = verdicts_named(package->arena, str(names.items[i]));
        if (!named) package_yaml_refuse(package, value, "a list of AC, WA, TLE and RTE");
        *verdicts |= named;
    }
}

/* The key of an entry, as a pattern. */
static const Glob *read_glob(Package *package, const Yaml *entry) {
    Glob *glob = NEW(package->arena, Glob, 1);
    if (!package->failed && !glob_parse(package->arena, entry->key, glob))
        package_fail(package, "%s:%d: this pattern is too large; split it", entry->file,
                     entry->line);
    return glob;
}

static void read_score(Package *package, const Yaml *value, const Glob *groups,
                       Expectation *expectation) {
    if (!value) return;
    bool whole = !groups || glob_covers(groups, "secret");
    ScoreDemand demand = {.groups = whole ? NULL : groups};
    Words ends = package_yaml_words(package, value);
    if (ends.count < 1 || ends.count > 2 || !str_to_real(str(ends.items[0]), &demand.least) ||
        !str_to_real(str(ends.items[ends.count - 1]), &demand.most))
        package_yaml_refuse(package, value, "a number, or a list of the least and the most");
    PUSH(package->arena, &expectation->scores, demand);
}

/* A bound on the time limit is a demand to stay within it, or to exceed it. */
static void read_timing(Package *package, const Yaml *value, Demand *demand,
                        Expectation *expectation) {
    bool used = true;
    if (value && strcmp(value->text, "lower") == 0)
        demand->permitted &= ~VERDICT_BIT(VERDICT_TIME_LIMIT);
    else if (value && strcmp(value->text, "upper") == 0)
        demand->required = AS_SLOW;
    else if (value && !ini_parse_flag(str(value->text), &used, &(Error){0}))
        package_yaml_refuse(package, value, "false, lower or upper");
    if (!used && !demand->cases) expectation->untimed = true;
    if (!used && demand->cases) PUSH(package->arena, &expectation->untimed_cases, demand->cases);
}

/* Changes `demand` by the keys of `rule`, and adds whatever else the rule asks for. */
static void read_demand(Package *package, const Yaml *rule, Demand *demand,
                        Expectation *expectation) {
    if (yaml_get(rule, "message"))
        package_note(package, "message in submissions.yaml is not supported, and is not checked");
    read_verdicts(package, yaml_get(rule, "permitted"), &demand->permitted);
    read_verdicts(package, yaml_get(rule, "required"), &demand->required);
    read_timing(package, yaml_get(rule, "use_for_time_limit"), demand, expectation);
    read_score(package, yaml_get(rule, "score"), demand->cases, expectation);
}

static void add_demand(Package *package, const Yaml *rule, const Glob *cases,
                       Expectation *expectation) {
    Demand demand = {AS_ANYTHING, 0, cases};
    read_demand(package, rule, &demand, expectation);
    if (demand.required || demand.permitted != AS_ANYTHING || yaml_get(rule, "permitted"))
        PUSH(package->arena, &expectation->demands, demand);
}

/* A rule under a folder's bare name changes that folder's demand; any other adds to it. */
static void apply_rule(Package *package, const Yaml *rule, bool replaces, Submission *submission) {
    Expectation *expectation = &submission->expectation;
    const Yaml *language = yaml_get(rule, "language"), *entry = yaml_get(rule, "entrypoint");
    if (language) submission->source.language = language->text;
    if (entry) submission->source.entry = entry->text;
    if (entry && (entry->text[0] == '/' || strstr(entry->text, "..")))
        package_yaml_refuse(package, entry, "a file or class within the submission");
    if (replaces)
        read_demand(package, rule, &expectation->demands.items[0], expectation);
    else
        add_demand(package, rule, NULL, expectation);
    for (size_t i = 0; i < rule->members.count && !package->failed; i++) {
        const Yaml *part = &rule->members.items[i];
        if (part->kind == YAML_MAP && strcmp(part->key, "authors") != 0)
            add_demand(package, part, read_glob(package, part), expectation);
    }
}

static const char *describe(Arena *arena, const Expectation *expectation) {
    if (expectation->overall) return expectation_name(arena, expectation->overall);
    VerdictSet permitted = AS_ANYTHING;
    for (size_t i = 0; i < expectation->demands.count; i++) {
        const Demand *demand = &expectation->demands.items[i];
        if (demand->required && !(demand->required & AS_ACCEPTED))
            return expectation_name(arena, demand->required);
        if (!demand->cases) permitted &= demand->permitted;
    }
    if (permitted != AS_ANYTHING) return expectation_name(arena, permitted);
    if (expectation->partial_under) return "partial score";
    return expectation->scores.count ? "stated score" : expectation_name(arena, permitted);
}

/* Returns false if the folder has no rule. */
static bool expect_by_folder(const Icpc *icpc, const char *folder, Expectation *expectation) {
    for (size_t i = 0; i < COUNT(folder_rules); i++) {
        const FolderRule *rule = &folder_rules[i];
        if (!str_has_word(str(rule->names), folder)) continue;
        *expectation = expectation_make(icpc->package->arena, NULL,
                                        icpc->legacy ? rule->legacy_permitted : rule->permitted,
                                        rule->required);
        if (strcmp(folder, "partially_accepted") == 0)
            expectation->partial_under = icpc->package->problem->scoring;
        return true;
    }
    return false;
}

/* In a folder with a rule, a comment may widen the rule but not contradict it. */
static void expect_by_comment(const Package *package, Str text, Submission *submission) {
    Expectation *expectation = &submission->expectation;
    VerdictSet listed = annotated_verdicts(package->arena, text);
    if (!listed) return;
    if (expectation->demands.count) {
        const Demand *rule = &expectation->demands.items[0];
        VerdictSet own = rule->required ? rule->required : rule->permitted;
        if (listed == own) return;
        if (!(listed & own & ~VERDICT_BIT(VERDICT_OUTPUT_LIMIT))) {
            package_note(package, "@EXPECTED_RESULTS@ in %s contradicts its folder, and is ignored",
                         submission->source.path);
            return;
        }
    }
    *expectation =
        expectation_make(package->arena, NULL, listed == AS_ACCEPTED ? listed : AS_ANYTHING, 0);
    expectation->overall = listed;
}

static void expect_score_by_comment(const Package *package, Str text, Submission *submission) {
    const char *path = submission->source.path;
    Str line = str_before(str_after(text, "@EXPECTED_SCORE@:"), "\n"), word;
    double score;
    if (!str_next_word(&line, &word)) return;
    if (!str_to_real(word, &score))
        package_note(package, "@EXPECTED_SCORE@ in %s is not a number, so it is not checked", path);
    else if (!package->problem->scoring)
        package_note(package, "@EXPECTED_SCORE@ in %s is not checked, as no score is given", path);
    else
        PUSH(package->arena, &submission->expectation.scores, (ScoreDemand){score, score, NULL});
}

/* An entry of submissions.yaml. */
typedef struct {
    const Glob *submissions;
    const Yaml *demands;
} Rule;

typedef LIST(Rule) Rules;

static Rules read_rules(Package *package, const char *path) {
    Yaml file = package_yaml_map(package, path, NULL);
    Rules rules = {0};
    if (file.members.count > MOST_RULES)
        package_fail(package, "%s has more than %d patterns; merge some", path, MOST_RULES);
    for (size_t i = 0; i < file.members.count; i++) {
        const Yaml *rule = &file.members.items[i];
        if (rule->kind != YAML_MAP && rule->kind != YAML_NULL)
            package_yaml_refuse(package, rule, "a map, with keys such as permitted");
        PUSH(package->arena, &rules, (Rule){read_glob(package, rule), rule});
    }
    return rules;
}

/* One that no rule covers is only named, in `unruled`. */
static void add_submission(const Icpc *icpc, Rules rules, const char *path, Words *unruled) {
    Package *package = icpc->package;
    const char *folder = path_name(path_folder(package->arena, path));
    const char *name = path_join(package->arena, folder, path_name(path));
    Submission submission = {.source = source_at(package, path)};
    Expectation *expectation = &submission.expectation;
    if (package->failed) return; /* its source may lie outside, and must not be read */
    Str text = source_text(package->arena, submission.source.path);
    bool known = expect_by_folder(icpc, folder, expectation);
    expect_by_comment(package, text, &submission);
    expect_score_by_comment(package, text, &submission);
    for (size_t i = 0; i < rules.count; i++) {
        const Yaml *rule = rules.items[i].demands;
        if (glob_covers(rules.items[i].submissions, name))
            apply_rule(package, rule, known && strcmp(rule->key, folder) == 0, &submission);
    }
    /* In the legacy format, only the accepted submissions decide the time limit. */
    if (icpc->legacy && !expectation_is_accepted(expectation)) expectation->untimed = true;
    expectation->name = describe(package->arena, expectation);
    if (expectation->demands.count || expectation->scores.count)
        package_add_submission(package, submission);
    else
        words_add(package->arena, unruled, name);
}

void icpc_find_submissions(const Icpc *icpc) {
    Package *package = icpc->package;
    const char *folder = package_find(package, "submissions");
    if (!folder) return;
    Rules rules = read_rules(package, path_join(package->arena, folder, "submissions.yaml"));
    Words folders = list_programs(package, folder), unruled = {0};
    for (size_t i = 0; i < folders.count; i++) {
        Words paths = list_programs(package, folders.items[i]);
        if (fs_kind(folders.items[i]) != FILE_FOLDER)
            words_add(package->arena, &unruled, path_name(folders.items[i]));
        for (size_t j = 0; j < paths.count; j++)
            add_submission(icpc, rules, paths.items[j], &unruled);
    }
    if (unruled.count)
        package_note(package,
                     "these submissions have no expected verdict, so verify skips them: %s",
                     words_join(package->arena, unruled, ", "));
}
