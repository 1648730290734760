/* Checks the text to paste as its site would: alone, with its flags, and under sanitizers. */
#include "prepare/prepare.h"

#include <string.h>

#include "compare/excerpt.h"
#include "compile/build.h"
#include "compile/tool.h"
#include "explain/explain.h"
#include "function/driver.h"
#include "function/signature.h"
#include "grade/schedule.h"
#include "language/site.h"
#include "os/fs.h"
#include "os/janitor.h"

/* ----------------------------------------------------------------------------------------------
 * Calls a function on all of its cases in one process, as LeetCode does, to catch state that it
 * leaves behind between calls. */

/* The cases go through twice, so that each is also called after every other, and after itself. */
enum { LAPS = 2 };

static bool join(Arena *arena, const Signature *signature, Cases cases, Case *all, Error *error) {
    Buffer inputs = {.arena = arena}, answers = {.arena = arena};
    for (size_t i = 0; i < LAPS * cases.count; i++) {
        const Case *one = &cases.items[i % cases.count];
        Str input, answer;
        if (!fs_read_text(arena, one->input, LARGEST_LOADED_CASE, &input, error) ||
            !signature_read_arguments(arena, signature, input, &input, error) ||
            !fs_read_text(arena, one->answer, LARGEST_LOADED_CASE, &answer, error))
            return false;
        Value value;
        if (!example_read_answer(arena, answer, &value, error)) return false;
        buffer_add(&inputs, input);
        value_write(&answers, value);
        buffer_byte(&answers, '\n');
    }
    return fs_write(all->input, buffer_str(&inputs), error) &&
           fs_write(all->answer, buffer_str(&answers), error);
}

/* `solution` is a built function that passed each `given` case alone, with no checker. The result
 * reads as that of one case. */
static bool grade_repeated_calls(const Session *session, const Jury *jury, const Program *solution,
                                 Cases given, CaseResult *result, Error *error) {
    Arena *arena = session->arena;
    const char *folder;
    if (!janitor_folder(&folder, error)) return false;
    Case all = {.name = "all cases in one process",
                .input = path_join(arena, folder, "together.in"),
                .answer = path_join(arena, folder, "together.out")};
    Cases cases = {0};
    for (size_t i = 0; i < given.count; i++)
        if (given.items[i].answer && !given.items[i].any_answer)
            PUSH(arena, &cases, given.items[i]);
    *result = (CaseResult){.name = all.name, .verdict = VERDICT_SKIPPED};
    if (cases.count == 0) return true;
    if (!join(arena, jury->problem->signature, cases, &all, error)) return false;

    /* The input is in the driver's form already. Leaks do not count, so memory has room too. */
    Problem joined = *jury->problem;
    Limits limits = program_limits(solution);
    joined.signature = NULL;
    limits.cpu_us *= LAPS * (int64_t)cases.count;
    limits.output_bytes *= LAPS * (int64_t)cases.count;
    limits.memory_bytes = MAX(limits.memory_bytes, 4 * GIB);
    CaseOutcome outcome;
    session->progress("calling it on all cases in one process", 0, 0);
    if (!schedule_alone(session,
                        &(GradeRequest){.jury = &(Jury){.problem = &joined},
                                        .solution = solution,
                                        .limits = &limits},
                        &all, &outcome, error))
        return false;
    *result = outcome.result;
    if (!verdict_is_failure(result->verdict)) return true;
    /* The driver prints a line for each call, so the line that differs tells the case. */
    if (result->evidence && result->evidence->located) {
        size_t line = (size_t)excerpt_focus_line(&result->evidence->actual);
        result->detail.message = str_format(
            arena, "%s: %s", cases.items[(line - 1) % cases.count].name, result->detail.message);
    }
    result->evidence = NULL;
    failure_hint(arena, &result->detail,
                 "each case passes alone, so state is left between calls; "
                 "reset global and static variables when the function starts");
    return true;
}

