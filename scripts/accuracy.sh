#!/bin/sh
# Measures how often `judge stress` and `judge suggest` are right on a folder of problems: accuracy.sh BUILD CORPUS
# judge/docs/performance.md explains the settings and the output.
set -eu

QUICK_PROBLEMS=6
INPUTS=50

# fraction WORD: how many lines of stdin are that word, and how many are not "unknown".
fraction() {
    awk -v word="$1" '$0 != "unknown" { all++; some += $0 == word } END { print some + 0 "/" all + 0 }'
}

# programs ROLE
programs() {
    sed -n "s/^$1 //p" "$work/programs"
}

# check EXCEPT: judges the inputs that stdin names. That program has no say.
check() {
    programs accepted | grep -vxF -e "$1" >"$work/deciders" || true
    set --
    while read -r decider; do set -- "$@" "$decider"; done <"$work/deciders"
    "$REFEREE" check "$problem" "$@"
}

# search PROGRAM: prints "none", "refused", or the verdict and whether its input is valid.
# A finding that judge itself doubts has a question mark, as in WA?:valid.
search() {
    searched=$1
    log=$here/$(basename "$1").log
    set -- ${reference:+--reference "$reference"}
    [ "$searched" != "$reference" ] || set --
    status=0
    # shellcheck disable=SC2086 # a list of words
    "$JUDGE" stress "$searched" -p "$here/given/" "$@" --save found --no-explain $ARGS \
        >"$log" 2>&1 </dev/null || status=$?
    if [ -f "$here/given/found.in" ]; then
        mv "$here/given/found.in" "${log%.log}.in"
        rm -f "$here"/given/found.*
        [ $status -eq 3 ] && doubt='?' || doubt=
        echo "$(sed -n 's/^\([A-Z]*\) on found.*/\1/p' "$log")$doubt:$(echo "${log%.log}.in" | check "$searched")"
    elif [ $status -eq 0 ]; then
        echo none
    else
        echo refused
    fi
}

# fix_of PROGRAM: prints how it differs from the accepted program that is most like it.
fix_of() {
    programs accepted | while read -r accepted; do
        echo "$(diff -b "$1" "$accepted" | wc -l) $accepted"
    done | sort -n | sed 's/^ *[0-9]* //; q' | { read -r fix && diff -b "$1" "$fix"; }
}

# suggest PROGRAM: prints "none" if nothing fails, "refused", "no-edit", or where the first edit is:
# "near" for within a line of the fix, else "far". A line with no edit adds a question mark.
suggest() {
    log=$here/$(basename "$1").log
    status=0
    # shellcheck disable=SC2086 # a list of words
    "$JUDGE" suggest "$1" -p "$here/given/" --reference "$reference" --format json $ARGS \
        >"$log" 2>&1 </dev/null || status=$?
    line=$(sed -n 's/.*"suggestions": \[{"line": \([0-9]*\).*/\1/p' "$log")
    hint=$(sed -n 's/.*an edit of line \([0-9]*\) mends.*/\1/p' "$log")
    case $status:$line$hint in
    0:) echo none ;;
    1:) echo no-edit ;;
    [01]:*) fix_of "$1" | awk -F '[acd]' -v line="$line$hint" -v mark="${hint:+?}" '
        /^[0-9]/ { last = split($1, ends, ","); near += line >= ends[1] - 1 && line <= ends[last] + 1 }
        END { print (near ? "near" : "far") mark }' ;;
    *) echo refused ;;
    esac
}

# each COMMAND: for the programs that stdin names, with commas between the results.
each() {
    while read -r program; do "$1" "$program"; done | paste -s -d , - | sed 's/^$/-/'
}

valid_inputs() {
    mkdir "$here/inputs"
    seed=0
    while [ $((seed += 1)) -le $INPUTS ]; do
        "$JUDGE" gen "$here/given/" --spec "$here/input.spec" --seed $seed >"$here/input" \
            2>/dev/null || continue
        mv "$here/input" "$here/inputs/$(cksum <"$here/input" | tr ' ' -)" # each different one once
    done
    find "$here/inputs" -type f | check '' | fraction valid
    rm -rf "$here/inputs" "$here/input"
}

# measure GIVEN: prints the problem's line for "samples" or "statement".
measure() {
    here=$work/$1
    mkdir "$here"
    cp -R "$work/given" "$here"
    [ "$1" = statement ] || rm -f "$here/given/statement.txt"
    spec=- layout=0/0 valid=0/0 wrong=- accepted=-
    if "$JUDGE" spec "$here/given/" ${reference:+--reference "$reference"} >"$here/input.spec" \
        2>"$here/spec.log"; then
        spec=$(cksum <"$here/input.spec" | cut -d ' ' -f 1)
        layout=$(find "$work/hidden" -type f | "$REFEREE" fits "$here/input.spec" | fraction yes)
        [ "${ONLY:-specs}" != specs ] || valid=$(valid_inputs)
    fi
    if [ "$ONLY" = suggest ]; then
        wrong=$(programs wrong | each suggest)
    elif [ "$ONLY" != specs ]; then
        [ "$ONLY" = accepted ] || wrong=$(programs wrong | each search)
        # A search that finds nothing is the slowest. The reference is tried only if it is alone.
        [ -n "$QUICK" ] || [ "$ONLY" = wrong ] ||
            accepted=$(programs accepted | head -n 2 | tail -n 1 | each search)
    fi
    printf '%-20s %-9s spec %-10s layout %-5s valid %-5s wrong %s accepted %s\n' \
        "$name" "$1" "$spec" "$layout" "$valid" "$wrong" "$accepted"
}

