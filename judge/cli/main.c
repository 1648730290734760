/* Reads the command line, carries out the command, and turns the outcome into an exit status. */
#include <signal.h>
#include <unistd.h>

#include "base/path.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/help.h"
#include "cli/watch.h"
#include "compile/build.h"
#include "os/janitor.h"
#include "os/platform.h"
#include "os/stop.h"
#include "os/system.h"
#include "report/format.h"

static ExitStatus (*const commands[COMMAND_COUNT])(Invocation *) = {
    [COMMAND_RUN] = command_run,         [COMMAND_EXEC] = command_exec,
    [COMMAND_DEBUG] = command_debug,     [COMMAND_NEW] = command_new,
    [COMMAND_ADD] = command_add,         [COMMAND_LISTEN] = command_listen,
    [COMMAND_VERIFY] = command_verify,   [COMMAND_STRESS] = command_stress,
    [COMMAND_SHRINK] = command_shrink,   [COMMAND_SPEC] = command_spec,
    [COMMAND_GEN] = command_gen,         [COMMAND_PREPARE] = command_prepare,
    [COMMAND_SUGGEST] = command_suggest,
};

/* Shows what is left to show. `prepare` keeps stdout for the text to paste. */
static void conclude(Invocation *call, ExitStatus status) {
    const Options *options = call->options;
    if (stop_signal() && !call->report.incomplete) return;
    console_notes(call);
    if (status == EXIT_UNABLE) call->report.error = failure_of_error(call->arena, &call->error);
    if (options->report_format->write_whole) {
        Buffer out = {.arena = call->arena};
        options->report_format->write_whole(&out, &call->report);
        console_write(options->command == COMMAND_PREPARE ? STDERR_FILENO : STDOUT_FILENO,
                      buffer_str(&out));
    }
    if (status == EXIT_UNABLE) console_complain(failure_text(call->arena, &call->report.error));
}

/* The results are out, so nobody has to wait for this, and its failure changes nothing. */
static void precompile_for_next_time(Invocation *call) {
    const char *header = build_lacked_header(&call->session);
    Error ignored;
    if (!header || stop_signal()) return;
    if (!call->options->quiet && console_narrates())
        console_say(STDERR_FILENO,
                    "precompiling %s once, to make later builds faster; Ctrl-C skips it", header);
    if (!call->watch) system_end_output();
    watch_stop_on_change(call->watch);
    build_precompile(&call->session, &ignored);
    if (!call->watch && stop_signal() != SIGTERM)
        stop_clear(); /* the exit status is the results' */
}

static ExitStatus invoke(const Options *options, Watch *watch) {
    Arena arena = {0};
    Invocation call = {
        .arena = &arena, .options = options, .watch = watch, .progress = console_progress};
    call.report.verifying = options->command == COMMAND_VERIFY;
    ExitStatus status = workspace_open(&arena, &call.workspace, &call.error)
                            ? commands[options->command](&call)
                            : EXIT_UNABLE;
    watch_add(watch, call.workspace.testdata);
    for (size_t i = 0; i < call.workspace.settings_folders.count; i++)
        watch_add(watch,
                  path_join(&arena, call.workspace.settings_folders.items[i], "languages.conf"));
    conclude(&call, status);
    precompile_for_next_time(&call);
    console_wipe_progress();
    janitor_dismiss();
    arena_free(&arena);
    return status;
}

static ExitStatus invoke_on_every_change(const Options *options) {
    Watch watch = {0};
    for (;;) {
        ExitStatus status = invoke(options, &watch);
        if (stop_signal() == STOP_BY_CONDITION) stop_clear();
        if (stop_signal() || !watch.begun) return status;
        console_say(STDERR_FILENO, "watching for changes; Ctrl-C ends");
        if (!watch_wait(&watch)) return status;
        if (system_terminal_columns(STDOUT_FILENO))
            console_write(STDOUT_FILENO, STR("\033[H\033[2J"));
    }
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Options options;
    Invocation early = {.arena = &arena, .options = &options};
    system_guard_streams();
    bool ready = options_parse(&arena, argc, argv, &options, &early.error) &&
                 (stop_install(-1) || FAIL_ERRNO(&early.error, "cannot start"));
    ExitStatus status = ready ? EXIT_DONE : EXIT_UNABLE;
    console_open(&options);

    if (!ready)
        conclude(&early, EXIT_UNABLE);
    else if (options.help)
        console_write(STDOUT_FILENO, help_text(&arena, &options));
    else if (options.version)
        console_say(STDOUT_FILENO, "judge " JUDGE_VERSION " (%s back end)", platform_name);
    else
        status = options.watch ? invoke_on_every_change(&options) : invoke(&options, NULL);

    if (console_failure()) {
        console_complain(str_format(&arena, "cannot write to stdout: %s", console_failure()));
        return EXIT_UNABLE;
    }
    stop_obey();
    return (int)status;
}
