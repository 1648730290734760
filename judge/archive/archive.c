/* Lets a zip file stand for a folder, by unpacking it into the cache. */
#include "archive/archive.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "compare/excerpt.h"
#include "compile/cache.h"
#include "os/fs.h"
#include "os/pool.h"
#include "os/process.h"
#include "parse/zip.h"
#include "problem/load.h"

/* ----------------------------------------------------------------------------------------------
 * Unpacks a zip file into a folder, with the system's unzip or bsdtar.
 *
 * The tool only inflates. It may write no file, and prints all entries as one stream. We have read
 * the zip file's directory, so we cut that stream into files ourselves. So no entry can choose its
 * own place, or be larger than the directory says. Links are made last, so that nothing is written
 * through one. */

/* Inflating LARGEST_ARCHIVE takes about a minute. */
#define INFLATER_CPU (600 * SECOND)

enum { UNZIP_UNKNOWN_METHOD = 81 };

typedef struct {
    const char *command, *options;
    bool in_file_order; /* and not in the order of the directory */
    int warning_status; /* it has read everything, and only warns; or 0 */
} Inflater;

static const Inflater inflaters[] = {{"unzip", "-p", false, 1}, {"bsdtar", "-xOf", true, 0}};

typedef struct {
    Arena *arena;
    const char *folder;
    ZipEntries entries;
    size_t next;  /* the first entry that has not been started */
    int64_t left; /* bytes that the open file still needs */
    int fd;
    Error *error; /* empty until something fails */
} ZipSplitter;

static bool start_entry(ZipSplitter *cutter) {
    const ZipEntry *entry = &cutter->entries.items[cutter->next++];
    const char *path = path_join(cutter->arena, cutter->folder, entry->name);
    fs_close(&cutter->fd);
    if (entry->kind == ZIP_FOLDER) return fs_make_folder(cutter->arena, path, cutter->error);
    if (!fs_make_folder(cutter->arena, path_folder(cutter->arena, path), cutter->error))
        return false;
    cutter->left = entry->size;
    cutter->fd =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, entry->executable ? 0755 : 0644);
    return cutter->fd >= 0 || FAIL_ERRNO(cutter->error, "cannot make its entry %s", entry->name);
}

/* Moves on to the next file that needs bytes, if there is one. */
static bool advance(ZipSplitter *cutter) {
    while (cutter->left == 0 && cutter->next < cutter->entries.count)
        if (!start_entry(cutter)) return false;
    return true;
}

static bool wrong_sizes(Error *error) {
    return FAIL(error, "its entries do not have the sizes that it states");
}

static bool take_piece(void *context, Str piece) {
    ZipSplitter *cutter = context;
    if (cutter->error->message[0]) return false;
    while (piece.size) {
        if (cutter->left == 0) return wrong_sizes(cutter->error);
        size_t size = (size_t)MIN((int64_t)piece.size, cutter->left);
        if (!fs_write_all(cutter->fd, str_slice(piece, 0, size)))
            return FAIL_ERRNO(cutter->error, "cannot write in %s", cutter->folder);
        cutter->left -= (int64_t)size;
        piece = str_skip(piece, size);
        if (!advance(cutter)) return false;
    }
    return true;
}

static int by_offset(const void *a, const void *b) {
    const ZipEntry *x = a, *y = b;
    return x->offset < y->offset ? -1 : x->offset > y->offset;
}

/* bsdtar prints nothing for a link. */
static bool fit_to_file_order(ZipEntries entries, Error *error) {
    qsort(entries.items, entries.count, sizeof *entries.items, by_offset);
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i].kind == ZIP_LINK)
            return FAIL(error, "it holds links, such as %s; install unzip to read those",
                        entries.items[i].name);
    return true;
}

