/* Denies a few system calls to this process and its children. Linux only. */
#ifndef JUDGE_OS_SECCOMP_H
#define JUDGE_OS_SECCOMP_H

#include <stdbool.h>

bool seccomp_available(void);

/* Denies sockets, tracing, and signals to this process, to its parent or to everyone. The caller
 * has given up new privileges. Does nothing where seccomp is not available. */
void seccomp_install(void);

#endif
