# shellcheck shell=sh
# What a release did, every later version does: its command lines, exit statuses, JSON members and
# make targets keep working, and what its users stored opens whole. See judge/tests/releases/.

# keeps_promises_of RELEASE
keeps_promises_of() {
    release=$ROOT/judge/tests/releases/$1
    count=0
    while IFS='|' read -r status command texts; do
        case $status in '#'*) continue ;; esac
        count=$((count + 1))
        # Each copy has the same path, so the cache builds its programs only once.
        rm -rf copy
        cp -R "$release/workspace" copy
        run "$status" sh -c "cd copy && { $command; }" </dev/null
        while [ -n "$texts" ]; do
            grep -qF -e "${texts%%|*}" "$OUT" || fail "$command: stdout lacks ${texts%%|*}"
            case $texts in *'|'*) texts=${texts#*|} ;; *) texts= ;; esac
        done
    done <"$release/commands"
    [ "$count" -gt 0 ] || fail "$release/commands holds no command"
}

test_commands_and_stored_files_of_1_0_0() {
    need_sanitizers
    keeps_promises_of 1.0.0
}

test_commands_and_stored_files_of_2745c4d() {
    need_sanitizers
    keeps_promises_of 2745c4d
}

test_make_targets_of_1_0_0() {
    for target in all judge verify prepare test lint format bench fuzz install uninstall dist clean help; do
        grep -q "^$target:" "$ROOT/Makefile" || fail "there is no make $target"
    done
}
