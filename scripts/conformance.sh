#!/bin/sh
# Checks the judge against outside data: conformance.sh DATA_FOLDER
# The folder holds samples/, default_validator/, compare_vectors.jsonl, icpc/ and polygon/, and is
# only read. $JUDGE names the program, build/judge by default. The last line counts the results.
set -u

if [ $# -ne 1 ] || [ ! -d "$1" ]; then
    echo "usage: $0 DATA_FOLDER" >&2
    exit 2
fi
DATA=$(cd "$1" && pwd)
ROOT=$(cd "$(dirname "$0")/.." && pwd)
JUDGE=${JUDGE:-$ROOT/build/judge}
PROGRAMS=$ROOT/judge/tests/conformance
SCRATCH=$(mktemp -d "${TMPDIR:-/tmp}/judge-conformance.XXXXXX") || exit 2
trap 'rm -rf "$SCRATCH"' EXIT
trap 'exit 130' INT TERM
export JUDGE_CACHE_DIR="${JUDGE_CACHE_DIR:-$SCRATCH/cache}"
REPORT=$SCRATCH/report.json
passed=0 failed=0

# expect WHAT ACTUAL EXPECTED
expect() {
    if [ "$2" = "$3" ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL $1: expected \"$3\", got \"$2\""
        grep '"error":' "$REPORT"
    fi
}

judge_run() {
    "$JUDGE" run --format json --no-explain "$@" >"$REPORT" 2>"$SCRATCH/stderr" </dev/null
    status=$?
}

# The verdict, the exit status, the number of cases and any score of the last run.
outcome() {
    {
        sed -n 's/.*"solution": .*, "verdict": "\([A-Z]*\)".*/\1/p' "$REPORT"
        echo "$status"
        grep -c '"cpu_ms"' "$REPORT"
        sed -n 's/^ *"score": \([0-9.]*\).*/\1/p' "$REPORT"
    } | xargs
}

case_verdict() {
    sed -n "s|.*{\"name\": \"$1\", \"verdict\": \"\([A-Z]*\)\".*|\1|p" "$REPORT"
}

# The verdict that an exit status of the ICPC validator or of a testlib checker stands for.
verdict_of() {
    case $1 in 0 | 42) echo AC ;; 1 | 43) echo WA ;; 2) echo PE ;; 3) echo JE ;; *) echo "$1?" ;; esac
}

# unhex.c turns this back into the same bytes, whatever a package does to its inputs.
hex() {
    od -An -v -tx1
}

check_samples() {
    for problem in boj1194:8 boj14442:3 all-keys:4; do
        name=${problem%:*}
        judge_run "$ROOT/solutions/$name.c" -p "$DATA/samples/$name"
        expect "samples of $name" "$(outcome)" "AC 0 ${problem#*:}"
    done
}

check_default_validator() {
    package=$SCRATCH/validator count=0
    mkdir -p "$package/data/secret"
    for test in "$DATA"/default_validator/*/; do
        count=$((count + 1))
        echo "validator_flags: $(cat "$test/args.txt" 2>/dev/null)" >"$package/problem.yaml"
        hex <"$test/user.out" >"$package/data/secret/1.in"
        cat "$test/judge.ans" >"$package/data/secret/1.ans"
        judge_run "$PROGRAMS/unhex.c" -p "$package"
        expect "default validator, $(basename "$test")" "$(case_verdict secret/1)" \
            "$(verdict_of "$(cat "$test/expected_exit_code.txt")")"
    done
    expect "cases of the default validator" "$count" 24
}

# json_text LINE MEMBER: prints a string member. The vectors use only these escapes.
json_text() {
    # shellcheck disable=SC2059
    printf -- "$(printf '%s\n' "$1" |
        sed "s/.*\"$2\": \"\([^\"]*\)\".*/\1/"'; s/%/%%/g; s/\\u000b/\\v/g; s/\\ufeff/\\357\\273\\277/g')"
}

