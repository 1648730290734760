/* Grades one solution on one case: open its files, run, check, and on a failure gather evidence. */
#include "grade/case.h"

#include <unistd.h>

#include "base/clean.h"
#include "base/path.h"
#include "compare/compare.h"
#include "compare/excerpt.h"
#include "compare/hint.h"
#include "function/compare_values.h"
#include "grade/protocol.h"
#include "os/dialogue.h"
#include "os/fs.h"
#include "os/platform.h"
#include "os/stop.h"

/* ----------------------------------------------------------------------------------------------
 * The steps of grading one case, and what they share.
 * Each step returns false for a judge error, and otherwise leaves its verdict in the result. */

typedef struct {
    Scratch *scratch;
    Arena *arena;
    const GradeRequest *request;
    const Problem *problem;
    const Case *one;
    Limits limits;
    CaseSettings settings; /* with a comparison */
    CaseFile input, answer, output;
    bool output_is_answer; /* the very same bytes, so no `output` was kept */
    const char *work_dir, *jury_dir;
    Str errors; /* the solution's */
    CaseOutcome *outcome;
    CaseResult *result; /* the outcome's */
    Evidence *evidence;
    Error *error;
} CaseRun;

/* A later step may overrule an earlier one. */
static void decide(CaseRun *case_run, Verdict verdict, Failure detail) {
    case_run->result->verdict = verdict;
    case_run->result->detail = detail;
}

static bool is_accepted(const CaseRun *case_run) {
    return case_run->result->verdict == VERDICT_ACCEPTED;
}

/* ----------------------------------------------------------------------------------------------
 * Runs a solution on an input, and keeps what it prints.
 *
 * Right output is usually the answer byte for byte. So it is matched against the answer as it
 * arrives, and only stored from the moment that it differs. */

/* How far past the limit a patient run may run. Sharing a core's caches, or a core with another
 * hardware thread, slows a program by less than this. */
#define PATIENCE 1.5

typedef struct {
    Scratch *scratch;
    TempFileName name;
    TempFile *temp_file; /* NULL while all output matches */
    Stream answer;
    CleanCheck matched;
} OutputCapture;

/* Starts the temporary file with the output so far, which is the start of the answer. */
static bool spill(OutputCapture *capture, Error *error) {
    if (capture->temp_file) return true;
    if (!scratch_temp_file(capture->scratch, capture->name, &capture->temp_file, error))
        return false;
    return stream_copy(capture->answer, capture->matched.size, temp_file_write,
                       capture->temp_file) ||
           FAIL_ERRNO(error, "cannot write %s", capture->temp_file->path);
}

static bool capture_write(void *context, Str piece) {
    OutputCapture *capture = context;
    char expected[SCANNER_WINDOW];
    while (!capture->temp_file && piece.size) {
        Str part = str_slice(piece, 0, sizeof expected);
        size_t size = capture->answer.read(capture->answer.source, capture->matched.size, expected,
                                           part.size);
        if (!str_equal(part, (Str){expected, size})) break;
        clean_check_add(&capture->matched, part);
        piece = str_skip(piece, size);
    }
    Error ignored; /* errno says it */
    return piece.size == 0 ||
           (spill(capture, &ignored) && temp_file_write(capture->temp_file, piece));
}

/* Empties the solution's working folder, and says how to start it there. */
static bool prepare_launch(CaseRun *case_run, Launch *launch) {
    const CaseSettings *settings = &case_run->settings;
    if (!scratch_launch_afresh(case_run->scratch, case_run->request->solution, case_run->limits,
                               settings->solution_arguments, settings->files, launch,
                               case_run->error))
        return false;
    case_run->work_dir = launch->folder;
    if (case_run->problem->policy.forbids_file_writing) {
        words_add(case_run->arena, &launch->access.readable, launch->folder);
        launch->access.writable = (Words){0};
    }
    if (case_run->request->patient)
        launch->limits.cpu_us = (int64_t)((double)launch->limits.cpu_us * PATIENCE);
    return true;
}

/* Whether it went past the time limit. Whatever a patient run does there must not decide. */
static bool overran(const CaseRun *case_run) {
    return case_run->result->cpu_us > case_run->limits.cpu_us;
}