/* ----------------------------------------------------------------------------------------------
 * What will, or may, make a site refuse a text that passes here. */

#define MUCH_DEBUG_OUTPUT (16 * KIB)
enum { CLOSE_PERCENT = 80 };

static void note_costs(Arena *arena, const Result *result, Words *notes) {
    const CaseResult *slowest = result_slowest(result), *loudest = slowest;
    if (!slowest) return;
    int64_t peak = result_peak_memory(result);
    size_t unchecked = 0;
    for (size_t i = 0; i < result->cases.count; i++) {
        if (result->cases.items[i].error_bytes > loudest->error_bytes)
            loudest = &result->cases.items[i];
        unchecked += result->cases.items[i].unchecked;
    }
    if (loudest->error_bytes > MUCH_DEBUG_OUTPUT)
        words_format(
            arena, notes,
            "case %s writes %s of debug output; that costs time, and some sites count it as output",
            loudest->name, size_text(arena, loudest->error_bytes));
    bool passed = result->verdict == VERDICT_ACCEPTED;
    if (passed && slowest->cpu_us * 100 >= result->limits.cpu_us * CLOSE_PERCENT)
        words_format(
            arena, notes,
            "case %s takes %s, within 20%% of the time limit of %s; the site may be slower",
            slowest->name, duration_text(arena, slowest->cpu_us),
            duration_text(arena, result->limits.cpu_us));
    if (passed && peak * 100 >= result->limits.memory_bytes * CLOSE_PERCENT)
        words_format(arena, notes, "it uses %s, within 20%% of the memory limit of %s",
                     size_text(arena, peak), size_text(arena, result->limits.memory_bytes));
    if (unchecked)
        words_format(arena, notes, "not checked: the output of %s, for lack of an answer",
                     unchecked == result->cases.count
                         ? "any case"
                         : str_format(arena, "%zu case%s", unchecked, plural(unchecked)));
}

static bool uses_long(Arena *arena, Str text) {
    Str rest = source_mask(arena, text), before = {0};
    for (Str token; (token = source_take_token(&rest)).size; before = token) {
        Str after = rest, next = source_take_token(&after);
        bool is_type = str_is(token, "long") && !str_is(before, "long") && !str_is(next, "long") &&
                       !str_is(next, "double");
        bool is_shifted = str_is(next, "<") && (str_equal_folded(token, STR("1L")) ||
                                                str_equal_folded(token, STR("1UL")));
        if (is_type || is_shifted) return true;
    }
    return false;
}

/* Adds to the session's notes. `program` was built from the text to paste, and got `result`. */
static void note_risks(const Session *session, const Program *program, const Result *result) {
    Arena *arena = session->arena;
    const Site *site = program->request->problem->site;
    note_costs(arena, result, session->notes);
    if (explain_named_files(arena, program))
        words_add(
            arena, session->notes,
            "it calls freopen, and the site uses stdin and stdout; remove it, or put it under #ifdef LOCAL");
    if (site && site->has_short_long && language_family(program->language)->preprocessed &&
        uses_long(arena, program->request->text))
        words_format(
            arena, session->notes,
            "`long` has only 32 bits on %s; where a value may be larger, write `long long`, 1LL and %%lld",
            site->title);
}

/* One of the files that a build read, if the text has its whole path, as for `include_str!` or an
 * #include through a macro. */
static const char *named_file(Arena *arena, const BuildRequest *request, Words paths) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i],
                   *whole = path[0] == '/' ? path : fs_real_path(arena, path);
        if (fs_kind(path) == FILE_REGULAR && str_contains(request->text, whole) &&
            strcmp(path, request->source.path) != 0 && !words_contain(request->inlined, path))
            return whole;
    }
    return NULL;
}

