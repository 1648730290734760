# shellcheck shell=sh
# Function mode: solutions that are only a function, called as LeetCode would.

# solve PROTOTYPE BODY: makes problem f with that signature, and f.c with that function.
solve() {
    rm -rf testdata
    printf 'signature = %s\n' "$1" | put testdata/f/problem.conf
    printf '%s {\n%s\n}\n' "$1" "$2" >f.c
}

# gives INPUT DISPLAY: f.c must print exactly that.
gives() {
    printf '%s\n' "$1" >testdata/f/1.in
    printf '%s\n' "$2" >testdata/f/1.out
    verdict AC f.c --compare exact
}

test_numbers_and_truth() {
    solve 'long long f(int a, long b, long long c)' 'return a + b + c;'
    gives 'a = -2147483648, b = 1, c = 9007199254740993' 9007197107257346
    solve 'double f(double x, bool halve)' 'return halve ? x / 2 : sqrt(x);'
    gives '5 true' 2.50000
    solve 'bool f(long x)' 'return x < 0;'
    gives -1 true
    gives 1 false
}

test_characters_and_strings() {
    solve 'char f(char* s, char otherwise)' 'return *s ? *s : otherwise;'
    gives '"" "\""' '"\""'
    solve 'char* f(char* s)' 'return strdup(s);'
    gives 's = "a \"b\"\\\n\u0001\u00e9"' '"a \"b\"\\\n\u0001é"'
    solve 'char** f(char** words, int wordsSize, int* returnSize)' \
        '*returnSize = wordsSize - 1; return words + 1;'
    gives '["a", "", "b,c]"]' '["","b,c]"]'
}

