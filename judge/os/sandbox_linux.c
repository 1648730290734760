/* The sandbox on Linux: Landlock, a seccomp filter, and the answers to the calls that it holds.
 *
 * Installing a filter is slow, so the supervisor takes it on itself, once, and its programs inherit
 * it. A watched program's filter holds calls that the supervisor makes too. So that program
 * installs its own, and sends the listening descriptor back by a socket pair before it execs. */
#include "os/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/path.h"
#include "os/fs.h"
#include "os/landlock.h"
#include "os/platform.h"

static struct {
    const char *folder; /* the supervisor's own; NULL until the sandbox is set up */
    long landlock;      /* its version, or 0 */
    pid_t supervisor, judge_group, judge; /* none of them can be signalled */
    bool has_helpers;                     /* the program that was started last */
    int rules;                            /* Landlock's for that program, or -1 */
    int listener;                         /* readable while a call is held, or -1 */
} sandbox = {.listener = -1};

static struct {
    bool is_wanted, has_been_tried, is_private; /* the first is of the program that starts next */
    char folder[PATH_MAX], users[32], groups[32];
    Arena arena;
    Access access; /* with the folder */
} shared;

static struct {
    bool wanted;
    int sockets[2]; /* ours, and the program's */
    const Access *access;
    char refusal[PATH_MAX];
    Arena arena;
    Words paths_read;
    bool saw_wait; /* for a child, and which program a child runs cannot be seen */
} watch = {.sockets = {-1, -1}};

/* ----------------------------------------------------------------------------------------------
 * The filter denies sockets, tracing and signals to the judge, and holds some other calls for the
 * supervisor. It is a deny-list because allow-lists break with each new C library. */

typedef enum {
    INTENT_OPEN,
    INTENT_LOOK,
    INTENT_READ,
    INTENT_WRITE,
    INTENT_MAKE,
    INTENT_REMOVE
} Intent;

/* The calls on files that are held for a watched program.
 * An open call's flags follow its path, and tell reading from writing. */
typedef struct {
    uint32_t number;
    Intent intent;
    size_t path_at;
    bool relative; /* the argument before the path is the folder to start from */
} FileCall;

static const FileCall file_calls[] = {
    {SYS_openat, INTENT_OPEN, 1, true},     {SYS_mkdirat, INTENT_MAKE, 1, true},
    {SYS_unlinkat, INTENT_REMOVE, 1, true}, {SYS_renameat2, INTENT_WRITE, 3, true},
    {SYS_statx, INTENT_LOOK, 1, true},      {SYS_faccessat, INTENT_LOOK, 1, true},
#ifdef SYS_newfstatat
    {SYS_newfstatat, INTENT_LOOK, 1, true},
#endif
#ifdef SYS_open
    {SYS_open, INTENT_OPEN, 0, false},      {SYS_creat, INTENT_WRITE, 0, false},
    {SYS_mkdir, INTENT_MAKE, 0, false},     {SYS_unlink, INTENT_REMOVE, 0, false},
    {SYS_rmdir, INTENT_REMOVE, 0, false},   {SYS_rename, INTENT_WRITE, 1, false},
    {SYS_stat, INTENT_LOOK, 0, false},      {SYS_access, INTENT_LOOK, 0, false},
#endif
};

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
enum { MOST_INSTRUCTIONS = 70 + 2 * COUNT(file_calls) };

typedef struct {
    uint16_t code;
    uint8_t skip_if_true, skip_if_false;
    uint32_t value;
} Instruction;

typedef struct {
    unsigned short count;
    Instruction *instructions;
} Filter;

/* As the kernel lays it out. */
typedef struct {
    uint64_t id;
    uint32_t thread, flags;
    uint32_t number, architecture;
    uint64_t address, arguments[6];
} HeldCall;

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

