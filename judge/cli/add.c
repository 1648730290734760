/* judge add: adds a case from files, a pipe or a paste, or all the cases of another problem. */
#include <string.h>
#include <unistd.h>

#include "archive/import.h"
#include "base/clean.h"
#include "base/path.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "compare/excerpt.h"
#include "compile/build.h"
#include "function/value.h"
#include "grade/derive.h"
#include "grade/jury_run.h"
#include "os/fs.h"
#include "problem/case_store.h"
#include "problem/pasted_page.h"
#include "report/format.h"

/* ----------------------------------------------------------------------------------------------
 * judge add --from: adds all the cases of a folder, a package or a zip file. */

/* With more cases than this, only those that were not simply added get a line. */
enum { MOST_LISTED = 20 };

static bool load_source(Invocation *call, const Problem *target, Problem *source) {
    const char *name = call->options->from;
    Location location = {0};
    if (!target_find_folder(call, name, &location.folder) ||
        !target_choose_problem(call, name, &location.folder) ||
        !problem_load(call->arena, &call->workspace.languages, location, source, &call->error))
        return false;
    words_add_all(call->arena, &call->report.notes, source->notes);
    if (source->cases.count == 0)
        return FAIL(
            &call->error,
            "%s holds no cases; they need names such as 1.in and 1.out, or input1.txt and output1.txt",
            name);
    if (source->orphans.count)
        command_note(call, "%zu answer%s in %s had no input", source->orphans.count,
                     plural(source->orphans.count), name);
    bool source_checks = source->checkers.count || source->missing_checker || source->interactive;
    if (source_checks && !target->checkers.count && !target->interactive)
        command_note(
            call,
            "%s is judged by a checker or an interactor, and only cases are copied; put one in %s/programs/",
            name, target->folder);
    return derive_cases(&call->session, jury_of(call->arena, source), source->cases, &call->error);
}

static bool build_jury(Invocation *call, LoadedProblem *loaded, Cases cases) {
    bool unanswered = false;
    for (size_t i = 0; i < cases.count; i++) unanswered = unanswered || !cases.items[i].answer;
    Programs programs = jury_examiners(call->arena, loaded->jury, unanswered);
    return target_prepare(call, &loaded, 1, programs) && build_check_all(programs, &call->error);
}

static void show_case(Invocation *call, const ImportedCase *one, bool listing_all) {
    const char *made = one->answer_was_made ? "; the answer is from the reference" : "";
    if (one->why_refused.message)
        console_say(STDOUT_FILENO, "refused %s: %s", one->old_name,
                    failure_text(call->arena, &one->why_refused));
    else if (one->as == STORED_CONFLICT || (one->as == STORED_ALREADY && listing_all))
        console_say(STDOUT_FILENO, "skipped %s: case %s has the same input%s", one->old_name,
                    one->name, one->as == STORED_CONFLICT ? ", with another answer" : "");
    else if (one->as == STORED_ANSWER)
        console_say(STDOUT_FILENO, "added %s as the answer of case %s%s", one->old_name, one->name,
                    made);
    else if (one->renamed)
        console_say(STDOUT_FILENO, "added %s as %s, since that name cannot be used%s",
                    one->old_name, one->name, made);
    else if (one->as == STORED_NEW && (listing_all || *made))
        console_say(STDOUT_FILENO, "added %s%s", one->name, made);
}

/* Returns how many were refused. */
static size_t show_cases(Invocation *call, const LoadedProblem *loaded, ImportedCases imported) {
    const Options *options = call->options;
    size_t added = 0, refused = 0;
    bool listing_all = options->verbose || (!options->quiet && imported.count <= MOST_LISTED);
    for (size_t i = 0; i < imported.count; i++) {
        refused += imported.items[i].why_refused.message != NULL;
        added += imported.items[i].name && imported.items[i].as < STORED_ALREADY;
        show_case(call, &imported.items[i], listing_all);
    }
    size_t skipped = imported.count - added - refused;
    console_say(STDOUT_FILENO, "%s: %zu case%s added, %zu duplicate%s skipped, %zu refused%s",
                loaded->problem.folder, added, plural(added), skipped, plural(skipped), refused,
                loaded->jury->validators.count ? "" : "; there is no validator to check them");
    return refused;
}

static ExitStatus add_from(Invocation *call, LoadedProblem *loaded) {
    const Options *options = call->options;
    Problem source;
    ImportedCases imported;
    if (options->arguments.count > 1 || options->input || options->output || options->force ||
        options->any)
        return UNABLE(
            call,
            "--from adds many cases and replaces none; leave out the case's name, --input, --output, --any and --force");
    if (!store_check_name(call->arena, &loaded->problem, NULL, false, &call->error) ||
        !load_source(call, &loaded->problem, &source) || !build_jury(call, loaded, source.cases))
        return EXIT_UNABLE;
    bool finished = import_cases(&call->session, loaded->jury, &loaded->problem, source.cases,
                                 &imported, &call->error);
    size_t refused = show_cases(call, loaded, imported);
    if (!finished) return EXIT_UNABLE;
    return refused
               ? UNABLE(call, "%zu of the cases could not be added; the reasons are above", refused)
               : EXIT_DONE;
}

