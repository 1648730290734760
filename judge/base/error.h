/* Why something could not be done, in words for the user: place, fault and remedy. */
#ifndef JUDGE_BASE_ERROR_H
#define JUDGE_BASE_ERROR_H

#include "base/str.h"

/* What a caller may act on. It must never search the message. */
typedef enum { ERROR_OTHER, ERROR_DISK_FULL } ErrorCode;

typedef struct {
    ErrorCode code;
    char message[2048];
    char hint[512]; /* may be empty */
} Error;

/* The values may include the old message, to put a place in front of it. */
PRINTF_LIKE(2, 3) void error_set(Error *error, const char *format, ...);
/* Also appends ": " and the meaning of errno, and sets the code from it. */
PRINTF_LIKE(2, 3) void error_set_errno(Error *error, const char *format, ...);

/* Puts text in front of the message, and keeps the code and the hint. */
PRINTF_LIKE(2, 3) void error_prefix(Error *error, const char *format, ...);
void error_set_hint(Error *error, const char *hint);

/* For `return FAIL(error, "...")` in a function that returns bool. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_ERRNO(error, ...) (error_set_errno(error, __VA_ARGS__), false)

/* Puts "line L, column C: " in front of the message. Columns count characters, from 1. */
void error_place_at(Error *error, Str text, size_t offset);

/* What `rest` starts with, safe to show: "`abc`", "a non-breaking space (U+00A0)", "the end". */
const char *error_describe_start(Arena *arena, Str rest);

#endif
