/* judge stress, shrink and suggest: find a failing input, shrink it, and show, save or mend it. */
#include <signal.h>
#include <unistd.h>

#include "base/clean.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "compare/compare.h"
#include "compare/excerpt.h"
#include "compile/build.h"
#include "exec/by_hand.h"
#include "explain/explain.h"
#include "grade/schedule.h"
#include "os/stop.h"
#include "problem/case_store.h"
#include "report/format.h"
#include "stress/growth.h"
#include "stress/summary.h"
#include "suggest/suggest.h"

#define USUAL_DURATION (10 * SECOND)
/* Shrinking gets what the search left of the usual duration, but at least this. */
#define SHORTEST_SHRINKING (3 * SECOND)

typedef struct {
    Invocation *call;
    LoadedProblem *loaded;
    Stress stress;
    Doubts doubts;            /* about the finding */
    bool assumes_first_word;  /* to be the same in all right answers, since the page suggests it */
    Suggestions *suggestions; /* NULL unless they were asked for */
    Words story;              /* all that was said, for a report in another format */
} StressCommand;

/* A failure on its way to the user. */
typedef struct {
    Played played;
    const char *name; /* what to call it, until it is saved */
    const char *path; /* of its input, once it is saved */
    bool is_shrunk;
} Counterexample;

static void tell(StressCommand *command, Words lines) {
    words_add_all(command->call->arena, &command->story, lines);
    console_notes(command->call);
    for (size_t i = 0; i < lines.count && console_narrates(); i++)
        console_say(STDOUT_FILENO, "%s", lines.items[i]);
}

/* `failure` may be NULL. */
static ExitStatus conclude(StressCommand *command, Verdict verdict, const CaseResult *failure) {
    Invocation *call = command->call;
    Arena *arena = call->arena;
    Result result = schedule_skipped(arena, &(GradeRequest){.solution = command->stress.solution},
                                     (Cases){0}, NULL);
    if (failure) PUSH(arena, &result.cases, *failure);
    if (verdict == VERDICT_JUDGE_ERROR) words_add(arena, &command->story, call->error.message);
    result.verdict = verdict;
    result.is_finding = failure != NULL;
    result.suggestions = command->suggestions;
    result.doubts = command->doubts.reasons;
    result.detail.message = words_join(arena, command->story, "\n");
    PUSH(arena, &call->report.results, result);
    return verdict == VERDICT_JUDGE_ERROR ? EXIT_UNABLE
           : verdict == VERDICT_ACCEPTED  ? EXIT_DONE
           : command->doubts.trust        ? EXIT_DOUBTFUL
                                          : EXIT_FAILED;
}

/* Where several answers are right, only what all of them share is compared. */
static void narrow_comparison(StressCommand *command) {
    Comparison *comparison = &command->loaded->problem.comparison;
    if (!comparison->alternatives.exist) return;
    comparison->alternatives.exist = false;
    command->assumes_first_word = comparison->alternatives.share_first_word;
    comparison->rule = command->assumes_first_word ? &compare_first_word : &compare_verdicts;
}

