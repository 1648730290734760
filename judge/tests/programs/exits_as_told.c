/* Is right, then exits with the status in its input. */
#include "misbehave.h"

int main(void) {
    int status;
    answer();
    return scanf("%d", &status) == 1 ? status : 1;
}
