/* Builds programs, several at once. */
#ifndef JUDGE_COMPILE_BUILD_H
#define JUDGE_COMPILE_BUILD_H

#include "compile/program.h"
#include "compile/session.h"
#include "os/pool.h"

/* Builds those that are pending and not NULL. A program that does not build is a result; false
 * means that we failed. */
bool build_all(const Session *session, Programs programs, Error *error);
bool build_one(const Session *session, Program *program, Error *error);

/* The same from inside a worker, in its arena. If it `waits`, a program whose large header is not
 * precompiled yet is left pending. */
bool build_here(Worker *worker, const Session *session, bool waits, Program *program, Error *error);
/* Precompiles the header that a build of this request lacked. */
bool build_header_here(Worker *worker, const Session *session, const BuildRequest *request,
                       Error *error);

/* The name of a header that builds have lacked in precompiled form, or NULL. */
const char *build_lacked_header(const Session *session);
/* Precompiles those headers, for later commands. Call it when nobody waits for a result. */
bool build_precompile(const Session *session, Error *error);

/* True if it is ready. Otherwise the error names it and says why not. */
bool build_check(const Program *program, Error *error);
bool build_check_all(Programs programs, Error *error); /* it names the first that is not */

#endif
