# shellcheck shell=sh
# When a finding of judge stress is certain, and what happens to one that may be invalid.

# The place of the first largest number, and a solution that takes the last.
first_and_last() {
    put first.c <<'EOF'
#include <stdio.h>
#ifndef BETTER
#define BETTER >
#endif
int main(void) {
    int n, best = -1, at = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 1, x; i <= n && scanf("%d", &x) == 1; i++)
        if (x BETTER best) best = x, at = i;
    return printf("%d\n", at) < 0;
}
EOF
    put a.c '#define BETTER >=\n#include "first.c"\n'
}

LIST='Input\nThe first line has n (1 <= n <= 9). The second line has a_1, ..., a_n (1 <= a_i <= 9).\n'

search() {
    search_status=$1
    shift
    run "$search_status" judge stress a.c --reference first.c --rounds 60 --no-explain "$@"
}

no_case_was_saved() {
    same "$(find . -name '*stress*')" ''
}

test_a_finding_is_certain_if_the_whole_statement_is_understood() {
    first_and_last
    pair a-1 '5\n3 9 1 2 5\n' '2\n'
    put statement.txt "$LIST"
    search 1 --format json
    out_has '"certain": true, "doubts": []' 'saved as case'
}

test_without_a_statement_a_finding_may_be_invalid() {
    first_and_last
    pair a-1 '5\n3 9 3 2 5\n' '2\n'
    search 3
    out_has 'which may be invalid, gives WA' 'there is no statement'
    search 3 --format json
    out_has '"verdict": "WA"' '"certain": false, "doubts": ["there is no statement'
    out_lacks '"AC"' 'no failure'
    no_case_was_saved
    search 3 --save mine
    verdict WA a.c -c mine --no-explain
}

test_the_report_gives_the_commands_that_settle_a_doubt() {
    first_and_last
    pair a-1 '5\n3 9 1 2 5\n' '2\n'
    put statement.txt "${LIST}No number is a copy of another.\n"
    search 3
    out_has 'every sample keeps' 'a: distinct' 'says "No number is a copy of another.", which judge'
    no_case_was_saved
    grep ' spec a.c --add ' "$OUT" >rule.sh
    grep ' add a.c --input ' "$OUT" >keep.sh
    run 0 sh keep.sh
    verdict WA a.c --no-explain
    run 2 sh rule.sh
    err_has 'a case breaks it'
    find . -name '*.in' ! -name a-1.in -exec rm {} +
    find . -name '*.out' ! -name a-1.out -exec rm {} +
    run 0 sh rule.sh
    search 0
}

test_a_saved_question_counts_until_it_is_deleted() {
    first_and_last
    pair a-1 '5\n3 9 3 2 5\n' '2\n'
    put statement.txt "${LIST}The list is a lucky one.\n"
    run 0 judge spec a.c --save
    search 3
    out_has 'a lucky one'
    grep -v 'open question' input.spec >edited && mv edited input.spec
    search 1
}

test_gen_warns_of_what_it_cannot_check() {
    first_and_last
    pair a-1 '5\n3 9 3 2 5\n' '2\n'
    put statement.txt "${LIST}The list is a lucky one.\nIt is guaranteed that an answer exists.\n"
    run 0 judge gen a.c
    err_has 'a lucky one' 'an answer exists'
}

test_a_bad_rule_is_not_added() {
    first_and_last
    pair a-1 '5\n3 9 3 2 5\n' '2\n'
    for rule in 'z <= 5' 'a: pretty' RULE 'n <= 4'; do
        run 2 judge spec a.c --add "$rule"
        err_has "--add"
    done
    [ ! -e input.spec ] || fail 'input.spec was saved'
}

test_debug_opens_on_a_doubtful_input() {
    need gdb
    first_and_last
    pair a-1 '5\n3 9 3 2 5\n' '2\n'
    search 3
    judge debug a.c </dev/null >"$OUT" 2>"$ERR" || true
    err_has 'the input is the one that' 'found last'
}

# The place of the first 1. Where there is none, the two programs differ.
test_the_reference_tells_whether_an_answer_exists() {
    put first.c <<'EOF'
#include <stdio.h>
#ifndef NONE
#define NONE -1
#define ONE 1
#endif
int main(void) {
    int n, at = NONE;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 1, x; i <= n && scanf("%d", &x) == 1; i++)
        if (x <= ONE && at <= 0) at = i;
    return printf("%d\n", at) < 0;
}
EOF
    put a.c '#define NONE 0\n#define ONE 1\n#include "first.c"\n'
    pair a-1 '5\n3 9 1 1 5\n' '3\n'
    put statement.txt "${LIST}Output\nIt is guaranteed that an answer exists.\n"
    search 0
    out_has 'broke a promise'
    put a.c '#define NONE 0\n#define ONE 2\n#include "first.c"\n'
    search 1
    put statement.txt "$LIST"
    put a.c '#define NONE 0\n#define ONE 1\n#include "first.c"\n'
    search 1 --no-save
}

test_other_accepted_programs_are_asked() {
    first_and_last
    pair p/1 '5\n3 9 1 2 5\n' '2\n'
    put p/statement.txt "$LIST"
    put p/programs/accepted/same.c <first.c
    search 1 -p p/ --no-save
    sed 's/BETTER >$/BETTER >=/' first.c >p/programs/accepted/other.c
    search 3 -p p/
    out_has 'other.c disagrees with the reference too'
    out_lacks same.c
}

