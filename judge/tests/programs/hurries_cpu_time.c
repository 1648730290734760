/* Linked into the judge with --wrap: its CPU limits are reached after about a second, not a minute.
 * Other processes' clocks run 60 times as fast, and the kernel's limit is a thirtieth. */
#include <sys/resource.h>
#include <time.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int __real_clock_gettime(clockid_t clock, struct timespec *now);
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);
int __real_setrlimit64(int resource, const struct rlimit *limit);
int __wrap_setrlimit64(int resource, const struct rlimit *limit);

/* On Linux, the clock of another process has a negative number. */
int __wrap_clock_gettime(clockid_t clock, struct timespec *now) {
    int result = __real_clock_gettime(clock, now);
    if (result == 0 && clock < 0) now->tv_sec *= 60;
    return result;
}

int __wrap_setrlimit64(int resource, const struct rlimit *limit) {
    struct rlimit lowered = *limit;
    if (resource == RLIMIT_CPU) lowered.rlim_cur = limit->rlim_cur / 30 + 1;
    return __real_setrlimit64(resource, &lowered);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
