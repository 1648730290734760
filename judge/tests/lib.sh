# shellcheck shell=sh
# What end-to-end tests are written with. A test is a function `test_NAME() {` in e2e/*.sh. It runs
# under `set -eu` in an empty folder of its own, with the built `judge` first on PATH.
#   $ROOT      the checkout, which tests only read      $OUT, $ERR   what the last `run` printed
#   $PROGRAMS  small programs named for what they do    $CC          the C compiler
#   $HOST_PATH PATH with the host's own python3, in place of the bare one that run.sh makes

enter() {
    OUT=$1/stdout ERR=$1/stderr
    mkdir "$1/work" "$1/tmp"
    cd "$1/work" || exit 1
    unset CFLAGS CXXFLAGS RUSTFLAGS NO_COLOR COLUMNS MAKEFLAGS MAKELEVEL MFLAGS
    unset PYTHON PYTHONPATH CLASSPATH JUDGE_CACHE_LIMIT
    export CC="${CC:-cc}" PATH="$BUILD:$PATH" PROGRAMS="$ROOT/judge/tests/programs"
    export TMPDIR="$1/tmp" JUDGE_CACHE_DIR="$SCRATCH/cache" XDG_CONFIG_HOME="$1/config"
    : >"$OUT"
    : >"$ERR"
}

# Tests share one cache and run at the same time. A test that looks into the cache needs its own.
use_own_cache() {
    JUDGE_CACHE_DIR=${TMPDIR%/*}/cache
}

# A test that looks for the processes that it started from the cache needs only its own path to it.
use_own_path_to_cache() {
    JUDGE_CACHE_DIR=${TMPDIR%/*}/link-to-cache
    mkdir -p "$SCRATCH/cache"
    [ -L "$JUDGE_CACHE_DIR" ] || ln -s "$SCRATCH/cache" "$JUDGE_CACHE_DIR"
}

# use_relinked_judge PROGRAM FUNCTION...: puts a judge first on PATH whose calls of these functions
# of libc go to the wrappers in $PROGRAMS/PROGRAM.c. Fails where the linker cannot do that.
use_relinked_judge() {
    relinked=${TMPDIR%/*}/relinked wrappers=$PROGRAMS/$1.c
    shift
    mkdir "$relinked"
    # shellcheck disable=SC2046 # lists of words
    (cd "$BUILD/objects" && $CC -o "$relinked/judge" "$wrappers" $(cat ../judge.objects) \
        $(grep -o -e '-fsanitize=[a-z,]*' ../flags) $(printf ' -Wl,--wrap=%s' "$@") -lm) &&
        PATH=$relinked:$PATH
}

fail() {
    printf '%s\n--- stdout\n' "$*"
    head -c 4000 "$OUT"
    echo '--- stderr'
    head -c 4000 "$ERR"
    exit 1
}

skip() {
    echo "$*"
    exit 77
}

# missing REASON: skips the test. CI installs everything and sets NEED_ALL, so there it fails.
missing() {
    [ -z "${NEED_ALL:-}" ] || fail "$*"
    skip "$@"
}

# need COMMAND...: skips the test unless each is installed.
need() {
    for needed; do command -v "$needed" >/dev/null || missing "$needed is not installed"; done
}

need_sanitizers() {
    [ ! -e "$SCRATCH/has-sanitizers" ] || return 0
    echo 'int main(void) { return 0; }' >"$TMPDIR/probe.c"
    $CC -fsanitize=address,undefined "$TMPDIR/probe.c" -o "$TMPDIR/probe" 2>/dev/null ||
        missing "$CC has no sanitizers"
    # On some kernels, and under `ulimit -v`, they compile but do not start.
    ASAN_OPTIONS=detect_leaks=0 setarch "$(uname -m)" -R "$TMPDIR/probe" 2>/dev/null ||
        ASAN_OPTIONS=detect_leaks=0 "$TMPDIR/probe" 2>/dev/null ||
        missing 'the sanitizers do not start here'
    rm "$TMPDIR/probe.c" "$TMPDIR/probe"
    : >"$SCRATCH/has-sanitizers"
}

need_unlimited_stack() {
    # shellcheck disable=SC3045
    [ "$(ulimit -Hs)" = unlimited ] || skip 'the stack has a hard limit'
}

as_nobody() {
    setpriv --reuid 65534 --regid 65534 --clear-groups "$@"
}

# Root cannot become another user in every container, and its compiler may be its own.
need_nobody() {
    need setpriv
    (cd / && as_nobody sh -c "$CC --version") >/dev/null 2>&1 || missing "no other user can run $CC"
}

need_linux_back_end() {
    judge --version | grep -q linux || skip "the portable back end cannot do this"
}

# run STATUS COMMAND...: runs it, keeps what it prints, and fails unless it exits with STATUS.
run() {
    wanted=$1 got=0
    shift
    "$@" >"$OUT" 2>"$ERR" || got=$?
    [ "$got" -eq "$wanted" ] || fail "$*: exit status $got, expected $wanted"
}

# Each takes fixed strings, and looks at what the last `run` printed.
out_has() {
    for text; do grep -qF -e "$text" "$OUT" || fail "stdout lacks: $text"; done
}

err_has() {
    for text; do grep -qF -e "$text" "$ERR" || fail "stderr lacks: $text"; done
}

out_lacks() {
    for text; do ! grep -qF -e "$text" "$OUT" || fail "stdout has: $text"; done
}

err_lacks() {
    for text; do ! grep -qF -e "$text" "$ERR" || fail "stderr has: $text"; done
}

# same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || fail "expected \"$2\", got \"$1\""
}

# put FILE [FORMAT]: writes the printf format, or else stdin, making folders as needed.
put() {
    mkdir -p "$(dirname "$1")"
    # shellcheck disable=SC2059
    if [ $# -gt 1 ]; then printf -- "$2"; else cat; fi >"$1"
}

# pair PATH INPUT ANSWER: writes PATH.in and PATH.out from printf formats.
pair() {
    put "$1.in" "$2"
    put "$1.out" "$3"
}

# verdict CODE ARGUMENT...: `judge run` must give that verdict and its exit status. $OUT is JSON.
verdict() {
    code=$1
    shift
    case $code in AC) status=0 ;; JE) status=2 ;; *) status=1 ;; esac
    run "$status" judge run --format json "$@"
    same "$(sed -n 's/.*"solution": .*, "verdict": "\([A-Z]*\)".*/\1/p' "$OUT" | head -n 1)" "$code"
}

# figure CASE MEMBER: the whole part of a number that the last JSON report gives for a case.
figure() {
    sed -n "s|.*{\"name\": \"$1\", .*\"$2\": \([0-9]*\).*|\1|p" "$OUT" | head -n 1
}

# case_verdicts: the verdicts of all cases in the last JSON report, on one line.
case_verdicts() {
    sed -n 's/.*{"name": .*, "verdict": "\([A-Z]*\)", "cpu_ms".*/\1/p' "$OUT" | xargs
}

# await COMMAND...: waits up to 30 seconds for it to succeed.
await() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ $tries -lt 600 ] || fail "still not true: $*"
        sleep 0.05
    done
}
