#!/bin/sh
# Runs the formatter's check, the linters and the include check: lint.sh [FILE_OR_FOLDER...]
# With no argument it checks the whole tree. `make lint` sets LINT_FLAGS, the compiler's flags.
# ANALYZER_STEPS limits clang-tidy's search in each function; 225000, its own default, goes deeper.
set -u

flags=${LINT_FLAGS:?run make lint}
jobs=$(getconf _NPROCESSORS_ONLN)
top=$(mktemp -d "${TMPDIR:-/tmp}/judge-lint.XXXXXX") || exit 2
trap 'rm -rf "$top"' EXIT
trap 'exit 130' INT TERM
[ $# -gt 0 ] || set -- judge solutions testdata scripts .ci
find "$@" -type f >"$top/found" || exit 2
# What a release stored never changes.
sed "s|^$PWD/||; s|^\./||" "$top/found" | grep -v '^judge/tests/releases/' | sort >"$top/all"
failed=

# step TOOL PATTERN: runs check_TOOL on the files whose paths match, if there are any.
step() {
    grep -E "$2" "$top/all" >"$top/chosen" || return 0
    echo "lint: $1"
    "check_$1" <"$top/chosen" || failed="$failed $1"
}

check_includes() {
    sh scripts/check-includes.sh judge
}

check_format() {
    xargs clang-format --dry-run -Werror
}

check_shellcheck() {
    xargs -n 8 -P "$jobs" shellcheck
}

# cppcheck cannot see that a LIST's capacity is used through a macro. `continue` is how we write an
# empty loop.
check_cppcheck() {
    xargs cppcheck -j "$jobs" --quiet --error-exitcode=1 --inline-suppr \
        --enable=warning,style,performance,portability --std=c11 \
        --suppress=unusedStructMember --suppress=redundantContinue \
        -Ijudge -D__linux__ -D__x86_64__
}

# What clang-tidy says of the system's headers is only a count, which is dropped. Nearly all of its
# time goes to functions whose paths never end, where the analyzer takes every step that it may.
run_tidy() {
    xargs -P "$jobs" -I {} clang-tidy --quiet {} -- "$@" \
        -Xclang -analyzer-config -Xclang "max-nodes=${ANALYZER_STEPS:-50000}" >"$top/findings" 2>&1
    status=$?
    grep -v -e 'warnings* generated\.$' -e '^$' "$top/findings"
    return $status
}

check_tidy() {
    # shellcheck disable=SC2086 # a list of words
    run_tidy $flags
}

# Support files are built into other people's programs, so each must compile alone with no warning.
check_support() {
    result=0
    while read -r file; do
        case $file in
        *.cpp | *.hpp | */bits/*) set -- "${CXX:-c++}" -x c++ -std=c++17 ;;
        *) set -- "${CC:-cc}" -x c -std=gnu11 ;;
        esac
        "$@" -fsyntax-only -Wall -Wextra -Wshadow -Werror -Wno-unused-function "$file" || result=1
    done
    return $result
}

check_tidy_cpp() {
    run_tidy -x c++ -std=c++17
}

check_flake8() {
    xargs flake8 --max-line-length 100
}

# One file at a time, since two folders may hold modules of the same name.
check_mypy() {
    xargs -n 1 mypy --strict --no-error-summary --cache-dir "$top/mypy"
}

check_javac() {
    xargs javac -Xlint:all -Werror -d "$top/classes"
}

step includes '^judge/.*\.[ch]$'
step format '\.(c|h|cpp|hpp)$'
step shellcheck '\.(sh|bash)$|^\.ci/run$'
# The programs that are planted for the full-size search have faults on purpose.
grep -v '^judge/bench/full_size/' "$top/all" >"$top/sound"
mv "$top/sound" "$top/all"
step cppcheck '\.c$'
step tidy '\.c$'
step support '/support/.*\.(c|h|cpp|hpp)$'
step tidy_cpp '/support/.*\.(cpp|hpp)$'
step flake8 '/support/.*\.py$'
step mypy '/support/.*\.py$'
step javac '/support/.*\.java$'

[ -z "$failed" ] || { echo "lint: failed:$failed" && exit 1; }
echo "lint: clean"
