/* Prints its input. */
#include "misbehave.h"

int main(void) {
    for (int c; (c = getchar()) != EOF;) putchar(c);
    return 0;
}
