/* judge spec: prints the input spec of a problem, or saves it. */
#include <unistd.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "input/print.h"
#include "problem/case_store.h"

static bool save(Invocation *call, const Problem *problem, Str text) {
    const char *path = path_join(call->arena, problem->folder, "input.spec");
    if (!store_check_writable(problem, "send the output to a file, and use --spec FILE",
                              &call->error))
        return false;
    if (!call->options->force && fs_kind(path) != FILE_MISSING)
        return FAIL(&call->error, "%s already exists; edit it, or add --force to replace it", path);
    if (!fs_save(call->arena, path, text, call->options->force, &call->error)) return false;
    console_say(STDERR_FILENO, "saved as %s", path);
    return true;
}

ExitStatus command_spec(Invocation *call) {
    Target target;
    ProblemSpec found;
    if (!target_find_problem(call, &target)) return EXIT_UNABLE;
    Problem *problem = &target.loaded->problem;
    if (call->options->keep) problem->spec_path = NULL;
    if (!target_find_spec(call, target.loaded,
                          target_solution(call, target.loaded, (Source){.path = target.source}),
                          &found))
        return EXIT_UNABLE;

    Str text = spec_print(call->arena, found.spec);
    if (found.origin == SPEC_SAVED &&
        !fs_read_text(call->arena, problem->spec_path, LARGEST_SETTINGS_FILE, &text, &call->error))
        return EXIT_UNABLE;
    console_write(STDOUT_FILENO, text);
    if (found.origin == SPEC_FROM_SAMPLES)
        command_note(
            call,
            "there is no statement, so the bounds stay near the samples; to go further, paste the "
            "constraints into %s",
            path_join(call->arena, problem->folder, "statement.txt"));
    console_notes(call);
    return !call->options->keep || save(call, problem, text) ? EXIT_DONE : EXIT_UNABLE;
}
