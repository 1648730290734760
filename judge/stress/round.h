/* Puts one input to the test, in a worker: the jury first, then the solution, then its checked
 * build. */
#ifndef JUDGE_STRESS_ROUND_H
#define JUDGE_STRESS_ROUND_H

#include "grade/case.h"

/* A checked build can be many times slower. It gets this long, and a time-out is no fault. */
#define CHECKED_CPU_US (2 * SECOND)

typedef enum {
    REFERENCE_UNASKED,  /* only limits and crashes are judged */
    REFERENCE_IF_ABLE,  /* the same for an input on which it fails in any way */
    REFERENCE_OPTIONAL, /* the same, but only if it is too slow or needs too much memory */
    REFERENCE_REQUIRED,
} ReferenceUse;

typedef struct {
    const Jury *jury;
    const CaseSettings *settings; /* of the case that the input comes from, or NULL */
    Program *reference;           /* in place of the jury's, which may lack sanitizers */
    ReferenceUse reference_use;
    int64_t reference_cpu_us; /* 0 for its usual limit */
    const Program *solution;
    int64_t solution_cpu_us; /* the same */
    const Program *checked;  /* the solution under sanitizers, to run after it; or NULL */
    bool compares_builds;    /* the two must print the same */
    bool warm;               /* programs may start from a launcher that is running already */
} RoundRules;

typedef enum {
    ROUND_PASSED,
    ROUND_NO_INPUT,  /* none was made: the spec has none of this kind at this size */
    ROUND_UNUSABLE,  /* the input is invalid, or one of the problem's programs failed on it */
    ROUND_FAILED,    /* the solution did */
    ROUND_UNDEFINED, /* it passed, but a sanitizer stopped its checked build */
    ROUND_UNSTABLE,  /* it passed, but its checked build printed something else */
} RoundStatus;

typedef struct {
    RoundStatus status;
    Failure fault;             /* why it is unusable */
    bool answered;             /* the output was judged against an answer, or by an interactor */
    bool by_checker;           /* or else by a checker alone */
    Verdict reference_verdict; /* why it gave no answer; else VERDICT_SKIPPED */
    bool checked_in_part;      /* the checked build ran out of time */
    int64_t reference_cpu_us;
    CaseOutcome outcome; /* of the run that failed, or else of the solution */
    Str input, answer;   /* of a failure, after round_load */
} Round;

typedef LIST(Round) Rounds;

static inline bool round_is_failure(const Round *round) {
    return round->status >= ROUND_FAILED;
}

/* "WA", "TLE" or "undefined behaviour", for a round that is a failure. */
const char *round_failure_name(const Round *round);

/* Whether both show the same fault: the same verdict, signal and source line. A large error is
 * not the same as a small one. */
bool round_same_failure(const Round *a, const Round *b);

/* `one` has an input, and may get an answer. */
bool round_play(Scratch *scratch, const RoundRules *rules, Case *one, Round *round, Error *error);
/* Reads in the input and the answer that `round_play` used. */
bool round_load(Arena *arena, const Case *one, Round *round, Error *error);

/* A case in temporary files, to run a loaded round again. */
bool round_write_case(Arena *arena, const Round *round, const char *name, Case *one, Error *error);

/* Plays `input` from a cold start, with nothing else running. Call this one from the judge. */
bool round_play_alone(const Session *session, RoundRules rules, Str input, Round *round,
                      Error *error);

void round_wire(Wire *wire, Round *round);

#endif
