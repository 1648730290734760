/* Prints the distance between each pair of numbers. With WRONG, it keeps the sign. */
#include <stdio.h>

int main(void) {
    for (long long a, b; scanf("%lld %lld", &a, &b) == 2;) {
#ifdef WRONG
        printf("%lld\n", a - b);
#else
        printf("%lld\n", a > b ? a - b : b - a);
#endif
    }
    return 0;
}
