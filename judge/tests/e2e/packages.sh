# shellcheck shell=sh
# ICPC packages, judged in place.

# shellcheck source=/dev/null
. "$ROOT/judge/tests/packages_lib.sh"

SPIN='for (volatile long i = 0; i < 100000000000; i++) {}'

test_legacy_cases_flags_and_limits() {
    put p/problem.yaml 'name: Twice\nunknown: [key]\nlimits:\n  memory: 300\n'
    doubles p/data/sample 1
    doubles p/data/secret 10 2
    doubles p/data/secret/loose/deep 3
    doubles p/data/invalid_input 4
    put p/data/secret/-skipped.in ''
    put p/data/secret/2.out 'never the answer\n'
    put p/data/secret/loose/testdata.yaml 'output_validator_flags: float_tolerance 0.5\n'
    ln -s ../sample/1.in p/data/secret/link.in
    ln -s ../sample/1.ans p/data/secret/link.ans
    put p/.timelimit '1.5'
    solution right.c
    solution near.c 'printf("%d.1", 2 * n); return 0;'
    seal p
    verdict AC right.c -p ./p
    same "$(case_names)" 'sample/1 secret/10 secret/2 secret/link secret/loose/deep/3'
    out_has '"time_ms": 1500' '"memory_kib": 307200'
    verdict WA near.c -p ./p
    same "$(case_verdicts)" 'WA WA WA WA AC'
    run 0 judge run right.c -p ./p
    cat "$ERR" >>"$OUT"
    out_has 'from .timelimit' 'not supported, so not used: data/invalid_input'
    unchanged p
}

test_inputs_are_fed_byte_for_byte() {
    put p/data/secret/1.in 'a\r\nb'
    put p/data/secret/1.ans '4\n'
    put count.c '#include <stdio.h>\nint main(void) { int n = 0; while (getchar() != EOF) n++;
        printf("%%d", n); }\n'
    verdict AC count.c -p ./p
}

test_time_limit_sources() {
    doubles p/data/secret 1
    solution right.c
    verdict AC right.c -p ./p
    out_has '"time_ms": 2000'
    solution p/submissions/accepted/a.c
    put p/problem.yaml 'problem_format_version: 2025-09\nlimits: {time_resolution: 7}\n'
    verdict AC right.c -p ./p
    out_has '"time_ms": 7000'
    put p/submissions/submissions.yaml 'accepted: {use_for_time_limit: false}\n'
    verdict AC right.c -p ./p
    out_has '"time_ms": 2000'
    put p/domjudge-problem.ini "; a comment\nname = Twice\ntimelimit='3'\n"
    verdict AC right.c -p ./p
    out_has '"time_ms": 3000'
    put p/problem.yaml 'limits:\n  time_limit: 4\n'
    verdict AC right.c -p ./p
    out_has '"time_ms": 4000' 'domjudge-problem.ini gives a time limit of 3 s'
}

test_folder_rules_follow_the_version() {
    put p/.timelimit 0.2
    doubles p/data/secret 1 2
    solution p/submissions/accepted/a.c
    solution p/submissions/wrong_answer/wa.c 'n--;'
    solution p/submissions/wrong_answer/right.c
    solution p/submissions/time_limit_exceeded/also_wa.c "if (n-- == 2) $SPIN"
    solution p/submissions/run_time_error/also_wa.c 'if (n-- == 2) abort();'
    put p/submissions/accepted/other.cobol 'STOP RUN.\n'
    put p/submissions/accepted/README.md 'Not a program.\n'
    run 1 judge verify --format json ./p
    same "$(unexpected)" 'wrong_answer/right.c'
    out_has other.cobol
    out_lacks README
    rm p/submissions/wrong_answer/right.c
    run 0 judge verify ./p
    put p/problem.yaml 'problem_format_version: 2025-09\n'
    run 1 judge verify --format json ./p
    same "$(unexpected)" 'run_time_error/also_wa.c time_limit_exceeded/also_wa.c'
}

