# shellcheck shell=sh
# judge new and judge add.

with_programs() {
    judge new sum >/dev/null
    put testdata/sum/programs/reference.c <"$ROOT/judge/bench/runner/sum.c"
    put testdata/sum/programs/validator.c <<'EOF'
#include <stdio.h>
int main(void) { int a; return scanf("%d", &a) == 1 && a < 100 ? 42 : fputs("too large", stderr) >= 0; }
EOF
}

# piped STATUS INPUT ARGUMENT...
piped() {
    put "$TMPDIR/../piped" "$2"
    piped_status=$1
    shift 2
    run "$piped_status" judge add "$@" <"$TMPDIR/../piped"
}

test_new_makes_a_problem_that_judges() {
    run 0 judge new sum -t 1s --site boj
    pair testdata/sum/1 '1 2\n' '3\n'
    verdict WA sum --no-explain
    out_has '"time_ms": 1000'
    put solutions/sum.c 'mine\n'
    run 2 judge new sum
    same "$(cat solutions/sum.c)" mine
    for name in ../up a.b ''; do run 2 judge new "$name"; done
    run 2 judge new other -t fast
    same "$(ls testdata)" sum
    run 0 judge new boj1000
    grep -q '^site = boj' testdata/boj1000/problem.conf
}

test_new_takes_a_language_and_a_template() {
    run 0 judge new a.py
    run 0 judge new b --language cpp
    put .judge/template.rs 'my own\n'
    run 0 judge new c
    same "$(echo solutions/*)" 'solutions/a.py solutions/b.cpp solutions/c.rs'
    same "$(cat solutions/c.rs)" 'my own'
}

test_add_from_files_and_pipes() {
    judge new sum >/dev/null
    put question '1 2\r\n'
    put answer '3'
    run 0 judge add sum first --input question --output answer
    piped 0 '2 2\n' sum --output answer
    piped 2 '3 3\n' sum
    err_has 'no answer'
    piped 2 '3 3\n' sum --output -
    piped 2 '3 3\n' sum ../escape --output answer
    same "$(cd testdata/sum && echo * .judge*)" '1.in 1.out first.in first.out problem.conf .judge*'
    same "$(cat testdata/sum/first.in testdata/sum/first.out)" "$(printf '1 2\n3')"
}

test_add_asks_the_validator_and_the_reference() {
    with_programs
    piped 0 '20 22\n' sum
    out_has 'from the reference' 42
    same "$(cat testdata/sum/1.out)" 42
    piped 2 '200 1\n' sum
    err_has 'too large'
    test ! -e testdata/sum/2.in
    put answer '9\n'
    piped 0 '1 1\n' sum --output answer
    err_has 'the reference disagrees'
}

test_add_loses_nothing() {
    with_programs
    piped 0 '1 2\n' sum small
    piped 2 '1 2\r\n' sum
    err_has duplicate '"small"'
    piped 2 '5 5\n' sum small
    err_has --force
    same "$(cat testdata/sum/small.in)" '1 2'
    piped 0 '5 5\n' sum small --force
    same "$(cat testdata/sum/small.out)" 10
}

screen_has() {
    tmux -S "$PWD/socket" capture-pane -p -J | grep -q "$1"
}

test_add_at_a_prompt() {
    need tmux
    judge new sum >/dev/null
    awk 'BEGIN { for (i = 0; i < 3000; i++) printf "1 "; printf "end" }' >long
    tmux -S "$PWD/socket" -f /dev/null new-session -d "$BUILD/judge add sum typed; sleep 30"
    trap 'tmux -S "$PWD/socket" kill-server' EXIT
    await screen_has 'Paste the input'
    tmux -S "$PWD/socket" load-buffer long \; paste-buffer \; send-keys C-d
    await screen_has 'Paste the answer'
    tmux -S "$PWD/socket" send-keys 4 9 BSpace 2 Enter C-d
    await screen_has 'added case typed'
    same "$(cat testdata/sum/typed.in)" "$(cat long)"
    same "$(cat testdata/sum/typed.out)" 42
}
