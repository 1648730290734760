/* Files and folders. Every error names the path. */
#ifndef JUDGE_OS_FS_H
#define JUDGE_OS_FS_H

#include "base/error.h"
#include "base/hash.h"
#include "base/scanner.h"

/* What a path leads to, after symbolic links. */
typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    const char *name;
    FileKind kind; /* FILE_MISSING for a broken link */
    bool link;
} Entry;

typedef LIST(Entry) Entries;

FileKind fs_kind(const char *path);
/* The path of `name` in `folder`; NULL if it is missing. */
const char *fs_find_in(Arena *arena, const char *folder, const char *name);
bool fs_is_executable(const char *path);
bool fs_starts_with(const char *path, const char *magic); /* of at most 16 bytes */
int64_t fs_size(const char *path);                        /* -1 if it is missing */
/* Adds what changes whenever the file does, without reading it. */
void fs_stamp(Hash *hash, const char *path);

/* Absolute, with links resolved; NULL if it is missing. */
const char *fs_real_path(Arena *arena, const char *path);
/* Absolute, with links left as they are. */
const char *fs_absolute(Arena *arena, const char *path);
/* Where PATH leads for `command`, as an absolute path, or NULL. */
const char *fs_find_command(Arena *arena, const char *command);

/* Everything in a folder but "." and "..", in strcmp order. */
bool fs_list(Arena *arena, const char *folder, Entries *entries, Error *error);
/* The same, where a folder that cannot be read has none. */
Entries fs_entries(Arena *arena, const char *folder);
const Entry *fs_entry_named(Entries entries, const char *name); /* or NULL */
/* The visible regular files below `folder`, at any depth, relative to it. */
bool fs_list_tree(Arena *arena, const char *folder, Words *files, Error *error);

/* Opens a regular file to read. Anything else, such as a FIFO, is refused without blocking. */
bool fs_open(const char *path, int *fd, int64_t *size, Error *error);
/* `*fd` must outlive the stream. */
Stream fs_stream(const int *fd);
/* Closes `*fd` unless it is -1, and makes it -1. */
void fs_close(int *fd);

/* A whole regular file of at most `most` bytes. The result is also a C string. */
bool fs_read(Arena *arena, const char *path, int64_t most, Str *bytes, Error *error);
/* The same, cleaned as base/clean.h describes. */
bool fs_read_text(Arena *arena, const char *path, int64_t most, Str *text, Error *error);
/* What fs_read gives, where a file that cannot be read is empty. */
Str fs_contents(Arena *arena, const char *path, int64_t most);
/* As much of a regular file as fits in `room`; empty if it cannot be read. */
Str fs_read_start(const char *path, char *room, size_t size);
/* Everything up to the end of any descriptor, such as a pipe. */
bool fs_read_all(Arena *arena, int fd, const char *name, int64_t most, Str *bytes, Error *error);

/* Returns false with errno set. */
bool fs_write_all(int fd, Str bytes);
bool fs_write_piece(void *fd, Str bytes); /* the same, to pass as a writer */
/* Writes a file of our own, in place. */
bool fs_write(const char *path, Str bytes, Error *error);
/* The same, for a file that is written again and again. Some file systems wait for the disk when a
 * file is emptied first. */
bool fs_overwrite(const char *path, Str bytes, Error *error);
/* Writes a user's file: it appears whole or not at all. Unless `replace`, it must be new. */
bool fs_save(Arena *arena, const char *path, Str bytes, bool replace, Error *error);

/* The same for files that belong together: none appears until all have been written. */
typedef struct {
    const char *path;
    Str bytes;
} SavedFile;
bool fs_save_together(Arena *arena, const SavedFile *files, size_t count, bool replace,
                      Error *error);

/* A process forked after the first can remove what a save left when its parent was killed. */
void fs_share_drafts(void);
void fs_remove_drafts(void);

/* Makes the folder and its missing parents. */
bool fs_make_folder(Arena *arena, const char *path, Error *error);
/* Copies a file, or the visible files of a folder, to `target`. Copies are writable. */
bool fs_copy(Arena *arena, const char *source, const char *target, Error *error);
/* Removes a file or a whole folder, as far as it can. It follows no link. */
void fs_remove(const char *path);
/* The same for all that a folder holds. */
void fs_empty(const char *folder);

/* Zip files, and Git where it cannot make links, turn a link into a file that holds only the path
 * of its target. This gives the file that it leads to, or NULL if `path` is no such link. */
const char *fs_flat_link_target(Arena *arena, const char *path);

#endif
