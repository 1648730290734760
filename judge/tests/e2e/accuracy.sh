# shellcheck shell=sh
# scripts/accuracy.sh, on a corpus whose right counts are known.

# sum_problem FOLDER EXPRESSION: the wrong program prints that. Both numbers are from 1 to 9.
sum_problem() {
    pair "$1/sample-1" '1 2\n' '3\n'
    pair "$1/sample-2" '4 1\n' '5\n'
    pair "$1/secret" '9 9\n' '18\n'
    put "$1/statement.txt" 'Input\nThe only line has two integers a and b (1 <= a, b <= 9).\n'
    two_numbers "$1/programs/reference.c" 'printf("%d\n", a + b);'
    two_numbers "$1/programs/wrong_answer/wrong.c" "printf(\"%d\\n\", $2);"
}

# two_numbers FILE STATEMENT
two_numbers() {
    put "$1" <<END
#include <stdio.h>
int main(void) {
    int a, b;
    if (scanf("%d %d", &a, &b) != 2) return 1;
    $2
}
END
}

accuracy() {
    run "$1" env ARGS='--rounds 30 -j1' RESULTS="$PWD/results" \
        sh "$ROOT/scripts/accuracy.sh" "$BUILD" corpus
    sed 's/spec [0-9][0-9]*//' "$OUT" | tr -s ' ' >"$OUT.plain"
    mv "$OUT.plain" "$OUT"
}

test_a_catch_counts_only_on_a_valid_input() {
    sum_problem corpus/caught 'a + b + (a == 9)'
    two_numbers corpus/caught/programs/validator.c 'return a < 1 || a > 9 || b < 1 || b > 9;'
    # The statement does not say that a is below 9, and stress must not see this validator.
    sum_problem corpus/promise 'a + b + (a == 9)'
    two_numbers corpus/promise/programs/validator.c 'return a == 9;'
    two_numbers corpus/promise/programs/accepted/other.c 'printf("%d\n", a % 9 + b);'
    accuracy 0
    grep -q '^caught statement layout 1/1 valid \([0-9]*\)/\1 wrong WA:valid accepted none$' "$OUT" ||
        fail 'the line of the first problem is wrong'
    grep -q '^promise statement .* wrong WA:invalid accepted WA:invalid$' "$OUT" ||
        fail 'the line of the second problem is wrong'
    grep -q '^wrong programs caught on a valid input . of 2 1 of 2$' "$OUT" || fail 'wrong total'
    grep -q '^accepted programs with a certain finding . of 2 1 of 2$' "$OUT" || fail 'wrong total'
    same "$(cd results/caught/statement/given && echo *)" '1.in 1.out 2.in 2.out problem.conf statement.txt'
    same "$(cd results/caught/samples/given && echo *)" '1.in 1.out 2.in 2.out problem.conf'
}

test_without_a_validator_a_further_accepted_program_decides() {
    sum_problem corpus/agreed 'a + b + (a == 9)'
    two_numbers corpus/agreed/programs/accepted/other.c 'printf("%d\n", b + a);'
    sum_problem corpus/disputed 'a + b + (a == 9)'
    two_numbers corpus/disputed/programs/accepted/other.c 'printf("%d\n", a % 9 + b);'
    sum_problem corpus/alone 'a + b + (a == 9)'
    two_numbers corpus/alone/programs/wrong_answer/fails-a-sample.c 'puts("0");'
    put corpus/empty/problem.conf ''
    export QUICK=1
    accuracy 0
    grep -q '^agreed statement .* wrong WA:valid accepted -$' "$OUT" || fail 'agreed'
    grep -q '^disputed statement .* wrong WA:invalid accepted -$' "$OUT" || fail 'disputed'
    grep -q '^alone statement .* valid 0/0 wrong WA:unknown accepted -$' "$OUT" || fail 'alone'
    out_has 'empty skipped it has no sample' 'problems skipped: 1'
}

test_a_suggestion_counts_as_near_only_beside_the_fix() { # slow
    sum_problem corpus/near 'a + b + (a == 9)'
    sum_problem corpus/hopeless 'a == 1 ? 3 : 5'
    sum_problem corpus/right 'b + a'
    # The accepted program differs from the wrong one only far from the edit.
    sum_problem corpus/far 'a + b + (a == 9)'
    awk '{ print } NR == 1 { print "#define printf(format, sum) printf(format, a + b)" }' \
        corpus/far/programs/wrong_answer/wrong.c >corpus/far/programs/reference.c
    export ONLY=suggest GIVEN=statement
    accuracy 0
    for line in 'near .* near' 'far .* far' 'hopeless .* no-edit' 'right .* none'; do
        grep -q "^$line accepted -\$" "$OUT" || fail "no line $line"
    done
    out_has 'with a failing input 0 of 0 3 of 4' 'with an edit 0 of 0 2 of 3' 'of the fix 0 of 0 1 of 2'
}

test_a_corpus_must_hold_problems() {
    accuracy 2
    err_has 'make accuracy CORPUS=DIR'
    mkdir corpus
    accuracy 2
    err_has 'holds no folder of a problem'
}
