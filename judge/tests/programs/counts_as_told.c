/* Prints the numbers from 1 to its input, one a line. */
#include "misbehave.h"

int main(void) {
    int last;
    if (scanf("%d", &last) != 1) return 1;
    for (int i = 1; i <= last; i++) printf("%d\n", i);
    return 0;
}
