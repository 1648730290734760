/* Turns the verdicts of a scored problem's cases, and what its checker awards, into points. */
#include "model/score.h"

#include <stdlib.h>
#include <string.h>

/* ----------------------------------------------------------------------------------------------
 * Reads the points that a checker awards for a case, and holds them to the problem's rule. */

enum {
    TESTLIB_POINTS = 7,
    TESTSYS_PARTIAL_BASE = 50, /* _pc(n) exits with n, or with 50 + n if TESTSYS is defined */
};

/* A validator prints a share such as 100/3 with few digits. */
#define ROUNDING 1e-4

/* The faults are those under "Scoring test cases" in the 2025-09 format. */
const char *score_read_icpc_award(Arena *arena, AwardRule rule, Str points, Str fraction,
                                  CaseResult *result) {
    result->award_kind = str_to_real(points, &result->award)     ? AWARD_POINTS
                         : str_to_real(fraction, &result->award) ? AWARD_FRACTION
                                                                 : AWARD_NONE;
    if (rule.kind == AWARDS_ANY) return NULL;
    if (points.size && fraction.size) return "it wrote both score.txt and score_multiplier.txt";
    if ((points.size || fraction.size) && result->award_kind == AWARD_NONE)
        return "the score that it wrote is not one number";
    bool accepted = result->verdict == VERDICT_ACCEPTED;
    if (rule.kind == AWARDS_REQUIRED && accepted && result->award_kind != AWARD_POINTS)
        return "it wrote no score.txt, which a group with no max_score needs";
    if (result->award_kind == AWARD_NONE) return NULL;
    if (!accepted) return "it wrote a score for an output that it rejected";
    if (rule.kind == AWARDS_FORBIDDEN) return "it wrote a score for a case of a pass-fail group";
    if (result->award < 0) return str_format(arena, "its score of %g is negative", result->award);
    double most = result->award_kind == AWARD_FRACTION ? 1 : rule.most;
    if (rule.kind == AWARDS_REQUIRED || result->award <= most + ROUNDING) return NULL;
    return str_format(arena, "its score of %g is above the maximum of %g", result->award, most);
}

/* The exit status of _pc(n) can be that of any verdict, so the message decides. */
static bool read_partial(int status, Str message, double *percent) {
    static const char opening[] = "partially correct (";
    int64_t number;
    if (!str_starts(message, opening) ||
        !str_to_integer(str_before(str_skip(message, strlen(opening)), ")"), &number))
        return false;
    *percent = (double)number;
    return number == status || number == status - TESTSYS_PARTIAL_BASE;
}

static bool read_points(int status, Str message, double *points) {
    Str label, number;
    return status == TESTLIB_POINTS && str_next_word(&message, &label) &&
           str_next_word(&message, &number) && str_to_real(number, points);
}

