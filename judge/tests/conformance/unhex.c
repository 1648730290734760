/* Prints the bytes that its input spells in hexadecimal: a solution with any output we choose. */
#include <stdio.h>

int main(void) {
    for (unsigned byte; scanf("%x", &byte) == 1;) putchar((int)byte);
    return 0;
}
