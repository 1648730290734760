/* Judges an output: by comparing it with the answer, or by asking the problem's checkers. */
#include "grade/case_run.h"

#include <unistd.h>

#include "base/bounds.h"
#include "base/path.h"
#include "compare/excerpt.h"
#include "compare/hint.h"
#include "function/compare_values.h"
#include "grade/warm_start.h"
#include "language/family.h"
#include "os/fs.h"
#include "os/platform.h"

enum { MESSAGE_LINES = 6, TESTLIB_POINTS = 7, TOKEN_REACH = 64 };

typedef struct {
    const char *name;
    struct {
        int status;
        Verdict verdict;
    } rulings[6]; /* the first accepts */
    const char *statuses;
} ProtocolRow;

static const ProtocolRow protocols[] = {
    [PROTOCOL_TESTLIB] = {"testlib",
                          {{0, VERDICT_ACCEPTED},
                           {1, VERDICT_WRONG_ANSWER},
                           {2, VERDICT_PRESENTATION},
                           {4, VERDICT_PRESENTATION},
                           {8, VERDICT_PRESENTATION},
                           {TESTLIB_POINTS, VERDICT_WRONG_ANSWER}},
                          "0 accepts, 1 and 2 reject"},
    [PROTOCOL_ICPC] = {"icpc",
                       {{42, VERDICT_ACCEPTED}, {43, VERDICT_WRONG_ANSWER}},
                       "42 accepts, 43 rejects"},
};

int case_run_accepting_status(const CaseRun *case_run) {
    return protocols[case_run->problem->protocol].rulings[0].status;
}

Launch case_run_launch_judge(const CaseRun *case_run, const Program *program, const char *output) {
    Arena *arena = case_run->arena;
    const char *input = fs_absolute(arena, case_run->input.path);
    const char *answer = fs_absolute(arena, case_run->answer.path);
    bool icpc = case_run->problem->protocol == PROTOCOL_ICPC;
    Words arguments = {0};
    words_add(arena, &arguments, input);
    words_add(arena, &arguments, icpc ? answer : output);
    words_add(arena, &arguments, icpc ? str_format(arena, "%s/", case_run->jury_dir) : answer);
    /* testlib's interactors take no options. */
    if (icpc || program->request->role == ROLE_CHECKER)
        words_add_all(arena, &arguments, case_run->settings.checker_arguments);
    Launch launch = scratch_launch(case_run->scratch, program, program_limits(program),
                                   case_run->jury_dir, arguments);
    const char *const files[] = {input, answer, output};
    for (size_t i = 0; i < COUNT(files); i++) words_add(arena, &launch.access.readable, files[i]);
    return launch;
}

/* The start of a file that the program may have left in its working folder. */
static Str feedback(const CaseRun *case_run, const char *name) {
    char room[4096];
    const char *path = path_join(case_run->arena, case_run->jury_dir, name);
    Str start = str_trim(fs_read_start(path, room, sizeof room));
    return (Str){str_copy(case_run->arena, start), start.size};
}

static const char *message_of(const CaseRun *case_run, const RunResult *run) {
    Str message = STR("");
    if (case_run->problem->protocol == PROTOCOL_ICPC) {
        message = feedback(case_run, "judgemessage.txt");
        if (message.size == 0) message = feedback(case_run, "teammessage.txt");
        if (message.size == 0) message = feedback(case_run, "judgeerror.txt");
    }
    return excerpt_first_lines(case_run->arena, message.size ? message : run->errors,
                               MESSAGE_LINES);
}

/* Returns NULL, or how the program broke the rule for scores. Only the last pass has a score. */
static const char *take_icpc_award(CaseRun *case_run) {
    const char *next_pass = path_join(case_run->arena, case_run->jury_dir, "nextpass.in");
    if (case_run->problem->passes && fs_kind(next_pass) != FILE_MISSING) return NULL;
    return award_read_files(case_run->arena, case_run->award_rule, feedback(case_run, "score.txt"),
                            feedback(case_run, "score_multiplier.txt"), &case_run->outcome->result);
}

/* VERDICT_SKIPPED if the protocol has no such exit status. Only a scored problem accepts a partial
 * result. */
static Verdict verdict_of_ending(CaseRun *case_run, const RunResult *run) {
    const Problem *problem = case_run->problem;
    const ProtocolRow *protocol = &protocols[problem->protocol];
    CaseResult *result = &case_run->outcome->result;
    if (problem->protocol == PROTOCOL_TESTLIB &&
        award_read_testlib(case_run->award_rule, run->status, run->errors, result))
        return problem->scoring && result->award > 0 ? VERDICT_ACCEPTED : VERDICT_WRONG_ANSWER;
    for (size_t i = 0; i < COUNT(protocol->rulings); i++)
        if (protocol->rulings[i].status == run->status) return protocol->rulings[i].verdict;
    return VERDICT_SKIPPED;
}

/* An uncaught exception ends Python and Java with status 1, and Go with 2. That is no ruling. */
static const char *uncaught(const CaseRun *case_run, const Program *program, const RunResult *run) {
    if (run->status != 1 && run->status != 2) return NULL;
    return family_read_trace(case_run->arena, program->language, run->errors, (Words){0}).cause;
}