measure_problem() {
    problem=$1
    name=$(printf %s "${problem#"$CORPUS"/}" | tr '/ ' '__')
    work=$RESULTS/$name
    mkdir "$work"
    if "$REFEREE" deal "$problem" "$work" >"$work/programs" 2>"$work/skipped"; then
        reference=$(programs accepted | head -n 1)
        [ "$GIVEN" = statement ] || measure samples
        [ "$GIVEN" = samples ] || [ ! -f "$work/given/statement.txt" ] || measure statement
    else
        printf '%-20s skipped   %s\n' "$name" "$(head -n 1 "$work/skipped")"
    fi >"$work/lines"
    rm -rf "$work/given" "$work/hidden"
    cat "$work/lines" >&2
}

summarize() {
    awk -v only="$ONLY" '
    function add(what, some, all) { part[$2, what] += some; whole[$2, what] += all }
    function row(what,    given, text) {
        printf "%-52s", what
        for (given = 1; given <= 2; given++) {
            text = part[column[given], what] + 0 " of " whole[column[given], what] + 0
            printf " %16s", text
        }
        print ""
    }
    { print }
    $2 == "skipped" { skipped++; next }
    {
        add("problems with a spec", $4 != "-", 1)
        split($6, layout, "/")
        if (layout[2]) add("layouts that fit all hidden inputs", layout[1] == layout[2], 1)
        split($8, valid, "/")
        add("valid inputs", valid[1], valid[2])
        if (valid[2]) add("problems with at least 90% valid inputs", 10 * valid[1] >= 9 * valid[2], 1)
        for (i = $10 == "-" ? 0 : split($10, wrong, ","); i > 0; i--) {
            add("wrong programs caught on a valid input", wrong[i] ~ /:valid/, 1)
            if (wrong[i] ~ /:valid/) add("  with a certain finding", wrong[i] !~ /\?/, 1)
            add("wrong programs caught on another input", wrong[i] ~ /:(invalid|unknown)/, 1)
            add("searches that were refused", wrong[i] == "refused", 1)
            add("wrong programs with a failing input", wrong[i] ~ /no-edit|near|far/, 1)
            if (wrong[i] ~ /no-edit|near|far/) add("  with an edit", wrong[i] ~ /^(near|far)$/, 1)
            if (wrong[i] ~ /^(near|far)$/) add("    the first within a line of the fix", wrong[i] == "near", 1)
            if (wrong[i] ~ /^(near|far)[?]/) add("  a line with no edit, within one of the fix", wrong[i] == "near?", 1)
        }
        if ($12 == "-") next
        add("accepted programs with a certain finding", $12 ~ /[A-Z]:/, 1)
        add("  on an invalid input", $12 ~ /[A-Z]:invalid/, 1)
        add("  on an input that nobody could check", $12 ~ /[A-Z]:unknown/, 1)
        add("accepted programs with a doubtful finding", $12 ~ /\?:/, 1)
        add("searches that were refused", $12 == "refused", 1)
    }
    END {
        split("samples statement", column)
        printf "\n%-52s %16s %16s\n", "", "samples alone", "with statement"
        row("problems with a spec")
        if (only == "suggest") {
            row("wrong programs with a failing input")
            row("  with an edit")
            row("    the first within a line of the fix")
            row("searches that were refused")
            exit
        }
        row("layouts that fit all hidden inputs")
        row("valid inputs")
        row("problems with at least 90% valid inputs")
        row("wrong programs caught on a valid input")
        row("  with a certain finding")
        row("wrong programs caught on another input")
        row("accepted programs with a certain finding")
        row("  on an invalid input")
        row("  on an input that nobody could check")
        row("accepted programs with a doubtful finding")
        row("searches that were refused")
        print "problems skipped: " skipped + 0
    }'
}

if [ "$1" = --one ]; then
    measure_problem "$2"
    exit
fi

[ -d "${2:-}" ] || { echo 'name a folder of problems: make accuracy CORPUS=DIR' >&2 && exit 2; }
build=$(cd "$1" && pwd)
CORPUS=$(cd "$2" && pwd)
export CORPUS REFEREE="$build/referee" JUDGE="${MEASURED:-$build/judge}"
export RESULTS="${RESULTS:-$build/accuracy}"
if [ "${ONLY:-}" = suggest ]; then ARGS=${ARGS:---duration 10s} JOBS=${JOBS:-1}; fi
export ONLY="${ONLY:-}" GIVEN="${GIVEN:-}" QUICK="${QUICK:-}" ARGS="${ARGS:---rounds 100 -j1}"
export JUDGE_CACHE_DIR="${JUDGE_CACHE_DIR:-$build/cache}"
[ ! -f "$RESULTS/.problems" ] || rm -rf "$RESULTS" # only an earlier run's
mkdir "$RESULTS"
"$REFEREE" list "$CORPUS" >"$RESULTS/.problems"
count=$(wc -l <"$RESULTS/.problems")
[ "$count" -gt 0 ] || { echo "$CORPUS holds no folder of a problem" >&2 && exit 2; }
step=1
[ -z "$QUICK" ] || step=$(((count + QUICK_PROBLEMS - 1) / QUICK_PROBLEMS))
awk -v step=$step '(NR - 1) % step == 0' "$RESULTS/.problems" | sed 's/./\\&/g' |
    xargs -n 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" sh "$0" --one
cat "$RESULTS"/*/lines | summarize