# One folder holds every vector, and is described in turn as a package for each column.
write_vectors() {
    rows=0
    mkdir -p "$1/data/secret"
    while IFS= read -r line; do
        rows=$((rows + 1))
        json_text "$line" output | hex >"$1/data/secret/$rows.in"
        json_text "$line" answer >"$1/data/secret/$rows.ans"
    done <"$DATA/compare_vectors.jsonl"
}

# check_column COLUMN PACKAGE CASE_PREFIX
check_column() {
    judge_run "$PROGRAMS/unhex.c" -p "$2"
    sed "s/.*\"$1\": \([0-9]*\).*/\1/" "$DATA/compare_vectors.jsonl" >"$SCRATCH/column"
    row=0
    while read -r code; do
        row=$((row + 1))
        expect "vector $row under $1" "$(case_verdict "$3$row")" "$(verdict_of "$code")"
    done <"$SCRATCH/column"
}

check_vectors() {
    package=$SCRATCH/vectors
    write_vectors "$package"
    expect "rows of compare_vectors.jsonl" "$rows" 46
    for flags in default case_sensitive space_change_sensitive 'float_tolerance 1e-6'; do
        echo "validator_flags: ${flags#default}" >"$package/problem.yaml"
        check_column "$flags" "$package" secret/
    done
    for checker in wcmp lcmp fcmp ncmp rcmp6 yesno nyesno; do
        cat >"$package/data/problem.xml" <<XML
<problem><judging><testset name="tests">
  <time-limit>2000</time-limit><memory-limit>268435456</memory-limit><test-count>$rows</test-count>
  <input-path-pattern>secret/%d.in</input-path-pattern>
  <answer-path-pattern>secret/%d.ans</answer-path-pattern>
</testset></judging><assets><checker name="std::$checker.cpp"/></assets></problem>
XML
        check_column "$checker" "$package/data" ''
    done
}

# check_package FOLDER RIGHT WRONG [OPTION...]: the outcomes of its solution, and of that with WRONG.
check_package() {
    folder=$1 name=$(basename "$1") right=$2 wrong=$3
    shift 3
    judge_run "$PROGRAMS/$name.c" -p "$DATA/$folder" "$@"
    expect "$folder, right solution" "$(outcome)" "$right"
    { echo '#define WRONG' && cat "$PROGRAMS/$name.c"; } >"$SCRATCH/$name.c"
    judge_run "$SCRATCH/$name.c" -p "$DATA/$folder" "$@"
    expect "$folder, wrong solution" "$(outcome)" "$wrong"
}

# check_limits MILLISECONDS MEBIBYTES: those of the last run.
check_limits() {
    expect "limits of $folder" \
        "$(sed -n 's/.*"time_ms": \([0-9]*\), "memory_kib": \([0-9]*\).*/\1 \2/p' "$REPORT")" \
        "$1 $(($2 * 1024))"
}

check_packages() {
    check_package icpc/hello 'AC 0 1' 'WA 1 1'
    check_limits 2000 512
    check_package icpc/passfail 'AC 0 4' 'WA 1 4'
    check_package icpc/qaly 'AC 0 11' 'WA 1 11'
    check_limits 1000 2048
    check_package icpc/gareexpress 'AC 0 32' 'WA 1 32'
    check_limits 1000 2048
    check_package icpc/oddecho 'AC 0 18 100' 'WA 1 18 50'
    check_package icpc/tunnelbaneplatser 'AC 0 29 100' 'WA 1 29 40'
    check_package icpc/different 'AC 0 3' 'WA 1 3' --checker "$PROGRAMS/different_checker.c"
    check_package icpc/guess 'AC 0 10' 'WA 1 10' --interactor "$PROGRAMS/guess_interactor.c"
    check_package polygon/little-h-reboot 'AC 0 15' 'WA 1 15'
    check_limits 5000 256
    for name in different guess; do
        judge_run "$PROGRAMS/$name.c" -p "$DATA/icpc/$name"
        expect "exit status of icpc/$name without its validator" "$status" 2
    done
}

check_samples
check_default_validator
check_vectors
check_packages
echo "conformance: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
