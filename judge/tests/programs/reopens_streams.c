/* Is right, through /dev/stdin and /dev/stdout, after rewinding and mapping stdin. */
#include "misbehave.h"

int main(void) {
    int a, b;
    if (getchar() == EOF || fseek(stdin, 0, SEEK_SET) != 0) return 1;
    const char *mapped = mmap(NULL, 4, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    if (mapped == MAP_FAILED || mapped[0] != getchar()) return 2;
    if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout)) return 3;
    return scanf("%d %d", &a, &b) != 2 || printf("%d\n", a + b) < 0;
}
