/* Denies a few system calls to this process and its children.
 * It is a deny-list because allow-lists break with each new C library. */
#include "os/seccomp.h"

#include <errno.h>
#include <sched.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/arena.h"

/* The audit number of the instruction set, whose low half is the ELF machine. */
#if defined(__x86_64__) && !defined(__ILP32__)
#define ARCHITECTURE 0xC000003EU
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define ARCHITECTURE 0xC00000B7U
#elif defined(__riscv) && defined(__LP64__)
#define ARCHITECTURE 0xC00000F3U
#else
#define ARCHITECTURE 0U
#endif

enum { SET_FILTER = 1, KEEP_SPECULATION = 4, NEW_LISTENER = 8, CONTINUE = 1 };
enum { LOAD = 0x20, JUMP_IF_EQUAL = 0x15, JUMP_IF_ANY_BIT = 0x45, RETURN = 0x06 };
enum { NUMBER_AT = 0, ARCHITECTURE_AT = 4, FIRST_ARGUMENT_AT = 16 };
enum { ALLOW = 0x7FFF0000, ANNOUNCE = 0x7FC00000, DENY = 0x00050000 | EPERM };
enum { SYSCALL_IO_URING_SETUP = 425, SYSCALL_CLONE3 = 435 };

typedef struct {
    uint16_t code;
    uint8_t skip_if_true, skip_if_false;
    uint32_t value;
} Instruction;

typedef struct {
    unsigned short count;
    Instruction *instructions;
} Filter;

typedef struct {
    uint64_t id, details[9];
} Announcement;

typedef struct {
    uint64_t id;
    int64_t value;
    uint32_t error, flags;
} Admission;

#define RECEIVE_ANNOUNCEMENT 0xC0502100UL
#define SEND_ADMISSION 0xC0182101UL

/* io_uring can open sockets too. Early Landlock lets truncate through. */
static const uint32_t denied[] = {SYS_socket, SYSCALL_IO_URING_SETUP, SYS_ptrace,
                                  SYS_process_vm_writev, SYS_truncate};

/* Landlock stops these from leaving the sandbox, but only since Linux 6.12. */
static const uint32_t signalling[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                      SYS_rt_tgsigqueueinfo};

bool seccomp_available(void) {
    return ARCHITECTURE != 0 && syscall(SYS_seccomp, SET_FILTER, 0, NULL) < 0 && errno == EFAULT;
}

static void emit(Filter *filter, uint16_t code, uint32_t value, size_t if_true, size_t if_false) {
    filter->instructions[filter->count++] =
        (Instruction){code, (uint8_t)if_true, (uint8_t)if_false, value};
}

static void deny_if_equal(Filter *filter, uint32_t value) {
    emit(filter, JUMP_IF_EQUAL, value, 0, 1);
    emit(filter, RETURN, DENY, 0, 0);
}

/* A signal would make a waiting call fail. C libraries block signals around these two, but not
 * around fork, so processes are left to be counted by sampling. */
static void announce_threads(Filter *filter) {
    emit(filter, JUMP_IF_EQUAL, SYSCALL_CLONE3, 3, 0);
    emit(filter, JUMP_IF_EQUAL, SYS_clone, 0, 4);
    emit(filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    emit(filter, JUMP_IF_ANY_BIT, CLONE_THREAD, 0, 1);
    emit(filter, RETURN, ANNOUNCE, 0, 0);
    emit(filter, RETURN, ALLOW, 0, 0);
}

static long install(bool announcing, int flags) {
    const pid_t shielded[] = {getpid(), -getpid(), getppid(), -getpgid(getppid()), -1};
    Instruction instructions[16 + 2 * COUNT(denied) + COUNT(signalling) + 2 * COUNT(shielded)];
    Filter filter = {0, instructions};

    emit(&filter, LOAD, ARCHITECTURE_AT, 0, 0);
    emit(&filter, JUMP_IF_EQUAL, ARCHITECTURE, 1, 0);
    emit(&filter, RETURN, ALLOW, 0, 0); /* a -m32 program numbers its calls differently */
    emit(&filter, LOAD, NUMBER_AT, 0, 0);
    if (announcing) announce_threads(&filter);
    for (size_t i = 0; i < COUNT(denied); i++) deny_if_equal(&filter, denied[i]);
    for (size_t i = 0; i < COUNT(signalling); i++)
        emit(&filter, JUMP_IF_EQUAL, signalling[i], COUNT(signalling) - i, 0);
    emit(&filter, RETURN, ALLOW, 0, 0);

    emit(&filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    for (size_t i = 0; i < COUNT(shielded); i++)
        if (shielded[i]) deny_if_equal(&filter, (uint32_t)shielded[i]);
    emit(&filter, RETURN, ALLOW, 0, 0);
    return syscall(SYS_seccomp, SET_FILTER, flags, &filter);
}

/* Without KEEP_SPECULATION, older kernels slow a filtered process down to guard against Spectre.
 * There can be only one listener, and a container's may have come first. */
int seccomp_install(bool announcing) {
    if (ARCHITECTURE == 0) return -1;
    long listener = announcing ? install(true, KEEP_SPECULATION | NEW_LISTENER) : -1;
    if (listener < 0 && install(false, KEEP_SPECULATION) != 0) install(false, 0);
    return (int)listener;
}

void seccomp_admit(int announcements) {
    Announcement call = {0};
    if (syscall(SYS_ioctl, announcements, RECEIVE_ANNOUNCEMENT, &call) != 0) return;
    Admission admission = {.id = call.id, .flags = CONTINUE};
    while (syscall(SYS_ioctl, announcements, SEND_ADMISSION, &admission) != 0 && errno == EINTR)
        continue;
}
