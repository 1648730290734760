/* Runs the unit tests, or those whose name holds the argument, and prints a line for each. */
#include "tests/unit/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/limits.h"
#include "os/fs.h"

static struct {
    const char *name;
    void (*run)(Arena *);
} tests[1024];
static size_t test_count, failures;

void check_register(const char *name, void (*test)(Arena *)) {
    if (test_count == COUNT(tests)) abort();
    tests[test_count].name = name;
    tests[test_count++].run = test;
}

void check_fail(const char *file, int line, const char *format, ...) {
    if (++failures > 10) return;
    va_list values;
    va_start(values, format);
    printf("    %s:%d: ", file, line);
    vprintf(format, values);
    putchar('\n');
    va_end(values);
}

bool check_text(const char *file, int line, const char *actual, const char *expected, bool whole) {
    if (actual && (whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL))
        return true;
    check_fail(file, line, "expected %s\"%s\", got \"%s\"", whole ? "" : "to find ", expected,
               actual ? actual : "(null)");
    return false;
}

void check_golden(Arena *arena, const char *name, Str actual) {
    const char *path = str_format(arena, "judge/tests/golden/%s", name);
    Error error;
    Str saved;
    if (getenv("UPDATE_GOLDEN")) CHECK_THAT(fs_write(path, actual, &error), "%s", error.message);
    if (CHECK_THAT(fs_read(arena, path, 16 * MIB, &saved, &error), "%s", error.message))
        CHECK_THAT(str_equal(saved, actual), "%s differs; UPDATE_GOLDEN=1 rewrites it", path);
}

size_t check_random(uint64_t *state, size_t bound) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(*state >> 33) % bound;
}

int main(int argc, char **argv) {
    int status = 0;
    for (size_t i = 0; i < test_count; i++) {
        if (argc > 1 && !strstr(tests[i].name, argv[1])) continue;
        Arena arena = {0};
        failures = 0;
        tests[i].run(&arena);
        arena_free(&arena);
        printf("%s unit/%s\n", failures ? "FAIL" : "ok  ", tests[i].name);
        fflush(stdout);
        if (failures) status = 1;
    }
    return status;
}
