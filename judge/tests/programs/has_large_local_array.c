/* Is right, with a 20 MB local array. */
#include "misbehave.h"

int main(void) {
    volatile char local[20 * MEGABYTE] = {0};
    for (size_t at = 0; at < sizeof local; at += 4096) local[at] = 1;
    return local[0] != 1 || answer();
}
