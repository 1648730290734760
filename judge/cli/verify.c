/* judge verify: checks that test data is valid, right and strong. */
#include <unistd.h>

#include "base/path.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "os/stop.h"
#include "verify/verification.h"

typedef struct {
    const char *typed, *folder;
} Unpacked;

typedef struct {
    Invocation *call;
    LIST(Unpacked) archives; /* the arguments that were zip files */
    LIST(LoadedProblem *) problems;
    SolutionListing listing;
    const char *unreadable; /* why the first problem that could not be read could not */
    bool checked;           /* something was checked, or a shard had nothing to check */
} VerifyCommand;

/* Gives the arguments, with each zip file replaced by its unpacked folder. */
static bool unpack_arguments(VerifyCommand *command, Words *names) {
    Invocation *call = command->call;
    for (size_t i = 0; i < call->options->arguments.count; i++) {
        Unpacked one = {.typed = call->options->arguments.items[i]};
        if (!target_unpack(call, one.typed, &one.folder)) return false;
        if (one.folder != one.typed) PUSH(call->arena, &command->archives, one);
        words_add(call->arena, names, one.folder);
    }
    return true;
}

/* Marks the unpacked folders as in use, or the cache could delete one during a long run. */
static bool keep_archives(const VerifyCommand *command) {
    const char *again;
    for (size_t i = 0; i < command->archives.count; i++)
        if (!target_unpack(command->call, command->archives.items[i].typed, &again)) return false;
    return true;
}

/* A folder from a zip file is shown as a path into that file, which -p takes too. */
static const char *shown_folder(const VerifyCommand *command, const char *folder) {
    for (size_t i = 0; i < command->archives.count; i++) {
        const Unpacked *archive = &command->archives.items[i];
        const char *below = path_below(archive->folder, folder);
        if (below)
            return *below ? path_join(command->call->arena, archive->typed, below) : archive->typed;
    }
    return folder;
}

/* Adds one problem's part to the report, and shows it. */
static void show_part(const VerifyCommand *command, const char *real_folder, const Report *part) {
    Invocation *call = command->call;
    const char *folder = shown_folder(command, real_folder);
    for (size_t i = 0; i < part->results.count; i++) {
        Result *result = &part->results.items[i];
        if (result->unexpected) command_add_reruns(call, result, (Rerun){.problem = folder});
        PUSH(call->arena, &call->report.results, *result);
    }
    PUSH_ALL(call->arena, &call->report.findings, part->findings);
    console_notes(call);
    Page page = console_page(call->arena, STDOUT_FILENO);
    if (console_narrates()) text_verification(&page, folder, part);
    console_show(&page, STDOUT_FILENO);
}

static void show_summary(const Invocation *call) {
    Page page = console_page(call->arena, STDOUT_FILENO);
    if (console_narrates()) text_verification_summary(&page, &call->report);
    console_show(&page, STDOUT_FILENO);
}

/* One problem that cannot be read does not keep a whole contest from being verified. */
static bool load_problems(VerifyCommand *command, Words folders) {
    Invocation *call = command->call;
    for (size_t i = 0; i < folders.count; i++) {
        LoadedProblem *loaded;
        if (target_load(call, (Location){.folder = folders.items[i]}, &loaded) &&
            target_require_cases(call, loaded) && target_use_saved_spec(call, loaded)) {
            PUSH(call->arena, &command->problems, loaded);
            continue;
        }
        if (folders.count == 1) return false;
        Finding finding = {path_name(folders.items[i]), FINDING_FAULT,
                           failure_of_error(call->arena, &call->error)};
        if (!command->unreadable) command->unreadable = finding.detail.message;
        show_part(command, folders.items[i], &(Report){.findings = {&finding, 1, 1}});
    }
    return target_require_matches(call, command->problems.items, command->problems.count);
}

static bool verify_problem(VerifyCommand *command, LoadedProblem *loaded) {
    Invocation *call = command->call;
    Verification verification = {
        .session = &call->session, .jury = loaded->jury, .quick = call->options->quick};
    Words solutions;
    if (!verification_find_solutions(&call->workspace, &loaded->problem, &command->listing,
                                     &solutions, &call->error))
        return false;
    Programs programs = verification_plan(
        &verification, solutions, call->options->sanitize ? SANITIZE_STRICTLY : SANITIZE_NONE);
    if (!target_prepare(call, &loaded, 1, programs)) return false;
    console_notes(call);
    verification.cases = loaded->cases;
    bool finished = verification_run(&verification, &call->error);
    if (!finished)
        verification_add_finding(&verification, FINDING_WARNING,
                                 "stopped after %zu of its %zu programs",
                                 verification.report.results.count, verification.runs.count);
    command->checked |=
        verification.checked || (loaded->cases.count == 0 && call->options->shard_count);
    show_part(command, loaded->problem.folder, &verification.report);
    return finished;
}

static ExitStatus end_early(const VerifyCommand *command, size_t finished) {
    Invocation *call = command->call;
    call->report.incomplete = true;
    show_summary(call);
    if (!stop_signal()) return EXIT_UNABLE;
    return UNABLE(call,
                  "verify was interrupted after %zu of %zu problem%s, so the report is incomplete",
                  finished, command->problems.count, plural(command->problems.count));
}

ExitStatus command_verify(Invocation *call) {
    VerifyCommand command = {.call = call};
    Words names = {0}, folders;
    if (!command_start_grading(call) || !unpack_arguments(&command, &names) ||
        !verification_find_problems(&call->workspace, names, &folders, &call->error) ||
        !load_problems(&command, folders))
        return EXIT_UNABLE;
    for (size_t i = 0; i < command.problems.count; i++)
        if (!keep_archives(&command) || !verify_problem(&command, command.problems.items[i]))
            return end_early(&command, i);
    if (!command.checked && !command.unreadable && !report_data_faults(&call->report))
        return UNABLE(
            call,
            "nothing was checked, because there is no program or validator that can run here");
    show_summary(call);
    if (command.unreadable) return UNABLE(call, "%s", command.unreadable);
    return command_status(call);
}
