/* Is right, after 0.13 s in each of three threads. */
#include "misbehave.h"

static void *work(void *unused) {
    work_for(0.13);
    return unused;
}

int main(void) {
    pthread_t a = start_thread(work), b = start_thread(work);
    work(NULL);
    pthread_join(a, NULL);
    pthread_join(b, NULL);
    return answer();
}
