/* The trivial generator: two numbers that depend on the seed. */
#include <stdio.h>

int main(int argc, char **argv) {
    return argc < 2 || printf("%s 7\n", argv[1]) < 0;
}
