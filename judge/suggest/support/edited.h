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

/* Each line is written at once, since the program may crash. */
__attribute__((unused)) static void judge_ran(long line) {
    static char seen[1 << 16];
    FILE *lines = seen[line & 0xFFFF] ? NULL : fopen(".judge-lines", "a");
    seen[line & 0xFFFF] = 1;
    if (!lines) return;
    fprintf(lines, "%ld\n", line);
    fclose(lines);
}