static bool inflate(Worker *worker, const Inflater *inflater, const char *zip, bool sandboxed,
                    ZipSplitter *cutter) {
    Arena *arena = worker->arena;
    Launch launch = {.command = WORDS(fs_find_command(arena, inflater->command), inflater->options,
                                      "archive.zip"),
                     .environment = WORDS("LC_ALL=C.UTF-8"),
                     .folder = worker->folder,
                     .input = -1,
                     .output = {take_piece, cutter},
                     .access = {.confined = sandboxed, .reads_anywhere = true},
                     .limits = {INFLATER_CPU, GIB, LARGEST_ARCHIVE},
                     .stack_bytes = 8 * MIB};
    /* unzip takes wildcards in a file's name, so the tool gets a link with a plain name. */
    const char *plain = path_join(arena, worker->folder, "archive.zip");
    if (symlink(fs_absolute(arena, zip), plain) != 0 && errno != EEXIST)
        return FAIL_ERRNO(cutter->error, "cannot make %s", plain);

    RunResult run;
    Error not_run;
    if (!process_run(arena, &launch, &run, &not_run)) {
        if (!cutter->error->message[0]) *cutter->error = not_run;
        return false;
    }
    if (run.status == inflater->warning_status) run.status = 0;
    if (run.status == UNZIP_UNKNOWN_METHOD)
        return FAIL(cutter->error,
                    "unzip does not know how it is packed; install bsdtar, or unpack it yourself");
    if (verdict_decide(&run, &launch.limits) != VERDICT_ACCEPTED)
        return FAIL(cutter->error, "%s cannot read it\n%s", inflater->command,
                    excerpt_first_lines(arena, str_trim(run.errors), 3));
    return cutter->left == 0 || wrong_sizes(cutter->error);
}

/* Each knows ways of packing that the other does not, so the second is tried if the first fails. */
static bool write_entries(Worker *worker, const char *zip, bool sandboxed, const char *folder,
                          ZipEntries entries, Error *error) {
    Error failures[COUNT(inflaters)] = {0}, *failure = failures;
    for (size_t i = 0; i < COUNT(inflaters) && failures[0].code != ERROR_DISK_FULL; i++) {
        if (!fs_find_command(worker->arena, inflaters[i].command)) continue;
        ZipSplitter cutter = {worker->arena, folder, entries, .fd = -1, .error = failure++};
        fs_empty(folder);
        bool done = (!inflaters[i].in_file_order || fit_to_file_order(entries, cutter.error)) &&
                    advance(&cutter) && inflate(worker, &inflaters[i], zip, sandboxed, &cutter);
        fs_close(&cutter.fd);
        if (done) return true;
    }
    *error = failures[0];
    if (failure > failures) return false;
    return FAIL(error, "neither unzip nor bsdtar is installed; install one of them, or unpack the "
                       "file yourself and name the folder");
}

/* A link's entry has been written as a file that holds its target. */
static bool make_links(Arena *arena, const char *folder, ZipEntries entries, Error *error) {
    Words links = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = path_join(arena, folder, entries.items[i].name);
        Str target;
        if (entries.items[i].kind != ZIP_LINK) continue;
        if (!fs_read(arena, path, PATH_MAX, &target, error)) return false;
        if (unlink(path) != 0 || symlink(target.data, path) != 0)
            return FAIL_ERRNO(error, "cannot make the link %s", path);
        words_add(arena, &links, path);
    }
    const char *root = fs_real_path(arena, folder);
    for (size_t i = 0; i < links.count; i++) {
        const char *real = fs_real_path(arena, links.items[i]);
        if (!real)
            unlink(links.items[i]); /* later, it might lead to something outside */
        else if (!path_below(root, real))
            return FAIL(error, "its link %s leads outside its folder",
                        path_below(folder, links.items[i]));
    }
    return true;
}

/* `folder` is made, and nothing is written outside it. The error does not name the zip file. */
static bool unpack_zip(Worker *worker, const char *zip, const char *folder, bool sandboxed,
                       Error *error) {
    ZipEntries entries;
    int fd;
    int64_t size;
    if (!fs_open(zip, &fd, &size, error)) return false;
    bool ok = zip_read_directory(worker->arena, fs_stream(&fd), size, &entries, error);
    fs_close(&fd);
    if (ok && entries.count == 0) return FAIL(error, "it is empty");
    return ok && fs_make_folder(worker->arena, folder, error) &&
           write_entries(worker, zip, sandboxed, folder, entries, error) &&
           make_links(worker->arena, folder, entries, error);
}

