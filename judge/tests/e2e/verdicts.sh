# shellcheck shell=sh
# Each kind of fault gets its right verdict, promptly, and leaves no process or file behind.

# Whether a program from this test's cache is running.
is_running() {
    pgrep -f "^$JUDGE_CACHE_DIR/.*/program" >/dev/null
}

# gets VERDICT PROGRAM [OPTION...]: on the case in sum/, which is "1 2" unless `given` changes it.
gets() {
    use_own_path_to_cache
    [ -d sum ] || given '1 2'
    expected=$1 program=$2
    shift 2
    verdict "$expected" "$PROGRAMS/$program.c" -p sum/ "$@"
    same "$(ls -A "$TMPDIR")" ''
    ! command -v pgrep >/dev/null || ! is_running || fail "$program left a process behind"
}

given() {
    pair sum/1 "$1\n" '3\n'
}

# between LOW VALUE HIGH
between() {
    if [ "$2" -lt "$1" ] || [ "$2" -gt "$3" ]; then fail "$2 is not between $1 and $3"; fi
}

test_loops_are_stopped_at_the_limit() {
    for name in loops closes_streams_and_loops ignores_signals_and_loops; do
        gets TLE $name -t 200ms
        between 200 "$(figure 1 cpu_ms)" 400
    done
}

test_all_cpu_time_counts() {
    given 390
    for name in works_as_told works_in_the_kernel; do gets TLE $name -t 300ms --no-explain; done
    gets TLE works_in_threads -t 300ms
    gets AC works_as_told -t 2s
    between 390 "$(figure 1 cpu_ms)" 900
}

test_an_unwaited_child_counts() {
    need_linux_back_end
    gets TLE works_in_unwaited_child -t 300ms
    gets AC works_in_unwaited_child -t 2s
    between 390 "$(figure 1 cpu_ms)" 900
}

test_waiting_is_idle() {
    for name in sleeps blocks_on_read deadlocks stops_itself; do
        gets TLE $name -t 100ms
        out_has idle
        between 1100 "$(figure 1 wall_ms)" 10000
    done
}

test_memory_over_the_limit() {
    for name in touches_at_once touches_bit_by_bit touches_after_main_exits; do
        gets MLE $name -m 64MB
        gets AC $name -m 512MB -t 10s
        between 204800 "$(figure 1 memory_kib)" 240000
    done
}

test_memory_of_children_adds_up_once() {
    need_linux_back_end
    gets MLE touches_in_children -m 100MB
    gets AC shares_with_children -m 100MB
    gets AC calls_system -m 60MB -t 20s
}

test_untouched_memory_is_a_warning() {
    gets AC declares_huge_array
    [ "$(uname)" != Linux ] || err_has 'static arrays'
}

test_endless_recursion_is_a_stack_overflow() {
    given 1000000000
    run 1 judge run "$PROGRAMS/recurses_as_told.c" -p sum/ -m 64MB --no-explain --format json
    out_has 'stack overflow'
    case $(case_verdicts) in MLE | RE) ;; *) fail 'neither MLE nor RE' ;; esac
}

test_the_stack_is_as_large_as_the_memory_limit() {
    need_unlimited_stack
    given 1000000
    gets AC recurses_as_told
    gets AC has_large_local_array
}

test_a_lowered_stack_limit_is_named() {
    given '1 2'
    # shellcheck disable=SC3045
    (ulimit -s 8192 && gets AC adds)
    err_has 'stack is capped at 8 MB'
}

test_endless_output() {
    gets OLE floods_stdout
    gets OLE floods_stdout --output-limit 1MB
}

test_the_output_limit_is_inclusive() {
    gets AC adds --output-limit 2B
    gets OLE adds --output-limit 1B
}

test_large_streams_are_fine() {
    gets AC floods_stderr
    awk 'BEGIN { for (i = 1; i <= 4000000; i++) print i }' >numbers
    cp numbers sum/1.in
    gets AC floods_stderr
    given 4000000
    cp numbers sum/1.out
    gets AC counts_as_told -t 10s
}

test_children_do_not_hold_the_verdict_up() {
    need_linux_back_end
    gets AC leaves_child
    between 0 "$(figure 1 wall_ms)" 3000
}

test_streams_can_be_reopened_rewound_and_mapped() {
    gets AC reopens_streams
    given '1 2\r'
    gets AC reopens_streams
}

test_an_exit_status_is_named() {
    for status in 3 137; do
        given $status
        gets RE exits_as_told --no-explain
        out_has "exited with status $(cat sum/1.in)"
    done
}

test_a_signal_is_named_in_words() {
    for row in '11 segmentation fault' '8 division by zero' '6 aborted' '9 killed' '15 terminated'; do
        given "${row%% *}"
        gets RE raises_as_told --no-explain
        out_has "${row#* }"
    done
}

test_a_stray_output_file_stays_out_of_sight() {
    gets WA writes_output_txt
    out_has 'freopen on output.txt'
    same "$(find . "$PROGRAMS" -name output.txt)" ''
}

