/* The unit-test harness: TEST defines a test, and a failed CHECK reports and carries on. */
#ifndef JUDGE_TESTS_CHECK_H
#define JUDGE_TESTS_CHECK_H

#include "base/str.h"

/* The body gets `arena`, which is freed when it ends. */
#define TEST(name)                                                                                 \
    static void name(Arena *arena);                                                                \
    __attribute__((constructor)) static void register_##name(void) {                               \
        check_register(#name, name);                                                               \
    }                                                                                              \
    static void name(__attribute__((unused)) Arena *arena)

/* Each returns whether it held. CHECK_THAT takes a printf message, such as a row or a seed. */
#define CHECK(condition) CHECK_THAT(condition, "%s", #condition)
#define CHECK_THAT(condition, ...)                                                                 \
    check_held((condition) || (check_fail(__FILE__, __LINE__, __VA_ARGS__), false))
#define CHECK_TEXT(actual, expected) check_text(__FILE__, __LINE__, actual, expected, true)
#define CHECK_CONTAINS(actual, part) check_text(__FILE__, __LINE__, actual, part, false)

static inline bool check_held(bool held) {
    return held;
}

void check_register(const char *name, void (*test)(Arena *));
PRINTF_LIKE(3, 4) void check_fail(const char *file, int line, const char *format, ...);
bool check_text(const char *file, int line, const char *actual, const char *expected, bool whole);

/* Compares with judge/tests/golden/NAME. With UPDATE_GOLDEN=1 it writes that file instead. */
void check_golden(Arena *arena, const char *name, Str actual);

/* A number below `bound` that is the same on every machine. `*state` starts as a seed. */
size_t check_random(uint64_t *state, size_t bound);

#endif
