/* Keeps the search for a failure's cause from delaying its verdict. */
#include "cli/explanation.h"

#include <unistd.h>

#include "cli/console.h"
#include "cli/watch.h"
#include "explain/explain.h"
#include "report/format.h"

bool explanation_begin(Invocation *call, const GradeRequest *request, Cases cases, Result *result,
                       UnexplainedList *later) {
    const Program *solution = request->solution;
    CaseResult *first = result_first_failure(result);
    if (solution->warnings_asked_for && solution->warnings.count)
        command_note(call, "from the compiler\n%s",
                     words_join(call->arena, solution->warnings, "\n"));
    console_notes(call);
    if (!first) return true;
    Unexplained next = {*request, &cases.items[first - result->cases.items], first};
    PUSH(call->arena, later, next);
    return explain_at_once(&call->session, request->jury, solution, next.one, next.failure,
                           &call->error);
}

static Words words_after(Words words, size_t count) {
    return words.count > count ? (Words){words.items + count, words.count - count, 0} : (Words){0};
}

static void show_news(Invocation *call, const Unexplained *item, Failure shown) {
    const CaseResult *failure = item->failure;
    Failure news = {
        .message = str_format(call->arena,
                              "\nmore about the %s of %s on %s:", verdict_code(failure->verdict),
                              item->request.solution->request->source.path, failure->name),
        .explanations = words_after(failure->detail.explanations, shown.explanations.count),
        .hints = words_after(failure->detail.hints, shown.hints.count)};
    if (news.explanations.count || news.hints.count)
        console_say(STDOUT_FILENO, "%s", failure_text(call->arena, &news));
}

bool explanation_finish(Invocation *call, UnexplainedList later) {
    if (console_narrates()) watch_stop_on_change(call->watch);
    for (size_t i = 0; i < later.count; i++) {
        const Unexplained *item = &later.items[i];
        Failure shown = item->failure->detail;
        if (!explain_by_search(&call->session, item->request.jury, item->request.solution,
                               item->one, item->failure, &call->error))
            return false;
        if (console_narrates()) show_news(call, item, shown);
    }
    return true;
}
