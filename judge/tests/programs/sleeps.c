/* Sleeps. */
#include "misbehave.h"

int main(void) {
    sleep(LONGEST_SECONDS);
    return answer();
}
