/* A 128-bit fingerprint for cache keys and duplicates. It resists accidents, not attackers. */
#include "base/hash.h"

#include <inttypes.h>
#include <string.h>

/* A bijection in which every input bit reaches every output bit. */
static uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

void hash_add_number(Hash *hash, uint64_t number) {
    uint64_t low = scramble(hash->low + number + 0x9e3779b97f4a7c15U);
    hash->low = scramble(hash->high ^ number) + low;
    hash->high = low;
}

void hash_add(Hash *hash, Str bytes) {
    hash_add_number(hash, bytes.size);
    for (size_t at = 0; at < bytes.size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        if (bytes.size - at >= sizeof word)
            memcpy(&word, bytes.data + at, sizeof word);
        else
            memcpy(&word, bytes.data + at, bytes.size - at);
        hash_add_number(hash, word);
    }
}

void hash_add_words(Hash *hash, Words words) {
    hash_add_number(hash, words.count);
    for (size_t i = 0; i < words.count; i++) hash_add(hash, str(words.items[i]));
}

Hash hash_of(Str bytes) {
    Hash hash = {0};
    hash_add(&hash, bytes);
    return hash;
}

bool hash_equal(Hash a, Hash b) {
    return a.low == b.low && a.high == b.high;
}

const char *hash_text(Arena *arena, Hash hash) {
    return str_format(arena, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
}
