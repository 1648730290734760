/* Prints 50 MB of numbers at next to no cost, so that the time is the judge's. */
#include <stdio.h>
#include <unistd.h>

enum { LINE = 10, LINES = 10000, BLOCKS = 500 };

int main(void) {
    static char block[LINE * LINES + 1];
    for (int i = 0; i < LINES; i++)
        snprintf(block + i * LINE, LINE + 1, "%04d %04d\n", i, LINES - 1 - i);
    for (int i = 0; i < BLOCKS; i++)
        if (write(STDOUT_FILENO, block, sizeof block - 1) < 0) return 1;
    return 0;
}