/* Takes the figures and the verdict of the solution's run. */
static void measure(CaseRun *case_run, const RunResult *run) {
    CaseResult *result = case_run->result;
    result->cpu_us = MAX(result->cpu_us, run->cpu_us);
    result->wall_us = MAX(result->wall_us, run->wall_us);
    result->memory_bytes = MAX(result->memory_bytes, run->peak_bytes);
    result->error_bytes = run->error_bytes;
    RunResult counted = *run;
    if (case_run->problem->policy.errors_are_output && run->stop == STOP_NONE &&
        run->output_bytes + run->error_bytes > case_run->limits.output_bytes)
        counted.stop = STOP_OUTPUT;
    Failure detail;
    Verdict verdict = scratch_decide(case_run->scratch, case_run->request->solution,
                                     case_run->limits, counted, &detail);
    if (verdict == VERDICT_OUTPUT_LIMIT && counted.stop != run->stop)
        failure_hint(case_run->arena, &detail, "in this problem, stderr counts as output too");
    decide(case_run, verdict, detail);
    case_run->errors = run->errors;
    case_run->outcome->signal = run->signal;
    case_run->outcome->needs_retiming =
        verdict_needs_retiming(run, case_run->limits.cpu_us, case_run->request->patient);
}

/* Opens the file that the solution had to write. It is not followed out of the working folder. */
static void open_named_output(CaseRun *case_run, RunResult *run) {
    const char *path =
        path_join(case_run->arena, case_run->work_dir, case_run->problem->output_file);
    Error ignored;
    if (str_is(str(fs_real_path(case_run->arena, path)), path) &&
        casefile_open(path, &case_run->output, &ignored))
        run->output_bytes = MAX(run->output_bytes, case_run->output.size);
    if (run->output_bytes > case_run->limits.output_bytes) run->stop = STOP_OUTPUT;
}

static bool discard(void *context, Str piece) {
    (void)context;
    (void)piece;
    return true;
}

static bool keep_named_output(CaseRun *case_run, OutputCapture *capture) {
    if (!is_accepted(case_run)) return true;
    if (case_run->output.fd < 0) {
        const char *message = str_format(case_run->arena, "it did not write the file %s",
                                         case_run->problem->output_file);
        decide(case_run, VERDICT_WRONG_ANSWER, (Failure){.message = message});
        return true;
    }
    return stream_copy(fs_stream(&case_run->output.fd), case_run->output.size, capture_write,
                       capture) ||
           FAIL_ERRNO(case_run->error, "cannot keep a program's output");
}

/* Runs the solution on the input, and keeps its output in the given temporary file. */
static bool execute(CaseRun *case_run, TempFileName temp_file) {
    const Problem *problem = case_run->problem;
    Error *error = case_run->error;
    OutputCapture capture = {case_run->scratch, temp_file,
                             .answer = fs_stream(&case_run->answer.fd)};
    bool may_match = case_run->answer.fd >= 0 && case_run->request->jury->checkers.count == 0 &&
                     compare_accepts_copy(case_run->settings.comparison);
    Launch launch;
    RunResult run;
    fs_close(&case_run->output.fd);
    if ((!may_match && !spill(&capture, error)) || !prepare_launch(case_run, &launch)) return false;
    if (!problem->input_file)
        launch.input = case_run->input.fd;
    else if (!fs_copy(case_run->arena, case_run->input.path,
                      path_join(case_run->arena, case_run->work_dir, problem->input_file), error))
        return false;
    launch.output = (Sink){problem->output_file ? discard : capture_write, &capture};
    if (!scratch_run(case_run->scratch, case_run->request->solution, &launch, &run, error))
        return false;

    if (problem->output_file) open_named_output(case_run, &run);
    measure(case_run, &run);
    if (problem->output_file && !keep_named_output(case_run, &capture)) return false;
    case_run->output_is_answer = !capture.temp_file &&
                                 capture.matched.size == case_run->answer.size &&
                                 (problem->raw || clean_check_passed(&capture.matched));
    return case_run->output_is_answer ||
           (spill(&capture, error) && temp_file_finish(capture.temp_file, error) &&
            casefile_open(capture.temp_file->path, &case_run->output, error));
}

/* ----------------------------------------------------------------------------------------------
 * Judges an output: by comparing it with the answer, or by asking the problem's checkers. */

enum { TOKEN_REACH = 64 };

static ProtocolCall call_of(const CaseRun *case_run, const Program *program, const char *output) {
    return (ProtocolCall){case_run->problem,    case_run->one,         program, case_run->jury_dir,
                          case_run->input.path, case_run->answer.path, output};
}

