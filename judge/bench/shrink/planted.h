/* Problems with a planted bug each, on which the shrinker is measured. */
#ifndef JUDGE_BENCH_PLANTED_H
#define JUDGE_BENCH_PLANTED_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef long long Number;

typedef struct {
    const char *name;
    void (*generate)(void);    /* prints a large random input */
    void (*solve)(bool buggy); /* reads one, checking it as it goes, and answers */
    const char *smallest;      /* the shortest valid input known on which the bug shows */
} Planted;

Number random_in(Number low, Number high);

/* Each ends the program with a failure if the input does not go on as it says. */
Number read_number(Number low, Number high);
int read_word(char *word, int shortest, int longest, const char *alphabet);
void read_mark(const char *mark); /* such as "\n" or "[" */
void require(bool condition);

/* Reads `mark` if it is next. */
bool next_is(const char *mark);
void answer(Number value);

static inline void print_numbers(Number count, Number low, Number high) {
    for (Number i = 1; i <= count; i++) printf("%lld%c", random_in(low, high), " \n"[i == count]);
}

static inline void print_word(Number length, const char *alphabet) {
    while (length--) putchar(alphabet[random_in(0, (Number)strlen(alphabet) - 1)]);
    putchar('\n');
}

/* A line that holds one number. */
static inline int read_count(int low, int high) {
    const int count = (int)read_number(low, high);
    read_mark("\n");
    return count;
}

static inline void read_numbers(Number *numbers, int count, Number low, Number high) {
    for (int i = 0; i < count; i++) numbers[i] = read_number(low, high);
    read_mark("\n");
}

#endif
