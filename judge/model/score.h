/* Turns the verdicts of a scored problem's cases, and what its checker awards, into points. */
#ifndef JUDGE_MODEL_SCORE_H
#define JUDGE_MODEL_SCORE_H

#include "model/result.h"

typedef enum {
    AWARDS_ANY,
    AWARDS_PERCENT,   /* points are a percentage of what the case is worth */
    AWARDS_FORBIDDEN, /* the case is only passed or failed */
    AWARDS_BOUNDED,   /* up to `most` points, or a fraction */
    AWARDS_REQUIRED,  /* the case has no value of its own, so an accepted one must get points */
} AwardRuleKind;

typedef struct {
    AwardRuleKind kind;
    double most;
} AwardRule;

/* From the texts of an ICPC validator's score.txt and score_multiplier.txt, each empty if it wrote
 * none. `result` has its verdict. Returns NULL, or how the validator broke the rule. */
const char *score_read_icpc_award(Arena *arena, AwardRule rule, Str points, Str fraction,
                                  CaseResult *result);

/* From how a testlib checker ended: "points 2.5" or "partially correct (50)". Returns whether it
 * gave such a partial result. */
bool score_read_testlib_award(AwardRule rule, int status, Str message, CaseResult *result);

enum { MOST_SCORE_GROUPS = 2000 };
#define SCORE_UNBOUNDED (-1.0)

typedef enum {
    SCORE_SUM,
    SCORE_AVERAGE,
    SCORE_MINIMUM,
    SCORE_MAXIMUM,
    SCORE_ALL_OR_NOTHING, /* `most`, times the smallest share that a member gets */
} ScoreMode;

/* A case, or a group within a group. */
typedef struct {
    const char *name;   /* of the case; NULL for a group */
    size_t group;       /* of the group: its index */
    double points;      /* for an accepted case, unless the checker awards others */
    double consolation; /* for a rejected case */
} ScoreMember;

typedef struct {
    const char *name;
    bool listed; /* in a result's scores */
    LIST(ScoreMember) members;
    LIST(size_t) needs; /* groups whose every case must be accepted, or this one scores 0 */
    ScoreMode mode;
    double most;          /* or SCORE_UNBOUNDED */
    bool most_is_assumed; /* it holds only while the checker awards no points */
    bool stop_at_failure; /* members after the first rejected one do not count */
    enum { ACCEPT_IF_ALL, ACCEPT_IF_ANY, ACCEPT_ALWAYS } acceptance;
} ScoreGroup;

typedef struct Scoring {
    LIST(ScoreGroup) groups; /* the whole problem first; at most MOST_SCORE_GROUPS */
    bool minimize;           /* a lower score is better, and `least` is the best */
    double least;
} Scoring;

/* Fills `result->scores`, matching cases by name. It leaves them empty if the total depends on a
 * case that is absent, was skipped or could not be judged. */
void score_result(Arena *arena, const Scoring *scoring, Result *result);

/* Whether the problem's groups accept the result as a whole, though some cases may have failed. */
bool score_accepts(Arena *arena, const Scoring *scoring, const Result *result);

/* Whether the score of the whole problem cannot be bettered. */
bool score_is_best(const Scoring *scoring, const Score *score);

/* What a group gets if every case is accepted and the checker awards nothing. The `most` of its
 * subgroups must be set. */
double score_perfect(const Scoring *scoring, const ScoreGroup *group);

#endif