/* Why the site is sure to refuse a text that builds here. */
static Failure refusal(Arena *arena, const Program *program, const char *lacking) {
    const BuildRequest *request = program->request;
    const Site *site = request->problem->site;
    const Family *family = language_family(program->language);
    Failure failure = {0};
    if (site && site->largest_source_bytes &&
        (int64_t)request->text.size > site->largest_source_bytes)
        failure.message = str_format(
            arena, "the text has %zu bytes, and %s takes at most %lld%s", request->text.size,
            site->title, (long long)site->largest_source_bytes,
            request->inlined.count ? "; include only the parts of your library that it uses" : "");
    else if (family->find_classes)
        failure.message = site_refuses_classes(arena, site, program->language->name,
                                               family->find_classes(arena, request->text, NULL));
    if (!lacking) lacking = named_file(arena, request, program->other_inputs);
    if (!lacking) lacking = named_file(arena, request, program->files);
    if (!lacking) return failure;
    failure.message = str_format(arena, "it needs %s, which %s is not known to have", lacking,
                                 site ? site->title : "a site");
    failure_hint(arena, &failure,
                 family->preprocessed && lacking[0] != '/'
                     ? "to have it inlined, name its folder as `library` in languages.conf"
                     : "copy what it needs into the source");
    return failure;
}

/* ----------------------------------------------------------------------------------------------
 * The checks, in their order. */

static Program *pasted_program(const PrepareRun *prepare, Sanitizing sanitizing) {
    return program_new(prepare->session->arena,
                       (BuildRequest){.problem = prepare->jury->problem,
                                      .source = prepare->source,
                                      .sanitizing = sanitizing,
                                      .text = prepare->paste.text,
                                      .traceable_text = prepare->paste.traceable,
                                      .inlined = prepare->paste.inlined,
                                      .site_libraries = prepare->paste.site_libraries});
}

bool prepare_plan(PrepareRun *prepare, Programs *programs, Error *error) {
    Arena *arena = prepare->session->arena;
    const Languages *languages = prepare->session->languages;
    const Source *source = &prepare->source;
    const Language *language = source->language ? language_named(languages, source->language)
                                                : language_of_file(languages, source->path);
    if (!language)
        return FAIL(error, "the language of %s is not known; add it to languages.conf",
                    source->path);
    if (!paste_make(arena, prepare->jury->problem, language, source->path, &prepare->paste, error))
        return false;
    prepare->plain = pasted_program(prepare, prepare->sanitizing);
    if (language_family(language)->undefined_behaviour)
        prepare->sanitized = pasted_program(prepare, SANITIZE_STRICTLY);
    *programs = (Programs){0};
    PUSH(arena, programs, prepare->plain);
    PUSH(arena, programs, prepare->sanitized);
    return true;
}

static void note(const PrepareRun *prepare, const char *text) {
    words_add_new(prepare->session->arena, prepare->session->notes, text);
}

static void report(PrepareRun *prepare, const char *check, Result *result) {
    prepare->failed = result->verdict != VERDICT_ACCEPTED;
    prepare->report(prepare->context, check, result);
}

static void report_cases(PrepareRun *prepare, const char *how, Result *result) {
    size_t count = result->cases.count;
    report(prepare, str_format(prepare->session->arena, "%zu case%s %s", count, plural(count), how),
           result);
}

static bool grade(const PrepareRun *prepare, const Program *program, Cases cases, Result *result,
                  Error *error) {
    const Session *session = prepare->session;
    return schedule_solution(session, &(GradeRequest){.jury = prepare->jury, .solution = program},
                             cases, result, error) &&
           explain_result(session, prepare->jury, program, cases, result, error);
}

static Failure *failure_of(Result *result) {
    CaseResult *first = result_first_failure(result);
    return first ? &first->detail : &result->detail;
}

/* The source where it lies tells two things: whether the paste lacks something of the user's, and
 * if not, the real line of the fault. */
