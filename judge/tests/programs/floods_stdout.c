/* Prints a gigabyte, whatever it is told. */
#include "misbehave.h"

int main(void) {
    static char block[MEGABYTE];
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    for (int i = 0; i < 1000; i++) fwrite(block, 1, sizeof block, stdout);
    return 0;
}
