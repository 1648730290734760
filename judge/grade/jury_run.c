/* Runs a problem's generator, validators and reference, in a worker. */
#include "grade/jury_run.h"

#include <unistd.h>

#include "compare/excerpt.h"
#include "compare/hint.h"
#include "input/check.h"
#include "os/fs.h"
#include "os/platform.h"

enum { MESSAGE_LINES = 4, ICPC_VALID = 42 };

static const char *blame(Arena *arena, const Program *program, const char *what, Str said) {
    const char *lines =
        excerpt_first_lines(arena, excerpt_last_lines(said, MESSAGE_LINES), MESSAGE_LINES);
    return str_format(arena, "the %s %s %s%s%s", role_name(program->request->role),
                      program->request->source.path, what, *lines ? "\n" : "", lines);
}

static const char *blame_failure(Arena *arena, const Program *program, const char *how, Str said) {
    return blame(arena, program, str_format(arena, "failed: %s", how), said);
}

static bool run(Scratch *scratch, const Program *program, Words arguments, const char *case_files,
                int input, Sink output, RunResult *result, Error *error) {
    Launch launch;
    if (!scratch_launch_afresh(scratch, program, program_limits(program), arguments, case_files,
                               &launch, error))
        return false;
    launch.input = input;
    launch.output = output;
    return scratch_run(scratch, program, &launch, result, error);
}

bool jury_run_generator(Scratch *scratch, const Program *generator, Words arguments, Sink output,
                        const char **fault, Error *error) {
    RunResult result;
    if (!run(scratch, generator, arguments, NULL, -1, output, &result, error)) return false;
    Failure ending;
    bool succeeded = scratch_decide(scratch, generator, program_limits(generator), result,
                                    &ending) == VERDICT_ACCEPTED;
    *fault =
        succeeded ? NULL : blame_failure(scratch->arena, generator, ending.message, result.errors);
    return true;
}

static const char *complaint(Scratch *scratch, const Program *validator, RunResult result) {
    Arena *arena = scratch->arena;
    bool only_42 = validator->request->problem->policy.validators_exit_42;
    Failure ending;
    Verdict verdict =
        scratch_decide(scratch, validator, program_limits(validator), result, &ending);
    const char *how = ending.message;
    if (verdict != VERDICT_ACCEPTED && verdict != VERDICT_RUNTIME_ERROR)
        return blame_failure(arena, validator, how, result.errors);
    if (!result.signal && (result.status == ICPC_VALID || (result.status == 0 && !only_42)))
        return NULL;
    Str said = result.errors.size ? result.errors : str(how ? how : "exited with status 0, not 42");
    return blame(arena, validator, "rejects the input", said);
}

/* The worker drops the input at once, since it would show in the peak memory of its programs. */
static const char *spec_complaint(Scratch *scratch, const InputSpec *spec, const char *path) {
    Arena arena = {0};
    Str text = {0};
    Error too_large;
    const char *fault = NULL;
    if (fs_read_text(&arena, path, LARGEST_LOADED_CASE, &text, &too_large)) {
        InputCheck check = input_check(&arena, spec, text);
        if (check.fit >= FIT_BREAKS_RULE)
            fault =
                str_format(scratch->arena, "%s rejects the input: %s", spec->path, check.message);
    }
    arena_free(&arena);
    if (text.size > SCANNER_WINDOW) platform_forget_peak();
    return fault;
}

bool jury_run_validators(Scratch *scratch, const Jury *jury, const Case *one, Failure *fault,
                         Error *error) {
    CaseFile input = NO_CASE_FILE;
    CaseSettings settings = one->settings ? *one->settings : (CaseSettings){0};
    bool ok = true;
    *fault = (Failure){.message = one->fault};
    if (!one->fault && !casefile_open_input(scratch, jury->problem, one->input, &input, error)) {
        *fault = failure_of_error(scratch->arena, error);
        ok = error->code != ERROR_DISK_FULL;
    }
    for (size_t i = 0; ok && !fault->message && i < jury->validators.count; i++) {
        const Program *validator = jury->validators.items[i];
        RunResult result;
        if (validator->status != BUILD_READY) continue;
        lseek(input.fd, 0, SEEK_SET);
        ok = run(scratch, validator, settings.validator_arguments, settings.files, input.fd,
                 (Sink){0}, &result, error);
        if (ok) fault->message = complaint(scratch, validator, result);
    }
    if (!fault->message && jury->problem->spec && jury->validators.count == 0)
        fault->message = spec_complaint(scratch, jury->problem->spec, one->input);
    if (fault->message && input.fd >= 0)
        failure_hint(
            scratch->arena, fault,
            hint_for_invisible(scratch->arena, "the input", fs_stream(&input.fd), 0, input.size));
    fs_close(&input.fd);
    return ok;
}

static bool ask_reference(Scratch *scratch, const GradeRequest *request, Case *one,
                          Opinion *opinion, Error *error) {
    CaseOutcome outcome = {0};
    bool answered = one->answer != NULL;
    if (!(answered ? grade_case : grade_run_only)(scratch, request, one, &outcome, error))
        return false;
    const CaseResult *result = &outcome.result;
    opinion->reference_verdict = result->verdict;
    opinion->reference_cpu_us = result->cpu_us;
    if (result->verdict == VERDICT_ACCEPTED) {
        if (!answered) one->answer = scratch->temp_files[TEMP_MADE_ANSWER].path;
        return true;
    }
    opinion->kind = answered ? OPINION_OTHER_ANSWER : OPINION_REFERENCE_FAILED;
    opinion->detail = result->detail;
    if (!answered)
        opinion->detail.message =
            blame_failure(scratch->arena, request->solution, result->detail.message,
                          outcome.crash ? STR("") : result->evidence->errors);
    return true;
}

bool jury_run_case(Scratch *scratch, const Jury *jury, const Limits *limits, Case *one,
                   Opinion *opinion, Error *error) {
    *opinion = (Opinion){0};
    if ((jury->validators.count || jury->problem->spec || jury->problem->signature) &&
        !jury_run_validators(scratch, jury, one, &opinion->detail, error))
        return false;
    if (opinion->detail.message) opinion->kind = OPINION_INVALID;
    if (opinion->detail.message || !jury->reference || jury->interactor) return true;
    GradeRequest request = {.jury = jury, .solution = jury->reference, .limits = limits};
    return ask_reference(scratch, &request, one, opinion, error);
}

void opinion_wire(Wire *wire, Opinion *opinion) {
    WIRE_NUMBER(wire, opinion->kind);
    wire_failure(wire, &opinion->detail);
    WIRE_NUMBER(wire, opinion->reference_verdict);
    WIRE_NUMBER(wire, opinion->reference_cpu_us);
}
