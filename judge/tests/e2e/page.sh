# shellcheck shell=sh
# What one pasted page gives, problems with several right answers, and inputs of many tests.

# page OUTPUT_SECTION [INPUT ANSWER]...
page() {
    printf 'time limit per test 3 seconds\nInput\nOne integer n (1 ≤ n ≤ 30).\nOutput\n%s\nExamples\n' "$1"
    shift
    while [ $# -gt 0 ]; do
        printf 'InputCopy\n%b\nOutputCopy\n%b\n' "$1" "$2"
        shift 2
    done
}

# program NAME STATEMENTS: in C, after n has been read
program() {
    printf '#include <stdio.h>\nint main(void) { int n; if (scanf("%%d", &n) == 1) { %s } }\n' "$2" >"$1.c"
}

test_a_source_and_a_page_are_enough() {
    page 'Print 2n.' 4 8 5 10 >statement.txt
    program a 'printf("\n%d\n", 2 * n);'
    run 0 judge a.c
    out_has '3 s, 256 MB  from the page: 2 samples, site codeforces, time limit' page-2 '2/2 passed'
    run 1 judge a.c --compare lines
    echo 'time_limit = 5' >problem.conf
    printf ' 4 ' >mine.in
    echo 9 >mine.out
    run 1 judge a.c
    out_has '5 s, 256 MB  from the page: 1 sample' 'WA on mine' '1/2 passed'
    out_lacks page-1
}

test_a_page_is_not_for_the_other_problems_of_a_contest() {
    page 'Print 2n.' 4 8 >statement.txt
    program a 'printf("%d\n", 2 * n);'
    program b 'printf("%d\n", n);'
    echo 4 >a.in1 && echo 8 >a.ans1 && echo 7 >b.in1 && echo 7 >b.ans1
    run 0 judge b.c
    out_lacks 'from the page'
}

test_new_stores_the_page_and_add_takes_examples() {
    page 'An absolute error of 10^-3 is accepted.' 4 8000 5 10 >copied
    run 0 judge new p -t 1s --statement - <copied
    cmp copied testdata/p/statement.txt
    same "$(cat testdata/p/sample2.in testdata/p/sample2.out | xargs)" '5 10'
    same "$(grep '^t' testdata/p/problem.conf | xargs)" 'time_limit = 1s tolerance = 1e-3 absolute'
    program solutions/p 'puts(n == 4 ? "8000.01" : "10.0005");'
    run 1 judge run p
    out_has 'WA on sample1' '1/2 passed'
    run 0 judge new p --statement copied
    out_lacks added
    page 'Another.' 1 2 >other
    run 2 judge new p --statement other
    err_has 'holds another text'

    printf 'Input:\n5\nOutput:\n10\nInput:\n6\nOutput:\n12\nExplanation: twice.\n' >pasted
    run 0 judge add p <pasted
    same "$(cat testdata/p/1.in testdata/p/1.out | xargs)" '6 12'
    run 2 judge add p <pasted
    err_has duplicate
    printf 'Input\n7\nOutput\n14\nHere we double it.\n' >pasted
    run 2 judge add p <pasted
    err_has 'does not show where'
}

test_several_answers_give_no_false_verdict() {
    page 'Print two positive integers with sum n, or -1 if there are none. Print any pair.' \
        10 '5 5' 1 -1 >statement.txt
    program right 'if (n > 1) printf("1 %d\n", n - 1); else puts("-1");'
    program wrong 'if (n > 2) printf("%d %d\n", n / 2, n - n / 2); else puts("-1");'
    program eager 'printf("%d %d\n", n / 2, n - n / 2);'
    run 2 judge right.c
    out_has 'JE on page-1' '5 5' '1 9' 'add a checker' first-line
    run 1 judge eager.c
    out_has 'WA on page-2' 'whether there is an answer'
    run 0 judge stress right.c --reference right.c --rounds 10
    out_has 'the rest of each output was not checked'
    run 1 judge stress wrong.c --reference right.c --no-save
    out_has 'expected 1, got -1'
    run 2 judge prepare right.c --force
    same "$(cat right.c)" "$(judge prepare right.c --force 2>/dev/null)"
}

test_a_verdict_may_share_its_line() {
    page 'Print NO if there is none. Otherwise print YES and any such number.' 4 'YES\n2' >statement.txt
    program a 'puts("YES 3");'
    run 2 judge a.c
    program a 'puts("NO");'
    run 1 judge a.c
}

test_stress_compares_the_best_value() {
    page 'Print the minimum number of coins of 1 and 2 that make n. Then print any order of them.
If there are several answers, print any.' 3 '2\n1 2' >statement.txt
    program right 'printf("%d\n", (n + 1) / 2); for (; n > 0; n -= 2) printf("%d ", n > 1 ? 2 : 1);'
    program wrong 'printf("%d\n1 2\n", n / 2 + 1);'
    run 0 judge right.c --compare first-line
    err_has 'only the first line of each answer is compared'
    run 2 judge right.c --compare first-word --any-order
    run 1 judge stress wrong.c --reference right.c
    out_has 'expected 1, got 2' '--compare first-word -c wrong-stress-1'
    run 1 judge wrong.c --compare first-word -c wrong-stress-1
}

test_stress_asks_a_checker_without_a_reference() {
    page 'Print any two integers with sum n.' 10 '3 7' >statement.txt
    put check.c <<'EOF'
#include <stdio.h>
static int sum(const char *path) {
    int total = 0;
    FILE *file = fopen(path, "r");
    for (int x; fscanf(file, "%d", &x) == 1;) total += x;
    return total;
}
/* Like testlib's, it fails with 3 if the answer is bad. */
int main(int argc, char **argv) {
    return argc < 4 || sum(argv[3]) != sum(argv[1]) ? 3 : sum(argv[2]) != sum(argv[1]);
}
EOF
    program right 'printf("0 %d\n", n);'
    program wrong 'printf("%d %d\n", n / 2, n / 2);'
    run 0 judge stress right.c --checker check.c --rounds 10
    out_has 'the checker accepted the output' 'whether an output is the best'
    run 1 judge stress wrong.c --checker check.c
    run 1 judge wrong.c --checker check.c -c wrong-stress-1
}

test_an_interactive_page_gives_no_cases() {
    page 'This is an interactive problem.' 4 '? 1' >statement.txt
    program a 'puts("? 1");'
    run 2 judge a.c
    err_has 'is interactive'
    run 2 judge prepare a.c --force
    out_has 'puts("? 1")'
}

test_a_failure_names_its_test() {
    printf '3\n2\n1 2\n1\n-4\n2\n5 6\n' >1.in
    printf '3\n-4\n11\n' >1.out
    program a 'for (int k, x, s; n-- && scanf("%d", &k); printf("%d\n", s < 0 ? -s : s))
        for (s = 0; k-- && scanf("%d", &x);) s += x;'
    run 1 judge a.c
    out_has 'test 2 of 3, line 2: expected -4, got 4' '5 │ -4'
    out_lacks '1 2' 11
    cp 1.in 2.in && cp 1.out 2.out
    run 1 judge a.c
    out_has 'WA on 2: test 2 of 3'
    rm 2.in 2.out
    printf 'YES\n1 2\nYES\n7\nNO\n' >1.out
    program a 'puts("YES\n1 2\nNO\nNO");'
    run 1 judge a.c
    out_has 'test 2 of 3' '4 │ 7'
    out_lacks '4 │ NO' '1 2'
    printf '3\n-4\n11\n12\n' >1.out
    run 1 judge a.c
    out_has '7 │ 5 6'
    out_lacks ' of 3'
}

test_verbose_shows_a_longer_input() {
    awk 'BEGIN { for (i = 1; i <= 100; i++) print i * 7 }' >1.in
    echo 1 >1.out
    program a 'puts("2");'
    run 1 judge a.c
    out_lacks '│ 700'
    run 1 judge a.c -v
    out_has '100 │ 700'
}
