/* Denies a few system calls to this process and its children.
 * It is a deny-list because allow-lists break with each new C library. */
#include "os/seccomp.h"

#include <errno.h>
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

enum { SET_FILTER = 1, KEEP_SPECULATION = 4 };
enum { LOAD = 0x20, JUMP_IF_EQUAL = 0x15, RETURN = 0x06 };
enum { NUMBER_AT = 0, ARCHITECTURE_AT = 4, FIRST_ARGUMENT_AT = 16 };
enum { ALLOW = 0x7FFF0000, DENY = 0x00050000 | EPERM };
enum { SYSCALL_IO_URING_SETUP = 425 };

typedef struct {
    uint16_t code;
    uint8_t skip_if_true, skip_if_false;
    uint32_t value;
} Instruction;

typedef struct {
    unsigned short count;
    Instruction *instructions;
} Filter;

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

void seccomp_install(void) {
    if (ARCHITECTURE == 0) return;
    const pid_t shielded[] = {getpid(), -getpid(), getppid(), -getpgid(getppid()), -1};
    Instruction instructions[8 + 2 * COUNT(denied) + COUNT(signalling) + 2 * COUNT(shielded)];
    Filter filter = {0, instructions};

    emit(&filter, LOAD, ARCHITECTURE_AT, 0, 0);
    emit(&filter, JUMP_IF_EQUAL, ARCHITECTURE, 1, 0);
    emit(&filter, RETURN, ALLOW, 0, 0); /* a -m32 program numbers its calls differently */
    emit(&filter, LOAD, NUMBER_AT, 0, 0);
    for (size_t i = 0; i < COUNT(denied); i++) deny_if_equal(&filter, denied[i]);
    for (size_t i = 0; i < COUNT(signalling); i++)
        emit(&filter, JUMP_IF_EQUAL, signalling[i], COUNT(signalling) - i, 0);
    emit(&filter, RETURN, ALLOW, 0, 0);

    emit(&filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    for (size_t i = 0; i < COUNT(shielded); i++)
        if (shielded[i]) deny_if_equal(&filter, (uint32_t)shielded[i]);
    emit(&filter, RETURN, ALLOW, 0, 0);

    /* Without the flag, older kernels slow a filtered process down to guard against Spectre. */
    if (syscall(SYS_seccomp, SET_FILTER, KEEP_SPECULATION, &filter) != 0)
        syscall(SYS_seccomp, SET_FILTER, 0, &filter);
}
