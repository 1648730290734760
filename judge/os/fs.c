/* Files and folders. Every error names the path. */
#include "os/fs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bounds.h"
#include "base/clean.h"
#include "base/path.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { MOST_ENTRIES = 4 * MOST_CASES, PIECE = 32 << 10 };

static FileKind kind_at(int folder, const char *name) {
    struct stat status;
    if (fstatat(folder, name, &status, 0) != 0) return FILE_MISSING;
    return S_ISREG(status.st_mode)   ? FILE_REGULAR
           : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                     : FILE_SPECIAL;
}

FileKind fs_kind(const char *path) {
    return kind_at(AT_FDCWD, path);
}

const char *fs_find_in(Arena *arena, const char *folder, const char *name) {
    const char *path = path_join(arena, folder, name);
    return fs_kind(path) == FILE_MISSING ? NULL : path;
}

bool fs_is_executable(const char *path) {
    return access(path, X_OK) == 0 && fs_kind(path) == FILE_REGULAR;
}

int64_t fs_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

void fs_stamp(Hash *hash, const char *path) {
    struct stat status;
    hash_add(hash, str(path));
    if (stat(path, &status) != 0) return;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    for (size_t i = 0; i < COUNT(facts); i++) hash_add_number(hash, (uint64_t)facts[i]);
}

const char *fs_real_path(Arena *arena, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? str_copy(arena, str(real)) : NULL;
}

const char *fs_absolute(Arena *arena, const char *path) {
    char here[PATH_MAX];
    if (path[0] == '/' || !getcwd(here, sizeof here)) return path;
    return strcmp(path, ".") == 0 ? str_copy(arena, str(here)) : path_join(arena, here, path);
}