bool case_run_take_ruling(CaseRun *case_run, const Program *program, const RunResult *run) {
    const ProtocolRow *protocol = &protocols[case_run->problem->protocol];
    const char *message = message_of(case_run, run), *fault = uncaught(case_run, program, run);
    RunResult but_for_status = *run;
    but_for_status.status = 0;
    Failure ending;
    scratch_decide(case_run->scratch, program, program_limits(program), but_for_status, &ending);
    if (!fault) fault = ending.message;

    Verdict verdict = fault ? VERDICT_SKIPPED : verdict_of_ending(case_run, run);
    if (verdict != VERDICT_SKIPPED) {
        Failure detail = {.message = *message ? message : NULL};
        if (!*message && verdict != VERDICT_ACCEPTED)
            detail.message = str_format(case_run->arena, "rejected by the %s",
                                        role_name(program->request->role));
        case_run_decide(case_run, verdict, detail);
        if (case_run->problem->protocol == PROTOCOL_ICPC) fault = take_icpc_award(case_run);
        if (!fault) return true;
    }
    if (!fault)
        fault = str_format(case_run->arena, "exited with status %d, but in the %s protocol %s",
                           run->status, protocol->name, protocol->statuses);
    return FAIL(case_run->error, "the %s %s failed: %s%s%s", role_name(program->request->role),
                program->request->source.path, fault, *message ? "\n" : "", message);
}

static bool ask_checker(CaseRun *case_run, const Program *checker) {
    Launch launch = case_run_launch_judge(case_run, checker, case_run->output.path);
    RunResult run;
    if (case_run->problem->protocol == PROTOCOL_ICPC &&
        lseek(case_run->output.fd, 0, SEEK_SET) == 0)
        launch.input = case_run->output.fd;
    return warm_start_run(case_run->scratch, checker, &launch, &run, case_run->error) &&
           case_run_take_ruling(case_run, checker, &run);
}

static const char *hint(const CaseRun *case_run, Stream answer, Stream output, Difference found) {
    Arena *arena = case_run->arena;
    const char *text =
        hint_for_invisible(arena, "the answer", answer, found.answer_offset, TOKEN_REACH);
    if (case_run->problem->raw)
        text = NULL;
    else if (!text)
        text = hint_for_invisible(arena, "the output", output, found.output_offset, TOKEN_REACH);
    if (!text && found.verdict == VERDICT_WRONG_ANSWER && case_run->scratch->session->explaining)
        text = hint_for_difference(arena, case_run->settings.comparison, answer, output, found);
    return text;
}

/* The site shows some answers in words, or with more than the result. No solution can match that.
 */
static bool check_answer_is_result(const CaseRun *case_run) {
    const Signature *signature = case_run->problem->signature;
    if (!signature || !case_run->request->solution->function) return true;
    Arena arena = {0};
    Str answer;
    Error *error = case_run->error;
    bool fits = fs_read_text(&arena, case_run->answer.path, LARGEST_LOADED_CASE, &answer, error);
    if (fits && !signature_check_result(&arena, signature, answer, error)) {
        fits = false;
        error_prefix(error, "the answer is not a value that %s can give: ", signature->name);
        error_set_hint(error, "write only the result in the answer's file, or add a checker");
    }
    arena_free(&arena);
    return fits;
}

static const char *hint_for_function(const CaseRun *case_run) {
    const Program *solution = case_run->request->solution;
    if (!solution->function || !case_run->problem->signature) return NULL;
    const char *statement_path = str(case_run->problem->statement_path).data;
    char answer[SCANNER_WINDOW], source[SCANNER_WINDOW], statement[SCANNER_WINDOW];
    return hint_for_other_answers(case_run->arena, case_run->problem->signature,
                                  fs_read_start(solution->files.items[0], source, sizeof source),
                                  fs_read_start(case_run->answer.path, answer, sizeof answer),
                                  fs_read_start(statement_path, statement, sizeof statement));
}

static bool compare(CaseRun *case_run) {
    Stream answer = fs_stream(&case_run->answer.fd), output = fs_stream(&case_run->output.fd);
    Difference found = compare_streams(case_run->settings.comparison, answer, output);
    if (found.verdict == VERDICT_JUDGE_ERROR)
        return FAIL(case_run->error, "line %lld of the answer cannot be read by %s: %s",
                    (long long)excerpt_line_of(answer, found.answer_offset),
                    case_run->settings.comparison->rule->name, str(found.reason).data);
    if (found.verdict != VERDICT_ACCEPTED && !check_answer_is_result(case_run)) return false;
    Failure detail = {0};
    if (found.verdict != VERDICT_ACCEPTED && !case_run->request->verdict_only) {
        detail.message =
            excerpt_difference(case_run->arena, answer, output, found, case_run->evidence);
        const char *guess = hint(case_run, answer, output, found);
        failure_hint(case_run->arena, &detail, guess ? guess : hint_for_function(case_run));
    }
    case_run_decide(case_run, found.verdict, detail);
    /* These may have held whole texts, which must not count as the memory of the next run. */
    if (found.verdict != VERDICT_ACCEPTED || case_run->settings.comparison->order != ORDER_FIXED)
        platform_forget_peak();
    return true;
}

bool case_run_check(CaseRun *case_run) {
    Programs checkers = case_run->request->jury->checkers;
    if (checkers.count == 0) return compare(case_run);
    for (size_t i = 0; i < checkers.count; i++)
        if (case_run->outcome->result.verdict == VERDICT_ACCEPTED &&
            !ask_checker(case_run, checkers.items[i]))
            return false;
    return true;
}
