/* Reads from a pipe that nobody writes to. */
#include "misbehave.h"

int main(void) {
    int ends[2];
    char byte;
    alarm(LONGEST_SECONDS);
    return pipe(ends) != 0 || read(ends[0], &byte, 1) < 0;
}
