/* Closes its streams, and loops. */
#include "misbehave.h"

int main(void) {
    for (int fd = 0; fd < 3; fd++) close(fd);
    work_for(LONGEST_SECONDS);
    return 0;
}
