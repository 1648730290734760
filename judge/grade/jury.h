/* A problem together with its own programs. */
#ifndef JUDGE_GRADE_JURY_H
#define JUDGE_GRADE_JURY_H

#include "compile/program.h"

/* A program that the problem lacks is NULL. None is built until someone needs it. */
typedef struct {
    const Problem *problem;
    Programs checkers, validators, other_generators, named_generators;
    Program *interactor, *reference, *generator;
} Jury;

Jury *jury_of(Arena *arena, const Problem *problem);

/* Adds the programs that grading these cases takes. */
void jury_list_graders(Arena *arena, const Jury *jury, Cases cases, Programs *programs);

void jury_list_generators(Arena *arena, const Jury *jury, Programs *programs); /* of seeds */
void jury_list_validators(Arena *arena, const Jury *jury, Programs *programs);

/* What examines a case: the validators, then the reference, if it is wanted and there is one. */
Programs jury_examiners(Arena *arena, const Jury *jury, bool with_reference);

/* Whether the program is a validator that cannot be built here, and that the problem can do
 * without. */
bool jury_may_skip(const Program *program);

/* Whether outputs can be judged: whatever checks them exists and has been built. */
bool jury_check_graders(const Jury *jury, Error *error);

#endif
