# shellcheck shell=sh
# Runs `judge stress` on planted programs, with only the samples and the statement. In each folder
# of full_size/, slow-* is too slow, crash-* overflows or crashes, and right* is accepted. A comment
# marks the line of the fault, and valid.spec says which inputs are valid.
# On a busy machine, STRESS_BUDGET=--rounds=30 makes the result independent of the clock.

# planted_is_valid PROBLEM: whether the input that was saved keeps the problem's real rules.
planted_is_valid() {
    mkdir "$WORK/truth"
    cp "judge/bench/full_size/$1/valid.spec" "$WORK/truth/input.spec"
    "$JUDGE" add "$WORK/truth/" --any --input "$WORK/problem/found.in" >/dev/null
}

# planted_names_line SOURCE: whether the first line that the report names is a marked one.
planted_names_line() {
    planted_line=$(sed -n "s|.*/$(basename "$1"):\([0-9]*\):.*|\1|p" "$WORK/log" | head -n 1)
    [ -n "$planted_line" ] && sed -n "${planted_line}p" "$1" | grep -q ' fault$'
}

# planted_outcome SOURCE
planted_outcome() {
    planted_problem=$(basename "$(dirname "$1")")
    rm -rf "$WORK/problem" "$WORK/truth"
    mkdir "$WORK/problem"
    cp "${1%/*}"/*.in "${1%/*}"/*.out "${1%/*}/statement.txt" "$WORK/problem"
    case $1 in *.py) planted_limit=3s ;; *) planted_limit=1s ;; esac
    planted_status=0
    "$JUDGE" stress "$1" -p "$WORK/problem/" --time-limit $planted_limit --save found \
        "${STRESS_BUDGET:---duration=10s}" >"$WORK/log" 2>&1 || planted_status=$?
    if [ $planted_status -eq 0 ]; then
        echo passed
    elif { [ $planted_status -ne 1 ] && [ $planted_status -ne 3 ]; } || ! planted_is_valid "$planted_problem"; then
        echo error
    elif planted_names_line "$1"; then
        echo found-with-line
    else
        echo found
    fi
}

# planted_percent PART WHOLE: both are patterns for the rows of results.
planted_percent() {
    awk -v part="$1" -v whole="$2" '$0 ~ whole { all++; some += $0 ~ part }
        END { print all ? int(100 * some / all) : "none" }' "$WORK/results"
}

for planted in judge/bench/full_size/*/slow-* judge/bench/full_size/*/crash-* \
    judge/bench/full_size/*/right*; do
    case $planted in
    *.cpp) planted_tool=c++ ;;
    *.py) planted_tool=python3 ;;
    *.java) planted_tool=javac ;;
    *) planted_tool=$CC ;;
    esac
    command -v "$planted_tool" >/dev/null || continue
    planted_start=$(date +%s)
    planted_result=$(planted_outcome "$planted")
    printf '    %-42s %-16s %3d s\n' "${planted#judge/bench/full_size/}" "$planted_result" \
        $(($(date +%s) - planted_start)) | tee -a "$WORK/results"
done

target 'full size: % of too-slow programs found' "$(planted_percent ' found' /slow-)" '>=' 80
target 'full size: % of overflows and crashes found' "$(planted_percent ' found' /crash-)" '>=' 80
target 'full size: % of those with the right line' "$(planted_percent with-line ' found')" '>=' 80
target 'full size: % of accepted programs accused' \
    "$(planted_percent ' (found|error)' /right)" '<=' 1
