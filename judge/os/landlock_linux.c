/* Limits the files that a program can reach, and whom it can signal, with Landlock.
 * The kernel's interface is spelt out here, so that the build needs no kernel headers. */
#include "os/landlock.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "os/fs.h"
#include "os/platform.h"

enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };
enum { QUERY_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_ABSTRACT_SOCKET = 1, SCOPE_SIGNAL = 2 };

enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICES = 1 << 6 | 1 << 11,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
    CONNECT = 1 << 16, /* to a local socket that was made outside the sandbox */

    FIRST_RIGHTS = REFER - 1,
    FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
    READING = EXECUTE | READ_FILE | READ_FOLDER,
    WRITING = (FIRST_RIGHTS | REFER | TRUNCATE) & ~MAKE_DEVICES,
};

typedef struct {
    uint64_t files, network, scopes;
} Ruleset;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t fd;
} PathRule;

/* Not all of /usr or /opt: in containers, that is often where the checkout and its answers are. */
static const struct {
    const char *path;
    uint64_t rights;
} system_paths[] = {
    {"/dev/null", FILE_RIGHTS},
    {"/dev/zero", READING},
    {"/dev/urandom", READING},
    {"/dev/random", READING},
    {"/proc", READING},
    {"/sys/devices/system/cpu", READING},
    {"/etc/ld.so.cache", READING},
    {"/bin", READING},
    {"/lib", READING},
    {"/lib64", READING},
    {"/usr/bin", READING},
    {"/usr/lib", READING},
    {"/usr/lib64", READING},
    {"/usr/local/lib", READING},
    {"/usr/local/lib64", READING},
    {"/nix/store", READING},
};

enum { MOST_INPUTS = 8, RECENT_RULES = 6 };

typedef struct {
    Arena arena;
    Hash key;
    int rules, inputs;
    struct stat last_input;
    uint64_t used_at;
    /* On some file systems, such as WSL's /mnt/c, a rule holds only while its file is open. */
    LIST(int) files;
} Prepared;

/* A supervisor opens the system's paths once, for all of its runs. */
static struct {
    long version;
    uint64_t handled;
    PathRule rules[COUNT(system_paths)];
    size_t count;
    Prepared recent[RECENT_RULES];
    uint64_t runs;
} landlock;

long landlock_version(void) {
    long version = platform_try_call(CREATE_RULESET, 0, 0, QUERY_VERSION);
    return MAX(version, 0);
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_dev == b->st_dev;
}

/* The rule's descriptor is -1 if there is no such path. */
static PathRule open_rule(const char *path, uint64_t rights, struct stat *status) {
    int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd >= 0 && fstat(fd, status) != 0) fs_close(&fd);
    if (fd >= 0 && !S_ISDIR(status->st_mode)) rights &= FILE_RIGHTS;
    return (PathRule){rights & landlock.handled, fd};
}

void landlock_set_up(long version) {
    landlock.version = version;
    landlock.handled = FIRST_RIGHTS | (version >= LANDLOCK_WITH_REFER ? REFER : 0) |
                       (version >= LANDLOCK_WITH_TRUNCATE ? TRUNCATE : 0) |
                       (version >= LANDLOCK_WITH_LOCAL_SOCKETS ? CONNECT : 0);
    struct stat seen[COUNT(system_paths)];
    for (size_t i = 0; i < COUNT(system_paths); i++) {
        struct stat *status = &seen[landlock.count];
        PathRule rule = open_rule(system_paths[i].path, system_paths[i].rights, status);
        bool wanted = rule.fd >= 0;
        for (size_t j = 0; wanted && j < landlock.count; j++) /* /lib is often /usr/lib */
            wanted = !is_same_file(&seen[j], status);
        if (wanted)
            landlock.rules[landlock.count++] = rule;
        else if (rule.fd >= 0)
            close(rule.fd);
    }
}

static void add_rule(int rules, PathRule rule) {
    syscall(ADD_RULE, rules, RULE_PATH_BENEATH, &rule, 0);
}

static void allow(Prepared *prepared, const char *path, uint64_t rights) {
    struct stat status;
    PathRule rule = open_rule(path, rights, &status);
    if (rule.fd < 0) return;
    add_rule(prepared->rules, rule);
    PUSH(&prepared->arena, &prepared->files, rule.fd);
}

