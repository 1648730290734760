/* Is right, then sends itself the signal in its input. */
#include "misbehave.h"

int main(void) {
    int number;
    answer();
    return scanf("%d", &number) != 1 || raise(number);
}
