/* Touches 200 MB, one at a time. */
#include "misbehave.h"

int main(void) {
    for (int i = 0; i < 200; i++) touch(1);
    return answer();
}
