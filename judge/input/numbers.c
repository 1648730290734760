/* Whole numbers: sorted lists, sets of fingerprints, and primes. */
#include "input/numbers.h"

#include <stdlib.h>

/* ---- Sorting and binary search for whole numbers. */

static int compare(const void *a, const void *b) {
    int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

void numbers_sort(int64_t *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
}

Numbers numbers_sorted_distinct(Arena *arena, const int64_t *values, size_t count) {
    Numbers sorted = {.items = NEW(arena, int64_t, count), .capacity = count};
    for (size_t i = 0; i < count; i++) sorted.items[i] = values[i];
    numbers_sort(sorted.items, count);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || sorted.items[i] != sorted.items[sorted.count - 1])
            sorted.items[sorted.count++] = sorted.items[i];
    return sorted;
}

size_t numbers_rank(Numbers sorted, int64_t value) {
    size_t low = 0, high = sorted.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (sorted.items[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* ---- Open addressing with linear probing. The keys are fingerprints, so they need no mixing. */

enum { FIRST_CAPACITY = 16 };

static void grow(KeySet *set) {
    KeySet larger = {.arena = set->arena, .capacity = MAX(set->capacity * 4, FIRST_CAPACITY)};
    larger.slots = NEW(set->arena, uint64_t, larger.capacity);
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i] && set->values) key_set_put(&larger, set->slots[i], set->values[i]);
        if (set->slots[i] && !set->values) key_set_add(&larger, set->slots[i]);
    }
    *set = larger;
}

/* The slot that has the key, or the free one where it belongs. */
static uint64_t *slot_of(const KeySet *set, uint64_t key) {
    size_t at = (size_t)key & (set->capacity - 1);
    while (set->slots[at] && set->slots[at] != key) at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

bool key_set_add(KeySet *set, uint64_t key) {
    if (set->count * 3 >= set->capacity * 2) grow(set);
    key = MAX(key, 1); /* 0 marks a free slot */
    uint64_t *slot = slot_of(set, key);
    if (*slot) return false;
    *slot = key;
    set->count++;
    return true;
}

bool key_set_has(const KeySet *set, uint64_t key) {
    return set->count && *slot_of(set, MAX(key, 1));
}

void key_set_put(KeySet *set, uint64_t key, size_t value) {
    if (!key_set_add(set, key)) return;
    if (!set->values) set->values = NEW(set->arena, size_t, set->capacity);
    set->values[slot_of(set, MAX(key, 1)) - set->slots] = value;
}

size_t key_set_get(const KeySet *set, uint64_t key) {
    return key_set_has(set, key) ? set->values[slot_of(set, MAX(key, 1)) - set->slots] : NOT_FOUND;
}

uint64_t key_mix_text(uint64_t key, Str text) {
    for (size_t i = 0; i < text.size; i++) key = key_mix(key, (unsigned char)text.data[i]);
    return key_mix(key, text.size);
}

/* ---- Primes. */

static uint64_t multiply_modulo(uint64_t a, uint64_t b, uint64_t modulus) {
    if (modulus <= UINT32_MAX) return a * b % modulus;
#ifdef __SIZEOF_INT128__
    return (uint64_t)((__uint128_t)a * b % modulus);
#else
    uint64_t product = 0;
    for (; b; b /= 2) {
        if (b % 2) product = (product + a) % modulus;
        a = a * 2 % modulus;
    }
    return product;
#endif
}

/* Miller and Rabin's test, which with these bases is exact for 64 bits. */
bool number_is_prime(int64_t number) {
    static const uint64_t BASES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    if (number < 2) return false;
    uint64_t n = (uint64_t)number, odd = n - 1;
    for (size_t i = 0; i < COUNT(BASES); i++)
        if (n % BASES[i] == 0) return n == BASES[i];
    while (odd % 2 == 0) odd /= 2;
    for (size_t i = 0; i < COUNT(BASES); i++) {
        uint64_t power = 1, square = BASES[i], exponent = odd;
        for (uint64_t rest = odd; rest; rest /= 2) {
            if (rest % 2) power = multiply_modulo(power, square, n);
            square = multiply_modulo(square, square, n);
        }
        if (power == 1) continue;
        for (; exponent < n - 1 && power != n - 1; exponent *= 2)
            power = multiply_modulo(power, power, n);
        if (exponent == n - 1) return false;
    }
    return true;
}
