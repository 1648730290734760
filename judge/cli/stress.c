/* judge stress and judge shrink: find a failing input, make it small, show it and save it. */
#include <math.h>
#include <signal.h>
#include <unistd.h>

#include "base/clean.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/explanation.h"
#include "cli/input_spec.h"
#include "compile/build.h"
#include "explain/explain.h"
#include "grade/schedule.h"
#include "os/stop.h"
#include "problem/case_store.h"
#include "report/failure.h"
#include "report/text.h"
#include "stress/checked.h"
#include "stress/growth.h"
#include "stress/reference.h"
#include "stress/summary.h"

#define USUAL_DURATION (10 * SECOND)
/* Shrinking gets what the search left of the usual duration, but at least this. */
#define SHORTEST_SHRINKING (3 * SECOND)

static void show_line(void *context, const char *line) {
    Invocation *call = context;
    console_notes(call);
    if (console_narrates()) console_say(STDOUT_FILENO, "%s", line);
}

/* `failure` may be NULL. */
static ExitStatus conclude(Invocation *call, StressRun *stress, Verdict verdict,
                           const CaseResult *failure) {
    Arena *arena = call->arena;
    Result result =
        schedule_skipped(arena, &(GradeRequest){.solution = stress->solution}, (Cases){0}, NULL);
    if (failure) PUSH(arena, &result.cases, *failure);
    if (verdict == VERDICT_JUDGE_ERROR) words_add(arena, &stress->story, call->error.message);
    result.verdict = verdict;
    result.detail.message = words_join(arena, stress->story, "\n");
    PUSH(arena, &call->report.results, result);
    return verdict == VERDICT_JUDGE_ERROR ? EXIT_UNABLE
           : verdict == VERDICT_ACCEPTED  ? EXIT_DONE
                                          : EXIT_FAILED;
}

/* Builds what the search needs. Returns EXIT_DONE if all is ready. */
static ExitStatus begin(Invocation *call, const Target *target, StressRun *stress) {
    const Options *options = call->options;
    LoadedProblem *loaded = target->loaded;
    const Problem *problem = &loaded->problem;
    const Jury *jury = loaded->jury;
    if (!command_start_grading(call) || !input_spec_use_saved(call, loaded) ||
        (options->save && !store_check_name(call->arena, &loaded->problem, options->save,
                                            options->force, &call->error)))
        return EXIT_UNABLE;

    Program *solution = target_solution(call, loaded, (Source){.path = target->source});

    *stress = (StressRun){.session = &call->session,
                          .jury = *jury,
                          .solution = solution,
                          .checked = checked_program(call->arena, solution, false),
                          .quick_checked = checked_program(call->arena, solution, true),
                          .first_seed = options->seed >= 0 ? options->seed : 1,
                          .most_rounds = MAX(options->rounds, 0),
                          .duration_us = options->duration_us > 0 ? options->duration_us
                                         : options->rounds > 0    ? 0
                                                                  : USUAL_DURATION,
                          .show = show_line,
                          .context = call};
    if (problem->interactive) stress->jury.reference = NULL;
    if (options->command == COMMAND_SHRINK ||
        (!options->generator && (options->spec || options->statement)))
        stress->jury.generator = NULL;

    Programs programs = {0};
    PUSH(call->arena, &programs, solution);
    if (stress->jury.generator) jury_list_generators(call->arena, jury, &programs);
    if (stress->jury.reference) PUSH(call->arena, &programs, jury->reference);
    jury_list_validators(call->arena, jury, &programs);
    if (!target_prepare(call, &loaded, 1, programs)) return EXIT_UNABLE;
    if (solution->status == BUILD_REJECTED) {
        stress_tell(stress, "CE: %s does not compile\n%s", target->source,
                    failure_text(call->arena, &solution->failure));
        return conclude(call, stress, VERDICT_COMPILE_ERROR, NULL);
    }
    for (size_t i = 0; i < programs.count; i++) {
        const Program *program = programs.items[i];
        if (!jury_may_skip(program) && !build_check(program, &call->error))
            return conclude(call, stress, VERDICT_JUDGE_ERROR, NULL);
    }
    return jury_check_graders(jury, &call->error)
               ? EXIT_DONE
               : conclude(call, stress, VERDICT_JUDGE_ERROR, NULL);
}

