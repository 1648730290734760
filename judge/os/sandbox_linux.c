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

#include "os/fs.h"
#include "os/landlock.h"
#include "os/refusal.h"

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