test_arrays_of_every_element() {
    for row in 'int:1,-2' 'long long:4294967296,0' 'double:0.50000,-3.00000' 'bool:false,true' \
        'char:"a","]"' 'char*:"ab",""' 'struct ListNode*:[1,2],[]' 'struct TreeNode*:[1,null,2],[]'
    do
        type=${row%%:*} items=${row#*:}
        solve "$type** f($type** t, int tSize, int* tColSize, $type* row, int rowSize, \
int* returnSize, int** returnColumnSizes)" '
            t = realloc(t, (tSize + 1) * sizeof *t);
            *returnColumnSizes = realloc(tColSize, (tSize + 1) * sizeof(int));
            t[tSize] = row;
            (*returnColumnSizes)[tSize] = rowSize;
            *returnSize = tSize + 1;
            return t;'
        gives "[[$items], []] [$items,$items]" "[[$items],[],[$items,$items]]"
        gives '[] []' '[[]]'
    done
}

test_long_arguments() {
    solve 'int* f(struct TreeNode* root, int* nums, int numsSize, int* returnSize)' '
        for (int i = 0; root; root = root->right) nums[i++] -= root->val;
        *returnSize = numsSize;
        return nums;'
    chain=$(awk 'BEGIN { for (i = 1; i < 100000; i++) printf "%d,null,", i }')
    zeros=$(awk 'BEGIN { for (i = 1; i < 100000; i++) printf "0," }')
    negated=$(awk 'BEGIN { for (i = 1; i < 100000; i++) printf "-%d,", i }')
    gives "[${chain}0] [${zeros}0]" "[${negated}0]"
}

test_void_functions_show_their_first_argument() {
    solve 'void f(char* s, int sSize)' 's[0] = s[sSize - 1];'
    gives '["h","i"]' '["i","i"]'
    solve 'void f(int** matrix, int matrixSize, int* matrixColSize, int k)' 'matrix[1][0] = k;'
    gives '[[1,2],[3]] 9' '[[1,2],[9]]'
    solve 'void f(struct TreeNode* root)' 'root->left = root->right; root->right = NULL;'
    gives '[1,2,3,null,4,null,5]' '[1,3,null,null,5]'
}

test_lists_and_trees() {
    solve 'struct ListNode* f(struct ListNode* head)' '
        struct ListNode *rest = head->next;
        free(head);
        return rest;'
    gives '[1,2,3]' '[2,3]'
    gives '[1]' '[]'
    solve 'struct TreeNode* f(struct TreeNode* root)' 'root->left = root->right; return root;'
    gives '[1,null,2,3]' '[1,2,2,3,null,3]'
}

test_answers_compare_as_values() {
    solve 'double* f(double* a, int aSize, int* returnSize)' \
        'a[0] /= 3; *returnSize = aSize; return a;'
    pair testdata/f/1 'Input: a = [1, 2]\r\n' 'Output: [0.3333333, 2.0]'
    verdict AC f.c
    pair testdata/f/1 '[1, 2]' '[0.3334, 2]'
    verdict WA f.c
}

test_debug_output_is_no_part_of_the_answer() {
    solve 'int f(int n)' 'for (int i = 0; i < 100000; i++) printf("at %d\n", i); return n;'
    gives 7 7
    pair testdata/f/1 7 8
    run 1 judge run f.c
    out_has 'expected 8, got 7' 'at 99999'
}

test_the_solution_may_use_any_names_and_have_a_main() {
    solve 'int f(char* s)' ''
    put f.c <<'END'
#include <unistd.h>
#define size 1
#define values 2
#define printf(...)
#define strlen(s) 3
struct ListNode { char mine; };
typedef struct TreeNode { double mine; } TreeNode;
static int open, count, element;
int f(const char *s) { return size + values + strlen(s) + open + count + element + LEETCODE; }
int main(void) { puts("not this"); }
END
    gives '"x"' 7
    put f.c 'static int dup, dup2, link, read, write, pipe;\nint f(char *s) { return dup2; }\n'
    gives '"x"' 0
}

test_a_program_without_the_function_runs_as_it_is() {
    solve 'int f(int* a, int aSize)' ''
    put f.c <<'END'
#include <stdio.h>
/* int f(int* a, int aSize) { */
int main(void) {
    int a, b;
    if (scanf("[%d,%d]", &a, &b) == 2) printf("%d\n", a + b);
}
END
    gives 'a = [ 1, 2 ]' 3
}

test_python_gets_one_value_a_line() {
    need python3
    solve 'bool f(char* s, int k)' ''
    pair testdata/f/1 's = "ab", k = 2' true
    put f.py 'import json\nprint(len(json.loads(input())) == int(input()))\n'
    verdict AC f.py
}

test_compile_errors_point_at_the_solution() {
    solve 'int f(int n)' 'return m;'
    pair testdata/f/1 1 1
    verdict CE f.c
    out_has 'f.c:2:'
    put f.c 'int f(long long n) { return n; }\n'
    verdict CE f.c
    out_has 'the signature is int f(int)' 'f.c:1: f must have'
    put f.c 'int g(int n) { return n; }\n'
    verdict CE f.c
    out_has 'f.c must define the function f'
    put f.c 'int f(int n) { if (n) { return n; }\n'
    verdict CE f.c
    out_has 'is a } missing?'
    solve 'int f(struct ListNode* head)' ''
    pair testdata/f/1 '[1]' 1
    put f.c 'struct ListNode { int val; };\nint f(struct ListNode *head) { return 1; }\n'
    verdict CE f.c
    out_has 'the site defines this struct'
}

test_an_overrun_is_traced_to_its_line() {
    need_sanitizers
    solve 'int f(int* a, int aSize)' 'return a[aSize];'
    pair testdata/f/1 '[1,2,3]' 0
    verdict RE f.c --sanitize
    out_has 'f.c:2: index out of bounds'
}

test_results_that_cannot_be_shown() {
    solve 'int* f(int* a, int aSize, int* returnSize)' 'return a;'
    pair testdata/f/1 '[1]' '[1]'
    run 1 judge run f.c
    out_has RE '*returnSize was not set'
    solve 'struct ListNode* f(struct ListNode* a)' 'a->next->next->next = a->next; return a;'
    pair testdata/f/1 '[1,2,3]' '[1]'
    run 1 judge run f.c
    out_has RE 'list has a cycle'
    solve 'void f(struct TreeNode* a)' 'a->left->left = a->right->right = a;'
    pair testdata/f/1 '[1,2,3]' '[1]'
    run 1 judge run f.c
    out_has RE 'tree has a cycle'
}

test_bad_data_is_not_the_solutions_fault() {
    solve 'int f(int* a, int aSize)' 'return 0;'
    pair testdata/f/1 '[1,\n x]' 0
    verdict JE f.c
    out_has 'line 2, column 2'
    solve 'int f(float x)' 'return 0;'
    pair testdata/f/1 1 0
    run 2 judge run f.c
    err_has problem.conf:1 '"float" is not supported'
}

test_one_process_can_take_every_case() {
    solve 'int f(int n)' 'int total = 0; return total += n;'
    pair testdata/f/1 1 1
    pair testdata/f/2 2 2
    run 0 judge prepare f.c
    sed 's/int total/static int total/' f.c >f.stateful.c
    verdict AC f.stateful.c
    run 1 judge prepare f.stateful.c
}
