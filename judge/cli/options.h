/* Reads the command line. */
#ifndef JUDGE_CLI_OPTIONS_H
#define JUDGE_CLI_OPTIONS_H

#include "problem/load.h"
#include "report/format.h"
#include "report/page.h"

typedef enum {
    COMMAND_RUN,
    COMMAND_EXEC,
    COMMAND_DEBUG,
    COMMAND_NEW,
    COMMAND_ADD,
    COMMAND_LISTEN,
    COMMAND_VERIFY,
    COMMAND_STRESS,
    COMMAND_SHRINK,
    COMMAND_SPEC,
    COMMAND_GEN,
    COMMAND_PREPARE,
    COMMAND_SUGGEST,
    COMMAND_COUNT
} CommandName;

extern const char *const command_names[COMMAND_COUNT];

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

typedef enum { SIZE_ANY, SIZE_SMALL, SIZE_FULL } SizeChoice;

typedef struct {
    const char *program; /* how we were called */
    CommandName command;
    bool command_given;
    Words arguments;
    Words passed_on;        /* to the program, by exec and debug */
    Words repeated;         /* the options that a rerun of one case needs too */
    Words repeated_by_hand; /* those of them that `exec` needs */

    const char *problem;
    Words cases;
    Overrides overrides; /* of the problem's settings and programs */
    const char *input, *output, *from, *save, *language, *rule;
    int64_t count, jobs, rounds, seed, port, duration_us; /* -1 unless given */
    int64_t shard, shard_count;                           /* 0 unless given */
    const ReportFormat *report_format;
    ColorChoice color;
    SizeChoice size;
    bool keep; /* --save, where it takes no name */
    bool answers, no_shrink;
    bool fail_fast, watch, sanitize, no_explain, no_sandbox, no_save, force, any, quick, local;
    bool verbose, quiet, help, version;
} Options;

/* Reads on past a mistake, so that --format is known either way, and reports the first. */
bool options_parse(Arena *arena, int argc, char **argv, Options *options, Error *error);

/* Lists the options of a command for its help, leaving out those that `run` explains. */
void options_describe(Buffer *out, CommandName command);

#endif
