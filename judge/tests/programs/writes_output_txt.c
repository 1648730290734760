/* Writes its answer to output.txt. */
#include "misbehave.h"

int main(void) {
    return !freopen("output.txt", "w", stdout) || answer();
}
