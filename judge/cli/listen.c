/* judge listen: receives problems from the Competitive Companion browser extension. */
#include <unistd.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "listen/companion.h"
#include "listen/server.h"
#include "os/stop.h"

/* The extension sends to all of these. Each is some other tool's; the popular tools' come last. */
static const int usual_ports[] = {10043, 10042, 6174, 4244, 1327, 10045, 27121};

static bool open_server(Server *server, int64_t port, Error *error) {
    if (port >= 0) return server_open(server, (int)port, error);
    for (size_t i = 0; i < COUNT(usual_ports); i++)
        if (server_open(server, usual_ports[i], error)) return true;
    return FAIL(error,
                "%s, nor on the extension's other ports; choose one with --port, and add it in "
                "the extension's options",
                error->message);
}

static void greet(const Invocation *call, int port) {
    bool usual = false;
    for (size_t i = 0; i < COUNT(usual_ports); i++) usual |= port == usual_ports[i];
    console_say(STDOUT_FILENO, "listening on http://localhost:%d/ for Competitive Companion", port);
    if (call->options->quiet) return;
    if (!usual) console_say(STDOUT_FILENO, "add port %d in the extension's options", port);
    console_say(STDOUT_FILENO, "problems go to %s; Ctrl-C ends", call->workspace.testdata);
}

static void announce(const ImportedProblem *imported, const Receipt *receipt) {
    size_t count = receipt->new_samples;
    console_say(STDOUT_FILENO, "%s: %s", receipt->folder,
                *imported->title ? imported->title : imported->url);
    if (receipt->had_conf && !count)
        console_say(STDOUT_FILENO, "  already here; no new samples");
    else
        console_say(STDOUT_FILENO, "  %zu sample%s%s", count, plural(count),
                    receipt->had_conf ? " added; its problem.conf was kept" : "");
    if (receipt->solution) console_say(STDOUT_FILENO, "  write %s", receipt->solution);
    for (size_t i = 0; i < imported->notes.count; i++)
        console_say(STDOUT_FILENO, "  note: %s", imported->notes.items[i]);
}

/* The extension gives up after half a second, so it is answered before anything is written. */
static bool serve(const Workspace *workspace, const Language *language, const Request *request,
                  Error *error) {
    ImportedProblem imported;
    Receipt receipt;
    if (!request->client) return FAIL(error, "refused a request: %s", request->refusal.message);
    if (!companion_read(workspace->arena, request->body, &imported, error)) {
        server_answer(request->client, HTTP_BAD_REQUEST, error->message);
        return FAIL(error, "refused a request: %s", error->message);
    }
    server_answer(request->client, HTTP_OK, "received");
    if (!companion_store(workspace, &imported, language, &receipt, error))
        return FAIL(error, "cannot save %s: %s", imported.name, error->message);
    announce(&imported, &receipt);
    return true;
}

ExitStatus command_listen(Invocation *call) {
    const Language *language;
    Server server;
    if (call->options->arguments.count)
        return UNABLE(call, "judge listen takes no \"%s\"; for a port, use --port",
                      call->options->arguments.items[0]);
    if (!command_language(call, &language) ||
        !open_server(&server, call->options->port, &call->error))
        return EXIT_UNABLE;
    greet(call, server.port);

    Arena scratch = {0};
    Workspace workspace = call->workspace;
    workspace.arena = &scratch;
    for (Request request; server_receive(&server, &request, &call->error); arena_reset(&scratch)) {
        Error error;
        if (!serve(&workspace, language, &request, &error)) console_complain(error.message);
    }
    arena_free(&scratch);
    server_close(&server);
    return stop_signal() ? EXIT_DONE : EXIT_UNABLE;
}
