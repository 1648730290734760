/* Is right, after 0.39 s in a child that it never waits for. */
#include "misbehave.h"

int main(void) {
    int done[2];
    char byte;
    if (pipe(done) != 0) return 1;
    if (fork() == 0) {
        work_for(0.39);
        _exit(0);
    }
    close(done[1]);
    return read(done[0], &byte, 1) != 0 || answer();
}
