/* Starts 300 processes, and is right. */
#include "misbehave.h"

int main(void) {
    for (int i = 0; i < 300; i++) {
        if (fork() != 0) continue;
        sleep(5);
        _exit(0);
    }
    return answer();
}
