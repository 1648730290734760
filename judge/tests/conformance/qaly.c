/* Sums the products of N pairs, and prints a sum that is off by less than the tolerance of 0.001.
 * With WRONG, it is off by more. */
#include <stdio.h>

int main(void) {
#ifdef WRONG
    double sum = 0.002;
#else
    double sum = 0.0005;
#endif
    int count;
    if (scanf("%d", &count) != 1) return 1;
    for (double quality, years; count-- && scanf("%lf %lf", &quality, &years) == 2;)
        sum += quality * years;
    printf("%.6f\n", sum);
    return 0;
}
