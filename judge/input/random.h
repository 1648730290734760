/* Random numbers that are the same on every machine. */
#ifndef JUDGE_INPUT_RANDOM_H
#define JUDGE_INPUT_RANDOM_H

#include "input/numbers.h"
#include "input/range.h"

/* Any state is a seed. C leaves open the order of a call's arguments and of an operator's
 * operands, so draw at most one number in each expression. */
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return key_mix(random->state, 0);
}

/* The range must not be empty. */
static inline int64_t random_in(Random *random, Range range) {
    uint64_t width = (uint64_t)range.high - (uint64_t)range.low, offset = random_next(random);
    if (width < UINT32_MAX)
        offset = (offset >> 32) * (width + 1) >> 32; /* faster than a division */
    else if (width < UINT64_MAX)
        offset %= width + 1;
    return (int64_t)((uint64_t)range.low + offset);
}

static inline size_t random_below(Random *random, size_t count) {
    return (size_t)random_in(random, (Range){0, (int64_t)count - 1});
}

/* Each number of digits is about as likely. It counts from the value that is nearest to 0. */
static inline int64_t random_in_scale(Random *random, Range range) {
    int64_t start = range_clamp(range, 0);
    int64_t widest = range_reach(range, start);
    int64_t bits = random_in(random, (Range){1, 64 - __builtin_clzll((uint64_t)widest | 1)});
    int64_t reach = UNBOUNDED >> (63 - bits);
    return random_in(random, range_common(range, (Range){bounded_subtract(start, reach),
                                                         bounded_add(start, reach)}));
}

static inline bool random_chance(Random *random, int percent) {
    return random_in(random, (Range){0, 99}) < percent;
}

static inline bool random_coin(Random *random) {
    return random_chance(random, 50);
}

static inline void random_shuffle(Random *random, int64_t *values, size_t count) {
    for (size_t i = 1; i < count; i++) {
        size_t other = random_below(random, i + 1);
        int64_t value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}

#endif
