#!/bin/sh
# Runs the unit tests and the end-to-end tests: run.sh BUILD [PART_OF_A_NAME]
# Start it from the top of the checkout. Its last line counts the results.
set -u

ROOT=$PWD
BUILD=$(cd "$1" && pwd)
only=${2:-}
SCRATCH=$(mktemp -d "${TMPDIR:-/tmp}/judge-tests.XXXXXX")
SCRATCH=$(cd "$SCRATCH" && pwd -P)
trap 'chmod -R u+rwx "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
trap 'exit 130' INT TERM
export ROOT BUILD SCRATCH

run_one() {
    folder=$(mktemp -d "$SCRATCH/test.XXXXXX")
    sh -euc '. "$ROOT/judge/tests/lib.sh"; . "$ROOT/$1"; enter "$3"; "test_$2"' sh "$1" "$2" \
        "$folder" >"$folder/log" 2>&1 </dev/null
    case $? in
    0) echo "ok   $3" ;;
    77) echo "skip $3: $(tail -n 1 "$folder/log")" ;;
    *) echo "FAIL $3" && sed 's/^/    /' "$folder/log" ;;
    esac
    chmod -R u+rwx "$folder"
    rm -rf "$folder"
}

run_all() {
    "$BUILD/unit-tests" ${only:+"$only"}
    [ $? -le 1 ] || echo "FAIL unit: the test program crashed"
    for file in judge/tests/e2e/*.sh; do
        sed -n 's/^test_\([a-z0-9_]*\)() {$/\1/p' "$file" | while read -r name; do
            label=$(basename "$file" .sh)/$name
            case $label in *"$only"*) run_one "$file" "$name" "$label" ;; esac
        done
    done
}

run_all 2>&1 | tee "$SCRATCH/results"
passed=$(grep -c '^ok ' "$SCRATCH/results")
failed=$(grep -c '^FAIL ' "$SCRATCH/results")
skipped=$(grep -c '^skip ' "$SCRATCH/results")
[ "$skipped" -eq 0 ] || echo "$skipped skipped, for the reasons above"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
