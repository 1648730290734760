# shellcheck shell=sh
# An ICPC package's input and output validators.

# shellcheck source=/dev/null
. "$ROOT/judge/tests/packages_lib.sh"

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

test_what_a_build_left_is_no_validator() {
    put p/.timelimit 2
    put p/problem.yaml 'validation: custom\n'
    doubles p/data/secret 1
    put p/output_validators/check.c 'int main(void) { return 42; }\n'
    for left in check.c.bin check.o check.exe check.c~; do put p/output_validators/$left '\177ELF'; done
    solution a.c
    verdict AC a.c -p ./p
}
