# shellcheck shell=sh
# judge suggest. Each search has --rounds in place of the clock, so a busy machine finds the same.

# Counts the numbers that are at most k.
count_problem() {
    pair 1 '3 5\n1 7 2\n' '2\n'
    pair 2 '4 2\n9 1 8 3\n' '1\n'
    put input.spec 'n k\na[n]\n\n1 <= n <= 8\n1 <= k <= 9\n1 <= a <= 9\n'
    count_in_c right.c 'a <= k'
}

# count_in_c FILE CONDITION
count_in_c() {
    put "$1" <<END
#include <stdio.h>
int main(void) {
    int n, k, a, count = 0;
    scanf("%d %d", &n, &k);
    while (n--) {
        scanf("%d", &a);
        if ($2) count++;
    }
    printf("%d\n", count);
}
END
}

suggest() {
    wanted_status=$1
    shift
    run "$wanted_status" judge suggest "$@" --reference right.c --rounds 60
}

# first_edit: the first suggestion in the last JSON report.
first_edit() {
    sed -n 's/.*"suggestions": \[{\([^}]*\)}.*/\1/p' "$OUT"
}

test_a_c_program_gets_its_line_and_nothing_is_written() {
    use_own_cache
    count_problem
    count_in_c a.c 'a < k'
    run 1 judge stress a.c --reference right.c --no-save --no-explain --rounds 60
    before=$(cksum ./*; ls "$JUDGE_CACHE_DIR"/*)
    suggest 0 a.c
    out_has 'a.c:7: with this edit it passes the 2 cases and ' '-   if (a < k) count++;' \
        '+   if (a <= k) count++;' 'evidence, not proof'
    [ "$(grep -c 'with this edit' "$OUT")" -le 3 ] || fail 'more than three edits'
    same "$(cksum ./*; ls "$JUDGE_CACHE_DIR"/*)" "$before"
    same "$(ls "$TMPDIR")" ''
}

test_edits_that_do_not_compile_or_end_spare_the_others() { # slow
    need g++
    count_problem
    put limit.h 'const int NONE = 0;\n'
    put a.cpp <<'END'
#include <iostream>
#include <string>
#include "limit.h"
#define rep(i, n) for (int i = 0; i < (n); i++)
struct Counter {
    int total = NONE;
    void add() { total++; }
};
int main() {
    std::string s = "\n";
    int n, k;
    std::cin >> n >> k;
    Counter counter;
    auto read = [&]() -> int {
        int a;
        do std::cin >> a; while (a < 0);
        return a;
    };
    rep(i, n - 1) switch (read() <= k) {
        case true: counter.add(); break;
        default: break;
    }
    std::cout << counter.total << s;
}
END
    suggest 0 a.cpp --format json
    same "$(first_edit)" '"line": 19, "before": "    rep(i, n - 1) switch (read() <= k) {", "after": "    rep(i, n) switch (read() <= k) {"'
}

test_a_table_outside_all_functions() { # slow
    need g++
    for n in 0 1 2 3 4 5 6 7 8 9; do pair "$n" "$n\n" "$((n % 3 - 1))\n"; done
    put a.cpp <<'END'
#include <cstdio>
int *unused[2] = {0, 0};
struct Step { short size; char name; };
const Step steps[] = {
    {-1, 1}, {0, 2},
    {-1, 3}};
int main() {
    int n;
    scanf("%d", &n);
    printf("%d\n", steps[n % 3].size);
}
END
    run 0 judge suggest a.cpp --rounds 1
    out_has 'a.cpp:6: with this edit' '+   {1, 3}};'
}

test_a_list_of_lambdas_is_no_table() { # slow
    need g++
    for n in 0 1 2 3 4 5 6 7 8 9; do pair "$n" "$n\n" "$((n * n))\n"; done
    put a.cpp <<'END'
#include <cstdio>
struct Step { int (*take)(int); };
Step steps[] = {{[](int n) { return n; }},
                {[](int n) { return n + n; }}};
int main() {
    int n;
    scanf("%d", &n);
    printf("%d\n", steps[1].take(n));
}
END
    run 0 judge suggest a.cpp --rounds 1
    out_has 'a.cpp:4: with this edit' 'return n * n;'
}

test_an_endless_loop_after_a_slow_start() { # slow
    need python3
    for n in 0 1 2 3 4 5 6 7 8 9; do pair "$n" "$((n * 2 + n / 9))\n" "$((n + n / 9))\n"; done
    put a.py <<'END'
import time
n, steps, end = int(input()), 0, time.process_time() + 0.12
while time.process_time() < end: pass
while n != 0 and time.process_time() < end + 9: n, steps = n - 2, steps + 1
print(steps)
END
    run 0 judge suggest a.py --rounds 1 -t 1s
    out_has 'a.py:4: with this edit' 'while n > 0 and'
}

test_a_doubtful_failure_gives_way_to_one_near_a_sample() {
    count_problem
    rm input.spec
    count_in_c a.c 'a < k'
    suggest 0 a.c
    out_has 'a changed sample, which may be invalid, gives WA' 'a.c:7: with this edit'
}

test_python_as_people_save_it() {
    need python3
    count_problem
    put helper.py 'def numbers():\n    return list(map(int, input().split()))\n'
    put a.py '\357\273\277from helper import numbers  # \355\225\234\r\nn, k = numbers()\r\na = numbers()\r\nprint(a)\r\nprint(sum(x <= k for x in a))'
    suggest 0 a.py --format json
    same "$(first_edit)" '"line": 4, "before": "print(a)", "after": ""'
}

test_an_edited_program_may_start_helpers_as_the_program_does() {
    need python3
    for n in 1 2 3 4 5 6 7 8 9 10; do pair "$n" "$n\n" "$((n + 2))\n"; done
    put a.py 'import multiprocessing\nmultiprocessing.Lock()\nprint(int(input()) + 1)\n'
    run 0 judge suggest a.py --rounds 1
    out_has 'a.py:3: with this edit'
}

test_a_missing_continue() {
    count_problem
    count_in_c a.c 'a <= k'
    sed 's/if (a <= k) count++;/if (a > k) ; count++;/' a.c >b.c
    suggest 0 b.c
    out_has 'b.c:7: with this edit' 'if (a > k) continue;'
}

test_a_type_that_is_too_small() {
    pair 1 '2 3\n' '6\n'
    put input.spec 'a b\n\n1 <= a <= 10^9\n1 <= b <= 10^9\n'
    put right.c '#include <stdio.h>\nint main(void) {\nlong long a, b;\nscanf("%%lld %%lld", &a, &b);\nprintf("%%lld\\n", a * b);\n}\n'
    put a.c '#include <stdio.h>\nint main(void) {\nint a, b;\nscanf("%%d %%d", &a, &b);\nlong long area = a * b;\nprintf("%%lld\\n", area);\n}\n'
    suggest 0 a.c
    out_has 'a.c:5: with this edit' '+   long long area = 1LL * a * b;'
}

test_a_class_in_cpp_and_in_python() { # slow
    need g++ python3
    pair 1 'Input: nums = [1,7,2], k = 5\n' 'Output: 2\n'
    put input.spec 'arguments\nunwritten n\nnums[n]\nk\n\n1 <= n <= 8\n1 <= k <= 9\n1 <= nums <= 9\n'
    put right.py 'class Solution:\n    def count(self, nums: List[int], k: int) -> int:\n        return sum(x <= k for x in nums)\n'
    sed 's/<=/</' right.py >a.py
    put a.cpp 'class Solution {\npublic:\n    int count(vector<int>& nums, int k) {\n        int found = 0;\n        for (int x : nums) found += x < k;\n        return found;\n    }\n};\n'
    run 0 judge suggest a.py --reference right.py --rounds 30
    out_has 'a.py:3: with this edit' 'sum(x <= k for'
    run 0 judge suggest a.cpp --reference right.py --rounds 30
    out_has 'a.cpp:5: with this edit' 'found += x <= k;'
}

test_many_cases_need_no_reference_but_a_few_do() {
    count_in_c a.c 'a < k'
    for k in 1 2 3 4 5 6 7 8 9; do pair "$k" "9 $k\n9 8 7 6 5 4 3 2 1\n" "$k\n"; done
    run 1 judge run a.c
    same "$(grep 'judge suggest' "$OUT")" '  find the line: judge suggest a.c --reference FILE'
    run 2 judge suggest a.c --rounds 1
    err_has 'so few answers cannot tell' '--reference FILE'
    out_lacks 'with this edit'
    pair 10 '2 5\n7 7\n' '0\n'
    run 1 judge run a.c
    same "$(grep 'judge suggest' "$OUT")" '  find the line: judge suggest a.c'
    run 0 judge suggest a.c --rounds 1
    out_has 'a.c:7: with this edit it passes the 10 cases'
    run 1 judge suggest a.c --duration 1ms
    out_has 'the time ended before an edit was tried'
}

# Likelier edits than the right one loop on the cases that have not run, or call max(), which C
# lacks. The last case takes longer than any that has run.
test_an_unlikely_edit_in_c_with_cases_of_unknown_time() { # slow
    for k in 1 2 3 4 5 6 7 8 9; do pair "$k" "3\n$k 0 $k\n" "$(((1 << k) + 1))\n"; done
    pair 10 '3\n10 10 0\n' '1025\n'
    put a.c <<'END'
#include <stdio.h>
#include <time.h>
int main(void) {
    int n, a, seen = 0;
    scanf("%d", &n);
    while (n-- && clock() / CLOCKS_PER_SEC < 40) {
        scanf("%d", &a);
        seen = 1 << a;
        while (a == 10 && clock() < CLOCKS_PER_SEC) continue;
    }
    printf("%d\n", seen);
}
END
    run 0 judge suggest a.c -t 60s --duration 30s
    out_has 'a.c:8: with this edit' '+   seen |= 1 << a;'
}

test_an_edit_that_fails_only_a_large_case_is_not_shown() { # slow
    for k in 1 2 3 4 5 6 7 8 9; do pair "$k" "9 $k\n9 8 7 6 5 4 3 2 1\n" "$k\n"; done
    # The likeliest edit, `<`, mends the small cases, but k + 1 wraps round on this one.
    awk 'BEGIN { print 400000, 255; while (n++ < 400000) print 1 }' >large.in
    put large.out '400000\n'
    count_in_c a.c 'a <= (unsigned char)(k + 1)'
    run 0 judge suggest a.c --rounds 1
    out_has 'passes the 10 cases' '+   if (a <= (unsigned char)(k)) count++;'
    out_lacks 'a < ('
}

test_each_line_gets_its_most_natural_edit_and_the_best_line_comes_first() {
    count_problem
    count_in_c a.c 'a < k'
    sed 's/^    while/    k += 0;\
&/' a.c >b.c
    suggest 0 b.c -j2
    same "$(grep '^+' "$OUT" | head -n 1)" '+   if (a <= k) count++;'
    same "$(sed -n 's/: with this edit.*//p' "$OUT" | xargs)" 'b.c:8 b.c:5'
}

test_a_program_that_is_also_too_slow_gets_its_line_but_no_edit() { # slow
    count_problem
    put input.spec 'n k\na[n]\n\n1 <= n <= 50000\n1 <= k <= 9\n1 <= a <= 9\n'
    count_in_c a.c 'a < k'
    sed 's/^    printf/    if (total > 40000) for (volatile long long i = 0; i < 20000000000; i++) {}\
&/; s/^    while/    int total = n;\
&/' a.c >b.c
    suggest 1 b.c -t 300ms
    out_has 'an edit of line 8 mends this input, but then a large one gives TLE'
    out_lacks 'with this edit'
}

test_an_edit_that_fails_only_on_doubtful_inputs_gives_its_line_alone() {
    count_problem
    count_in_c right.c 'a * k == 12 ? count += 100 : a <= k'
    count_in_c a.c 'a < k'
    suggest 1 a.c
    out_lacks 'an edit of line'
    rm input.spec
    suggest 1 a.c
    out_has 'an edit of line 7 mends ' 'fails only on inputs that may be invalid'
    out_lacks 'with this edit'
}

test_with_no_edit_it_tells_what_the_failing_inputs_share() {
    count_problem
    put b.c <<'END'
#include <stdio.h>
int main(void) {
    int n, k, a[9] = {0}, count = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]), count += a[i] <= k;
    printf("%d\n", count + 7 * !a[1]);
    fputs(a[1] ? "" : "?", stdout);
}
END
    suggest 1 b.c
    out_has 'small edits makes it pass' 'it fails only when n = 1: on '
    sed 's/!a\[1\]/(k * a[0] % 7 == 3)/; s/a\[1\] ?/k * a[0] % 7 != 3 ?/' b.c >c.c
    suggest 1 c.c
    out_lacks 'only when'
}

test_nothing_to_mend_and_nothing_to_try() {
    count_problem
    count_in_c a.c 'k >= a'
    suggest 0 a.c --format json
    out_has '"verdict": "AC"' '"suggestions": []'
    count_in_c b.c 'k >='
    suggest 2 b.c
    out_has 'does not compile'
    need node
    put c.js 'console.log(0)\n'
    suggest 2 c.js
    err_has 'not in C, C++ or Python'
}