test_a_crash_of_the_reference_too_is_a_doubt() {
    put a.c '#include <stdio.h>\nint main(void) { int n; return scanf("%%d", &n) != 1 || n > 900000; }\n'
    cp a.c first.c
    pair a-1 '5\n' ''
    put statement.txt 'Input\nOne integer n (1 <= n <= 1000000).\n'
    judge stress a.c --reference first.c --rounds 60 --no-explain >"$OUT" 2>"$ERR" ||
        same $? 3
    no_case_was_saved
}

# The spec lacks the second line, which the program reads only for an even n.
test_a_program_that_reads_past_the_input_is_not_accused() {
    need_linux_back_end
    put a.c '#include <stdio.h>\nint main(void) { int n, x; return scanf("%%d", &n) != 1 || (n %% 2 == 0 && scanf("%%d", &x) != 1); }\n'
    pair a-1 '5\n' ''
    put input.spec 'n\n1 <= n <= 9\n'
    run 3 judge stress a.c --rounds 20 --no-explain
    out_has 'a.c reads past this input'
}

test_no_search_on_a_layout_that_the_program_reads_past() {
    need_linux_back_end
    put a.c '#include <stdio.h>\nint main(void) { int x, y, z; scanf("%%d %%d %%d", &x, &y, &z); if (x != 70) scanf("%%d", &x); }\n'
    pair a-1 '70 20 30\n' ''
    run 2 judge stress a.c
    err_has 'a.c reads past most inputs'
}

# In the sample, a query happens to be as wide as the grid.
test_every_command_takes_the_layout_that_the_program_reads() {
    need_linux_back_end
    put a.c '#include <stdio.h>\nint main(void) { int n, m, x; scanf("%%d %%d", &n, &m);
        for (n *= m; n--;) scanf("%%d", &x);
        for (scanf("%%d", &n), n *= 4; n--;) scanf("%%d", &x); }\n'
    pair a-1 '3 4\n91 2 53 4\n5 76 7 28\n11 1 41 1\n2\n1 1 2 3\n1 2 1 2\n' ''
    run 0 judge spec a.c
    grep -A 1 '^repeat q' "$OUT" | grep -q '^  . . . .$' || fail 'a query has four values'
    run 0 judge gen a.c --seed 7
    same "$(tail -n 1 "$OUT" | wc -w | xargs)" 4
    run 0 judge stress a.c --rounds 10
}

test_no_search_without_a_layout() {
    put a.c 'int main(void) { return 0; }\n'
    pair a-1 '7 1\n2\n9 9 9 4 1\nx 3\n8 8 8\n1 y 2 2\n5\n4 4\nz\n6 1 1 1 1 1 1\nq q\n3 3 3\n' ''
    run 2 judge stress a.c
    err_has 'found no layout' 'judge spec --save'
}

test_a_validator_settles_a_doubt() {
    first_and_last
    pair a-1 '5\n3 9 1 2 5\n' '2\n'
    put accepts.c 'int main(void) { return 0; }\n'
    run 1 judge stress a.c --reference first.c --validator accepts.c --rounds 60 --no-explain
    out_has 'saved as case'
}

test_a_guess_hides_no_failure_whatever_the_spec_came_from() {
    first_and_last
    pair a-1 '5\n3 9 1 2 5\n' '2\n'
    search 3
    out_has 'every sample keeps' 'a: distinct'
    put statement.txt "${LIST}The numbers were chosen with care.\n"
    search 3
    out_has 'every sample keeps' 'a: distinct'
    rm statement.txt
    put input.spec 'n\na[n]\n\n1 <= n <= 9\n1 <= a <= 9\na: distinct # guessed\n'
    search 3
    out_has 'every sample keeps' 'a: distinct'
}

test_a_failure_without_a_likely_guess_is_only_mentioned() {
    first_and_last
    pair a-1 '5\n3 4 1 2 5\n' '5\n'
    put input.spec 'n\na[n]\n\n2 <= n <= 9\n1 <= a <= n\na: permutation of 1..n # guessed\n'
    search 0 --rounds 300
    out_has 'no failure' 'it fails on an input that breaks the guess' 'a: permutation of 1..n'
}

test_a_changed_sample_is_preferred_to_a_stranger_input() {
    first_and_last
    pair a-1 '7\n3 9 3 2 5 1 8\n' '2\n'
    put statement.txt "${LIST}The list tells a long story.\n"
    search 3
    out_has 'a changed sample, which may be invalid, gives WA' 'n = 7'
}

test_no_failure_tells_what_was_really_compared() {
    first_and_last
    cp first.c a.c
    pair a-1 '2\n1 2\n' '2\n'
    put input.spec 'n\na[n]\n\nn = 2\n1 <= a <= 3\na: distinct\n'
    search 0
    out_has 'compared on 6 different inputs'
    out_lacks 'ties' 'shows little' 'guess'
    put input.spec '# open question: is it sorted?\nn\na[n]\n\nn = 2 # guessed\n1 <= a <= 3\n'
    search 0 --rounds 5
    same "$(head -n 1 "$OUT" | sed 's/[0-9][0-9]*/N/')" 'only N different inputs were compared, which shows little'
    out_has 'most inputs kept these guesses' 'n = 2' '1 open question' 'is it sorted?'
}