/* The saved case does not show that two builds differ, unless it has an answer. */
static void add_rerun(const Invocation *call, const StressRun *stress, const Round *round,
                      CaseResult *failure) {
    Rerun extra = {.sanitize = round->status != ROUND_FAILED};
    if (round->status == ROUND_UNSTABLE && !round->answered) return;
    command_add_reruns(
        call,
        &(Result){.solution = stress->solution->request->source.path, .cases = {failure, 1, 1}},
        extra);
}

static bool explain_growth(Invocation *call, const StressRun *stress, const Counterexample *found,
                           CaseResult *failure) {
    const char *growth;
    if (failure->verdict != VERDICT_TIME_LIMIT || found->origin != MADE_BY_SPEC ||
        !call->session.explaining)
        return true;
    if (!growth_measure(stress, found->seed, found->plan, &growth, &call->error)) return false;
    failure_explain(call->arena, &failure->detail, growth);
    if (growth && console_narrates()) console_say(STDOUT_FILENO, "%s", growth);
    return true;
}

/* The failure is shown first, since the search for its cause takes a while. Ctrl-C ends that. */
static bool show(Invocation *call, const StressRun *stress, const Counterexample *found,
                 CaseResult *failure) {
    Case one;
    Unexplained item = {{.jury = &stress->jury, .solution = stress->solution}, &one, failure};
    if (!counterexample_as_case(call->arena, found, &one, &call->error) ||
        !explain_at_once(&call->session, &stress->jury, stress->solution, &one, failure,
                         &call->error))
        return false;
    Page page = console_page(call->arena, STDOUT_FILENO);
    page_end_line(&page);
    text_failure(&page, failure);
    if (console_narrates()) console_show(&page, STDOUT_FILENO);
    return found->round.status != ROUND_FAILED ||
           (explanation_finish(call, (UnexplainedList){&item, 1, 1}) &&
            explain_growth(call, stress, found, failure)) ||
           stop_signal() == SIGINT;
}

static ExitStatus present(Invocation *call, StressRun *stress, LoadedProblem *loaded,
                          Counterexample *found, bool saving) {
    const Options *options = call->options;
    Error unsaved;
    counterexample_describe(stress, found);
    bool kept = !saving || counterexample_save(stress, found, &loaded->problem, options->save,
                                               options->force, &unsaved);
    CaseResult failure = counterexample_result(call->arena, found);
    if (saving && kept) add_rerun(call, stress, &found->round, &failure);
    if (!show(call, stress, found, &failure)) return EXIT_UNABLE;
    if (!kept) call->error = unsaved;
    words_add(call->arena, &stress->story, failure_text(call->arena, &failure.detail));
    return conclude(call, stress, kept ? failure.verdict : VERDICT_JUDGE_ERROR, &failure);
}

/* The user's generator is trusted to know the inputs, unless the user has described them too. */
static bool find_spec(Invocation *call, LoadedProblem *loaded, StressRun *stress) {
    const Problem *problem = &loaded->problem;
    if (stress->jury.generator && !problem->spec_path && !problem->statement_is_pasted) return true;
    return input_spec_find(call, loaded, stress->solution, &stress->spec) &&
           reference_try_samples(stress, &call->error);
}

/* A time-out that is shrunk ends at the edge of the limit, where it comes and goes. */
static bool is_worth_shrinking(const Counterexample *found) {
    Verdict verdict = found->round.outcome.result.verdict;
    return verdict != VERDICT_TIME_LIMIT &&
           (verdict != VERDICT_MEMORY_LIMIT || !found->description);
}

