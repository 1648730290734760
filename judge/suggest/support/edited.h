/* Starts a source that holds many edits. JUDGE_EDIT has the numbers of a statement and of the edit
 * to make in it. Such a source is compiled far more than it is run, so it is not optimized. */
#include <stdio.h>
#include <stdlib.h>
#ifdef __clang__
#pragma clang optimize off
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#else
#pragma GCC optimize("O0")
#endif

static long judge_statement, judge_edit;

__attribute__((constructor(101))) static void judge_choose_edit(void) {
    char *rest = getenv("JUDGE_EDIT");
    judge_statement = strtol(rest, &rest, 10);
    judge_edit = strtol(rest, &rest, 10);
}

/* A line is written on its first and 1000th run; at once, since the program may crash. */
__attribute__((unused)) static void judge_ran(long line) {
    static unsigned long runs[1 << 16];
    unsigned long run = ++runs[line & 0xFFFF];
    FILE *lines = run == 1 || run == 1000 ? fopen(".judge-lines", "a") : NULL;
    if (!lines) return;
    fprintf(lines, "%ld\n", line);
    fclose(lines);
}
