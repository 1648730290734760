/* Keeps built programs and generated inputs by the hash of what they were made from.
 * An entry is a folder that is filled elsewhere and renamed into place, so it is whole or absent,
 * and any number of judges can share the cache without locks. */
#ifndef JUDGE_COMPILE_CACHE_H
#define JUDGE_COMPILE_CACHE_H

#include "base/error.h"
#include "base/hash.h"

/* Finds or makes the cache's folder. If it cannot be written to, a temporary one serves, with a
 * note. */
bool cache_open(Arena *arena, const char **cache, Words *notes, Error *error);

/* Sets `*entry` to the entry's folder, and returns whether it exists. */
bool cache_find(Arena *arena, const char *cache, Hash key, const char **entry);

/* Makes a draft to fill. The caller ends it with cache_publish or fs_remove. */
bool cache_draft(Arena *arena, const char *cache, const char **draft, Error *error);
/* A file whose date is when the draft was made. */
const char *cache_draft_mark(Arena *arena, const char *draft);
bool cache_publish(const char *draft, const char *entry, Error *error);

/* Publishes a draft that holds one file. If the entry exists, that file replaces the old one. */
bool cache_publish_file(Arena *arena, const char *draft, const char *name, const char *entry,
                        Error *error);
/* The same, for a text. */
bool cache_keep_file(Arena *arena, const char *cache, Hash key, const char *name, Str text,
                     const char **entry, Error *error);

/* Removes this user's least recently used entries beyond the size limit, and abandoned drafts, and
 * nothing else. A link from a draft's name to an entry lasts as long as the entry. */
void cache_trim(const char *cache);

#endif