bool score_read_testlib_award(AwardRule rule, int status, Str message, CaseResult *result) {
    double number;
    bool partial = read_partial(status, message, &number);
    if (!partial && !read_points(status, message, &number)) return false;
    bool percent = partial || rule.kind == AWARDS_PERCENT;
    result->award_kind = percent ? AWARD_FRACTION : AWARD_POINTS;
    result->award = percent ? MIN(number / 100, 1) : number;
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Turns the verdicts of a scored problem's cases into points, group by group. */

/* What a case or a group came to. */
typedef struct {
    bool unknown;
    bool accepted;
    bool flawless; /* every case in it was accepted */
    bool awarded;  /* the checker gave points for a case in it */
    double points;
    double share; /* of its worth; for a group, the smallest share of a case */
} ScoreOutcome;

typedef struct {
    const Scoring *scoring;
    CaseResult *cases; /* sorted by name */
    size_t case_count;
    ScoreOutcome *outcomes; /* of each group that has been visited */
    bool *visited;
} ScoreTally;

static int by_name(const void *a, const void *b) {
    return strcmp(((const CaseResult *)a)->name, ((const CaseResult *)b)->name);
}

static ScoreOutcome score_case(const ScoreTally *tally, const ScoreMember *member) {
    const CaseResult key = {.name = member->name};
    const CaseResult *found = bsearch(&key, tally->cases, tally->case_count, sizeof key, by_name);
    if (!found || found->verdict == VERDICT_SKIPPED || found->verdict == VERDICT_JUDGE_ERROR)
        return (ScoreOutcome){.unknown = true};
    if (found->verdict != VERDICT_ACCEPTED) return (ScoreOutcome){.points = member->consolation};
    ScoreOutcome outcome = {
        .accepted = true, .flawless = true, .points = member->points, .share = 1};
    if (found->award_kind == AWARD_FRACTION) {
        outcome.share = found->award;
        outcome.points = found->award * member->points;
    } else if (found->award_kind == AWARD_POINTS) {
        outcome.awarded = true;
        outcome.points = found->award;
        if (member->points > 0) outcome.share = found->award / member->points;
    }
    return outcome;
}

/* Takes one more member's points into those of the `count` before it. */
static double combine(ScoreMode mode, double so_far, size_t count, double points) {
    if (count == 0) return points;
    if (mode == SCORE_MINIMUM) return MIN(so_far, points);
    if (mode == SCORE_MAXIMUM) return MAX(so_far, points);
    if (mode == SCORE_AVERAGE) return (so_far * (double)count + points) / (double)(count + 1);
    return so_far + points;
}

static ScoreOutcome score_group(ScoreTally *tally, size_t index);

static ScoreOutcome score_members(ScoreTally *tally, const ScoreGroup *group) {
    ScoreOutcome total = {.accepted = true, .flawless = true, .share = 1};
    bool any_accepted = false;
    for (size_t i = 0; i < group->members.count; i++) {
        const ScoreMember *member = &group->members.items[i];
        ScoreOutcome one =
            member->name ? score_case(tally, member) : score_group(tally, member->group);
        if (one.unknown) return one;
        total.points = combine(group->mode, total.points, i, one.points);
        total.accepted = total.accepted && one.accepted;
        total.flawless = total.flawless && one.flawless;
        total.awarded = total.awarded || one.awarded;
        total.share = MIN(total.share, one.share);
        any_accepted = any_accepted || one.accepted;
        if (!one.accepted && group->stop_at_failure) break;
    }
    if (group->mode == SCORE_ALL_OR_NOTHING) total.points = total.share * group->most;
    if (group->acceptance == ACCEPT_ALWAYS || (group->acceptance == ACCEPT_IF_ANY && any_accepted))
        total.accepted = true;
    return total;
}

static ScoreOutcome score_group(ScoreTally *tally, size_t index) {
    const ScoreGroup *group = &tally->scoring->groups.items[index];
    ScoreOutcome *outcome = &tally->outcomes[index];
    if (tally->visited[index]) return *outcome;
    tally->visited[index] = true;
    outcome->flawless = true; /* what a group that needs itself finds */
    for (size_t i = 0; i < group->needs.count; i++) {
        ScoreOutcome needed = score_group(tally, group->needs.items[i]);
        if (needed.flawless) continue;
        *outcome = (ScoreOutcome){.unknown = needed.unknown};
        return *outcome;
    }
    *outcome = score_members(tally, group);
    return *outcome;
}

/* The outcome of every group. One that judging never reaches scores 0. */
static const ScoreOutcome *score_groups(Arena *arena, const Scoring *scoring,
                                        const Result *result) {
    ScoreTally tally = {scoring, NEW(arena, CaseResult, result->cases.count), result->cases.count,
                        NEW(arena, ScoreOutcome, scoring->groups.count),
                        NEW(arena, bool, scoring->groups.count)};
    for (size_t i = 0; i < tally.case_count; i++) tally.cases[i] = result->cases.items[i];
    qsort(tally.cases, tally.case_count, sizeof *tally.cases, by_name);
    score_group(&tally, 0);
    return tally.outcomes;
}

void score_result(Arena *arena, const Scoring *scoring, Result *result) {
    const ScoreOutcome *outcomes = score_groups(arena, scoring, result);
    result->scores.count = 0;
    if (outcomes[0].unknown) return;
    for (size_t i = 0; i < scoring->groups.count; i++) {
        const ScoreGroup *group = &scoring->groups.items[i];
        bool assumed_wrongly = group->most_is_assumed && outcomes[i].awarded;
        double most = assumed_wrongly ? SCORE_UNBOUNDED : group->most;
        if (i == 0 || group->listed)
            PUSH(arena, &result->scores, (Score){i ? group->name : NULL, outcomes[i].points, most});
    }
}

bool score_accepts(Arena *arena, const Scoring *scoring, const Result *result) {
    return score_groups(arena, scoring, result)[0].accepted;
}

bool score_is_best(const Scoring *scoring, const Score *score) {
    const double rounding = 1e-9; /* of shares such as 100/3, added up again */
    if (scoring->minimize) return score->points <= scoring->least + rounding;
    return score->most >= 0 && score->points >= score->most * (1 - rounding);
}

double score_perfect(const Scoring *scoring, const ScoreGroup *group) {
    double total = 0;
    for (size_t i = 0; i < group->members.count; i++) {
        const ScoreMember *member = &group->members.items[i];
        double points = member->name ? member->points : scoring->groups.items[member->group].most;
        if (points < 0) return SCORE_UNBOUNDED;
        total = combine(group->mode, total, i, points);
    }
    return total;
}
