/* A problem as every command sees it, whichever layout it was read from.
 * Paths are as the user would type them. Everything lives in the arena that loaded it. */
#ifndef JUDGE_MODEL_PROBLEM_H
#define JUDGE_MODEL_PROBLEM_H

#include "model/comparison.h"
#include "model/expectation.h"

/* A program that has not been built. */
typedef struct {
    const char *path;     /* a file or a folder; NULL where the problem has no such program */
    const char *language; /* a language's name or extension; NULL to go by the files */
    const char *entry;    /* in a folder: the main file or class; NULL to find it */
} Source;

typedef LIST(Source) Sources;

/* A solution that comes with the problem, and what it must get. */
typedef struct {
    Source source;
    Expectation expectation;
    const Result *timed_result; /* its run that the time limit was derived from, or NULL */
} Submission;

/* What a package may set for one case or a group of them. */
typedef struct {
    const Comparison *comparison; /* NULL: the problem's */
    Words checker_arguments, validator_arguments, solution_arguments;
    const char *files; /* a folder to copy into the solution's working folder, or NULL */
} CaseSettings;

typedef struct {
    const char *name;
    const char *input;            /* NULL until a generated case has been made */
    const char *answer;           /* NULL if there is none */
    const char *recipe;           /* the .gen file of a generated case, else NULL */
    const CaseSettings *settings; /* or NULL */
    AwardRule award_rule;
    const char *fault; /* why its input could not be made, or NULL */
    Words command;     /* a generator's name and arguments, where `recipe` is no .gen file */
    bool any_answer;   /* the answer is unknown, so any output is accepted */
    bool temporary;    /* its files are our copies of something in `case_places` or the page */
} Case;

typedef LIST(Case) Cases;

typedef enum { PROTOCOL_TESTLIB, PROTOCOL_ICPC } Protocol;

/* Where formats differ in how a problem is kept and its programs are run. Its loader sets this, so
 * that nothing else needs to know the format. */
typedef struct {
    bool shares_folder;           /* with other sources, and perhaps their cases */
    bool has_neighbours;          /* some of those cases were left out */
    bool is_package;              /* in the format of another tool */
    bool read_only;               /* no case may be saved in the folder */
    const char *case_prefix;      /* starts the name of a case that we name */
    const char *answer_extension; /* for advice on a missing answer */
    int64_t jury_cpu_us;          /* for one run of a checker, validator or generator */
    bool validators_exit_42;      /* exit status 0 does not mean valid */
    bool validators_optional;     /* one whose language is not installed is skipped */
    bool reference_gives_answers; /* to the cases that have none */
    bool programs_see_own_files;  /* in the working folder: for solutions and input validators */
    bool errors_are_output;       /* stderr counts towards the output limit */
    bool submissions_stand_alone; /* one must not import the files beside it */
    bool prefers_pypy;            /* for solutions in Python */
    bool forbids_file_writing;    /* by solutions, even in their working folder */
    bool whole_programs;          /* no solution is taken for a function */
} Policy;

#define DEFAULT_POLICY                                                                             \
    ((Policy){.case_prefix = "", .answer_extension = "out", .jury_cpu_us = 10 * SECOND})

typedef struct {
    const char *origin; /* for the report: "from .timelimit". NULL says nothing */
    /* If `multiplier` is not 0, the limit is still to be derived: the slowest run that may not time
     * out, times `multiplier`, rounded up to `resolution_us`. */
    double multiplier;
    int64_t resolution_us;
    double margin; /* a too-slow program should need this many times the limit; 0 for no rule */
} TimeRule;

typedef struct {
    const char *name, *folder;
    const char *title, *url; /* or NULL */
    Policy policy;
    const struct Site *site;           /* or NULL */
    const struct Signature *signature; /* function mode, or NULL */
    const char *function_name;         /* the method to call, if problem.conf says; else NULL */
    const struct Scoring *scoring;     /* NULL for pass or fail */

    Limits limits;
    TimeRule time_rule;
    Comparison comparison;
    Words chosen_keys;      /* the settings that the user has made, which nothing else changes */
    bool has_no_extra_time; /* its site gives slow languages none here */
    bool raw;               /* feed and compare the files byte for byte */
    const char *input_file, *output_file; /* or NULL for the standard streams */
    Cases cases;
    Words case_places; /* folders that were searched for cases, and files that hold some */

    const char *spec_path, *statement_path; /* or NULL */
    Str statement;                          /* its text, if that was pasted */
    bool statement_is_pasted;               /* by the user; it did not come with a package */
    const char *from_page;                  /* what was taken from that, for the report; or NULL */
    const struct InputSpec *spec;           /* the saved one, if the command validates inputs */
    Words generator_arguments;

    Source reference, generator, interactor;
    Sources other_generators;     /* they take a seed too, and stress uses all in turn */
    Sources named_generators;     /* only for the cases that name them */
    Sources validators, checkers; /* all must accept */
    Protocol protocol;
    bool interactive; /* true even where the interactor is missing */
    int passes;       /* the most runs of a multi-pass case, else 0 */
    /* Why no output can be judged unless the user supplies a checker, or NULL. */
    const char *missing_checker;
    Words compile_flags;          /* for C and C++, such as -I for testlib.h */
    const char *include_folder;   /* its LANGUAGE/ is copied over a solution, or NULL */
    const struct Yaml *constants; /* to fill into the programs in its folder, or NULL */
    LIST(Submission) submissions;

    Words notes;   /* things to tell the user, such as a feature that we do not support */
    Words orphans; /* answer files that have no input */
} Problem;

#endif
