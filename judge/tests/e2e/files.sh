# shellcheck shell=sh
# Cases and settings are found and read as people and other tools save them.

sum_beside() {
    put "$1" <"$ROOT/judge/bench/runner/sum.c"
}

test_any_encoding_reaches_the_solution_clean() {
    put p/problem.conf 'compare = exact\n'
    n=0
    for text in 'a b\r\nc\r\n' 'a b\rc\r' '\357\273\277a b\nc\n' 'a b\nc' \
        '\377\376a\0 \0b\0\r\0\n\0c\0\r\0\n\0' '\376\377\0a\0 \0b\0\n\0c'; do
        n=$((n + 1))
        pair p/input$n "$text" 'a b\nc\n'
        pair p/answer$n 'a b\nc\n' "$text"
    done
    before=$(cat p/* | cksum)
    verdict AC "$PROGRAMS/copies_input.c" -p p/
    same "$(cat p/* | cksum)" "$before"
    put p/problem.conf 'compare = exact\nraw = yes\n'
    run 1 judge run "$PROGRAMS/copies_input.c" -p p/ --no-explain
    out_has '0/12 passed'
}

test_a_copy_of_an_unclean_answer_is_not_let_through() {
    put a.c '#include <stdio.h>\nint main(void) { return fputs("3\\r\\n", stdout) < 0; }\n'
    pair 1 '' '3\r\n'
    verdict PE a.c --compare exact
}

test_settings_as_pasted() {
    sum_beside a.c
    pair 1 '1 2\n' '3\n'
    put problem.conf '\357\273\277Time Limit = 0.5\302\240초 (추가 시간 없음)\r\nMEMORY_LIMIT=512 megabytes'
    verdict AC a.c
    out_has '"time_ms": 500, "memory_kib": 524288'
    put problem.conf 'colour = blue\nformat = 2\n'
    run 2 judge a.c
    err_has 'problem.conf:2' 'upgrade judge'
}

test_other_tools_namings() {
    while read -r input answer; do
        rm -rf ./*
        sum_beside A.c
        put "$input" '1 2\n'
        put "$answer" '3\n'
        verdict AC A.c
        same "$(case_verdicts)$(grep -c 'no input' "$ERR")" AC0
    done <<'ROWS'
test/sample-1.in test/sample-1.out
tests/1.IN tests/1.ANS
A.in1 A.ans1
I.1 O.1
in/x.txt out/x.txt
in_1.txt out_1.txt
task.in.1a task.out.1a
input/input0.txt output/output0.txt
testcases/1/input.txt testcases/1/output.txt
task.g1-1.in task.g1-1.sol
input.txt output.txt
ROWS
}

test_what_is_no_answer() {
    sum_beside a.c
    put a.in1 '1 2\n'
    put a.ans1 '3\n'
    put a.out1 'what it printed last time\n'
    for junk in .DS_Store a.in1~ '#a.in1#' .a.in1.swp a.in1.bak; do put "$junk" 'junk'; done
    verdict AC a.c
    same "$(case_verdicts)" AC
    put a.in '1 2\n'
    $CC -o a.out a.c
    verdict JE a.c -c a
    out_has 'no answer'
}

test_half_a_pair_is_named() {
    sum_beside a.c
    pair 1 '1 2\n' '3\n'
    put 2.out '4\n'
    verdict AC a.c
    err_has '2.out looks like an answer'
    put 1.gen '7\n'
    run 2 judge a.c
    err_has '1.in and 1.gen'
}

test_a_contest_folder_keeps_problems_apart() {
    for source in A.c B.c A_brute.c; do sum_beside $source; done
    put A.in1 '1 2\n' && put A.ans1 '3\n'
    put B.in1 '1 2\n' && put B.ans1 'other\n'
    verdict AC A.c
    verdict AC A_brute.c
    err_has "left out as other sources' cases: B.1"
    verdict WA B.c --no-explain
    sum_beside mine.c
    verdict WA mine.c --no-explain
    same "$(case_verdicts)" 'AC WA'
}

test_cph_files() {
    sum_beside a.c
    put .cph/.a.c_0123456789abcdef0123456789abcdef.prob \
        '{"timeLimit": 1500, "memoryLimit": 64, "tests": [{"id": 1, "input": "1 2", "output": "3"}]}'
    verdict AC a.c
    out_has '"time_ms": 1500, "memory_kib": 65536' cph-1
    put .cph/.a.c_0123456789abcdef0123456789abcdef.prob '{"tests": ['
    run 2 judge a.c
    err_has .prob
}

test_invisible_spaces_are_named() {
    sum_beside a.c
    pair answer '1 2\n' '3\342\200\213\n'
    pair input '1\302\2402\n' '3\n'
    verdict WA a.c -c answer
    out_has 'the answer holds a zero-width space'
    verdict RE a.c -c input
    out_has 'the input holds a non-breaking space'
    put a.c 'int\302\240main(void) { return 0; }\n#error\n'
    verdict CE a.c
    out_has 'line 1 of a.c holds a non-breaking space'
}

test_special_files_and_loops_are_refused() {
    sum_beside a.c
    put p/1.out '3\n'
    mkfifo p/1.in
    verdict JE a.c -p p/
    out_has 'not a regular file'
    ln -s . p/again
    run 2 judge run a.c -p p/
    err_has 'folders deep'
}