const char *fs_find_command(Arena *arena, const char *command) {
    if (strchr(command, '/')) return fs_is_executable(command) ? fs_absolute(arena, command) : NULL;
    const char *search = getenv("PATH");
    Str folders = str(search ? search : "/usr/local/bin:/usr/bin:/bin"), folder;
    while (str_next_piece(&folders, ':', &folder)) {
        const char *path = path_join(arena, folder.size ? str_copy(arena, folder) : ".", command);
        if (fs_is_executable(path)) return fs_absolute(arena, path);
    }
    return NULL;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

static bool is_self_or_parent(const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

static Entry describe_entry(Arena *arena, DIR *folder, const struct dirent *found) {
    Entry entry = {.name = str_copy(arena, str(found->d_name)), .link = found->d_type == DT_LNK};
    char target;
    if (found->d_type == DT_UNKNOWN)
        entry.link = readlinkat(dirfd(folder), entry.name, &target, 1) > 0;
    entry.kind = found->d_type == DT_REG ? FILE_REGULAR : kind_at(dirfd(folder), entry.name);
    return entry;
}

bool fs_list(Arena *arena, const char *folder, Entries *entries, Error *error) {
    *entries = (Entries){0};
    DIR *listing = opendir(folder);
    if (!listing) return FAIL_ERRNO(error, "cannot read the folder %s", folder);
    for (struct dirent *found; entries->count <= MOST_ENTRIES && (found = readdir(listing));)
        if (!is_self_or_parent(found->d_name))
            PUSH(arena, entries, describe_entry(arena, listing, found));
    closedir(listing);
    if (entries->count > MOST_ENTRIES)
        return FAIL(error, "%s holds more than %d files; split it", folder, MOST_ENTRIES);
    if (entries->count) qsort(entries->items, entries->count, sizeof(Entry), by_name);
    return true;
}

Entries fs_entries(Arena *arena, const char *folder) {
    Entries entries;
    Error unreadable;
    return fs_list(arena, folder, &entries, &unreadable) ? entries : (Entries){0};
}

const Entry *fs_entry_named(Entries entries, const char *name) {
    const Entry key = {.name = name};
    return entries.count ? bsearch(&key, entries.items, entries.count, sizeof key, by_name) : NULL;
}

bool fs_list_tree(Arena *arena, const char *folder, Words *files, Error *error) {
    Words pending = {0};
    words_add(arena, &pending, ".");
    for (size_t next = 0; next < pending.count; next++) {
        const char *below = pending.items[next], *path = path_join(arena, folder, below);
        Entries entries;
        if (str_count(str(below), '/') >= DEEPEST_NESTING / 2 || next > MOST_CASES)
            return FAIL(error, "%s: too many nested folders; is there a loop of links?", folder);
        if (!fs_list(arena, path, &entries, error)) return false;
        for (size_t i = 0; i < entries.count; i++) {
            const Entry *entry = &entries.items[i];
            if (entry->name[0] == '.') continue;
            const char *name = path_join(arena, below, entry->name);
            if (entry->kind == FILE_FOLDER) words_add(arena, &pending, name);
            if (entry->kind == FILE_REGULAR) words_add(arena, files, name);
        }
    }
    return true;
}

bool fs_open(const char *path, int *fd, int64_t *size, Error *error) {
    struct stat status;
    *fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*fd < 0) return FAIL_ERRNO(error, "cannot read %s", path);
    if (fstat(*fd, &status) != 0 || !S_ISREG(status.st_mode)) {
        fs_close(fd);
        return FAIL(error, "cannot read %s: it is not a regular file", path);
    }
    *size = status.st_size;
    return true;
}

static size_t read_at(const void *source, int64_t offset, char *into, size_t size) {
    ssize_t got = pread(*(const int *)source, into, size, offset);
    return got > 0 ? (size_t)got : 0;
}

Stream fs_stream(const int *fd) {
    return (Stream){read_at, fd};
}

Str fs_read_start(const char *path, char *room, size_t size) {
    int fd;
    int64_t whole;
    Error ignored;
    if (!fs_open(path, &fd, &whole, &ignored)) return STR("");
    Str start = {room, read_at(&fd, 0, room, size)};
    close(fd);
    return start;
}

bool fs_starts_with(const char *path, const char *magic) {
    char room[16];
    return str_starts(fs_read_start(path, room, sizeof room), magic);
}

void fs_close(int *fd) {
    if (*fd >= 0) close(*fd);
    *fd = -1;
}

static bool too_large(Arena *arena, const char *name, int64_t most, Error *error) {
    return FAIL(error, "%s is larger than the %s that such a file may be", name,
                size_text(arena, most));
}

static bool read_to_end(Buffer *out, int fd, const char *name, int64_t most, Error *error) {
    for (;;) {
        if (out->size + 1 >= out->capacity) buffer_reserve(out, PIECE);
        ssize_t got = read(fd, out->data + out->size, out->capacity - out->size - 1);
        if (got == 0) return true;
        if (got < 0) return FAIL_ERRNO(error, "cannot read %s", name);
        buffer_resize(out, out->size + (size_t)got);
        if ((int64_t)out->size > most) return too_large(out->arena, name, most, error);
    }
}

bool fs_read_all(Arena *arena, int fd, const char *name, int64_t most, Str *bytes, Error *error) {
    Buffer out = {.arena = arena};
    bool ok = read_to_end(&out, fd, name, most, error);
    *bytes = buffer_str(&out);
    return ok;
}

bool fs_read(Arena *arena, const char *path, int64_t most, Str *bytes, Error *error) {
    int fd;
    int64_t size;
    *bytes = STR("");
    if (!fs_open(path, &fd, &size, error)) return false;
    Buffer out = {.arena = arena};
    if (size <= most) buffer_reserve(&out, (size_t)size + 1);
    bool ok = size <= most ? read_to_end(&out, fd, path, most, error)
                           : too_large(arena, path, most, error);
    close(fd);
    *bytes = buffer_str(&out);
    return ok;
}

Str fs_contents(Arena *arena, const char *path, int64_t most) {
    Str bytes;
    Error unreadable;
    return fs_read(arena, path, most, &bytes, &unreadable) ? bytes : STR("");
}

bool fs_read_text(Arena *arena, const char *path, int64_t most, Str *text, Error *error) {
    if (!fs_read(arena, path, most, text, error)) return false;
    CleanCheck check = {0};
    clean_check_add(&check, *text);
    if (!clean_check_passed(&check)) *text = clean_text(arena, *text);
    return true;
}

bool fs_write_all(int fd, Str bytes) {
    while (bytes.size) {
        ssize_t written = write(fd, bytes.data, bytes.size);
        if (written < 0) return false;
        bytes = str_skip(bytes, (size_t)written);
    }
    return true;
}

bool fs_write_piece(void *fd, Str bytes) {
    return fs_write_all(*(const int *)fd, bytes);
}

/* Closes `fd`, keeping the errno of an earlier failure. */
static bool finish_writing(int fd, bool ok) {
    int reason = errno;
    if (fd >= 0 && close(fd) != 0 && ok) return false;
    errno = reason;
    return ok;
}

bool fs_write(const char *path, Str bytes, Error *error) {
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return finish_writing(fd, fd >= 0 && fs_write_all(fd, bytes)) ||
           FAIL_ERRNO(error, "cannot write %s", path);
}

bool fs_overwrite(const char *path, Str bytes, Error *error) {
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    return finish_writing(fd, fd >= 0 && fs_write_all(fd, bytes) &&
                                  ftruncate(fd, (off_t)bytes.size) == 0) ||
           FAIL_ERRNO(error, "cannot write %s", path);
}

/* A hard link claims a free name atomically. Where there are none, look first. */
static bool claim(const char *draft, const char *path) {
    if (link(draft, path) == 0) return true;
    if (errno == EEXIST) return false;
    errno = EEXIST;
    return fs_kind(path) == FILE_MISSING && rename(draft, path) == 0;
}

static const char *draft_of(Arena *arena, const SavedFile *files, size_t index) {
    return str_format(arena, "%s/.judge-%ld-%zu.tmp", path_folder(arena, files[index].path),
                      (long)getpid(), index);
}

static bool write_draft(const char *draft, Str bytes) {
    unlink(draft);
    int fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return finish_writing(fd, fd >= 0 && fs_write_all(fd, bytes) && fsync(fd) == 0);
}

enum { MOST_DRAFTS = 2 };
static char (*drafts)[PATH_MAX]; /* the last ones, in memory that a later fork shares */

void fs_share_drafts(void) {
    if (drafts) return;
    void *memory = mmap(NULL, MOST_DRAFTS * sizeof *drafts, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory != MAP_FAILED) drafts = memory;
}

void fs_remove_drafts(void) {
    for (size_t i = 0; drafts && i < MOST_DRAFTS; i++) unlink(drafts[i]);
}

bool fs_save_together(Arena *arena, const SavedFile *files, size_t count, bool replace,
                      Error *error) {
    size_t drafted = 0, placed = 0;
    for (size_t i = 0; drafts && i < MIN(count, MOST_DRAFTS); i++)
        snprintf(drafts[i], sizeof *drafts, "%s", draft_of(arena, files, i));
    while (drafted < count && write_draft(draft_of(arena, files, drafted), files[drafted].bytes))
        drafted++;
    for (; drafted == count && placed < count; placed++) {
        const char *draft = draft_of(arena, files, placed), *path = files[placed].path;
        if (replace ? rename(draft, path) != 0 : !claim(draft, path)) break;
    }
    bool ok = placed == count ||
              FAIL_ERRNO(error, "cannot write %s", files[drafted < count ? drafted : placed].path);
    for (size_t i = 0; i < count; i++) {
        unlink(draft_of(arena, files, i));
        if (!ok && !replace && i < placed) unlink(files[i].path);
    }
    return ok;
}

bool fs_save(Arena *arena, const char *path, Str bytes, bool replace, Error *error) {
    return fs_save_together(arena, &(SavedFile){path, bytes}, 1, replace, error);
}

bool fs_make_folder(Arena *arena, const char *path, Error *error) {
    if (fs_kind(path) == FILE_FOLDER) return true;
    const char *parent = path_folder(arena, path);
    if (strlen(parent) < strlen(path) && !fs_make_folder(arena, parent, error)) return false;
    return mkdir(path, 0777) == 0 || (errno == EEXIST && fs_kind(path) == FILE_FOLDER) ||
           FAIL_ERRNO(error, "cannot make the folder %s", path);
}

static bool copy_file(const char *source, const char *target, Error *error) {
    int from;
    int64_t size;
    if (!fs_open(source, &from, &size, error)) return false;
    unlink(target);
    int to = open(target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                  access(source, X_OK) == 0 ? 0777 : 0666);
    char piece[PIECE];
    bool ok = to >= 0;
    for (ssize_t got; ok && (got = read(from, piece, sizeof piece)) != 0;)
        ok = got > 0 && fs_write_all(to, (Str){piece, (size_t)got});
    ok = finish_writing(to, ok) || FAIL_ERRNO(error, "cannot copy %s to %s", source, target);
    close(from);
    return ok;
}

bool fs_copy(Arena *arena, const char *source, const char *target, Error *error) {
    if (fs_kind(source) != FILE_FOLDER) return copy_file(source, target, error);
    Words files = {0};
    if (!fs_list_tree(arena, source, &files, error) || !fs_make_folder(arena, target, error))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        const char *copy = path_join(arena, target, files.items[i]);
        if (!fs_make_folder(arena, path_folder(arena, copy), error) ||
            !copy_file(path_join(arena, source, files.items[i]), copy, error))
            return false;
    }
    return true;
}