/* All must accept, so it ends at the first that does not. */
static bool ask_checkers(CaseRun *case_run) {
    Scratch *scratch = case_run->scratch;
    Programs checkers = case_run->request->jury->checkers;
    for (size_t i = 0; i < checkers.count && is_accepted(case_run); i++) {
        ProtocolCall call = call_of(case_run, checkers.items[i], case_run->output.path);
        Launch launch = protocol_launch(scratch, &call);
        RunResult run;
        if (case_run->problem->protocol == PROTOCOL_ICPC &&
            lseek(case_run->output.fd, 0, SEEK_SET) == 0)
            launch.input = case_run->output.fd;
        if (!scratch_run(scratch, call.program, &launch, &run, case_run->error) ||
            !protocol_take_ruling(scratch, &call, &run, case_run->result, case_run->error))
            return false;
    }
    return true;
}

/* The site shows some answers in words, or with more than the result. Nothing can match that. */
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
    char answer[SCANNER_WINDOW], source[SCANNER_WINDOW];
    return compare_values_hint(case_run->arena, case_run->problem->signature,
                               fs_read_start(solution->files.items[0], source, sizeof source),
                               fs_read_start(case_run->answer.path, answer, sizeof answer));
}

/* The first guess that the evidence supports, or NULL. */
static const char *hint(const CaseRun *case_run, Stream answer, Stream output, Difference found,
                        Cause *cause) {
    Arena *arena = case_run->arena;
    const char *text = NULL;
    if (!case_run->problem->raw) {
        text = hint_for_invisible(arena, "the answer", answer, found.answer_offset, TOKEN_REACH);
        if (!text)
            text =
                hint_for_invisible(arena, "the output", output, found.output_offset, TOKEN_REACH);
    }
    if (!text && found.verdict == VERDICT_WRONG_ANSWER && case_run->scratch->session->explaining)
        text =
            hint_for_difference(arena, case_run->settings.comparison, answer, output, found, cause);
    return text ? text : hint_for_function(case_run);
}

/* Where several answers are right, a difference proves nothing, unless one side says that there is
 * none. */
static Difference allow_alternatives(const Comparison *comparison, Stream answer, Stream output,
                                     Difference found) {
    Comparison narrow = *comparison;
    narrow.rule = &compare_verdicts;
    Difference certain = compare_streams(&narrow, answer, output);
    if (certain.verdict == VERDICT_WRONG_ANSWER) return certain;
    found.verdict = VERDICT_JUDGE_ERROR;
    return found;
}

