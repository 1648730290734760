/* The sandbox on Linux: puts Landlock and seccomp together, and answers the calls that are held.
 *
 * Installing a filter is slow, so the supervisor takes it on itself, once, and its programs inherit
 * it. A watched program's filter holds calls that the supervisor makes too. So that program
 * installs its own, and sends the listening descriptor back through a socket pair before it execs.
 */
#include "os/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/path.h"
#include "model/limits.h"
#include "os/fs.h"
#include "os/landlock.h"
#include "os/seccomp.h"

/* ----------------------------------------------------------------------------------------------
 * Works out whether the sandbox is going to refuse a held system call. Linux only.
 * Landlock tells nobody what it refuses, so this looks at the call and applies the same rules. */

typedef enum {
    INTENT_OPEN,
    INTENT_LOOK,
    INTENT_READ,
    INTENT_WRITE,
    INTENT_MAKE,
    INTENT_REMOVE
} Intent;

static const char *const verbs[] = {[INTENT_READ] = "read",
                                    [INTENT_WRITE] = "write",
                                    [INTENT_MAKE] = "make the folder",
                                    [INTENT_REMOVE] = "remove"};

/* An open call's flags follow its path, and tell reading from writing. */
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

/* The first few would mean our own files to us. Runtimes look at the rest, but do not need them. */
static const char *const ignored_paths[] = {
    "/proc/",         "/dev/std",      "/dev/fd/",           "/sys/",
    "/etc/localtime", "/etc/nsswitch", "/usr/share/locale/", "/usr/share/zoneinfo/",
};

/* Makes the policy hold every call that the functions below know. */
static void refusal_hold_calls(CallPolicy *policy) {
    enum { OTHER_CALLS = 3 };
    static uint32_t numbers[OTHER_CALLS + COUNT(file_calls)] = {SYS_socket, SYS_wait4, SYS_waitid};
    _Static_assert(COUNT(numbers) <= MOST_ALSO_HELD, "the filter has room for them");
    for (size_t i = 0; i < COUNT(file_calls); i++) numbers[OTHER_CALLS + i] = file_calls[i].number;
    policy->also_held = numbers;
    policy->also_held_count = COUNT(numbers);
}

/* Whether the call opens a socket that the policy denies. */
static bool refusal_is_socket(const CallPolicy *policy, const HeldCall *call) {
    return call->number == SYS_socket &&
           !(policy->allows_local_sockets && (int)call->arguments[0] == AF_UNIX);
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

/* What the call tries, such as "write /tmp/log.txt". NULL if it is allowed, if it would fail
 * without the sandbox too, or if libraries try it by themselves and do well without it. */
static const char *refusal_describe(Arena *arena, const CallPolicy *policy, const Access *access,
                                    const HeldCall *call) {
    if (refusal_is_socket(policy, call)) return describe_socket(call);
    for (const FileCall *kind = file_calls; kind < file_calls + COUNT(file_calls); kind++) {
        if (kind->number != call->number) continue;
        Intent intent = intent_of(call, kind);
        if (intent == INTENT_LOOK) return NULL;
        const char *path = path_of(arena, call, kind);
        if (path) path = reachable_path(arena, path, intent);
        if (path && !landlock_allows(arena, access, path, intent != INTENT_READ))
            return str_format(arena, "%s %s", verbs[intent], path);
    }
    return NULL;
}

/* The file that the call reads or asks about, or the folder that it lists; else NULL. The path is
 * absolute, and may be missing. */
static const char *refusal_path_read(Arena *arena, const HeldCall *call) {
    for (const FileCall *kind = file_calls; kind < file_calls + COUNT(file_calls); kind++) {
        if (kind->number != call->number) continue;
        Intent intent = intent_of(call, kind);
        const char *path =
            intent == INTENT_READ || intent == INTENT_LOOK ? path_of(arena, call, kind) : NULL;
        if (!path || (intent == INTENT_LOOK && fs_kind(path) == FILE_FOLDER)) return NULL;
        if (!path_below("/proc", path)) return path;
        const char *folder = fs_real_path(arena, path_folder(arena, path));
        return folder ? path_join(arena, folder, path_name(path)) : NULL;
    }
    return NULL;
}

/* Whether it waits for a child. Which program a child runs cannot be seen. */
static bool refusal_is_wait(const HeldCall *call) {
    return call->number == SYS_wait4 || call->number == SYS_waitid;
}

/* ----------------------------------------------------------------------------------------------
 * Sets the sandbox up, and answers the calls that are held. */

static struct {
    bool ready, has_landlock;
    CallPolicy policy;
    int listener;
} sandbox = {.listener = -1};

static struct {
    bool wanted;
    int sockets[2]; /* ours, and the program's */
    const Access *access;
    char refusal[PATH_MAX];
    Arena arena;
    Words paths_read;
    bool saw_wait;
} watch = {.sockets = {-1, -1}};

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

static void set_up(void) {
    long version = landlock_version();
    sandbox.ready = true;
    sandbox.has_landlock = version > 0;
    sandbox.policy = (CallPolicy){.supervisor = getpid(),
                                  .judge = getppid(),
                                  .judge_group = getpgid(getppid()),
                                  .allows_local_sockets = version >= LANDLOCK_WITH_LOCAL_SOCKETS,
                                  .allows_truncate = version >= LANDLOCK_WITH_TRUNCATE,
                                  .holds = sandbox.has_landlock}; /* so the kernel is new enough */
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (sandbox.has_landlock) landlock_set_up(version);
    if (!seccomp_available()) return;
    if (watch.wanted && sandbox.has_landlock &&
        socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, watch.sockets) == 0)
        refusal_hold_calls(&sandbox.policy);
    else
        sandbox.listener = seccomp_install(&sandbox.policy);
}

