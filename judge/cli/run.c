/* judge run: judges solutions on their problems' cases. */
#include <unistd.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "cli/watch.h"
#include "explain/which_test.h"
#include "grade/schedule.h"
#include "os/system.h"
#include "problem/workspace.h"

enum { MOST_NARROWED = 5 }; /* failures; each takes a search for the layout */

typedef LIST(LoadedProblem *) LoadedProblems;

static LoadedProblems problems_of(Arena *arena, Targets targets) {
    LoadedProblems problems = {0};
    for (size_t i = 0; i < targets.count; i++) {
        size_t first = 0;
        while (targets.items[first].loaded != targets.items[i].loaded) first++;
        if (first == i) PUSH(arena, &problems, targets.items[i].loaded);
    }
    return problems;
}

/* A solution without cases is passed over only if nobody named it, and some other one has cases. */
static bool require_cases(Invocation *call, LoadedProblems problems) {
    bool named = call->options->arguments.count || call->options->problem, any = false;
    for (size_t i = problems.count; i-- > 0;) {
        bool has = target_require_cases(call, problems.items[i]);
        if (!has && named) return false;
        any |= has;
    }
    return any && target_require_matches(call, problems.items, problems.count);
}

/* The search for a failure's cause must not delay the verdicts, so it is left for `later`. */
static bool judge_target(Invocation *call, const LoadedProblem *loaded, const Program *solution,
                         Result *result, Unexplained *later) {
    Cases cases = watch_reorder(call->watch, call->arena, loaded->cases);
    GradeRequest request = {.jury = loaded->jury, .solution = solution};
    call->session.shows_errors =
        call->options->verbose || (call->options->cases.count && cases.count == 1);
    if (cases.count == 0) {
        *result = schedule_skipped(call->arena, &request, cases,
                                   loaded->problem.cases.count ? "none of its cases was chosen"
                                                               : "no cases yet");
        return true;
    }
    if (!schedule_solution(&call->session, &request, cases, result, &call->error)) return false;
    if (solution->warnings_asked_for && solution->warnings.count)
        command_note(call, "from the compiler\n%s",
                     words_join(call->arena, solution->warnings, "\n"));
    console_notes(call);
    *later = explain_first_failure(request, cases, result);
    if (later->failure && !explain_at_once(&call->session, *later, &call->error)) return false;
    for (size_t i = 0, failures = 0; i < cases.count && failures < MOST_NARROWED; i++) {
        CaseResult *one = &result->cases.items[i];
        if (verdict_is_failure(one->verdict) && failures++) /* the first has been explained */
            which_test_narrow(&call->session, &loaded->problem, &cases.items[i], one);
    }
    command_add_reruns(call, result, (Rerun){0});
    command_offer_suggest(call, solution, later->failure);
    return true;
}

static Words words_after(Words words, size_t count) {
    return words.count > count ? (Words){words.items + count, words.count - count, 0} : (Words){0};
}

bool command_explain(Invocation *call, Unexplained item) {
    const CaseResult *failure = item.failure;
    Failure shown = failure->detail;
    if (!explain_by_search(&call->session, item, &call->error)) return false;
    Failure news = {
        .message = str_format(call->arena,
                              "\nmore about the %s of %s on %s:", verdict_code(failure->verdict),
                              item.request.solution->request->source.path, failure->name),
        .explanations = words_after(failure->detail.explanations, shown.explanations.count),
        .hints = words_after(failure->detail.hints, shown.hints.count)};
    if (console_narrates() && (news.explanations.count || news.hints.count))
        console_say(STDOUT_FILENO, "%s", failure_text(call->arena, &news));
    return true;
}

ExitStatus command_run(Invocation *call) {
    Targets targets;
    if (!call->options->arguments.count && !call->options->problem)
        words_add_all(call->arena, &call->report.notes, workspace_strays(&call->workspace));
    if (!target_find_all(call, &targets)) return EXIT_UNABLE;
    LoadedProblems problems = problems_of(call->arena, targets);
    Programs solutions = {0}, needed = {0};
    for (size_t i = 0; i < targets.count; i++) {
        const Target *target = &targets.items[i];
        Program *solution = target_solution(call, target->loaded, (Source){.path = target->source});
        PUSH(call->arena, &solutions, solution);
        if (target->loaded->problem.cases.count) PUSH(call->arena, &needed, solution);
    }
    if (!require_cases(call, problems) || !command_start_grading(call) ||
        !target_prepare(call, problems.items, problems.count, needed))
        return EXIT_UNABLE;

    Unexplained *later = NEW(call->arena, Unexplained, targets.count);
    Page page = console_page(call->arena, STDOUT_FILENO);
    page.sharing_screen = problems.count > 1 ? targets.count : 0;
    for (size_t i = 0; i < targets.count; i++) {
        Result result;
        console_notes(call);
        if (!judge_target(call, targets.items[i].loaded, solutions.items[i], &result, &later[i]))
            return EXIT_UNABLE;
        PUSH(call->arena, &call->report.results, result);
        if (console_narrates()) text_result(&page, &result);
        console_show(&page, STDOUT_FILENO);
    }
    for (size_t i = 0; i < targets.count; i++)
        if (later[i].failure) watch_note_failure(call->watch, later[i].failure->name);
    if (system_has_unread_input())
        command_note(call,
                     "ignored: the input on stdin; to run a solution on it, use `judge exec %s`",
                     shell_quote(call->arena, targets.items[0].source));
    console_notes(call);
    if (console_narrates()) text_summary(&page, &call->report);
    console_show(&page, STDOUT_FILENO);

    if (console_narrates()) watch_stop_on_change(call->watch); /* the next save ends the search */
    for (size_t i = 0; i < targets.count; i++)
        if (later[i].failure && !command_explain(call, later[i])) return EXIT_UNABLE;
    return command_status(call);
}
