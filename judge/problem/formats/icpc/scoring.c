/* Turns the groups of a scored ICPC problem into a Scoring, by the legacy or the 2025-09 scheme. */
#include <math.h>
#include <string.h>

#include "problem/formats/icpc/parts.h"

/* Holds a place for the group, so that the groups stay in judging order. */
static size_t reserve_group(const Icpc *icpc, const IcpcNode *node) {
    Package *package = icpc->package;
    if (icpc->scoring->groups.count == MOST_SCORE_GROUPS)
        package_fail(package, "%s has more than %d scored groups; merge some",
                     package->problem->folder, MOST_SCORE_GROUPS);
    PUSH(package->arena, &icpc->scoring->groups,
         (ScoreGroup){.name = node->name, .listed = strchr(node->name, '/') != NULL});
    return icpc->scoring->groups.count - 1;
}

static bool sets_anywhere(const IcpcNode *node, const char *key, const char *text) {
    const Yaml *value = yaml_get(&node->settings, key);
    if (value && (!text || strcmp(value->text, text) == 0)) return true;
    for (size_t i = 0; i < node->members.count; i++)
        if (sets_anywhere(node->members.items[i], key, text)) return true;
    return false;
}

/* Early packages kept these keys in problem.yaml, where they hold for every group. */
static const Yaml *legacy_setting(const Icpc *icpc, const IcpcNode *node, const char *key) {
    const Yaml *value = yaml_get(yaml_get(&icpc->metadata, "grading"), key);
    return value ? value : icpc_inherited(node, key, NULL);
}

static bool stops_at_failure(Package *package, const Yaml *on_reject) {
    if (!on_reject || words_contain(WORDS("break", "first_error", "worst_error"), on_reject->text))
        return true;
    if (!words_contain(WORDS("continue", "grade"), on_reject->text))
        package_yaml_refuse(package, on_reject, "break or continue");
    return false;
}

static void apply_grader_flags(Words flags, ScoreGroup *group) {
    static const char *const modes[] = {[SCORE_SUM] = "sum",
                                        [SCORE_AVERAGE] = "avg",
                                        [SCORE_MINIMUM] = "min",
                                        [SCORE_MAXIMUM] = "max"};
    bool always = false;
    for (size_t i = 0; i < flags.count; i++) {
        Str flag = str(flags.items[i]);
        for (size_t mode = 0; mode < COUNT(modes); mode++)
            if (str_is(flag, modes[mode])) group->mode = (ScoreMode)mode;
        if (str_is(flag, "always_accept") || str_ends(flag, "_error"))
            always = str_is(flag, "always_accept");
    }
    if (words_contain(flags, "accept_if_any_accepted")) group->acceptance = ACCEPT_IF_ANY;
    if (always) group->acceptance = ACCEPT_ALWAYS;
}

static void read_range(Package *package, const Yaml *value, double range[2]) {
    Words ends = package_yaml_words(package, value);
    bool valid = ends.count == 2;
    for (size_t i = 0; valid && i < 2; i++)
        valid = str_ends(str(ends.items[i]), "inf") || str_to_real(str(ends.items[i]), &range[i]);
    if (value && !valid) package_yaml_refuse(package, value, "two numbers, such as 0 100");
}

/* Returns the group's index. */
static size_t read_legacy_group(const Icpc *icpc, const IcpcNode *node) {
    Package *package = icpc->package;
    size_t index = reserve_group(icpc, node);
    ScoreGroup group = icpc->scoring->groups.items[index];
    double accepted = 1, rejected = 0, range[2] = {-INFINITY, INFINITY};
    Words flags = package_yaml_words(package, icpc_inherited(node, "grader_flags", NULL));
    apply_grader_flags(flags, &group);
    group.stop_at_failure = stops_at_failure(package, legacy_setting(icpc, node, "on_reject"));
    package_yaml_number(package, legacy_setting(icpc, node, "accept_score"), &accepted);
    package_yaml_number(package, legacy_setting(icpc, node, "reject_score"), &rejected);
    read_range(package, legacy_setting(icpc, node, "range"), range);
    for (size_t i = 0; i < node->members.count; i++) {
        const IcpcNode *below = node->members.items[i];
        ScoreMember member = {below->is_group ? NULL : below->name, 0, accepted, rejected};
        if (strcmp(below->name, "sample") == 0 && words_contain(flags, "ignore_sample")) continue;
        if (below->is_group) member.group = read_legacy_group(icpc, below);
        PUSH(package->arena, &group.members, member);
    }
    /* A range that is only inherited is usually that of the whole problem. */
    bool stated = isfinite(range[1]) && (!node->parent || yaml_get(&node->settings, "range"));
    group.most_is_assumed = !stated && !icpc->validator_scores;
    if (group.most_is_assumed)
        group.most = score_perfect(icpc->scoring, &group);
    else
        group.most = isfinite(range[1]) ? range[1] : SCORE_UNBOUNDED;
    if (!node->parent) icpc->scoring->least = range[0];
    icpc->scoring->groups.items[index] = group;
    return index;
}