static bool seccomp_available(void) {
    return ARCHITECTURE != 0 && platform_try_call(SYS_seccomp, SET_FILTER, 0, 0) < 0 &&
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
static void hold_calls(Filter *filter) {
    if (watch.sockets[0] >= 0) {
        for (size_t i = 0; i < COUNT(file_calls); i++)
            return_if_equal(filter, file_calls[i].number, HOLD);
        return_if_equal(filter, SYS_socket, HOLD);
        return_if_equal(filter, SYS_wait4, HOLD);
        return_if_equal(filter, SYS_waitid, HOLD);
    }
    return_if_equal(filter, SYSCALL_CLONE3, HOLD);
    hold_if_flag(filter, SYS_clone, FIRST_ARGUMENT_AT, CLONE_THREAD);
    hold_if_flag(filter, SYS_openat, THIRD_ARGUMENT_AT, O_TMPFILE & ~O_DIRECTORY);
}

static void deny_sockets(Filter *filter, uint32_t if_local) {
    emit(filter, JUMP_IF_EQUAL, SYS_socket, 0, 4);
    emit(filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    return_if_equal(filter, AF_UNIX,
                    sandbox.landlock >= LANDLOCK_WITH_LOCAL_SOCKETS ? ALLOW : if_local);
    emit(filter, RETURN, DENY, 0, 0);
}

static void deny_signals(Filter *filter) {
    const pid_t shielded[] = {sandbox.supervisor, -sandbox.supervisor, sandbox.judge,
                              -sandbox.judge_group, -1};
    for (size_t i = 0; i < COUNT(signalling); i++)
        emit(filter, JUMP_IF_EQUAL, signalling[i], COUNT(signalling) - i, 0);
    emit(filter, RETURN, ALLOW, 0, 0);
    emit(filter, LOAD, FIRST_ARGUMENT_AT, 0, 0);
    for (size_t i = 0; i < COUNT(shielded); i++)
        if (shielded[i]) return_if_equal(filter, (uint32_t)shielded[i], DENY);
    emit(filter, RETURN, ALLOW, 0, 0);
}

static long install(int flags) {
    Instruction instructions[MOST_INSTRUCTIONS];
    Filter filter = {0, instructions};
    emit(&filter, LOAD, ARCHITECTURE_AT, 0, 0);
    emit(&filter, JUMP_IF_EQUAL, ARCHITECTURE, 1, 0);
    emit(&filter, RETURN, ALLOW, 0, 0); /* a -m32 program numbers its calls differently */
    emit(&filter, LOAD, NUMBER_AT, 0, 0);
    if (flags & NEW_LISTENER) hold_calls(&filter);
    for (size_t i = 0; i < COUNT(denied); i++) return_if_equal(&filter, denied[i], DENY);
    if (sandbox.landlock < LANDLOCK_WITH_TRUNCATE) return_if_equal(&filter, SYS_truncate, DENY);
    deny_sockets(&filter, flags & NEW_LISTENER ? HOLD : DENY);
    deny_signals(&filter);
    return syscall(SYS_seccomp, SET_FILTER, flags, &filter);
}

/* Returns the listener, or -1. Holding calls needs Linux 5.5, so any kernel with Landlock can.
 * Without KEEP_SPECULATION, older kernels slow a filtered process down to guard against Spectre.
 * There can be only one listener, and a container's may have come first. */
static int install_filter(void) {
    long listener = sandbox.landlock ? install(KEEP_SPECULATION | NEW_LISTENER) : -1;
    if (listener < 0 && install(KEEP_SPECULATION) != 0) install(0);
    return (int)listener;
}

static long send_request(unsigned long request, void *details) {
    long result;
    do result = syscall(SYS_ioctl, sandbox.listener, request, details);
    while (result < 0 && errno == EINTR);
    return result;
}

/* ----------------------------------------------------------------------------------------------
 * Works out whether the sandbox is going to refuse a held system call.
 * Landlock tells nobody what it refuses, so this looks at the call and applies the same rules. */

static const char *const verbs[] = {[INTENT_READ] = "read",
                                    [INTENT_WRITE] = "write",
                                    [INTENT_MAKE] = "make the folder",
                                    [INTENT_REMOVE] = "remove"};

/* The first few would mean our own files to us. Runtimes look at the rest, but do not need them. */
static const char *const ignored_paths[] = {
    "/proc/",         "/dev/std",      "/dev/fd/",           "/sys/",
    "/etc/localtime", "/etc/nsswitch", "/usr/share/locale/", "/usr/share/zoneinfo/",
};

static bool opens_denied_socket(const HeldCall *call) {
    bool allows_local = sandbox.landlock >= LANDLOCK_WITH_LOCAL_SOCKETS || sandbox.has_helpers;
    return call->number == SYS_socket && !(allows_local && (int)call->arguments[0] == AF_UNIX);
}

/* The C library asks a name service through a local socket that does not block. */
static const char *describe_socket(const HeldCall *call) {
    if ((int)call->arguments[0] != AF_UNIX) return "use the network";
    return (call->arguments[1] & SOCK_NONBLOCK) ? NULL : "open a local socket";
}

static const char *read_text(Arena *arena, const HeldCall *call, uint64_t address) {
    char *text = NEW(arena, char, PATH_MAX + 1);
    int memory = open(str_format(arena, "/proc/%u/mem", call->thread), O_RDONLY | O_CLOEXEC);
    ssize_t size = pread(memory, text, PATH_MAX, (off_t)address);
    fs_close(&memory);
    return size > 0 && *text ? text : NULL;
}

/* The call's path, in a form that means the same file to us. */
static const char *path_of(Arena *arena, const HeldCall *call, const FileCall *kind) {
    const char *path = read_text(arena, call, call->arguments[kind->path_at]);
    if (!path) return NULL;
    for (size_t i = 0; i < COUNT(ignored_paths); i++)
        if (str_starts(str(path), ignored_paths[i])) return NULL;
    int folder = kind->relative ? (int)call->arguments[kind->path_at - 1] : AT_FDCWD;
    const char *start = folder == AT_FDCWD
                            ? str_format(arena, "/proc/%u/cwd", call->thread)
                            : str_format(arena, "/proc/%u/fd/%d", call->thread, folder);
    return path_join(arena, start, path);
}

static Intent intent_of(const HeldCall *call, const FileCall *kind) {
    if (kind->intent != INTENT_OPEN) return kind->intent;
    uint64_t flags = call->arguments[kind->path_at + 1];
    return (flags & (O_WRONLY | O_RDWR)) ? INTENT_WRITE : INTENT_READ;
}

/* The real path, if the call could succeed without the sandbox. */
static const char *reachable_path(Arena *arena, const char *path, Intent intent) {
    const char *real = fs_real_path(arena, path);
    if (real && intent == INTENT_MAKE) return NULL;
    if (real) return access(real, intent == INTENT_READ ? R_OK : W_OK) == 0 ? real : NULL;
    if (intent == INTENT_READ || intent == INTENT_REMOVE) return NULL;
    const char *folder = fs_real_path(arena, path_folder(arena, path));
    return folder && access(folder, W_OK) == 0 ? path_join(arena, folder, path_name(path)) : NULL;
}

/* Notes the file that is read or asked about, or the folder that is listed. It may be missing. */
static void note_path_read(Arena *arena, const char *path) {
    if (path_below("/proc", path)) {
        const char *folder = fs_real_path(arena, path_folder(arena, path));
        if (!folder) return;
        path = path_join(arena, folder, path_name(path));
    }
    if (!words_contain(watch.paths_read, path))
        words_add(&watch.arena, &watch.paths_read, str_copy(&watch.arena, str(path)));
}

/* Returns what the call tries, such as "write /tmp/log.txt". NULL if it is allowed, if it would
 * fail without the sandbox too, or if libraries try it by themselves and do well without it. */
static const char *follow_file_call(Arena *arena, const HeldCall *call, const FileCall *kind) {
    Intent intent = intent_of(call, kind);
    const char *path = path_of(arena, call, kind);
    if (!path) return NULL;
    if (intent == INTENT_READ || (intent == INTENT_LOOK && fs_kind(path) != FILE_FOLDER))
        note_path_read(arena, path);
    if (intent == INTENT_LOOK) return NULL;
    path = reachable_path(arena, path, intent);
    if (!path || landlock_allows(arena, watch.access, path, intent != INTENT_READ)) return NULL;
    return str_format(arena, "%s %s", verbs[intent], path);
}

static void note_call(const HeldCall *call) {
    Arena arena = {0};
    const char *refusal = opens_denied_socket(call) ? describe_socket(call) : NULL;
    for (size_t i = 0; i < COUNT(file_calls); i++)
        if (file_calls[i].number == call->number)
            refusal = follow_file_call(&arena, call, &file_calls[i]);
    if (refusal) snprintf(watch.refusal, sizeof watch.refusal, "%s", refusal);
    watch.saw_wait |= call->number == SYS_wait4 || call->number == SYS_waitid;
    arena_free(&arena);
}

/* ----------------------------------------------------------------------------------------------
 * Semaphores and shared memory are files in /dev/shm. Only a program with helpers gets that folder:
 * one of its own, mounted there in a namespace, or else the real one. */

#define SHARED_MEMORY "/dev/shm"

static bool write_setting(const char *path, const char *text) {
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    bool written = fd >= 0 && fs_write_all(fd, str(text));
    fs_close(&fd);
    return written;
}

/* Nothing that is mounted in a new user's namespace shows outside it. */
static bool mount_private_folder(void) {
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
           write_setting("/proc/self/setgroups", "deny") &&
           write_setting("/proc/self/uid_map", shared.users) &&
           write_setting("/proc/self/gid_map", shared.groups) &&
           mount(shared.folder, SHARED_MEMORY, NULL, MS_BIND, NULL) == 0;
}

static void try_private_folder(void) {
    int status = 1;
    shared.has_been_tried = true;
    snprintf(shared.folder, sizeof shared.folder, "%s/shared", sandbox.folder);
    snprintf(shared.users, sizeof shared.users, "%u %u 1", geteuid(), geteuid());
    snprintf(shared.groups, sizeof shared.groups, "%u %u 1", getegid(), getegid());
    pid_t pid = mkdir(shared.folder, 0700) == 0 ? fork() : -1;
    if (pid == 0) _exit(!mount_private_folder());
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) continue;
    shared.is_private = status == 0;
}

/* Some people keep their work there for speed. It must be neither hidden nor open to them. */
static bool shared_memory_holds_work(Arena *arena) {
    const char *const folders[] = {".", sandbox.folder, getenv("JUDGE_CACHE_DIR")};
    for (size_t i = 0; i < COUNT(folders); i++) {
        const char *real = folders[i] ? fs_real_path(arena, folders[i]) : NULL;
        if (real && path_below(SHARED_MEMORY, real)) return true;
    }
    return false;
}

static const Access *with_shared_memory(const Access *access) {
    if (!access->has_helpers) return access;
    arena_reset(&shared.arena);
    if (shared_memory_holds_work(&shared.arena)) return access;
    if (!shared.has_been_tried) try_private_folder();
    shared.is_wanted = shared.is_private;
    shared.access = *access;
    shared.access.writable = (Words){0};
    words_add_all(&shared.arena, &shared.access.writable, access->writable);
    words_add(&shared.arena, &shared.access.writable,
              shared.is_private ? shared.folder : SHARED_MEMORY);
    return &shared.access;
}

int64_t sandbox_shared_bytes(bool removes) {
    if (!shared.is_private) return 0;
    Arena arena = {0};
    Entries entries = fs_entries(&arena, shared.folder);
    int64_t bytes = 0;
    struct stat status;
    for (size_t i = 0; i < entries.count; i++)
        if (lstat(path_join(&arena, shared.folder, entries.items[i].name), &status) == 0)
            bytes += (int64_t)status.st_blocks * 512;
    if (removes && entries.count) fs_empty(shared.folder);
    arena_free(&arena);
    return bytes;
}

/* ----------------------------------------------------------------------------------------------
 * Sets the sandbox up, and answers the calls that are held. */

const char *sandbox_gaps(Arena *arena) {
    long version = landlock_version();
    bool filtered = seccomp_available();
    Words gaps = {0};
    if (!version) words_add(arena, &gaps, "read and write your files (no Landlock)");
    if (!filtered) words_add(arena, &gaps, "use the network (no seccomp)");
    if (!filtered && version < LANDLOCK_WITH_SCOPES) words_add(arena, &gaps, "signal the judge");
    if (gaps.count == 0) return NULL;
    return str_format(arena, "not enforced on this kernel: solutions can %s",
                      words_join(arena, gaps, ", and "));
}

static void set_up(const char *folder) {
    sandbox.folder = folder;
    sandbox.landlock = landlock_version();
    sandbox.supervisor = getpid();
    sandbox.judge = getppid();
    sandbox.judge_group = getpgid(sandbox.judge);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (sandbox.landlock) landlock_set_up(sandbox.landlock);
    if (!seccomp_available()) return;
    if (!watch.wanted || !sandbox.landlock ||
        socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, watch.sockets) != 0)
        sandbox.listener = install_filter();
}

