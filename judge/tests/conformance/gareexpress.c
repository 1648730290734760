/* Prints the least multiple of X that is at least N. With WRONG, it is always above N. */
#include <stdio.h>

int main(void) {
    long long least, step;
    if (scanf("%lld %lld", &least, &step) != 2) return 1;
#ifdef WRONG
    least++;
#endif
    printf("%lld\n", (least + step - 1) / step * step);
    return 0;
}
