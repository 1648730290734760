/* Denies a few system calls to a process and its children, and holds others until the supervisor
 * has looked at them. Linux only. */
#ifndef JUDGE_OS_SECCOMP_H
#define JUDGE_OS_SECCOMP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t supervisor, judge_group, judge; /* none of them can be signalled */
    bool allows_local_sockets, allows_truncate;
    /* Hold new threads, and the opening of files that have no name. It needs Linux 5.5. */
    bool holds;
    const uint32_t *also_held; /* numbers of calls; at most MOST_ALSO_HELD */
    size_t also_held_count;
} CallPolicy;

enum { MOST_ALSO_HELD = 24 };

bool seccomp_available(void);

/* Denies sockets, tracing, and signals to everyone. The caller has given up new privileges. Returns
 * a descriptor that is readable while a call is held, or -1 if none ever will be. */
int seccomp_install(const CallPolicy *policy);

/* As the kernel lays it out. */
typedef struct {
    uint64_t id;
    uint32_t thread, flags;
    uint32_t number, architecture;
    uint64_t address, arguments[6];
} HeldCall;

bool seccomp_receive(int listener, HeldCall *call);
bool seccomp_starts_thread(const HeldCall *call);

/* Each ends the wait: the call goes on, fails with that errno, or returns a copy of `fd`. The last
 * needs Linux 5.9, and lets the call go on without it. */
void seccomp_continue(int listener, const HeldCall *call);
void seccomp_fail(int listener, const HeldCall *call, int reason);
void seccomp_return_file(int listener, const HeldCall *call, int fd, bool close_on_exec);

#endif