static bool compare_with_source(const PrepareRun *prepare, Cases cases, Result *result,
                                Error *error) {
    Arena *arena = prepare->session->arena;
    bool may_lack =
        result->verdict == VERDICT_COMPILE_ERROR || result->verdict == VERDICT_RUNTIME_ERROR;
    if (!may_lack && prepare->paste.keeps_lines) return true;
    BuildRequest request = {.problem = prepare->jury->problem, .source = prepare->source};
    Program *in_place = program_new(arena, request);
    Result own;
    if (!build_one(prepare->session, in_place, error) ||
        !grade(prepare, in_place, cases, &own, error))
        return false;
    if (own.verdict == VERDICT_ACCEPTED)
        failure_hint(
            arena, failure_of(result),
            "it passes here only with files, packages or flags of yours that the site does not have; copy what it needs into the source");
    else if (own.verdict == result->verdict && !prepare->paste.keeps_lines)
        *result = own;
    return true;
}

static bool check_plain(PrepareRun *prepare, Cases cases, Error *error) {
    Arena *arena = prepare->session->arena;
    const Site *site = prepare->jury->problem->site;
    const Program *plain = prepare->plain, *sanitized = prepare->sanitized;
    Result result;
    Failure refused =
        plain->status == BUILD_READY ? refusal(arena, plain, prepare->paste.lacking) : (Failure){0};
    if (refused.message) {
        result = schedule_skipped(arena, &(GradeRequest){.solution = plain}, cases, NULL);
        result.verdict = VERDICT_COMPILE_ERROR;
        result.detail = refused;
    } else {
        if (!grade(prepare, plain, cases, &result, error)) return false;
        /* The traceable text's messages name the lines of the user's own files. */
        if (plain->status == BUILD_REJECTED && sanitized && sanitized->status == BUILD_REJECTED)
            result.detail = sanitized->failure;
        if (verdict_is_failure(result.verdict) && !prepare->sanitizing &&
            !compare_with_source(prepare, cases, &result, error))
            return false;
    }
    report_cases(prepare,
                 site ? str_format(arena, "with the flags of %s", site->title)
                      : "with the usual flags",
                 &result);
    if (plain->status == BUILD_READY) note_risks(prepare->session, plain, &result);
    return true;
}

static bool check_sanitized(PrepareRun *prepare, Cases cases, Error *error) {
    const Site *site = prepare->jury->problem->site;
    Result result;
    if (!prepare->sanitized) return true;
    if (prepare->sanitized->status != BUILD_READY) {
        note(
            prepare,
            site && site->sanitizes
                ? "not checked: undefined behaviour, which this site's own sanitizer rejects, since it cannot be built with sanitizers here"
                : "not checked: undefined behaviour, since it cannot be built with sanitizers here");
        return true;
    }
    if (!grade(prepare, prepare->sanitized, cases, &result, error)) return false;
    report_cases(prepare, "under ASan and UBSan", &result);
    return true;
}

/* The same program, with another variable in place of Python's fixed seed. */
static const Program *with_variable(Arena *arena, const Program *program, const char *variable) {
    Program *variant = NEW(arena, Program, 1);
    *variant = *program;
    variant->environment = words_without(arena, program->environment, "PYTHONHASHSEED=0");
    words_add(arena, &variant->environment, variable);
    return variant;
}

/* A site gives Python a new seed for each run, which changes the order of a set of strings. Two
 * seeds often give the same order, so a quick program gets a few. */
static bool check_hash_seeds(PrepareRun *prepare, Cases cases, Error *error) {
    enum { MOST_SEEDS = 4 };
    Arena *arena = prepare->session->arena;
    if (!words_contain(prepare->plain->environment, "PYTHONHASHSEED=0")) return true;
    int64_t deadline = system_now() + SECOND;
    for (int seed = 1; seed <= MOST_SEEDS && !prepare->failed && system_now() < deadline; seed++) {
        const char *variable = str_format(arena, "PYTHONHASHSEED=%d", seed);
        Result result;
        if (!grade(prepare, with_variable(arena, prepare->plain, variable), cases, &result, error))
            return false;
        if (result.verdict == VERDICT_ACCEPTED) continue;
        failure_of(&result)->hints = (Words){0};
        if (!verdict_is_too_costly(result.verdict))
            failure_hint(
                arena, failure_of(&result),
                "it passed with another hash seed; does it depend on the order of a set? Sort that");
        report_cases(prepare, "with a new hash seed", &result);
    }
    return true;
}