/* The 2023-07 draft kept these keys in a map called `scoring`, under other names. */
static const Yaml *setting(const IcpcNode *node, const char *key, const char *draft_key) {
    const Yaml *value = yaml_get(&node->settings, key);
    return value ? value : yaml_get(yaml_get(&node->settings, "scoring"), draft_key);
}

static double read_most(Package *package, const IcpcNode *node, double usual) {
    const Yaml *value = setting(node, "max_score", "max_score");
    if (!value) value = setting(node, "max_score", "score");
    if (!value) return usual;
    double most = SCORE_UNBOUNDED;
    if (strcmp(value->text, "unbounded") != 0 &&
        (!str_to_real(str(value->text), &most) || most < 0))
        package_yaml_refuse(package, value, "a number from 0 up, or unbounded");
    return most;
}

static ScoreMode read_aggregation(Package *package, const IcpcNode *node, ScoreMode usual) {
    const Yaml *value = setting(node, "score_aggregation", "aggregation");
    if (!value) return usual;
    if (strcmp(value->text, "sum") == 0) return SCORE_SUM;
    if (strcmp(value->text, "min") == 0) return SCORE_MINIMUM;
    if (strcmp(value->text, "pass-fail") != 0)
        package_yaml_refuse(package, value, "pass-fail, sum or min");
    return SCORE_ALL_OR_NOTHING;
}

static void read_needs(const Icpc *icpc, const IcpcNode *node, ScoreGroup *group) {
    Package *package = icpc->package;
    const Scoring *scoring = icpc->scoring;
    const Yaml *value = setting(node, "require_pass", "require_pass");
    Words names = package_yaml_words(package, value);
    for (size_t i = 0; i < names.count; i++) {
        size_t at = 1;
        while (at < scoring->groups.count &&
               strcmp(scoring->groups.items[at].name, names.items[i]) != 0)
            at++;
        if (at < scoring->groups.count)
            PUSH(package->arena, &group->needs, at);
        else if (strcmp(names.items[i], "sample") != 0)
            package_yaml_refuse(package, value, "sample, or an earlier group such as secret/easy");
    }
}

/* Folders within a group only sort its cases. */
static void list_cases_below(Arena *arena, const IcpcNode *group, IcpcNodes *cases) {
    for (size_t i = 0; i < group->members.count; i++) {
        if (!group->members.items[i]->is_group) PUSH(arena, cases, group->members.items[i]);
        list_cases_below(arena, group->members.items[i], cases);
    }
}

/* Samples are not scored, and the drafts had no rules for the validator's scores. */
static void add_case(const Icpc *icpc, const IcpcNode *node, double worth, ScoreGroup *group) {
    PUSH(icpc->package->arena, &group->members,
         (ScoreMember){.name = node->name, .points = MAX(worth, 0)});
    if (icpc->legacy || icpc->draft || !str_starts(str(node->name), "secret/")) return;
    AwardRuleKind kind = group->mode == SCORE_ALL_OR_NOTHING ? AWARDS_FORBIDDEN
                         : worth < 0                         ? AWARDS_REQUIRED
                                                             : AWARDS_BOUNDED;
    icpc->package->problem->cases.items[node->case_index].award_rule = (AwardRule){kind, worth};
}

/* What each of `count` members is worth, when together they are worth `most`. */
static double share(ScoreMode mode, double most, size_t count) {
    if (most < 0) return SCORE_UNBOUNDED;
    return mode == SCORE_SUM && count ? most / (double)count : most;
}

