/* What a worker runs built programs with: folders to run them in, files for what they print, and
 * launchers that start them warm. Making those costs a good part of a short run, so each is made
 * once and used again. */
#ifndef JUDGE_GRADE_SCRATCH_H
#define JUDGE_GRADE_SCRATCH_H

#include "compile/program.h"
#include "compile/session.h"
#include "os/pool.h"
#include "os/process.h"

/* A file that is written from its start, again and again. */
typedef struct {
    const char *path;
    int fd;
    int64_t size, size_on_disk;
} TempFile;

typedef enum {
    TEMP_INPUT,  /* the form of a case's input that programs see */
    TEMP_ANSWER, /* the same for its answer */
    TEMP_OUTPUT,
    TEMP_MADE_INPUT, /* a case that was made on the spot */
    TEMP_MADE_ANSWER,
    TEMP_COUNT
} TempFileName;

typedef enum { WORK_DIR_SOLUTION, WORK_DIR_JURY, WORK_DIR_COUNT } WorkDir;

typedef struct {
    Worker *worker;
    Arena *arena; /* the worker's, for one job */
    const Session *session;
    /* The user's variables to pass on, as NAME=value. They say where things are installed. */
    Words runtime_paths, library_paths;
    TempFile temp_files[TEMP_COUNT];
    const char *work_dirs[WORK_DIR_COUNT];
    /* Set it where many short runs are made and their times are not reported. Run a failure again
     * without it before you believe it. */
    bool may_start_warm;
    struct WarmProgram *warm_programs;
} Scratch;

/* The worker's scratch, which lasts as long as the worker does. */
Scratch *scratch_of(Worker *worker, const Session *session);

/* Starts a temporary file afresh. Its file is right once temp_file_finish has been called. */
bool scratch_temp_file(Scratch *scratch, TempFileName name, TempFile **temp_file, Error *error);
bool temp_file_write(void *temp_file, Str piece); /* fits a Sink */
bool temp_file_finish(TempFile *temp_file, Error *error);
/* All three steps at once. */
bool scratch_keep(Scratch *scratch, TempFileName name, Str bytes, const char **path, Error *error);

/* An empty folder. */
bool scratch_work_dir(Scratch *scratch, WorkDir name, const char **folder, Error *error);

/* How to run `program` in `folder`, with no input, and stdout joined to stderr. */
Launch scratch_launch(Scratch *scratch, const Program *program, Limits limits, const char *folder,
                      Words arguments);
/* The same in the solution's working folder. That is emptied, and then gets the program's own files
 * and those in the folder `case_files`, which may be NULL. */
bool scratch_launch_afresh(Scratch *scratch, const Program *program, Limits limits, Words arguments,
                           const char *case_files, Launch *launch, Error *error);

/* Runs such a launch. It starts warm (os/warm.h) if the scratch allows that, the language has a
 * launcher, and this worker runs the program often. */
bool scratch_run(Scratch *scratch, const Program *program, const Launch *launch, RunResult *result,
                 Error *error);

/* The name of an embedded file, and options for the runtime that it needs. */
typedef struct {
    const char *file, *options;
} Launcher;

/* The program's command, with the launcher put before its last word, which is the script or the
 * main class. It has no words if the launcher has no file, or does not build. */
bool scratch_launcher_command(Scratch *scratch, const Launcher *launcher, const Program *program,
                              Words *command, Error *error);

/* The verdict of a run alone, and unless it is accepted, what happened. */
Verdict scratch_decide(Scratch *scratch, const Program *program, Limits limits, RunResult run,
                       Failure *detail);

/* A case's file, in the form that programs should see. The user's own are never changed. */
typedef struct {
    const char *path;
    int fd; /* read-only, or -1; the opener closes it with fs_close */
    int64_t size;
} CaseFile;

#define NO_CASE_FILE ((CaseFile){.fd = -1})

/* Opens it as it is, closing what `file` held. */
bool casefile_open(const char *path, CaseFile *file, Error *error);

/* Unless it is clean (base/clean.h), swaps it for a clean copy in the given temporary file. */
bool casefile_clean(Scratch *scratch, TempFileName temp_file, CaseFile *file, Error *error);

/* Opens an input: cleaned unless the problem is raw, and for a function, one argument a line. */
bool casefile_open_input(Scratch *scratch, const Problem *problem, const char *path, CaseFile *file,
                         Error *error);

#endif
