/* Is right, and barely touches a 1 GB array. */
#include "misbehave.h"

static volatile char huge[1000 * MEGABYTE];

int main(void) {
    huge[7] = 1;
    return answer();
}
