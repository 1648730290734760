/* Stops itself. A child wakes it in the end. */
#include "misbehave.h"

int main(void) {
    pid_t parent = getpid();
    if (fork() == 0) {
        sleep(LONGEST_SECONDS);
        if (getppid() == parent) kill(parent, SIGCONT);
        _exit(0);
    }
    return raise(SIGSTOP);
}
