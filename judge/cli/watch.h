/* Notices when the files that a command depends on change. It compares their status a few times a
 * second, which works on every file system and however an editor saves. */
#ifndef JUDGE_CLI_WATCH_H
#define JUDGE_CLI_WATCH_H

#include "base/hash.h"
#include "compile/program.h"
#include "model/problem.h"

/* A zeroed Watch is ready. */
typedef struct Watch {
    Arena arena;
    Words files;
    Hash stamp;        /* of all of them, each as it was when it was added */
    bool begun;        /* some problem has been found, so the command itself is sound */
    Hash last_failure; /* of the name of the case that failed last */
} Watch;

/* These do nothing if `watch` is NULL. A path may be missing, or a folder. */
void watch_add(Watch *watch, const char *path);
void watch_add_cases(Watch *watch, const Problem *problem);
void watch_add_program(Watch *watch, const Program *program); /* which may be NULL */
void watch_note_failure(Watch *watch, const char *case_name);
/* The cases, with the one that failed last moved to the front. */
Cases watch_reorder(const Watch *watch, Arena *arena, Cases cases);

/* From now until watch_wait, a change also stops whatever the command is still doing. */
void watch_stop_on_change(Watch *watch);

/* Waits for a change since the files were added, then forgets them. False if told to stop. */
bool watch_wait(Watch *watch);

#endif
