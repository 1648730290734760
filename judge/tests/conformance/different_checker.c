/* An ICPC output validator that compares integers by value. */
#include <stdio.h>

enum { ACCEPT = 42, REJECT = 43 };

static int check(FILE *answer) {
    for (long long expected, actual; fscanf(answer, "%lld", &expected) == 1;)
        if (scanf("%lld", &actual) != 1 || actual != expected) return REJECT;
    char extra;
    return scanf(" %c", &extra) == 1 ? REJECT : ACCEPT;
}

int main(int argc, char **argv) {
    FILE *answer = argc > 3 ? fopen(argv[2], "r") : NULL;
    if (!answer) return 1;
    int status = check(answer);
    fclose(answer);
    return status;
}
