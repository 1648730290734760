/* Reads standard input byte by byte, and rejects it with a line number and a reason.
 * Each problem has its own copy of this file, so that its folder works anywhere. */
#ifndef STRICT_H
#define STRICT_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int line_number = 1;

static inline void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n", line_number, rule);
    exit(EXIT_FAILURE);
}

static inline int peek(void) {
    return ungetc(getchar(), stdin);
}

static inline bool next_is_one_of(const char *symbols) {
    const int next = peek();
    return next > 0 && strchr(symbols, next);
}

static inline void expect(int symbol, const char *rule) {
    require(getchar() == symbol, rule);
    line_number += symbol == '\n';
}

/* A number from 1 to `most`, with no sign and no leading zero. */
static inline int expect_number(int most, const char *rule) {
    require(next_is_one_of("123456789"), rule);
    int number = 0;
    while (next_is_one_of("0123456789")) {
        number = number * 10 + getchar() - '0';
        require(number <= most, rule);
    }
    return number;
}

#endif
