/* Whole numbers: sorted lists, sets of fingerprints, and primes. */
#ifndef JUDGE_INPUT_NUMBERS_H
#define JUDGE_INPUT_NUMBERS_H

#include "base/str.h"

typedef LIST(int64_t) Numbers;

bool number_is_prime(int64_t number);

void numbers_sort(int64_t *values, size_t count);
/* Each of the values once, ascending. */
Numbers numbers_sorted_distinct(Arena *arena, const int64_t *values, size_t count);
/* How many of the sorted numbers are less than `value`. */
size_t numbers_rank(Numbers sorted, int64_t value);

typedef LIST(size_t) Indexes;

/* ---- A set of 64-bit keys, such as fingerprints of the values seen so far. */

/* Start one as `{.arena = arena}`. */
typedef struct {
    Arena *arena;
    uint64_t *slots;
    size_t *values; /* beside the slots, once key_set_put has been called */
    size_t count, capacity;
} KeySet;

/* Returns false if the key was there. */
bool key_set_add(KeySet *set, uint64_t key);
bool key_set_has(const KeySet *set, uint64_t key);
/* For a set where each key has a value. A key keeps its first one; a missing key has NOT_FOUND. */
void key_set_put(KeySet *set, uint64_t key, size_t value);
size_t key_set_get(const KeySet *set, uint64_t key);

/* A fingerprint of `key` followed by `value`. For one key, no two values give the same. */
static inline uint64_t key_mix(uint64_t key, uint64_t value) {
    /* The finaliser of SplitMix64, by Steele, Lea and Flood. */
    uint64_t mixed = (key ^ value) + UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

uint64_t key_mix_text(uint64_t key, Str text);

#endif
