/* Everything that reaches the user: reports, messages, notes and the line of progress. */
#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/stop.h"
#include "os/system.h"

enum { COLUMNS_IN_A_PIPE = 120, FEWEST_COLUMNS = 40, BAR_CELLS = 20 };
#define PROGRESS_INTERVAL (50 * MILLISECOND)

static struct {
    const Options *options;
    int progress_columns; /* 0 if progress is not shown */
    bool progress_shown;
    int64_t progress_at;
    int failure; /* the errno of a failed write to stdout */
} console;

void console_open(const Options *options) {
    console.options = options;
    console.progress_columns = options->quiet ? 0 : system_terminal_columns(STDERR_FILENO);
}

void console_wipe_progress(void) {
    if (console.progress_shown) fs_write_all(STDERR_FILENO, STR("\r\033[K"));
    console.progress_shown = false;
    console.progress_at = 0;
}

void console_write(int fd, Str bytes) {
    console_wipe_progress();
    if (fs_write_all(fd, bytes) || fd != STDOUT_FILENO || errno == EINTR) return;
    if (errno != EPIPE) console.failure = errno;
    stop_request(SIGPIPE);
}

const char *console_failure(void) {
    return console.failure ? strerror(console.failure) : NULL;
}

Page console_page(Arena *arena, int fd) {
    const Options *options = console.options;
    int columns = system_terminal_columns(fd);
    Page page = {.out = NEW(arena, Buffer, 1),
                 .colored =
                     options->color == COLOR_ALWAYS ||
                     (options->color == COLOR_AUTO && columns && !system_variable("NO_COLOR")),
                 .columns = columns ? (size_t)MAX(columns, FEWEST_COLUMNS) : COLUMNS_IN_A_PIPE,
                 .verbosity = options->verbose ? DETAIL_VERBOSE
                              : options->quiet ? DETAIL_QUIET
                                               : DETAIL_USUAL};
    page.out->arena = arena;
    return page;
}

void console_show(const Page *page, int fd) {
    console_write(fd, page_finish(page));
    buffer_resize(page->out, 0);
}

bool console_narrates(void) {
    return !console.options->report_format->write_whole;
}

static void say(int fd, Ink ink, const char *label, const char *text) {
    Arena arena = {0};
    Page page = console_page(&arena, fd);
    page_write(&page, ink, label);
    page_lines(&page, text, *label ? 2 : 0);
    console_show(&page, fd);
    arena_free(&arena);
}

void console_say(int fd, const char *format, ...) {
    Arena arena = {0};
    Buffer text = {.arena = &arena};
    va_list values;
    va_start(values, format);
    buffer_vformat(&text, format, values);
    va_end(values);
    say(fd, INK_PLAIN, "", text.data);
    arena_free(&arena);
}

void console_complain(const char *message) {
    say(STDERR_FILENO, INK_BAD, "judge: ", message);
}

void console_notes(Invocation *call) {
    while (call->notes_shown < call->report.notes.count)
        say(STDERR_FILENO, INK_WARNING, "warning: ", call->report.notes.items[call->notes_shown++]);
}

void console_progress(const char *activity, size_t done, size_t total) {
    if (!console.progress_columns || (done && system_now() < console.progress_at)) return;
    Arena arena = {0};
    Page page = console_page(&arena, STDERR_FILENO);
    Buffer line = {.arena = &arena};
    if (total > 1) {
        buffer_repeat(&line, "━", done * BAR_CELLS / total);
        buffer_repeat(&line, "─", BAR_CELLS - done * BAR_CELLS / total);
        buffer_format(&line, " %zu/%zu ", done, total);
    }
    buffer_text(&line, page_safe(&page, activity));
    buffer_text(page.out, "\r");
    page_write(&page, INK_FAINT, page_fit(&page, line.data, (size_t)console.progress_columns - 1));
    buffer_text(page.out, "\033[K");
    fs_write_all(STDERR_FILENO, buffer_str(page.out));
    console.progress_shown = true;
    console.progress_at = system_now() + PROGRESS_INTERVAL;
    arena_free(&arena);
}

bool console_read(Invocation *call, const char *path, const char *prompt, Str *text) {
    bool from_stdin = !path || str_is(str(path), "-");
    if (from_stdin && isatty(STDIN_FILENO)) {
        console_say(STDERR_FILENO, "%s", prompt);
        return system_read_paste(call->arena, LARGEST_LOADED_CASE, text, &call->error);
    }
    int fd = from_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return FAIL_ERRNO(&call->error, "cannot read %s", path);
    bool ok = fs_read_all(call->arena, fd, from_stdin ? "stdin" : path, LARGEST_LOADED_CASE, text,
                          &call->error);
    if (!from_stdin) close(fd);
    return ok;
}