bool sandbox_prepare(const Access *access, int input, const char *folder, Error *error) {
    sandbox.rules = -1;
    shared.is_wanted = false;
    if (!access->confined) return true;
    if (!sandbox.folder) set_up(folder);
    if (!sandbox.landlock) return true;
    watch.access = with_shared_memory(access);
    sandbox.has_helpers = access->has_helpers;
    sandbox.rules = landlock_prepare(watch.access, input);
    return sandbox.rules >= 0 || FAIL_ERRNO(error, "cannot set up the sandbox (try --no-sandbox)");
}

/* A message whose only content is one descriptor. */
typedef struct {
    struct msghdr header;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
} FileMessage;

static struct cmsghdr *start_message(FileMessage *message) {
    *message = (FileMessage){
        .header = {.msg_control = message->control, .msg_controllen = sizeof message->control}};
    return (struct cmsghdr *)(void *)message->control;
}

static void send_listener(int listener) {
    FileMessage message;
    struct cmsghdr *content = start_message(&message);
    *content = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof listener), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(content), &listener, sizeof listener);
    sendmsg(watch.sockets[1], &message.header, 0);
}

static void receive_listener(void) {
    FileMessage message;
    struct cmsghdr *content = start_message(&message);
    if (recvmsg(watch.sockets[0], &message.header, MSG_CMSG_CLOEXEC | MSG_DONTWAIT) >= 0 &&
        content->cmsg_type == SCM_RIGHTS)
        memcpy(&sandbox.listener, CMSG_DATA(content), sizeof sandbox.listener);
}

