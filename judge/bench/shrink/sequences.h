/* Planted bugs in problems about arrays, strings, queries and sub-tests. */
#include "planted.h"

enum { LONGEST = 100000 };
static Number values[LONGEST];
static char letters[LONGEST + 1];

static void tie_generate(void) {
    puts("60");
    print_numbers(60, 1, 100);
}

/* The first position of the largest number. The bug gives the last. */
static void tie_solve(bool buggy) {
    const int count = read_count(1, LONGEST);
    read_numbers(values, count, 1, 100);
    int best = 0;
    for (int i = 1; i < count; i++)
        if (values[i] > values[best] || (buggy && values[i] == values[best])) best = i;
    answer(best + 1);
}

static void overflow_generate(void) {
    puts("100000");
    print_numbers(100000, 1, 1000000000);
}

/* The sum. The bug keeps 31 bits of it. */
static void overflow_solve(bool buggy) {
    const int count = read_count(1, LONGEST);
    read_numbers(values, count, 1, 1000000000);
    Number sum = 0;
    for (int i = 0; i < count; i++) sum += values[i];
    answer(buggy ? sum & 0x7fffffff : sum);
}

static void search_generate(void) {
    puts("2000 500");
    for (Number i = 1, value = 1; i <= 2000; i++)
        printf("%lld%c", value += random_in(0, 9), " \n"[i == 2000]);
    for (int i = 0; i < 500; i++) print_numbers(1, 1, 9000);
}

/* Where each query first occurs in a sorted array. The bug stops at any occurrence. */
static void search_solve(bool buggy) {
    const int count = (int)read_number(1, LONGEST);
    int queries = read_count(1, LONGEST);
    read_numbers(values, count, 1, 1000000);
    for (int i = 1; i < count; i++) require(values[i - 1] <= values[i]);
    while (queries--) {
        const Number wanted = read_count(1, 1000000);
        int low = 0, high = count - 1;
        while (low < high) {
            const int middle = (low + high + buggy) / 2;
            if (values[middle] < wanted)
                low = middle + 1;
            else if (buggy && values[middle] == wanted)
                low = high = middle;
            else
                high = middle - buggy;
        }
        answer(values[low] == wanted ? low + 1 : -1);
    }
}

static void knapsack_generate(void) {
    puts("100 1000");
    for (int i = 0; i < 2; i++) print_numbers(100, 1, 300);
}

/* Weights on one line and prices on the next. The bug takes an item more than once. */
static void knapsack_solve(bool buggy) {
    Number weights[100], best[1001] = {0};
    const int count = (int)read_number(1, 100), room = read_count(1, 1000);
    read_numbers(weights, count, 1, room);
    read_numbers(values, count, 1, 1000);
    for (int i = 0; i < count; i++) {
        for (Number step = weights[i]; step <= room; step++) {
            const Number at = buggy ? step : room + weights[i] - step;
            if (best[at] < best[at - weights[i]] + values[i])
                best[at] = best[at - weights[i]] + values[i];
        }
    }
    answer(best[room]);
}

static void overlap_generate(void) {
    print_word(5000, "abc");
    print_word(4, "abc");
}

/* How often the second word occurs in the first. The bug misses those that overlap. */
static void overlap_solve(bool buggy) {
    char pattern[101];
    read_word(letters, 1, LONGEST, "abc");
    read_mark("\n");
    const int length = read_word(pattern, 1, 100, "abc");
    read_mark("\n");
    int count = 0;
    for (const char *at = letters; (at = strstr(at, pattern)); at += buggy ? length : 1) count++;
    answer(count);
}

static void updates_generate(void) {
    puts("1000 1000");
    print_numbers(1000, 1, 1000000);
    for (int i = 0; i < 1000; i++) {
        const Number left = random_in(1, 1000);
        if (random_in(0, 1))
            printf("1 %lld %lld\n", left, random_in(1, 1000000));
        else
            printf("2 %lld %lld\n", left, random_in(left, 1000));
    }
}

/* "1 i x" sets an element and "2 l r" sums a range. The bug takes the difference of each update
 * from the element's first value. */
static void updates_solve(bool buggy) {
    Number first[1000];
    const int count = (int)read_number(1, 1000);
    int queries = read_count(1, 1000);
    read_numbers(first, count, 1, 1000000);
    memcpy(values, first, sizeof first);
    while (queries--) {
        const Number type = read_number(1, 2), at = read_number(1, count) - 1;
        if (type == 1) {
            values[at] += read_count(1, 1000000) - (buggy ? first[at] : values[at]);
            continue;
        }
        Number sum = 0;
        for (Number i = at, end = read_count((int)at + 1, count); i < end; i++) sum += values[i];
        answer(sum);
    }
}

static void stale_generate(void) {
    puts("200");
    for (int test = 0; test < 200; test++) {
        const Number count = random_in(1, 50);
        printf("%lld\n", count);
        print_numbers(count, 1, 1000);
    }
}

/* How many elements of each sub-test exceed the next. The bug reads one past the end, where an
 * earlier sub-test may have left something. */
static void stale_solve(bool buggy) {
    Number row[51] = {0};
    for (int tests = read_count(1, 1000); tests > 0; tests--) {
        const int count = read_count(1, 50);
        read_numbers(row, count, 1, 1000);
        int falls = 0;
        for (int i = 0; i + 1 < count + buggy; i++) falls += row[i + 1] && row[i] > row[i + 1];
        answer(falls);
    }
}

static void cycles_generate(void) {
    for (int i = 0; i < 500; i++) {
        const Number other = random_in(0, i);
        values[i] = values[other];
        values[other] = i + 1;
    }
    puts("500");
    for (int i = 0; i < 500; i++) printf("%lld%c", values[i], " \n"[i == 499]);
}

/* The fewest swaps that sort a permutation. The bug takes each swap to place two elements. */
static void cycles_solve(bool buggy) {
    bool seen[1001] = {0};
    const int count = read_count(1, 1000);
    read_numbers(values, count, 1, count);
    int misplaced = 0, cycles = 0;
    for (int i = 1; i <= count; i++) {
        misplaced += values[i - 1] != i;
        if (seen[i]) continue;
        cycles++;
        Number at = i;
        for (; !seen[at]; at = values[at - 1]) seen[at] = true;
        require(at == i);
    }
    answer(buggy ? (misplaced + 1) / 2 : count - cycles);
}

static void intervals_generate(void) {
    for (int i = 0; i < 300; i++) {
        const Number start = random_in(0, 9000);
        printf("%c[%lld,%lld]", i ? ',' : '[', start, start + random_in(1, 60));
    }
    puts("]");
}

/* How many pairs of half-open intervals overlap. The bug counts those that only touch. */
static void intervals_solve(bool buggy) {
    Number starts[1000], pairs = 0;
    int count = 0;
    read_mark("[");
    do {
        read_mark("[");
        starts[count] = read_number(0, 10000);
        read_mark(",");
        values[count] = read_number(starts[count] + 1, 10001);
        read_mark("]");
        for (int i = 0; i < count; i++)
            pairs += starts[i] < values[count] + buggy && starts[count] < values[i] + buggy;
    } while (++count < 1000 && next_is(","));
    read_mark("]\n");
    answer(pairs);
}
