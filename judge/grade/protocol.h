/* How a checker or an interactor is called, and what its ending means: by testlib's rules, or by
 * those of the ICPC format. */
#ifndef JUDGE_GRADE_PROTOCOL_H
#define JUDGE_GRADE_PROTOCOL_H

#include "grade/scratch.h"

/* What such a program is given for one case. */
typedef struct {
    Scratch *scratch;
    const Problem *problem;
    const char *input, *answer;
    const char *folder; /* it runs there, and may leave messages and a score there */
    Words arguments;
    AwardRule award_rule;
} Judging;

/* `output` is the file that a checker reads, or that an interactor writes. */
Launch protocol_launch(const Judging *judging, const Program *program, const char *output);

/* Sets the verdict, the detail and the award of `result` from how the program ended. Fails if it
 * gave no ruling, or broke the rule for scores. */
bool protocol_take_ruling(const Judging *judging, const Program *program, const RunResult *run,
                          CaseResult *result, Error *error);

/* The exit status with which it accepts. */
int protocol_accepting_status(Protocol protocol);

#endif
