/* The temporary folder, and the janitor: a process that cleans up if the judge is killed.
 * It reads a pipe that the judge and its workers hold, so it wakes when the last one is gone. */
#include "os/janitor.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/platform.h"
#include "os/system.h"

enum { MOST_WARDS = 2, USUAL_DESCRIPTORS = 256 };

static char temporary_folder[PATH_MAX];
static struct {
    pid_t pid;
    Pipe line;
} janitor = {.line = {-1, -1}};

static _Noreturn void be_janitor(void) {
    pid_t wards[MOST_WARDS], pid;
    size_t count = 0;
    arena_protect_all();
    setsid();
    for (int fd = 0; fd < USUAL_DESCRIPTORS; fd++)
        if (fd != janitor.line.read) close(fd);
    fs_close(&janitor.line.write);
    for (ssize_t size; (size = read(janitor.line.read, &pid, sizeof pid)) != 0;) {
        if (size > 0 && pid == 0) count = 0;
        if (size > 0 && pid != 0 && count < MOST_WARDS) wards[count++] = pid;
    }
    while (count) platform_kill_tree(wards[--count]);
    fs_remove_drafts();
    fs_remove(temporary_folder);
    _exit(0);
}

bool janitor_folder(const char **folder, Error *error) {
    *folder = temporary_folder;
    if (temporary_folder[0]) return true;
    const char *parent = system_variable("TMPDIR");
    if (!parent) parent = "/tmp";
    char made[PATH_MAX];
    snprintf(made, sizeof made, "%s/judge-XXXXXX", parent);
    if (!mkdtemp(made) || !realpath(made, temporary_folder)) {
        temporary_folder[0] = '\0';
        error_set_errno(error, "cannot make a temporary folder in %s", parent);
        return FAIL(error, "%s; set TMPDIR to a folder that you can write to", error->message);
    }
    fs_share_drafts();
    janitor.pid = pipe_open(&janitor.line, error) ? fork() : -1;
    if (janitor.pid == 0) be_janitor();
    fs_close(&janitor.line.read);
    return true;
}

void janitor_dismiss(void) {
    if (!temporary_folder[0]) return;
    if (janitor.pid > 0) kill(janitor.pid, SIGKILL);
    fs_remove(temporary_folder);
    temporary_folder[0] = '\0';
    while (janitor.pid > 0 && waitpid(janitor.pid, NULL, 0) < 0 && errno == EINTR) continue;
    pipe_close(&janitor.line);
}

void janitor_adopt_me(void) {
    pid_t pid = getpid();
    fs_write_all(janitor.line.write, (Str){(char *)&pid, sizeof pid});
    pipe_close(&janitor.line);
}

void janitor_forget_wards(void) {
    fs_write_all(janitor.line.write, (Str){(char *)&(pid_t){0}, sizeof(pid_t)});
}
