/* Keeps a program from damaging files, using the network or signalling the judge by accident.
 * sandbox_linux.c does so as far as the kernel can; sandbox_posix.c cannot. */
#ifndef JUDGE_OS_SANDBOX_H
#define JUDGE_OS_SANDBOX_H

#include "model/limits.h"

/* What is not enforced on this system, as a sentence; NULL if everything is. */
const char *sandbox_gaps(Arena *arena);

/* Makes the rules for the next program. The first call also denies some system calls to the caller
 * and all its later children. `folder` is the caller's own, and must last. */
bool sandbox_prepare(const Access *access, int input, const char *folder, Error *error);

/* How much programs have put into a /dev/shm of their own. */
int64_t sandbox_shared_bytes(bool removes);

/* Runs between vfork and exec. Returns false with errno set. */
bool sandbox_enter(void);

/* Where it can, the sandbox holds some system calls until the supervisor answers them: new threads,
 * which could come and go between two samples, and tmpfile(), whose file is made in that folder.
 * The descriptor is readable while a call waits; it is -1 if none ever will. */
int sandbox_call_descriptor(void);
/* Returns whether the call starts a thread. */
bool sandbox_answer_call(void);

/* Makes the sandbox note what the next program reads and is refused, which slows every file
 * operation. Call it before each program that a worker runs, or before none. */
void sandbox_watch(void);
/* The last thing that was refused, such as "write /tmp/log.txt"; NULL if nothing was seen. */
const char *sandbox_refusal(void);
/* The paths that were read or asked about, good until the next watch. Returns whether those are
 * all: not if this system cannot watch, or if the program ran other programs. */
bool sandbox_paths_read(Words *paths);

#endif
