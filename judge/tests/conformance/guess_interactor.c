/* An ICPC interactor that allows ten guesses at a number from 1 to 1000. Its input is "fixed N",
 * "random SEED" or "adaptive SEED"; the last always leaves the larger range open. */
#include <stdio.h>

enum { ACCEPT = 42, REJECT = 43, GUESSES = 10, LARGEST = 1000 };

static int play(int low, int high) {
    for (int turn = 0, guess; turn < GUESSES && scanf("%d", &guess) == 1; turn++) {
        if (guess < 1 || guess > LARGEST) break;
        if (guess == low && guess == high) {
            puts("correct");
            return ACCEPT;
        }
        int lower = guess - low > high - guess;
        if (lower && guess <= high) high = guess - 1;
        if (!lower && guess >= low) low = guess + 1;
        puts(lower ? "lower" : "higher");
        fflush(stdout);
    }
    return REJECT;
}

int main(int argc, char **argv) {
    FILE *input = argc > 3 ? fopen(argv[1], "r") : NULL;
    if (!input) return 1;
    char mode[16];
    int number, read = fscanf(input, "%15s %d", mode, &number);
    fclose(input);
    if (read != 2) return 1;
    if (mode[0] == 'r') number = number % LARGEST * 617 % LARGEST + 1;
    return mode[0] == 'a' ? play(1, LARGEST) : play(number, number);
}