test_out_of_memory_is_a_run_time_error() {
    put p/problem.yaml 'limits: {memory: 32, time_limit: 5}\n'
    doubles p/data/secret 1
    solution p/submissions/accepted/a.c
    solution p/submissions/run_time_error/hog.c \
        'volatile char *all = malloc(1 << 27); for (int i = 0; i < 1 << 27; i += 999) all[i] = 1;'
    run 0 judge verify ./p
}

test_submissions_yaml_and_comments() {
    put p/problem.yaml 'problem_format_version: 2025-09\nlimits: {time_limit: 2}\n'
    doubles p/data/secret/easy 1
    doubles p/data/secret/hard 9
    solution p/submissions/accepted/a.c
    solution p/submissions/wrong_answer/both.c 'if (n-- == 9) abort();'
    solution p/submissions/mixed/late.c 'if (n == 9) n--;'
    solution p/submissions/mixed/early.c 'if (n == 1) n--;'
    solution p/submissions/other/listed.c '/* @EXPECTED_RESULTS@: CORRECT, RUN-ERROR */ abort();'
    solution p/submissions/other/unlisted.c '/* @EXPECTED_RESULTS@: TIMELIMIT */ abort();'
    solution p/submissions/other/silent.c
    put p/submissions/submissions.yaml <<'YAML'
wrong_answer:
  permitted: [AC, WA, RTE]
mixed/{early,late}.*:
  authors: {name: Someone}
  secret/e*:
    permitted: [AC]
  secret/hard:
    required:
    - WA
YAML
    run 1 judge verify --format json ./p
    same "$(unexpected)" 'mixed/early.c other/unlisted.c'
    out_has 'leaves them out: other/silent.c'
}

test_arguments_and_files_of_a_case() {
    put p/problem.yaml 'problem_format_version: 2025-09\nconstants: {word: Extra}\n'
    put p/data/secret/test_group.yaml 'args: [group]\noutput_validator_args: [case_sensitive]\n'
    put p/data/secret/1.in ''
    put p/data/secret/1.ans 'group\n'
    put p/data/secret/2.in ''
    put p/data/secret/2.ans 'Extra !\n'
    put p/data/secret/2.yaml 'args: [{{word}}]\n'
    put p/data/secret/2.files/mark '!'
    put p/data/secret/3.in ''
    put p/data/secret/3.ans 'GROUP\n'
    put show.c '#include <stdio.h>\nint main(int argc, char **argv) { FILE *f = fopen("mark", "r");
        printf("%%s %%c", argv[argc - 1], f ? getc(f) : 32); }\n'
    verdict WA show.c -p ./p
    same "$(case_verdicts)" 'AC AC WA'
}

test_legacy_scores() {
    put p/problem.yaml 'type: scoring\n'
    put p/.timelimit 2
    put p/data/testdata.yaml 'on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n'
    put p/data/secret/testdata.yaml 'grader_flags: accept_if_any_accepted\n'
    put p/data/secret/a/testdata.yaml 'on_reject: break\naccept_score: 30\ngrader_flags: min\n'
    put p/data/secret/b/testdata.yaml 'accept_score: 35\n'
    doubles p/data/sample 9
    doubles p/data/secret/a 1 2
    doubles p/data/secret/b 3 4
    solution p/submissions/accepted/a.c
    solution p/submissions/partially_accepted/small.c 'if (n > 3) n--;'
    verdict AC p/submissions/accepted/a.c -p ./p
    same "$(score)" 100
    verdict WA p/submissions/partially_accepted/small.c -p ./p
    same "$(score)" 65
    verdict AC p/submissions/accepted/a.c -p ./p --case 'secret/a/*'
    same "$(score)" ''
    run 0 judge verify ./p
    for shard in 1 2 3; do run 0 judge verify ./p --shard $shard/3; done
    solution p/submissions/partially_accepted/full.c
    solution p/submissions/partially_accepted/nothing.c 'n--;'
    run 1 judge verify --format json ./p
    same "$(unexpected)" 'partially_accepted/full.c partially_accepted/nothing.c'
}