static void remove_at(int parent, const char *name);

static void empty_at(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode))
        return;
    fchmodat(parent, name, 0700, 0); /* a program may have locked its own folders */
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *listing = fd >= 0 ? fdopendir(fd) : NULL;
    if (!listing) {
        fs_close(&fd);
        return;
    }
    for (const struct dirent *found; (found = readdir(listing));)
        if (!is_self_or_parent(found->d_name)) remove_at(fd, found->d_name);
    closedir(listing);
}

static void remove_at(int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0) return;
    empty_at(parent, name);
    unlinkat(parent, name, AT_REMOVEDIR);
}

void fs_empty(const char *folder) {
    empty_at(AT_FDCWD, folder);
}

void fs_remove(const char *path) {
    remove_at(AT_FDCWD, path);
}

/* ----------------------------------------------------------------------------------------------
 * Recognises a link that was saved as a file. */

/* Real data is not taken for a link: it would have to lack a line end, and be the relative path of
 * another file of its own kind. */
const char *fs_flat_link_target(Arena *arena, const char *path) {
    enum { LONGEST_TARGET = 255 };
    char text[LONGEST_TARGET + 2] = {0};
    size_t size = fs_read_start(path, text, LONGEST_TARGET + 1).size;
    const char *extension = path_extension(text);
    if (size > LONGEST_TARGET || text[0] == '/' || strcspn(text, "\n") != size || !extension[0] ||
        strcmp(extension, path_extension(path)) != 0 || strcmp(text, path_name(path)) == 0)
        return NULL;
    const char *target = path_join(arena, path_folder(arena, path), str_copy(arena, str(text)));
    return fs_kind(target) == FILE_REGULAR ? target : NULL;
}
