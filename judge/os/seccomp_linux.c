/* Denies a few system calls to a process and its children, and holds others for the supervisor.
 * It is a deny-list because allow-lists break with each new C library. */
#include "os/seccomp.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/arena.h"
#include "os/probe.h"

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
enum { NUMBER_AT = 0, ARCHITECTURE_AT = 4, FIRST_ARGUMENT_AT = 16, THIRD_ARGUMENT_AT = 32 };
enum { ALLOW = 0x7FFF0000, HOLD = 0x7FC00000, DENY = 0x00050000 | EPERM };
enum { SYSCALL_IO_URING_SETUP = 425, SYSCALL_CLONE3 = 435 };
enum { MOST_INSTRUCTIONS = 64 + 2 * MOST_ALSO_HELD };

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
    uint64_t id;
    int64_t value;
    int32_t error;
    uint32_t flags;
} CallResponse;

typedef struct {
    uint64_t id;
    uint32_t flags, ours, theirs, their_flags;
} AddedFile;

#define RECEIVE_CALL 0xC0502100UL
#define SEND_ANSWER 0xC0182101UL
#define ADD_FILE 0x40182103UL

/* io_uring can open sockets too. */
static const uint32_t denied[] = {SYSCALL_IO_URING_SETUP, SYS_ptrace, SYS_process_vm_writev};

/* Landlock stops these from leaving the sandbox, but only since Linux 6.12. */
static const uint32_t signalling[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                      SYS_rt_tgsigqueueinfo};

bool seccomp_available(void) {
    return ARCHITECTURE != 0 && probe_system_call(SYS_seccomp, SET_FILTER, 0, 0) < 0 &&
           errno == EFAULT;
}

static void emit(Filter *filter, uint16_t code, uint32_t value, size_t if_true, size_t if_false) {
    filter->instructions[filter->count++] =
        (Instruction){code, (uint8_t)if_true, (uint8_t)if_false, value};
}

static void return_if_equal(Filter *filter, uint32_t value, uint32_t action) {
    emit(filter, JUMP_IF_EQUAL, value, 0, 1);
    emit(filter, RETURN, action, 0, 0);
}

static void hold_if_flag(Filter *filter, uint32_t call, uint32_t flags_at, uint32_t flag) {
    emit(filter, JUMP_IF_EQUAL, call, 0, 4);
    emit(filter, LOAD, flags_at, 0, 0);
    emit(filter, JUMP_IF_ANY_BIT, flag, 0, 1);
    emit(filter, RETURN, HOLD, 0, 0);
    emit(filter, RETURN, ALLOW, 0, 0);
}

/* A signal would make a held call fail. C libraries block signals while they start a thread, but
 * not around fork, so processes are left to be counted by sampling. */
static void hold_calls(Filter *filter, const CallPolicy *policy) {
    for (size_t i = 0; i < policy->also_held_count; i++)
        return_if_equal(filter, policy->also_held[i], HOLD);
    return_if_equal(filter, SYSCALL_CLONE3, HOLD);
    hold_if_flag(filter, SYS_clone, FIRST_ARGUMENT_AT, CLONE_THREAD);
    hold_if_flag(filter, SYS_openat, THIRD_ARGUMENT_AT, O_TMPFILE & ~O_DIRECTORY);
}

static void deny_sockets(Filter *filter, const CallPolicy *policy) {
    emit(filter, JUMP_IF_EQUAL, SYS_socket, 0, 4);
    emit(filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    return_if_equal(filter, AF_UNIX, policy->allows_local_sockets ? ALLOW : DENY);
    emit(filter, RETURN, DENY, 0, 0);
}

static void deny_signals(Filter *filter, const CallPolicy *policy) {
    const pid_t shielded[] = {policy->supervisor, -policy->supervisor, policy->judge,
                              -policy->judge_group, -1};
    for (size_t i = 0; i < COUNT(signalling); i++)
        emit(filter, JUMP_IF_EQUAL, signalling[i], COUNT(signalling) - i, 0);
    emit(filter, RETURN, ALLOW, 0, 0);
    emit(filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    for (size_t i = 0; i < COUNT(shielded); i++)
        if (shielded[i]) return_if_equal(filter, (uint32_t)shielded[i], DENY);
    emit(filter, RETURN, ALLOW, 0, 0);
}

static long install(const CallPolicy *policy, int flags) {
    Instruction instructions[MOST_INSTRUCTIONS];
    Filter filter = {0, instructions};
    emit(&filter, LOAD, ARCHITECTURE_AT, 0, 0);
    emit(&filter, JUMP_IF_EQUAL, ARCHITECTURE, 1, 0);
    emit(&filter, RETURN, ALLOW, 0, 0); /* a -m32 program numbers its calls differently */
    emit(&filter, LOAD, NUMBER_AT, 0, 0);
    if (flags & NEW_LISTENER) hold_calls(&filter, policy);
    for (size_t i = 0; i < COUNT(denied); i++) return_if_equal(&filter, denied[i], DENY);
    if (!policy->allows_truncate) return_if_equal(&filter, SYS_truncate, DENY);
    deny_sockets(&filter, policy);
    deny_signals(&filter, policy);
    return syscall(SYS_seccomp, SET_FILTER, flags, &filter);
}

/* Without KEEP_SPECULATION, older kernels slow a filtered process down to guard against Spectre.
 * There can be only one listener, and a container's may have come first. */
int seccomp_install(const CallPolicy *policy) {
    long listener = policy->holds ? install(policy, KEEP_SPECULATION | NEW_LISTENER) : -1;
    if (listener < 0 && install(policy, KEEP_SPECULATION) != 0) install(policy, 0);
    return (int)listener;
}

bool seccomp_receive(int listener, HeldCall *call) {
    *call = (HeldCall){0};
    return syscall(SYS_ioctl, listener, RECEIVE_CALL, call) == 0;
}

bool seccomp_starts_thread(const HeldCall *call) {
    return call->number == SYS_clone || call->number == SYSCALL_CLONE3;
}

static long send_request(int listener, unsigned long request, void *details) {
    long result;
    do result = syscall(SYS_ioctl, listener, request, details);
    while (result < 0 && errno == EINTR);
    return result;
}

void seccomp_continue(int listener, const HeldCall *call) {
    send_request(listener, SEND_ANSWER, &(CallResponse){.id = call->id, .flags = CONTINUE});
}

void seccomp_fail(int listener, const HeldCall *call, int reason) {
    send_request(listener, SEND_ANSWER, &(CallResponse){.id = call->id, .error = -reason});
}

void seccomp_return_file(int listener, const HeldCall *call, int fd, bool close_on_exec) {
    AddedFile file = {
        .id = call->id, .ours = (uint32_t)fd, .their_flags = close_on_exec ? O_CLOEXEC : 0};
    long theirs = send_request(listener, ADD_FILE, &file);
    if (theirs < 0)
        seccomp_continue(listener, call);
    else
        send_request(listener, SEND_ANSWER, &(CallResponse){.id = call->id, .value = theirs});
}