static Words named_readable(const Access *access) {
    Words none = {0};
    return access->reads_anywhere ? none : access->readable;
}

/* Tells rules apart by the very files that they name, since a folder may have been made anew. */
static Hash identify(const Access *access) {
    Hash key = {0};
    const Words lists[] = {named_readable(access), access->writable};
    hash_add_number(&key, access->reads_anywhere);
    for (size_t i = 0; i < COUNT(lists); i++) {
        hash_add_number(&key, lists[i].count);
        for (size_t j = 0; j < lists[i].count; j++) {
            struct stat status;
            if (stat(lists[i].items[j], &status) != 0) continue;
            hash_add_number(&key, status.st_dev);
            hash_add_number(&key, status.st_ino);
        }
    }
    return key;
}

static void make_rules(Prepared *prepared, const Access *access) {
    bool scoped = landlock.version >= LANDLOCK_WITH_SCOPES;
    Ruleset ruleset = {landlock.handled, 0, scoped ? SCOPE_SIGNAL | SCOPE_ABSTRACT_SOCKET : 0};
    prepared->rules = (int)syscall(CREATE_RULESET, &ruleset, sizeof ruleset, 0);
    if (prepared->rules < 0) return;
    for (size_t i = 0; i < landlock.count; i++) add_rule(prepared->rules, landlock.rules[i]);
    if (access->reads_anywhere) allow(prepared, "/", READING);
    Words readable = named_readable(access);
    for (size_t i = 0; i < readable.count; i++) allow(prepared, readable.items[i], READING);
    for (size_t i = 0; i < access->writable.count; i++)
        allow(prepared, access->writable.items[i], WRITING);
}

static void forget(Prepared *prepared) {
    if (prepared->used_at) fs_close(&prepared->rules);
    for (size_t i = 0; i < prepared->files.count; i++) close(prepared->files.items[i]);
    arena_reset(&prepared->arena);
    *prepared = (Prepared){.arena = prepared->arena};
}

/* Making rules is a tenth of a short run, so recent ones are used again. Each new input adds a rule
 * and slows the next run a little, so they are replaced after a few. */
static Prepared *recall(const Access *access) {
    Hash key = identify(access);
    Prepared *found = NULL, *oldest = landlock.recent;
    for (Prepared *one = landlock.recent; one < landlock.recent + RECENT_RULES; one++) {
        if (hash_equal(one->key, key)) found = one;
        if (one->used_at < oldest->used_at) oldest = one;
    }
    if (found && found->inputs < MOST_INPUTS) return found;
    if (!found) found = oldest;
    forget(found);
    found->key = key;
    make_rules(found, access);
    return found;
}

/* For reopening /dev/stdin; a pipe needs no rule. A stress test writes one file again and again. */
static void allow_input(Prepared *prepared, int input) {
    struct stat status;
    if (fstat(input, &status) != 0 || !S_ISREG(status.st_mode)) return;
    add_rule(prepared->rules, (PathRule){READ_FILE, input});
    prepared->inputs += !is_same_file(&status, &prepared->last_input);
    prepared->last_input = status;
}

int landlock_prepare(const Access *access, int input) {
    Prepared *prepared = recall(access);
    prepared->used_at = ++landlock.runs;
    if (prepared->rules >= 0) allow_input(prepared, input);
    return prepared->rules;
}

bool landlock_enter(int rules) {
    return syscall(RESTRICT_SELF, rules, 0) == 0;
}

static bool is_below(Arena *arena, const char *folder, const char *path) {
    const char *real = fs_real_path(arena, folder);
    return real && path_below(real, path);
}

bool landlock_allows(Arena *arena, const Access *access, const char *path, bool writing) {
    bool allowed = !writing && access->reads_anywhere;
    for (size_t i = 0; i < COUNT(system_paths); i++)
        if (!writing || (system_paths[i].rights & WRITE_FILE))
            allowed |= is_below(arena, system_paths[i].path, path);
    for (size_t i = 0; !writing && i < access->readable.count; i++)
        allowed |= is_below(arena, access->readable.items[i], path);
    for (size_t i = 0; i < access->writable.count; i++)
        allowed |= is_below(arena, access->writable.items[i], path);
    return allowed;
}
