/* Finds a number from 1 to 1000 by halving. With WRONG, it counts upward instead. */
#include <stdio.h>

int main(void) {
    for (int low = 1, high = 1000; low <= high;) {
#ifdef WRONG
        int guess = low;
#else
        int guess = (low + high) / 2;
#endif
        char reply[16];
        printf("%d\n", guess);
        fflush(stdout);
        if (scanf("%15s", reply) != 1 || reply[0] == 'c') break;
        if (reply[0] == 'l')
            high = guess - 1;
        else
            low = guess + 1;
    }
    return 0;
}
