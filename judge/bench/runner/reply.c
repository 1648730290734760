/* The solution for ask.c. */
#include <stdio.h>

int main(void) {
    for (int number; scanf("%d", &number) == 1 && number; fflush(stdout)) printf("%d\n", number);
    return 0;
}
