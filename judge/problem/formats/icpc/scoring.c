/* Turns the groups of a scored ICPC problem into a Scoring, by the legacy or the 2025-09 scheme. */
#include <math.h>
#include <string.h>

#include "problem/formats/icpc/parts.h"

/* Holds a place for the group, so that the groups stay in judging order. */
static bool reserve_group(const Icpc *icpc, const IcpcNode *node, size_t *index) {
    const Package *package = icpc->package;
    *index = icpc->scoring->groups.count;
    if (*index == MOST_SCORE_GROUPS)
        return FAIL(package->error, "%s has more than %d scored groups; merge some",
                    package->problem->folder, MOST_SCORE_GROUPS);
    PUSH(package->arena, &icpc->scoring->groups,
         (ScoreGroup){.name = node->name, .listed = strchr(node->name, '/') != NULL});
    return true;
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

static bool read_on_reject(const Package *package, const Yaml *value, ScoreGroup *group) {
    Str text = str(value ? value->text : "break");
    group->stop_at_failure =
        str_is(text, "break") || str_is(text, "first_error") || str_is(text, "worst_error");
    return group->stop_at_failure || str_is(text, "continue") || str_is(text, "grade") ||
           package_yaml_refuse(package, value, "break or continue");
}

static bool read_grader_flags(const Package *package, const IcpcNode *node, ScoreGroup *group,
                              bool *ignore_sample) {
    static const char *const modes[] = {[SCORE_SUM] = "sum",
                                        [SCORE_AVERAGE] = "avg",
                                        [SCORE_MINIMUM] = "min",
                                        [SCORE_MAXIMUM] = "max"};
    Words flags = {0};
    if (!package_yaml_words(package, icpc_inherited(node, "grader_flags", NULL), &flags))
        return false;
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
    *ignore_sample = !node->parent && words_contain(flags, "ignore_sample");
    return true;
}

static bool read_range(const Package *package, const Yaml *value, double range[2]) {
    Words ends = {0};
    range[0] = -INFINITY;
    range[1] = INFINITY;
    if (!value) return true;
    if (!package_yaml_words(package, value, &ends)) return false;
    bool valid = ends.count == 2;
    for (size_t i = 0; valid && i < 2; i++)
        valid = str_ends(str(ends.items[i]), "inf") || str_to_real(str(ends.items[i]), &range[i]);
    return valid || package_yaml_refuse(package, value, "two numbers, such as 0 100");
}

static bool read_legacy_group(const Icpc *icpc, const IcpcNode *node, size_t *index) {
    const Package *package = icpc->package;
    if (!reserve_group(icpc, node, index)) return false;
    ScoreGroup group = icpc->scoring->groups.items[*index];
    double accepted = 1, rejected = 0, range[2];
    bool ignore_sample;
    if (!read_grader_flags(package, node, &group, &ignore_sample) ||
        !read_on_reject(package, legacy_setting(icpc, node, "on_reject"), &group) ||
        !package_yaml_number(package, legacy_setting(icpc, node, "accept_score"), &accepted) ||
        !package_yaml_number(package, legacy_setting(icpc, node, "reject_score"), &rejected) ||
        !read_range(package, legacy_setting(icpc, node, "range"), range))
        return false;
    for (size_t i = 0; i < node->members.count; i++) {
        const IcpcNode *below = node->members.items[i];
        ScoreMember member = {below->is_group ? NULL : below->name, 0, accepted, rejected};
        if (ignore_sample && strcmp(below->name, "sample") == 0) continue;
        if (below->is_group && !read_legacy_group(icpc, below, &member.group)) return false;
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
    icpc->scoring->groups.items[*index] = group;
    return true;
}

/* The 2023-07 draft kept these keys in a map called `scoring`, under other names. */
static const Yaml *setting(const IcpcNode *node, const char *key, const char *draft_key) {
    const Yaml *value = yaml_get(&node->settings, key);
    return value ? value : yaml_get(yaml_get(&node->settings, "scoring"), draft_key);
}

static bool read_most(const Package *package, const IcpcNode *node, double *most) {
    const Yaml *value = setting(node, "max_score", "max_score");
    if (!value) value = setting(node, "max_score", "score");
    if (!value) return true;
    *most = SCORE_UNBOUNDED;
    return strcmp(value->text, "unbounded") == 0 ||
           (str_to_real(str(value->text), most) && *most >= 0) ||
           package_yaml_refuse(package, value, "a number from 0 up, or unbounded");
}

static bool read_aggregation(const Package *package, const IcpcNode *node, ScoreMode *mode) {
    const Yaml *value = setting(node, "score_aggregation", "aggregation");
    if (!value) return true;
    Str text = str(value->text);
    *mode = str_is(text, "sum")   ? SCORE_SUM
            : str_is(text, "min") ? SCORE_MINIMUM
                                  : SCORE_ALL_OR_NOTHING;
    return *mode != SCORE_ALL_OR_NOTHING || str_is(text, "pass-fail") ||
           package_yaml_refuse(package, value, "pass-fail, sum or min");
}

static bool read_needs(const Icpc *icpc, const IcpcNode *node, ScoreGroup *group) {
    const Package *package = icpc->package;
    const Scoring *scoring = icpc->scoring;
    const Yaml *value = setting(node, "require_pass", "require_pass");
    Words names = {0};
    if (!package_yaml_words(package, value, &names)) return false;
    for (size_t i = 0; i < names.count; i++) {
        size_t at = 1;
        while (at < scoring->groups.count &&
               strcmp(scoring->groups.items[at].name, names.items[i]) != 0)
            at++;
        if (at < scoring->groups.count)
            PUSH(package->arena, &group->needs, at);
        else if (strcmp(names.items[i], "sample") != 0)
            return package_yaml_refuse(package, value,
                                       "sample, or an earlier group such as secret/easy");
    }
    return true;
}

typedef LIST(const IcpcNode *) Nodes;

/* Folders within a group only sort its cases. */
static void list_cases_below(Arena *arena, const IcpcNode *node, Nodes *cases) {
    if (!node->is_group) PUSH(arena, cases, node);
    for (size_t i = 0; i < node->members.count; i++)
        list_cases_below(arena, node->members.items[i], cases);
}

/* Samples are not scored, and the drafts had no rules for the validator's scores. */
static void add_case(const Icpc *icpc, const IcpcNode *node, double worth, ScoreGroup *group) {
    const Package *package = icpc->package;
    PUSH(package->arena, &group->members,
         (ScoreMember){.name = node->name, .points = MAX(worth, 0)});
    if (icpc->legacy || icpc->draft || !str_starts(str(node->name), "secret/")) return;
    AwardRuleKind kind = group->mode == SCORE_ALL_OR_NOTHING ? AWARDS_FORBIDDEN
                         : worth < 0                         ? AWARDS_REQUIRED
                                                             : AWARDS_BOUNDED;
    package->problem->cases.items[node->case_index].award_rule = (AwardRule){kind, worth};
}

/* What each of `count` members is worth, when together they are worth `most`. */
static double share(ScoreMode mode, double most, size_t count) {
    if (most < 0) return SCORE_UNBOUNDED;
    return mode == SCORE_SUM && count ? most / (double)count : most;
}

static bool read_group(const Icpc *icpc, const IcpcNode *node, double most, size_t *index) {
    const Package *package = icpc->package;
    if (!reserve_group(icpc, node, index)) return false;
    ScoreGroup *group = &icpc->scoring->groups.items[*index];
    group->most = most;
    group->mode = SCORE_ALL_OR_NOTHING;
    if (!read_most(package, node, &group->most) || !read_aggregation(package, node, &group->mode) ||
        !read_needs(icpc, node, group))
        return false;
    if (group->most < 0 && group->mode == SCORE_ALL_OR_NOTHING)
        return FAIL(package->error, "%s: the pass-fail group %s needs a max_score",
                    package->problem->folder, node->name);
    Nodes cases = {0};
    list_cases_below(package->arena, node, &cases);
    for (size_t i = 0; i < cases.count; i++)
        add_case(icpc, cases.items[i], share(group->mode, group->most, cases.count), group);
    return true;
}

/* A folder is a group only if it has a settings file. In the drafts every folder was one. */
static Nodes members_of_secret(const Icpc *icpc, const IcpcNode *secret) {
    Nodes members = {0}, cases = {0};
    bool grouped = icpc->draft;
    for (size_t i = 0; i < secret->members.count; i++) {
        const IcpcNode *member = secret->members.items[i];
        PUSH(icpc->package->arena, &members, member);
        grouped = grouped || (member->is_group && member->has_settings_file);
    }
    if (grouped) return members;
    list_cases_below(icpc->package->arena, secret, &cases);
    return cases;
}

/* Cases, and groups that state no score, share what the other groups leave. */
static bool share_of_secret(const Package *package, Nodes members, const ScoreGroup *whole,
                            double *each) {
    double left = whole->most;
    size_t sharing = 0;
    for (size_t i = 0; i < members.count; i++) {
        const IcpcNode *member = members.items[i];
        double stated = SCORE_UNBOUNDED;
        if (member->is_group && !read_most(package, member, &stated)) return false;
        if (stated < 0) sharing++;
        if (stated > 0 && whole->mode == SCORE_SUM && left > 0) left = MAX(left - stated, 0);
    }
    *each = share(whole->mode, left, sharing);
    return true;
}

static bool read_secret(const Icpc *icpc, const IcpcNode *sample, const IcpcNode *secret) {
    const Package *package = icpc->package;
    ScoreGroup whole = {.name = secret->name, .most = 100, .acceptance = ACCEPT_IF_ANY};
    size_t index;
    double each;
    Nodes members = members_of_secret(icpc, secret);
    if (!reserve_group(icpc, secret, &index) || (sample && !read_group(icpc, sample, 0, &index)) ||
        !read_most(package, secret, &whole.most) ||
        !read_aggregation(package, secret, &whole.mode) || !read_needs(icpc, secret, &whole) ||
        !share_of_secret(package, members, &whole, &each))
        return false;
    for (size_t i = 0; i < members.count; i++) {
        const IcpcNode *node = members.items[i];
        if (!node->is_group) {
            add_case(icpc, node, each, &whole);
            continue;
        }
        if (!read_group(icpc, node, each, &index)) return false;
        PUSH(package->arena, &whole.members, (ScoreMember){.group = index});
    }
    icpc->scoring->groups.items[0] = whole;
    return true;
}

/* Packages were relabelled 2023-07-draft without their groups being rewritten. */
static bool uses_legacy_scheme(const Icpc *icpc) {
    const IcpcNode *data = &icpc->data;
    if (sets_anywhere(data, "max_score", NULL) || sets_anywhere(data, "score_aggregation", NULL))
        return false;
    return icpc->legacy || sets_anywhere(data, "accept_score", NULL) ||
           sets_anywhere(data, "grader_flags", NULL);
}

bool icpc_read_scoring(Icpc *icpc) {
    const Package *package = icpc->package;
    const IcpcNode *data = &icpc->data;
    if (sets_anywhere(data, "grading", "custom")) {
        package_note(package, "custom graders are not supported, so no score is given");
        return true;
    }
    if (!icpc->scored) return true;
    icpc->scoring = NEW(package->arena, Scoring, 1);
    if (uses_legacy_scheme(icpc)) {
        const Yaml *goal = yaml_get(yaml_get(&icpc->metadata, "grading"), "objective");
        if (!goal) goal = yaml_get(yaml_get(&icpc->metadata, "scoring"), "objective");
        icpc->scoring->minimize = goal && strcmp(goal->text, "min") == 0;
        size_t index;
        if (!read_legacy_group(icpc, data, &index)) return false;
    } else {
        const IcpcNode *first = data->members.items[0];
        const IcpcNode *last = data->members.items[data->members.count - 1];
        if (strcmp(last->name, "secret") != 0) return true;
        if (!read_secret(icpc, first == last ? NULL : first, last)) return false;
    }
    package->problem->scoring = icpc->scoring;
    return true;
}
