# shellcheck shell=sh
# Nothing that looks like a case, a solution or a program is ignored without a word.

workspace() {
    pair testdata/boj1194/1 '3 4\n' '7\n'
    put solutions/boj1194.c "#include \"$PROGRAMS/adds.c\"\n"
}

test_a_tidy_workspace_gets_no_warning() {
    workspace
    put solutions/README.md 'notes\n'
    put solutions/common.h '\n'
    put testdata/boj1194/notes.txt 'notes\n'
    put testdata/boj1194/programs/generator.py 'import helper\n'
    put testdata/boj1194/programs/helper.py '\n'
    run 0 judge
    err_lacks ignored 'not judged'
}

test_a_pair_in_the_wrong_place_is_named() {
    workspace
    pair testdata/1194/2 '1 1\n' '3\n'
    pair testdata/3 '1 1\n' '3\n'
    pair solutions/4 '1 1\n' '3\n'
    pair testdata/boj1194/programs/5 '1 1\n' '3\n'
    put testdata/boj1194/6.inn '1 1\n'
    run 0 judge
    err_has 'testdata/1194/' 'belong in testdata/boj1194/' testdata/3.in solutions/4.in \
        programs/5.in 6.inn
}

test_a_korean_name_in_another_form_is_named() {
    workspace
    composed=$(printf '\355\225\234') apart=$(printf '\341\204\222\341\205\241\341\206\253')
    cp solutions/boj1194.c "solutions/$composed.c"
    pair "testdata/$composed/1" '3 4\n' '7\n'
    [ ! -d "testdata/$apart" ] || skip 'this file system joins the two names'
    pair "testdata/$apart/2" '1 1\n' '3\n'
    run 0 judge
    err_has "belong in testdata/$composed/" NFD
}

test_an_unused_solution_or_program_is_named() {
    workspace
    put solutions/boj1194.zig '\n'
    put testdata/boj1194/programs/generator2.c '\n'
    put testdata/boj1194/programs/brute_force/slow.c '\n'
    put testdata/boj1194/programs/wrong_answers/greedy.c '\n'
    run 0 judge
    err_has solutions/boj1194.zig generator2.c programs/brute_force/ 'did you mean wrong_answer?'
}

test_a_folder_of_samples_beside_a_source_is_named() {
    put a.c "#include \"$PROGRAMS/adds.c\"\n"
    pair 1 '3 4\n' '7\n'
    pair samples/2 '1 1\n' '3\n'
    run 0 judge a.c
    err_has '-p samples/'
}

test_piped_input_gets_a_pointer_to_exec() {
    workspace
    echo '1 2' | run 0 judge run boj1194
    err_has 'judge exec solutions/boj1194.c'
    run 0 judge run boj1194 </dev/null
    err_lacks exec
}

test_a_program_finds_its_problem_without_a_conf() {
    pair testdata/p/1 '3 4\n' '7\n'
    put testdata/p/programs/wrong_answer/zero.c 'int main(void) { return 0; }\n'
    verdict WA testdata/p/programs/wrong_answer/zero.c --no-explain
}

test_sources_with_similar_names_keep_their_own_cases() {
    for names in 'A. Two Sum/A. Fence' 'A_Game_of_Life/A_Game'; do
        for stem in "${names%/*}" "${names#*/}"; do
            put "$stem.c" "#include <stdio.h>\nint main(void) { puts(\"$stem\"); }\n"
            put "${stem}_input0.txt" '\n'
            put "${stem}_output0.txt" "$stem\n"
        done
        verdict AC "${names%/*}.c"
        verdict AC "${names#*/}.c"
        rm ./*
    done
}

test_the_checker_of_a_cph_file_is_used() {
    put a.c 'int main(void) { return 0; }\n'
    put check.c 'int main(void) { return 0; }\n'
    put .cph/.a.c_0.prob \
        '{"tests": [{"input": "1", "output": "2"}], "customCheckerPath": "/moved/check.c"}'
    verdict AC a.c
    rm check.c
    verdict JE a.c
    out_has /moved/check.c
}

test_another_encoding_is_named() {
    put a.c '#include <stdio.h>\nint main(void) { puts("\\355\\225\\234"); }\n'
    pair 1 '\n' '\307\321\n'
    verdict WA a.c
    out_has 'the answer is not UTF-8'
    verdict WA a.c --no-explain
    out_lacks hint
    put problem.conf 'title = \307\321\n'
    verdict WA a.c --no-explain
    put problem.conf 'time_limit = 2 \303\312\n'
    run 2 judge a.c
    err_has 'problem.conf is not UTF-8'
}

test_minus_zero_is_within_a_tolerance() {
    put a.c '#include <stdio.h>\nint main(void) { puts("-0"); }\n'
    pair 1 '\n' '0\n'
    verdict AC a.c --tolerance 1e-6
    verdict WA a.c --no-explain
}

test_a_source_that_borrows_cases_is_told_so() {
    put C.in1 '1 2\n'
    put C.ans1 '3\n'
    cp "$PROGRAMS/misbehave.h" .
    for name in C C1 C_brute; do cp "$PROGRAMS/adds.c" $name.c; done
    verdict AC C1.c
    err_has 'C1.c has no cases of its own, so it is judged on those of C'
    verdict AC C_brute.c
    err_lacks 'no cases of its own'
}

test_settings_and_zip_files_that_nothing_reads_are_named() {
    need zip unzip
    pair p/1 '1 2\n' '3\n'
    put p/testdata.yaml 'output_validator_flags: float_tolerance 1\n'
    zip -q p/more.zip p/1.in
    zip -qr p.zip p
    verdict AC "$PROGRAMS/adds.c" -p p.zip
    err_has 'ignored: p/more.zip inside p.zip' 'testdata.yaml, since this is no ICPC package'
}

test_an_untouched_stub_is_not_judged_beside_a_solution() {
    run 0 judge new p.py
    pair testdata/p/1 '1 2\n' '3\n'
    cp "$PROGRAMS/adds.c" solutions/p.c
    cp "$PROGRAMS/misbehave.h" solutions/
    run 0 judge run p
    out_lacks p.py
}

test_one_fault_of_the_judge_is_told_once() {
    for name in 1 2 3; do pair p/$name "$name 2\n" '0\n'; done
    put checker.c 'int main(void) { return 99; }\n'
    run 2 judge run "$PROGRAMS/adds.c" -p p/ --checker checker.c
    same "$(grep -c 'status 99' "$OUT")" 1
}
