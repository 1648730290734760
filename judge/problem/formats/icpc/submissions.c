/* Finds an ICPC package's example submissions, and what each must get. Three things may say so:
 * its folder, submissions.yaml, and @EXPECTED_RESULTS@ or @EXPECTED_SCORE@ in its source. */
#include <string.h>

#include "parse/ini.h"
#include "problem/formats/icpc/parts.h"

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

/* The rest of the source's first line that holds `tag`; empty if none does. */
static Str annotation(Arena *arena, const char *path, const char *tag) {
    Arena scratch = {0};
    Str text = str_after(icpc_source_text(&scratch, path), tag);
    Str line = str(str_copy(arena, str_before(text, "\n")));
    arena_free(&scratch);
    return line;
}

/* The verdicts that a comment in the source lists, or 0. */
static VerdictSet annotated_verdicts(Arena *arena, const char *path) {
    Str line = annotation(arena, path, "@EXPECTED_RESULTS@:"), piece, word;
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

static void read_glob(Package *package, const Yaml *entry, Glob *glob) {
    if (!package->failed && !glob_parse(package->arena, entry->key, glob))
        package_fail(package, "%s:%d: this pattern is too large; split it", entry->file,
                     entry->line);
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
        if (part->kind != YAML_MAP || strcmp(part->key, "authors") == 0) continue;
        Glob *cases = NEW(package->arena, Glob, 1);
        read_glob(package, part, cases);
        add_demand(package, part, cases, expectation);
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
static void expect_by_comment(const Package *package, Submission *submission) {
    Expectation *expectation = &submission->expectation;
    VerdictSet listed = annotated_verdicts(package->arena, submission->source.path);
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

static void expect_score_by_comment(const Package *package, Submission *submission) {
    const char *path = submission->source.path;
    Str line = annotation(package->arena, path, "@EXPECTED_SCORE@:"), word;
    double score;
    if (!str_next_word(&line, &word)) return;
    if (!str_to_real(word, &score))
        package_note(package, "@EXPECTED_SCORE@ in %s is not a number, so it is not checked", path);
    else if (!package->problem->scoring)
        package_note(package, "@EXPECTED_SCORE@ in %s is not checked, as no score is given", path);
    else
        PUSH(package->arena, &submission->expectation.scores, (ScoreDemand){score, score, NULL});
}

/* One that no rule covers is only named, in `unruled`. */
static void add_submission(const Icpc *icpc, const char *folder, const char *path, Words *unruled) {
    Package *package = icpc->package;
    const char *name = path_join(package->arena, folder, path_name(path));
    Submission submission = {.source = icpc_source(package, path)};
    Expectation *expectation = &submission.expectation;
    if (package->failed) return; /* its source may lie outside, and must not be read */
    bool known = expect_by_folder(icpc, folder, expectation);
    expect_by_comment(package, &submission);
    expect_score_by_comment(package, &submission);
    for (size_t i = 0; i < icpc->rules.members.count; i++) {
        const Yaml *rule = &icpc->rules.members.items[i];
        if (glob_covers(&icpc->rule_globs[i], name))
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

static void read_rules(Icpc *icpc, const char *folder) {
    Package *package = icpc->package;
    const char *path = path_join(package->arena, folder, "submissions.yaml");
    icpc->rules = package_yaml_map(package, path, NULL);
    if (icpc->rules.members.count > MOST_RULES)
        package_fail(package, "%s has more than %d patterns; merge some", path, MOST_RULES);
    icpc->rule_globs = NEW(package->arena, Glob, icpc->rules.members.count);
    for (size_t i = 0; i < icpc->rules.members.count; i++) {
        const Yaml *rule = &icpc->rules.members.items[i];
        if (rule->kind != YAML_MAP && rule->kind != YAML_NULL)
            package_yaml_refuse(package, rule, "a map, with keys such as permitted");
        read_glob(package, rule, &icpc->rule_globs[i]);
    }
}

static void add_folder(const Icpc *icpc, const char *folder, Words *unruled) {
    Entries entries = icpc_list(icpc->package, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = path_join(icpc->package->arena, folder, entries.items[i].name);
        if (package_is_program(icpc->package, folder, &entries.items[i]))
            add_submission(icpc, path_name(folder), path, unruled);
    }
}

void icpc_find_submissions(Icpc *icpc) {
    Package *package = icpc->package;
    const char *folder = package_find(package, "submissions");
    if (!folder) return;
    Entries entries = icpc_list(package, folder);
    Words unruled = {0};
    read_rules(icpc, folder);
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (!package_is_program(package, folder, entry)) continue;
        if (entry->kind == FILE_FOLDER)
            add_folder(icpc, path_join(package->arena, folder, entry->name), &unruled);
        else
            words_add(package->arena, &unruled, entry->name);
    }
    if (unruled.count)
        package_note(package,
                     "these submissions have no expected verdict, so verify skips them: %s",
                     words_join(package->arena, unruled, ", "));
}
