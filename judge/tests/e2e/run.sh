# shellcheck shell=sh
# judge run: targets, options, reports and exit statuses.

# A workspace with the problem `sum`, its solution and three cases.
workspace() {
    put solutions/sum.c <"$ROOT/judge/bench/runner/sum.c"
    pair testdata/sum/1 '1 2\n' '3\n'
    pair testdata/sum/10 '5 5\n' '10\n'
    pair testdata/sum/2 '2 2\n' '4\n'
}

names() {
    sed -n 's/.*{"name": "\([^"]*\)".*/\1/p' "$OUT" | xargs
}

# echoes OUTPUT ANSWER VERDICT [OPTION...]
echoes() {
    pair p/1 "$1" "$2"
    put p/problem.conf 'raw = yes\n'
    expected=$3
    shift 3
    verdict "$expected" "$PROGRAMS/copies_input.c" -p p/ --no-explain "$@"
}

test_every_way_to_name_a_target() {
    workspace
    for target in '' run 'run sum' solutions/sum.c 'run testdata/sum/' 'run -p sum'; do
        # shellcheck disable=SC2086
        run 0 judge $target
        out_has '3/3 passed' slowest
    done
    put testdata/sum/problem.conf ''
    put testdata/sum/programs/accepted/other.c <solutions/sum.c
    verdict AC testdata/sum/programs/accepted/other.c
    cd testdata/sum || exit 1
    verdict AC sum
    same "$(names)" '1 2 10'
}

test_a_name_stands_for_all_its_sources() {
    workspace
    put solutions/sum.wrong.c 'int main(void) { return 0; }\n'
    put solutions/sum.h ''
    put solutions/sum.c~ ''
    run 1 judge run sum --format json
    same "$(grep -c '"solution"' "$OUT")" 2
    run 2 judge prepare sum
    err_has solutions/sum.c solutions/sum.wrong.c
}

