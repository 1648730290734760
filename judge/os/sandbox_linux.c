/* The sandbox on Linux: Landlock for files and signals, and the filter of seccomp_linux.c.
 * The kernel's interface is spelt out here, so that the build needs no kernel headers. */
#include "os/sandbox.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/seccomp.h"

enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };
enum { QUERY_VERSION = 1, RULE_PATH_BENEATH = 1, SCOPE_SIGNAL = 2 };
enum { VERSION_WITH_REFER = 2, VERSION_WITH_TRUNCATE = 3, VERSION_WITH_SCOPES = 6 };

enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICES = 1 << 6 | 1 << 11,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,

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
} Rule;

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

enum { MOST_USES = 8, RECENT_RULES = 6 };

typedef struct {
    Hash key;
    int rules, uses;
} Prepared;

/* A supervisor opens the system's paths once, for all of its runs. */
static struct {
    bool ready;
    long version;
    uint64_t handled;
    Rule rules[COUNT(system_paths)];
    size_t count;
    Prepared recent[RECENT_RULES];
    size_t replaced;
} landlock;

static int announcements = -1;

static long landlock_version(void) {
    return syscall(CREATE_RULESET, NULL, 0, QUERY_VERSION);
}

const char *sandbox_gaps(Arena *arena) {
    long version = landlock_version();
    bool filtered = seccomp_available();
    Words gaps = {0};
    if (version < 1) words_add(arena, &gaps, "read and write your files (no Landlock)");
    if (!filtered) words_add(arena, &gaps, "use the network (no seccomp)");
    if (!filtered && version < VERSION_WITH_SCOPES) words_add(arena, &gaps, "signal the judge");
    if (gaps.count == 0) return NULL;
    return str_format(arena, "not enforced on this kernel: solutions can %s",
                      words_join(arena, gaps, ", and "));
}

/* The rule's descriptor is -1 if there is no such path. */
static Rule open_rule(const char *path, uint64_t rights, struct stat *status) {
    int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd >= 0 && fstat(fd, status) != 0) fs_close(&fd);
    if (fd >= 0 && !S_ISDIR(status->st_mode)) rights &= FILE_RIGHTS;
    return (Rule){rights & landlock.handled, fd};
}

static void set_up(void) {
    landlock.ready = true;
    landlock.version = landlock_version();
    landlock.handled = FIRST_RIGHTS | (landlock.version >= VERSION_WITH_REFER ? REFER : 0) |
                       (landlock.version >= VERSION_WITH_TRUNCATE ? TRUNCATE : 0);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    announcements = seccomp_install(landlock.version >= 1); /* so the kernel is new enough */

    struct stat seen[COUNT(system_paths)];
    for (size_t i = 0; landlock.version >= 1 && i < COUNT(system_paths); i++) {
        struct stat *status = &seen[landlock.count];
        Rule rule = open_rule(system_paths[i].path, system_paths[i].rights, status);
        bool wanted = rule.fd >= 0;
        for (size_t j = 0; wanted && j < landlock.count; j++) /* /lib is often /usr/lib */
            wanted = seen[j].st_ino != status->st_ino || seen[j].st_dev != status->st_dev;
        if (wanted)
            landlock.rules[landlock.count++] = rule;
        else if (rule.fd >= 0)
            close(rule.fd);
    }
}

static void add_rule(int rules, Rule rule) {
    syscall(ADD_RULE, rules, RULE_PATH_BENEATH, &rule, 0);
}

static void allow(int rules, const char *path, uint64_t rights) {
    struct stat status;
    Rule rule = open_rule(path, rights, &status);
    if (rule.fd < 0) return;
    add_rule(rules, rule);
    close(rule.fd);
}

/* Tells rules apart by the very files that they name, since a folder may have been made anew. */
static Hash identify(const Access *access) {
    Hash key = {0};
    const Words lists[] = {access->readable, access->writable};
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

static int make_rules(const Access *access) {
    Ruleset ruleset = {landlock.handled, 0,
                       landlock.version >= VERSION_WITH_SCOPES ? SCOPE_SIGNAL : 0};
    int rules = (int)syscall(CREATE_RULESET, &ruleset, sizeof ruleset, 0);
    if (rules < 0) return -1;
    for (size_t i = 0; i < landlock.count; i++) add_rule(rules, landlock.rules[i]);
    if (access->reads_anywhere) allow(rules, "/", READING);
    for (size_t i = 0; i < access->readable.count; i++)
        allow(rules, access->readable.items[i], READING);
    for (size_t i = 0; i < access->writable.count; i++)
        allow(rules, access->writable.items[i], WRITING);
    return rules;
}

/* Making rules is a tenth of a short run, so recent ones are used again. Each use adds a rule for
 * one input and slows the next a little, so they are replaced after a few. */
static Prepared *recall(const Access *access) {
    Hash key = identify(access);
    Prepared *found = NULL;
    for (size_t i = 0; i < COUNT(landlock.recent); i++)
        if (hash_equal(landlock.recent[i].key, key)) found = &landlock.recent[i];
    if (found && found->uses < MOST_USES) return found;
    if (!found) found = &landlock.recent[landlock.replaced++ % COUNT(landlock.recent)];
    if (found->uses) fs_close(&found->rules);
    *found = (Prepared){key, make_rules(access), 0};
    return found;
}

bool sandbox_prepare(const Access *access, int input, int *rules, Error *error) {
    *rules = -1;
    if (!access->confined) return true;
    if (!landlock.ready) set_up();
    if (landlock.version < 1) return true;

    Prepared *prepared = recall(access);
    prepared->uses++;
    *rules = prepared->rules;
    if (*rules < 0) return FAIL_ERRNO(error, "cannot set up the sandbox (try --no-sandbox)");
    add_rule(*rules, (Rule){READ_FILE, input}); /* for reopening /dev/stdin; a pipe needs none */
    return true;
}

bool sandbox_enter(int rules) {
    return rules < 0 || syscall(RESTRICT_SELF, rules, 0) == 0;
}

int sandbox_thread_descriptor(void) {
    return announcements;
}

void sandbox_admit_thread(void) {
    seccomp_admit(announcements);
}