/* ----------------------------------------------------------------------------------------------
 * Adds one case. */

typedef struct {
    const Session *session;
    const Jury *jury;
    Str input, answer;
    bool answered;
    Opinion opinion;
} Addition;

static bool from_stdin(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool read_part(Invocation *call, const Problem *problem, const char *path,
                      const char *prompt, Str *text) {
    if (!console_read(call, path, prompt, text)) return false;
    if (!problem->raw) *text = clean_text(call->arena, *text);
    return true;
}

/* A paste that starts with the heading of an input needs no other sign of being an example. */
static ProblemPage examples_in(Arena *arena, Str paste) {
    Str start = paste;
    Words output_headings = WORDS("utput", "UTPUT", "출력", "出力", "输出", "ыходные");
    if (paste.size > LARGEST_SETTINGS_FILE || !words_occur_in(output_headings, paste))
        return (ProblemPage){0};
    bool is_headed = example_take_heading(&start, HEADING_INPUT);
    return page_read(arena, is_headed ? str(str_format(arena, "Example\n%s", paste.data)) : paste);
}

/* `page` gets the samples, if what was given as the input holds outputs too. */
static bool read_case(Invocation *call, const Problem *problem, Addition *fresh,
                      ProblemPage *page) {
    const Options *options = call->options;
    if (options->any && options->output)
        return FAIL(&call->error, "--any and --output cannot be used together; remove one");
    bool prompting = from_stdin(options->input) && isatty(STDIN_FILENO);
    if (options->output && from_stdin(options->output) && from_stdin(options->input) && !prompting)
        return FAIL(&call->error,
                    "the input and the answer cannot both come from a pipe; give one as a file");
    if (!read_part(call, problem, options->input,
                   "Paste the input, or whole examples, then press Ctrl-D.", &fresh->input))
        return false;
    if (fresh->input.size == 0 && from_stdin(options->input))
        return FAIL(&call->error,
                    "the input is empty; for a case with no input, use --input /dev/null");
    if (!options->any && !options->output && !problem->raw)
        *page = examples_in(call->arena, fresh->input);
    if (options->any || (!options->output && !prompting) || page->samples.count ||
        page->notes.count)
        return true;
    if (!read_part(
            call, problem, options->output,
            problem->reference.path
                ? "Paste the answer, then press Ctrl-D. If you paste nothing, the reference gives it."
                : "Paste the answer, then press Ctrl-D.",
            &fresh->answer))
        return false;
    fresh->answered = fresh->answer.size || !from_stdin(options->output);
    return true;
}

static void examination_wire(Wire *wire, void *job) {
    Addition *fresh = job;
    opinion_wire(wire, &fresh->opinion);
    wire_str(wire, &fresh->answer);
}

static bool examine(Worker *worker, void *job, Error *error) {
    Addition *fresh = job;
    Scratch *scratch = scratch_of(worker, fresh->session);
    Case one = {.name = "input"};
    if (!scratch_keep(scratch, TEMP_MADE_INPUT, fresh->input, &one.input, error) ||
        (fresh->answered &&
         !scratch_keep(scratch, TEMP_MADE_ANSWER, fresh->answer, &one.answer, error)) ||
        !jury_run_case(scratch, fresh->jury, NULL, &one, &fresh->opinion, error))
        return false;
    return fresh->answered || !one.answer ||
           fs_read(scratch->arena, one.answer, LARGEST_CASE_FILE, &fresh->answer, error);
}

static bool check_case(Invocation *call, LoadedProblem *loaded, Addition *fresh) {
    const Problem *problem = &loaded->problem;
    const Jury *jury = loaded->jury;
    Error *error = &call->error;
    if (!fresh->answered && !jury->reference && !problem->interactive && !call->options->any)
        return FAIL(
            error,
            "no answer was given, and %s has no reference to give one; use --output FILE, or --any to judge only limits and crashes",
            problem->folder);
    if (!target_use_saved_spec(call, loaded)) return false;
    Programs programs = jury_examiners(call->arena, jury, true);
    if (!target_prepare(call, &loaded, 1, programs) || !jury_check_graders(jury, error) ||
        !build_check_all(programs, error))
        return false;

    if (!pool_run_one(call->arena, examine, examination_wire, fresh, error)) return false;
    if (fresh->opinion.kind == OPINION_SOUND || fresh->opinion.kind == OPINION_OTHER_ANSWER)
        return true;
    failure_to_error(&fresh->opinion.detail, error);
    error_prefix(error, "nothing was added: ");
    return false;
}

static bool save(Invocation *call, Problem *problem, const char *name, const Addition *fresh,
                 Stored *stored) {
    const Options *options = call->options;
    NewCase one = {name,          "", fresh->input, fresh->answer, options->any, options->force,
                   options->force};
    Store store;
    if (!store_open(call->arena, problem, &store, &call->error)) return false;
    bool ok = store_add(&store, &one, stored, &call->error);
    store_close(&store);
    return ok &&
           (stored->as < STORED_ALREADY ||
            FAIL(&call->error,
                 "this is a duplicate: case \"%s\" has the same input%s; --force adds it anyway",
                 stored->one->name, stored->as == STORED_CONFLICT ? ", with another answer" : ""));
}

/* What was typed at the prompt exists nowhere else. */
static void rescue(Invocation *call, const Addition *fresh) {
    Arena *arena = call->arena;
    const char *stem = path_join(arena, path_folder(arena, call->session.cache), "last-paste");
    const SavedFile files[] = {{str_format(arena, "%s.in", stem), fresh->input},
                               {str_format(arena, "%s.out", stem), fresh->answer}};
    if (from_stdin(call->options->input) && isatty(STDIN_FILENO) &&
        fs_save_together(arena, files, COUNT(files), true, &(Error){0}))
        error_set(&call->error, "%s\nwhat you pasted is kept in %s and .out", call->error.message,
                  files[0].path);
}

static bool find_problem(Invocation *call, const char *name, LoadedProblem **loaded) {
    Location location = {0};
    if (fs_kind(name) == FILE_REGULAR && language_of_file(&call->workspace.languages, name))
        location = workspace_locate(&call->workspace, name);
    else if (!workspace_find_problem(&call->workspace, name, &location.folder, &call->error))
        return false;
    return target_load(call, location, loaded);
}

static bool add_case(Invocation *call, LoadedProblem *loaded, const char *name, Addition *fresh) {
    Arena *arena = call->arena;
    Problem *problem = &loaded->problem;
    Stored stored;
    if (!check_case(call, loaded, fresh) || !save(call, problem, name, fresh, &stored))
        return false;
    if (fresh->opinion.kind == OPINION_OTHER_ANSWER)
        command_note(call, "the reference disagrees with this answer: %s",
                     failure_text(arena, &fresh->opinion.detail));
    if (!fresh->answered && !problem->interactive && !stored.one->any_answer)
        console_say(STDOUT_FILENO, "the answer is from the reference, %s:\n%s",
                    problem->reference.path, excerpt_first_lines(arena, fresh->answer, 5));
    console_say(STDOUT_FILENO, "%s", store_describe(arena, stored, "added"));
    return true;
}

/* If there are several, a name gets their numbers. */
static bool add_examples(Invocation *call, LoadedProblem *loaded, const char *name,
                         const ProblemPage *page) {
    Arena *arena = call->arena;
    PageSamples all = page->samples,
                samples = call->options->force
                              ? all
                              : pasted_page_new_samples(arena, &loaded->problem, all);
    if (all.count == 0)
        return FAIL(
            &call->error,
            "the paste does not show where its input or its output ends; paste the input by itself, and then the answer");
    if (samples.count == 0)
        return FAIL(
            &call->error,
            "this is a duplicate: a case has the input of each example; --force adds them anyway");
    words_add_all(arena, &call->report.notes, page->notes);
    if (samples.count < all.count)
        command_note(call, "%zu of the examples were cases already", all.count - samples.count);
    for (size_t i = 0; i < samples.count; i++) {
        const PageSample *sample = &samples.items[i];
        Addition fresh = {&call->session, loaded->jury, sample->input, sample->answer,
                          .answered = true};
        bool is_numbered = name && all.count > 1;
        if (!add_case(call, loaded,
                      is_numbered ? str_format(arena, "%s-%zu", name, sample->number) : name,
                      &fresh))
            return false;
    }
    return true;
}

ExitStatus command_add(Invocation *call) {
    Arena *arena = call->arena;
    Words arguments = call->options->arguments;
    bool force = call->options->force;
    LoadedProblem *loaded;
    if (arguments.count < 1 || arguments.count > 2)
        return UNABLE(call,
                      "name a problem, and a case if you like, as in `judge add boj1194 corridor`");
    if (!find_problem(call, arguments.items[0], &loaded) || !command_start_grading(call))
        return EXIT_UNABLE;
    if (call->options->from) return add_from(call, loaded);

    Problem *problem = &loaded->problem;
    const char *name = arguments.count == 2 ? arguments.items[1] : NULL;
    ProblemPage page = {0};
    if (call->options->any) loaded->jury->reference = NULL;
    if (name && str_ends(str(name), ".in"))
        name = str_copy(arena, (Str){name, strlen(name) - strlen(".in")});
    Addition fresh = {.session = &call->session, .jury = loaded->jury};
    if (!store_check_name(arena, problem, name, force, &call->error) ||
        !read_case(call, problem, &fresh, &page))
        return EXIT_UNABLE;
    if (page.samples.count || page.notes.count ? add_examples(call, loaded, name, &page)
                                               : add_case(call, loaded, name, &fresh))
        return EXIT_DONE;
    rescue(call, &fresh);
    return EXIT_UNABLE;
}
