/* Is right, and leaves two children that hold stdout open, one in a session of its own. */
#include "misbehave.h"

int main(void) {
    for (int i = 0; i < 2; i++) {
        if (fork() != 0) continue;
        if (i) setsid();
        sleep(LONGEST_SECONDS);
        _exit(0);
    }
    usleep(50000);
    return answer();
}