test_a_solution_without_cases_is_skipped_only_among_others() {
    workspace
    cp solutions/sum.c solutions/later.c
    run 0 judge
    out_has 'SKIP solutions/later.c'
    run 2 judge run later
    err_has 'no cases'
    rm testdata/sum/*
    run 2 judge
    err_has 'no cases'
}

test_it_never_passes_by_default() {
    run 2 judge
    err_has 'nothing to judge'
    workspace
    while IFS='|' read -r arguments message; do
        # shellcheck disable=SC2086
        run 2 judge $arguments --format json
        err_has "$message"
        out_has '"error": '
    done <<'ROWS'
run sun|did you mean "sum"
sum|judge run sum
verfy|did you mean "verify"
run --tolerence 1|did you mean --tolerance
run -x|unknown option -x
run missing.c|no such file
run -c nothing|no case matches
run -t 2000|ambiguous
run -j 0|from 1 to 256
run --shard 3/2|K from 1 to N
run --rounds 5|judge run has no --rounds
run --tolerance 6|1e-6
run --compare exact --ignore-case|exact comparison
run sum -p nowhere/|not a folder
ROWS
    put testdata/sum/problem.conf '# limits\ntime_limit = fast\n'
    run 2 judge
    err_has 'testdata/sum/problem.conf:2' 'try 2s'
}

test_a_missing_answer_is_our_error_and_the_rest_still_run() {
    workspace
    put testdata/sum/3.in '400 56\n'
    run 2 judge
    out_has 'JE on 3' 456 3.out '3/4 passed'
}

test_choosing_cases() {
    workspace
    pair 'testdata/sum/[1]' '1 1\n' '2\n'
    verdict AC sum -c '1*'
    same "$(names)" '1 10'
    verdict AC sum -c '[1]' -c 2
    same "$(names)" '2 [1]'
}

test_fail_fast_skips_what_follows() {
    workspace
    put testdata/sum/2.out '5\n'
    for jobs in 1 3; do
        verdict WA sum --fail-fast -j $jobs
        same "$(case_verdicts)" 'AC WA SKIP'
    done
}

test_shards_are_disjoint_and_stable() {
    workspace
    for i in 3 4 5 6 7 8 9; do pair testdata/sum/$i '1 2\n' '3\n'; done
    for shard in 1/3 2/3 3/3; do
        run 0 judge run --shard $shard --format json
        names >>all
    done
    same "$(tr ' ' '\n' <all | sort -n | xargs)" '1 2 3 4 5 6 7 8 9 10'
    pair testdata/sum/0 '1 2\n' '3\n'
    run 0 judge run --shard 3/3 --format json
    same "$(names | sed 's/^0 //')" "$(tail -n 1 all)"
    run 0 judge run --shard 999/1000
    out_has SKIP
}

test_comparison_options() {
    echoes '1 2 \r\n\n' '1 2\n' AC
    echoes '1\n2\n' '1 2\n' PE
    echoes '1\n2\n' '1 2\n' AC --compare tokens
    echoes '1 2' '1 2\n' PE --compare exact
    echoes 'yes\n' 'YES\n' AC --ignore-case
    echoes '0.30000001\n' '0.3\n' AC --tolerance 1e-6
    echoes 'nan\n' 'nan\n' WA --tolerance 1e-6
    echoes '1\n' '1\n2\n' WA
}

test_empty_sides_are_shown() {
    pair p/1 '5\n' ''
    pair p/2 '' '5\n'
    for format in text html junit; do
        run 1 judge run "$PROGRAMS/copies_input.c" -p p/ --no-explain --format $format
        out_has 'expected the end of the output, got 5' 'expected 5, got the end of the output'
    done
}

test_a_difference_deep_in_the_output_is_shown() {
    put p/1.in '60000\n'
    awk 'BEGIN { for (i = 1; i <= 60000; i++) print i == 50000 ? "fifty" : i }' >p/1.out
    run 1 judge run "$PROGRAMS/counts_as_told.c" -p p/ --no-explain
    out_has 'line 50000: expected fifty, got 50000' '49999 │ 49999' '> 50000 │ fifty'
    [ "$(wc -l <"$OUT")" -lt 30 ] || fail 'the report is not bounded'
}

test_output_cannot_control_the_terminal() {
    escape=$(printf '\033')
    pair "p/a${escape}[2J" '\033[31mred\007 \233 \377\n' 'plain\n'
    for format in text json junit html; do
        run 1 judge run "$PROGRAMS/copies_input.c" -p p/ --no-explain --format $format
        out_has red
        same "$(LC_ALL=C tr -dc '\033\007\377' <"$OUT" | wc -c | xargs)" 0
    done
}

test_colour_is_for_terminals_or_on_request() {
    workspace
    run 0 judge
    out_lacks "$(printf '\033')"
    run 0 env NO_COLOR=1 judge --color always
    out_has "$(printf '\033[32mAC')"
}

test_awkward_paths_and_the_rerun_command() {
    # shellcheck disable=SC2016
    odd='한 "글'\''s $(touch hacked)'
    mkdir "$odd" && cd "$odd" || exit 1
    cp "$ROOT/judge/bench/runner/sum.c" "./-$odd.c"
    pair "p/$odd" '1 2\n' '4\n'
    pair p/other '1 2\n' '3\n'
    run 1 judge run "./-$odd.c" -p p/ -t 3s
    run 1 sh -c "$(sed -n 's/^  rerun: //p' "$OUT")"
    out_has '0/1 passed' '3 s'
    same "$(find .. -name hacked)" ''
}

test_named_files() {
    put p/problem.conf 'input_file = sum.in\noutput_file = sum.out\n'
    pair p/1 '1 2\r\n' '3\n'
    put files.c <<'EOF'
#include <stdio.h>
int main(void) {
    int a, b;
    puts("noise");
    return fscanf(fopen("sum.in", "r"), "%d %d", &a, &b) != 2 ||
           fprintf(fopen("sum.out", "w"), "%d\n", a + b) < 0;
}
EOF
    verdict AC files.c -p p/
    verdict WA "$PROGRAMS/copies_input.c" -p p/ --no-explain
    out_has 'did not write the file sum.out'
}

test_generated_cases() {
    workspace
    put testdata/sum/programs/generator.c <"$ROOT/judge/bench/runner/pair.c"
    put testdata/sum/made.gen '# a remark\r\n40\r\n'
    put testdata/sum/made.out '47\n'
    verdict AC sum -c made
    put testdata/sum/made.gen '41\n'
    verdict WA sum -c made --no-explain
    put testdata/sum/programs/generator.c 'int main(void) { return 9; }\n'
    verdict JE sum
    out_has 'generator' 'status 9'
    same "$(case_verdicts)" 'AC AC AC JE'
}

runs_seen() {
    [ "$(grep -c ' passed' "$OUT")" -ge "$1" ]
}

test_watch_follows_sources_headers_and_cases() {
    workspace
    put solutions/bias.h '#define BIAS 0\n'
    put solutions/sum.c <<'EOF'
#include "bias.h"
#include <stdio.h>
int main(void) { int a, b; return scanf("%d %d", &a, &b) != 2 || printf("%d\n", a + b + BIAS) < 0; }
EOF
    judge run sum --watch --no-explain >"$OUT" 2>"$ERR" &
    watcher=$!
    trap 'kill $watcher' EXIT
    await runs_seen 1
    put draft '#define BIAS (a == 5)\n' && mv draft solutions/bias.h
    await grep -q '2/3 passed' "$OUT"
    pair new '7 7\n' '14\n' && mv new.out new.in testdata/sum/
    await grep -q '3/4 passed' "$OUT"
    same "$(grep -A 1 '  case ' "$OUT" | tail -n 1 | awk '{ print $1, $2 }')" 'WA 10'
    put solutions/bias.h 'broken\n'
    await grep -q 'compile error' "$OUT"
    put solutions/bias.h '#define BIAS 0\n'
    await grep -q '4/4 passed' "$OUT"
    mv solutions/sum.c away.c
    await grep -q 'has no solution' "$ERR"
    seen=$(grep -c ' passed' "$OUT")
    mkdir testdata/sum/more && mv away.c solutions/sum.c
    await runs_seen $((seen + 1))
    pair testdata/sum/more/1 '1 1\n' '2\n'
    await grep -q '5/5 passed' "$OUT"
    run 2 judge run typo --watch
}

test_help_fits_a_screen_and_the_manual_has_every_option() {
    for command in '' run exec debug new add listen verify stress suggest shrink spec gen prepare; do
        run 0 judge $command --help
        [ "$(wc -l <"$OUT")" -le 24 ] || fail "the help of $command is too long"
        ! grep -q '.\{81\}' "$OUT" || fail "the help of $command is too wide"
        head -n 3 "$OUT" | grep -q '^  judge' || fail "the help of $command leads with no example"
        grep -oE -e '--[a-z-]+' "$OUT" | sort -u | while read -r option; do
            tr -d '\134' <"$ROOT/judge/share/judge.1" | grep -q -e "$option" || fail "judge.1 lacks $option"
            grep -q -e "$option" "$ROOT/judge/docs/commands.md" || fail "commands.md lacks $option"
        done
    done
}

test_bash_completion() {
    need bash
    workspace
    put complete.bash <<'EOF'
. "$ROOT/judge/share/judge.bash"
COMP_WORDS=(judge "$@") COMP_CWORD=$#
_judge judge "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
echo "${COMPREPLY[*]}"
EOF
    same "$(bash complete.bash s)" 'stress suggest shrink spec'
    same "$(bash complete.bash run s)" sum
    same "$(bash complete.bash stress sum --ro)" --rounds
    same "$(bash complete.bash run sum -c 1)" '1 10'
}

test_watch_follows_what_a_generator_reads() {
    need python3
    need_linux_back_end
    put data '1 2\n'
    put p/1.gen '1\n'
    put p/1.out '3\n'
    put p/programs/generator.py "print(open('$PWD/data').read())\n"
    judge run "$PROGRAMS/adds.c" -p p/ --watch --no-explain >"$OUT" 2>"$ERR" &
    watcher=$!
    trap 'kill $watcher' EXIT
    await runs_seen 1
    put data '1 30\n'
    await grep -q '0/1 passed' "$OUT"
}
