/* What every command works with. */
#include "cli/command.h"

#include "compile/cache.h"
#include "exec/by_hand.h"
#include "os/platform.h"
#include "os/sandbox.h"
#include "suggest/suggest.h"

bool command_start_grading(Invocation *call) {
    const Options *options = call->options;
    Session *session = &call->session;
    if (session->cache) return true;
    *session = (Session){.arena = call->arena,
                         .languages = &call->workspace.languages,
                         .jobs = options->jobs > 0 ? (int)options->jobs : platform_cores(),
                         .sandboxed = !options->no_sandbox,
                         .explaining = !options->no_explain,
                         .fail_fast = options->fail_fast,
                         .verbose = options->verbose,
                         .notes = &call->report.notes,
                         .files_read = call->watch ? NEW(call->arena, Words, 1) : NULL,
                         .lacking_headers = NEW(call->arena, Programs, 1),
                         .progress = call->progress};
    const char *gaps[] = {session->sandboxed ? sandbox_gaps(call->arena) : NULL, platform_gaps()};
    for (size_t i = 0; i < COUNT(gaps); i++)
        if (gaps[i]) command_note(call, "%s", gaps[i]);
    return cache_open(call->arena, &session->cache, session->notes, &call->error);
}

void command_note(Invocation *call, const char *format, ...) {
    Buffer note = {.arena = call->arena};
    va_list values;
    va_start(values, format);
    buffer_vformat(&note, format, values);
    va_end(values);
    words_add_new(call->arena, &call->report.notes, note.data);
}

bool command_language(Invocation *call, const Language **language) {
    const Languages *languages = &call->workspace.languages;
    const char *name = call->options->language;
    *language = name ? language_named(languages, name) : NULL;
    if (!name || *language) return true;
    Words names = {0};
    for (size_t i = 0; i < languages->count; i++)
        words_add(call->arena, &names, languages->items[i].name);
    return FAIL(&call->error, "the language \"%s\" is not known%s", name,
                words_suggest(call->arena, names, name));
}

/* The first line of a result's first judge error, or NULL. */
static const char *judge_error(Arena *arena, const Result *result) {
    const char *detail =
        result->verdict == VERDICT_JUDGE_ERROR ? result_detail(result)->message : NULL;
    for (size_t i = 0; !detail && i < result->cases.count; i++)
        if (result->cases.items[i].verdict == VERDICT_JUDGE_ERROR)
            detail = result->cases.items[i].detail.message;
    return detail ? str_copy(arena, str_before(str(detail), "\n")) : NULL;
}

ExitStatus command_status(Invocation *call) {
    const Report *report = &call->report;
    bool failed = report_data_faults(report) > 0;
    for (size_t i = 0; i < report->results.count; i++) {
        const Result *result = &report->results.items[i];
        const char *fault = judge_error(call->arena, result);
        if (fault) return UNABLE(call, "%s", fault);
        failed |=
            report->verifying ? result->unexpected != NULL : verdict_is_failure(result->verdict);
    }
    return failed ? EXIT_FAILED : EXIT_DONE;
}

const char *command_line(const Invocation *call, const char *command, const char *source,
                         Words options) {
    Arena *arena = call->arena;
    Words words = {0};
    words_add(arena, &words, call->options->program);
    words_add(arena, &words, command);
    words_add(arena, &words, source[0] == '-' ? str_format(arena, "./%s", source) : source);
    words_add_all(arena, &words, options);
    for (size_t i = 0; i < words.count; i++) words.items[i] = shell_quote(arena, words.items[i]);
    return words_join(arena, words, " ");
}

void command_add_reruns(const Invocation *call, Result *result, Rerun extra) {
    Arena *arena = call->arena;
    const CaseResult *failure = result_first_failure(result);
    if (failure) by_hand_remember_case(&call->session, result->solution, failure->name);

    Words options = {0}, problem = {0};
    if (extra.problem) words_add_all(arena, &problem, WORDS("-p", extra.problem));
    words_add_all(arena, &options, problem);
    if (extra.sanitize) words_add(arena, &options, "--sanitize");
    if (extra.compare) words_add_all(arena, &options, WORDS("--compare", extra.compare));
    words_add_all(arena, &options, call->options->repeated);
    words_add_all(arena, &problem, call->options->repeated_by_hand);
    const char *rerun =
        command_line(call, call->options->command == COMMAND_PREPARE ? "prepare" : "run",
                     result->solution, options);
    const char *by_hand = command_line(call, "exec", result->solution, problem);
    for (size_t i = 0; i < result->cases.count; i++) {
        CaseResult *one = &result->cases.items[i];
        if (verdict_is_failure(one->verdict))
            one->rerun = str_format(arena, "%s -c %s", rerun, shell_quote(arena, one->name));
        if (one->evidence)
            one->by_hand = str_format(arena, "%s -c %s", by_hand, shell_quote(arena, one->name));
    }
}

void command_offer_suggest(const Invocation *call, const Program *solution, CaseResult *failure) {
    if (!failure || failure->verdict != VERDICT_WRONG_ANSWER || !call->session.explaining ||
        !suggest_check(solution, &(Error){0}))
        return;
    const char *reference = call->options->overrides.reference;
    Words options = {0};
    words_add_all(call->arena, &options, call->options->repeated);
    if (reference || !suggest_has_answers(solution->request->problem))
        words_add_all(call->arena, &options, WORDS("--reference", reference ? reference : "FILE"));
    failure->suggest = command_line(call, "suggest", solution->request->source.path, options);
}
