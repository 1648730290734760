/* Starts as many threads as its input says, and is right. */
#include "misbehave.h"

static void *nap(void *unused) {
    sleep(5);
    return unused;
}

int main(void) {
    int count;
    if (scanf("%d", &count) != 1) return 1;
    while (count--) start_thread(nap);
    return answer();
}
