# shellcheck shell=sh
# What the tests of contest packages share. In most packages the task is to double a number.

# solution FILE STATEMENTS: a C program that reads n, runs the statements and prints 2n.
solution() {
    put "$1" <<C
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    ${2:-}
    printf("%d\n", 2 * n);
    return 0;
}
C
}

# doubles FOLDER NUMBER...: one case for each number, named after it.
doubles() {
    folder=$1
    shift
    for n; do
        put "$folder/$n.in" "$n\n"
        put "$folder/$n.ans" "$((2 * n))\n"
    done
}

# validator FILE STATEMENTS: an ICPC output validator that has read the input's n.
validator() {
    put "$1" <<C
#include <stdio.h>
#include <stdlib.h>
static char **args;
void leave(const char *name, const char *format, double value) {
    char path[4096];
    snprintf(path, sizeof path, "%s%s", args[3], name);
    FILE *file = fopen(path, "w");
    fprintf(file, format, value);
    fclose(file);
}
int main(int argc, char **argv) {
    int n, got;
    args = argv;
    if (argc < 4 || fscanf(fopen(argv[1], "r"), "%d", &n) != 1) return 1;
    $2
}
C
}

contents() {
    find "$1" | sort
    find "$1" -type f -exec cksum {} + | sort
}

# seal FOLDER makes it read-only; unchanged FOLDER checks that nothing in it has changed since.
seal() {
    chmod -R a-w "$1"
    contents "$1" >"$TMPDIR/sealed"
}

unchanged() {
    contents "$1" | cmp -s - "$TMPDIR/sealed" || fail "$1 was written to"
}

case_names() {
    sed -n 's/.*{"name": "\([^"]*\)", "verdict".*/\1/p' "$OUT" | xargs
}

score() {
    sed -n 's/^ *"score": \([0-9.]*\).*/\1/p' "$OUT" | head -n 1
}

# unexpected: the submissions that the last JSON report of verify objects to.
unexpected() {
    tr -d '\n' <"$OUT" | awk '{ gsub(/"solution": /, "\n"); print }' |
        sed -n 's|^"[^"]*/\([^/"]*/[^/"]*\)".*"ok": false.*|\1|p' | xargs
}

# refused TEXT...: the package p is refused with a message that holds each text.
refused() {
    solution right.c
    run 2 judge run right.c -p ./p
    err_has "$@"
}
