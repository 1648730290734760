/* An interactor that sends 100,000 numbers, and wants each one back before the next. */
#include <stdio.h>

int main(void) {
    for (int i = 1, reply; i <= 100000; i++) {
        printf("%d\n", i);
        fflush(stdout);
        if (scanf("%d", &reply) != 1 || reply != i) return 1;
    }
    return puts("0") < 0;
}