/* Builds what the search needs. Returns EXIT_DONE if all is ready. */
static ExitStatus begin(StressCommand *command, const Target *target) {
    Invocation *call = command->call;
    Stress *stress = &command->stress;
    const Options *options = call->options;
    LoadedProblem *loaded = command->loaded;
    const Problem *problem = &loaded->problem;
    const Jury *jury = loaded->jury;
    if (!command_start_grading(call) || !target_use_saved_spec(call, loaded) ||
        (options->save && !store_check_name(call->arena, &loaded->problem, options->save,
                                            options->force, &call->error)))
        return EXIT_UNABLE;

    Program *solution = target_solution(call, loaded, (Source){.path = target->source});

    *stress = (Stress){.session = &call->session,
                       .jury = *jury,
                       .solution = solution,
                       .checked = checked_program(call->arena, solution, false),
                       .quick_checked = checked_program(call->arena, solution, true),
                       .witnesses = stress_find_witnesses(call->arena, jury, target->source),
                       .first_seed = options->seed >= 0 ? options->seed : 1,
                       .most_rounds = MAX(options->rounds, 0),
                       .duration_us = options->duration_us > 0 ? options->duration_us
                                      : options->rounds > 0    ? 0
                                                               : USUAL_DURATION};
    if (problem->interactive) stress->jury.reference = NULL;
    narrow_comparison(command);
    if (problem->reference.path && fs_kind(target->source) == FILE_REGULAR &&
        str_equal(fs_contents(call->arena, target->source, LARGEST_SOURCE_FILE),
                  fs_contents(call->arena, problem->reference.path, LARGEST_SOURCE_FILE)))
        command_note(
            call,
            "the reference %s is the solution itself, so no wrong answer can be found; name another with --reference FILE",
            problem->reference.path);
    if (options->command == COMMAND_SHRINK ||
        (!options->overrides.generator &&
         (options->overrides.spec || options->overrides.statement)))
        stress->jury.generator = NULL;

    Programs programs = {0};
    PUSH(call->arena, &programs, solution);
    if (stress->jury.generator) jury_list_generators(call->arena, jury, &programs);
    if (stress->jury.reference) PUSH(call->arena, &programs, jury->reference);
    jury_list_validators(call->arena, jury, &programs);
    if (!target_prepare(call, &loaded, 1, programs)) return EXIT_UNABLE;
    if (solution->status == BUILD_REJECTED) {
        tell(command, WORDS(str_format(call->arena, "CE: %s does not compile\n%s", target->source,
                                       failure_text(call->arena, &solution->failure))));
        return conclude(command, VERDICT_COMPILE_ERROR, NULL);
    }
    for (size_t i = 0; i < programs.count; i++) {
        const Program *program = programs.items[i];
        if (!jury_may_skip(program) && !build_check(program, &call->error))
            return conclude(command, VERDICT_JUDGE_ERROR, NULL);
    }
    return jury_check_graders(jury, &call->error) ? EXIT_DONE
                                                  : conclude(command, VERDICT_JUDGE_ERROR, NULL);
}

/* The saved case does not show that two builds differ, unless it has an answer. */
static void add_rerun(const StressCommand *command, const Round *round, CaseResult *failure) {
    const char *source = command->stress.solution->request->source.path;
    Rerun extra = {.sanitize = round->status != ROUND_FAILED,
                   .compare = command->assumes_first_word ? compare_first_word.name : NULL};
    if (round->status == ROUND_UNSTABLE && !round->answered) return;
    command_add_reruns(command->call, &(Result){.solution = source, .cases = {failure, 1, 1}},
                       extra);
}

static bool explain_growth(Invocation *call, const Stress *stress, const Played *found,
                           CaseResult *failure) {
    const char *growth;
    if (failure->verdict != VERDICT_TIME_LIMIT || !played_by_spec(found) ||
        !call->session.explaining)
        return true;
    if (!growth_measure(stress, found, &growth, &call->error)) return false;
    failure_explain(call->arena, &failure->detail, growth);
    if (growth && console_narrates()) console_say(STDOUT_FILENO, "%s", growth);
    return true;
}

/* The failure is shown first, since the search for its cause takes a while. Ctrl-C ends that. */
static bool show(Invocation *call, const Stress *stress, const Counterexample *found,
                 CaseResult *failure) {
    Case one;
    Unexplained item = {{.jury = &stress->jury, .solution = stress->solution}, &one, failure};
    if (!round_write_case(call->arena, &found->played.round, "found", &one, &call->error))
        return false;
    one.name = found->name;
    one.settings = found->played.rules.settings;
    if (!explain_at_once(&call->session, item, &call->error)) return false;
    Page page = console_page(call->arena, STDOUT_FILENO);
    page_end_line(&page);
    text_failure(&page, failure);
    if (console_narrates()) console_show(&page, STDOUT_FILENO);
    return found->played.round.status != ROUND_FAILED ||
           (command_explain(call, item) && explain_growth(call, stress, &found->played, failure)) ||
           stop_signal() == SIGINT;
}

/* Without --save NAME it gets a free name, unless a case has the input already. */
static bool save(StressCommand *command, Counterexample *found, Error *error) {
    Arena *arena = command->call->arena;
    const Options *options = command->call->options;
    Problem *problem = &command->loaded->problem;
    const Round *round = &found->played.round;
    NewCase fresh = {.name = options->save,
                     .prefix =
                         str_format(arena, "%s" STRESS_CASE_PREFIX, problem->policy.case_prefix),
                     .input = round->input,
                     .answer = round->answer,
                     .any_answer = !round->answered,
                     .replace = options->force,
                     .may_repeat = options->save};
    Store store;
    if (!store_open(arena, problem, &store, error)) return false;
    Stored stored;
    bool ok = store_add(&store, &fresh, &stored, error);
    store_close(&store);
    if (!ok) return false;
    found->name = stored.one->name;
    found->path = stored.one->input;
    tell(command, WORDS(store_describe(arena, stored, "saved as")));
    return true;
}

