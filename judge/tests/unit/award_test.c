/* The rules for the points that a checker awards. */
#include "model/score.h"
#include "tests/unit/check.h"

TEST(award_files_are_held_to_the_rule) {
    static const struct {
        AwardRuleKind kind;
        Verdict verdict;
        const char *points, *fraction, *fault;
    } rows[] = {
        {AWARDS_ANY, VERDICT_WRONG_ANSWER, "250", "x", NULL},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "", "", NULL},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "33.33334", "", NULL},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "", "1", NULL},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "34", "", "above the maximum"},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "", "1.5", "above the maximum of 1"},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "-1", "", "negative"},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "1 2", "", "not one number"},
        {AWARDS_BOUNDED, VERDICT_ACCEPTED, "1", "1", "both"},
        {AWARDS_BOUNDED, VERDICT_WRONG_ANSWER, "0", "", "rejected"},
        {AWARDS_FORBIDDEN, VERDICT_ACCEPTED, "", "", NULL},
        {AWARDS_FORBIDDEN, VERDICT_ACCEPTED, "1", "", "pass-fail"},
        {AWARDS_REQUIRED, VERDICT_ACCEPTED, "1e9", "", NULL},
        {AWARDS_REQUIRED, VERDICT_WRONG_ANSWER, "", "", NULL},
        {AWARDS_REQUIRED, VERDICT_ACCEPTED, "", "", "no score.txt"},
        {AWARDS_REQUIRED, VERDICT_ACCEPTED, "", "0.5", "no score.txt"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        CaseResult result = {.verdict = rows[i].verdict};
        const char *fault =
            score_read_icpc_award(arena, (AwardRule){rows[i].kind, 100.0 / 3}, str(rows[i].points),
                                  str(rows[i].fraction), &result);
        if (rows[i].fault)
            CHECK_CONTAINS(fault, rows[i].fault);
        else
            CHECK_THAT(!fault, "row %zu: %s", i, fault);
    }
}

TEST(award_of_testlib_needs_both_status_and_message) {
    static const struct {
        int status;
        const char *message;
        double award; /* negative for none */
    } rows[] = {
        {7, "points 2.5 fine", 2.5},
        {7, "partially correct (7) x", 0.07},
        {75, "partially correct (25) x", 0.25},
        {200, "partially correct (200) x", 1},
        {0, "partially correct (25) x", -1},
        {1, "points 2.5", -1},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        CaseResult result = {.award = -1};
        bool partial =
            score_read_testlib_award((AwardRule){0}, rows[i].status, str(rows[i].message), &result);
        CHECK_THAT(partial == (rows[i].award >= 0) && result.award == rows[i].award, "row %zu", i);
    }
}