ExitStatus command_stress(Invocation *call) {
    const Options *options = call->options;
    Target target;
    StressRun stress;

    SearchResult search;
    if (!target_find_one(call, &target)) return EXIT_UNABLE;
    ExitStatus status = begin(call, &target, &stress);
    if (status != EXIT_DONE) return status;
    if (!find_spec(call, target.loaded, &stress))
        return conclude(call, &stress, VERDICT_JUDGE_ERROR, NULL);
    console_notes(call);

    bool ended = search_run(&stress, SEARCH_EVERYTHING, &search, &call->error);
    if (!ended && stop_signal() != SIGINT) return EXIT_UNABLE;
    const Round *last = &search.hunt.last;
    if (last->status == ROUND_PASSED)
        return conclude(call, &stress,
                        summary_of_success(&stress, &search, &call->error) ? VERDICT_ACCEPTED
                                                                           : VERDICT_JUDGE_ERROR,
                        NULL);
    if (last->status == ROUND_UNUSABLE) {
        int64_t seed = hunt_seed(&search.plan, search.hunt.rounds);
        failure_to_error(&last->fault, &call->error);
        error_prefix(&call->error, "JE on seed %lld of the generator %s: ", (long long)seed,
                     maker_generator(search.plan.maker, seed)->request->source.path);
        return conclude(call, &stress, VERDICT_JUDGE_ERROR, NULL);
    }

    Counterexample found = summary_of_failure(&stress, &search);
    if (!ended)
        return conclude(call, &stress, counterexample_result(call->arena, &found).verdict, NULL);
    int64_t budget_us = MAX(USUAL_DURATION - search.elapsed_us, SHORTEST_SHRINKING);
    if (!options->no_shrink && is_worth_shrinking(&found) &&
        !counterexample_shrink(&stress, &found, budget_us, &call->error))
        return EXIT_UNABLE;
    return present(call, &stress, target.loaded, &found,
                   options->save ||
                       (!options->no_save && !target.loaded->problem.policy.read_only));
}

static bool replay(Invocation *call, const LoadedProblem *loaded, const StressRun *stress,
                   Counterexample *found) {
    Cases cases = loaded->cases;
    Error *error = &call->error;
    Str input;
    if (!target_require_one_case(call, loaded)) return false;
    const Case *one = &cases.items[0];
    if (one->fault) return FAIL(error, "%s", one->fault);
    if (!fs_read(call->arena, one->input, LARGEST_LOADED_CASE, &input, error)) return false;
    if (!loaded->problem.raw) input = clean_text(call->arena, input);

    *found = (Counterexample){
        .name = str_format(call->arena, "%s, shrunk", one->name),
        .rules = {&stress->jury, one->settings, REFERENCE_REQUIRED, .solution = stress->solution}};
    if (!round_play_alone(&call->session, found->rules, input, &found->round, error)) return false;
    if (found->round.status == ROUND_UNUSABLE) {
        failure_to_error(&found->round.fault, error);
        error_prefix(error, "case %s cannot be shrunk: ", one->name);
        return false;
    }
    if (found->round.status != ROUND_PASSED) return true;
    if (found->round.answered)
        return FAIL(error, "case %s passes, judged by the reference, so there is nothing to shrink",
                    one->name);
    return FAIL(
        error,
        "case %s does not crash, and there is no reference to give the answer of a smaller input; "
        "name one with --reference FILE",
        one->name);
}

ExitStatus command_shrink(Invocation *call) {
    const Options *options = call->options;
    Target target;
    StressRun stress;
    Counterexample found;
    if (options->cases.count == 0) return UNABLE(call, "which case? Add --case NAME");
    if (!target_find_one(call, &target)) return EXIT_UNABLE;
    ExitStatus status = begin(call, &target, &stress);
    if (status != EXIT_DONE) return status;
    if (!target_require_cases(call, target.loaded) ||
        !target_require_matches(call, &target.loaded, 1) ||
        !replay(call, target.loaded, &stress, &found) ||
        !counterexample_shrink(&stress, &found,
                               options->duration_us > 0 ? options->duration_us : USUAL_DURATION,
                               &call->error))
        return EXIT_UNABLE;
    if (!options->save && !options->no_save)
        stress_tell(&stress, "--save NAME would keep it as a case");
    return present(call, &stress, target.loaded, &found, options->save != NULL) == EXIT_UNABLE
               ? EXIT_UNABLE
               : EXIT_DONE;
}
