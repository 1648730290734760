/* What Linux tells about processes, mostly through /proc.
 * Everything is read into fixed buffers, so that a supervisor never grows. */
#include "os/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "os/fs.h"
#include "os/system.h"

enum { SYSCALL_CLOSE_RANGE = 436, CLOSE_ON_EXEC_ONLY = 4 };
enum { MOST_PROCESSES = 2 * MOST_TASKS };

/* The fields of /proc/PID/stat that we use, numbered as in proc(5). */
enum { STATE = 3, PARENT, GROUP, USER_TICKS = 14, SYSTEM_TICKS, CHILD_USER_TICKS };
enum { CHILD_SYSTEM_TICKS = 17, THREADS = 20, VIRTUAL_BYTES = 23, RESIDENT_PAGES, FIELD_COUNT };

typedef struct {
    char text[4096];
} ProcText;

typedef struct {
    int64_t field[FIELD_COUNT];
} Stat;

typedef struct {
    pid_t pids[MOST_PROCESSES];
    int count;
} Processes;

const char platform_name[] = "linux";
const bool platform_watches_processes = true;

/* The start of a file, or "" if it cannot be read. */
PRINTF_LIKE(2, 3) static const char *read_page(ProcText *page, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(page->text, sizeof page->text, format, values);
    va_end(values);
    int fd = open(page->text, O_RDONLY | O_CLOEXEC);
    ssize_t size = fd < 0 ? 0 : read(fd, page->text, sizeof page->text - 1);
    if (fd >= 0) close(fd);
    page->text[MAX(size, 0)] = '\0';
    return page->text;
}

static int64_t number_after(const char *text, const char *label) {
    const char *found = strstr(text, label);
    return found ? strtoll(found + strlen(label), NULL, 10) : 0;
}

const char *platform_gaps(void) {
    if (access("/proc/self/stat", R_OK) == 0) return NULL;
    return "/proc is not mounted, so limits are checked late and children are not watched";
}

/* The tightest quota of a control group and those above it, in cores, rounded down. */
static int64_t quota_of(Str group, bool unified, int64_t cores) {
    for (ProcText page;; group.size--) {
        int64_t quota, period;
        if (unified) {
            read_page(&page, "/sys/fs/cgroup%.*s/cpu.max", STR_ARGS(group));
            quota = number_after(page.text, "");
            period = number_after(page.text, " ");
        } else {
            read_page(&page, "/sys/fs/cgroup/cpu%.*s/cpu.cfs_quota_us", STR_ARGS(group));
            quota = number_after(page.text, "");
            read_page(&page, "/sys/fs/cgroup/cpu%.*s/cpu.cfs_period_us", STR_ARGS(group));
            period = number_after(page.text, "");
        }
        if (quota > 0 && period > 0) cores = MIN(cores, MAX(quota / period, 1));
        while (group.size && group.data[group.size - 1] != '/') group.size--;
        if (group.size == 0) return cores;
    }
}

int platform_cores(void) {
    cpu_set_t allowed;
    int64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : sysconf(_SC_NPROCESSORS_ONLN);
    ProcText page;
    Str lines = str(read_page(&page, "/proc/self/cgroup")), line, id, controllers;
    while (str_next_line(&lines, &line)) {
        if (!str_next_piece(&line, ':', &id) || !str_next_piece(&line, ':', &controllers)) continue;
        if (!controllers.size || str_is(controllers, "cpu") || str_starts(controllers, "cpu,"))
            cores = quota_of(str_is(line, "/") ? STR("") : line, !controllers.size, cores);
    }
    return (int)MAX(cores, 1);
}

static volatile sig_atomic_t trapped;

static void on_trap(int signal) {
    (void)signal;
    trapped = 1;
}

long platform_try_call(long number, long first, long second, long third) {
    struct sigaction before;
    trapped = 0;
    sigaction(SIGSYS, &(struct sigaction){.sa_handler = on_trap}, &before);
    long result = syscall(number, first, second, third);
    int reason = trapped ? ENOSYS : errno;
    sigaction(SIGSYS, &before, NULL);
    errno = reason;
    return trapped ? -1 : result;
}

void platform_become_supervisor(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    if (platform_try_call(SYSCALL_CLOSE_RANGE, STDERR_FILENO + 1, INT32_MAX, CLOSE_ON_EXEC_ONLY) ==
        0)
        return;
    for (int fd = STDERR_FILENO + 1; fd < 256; fd++) fcntl(fd, F_SETFD, FD_CLOEXEC);
}

