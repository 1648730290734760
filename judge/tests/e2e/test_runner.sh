# shellcheck shell=sh
# The test runner itself: whatever goes wrong in a test must make the whole run fail.

# copy_runner: a checkout with the runner, no unit test, and one end-to-end test that passes.
copy_runner() {
    mkdir -p judge/tests/e2e
    cp "$ROOT"/judge/tests/*.sh judge/tests/
    put build/unit-tests '#!/bin/sh\n'
    chmod +x build/unit-tests
    put judge/tests/e2e/good.sh 'test_passes() {\ntrue\n}\n'
}

# fails_with TEXT...
fails_with() {
    run 1 sh judge/tests/run.sh build
    out_has "$@"
}

test_a_crashed_unit_test_hides_no_other() {
    copy_runner
    put planted.c <<'C'
#include <stdlib.h>
#include "tests/unit/check.h"
TEST(exits_as_a_sanitizer_does) { _Exit(1); }
TEST(aborts) { abort(); }
TEST(fails_a_check) { CHECK(1 > 2); }
TEST(holds) { CHECK(2 > 1); }
C
    ! nm "$BUILD/unit-tests" | grep -q asan || sanitizers=-fsanitize=address,undefined
    grep -v '^tests/' "$BUILD/unit-tests.objects" | (cd "$BUILD/objects" && xargs ar qcs "$OLDPWD/all.a")
    $CC ${sanitizers:+"$sanitizers"} -I"$ROOT/judge" -o build/unit-tests planted.c \
        "$BUILD/objects/tests/unit/check.o" all.a -lm
    fails_with 'FAIL unit/exits_as_a_sanitizer_does' 'FAIL unit/aborts' 'FAIL unit/fails_a_check' \
        'ok   unit/holds' '2 passed, 3 failed'
}

test_a_unit_program_that_ends_early_fails() {
    copy_runner
    put build/unit-tests '#!/bin/sh\necho "ok   unit/first"\nexit 1\n'
    fails_with 'FAIL unit: exit status 1'
}

test_failing_hanging_and_misnamed_tests_fail() {
    copy_runner
    put judge/tests/e2e/bad.sh 'test_fails() { # alone\nfalse\ntrue\n}\ntest_hangs() {\nsleep 60\n}\n'
    put judge/tests/e2e/odd.sh 'test_Capital() {\ntrue\n}\ntest_twice() {\nfalse\n}\ntest_twice() {\ntrue\n}\n'
    TEST_SECONDS=2 fails_with 'FAIL bad/fails' 'FAIL bad/hangs' 'stopped after 2 seconds' \
        'FAIL odd/Capital' 'FAIL odd/twice'
}

test_slow_tests_start_first_and_lone_ones_last() {
    copy_runner
    put judge/tests/e2e/marked.sh 'test_last() { # alone\ntrue\n}\ntest_first() { # slow\ntrue\n}\n'
    run 0 env JOBS=1 sh judge/tests/run.sh build
    same "$(sed -n 's/^ok *//p' "$OUT" | xargs)" 'marked/first good/passes marked/last'
}

test_no_test_chosen_fails() {
    copy_runner
    run 0 sh judge/tests/run.sh build passes
    run 1 sh judge/tests/run.sh build misspelt
}

test_a_sanitizer_report_fails_even_when_its_status_is_ignored() {
    need_sanitizers
    copy_runner
    put overflow.c '#include <stdlib.h>\nint main(int n, char **v) { char *p = malloc(1); return p[n]; }\n'
    $CC -fsanitize=address overflow.c -o overflow
    put judge/tests/e2e/bad.sh "test_overflows() {\n'$PWD/overflow' || true\n}\n"
    fails_with 'FAIL bad/overflows' heap-buffer-overflow
}
