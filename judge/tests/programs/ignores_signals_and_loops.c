/* Ignores polite requests to stop, and loops. */
#include "misbehave.h"

int main(void) {
    signal(SIGTERM, SIG_IGN);
    signal(SIGXCPU, SIG_IGN);
    work_for(LONGEST_SECONDS);
    return 0;
}