/* ----------------------------------------------------------------------------------------------
 * Keeps the unpacked folder in the cache. */

typedef struct {
    const Session *session;
    const char *zip, *name, *entry;
} Unpacking;

const char *archive_of_path(Arena *arena, const char *path) {
    while (fs_kind(path) == FILE_MISSING && strchr(path, '/')) path = path_folder(arena, path);
    if (fs_kind(path) != FILE_REGULAR) return NULL;
    bool named_zip = str_equal_folded(str(path_extension(path)), STR("zip"));
    return named_zip || fs_starts_with(path, "PK\3\4") ? path : NULL;
}

static bool fill_entry(Worker *worker, void *job, Error *error) {
    const Unpacking *unpacking = job;
    const Session *session = unpacking->session;
    const char *draft;
    if (!cache_draft(worker->arena, session->cache, &draft, error)) return false;
    const char *folder = path_join(worker->arena, draft, unpacking->name);
    if (!unpack_zip(worker, unpacking->zip, folder, session->sandboxed, error)) {
        error_prefix(error, "cannot unpack %s: ", unpacking->zip);
        fs_remove(draft);
        return false;
    }
    /* macOS adds a second, unreadable file there for every file. */
    fs_remove(path_join(worker->arena, folder, "__MACOSX"));
    return cache_publish(draft, unpacking->entry, error);
}

static bool unpack_once(const Session *session, const char *zip, const char **folder,
                        Error *error) {
    Arena *arena = session->arena;
    const char *stem = path_stem(arena, zip);
    Unpacking unpacking = {.session = session, .zip = zip, .name = *stem ? stem : "archive"};
    Hash key = hash_of(str(fs_absolute(arena, zip)));
    fs_stamp(&key, zip);
    bool cached = cache_find(arena, session->cache, key, &unpacking.entry);
    *folder = path_join(arena, unpacking.entry, unpacking.name);
    if (cached && fs_kind(*folder) == FILE_FOLDER) return true;
    if (cached) fs_remove(unpacking.entry);
    session->progress("unpacking", 0, 0);
    if (!pool_run_one(arena, fill_entry, NULL, &unpacking, error)) return false;
    cache_trim(session->cache);
    return true;
}

/* The only visible entry of `folder`, if that is a real folder; else NULL. */
static const char *only_subfolder(Arena *arena, const char *folder) {
    const char *only = NULL;
    Entries entries = fs_entries(arena, folder); /* whoever reads it will report a failure */
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (entry->name[0] == '.') continue;
        if (only || entry->kind != FILE_FOLDER || entry->link) return NULL;
        only = path_join(arena, folder, entry->name);
    }
    return only;
}

static void note_inner_zips(const Session *session, const char *zip, const char *folder) {
    Arena *arena = session->arena;
    Words files = {0}, inner = {0};
    fs_list_tree(arena, folder, &files, &(Error){0});
    for (size_t i = 0; i < files.count; i++)
        if (str_equal_folded(str(path_extension(files.items[i])), STR("zip")) &&
            !str_contains(str(files.items[i]), "attachments/"))
            words_add(arena, &inner, files.items[i]);
    if (inner.count)
        words_add_new(
            arena, session->notes,
            str_format(arena,
                       "ignored: %s inside %s; unpack the outer file, and name the inner one",
                       words_join_some(arena, inner), zip));
}

bool archive_open(const Session *session, const char *path, const char **folder, Error *error) {
    Arena *arena = session->arena;
    const char *zip = archive_of_path(arena, path), *inside = path + strlen(zip), *level;
    if (!unpack_once(session, zip, &level, error)) return false;
    note_inner_zips(session, zip, level);
    inside += strspn(inside, "/");
    for (; level; level = problem_is_marked(arena, level) ? NULL : only_subfolder(arena, level)) {
        *folder = *inside ? path_join(arena, level, inside) : level;
        if (*inside && fs_kind(*folder) == FILE_FOLDER) return true;
    }
    return !*inside || FAIL(error, "%s holds no folder %s", zip, inside);
}
