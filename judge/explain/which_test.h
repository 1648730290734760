/* Narrows a wrong answer down to one test, where an input holds many. */
#ifndef JUDGE_EXPLAIN_WHICH_TEST_H
#define JUDGE_EXPLAIN_WHICH_TEST_H

#include "compile/session.h"
#include "model/result.h"

/* Names the test in the failure's message, and cuts its evidence down to that test. It changes
 * nothing unless both the input and the answer can be split with certainty. */
void which_test_narrow(const Session *session, const Problem *problem, const Case *one,
                       CaseResult *failure);

#endif
