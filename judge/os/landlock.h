/* Limits the files that a program can reach, and whom it can signal, with Landlock. Linux only. */
#ifndef JUDGE_OS_LANDLOCK_H
#define JUDGE_OS_LANDLOCK_H

#include "model/limits.h"

/* The first versions that can control these. */
enum {
    LANDLOCK_WITH_REFER = 2,
    LANDLOCK_WITH_TRUNCATE = 3,
    LANDLOCK_WITH_SCOPES = 6,
    LANDLOCK_WITH_LOCAL_SOCKETS = 9,
};

/* 0 if this kernel has no Landlock. */
long landlock_version(void);

/* Call it once, before the functions below. */
void landlock_set_up(long version);

/* The rules for one run, as a descriptor that is good until the next call; -1 with errno set. */
int landlock_prepare(const Access *access, int input);
bool landlock_enter(int rules);

/* Whether those rules let a program use `path`, which is absolute and has no links. */
bool landlock_allows(Arena *arena, const Access *access, const char *path, bool writing);

#endif
