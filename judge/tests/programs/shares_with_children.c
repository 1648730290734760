/* Touches 40 MB, and is right while four children share them. */
#include "misbehave.h"

int main(void) {
    touch(40);
    for (int i = 0; i < 4; i++) {
        if (fork() != 0) continue;
        usleep(200000);
        _exit(0);
    }
    while (wait(NULL) > 0) continue;
    return answer();
}