void platform_prepare_child(pid_t supervisor, int death_signal, bool reserves_memory) {
    prctl(PR_SET_PDEATHSIG, death_signal);
    if (getppid() != supervisor) _exit(127); /* it died before we asked to be told */
    /* Older sanitizer runtimes crash at start when a new kernel's random layout is in the way. */
    if (reserves_memory) personality(ADDR_NO_RANDOMIZE);
}

static bool read_stat(pid_t pid, pid_t thread, Stat *stat) {
    ProcText page;
    /* The name in parentheses may hold anything, so count from the last one. */
    char *at = strrchr(thread ? read_page(&page, "/proc/%d/task/%d/stat", pid, thread)
                              : read_page(&page, "/proc/%d/stat", pid),
                       ')');
    if (!at || strlen(at) < 4) return false;
    stat->field[STATE] = (unsigned char)at[2];
    at += 3;
    for (int i = PARENT; i < FIELD_COUNT; i++) stat->field[i] = strtoll(at, &at, 10);
    return true;
}

/* The next entry of a /proc folder that is a number, or 0. */
static pid_t next_number(DIR *folder) {
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (is_digit(entry->d_name[0])) return (pid_t)number_after(entry->d_name, "");
    return 0;
}

static void add_children(Processes *all, pid_t pid, pid_t thread) {
    static int listed = -1; /* whether this kernel keeps lists of children */
    if (listed < 0) listed = access("/proc/thread-self/children", R_OK) == 0;
    if (listed) {
        ProcText page;
        Str rest = str(read_page(&page, "/proc/%d/task/%d/children", pid, thread)), word;
        while (all->count < MOST_PROCESSES && str_next_word(&rest, &word) && rest.size)
            all->pids[all->count++] = (pid_t)number_after(word.data, "");
    } else if (thread == pid) {
        DIR *everyone = opendir("/proc");
        Stat stat;
        for (pid_t other; all->count < MOST_PROCESSES && (other = next_number(everyone));)
            if (read_stat(other, 0, &stat) && stat.field[PARENT] == pid)
                all->pids[all->count++] = other;
        if (everyone) closedir(everyone);
    }
}

static bool is_runnable(const Stat *stat) {
    return stat->field[STATE] == 'R' || stat->field[STATE] == 'D';
}

/* Children hang off the thread that made them, and once the main thread has exited only the other
 * threads show the memory. */
static void visit_threads(pid_t pid, bool every_thread, Stat *stat, Processes *all) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task", pid);
    DIR *threads = opendir(path);
    for (pid_t thread; (thread = next_number(threads));) {
        Stat own;
        add_children(all, pid, thread);
        if ((every_thread || !stat->field[RESIDENT_PAGES]) && read_stat(pid, thread, &own)) {
            stat->field[RESIDENT_PAGES] = own.field[RESIDENT_PAGES];
            if (is_runnable(&own)) stat->field[STATE] = 'R';
        }
    }
    if (threads) closedir(threads);
}

/* Its own time comes from its clock, which is finer than the ticks of /proc. */
static int64_t cpu_of(pid_t pid, const Stat *stat) {
    int64_t tick_us = SECOND / sysconf(_SC_CLK_TCK), own = system_cpu_us(pid);
    if (own < 0) own = (stat->field[USER_TICKS] + stat->field[SYSTEM_TICKS]) * tick_us;
    return own + (stat->field[CHILD_USER_TICKS] + stat->field[CHILD_SYSTEM_TICKS]) * tick_us;
}

/* Until a vfork child execs, it is its parent's memory under another name. */
static bool borrows_memory(pid_t pid) {
    Stat own, parent;
    return read_stat(pid, 0, &own) && read_stat((pid_t)own.field[PARENT], 0, &parent) &&
           parent.field[VIRTUAL_BYTES] == own.field[VIRTUAL_BYTES] &&
           (parent.field[STATE] == 'D' ||
            parent.field[RESIDENT_PAGES] == own.field[RESIDENT_PAGES]);
}

/* Forked processes share pages, which a sum of resident sizes counts many times. This counts each
 * once, but is slow, so it is only for a sum that would break the limit. */
