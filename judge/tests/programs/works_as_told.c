/* Works for as many milliseconds as its input says, and is right. */
#include "misbehave.h"

int main(void) {
    double ms;
    if (scanf("%lf", &ms) != 1) return 1;
    work_for(ms / 1000);
    return answer();
}
