/* Chooses among the formats that fit the samples, by asking a program that reads the real one. */
#ifndef JUDGE_STRESS_PROBE_H
#define JUDGE_STRESS_PROBE_H

#include "compile/session.h"
#include "grade/jury.h"
#include "problem/input_spec.h"

/* Whether more than one format is likely, so that a program is worth building and asking. */
bool spec_choice_is_open(const Problem *problem, const ProblemSpec *spec);

/* Makes `spec->spec` the candidate whose inputs `program` reads to their end, no further, and
 * without a crash. `program` is built, and solves the problem at least roughly. */
bool spec_choose(const Session *session, const Jury *jury, const Program *program,
                 ProblemSpec *spec, Error *error);

#endif
