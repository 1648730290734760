/* Reads from an executable how much static memory it declares. */
#include "compile/elf.h"

enum { TABLE_OFFSET_AT = 32, ENTRY_SIZE_AT = 54, ENTRY_COUNT_AT = 56 };
enum { TYPE_AT = 0, FLAGS_AT = 4, MEMORY_SIZE_AT = 40 };
enum { LOADED = 1, WRITABLE = 2, MOST_SEGMENTS = 64 };

int64_t elf_static_bytes(Str start) {
    if (!str_starts(start, "\177ELF\2\1")) return 0;
    Str table = str_skip(start, (size_t)str_number_at(start, TABLE_OFFSET_AT, 4));
    size_t entry_size = (size_t)str_number_at(start, ENTRY_SIZE_AT, 2);
    uint64_t total = 0, count = MIN(str_number_at(start, ENTRY_COUNT_AT, 2), MOST_SEGMENTS);
    for (; count > 0; count--, table = str_skip(table, entry_size))
        if (str_number_at(table, TYPE_AT, 4) == LOADED &&
            (str_number_at(table, FLAGS_AT, 4) & WRITABLE))
            total += str_number_at(table, MEMORY_SIZE_AT, 6); /* six bytes cannot overflow it */
    return (int64_t)total;
}
