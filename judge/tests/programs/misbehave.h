/* What the test programs share. Their case is "1 2", and its answer is 3. Whatever they do, they
 * stop by themselves within half a minute, and stay under a gigabyte. */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_SECONDS = 30, MEGABYTE = 1 << 20 };

static inline int answer(void) {
    return puts("3") < 0 || fflush(stdout) != 0;
}

static inline double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Works in user mode until this thread has used that much CPU time. */
static inline void work_for(double seconds) {
    while (seconds_on(CLOCK_THREAD_CPUTIME_ID) < seconds)
        for (volatile int i = 0; i < 100000; i++) continue;
}

/* Makes that much memory resident, and keeps it. */
static inline void touch(size_t megabytes) {
    volatile char *block = mmap(NULL, megabytes * MEGABYTE, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) abort();
    for (size_t at = 0; at < megabytes * MEGABYTE; at += 4096) block[at] = 1;
}

static inline pthread_t start_thread(void *(*body)(void *)) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, body, NULL) != 0) abort();
    return thread;
}
