/* What POSIX alone tells about processes: one process's CPU clock, and figures after it ends. */
#include "os/platform.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define MAXRSS_UNIT 1
#else
#define MAXRSS_UNIT KIB
#endif

const char platform_name[] = "portable";
const bool platform_sees_idleness = false;

const char *platform_gaps(void) {
    return "this portable build measures memory only when a run ends, does not count processes, "
           "and loses track of children that a solution does not wait for";
}

int platform_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

void platform_become_supervisor(void) {
    for (int fd = STDERR_FILENO + 1; fd < 256; fd++) fcntl(fd, F_SETFD, FD_CLOEXEC);
}

/* Nobody watches memory as it grows, so a generous ceiling keeps a runaway from taking the
 * machine. By the time that it is reached, the peak is well over the limit. */
void platform_prepare_child(pid_t supervisor, int64_t memory_limit_bytes, bool reserves_memory) {
    (void)supervisor;
    rlim_t ceiling = (rlim_t)(4 * memory_limit_bytes + 2 * GIB);
    if (!reserves_memory) setrlimit(RLIMIT_DATA, &(struct rlimit){ceiling, ceiling});
}

Usage platform_sample(const Subject *subject) {
    Usage usage = {0};
#if defined(_POSIX_CPUTIME) && _POSIX_CPUTIME >= 0
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(subject->pid, &clock) == 0 && clock_gettime(clock, &used) == 0)
        usage.cpu_us = used.tv_sec * SECOND + used.tv_nsec / 1000;
#else
    (void)subject; /* RLIMIT_CPU stops it, a second or two late */
#endif
    return usage;
}

bool platform_kill_children(void) {
    return false;
}

int64_t platform_peak_bytes(const struct rusage *usage) {
    return (int64_t)usage->ru_maxrss * MAXRSS_UNIT;
}

void platform_forget_peak(void) {
}

int platform_poll(struct pollfd *watched, size_t count, int64_t timeout_us) {
    return poll(watched, (nfds_t)count, (int)((timeout_us + MILLISECOND - 1) / MILLISECOND));
}

void platform_widen_pipe(int fd) {
    (void)fd;
}