static int64_t proportional_bytes(const Processes *all) {
    int64_t sum = 0;
    for (int i = 0; i < all->count; i++) {
        ProcText page;
        if (!borrows_memory(all->pids[i]))
            sum +=
                number_after(read_page(&page, "/proc/%d/smaps_rollup", all->pids[i]), "Pss:") * KIB;
    }
    return sum;
}

/* Our children, less the residents, the one `known` and those in the group of `stranger`. */
static void find_orphans(const Residents *residents, pid_t known, pid_t stranger,
                         Processes *found) {
    pid_t self = getpid();
    int kept = 0;
    found->count = 0;
    add_children(found, self, self);
    for (int i = 0; i < found->count; i++) {
        pid_t pid = found->pids[i];
        bool excluded = pid == known || (stranger && getpgid(pid) == stranger);
        for (int j = 0; j < MOST_RESIDENTS; j++) excluded |= residents->pids[j] == pid;
        if (!excluded) found->pids[kept++] = pid;
    }
    found->count = kept;
}

Usage platform_sample(const SampleRequest *subject) {
    Usage usage = {0};
    Processes all;
    int64_t sum = 0;
    all.count = 0;
    if (subject->with_orphans)
        find_orphans(subject->residents, subject->pid, subject->stranger, &all);
    all.count = MIN(all.count, MOST_PROCESSES - 1);
    all.pids[all.count++] = subject->pid;
    /* A parent is read before its children, so one that it reaps meanwhile is not counted twice. */
    for (int i = 0; i < all.count && usage.tasks <= MOST_TASKS; i++) {
        Stat stat;
        pid_t pid = all.pids[i];
        if (!read_stat(pid, 0, &stat)) continue;
        usage.cpu_us += cpu_of(pid, &stat);
        usage.tasks += (int)stat.field[THREADS];
        if (stat.field[THREADS] == 1)
            add_children(&all, pid, pid);
        else if (usage.tasks <= MOST_TASKS)
            visit_threads(pid, subject->every_thread, &stat, &all);
        usage.runnable |= is_runnable(&stat);
        int64_t resident = stat.field[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE);
        usage.resident_bytes = MAX(usage.resident_bytes, resident);
        sum += resident;
    }
    usage.tasks = MAX(usage.tasks, all.count);
    if (sum > usage.resident_bytes && sum > subject->memory_limit_bytes) {
        /* Shares grow as processes exit, so one pass can count a page twice. */
        int64_t first = proportional_bytes(&all), second = proportional_bytes(&all);
        int64_t together = MIN(first, second);
        usage.resident_bytes = MAX(usage.resident_bytes, together);
    }
    ProcText page;
    read_page(&page, "/proc/%d/status", subject->pid);
    usage.stack_bytes = number_after(page.text, "VmStk:") * KIB;
    return usage;
}

bool platform_kill_children(const Residents *spared) {
    Processes children;
    find_orphans(spared, 0, 0, &children);
    for (int i = 0; i < children.count; i++) {
        kill(-children.pids[i], SIGKILL); /* the group that it leads, if it started one */
        kill(children.pids[i], SIGKILL);
    }
    return children.count > 0;
}

/* Each is stopped first, so that it starts no more. */
void platform_kill_tree(pid_t pid) {
    Processes all = {.pids = {pid}, .count = 1};
    for (int i = 0; i < all.count; i++) {
        kill(all.pids[i], SIGSTOP);
        visit_threads(all.pids[i], false, &(Stat){0}, &all);
    }
    for (int i = 0; i < all.count; i++) kill(all.pids[i], SIGKILL);
}

void platform_forget_peak(void) {
    Error ignored;
    fs_write("/proc/self/clear_refs", STR("5"), &ignored);
}

int platform_poll(struct pollfd *watched, size_t count, int64_t timeout_us) {
    struct timespec timeout = {timeout_us / SECOND, (long)(timeout_us % SECOND) * 1000};
    return ppoll(watched, count, &timeout, NULL);
}

bool platform_packet_pipe(int *read_end, int *write_end) {
    int ends[2];
    if (pipe2(ends, O_DIRECT | O_CLOEXEC) != 0) return false;
    *read_end = ends[0];
    *write_end = ends[1];
    platform_widen_pipe(ends[1]);
    return fcntl(ends[1], F_SETFL, O_DIRECT | O_NONBLOCK) == 0;
}

void platform_widen_pipe(int fd) {
    fcntl(fd, F_SETPIPE_SZ, (int)MIB);
}
