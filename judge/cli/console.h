/* Everything that reaches the user: reports, messages, notes and the line of progress. */
#ifndef JUDGE_CLI_CONSOLE_H
#define JUDGE_CLI_CONSOLE_H

#include "cli/command.h"

void console_open(const Options *options);

/* Writes bytes as they are. If stdout is gone, we are asked to stop; see console_failure too. */
void console_write(int fd, Str bytes);
/* Why stdout could not be written, or NULL. */
const char *console_failure(void);

/* A page for `fd`, to fill and then show. */
Page console_page(Arena *arena, int fd);
void console_show(const Page *page, int fd);

/* Whether the report is text: a command then shows it as results come, and may add sentences of its
 * own between the pieces. */
bool console_narrates(void);

/* One line, or several, made safe. */
PRINTF_LIKE(2, 3) void console_say(int fd, const char *format, ...);
/* "judge: " and the message, on stderr. */
void console_complain(const char *message);
/* The notes that have not been shown yet, on stderr. */
void console_notes(Invocation *call);

/* Reads a file or a pipe; for NULL or "-", stdin. A terminal gets the prompt first. */
bool console_read(Invocation *call, const char *path, const char *prompt, Str *text);

/* Fits Session.progress. It shows only on a terminal, and the next write wipes it. */
void console_progress(const char *activity, size_t done, size_t total);
void console_wipe_progress(void);

#endif
