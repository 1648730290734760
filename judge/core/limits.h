/* The limits of a run, and durations and sizes as people write and read them. */
#ifndef JUDGE_CORE_LIMITS_H
#define JUDGE_CORE_LIMITS_H

#include "base/error.h"

#define MILLISECOND INT64_C(1000) /* times are in microseconds */
#define SECOND INT64_C(1000000)
#define KIB INT64_C(1024)
#define MIB (1024 * KIB)
#define GIB (1024 * MIB)

enum { MOST_TASKS = 256 }; /* processes and threads of one run, alive at once */

/* What we agree to read. Each is far above real use, and listed in docs/problems.md. */
enum { MOST_CASES = 200000, DEEPEST_NESTING = 64 };
#define LARGEST_SETTINGS_FILE (4 * MIB)
#define LARGEST_SOURCE_FILE (16 * MIB)
#define LARGEST_LOADED_CASE (256 * MIB) /* where a case must be held in memory */
#define LARGEST_CASE_FILE (4 * GIB)

typedef struct {
    int64_t cpu_us;
    int64_t memory_bytes;
    int64_t output_bytes;
} Limits;

#define DEFAULT_LIMITS ((Limits){2 * SECOND, 256 * MIB, 64 * MIB})

/* Room enough that a program within `limits` is still within these under ASan and UBSan. */
Limits limits_for_sanitizers(Limits limits);

/* "2s", "1.5 seconds", "500ms", "2 초", "2". The error names no place. */
bool duration_parse(Str text, int64_t *us, Error *error);
/* "256MB", "1 GiB", "512 megabytes", "128". MB means MiB. The error names no place. */
bool size_parse(Str text, int64_t *bytes, Error *error);

/* "0.6 ms", "153 ms", "2 s", "1.25 s" and "900 KB", "1.5 MB", "256 MB". */
const char *duration_text(Arena *arena, int64_t us);
const char *size_text(Arena *arena, int64_t bytes);

#endif
