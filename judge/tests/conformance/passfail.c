/* Prints the next number. With WRONG, it prints the same one. */
#include <stdio.h>

int main(void) {
    long long number;
    if (scanf("%lld", &number) != 1) return 1;
#ifndef WRONG
    number++;
#endif
    printf("%lld\n", number);
    return 0;
}