/* Keeps a doubtful finding in the cache, and gives the commands that settle it either way. */
static Words offer_choices(const StressCommand *command, Counterexample *found) {
    const Invocation *call = command->call;
    Arena *arena = call->arena;
    const Round *round = &found->played.round;
    const char *source = command->stress.solution->request->source.path;
    const char *problem = call->options->problem ? call->options->problem : source;
    const char *rule = command->doubts.rule;
    Words lines = {0}, keep = {0}, refuse = {0};
    found->path = by_hand_keep_file(&call->session, "found.in", round->input);
    const char *answer =
        round->answered ? by_hand_keep_file(&call->session, "found.out", round->answer) : NULL;
    if (found->path) {
        by_hand_remember_case(&call->session, source, found->path);
        words_add_all(arena, &keep, WORDS("--input", found->path));
        words_add_all(arena, &keep, answer ? WORDS("--output", answer) : WORDS("--any"));
        words_format(arena, &lines, "it was not saved; if it is valid, keep it:\n  %s",
                     command_line(call, "add", problem, keep));
    }
    words_add_all(arena, &refuse, WORDS("--add", rule ? rule : "RULE"));
    const char *statement = call->options->overrides.statement;
    if (statement) words_add_all(arena, &refuse, WORDS("--statement", statement));
    words_format(arena, &lines, "if it is not valid, state the rule that it breaks:\n  %s",
                 command_line(call, "spec", problem, refuse));
    return lines;
}

static ExitStatus present(StressCommand *command, Counterexample *found, bool saving) {
    Invocation *call = command->call;
    const Stress *stress = &command->stress;
    Error unsaved;
    tell(command, summary_of_input(stress, &found->played, found->is_shrunk));
    bool kept = !saving || save(command, found, &unsaved);
    Words closing =
        command->doubts.trust ? summary_of_doubts(call->arena, &command->doubts) : (Words){0};
    if (closing.count && !saving)
        words_add_all(call->arena, &closing, offer_choices(command, found));
    CaseResult failure = summary_result(call->arena, &found->played.round);
    failure.name = found->name;
    failure.input_path = found->path;
    if (saving && kept) add_rerun(command, &found->played.round, &failure);
    command_offer_suggest(call, stress->solution, &failure);
    if (!show(call, stress, found, &failure)) return EXIT_UNABLE;
    if (!kept) call->error = unsaved;
    words_add(call->arena, &command->story, failure_text(call->arena, &failure.detail));
    tell(command, closing);
    return conclude(command, kept ? failure.verdict : VERDICT_JUDGE_ERROR, &failure);
}

static bool shrink(StressCommand *command, const Learned *learned, Counterexample *found,
                   int64_t budget_us) {
    Shrunk shrunk;
    if (!shrinking_run(&command->stress, learned, &found->played, budget_us, &shrunk,
                       &command->call->error))
        return false;
    tell(command, summary_of_shrinking(&command->stress, &found->played, &shrunk));
    found->is_shrunk = !str_equal(found->played.round.input, shrunk.round.input);
    found->played.round = shrunk.round;
    return true;
}

/* The user's generator is trusted to know the inputs, unless the user has described them too. */
static bool find_spec(StressCommand *command, Reference *reference) {
    Invocation *call = command->call;
    Stress *stress = &command->stress;
    const Problem *problem = &command->loaded->problem;
    if (stress->jury.generator && !problem->spec_path && !problem->statement_is_pasted) return true;
    if (!target_find_spec(call, command->loaded, stress->solution, &stress->spec)) return false;
    if (reference_try_samples(stress, reference, &call->error)) return true;
    if (!command->assumes_first_word) return false;
    command->assumes_first_word = false; /* the reference has shown otherwise */
    command->loaded->problem.comparison.rule = &compare_verdicts;
    return reference_try_samples(stress, reference, &call->error);
}

/* A time-out that is shrunk ends at the edge of the limit, where it comes and goes. A short sample
 * with a small change probably keeps the statement's unread rules, and a simpler input may not. */
static bool is_worth_shrinking(const StressCommand *command, const Played *found) {
    enum { SHORT_SAMPLE = 100 }; /* bytes */
    if (found->is_near_sample && found->round.input.size <= SHORT_SAMPLE && command->doubts.trust &&
        command->stress.spec.origin != SPEC_FROM_SAMPLES)
        return false;
    Verdict verdict = found->round.outcome.result.verdict;
    return verdict != VERDICT_TIME_LIMIT &&
           (verdict != VERDICT_MEMORY_LIMIT || !found->made.description);
}