test_scores_set_in_problem_yaml() {
    put p/problem.yaml 'type: scoring\ngrading: {on_reject: grade, accept_score: 25}\n'
    doubles p/data/secret 1 2 3
    solution wrong.c 'if (n == 1) n--;'
    verdict WA wrong.c -p ./p
    out_has '"score": 50, "max_score": 75'
    put p/data/testdata.yaml 'grading: custom\n'
    verdict WA wrong.c -p ./p
    out_has 'custom graders are not supported'
    same "$(score)" ''
}

test_scores_of_2025() {
    put p/problem.yaml 'problem_format_version: 2025-09\ntype: scoring\n'
    put p/data/secret/a/test_group.yaml 'max_score: 20\n'
    put p/data/secret/b/test_group.yaml 'max_score: 80\nscore_aggregation: sum\nrequire_pass: secret/a\n'
    doubles p/data/secret/a 1 2
    doubles p/data/secret/b 3 4
    validator p/output_validator/check.c 'if (scanf("%d", &got) != 1 || got < 2 * n) return 43;
        if (got > 2 * n) leave("score_multiplier.txt", "%g", 0.25);
        return 42;'
    solution rough.c 'if (n == 4) n++;'
    solution early.c 'if (n == 1) n--;'
    verdict AC rough.c -p ./p
    same "$(score)" 70
    verdict WA early.c -p ./p
    same "$(score)" 0
}

test_output_validators_of_every_shape() {
    put p/problem.yaml 'validation: custom\nvalidator_flags: 5\n'
    put p/data/secret/testdata.yaml 'output_validator_flags: 3\n'
    doubles p/data/secret 1
    refused 'declares a custom output validator'
    validator p/output_validators/file.c 'if (scanf("%d", &got) == 1 && got % 4 == 0) return 42;
        leave("judgemessage.txt", "not a multiple of %g", 4);
        return 43;'
    put p/output_validators/notes.h '#error not a program\n'
    validator p/output_validators/folder/main.c 'int small(int); return argc == 6 &&
        scanf("%d", &got) == 1 && small(got - atoi(argv[4]) * atoi(argv[5])) ? 42 : 43;'
    put p/output_validators/folder/small.c 'int small(int n) { return n < 0; }\n'
    validator p/output_validators/script/source.txt 'return scanf("%d", &got) == 1 && got ? 42 : 43;'
    put p/output_validators/script/build "#!/bin/sh\n$CC -x c source.txt -o run\n"
    seal p
    for row in 2:AC 1:WA 8:WA 0:WA; do
        solution prints.c "n = ${row%:*};"
        verdict "${row#*:}" prints.c -p ./p
    done
    verdict WA right.c -p ./p
    out_has 'not a multiple of 4'
    unchanged p
}

test_input_validators_get_their_groups_flags() {
    put p/.timelimit 2
    put p/data/secret/small/testdata.yaml 'input_validator_flags: {name: bound, flags: 5}\n'
    doubles p/data/secret/small 1
    doubles p/data/secret/large 7
    solution p/submissions/accepted/a.c
    put p/input_validators/format.ctd 'INT(1, 9) NEWLINE\n'
    put p/input_validators/bound/bound.c '#include <stdio.h>\n#include <stdlib.h>
        int main(int argc, char **argv) { int n;
        return scanf("%%d", &n) == 1 && (argc < 2 || n <= atoi(argv[1])) ? 42 : 43; }\n'
    run 0 judge verify ./p
    doubles p/data/secret/small 6
    run 1 judge verify ./p
    out_has small/6
}

