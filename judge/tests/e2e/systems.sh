# shellcheck shell=sh disable=SC3045
# The documented behaviour of macOS, WSL and Android, as far as Linux can imitate it.

test_macos() { # alone
    ! judge --version | grep -q linux || skip 'macOS gets the portable back end'
    [ "$(uname)" = Linux ] || skip 'the other tests cover the real thing'
    use_relinked_judge acts_like_macos vfork clock_getcpuclockid ||
        missing 'the objects of this build need other flags to link'
    pair p/1 '1 2\n' '3\n'
    verdict TLE "$PROGRAMS/loops.c" -p p/ -t 100ms --no-explain
    out_has 'CPU time'
    out_lacks idle
    put broken '#!/no/such/interpreter\n'
    chmod +x broken
    put "$XDG_CONFIG_HOME/judge/languages.conf" "[x]\nextensions = x\nrun = $PWD/broken\n"
    put a.x ''
    verdict JE a.x -p p/
    out_has 'cannot start'
}

test_the_stack_cap_of_macos_is_named_only_after_an_overflow() {
    need_unlimited_stack
    pair p/1 '1 2\n' '3\n'
    (ulimit -s 65520 && verdict AC "$PROGRAMS/adds.c" -p p/)
    err_lacks stack
    pair p/1 '1000000000\n' '3\n'
    (ulimit -s 65520 && verdict RE "$PROGRAMS/recurses_as_told.c" -p p/ --no-explain)
    out_has 'stack overflow' 'caps the stack'
}

test_android_has_no_landlock() {
    need_linux_back_end
    $CC -o traps "$PROGRAMS/traps_landlock.c"
    pair p/1 '1 2\n' '3\n'
    run 0 ./traps judge run "$PROGRAMS/adds.c" -p p/
    err_has 'no Landlock'
}

worker_holds_the_program_open() {
    solution=$(pgrep -f "^$JUDGE_CACHE_DIR/.*/program") || return 1
    worker=$(awk '/^PPid:/ { print $2 }' "/proc/$solution/status")
    [ -n "$(find "/proc/$worker/fd" -lname '*/program')" ]
}

test_wsl_needs_the_files_of_rules_kept_open() {
    need_linux_back_end
    need pgrep
    use_own_path_to_cache
    pair p/1 '1 2\n' '3\n'
    verdict AC "$PROGRAMS/adds.c" -p p/
    ! grep -q 'no Landlock' "$ERR" || skip 'there is no Landlock'
    judge run "$PROGRAMS/sleeps.c" -p p/ -t 30s >"$OUT" 2>"$ERR" &
    trap 'kill $!' EXIT
    await worker_holds_the_program_open
}
