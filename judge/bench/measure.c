/* Times commands side by side.
 *
 *     measure ROUNDS INPUT COMMAND [ARGUMENT...] [-- COMMAND [ARGUMENT...]]...
 *
 * Each round runs every command once, so that a busy machine slows them all alike. A command reads
 * the file INPUT, its output is discarded, and it must exit with 0. The result is one line a
 * command: median wall time and median CPU time in microseconds, peak memory in KiB. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_COMMANDS = 32, MAX_ROUNDS = 10000, EXIT_NOT_STARTED = 127 };

#ifdef __APPLE__
enum { MAXRSS_UNITS_PER_KIB = 1024 };
#else
enum { MAXRSS_UNITS_PER_KIB = 1 };
#endif

typedef struct {
    char **argv;
    long long wall_us[MAX_ROUNDS], cpu_us[MAX_ROUNDS];
    long peak_kib;
} Command;

static _Noreturn void fail(const char *subject, const char *fault) {
    fprintf(stderr, "measure: %s: %s\n", subject, fault);
    exit(EXIT_FAILURE);
}

static int open_or_fail(const char *path, int flags) {
    const int fd = open(path, flags | O_CLOEXEC);
    if (fd < 0) fail(path, strerror(errno));
    return fd;
}

static long long now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static long long timeval_us(struct timeval time) {
    return time.tv_sec * 1000000LL + time.tv_usec;
}

/* vfork copies no page tables, so the least possible is added to the command's own time. */
static pid_t start(char **argv, int input, int output) {
    const pid_t pid = vfork();
    if (pid != 0) return pid;
    /* NOLINTNEXTLINE(clang-analyzer-unix.Vfork): dup2 changes only the child's own descriptors */
    if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0) execvp(argv[0], argv);
    _exit(EXIT_NOT_STARTED);
}

static void run_once(Command *command, long round, const char *input_path) {
    const char *name = command->argv[0];
    const int input = open_or_fail(input_path, O_RDONLY);
    const int output = open_or_fail("/dev/null", O_WRONLY);
    struct rusage usage;
    int status;

    const long long started_us = now_us();
    const pid_t pid = start(command->argv, input, output);
    if (pid < 0 || wait4(pid, &status, 0, &usage) < 0) fail(name, strerror(errno));
    command->wall_us[round] = now_us() - started_us;
    close(input);
    close(output);

    if (WIFSIGNALED(status)) fail(name, strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) == EXIT_NOT_STARTED) fail(name, "could not be started");
    if (WEXITSTATUS(status) != 0) fail(name, "exited with a status other than 0");
    command->cpu_us[round] = timeval_us(usage.ru_utime) + timeval_us(usage.ru_stime);
    const long peak_kib = usage.ru_maxrss / MAXRSS_UNITS_PER_KIB;
    if (peak_kib > command->peak_kib) command->peak_kib = peak_kib;
}

static int ascending(const void *left, const void *right) {
    const long long a = *(const long long *)left, b = *(const long long *)right;
    return (a > b) - (a < b);
}

static long long median(long long *values, long count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* Cuts the NULL-terminated `words` at each "--", and returns the number of commands. */
static int split_commands(char **words, Command commands[MAX_COMMANDS]) {
    for (int count = 0; count < MAX_COMMANDS; count++) {
        commands[count].argv = words;
        while (*words && strcmp(*words, "--") != 0) words++;
        if (words == commands[count].argv) fail("--", "needs a command on each side");
        if (!*words) return count + 1;
        *words++ = NULL;
    }
    fail("--", "at most 32 commands can be compared");
}

int main(int argc, char **argv) {
    static Command commands[MAX_COMMANDS];
    if (argc < 4) fail("usage", "measure ROUNDS INPUT COMMAND [ARGUMENT...] [-- COMMAND ...]...");
    char *end;
    const long rounds = strtol(argv[1], &end, 10);
    if (*end || rounds < 1 || rounds > MAX_ROUNDS) fail(argv[1], "ROUNDS must be from 1 to 10000");
    const int count = split_commands(argv + 3, commands);

    for (long round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++) run_once(&commands[i], round, argv[2]);
    for (int i = 0; i < count; i++)
        printf("%lld %lld %ld\n", median(commands[i].wall_us, rounds),
               median(commands[i].cpu_us, rounds), commands[i].peak_kib);
    return 0;
}