test_interactive() {
    put p/problem.yaml 'problem_format_version: 2023-07-draft\ntype: interactive\n'
    put p/data/secret/1.in '21\n'
    put p/data/secret/1.ans ''
    put p/data/sample/1.interaction '<1\n>2\n'
    refused interactor
    validator p/output_validator/wrapped/ask.c 'printf("%d\n", n + 1); fflush(stdout);
        return scanf("%d", &got) == 1 && got == 2 * n + 2 ? 42 : 43;'
    solution wrong.c 'n--;'
    verdict AC right.c -p ./p
    verdict WA wrong.c -p ./p
}

test_multi_pass() {
    put p/problem.yaml 'validation: custom multi-pass\nlimits: {validation_passes: 3}\n'
    doubles p/data/secret 1
    validator p/output_validators/again.c 'if (scanf("%d", &got) != 1 || got != 2 * n) return 43;
        if (got < 8) leave("nextpass.in", "%g\n", got);
        return 42;'
    solution right.c
    solution late.c 'if (n == 4) n--;'
    verdict AC right.c -p ./p
    verdict WA late.c -p ./p
    put p/problem.yaml 'validation: custom multi-pass\n'
    verdict JE right.c -p ./p
}

test_included_files() {
    doubles p/data/secret 4
    put p/include/c/driver.c '#include <stdio.h>\nint twice(int);
        int main(void) { int n; return scanf("%%d", &n) != 1 || printf("%%d", twice(n)) < 0; }\n'
    put twice.c 'int twice(int n) { return n + n; }\n'
    verdict AC twice.c -p ./p
}

test_constants_reach_the_packages_own_programs() {
    doubles p/data/secret 4
    put p/problem.yaml 'problem_format_version: 2025-09\nconstants: {zero: 0, one: {value: 1}}\n'
    solution p/submissions/accepted/a.c 'int t[1][1] = {{{{one}}}}; n = n * t[0][0] + {{zero}};'
    run 0 judge verify ./p -t 2s
    cp p/submissions/accepted/a.c outside.c
    verdict CE outside.c -p ./p -t 2s
}

test_python_submissions_do_not_import_each_other() {
    python3 --version >/dev/null 2>&1 || skip 'python3 is not installed'
    doubles p/data/secret 4
    put p/submissions/accepted/decimal.py 'import decimal\nprint(decimal.Decimal(input()) * 2)\n'
    put p/submissions/accepted/other.py 'import fractions\nprint(fractions.Fraction(input()) * 2)\n'
    run 0 judge verify ./p -t 10s
    out_has '2 programs judged'
}

test_a_build_scripts_folder_and_its_flags_last_into_stress() {
    doubles p/data/secret 4
    put p/problem.yaml 'validation: custom\nvalidator_flags: lenient\n'
    put p/output_validators/v/real <<'SCRIPT'
[ "$4" = lenient ] && exit 42
exit 43
SCRIPT
    put p/output_validators/v/build <<'SCRIPT'
echo "exec sh '$PWD/real' \"\$@\"" >run
SCRIPT
    solution a.c
    verdict AC a.c -p ./p
    put gen.c '#include <stdio.h>\nint main(int c, char **v) { puts(v[c - 1]); }\n'
    run 0 judge stress a.c -p ./p --reference a.c --generator gen.c --rounds 3
}

test_python_2_is_recognised() {
    need python3
    ! python2 -c '' 2>/dev/null || skip "python2 is installed"
    put p/.timelimit 5
    doubles p/data/secret 1
    put p/submissions/accepted/old.py 'print 2 * input()\n'
    put p/submissions/accepted/quote.py 'print"%%d" %% (2 * input())\n'
    put p/submissions/accepted/minus.py 'n = -input();print -2 * n\n'
    put p/submissions/accepted/list.py 'if True:print [2 * input()][0]\n'
    put p/submissions/accepted/stream.py 'import sys\nprint >>sys.stdout, 2 * input()\n'
    put p/submissions/accepted/new.py '"""Doubles, to\nprint the result."""\nprint (2 * int(input()))\n'
    put p/submissions/accepted/names.py 'printed = [0]; printed[0] = 2 * int(input())\nprint(*printed)\n'
    run 0 judge verify --format json ./p
    out_has 'new.py", "verdict": "AC"' 'names.py", "verdict": "AC"'
    for name in old quote minus list stream; do out_has "$name.py\", \"verdict\": \"SKIP\""; done
}

