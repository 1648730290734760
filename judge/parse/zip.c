/* Reads the directory of a zip file. The offsets are those of PKWARE's APPNOTE.TXT, 4.3.12 on. */
#include "parse/zip.h"

#include <string.h>

#include "base/bounds.h"

enum {
    END_SIZE = 22,
    LONGEST_COMMENT = 0xFFFF,
    LOCATOR_SIZE = 20,
    LONG_END_SIZE = 56,
    HEADER_SIZE = 46,
    ZIP64_FIELD = 1,
    FLAG_ENCRYPTED = 1,
    MADE_ON_UNIX = 3,
    UNIX_KIND_BITS = 0170000,
    UNIX_LINK = 0120000,
    UNIX_EXECUTABLE = 0100,
};
#define SEE_ZIP64_FIELD UINT32_MAX

static bool damaged(Error *error) {
    return FAIL(error, "it is damaged, or is not a zip file; download it again");
}

/* Empty, unless the file has all of these bytes. */
static Str read_at(Arena *arena, Stream file, uint64_t offset, size_t size) {
    char *room = NEW(arena, char, size + 1);
    bool is_whole =
        offset <= INT64_MAX / 2 && file.read(file.source, (int64_t)offset, room, size) == size;
    return (Str){room, is_whole ? size : 0};
}

/* The last record of the file says where the directory is. A large file has a longer one too. */
static bool find_directory(Arena *arena, Stream file, uint64_t size, uint64_t *offset,
                           uint64_t *count) {
    size_t tail_size = (size_t)MIN(size, LOCATOR_SIZE + END_SIZE + LONGEST_COMMENT);
    Str tail = read_at(arena, file, size - tail_size, tail_size);
    if (tail.size < END_SIZE) return false;
    size_t end = tail_size - END_SIZE;
    for (; !str_starts(str_skip(tail, end), "PK\5\6"); end--)
        if (end == 0) return false;
    *count = str_number_at(tail, end + 10, 2);
    *offset = str_number_at(tail, end + 16, 4);
    if (end < LOCATOR_SIZE || !str_starts(str_skip(tail, end - LOCATOR_SIZE), "PK\6\7"))
        return true;
    Str long_end =
        read_at(arena, file, str_number_at(tail, end - LOCATOR_SIZE + 8, 8), LONG_END_SIZE);
    *count = str_number_at(long_end, 32, 8);
    *offset = str_number_at(long_end, 48, 8);
    return long_end.size > 0;
}

static Str zip64_field(Str fields) {
    while (fields.size >= 4) {
        size_t size = (size_t)str_number_at(fields, 2, 2);
        if (str_number_at(fields, 0, 2) == ZIP64_FIELD) return str_slice(fields, 4, 4 + size);
        fields = str_skip(fields, 4 + size);
    }
    return STR("");
}

/* A number that does not fit in the header is the next one in the zip64 field. */
static uint64_t take_number(Str header, size_t at, Str *zip64) {
    uint64_t value = str_number_at(header, at, 4);
    if (value != SEE_ZIP64_FIELD) return value;
    value = str_number_at(*zip64, 0, 8);
    *zip64 = str_skip(*zip64, 8);
    return value;
}

/* Some Windows programs write backslashes. */
static bool take_name(Arena *arena, Str stored, const char **name, Error *error) {
    if (stored.size == 0 || str_count(stored, '\0')) return damaged(error);
    *name = str_replace(arena, stored, "\\", "/");
    bool outside = **name == '/' || strstr(str_format(arena, "/%s/", *name), "/../");
    if (outside) return FAIL(error, "its entry %s leads outside its folder", *name);
    return str_count(str(*name), '/') <= DEEPEST_NESTING ||
           FAIL(error, "its folders are nested more than %d deep", DEEPEST_NESTING);
}

static bool read_entry(Arena *arena, Stream file, uint64_t *offset, ZipEntry *entry, Error *error) {
    Str header = read_at(arena, file, *offset, HEADER_SIZE);
    if (!str_starts(header, "PK\1\2")) return damaged(error);
    size_t name_size = (size_t)str_number_at(header, 28, 2),
           fields_size = (size_t)str_number_at(header, 30, 2);
    Str rest = read_at(arena, file, *offset + HEADER_SIZE, name_size + fields_size);
    if (!take_name(arena, str_slice(rest, 0, name_size), &entry->name, error)) return false;
    *offset += HEADER_SIZE + rest.size + str_number_at(header, 32, 2);
    if (str_number_at(header, 8, 2) & FLAG_ENCRYPTED)
        return FAIL(error, "it needs a password; unpack it yourself, and name the folder");

    Str zip64 = zip64_field(str_skip(rest, name_size));
    uint64_t size = take_number(header, 24, &zip64);
    take_number(header, 20, &zip64); /* the packed size comes between the two */
    uint64_t start = take_number(header, 42, &zip64);
    uint64_t mode = str_number_at(header, 5, 1) == MADE_ON_UNIX ? str_number_at(header, 40, 2) : 0;
    entry->size = (int64_t)MIN(size, (uint64_t)LARGEST_ARCHIVE + 1);
    entry->offset = (int64_t)MIN(start, (uint64_t)INT64_MAX);
    entry->executable = (mode & UNIX_EXECUTABLE) != 0;
    entry->kind = str_ends(str(entry->name), "/")        ? ZIP_FOLDER
                  : (mode & UNIX_KIND_BITS) == UNIX_LINK ? ZIP_LINK
                                                         : ZIP_FILE;
    return true;
}

bool zip_read_directory(Arena *arena, Stream file, int64_t size, ZipEntries *entries,
                        Error *error) {
    uint64_t offset, count;
    int64_t total = 0;
    *entries = (ZipEntries){0};
    if (!find_directory(arena, file, (uint64_t)size, &offset, &count)) return damaged(error);
    if (count > MOST_ARCHIVE_ENTRIES)
        return FAIL(error, "it has more than %d entries; unpack it yourself, and name the folder",
                    MOST_ARCHIVE_ENTRIES);
    while (entries->count < count) {
        ZipEntry entry;
        if (!read_entry(arena, file, &offset, &entry, error)) return false;
        total += entry.size;
        if (total > LARGEST_ARCHIVE)
            return FAIL(error, "it holds more than %s; unpack it yourself, and name the folder",
                        size_text(arena, LARGEST_ARCHIVE));
        PUSH(arena, entries, entry);
    }
    return true;
}
