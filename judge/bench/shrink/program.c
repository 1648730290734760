/* Any one program of a planted problem. Define PROBLEM as its name in quotes, and ROLE as one of
 * the roles below, and include this file. */
#include <stdlib.h>

#include "problems.h"

enum Role { GENERATOR, VALIDATOR, REFERENCE, SOLUTION };
#ifndef ROLE
#define ROLE GENERATOR
#define PROBLEM "tie"
#endif

static const enum Role role = ROLE;
static char input[2 << 20];
static const char *rest = input;
static unsigned long long random_state;

Number random_in(Number low, Number high) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return low + (Number)(random_state >> 20) % (high - low + 1);
}

void require(bool condition) {
    if (!condition) exit(EXIT_FAILURE);
}

Number read_number(Number low, Number high) {
    char *end;
    rest += *rest == ' ';
    const Number number = strtoll(rest, &end, 10);
    require(*rest != '\n' && end > rest && number >= low && number <= high);
    rest = end;
    return number;
}

int read_word(char *word, int shortest, int longest, const char *alphabet) {
    const int length = (int)strspn(rest, alphabet);
    require(length >= shortest && length <= longest);
    memcpy(word, rest, (size_t)length);
    word[length] = '\0';
    rest += length;
    return length;
}

bool next_is(const char *mark) {
    const bool found = strncmp(rest, mark, strlen(mark)) == 0;
    if (found) rest += strlen(mark);
    return found;
}

void read_mark(const char *mark) {
    require(next_is(mark));
}

void answer(Number value) {
    if (role != VALIDATOR) printf("%lld\n", value);
}

/* The generator takes a seed, or nothing to print the smallest failing input. */
int main(int argc, char **argv) {
    const Planted *problem = problems;
    while (strcmp(problem->name, PROBLEM) != 0) problem++;
    if (role == GENERATOR && argc < 2) return fputs(problem->smallest, stdout) < 0;
    if (role == GENERATOR) {
        random_state = strtoull(argv[1], NULL, 10);
        problem->generate();
        return 0;
    }
    require(fread(input, 1, sizeof input, stdin) < sizeof input);
    problem->solve(role == SOLUTION);
    return *rest != '\0';
}
