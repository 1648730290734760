/* What grading found out: the data that every report format is made from.
 * Every string here is raw. It may hold control codes or invalid UTF-8, and may be NULL. */
#ifndef JUDGE_MODEL_RESULT_H
#define JUDGE_MODEL_RESULT_H

#include "model/verdict.h"

/* A few lines of a text, around one place in it. Long lines are cut, with "…" at the cut. */
typedef struct {
    Str text;            /* each line ends in LF, unless the whole text does not */
    int64_t first_line;  /* the number of the first one, from 1; 0 if there is no excerpt */
    size_t focus;        /* the place, as an offset into `text` */
    int64_t whole_bytes; /* of the text that it is from */
    bool shortened;      /* a long line was cut */
    bool continues;      /* more lines follow */
} Excerpt;

/* What a failure shows. Any part may be empty. */
typedef struct {
    Excerpt input;            /* all of it, or its start */
    Excerpt expected, actual; /* around the first difference; their starts if not `located` */
    bool located;
    bool is_one_test; /* of the many that the case holds */
    Str errors;       /* some of stderr */
    Str conversation; /* its end: lines after "> " are the solution's, after "< " the replies */
} Evidence;

typedef struct {
    const char *name;
    Verdict verdict;
    int64_t cpu_us, wall_us, memory_bytes;
    int64_t error_bytes; /* how much it wrote to stderr */
    Failure detail;
    bool unchecked;           /* it passed, but there was no answer to check it against */
    const Evidence *evidence; /* NULL unless it failed, or its stderr is to be shown */
    const char *input_path, *answer_path; /* the case's files, if the user has them */
    const char *by_hand;                  /* the command that shows all that it prints */
    const char *rerun;                    /* the command that runs this failed case alone */
    const char *suggest;                  /* the command that looks for the line at fault */
    /* What the checker awarded, if it spoke of points. */
    enum { AWARD_NONE, AWARD_POINTS, AWARD_FRACTION } award_kind;
    double award;
} CaseResult;

typedef struct {
    const char *name; /* a group of cases; NULL for the whole problem */
    double points;
    double most; /* negative if there is no maximum */
} Score;

/* A whole line of a solution, and what could stand there; nothing, if `after` is empty. */
typedef struct {
    size_t line;
    const char *before, *after;
} Suggestion;

typedef LIST(Suggestion) Suggestions;

/* One solution on one problem. */
typedef struct {
    const char *problem, *title, *solution;
    Verdict verdict;
    Failure detail; /* for a verdict that no case explains: CE, JE or SKIP */
    Limits limits;
    const char *time_origin; /* where the time limit came from, if that needs saying */
    const char *from_page;   /* what was taken from a pasted page, or NULL */
    LIST(CaseResult) cases;
    LIST(Score) scores; /* empty unless the problem is scored; the whole problem comes first */

    /* stress only */
    bool is_finding;
    Words doubts;                   /* why its input may be invalid; none if it is certain */
    const Suggestions *suggestions; /* suggest only; the best first */

    /* verify only */
    const char *expected;   /* "AC", "WA"; NULL outside verify */
    const char *unexpected; /* why the result is not as expected, or NULL */
} Result;

typedef enum { FINDING_GOOD, FINDING_WARNING, FINDING_FAULT } FindingKind;

/* Something that verify found out about a problem's data. */
typedef struct {
    const char *problem;
    FindingKind kind;
    Failure detail;
} Finding;

typedef struct {
    LIST(Result) results; /* those of one problem are next to each other */
    LIST(Finding) findings;
    bool verifying;
    bool incomplete; /* it was stopped, and holds only what was found until then */
    Words notes;     /* warnings, each given once */
    Failure error;   /* why the command could not be carried out */
} Report;

/* The first case that failed; the case that took the most CPU time. NULL if there is none. */
CaseResult *result_first_failure(const Result *result);
const CaseResult *result_slowest(const Result *result);

size_t result_count(const Result *result, Verdict verdict);
int64_t result_peak_memory(const Result *result);

/* The result's own detail, or else that of its first failing case. Never NULL. */
const Failure *result_detail(const Result *result);

/* How many of its findings are faults. */
size_t report_data_faults(const Report *report);

#endif