static bool compare(CaseRun *case_run) {
    Arena *arena = case_run->arena;
    const Comparison *comparison = case_run->settings.comparison;
    Stream answer = fs_stream(&case_run->answer.fd), output = fs_stream(&case_run->output.fd);
    Difference found = compare_streams(comparison, answer, output);
    if (found.verdict == VERDICT_JUDGE_ERROR)
        return FAIL(case_run->error, "line %lld of the answer cannot be read by %s: %s",
                    (long long)excerpt_line_of(answer, found.answer_offset), comparison->rule->name,
                    str(found.reason).data);
    if (found.verdict != VERDICT_ACCEPTED && !check_answer_is_result(case_run)) return false;
    if (found.verdict == VERDICT_WRONG_ANSWER && comparison->alternatives.exist)
        found = allow_alternatives(comparison, answer, output, found);
    Failure detail = {0};
    if (found.verdict == VERDICT_JUDGE_ERROR) {
        detail.message = "several answers are right, and judge cannot tell whether this is one";
        failure_explain(arena, &detail,
                        excerpt_difference(arena, answer, output, found, case_run->evidence));
        failure_explain(
            arena, &detail,
            "add a checker, or compare only what all answers share: `compare = first-word` or `first-line` in problem.conf");
    } else if (found.verdict != VERDICT_ACCEPTED && !case_run->request->verdict_only) {
        detail.message = excerpt_difference(arena, answer, output, found, case_run->evidence);
        failure_hint(arena, &detail, hint(case_run, answer, output, found, &detail.cause));
    }
    decide(case_run, found.verdict, detail);
    /* These may have held whole texts, which must not count as the memory of the next run. */
    if (found.verdict != VERDICT_ACCEPTED || comparison->order != ORDER_FIXED ||
        comparison->rule->part)
        platform_forget_peak();
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * Runs a solution against an interactor. The side that failed first decides. */

enum { CONVERSATION_LINES = 12 };

#define FLUSH_HINT                                                                                 \
    "both sides were waiting for each other; flush the output after every line, as with fflush(stdout)"
#define END_OF_INPUT_HINT                                                                          \
    "the solution had ended by then; the interactor must expect the end of its input"

/* Runs the solution against the interactor. `output` is what that wrote down. */
static bool interact(CaseRun *case_run) {
    Arena *arena = case_run->arena;
    CaseResult *result = case_run->result;
    const char *notes = path_join(arena, case_run->jury_dir, "result");
    ProtocolCall call = call_of(case_run, case_run->request->jury->interactor, notes);
    Launch solution_launch, interactor_launch = protocol_launch(case_run->scratch, &call);
    Dialogue dialogue = {&solution_launch, &interactor_launch,
                         protocol_accepting_status(case_run->problem->protocol),
                         case_run->request->recording};
    DialogueResult ended;
    if (!prepare_launch(case_run, &solution_launch) ||
        !dialogue_run(arena, &dialogue, &ended, case_run->error))
        return false;
    case_run->evidence->conversation = excerpt_last_lines(ended.conversation, CONVERSATION_LINES);

    measure(case_run, &ended.solution);
    CaseResult own = *result;
    bool ruled =
        protocol_take_ruling(case_run->scratch, &call, &ended.interactor, result, case_run->error);
    DialogueEnd end = {verdict_is_failure(own.verdict), ended.cut_short, ended.interactor_first,
                       INTERACTOR_CRASHED, ended.solution.stop == STOP_DIALOGUE};
    if (ruled)
        end.interactor = is_accepted(case_run) ? INTERACTOR_ACCEPTED : INTERACTOR_REJECTED;
    else if (ended.interactor.stop != STOP_NONE)
        end.interactor = INTERACTOR_STOPPED;

    Blame blame = verdict_blame(end);
    if (blame == BLAME_SOLUTION_RUN) {
        *result = own;
        if (ended.solution.stop == STOP_IDLE && !ended.interactor_first)
            failure_hint(arena, &result->detail, FLUSH_HINT);
        return true;
    }
    case_run->outcome->needs_retiming = overran(case_run);
    if (blame == BLAME_INTERACTOR) {
        if (!ended.interactor_first) error_set_hint(case_run->error, END_OF_INPUT_HINT);
        return false;
    }
    if (fs_kind(notes) == FILE_MISSING && !fs_write(notes, STR(""), case_run->error)) return false;
    return casefile_open(notes, &case_run->output, case_run->error);
}

/* ----------------------------------------------------------------------------------------------
 * Takes a case through those steps, and on a failure gathers evidence. */

enum { ERROR_LINES = 12, ERROR_LINES_ON_REQUEST = 100 };

static bool open_input(CaseRun *case_run) {
    const Case *one = case_run->one;
    if (one->fault) return FAIL(case_run->error, "%s", one->fault);
    return casefile_open_input(case_run->scratch, case_run->problem, one->input, &case_run->input,
                               case_run->error);
}

/* An interactor needs no answer, but expects a file. */
static bool open_answer(CaseRun *case_run) {
    const char *path = case_run->one->answer;
    if (!path && !case_run->problem->interactive) return true;
    return (path ||
            scratch_keep(case_run->scratch, TEMP_ANSWER, STR(""), &path, case_run->error)) &&
           casefile_open(path, &case_run->answer, case_run->error);
}

static bool clean_answer(CaseRun *case_run) {
    return case_run->problem->raw ||
           casefile_clean(case_run->scratch, TEMP_ANSWER, &case_run->answer, case_run->error);
}

static bool refuse_missing_answer(CaseRun *case_run) {
    const Case *one = case_run->one;
    const char *file = one->recipe ? one->recipe : one->input,
               *ending = case_run->result->detail.message;
    const Problem *problem = case_run->problem;
    const char *command =
        problem->reference.path && !problem->policy.read_only
            ? str_format(case_run->arena,
                         ", or let the reference write it with `judge gen %s --answers`",
                         shell_quote(case_run->arena, problem->folder))
            : "";
    return FAIL(case_run->error, "%s has no answer; put the right output in %s.%s beside it%s%s%s",
                file, path_name(one->name), problem->policy.answer_extension, command,
                ending ? "\nthe solution failed too: " : "", ending ? ending : "");
}

/* A checker gets the output in place of the answer too. It can tell whether that is valid, though
 * not whether it is the best. */
static bool run_without_answer(CaseRun *case_run) {
    if (!execute(case_run, TEMP_MADE_ANSWER)) return false;
    case_run->answer.path = case_run->output.path;
    if (!ask_checkers(case_run)) return false;
    case_run->result->unchecked = is_accepted(case_run);
    return true;
}

static bool run_pass(CaseRun *case_run) {
    if (case_run->problem->interactive)
        return clean_answer(case_run) && interact(case_run) && ask_checkers(case_run);
    if (case_run->one->any_answer) return run_without_answer(case_run);
    if (!execute(case_run, TEMP_OUTPUT)) return false;
    if (case_run->answer.fd < 0) return refuse_missing_answer(case_run);
    if (!is_accepted(case_run) || case_run->output_is_answer) return true;
    if (!clean_answer(case_run)) return false;
    return case_run->request->jury->checkers.count ? ask_checkers(case_run) : compare(case_run);
}

/* In a multi-pass problem, a checker that leaves nextpass.in asks for another run on that. */
static bool run_passes(CaseRun *case_run) {
    Arena *arena = case_run->arena;
    const Jury *jury = case_run->request->jury;
    if (!case_run->problem->interactive && jury->checkers.count == 0) return run_pass(case_run);
    if (!scratch_work_dir(case_run->scratch, WORK_DIR_JURY, &case_run->jury_dir, case_run->error))
        return false;
    const char *next = path_join(arena, case_run->jury_dir, "nextpass.in");
    const char *input = path_join(arena, case_run->scratch->worker->folder, "next-input");
    for (int pass = 1;; pass++) {
        if (!run_pass(case_run)) return false;
        if (!case_run->problem->passes || !is_accepted(case_run) || fs_kind(next) == FILE_MISSING)
            return true;
        if (pass == case_run->problem->passes)
            return FAIL(case_run->error,
                        "the checker asks for more than the %d passes that the problem allows",
                        pass);
        if (!fs_copy(arena, next, input, case_run->error) ||
            !casefile_open(input, &case_run->input, case_run->error))
            return false;
        unlink(next);
    }
}

const char *grade_source_line(Arena *arena, const char *path, int64_t number) {
    Str text, line = STR("");
    Error ignored;
    if (!fs_read_text(arena, path, LARGEST_SOURCE_FILE, &text, &ignored)) return "";
    while (number-- > 0)
        if (!str_next_line(&text, &line)) return "";
    return excerpt_first_lines(arena, line, 1);
}

static const char *describe_crash(const CaseRun *case_run, Failure *detail) {
    Arena *arena = case_run->arena;
    const Program *program = case_run->request->solution;
    Trace trace =
        language_read_trace(arena, program->language, case_run->errors, program->file_names);
    if (!trace.cause || !trace.line) return trace.cause;
    const char *path = program->files.items[trace.file];
    case_run->outcome->crash_line = trace.line;
    if (detail->cause == CAUSE_OTHER) detail->cause = CAUSE_OWN_LINE;
    return str_format(arena, "%s:%lld: %s\n    %s", path, (long long)trace.line, trace.cause,
                      grade_source_line(arena, path, trace.line));
}

/* A file that it left in its working folder, when it printed nothing. */
static const char *misplaced_output(const CaseRun *case_run) {
    if (case_run->output.fd < 0 || case_run->output.size > 0 || case_run->problem->input_file ||
        case_run->settings.files)
        return NULL;
    Entries entries = fs_entries(case_run->arena, case_run->work_dir);
    if (entries.count != 1) return NULL;
    return str_format(
        case_run->arena,
        "it wrote the file %s instead; if the problem asks for that, set output_file and input_file in problem.conf",
        entries.items[0].name);
}

static void explain(const CaseRun *case_run) {
    Arena *arena = case_run->arena;
    CaseOutcome *outcome = case_run->outcome;
    CaseResult *result = case_run->result;
    Sanitizing sanitizing = case_run->request->solution->sanitizing;
    bool crashed =
        result->verdict == VERDICT_RUNTIME_ERROR || result->verdict == VERDICT_MEMORY_LIMIT;
    /* A thread that dies of an exception leaves the exit status at 0, and the output short. */
    if (sanitizing || ((crashed || result->verdict == VERDICT_WRONG_ANSWER) &&
                       case_run->scratch->session->explaining))
        outcome->crash = describe_crash(case_run, &result->detail);
    if (!verdict_is_failure(result->verdict) || result->verdict == VERDICT_JUDGE_ERROR) return;

    if (outcome->crash && sanitizing && crashed) /* "exited with status 1" is the sanitizer's */
        result->detail.message = outcome->crash;
    else
        failure_explain(arena, &result->detail, outcome->crash);
    if (result->verdict == VERDICT_WRONG_ANSWER)
        failure_hint(arena, &result->detail, misplaced_output(case_run));
    if (!case_run->problem->raw)
        failure_hint(arena, &result->detail,
                     hint_for_invisible(arena, "the input", fs_stream(&case_run->input.fd), 0,
                                        case_run->input.size));
}

static void gather_errors(const CaseRun *case_run) {
    size_t lines = case_run->scratch->session->shows_errors ? ERROR_LINES_ON_REQUEST : ERROR_LINES;
    case_run->result->evidence = case_run->evidence;
    case_run->evidence->errors = str(
        excerpt_first_lines(case_run->arena, excerpt_last_lines(case_run->errors, lines), lines));
}

static void gather_evidence(const CaseRun *case_run) {
    Arena *arena = case_run->arena;
    Evidence *evidence = case_run->evidence;
    Verdict verdict = case_run->result->verdict;
    case_run->result->evidence = evidence;
    if (case_run->input.fd >= 0)
        evidence->input = excerpt_whole(arena, fs_stream(&case_run->input.fd), case_run->input.size,
                                        case_run->scratch->session->verbose);
    if (!case_run->request->solution->sanitizing || !case_run->outcome->crash)
        gather_errors(case_run);
    if (!evidence->located && !case_run->problem->interactive && case_run->output.fd >= 0) {
        bool rejected = verdict == VERDICT_WRONG_ANSWER || verdict == VERDICT_PRESENTATION;
        if (rejected && case_run->answer.fd >= 0)
            evidence->expected = excerpt_start(arena, fs_stream(&case_run->answer.fd));
        if (rejected || verdict == VERDICT_JUDGE_ERROR || case_run->output.size > 0)
            evidence->actual = excerpt_start(arena, fs_stream(&case_run->output.fd));
    }
    evidence->expected.whole_bytes = case_run->answer.size;
    evidence->actual.whole_bytes = case_run->output.size;
}

Limits grade_limits(const GradeRequest *request) {
    return request->limits ? *request->limits : program_limits(request->solution);
}

static CaseRun begin(Scratch *scratch, const GradeRequest *request, const Case *one,
                     CaseOutcome *outcome, Error *error) {
    const Problem *problem = request->jury->problem;
    CaseRun case_run = {.scratch = scratch,
                        .arena = scratch->arena,
                        .request = request,
                        .problem = problem,
                        .one = one,
                        .limits = grade_limits(request),
                        .settings = one->settings ? *one->settings : (CaseSettings){0},
                        .input = NO_CASE_FILE,
                        .answer = NO_CASE_FILE,
                        .output = NO_CASE_FILE,
                        .outcome = outcome,
                        .result = &outcome->result,
                        .evidence = NEW(scratch->arena, Evidence, 1),
                        .error = error};
    if (!case_run.settings.comparison) case_run.settings.comparison = &problem->comparison;
    *outcome = (CaseOutcome){.result = {.name = one->name}};
    return case_run;
}

static bool finish(CaseRun *case_run, bool judged) {
    const Session *session = case_run->scratch->session;
    bool fatal = !judged && (stop_signal() || case_run->error->code == ERROR_DISK_FULL);
    if (!judged) {
        decide(case_run, VERDICT_JUDGE_ERROR, failure_of_error(case_run->arena, case_run->error));
        case_run->outcome->needs_retiming &= overran(case_run);
    }
    if (!fatal && !case_run->request->verdict_only) {
        explain(case_run);
        if (verdict_is_failure(case_run->result->verdict))
            gather_evidence(case_run);
        else if (session->shows_errors && case_run->errors.size)
            gather_errors(case_run);
    }
    if (!session->explaining) case_run->result->detail.hints = (Words){0};
    fs_close(&case_run->input.fd);
    fs_close(&case_run->answer.fd);
    fs_close(&case_run->output.fd);
    return !fatal;
}

bool grade_case(Scratch *scratch, const GradeRequest *request, const Case *one,
                CaseOutcome *outcome, Error *error) {
    CaseRun case_run = begin(scratch, request, one, outcome, error);
    return finish(&case_run,
                  open_input(&case_run) && open_answer(&case_run) && run_passes(&case_run));
}

bool grade_run_only(Scratch *scratch, const GradeRequest *request, const Case *one,
                    CaseOutcome *outcome, Error *error) {
    CaseRun case_run = begin(scratch, request, one, outcome, error);
    return finish(&case_run, open_input(&case_run) && execute(&case_run, TEMP_MADE_ANSWER));
}
