# shellcheck shell=sh
# Shrinks a large failing input of each planted bug, and compares the result, in bytes, with the
# smallest failing input known. The problems are those of shrink/problems.h and three of testdata/.

shrink_good=0

# shrink_fails NAME SOLUTION CASE: this also compiles everything before the clock starts.
shrink_fails() {
    "$JUDGE" shrink "$2" -p "$WORK/$1" --case "$3" --no-save --duration 1ms >"$WORK/log" 2>&1
}

# shrink_case NAME SOLUTION: NAME's folder holds programs/ and the inputs large.in and smallest.in.
shrink_case() {
    shrink_folder=$WORK/$1
    if ! shrink_fails "$1" "$2" smallest || ! shrink_fails "$1" "$2" large; then
        echo "$1: $(cat "$WORK/log")" >&2
        return 1
    fi
    shrink_ms=$("$MEASURE" 1 /dev/null "$JUDGE" shrink "$2" -p "$shrink_folder" --case large \
        --save shrunk 2>"$WORK/log" | awk '{ print int($1 / 1000) }')
    shrink_bytes=$(($(wc -c <"$shrink_folder/shrunk.in")))
    shrink_least=$(($(wc -c <"$shrink_folder/smallest.in")))
    printf '    %-10s %8d -> %3d bytes (smallest %2d) in %5d ms\n' "$1" \
        $(($(wc -c <"$shrink_folder/large.in"))) $shrink_bytes $shrink_least "$shrink_ms"
    if [ $shrink_bytes -le $((2 * shrink_least)) ] && [ "$shrink_ms" -lt 5000 ]; then
        shrink_good=$((shrink_good + 1))
    fi
}

# shrink_planted NAME
shrink_planted() {
    shrink_programs=$WORK/$1/programs
    mkdir -p "$shrink_programs"
    for shrink_role in generator validator reference solution; do
        printf '#define PROBLEM "%s"\n#define ROLE %s\n#include "%s"\n' "$1" \
            "$(echo $shrink_role | tr '[:lower:]' '[:upper:]')" \
            "$PWD/judge/bench/shrink/program.c" >"$shrink_programs/$shrink_role.c"
    done
    $CC -o "$WORK/generator" "$shrink_programs/generator.c"
    "$WORK/generator" >"$WORK/$1/smallest.in"
    mv "$shrink_programs/solution.c" "$WORK/$1.c"
    shrink_seed=0
    while [ $((shrink_seed += 1)) -le 50 ]; do
        "$WORK/generator" "$shrink_seed" >"$WORK/$1/large.in"
        if shrink_fails "$1" "$WORK/$1.c" large; then break; fi
    done
    shrink_case "$1" "$WORK/$1.c"
}

# shrink_ours PROBLEM WRONG_PROGRAM SMALLEST CASE: CASE is one of the problem's generated cases.
shrink_ours() {
    mkdir "$WORK/$1"
    cp -R "testdata/$1/problem.conf" "testdata/$1/programs" "$WORK/$1"
    $CC -O2 -o "$WORK/generator" "testdata/$1/programs/generator.c"
    xargs "$WORK/generator" <"testdata/$1/$4.gen" >"$WORK/$1/large.in"
    printf '%b' "$3" >"$WORK/$1/smallest.in"
    shrink_case "$1" "$WORK/$1/programs/wrong_answer/$2.c"
}

# shellcheck disable=SC2013 # the names are single words
for shrink_name in $(sed -n 's/^ *PLANTED(\([a-z]*\),.*/\1/p' judge/bench/shrink/problems.h); do
    shrink_planted "$shrink_name"
done
shrink_ours boj14442 one-flag-a-cell '2 4 1\n0110\n0010\n' max-noise-40
shrink_ours boj1194 no-keys-in-state '1 5\na.0A1\n' max-longest-answer
shrink_ours all-keys index-for-bit '["@aAbB"]\n' max-longest-answer

target 'shrink: bugs of 17 within twice the smallest input, in under 5 s' $shrink_good '>=' 15
target 'shrink: numbers left of 60 that show a tie' $(($(wc -w <"$WORK/tie/shrunk.in") - 1)) '<=' 2
target 'shrink: cells left of a 1000 x 1000 grid' \
    "$(awk '{ print $1 * $2; exit }' "$WORK/boj14442/shrunk.in")" '<=' 16
