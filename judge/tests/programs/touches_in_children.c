/* Touches 40 MB in each of four children at once. */
#include "misbehave.h"

int main(void) {
    for (int i = 0; i < 4; i++) {
        if (fork() != 0) continue;
        touch(40);
        sleep(1);
        _exit(0);
    }
    while (wait(NULL) > 0) continue;
    return answer();
}
