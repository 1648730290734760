/* Recurses as deep as its input says, and is right. */
#include "misbehave.h"

static long descend(long depth) {
    volatile char frame[32];
    frame[0] = 1;
    long below = depth ? descend(depth - 1) : 0;
    return below + frame[0];
}

int main(void) {
    long depth;
    return scanf("%ld", &depth) != 1 || descend(depth) != depth + 1 || answer();
}
