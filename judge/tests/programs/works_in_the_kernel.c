/* Is right, after 0.39 s of system time. */
#include "misbehave.h"

int main(void) {
    static char block[MEGABYTE];
    int zero = open("/dev/zero", O_RDONLY);
    while (seconds_on(CLOCK_THREAD_CPUTIME_ID) < 0.39)
        if (read(zero, block, sizeof block) < 0) return 1;
    return answer();
}