bool sandbox_enter(void) {
    if (sandbox.rules < 0) return true;
    if (shared.is_wanted && !mount_private_folder()) return false;
    if (watch.sockets[1] >= 0) send_listener(install_filter());
    return landlock_enter(sandbox.rules);
}

int sandbox_call_descriptor(void) {
    return sandbox.listener >= 0 ? sandbox.listener : watch.sockets[0];
}

/* tmpfile() ignores TMPDIR, and Landlock cannot allow it in /tmp without allowing every file there.
 * The file has no name, so the program cannot tell that it lies elsewhere.
 * Handing it over needs Linux 5.9; before that, the call goes on as it is. */
static CallResponse supply_unnamed_file(const HeldCall *call) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/unnamed-XXXXXX", sandbox.folder);
    int flags = (int)call->arguments[2], fd = mkostemp(path, flags & O_APPEND);
    if (fd < 0) return (CallResponse){.error = -errno};
    unlink(path);
    AddedFile file = {.id = call->id, .ours = (uint32_t)fd, .their_flags = flags & O_CLOEXEC};
    long theirs = send_request(ADD_FILE, &file);
    close(fd);
    if (theirs < 0) return (CallResponse){.flags = CONTINUE};
    return (CallResponse){.value = theirs};
}

bool sandbox_answer_call(void) {
    HeldCall call = {0};
    if (sandbox.listener < 0) {
        receive_listener();
        return false;
    }
    if (syscall(SYS_ioctl, sandbox.listener, RECEIVE_CALL, &call) != 0) return false;
    CallResponse response = {.flags = CONTINUE};
    if (call.number == SYS_openat && (call.arguments[2] & O_TMPFILE) == O_TMPFILE)
        response = supply_unnamed_file(&call);
    else if (watch.wanted)
        note_call(&call);
    if (opens_denied_socket(&call)) response = (CallResponse){.error = -EPERM};
    response.id = call.id;
    send_request(SEND_ANSWER, &response);
    return call.number == SYS_clone || call.number == SYSCALL_CLONE3;
}

void sandbox_watch(void) {
    /* Each watched program has a listener of its own. */
    if (watch.sockets[0] >= 0) fs_close(&sandbox.listener);
    watch.wanted = true;
    watch.refusal[0] = '\0';
    watch.saw_wait = false;
    watch.paths_read = (Words){0};
    arena_reset(&watch.arena);
}

bool sandbox_paths_read(Words *paths) {
    *paths = watch.paths_read;
    if (watch.sockets[0] < 0) return false;
    if (sandbox.listener < 0) receive_listener(); /* it may have ended before we looked */
    return sandbox.listener >= 0 && !watch.saw_wait;
}

const char *sandbox_refusal(void) {
    return watch.refusal[0] ? watch.refusal : NULL;
}