static ExitStatus conclude_without_failure(StressCommand *command, const SearchResult *search) {
    Error *error = &command->call->error;
    const Played *last = &search->finding.played;
    Words lines = {0};
    if (search->end == SEARCH_BAD_GENERATOR) {
        failure_to_error(&last->round.fault, error);
        error_prefix(error, "JE on seed %lld of the generator %s: ", (long long)last->seed,
                     source_generator(last->source, last->seed)->request->source.path);
        if (last->round.input.size)
            error_set(error, "%s\nthe input:\n%s", error->message,
                      excerpt_first_lines(command->call->arena, last->round.input, 10));
        return conclude(command, VERDICT_JUDGE_ERROR, NULL);
    }
    if (!summary_of_success(&command->stress, search, &lines, error))
        return conclude(command, VERDICT_JUDGE_ERROR, NULL);
    tell(command, lines);
    return conclude(command, VERDICT_ACCEPTED, NULL);
}

ExitStatus command_stress(Invocation *call) {
    const Options *options = call->options;
    Target target;
    SearchResult search;
    if (!target_find_one(call, &target)) return EXIT_UNABLE;
    StressCommand command = {.call = call, .loaded = target.loaded};
    ExitStatus status = begin(&command, &target);
    if (status != EXIT_DONE) return status;
    Reference reference = {.program = command.stress.jury.reference};
    if (!find_spec(&command, &reference)) return conclude(&command, VERDICT_JUDGE_ERROR, NULL);
    console_notes(call);

    bool ended = search_run(&command.stress, (Learned){reference, .to_beat = TRUST_NONE}, &search,
                            &call->error);
    if (!ended && stop_signal() != SIGINT) return EXIT_UNABLE;
    if (search.end != SEARCH_FAILED) return conclude_without_failure(&command, &search);

    Counterexample found = {.played = search.finding.played,
                            .name = summary_name(call->arena, &search.finding.played)};
    command.doubts = search.finding.doubts;
    bool shrinks = ended && !options->no_shrink && is_worth_shrinking(&command, &found.played);
    int64_t budget_us = MAX(USUAL_DURATION - search.elapsed_us, SHORTEST_SHRINKING);
    if (!ended) stop_clear();
    tell(&command, summary_of_failure(&command.stress, &search));
    if (shrinks && !shrink(&command, &search.learned, &found, budget_us)) return EXIT_UNABLE;
    if (found.is_shrunk &&
        !judgement_doubts(&command.stress, &found.played, &command.doubts, &call->error))
        return EXIT_UNABLE;
    if (search.finding.doubts.trust && !command.doubts.trust)
        tell(&command, WORDS("the smaller input raises no doubt"));
    bool may_save = !options->no_save && !target.loaded->problem.policy.read_only;
    return present(&command, &found, options->save || (may_save && !command.doubts.trust));
}

static bool replay(const StressCommand *command, Counterexample *found) {
    Invocation *call = command->call;
    const Stress *stress = &command->stress;
    Error *error = &call->error;
    Str input;
    if (!target_require_one_case(call, command->loaded)) return false;
    const Case *one = &command->loaded->cases.items[0];
    if (one->fault) return FAIL(error, "%s", one->fault);
    if (!fs_read(call->arena, one->input, LARGEST_LOADED_CASE, &input, error)) return false;
    if (!command->loaded->problem.raw) input = clean_text(call->arena, input);

    *found = (Counterexample){.name = str_format(call->arena, "%s, shrunk", one->name),
                              .played.rules = {&stress->jury, one->settings, stress->jury.reference,
                                               REFERENCE_REQUIRED, .solution = stress->solution}};
    Round *round = &found->played.round;
    if (!round_play_alone(&call->session, found->played.rules, input, round, error)) return false;
    if (round->status == ROUND_UNUSABLE) {
        failure_to_error(&round->fault, error);
        error_prefix(error, "case %s cannot be shrunk: ", one->name);
        return false;
    }
    if (round->status != ROUND_PASSED) return true;
    if (round->answered || round->by_checker)
        return FAIL(error, "case %s passes, judged by the %s, so there is nothing to shrink",
                    one->name, round->answered ? "reference" : "checker");
    return FAIL(
        error,
        "case %s does not crash, and there is no reference to give the answer of a smaller input; "
        "name one with --reference FILE",
        one->name);
}

