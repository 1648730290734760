/* Seats parties of one to four in the fewest bays of four. With WRONG, nobody joins a party of
 * three, which passes only the two groups that lack ones or threes. */
#include <stdio.h>

int main(void) {
    int ones, twos, threes, fours;
    if (scanf("%d %d %d %d", &ones, &twos, &threes, &fours) != 4) return 1;
#ifndef WRONG
    ones = ones > threes ? ones - threes : 0;
#endif
    printf("%d\n", fours + threes + (2 * twos + ones + 3) / 4);
    return 0;
}
