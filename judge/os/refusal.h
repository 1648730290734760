/* Works out whether the sandbox is going to refuse a held system call. Linux only.
 * Landlock tells nobody what it refuses, so this looks at the call and applies the same rules. */
#ifndef JUDGE_OS_REFUSAL_H
#define JUDGE_OS_REFUSAL_H

#include "model/limits.h"
#include "os/seccomp.h"

/* Makes the policy hold every call that the functions below know. */
void refusal_hold_calls(CallPolicy *policy);

/* Whether the call opens a socket that the policy denies. */
bool refusal_is_socket(const CallPolicy *policy, const HeldCall *call);

/* What the call tries, such as "write /tmp/log.txt". NULL if it is allowed, if it would fail
 * without the sandbox too, or if libraries try it by themselves and do well without it. */
const char *refusal_describe(Arena *arena, const CallPolicy *policy, const Access *access,
                             const HeldCall *call);

/* The file that the call reads or asks about, or the folder that it lists; else NULL. The path is
 * absolute, and may be missing. */
const char *refusal_path_read(Arena *arena, const HeldCall *call);
/* Whether it waits for a child. Which program a child runs cannot be seen. */
bool refusal_is_wait(const HeldCall *call);

#endif
