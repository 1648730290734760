/* Denies a few system calls to this process and its children. Linux only. */
#ifndef JUDGE_OS_SECCOMP_H
#define JUDGE_OS_SECCOMP_H

#include <stdbool.h>

bool seccomp_available(void);

/* Denies sockets, tracing, and signals to this process, to its parent or to everyone. The caller
 * has given up new privileges. Does nothing where seccomp is not available.
 *
 * With `announcing`, which needs Linux 5.5, each new thread waits to be admitted. The result is
 * then a descriptor that is readable while one waits, or else -1. */
int seccomp_install(bool announcing);

/* Lets the call that waits go on. */
void seccomp_admit(int announcements);

#endif
