/* The least that any solution must do: start, read the input, and print a number. */
#include <stdio.h>

int main(void) {
    char block[4096];
    size_t total = 0, count;
    while ((count = fread(block, 1, sizeof block, stdin)) > 0) total += count;
    printf("%zu\n", total);
    return 0;
}
