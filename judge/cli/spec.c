/* judge spec: prints the input spec of a problem, or saves it. */
#include <unistd.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/target.h"
#include "draw/generate.h"
#include "input/check.h"
#include "input/parse.h"
#include "input/print.h"
#include "problem/case_store.h"

static bool save(Invocation *call, const Problem *problem, Str text, bool replaces) {
    const char *path = path_join(call->arena, problem->folder, "input.spec");
    if (!store_check_writable(problem, "send the output to a file, and use --spec FILE",
                              &call->error))
        return false;
    if (!replaces && fs_kind(path) != FILE_MISSING)
        return FAIL(&call->error, "%s already exists; edit it, or add --force to replace it", path);
    if (!fs_save(call->arena, path, text, replaces, &call->error)) return false;
    console_say(STDERR_FILENO, "saved as %s", path);
    return true;
}

/* Appends the rule of --add to the text, if every sample keeps it. */
static bool add_rule(Invocation *call, const ProblemSpec *found, Str *text) {
    Arena *arena = call->arena;
    const char *rule = call->options->rule;
    InputSpec spec;
    *text = str(
        str_format(arena, "%.*s%s%s\n", STR_ARGS(*text), str_ends(*text, "\n") ? "" : "\n", rule));
    bool ok = spec_parse(arena, "input.spec", *text, &spec, &call->error);
    if (ok && spec.layout.count != found->spec->layout.count)
        ok = FAIL(&call->error, "this is no rule; write it like `1 <= k <= n` or `a: distinct`");
    for (size_t i = 0; ok && i < found->samples.count; i++) {
        InputCheck check = input_check(arena, &spec, found->samples.items[i]);
        if (check.fit == FIT_BREAKS_RULE && check.rule->line == (int)str_count(*text, '\n'))
            ok = FAIL(&call->error, "a case breaks it: %s", check.message);
    }
    if (ok && spec_is_usable(&spec, &call->error)) return true;
    error_prefix(&call->error, "--add %s: ", shell_quote(arena, rule));
    return false;
}

ExitStatus command_spec(Invocation *call) {
    const Options *options = call->options;
    Target target;
    ProblemSpec found;
    if (!target_find_problem(call, &target)) return EXIT_UNABLE;
    Problem *problem = &target.loaded->problem;
    if (options->keep && !options->rule) problem->spec_path = NULL;
    if (!target_find_spec(call, target.loaded,
                          target_solution(call, target.loaded, (Source){.path = target.source}),
                          &found))
        return EXIT_UNABLE;

    Str text = spec_print(call->arena, found.spec);
    if (found.origin == SPEC_SAVED &&
        !fs_read_text(call->arena, problem->spec_path, LARGEST_SETTINGS_FILE, &text, &call->error))
        return EXIT_UNABLE;
    if (options->rule && !add_rule(call, &found, &text)) return EXIT_UNABLE;
    console_write(STDOUT_FILENO, text);
    if (found.origin == SPEC_FROM_SAMPLES)
        command_note(
            call,
            "there is no statement, so the bounds stay near the samples; to go further, paste the "
            "constraints into %s",
            path_join(call->arena, problem->folder, "statement.txt"));
    console_notes(call);
    if (!options->keep && !options->rule) return EXIT_DONE;
    return save(call, problem, text, options->force || options->rule) ? EXIT_DONE : EXIT_UNABLE;
}
