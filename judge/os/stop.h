/* Requests to stop: Ctrl-C, SIGTERM, a lost terminal or a closed stdout.
 * They are only recorded, so that whoever is at work can clean up first. */
#ifndef JUDGE_OS_STOP_H
#define JUDGE_OS_STOP_H

#include <stdbool.h>

/* Starts recording, afresh in a forked process. A request also interrupts a blocked read.
 * A process that computes on after a request, or after its `lifeline` hangs up, is ended within
 * half a second. The judge has no lifeline, and gives -1. */
bool stop_install(int lifeline);

/* The signal that asked us to stop, or 0. */
int stop_signal(void);
/* Readable once there is a request. Poll it; do not read it. */
int stop_descriptor(void);

/* stdout, if it is a pipe or socket whose reader can leave; else -1. Poll it for no event: whatever
 * comes back means that the reader is gone. */
int stop_reader_descriptor(void);

void stop_request(int signal);
/* Forgets a request that has been dealt with. */
void stop_clear(void);

/* From now on, workers are also stopped once `condition` holds: see stop_check. NULL ends that. */
void stop_when(bool (*condition)(void *context), void *context);
/* Makes the request STOP_BY_CONDITION if it is due. Whoever waits long calls it now and then. */
void stop_check(void);
enum { STOP_BY_CONDITION = -1, STOP_CHECK_EVERY_MS = 100 };

/* Waits, unless a request comes first. Returns whether to carry on. */
bool stop_wait(int milliseconds);

/* If there is a request, ends the process by its signal, as the shell expects. */
void stop_obey(void);

#endif
