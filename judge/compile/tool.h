/* Runs a compiler or a build script, in a worker, under limits of its own. */
#ifndef JUDGE_COMPILE_TOOL_H
#define JUDGE_COMPILE_TOOL_H

#include "model/verdict.h"
#include "os/pool.h"

typedef struct {
    Words command;
    const char *folder;           /* to run in */
    const char *output_folder;    /* where its results go, if that is not the worker's folder */
    const char *variable, *value; /* to set in its environment; without a value, to unset */
    bool confined;                /* it may write only to `folder` */
    bool keeps_output_apart;      /* its stdout is data */
    bool keeps_all_errors;
} Tool;

typedef struct {
    bool succeeded;
    Str said;            /* stderr, and stdout unless that is kept apart */
    Str printed;         /* stdout, if it is */
    bool lacks_command;  /* it is a script, and the shell did not find what it starts */
    const char *stopped; /* the limit that it broke or how it crashed, in words; else NULL */
} ToolResult;

/* It gets the user's environment and a private TMPDIR. A full disk is an error, not a result. */
bool tool_run(Worker *worker, Tool tool, ToolResult *result, Error *error);

#endif
