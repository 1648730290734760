#!/bin/sh
# Runs each target in judge/tests/fuzz/ under libFuzzer, ASan and UBSan, for FUZZ_SECONDS each.
# Its corpus, and any input that fails, are kept in BUILD/fuzz/: fuzz.sh BUILD [PART_OF_A_NAME]
set -eu

build=$1/fuzz
only=${2:-}
sanitizers='-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all'
# Tracing each comparison would take most of the time. The seeds hold the magic numbers.
coverage='-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp'
make --no-print-directory BUILD="$build" CC=clang CFLAGS="$sanitizers $coverage" \
    CPPFLAGS=-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION "$build/library.a"

# fuzz NAME
fuzz() {
    name=$1
    # shellcheck disable=SC2086
    clang -std=c11 -D_GNU_SOURCE -Ijudge $sanitizers -fsanitize=fuzzer -o "$build/$name" \
        "judge/tests/fuzz/$name.c" "$build/library.a" -lm
    mkdir -p "$build/corpus/$name"
    set -- "$build/corpus/$name"
    [ ! -d "judge/tests/fuzz/seeds/$name" ] || set -- "$@" "judge/tests/fuzz/seeds/$name"
    if "$build/$name" -max_total_time="${FUZZ_SECONDS:-20}" -timeout=20 -entropic=0 \
        -artifact_prefix="$build/$name-" "$@" >"$build/$name.log" 2>&1; then
        echo "ok   $name: $(tail -n 1 "$build/$name.log")"
    else
        printf 'FAIL %s\n%s\n' "$name" "$(tail -n 40 "$build/$name.log")"
        return 1
    fi
}

finish_running() {
    for job in $running; do wait "$job" || failed=yes; done
    running=
}

# One target runs on each core.
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
failed='' running='' count=0
for source in judge/tests/fuzz/*.c; do
    name=$(basename "$source" .c)
    case $name in *"$only"*) ;; *) continue ;; esac
    fuzz "$name" &
    running="$running $!" count=$((count + 1))
    [ $((count % cores)) -ne 0 ] || finish_running
done
finish_running
[ "$count" -gt 0 ] || { echo "no fuzz target has \"$only\" in its name" && exit 2; }
[ -z "$failed" ]
