/* Greets the world. With WRONG, it leaves out the exclamation mark. */
#include <stdio.h>

int main(void) {
#ifdef WRONG
    puts("Hello World");
#else
    puts("Hello World!");
#endif
    return 0;
}