test_too_many_processes_or_threads() {
    need_linux_back_end
    gets RE starts_many_processes --no-explain
    out_has 256
    given 255
    gets AC starts_threads_as_told
    given 5000
    gets RE starts_threads_as_told --no-explain
    out_has 256
    ! grep -q 'not enforced' "$ERR" || skip 'without the sandbox, a brief excess of threads may go unseen'
    given 262
    for _ in 1 2 3 4 5; do gets RE starts_threads_as_told --no-explain; done
}

test_bad_sources_are_compile_errors() {
    use_own_cache
    given '1 2'
    mkfifo fifo
    put syntax.c 'int main(void) { return oops; }\n'
    put zero.c '#include "/dev/zero"\n'
    put fifo.c '#include "fifo"\n'
    put huge.c 'char a[400000000] = {1};\nint main(int c, char **v) { return a[c]; }\n'
    put vast.c 'char a[1L << 32], b[1L << 32];\nint main(int c, char **v) { return a[c]++ + b[c]++; }\n'
    if [ "$(uname -sm)" = 'Linux x86_64' ]; then verdict CE vast.c -p sum/ && out_has 'more than 2 GB'; fi
    for name in zero fifo huge syntax; do verdict CE $name.c -p sum/; done
    out_has 'syntax.c:1' oops '"verdict": "SKIP"'
    same "$(ls -A "$TMPDIR")$(find "$JUDGE_CACHE_DIR" -type d -name 'draft-*')" ''
}

# GCC would go on for ever. Where the judge cannot be hurried, this takes a whole minute.
test_a_source_that_includes_itself_twice_is_a_compile_error() {
    use_own_cache
    given '1 2'
    put itself.c '#include "itself.c"\n#include "itself.c"\n'
    [ "$(uname)" != Linux ] || use_relinked_judge hurries_cpu_time clock_gettime setrlimit64 || :
    verdict CE itself.c -p sum/
    same "$(ls -A "$TMPDIR")$(find "$JUDGE_CACHE_DIR" -type d -name 'draft-*')" ''
}

test_a_missing_compiler_is_our_fault() {
    CC=no-such-compiler gets JE adds
    out_has no-such-compiler '"error":'
}

test_memory_is_the_solutions_own() {
    given '1 2'
    gets AC adds
    alone=$(figure 1 memory_kib)
    awk 'BEGIN {
        for (i = 2; i <= 3000; i++) {
            stem = "sum/a-rather-long-name-for-case-number-" i
            print 1, 2 >(stem ".in"); close(stem ".in")
            print 3 >(stem ".out"); close(stem ".out")
        }
        for (i = 0; i < 4000000; i++) print "1 2\r" >"sum/0.in"
        print 3 >"sum/0.out"
    }'
    gets AC adds -j1
    between 1 "$(sed -n 's/.*"memory_kib": \([0-9]*\), "detail.*/\1/p' "$OUT" | sort -n | tail -n 1)" \
        $((alone * 2 + 2048))
}

test_load_changes_no_verdict() { # alone
    for i in 1 2 3 4 5 6 7 8 9 10 11 12; do pair sum/$i '250\n' '3\n'; done
    pair sum/4 '5000\n' '3\n'
    pair sum/5 '5000\n' '3\n'
    pair sum/9 '5000\n' '3\n'
    gets TLE works_as_told -t 400ms -j12 --no-explain
    same "$(case_verdicts)" 'AC AC AC TLE TLE AC AC AC TLE AC AC AC'
}

test_what_happens_past_the_limit_does_not_count() { # alone
    need_linux_back_end
    for i in 1 2 3 4 5; do pair sum/$i '' '3\n'; done
    put late.c "#include \"$PROGRAMS/misbehave.h\"\nint main(void) { work_for(0.68); touch(100); }\n"
    verdict TLE late.c -p sum/ -t 500ms -m 16MB -j2 --no-explain
    same "$(case_verdicts)" 'TLE TLE TLE TLE TLE'
}

# The two tests that must be alone are left out. They are about when judge times a run again, in
# which the user's rights play no part.
test_the_same_verdicts_without_root() { # slow
    [ "$(id -u)" -eq 0 ] || skip 'the other tests ran without root already'
    need_nobody
    home=$(mktemp -d /tmp/judge-user.XXXXXX)
    trap 'rm -rf "$home"' EXIT
    mkdir -p "$home/judge/tests/e2e" "$home/build"
    cp -R "$PROGRAMS" "$ROOT"/judge/tests/*.sh "$home/judge/tests/"
    for name in verdicts sandbox stopping; do cp "$ROOT/judge/tests/e2e/$name.sh" "$home/judge/tests/e2e/"; done
    for part in judge judge.objects objects flags; do cp -R "$BUILD/$part" "$home/build/"; done
    put "$home/build/unit-tests" '#!/bin/sh\n'
    chmod +x "$home/build/unit-tests"
    chown -R 65534 "$home"
    cd "$home" || exit 1
    run 0 as_nobody env TMPDIR="$home" HOME="$home" JOBS=2 EXCEPT='load_changes|past_the_limit' \
        sh judge/tests/run.sh build
    out_has 'ok   verdicts/memory_over_the_limit' ', 0 failed'
}
