/* Loops. */
#include "misbehave.h"

int main(void) {
    work_for(LONGEST_SECONDS);
    return answer();
}
