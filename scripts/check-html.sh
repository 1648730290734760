#!/bin/sh
# Loads real HTML reports in headless Chromium and checks the DOM that it builds from them, and
# checks the JUnit reports with xmllint. Needs chromium, xmllint and $JUDGE (default build/judge).
set -eu

fail() {
    echo "check-html: $*" >&2
    exit 1
}

for tool in chromium xmllint; do command -v $tool >/dev/null || fail "$tool is not installed"; done
judge=${JUDGE:-build/judge}
judge=$(command -v "$judge") || fail "there is no ${JUDGE:-build/judge}; run make"
case $judge in /*) ;; *) judge=$PWD/$judge ;; esac
work=$(mktemp -d "${TMPDIR:-/tmp}/judge-html.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
cd "$work"
export JUDGE_CACHE_DIR="$work/cache" XDG_CONFIG_HOME="$work/config"

# A problem of 2,000 cases, with markup in its title, in a case's name and in a wrong output.
name='<img src=x onerror="document.title=1">&amp;'
output='</pre><script>document.title=2</script>]]>'
programs=testdata/echo/programs
mkdir -p solutions $programs/accepted $programs/wrong_answer
echo 'title = <marquee>Echo' >testdata/echo/problem.conf
number=1
while [ $number -lt 2000 ]; do
    echo $number >testdata/echo/$number.in
    echo $number >testdata/echo/$number.out
    number=$((number + 1))
done
echo 0 >"testdata/echo/$name.in"
echo 0 >"testdata/echo/$name.out"

# program OUTPUT_FOR_ZERO
program() {
    printf '#include <stdio.h>\nint main(void) {\n    int n;\n'
    printf '    if (scanf("%%d", &n) == 1) n ? printf("%%d\\n", n) : puts("%s");\n}\n' "$1"
}
program 0 | tee solutions/echo.c >$programs/accepted/right.c
program "$output\\033[2J\\377" | tee solutions/echo.wrong.c >$programs/wrong_answer/markup.c
echo '#error <iframe>' >solutions/echo.broken.c

# report STATUS FILE ARGUMENT...
report() {
    wanted=$1 file=$2 status=0
    shift 2
    "$judge" "$@" >"$file" 2>errors || status=$?
    [ $status -eq "$wanted" ] || fail "judge $*: exit status $status: $(cat errors)"
}

# load FILE: makes the DOM that Chromium builds from it the subject of `expect`.
load() {
    subject=$1.dom parser=--html unsandboxed=
    [ "$(id -u)" -ne 0 ] || unsandboxed=--no-sandbox # Chromium will not start as root otherwise
    chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
        --disable-background-networking --disable-component-update $unsandboxed \
        --user-data-dir="$work/browser" --dump-dom "file://$work/$1" >"$subject" 2>errors ||
        fail "chromium failed: $(cat errors)"
    expect 'count(//script | //img | //iframe | //marquee | //link | //*[@src or @onerror])' 0
    expect 'count(//a[@href][not(substring-after(@href, "#") = //@id)])' 0
}

# expect XPATH VALUE
expect() {
    got=$(xmllint $parser --xpath "$1" "$subject" 2>/dev/null) || :
    [ "$got" = "$2" ] || fail "$subject: $1 is \"$got\", expected \"$2\""
}

report 1 run.html run echo --format html
load run.html
expect 'string(//title)' 'judge: 1 of 3 solutions accepted'
expect 'count(//table[contains(@class, "overview")]/tbody/tr)' 3
expect 'count(//table[contains(@class, "cases")]/tbody/tr[td/span = "AC"])' 3999
expect 'count(//div[@class = "chart"][div/@class = "limit"][a])' 4
expect 'string(//details[@open]/summary/b)' "$name"
expect 'normalize-space(//figure[figcaption = "Actual"]/pre)' "$output\\x1b[2J\\xff"
expect 'string(//figure[figcaption = "Expected"]//mark)' 0
expect 'boolean(//section[h2/span = "CE"]/pre[contains(., "<iframe>")])' true

subject=run.xml parser=''
report 1 $subject run echo --format junit
xmllint --noout $subject
expect 'count(//testcase) = /testsuites/@tests' true
expect 'concat(/testsuites/@failures, " ", count(//failure))' '2 2'
expect 'string(//testcase[failure/@type = "WA"]/@name)' "$name"

rm -r solutions # verify would expect them all to be accepted
report 0 verify.html verify echo --format html
load verify.html
expect 'string(//h1)' '2 of 2 programs as expected'
expect 'string(//h2/small)' '<marquee>Echo'
expect 'count(//table[@class = "grid"]/tbody/tr)' 2
expect 'count(//table[@class = "grid"]//td[@class = "WA"])' 1
expect 'string(//table[@class = "grid"]/thead//th[last()])' "$name"

subject=verify.xml parser=''
report 0 $subject verify echo --format junit
xmllint --noout $subject
expect 'concat(count(//testcase[starts-with(@name, "gets ")]), " ", count(//failure))' '2 0'

echo "check-html: the HTML and JUnit reports of run and verify are as expected"
