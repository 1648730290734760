/* Touches 200 MB in a thread, after the main one has exited. */
#include "misbehave.h"

static void *grow(void *unused) {
    usleep(20000);
    touch(200);
    answer();
    return unused;
}

int main(void) {
    start_thread(grow);
    pthread_exit(NULL);
}
