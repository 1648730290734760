/* Runs a solution once, as its author would by hand. */
#include "exec/by_hand.h"

#include "base/path.h"
#include "explain/explain.h"
#include "grade/scratch.h"
#include "language/language.h"
#include "os/fs.h"
#include "os/system.h"

typedef struct {
    const ByHand *hand;
    const char *copy;
} Conversion;

static bool convert(Worker *worker, void *job, Error *error) {
    const Conversion *conversion = job;
    const ByHand *hand = conversion->hand;
    CaseFile file = NO_CASE_FILE;
    bool ok = casefile_open_input(scratch_of(worker, hand->session), hand->jury->problem,
                                  hand->input.input, &file, error) &&
              fs_copy(worker->arena, file.path, conversion->copy, error);
    fs_close(&file.fd);
    return ok;
}

bool by_hand_plan(const ByHand *hand, Foreground *foreground, Error *error) {
    Arena *arena = hand->session->arena;
    const Program *solution = hand->solution;
    const char *folder;
    *foreground = (Foreground){.environment = solution->environment,
                               .input = hand->input.input,
                               .stack_bytes = program_limits(solution).memory_bytes};
    words_add_all(arena, &foreground->command, solution->command);
    words_add_all(arena, &foreground->command, hand->arguments);
    if (hand->input.fault) return FAIL(error, "%s", hand->input.fault);
    if (!hand->input.input || hand->input_as_it_is) return true;

    if (!system_temporary_folder(&folder, error)) return false;
    Conversion conversion = {hand, path_join(arena, folder, "input")};
    foreground->input = conversion.copy;
    return pool_run_one(arena, convert, NULL, &conversion, error);
}

static bool can_explain(const ByHand *hand) {
    return hand->session->explaining &&
           language_family(hand->solution->language)->undefined_behaviour &&
           !hand->solution->sanitizing;
}

bool by_hand_run(ByHand *hand, RunResult *result, Error *error) {
    Foreground foreground;
    const char *folder;
    if (!by_hand_plan(hand, &foreground, error) || !system_temporary_folder(&folder, error))
        return false;
    if (!foreground.input && can_explain(hand)) {
        foreground.record = path_join(hand->session->arena, folder, "recorded");
        hand->input.input = foreground.record;
    }
    return foreground_run(&foreground, result, error);
}

/* The program gets the same input again, with no interactor: its replies are in the recording. */
bool by_hand_explain(const ByHand *hand, const RunResult *result, Failure *failure, Error *error) {
    if (!result->signal || !can_explain(hand) || fs_kind(hand->input.input) != FILE_REGULAR)
        return true;
    Problem problem = *hand->jury->problem;
    problem.interactive = false;
    Case one = hand->input;
    CaseSettings settings = {.solution_arguments = hand->arguments};
    one.answer = NULL;
    one.any_answer = true;
    if (hand->arguments.count) one.settings = &settings;
    CaseResult crash = {
        .verdict = VERDICT_RUNTIME_ERROR, .cpu_us = result->cpu_us, .detail = *failure};
    if (!explain_case(hand->session, &(Jury){.problem = &problem}, hand->solution, &one, &crash,
                      error))
        return false;
    *failure = crash.detail;
    return true;
}
