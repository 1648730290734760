/* How a checker or an interactor is called, and what its ending means: by testlib's rules, or by
 * those of the ICPC format. */
#ifndef JUDGE_GRADE_PROTOCOL_H
#define JUDGE_GRADE_PROTOCOL_H

#include "grade/scratch.h"

typedef struct {
    const Problem *problem;
    const Case *one;
    const Program *program;
    const char *folder; /* it runs there, and may leave messages and a score */
    const char *input, *answer;
    const char *output; /* the file that a checker reads, or that an interactor writes */
} ProtocolCall;

Launch protocol_launch(Scratch *scratch, const ProtocolCall *call);
int protocol_accepting_status(Protocol protocol);

/* Sets the verdict, the detail and the award from how the program ended. Fails if it gave no
 * ruling, or broke the rule for scores. */
bool protocol_take_ruling(Scratch *scratch, const ProtocolCall *call, const RunResult *run,
                          CaseResult *result, Error *error);

#endif
