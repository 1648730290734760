#!/bin/sh
# Runs the unit tests and the end-to-end tests: run.sh BUILD [PART_OF_A_NAME]
# Start it from the top of the checkout. Its last line counts the results.
#
# JOBS tests run at once. A test that is written `test_NAME() { # slow` starts first, so that the
# end does not wait for it. One that needs a quiet machine is written `test_NAME() { # alone`; those
# run last, one at a time. A test is stopped after TEST_SECONDS. EXCEPT is a pattern for the
# end-to-end tests to leave out.
set -u

ROOT=$PWD
BUILD=$(cd "$1" && pwd) || exit 2
only=${2:-}
# Twice the cores, because many tests spend their time waiting. A container may show more cores than
# it can use, so there is a cap.
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
jobs=${JOBS:-$((cores < 6 ? 2 * cores : 12))}
SCRATCH=$(mktemp -d "${TMPDIR:-/tmp}/judge-tests.XXXXXX") || exit 2
SCRATCH=$(cd "$SCRATCH" && pwd -P)
trap 'chmod -R u+rwx "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
trap 'exit 130' INT TERM
export ROOT BUILD SCRATCH

# A version manager's script, or the host's packages, can make each start of Python take five times
# as long. So the tests get the same Python in an empty virtual environment.
use_bare_python() {
    python3 -m venv --without-pip "$SCRATCH/python" >/dev/null 2>&1 || return 0
    PATH=$SCRATCH/python/bin:$PATH
}

# Other tests print meanwhile, so this writes whole lines.
run_unit_tests() {
    "$BUILD/unit-tests" "$only" >"$SCRATCH/unit" 2>&1 </dev/null
    status=$?
    awk '{ print; fflush() }' "$SCRATCH/unit"
    [ $status -eq 0 ] || grep -q '^FAIL ' "$SCRATCH/unit" || echo "FAIL unit: exit status $status"
}

# Writes the chosen tests, as FILE/NAME, to the lists `slow`, `usual` and `alone`. A test that would
# silently never run is a failure.
list_tests() {
    touch "$SCRATCH/slow" "$SCRATCH/usual" "$SCRATCH/alone"
    awk -v only="$only" '
        /^[ \t]*test_[^ ]* *\(\)/ {
            file = FILENAME; sub(/.*\//, "", file); sub(/\.sh$/, "", file)
            name = $0; sub(/^[ \t]*test_/, "", name); sub(/ *\(.*/, "", name)
            label = file "/" name
            if (only != "" && !index(label, only)) next
            if (ENVIRON["EXCEPT"] != "" && label ~ ENVIRON["EXCEPT"]) next
            if ($0 !~ /^test_[a-z0-9_]+\(\) [{]( # (slow|alone))?$/)
                print "FAIL " label ": write its first line as test_lower_case_name() {"
            else if (seen[label]++)
                print "FAIL " label ": two tests have this name"
            else
                print label >(ENVIRON["SCRATCH"] "/" (/#/ ? $NF : "usual"))
        }' judge/tests/e2e/*.sh || echo 'FAIL the tests cannot be listed'
}

# run_lists JOBS LIST...
run_lists() {
    at_once=$1
    shift
    labels=$(cd "$SCRATCH" && cat "$@")
    [ -n "$labels" ] || return 0
    echo "$labels" | xargs -n 1 -P "$at_once" sh judge/tests/run_one.sh ||
        echo "FAIL some tests did not run"
}

export HOST_PATH="$PATH"
use_bare_python
{
    run_unit_tests &
    [ "$jobs" -gt 1 ] || wait
    list_tests
    run_lists "$jobs" slow usual
    wait
    run_lists 1 alone
} 2>&1 | tee "$SCRATCH/results"
passed=$(grep -ac '^ok ' "$SCRATCH/results")
failed=$(grep -ac '^FAIL ' "$SCRATCH/results")
skipped=$(grep -ac '^skip ' "$SCRATCH/results")
[ "$skipped" -eq 0 ] || echo "$skipped skipped, for the reasons above"
[ "$failed" -eq 0 ] || grep -a '^FAIL ' "$SCRATCH/results" | sed 's/^FAIL/failed:/'
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
