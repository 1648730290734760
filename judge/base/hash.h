/* A 128-bit fingerprint for cache keys and duplicates. It resists accidents, not attackers. */
#ifndef JUDGE_BASE_HASH_H
#define JUDGE_BASE_HASH_H

#include "base/words.h"

/* A zeroed Hash is ready. */
typedef struct {
    uint64_t low, high;
} Hash;

/* Each addition also records its length, so ("ab", "c") and ("a", "bc") differ. */
void hash_add(Hash *hash, Str bytes);
void hash_add_number(Hash *hash, uint64_t number);
void hash_add_words(Hash *hash, Words words);

Hash hash_of(Str bytes);
bool hash_equal(Hash a, Hash b);
/* 32 hexadecimal digits. */
const char *hash_text(Arena *arena, Hash hash);

#endif
