/* judge exec and judge debug: run a solution once as by hand, or in a debugger. */
#include <unistd.h>

#include "base/path.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "compile/build.h"
#include "exec/by_hand.h"
#include "grade/schedule.h"
#include "os/fs.h"
#include "os/janitor.h"
#include "os/stop.h"
#include "problem/case_store.h"
#include "problem/function.h"
#include "report/format.h"

/* A function's arguments must all be there before it is called. They may also settle its types. */
static bool take_arguments(Invocation *call, const Target *target, ByHand *hand) {
    Arena *arena = call->arena;
    Error *error = &call->error;
    const char *folder;
    Str text = str(words_join(arena, hand->arguments, "\n"));
    const char *prompt = "Type the arguments as the statement shows them, then press Ctrl-D.";
    if (!hand->arguments.count && !console_read(call, NULL, prompt, &text)) return false;
    if (!janitor_folder(&folder, error)) return false;
    hand->arguments = (Words){0};
    hand->input.input = path_join(arena, folder, "arguments");
    if (!fs_write(hand->input.input, text, error)) return false;
    function_learn(arena, &call->workspace.languages, (Source){.path = target->source},
                   hand->input.input, &target->loaded->problem);
    return true;
}

static bool take_case(Invocation *call, LoadedProblem *loaded, ByHand *hand) {
    if (loaded->problem.interactive)
        return FAIL(
            &call->error,
            "a case of an interactive problem is for the interactor; leave out --case to play by hand, or use `judge run`");
    if (!target_require_cases(call, loaded) || !target_require_matches(call, &loaded, 1) ||
        !target_prepare(call, &loaded, 1, (Programs){0}) || !target_require_one_case(call, loaded))
        return false;
    hand->input = loaded->cases.items[0];
    return true;
}

/* The one that failed last. If none is remembered, the first that fails now, or else the first. */
static bool take_failed_case(Invocation *call, const Target *target, ByHand *hand) {
    LoadedProblem *loaded = target->loaded;
    const char *name = by_hand_recall_case(&call->session, target->source);
    if (name && name[0] == '/' && fs_kind(name) != FILE_MISSING) {
        hand->input.input = name;
        console_say(STDERR_FILENO, "the input is the one that `judge stress` found last");
        return true;
    }
    Program *judged = program_new(
        call->arena, (BuildRequest){.problem = &loaded->problem, .source.path = target->source});
    if (name && !store_find_name(&loaded->problem, name)) name = NULL;
    if (!target_prepare(call, &loaded, 1, (Programs){&judged, name ? 0 : 1, 1})) return false;
    if (!name) {
        Session hurried = call->session;
        Result result;
        hurried.fail_fast = true;
        if (!schedule_solution(&hurried, &(GradeRequest){.jury = loaded->jury, .solution = judged},
                               loaded->cases, &result, &call->error))
            return false;
        if (result_first_failure(&result)) name = result_first_failure(&result)->name;
    }
    hand->input = name ? *store_find_name(&loaded->problem, name) : loaded->cases.items[0];
    console_say(STDERR_FILENO, "the input is case %s, %s", hand->input.name,
                name ? "which failed last" : "since no case fails");
    return true;
}

static bool choose_input(Invocation *call, const Target *target, ByHand *hand) {
    const Options *options = call->options;
    const Problem *problem = &target->loaded->problem;
    if (options->cases.count) return take_case(call, target->loaded, hand);
    if (options->input && !str_is(str(options->input), "-")) {
        hand->input.input = options->input;
        hand->input_as_it_is = !problem->signature;
        return fs_kind(options->input) != FILE_MISSING ||
               FAIL(&call->error, "--input %s: there is no such file", options->input);
    }
    if (options->command == COMMAND_DEBUG && problem->cases.count && !problem->interactive &&
        !hand->arguments.count)
        return take_failed_case(call, target, hand);
    return !problem->signature || take_arguments(call, target, hand);
}

/* Returns EXIT_DONE if the solution is built, and its input is chosen. */
static ExitStatus begin(Invocation *call, ByHand *hand) {
    const Options *options = call->options;
    Target target;
    if (options->cases.count && options->input)
        return UNABLE(call, "--case and --input cannot be used together; remove one");
    if (!target_find_to_run(call, &target) || !command_start_grading(call)) return EXIT_UNABLE;
    call->report.notes = (Words){0}; /* they are about judging */

    BuildRequest request =
        *target_solution(call, target.loaded, (Source){.path = target.source})->request;
    request.local = true;
    request.debuggable = options->command == COMMAND_DEBUG;
    Program *solution = program_new(call->arena, request);
    *hand = (ByHand){&call->session,
                     target.loaded->jury,
                     solution,
                     {.name = "input"},
                     .arguments = options->passed_on};
    if (!choose_input(call, &target, hand) || !build_one(&call->session, solution, &call->error))
        return EXIT_UNABLE;
    if (solution->status == BUILD_REJECTED) {
        console_say(STDERR_FILENO, "CE: %s does not compile\n%s", target.source,
                    failure_text(call->arena, &solution->failure));
        return EXIT_FAILED;
    }
    if (!build_check(solution, &call->error)) return EXIT_UNABLE;
    console_notes(call);
    console_wipe_progress();
    return EXIT_DONE;
}

ExitStatus command_exec(Invocation *call) {
    Arena *arena = call->arena;
    ByHand hand;
    RunResult run;
    ExitStatus status = begin(call, &hand);
    if (status != EXIT_DONE) return status;
    if (!by_hand_run(&hand, &run, &call->error) || stop_signal()) return EXIT_UNABLE;

    bool failed = run.signal || run.status;
    Failure ending = verdict_describe(
        arena, &(RunResult){.signal = run.signal, .status = run.status}, &DEFAULT_LIMITS);
    if (failed || !call->options->quiet)
        console_say(STDERR_FILENO, "[%s%s%s CPU, %s wall, %s]", failed ? ending.message : "",
                    failed ? "; " : "", duration_text(arena, run.cpu_us),
                    duration_text(arena, run.wall_us), size_text(arena, run.peak_bytes));
    Failure cause = {.message = ""};
    if (!by_hand_explain(&hand, &run, &cause, &call->error)) return EXIT_UNABLE;
    Str found = str_trim(str(failure_text(arena, &cause)));
    if (found.size) console_say(STDERR_FILENO, "%.*s", STR_ARGS(found));
    return failed ? EXIT_FAILED : EXIT_DONE;
}

ExitStatus command_debug(Invocation *call) {
    ByHand hand;
    RunResult run;
    ExitStatus status = begin(call, &hand);
    if (status != EXIT_DONE) return status;
    if (!by_hand_debug(&hand, &run, &call->error)) return EXIT_UNABLE;
    return run.signal || run.status ? EXIT_FAILED : EXIT_DONE;
}