ExitStatus command_shrink(Invocation *call) {
    const Options *options = call->options;
    Target target;
    Counterexample found;
    if (options->cases.count == 0) return UNABLE(call, "which case? Add --case NAME");
    if (!target_find_one(call, &target)) return EXIT_UNABLE;
    StressCommand command = {.call = call, .loaded = target.loaded};
    ExitStatus status = begin(&command, &target);
    if (status != EXIT_DONE) return status;
    Learned learned = {.reference.program = command.stress.jury.reference};
    if (!target_require_cases(call, target.loaded) ||
        !target_require_matches(call, &target.loaded, 1) || !replay(&command, &found) ||
        !shrink(&command, &learned, &found,
                options->duration_us > 0 ? options->duration_us : USUAL_DURATION))
        return EXIT_UNABLE;
    if (!options->save && !options->no_save)
        tell(&command, WORDS("--save NAME would keep it as a case"));
    return present(&command, &found, options->save != NULL) == EXIT_UNABLE ? EXIT_UNABLE
                                                                           : EXIT_DONE;
}

/* A large input would make each edit slow to try. */
static bool ready_finding(StressCommand *command, SearchResult *search, CaseResult *failure) {
    const Options *options = command->call->options;
    Arena *arena = command->call->arena;
    Counterexample found = {.played = search->finding.played,
                            .name = summary_name(arena, &search->finding.played)};
    command->doubts = search->finding.doubts;
    tell(command, summary_of_failure(&command->stress, search));
    bool shrinks = !options->no_shrink && found.played.round.input.size > SMALL_INPUT &&
                   is_worth_shrinking(command, &found.played);
    if ((shrinks && !shrink(command, &search->learned, &found, SHORTEST_SHRINKING / 2)) ||
        (options->save && !save(command, &found, &command->call->error)))
        return false;
    search->finding.played = found.played;
    *failure = summary_result(arena, &found.played.round);
    failure->name = found.name;
    return true;
}

static ExitStatus suggest(StressCommand *command, SuggestRequest *request,
                          const CaseResult *failure) {
    Invocation *call = command->call;
    Words lines = {0};
    Page page = console_page(call->arena, STDOUT_FILENO);
    text_failure(&page, failure);
    page_end_line(&page);
    if (console_narrates() && !call->options->quiet) console_show(&page, STDOUT_FILENO);
    bool ended = suggest_edits(request, command->suggestions, &lines, &call->error);
    if (!ended && !(stop_signal() == SIGINT && command->suggestions->count))
        return conclude(command, VERDICT_JUDGE_ERROR, failure);
    if (!ended) stop_clear();
    tell(command, lines);
    if (command->doubts.trust) tell(command, summary_of_doubts(call->arena, &command->doubts));
    conclude(command, failure->verdict, failure);
    return command->suggestions->count ? EXIT_DONE : EXIT_FAILED;
}

ExitStatus command_suggest(Invocation *call) {
    Target target;
    Result graded;
    SearchResult search;
    if (!target_find_one(call, &target)) return EXIT_UNABLE;
    StressCommand command = {
        .call = call, .loaded = target.loaded, .suggestions = NEW(call->arena, Suggestions, 1)};
    Stress *stress = &command.stress;
    ExitStatus status = begin(&command, &target);
    if (status == EXIT_FAILED) return UNABLE(call, "it must compile before an edit can be tried");
    if (status != EXIT_DONE) return status;
    if (!suggest_check(stress->solution, &call->error) ||
        !build_precompile(&call->session, &call->error))
        return EXIT_UNABLE;
    stress->is_hasty = true;
    SuggestRequest request = {stress,
                              {{.program = stress->jury.reference}, .to_beat = TRUST_NONE},
                              target.loaded->cases,
                              &graded,
                              .deadline =
                                  stress->duration_us ? system_now() + stress->duration_us : 0};
    if (!suggest_grade(stress, request.cases, &graded, &call->error)) return EXIT_UNABLE;
    if (graded.verdict == VERDICT_JUDGE_ERROR) {
        failure_to_error(result_detail(&graded), &call->error);
        return conclude(&command, VERDICT_JUDGE_ERROR, NULL);
    }
    CaseResult *failure = result_first_failure(&graded), found;
    if ((!failure || stress_can_judge_answers(stress)) &&
        !find_spec(&command, &request.learned.reference))
        return conclude(&command, VERDICT_JUDGE_ERROR, NULL);
    console_notes(call);
    if (failure) return suggest(&command, &request, failure);

    if (!search_run(stress, request.learned, &search, &call->error)) return EXIT_UNABLE;
    if (search.end != SEARCH_FAILED) return conclude_without_failure(&command, &search);
    request.learned = search.learned;
    request.finding = &search.finding;
    return ready_finding(&command, &search, &found) ? suggest(&command, &request, &found)
                                                    : EXIT_UNABLE;
}
