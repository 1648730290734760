/* Runs a program as a shell would: in our folder, on our streams, with no sandbox and no limits.
 *
 *     judge --fork, exec--> program       Its stdin is ours, or a file. To record our stdin, a
 *       `---fork--> relay ==> its stdin   relay copies it to a file and to a pipe or a terminal. */
#ifndef JUDGE_OS_FOREGROUND_H
#define JUDGE_OS_FOREGROUND_H

#include "model/verdict.h"

typedef struct {
    Words command;      /* its first word is an absolute path */
    Words environment;  /* NAME=value, for the names that our own environment lacks */
    const char *input;  /* a file for its stdin; NULL for our own */
    const char *record; /* a file for a copy of our stdin, or NULL */
    int64_t stack_bytes;
    bool owns_interrupt; /* it is a debugger: Ctrl-C is meant for it, and does not stop us */
} Foreground;

/* Call it from the judge. Only the figures and the ending of `*result` are filled. */
bool foreground_run(const Foreground *foreground, RunResult *result, Error *error);

#endif
