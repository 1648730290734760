/* Touches 40 MB, and is right after lending them to one short-lived shell after another. */
#include "misbehave.h"

int main(void) {
    touch(40);
    for (int i = 0; i < 400; i++)
        if (system("true") != 0) return 1;
    return answer();
}