static bool ask_version(Worker *worker, void *command, Error *error) {
    ToolResult result;
    Tool tool = {.command = WORDS(*(const char **)command, "--version"), .folder = "."};
    if (!tool_run(worker, tool, &result, error)) return false;
    *(const char **)command = str_copy(worker->arena, result.said);
    return true;
}

static void version_wire(Wire *wire, void *text) {
    wire_text(wire, text);
}

/* No flag holds Python or Node.js to the site's version. */
static bool check_version(PrepareRun *prepare, Cases cases, Error *error) {
    Arena *arena = prepare->session->arena;
    const Program *plain = prepare->plain;
    const char *theirs =
        site_language(prepare->jury->problem->site, plain->language->name)->version;
    const char *said = plain->command.items[0];
    (void)cases;
    if (!theirs) return true;
    if (!pool_run_one(arena, ask_version, version_wire, &said, error)) return false;
    const char *digits = said ? said + strcspn(said, "0123456789") : "";
    const char *ours = str_copy(arena, str_slice(str(digits), 0, strlen(theirs)));
    if (natural_compare(ours, theirs) > 0)
        note(prepare,
             str_format(arena,
                        "not checked: that it runs on the site's version %s, since yours is %s",
                        theirs, ours));
    return true;
}

static bool check_freed_nodes(PrepareRun *prepare, Cases cases, Error *error) {
    const Program *plain = prepare->plain;
    if (!plain->function || driver_of(plain->language) != &driver_cpp ||
        !signature_takes_nodes(prepare->jury->problem->signature))
        return true;
    GradeRequest request = {
        .jury = prepare->jury,
        .solution = with_variable(prepare->session->arena, plain, DRIVER_WALKS_NODES "=1")};
    Result result;
    if (!schedule_solution(prepare->session, &request, cases, &result, error)) return false;
    if (result_count(&result, VERDICT_RUNTIME_ERROR))
        note(
            prepare,
            "it leaves a cycle or a deleted node in the list or tree that it was given, and the site may crash when it frees that; restore it before you return");
    return true;
}

static bool check_repeated_calls(PrepareRun *prepare, Cases cases, Error *error) {
    Arena *arena = prepare->session->arena;
    const Jury *jury = prepare->jury;
    bool sanitized = prepare->sanitized && prepare->sanitized->status == BUILD_READY;
    const Program *program = sanitized ? prepare->sanitized : prepare->plain;
    if (!program->function) return true;
    if (jury->checkers.count || jury->interactor) {
        note(prepare,
             "not checked: state left between calls, because a checker takes one case at a time");
        return true;
    }
    Result result = schedule_skipped(arena, &(GradeRequest){.solution = program}, (Cases){0}, NULL);
    CaseResult all;
    if (!grade_repeated_calls(prepare->session, jury, program, cases, &all, error)) return false;
    PUSH(arena, &result.cases, all);
    result.verdict = all.verdict;
    report(prepare, "all cases in one process", &result);
    return true;
}

bool prepare_check(PrepareRun *prepare, Cases cases, Error *error) {
    static bool (*const checks[])(PrepareRun *, Cases, Error *) = {
        check_plain,       check_sanitized, check_hash_seeds,
        check_freed_nodes, check_version,   check_repeated_calls};
    for (size_t i = 0; i < COUNT(checks) && !prepare->failed; i++)
        if (!checks[i](prepare, cases, error)) return false;
    return true;
}