bool sandbox_prepare(const Access *access, int input, int *rules, Error *error) {
    *rules = -1;
    if (!access->confined) return true;
    if (!sandbox.ready) set_up();
    if (!sandbox.has_landlock) return true;
    watch.access = access;
    *rules = landlock_prepare(access, input);
    return *rules >= 0 || FAIL_ERRNO(error, "cannot set up the sandbox (try --no-sandbox)");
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

bool sandbox_enter(int rules) {
    if (rules < 0) return true;
    if (watch.sockets[1] >= 0) send_listener(seccomp_install(&sandbox.policy));
    return landlock_enter(rules);
}

int sandbox_call_descriptor(void) {
    return sandbox.listener >= 0 ? sandbox.listener : watch.sockets[0];
}

static bool opens_unnamed_file(const HeldCall *call) {
    return call->number == SYS_openat && (call->arguments[2] & O_TMPFILE) == O_TMPFILE;
}

/* tmpfile() ignores TMPDIR, and Landlock cannot allow it in /tmp without allowing every file there.
 * The file has no name, so the program cannot tell that it lies elsewhere. */
static void supply_unnamed_file(const HeldCall *call, const char *folder) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/unnamed-XXXXXX", folder);
    int fd = mkostemp(path, (int)call->arguments[2] & O_APPEND);
    if (fd < 0) {
        seccomp_fail(sandbox.listener, call, errno);
        return;
    }
    unlink(path);
    seccomp_return_file(sandbox.listener, call, fd, call->arguments[2] & O_CLOEXEC);
    close(fd);
}

static void note_call(const HeldCall *call) {
    Arena arena = {0};
    const char *refusal = refusal_describe(&arena, &sandbox.policy, watch.access, call);
    if (refusal) snprintf(watch.refusal, sizeof watch.refusal, "%s", refusal);
    const char *path = refusal_path_read(&arena, call);
    if (path && !words_contain(watch.paths_read, path))
        words_add(&watch.arena, &watch.paths_read, str_copy(&watch.arena, str(path)));
    watch.saw_wait |= refusal_is_wait(call);
    arena_free(&arena);
}

bool sandbox_answer_call(const char *folder) {
    HeldCall call;
    if (sandbox.listener < 0) {
        receive_listener();
        return false;
    }
    if (!seccomp_receive(sandbox.listener, &call)) return false;
    if (opens_unnamed_file(&call)) {
        supply_unnamed_file(&call, folder);
        return false;
    }
    if (watch.wanted) note_call(&call);
    if (refusal_is_socket(&sandbox.policy, &call))
        seccomp_fail(sandbox.listener, &call, EPERM);
    else
        seccomp_continue(sandbox.listener, &call);
    return seccomp_starts_thread(&call);
}

void sandbox_watch(void) {
    if (watch.sockets[0] >= 0) { /* each watched program has a listener of its own */
        fs_close(&sandbox.listener);
    }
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
