/* Watches how much of an input a program reads. That shows whether its layout is right. */
#ifndef JUDGE_STRESS_PROBE_H
#define JUDGE_STRESS_PROBE_H

#include "compile/session.h"
#include "grade/jury.h"
#include "problem/input_spec.h"

/* Each is told only where the program reads the first sample to its end, or no further. */
typedef enum {
    READING_UNKNOWN, /* as for a program that reads everything at once */
    READING_WHOLE,
    READING_SHORT, /* it ended well, and left some unread */
    READING_LONG,  /* it asked for more */
    READING_CRASHED,
} Reading;

/* In both, `program` solves the problem at least roughly. It is asked only if it is built. */
bool probe_reading(const Session *session, const Jury *jury, const Program *program,
                   const ProblemSpec *spec, Str input, Reading *reading, Error *error);

/* Whether more than one layout is likely, so that a program is worth building and asking. */
bool spec_choice_is_open(const Problem *problem, const ProblemSpec *spec);

/* Makes `spec->spec` the candidate whose inputs the program reads best. If it still reads nearly
 * all of them short or long, `*usual` says so. */
bool spec_choose(const Session *session, const Jury *jury, const Program *program,
                 ProblemSpec *spec, Reading *usual, Error *error);

#endif
