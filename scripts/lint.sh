#!/bin/sh
# Runs the formatter's check, the linters and the include-direction check: lint.sh COMPILER_FLAG...
set -u

jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
failed=

step() {
    echo "lint: $1"
    name=$1
    shift
    "$@" || failed="$failed $name"
}

sources() {
    find judge solutions testdata "$@" | sort
}

check_format() {
    sources -name '*.[ch]' -o -name '*.cpp' | xargs clang-format --dry-run -Werror
}

check_shell() {
    { find scripts judge -name '*.sh' -o -name '*.bash' && echo .ci/run; } | xargs shellcheck
}

# It cannot see that a LIST's capacity is used through a macro. `continue` is how we
# write an empty loop.
check_cppcheck() {
    sources -name '*.c' | xargs cppcheck -j "$jobs" --quiet --error-exitcode=1 --inline-suppr \
        --enable=warning,style,performance,portability --std=c11 \
        --suppress=unusedStructMember --suppress=redundantContinue \
        -Ijudge -D__linux__ -D__x86_64__
}

# What it says of the system's headers is only a count, which is dropped.
check_tidy() {
    findings=$(sources -name '*.c' | xargs -P "$jobs" -I FILE clang-tidy --quiet FILE -- "$@" 2>&1)
    status=$?
    printf '%s\n' "$findings" | grep -v -e 'warnings* generated\.$' -e '^$'
    return $status
}

step includes sh scripts/check-includes.sh judge
step clang-format check_format
step shellcheck check_shell
step cppcheck check_cppcheck
step clang-tidy check_tidy "$@"

[ -z "$failed" ] || { echo "lint: failed:$failed" && exit 1; }
echo "lint: clean"