test_what_a_build_left_is_no_validator() {
    put p/.timelimit 2
    put p/problem.yaml 'validation: custom\n'
    doubles p/data/secret 1
    put p/output_validators/check.c 'int main(void) { return 42; }\n'
    for left in check.c.bin check.o check.exe check.c~; do put p/output_validators/$left '\177ELF'; done
    solution a.c
    verdict AC a.c -p ./p
}

test_an_accepted_submission_is_the_reference() {
    put p/.timelimit 2
    doubles p/data/secret 1
    put p/submissions/accepted/a.cobol 'STOP RUN.\n'
    solution p/submissions/accepted/b.c
    solution wrong.c 'if (n == 7) n--;'
    put seven.c '#include <stdio.h>\nint main(void) { puts("7"); }\n'
    contents p >"$TMPDIR/sealed"
    run 1 judge stress wrong.c -p ./p --generator seven.c --rounds 1
    out_has 14
    unchanged p
}

test_a_folder_of_packages() {
    for name in one two; do
        put contest/$name/.timelimit 2
        doubles contest/$name/data/secret 1
        solution contest/$name/submissions/accepted/a.c
    done
    put contest/contest.yaml 'name: Both\n'
    run 0 judge verify ./contest
    solution contest/two/submissions/accepted/b.c 'n--;'
    run 1 judge verify --format json ./contest
    same "$(unexpected)" accepted/b.c
}

test_bad_settings_are_refused_by_place() {
    doubles p/data/secret 1
    put p/problem.yaml 'name: x\nlimits: [1\n'
    refused 'p/problem.yaml:2: this bracket'
    put p/problem.yaml 'limits:\n  memory: lots\n'
    refused 'p/problem.yaml:2: memory must be a number'
    put p/problem.yaml 'type: submit-answer\n'
    refused 'submit-answer problems are not supported'
    put p/problem.yaml '\nvalidator_flags: fuzzy\n'
    refused 'p/problem.yaml:2:' 'no flag "fuzzy"'
    put p/problem.yaml ''
    put p/.timelimit 'soon'
    refused 'p/.timelimit:1:'
    rm -r p/.timelimit p/data
    refused 'has no cases'
}

test_links_stay_inside() {
    put outside '1\n'
    doubles p/data/secret 1
    for link in data/secret/2.in .timelimit submissions/accepted/a.c include/c/a.h; do
        mkdir -p "$(dirname p/$link)"
        ln -s "$PWD/outside" p/$link
        refused "p/$link leads outside the package"
        rm p/$link
    done
    ln -s nowhere p/data/secret/2.in
    refused 'link to nothing'
    rm p/data/secret/2.in
    ln -s . p/data/secret/again
    refused 'is a link going round?'
}

test_links_saved_as_files() {
    doubles p/data/secret/a 1
    put p/data/secret/b/1.in ../a/1.in
    put p/data/secret/b/1.ans ../a/1.ans
    put p/data/secret/b/2.in 1.in
    put p/data/secret/b/2.ans 1.ans
    solution right.c
    verdict AC right.c -p ./p
    out_has 'some links were saved as files'
    put p/data/secret/b/2.in '../a/1.in\n'
    verdict RE right.c -p ./p
    put outside.in '1\n'
    put p/data/secret/b/2.in ../../../../outside.in
    refused 'leads outside the package'
    put p/data/secret/b/2.in ../b/2.in
    refused 'goes round'
}
