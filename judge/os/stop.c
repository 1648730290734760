/* Requests to stop: Ctrl-C, SIGTERM, a lost terminal or a closed stdout. */
#include "os/stop.h"

#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/system.h"

static Pipe self_pipe = {-1, -1};
static volatile sig_atomic_t requested;
static int reader = -1;
static struct {
    bool (*holds)(void *context);
    void *context;
} stop_condition;

void stop_request(int signal) {
    if (requested <= 0) requested = signal;
    self_pipe_notify(&self_pipe);
}

static void carry_on(int signal) {
    (void)signal;
}

bool stop_install(void) {
    if (!self_pipe_open(&self_pipe)) return false;
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) == 0 &&
        (S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode)))
        reader = STDOUT_FILENO;
    struct sigaction stop = {.sa_handler = stop_request}, hangup;
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGQUIT, &stop, NULL);
    sigaction(SIGHUP, NULL, &hangup);
    if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &stop, NULL); /* nohup ignores it */

    /* These become errors of write. They are caught, not ignored, as exec passes ignoring on. */
    struct sigaction survive = {.sa_handler = carry_on, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &survive, NULL);
    sigaction(SIGXFSZ, &survive, NULL);

    sigset_t none;
    sigemptyset(&none);
    return sigprocmask(SIG_SETMASK, &none, NULL) == 0;
}

int stop_signal(void) {
    return requested;
}

int stop_descriptor(void) {
    return self_pipe.read;
}

int stop_reader_descriptor(void) {
    return reader;
}

void stop_clear(void) {
    self_pipe_drain(&self_pipe);
    requested = 0;
}

void stop_when(bool (*condition)(void *context), void *context) {
    stop_condition.holds = condition;
    stop_condition.context = context;
}

void stop_check(void) {
    if (stop_condition.holds && !requested && stop_condition.holds(stop_condition.context))
        stop_request(STOP_BY_CONDITION);
}

bool stop_wait(int milliseconds) {
    struct pollfd watched[] = {{.fd = self_pipe.read, .events = POLLIN}, {.fd = reader}};
    if (poll(watched, 2, milliseconds) > 0 && watched[1].revents) stop_request(SIGPIPE);
    return !requested;
}

void stop_obey(void) {
    int number = requested;
    if (!number) return;
    signal(number, SIG_DFL);
    kill(getpid(), number);
    _exit(128 + number);
}
