/* Why something could not be done, in words for the user: place, fault and remedy. */
#ifndef JUDGE_BASE_ERROR_H
#define JUDGE_BASE_ERROR_H

#include "base/str.h"

typedef struct {
    char message[2048];
} Error;

/* The values may include the old message, to put a place in front of it. */
PRINTF_LIKE(2, 3) void error_set(Error *error, const char *format, ...);
/* Also appends ": " and the meaning of errno. */
PRINTF_LIKE(2, 3) void error_set_errno(Error *error, const char *format, ...);

/* For `return FAIL(error, "...")` in a function that returns bool. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_ERRNO(error, ...) (error_set_errno(error, __VA_ARGS__), false)

#endif
