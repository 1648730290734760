/* Is right, with 20 MB on stderr. */
#include "misbehave.h"

int main(void) {
    static char block[MEGABYTE];
    memset(block, 120, sizeof block);
    for (int i = 0; i < 20; i++) fwrite(block, 1, sizeof block, stderr);
    return answer();
}