/* Returns the group's index. It is worth `most` unless it says otherwise. */
static size_t read_group(const Icpc *icpc, const IcpcNode *node, double most) {
    Package *package = icpc->package;
    size_t index = reserve_group(icpc, node);
    ScoreGroup *group = &icpc->scoring->groups.items[index];
    group->most = read_most(package, node, most);
    group->mode = read_aggregation(package, node, SCORE_ALL_OR_NOTHING);
    read_needs(icpc, node, group);
    if (group->most < 0 && group->mode == SCORE_ALL_OR_NOTHING)
        package_fail(package, "%s: the pass-fail group %s needs a max_score",
                     package->problem->folder, node->name);
    IcpcNodes cases = {0};
    list_cases_below(package->arena, node, &cases);
    for (size_t i = 0; i < cases.count; i++)
        add_case(icpc, cases.items[i], share(group->mode, group->most, cases.count), group);
    return index;
}

/* A folder is a group only if it has a settings file. In the drafts every folder was one. */
static IcpcNodes members_of_secret(const Icpc *icpc, const IcpcNode *secret) {
    IcpcNodes members = secret->members, cases = {0};
    for (size_t i = 0; i < members.count; i++)
        if (members.items[i]->is_group && (icpc->draft || members.items[i]->settings.file))
            return members;
    list_cases_below(icpc->package->arena, secret, &cases);
    return cases;
}

/* Cases, and groups that state no score, share what the other groups leave. */
static double share_of_secret(Package *package, IcpcNodes members, const ScoreGroup *whole) {
    double left = whole->most;
    size_t sharing = 0;
    for (size_t i = 0; i < members.count; i++) {
        const IcpcNode *member = members.items[i];
        double stated =
            member->is_group ? read_most(package, member, SCORE_UNBOUNDED) : SCORE_UNBOUNDED;
        if (stated < 0) sharing++;
        if (stated > 0 && whole->mode == SCORE_SUM && left > 0) left = MAX(left - stated, 0);
    }
    return share(whole->mode, left, sharing);
}

static void read_secret(const Icpc *icpc, const IcpcNode *sample, const IcpcNode *secret) {
    Package *package = icpc->package;
    reserve_group(icpc, secret);
    if (sample) read_group(icpc, sample, 0);
    ScoreGroup whole = {.name = secret->name, .acceptance = ACCEPT_IF_ANY};
    whole.most = read_most(package, secret, 100);
    whole.mode = read_aggregation(package, secret, SCORE_SUM);
    read_needs(icpc, secret, &whole);
    IcpcNodes members = members_of_secret(icpc, secret);
    double each = share_of_secret(package, members, &whole);
    for (size_t i = 0; i < members.count; i++) {
        const IcpcNode *node = members.items[i];
        if (node->is_group)
            PUSH(package->arena, &whole.members,
                 (ScoreMember){.group = read_group(icpc, node, each)});
        else
            add_case(icpc, node, each, &whole);
    }
    icpc->scoring->groups.items[0] = whole;
}

/* Packages were relabelled 2023-07-draft without their groups being rewritten. */
static bool uses_legacy_scheme(const Icpc *icpc) {
    const IcpcNode *data = &icpc->data;
    if (sets_anywhere(data, "max_score", NULL) || sets_anywhere(data, "score_aggregation", NULL))
        return false;
    return icpc->legacy || sets_anywhere(data, "accept_score", NULL) ||
           sets_anywhere(data, "grader_flags", NULL);
}

void icpc_read_scoring(Icpc *icpc) {
    const Package *package = icpc->package;
    const IcpcNode *data = &icpc->data;
    if (sets_anywhere(data, "grading", "custom")) {
        package_note(package, "custom graders are not supported, so no score is given");
        return;
    }
    if (!icpc->scored) return;
    icpc->scoring = NEW(package->arena, Scoring, 1);
    if (uses_legacy_scheme(icpc)) {
        const Yaml *goal = yaml_get(yaml_get(&icpc->metadata, "grading"), "objective");
        if (!goal) goal = yaml_get(yaml_get(&icpc->metadata, "scoring"), "objective");
        icpc->scoring->minimize = goal && strcmp(goal->text, "min") == 0;
        read_legacy_group(icpc, data);
    } else {
        const IcpcNode *first = data->members.items[0];
        const IcpcNode *last = data->members.items[data->members.count - 1];
        if (strcmp(last->name, "secret") != 0) return;
        read_secret(icpc, first == last ? NULL : first, last);
    }
    package->problem->scoring = icpc->scoring;
}
