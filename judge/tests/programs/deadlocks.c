/* Takes one lock twice. */
#include "misbehave.h"

int main(void) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    alarm(LONGEST_SECONDS);
    pthread_mutex_lock(&lock);
    return pthread_mutex_lock(&lock);
}
