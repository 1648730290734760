/* Checks the text to paste as its site would: alone, with its flags, and under sanitizers. */
#ifndef JUDGE_PREPARE_PREPARE_H
#define JUDGE_PREPARE_PREPARE_H

#include "grade/case.h"
#include "prepare/paste.h"

typedef struct {
    const Session *session;
    const Jury *jury;
    Source source;
    Sanitizing sanitizing; /* of the first check */
    /* Gets the result of each check as it ends, with what was checked, in words. */
    void (*report)(void *context, const char *check, Result *result);
    void *context;

    Paste paste;
    Program *plain, *sanitized; /* `sanitized` may be NULL */
    bool failed;
} PrepareRun;

/* Makes the paste, and lists the programs that must be built before prepare_check. */
bool prepare_plan(PrepareRun *prepare, Programs *programs, Error *error);

/* Runs the checks until one fails. What is only a risk goes to the session's notes. */
bool prepare_check(PrepareRun *prepare, Cases cases, Error *error);

#endif
