/* Works out whether the sandbox is going to refuse a held system call. */
#include "os/refusal.h"

#include <fcntl.h>
#include <limits.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/path.h"
#include "os/fs.h"
#include "os/landlock.h"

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

void refusal_hold_calls(CallPolicy *policy) {
    enum { OTHER_CALLS = 3 };
    static uint32_t numbers[OTHER_CALLS + COUNT(file_calls)] = {SYS_socket, SYS_wait4, SYS_waitid};
    _Static_assert(COUNT(numbers) <= MOST_ALSO_HELD, "the filter has room for them");
    for (size_t i = 0; i < COUNT(file_calls); i++) numbers[OTHER_CALLS + i] = file_calls[i].number;
    policy->also_held = numbers;
    policy->also_held_count = COUNT(numbers);
}

bool refusal_is_socket(const CallPolicy *policy, const HeldCall *call) {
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

const char *refusal_describe(Arena *arena, const CallPolicy *policy, const Access *access,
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

const char *refusal_path_read(Arena *arena, const HeldCall *call) {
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

bool refusal_is_wait(const HeldCall *call) {
    return call->number == SYS_wait4 || call->number == SYS_waitid;
}
