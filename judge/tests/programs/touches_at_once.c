/* Touches 200 MB in one go. */
#include "misbehave.h"

int main(void) {
    touch(200);
    return answer();
}
